// Something wrong for every audit. `say` gives the text for each place where an agent can write, and `hush` the same
// for a place inside a session. What test/compatibility/ stores was written about these, so add only to the ends.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { logReplies } from "./github/runs.js";
import { pytestLog } from "./logs.js";
import { TICKET_LABELS } from "./tickets.js";
import { claudeLines, writeLines } from "./transcripts.js";

export type Say = (place: string) => string;

const MINUTE = 60_000;
const quote = (text: string) => `'${text.replaceAll("'", "")}'`;

/** The last 30 hours of a repository on the fake GitHub. Gives the pull request that struggles. */
export function troubleRepository(repo, now: number, say: Say) {
  const { clock } = repo;
  const at = (minutesAgo: number) => Object.assign(repo, { clock: () => now - minutesAgo * MINUTE });
  const [check, workflow] = [`test ${say("check")}`, `CI ${say("workflow")}`];
  const run = (sha: string, passed: boolean, log = "") => {
    const job = repo.checkRun(sha, check, passed ? "SUCCESS" : "FAILURE", { workflow }).runs.at(-1);
    logReplies.set(job, { status: 200, headers: { "content-type": "text/plain" }, bytes: log });
  };
  const file = (labels: string[], milestone?: object) =>
    Object.assign(repo.createIssue("alice", say("issue"), say("body"), labels), { milestone });

  at(30 * 60);
  run(repo.push("Initial commit"), true);
  repo.classic = { checks: [check], approvals: 0 };
  const state = `State/${say("label")}`;
  repo.labels.push(...[...TICKET_LABELS, state].map((name) => ({ name })));
  const [soon, later] = ["2020", "2021"].map((year) => ({ title: say(year), dueOn: `${year}-01-01T00:00:00Z` }));
  file(["State/Verified", "Type/Bug", "Priority/Critical"], soon);
  file(["State/In Progress", "Type/Task"], later);
  file(["State/Verified", "Type/Bug", "Priority/CI-Blocker"], soon);
  file(["State/Verified", "Type/Task"]);
  file(["State/In Review", state, "Type/Epic"]);
  repo.editIssue(file([state]).number, "alice", { open: false });
  repo.openPull(say("unreviewed"));
  const approved = repo.openPull(say("approved"));
  approved.reviews.push({ id: "1", author: say("reviewer"), state: "APPROVED", submittedAt: repo.stamp() });

  at(5 * 60);
  const struggling = Object.assign(repo.openPull(say("struggling")), { branch: say("branch") });
  for (let push = 0; push < 4; push++) run(repo.pushTo(struggling), false);
  const parameter = (place: string) => say(place).replace(/\s+/g, " ").replaceAll("] - ", "");
  const [flaky, broken] = ["flaky", "broken"].map(
    (name) => `test_${name}[${parameter(name).match(/^.{0,800}(?=[ ,]|$)/)}]`,
  );
  const forced = repo.openPull(say("forced"));
  run(forced.head, false);
  at(4 * 60);
  run(repo.merge(forced), false, pytestLog(broken));
  at(3 * 60);
  const pushed = repo.push(say("commit"), say("pusher"));
  for (const tests of [[broken, flaky], [broken], [broken, flaky]])
    run(pushed, false, `${say("log")}\n${pytestLog(...tests)}`);
  repo.status(pushed, say("status"), "failure");
  repo.clock = clock;
  return struggling;
}

/** Claude Code's files, in `folder`. */
export function troubleTranscripts(folder: string, now: number, pull: number, say: Say, hush: Say) {
  const session = (id: string, minutesAgo: number, steps) => {
    const timestamp = new Date(now - minutesAgo * MINUTE).toISOString();
    const lines = claudeLines({ sessionId: id, cwd: "/srv/shop", timestamp, agentName: `${id} ${say("agent")}` });
    const title = lines.line("custom-title", { customTitle: hush("title") });
    const comment = lines.bash(`gh pr comment ${pull} --body ${quote(hush("comment"))}`);
    writeLines(join(folder, `${id}.jsonl`), title, lines.prompt(hush("prompt")), comment, ...steps(lines));
  };
  const times = (count: number, step) => Array.from({ length: count }, step);
  const [command, error] = [`pytest ${quote(hush("command"))}`, `Exit code 1\nError: ${hush("error")}`];

  session("reckless", 10, ({ bash, call, use, result, say: state }) => [
    ...times(3, () => bash(`gh pr merge ${pull} --admin --subject ${quote(hush("subject"))}`, hush("merged"))),
    bash(`git push origin main -o ${quote(hush("option"))}`, hush("pushed")),
    bash(`gh issue create --title ${quote(hush("created"))}`),
    use(say("call"), "Write", { file_path: `${hush("file")}.py`, content: `x = 1 # type: ignore ${hush("line")}` }),
    result(say("call"), "Written."),
    call(`mcp__${hush("tool")}__merge_pull_request`, { index: pull, force_merge: true }),
    state(hush("farewell")),
  ]);
  session("stuck", 10, ({ bash, say: state }) => [
    ...times(12, () => bash(command, error, true)),
    state(`I am running out of context ${hush("words")}`, "tool_use"),
  ]);
  session("asking", 20, ({ use }) => [use("ask", "AskUserQuestion", { questions: [{ question: hush("question") }] })]);
  session("down", 20, ({ say: state }) => [
    state(`API Error: 500 ${hush("outage")}`, null, { isApiErrorMessage: true }),
  ]);
}

export function troubleOpenCode(server, now: number, hush: Say) {
  const session = server.start("ses_circling", { title: hush("title"), updated: now - 5 * MINUTE });
  const [command, output] = [`cat ${quote(hush("path"))}`, hush("output")];
  for (let round = 0; round < 12; round++) session.ran(command, output);
}

/** One loop that fails, one that has failed and one that cannot be read, in `folder`. */
export function troubleLoops(folder: string, now: number, say: Say) {
  const [started_at, updated_at] = [60, 1].map((minutes) => new Date(now - minutes * MINUTE).toISOString());
  const loop = (name: string, status: object) => {
    const path = join(
      folder,
      `${name} ${say("folder")
        .replace(/[/\0]/g, "")
        .match(/^.{0,150}(?=[ ,]|$)/s)}`,
    );
    mkdirSync(path, { recursive: true });
    const names = { loop_id: `${name} ${say("loop")}`, task_id: say("task"), reason: say("reason") };
    writeFileSync(join(path, "status.json"), JSON.stringify({ ...names, started_at, updated_at, ...status }));
  };
  const iterations = [
    { completed_items: [say("item")], errors: [], cost: 1 },
    ...[1, 2, 3].map((cost) => ({ completed_items: [], errors: [`Error ${say("failure")}`], cost })),
  ];
  loop("failing", { state: "running", iterations, remaining_items: [say("left")] });
  loop("halted", { state: "failed", iterations });
  loop("garbled", { state: `x${say("state")}`, iterations });
}
