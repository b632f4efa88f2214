import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import type { Picture, Response } from "../model/outcome.js";
import { DAY, MINUTE } from "../model/time.js";
import { statusBody, statusTitle } from "../report/status.js";
import {
  type Commented,
  composePost,
  STATUS,
  type StatusLedger,
  samePost,
  statusLedgerSchema,
} from "../state/ledger.js";
import { firstHalf, packedLength } from "../state/packing.js";
import type { Told } from "../state/schema.js";
import { lightened } from "../state/shedding.js";
import { attach, readAttachment } from "../text/marker.js";
import { type Applied, respondWith } from "./apply.js";
import { type Board, issueOf } from "./board.js";
import type { Desk } from "./desk.js";
import { statusLabels } from "./labels.js";
import { steadied } from "./picture.js";
import { STATUS_TARGET, seriousDigest } from "./plan-notices.js";
import type { Tracked } from "./track.js";

/** Half of the 30 minutes that a heartbeat may be old, since the next cycle may be as far off again. */
const HEARTBEAT = 15 * MINUTE;
const ROTATE_AT = 500;
const NOTES_KEPT = 5;
const ISSUES_KEPT = 200;
const LAPSED_KEPT = 40;
const SENT_KEPT = 1000;
/** Of the body, what the picture and the state leave. */
const ROOM_FOR_LEDGER = 10_500;

export function statusLedgerOf({ status }: Board, now: number): StatusLedger {
  return status?.ledger ?? statusLedgerSchema.parse({ since: now });
}

export function needsNewStatus({ status }: Board): boolean {
  return !status || (status.commentId === undefined && status.issue.comments >= ROTATE_AT);
}

function compose(picture: Picture, ledger: StatusLedger, board: Board): string {
  const body = composePost(picture, { type: STATUS, findings: [] }, statusBody(steadied(picture), ledger), ledger);
  return attach(body, "state", readAttachment(board.status?.body ?? "", "state"));
}

export function openStatus(desk: Desk, picture: Picture, config: Config): Promise<Response> {
  const board = desk.board();
  const old = statusLedgerOf(board, picture.at);
  const generation = old.generation + (board.status ? 1 : 0);
  const predecessor = board.status && { number: board.status.issue.number, until: picture.at + DAY };
  const ledger = { ...old, generation, predecessor, heartbeat: picture.at, cycle: picture.cycle, reopened: false };
  return respondWith({ kind: "status-issue", target: STATUS_TARGET, findings: [] }, async () => {
    await desk.createStatus(statusTitle(picture), compose(picture, ledger, board), statusLabels(config));
    return { target: `#${desk.board().status?.issue.number}` };
  });
}

export interface CycleRecord {
  applied: Applied[];
  live: string[];
  notes: string[];
  tracked: Tracked[];
  told?: Told;
  /** How many agents it started. */
  dispatched: number;
  /** Where duplicates of earlier comments may be left. */
  unswept: Commented;
}

/** What changes in every cycle is left out, or every cycle would edit the issue. */
function unfiledIn(tracked: Tracked[], board: Board): StatusLedger["unfiled"] {
  const filedOn = issueOf(board);
  const entries = tracked.flatMap(({ finding, clock }) =>
    clock?.about && !filedOn(finding)
      ? [[finding.id, { ...clock, firstSeen: clock.since, sightings: 0 }] as const]
      : [],
  );
  return Object.fromEntries(entries.slice(0, SENT_KEPT));
}

/** Drops what state holds as well, the heavier part first, until the ledger leaves room for that state. */
function withinRoom(ledger: StatusLedger): StatusLedger {
  if (packedLength(ledger) <= ROOM_FOR_LEDGER) return ledger;
  const { told } = ledger;
  const unfiled = Object.entries(ledger.unfiled);
  if (told?.ids.length && packedLength(told) > packedLength(unfiled))
    return withinRoom({ ...ledger, told: lightened(told) });
  return unfiled.length > 0 ? withinRoom({ ...ledger, unfiled: Object.fromEntries(firstHalf(unfiled)) }) : ledger;
}

