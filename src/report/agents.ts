// Describes agents for a report: how each one is doing, their table, and their JSON.
import { type AgentRow, type AgentState, isAboutAgent } from "../model/agent.js";
import type { CycleOutcome, ReportedFinding } from "../model/outcome.js";
import type { SessionSource } from "../model/session.js";
import { formatDuration, formatTime } from "../text/format.js";
import { costCell, costLegend, dollarsJson } from "./costs.js";
import { type FleetTable, needsPerson } from "./parts.js";
import { preventedCalls } from "./prevented.js";

/** The groups that agents are sorted into, trouble first. `one` and `many` follow a count of agents. */
export const AGENT_GROUPS = {
  "needs-person": { icon: "🔴", title: "Needs a person", one: "needs a person", many: "need a person" },
  stuck: { icon: "🟠", title: "Stuck", one: "is stuck", many: "are stuck" },
  unknown: { icon: "❓", title: "Could not be judged", one: "could not be judged", many: "could not be judged" },
  limited: { icon: "⏳", title: "Waiting for a usage limit", one: "is at a usage limit", many: "are at a usage limit" },
  fine: { icon: "✅", title: "Fine", one: "is fine", many: "are fine" },
} as const;
export type AgentGroup = keyof typeof AGENT_GROUPS;

export interface JudgedAgent extends AgentRow {
  group: AgentGroup;
  /** The findings about it that need a person, most urgent first. */
  findings: ReportedFinding[];
}

const MAX_ROWS = 100;
const UNKNOWN = "-";
const HEADINGS = ["Agent", "Program", "State", "Active", "Cost", "Pane", "Note"];
const PROGRAM_NAMES: Record<SessionSource, string> = { "claude-code": "claude", codex: "codex", opencode: "opencode" };
/** An agent in one of these states does not go on until someone helps it. */
const STOPPED_STATES: AgentState[] = ["blocked", "dead", "failed"];

function groupOf({ state, asking, isHalted }: AgentRow, findings: ReportedFinding[]): AgentGroup {
  if (asking || isHalted || STOPPED_STATES.includes(state)) return "needs-person";
  if (state === "limited") return findings.length > 0 ? "needs-person" : "limited";
  if (findings.some(({ rule }) => rule.kind === "condition")) return "stuck";
  if (findings.length > 0) return "needs-person";
  return state === "unknown" ? "unknown" : "fine";
}

/** Returns the agents with trouble first. Within a group the order is by name, so that rows stay put on a screen. */
export function judgeAgents({ agents, findings }: CycleOutcome): JudgedAgent[] {
  const urgent = findings.filter(needsPerson);
  const order = Object.keys(AGENT_GROUPS);
  return agents
    .map((agent) => {
      const own = urgent.filter((finding) => isAboutAgent(agent, finding));
      return { ...agent, findings: own, group: groupOf(agent, own) };
    })
    .sort((a, b) => order.indexOf(a.group) - order.indexOf(b.group) || a.name.localeCompare(b.name, "en"));
}

/** A few words on what keeps an agent from working. They give times and not ages, so they change only with the agent. */
export function noteOn({ asking, detail, resumesAt, findings, prevented }: JudgedAgent): string {
  if (asking) return "Asked a question";
  if (resumesAt !== undefined) return `Until ${formatTime(resumesAt).slice("YYYY-".length)}`;
  return detail ?? findings[0]?.type ?? (prevented ? preventedCalls(prevented) : "");
}

function formatAge(milliseconds: number): string {
  return milliseconds < 60_000 ? "now" : formatDuration(milliseconds);
}

export function agentsTable(outcome: CycleOutcome, agents: JudgedAgent[] = judgeAgents(outcome)): FleetTable {
  const rows = agents
    .slice(0, MAX_ROWS)
    .map((agent): FleetTable["rows"][number] => [
      agent.name,
      PROGRAM_NAMES[agent.program],
      [AGENT_GROUPS[agent.group].icon, agent.state],
      agent.lastActiveAt === undefined ? UNKNOWN : formatAge(outcome.at - agent.lastActiveAt),
      costCell(agent),
      agent.pane ?? UNKNOWN,
      noteOn(agent),
    ]);
  return {
    title: "Agents",
    headings: HEADINGS,
    rows,
    cutToFit: ["Agent", "Note", "Pane"],
    overflow: agents.length > MAX_ROWS ? `and ${agents.length - MAX_ROWS} more` : undefined,
    legend: `Active is how long ago the agent last did something. ${costLegend(agents) ?? ""}`.trim(),
  };
}

export function agentJson(row: AgentRow): object {
  const { id, program, name, state, asking, directory = null, pid = null, pane = null } = row;
  const { session = null, loop = null, cell = null, resumesAt } = row;
  return {
    ...{
      id,
      program,
      name,
      state,
      asking,
      directory,
      pid,
      pane,
      session,
      loop,
      cell,
      costUsd: dollarsJson(row.costUsd),
    },
    resumesAt: resumesAt === undefined ? null : new Date(resumesAt).toISOString(),
  };
}
