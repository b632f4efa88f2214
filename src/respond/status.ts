import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import type { Picture, Response } from "../model/outcome.js";
import { DAY, MINUTE } from "../model/time.js";
import { statusBody, statusTitle } from "../report/status.js";
import { composePost, STATUS, type StatusLedger, samePost, statusLedgerSchema } from "../state/ledger.js";
import { attach, readAttachment } from "../text/marker.js";
import { type Applied, respondWith } from "./apply.js";
import type { Board } from "./board.js";
import type { Desk } from "./desk.js";
import { statusLabels } from "./labels.js";
import { STATUS_TARGET, seriousDigest } from "./plan-notices.js";

/** Half of the 30 minutes that a heartbeat may be old, since the next cycle may be as far off again. */
const HEARTBEAT = 15 * MINUTE;
const ROTATE_AT = 500;
const NOTES_KEPT = 5;
const SENT_KEPT = 1000;

export function statusLedgerOf({ status }: Board, now: number): StatusLedger {
  return status?.ledger ?? statusLedgerSchema.parse({ since: now });
}

export function needsNewStatus({ status }: Board): boolean {
  return !status || (status.commentId === undefined && status.issue.comments >= ROTATE_AT);
}

function compose(picture: Picture, ledger: StatusLedger, board: Board): string {
  const body = composePost(picture, { type: STATUS, findings: [] }, statusBody(picture, ledger), ledger);
  return attach(body, "state", readAttachment(board.status?.body ?? "", "state"));
}

export function openStatus(desk: Desk, picture: Picture, config: Config): Promise<Response> {
  const board = desk.board();
  const old = statusLedgerOf(board, picture.at);
  const generation = old.generation + (board.status ? 1 : 0);
  const ledger = { ...old, generation, heartbeat: picture.at, cycle: picture.cycle, reopened: false };
  return respondWith({ kind: "status-issue", target: STATUS_TARGET, findings: [] }, async () => {
    await desk.createStatus(statusTitle(picture), compose(picture, ledger, board), statusLabels(config));
    return { target: `#${desk.board().status?.issue.number}` };
  });
}

export interface CycleRecord {
  applied: Applied[];
  live: Set<string>;
  notes: string[];
}

function recorded(
  old: StatusLedger,
  picture: Picture,
  board: Board,
  { applied, live, notes }: CycleRecord,
): StatusLedger {
  const { at, cycle } = picture;
  const holding = applied.filter(({ holds }) => holds).map(({ write }) => write);
  const told = holding.flatMap((write) => (write.verb === "tell" && write.kind !== "health-report" ? write.news : []));
  const pulls = { ...old.pulls };
  for (const write of holding) {
    if (write.verb !== "keep-comment") continue;
    if (write.digest) pulls[write.number] = write.digest;
    else delete pulls[write.number];
  }
  const isReport = ({ kind }: { kind: string }): boolean => kind === "health-report";
  // A first cycle with nothing serious to report starts the day's clock all the same.
  const reported = holding.some(isReport) || (!old.health && !applied.some(({ write }) => isReport(write)));
  const lastIssue = Math.max(0, ...[...board.issues.values()].map(({ number }) => number));
  const fresh = notes.filter((text) => !old.notes.some((note) => note.text === text && at - note.at < DAY));
  return {
    ...old,
    sent: unique([...old.sent.filter((key) => live.has(key)), ...told.map(({ key }) => key)]).slice(-SENT_KEPT),
    pulls,
    health: reported ? { at, cycle, digest: seriousDigest(picture), lastIssue } : old.health,
    notes: [...old.notes.filter((note) => at - note.at < DAY), ...fresh.map((text) => ({ at, text }))].slice(
      -NOTES_KEPT,
    ),
  };
}

function commentedOn(applied: Applied[], statusNumber: number): StatusLedger["commented"] {
  const posted = applied
    .filter(({ write, response }) => write.cap && response.status === "done")
    .map(({ write }) => write);
  return {
    issues: unique(posted.flatMap((write) => (write.verb === "tell" ? (write.number ?? statusNumber) : []))),
    pulls: posted.flatMap((write) => (write.verb === "keep-comment" ? write.number : [])),
  };
}

/** The last write of a cycle but the state. It is made only if the picture changed or the heartbeat is due. */
export async function updateStatus(desk: Desk, picture: Picture, record: CycleRecord): Promise<Response[]> {
  const board = desk.board();
  const { status } = board;
  if (!status) return [];
  // Through the schema, so that its keys are in the order in which the next cycle will read them.
  const ledger = statusLedgerSchema.parse(recorded(status.ledger, picture, board, record));
  const { issue, commentId } = status;
  const reopen = commentId === undefined && !issue.open && !issue.closedByOperator && !ledger.reopened;
  const beatDue = Math.abs(picture.at - ledger.heartbeat) >= HEARTBEAT;
  if (!reopen && !beatDue && samePost(compose(picture, ledger, board), status.body)) return [];

  const next = {
    ...ledger,
    commented: commentedOn(record.applied, issue.number),
    revision: ledger.revision + 1,
    heartbeat: picture.at,
    cycle: picture.cycle,
    reopened: ledger.reopened || reopen,
  };
  const write = async (): Promise<undefined> =>
    void (await desk.editStatus(status, compose(picture, next, board), reopen || undefined));
  return [await respondWith({ kind: "status-issue", target: `#${issue.number}`, findings: [] }, write)];
}
