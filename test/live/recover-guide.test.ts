// Follows the guide to watching agents, with its own config, unit and workflow, on a real Claude Code.
import { spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { actOn, userProject } from "../support/act.js";
import { startRig } from "../support/agents/rig.js";
import { createGiteaRepository } from "../support/gitea/test-repository.js";
import { fakeGitHub, JOB_TOKEN } from "../support/github/fake.js";
import { page } from "../support/manual.js";
import { bundledAction, ROOT, scratch } from "../support/run.js";

const blocksOf = (language: string) =>
  [...page("docs/watch-agents.md").matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, kind, text]) =>
    kind === language ? text : [],
  );
const [CONFIG, WORKFLOW] = blocksOf("yaml");

/** The agent loops until it is steered, and then hangs until it is killed and resumed. */
async function troubledAgent() {
  const rig = await startRig();
  onTestFinished(rig.stop);
  const hangs = [{ hang: true }, { hang: true }];
  const steps = [{ sh: "cat settings.ini", times: 7 }, hangs[0], { sh: "ls" }, hangs[1], { text: "Back at work." }];
  const agent = rig.start({ name: "lab", program: "claude", steps });
  const untilHang = (n: number) =>
    rig.until(() => rig.model.requests.some(({ step }) => step === hangs[n]), `hang ${n}`);
  await untilHang(0);
  return { rig, agent, untilHang };
}

it("steers and resumes an agent under the guide's unit", async () => {
  const { rig, agent, untilHang } = await troubledAgent();
  mkdirSync(`${rig.home}/.config/agent-watchdog`, { recursive: true });
  writeFileSync(`${rig.home}/.config/agent-watchdog/watchdog.yml`, CONFIG);
  writeFileSync(`${rig.root}/bin/agent-watchdog`, `#!/bin/sh\nexec node ${ROOT}/dist/cli.js "$@"\n`, { mode: 0o755 });
  const command = /^ExecStart=(.*)/m.exec(blocksOf("ini")[0])[1].replaceAll("%h", rig.home);
  const env = { PATH: rig.env.PATH, HOME: rig.home, TMUX_TMPDIR: rig.env.TMPDIR };
  const service = spawn("sh", ["-c", `exec ${command} --every 1s --tmux-socket ${rig.socket}`], { env, cwd: rig.home });
  let journal = "";
  service.stdout.on("data", (text) => (journal += text));
  await untilHang(1);
  await rig.until(() => journal.includes("done: steer agent"), "the steer's line");
  process.kill(agent.pid(), "SIGKILL");
  await agent.untilScreen(/Back at work/);
  await rig.until(() => journal.includes("done: resume agent"), "the resume's line");
  expect(journal.match(/done: \w+ agent/g)).toEqual(["done: steer agent", "done: resume agent"]);
  expect(journal).not.toMatch(/HIGH/);
});

it("steers and resumes an agent under the guide's workflow, and files nothing about it", async () => {
  const [testRepo, { rig, agent, untilHang }] = await Promise.all([createGiteaRepository(), troubledAgent()]);
  const inputs = `          tmux-socket: ${rig.socket}\n          config: ${JSON.stringify(CONFIG)}\n`;
  const act = actOn(
    userProject({ ".github/workflows/host.yml": WORKFLOW + inputs }),
    testRepo,
    testRepo.token,
    rig.home,
  );
  const run = async () => {
    const { code, stdout, stderr } = await act("schedule");
    expect(code, stdout + stderr).toBe(0);
  };
  await run();
  await untilHang(1);
  process.kill(agent.pid(), "SIGKILL");
  await run();
  await agent.untilScreen(/Back at work/);
  const [status, ...others] = await testRepo.issues();
  const alerts = (await testRepo.comments(status.number)).filter(
    (body) => /died|same error/.test(body) && body.includes("alert"),
  );
  expect([others, alerts]).toEqual([[], []]);
});

it("steers in the audit's own step, and never in respond", async () => {
  const { rig, untilHang } = await troubledAgent();
  const github = await fakeGitHub();
  const [job, folder] = [{ ...github.job(), HOME: rig.home }, scratch()];
  const inputs = { token: JOB_TOKEN, config: CONFIG, agents: "true", "tmux-socket": rig.socket };
  const { report } = await bundledAction(inputs, job, folder, "supervisor-health");
  expect(report.responses).toMatchObject([{ kind: "steer-agent", verified: true }]);
  await untilHang(1);
  const requests = rig.model.requests.length;
  const end = await bundledAction({ token: JOB_TOKEN }, job, folder, "respond");
  expect(end.report.responses.map(({ kind }) => kind)).not.toContain("alert");
  expect(end.report.responses[0]).toEqual(report.responses[0]);
  expect(rig.model.requests).toHaveLength(requests);
});
