// Measures `agents` and `watch` with 20 real agents in tmux and 2,000 old transcripts. Run it after `npm run bundle`,
// and after `npm run test:live` has installed Claude Code and Codex.
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { median, printTable, record } from "./table.js";
import { isolate, withTestSupport } from "./test-support.js";
import { recordTime } from "./time-unit.js";

const CLI = join(import.meta.dirname, "../dist/cli.js");
const [AGENTS, OLD_TRANSCRIPTS, RUNS, ROUNDS] = [20, 2000, 11, 1000];
const MEGABYTE = 2 ** 20;

isolate();

/** Copies a real transcript into many folders, under new ids and with times from two days to a year ago. */
function writeOldTranscripts(agent, count, pathOf) {
  const text = readFileSync(agent.transcript(), "utf8");
  const [id] = /[\da-f-]{36}(?=\.jsonl$)/.exec(agent.transcript());
  for (let index = 0; index < count; index++) {
    const [copyId, time] = [randomUUID(), new Date(Date.now() - (2 + (index % 360)) * 86_400_000)];
    const path = pathOf(copyId, index, time.toISOString());
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text.replaceAll(id, copyId));
    utimesSync(path, time, time);
  }
}

async function stageFleet(rig) {
  const agents = [];
  for (let index = 0; index < AGENTS; index++) {
    const steps = [{ sh: "ls", times: 2 }, { text: "The work is done." }];
    agents.push(rig.start({ name: `agent${index}`, program: index % 2 ? "codex" : "claude", steps }));
    await agents[index].untilScreen(/The work is done/);
  }
  const claudePath = (id, index) => `${rig.home}/.claude/projects/-srv-old${index % 100}/${id}.jsonl`;
  const codexPath = (id, _, time) =>
    `${rig.home}/.codex/sessions/${time.slice(0, 10).replaceAll("-", "/")}/rollout-${time.slice(0, 19).replaceAll(":", "-")}-${id}.jsonl`;
  writeOldTranscripts(agents[0], OLD_TRANSCRIPTS / 2, claudePath);
  writeOldTranscripts(agents[1], OLD_TRANSCRIPTS / 2, codexPath);
}

async function runNode(rig, args, env = {}) {
  const startedAt = performance.now();
  const options = { cwd: rig.home, env: { ...rig.env, ...env }, maxBuffer: 2 ** 28 };
  const result = await promisify(execFile)(process.execPath, args, options);
  return { ...result, milliseconds: performance.now() - startedAt };
}

async function measureAgents(rig) {
  writeFileSync(join(rig.home, "empty.mjs"), "");
  const [empty, listing] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    empty.push((await runNode(rig, ["empty.mjs"])).milliseconds);
    const { stdout, milliseconds } = await runNode(rig, [CLI, "agents", "--tmux-socket", rig.socket]);
    if (!stdout.startsWith(`${AGENTS} agents: ${AGENTS} are fine`)) throw new Error(`agents printed: ${stdout}`);
    listing.push(milliseconds);
  }
  record("agents, ms", median(listing));
  record("agents, times an empty script", median(listing) / median(empty), 20);
}

/** Returns the figures that the probe printed after each round. */
async function runWatch(rig, env) {
  const probe = ["--expose-gc", "--import", join(import.meta.dirname, "agents/watch-probe.js")];
  const { stdout, stderr } = await runNode(rig, [...probe, CLI, "watch", "--tmux-socket", rig.socket], env);
  if (stdout.match(/ is idle/g)?.length !== AGENTS) throw new Error(`watch printed: ${stdout}`);
  return stderr.trimEnd().split("\n").map(JSON.parse);
}

async function measureWatch(rig) {
  const [first, , last] = await runWatch(rig, { ROUNDS: "3" });
  recordTime("an idle watch, CPU in a minute", (60_000 * (last.cpu - first.cpu)) / (last.at - first.at), 24);
  const rounds = await runWatch(rig, { ROUNDS: String(ROUNDS), SKIP_WAITS: "1" });
  const [early, late] = [rounds[199], rounds[ROUNDS - 1]];
  record("watch's heap after 200 rounds, MB", early.heapUsed / MEGABYTE);
  record(`after ${ROUNDS} rounds, times that`, late.heapUsed / early.heapUsed, 1.1);
  record("watch's resident memory after 200 rounds, MB", early.rss / MEGABYTE);
  record(`after ${ROUNDS} rounds, times that`, late.rss / early.rss, 1.2);
}

await withTestSupport(async (support) => {
  const rig = await (await support("agents/rig.ts")).startRig();
  try {
    await stageFleet(rig);
    await measureAgents(rig);
    await measureWatch(rig);
  } finally {
    await rig.stop();
  }
});
printTable();
