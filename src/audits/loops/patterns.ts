import Big from "big.js";
import { sum, trailing, unique } from "../../model/collections.js";
import { type Iteration, type Loop, numberOf, progressed } from "../../model/loop.js";
import { dollars, grouped } from "../../text/figures.js";
import { count } from "../../text/words.js";
import type { LoopContext, Sign } from "./sign.js";

const ERRORS_SHOWN = 3;

/** The iterations that count. One that a usage limit kept from any progress neither extends a streak nor ends it. */
export function worked({ history }: Loop): Iteration[] {
  return history.filter((iteration) => !iteration.waited || progressed(iteration));
}

/** A figure of each of the latest iterations, or none unless all of them have it. */
function lastOf<K extends keyof Iteration>(
  length: number,
  history: Iteration[],
  figure: K,
): NonNullable<Iteration[K]>[] {
  const known = history
    .slice(-length)
    .map((iteration) => iteration[figure])
    .filter((value) => value !== undefined);
  return known.length === length ? known : [];
}

function repeatsItems(history: Iteration[], times: number): boolean {
  const lists = lastOf(times, history, "items");
  return unique(lists.map((items) => JSON.stringify(unique(items).sort()))).length === 1;
}

function progressSigns(loop: Loop, history: Iteration[], { config }: LoopContext): (Sign | false)[] {
  const { "nudge-after": nudge, "escalate-after": escalate, "stuck-after": stuck } = config.loops;
  const idle = trailing(history, (iteration) => progressed(iteration) === false);
  const last = loop.history.findLastIndex(progressed);
  const finished = loop.items?.left?.length === 0 && loop.items.done.length > 0;
  const evidence = [
    ...(last >= 0 ? [`Its last progress was in iteration ${numberOf(loop, last)}`] : []),
    ...(finished ? ["Every item of its plan is ticked, yet it goes on"] : []),
  ];
  const escalated = idle.length >= escalate;
  const repeats = config.rules === "literal" && repeatsItems(history, stuck);
  return [
    (idle.length >= stuck || repeats) && {
      type: "stuck_loop",
      level: "escalate",
      summary: `Stuck loop: ${idle.length >= stuck ? "nothing new in" : "the same items across"} ${stuck} or more iterations`,
      evidence,
      since: idle[stuck - 1]?.endedAt,
    },
    (escalated || idle.length >= nudge) && {
      type: "loop_no_progress",
      level: escalated ? "escalate" : "nudge",
      summary: `No progress: ${escalated ? `${escalate} or more iterations` : count(idle.length, "iteration")} without a new item or a changed file`,
      evidence,
      since: idle[0]?.endedAt,
    },
  ];
}

function errorSigns({ reportedHealth: health }: Loop, history: Iteration[], { config }: LoopContext): (Sign | false)[] {
  const { "spiral-after": spiral, "failing-errors": most } = config.loops;
  const failing = trailing(history, ({ errors }) => Boolean(errors?.length));
  const errors = failing.flatMap(({ errors = [] }) => errors);
  const shared = { evidence: unique(errors).slice(-ERRORS_SHOWN), since: failing[0]?.endedAt };
  const reported = `it reports its health as ${health?.toUpperCase()}`;
  return [
    (errors.length >= most || health === "failing") && {
      ...shared,
      type: "loop_failing",
      level: "terminate",
      summary: `Failing: ${errors.length >= most ? `${most} or more errors since its last clean iteration` : reported}`,
    },
    failing.length >= spiral && {
      ...shared,
      type: "error_spiral",
      level: "escalate",
      summary: `Error spiral: ${spiral} consecutive error iterations`,
    },
    (health === "degraded" || health === "stuck") && {
      type: "loop_degraded",
      level: "escalate",
      summary: `Degraded: ${reported}`,
      evidence: [],
    },
  ];
}

/** Three values rise by chance one time in six, hence the margin. */
function rising(values: (string | number)[], { config }: LoopContext): boolean {
  const [first, second, third] = values.map((value) => new Big(value));
  if (!first || !second || !third || first.eq(0) || !second.gt(first) || !third.gt(second)) return false;
  return config.rules === "literal" || third.gte(first.times(config.loops.growth));
}

function trendSigns(history: Iteration[], context: LoopContext): (Sign | false)[] {
  const half = Math.floor(context.config.loops["returns-over"] / 2);
  const costs = lastOf(3, history, "cost");
  const sizes = lastOf(3, history, "promptSize");
  const items = lastOf(2 * half, history, "newItems");

  const [before, after] = [Math.round(sum(items.slice(0, half))), Math.round(sum(items.slice(half)))];
  const last = history.at(-1);
  const nudge = (type: Sign["type"], summary: string, ...evidence: string[]): Sign => {
    return { type, level: "nudge", summary, evidence };
  };
  return [
    rising(costs, context) &&
      nudge("budget_drift", "Budget drift: cost per iteration increasing", costs.map(dollars).join(", then ")),
    rising(sizes, context) &&
      nudge("context_bloat", "Context bloat: prompt size increasing", sizes.map(grouped).join(", then ")),
    before > 0 &&
      after <= before / 2 &&
      nudge(
        "diminishing_returns",
        "Diminishing returns: new items per iteration fell by half or more",
        `${count(before, "item")} in ${count(half, "iteration")}, then ${after} in the next ${half}`,
      ),
    last?.changed === false &&
      Boolean(last.newItems ?? last.editedTaskList) &&
      nudge("trivial_progress", "Trivial progress: its task list moved on while no project file changed"),
  ];
}

/** What a loop's iterations and its own word say about it. */
export function patternsOf(loop: Loop, context: LoopContext): Sign[] {
  const history = worked(loop);
  return [
    ...errorSigns(loop, history, context),
    ...progressSigns(loop, history, context),
    ...trendSigns(history, context),
  ].filter((sign) => sign !== false);
}
