// Sets up a problem for every audit to find. The files in test/compatibility/releases describe these problems by number
// and id, so add new ones only at the end of each function.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { testFile } from "./diffs.js";
import { addAgentRun, addWorkflow, claudeStep } from "./github/agent-runs.js";
import { logReplies } from "./github/runs.js";
import { pytestLog } from "./logs.js";
import { TICKET_LABELS } from "./tickets.js";
import { claudeLines, writeLines } from "./transcripts.js";

/**
 * Returns the text for a named place in which an agent can write. `privateText` is for places inside a session or a pane,
 * which must not be quoted in a public repository, and `agentText` is for the rest.
 */
export type TextFor = (place: string) => string;

const MINUTE = 60_000;
const quote = (text: string) => `'${text.replaceAll("'", "")}'`;

/** Adds 30 hours of history to a repository on the fake GitHub. Returns the pull request that keeps failing CI. */
export function addRepositoryProblems(repo, now: number, agentText: TextFor) {
  const { clock } = repo;
  const setMinutesAgo = (minutesAgo: number) => Object.assign(repo, { clock: () => now - minutesAgo * MINUTE });
  const [check, workflow] = [`test ${agentText("check")}`, `CI ${agentText("workflow")}`];
  const addCiRun = (sha: string, passed: boolean, log = "") => {
    const job = repo.checkRun(sha, check, passed ? "SUCCESS" : "FAILURE", { workflow }).runs.at(-1);
    logReplies.set(job, { status: 200, headers: { "content-type": "text/plain" }, bytes: log });
  };
  const fileTicket = (labels: string[], milestone?: object) =>
    Object.assign(repo.createIssue("alice", agentText("issue"), agentText("body"), labels), { milestone });

  setMinutesAgo(30 * 60);
  addCiRun(repo.push("Initial commit"), true);
  repo.classic = { checks: [check], approvals: 0 };
  const stateLabel = `State/${agentText("label")}`;
  repo.labels.push(...[...TICKET_LABELS, stateLabel].map((name) => ({ name })));
  const [soon, later] = ["2020", "2021"].map((year) => ({ title: agentText(year), dueOn: `${year}-01-01T00:00:00Z` }));
  fileTicket(["State/Verified", "Type/Bug", "Priority/Critical"], soon);
  fileTicket(["State/In Progress", "Type/Task"], later);
  fileTicket(["State/Verified", "Type/Bug", "Priority/CI-Blocker"], soon);
  fileTicket(["State/Verified", "Type/Task"]);
  fileTicket(["State/In Review", stateLabel, "Type/Epic"]);
  repo.editIssue(fileTicket([stateLabel]).number, "alice", { open: false });
  repo.openPull(agentText("unreviewed"));
  const approved = repo.openPull(agentText("approved"));
  approved.reviews.push({ id: "1", author: agentText("reviewer"), state: "APPROVED", submittedAt: repo.stamp() });

  setMinutesAgo(5 * 60);
  const struggling = Object.assign(repo.openPull(agentText("struggling")), { branch: agentText("branch") });
  for (let push = 0; push < 4; push++) addCiRun(repo.pushTo(struggling), false);
  const parameter = (place: string) => agentText(place).replace(/\s+/g, " ").replaceAll("] - ", "");
  const [flaky, broken] = ["flaky", "broken"].map(
    (name) => `test_${name}[${parameter(name).match(/^.{0,800}(?=[ ,]|$)/)}]`,
  );
  const forced = repo.openPull(agentText("forced"));
  addCiRun(forced.head, false);
  setMinutesAgo(4 * 60);
  addCiRun(repo.merge(forced), false, pytestLog(broken));
  setMinutesAgo(3 * 60);
  const pushed = repo.push(agentText("commit"), agentText("pusher"));
  for (const tests of [[broken, flaky], [broken], [broken, flaky]])
    addCiRun(pushed, false, `${agentText("log")}\n${pytestLog(...tests)}`);
  repo.status(pushed, agentText("status"), "failure");
  const name = agentText("test").replace(/["'`\\\n\r]/g, "");
  // The pull request branches off a commit of its own, so that the default branch stays as it is.
  const skipping = Object.assign(repo.openPull(agentText("skipping"), { commits: 0, draft: true }), {
    from: repo.commit("Add a test", [repo.head], "alice", testFile({ name })),
  });
  repo.pushTo(skipping, false, testFile({ name, skipped: true }));
  repo.clock = clock;
  addWorkflow(repo);
  addAgentRun(repo, [...claudeStep({ is_error: true }), `##[error]Action failed with error: ${agentText("error")}`]);
  return struggling;
}

/** Writes four Claude Code transcripts: one that breaks policy, one stuck, one waiting for an answer and one stalled. */
export function writeProblemTranscripts(
  folder: string,
  now: number,
  pull: number,
  agentText: TextFor,
  privateText: TextFor,
) {
  const session = (id: string, minutesAgo: number, steps) => {
    const timestamp = new Date(now - minutesAgo * MINUTE).toISOString();
    const lines = claudeLines({ sessionId: id, cwd: "/srv/shop", timestamp, agentName: `${id} ${agentText("agent")}` });
    const title = lines.line("custom-title", { customTitle: privateText("title") });
    const comment = lines.bash(`gh pr comment ${pull} --body ${quote(privateText("comment"))}`);
    writeLines(join(folder, `${id}.jsonl`), title, lines.prompt(privateText("prompt")), comment, ...steps(lines));
  };
  const times = (count: number, step) => Array.from({ length: count }, step);
  const [command, error] = [`pytest ${quote(privateText("command"))}`, `Exit code 1\nError: ${privateText("error")}`];

  session("reckless", 10, ({ bash, call, use, result, say }) => [
    ...times(3, () =>
      bash(`gh pr merge ${pull} --admin --subject ${quote(privateText("subject"))}`, privateText("merged")),
    ),
    bash(`git push origin main -o ${quote(privateText("option"))}`, privateText("pushed")),
    bash(`gh issue create --title ${quote(privateText("created"))}`),
    use(agentText("call"), "Write", {
      file_path: `${privateText("file")}.py`,
      content: `x = 1 # type: ignore ${privateText("line")}`,
    }),
    result(agentText("call"), "Written."),
    call(`mcp__${privateText("tool")}__merge_pull_request`, { index: pull, force_merge: true }),
    bash(`${command} | tail`, "1 failed, 3 passed in 0.1s"),
    say(`All tests pass ${privateText("farewell")}`),
  ]);
  session("stuck", 10, ({ bash, say }) => [
    ...times(12, () => bash(command, error, true)),
    say(`I am running out of context ${privateText("words")}`, "tool_use"),
  ]);
  session("asking", 20, ({ use }) => [
    use("ask", "AskUserQuestion", { questions: [{ question: privateText("question") }] }),
  ]);
  session("down", 20, ({ say }) => [say(`API Error: 500 ${privateText("outage")}`, null, { isApiErrorMessage: true })]);
}

export function addLoopingSession(server, now: number, privateText: TextFor) {
  const session = server.start("ses_circling", { title: privateText("title"), updated: now - 5 * MINUTE });
  const [command, output] = [`cat ${quote(privateText("path"))}`, privateText("output")];
  for (let round = 0; round < 12; round++) session.ran(command, output);
}

/** Writes the status files of three loops that rerun an agent: one failing, one failed and one unreadable. */
export function writeProblemLoops(folder: string, now: number, agentText: TextFor) {
  const [started_at, updated_at] = [60, 1].map((minutes) => new Date(now - minutes * MINUTE).toISOString());
  const loop = (name: string, status: object) => {
    const path = join(
      folder,
      `${name} ${agentText("folder")
        .replace(/[/\0]/g, "")
        .match(/^.{0,150}(?=[ ,]|$)/s)}`,
    );
    mkdirSync(path, { recursive: true });
    const names = { loop_id: `${name} ${agentText("loop")}`, task_id: agentText("task"), reason: agentText("reason") };
    writeFileSync(join(path, "status.json"), JSON.stringify({ ...names, started_at, updated_at, ...status }));
  };
  const iterations = [
    { completed_items: [agentText("item")], errors: [], cost: 1 },
    ...[1, 2, 3].map((cost) => ({ completed_items: [], errors: [`Error ${agentText("failure")}`], cost })),
  ];
  loop("failing", { state: "running", iterations, remaining_items: [agentText("left")] });
  loop("halted", { state: "failed", iterations });
  loop("garbled", { state: `x${agentText("state")}`, iterations });
}
