import type { Config } from "../config/schema.js";
import type { Dispatcher } from "../model/dispatch.js";
import { type Attempt, attempt, failed, NotApplicable, type WatchdogError } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import type { Webhook } from "../model/notification.js";
import type { Picture, Response } from "../model/outcome.js";
import type { Fix } from "../model/tickets.js";
import type { Commented } from "../state/ledger.js";
import type { State } from "../state/schema.js";
import { type Applied, apply, type Hands, retireTwins, sweepComments } from "./apply.js";
import type { Board } from "./board.js";
import { dispatch } from "./dispatch/dispatch.js";
import { type Notified, notify } from "./notify.js";
import { type Frame, pictureOf } from "./picture.js";
import { type Plan, plan } from "./plan.js";
import { STATUS_TARGET } from "./plan-notices.js";
import { needsNewStatus, openStatus, statusLedgerOf, updateStatus } from "./status.js";
import { type Tracked, track } from "./track.js";

/** Where a cycle reaches beyond the forge, as far as it was given the means. */
export interface Outlets {
  dispatcher?: Dispatcher;
  webhook?: Webhook;
  heartbeat?(): Promise<void>;
}

export interface Situation {
  frame: Frame;
  seen: Finding[];
  /** What the audits offer to correct. */
  fixes: Fix[];
  state: State;
  /** There may be state, but `state` is not it. */
  stateUnread: boolean;
  config: Config;
  notes: string[];
  /** Whether the issues go to another repository than the watched one. */
  elsewhere: boolean;
  /** The watched repository's web address. */
  home?: string;
  outlets: Outlets;
  /** False when the cycle only says what it would do. */
  writing: boolean;
}

export interface Responded extends Pick<State, "told" | "dispatches" | "swept">, Pick<Notified, "owed"> {
  tracked: Tracked[];
  picture: Picture;
  responses: Response[];
  /** As it stands after the writes. Nothing if our issues could not be read. */
  board?: Board;
}

type Observed = Pick<Responded, "tracked" | "picture" | "board">;

type Decided = Observed & Plan & { board: Board };

const STATUS_RESPONSE = { kind: "status-issue", target: STATUS_TARGET } as const;

function observe({ frame, seen, state, config }: Situation, board?: Board): Observed {
  const { audits, catalogue, at: now } = frame;
  const tracked = track({ seen, audits, state, board, catalogue, config, now });
  return { tracked, picture: pictureOf(frame, tracked, board), board };
}

function decide(situation: Situation, board: Board): Decided {
  const { frame, config, elsewhere } = situation;
  const observed = observe(situation, board);
  const context = { watch: frame, elsewhere, config, labels: board.labels, now: frame.at };
  return {
    ...observed,
    board,
    ...plan(observed.tracked, observed.picture, board, statusLedgerOf(board, frame.at), context),
  };
}

/** Nothing is written on the word of a look taken before the audits ran, and nothing created without a thorough one. */
async function decideAfresh(situation: Situation, earlier: Board, hands: Hands | undefined): Promise<Attempt<Decided>> {
  const decided = decide(situation, earlier);
  const writes = [...decided.writes, ...decided.afterDispatch({ started: 0, stranded: [] })];
  const creating = needsNewStatus(earlier) || writes.some(({ verb }) => verb === "create");
  if (!hands || (!creating && writes.length === 0)) return decided;
  const board = await attempt(hands.desk.lookAgain(creating));
  return failed(board) ? board : decide(situation, board);
}

function tellWebhook({ frame, state, config, outlets, writing }: Situation, observed: Observed): Promise<Notified> {
  return notify({ ...observed, audits: frame.audits, told: state.told, config, writing }, outlets.webhook);
}

/** The webhook needs no forge. No agent is sent, since it is not known what an operator has acknowledged. */
async function withoutIssues(situation: Situation, cause: WatchdogError, earlier?: Board): Promise<Responded> {
  const observed = observe(situation, earlier);
  // With both records out of reach, every cycle of an outage would tell everything again.
  const inTheDark = situation.stateUnread && !earlier && !(cause instanceof NotApplicable);
  const notified = inTheDark ? { responses: [], owed: [] } : await tellWebhook(situation, observed);
  const failure: Response[] =
    situation.writing && !(cause instanceof NotApplicable)
      ? [{ ...STATUS_RESPONSE, findings: [], status: "failed", reason: cause.message }]
      : [];
  const responses = [...failure, ...notified.responses];
  return { ...observed, ...notified, dispatches: situation.state.dispatches, responses };
}

async function prepareStatus({ config }: Situation, { board, picture }: Decided, hands?: Hands): Promise<Response[]> {
  if (!needsNewStatus(board)) return [];
  return [
    hands ? await openStatus(hands.desk, picture, config) : { ...STATUS_RESPONSE, findings: [], status: "planned" },
  ];
}

/** Looks once for duplicates of the comments that the status ledger records. */
async function sweep(
  { state }: Situation,
  { status }: Board,
  hands?: Hands,
): Promise<{ unswept: Commented; swept?: number }> {
  if (!hands || !status || status.ledger.revision === state.swept) return { unswept: { issues: [], pulls: [] } };
  const unswept = await sweepComments(hands, status.ledger.commented);
  return { unswept, swept: unswept.issues.length + unswept.pulls.length === 0 ? status.ledger.revision : undefined };
}

function responsesOf(applied: Applied[]): Response[] {
  return applied.map(({ response }) => response);
}

/** Issues come first, so that messages and prompts can link to them. The status issue, which records it all, is last. */
export async function respond(
  situation: Situation,
  earlier: Attempt<Board>,
  forge: Attempt<Hands>,
): Promise<Responded> {
  if (failed(earlier)) return withoutIssues(situation, earlier);
  const { frame, state, config, notes, outlets, writing } = situation;
  const hands = writing && !failed(forge) ? forge : undefined;
  const decided = await decideAfresh(situation, earlier, hands);
  if (failed(decided)) return withoutIssues(situation, decided, earlier);
  const { tracked, live } = decided;
  const boardNow = (): Board => hands?.desk.board() ?? decided.board;

  const { unswept, swept } = await sweep(situation, decided.board, hands);
  const opened = await prepareStatus(situation, decided, hands);
  const filed = await apply(decided.writes, config.caps, hands);
  const retired = hands ? await retireTwins(hands.desk, frame) : [];
  const picture = pictureOf(frame, tracked, boardNow());
  const { told, owed, ...notified } = await tellWebhook(situation, { tracked, picture, board: decided.board });
  const dispatched = await dispatch({ ...situation, picture, remembered: state.dispatches }, outlets.dispatcher);
  const closing = await apply(decided.afterDispatch(dispatched), config.caps, hands, filed);

  const record = {
    applied: [...filed, ...closing],
    live,
    notes,
    tracked,
    told,
    unswept,
    dispatched: dispatched.started,
  };
  const updated = hands ? await updateStatus(hands.desk, picture, record) : [];
  const responses = [
    ...opened,
    ...responsesOf(filed),
    ...retired,
    ...notified.responses,
    ...dispatched.responses,
    ...responsesOf(closing),
    // Opening the status issue and then bringing it up to date is one response.
    ...updated.filter(({ status }) => opened.length === 0 || status === "failed"),
  ];
  return { tracked, picture, board: boardNow(), responses, told, owed, swept, dispatches: dispatched.records };
}
