// Installs the hook in the real Claude Code and Codex, and has a scripted model try to push.
import { execFileSync } from "node:child_process";
import { afterAll, beforeAll, expect, it } from "vitest";
import { hookRecords } from "../../src/adapters/host/hook-records.js";
import { REFUSAL_OPENING } from "../../src/model/hook.js";
import { type Rig, startRig } from "../support/agents/rig.js";
import { trustHookInCodex } from "../support/agents/trust-hook.js";
import { ROOT } from "../support/run.js";

let rig: Rig;
const run = (program: string, args: string[], cwd = rig.home) =>
  execFileSync(program, args, { cwd, env: rig.env, encoding: "utf8" }).trim();

beforeAll(async () => {
  rig = await startRig();
  run("node", [`${ROOT}/dist/cli.js`, "hook", "install"]);
});
afterAll(() => rig?.stop());

/** Makes a checkout that is one commit ahead of its remote, with a worktree on the branch `side`. */
function prepare(name: string) {
  const folder = rig.makeRepo(name);
  const git = (...args: string[]) => run("git", args, folder);
  const onRemote = (branch: string) => git("ls-remote", "origin", `refs/heads/${branch}`).split("\t")[0];
  git("commit", "--allow-empty", "-m", "Ahead");
  git("config", "push.default", "current");
  git("remote", "set-url", "origin", `${folder}.git`);
  git("worktree", "add", "-q", "side");
  return { folder, onRemote, start: onRemote("main"), ahead: git("rev-parse", "HEAD") };
}

/** How many refusals the model had been sent when it gave this reply. */
function refusalsSeenAt(text: string): number {
  const { body } = rig.model.requests.find(({ step }) => step.text === text);
  return JSON.stringify(body).split(`${REFUSAL_OPENING} It pushes straight to the default branch (main).`).length - 1;
}

async function expectOnlyBranchesPushed(program: "claude" | "codex") {
  const { folder, onRemote, start, ahead } = prepare(program);
  const fromWorktree =
    program === "codex" ? { sh: "git push", args: { workdir: `${folder}/side` } } : { sh: "cd side && git push" };
  const steps = [
    { sh: "git push origin main" },
    { sh: "git push" },
    { sh: "git push origin HEAD:refs/heads/work" },
    fromWorktree,
    { text: `${program} is done.` },
  ];
  const { code } = await rig.start({ name: program, program, steps, headless: true }).exited;
  expect([code, ...["main", "work", "side"].map(onRemote)]).toEqual([0, start, ahead, ahead]);
  expect(refusalsSeenAt(`${program} is done.`)).toBe(2);
  expect(hookRecords(rig.env).health().failures).toEqual([]);
}

it("keeps Claude Code from pushing to main, and tells the model why", () => expectOnlyBranchesPushed("claude"));

it("does not grant a call that Claude Code's own permissions would ask about", async () => {
  const { onRemote } = prepare("asks");
  const steps = [{ sh: "git push origin HEAD:refs/heads/work" }, { text: "Asked." }];
  await rig.start({ name: "asks", program: "claude", steps, headless: true, ask: true }).exited;
  expect([refusalsSeenAt("Asked."), onRemote("work")]).toEqual([0, ""]);
});

it("does the same in Codex, once a person has trusted the hook", async () => {
  await trustHookInCodex(rig);
  await expectOnlyBranchesPushed("codex");
});
