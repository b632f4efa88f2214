// The audit of cells (configured agents in tmux): reports dead, blocked or unresponsive ones, and has them recovered.
// An agent shows progress in its session or by touching its `cursor` file, and its cell is stale once that is old.
import * as z from "zod";
import { section } from "../../config/fields.js";
import type { CellCheck, CellReport, CellRow } from "../../model/cell.js";
import { overLimitError } from "../../model/errors.js";
import {
  conditionRule,
  incidentRule,
  type Observation,
  type RuleDefinition,
  type Unchecked,
} from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import type { ResponseRecord } from "../../model/outcome.js";
import { inFuture } from "../../model/time.js";
import { formatTime } from "../../text/format.js";
import {
  type Audit,
  type AuditContext,
  isAnnounced,
  type Judgement,
  keepOpen,
  notChecked,
  notRead,
  toJudgement,
} from "../audit.js";

/** For each cell, the time up to which its respawns have been reported. It starts when the cell's history is first read. */
const memory = z.record(z.string(), z.number());

type Memory = z.output<typeof memory>;
type Context = AuditContext<unknown, Memory>;

const rules = {
  cell_down: conditionRule("high", "cell", {
    title: "An agent in tmux is dead",
    when: "Dead on two probes, and not respawned: it is not stale yet or its cursor cannot be read, respawning is off or refused, or the new agent did not come up",
    remedy: "Start the agent, or give the cell a respawn-cmd that works. If it is meant to be down, pause the cell.",
  }),
  cell_crash_loop: conditionRule("critical", "cell", {
    title: "An agent in tmux keeps dying",
    when: "Stale and dead after `a2-max-respawns` respawns in the window, or with a history that cannot be read",
    remedy: "Run its respawn-cmd by hand to see why it dies. Respawns resume when the window has passed.",
  }),
  cell_respawned: incidentRule("medium", "cell", {
    alert: "only",
    isOwnAction: true,
    title: "A dead agent in tmux was respawned",
    when: "The watchdog started a new agent, and it came up",
    remedy: "Check that it has picked up its work, and find out why it died.",
  }),
  cell_blocked: conditionRule("high", "cell", {
    title: "An agent in tmux is waiting for a person",
    when: "Stale, and at a permission, billing or limit dialog",
    remedy: "Attach to its tmux session and answer. The watchdog never does.",
  }),
  cell_unresponsive: conditionRule("high", "cell", {
    title: "An agent in tmux does not wake",
    when: "No progress after `max-wakes` wakes, or it is alive but cannot be typed at: stopped, hung in a turn, behind another program, with no empty input on its screen, or with a wake left unsent",
    remedy: "Attach to its tmux session and look. If it is only idle, give the cell a pending-cmd.",
  }),
  cell_unknown: conditionRule("medium", "cell", {
    title: "An agent in tmux cannot be checked",
    when: "It has neither a cursor nor a linked session, or its cursor is dated in the future; or it is stale, and the probe or tmux gives no sure answer",
    remedy: "Correct the cell's entry in the cells file, as the evidence says. Nothing is respawned while in doubt.",
  }),
} satisfies Record<string, RuleDefinition>;

type FindingType = keyof typeof rules;
const TYPES = Object.keys(rules) as FindingType[];

/** The findings that may still hold while the action that a cell needs is held back. Needing it rules out the others. */
const IN_DOUBT_WITHOUT: Record<NonNullable<CellReport["heldBack"]>, FindingType[]> = {
  wake: ["cell_unresponsive", "cell_crash_loop"],
  respawn: ["cell_down", "cell_crash_loop"],
};

/** A silence that names a cell pauses the cell. One that names only a finding type stops just that type's action. */
function isPaused({ silences }: Context, id: string): boolean {
  const ofWholeCell = silences.ofConfig().only(({ type, subject }) => subject !== undefined || type === undefined);
  return TYPES.some((type) => ofWholeCell.covering({ type, subject: { kind: "cell", id } }));
}

function observation(id: string, type: FindingType, summary: string, ...texts: (string | undefined)[]): Observation {
  return { type, subject: { kind: "cell", id }, summary, evidence: texts.flatMap((text) => (text ? [{ text }] : [])) };
}

function conditionOf(report: CellReport): Observation | undefined {
  const { name, decision, reason, liveness, livenessReason, action, progressAt: since } = report;
  if (report.isLeftToAnotherRun || action?.status === "done") return undefined;
  if (decision === "respawn-limit")
    return observation(name, "cell_crash_loop", `Cell ${name} is no longer respawned`, reason, livenessReason);
  if (liveness === "dead") {
    const why =
      decision === "healthy" ? "It is respawned only once it has made no progress for its threshold." : reason;
    return observation(name, "cell_down", "The agent is dead", livenessReason, action ? action.reason : why);
  }
  if (decision === "no-cursor") return observation(name, "cell_unknown", "Its progress cannot be read", reason);
  if (decision === "uncertain") return observation(name, "cell_unknown", "It is stale, and may be dead", reason);
  if (decision === "blocked")
    return { ...observation(name, "cell_blocked", `Cell ${name} needs a person`, reason), since };
  if (report.isOutOfWakes)
    return { ...observation(name, "cell_unresponsive", "Wakes have not moved it", reason), since };
  if (action?.status !== "withheld" && action?.status !== "failed") return undefined;
  return { ...observation(name, "cell_unresponsive", "It cannot be woken", reason, action.reason), since };
}

