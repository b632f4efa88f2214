import type { Observation } from "../../model/finding.js";
import type { Statement } from "../../model/session.js";
import { grouped } from "../../text/figures.js";
import { redactor } from "../../text/redact.js";
import { timestamp } from "../../text/words.js";
import type { WatchedSession } from "../sessions/fleet.js";
import { about } from "./evidence.js";

const TYPE = "context_exhaustion";
/** How far back its words count, in messages. */
const MESSAGES = 10;

const ANY_MENTION = /context limit|context window|running out of|token limit|maximum length/i;

const I_AM = "(?:I|we)(?:['’](?:m|re|ve)| am| are| have)?(?: (?:now|nearly|almost|about to|just|already|getting))?";
const ROOM = "(?:context(?: window| length)? limit|context window|token limit|maximum (?:context )?length)";
const NEARING = "(?:approaching|nearing|near|close to|at|hit(?:ting)?|reach(?:ed|ing)?|exceed(?:ed|ing)?)";
const OF_ITSELF = new RegExp(
  [
    `\\b${I_AM} (?:(?:running|run|ran) )?(?:out of|low on) (?:(?:(?:room|space) in )?(?:my |the )?context|tokens)\\b`,
    `^(?:running (?:out of|low on) context|(?:approaching|nearing) (?:my |the )?${ROOM})(?: ?[,.;:—]| so\\b|$)`,
    `\\b${I_AM} ${NEARING} (?:the (?:end|limit) of )?(?:my|the|a) ${ROOM}(?! (?:of|for|in|on) (?!(?:this|our|my) (?:session|conversation)))`,
    `\\bmy (?:context(?: window)?|token limit) (?:is|has been) (?:\\w{1,12} ){0,2}(?:full|exhausted|reached|exceeded|running out|filling up)`,
  ].join("|"),
  "i",
);
const QUOTATION = /```[^`]*```|`[^`\n]*`|"[^"\n]*"|“[^”\n]{0,500}”|^>.*$/gm;
const SUPPOSITION = /\b(?:if|when|once|unless|before|in case|whether)\b/i;

export interface Room {
  compactions: number;
  "compactions-within": number;
  "context-percent": number;
}

function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?])\s|\n/);
}

function admission({ text }: Statement, literal: boolean): string | undefined {
  const pattern = literal ? ANY_MENTION : OF_ITSELF;
  // Redacted first, since a sentence may hold only a part of a secret.
  const safe = redactor([])(text);
  return sentencesOf(literal ? safe : safe.replace(QUOTATION, "")).find((sentence) => {
    const at = sentence.search(pattern);
    return at >= 0 && (literal || !SUPPOSITION.test(sentence.slice(0, at)));
  });
}

function bySaying(session: WatchedSession, literal: boolean): Observation | undefined {
  const { statements, position, compactions } = session;
  const relievedAt = literal ? 0 : (compactions.at(-1) ?? 0);
  for (const statement of statements) {
    const fresh = statement.message > position.message - MESSAGES && statement.at > relievedAt;
    const words = fresh ? admission(statement, literal) : undefined;
    const what = literal ? "It speaks of a limit" : "It says that it is running out of context";
    if (words) return about(session, TYPE, what, statement.at, words);
  }
  return undefined;
}

export function exhaustion(session: WatchedSession, room: Room, literal: boolean): Observation | undefined {
  const { error, compactions, context, lastActiveAt } = session;
  if (error?.kind === "overflow") return about(session, TYPE, "Its context overflowed", error.at, error.message);

  const latest = compactions.filter((at) => lastActiveAt - at <= room["compactions-within"]);
  if (latest.length >= room.compactions) {
    const evidence = latest.map((at) => ({ text: `Compacted at ${timestamp(at)}` }));
    return { ...about(session, TYPE, `Its context was compacted ${latest.length} times`, latest[0]), evidence };
  }
  // One that has compacted before will do so again.
  const percent = context?.limit ? Math.floor((100 * context.used) / context.limit) : 0;
  if (percent >= room["context-percent"] && compactions.length === 0) {
    const tokens = [context?.used, context?.limit].map((figure) => grouped(figure ?? 0));
    const evidence = [{ text: `${tokens.join(" of ")} tokens` }];
    return { ...about(session, TYPE, `Its context is ${percent}% full, with no compaction`, undefined), evidence };
  }
  return bySaying(session, literal);
}
