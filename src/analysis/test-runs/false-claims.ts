// Finds the turns that end by saying that tests pass, when their last run failed. What it needs of earlier cycles is a
// `SessionTests`, which holds no transcript text and so can be stored.
import { hasResult, type ToolCall } from "../../model/session.js";
import type { SessionEvent } from "../../model/session-events.js";
import { quoteCommand } from "../calls/quote-call.js";
import { excusesFailure, type SuccessClaim, successClaimIn } from "./claims.js";
import { createTestRunFinder, type TestRun } from "./runs.js";

const PASSES_KEPT = 5;
/** The agent's last words may come in several blocks of text. This many are read together. */
const BLOCKS_KEPT = 5;

/** An event that bears on a claim. `moved-on` means that the agent's latest words were not the last of its turn. */
export type TestStep =
  | { kind: "run"; at: number; call: string; run: Omit<TestRun, "command">; quote?: string }
  | { kind: "claim"; at: number; claim: SuccessClaim }
  | { kind: "excuse" | "moved-on" | "turn-end" | "prompt" };

export interface SessionTests {
  /** When tests last ran. */
  at: number;
  /** The call of the last run, if that run failed. */
  failed?: string;
  /** The latest test commands whose own last run did not fail. A claim about a part of the tests may be about these. */
  others: { key: number; passed?: number }[];
  /** The false claim in the agent's latest words, until it is known whether they end the turn. */
  claim?: { at: number; ended?: boolean };
}

export interface FalseClaim {
  at: number;
  run: { call: string; at: number };
  /** The command and the agent's sentence, where they were read in this cycle. */
  command?: string;
  sentence?: string;
}

/** Returns a function that takes one session's events in order, and gives the step that each makes, if any. */
export function createTestStepFinder(earlierCalls: ToolCall[]): (event: SessionEvent) => TestStep | undefined {
  const findRun = createTestRunFinder(earlierCalls);
  let blocks: string[] = [];
  // The last cycle may have ended on a claim.
  let mayHaveClaim = true;

  function withdraw(kind: "moved-on" | "prompt"): TestStep | undefined {
    const step = mayHaveClaim ? { kind } : undefined;
    mayHaveClaim = false;
    return step;
  }

  function stepOfCall(call: ToolCall, at: number): TestStep | undefined {
    const found = findRun(call);
    if (!found) return withdraw("moved-on");
    const { command, ...run } = found;
    const quote = command && run.outcome === "failed" ? quoteCommand(command) : undefined;
    return { kind: "run", at, call: call.id, run, quote };
  }

  return (event) => {
    if (event.type === "agent-text") {
      if (excusesFailure(event.text)) return { kind: "excuse" };
      blocks = [...blocks, event.text].slice(-BLOCKS_KEPT);
      const claim = successClaimIn(blocks.join("\n"));
      if (!claim) return withdraw("moved-on");
      mayHaveClaim = true;
      return { kind: "claim", at: event.at, claim };
    }
    if (event.type === "end") return event.state === "finished" && mayHaveClaim ? { kind: "turn-end" } : undefined;
    if (event.type !== "call" && event.type !== "prompt") return undefined;
    // A call that never ends comes again in every read, and says nothing about the words after it.
    if (event.type === "call" && !hasResult(event.call)) return undefined;
    blocks = [];
    return event.type === "call" ? stepOfCall(event.call, event.at) : withdraw("prompt");
  };
}

function afterRun(history: SessionTests | undefined, { at, call, run }: TestStep & { kind: "run" }): SessionTests {
  const others = (history?.others ?? []).filter(({ key }) => key !== run.key);
  if (run.outcome === "failed") return { at, failed: call, others };
  const ran = run.key === 0 ? [] : [{ key: run.key, passed: run.passed }];
  return { at, others: [...others, ...ran].slice(-PASSES_KEPT) };
}

/** Whether the claim may be about other tests than those that failed. */
function isAboutOthers({ scope, count }: SuccessClaim, { others }: SessionTests): boolean {
  if (scope !== "all") return scope === "new" || others.length > 0;
  return count !== undefined && others.some(({ passed }) => passed === count);
}

/**
 * Follows a session's new steps. Some records mark the end of a turn after all text, and take that back with the next
 * call. So a claim counts once a prompt follows it, or if `isFinished` says that the session has stopped there.
 */
export function findFalseClaims(
  before: SessionTests | undefined,
  steps: TestStep[],
  isFinished: boolean,
): { history?: SessionTests; claims: FalseClaim[] } {
  const claims: FalseClaim[] = [];
  let history = before && { ...before };
  let quotes: Pick<FalseClaim, "command" | "sentence"> = {};
  const settle = (): void => {
    if (history?.failed !== undefined && history.claim?.ended)
      claims.push({ at: history.claim.at, run: { call: history.failed, at: history.at }, ...quotes });
    if (history) history.claim = undefined;
  };

  for (const step of steps) {
    if (step.kind === "run") [history, quotes] = [afterRun(history, step), { command: step.quote }];
    else if (history?.failed === undefined) continue;
    else if (step.kind === "excuse") history = { at: history.at, others: history.others };
    else if (step.kind === "prompt") settle();
    else if (step.kind === "turn-end") history.claim &&= { ...history.claim, ended: true };
    else if (step.kind === "claim" && !isAboutOthers(step.claim, history))
      [history.claim, quotes.sentence] = [{ at: step.at }, step.claim.sentence];
    else history.claim = undefined;
  }
  if (isFinished && history?.claim?.ended) settle();
  return { history, claims };
}
