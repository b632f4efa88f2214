// Reads the default branch's checks, and says which of them fail and which have given no verdict.
import { uniqueBy } from "../../../model/collections.js";
import { attempt, isError, type Result, type WatchdogError } from "../../../model/errors.js";
import type { Finding } from "../../../model/finding.js";
import type { Branch, ForgeReader } from "../../../model/forge.js";
import { type Check, latestChecks, MAX_JOB_DURATION } from "../../../model/runs.js";
import { DAY } from "../../../model/time.js";
import { pluralize, shortSha } from "../../../text/format.js";
import { shortHash } from "../../../text/hash.js";
import { notChecked, type RuleResult } from "../../audit.js";
import {
  type BranchCheck,
  type BranchCommit,
  type Failure,
  failureOf,
  findStreaks,
  hasVerdict,
  isUnfinished,
  isWholeWorkflow,
  type Streak,
  selectBranchChecks,
  withWaitingWorkflows,
  workflowOf,
} from "./branch-checks.js";
import { chooseCommits } from "./branch-commits.js";
import { type BranchMemory, type RememberedCommit, recallFailures, rememberStreaks } from "./branch-memory.js";
import { type CheckedCommit, filterRequired, fingerprintChecks, knownChecks, withChecks } from "./verdict.js";

export const FAILING = "failing_ci_on_master";
export const UNVERIFIED = "ci_unverified";

/** After this long of newer commits without a verdict, a check's last run no longer says much about the branch. */
export const STALE_AFTER: number = 7 * DAY;

/** The most commits whose earlier attempts are read in one cycle. */
const MAX_HISTORIES = 10;

export interface BranchStatus {
  /** The newest commits, with no gaps. */
  recent: CheckedCommit[];
  /** The same commits with the checks that count, then any older ones on which a check has not passed since. */
  commits: BranchCommit[];
  /** The checks that fail now, oldest failure first. */
  failures: Failure[];
  /** The checks that failed, and have given no verdict for `STALE_AFTER` of newer commits. */
  staleFailures: Failure[];
  /** The checks that have not failed, but whose latest run is pending or was cancelled. */
  unfinished: Streak[];
  /** Whether any check has ever passed or failed. */
  hadVerdict: boolean;
  /** The first read that failed. What it hides may be a failure, or the end of one. */
  error?: WatchdogError;
  /** True if that read may hide a failure that only an issue records, so that `failures` must not replace the issue's. */
  mayLackAnnouncedFailure: boolean;
  memory: BranchMemory | undefined;
}

interface BranchInput {
  required: string[];
  /** How many commits are always read. */
  minCount: number;
  memory: BranchMemory | undefined;
  announced: Finding[];
  now: number;
}

/** A commit's checks as the forge gave them, and what was known of them before. */
interface CommitRead extends Omit<BranchCommit, "checks" | "allChecks"> {
  checks: Result<Check[]>;
  /** Every attempt, if the latest one at some check has no verdict. */
  history?: Check[];
  remembered: BranchCheck[];
  /** True if newer commits were left out, which may have ended the trouble of any check but the remembered ones. */
  isAfterGap?: boolean;
}

export async function readBranchStatus(forge: ForgeReader, input: BranchInput): Promise<BranchStatus> {
  const { required, minCount, now } = input;
  const requiredHash = shortHash(required.toSorted());
  const memory = input.memory?.required === requiredHash ? input.memory : undefined;
  const announced = input.announced.filter(({ type }) => type === FAILING || type === UNVERIFIED);
  const remembered = input.memory?.commits ?? recallFailures(announced);
  const { recent, reads } = await readCommits(forge, input, remembered, memory);

  const questions = new Questions(memory?.asked);
  await readEarlierAttempts(forge, reads, required, questions);
  const commits = toBranchCommits(reads, required);
  const unreadDepth = reads.findIndex(({ checks }) => isError(checks));
  const streaks = findStreaks(commits).filter(
    (streak) => failureOf(streak) || now - streak[0].check.at < STALE_AFTER || isOnNewestRun(streak, commits),
  );

  const allFailures = streaks.flatMap((streak) => failureOf(streak) ?? []);
  const removal = await findRemoved(forge, allFailures, commits, memory?.removed ?? [], questions);
  const openStreaks = streaks.filter((streak) => !removal.removed.includes(hashOf(failureOf(streak))));
  const failures = openStreaks
    .flatMap((streak) => failureOf(streak) ?? [])
    .filter(({ last }) => unreadDepth < 0 || commits.indexOf(last.commit) < unreadDepth)
    .sort((a, b) => commits.indexOf(b.first.commit) - commits.indexOf(a.first.commit));
  const isStale = ({ last: { commit, check } }: Failure): boolean =>
    commit.followedAt !== undefined && now - Math.max(commit.followedAt, check.at) >= STALE_AFTER;

  const hadVerdict = memory?.hadVerdict || commits.some(({ checks }) => checks.some(hasVerdict));
  const readToDepth = depthToReadAgain(recent, minCount, now);
  const nextMemory: BranchMemory = {
    required: requiredHash,
    readTo: { sha: recent[readToDepth]?.sha ?? "", at: now },
    commits: rememberStreaks(openStreaks, commits, readToDepth),
    hadVerdict,
    removed: removal.removed,
    asked: questions.withoutResult,
  };
  return {
    recent,
    commits,
    failures: failures.filter((failure) => !isStale(failure)),
    staleFailures: failures.filter(isStale),
    unfinished: openStreaks.filter((streak) => !failureOf(streak)),
    hadVerdict,
    error: reads.map(({ checks }) => checks).find(isError) ?? removal.error,
    mayLackAnnouncedFailure: unreadDepth >= 0 && !input.memory && announced.length > 0,
    // After a failed read, the next cycle starts from the same place, so that it reads that commit again.
    memory: unreadDepth < 0 ? nextMemory : input.memory,
  };
}

