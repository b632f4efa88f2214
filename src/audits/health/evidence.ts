import { groupBy } from "../../model/collections.js";
import type { Evidence, Observation } from "../../model/finding.js";
import type { ToolCall } from "../../model/session.js";
import { redactor } from "../../text/redact.js";
import { count } from "../../text/words.js";
import { quoted, subjectOf, type WatchedSession } from "../sessions.js";
import { printedLines, readsAsTrouble } from "./results.js";
import { isFailure } from "./roles.js";
import { argumentsOf, leavesOf, type Step } from "./steps.js";

const GROUPS_SHOWN = 5;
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
  const given = call.command ?? leavesOf(argumentsOf(call).map(([, value]) => value)).join(" ");
  return `${call.tool} ${brief(redact(given))}`.trim();
}

function resultText(call: ToolCall): string {
  const lines = printedLines(redact(call.result));
  const telling = lines.findLast(readsAsTrouble) ?? (isFailure(call) ? lines.at(-1) : lines.join(" "));
  const outcome = call.exit ? `exit ${call.exit}` : isFailure(call) ? call.status : undefined;
  return [outcome, brief(telling ?? "") || "no output"].filter(Boolean).join(": ");
}

/** Edits count together by file, dead ends by their answer, and the rest by call and result. */
function likenessOf(step: Step, steps: Step[]): string {
  const resent = steps.some((other) => other !== step && other.request === step.request);
  if (step.role === "change" && !step.failed && !resent) return `change ${step.file}`;
  return resent ? `${step.request} ${step.answer}` : `answer ${step.failed} ${step.gist()}`;
}

function groupText(group: [Step, ...Step[]]): string {
  const { call, role, failed, file } = group.at(-1) ?? group[0];
  const varied = group.some(({ request }) => request !== group[0].request);
  if (role === "change" && !failed && varied) return `${count(group.length, "change")} to ${file ?? "the same place"}`;
  const times = varied ? `${group.length} calls like` : `${group.length}×`;
  return `${times} ${callText(call)} → ${resultText(call)}`;
}

/** What the calls have in common, the most frequent first, and the order in which they came. */
export function callEvidence(session: WatchedSession, steps: Step[]): Evidence[] {
  const groups = [...groupBy(steps, (step) => likenessOf(step, steps)).values()];
  const shown = groups.sort((a, b) => b.length - a.length).slice(0, GROUPS_SHOWN);
  const letter = (index: number): string => (index < 0 ? "·" : String.fromCharCode(65 + index));
  const mute = ([{ call, failed }, ...rest]: [Step, ...Step[]]): string =>
    `${count(rest.length + 1, `${failed ? "failed " : ""}${call.kind} call`)} alike`;
  const lines = shown.map((group) => (session.quotable ? groupText(group) : mute(group)));
  if (lines.length < 2) return lines.map((text) => ({ text }));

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
  const summary = `${what}: ${session.name}`;
  return { type, subject: subjectOf(session), summary, since, evidence: quoted(session, ...quotes) };
}

export function aboutCalls(session: WatchedSession, type: string, what: string, steps: Step[]): Observation {
  return { ...about(session, type, what, steps[0]?.call.startedAt), evidence: callEvidence(session, steps) };
}
