import type { Config } from "../config/schema.js";
import { attempt, explain, failed, orAbsent, RefusedError, WatchdogError } from "../model/errors.js";
import type { Response, Watch } from "../model/outcome.js";
import { type Commented, composePost, samePost } from "../state/ledger.js";
import { RETIRED } from "./board.js";
import { type Comments, saidIn } from "./comments.js";
import type { Desk } from "./desk.js";
import type { Write } from "./writes.js";

export interface Hands {
  desk: Desk;
  /** In the watched repository, which the issues need not be. */
  pulls: Comments;
}

export interface Applied {
  write: Write;
  response: Response;
  /** What it was to bring about now holds, whether by this write or an earlier one. */
  holds: boolean;
}

type Result = Partial<Pick<Response, "status" | "reason" | "target">>;
type Of<Verb> = Extract<Write, { verb: Verb }>;

const GONE = [404, 410];
const ALREADY_THERE: Result = { status: "skipped", reason: "It is already there." };

async function tell({ number, news, compose }: Of<"tell">, desk: Desk): Promise<Result> {
  const { status } = desk.board();
  const on = number ?? status?.issue.number;
  if (on === undefined) throw new WatchdogError("There is no status issue to post on, as it could not be opened.");
  const predecessor = number === undefined ? status?.ledger.predecessor : undefined;
  const earlier = predecessor && (await orAbsent(desk.comments.sweep(predecessor.number), GONE));
  const isTold = saidIn([...(earlier ?? []), ...(await desk.comments.sweep(on))]);
  const fresh = news.filter(({ token }) => !isTold(token));
  if (fresh.length === 0) return ALREADY_THERE;
  await desk.comments.post(on, compose(fresh));
  return { target: `#${on}` };
}

async function keepComment({ number, type, body, digest }: Of<"keep-comment">, pulls: Comments): Promise<Result> {
  const ours = await orAbsent(pulls.sweep(number), digest ? [] : GONE);
  const existing = ours?.find(({ marker }) => marker.type === type);
  if (existing ? samePost(existing.body, body) : !digest) return ALREADY_THERE;
  await (existing ? pulls.tracker.editComment(existing.id, body) : pulls.post(number, body));
  return {};
}

async function perform(write: Write, { desk, pulls }: Hands): Promise<Result> {
  switch (write.verb) {
    case "create":
      await desk.create(write.title, write.body, write.labels);
      return { target: `#${desk.board().issues.get(write.key)?.number}` };
    case "edit":
      await desk.edit(write.number, { body: write.body, open: write.open }, write.labels);
      return {};
    case "tell":
      return tell(write, desk);
    case "keep-comment":
      return keepComment(write, pulls);
  }
}

/** Makes a response of any piece of writing, so that one that fails blocks no other. */
export async function respondWith(
  base: Omit<Response, "status">,
  work: () => Promise<Result | undefined>,
): Promise<Response> {
  try {
    return { ...base, status: "done", ...(await work()) };
  } catch (error) {
    const blocked = base.kind === "close-issue" && error instanceof RefusedError && error.status === 412;
    if (blocked) return { ...base, status: "skipped", reason: "It depends on an issue that is still open." };
    return { ...base, status: "failed", reason: explain(error) };
  }
}

function spends({ status }: Response): boolean {
  return status !== "skipped" && status !== "capped";
}

/** With no hands, it says what it would do. `earlier` writes of the cycle count against the caps. */
export async function apply(
  writes: Write[],
  caps: Config["caps"],
  hands?: Hands,
  earlier: Applied[] = [],
): Promise<Applied[]> {
  const left = { ...caps };
  for (const { write, response } of earlier) if (write.cap && spends(response)) left[write.cap]--;
  const heldBack = new Set<string>();
  const applied: Applied[] = [];
  for (const write of writes) {
    const { kind, target, cap } = write;
    const base = { kind, target, findings: write.findings.map(({ id }) => id) };
    let response: Response;
    if (cap && left[cap] === 0) {
      response = {
        ...base,
        status: "capped",
        reason: `Over the cap of ${caps[cap]} ${cap} a cycle. It follows in a later one.`,
      };
    } else if (kind === "comment" && heldBack.has(target)) {
      response = { ...base, status: "skipped", reason: "It waits for the issue to be reopened." };
    } else {
      response = hands ? await respondWith(base, () => perform(write, hands)) : { ...base, status: "planned" };
      if (cap && spends(response)) left[cap]--;
    }
    if (kind === "reopen-issue" && ["capped", "failed"].includes(response.status)) heldBack.add(target);
    applied.push({ write, response, holds: response.status === "done" || response.reason === ALREADY_THERE.reason });
  }
  return applied;
}

/** An overlapping run may have posted the same as an earlier cycle, and died. Gives the places that are still to do. */
export async function sweepComments({ desk, pulls }: Hands, commented: Commented): Promise<Commented> {
  const untidy = async (comments: Comments, numbers: number[]): Promise<number[]> => {
    const left: number[] = [];
    for (const number of numbers) if (failed(await attempt(orAbsent(comments.tidy(number), GONE)))) left.push(number);
    return left;
  };
  return { issues: await untidy(desk.comments, commented.issues), pulls: await untidy(pulls, commented.pulls) };
}

/** Closes the issues that lost to a lower number, or to a newer status issue. */
export async function retireTwins(desk: Desk, watch: Watch): Promise<Response[]> {
  const responses: Response[] = [];
  for (const { issue, successor } of desk.board().twins) {
    const body = composePost(watch, { type: RETIRED, findings: [] }, `This continues in #${successor}.`);
    const close = async (): Promise<Result> => {
      await desk.edit(issue.number, { body, open: false });
      return { reason: `It continues in #${successor}.` };
    };
    responses.push(await respondWith({ kind: "close-issue", target: `#${issue.number}`, findings: [] }, close));
  }
  return responses;
}
