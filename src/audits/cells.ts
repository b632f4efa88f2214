import * as z from "zod";
import { section } from "../config/fields.js";
import { isSilenced } from "../config/silences.js";
import type { CellReport, CellRow, Decision, Survey } from "../model/cell.js";
import type { Observation, RuleDefinition } from "../model/finding.js";
import type { Response } from "../model/outcome.js";
import { timestamp } from "../text/words.js";
import { type Audit, type Context, type Judgement, judgement, type Remark, stands, unread } from "./audit.js";

const settings = section({});

/** By cell: the last respawn that was seen to end, else when it was first checked. Any later one is news. */
const memory = z.record(z.string(), z.number());

type Memory = z.output<typeof memory>;
type Setting = Context<z.output<typeof settings>, Memory>;

const ofCell = { kind: "condition", subject: "cell", tallies: [] } satisfies Partial<RuleDefinition>;

const rules = {
  cell_down: {
    ...ofCell,
    severity: "high",
    title: "An agent in tmux is dead",
    when: "Dead on two probes, and not respawned: its cursor is still fresh or cannot be read, respawning is off, or the new agent did not come up",
    remedy: "Start the agent, or give the cell a respawn-cmd that works. If it is meant to be down, pause the cell.",
  },
  cell_crash_loop: {
    ...ofCell,
    severity: "critical",
    title: "An agent in tmux keeps dying",
    when: "Stale and dead after `a2-max-respawns` respawns in the window, or with a history that cannot be read",
    remedy: "Run its respawn-cmd by hand to see why it dies. Respawns resume when the window has passed.",
  },
  cell_respawned: {
    ...ofCell,
    kind: "incident",
    severity: "medium",
    alert: "only",
    title: "A dead agent in tmux was respawned",
    when: "The watchdog started a new agent, and it came up",
    remedy: "Check that it has picked up its work, and find out why it died.",
  },
  cell_blocked: {
    ...ofCell,
    severity: "high",
    title: "An agent in tmux is waiting for a person",
    when: "Stale, and at a permission, billing or limit dialog",
    remedy: "Attach to its tmux session and answer. The watchdog never does.",
  },
  cell_unresponsive: {
    ...ofCell,
    severity: "high",
    title: "An agent in tmux does not wake",
    when: "Its cursor has not moved after `max-wakes` wakes, or it is alive but cannot be typed at: stopped, behind a shell, or with text long left unsent",
    remedy: "Attach to its tmux session and look. If it is only idle, give the cell a pending-cmd.",
  },
  cell_unknown: {
    ...ofCell,
    severity: "medium",
    title: "An agent in tmux cannot be checked",
    when: "Its cursor is missing or dated in the future; or it is stale, and the probe or tmux gives no sure answer",
    remedy: "Correct the cell's entry in the cells file, as the evidence says. Nothing is respawned while in doubt.",
  },
} satisfies Record<string, RuleDefinition>;

type Type = keyof typeof rules;
const TYPES = Object.keys(rules) as Type[];

/** The findings that each step answers or leads to. */
const STEPS: Partial<Record<Decision, Type[]>> = {
  a1_send_keys: ["cell_unresponsive"],
  a2_respawn_process_dead: ["cell_down", "cell_respawned", "cell_crash_loop"],
};

/** A silence that names a cell pauses it. One of a finding on every cell stops only the step that goes with it. */
function silences({ config, now }: Setting, id: string, decided?: Decision): boolean {
  const whole = config.silences.filter(({ type, subject }) => subject !== undefined || type === undefined);
  const [types, held] = decided ? [STEPS[decided] ?? [], config] : [TYPES, { ...config, silences: whole }];
  return types.some((type) => isSilenced(held, { type, subject: { kind: "cell", id } }, now));
}

function about({ name }: CellReport, type: Type, summary: string, ...texts: (string | undefined)[]): Observation {
  const evidence = texts.flatMap((text) => (text ? [{ text }] : []));
  return { type, subject: { kind: "cell", id: name }, summary, evidence };
}

function condition(report: CellReport): Observation | undefined {
  const { decision, reason, life, doubt, action, progressAt: since } = report;
  if (report.overlapped || action?.status === "done") return undefined;
  if (decision === "a2_circuit_open") return about(report, "cell_crash_loop", "Respawning has stopped", reason, doubt);
  if (life === "dead") {
    const why = decision === "healthy_cursor_fresh" ? "It is respawned only once its cursor is stale." : reason;
    return about(report, "cell_down", "The agent is dead", doubt, action ? action.reason : why);
  }
  if (decision === "error_no_cursor") return about(report, "cell_unknown", "Its progress cannot be read", reason);
  if (decision === "noop_uncertain") return about(report, "cell_unknown", "It is stale, and may be dead", reason);
  if (decision === "noop_blocked") return { ...about(report, "cell_blocked", "It needs a person", reason), since };
  if (report.outOfWakes) return { ...about(report, "cell_unresponsive", "Wakes have not moved it", reason), since };
  if (action?.status !== "withheld") return undefined;
  return { ...about(report, "cell_unresponsive", "It cannot be woken", reason, action.reason), since };
}

