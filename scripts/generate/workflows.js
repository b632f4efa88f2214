// Generates the reusable workflows, the steps of the audit-by-audit template, and the templates for Forgejo.
import { readdirSync, readFileSync } from "node:fs";
import { stringify } from "yaml";
import { AUDITS } from "../../build/audits/registry.js";
import { OWN_ACTION, withActionRef } from "../../build/main/cli/init/templates.js";
import { inputsOf, OUTPUTS, RESPOND } from "../../build/main/option-table.js";
import { CYCLE_EVENTS } from "../../build/model/artifacts.js";
import { PROJECT_REF, PROJECT_REPOSITORY } from "../../build/model/project.js";
import { describeInput, expression, toGeneratedYaml } from "./actions.js";

const SECRETS = ["token", "opencode-password", "webhook-url", "heartbeat-url"];
const HOST_ONLY = ["agents", "tmux-socket", "transcripts", "loops", "cells"];

const PERMISSIONS = {
  actions: "read",
  checks: "read",
  contents: "read",
  statuses: "read",
  issues: "write",
  "pull-requests": "write",
};

/** A run that only reports gets a concurrency group of its own, so that it cannot cancel a cycle that is waiting. */
const CONCURRENCY_SUFFIX = expression(
  `contains(fromJSON('${JSON.stringify(CYCLE_EVENTS)}'), github.event_name) && (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch) && 'cycle' || github.ref`,
);

const RUNNER = expression("fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on))");

/** `job-token` is left to its default, since a called workflow has a job of its own. */
const NON_SECRET_INPUTS = inputsOf("whole").filter((name) => !SECRETS.includes(name) && name !== "job-token");

const stringInput = (description, fallback = "") => ({ description, type: "string", default: fallback });

const runsOn = (fallback) => stringInput("The runner's label, or a JSON list of labels.", fallback);

const byName = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

function reusableWorkflow({ name, ownInputs, passedInputs, repository, jobs, job }) {
  const input = (key) =>
    ["dry-run", "test-notification"].includes(key)
      ? { description: describeInput(key), type: "boolean", default: false }
      : stringInput(describeInput(key));
  const outputs = Object.keys(OUTPUTS);
  const step = {
    id: "watchdog",
    uses: "$/actions/cycle",
    with: {
      ...byName(passedInputs, (key) => expression(`inputs.${key}`)),
      ...byName(SECRETS, (key) => expression(`secrets.${key}${key === "token" ? " || github.token" : ""}`)),
      repository: expression(repository),
    },
  };
  return toGeneratedYaml({
    name,
    on: {
      workflow_call: {
        inputs: {
          ...byName(passedInputs, input),
          ...ownInputs,
          environment: stringInput("An environment for the job to run in. Default: none."),
        },
        secrets: byName(SECRETS, (key) => ({ description: describeInput(key), required: false })),
        outputs: byName(outputs, (key) => ({
          description: `${OUTPUTS[key]}.`,
          value: expression(`jobs.watchdog.outputs.${key}`),
        })),
      },
    },
    permissions: {},
    jobs: {
      ...jobs,
      watchdog: {
        ...job,
        "runs-on": RUNNER,
        "timeout-minutes": 10,
        environment: expression("inputs.environment"),
        permissions: PERMISSIONS,
        concurrency: `agent-watchdog-${expression(repository)}-${expression("inputs.scope || 'default'")}-${CONCURRENCY_SUFFIX}`,
        outputs: byName(outputs, (key) => expression(`steps.watchdog.outputs.${key}`)),
        steps: [step],
      },
    },
  });
}

/** Turns the `repositories` input into a JSON list, which takes a job because no expression can split a string. */
const LIST_JOB = {
  if: "inputs.repositories != '' && !startsWith(inputs.repositories, '[')",
  "runs-on": RUNNER,
  "timeout-minutes": 2,
  outputs: { repositories: expression("steps.list.outputs.repositories") },
  steps: [
    {
      id: "list",
      shell: "bash",
      env: { REPOSITORIES: expression("inputs.repositories") },
      run: `list=$(tr -s ', \\t\\r' '\\n' <<<"$REPOSITORIES" | sed '/^$/d; s/.*/"&"/' | paste -s -d , -)\necho "repositories=[$list]" >>"$GITHUB_OUTPUT"\n`,
    },
  ],
};

