// Measures a cycle that steers one real agent, and one that steers ten. Run it after `npm run bundle`, and after
// `npm run test:live` has installed Claude Code and Codex.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { median, printTable, record } from "./table.js";
import { isolate, withTestSupport } from "./test-support.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const [AGENTS, ROUNDS] = [10, 3];

isolate();

/** Each round, an agent loops and hangs. Its steer gets a plain answer. */
async function makeLoop(rig, agent) {
  const hang = { hang: true };
  await agent.say("Read the settings.", [{ sh: "cat settings.ini", times: 7 }, hang, { text: "I gave up." }]);
  await rig.until(() => rig.model.requests.some(({ step }) => step === hang), "the loop");
}

async function timeSteering(rig, agents) {
  await Promise.all(agents.map((agent) => makeLoop(rig, agent)));
  const args = ["check", "--agents", "--tmux-socket", rig.socket, "--config", "agents: { recover: steer }"];
  const check = async (...more) => {
    const words = [CLI, ...args, "--format", "json", "--fail-on", "never", ...more];
    const { stdout } = await promisify(execFile)(process.execPath, words, { cwd: rig.home, env: rig.env });
    return JSON.parse(stdout);
  };
  await rig.until(async () => (await check()).responses.length === agents.length, "the findings");
  const startedAt = performance.now();
  const { responses } = await check("--apply");
  const milliseconds = performance.now() - startedAt;
  if (!responses.every(({ verified }) => verified))
    throw new Error(`Not all were steered: ${JSON.stringify(responses)}`);
  await rig.until(async () => (await check()).agents.every(({ state }) => state === "idle"), "the answers");
  return milliseconds;
}

await withTestSupport(async (support) => {
  const rig = await (await support("agents/rig.ts")).startRig();
  try {
    const agents = [];
    for (let index = 0; index < AGENTS; index++) {
      const program = index % 2 ? "codex" : "claude";
      agents.push(rig.start({ name: `agent${index}`, program, steps: [{ text: "I am ready." }] }));
      await agents[index].untilScreen(/I am ready/);
    }
    const [one, all] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      one.push(await timeSteering(rig, agents.slice(0, 1)));
      all.push(await timeSteering(rig, agents));
    }
    record("a cycle that steers one Claude Code, ms", median(one));
    record("one that steers five of them and five Codex, times that", median(all) / median(one), 2);
  } finally {
    await rig.stop();
  }
});
printTable();