function markOf({ name }: CellReport, { memory }: Setting): number | undefined {
  return memory && Object.hasOwn(memory, name) ? memory[name] : undefined;
}

function respawns(report: CellReport, context: Setting): Observation[] {
  const mark = markOf(report, context);
  // Their order holds even if the clock was put back.
  const marked = report.respawns.findLastIndex(({ at }) => at === mark);
  const isLater = (at: number, index: number): boolean => (marked >= 0 ? index > marked : at > (mark ?? Infinity));
  const ours = report.decision === "a2_respawn_process_dead" && report.action?.status === "done";
  const news = report.respawns.filter(
    ({ at, cameUp }, index, all) => cameUp && (isLater(at, index) || (ours && index === all.length - 1)),
  );
  return news.map(({ at }) => ({
    ...about(report, "cell_respawned", "It was dead, and was respawned", `Respawned at ${timestamp(at)}`),
    since: at,
    occurrence: String(at),
  }));
}

/** What this check could not see, so that a finding about it does not resolve. */
function gaps(report: CellReport, found: Observation | undefined, { standing }: Setting): Remark[] {
  const { name: subject, decision, reason, life, doubt } = report;
  if (decision === "noop_paused")
    return TYPES.some((type) => stands(standing, type, subject)) ? [{ subject, reason }] : [];
  const remarks: Remark[] = report.warnings.map((warning) => ({ type: "cell_unknown", subject, reason: warning }));
  if (report.overlapped || found?.type === "cell_unknown") return [...remarks, { subject, reason }];
  if (life === "uncertain" && doubt) remarks.push({ type: "cell_down", subject, reason: doubt });
  if (decision === "a2_circuit_open")
    remarks.push({ type: "cell_down", subject, reason: "It is still dead, and cell_crash_loop speaks for that." });
  // Output is no sign that a wake worked, and a respawn that came up may not last.
  const unproven: Type[] = ["cell_unresponsive", "cell_crash_loop"];
  if (decision !== "healthy_cursor_fresh" && decision !== "noop_no_unread")
    for (const type of unproven.filter((type) => type !== found?.type && stands(standing, type, subject)))
      remarks.push({ type, subject, reason: "Its cursor has not moved yet." });
  return remarks;
}

function response({ name, decision, reason, action }: CellReport): Response[] {
  const kind = decision === "a1_send_keys" ? "wake-cell" : "respawn-cell";
  if (decision === "a2_circuit_open") return [{ kind, target: name, findings: [], status: "capped", reason }];
  if (!action) return [];
  const status = action.status === "withheld" ? "skipped" : action.status;
  return [{ kind, target: name, findings: [], status, reason: action.reason }];
}

function row({ name, decision, life, progressAt, action, reason }: CellReport): CellRow {
  return { name, decision, life, progressAt, action: action?.status, reason: action?.reason ?? reason };
}

function judge({ reports, gap }: Survey, context: Setting): Judgement<Memory> {
  const remarks = reports.flatMap((report) => {
    const found = condition(report);
    return [found, ...respawns(report, context), ...gaps(report, found, context)];
  });
  const marks = reports.map((report) => {
    // A respawn that is still under way is news next time, as is any in a history that could not be read.
    const ended = report.respawns.findLast(({ cameUp }) => cameUp !== undefined);
    return [report.name, ended?.at ?? markOf(report, context) ?? (report.respawns[0]?.at ?? report.at) - 1] as const;
  });
  return {
    ...judgement([...remarks, gap && unread(gap)], Object.fromEntries(marks)),
    listing: { cells: reports.map(row) },
    responses: reports.flatMap(response),
  };
}

export const cells: Audit<z.output<typeof settings>, Survey, Memory> = {
  id: "cells",
  description: "Agents in tmux are alive and at work. It wakes the dormant and respawns the dead",
  settings,
  memory,
  rules,
  watches: ["cells"],

  gather(_, context, host) {
    const { now, acting } = context;
    return host.cells.survey({ now, acting, isSilenced: (name, decided) => silences(context, name, decided) });
  },

  judge,

  async act(judged, survey, context, host) {
    return context.acting ? judge(await host.cells.recover(survey), context) : judged;
  },
};
