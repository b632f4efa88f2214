// Runs 1,000 cycles of `check` on sessions that come and go, with one of its two folders missing all the while.
// Neither the state nor the CPU time of a cycle may grow. The cycles run from source in this process, on a made-up clock.
import { mkdtempSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable, record } from "./table.js";
import { withTestSupport } from "./test-support.js";

const CYCLES = 1000;
const EVERY = 60 * 60_000;
/** How many sessions start in every cycle, and for how many cycles each works. */
const [STARTED, LIFETIME] = [2, 4];
/** The history in state fills up for seven days, which have passed by cycle 200. */
const [EARLY, LATE] = [
  [200, 300],
  [900, 1000],
];

const root = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
const [present, missing, stateFile] = ["present", "missing", "state.json"].map((name) => join(root, name));

async function run(load) {
  const [{ cli }, { claudeLines, writeLines }] = [await load("run.ts"), await load("transcripts.ts")];
  let now = Date.now() - CYCLES * EVERY;
  const sessions = [];
  const write = (folder, id, lines) => {
    const dated = lines.flat().map((line) => ({ ...line, timestamp: new Date(now).toISOString() }));
    utimesSync(writeLines(join(folder, `${id}.jsonl`), dated), now / 1000, now / 1000);
  };
  const failures = ({ bash }) => Array.from({ length: 8 }, () => bash("npm test", "boom", true));

  /** Every 20th session is stuck for a while, and then recovers. */
  function work(cycle) {
    for (let n = 0; n < STARTED; n++)
      sessions.push(claudeLines({ sessionId: `s${sessions.length}`, cwd: `/srv/tree${sessions.length % 8}` }));
    for (let index = Math.max(0, sessions.length - STARTED * LIFETIME); index < sessions.length; index++) {
      const [age, session] = [cycle - Math.floor(index / STARTED), sessions[index]];
      const read = (_, call) => session.bash(`cat f${index}-${age}-${call}`, `text ${index} ${age} ${call}`);
      write(present, `s${index}`, [
        age === 0 ? session.prompt(`Do task ${index}.`) : [],
        ...(index % 20 === 0 && age === 1 ? failures(session) : Array.from({ length: 5 }, read)),
        age === LIFETIME - 1 ? session.say(`Task ${index} is done.`) : [],
      ]);
    }
  }

  const resolved = [];
  const fetch = async (_url, { body }) => {
    resolved.push(...JSON.parse(body).resolved.map(({ subject }) => subject.id));
    return new Response(null, { status: 204 });
  };
  const terminal = { cwd: root, now: () => now, fetch, env: { WATCHDOG_WEBHOOK_URL: "http://hooks.invalid/x" } };
  const args = ["check", "--transcripts", present, "--transcripts", missing, "--state-file", stateFile, "--apply"];
  write(missing, "hidden", failures(claudeLines({ sessionId: "hidden" })));
  const samples = [];
  for (let cycle = 0; cycle < CYCLES; cycle++, now += EVERY) {
    work(cycle);
    if (cycle === 1) renameSync(missing, `${missing}.away`);
    const before = process.cpuUsage();
    await cli(args, terminal);
    const { user, system } = process.cpuUsage(before);
    samples.push({ milliseconds: (user + system) / 1000, kibibytes: statSync(stateFile).size / 1024 });
  }
  return { samples, resolved };
}

try {
  const { samples, resolved } = await withTestSupport(run);
  for (const [figure, name, maxGrowth] of [
    ["kibibytes", "KiB of state", 1.2],
    ["milliseconds", "CPU ms for a cycle", 1.25],
  ]) {
    const [early, late] = [EARLY, LATE].map((range) => median(samples.slice(...range).map((one) => one[figure])));
    record(`${name}: cycles ${EARLY.join(" to ")}`, early);
    record(`${name}: cycles ${LATE.join(" to ")}`, late);
    record(`${name}: growth`, late / early, maxGrowth);
  }
  const stuck = Array.from({ length: (CYCLES * STARTED) / 20 }, (_, n) => `s${20 * n}`);
  record("Sessions that recovered, and were not resolved", stuck.filter((id) => !resolved.includes(id)).length, 0);
  record("Sessions in the missing folder that were resolved", resolved.filter((id) => id === "hidden").length, 0);
  printTable();
} finally {
  rmSync(root, { recursive: true });
}
