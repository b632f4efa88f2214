// Makes the planned writes on the forge, within the config's `caps`, and records how each went as a response.
import type { Config } from "../config/schema.js";
import { attempt, explainError, ignoreNotFound, isError, WatchdogError } from "../model/errors.js";
import { idsOf } from "../model/finding.js";
import type { ResponseRecord, WatchScope } from "../model/outcome.js";
import { IssueBlockedError } from "../model/tracker.js";
import { type CommentTargets, composePost, isSamePost, RETIRED } from "../state/post-state.js";
import type { State } from "../state/schema.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import { type CommentClient, tokenMatcher } from "./comments.js";
import type { IssueClient } from "./issues/client.js";
import type { Write } from "./writes.js";

export interface ForgeWriters {
  issues: IssueClient;
  /** Comments on pull requests in the watched repository, which need not be the one that gets the issues. */
  pulls: CommentClient;
}

export interface AppliedWrite {
  write: Write;
  response: ResponseRecord;
  /** Whether the forge now has what the write was for, through this write or an earlier one. */
  tookEffect: boolean;
}

export type ResponseBase = Omit<ResponseRecord, "status">;
/** How a response differs from a plain `done`. */
type WriteResult = Partial<Pick<ResponseRecord, "status" | "reason" | "target">>;
/** A write is `already-done` if the forge has its result from an earlier cycle or an overlapping run. */
type WriteOutcome = WriteResult | "already-done";
type WriteOf<Verb> = Extract<Write, { verb: Verb }>;

const GONE_STATUSES = [404, 410];

async function postComment(write: WriteOf<"comment">, issues: IssueClient): Promise<WriteOutcome> {
  const { status, comments = issues.comments } = (write.number === undefined && issues.statusThread()) || {};
  const number = write.number ?? status?.issue.number;
  if (number === undefined) throw new WatchdogError("There is no status issue to post on, as it could not be opened.");
  const predecessor = status?.statusState.predecessor;
  const older = predecessor && (await ignoreNotFound(comments.listAndDedupe(predecessor.number), GONE_STATUSES));
  const isPosted = tokenMatcher([...(older ?? []), ...(await comments.listAndDedupe(number))]);
  const unposted = write.items.filter(({ token }) => !isPosted(token));
  if (unposted.length === 0) return "already-done";
  const { isFromAnotherRun } = await comments.post(number, write.compose(unposted)).catch((error) => {
    // An alert is the only word of its finding, so one that cannot be posted is a failure.
    throw error instanceof IssueBlockedError && write.kind === "alert" ? new WatchdogError(error.message) : error;
  });
  // The run whose health report stays is the one that sends its digest to the webhook.
  if (isFromAnotherRun && write.kind === "health-report") return "already-done";
  return { target: `#${number}` };
}

async function upsertComment(write: WriteOf<"upsert-comment">, pulls: CommentClient): Promise<WriteOutcome> {
  const { number, type, body, digest } = write;
  const comments = await ignoreNotFound(pulls.listAndDedupe(number), digest ? [] : GONE_STATUSES);
  const existing = comments?.find(({ marker }) => marker.type === type);
  if (existing ? isSamePost(existing.body, body) : !digest) return "already-done";
  await (existing ? pulls.tracker.editComment(existing.id, body) : pulls.post(number, body));
  return {};
}

async function perform(write: Write, { issues, pulls }: ForgeWriters): Promise<WriteOutcome> {
  switch (write.verb) {
    case "create":
      await issues.create(write.title, write.body, write.labels);
      return { target: `#${issues.current().issues.get(write.key)?.number}` };
    case "edit":
      await issues.edit(write.number, { body: write.body, open: write.open }, write.labels);
      return {};
    case "comment":
      return postComment(write, issues);
    case "upsert-comment":
      return upsertComment(write, pulls);
  }
}

/** Runs `work` and turns its result or its error into a response, so that one failed write blocks no other. */
export async function recordResponse(
  base: ResponseBase,
  work: () => Promise<WriteResult | undefined>,
): Promise<ResponseRecord> {
  try {
    return { ...base, status: "done", ...(await work()) };
  } catch (error) {
    if (error instanceof IssueBlockedError) return { ...base, status: "skipped", reason: error.message };
    return { ...base, status: "failed", reason: explainError(error) };
  }
}

