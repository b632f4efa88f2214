// Reads what claude-code-action prints in a job's log: whether the agent started, how it ended, and what it cost.
// The action prints its messages as indented JSON. The runner masks secrets in them, even single braces, so they are
// read line by line and not parsed whole.

import { LIMITS } from "../model/limits.js";
import { parseJson } from "../text/json.js";
import { cutAtWord } from "../text/redact.js";
import { TIMESTAMP } from "./test-logs/lines.js";

/** No line that is looked for is longer, and cutting the rest keeps the patterns fast. */
const MAX_LINE_LENGTH = 1000;

const DOWNLOAD = /^Download action repository '[^']*claude-code(?:-\w+)?-action/i;
const STEP = /^(?:##\[group\]|::group::)Run /;
const ACTION_STEP = /^(?:##\[group\]|::group::)Run \S*claude-code(?:-\w+)?-action/i;
const START = /^Running Claude with prompt from file: /;
const END = /^Log saved to /;
const ERROR = /^(?:##\[error\]|::error::)(.*)/;
const ACTION_ERROR = /^(?:Action failed with error|--json-schema was provided)/;
const TOP_LEVEL_FIELD = /^ {2}"(\w+)": (.*?),?$/;
const DENIED_CALL = /^ {6}"tool_name": /;
const OBJECT_EDGE = /^(?:[{}]|\*\*\*)$/;

/** The action ends without starting the agent, for a reason that it gives. The first that fits counts. */
const SKIPS = [
  ["validation", /^(?:##\[warning\]|::warning::|Warning: )?Skipping action due to workflow validation/],
  ["no-trigger", /^No trigger found, skipping/],
  // It refuses bots and strangers on purpose, and Dependabot's runs get none of the repository's secrets.
  [
    "refused",
    /^Secret source: (?:Dependabot|None)|error.*(?:initiated by non-human actor|does not have write permissions)/i,
  ],
] as const;

/** One start of the agent. */
export interface Invocation {
  model?: string;
  sessionId?: string;
  /** Undefined if the log has no result for it. */
  result?: {
    subtype?: string;
    isError: boolean;
    turns?: number;
    costUsd?: number;
    denials: number;
    at?: number;
  };
  /** True if it gave its answer as an output, for the workflow's later steps to use. */
  hasStructuredOutput?: boolean;
  /** The error with which the action failed its step. */
  error?: string;
}

export interface AgentLog {
  /** `ran` if the action's step began, and `planned` if the job only downloaded it. */
  step?: "planned" | "ran";
  skip?: (typeof SKIPS)[number][0];
  invocations: Invocation[];
  /** The job's first error. */
  error?: string;
  /** The time from its first line to its last, in milliseconds. */
  took: number;
}

interface Line {
  text: string;
  time?: string;
}

function linesOf(log: string): Line[] {
  return log.split("\n").map((raw) => {
    const [prefix = "", time] = TIMESTAMP.exec(raw) ?? [];
    return { text: cutAtWord(raw.slice(prefix.length), MAX_LINE_LENGTH).trimEnd(), time };
  });
}

function splitBefore(lines: Line[], pattern: RegExp): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (pattern.test(line.text)) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}

function firstMatch(lines: Line[], pattern: RegExp): string | undefined {
  return pattern.exec(lines.find(({ text }) => pattern.test(text))?.text ?? "")?.[1];
}

/** The top-level fields of one printed message. Older releases list the denied calls, and newer ones count them. */
function fieldsOf(lines: Line[]): Record<string, unknown> {
  const entries = lines.flatMap(({ text }) => {
    const [, key, value = ""] = TOP_LEVEL_FIELD.exec(text) ?? [];
    return key ? [[key, parseJson(value)]] : [];
  });
  const denied = lines.filter(({ text }) => DENIED_CALL.test(text)).length;
  return { permission_denials_count: denied, ...Object.fromEntries(entries), printedAt: lines.at(-1)?.time };
}

function asName(value: unknown): string | undefined {
  return typeof value === "string" && /^[\w.:@/[\]-]{1,100}$/.test(value) ? value : undefined;
}

function asFigure(value: unknown): number | undefined {
  return typeof value === "number" && value >= 0 && value <= LIMITS.sessionDollars ? value : undefined;
}

/** Reads the lines from where the agent starts to the end of that step. */
function readInvocation(lines: Line[]): Invocation {
  const end = lines.findIndex(({ text }) => END.test(text));
  const messages = splitBefore(end < 0 ? lines : lines.slice(0, end), OBJECT_EDGE).map(fieldsOf);
  const init = messages.find(({ type, subtype }) => type === "system" && subtype === "init");
  const result = messages.findLast(({ type }) => type === "result");
  const errors = lines.flatMap(({ text }) => ERROR.exec(text)?.[1] ?? []);
  return {
    model: asName(init?.model),
    sessionId: firstMatch(lines, /^Set session_id: (\S+)/) ?? asName(init?.session_id),
    result: result && {
      subtype: asName(result.subtype),
      isError: result.is_error === true,
      turns: asFigure(result.num_turns),
      costUsd: asFigure(result.total_cost_usd ?? result.cost_usd),
      denials: asFigure(result.permission_denials_count) ?? 0,
      at: Date.parse(String(result.printedAt)) || undefined,
    },
    hasStructuredOutput: lines.some(({ text }) => text.startsWith("Set structured_output")),
    error: errors.find((error) => ACTION_ERROR.test(error)),
  };
}

/**
 * The action prints its prompt before it starts the agent, and a prompt may quote the log of another run. A later step
 * may print the result again. So only what follows the last start in each step is the agent's.
 */
function findInvocations(lines: Line[]): Invocation[] {
  const started = splitBefore(lines, STEP).flatMap((step) => splitBefore(step, START).slice(1).slice(-1));
  if (started.length > 0) return started.map(readInvocation);
  // A fork of the action may word its start differently, and a very long log is read without its start.
  const whole = readInvocation(lines);
  return whole.model || whole.result ? [whole] : [];
}

export function parseAgentLog(log: string): AgentLog {
  const lines = linesOf(log);
  const has = (pattern: RegExp): boolean => lines.some(({ text }) => pattern.test(text));
  const skip = SKIPS.find(([, pattern]) => has(pattern))?.[0];
  const [first, last] = [lines.find(({ time }) => time), lines.findLast(({ time }) => time)];
  return {
    step: has(ACTION_STEP) ? "ran" : has(DOWNLOAD) ? "planned" : undefined,
    skip,
    invocations: skip && !has(START) ? [] : findInvocations(lines),
    error: firstMatch(lines, ERROR),
    took: Date.parse(last?.time ?? "") - Date.parse(first?.time ?? "") || 0,
  };
}
