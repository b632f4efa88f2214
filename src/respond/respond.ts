import type { Config } from "../config/schema.js";
import { type Attempt, attempt, failed } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import type { Picture, Response } from "../model/outcome.js";
import type { State } from "../state/schema.js";
import { apply, type Hands, retireTwins, sweepComments } from "./apply.js";
import type { Board } from "./board.js";
import { type Frame, pictureOf } from "./picture.js";
import { type Plan, plan } from "./plan.js";
import { STATUS_TARGET } from "./plan-notices.js";
import { needsNewStatus, openStatus, statusLedgerOf, updateStatus } from "./status.js";
import { type Tracked, track } from "./track.js";

export interface Situation {
  frame: Frame;
  seen: Finding[];
  state: State;
  config: Config;
  notes: string[];
  /** Whether the issues go to another repository than the watched one. */
  elsewhere: boolean;
}

export interface Responded {
  tracked: Tracked[];
  picture: Picture;
  responses: Response[];
  /** As it stands after the writes. Nothing if our issues could not be read. */
  board?: Board;
}

type Observed = Omit<Responded, "responses">;

type Decided = Observed & Plan & { board: Board };

const STATUS_RESPONSE = { kind: "status-issue", target: STATUS_TARGET } as const;

function observe({ frame, seen, state, config }: Situation, board?: Board): Observed {
  const tracked = track({
    seen,
    audits: frame.audits,
    state,
    board,
    catalogue: frame.catalogue,
    config,
    now: frame.at,
  });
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

/** Says what `respond` would do. */
export async function rehearse(situation: Situation, board: Attempt<Board>): Promise<Responded> {
  if (failed(board)) return { ...observe(situation), responses: [] };
  const decided = decide(situation, board);
  const status: Response[] = needsNewStatus(board) ? [{ ...STATUS_RESPONSE, findings: [], status: "planned" }] : [];
  const applied = await apply(decided.writes, situation.config.caps);
  return { ...decided, responses: [...status, ...applied.map(({ response }) => response)] };
}

/** Nothing is written on the word of a look taken before the audits ran, and nothing created without a thorough one. */
async function decideAfresh(situation: Situation, earlier: Board, { desk }: Hands): Promise<Attempt<Decided>> {
  const decided = decide(situation, earlier);
  const creating = needsNewStatus(earlier) || decided.writes.some(({ verb }) => verb === "create");
  if (!creating && decided.writes.length === 0) return decided;
  const board = await attempt(desk.lookAgain(creating));
  return failed(board) ? board : decide(situation, board);
}

export async function respond(
  situation: Situation,
  earlier: Attempt<Board>,
  hands: Attempt<Hands>,
): Promise<Responded> {
  const decided = failed(earlier) ? earlier : failed(hands) ? hands : await decideAfresh(situation, earlier, hands);
  if (failed(decided) || failed(hands)) {
    const reason = [decided, hands].find(failed)?.message;
    return { ...observe(situation), responses: [{ ...STATUS_RESPONSE, findings: [], status: "failed", reason }] };
  }
  const { frame, config, notes } = situation;
  const { desk } = hands;
  const { board, tracked, picture, writes, live } = decided;

  await sweepComments(hands, frame.cycle);
  const opened = needsNewStatus(board) ? [await openStatus(desk, picture, config)] : [];
  const applied = await apply(writes, config.caps, hands);
  const retired = await retireTwins(desk, frame);
  const after = pictureOf(frame, tracked, desk.board());
  const updated = await updateStatus(desk, after, { applied, live, notes });
  // Opening the status issue and then bringing it up to date is one response.
  const closing = updated.filter(({ status }) => opened.length === 0 || status === "failed");
  const responses = [...opened, ...applied.map(({ response }) => response), ...retired, ...closing];
  return { tracked, picture: after, board: desk.board(), responses };
}