/** The absence of a failure does not make a branch green. This says so for the finding `type`, if nothing has passed either. */
export function uncheckedWithoutVerdict(type: string, branch: Branch, status: BranchStatus, count: number): RuleResult {
  const commits = status.commits.slice(0, count);
  if (status.failures.length > 0 || commits.some(({ checks }) => checks.some(hasVerdict))) return undefined;
  const reason = `No CI verdict on the last ${pluralize(commits.length, "commit")} of ${branch.name}.`;
  // An earlier pass has still ended the failure that an issue is about, so then only the head is unchecked.
  return notChecked(reason, type, status.hadVerdict ? shortSha(branch.head) : undefined);
}

/** Remembers the questions to the forge that showed nothing, so that they are not asked again until the facts change. */
class Questions {
  readonly withoutResult: string[] = [];

  constructor(private readonly earlier: string[] = []) {}

  /** True if the forge must be asked. The caller adds `question` to `withoutResult` if the answer shows nothing. */
  isNew(question: string): boolean {
    if (this.earlier.includes(question)) this.withoutResult.push(question);
    return !this.earlier.includes(question);
  }
}

async function readCommits(
  forge: ForgeReader,
  { minCount, required, now, memory: anyMemory }: BranchInput,
  remembered: RememberedCommit[],
  memory: BranchMemory | undefined,
): Promise<{ recent: CheckedCommit[]; reads: CommitRead[] }> {
  const chosen = await chooseCommits(forge, minCount, remembered, memory?.readTo);
  const [recent, older] = await Promise.all([withChecks(forge, chosen.recent), withChecks(forge, chosen.older)]);
  const rememberedBySha = new Map(remembered.map((commit) => [commit.sha, commit]));
  const rememberedChecks = (sha: string, checks: Result<Check[]>): BranchCheck[] => {
    // A name that was read back from an issue may have been cut, so it is used only where the forge has none left.
    if (!anyMemory && !isError(checks) && checks.some(({ own }) => !own)) return [];
    const known = rememberedBySha.get(sha)?.checks ?? [];
    return memory ? known : filterRequired(known, required);
  };

  const reads = recent.map(({ sha, title, url, parent, committedAt, checks }, depth): CommitRead => {
    const known = rememberedBySha.get(sha);
    const next = recent[depth - 1];
    // A commit that can never be read, such as one with too many checks, must not leave the branch unchecked for good.
    const isGivenUp = isError(checks) && !known && depth >= minCount && now - committedAt >= STALE_AFTER;
    return {
      ...{ sha, title, url, checks: isGivenUp ? [] : checks },
      remembered: rememberedChecks(sha, checks),
      followedAt: next && arrivalOf(next),
      isOldestRead: known?.isOldestRead || (!memory && !known && depth === recent.length - 1 && parent !== undefined),
    };
  });
  const olderReads = older.map((one) => ({
    ...one,
    remembered: rememberedChecks(one.sha, one.checks),
    isAfterGap: !!anyMemory,
  }));
  return { recent, reads: [...reads, ...olderReads] };
}

/** A commit's date may be long before its push, which its first check shows. */
function arrivalOf(commit: CheckedCommit): number {
  const times = knownChecks(commit).flatMap(({ own, at }) => (own ? [] : at));
  return times.length > 0 ? Math.min(...times) : commit.committedAt;
}

