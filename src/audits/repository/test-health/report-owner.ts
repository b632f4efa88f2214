// Works out which attempt at which job uploaded a report. A forge says only which run an artifact belongs to.
import { groupBy } from "../../../model/collections.js";
import type { RunArtifact } from "../../../model/runs.js";
import { SECOND } from "../../../model/time.js";
import type { JobAttempt } from "./records.js";

/** A forge may date an artifact and its job by different clocks. */
const CLOCK_SKEW = 10 * SECOND;
/** These words are in the names of jobs and reports alike, and so tell no jobs apart. */
const COMMON_WORD = /^(?:junit|tests?|results?|reports?)$/;

/** The attempts of a run that may have uploaded an artifact: those under way at the time, whose names are most like it. */
export function possibleOwners(artifact: RunArtifact, attempts: JobAttempt[]): JobAttempt[] {
  const { at } = artifact;
  const underWay = [...groupBy(attempts, ({ name }) => name).values()].flatMap((ofJob) => {
    if (at === undefined) return ofJob.slice(-1);
    const job = ofJob.find((one) => one.at >= at) ?? ofJob.find((one) => one.at + CLOCK_SKEW >= at);
    return job && (job.startedAt ?? 0) <= at + CLOCK_SKEW ? job : [];
  });
  const words = wordsOf(artifact.name).filter((word) => !COMMON_WORD.test(word));
  const nameMatchScore = (job: JobAttempt): number => {
    const jobWords = wordsOf(job.name);
    // Counting pairs too tells shard 1 of 2 from shard 2 of 2.
    const [pairs, jobPairs] = [pairsOf(words), pairsOf(jobWords)];
    return (
      words.filter((word) => jobWords.includes(word)).length + pairs.filter((pair) => jobPairs.includes(pair)).length
    );
  };
  const best = Math.max(...underWay.map(nameMatchScore));
  return underWay.filter((job) => nameMatchScore(job) === best);
}

/** Of several possible owners, the likeliest has the report's result, ran tests, and ended soonest after the upload. */
export function likeliestOwner(
  { at = 0 }: RunArtifact,
  owners: JobAttempt[],
  hasFailures: boolean,
  ranTests: (job: JobAttempt) => boolean,
): { job?: JobAttempt; isSure: boolean } {
  const withResult = owners.filter(({ passed }) => passed !== hasFailures);
  const candidates = withResult.length > 0 ? withResult : owners;
  const distance = (job: JobAttempt): number => Math.abs(job.at - at);
  const [job] = candidates.toSorted((a, b) => Number(ranTests(b)) - Number(ranTests(a)) || distance(a) - distance(b));
  return { job, isSure: withResult.length === 1 };
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}

function pairsOf(words: string[]): string[] {
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}
