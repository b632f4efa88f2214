import { dollars, grouped } from "../../text/figures.js";
import type { Survey } from "./survey.js";

const DOLLARS_A_MINUTE = 0.006;
const HOURS_A_MONTH = 30 * 24;
const USUAL_SCHEDULE = '    - cron: "*/15 * * * *"\n';

export interface Schedule {
  workflow: string;
  /** When it runs, and what that costs. */
  explanation: string;
}

function cost(runsAnHour: number): string {
  const minutes = runsAnHour * HOURS_A_MONTH;
  return `${grouped(minutes)} minutes a month (${dollars(minutes * DOLLARS_A_MINUTE)})`;
}

/** GitHub bills each run in a private repository as a minute at least, so there it runs hourly, and when CI ends. */
export function scheduled(template: string, { forge, defaultBranch, public: free }: Survey, ci: string[]): Schedule {
  if (forge !== "GitHub") return { workflow: template, explanation: "It runs every 15 minutes, on your own runner." };
  if (free)
    return { workflow: template, explanation: "It runs every 15 minutes, which costs nothing in a public repository." };

  const afterCi = `  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the run that ended is checked out or run
    workflows: ${JSON.stringify(ci)}
    types: [completed]
    branches: [${JSON.stringify(defaultBranch)}]
`;
  // Off the hour, when GitHub delays and drops the most scheduled runs.
  const triggers = `    - cron: "23 * * * *"\n${ci.length > 0 ? afterCi : ""}`;
  const when = ci.length > 0 ? `hourly, and each time CI ends on ${defaultBranch}` : "hourly";
  return {
    workflow: template.replace(USUAL_SCHEDULE, () => triggers),
    explanation: `It runs ${when}. In a private repository that costs ${cost(1)}${ci.length > 0 ? " and a minute for each CI run" : ""}, before your plan's free minutes. Every 15 minutes would cost ${cost(4)}.`,
  };
}
