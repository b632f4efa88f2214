// Measures how many stuck runs are caught, and how many healthy ones raise an alarm. A run is a recorded agent session
// with a label, and a poll is a moment at which the watchdog would look at it. After `npm run bundle`:
//
//   node bench/detection.js CORPUS_FOLDER [--list]

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createTranscriptReader } from "../build/adapters/agents/transcripts/reader.js";
import { gradeCalls } from "../build/analysis/progress/grade-calls.js";
import { findStuckPattern, TUNING } from "../build/analysis/progress/stuck-patterns.js";
import { AUDITS, configSchema } from "../build/audits/registry.js";
import { resolveConfig } from "../build/config/layers.js";
import { parseLayer } from "../build/config/load.js";
import { runCycle } from "../build/cycle/cycle.js";
import { createSessionPass } from "../build/fleet/read-sessions.js";
import { NotApplicable } from "../build/model/errors.js";
import { emptyProgress } from "../build/model/session-progress.js";
import { pollsOf, readCorpus, transcriptOf } from "./detection/corpus.js";
import { PEERS } from "./detection/peers.js";

const TARGET = { caught: 0.75, falseAlarms: 0.02 };
const ALARMS = ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "high_error_rate", "context_exhaustion"];
const POLLS_PER_BATCH = 200;

const tuned = ({ alarm = TUNING.alarm, ...weights }) => ({
  ...TUNING,
  alarm,
  weights: { ...TUNING.weights, ...weights },
});
const CHOICES = {
  alarm: [4, 5, 6],
  rework: [0.25, 0.5, 0.75],
  "seen-error": [0.5, 0.75, 1],
  "new-output": [-0.25, -0.5, -1],
};
/** Every combination of the choices, each with the runs that it flags. */
const GRID = Object.entries(CHOICES)
  .reduce((grid, [name, values]) => grid.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))), [{}])
  .map((choice) => ({ choice, tuning: tuned(choice), flagged: new Set() }));

/** Runs the two audits of sessions' health over the transcripts in `folder`. */
async function findingsIn(folder, rules, now) {
  const schema = configSchema(AUDITS);
  const { findings } = await runCycle({
    watch: { repository: "", scope: "default" },
    config: resolveConfig(schema, [parseLayer(schema, "bench", `rules: ${rules}`)]),
    registry: AUDITS,
    only: ["supervisor-health", "session-introspection"],
    forge: new NotApplicable("No repository is watched."),
    sessions: createTranscriptReader([folder]),
    now,
    redact: (text) => text,
    requests: () => ({}),
  });
  return findings;
}

function readSessions(folder, now) {
  const consumers = { bench: () => () => undefined };
  const options = { repositories: [], publicIssues: false, now };
  return createSessionPass(createTranscriptReader([folder]), consumers, emptyProgress(), options).read("bench");
}

