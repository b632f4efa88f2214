// Adapts the workflow templates that come with the package to one repository or host.
import { PROJECT_REF, PROJECT_REPOSITORY } from "../../../model/project.js";
import { formatDollars, formatNumber } from "../../../text/format.js";
import { readShipped } from "../../shipped.js";
import type { Survey } from "./survey.js";

export const OWN_ACTION: string = `${PROJECT_REPOSITORY}@${PROJECT_REF}`;

const USES_LINE = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@[\w.-]+/g;

/** The `permissions` key, with its comment and the lines that are indented below it. */
const PERMISSIONS_BLOCK = /^(?: *#.*permissions.*\n)?( *)permissions:.*\n(?:\1 +.*\n)*/gm;

/** What GitHub charges for a Linux runner. */
const DOLLARS_PER_MINUTE = 0.006;
const HOURS_PER_MONTH = 30 * 24;
const TEMPLATE_SCHEDULE = '    - cron: "*/15 * * * *"\n';
const HOST_FOLDER = "watchdog-host";
const HOST_FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];

interface SetUp {
  /** The text of each file, by its path in the checkout. The workflow comes first. */
  files: Record<string, string>;
  advice: string[];
}

/** Points a workflow's `uses:` lines at `uses`, which is OWNER/NAME@REF, perhaps after a forge's address. */
export function withActionRef(uses: string, workflow: string): string {
  const at = uses.lastIndexOf("@");
  return workflow.replace(USES_LINE, (_, key, path = "") => `${key}${uses.slice(0, at)}${path}${uses.slice(at)}`);
}

/** Forgejo ignores `permissions`, and warns about the key on every run. */
function readTemplate(path: string, uses: string, { forge }: Survey): string {
  const template = withActionRef(uses, readShipped(`workflows/${path}`));
  return forge === "Forgejo" ? template.replace(PERMISSIONS_BLOCK, "") : template;
}

/** GitHub reads the names under `workflow_run` as patterns, and rejects the workflow if one is not valid. */
function escapePattern(name: string): string {
  return name.replace(/[\\+[\]*?!]/g, "\\$&");
}

function templateFamily({ forge }: Survey): string {
  return forge === "GitHub" ? "github" : "forgejo";
}

function monthlyCost(runsPerHour: number): string {
  const minutes = runsPerHour * HOURS_PER_MONTH;
  return `${formatNumber(minutes)} minutes a month (${formatDollars(minutes * DOLLARS_PER_MINUTE)})`;
}

/** GitHub bills at least a minute for each run in a private repository, so there it runs hourly and when CI ends. */
export function repositorySetUp(workflowFolder: string, uses: string, survey: Survey, ciWorkflows: string[]): SetUp {
  const { forge, defaultBranch } = survey;
  // The template's opening comment explains how to copy it, which is no longer needed.
  const template = readTemplate(`${templateFamily(survey)}/watchdog.yml`, uses, survey).replace(/^(?:#.*\n)+/, "");
  const setUp = (workflow: string, advice: string): SetUp => ({
    files: { [`${workflowFolder}/watchdog.yml`]: workflow },
    advice: [advice],
  });
  if (forge !== "GitHub") return setUp(template, "The workflow runs every 15 minutes, on your own runner.");
  if (survey.public)
    return setUp(template, "The workflow runs every 15 minutes, which costs nothing in a public repository.");

  const afterCi = `  workflow_run: # zizmor: ignore[dangerous-triggers] nothing of the run that ended is checked out or run
    workflows: ${JSON.stringify(ciWorkflows.map(escapePattern))}
    types: [completed]
    branches: [${JSON.stringify(escapePattern(defaultBranch))}]
`;
  // Not on the hour, which is when GitHub delays and drops the most scheduled runs.
  const triggers = `    - cron: "23 * * * *"\n${ciWorkflows.length > 0 ? afterCi : ""}`;
  const when = ciWorkflows.length > 0 ? `hourly, and each time CI ends on ${defaultBranch}` : "hourly";
  return setUp(
    template.replace(TEMPLATE_SCHEDULE, () => triggers),
    `The workflow runs ${when}. In a private repository that costs ${monthlyCost(1)}${ciWorkflows.length > 0 ? " and a minute for each CI run" : ""}, before your plan's free minutes. Every 15 minutes would cost ${monthlyCost(4)}.`,
  );
}

/** Nothing is written outside the checkout: this machine may not be the host, and services are for the user to enable. */
export function hostSetUp(workflowFolder: string, uses: string, survey: Survey): SetUp {
  const hostFiles = HOST_FILES.map((name) => [`${HOST_FOLDER}/${name}`, readTemplate(`host/${name}`, uses, survey)]);
  return {
    files: {
      [`${workflowFolder}/watchdog-host.yml`]: readTemplate(`host/${templateFamily(survey)}.yml`, uses, survey),
      ...Object.fromEntries(hostFiles),
    },
    advice: [
      "The workflow runs every 5 minutes, on a self-hosted runner on the tmux host.",
      survey.public
        ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
        : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.",
      `Move these out of ${HOST_FOLDER}/ and onto the host, and do not commit them:`,
      "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
      "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
      "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
    ],
  };
}