function countsAgainstCap({ status }: ResponseRecord): boolean {
  return status !== "skipped" && status !== "capped";
}

/** Without `writers` this is a dry run: each write is returned as `planned`. `earlier` writes count against the caps. */
export async function applyWrites(
  writes: Write[],
  caps: Config["caps"],
  writers?: ForgeWriters,
  earlier: AppliedWrite[] = [],
): Promise<AppliedWrite[]> {
  const remaining = { ...caps };
  for (const { write, response } of earlier) if (write.cap && countsAgainstCap(response)) remaining[write.cap]--;
  const notReopened = new Set<string>();
  const applied: AppliedWrite[] = [];
  for (const write of writes) {
    const { kind, target, cap } = write;
    const base = { kind, target, findings: idsOf(write.findings) };
    let response: ResponseRecord = { ...base, status: "planned" };
    let wasAlreadyDone = false;
    if (cap && remaining[cap] === 0) {
      const reason = `Over the cap of ${caps[cap]} ${cap} a cycle (caps.${cap}). This is left for a later cycle.`;
      response = { ...base, status: "capped", reason };
    } else if (kind === "comment" && notReopened.has(target)) {
      response = { ...base, status: "skipped", reason: "The issue has to be reopened first." };
    } else if (writers) {
      response = await recordResponse(base, async () => {
        const result = await perform(write, writers);
        wasAlreadyDone = result === "already-done";
        return result === "already-done" ? { status: "skipped", reason: "The forge already has this." } : result;
      });
    }
    if (cap && countsAgainstCap(response)) remaining[cap]--;
    if (kind === "reopen-issue" && ["capped", "failed"].includes(response.status)) notReopened.add(target);
    applied.push({ write, response, tookEffect: wasAlreadyDone || response.status === "done" });
  }
  return applied;
}

/**
 * Deletes duplicate comments that an overlapping run posted and did not clean up, once after each status issue update.
 * Returns the issues and pull requests on which that failed or, if there are none, the revision number of that update.
 */
export async function sweepComments(
  { status }: OwnIssues,
  { swept }: State,
  writers?: ForgeWriters,
): Promise<{ unswept: CommentTargets; sweptRevision?: number }> {
  if (!writers || !status || status.statusState.revision === swept) return { unswept: { issues: [], pulls: [] } };
  const { commented, revision } = status.statusState;
  const sweep = async (client: CommentClient, numbers: number[]): Promise<number[]> => {
    const failed: number[] = [];
    for (const number of numbers)
      if (isError(await attempt(ignoreNotFound(client.deleteDuplicates(number), GONE_STATUSES)))) failed.push(number);
    return failed;
  };
  const issues = await sweep(writers.issues.comments, commented.issues);
  const pulls = await sweep(writers.pulls, commented.pulls);
  const thread = commented.shared && writers.issues.statusThread();
  const shared = (thread && (await sweep(thread.comments, [thread.status.issue.number])).length > 0) || undefined;
  const isSwept = issues.length + pulls.length === 0 && !shared;
  return { unswept: { issues, pulls, shared }, sweptRevision: isSwept ? revision : undefined };
}

/**
 * Closes each issue that duplicates one with a lower number, and each status issue that a newer one has replaced.
 * Unless it `mayClose`, it only points them to their successors, and a later cycle closes them.
 */
export async function closeDuplicates(
  issues: IssueClient,
  watch: WatchScope,
  mayClose: boolean,
): Promise<ResponseRecord[]> {
  const responses: ResponseRecord[] = [];
  for (const { issue, successor } of issues.current().duplicates) {
    const marker = { type: RETIRED, findings: [], successor: mayClose ? undefined : successor };
    const body = composePost(watch, marker, `This continues in ${successor}.`);
    if (!mayClose && isSamePost(body, issue.body)) continue;
    const close = async (): Promise<WriteResult> => {
      await issues.edit(issue.number, { body, open: mayClose ? false : undefined });
      return { reason: `Issue ${successor} replaces it.` };
    };
    const kind = mayClose ? "close-issue" : "update-issue";
    responses.push(await recordResponse({ kind, target: `#${issue.number}`, findings: [] }, close));
  }
  return responses;
}