/** The time up to which the cell's respawns have been reported. */
function reportedUntil({ name }: CellReport, { memory }: Context): number | undefined {
  return memory && Object.hasOwn(memory, name) ? memory[name] : undefined;
}

/** An incident for each respawn that came up since the last cycle, whichever run made it. */
function respawnIncidents(report: CellReport, context: Context): Observation[] {
  const until = reportedUntil(report, context);
  // Go by position in the list where possible, since that order holds even if the clock was put back.
  const lastIndex = report.respawns.findLastIndex(({ at }) => at === until);
  const isNew = (at: number, index: number): boolean =>
    lastIndex >= 0 ? index > lastIndex : until !== undefined && (at > until || inFuture(until, report.at));
  const hasJustRespawned = report.decision === "respawn" && report.action?.status === "done";
  const unreported = report.respawns.filter(
    ({ at, cameUp }, index, all) => cameUp && (isNew(at, index) || (hasJustRespawned && index === all.length - 1)),
  );
  return unreported.map(({ at }) => ({
    ...observation(report.name, "cell_respawned", "It was dead, and was respawned", `Respawned at ${formatTime(at)}`),
    since: at,
    occurrence: String(at),
  }));
}

/** The `reportedUntil` to store. A respawn that is under way, or in an unreadable history, waits for a later cycle. */
function nextReportedUntil(report: CellReport, context: Context): number | undefined {
  const lastFinished = report.respawns.findLast(({ cameUp }) => cameUp !== undefined);
  return lastFinished?.at ?? reportedUntil(report, context) ?? (report.isHistoryRead ? 0 : undefined);
}

/** The findings that this check could not rule out, so that they are not taken for resolved. */
function uncheckedOf(report: CellReport, condition: Observation | undefined, { announced }: Context): Unchecked[] {
  const { name, decision, reason, liveness, livenessReason, heldBack } = report;
  const wholeCell = notChecked(reason, undefined, name);
  const unchecked = report.warnings.map((warning) => notChecked(warning, "cell_unknown", name));
  if (heldBack) {
    const inDoubt = IN_DOUBT_WITHOUT[heldBack].filter((type) => isAnnounced(announced, type, name));
    return [...unchecked, ...inDoubt.map((type) => notChecked(reason, type, name))];
  }
  if (decision === "paused") return TYPES.some((type) => isAnnounced(announced, type, name)) ? [wholeCell] : [];
  if (report.isLeftToAnotherRun || condition?.type === "cell_unknown") return [...unchecked, wholeCell];
  if (liveness === "uncertain" && livenessReason) unchecked.push(notChecked(livenessReason, "cell_down", name));
  if (decision === "respawn-limit")
    unchecked.push(notChecked("The agent is still dead, which is reported as cell_crash_loop.", "cell_down", name));
  if (decision === "healthy" || decision === "no-work") return unchecked;
  // Output is no proof that a wake worked, and a respawn that came up may not last. A dead agent is no longer to be woken.
  for (const type of liveness === "dead" ? ["cell_crash_loop"] : ["cell_unresponsive", "cell_crash_loop"])
    if (type !== condition?.type && isAnnounced(announced, type, name))
      unchecked.push(notChecked("It has made no progress yet.", type, name));
  return unchecked;
}

function responsesOf({ name, decision, reason, action }: CellReport): ResponseRecord[] {
  const kind = decision === "wake" ? "wake-cell" : "respawn-cell";
  if (decision === "respawn-limit")
    return [{ kind, target: name, findings: [], status: "capped", verified: false, reason }];
  if (!action) return [];
  const status = action.status === "withheld" ? "skipped" : action.status;
  return [{ kind, target: name, findings: [], status, verified: action.verified === true, reason: action.reason }];
}

function rowOf({ name, decision, liveness, progressAt, action, reason }: CellReport): CellRow {
  return { name, decision, liveness, progressAt, action: action?.status, reason: action?.reason ?? reason };
}

function judge({ reports, leftOut = [] }: CellCheck, context: Context): Judgement<Memory> {
  const results = reports.flatMap((report) => {
    const condition = conditionOf(report);
    return [condition, ...respawnIncidents(report, context), ...uncheckedOf(report, condition, context)];
  });
  const nextMemory = Object.fromEntries([
    ...Object.entries(context.memory ?? {}).filter(([name]) => leftOut.includes(name)),
    ...reports.map((report) => [report.name, nextReportedUntil(report, context)]).filter(([, at]) => at !== undefined),
  ]);
  const overLimit =
    leftOut.length > 0 ? notRead(overLimitError(LIMITS.cells, "cells"), undefined, "later cells") : undefined;
  return {
    ...toJudgement([...results, overLimit, ...leftOut.map((name) => keepOpen(name))], nextMemory),
    rows: { cells: reports.map(rowOf) },
    responses: reports.flatMap(responsesOf),
  };
}

export const cells: Audit<unknown, CellCheck, Memory> = {
  id: "cells",
  description: "Agents in tmux are alive and at work. It wakes the dormant and respawns the dead",
  settings: section({}),
  memory,
  rules,
  watches: ["cells"],

  async gather({ cells, fleet }, context) {
    const { silences, now, acting } = context;
    return cells.check({
      ...{ now, acting, fleet: await fleet() },
      isPaused: (name) => isPaused(context, name),
      silenceOf: (trouble) => silences.covering(trouble),
    });
  },

  judge: (check, context) => ({ ...judge(check, context), recovery: { cells: check } }),
  judgeRecovered: judge,
};
