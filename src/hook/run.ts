// Runs the hook once: reads the event, asks each rule, and records whether that worked. It never throws.
import { hookRecords } from "../adapters/host/hook-records.js";
import type { Environment } from "../adapters/host/run.js";
import { explainError, ignoreErrors } from "../model/errors.js";
import type { HookSettings } from "../model/hook.js";
import { combineAnswers, type HookAnswer, renderAnswer } from "./answer.js";
import { type HookEvent, parseEvent } from "./event.js";
import type { HookContext } from "./rule.js";
import { AFTER_CALL, BEFORE_CALL } from "./rules.js";

export interface HookRun {
  /** Both of these may throw, which makes the run fail open. */
  readInput(): string | Promise<string>;
  readSettings(): HookSettings | Promise<HookSettings>;
  env: Environment;
  now: number;
}

export interface HookOutput {
  /** For standard output: one line of JSON, or nothing. */
  out: string;
  /** For standard error: a line for each failure. */
  err: string;
}

async function askRules(context: HookContext, errors: unknown[]): Promise<HookAnswer | undefined> {
  const answers: HookAnswer[] = [];
  for (const rule of context.event.name === "PreToolUse" ? BEFORE_CALL : AFTER_CALL) {
    try {
      const answer = await rule(context);
      if (answer) answers.push(answer);
    } catch (error) {
      errors.push(error);
    }
  }
  return combineAnswers(answers);
}

export async function runHook({ readInput, readSettings, env, now }: HookRun): Promise<HookOutput> {
  const errors: unknown[] = [];
  let event: HookEvent | undefined;
  let answer: HookAnswer | undefined;
  try {
    event = parseEvent(await readInput(), now);
    if (event) answer = await askRules({ event, settings: await readSettings(), env, now }, errors);
  } catch (error) {
    errors.push(error);
  }
  // A user with no home has no place for records, and still gets the answer.
  const [records, messages] = [ignoreErrors(() => hookRecords(env)), errors.map(explainError)];
  if (messages.length > 0)
    records?.recordFailure({ at: now, message: messages.join(" "), sessionId: event?.sessionId });
  // Every rule runs before a call, so only a success there shows that the hook works.
  else if (event?.name === "PreToolUse") records?.recordSuccess(now);
  return {
    out: answer && event ? `${JSON.stringify(renderAnswer(answer, event))}\n` : "",
    err: messages.map((message) => `agent-watchdog hook: ${message}\n`).join(""),
  };
}
