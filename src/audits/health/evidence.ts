import { groupBy, unique } from "../../model/collections.js";
import type { Evidence, Observation } from "../../model/finding.js";
import { isFailure, type ToolCall } from "../../model/session.js";
import { redactor } from "../../text/redact.js";
import { count } from "../../text/words.js";
import { quoted, subjectOf, type WatchedSession } from "../sessions/fleet.js";
import { printedLines, readsAsTrouble } from "./results.js";
import { purposeOf } from "./roles.js";
import { argumentsOf, leavesOf, type Step } from "./steps.js";

const GROUPS_SHOWN = 6;
const ORDER_SHOWN = 24;
/** A call and its result share one excerpt. */
const HALF_EXCERPT = 120;

const redact = redactor([]);

/** Cuts only between words, so that a secret that is known further on is still whole there. */
function brief(text: string): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= HALF_EXCERPT) return line;
  const end = line.lastIndexOf(" ", HALF_EXCERPT);
  return `${line.slice(0, Math.max(end, 0))} …`.trim();
}

export function callText(call: ToolCall): string {
  const { file = [] } = call.command === undefined ? purposeOf(call) : {};
  const given = call.command ?? unique([file, leavesOf(argumentsOf(call).map(([, value]) => value))].flat()).join(" ");
  return `${call.tool} ${brief(redact(given))}`.trim();
}

function resultText(call: ToolCall): string {
  const lines = printedLines(redact(call.result));
  // A run's verdict is at its end, and source code that speaks of errors is no verdict.
  const from = isFailure(call) || call.kind === "shell" ? lines.findLastIndex(readsAsTrouble) : 0;
  const telling = lines.slice(from < 0 && !isFailure(call) ? 0 : from).join(" ");
  const outcome = call.exit ? `exit ${call.exit}` : isFailure(call) ? call.status : undefined;
  return [outcome, brief(telling) || "no output"].filter(Boolean).join(": ");
}

/** Edits count together by their file, and other calls by what came of them, or else by what was asked. */
function likenessOf({ role, failed, file, request, gist }: Step): string {
  return role === "change" && !failed ? `change ${file}` : `${failed} ${gist().trim() || request}`;
}

function groupText(group: [Step, ...Step[]]): string {
  const { call, role, failed, file } = group.at(-1) ?? group[0];
  const varied = group.some(({ request }) => request !== group[0].request);
  if (role === "change" && !failed && varied) return `${count(group.length, "change")} to ${file ?? "the same place"}`;
  const times = varied ? `${group.length} calls like` : group.length > 1 ? `${group.length}×` : "";
  return `${times} ${callText(call)} → ${resultText(call)}`.trim();
}

/** What the calls have in common, the most frequent first, and the order in which they came. */
function callEvidence(session: WatchedSession, steps: Step[]): Evidence[] {
  const groups = [...groupBy(steps, likenessOf).values()];
  const repeated = groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
  const shown = repeated.length > 0 ? repeated.slice(0, GROUPS_SHOWN) : groups.slice(-GROUPS_SHOWN);
  const letter = (index: number): string => (index < 0 ? "·" : String.fromCharCode(65 + index));
  const mute = ([{ call, failed }, ...rest]: [Step, ...Step[]]): string =>
    `${count(rest.length + 1, `${failed ? "failed " : ""}${call.kind} call`)} alike`;
  const lines = shown.map((group) => (session.quotable ? groupText(group) : mute(group)));
  if (repeated.length < 2) return lines.map((text) => ({ text }));

  const order = steps.slice(-ORDER_SHOWN).map((step) => letter(shown.findIndex((group) => group.includes(step))));
  return [...lines.map((text, at) => ({ text: `${letter(at)}: ${text}` })), { text: `In order: ${order.join(" ")}` }];
}

/** A finding about one session. `quotes` are its own text, and are left out where that may not be shown. */
export function about(
  session: WatchedSession,
  type: string,
  what: string,
  since: number | undefined,
  ...quotes: (string | undefined)[]
): Observation {
  const summary = session.name === session.id ? what : `${what}: ${session.name}`;
  return { type, subject: subjectOf(session), summary, since, evidence: quoted(session, ...quotes) };
}

export function aboutCalls(session: WatchedSession, type: string, what: string, steps: Step[]): Observation {
  return { ...about(session, type, what, steps[0]?.call.startedAt), evidence: callEvidence(session, steps) };
}
