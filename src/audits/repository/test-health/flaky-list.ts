// Keeps the list of the tests that have flaked in the last seven days, and makes a finding of each.
import * as z from "zod";
import { unique } from "../../../model/collections.js";
import type { Finding, Observation } from "../../../model/finding.js";
import { MINUTE } from "../../../model/time.js";
import { formatTime, pluralize, shortSha } from "../../../text/format.js";
import type { TestHistory } from "./job-attempts.js";
import { LISTED_FOR, suspectsOf } from "./records.js";
import { type Flake, flakesOf, runsOf, type TestOutcome } from "./test-runs.js";

export const FLAKY_TEST = "flaky_test";
/** An issue lists no more subjects than this. */
export const MAX_LISTED = 100;

const SUMMARY = /^It failed in (\d+) of (\d+) runs? .* last flaked at (\S+) (\S+) UTC/;

export interface FlakyTest {
  name: string;
  /** When it last flaked, to the minute. */
  at: number;
  /** Its results on the commits around that flake. */
  failures: number;
  runs: number;
  /** What showed that flake, as a sentence. */
  how: string;
  url?: string;
}

export const flakyListSchema: z.ZodType<FlakyTest[]> = z.array(
  z.object({
    ...{ name: z.string(), at: z.number(), failures: z.number(), runs: z.number() },
    ...{ how: z.string(), url: z.string().optional() },
  }),
);

/** Adds the tests that were announced but are not remembered, as after lost state, or a clock that was days ahead. */
export function recallFlakyList(remembered: FlakyTest[], announced: Finding[]): FlakyTest[] {
  const recalled = announced.flatMap(({ type, subject, summary, evidence, since }) => {
    if (type !== FLAKY_TEST || remembered.some(({ name }) => name === subject.id)) return [];
    const [, failures = 1, runs = 1, day, time] = SUMMARY.exec(summary) ?? [];
    const at = Date.parse(`${day}T${time}Z`) || since;
    const how = evidence[0]?.text ?? "It has both passed and failed.";
    return { name: subject.id, at, failures: Number(failures), runs: Number(runs), how, url: subject.url };
  });
  return [...remembered, ...recalled];
}

/** Returns the list with this cycle's flakes, and without the tests that have had none for `LISTED_FOR`. Latest first. */
export function updateFlakyList(list: FlakyTest[], history: TestHistory, now: number): FlakyTest[] {
  const byName = new Map(list.map((entry) => [entry.name, entry]));
  for (const name of unique(history.records.flatMap(({ attempts }) => attempts.flatMap(suspectsOf)))) {
    const [runs, listed] = [runsOf(name, history), byName.get(name)];
    const flakes = [...flakesOf(runs), ...(listed ? relapsesOf(runs, listed) : [])];
    const flake = flakes.sort((a, b) => a.at - b.at).at(-1);
    if (!flake) continue;
    const entry = toEntry(name, flake, runs, now);
    if (!listed || isBetterInformed(entry, listed)) byName.set(name, entry);
  }
  return [...byName.values()].filter(({ at }) => now - at < LISTED_FOR).sort((a, b) => b.at - a.at);
}

/** A listed test that fails and passes again has flaked, even if its earlier failure is no longer in the records. */
function relapsesOf(runs: TestOutcome[], listed: FlakyTest): Flake[] {
  return runs.flatMap((run, index) => {
    const [previous, next] = [runs[index - 1], runs[index + 1]];
    const isLoneFailure = run.outcome === "failed" && previous?.outcome !== "failed" && next?.outcome === "passed";
    if (!isLoneFailure || run.job.at < listed.at + MINUTE || next.sha === run.sha) return [];
    const how = `comes and goes: it failed again on ${shortSha(run.sha)}, and passed on ${shortSha(next.sha)}`;
    return flakesOf(runs).some((flake) => flake.run === run) ? [] : { how, run, at: run.job.at };
  });
}

function toEntry(name: string, { how, run, at }: Flake, runs: TestOutcome[], now: number): FlakyTest {
  return {
    name,
    at: Math.floor(Math.min(at, now) / MINUTE) * MINUTE,
    failures: runs.filter(({ outcome }) => outcome !== "passed").length,
    // A retry is a second run.
    runs: runs.length + runs.filter(({ outcome }) => outcome === "retried").length,
    how: `It ${how}, in ${run.job.name}.`,
    url: run.job.url,
  };
}

/** The rate is not worked out again as old commits leave the records, which would edit the issue on every push. */
function isBetterInformed(entry: FlakyTest, listed: FlakyTest): boolean {
  return entry.at > listed.at || (entry.at === listed.at && entry.runs > listed.runs);
}

export function flakyFinding({ name, at, failures, runs, how, url }: FlakyTest): Observation {
  const rate = `${failures} of ${pluralize(runs, "run")} (${Math.round((100 * failures) / runs)}%)`;
  return {
    type: FLAKY_TEST,
    subject: { kind: "test", id: name, url },
    summary: `It failed in ${rate}, and last flaked at ${formatTime(at)}.`,
    evidence: [{ text: how, url }],
    since: at,
  };
}
