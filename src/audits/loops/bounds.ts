import Big from "big.js";
import type { Config } from "../../config/schema.js";
import type { Caps, Loop, LoopFormat } from "../../model/loop.js";
import { HOUR, inFuture } from "../../model/time.js";
import { dollars, grouped } from "../../text/figures.js";
import { duration, listOf, timestamp } from "../../text/words.js";
import type { LoopContext, Sign } from "./sign.js";

type Measure = keyof Caps;

const MEASURES: Record<Measure, (value: string | number) => string> = {
  cost: dollars,
  tokens: (value) => `${grouped(value)} tokens`,
  iterations: (value) => `${grouped(value)} iterations`,
  duration: (value) => duration(Number(value)),
};

/** Their figures first appear when an iteration ends. */
const METERED: LoopFormat[] = ["native", "ralph-claude-code", "ralph-orchestrator"];
/** A usage limit lifts within five hours, the weekly one aside. */
const LIMIT_WAIT = 6 * HOUR;
const RECENT = 20;

function ourCaps({ loops }: Config): Caps {
  return {
    cost: loops["max-cost"],
    tokens: loops["max-tokens"],
    iterations: loops["max-iterations"],
    duration: loops["max-duration"],
  };
}

function lower<T extends string | number>(a: T | undefined, b: T | undefined): T | undefined {
  return a === undefined || (b !== undefined && new Big(b).lt(a)) ? b : a;
}

export function capsOf({ caps }: Loop, config: Config): Caps {
  const ours = ourCaps(config);
  return {
    cost: lower(caps.cost, ours.cost),
    tokens: lower(caps.tokens, ours.tokens),
    iterations: lower(caps.iterations, ours.iterations),
    duration: lower(caps.duration, ours.duration),
  };
}

export function staleness(loop: Loop, { config, now }: LoopContext): Sign | undefined {
  const { activeAt, history, longestWait = 0 } = loop;
  if (activeAt === undefined || loop.state === "paused") return undefined;
  const slowest = Math.max(0, ...history.slice(-RECENT).map(({ duration = 0 }) => duration));
  const patience = Math.max(config.loops["stale-after"], longestWait, 2 * slowest, loop.waiting ? LIMIT_WAIT : 0);
  if (now - activeAt < patience) return undefined;
  return {
    type: "loop_stale",
    level: "none",
    summary: `Stale: it says it is ${loop.state}, but has been silent since ${timestamp(activeAt)}`,
    evidence: loop.processGone ? ["The process in its lock file no longer runs on this host"] : [],
    since: activeAt + patience,
  };
}

function usedBy(loop: Loop, context: LoopContext): Partial<Record<Measure, string | number>> {
  const { cost, tokens, iterations, startedAt } = loop;
  // A loop that may be dead is not charged for its silence.
  const until = (staleness(loop, context) && loop.activeAt) || context.now;
  const known = startedAt !== undefined && !inFuture(startedAt, context.now);
  return { cost, tokens, iterations, duration: known ? until - startedAt : undefined };
}

/** For a loop that is spending, or will be again without anyone's doing. */
export function capSigns(loop: Loop, context: LoopContext): Sign[] {
  const [caps, ours, used] = [capsOf(loop, context.config), ourCaps(context.config), usedBy(loop, context)];
  const measures = Object.keys(MEASURES) as Measure[];
  const reached = measures.flatMap((measure) => {
    const [cap, figure] = [caps[measure], used[measure]];
    if (cap === undefined || figure === undefined || new Big(figure).lt(cap)) return [];
    const whose = cap === loop.caps[measure] ? "its own cap" : "the configured cap";
    return [
      { cap: `${whose} of ${MEASURES[measure](cap)}`, figure: measure === "duration" ? [] : MEASURES[measure](figure) },
    ];
  });
  const tooEarly = loop.iterations === 0 && METERED.includes(loop.format);
  const blind = measures.filter((measure) => !tooEarly && ours[measure] !== undefined && used[measure] === undefined);
  // ralph-orchestrator always has caps, though its state does not show them.
  const unbounded = loop.format !== "ralph-orchestrator" && measures.every((measure) => caps[measure] === undefined);
  const signs: (Sign | false)[] = [
    reached.length > 0 && {
      type: "loop_limit_exceeded",
      level: "terminate",
      summary: `Limit exceeded: still running at ${listOf(reached.map(({ cap }) => cap))}`,
      evidence: reached.flatMap(({ figure }) => figure).map((figure) => `It has used ${figure}`),
    },
    blind.length > 0 && {
      type: "loop_cap_unenforceable",
      level: "none",
      summary: `Cap unenforceable: it shows no figure for ${listOf(blind.map((measure) => `max-${measure}`))}`,
      evidence: [],
    },
    unbounded &&
      !loop.waiting && {
        type: "loop_unbounded",
        level: "none",
        summary: "Unbounded: nothing caps its cost, tokens, iterations or duration",
        evidence: [],
        since: loop.startedAt,
      },
  ];
  return signs.filter((sign) => sign !== false);
}
