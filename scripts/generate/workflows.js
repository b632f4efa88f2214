// The reusable workflows, the steps of the audit-by-audit template, and the templates for Forgejo.
import { readdirSync, readFileSync } from "node:fs";
import { stringify } from "yaml";
import { AUDITS } from "../../build/audits/registry.js";
import { forForgejo } from "../../build/main/init/templates.js";
import { inputsOf, OUTPUTS, RESPOND } from "../../build/main/option-table.js";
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
  "(startsWith(github.event_name, 'pull_request') || (github.event_name == 'push' && github.ref_name != github.event.repository.default_branch)) && github.ref || 'cycle'",
);

const ENVIRONMENT = {
  description: "An environment for the job to run in. Default: none.",
  type: "string",
  default: "",
};

const each = (names, value) => Object.fromEntries(names.map((name) => [name, value(name)]));

function reusable({ name, ownInputs, passed, repository, jobs, job }) {
  const input = (key) =>
    key === "dry-run"
      ? { description: describe(key), type: "boolean", default: false }
      : { description: describe(key), type: "string", default: "" };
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
        inputs: { ...each(passed, input), ...ownInputs, environment: ENVIRONMENT },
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
        "runs-on": expression("fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on))"),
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

export function reusableWorkflows() {
  const passed = inputsOf("whole").filter((name) => !SECRETS.includes(name));
  const runsOn = (fallback) => ({
    description: "The runner's label, or a JSON list of labels.",
    type: "string",
    default: fallback,
  });
  const repositories = {
    description:
      "The repositories to watch, a job each: one to a line, or a JSON list, which saves a job. Default: `repository`.",
    type: "string",
    default: "",
  };
  // No expression can split a string.
  const list = {
    if: "inputs.repositories != '' && !startsWith(inputs.repositories, '[')",
    "runs-on": expression("fromJSON(startsWith(inputs.runs-on, '[') && inputs.runs-on || toJSON(inputs.runs-on))"),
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
  const matrix =
    "fromJSON(needs.list.result == 'success' && needs.list.outputs.repositories || inputs.repositories || format('[\"{0}\"]', inputs.repository || github.repository))";
  return {
    ".github/workflows/watch-repository.yml": reusable({
      name: "Watch repositories",
      passed: passed.filter((name) => !HOST_ONLY.includes(name)),
      ownInputs: { repositories, "runs-on": runsOn("ubuntu-latest") },
      repository: "matrix.repository",
      jobs: { list },
      job: {
        needs: "list",
        if: expression("!cancelled() && needs.list.result != 'failure'"),
        strategy: { "fail-fast": false, matrix: { repository: expression(matrix) } },
      },
    }),
    ".github/workflows/watch-host.yml": reusable({
      name: "Watch a host",
      passed,
      ownInputs: {
        "runs-on": runsOn("self-hosted"),
        scope: { description: describe("scope", "host"), type: "string", default: "host" },
        only: {
          description: describe("only", "those that watch the host"),
          type: "string",
          default: AUDITS.flatMap(({ id, rules, watches }) =>
            watches && !Object.values(rules).some(({ commentsOnPull }) => commentsOnPull) ? id : [],
          ).join(","),
        },
      },
      repository: "inputs.repository || github.repository",
    }),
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
      const text = readFileSync(`workflows/github/${name}`, "utf8").replace(
        /(# generated: steps\n).*?( *# end)/s,
        (_, start, end) => start + auditSteps() + end,
      );
      return [
        [`workflows/github/${name}`, text],
        [`workflows/forgejo/${name}`, forForgejo(text)],
      ];
    }),
  );
}
