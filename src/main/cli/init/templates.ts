// Adapts the workflow templates that come with the package to one repository or host.
import { PROJECT_REF, PROJECT_REPOSITORY } from "../../../model/project.js";
import { formatDollars, formatList, formatNumber } from "../../../text/format.js";
import { readShipped } from "../../shipped.js";
import type { Survey } from "./survey.js";

export const OWN_ACTION: string = `${PROJECT_REPOSITORY}@${PROJECT_REF}`;

const USES_LINE = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@[\w.-]+/g;

/** The `permissions` key, with its comment and the lines that are indented below it. */
const PERMISSIONS_BLOCK = /^(?: *#.*permissions.*\n)?( *)permissions:.*\n(?:\1 +.*\n)*/gm;

/** The `repository` input of the fleet template, with a name on each line below it. */
const REPOSITORY_LIST = /^( *repository: \|\n)(?:( +)[\w.-]+\/[\w.-]+\n)+/m;

/** What GitHub charges for a Linux runner. */
const DOLLARS_PER_MINUTE = 0.006;
const HOURS_PER_MONTH = 30 * 24;
const TEMPLATE_SCHEDULE = '    - cron: "*/15 * * * *"\n';
const HOST_FOLDER = "watchdog-host";
const HOST_FILES = ["cells.yml", "agent-tmux.service", "agent-watchdog.service", "agent-watchdog.timer"];

export interface SetUp {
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

function runnerWarning(survey: Survey): string {
  return survey.public
    ? "Warning: this repository is public. Whoever can run a job on that runner can type into every agent, so use a private one."
    : "Whoever can run a job on that runner can type into every agent, so keep the agents from pushing to this repository.";
}

export function hostSetUp(workflowFolder: string, uses: string, survey: Survey): SetUp {
  const workflow = readTemplate(`host/${templateFamily(survey)}.yml`, uses, survey);
  return {
    files: { [`${workflowFolder}/watchdog-host.yml`]: workflow },
    advice: ["The workflow runs every 5 minutes, on a self-hosted runner on the tmux host.", runnerWarning(survey)],
  };
}

export function fleetSetUp(workflowFolder: string, uses: string, survey: Survey, repositories: string[]): SetUp {
  const workflow = readTemplate(`${templateFamily(survey)}/fleet.yml`, uses, survey)
    .replace(/^# Save as \S+ there\. That/m, "# This")
    .replace(REPOSITORY_LIST, (_, key, indent) => key + repositories.map((name) => `${indent}${name}\n`).join(""));
  return {
    files: { [`${workflowFolder}/watchdog.yml`]: workflow },
    advice: [
      `The workflow watches ${formatList(repositories)} every 5 minutes, in one job on a self-hosted runner on the agents' host.`,
      "A repository's findings are filed in it. The host's findings and the status issue are filed here.",
      runnerWarning(survey),
    ],
  };
}

/** Makes the workflow watch another repository than its own, which takes a token that reaches it. */
export function withRepository({ files, advice }: SetUp, repository: string, { forge }: Survey): SetUp {
  const inputs = [`repository: ${repository}`, `token: \${{ secrets.WATCHDOG_TOKEN }}`];
  const edit = (workflow: string): string =>
    workflow
      .replace(/^( *)- uses: .*\n(?: *with:\n)?/m, (step, indent) => {
        const lines = ["with:", ...inputs.map((input) => `  ${input}`)].map((line) => `${indent}  ${line}\n`);
        return step.replace(/\n.*/s, "\n") + lines.join("");
      })
      .replace(/^( *)timeout-minutes: .*\n/m, forge === "GitHub" ? "$&$1environment: watchdog\n" : "$&");
  return {
    files: Object.fromEntries(Object.entries(files).map(([path, workflow]) => [path, edit(workflow)])),
    advice: [`The workflow watches ${repository}, and files its findings there.`, ...advice],
  };
}

/** Nothing is written outside the checkout: this machine may not be the host, and services are for the user to enable. */
export function withHostFiles({ files, advice }: SetUp, uses: string, survey: Survey): SetUp {
  const hostFiles = HOST_FILES.map((name) => [`${HOST_FOLDER}/${name}`, readTemplate(`host/${name}`, uses, survey)]);
  return {
    files: { ...files, ...Object.fromEntries(hostFiles) },
    advice: [
      ...advice,
      `Move these out of ${HOST_FOLDER}/ and onto the host, and do not commit them:`,
      "- cells.yml to ~/.config/agent-watchdog/, with your agents listed in it",
      "- agent-tmux.service to ~/.config/systemd/user/, then: systemctl --user enable --now agent-tmux.service",
      "- agent-watchdog.service and agent-watchdog.timer likewise, but only if the host has no runner",
    ],
  };
}
