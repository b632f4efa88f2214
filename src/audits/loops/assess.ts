import { isSilenced } from "../../config/silences.js";
import { sumOfKnown } from "../../model/collections.js";
import type { Finding, Observation, Unchecked } from "../../model/finding.js";
import { hasEnded, type Loop, type LoopHealth, type LoopRow, progressed } from "../../model/loop.js";
import { inFuture } from "../../model/time.js";
import { timestamp } from "../../text/words.js";
import { stands } from "../audit.js";
import { capSigns, capsOf, staleness } from "./bounds.js";
import { patternsOf, worked } from "./patterns.js";
import { LOOP_RULES, type LoopFindingType } from "./rules.js";
import type { LoopContext, Sign } from "./sign.js";

const TREND_LENGTH = 12;
const LEVELS = ["terminate", "escalate", "nudge", "none"];
const TYPES = Object.keys(LOOP_RULES) as LoopFindingType[];
const OF_PROGRESS: LoopFindingType[] = ["loop_no_progress", "stuck_loop"];
const OF_ERRORS: LoopFindingType[] = ["error_spiral", "loop_failing"];
/** The milder finding that says the same thing. It is left out while the graver one is silenced. */
const SYMPTOMS: Partial<Record<LoopFindingType, LoopFindingType>> = {
  stuck_loop: "loop_no_progress",
  loop_failing: "error_spiral",
};

function halted({ state, activeAt, reason }: Loop, { config, now }: LoopContext): Sign[] {
  if (state !== "failed" || activeAt === undefined || now - activeAt > config.loops["halted-for"]) return [];
  const summary = `Halted: it failed at ${timestamp(activeAt)}`;
  return [{ type: "loop_halted", level: "none", summary, evidence: reason ? [reason] : [], since: activeAt }];
}

function allSigns(loop: Loop, context: LoopContext): Sign[] {
  if (loop.state === "unknown")
    return [{ type: "loop_unreadable", level: "none", summary: `Unreadable: ${loop.reason}`, evidence: [] }];
  if (hasEnded(loop)) return halted(loop, context);
  const finishing = loop.state === "completing";
  const spending = !finishing && (loop.state !== "paused" || loop.waiting);
  return [
    ...(finishing || loop.waiting ? [] : patternsOf(loop, context)),
    ...(spending ? capSigns(loop, context) : []),
    ...[staleness(loop, context) ?? []].flat(),
  ];
}

/** The highest level first, and within a level in the order of the rules. */
export function signsOf(loop: Loop, context: LoopContext): Sign[] {
  return allSigns(loop, context)
    .filter(({ type }) => context.config.findings[type] !== false)
    .sort((a, b) => LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) || TYPES.indexOf(a.type) - TYPES.indexOf(b.type));
}

/** A silence on the name it gives itself holds too, should a namesake have changed its id. */
export function silenced({ id, name = id }: Loop, { type }: Sign, { config, now }: LoopContext): boolean {
  return [id, name].some((id) => isSilenced(config, { type, subject: { kind: "loop", id } }, now));
}

/** Of the signs that have a level, the highest that is not silenced speaks for the rest. */
export function observationsOf(loop: Loop, signs: Sign[], context: LoopContext): Observation[] {
  const hushed = signs.filter((sign) => silenced(loop, sign, context));
  const shown = signs.filter(
    (sign) => hushed.includes(sign) || !hushed.some(({ type }) => SYMPTOMS[type] === sign.type),
  );
  const speaker = shown.find((sign) => !hushed.includes(sign));
  return shown.map((sign) => ({
    type: sign.type,
    subject: { kind: "loop", id: loop.id },
    summary: sign.summary,
    evidence: [...sign.evidence, `${loop.format} loop in ${loop.path}`].map((text) => ({ text })),
    since: sign.since,
    severity: sign.level === "nudge" ? "low" : undefined,
    muted: sign !== speaker && (sign.level === "terminate" || sign.level === "escalate"),
  }));
}

/** What could not be told. A finding that is already filed must not resolve for want of a figure. */
export function blindSpotsOf(loop: Loop, standing: Finding[], now: number): Unchecked[] {
  const subject = loop.id;
  if (loop.state === "unknown") return [{ subject, reason: "Its state cannot be read." }];
  const spots = loop.flaws.map((reason) => ({ type: "loop_unreadable", subject, reason }));
  if (hasEnded(loop)) return spots;
  const filed = (types: LoopFindingType[]): string[] => types.filter((type) => stands(standing, type, subject));
  const add = (types: string[], reason: string): void => {
    for (const type of new Set(types)) spots.push({ type, subject, reason });
  };
  const last = worked(loop).at(-1) ?? {};
  if (loop.waiting) add(filed([...OF_PROGRESS, ...OF_ERRORS]), "It is waiting out a usage limit.");
  else if (loop.iterations !== 0) {
    if (progressed(last) === undefined)
      add(
        ["loop_no_progress", ...filed(OF_PROGRESS)],
        "Its runner records no progress. That is learned between cycles, given saved state and a git checkout or a checklist.",
      );
    if (!last.errors) add(["loop_failing", ...filed(OF_ERRORS)], "Nothing records whether its iterations fail.");
  }
  if (loop.activeAt === undefined || inFuture(loop.activeAt, now))
    add(["loop_stale"], "Its last activity is undated, or dated in the future.");
  return spots;
}

function healthOf(loop: Loop, signs: Sign[]): LoopHealth {
  const level = signs[0]?.level;
  if (level === "terminate" || loop.state === "failed") return "failing";
  if (level === "escalate") return "degraded";
  if (loop.state === "completed") return "healthy";
  if (loop.state === "terminated" || signs.some(({ type }) => type === "loop_stale")) return "unknown";
  const last = worked(loop).at(-1) ?? {};
  return loop.reportedHealth === "healthy" || last.errors || progressed(last) !== undefined ? "healthy" : "unknown";
}

export function rowOf(loop: Loop, signs: Sign[], { config }: LoopContext): LoopRow {
  const { id, path, format, task, state, reason, waiting, iterations, cost, items, history } = loop;
  const recent = history.slice(-TREND_LENGTH);

  return {
    ...{ id, path, format, task, state, reason, waiting, iterations, cost },
    health: healthOf(loop, signs),
    level: signs[0]?.level ?? "none",
    caps: capsOf(loop, config),
    errors: sumOfKnown(history.map(({ errors }) => errors?.length)),
    itemsDone: items?.done.length,
    itemsTotal: items?.left && items.done.length + items.left.length,
    trend: {
      cost: recent.map(({ cost }) => (cost === undefined ? null : Number(cost))),
      progress: recent.map((one) => (progressed(one) === undefined ? null : one.newItems || Number(progressed(one)))),
    },
  };
}
