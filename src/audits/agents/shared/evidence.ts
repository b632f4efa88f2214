// Builds observations (the problems that an audit reports) about a session, with quotations of its calls.
import { classifyCall } from "../../../analysis/calls/classify.js";
import { quoteInput } from "../../../analysis/calls/quote-call.js";
import { printedLines, readsAsError } from "../../../analysis/calls/result-text.js";
import { argumentsOf, type NormalizedCall } from "../../../analysis/progress/normalize-calls.js";
import { ValueFilter } from "../../../analysis/shell/harmless-values.js";
import { groupBy } from "../../../model/collections.js";
import type { Evidence, Observation } from "../../../model/finding.js";
import { isFailure, type ToolCall, type WatchedSession } from "../../../model/session.js";
import { collapseSpaces, pluralize } from "../../../text/format.js";
import { shortHash } from "../../../text/hash.js";
import { createRedactor } from "../../../text/redact.js";

const MAX_GROUPS_SHOWN = 6;
const MAX_CALLS_IN_ORDER = 24;
/** The limit for a call and for its result, which share one line of evidence. */
const MAX_EXCERPT_LENGTH = 120;

type CallGroup = [NormalizedCall, ...NormalizedCall[]];

const redact = createRedactor([]);

/** Cuts only between words, so that the later redaction of configured secrets still finds each of them whole. */
function shorten(text: string): string {
  const line = collapseSpaces(text);
  if (line.length <= MAX_EXCERPT_LENGTH) return line;
  const end = line.lastIndexOf(" ", MAX_EXCERPT_LENGTH);
  return `${line.slice(0, Math.max(end, 0))} …`.trim();
}

/** Quotes a call's tool and input. `filter` learns which values were hidden. */
export function describeCall(call: ToolCall, filter = new ValueFilter()): string {
  const { file } = call.command === undefined ? classifyCall(call) : {};
  const fileFirst = argumentsOf(call).sort(([, a], [, b]) => Number(b === file) - Number(a === file));
  return `${call.tool} ${shorten(redact(quoteInput(call, fileFirst, filter)))}`.trim();
}

function describeResult(call: ToolCall, filter: ValueFilter): string {
  const lines = printedLines(filter.hideRepeated(redact(call.result)));
  // A command's verdict is at its end. Other results are shown from the start, as source code may speak of errors.
  const from = isFailure(call) || call.kind === "shell" ? lines.findLastIndex(readsAsError) : 0;
  const excerpt = lines.slice(from < 0 && !isFailure(call) ? 0 : from).join(" ");
  const outcome = call.exit ? `exit ${call.exit}` : isFailure(call) ? call.status : undefined;
  return [outcome, shorten(excerpt) || "no output"].filter(Boolean).join(": ");
}

/** Groups edits by their file, and other calls by their output, or by their arguments if they printed nothing else. */
function groupKeyOf({ category, failed, file, request, genericOutput }: NormalizedCall): string {
  return category === "change" && !failed ? `change ${file}` : `${failed} ${genericOutput().trim() || request}`;
}

function describeGroup(group: CallGroup): string {
  const { call, category, failed, file } = group.at(-1) ?? group[0];
  const isVaried = group.some(({ request }) => request !== group[0].request);
  if (category === "change" && !failed && isVaried)
    return `${pluralize(group.length, "change")} to ${file ?? "the same place"}`;
  const times = isVaried ? `${group.length} calls like` : group.length > 1 ? `${group.length}×` : "";
  const filter = new ValueFilter();
  return `${times} ${describeCall(call, filter)} → ${describeResult(call, filter)}`.trim();
}

function describeGroupWithoutQuotes([{ call, failed }, ...rest]: CallGroup): string {
  return `${pluralize(rest.length + 1, `${failed ? "failed " : ""}${call.kind} call`)} alike`;
}

/** Lists the groups of similar calls, largest first, and then the order in which the calls came. */
function callEvidence(session: WatchedSession, calls: NormalizedCall[]): Evidence[] {
  const groups = [...groupBy(calls, groupKeyOf).values()];
  const repeated = groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
  const shown = repeated.length > 0 ? repeated.slice(0, MAX_GROUPS_SHOWN) : groups.slice(-MAX_GROUPS_SHOWN);
  const letter = (index: number): string => (index < 0 ? "·" : String.fromCharCode(65 + index));
  const lines = shown.map(session.quotable ? describeGroup : describeGroupWithoutQuotes);
  if (repeated.length < 2) return lines.map((text) => ({ text }));

  const latest = calls.slice(-MAX_CALLS_IN_ORDER);
  const order = latest.map((call) => letter(shown.findIndex((group) => group.includes(call))));
  return [...lines.map((text, at) => ({ text: `${letter(at)}: ${text}` })), { text: `In order: ${order.join(" ")}` }];
}

/** A hash of a run's folder. `codex exec --json` names none, so all of its streams are taken to be from one. */
export function folderHashOf({ directory, source }: Partial<Pick<WatchedSession, "directory" | "source">>): string {
  return shortHash(directory ?? source);
}

/** `quotes` are the session's own text, and are left out where that text may not be shown. */
export function sessionObservation(
  session: WatchedSession,
  type: string,
  description: string,
  since: number | undefined,
  ...quotes: (string | undefined)[]
): Observation {
  const summary = session.name === session.id ? description : `${description}: ${session.name}`;
  const evidence = quoteSession(session, ...quotes);
  return { type, subject: { kind: "session", id: session.id }, summary, since, evidence };
}

export function callsObservation(
  session: WatchedSession,
  type: string,
  description: string,
  calls: NormalizedCall[],
): Observation {
  const since = calls[0]?.call.startedAt;
  return { ...sessionObservation(session, type, description, since), evidence: callEvidence(session, calls) };
}

/** A session's own text may enter a finding only through here. For a session that is not `quotable`, it is left out. */
export function quoteSession({ quotable }: WatchedSession, ...texts: (string | undefined)[]): Evidence[] {
  return quotable ? texts.flatMap((text) => (text ? [{ text }] : [])) : [];
}