function lapsedBy(at: number, { sent, lapsed }: StatusLedger, live: string[]): StatusLedger["lapsed"] {
  const current = new Set(live);
  const all = {
    ...lapsed,
    ...Object.fromEntries(sent.flatMap((key) => (current.has(key) ? [] : [[key, at] as const]))),
  };
  return Object.fromEntries(
    Object.entries(all)
      .sort(([, a], [, b]) => a - b)
      .slice(-LAPSED_KEPT),
  );
}

function recorded(
  old: StatusLedger,
  picture: Picture,
  board: Board,
  { applied, live, notes, tracked, told, dispatched }: CycleRecord,
): StatusLedger {
  const { at, cycle } = picture;
  const holding = applied.filter(({ holds }) => holds).map(({ write }) => write);
  const news = holding.flatMap((write) => (write.verb === "tell" ? write.news : []));
  const sent = new Set([...old.sent, ...news.map(({ key }) => key)]);
  const pulls = { ...old.pulls };
  for (const write of holding) {
    if (write.verb !== "keep-comment") continue;
    if (write.digest) pulls[write.number] = write.digest;
    else delete pulls[write.number];
  }
  const isReport = ({ kind }: { kind: string }): boolean => kind === "health-report";
  // A first cycle with nothing serious to report starts the day's clock all the same.
  const reported = holding.some(isReport) || (!old.health && !applied.some(({ write }) => isReport(write)));
  const numbers = [...board.issues.values()].map(({ number }) => number).sort((a, b) => a - b);
  const fresh = notes.filter((text) => !old.notes.some((note) => note.text === text && at - note.at < DAY));
  return {
    ...old,
    predecessor: at < (old.predecessor?.until ?? 0) ? old.predecessor : undefined,
    sent: live
      .filter((key) => sent.has(key))
      .slice(-SENT_KEPT)
      .sort(),
    lapsed: lapsedBy(at, old, live),
    unfiled: unfiledIn(tracked, board),
    told: told?.at ? told : old.told,
    dispatched: holding.some(isReport) ? 0 : old.dispatched + dispatched,
    pulls,
    issues: numbers.slice(-ISSUES_KEPT),
    health: reported ? { at, cycle, digest: seriousDigest(picture), lastIssue: numbers.at(-1) ?? 0 } : old.health,
    notes: [...old.notes.filter((note) => at - note.at < DAY), ...fresh.map((text) => ({ at, text }))].slice(
      -NOTES_KEPT,
    ),
  };
}

function commentedOn({ applied, unswept }: CycleRecord, statusNumber: number): Commented {
  const posted = applied
    .filter(({ write, response, holds }) => write.cap && (holds || response.status === "failed"))
    .map(({ write }) => write);
  return {
    issues: unique([
      ...unswept.issues,
      ...posted.flatMap((write) => (write.verb === "tell" ? (write.number ?? statusNumber) : [])),
    ]),
    pulls: unique([
      ...unswept.pulls,
      ...posted.flatMap((write) => (write.verb === "keep-comment" ? write.number : [])),
    ]),
  };
}

/** The last write of a cycle but the state. It is made only if the picture changed or the heartbeat is due. */
export async function updateStatus(desk: Desk, picture: Picture, record: CycleRecord): Promise<Response[]> {
  const board = desk.board();
  const { status } = board;
  if (!status) return [];
  // Through the schema, so that its keys are in the order in which the next cycle will read them.
  const ledger = withinRoom(statusLedgerSchema.parse(recorded(status.ledger, picture, board, record)));
  const { issue, commentId } = status;
  const reopen = commentId === undefined && !issue.open && !issue.closedByOperator && !ledger.reopened;
  const beatDue = Math.abs(picture.at - ledger.heartbeat) >= HEARTBEAT;
  if (!reopen && !beatDue && samePost(compose(picture, ledger, board), status.body)) return [];

  const next = {
    ...ledger,
    commented: commentedOn(record, issue.number),
    revision: ledger.revision + 1,
    heartbeat: picture.at,
    cycle: picture.cycle,
    reopened: ledger.reopened || reopen,
  };
  const write = async (): Promise<undefined> =>
    void (await desk.editStatus(status, compose(picture, next, board), reopen || undefined));
  return [await respondWith({ kind: "status-issue", target: `#${issue.number}`, findings: [] }, write)];
}
