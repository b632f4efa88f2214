// The reusable workflows, the steps of the audit-by-audit template, and the templates for Forgejo.
import { readdirSync, readFileSync } from "node:fs";
import { stringify } from "yaml";
import { AUDITS } from "../../build/audits/registry.js";
import { calling, OWN_ACTION } from "../../build/main/init/templates.js";
import { inputsOf, OUTPUTS, RESPOND } from "../../build/main/option-table.js";
import { CYCLE_EVENTS } from "../../build/model/artifacts.js";
import { HOME } from "../../build/model/project.js";
import { describe, expression, generated } from "./actions.js";

const SECRETS = ["token", "opencode-password", "webhook-url", "heartbeat-url"];
const HOST_ONLY = ["transcripts", "loops", "cells"];

const PERMISSIONS = {
  actions: "read",
  checks: "read",
  contents: "read",
  statuses: "read",
  issues: "write",
  "pull-requests": "write",
};

/** A run that only reports must not take the place of a waiting cycle in the group's queue. */
const LANE = expression(
  `contains(fromJSON('${JSON.stringify(CYCLE_EVENTS)}'), github.event_name) && (github.event_name != 'push' || github.ref_name == github.event.repository.default_branch) && 'cycle' || github.ref`,
);

const RUNNER = expression("fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on))");

const PASSED = inputsOf("whole").filter((name) => !SECRETS.includes(name));

const text = (description, fallback = "") => ({ description, type: "string", default: fallback });

const runsOn = (fallback) => text("The runner's label, or a JSON list of labels.", fallback);

const each = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

function reusable({ name, ownInputs, passed, repository, jobs, job }) {
  const input = (key) =>
    key === "dry-run" ? { description: describe(key), type: "boolean", default: false } : text(describe(key));
  const outputs = Object.keys(OUTPUTS);
  const step = {
    id: "watchdog",
    uses: "$/actions/cycle",
    with: {
      ...each(passed, (key) => expression(`inputs.${key}`)),
      ...each(SECRETS, (key) => expression(`secrets.${key}${key === "token" ? " || github.token" : ""}`)),
      repository: expression(repository),
    },
  };
  return generated({
    name,
    on: {
      workflow_call: {
        inputs: {
          ...each(passed, input),
          ...ownInputs,
          environment: text("An environment for the job to run in. Default: none."),
        },
        secrets: each(SECRETS, (key) => ({ description: describe(key), required: false })),
        outputs: each(outputs, (key) => ({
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
        concurrency: `agent-watchdog-${expression(repository)}-${expression("inputs.scope || 'default'")}-${LANE}`,
        outputs: each(outputs, (key) => expression(`steps.watchdog.outputs.${key}`)),
        steps: [step],
      },
    },
  });
}

/** No expression can split a string. */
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
    "fromJSON(needs.list.result == 'success' && needs.list.outputs.repositories || inputs.repositories || format('[\"{0}\"]', inputs.repository || github.repository))";
  const repositories = text(
    "The repositories to watch, a job each: one to a line, or a JSON list, which saves a job. Default: `repository`.",
  );
  return reusable({
    name: "Watch repositories",
    passed: PASSED.filter((name) => !HOST_ONLY.includes(name)),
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
  return reusable({
    name: "Watch a host",
    passed: PASSED,
    ownInputs: {
      "runs-on": runsOn("self-hosted"),
      scope: text(describe("scope", "host"), "host"),
      only: text(describe("only", "those that watch the host"), hostAudits.map(({ id }) => id).join(",")),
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
  const common = inputsOf({});
  const steps = [...AUDITS.map((audit) => [audit.id, audit]), [RESPOND, RESPOND]].map(([id, step], index) => {
    const own = inputsOf(step).filter((name) => !common.includes(name));
    return {
      uses: `${HOME}/actions/${id}@v1`,
      ...(index > 0 && { if: expression("!cancelled()") }),
      ...(own.length > 0 && { with: each(own, value) }),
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

/** Forgejo and Gitea look a short name up on the instance's default actions host, and run an image that the label picks. */
function forForgejo(workflow) {
  return calling(`https://github.com/${OWN_ACTION}`, workflow)
    .replaceAll(".github/workflows", ".forgejo/workflows")
    .replaceAll("environment: watchdog", "$& # Forgejo and Gitea ignore this")
    .replace(/^ *# Keep the secrets in .*\n/m, "")
    .replace("runs-on: ubuntu-latest", "$& # a label of your runner, whose image has Node 20 or later");
}
