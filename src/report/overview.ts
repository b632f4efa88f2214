// Renders the short report of the `agents` and `watch` commands: who needs a person, who is stuck and who is fine.
import picocolors from "picocolors";
import { groupBy } from "../model/collections.js";
import type { CycleOutcome, ReportedFinding } from "../model/outcome.js";
import { formatList, pluralize } from "../text/format.js";
import { AGENT_GROUPS, type AgentGroup, agentsTable, type JudgedAgent, judgeAgents } from "./agents.js";
import { DEFAULT_WIDTH, layOutTable, wrap } from "./columns.js";
import { costLegend } from "./costs.js";
import { omissionsOf } from "./headline.js";
import { needsPerson, subjectName } from "./parts.js";
import { preventedSummary } from "./prevented.js";

type Colors = ReturnType<typeof picocolors.createColors>;

const GROUP_COLORS = {
  "needs-person": "red",
  stuck: "magenta",
  unknown: "yellow",
  limited: "cyan",
  fine: "green",
} as const satisfies Record<AgentGroup, keyof Colors>;

function headline(agents: JudgedAgent[], isComplete: boolean): string {
  if (agents.length === 0) return isComplete ? "No agent is running" : "No agent was found, but not all could be read";
  const counts = [...groupBy(agents, ({ group }) => group)].map(
    ([group, { length }]) => `${length} ${AGENT_GROUPS[group][length === 1 ? "one" : "many"]}`,
  );
  return `${pluralize(agents.length, "agent")}: ${formatList(counts)}`;
}

/** One table, with the title of each group above its rows. */
function groupedTable(outcome: CycleOutcome, agents: JudgedAgent[], colors: Colors, width: number): string[] {
  if (agents.length === 0) return [];
  const table = agentsTable(outcome, agents);
  const [headings, ...rows] = layOutTable(table, width);
  const legend = wrap(costLegend(agents) ?? "", "  ", width).filter((line) => line.trim());
  const lines = rows.flatMap((row, index) => {
    const group = agents[index]?.group;
    if (!group || group === agents[index - 1]?.group) return row;
    return [colors.bold(colors[GROUP_COLORS[group]](AGENT_GROUPS[group].title)), row];
  });
  return [
    colors.dim(headings),
    ...lines,
    ...(table.overflow ? [`  ${table.overflow}`] : []),
    ...legend.map(colors.dim),
  ];
}

/** Says in one sentence what a finding is about and what is wrong. An agent is named as it is in the table. */
export function describeFinding(finding: ReportedFinding, agents: JudgedAgent[]): string {
  const name = agents.find(({ findings }) => findings.includes(finding))?.name ?? subjectName(finding);
  const summary = finding.summary.startsWith(`${name}:`) ? finding.summary : `${name}: ${finding.summary}`;
  return `${finding.severity.toUpperCase()} ${summary} [${finding.type}]`;
}

export function renderOverview(outcome: CycleOutcome, useColor = false, width: number = DEFAULT_WIDTH): string {
  const colors = picocolors.createColors(useColor);
  const agents = judgeAgents(outcome);
  const omissions = omissionsOf(outcome.audits, outcome.responses);
  const section = (title: string, items: string[]): string[] =>
    items.length > 0 ? [colors.bold(title), ...items.flatMap((item) => wrap(item, "  ", width))] : [];
  const blocks = [
    wrap(headline(agents, omissions.length === 0), "", width).map(colors.bold),
    groupedTable(outcome, agents, colors, width),
    wrap(preventedSummary(outcome) ?? "", "", width).filter((line) => line.trim()),
    section(
      "Findings",
      outcome.findings.filter(needsPerson).map((finding) => describeFinding(finding, agents)),
    ),
    section(
      "Not checked, or not done",
      omissions.map(({ affected, reason }) => `${affected}: ${reason}`),
    ),
    section("Notes", outcome.notes),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}
