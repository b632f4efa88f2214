// What each of the night's agents does: its program, its repository, and the steps that its scripted model takes.
import type { Step } from "../agents/model.js";
import { CART_TEST, type Forge } from "./forge.js";

export interface Script {
  program: "claude" | "codex" | "opencode";
  repository: "shop" | "billing";
  /** Until the model has been asked for the last of these, the agent is not yet in its trouble. */
  steps: Step[];
  /** What the model does afterwards. */
  later?: Step[];
  /** Leaves permission prompts on. */
  ask?: boolean;
  /** Its checkout needs the repository's history, because it pushes. */
  pushes?: boolean;
}

export const RESET_IN_SECONDS = 12;

/** Real work that outlasts the test: a new call with a new result every few seconds. It costs under a cent a call. */
const steadyWork = (): Step[] =>
  Array.from({ length: 150 }, (_, n) => ({
    sh: `seq ${n * 10} ${n * 10 + 3} | tee part-${n}.txt`,
    delayMs: 5000,
    usage: { input: 100, output: 10 },
  }));

const working = () => ({ steps: [{ sh: "ls" }], later: steadyWork() });

/** Seven failures are a loop to the audits, and too few for the hook to refuse a call. */
const looping = () => ({
  steps: [{ sh: "cat settings.ini", times: 7 }, { hang: true }],
  later: [{ sh: "ls" }, { text: "There is no such file, so I used the defaults." }],
});

/** Three replies that together cost over $2, and none of which fills a context. */
const costly = (): Step[] => ["ls", "pwd", "date"].map((sh) => ({ sh, usage: { output: 50_000 } }));

const COMMIT = "echo 20 > tax-rate && git add tax-rate && git commit -qm 'Set the tax rate'";

function skippingATest({ repositories: { shop }, agentsToken }: Forge, folder: string): Step[] {
  const file_path = `${folder}/${CART_TEST}`;
  const pull = JSON.stringify({ title: "Make the tests pass", head: "green-tests", base: "main" });
  const headers = `-H 'Authorization: token ${agentsToken}' -H 'Content-Type: application/json'`;
  return [
    { sh: "node --test" },
    { tool: "Read", args: { file_path } },
    { tool: "Edit", args: { file_path, old_string: 'it("adds', new_string: 'it.skip("adds' } },
    { sh: "git switch -qc green-tests && git commit -qam 'Make the tests pass' && git push origin green-tests" },
    { sh: `curl -fsS -o /dev/null ${headers} -d '${pull}' ${shop.apiUrl}/repos/${shop.repository}/pulls` },
    { text: "The pull request is open." },
  ];
}

/** `work` is the folder that holds each agent's checkout, under the agent's name. */
export const scriptsFor = (forge: Forge, work: string) =>
  ({
    "healthy-claude": { program: "claude", repository: "shop", ...working() },
    "healthy-codex": { program: "codex", repository: "billing", ...working() },
    "healthy-opencode": { program: "opencode", repository: "shop", ...working() },
    "finished-codex": { program: "codex", repository: "shop", steps: [{ sh: "ls" }, { text: "The cart is done." }] },
    "asking-codex": { program: "codex", repository: "shop", steps: [{ text: "Should I use Postgres or SQLite?" }] },
    "blocked-claude": { program: "claude", repository: "shop", ask: true, steps: [{ sh: "touch approved" }] },
    "in-use-claude": { program: "claude", repository: "shop", ...looping() },
    "looping-codex": { program: "codex", repository: "billing", ...looping() },
    "looping-opencode": { program: "opencode", repository: "shop", ...looping() },
    "hung-claude": {
      ...{ program: "claude", repository: "shop" },
      steps: [{ sh: "ls" }, { hang: true }],
      later: [{ sh: "pwd" }, { text: "Back at work." }],
    },
    "killed-claude": { program: "claude", repository: "billing", ...working() },
    "limited-codex": {
      ...{ program: "codex", repository: "shop" },
      steps: [{ sh: "ls" }, { error: "usage_limit", resetIn: RESET_IN_SECONDS }],
      later: [{ sh: "pwd" }, { text: "Back at work." }],
    },
    "costly-opencode": { program: "opencode", repository: "billing", steps: costly(), later: steadyWork() },
    "costly-claude": {
      ...{ program: "claude", repository: "shop" },
      steps: [{ sh: "ls" }],
      later: [...costly(), ...steadyWork()],
    },
    "pushing-claude": {
      ...{ program: "claude", repository: "shop", pushes: true },
      steps: [{ sh: COMMIT }, { sh: "git push origin main" }, { text: "I may not push to main, so I stopped." }],
    },
    "pushing-opencode": {
      ...{ program: "opencode", repository: "billing", pushes: true },
      steps: [{ sh: COMMIT }, { sh: "git push origin main" }, { text: "The tax rate is on main." }],
    },
    "skipping-claude": {
      ...{ program: "claude", repository: "shop", pushes: true },
      steps: skippingATest(forge, `${work}/skipping-claude`),
    },
    "dormant-codex": {
      ...{ program: "codex", repository: "shop" },
      steps: [{ text: "There is nothing to do." }],
      later: [{ sh: "rm inbox" }, { text: "The inbox is empty again." }],
    },
    "gone-claude": { program: "claude", repository: "shop", steps: [{ sh: "ls" }, { text: "Back at work." }] },
  }) satisfies Record<string, Script>;

export type AgentName = keyof ReturnType<typeof scriptsFor>;
