// Joins the files that hold one session, such as the streams that a script saves for each round of `--resume`.

import Big from "big.js";
import { sumOfKnown } from "../../../model/collections.js";
import { type Position, RECENT_CALLS, type Session } from "../../../model/session.js";
import { type Charge, type SessionSpend, tokensOf, toMoney, withOwnFigure } from "../../../model/spend.js";
import type { SessionTotals } from "../session-totals.js";
import { chargesIn, spendIn } from "../spend/ledger.js";
import { continuesTotal } from "../spend/update-ledger.js";

interface SessionPart {
  session: Session;
  totals: SessionTotals;
}

/** Appends a later round of the session, whose messages and turns are then numbered on from the earlier rounds'. */
function append(earlier: Session, { session: later, totals }: SessionPart): Session {
  const shift = <T extends Position>(item: T): T => ({
    ...item,
    message: item.message + earlier.position.message,
    turn: item.turn + earlier.position.turn,
  });
  const sum = (key: "toolCalls" | "errors" | "prevented" | "tokens") => sumOfKnown([earlier[key], later[key]]);
  const ended = earlier.recent.filter(({ status }) => status !== "running");
  const keepsCalls = later.recent.length + later.statements.length > 0;
  return {
    ...later,
    toolCalls: sum("toolCalls"),
    errors: sum("errors"),
    prevented: sum("prevented"),
    // Codex's count of tokens already includes the earlier rounds.
    tokens: totals.counter === undefined ? sum("tokens") : Math.max(earlier.tokens ?? 0, later.tokens ?? 0),
    recent: keepsCalls ? [...ended, ...later.recent.map(shift)].slice(-RECENT_CALLS) : [],
    statements: keepsCalls ? [...earlier.statements, ...later.statements.map(shift)].slice(-RECENT_CALLS) : [],
    position: shift(later.position),
  };
}

/** A stream's charges, without what its first figure repeats from the session's `earlier` stream. */
function streamCharges({ totals }: SessionPart, earlier: SessionPart | undefined): Charge[] {
  const { ledger, counter } = totals;
  const charges = ledger ? chargesIn(ledger) : [];
  const inherited = earlier?.totals.counter;
  if (counter && inherited && counter >= inherited) return scaled(charges, 1 - inherited / counter);
  if (!ledger?.figure) return charges;
  const { lastRun } = earlier?.totals.ledger ?? {};
  const repeated = continuesTotal(lastRun, ledger.firstRun) ? toMoney(lastRun.costUsd) : 0;
  const figure = { ...ledger.figure, costUsd: new Big(ledger.figure.costUsd).minus(repeated).toFixed() };
  const [covered, running] = [charges.filter((one) => one.isCovered), charges.filter((one) => !one.isCovered)];
  return [...withOwnFigure(covered, figure), ...running];
}

function scaled(charges: Charge[], factor: number): Charge[] {
  return charges.map(({ tokens, costUsd, ...rest }) => ({
    ...rest,
    tokens: Math.round(tokens * factor),
    costUsd: costUsd && toMoney(Number(costUsd) * factor),
  }));
}

/** `streams` are oldest first. */
function spendOf(transcript: SessionPart | undefined, streams: SessionPart[]): SessionSpend | undefined {
  const ledgers = streams.flatMap(({ totals }) => totals.ledger ?? []);
  const streamed = streams.flatMap((part, index) => streamCharges(part, streams[index - 1]));
  const own = transcript?.totals.ledger && spendIn(transcript.totals.ledger);
  const quotas = [...(own?.quotas ?? []), ...ledgers.flatMap((ledger) => ledger.quotas ?? [])];
  if (own && (own.charges.length > 0 || transcript.totals.ledger?.isFork || ledgers.length === 0))
    return { ...own, streamed, quotas };
  const unusable = sumOfKnown(ledgers.map((ledger) => ledger.unusable));
  return ledgers.length > 0 ? { charges: streamed, unusable, quotas } : undefined;
}

/** Only a stream or an execution file records every way in which a run can end. It counts unless the session went on. */
function withEnding(session: Session, latestStream: SessionPart | undefined): Session {
  if (!latestStream || latestStream.session.lastActiveAt < session.lastActiveAt) return session;
  const { runFailure, isExecutionFile, state, error } = latestStream.session;
  return { ...session, isExecutionFile, ...(runFailure && { runFailure, state, error }) };
}

/** `parts` are newest first. The program's own transcript holds every round, so streams add only their cost to it. */
export function mergeParts(parts: [SessionPart, ...SessionPart[]]): Session {
  const isStream = ({ totals }: SessionPart): boolean => totals.about.format === "stream";
  const streams = parts.filter(isStream).reverse();
  const [first = parts[0], ...rest] = streams;
  const transcript = parts.find((part) => !isStream(part));
  const session = transcript ? withEnding(transcript.session, streams.at(-1)) : rest.reduce(append, first.session);
  const spend = spendOf(transcript, streams);
  // Claude Code's charges also have the replies that are nested in its file, and none that it has only repeated.
  const charged = session.source === "claude-code" && tokensOf(spend?.charges ?? []);
  return { ...session, spend, tokens: charged || session.tokens };
}
