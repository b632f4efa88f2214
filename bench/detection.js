// How many stuck runs are caught, and how many healthy ones raise an alarm. After `npm run bundle`:
//
//   node bench/detection.js CORPUS_FOLDER [--list]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { TranscriptReader } from "../build/adapters/transcripts/reader.js";
import { gradedCalls } from "../build/audits/health/lessons.js";
import { rutIn, TUNING } from "../build/audits/health/ruts.js";
import { supervise, watchOver } from "../build/audits/health/supervision.js";
import { vitals } from "../build/audits/health/vitals.js";
import { AUDITS } from "../build/audits/registry.js";
import { resolveConfig } from "../build/config/layers.js";
import { parseLayer } from "../build/config/load.js";
import { configSchema } from "../build/config/schema.js";
import { pollsOf, readCorpus, transcriptOf } from "./detection/corpus.js";
import { PEERS } from "./detection/peers.js";

const TARGET = { caught: 0.75, falseAlarms: 0.02 };
const ALARMS = ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "high_error_rate", "context_exhaustion"];
const BATCH = 200;

const tuned = ({ alarm = TUNING.alarm, ...weights }) => ({
  ...TUNING,
  alarm,
  weights: { ...TUNING.weights, ...weights },
});
const CHOICES = { alarm: [4, 5, 6], rework: [0.25, 0.5, 0.75], "dead-end": [0.5, 0.75, 1], news: [-0.25, -0.5, -1] };
const GRID = Object.entries(CHOICES)
  .reduce((grid, [name, values]) => grid.flatMap((one) => values.map((value) => ({ ...one, [name]: value }))), [{}])
  .map((choice) => ({ choice, tuning: tuned(choice), flagged: new Set() }));

function contextOf(rules, audit, now) {
  const schema = configSchema(AUDITS);
  const config = resolveConfig(schema, [parseLayer(schema, "bench", `rules: ${rules}`)]);
  return { config, settings: config.audits[audit], watch: { repository: "" }, publicIssues: false, now };
}

/** Writes each poll as a transcript, and has the real reader and both audits' health rules judge it. */
async function judgeBatch(polls, flagged) {
  const folder = mkdtempSync(join(tmpdir(), "bench-detection-"));
  const now = Date.now();
  try {
    for (const [at, { steps }] of polls.entries())
      writeFileSync(join(folder, `${at}.jsonl`), transcriptOf(String(at), steps, now));
    const watched = await watchOver(new TranscriptReader([folder]), contextOf("evidence", "supervisor-health", now));
    const { sessions } = watched.fleet;
    if (sessions.length !== polls.length)
      throw new Error(`Only ${sessions.length} of ${polls.length} sessions were read.`);
    for (const [rules, runs] of Object.entries(flagged)) {
      const remarks = [
        ...supervise(watched, contextOf(rules, "supervisor-health", now)).findings,
        ...vitals(watched.fleet, contextOf(rules, "session-introspection", now)),
      ];
      for (const remark of remarks)
        if (remark?.summary && ALARMS.includes(remark.type)) runs.add(polls[remark.subject.id].run);
    }
    for (const session of sessions) {
      const [{ run }, steps] = [polls[session.id], gradedCalls(session)];
      for (const { tuning, flagged } of GRID) if (!flagged.has(run) && rutIn(steps, tuning)) flagged.add(run);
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

/** The setting that catches most within the limit on false alarms, and of those the quietest. */
function bestOn(runs) {
  const scored = GRID.map((one) => ({ ...one, ...scoreOf(runs, one.flagged) }));
  const excess = ({ falseAlarms, healthy }) => Math.max(0, falseAlarms - TARGET.falseAlarms * healthy);
  return scored.sort((a, b) => excess(a) - excess(b) || b.caught - a.caught || a.falseAlarms - b.falseAlarms)[0];
}

/** Each source that has stuck runs is judged by the setting that is best without it. The others go as one. */
function leaveOneOut(runs) {
  const troubled = new Set(runs.flatMap(({ label, source }) => (label === "stuck" ? source.repo : [])));
  const foldOf = ({ source }) => (troubled.has(source.repo) ? source.repo : "sources with no stuck run");
  const all = new Set();
  const rows = [...new Set(runs.map(foldOf))].sort().map((fold) => {
    const { flagged } = bestOn(runs.filter((run) => foldOf(run) !== fold));
    const held = runs.filter((run) => foldOf(run) === fold);
    for (const run of held) if (flagged.has(run)) all.add(run);
    return [fold, rowOf(held, flagged)];
  });
  return Object.fromEntries([...rows, ["all", rowOf(runs, all)]]);
}

function neighbours(runs) {
  const shipped = { alarm: TUNING.alarm, ...TUNING.weights };
  const rows = GRID.flatMap(({ choice, flagged }) => {
    const changed = Object.entries(choice).filter(([name, value]) => shipped[name] !== value);
    return changed.length === 1 ? [[changed[0].join(" "), rowOf(runs, flagged)]] : [];
  });
  return Object.fromEntries(rows.sort());
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { list: { type: "boolean" } } });
if (positionals.length === 0) {
  console.error("Usage: node bench/detection.js CORPUS_FOLDER [--list]. docs/detection.md describes a corpus.");
  process.exit(2);
}
const runs = positionals.flatMap(readCorpus);
const polls = runs.flatMap(pollsOf);
const ours = { evidence: new Set(), literal: new Set() };
for (let at = 0; at < polls.length; at += BATCH) await judgeBatch(polls.slice(at, at + BATCH), ours);

const detectors = [
  ...Object.entries(ours).map(([rules, flagged]) => [`rules: ${rules}`, flagged]),
  ...Object.entries(PEERS).map(([name, alarms]) => [
    name,
    new Set(polls.flatMap(({ run, steps }) => (alarms(steps) ? run : []))),
  ]),
];
console.table(Object.fromEntries(detectors.map(([name, flagged]) => [name, rowOf(runs, flagged)])));
console.log("Each source left out of the tuning:");
console.table(leaveOneOut(runs));
console.log("One number changed:");
console.table(neighbours(runs));
for (const run of values.list ? runs : [])
  if (ours.evidence.has(run) !== (run.label === "stuck"))
    console.log(run.label === "stuck" ? "missed" : "false alarm", run.id);

const { caught, stuck, falseAlarms, healthy } = scoreOf(runs, ours.evidence);
const met = caught >= TARGET.caught * stuck && falseAlarms <= TARGET.falseAlarms * healthy;
console.log(
  `Target: ${100 * TARGET.caught}% caught, with false alarms on ${100 * TARGET.falseAlarms}% at most: ${met ? "pass" : "FAIL"}`,
);
process.exitCode = met ? 0 : 1;