function watchRepository() {
  const matrix =
    "fromJSON(needs.list.result == 'success' && needs.list.outputs.repositories || inputs.repositories || format('[{0}]', toJSON(inputs.repository || github.repository)))";
  const repositories = stringInput(
    "The repositories to watch, each in a job of its own: one per line, or a JSON list, which needs one job less. Default: `repository`.",
  );
  return reusableWorkflow({
    name: "Watch repositories",
    passedInputs: NON_SECRET_INPUTS.filter((name) => !HOST_ONLY.includes(name)),
    ownInputs: { repositories, "runs-on": runsOn("ubuntu-latest") },
    repository: "matrix.repository",
    jobs: { list: LIST_JOB },
    job: {
      needs: "list",
      if: expression("!cancelled() && needs.list.result != 'failure'"),
      strategy: { "fail-fast": false, matrix: { repository: expression(matrix) } },
    },
  });
}

function watchHost() {
  const hostAudits = AUDITS.filter(
    ({ rules, watches }) => watches && !Object.values(rules).some(({ commentsOnPull }) => commentsOnPull),
  );
  return reusableWorkflow({
    name: "Watch a host",
    passedInputs: NON_SECRET_INPUTS,
    ownInputs: {
      "runs-on": runsOn("self-hosted"),
      scope: stringInput(describeInput("scope", "host"), "host"),
      only: stringInput(describeInput("only", "those that watch the host"), hostAudits.map(({ id }) => id).join(",")),
    },
    repository: "inputs.repository || github.repository",
  });
}

export function reusableWorkflows() {
  return {
    ".github/workflows/watch-repository.yml": watchRepository(),
    ".github/workflows/watch-host.yml": watchHost(),
  };
}

function auditSteps() {
  const variable = (name) => `WATCHDOG_${name.toUpperCase().replaceAll("-", "_")}`;
  const value = (name) =>
    expression(
      name === "opencode-password"
        ? "secrets.OPENCODE_SERVER_PASSWORD"
        : `${SECRETS.includes(name) ? "secrets" : "vars"}.${variable(name)}`,
    );
  const common = inputsOf({}); // the inputs that every step has
  const steps = [...AUDITS.map((audit) => [audit.id, audit]), [RESPOND, RESPOND]].map(([id, step], index) => {
    const own = inputsOf(step).filter((name) => !common.includes(name));
    return {
      uses: `${PROJECT_REPOSITORY}/actions/${id}@${PROJECT_REF}`,
      ...(index > 0 && { if: expression("!cancelled()") }),
      ...(own.length > 0 && { with: byName(own, value) }),
    };
  });
  return stringify(steps, { lineWidth: 0 }).replace(/^(?=.)/gm, "      ");
}

export function templates() {
  return Object.fromEntries(
    readdirSync("workflows/github").flatMap((name) => {
      const template = readFileSync(`workflows/github/${name}`, "utf8").replace(
        /(# generated: steps\n).*?( *# end)/s,
        (_, start, end) => start + auditSteps() + end,
      );
      return [
        [`workflows/github/${name}`, template],
        [`workflows/forgejo/${name}`, forForgejo(template)],
      ];
    }),
  );
}

/** Forgejo and Gitea need an action's full URL, as they look up a short name on their own default host for actions. */
function forForgejo(workflow) {
  return withActionRef(`https://github.com/${OWN_ACTION}`, workflow)
    .replaceAll(".github/workflows", ".forgejo/workflows")
    .replaceAll("environment: watchdog", "$& # Forgejo and Gitea ignore this")
    .replace(/^ *# Keep the secrets in .*\n(?: *#.*\n)*/m, "")
    .replace("runs-on: ubuntu-latest", "$& # a label of your runner, whose image has Node 20 or later");
}