/** A verdict stands while its check is run again, if that run is cancelled, and after the forge has deleted it. */
function toBranchCommits(reads: CommitRead[], required: string[]): BranchCommit[] {
  const commits = reads.map(({ checks, history = [], remembered, isAfterGap, ...commit }): BranchCommit => {
    const allChecks = isError(checks) ? [] : checks.filter(({ own }) => !own);
    const latest = selectBranchChecks(allChecks, required);
    const attempts = selectBranchChecks(latestChecks(history.filter(hasVerdict)), required);
    const merged = uniqueBy(
      [
        ...latest,
        ...remembered.filter(hasVerdict),
        ...attempts.filter(({ id }) => latest.some((check) => check.id === id && isUnfinished(check))),
        ...latest.filter(hasVerdict),
      ],
      ({ id }) => id,
    );
    return { ...commit, allChecks, checks: merged };
  });
  return withWaitingWorkflows(commits).map((commit, depth) => {
    const { isAfterGap, remembered = [] } = reads[depth] ?? {};
    const isRemembered = (check: BranchCheck): boolean =>
      remembered.some(
        (one) =>
          one.id === check.id || (isUnfinished(one) && isWholeWorkflow(one) && workflowOf(one) === workflowOf(check)),
      );
    return isAfterGap ? { ...commit, checks: commit.checks.filter(isRemembered) } : commit;
  });
}

/** A run with no verdict may be a second attempt, which hides the first one's. This fills in `history` for such commits. */
async function readEarlierAttempts(
  forge: ForgeReader,
  reads: CommitRead[],
  required: string[],
  questions: Questions,
): Promise<void> {
  const runs = findStreaks(toBranchCommits(reads, required)).flat();
  const toRead = reads.flatMap((read) => {
    const checks = runs.flatMap(({ commit, check }) => (commit.sha === read.sha && isUnfinished(check) ? check : []));
    const question = shortHash(read.sha, fingerprintChecks(checks));
    return checks.length > 0 && questions.isNew(question) ? { read, checks, question } : [];
  });
  const readOne = async ({ read, checks, question }: (typeof toRead)[number]): Promise<void> => {
    const history = await attempt(forge.checkHistory(read.sha));
    if (isError(history)) {
      read.checks = history;
      return;
    }
    read.history = history;
    const verdicts = selectBranchChecks(history.filter(hasVerdict), required);
    if (!checks.some(({ id }) => verdicts.some((verdict) => verdict.id === id))) questions.withoutResult.push(question);
  };
  await Promise.all(toRead.slice(0, MAX_HISTORIES).map(readOne));
}

/** Whether the streak's latest run is on the newest commit on which CI started. */
export function isOnNewestRun([{ commit }]: Streak, commits: BranchCommit[]): boolean {
  return commit === commits.find(({ checks }) => checks.length > 0);
}

function hashOf(failure: Failure | undefined): string {
  return shortHash(failure?.last.check.id, failure?.last.commit.sha);
}

/** Returns the hashes of the failures whose check the forge shows to be gone. */
async function findRemoved(
  forge: ForgeReader,
  failures: Failure[],
  commits: BranchCommit[],
  knownRemoved: string[],
  questions: Questions,
): Promise<{ removed: string[]; error?: WatchdogError }> {
  const isRemoved = async (failure: Failure): Promise<Result<boolean>> => {
    const { commit, check } = failure.last;
    const newer = commits.slice(0, commits.indexOf(commit));
    if (knownRemoved.includes(hashOf(failure))) return true;
    const [head] = newer;
    if (!head || head.checks.some(({ id, state }) => id === check.id && state !== "skipped")) return false;
    const later = newer.map(({ allChecks }) => allChecks);
    const laterRuns = later.flat().filter((other) => workflowOf(other) === workflowOf(check));
    const question = shortHash(hashOf(failure), head.sha, fingerprintChecks(laterRuns));
    if (!questions.isNew(question)) return false;
    const answer = await attempt(forge.isCheckRemoved({ check, sha: commit.sha, later }));
    if (answer === false) questions.withoutResult.push(question);
    return answer;
  };
  const answers = await Promise.all(failures.map(isRemoved));
  return { removed: failures.filter((_, index) => answers[index] === true).map(hashOf), error: answers.find(isError) };
}

/** The next cycle reads this window again, and any older commit whose CI is running, since more jobs may appear on it. */
function depthToReadAgain(recent: CheckedCommit[], minCount: number, now: number): number {
  const isRunning = ({ state, own, at }: Check): boolean => state === "pending" && !own && now - at < MAX_JOB_DURATION;
  return recent.findLastIndex((commit, depth) => depth < minCount || knownChecks(commit).some(isRunning));
}