/** Writes each poll as a transcript, and has the real reader and both audits' health rules judge it. */
async function judgeBatch(polls, flagged) {
  const folder = mkdtempSync(join(tmpdir(), "bench-detection-"));
  const now = Date.now();
  try {
    for (const [at, poll] of polls.entries())
      writeFileSync(join(folder, `${at}.jsonl`), transcriptOf(String(at), poll, now));
    const { sessions } = await readSessions(folder, now);
    if (sessions.length !== polls.length)
      throw new Error(`Only ${sessions.length} of ${polls.length} sessions were read.`);
    for (const [rules, runs] of Object.entries(flagged)) {
      for (const { type, subject } of await findingsIn(folder, rules, now))
        if (ALARMS.includes(type)) runs.add(polls[subject.id].run);
    }
    for (const session of sessions) {
      const [{ run }, steps] = [polls[session.id], gradeCalls(session)];
      for (const { tuning, flagged } of GRID)
        if (!flagged.has(run) && findStuckPattern(steps, tuning)) flagged.add(run);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function scoreOf(runs, flagged) {
  const [stuck, healthy] = ["stuck", "healthy"].map((label) => runs.filter((run) => run.label === label));
  const [caught, falseAlarms] = [stuck, healthy].map((some) => some.filter((run) => flagged.has(run)).length);
  return { caught, stuck: stuck.length, falseAlarms, healthy: healthy.length };
}

function rowOf(runs, flagged) {
  const share = (n, of) => (of === 0 ? "" : `${n}/${of} (${((100 * n) / of).toFixed(1)}%)`);
  const { caught, stuck, falseAlarms, healthy } = scoreOf(runs, flagged);
  return { caught: share(caught, stuck), "false alarms": share(falseAlarms, healthy) };
}

/** Returns the setting that catches most within the limit on false alarms. Fewer false alarms break a tie. */
function bestSettingFor(runs) {
  const scored = GRID.map((one) => ({ ...one, ...scoreOf(runs, one.flagged) }));
  const excess = ({ falseAlarms, healthy }) => Math.max(0, falseAlarms - TARGET.falseAlarms * healthy);
  return scored.sort((a, b) => excess(a) - excess(b) || b.caught - a.caught || a.falseAlarms - b.falseAlarms)[0];
}

/** Scores each source repository with the setting that is best without it. Those with no stuck run form one group. */
function leaveOneOut(runs) {
  const reposWithStuckRuns = new Set(runs.flatMap(({ label, source }) => (label === "stuck" ? source.repo : [])));
  const foldOf = ({ source }) => (reposWithStuckRuns.has(source.repo) ? source.repo : "sources with no stuck run");
  const all = new Set();
  const rows = [...new Set(runs.map(foldOf))].sort().map((fold) => {
    const { flagged } = bestSettingFor(runs.filter((run) => foldOf(run) !== fold));
    const heldOutRuns = runs.filter((run) => foldOf(run) === fold);
    for (const run of heldOutRuns) if (flagged.has(run)) all.add(run);
    return [fold, rowOf(heldOutRuns, flagged)];
  });
  return Object.fromEntries([...rows, ["all", rowOf(runs, all)]]);
}

function rowsWithOneNumberChanged(runs) {
  const shipped = { alarm: TUNING.alarm, ...TUNING.weights };
  const rows = GRID.flatMap(({ choice, flagged }) => {
    const changed = Object.entries(choice).filter(([name, value]) => shipped[name] !== value);
    return changed.length === 1 ? [[changed[0].join(" "), rowOf(runs, flagged)]] : [];
  });
  return Object.fromEntries(rows.sort());
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
if (positionals.length === 0) {
  console.error(
    "Usage: node bench/detection.js CORPUS_FOLDER [--list]. docs/reference/stuck-detection.md describes a corpus.",
  );
  process.exit(2);
}
const runs = positionals.flatMap(readCorpus);
const polls = runs.flatMap(pollsOf);
const flaggedByRules = { evidence: new Set(), literal: new Set() };
for (let at = 0; at < polls.length; at += POLLS_PER_BATCH)
  await judgeBatch(polls.slice(at, at + POLLS_PER_BATCH), flaggedByRules);

const detectors = [
  ...Object.entries(flaggedByRules).map(([rules, flagged]) => [`rules: ${rules}`, flagged]),
  ...Object.entries(PEERS).map(([name, alarms]) => [
    name,
    new Set(polls.flatMap(({ run, steps }) => (alarms(steps) ? run : []))),
  ]),
];
console.table(Object.fromEntries(detectors.map(([name, flagged]) => [name, rowOf(runs, flagged)])));
console.log("Each source left out of the tuning:");
console.table(leaveOneOut(runs));
console.log("One number changed:");
console.table(rowsWithOneNumberChanged(runs));
for (const run of values.list ? runs : [])
  if (flaggedByRules.evidence.has(run) !== (run.label === "stuck"))
    console.log(run.label === "stuck" ? "missed" : "false alarm", run.id);

const { caught, stuck, falseAlarms, healthy } = scoreOf(runs, flaggedByRules.evidence);
const isTargetMet = caught >= TARGET.caught * stuck && falseAlarms <= TARGET.falseAlarms * healthy;
console.log(
  `Target: ${100 * TARGET.caught}% caught, with false alarms on ${100 * TARGET.falseAlarms}% at most: ${isTargetMet ? "pass" : "FAIL"}`,
);
process.exitCode = isTargetMet ? 0 : 1;
