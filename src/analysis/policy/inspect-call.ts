// Picks out of a tool call what the policy rules judge: pushes, skipped hooks, forge operations and suppressions.
import { memoize, once } from "../../model/collections.js";
import type { ToolCall, WatchedSession } from "../../model/session.js";
import { HOUR } from "../../model/time.js";
import { type CallEffects, effectsOf } from "../calls/classify.js";
import type { NoEffectReason } from "../calls/command-outcome.js";
import { type ForgeOperation, noEffectReasonOfOperation, withCreatedNumbers } from "../calls/forge-operations.js";
import type { HookBypass } from "../calls/hook-bypasses.js";
import type { Push } from "../calls/pushes.js";
import { quoteCommand, quoteShell } from "../calls/quote-call.js";
import type { ShellCommand } from "../shell/parse.js";
import { type Suppression, SuppressionTracker } from "./suppressions.js";

/** Has a quotation of the command that is fit for a finding, in place of the command itself. */
type Quoted<T> = Omit<T, "command"> & { quote?: string };

/** A call without its input and result, which are large. */
export interface CallInspection extends Pick<CallEffects, "unreadable"> {
  call: Pick<ToolCall, "id" | "tool" | "status" | "startedAt">;
  pushes: Quoted<Push>[];
  /** The first commit or push without hooks that took effect, or else the first that was tried. */
  bypass?: Quoted<HookBypass>;
  /** The operations on issues and pull requests. `tookEffect` is true if the forge accepted one. */
  operations: (Quoted<ForgeOperation> & { tookEffect: boolean; noEffectReason?: NoEffectReason })[];
  suppressions: Suppression[];
}

export type InspectedCall = CallInspection & { session: WatchedSession };

const MAX_OPERATIONS = 200;

/** What a session's earlier calls have shown. */
interface SessionHistory {
  suppressions: SuppressionTracker;
  /** The lines in which git has reported a push. */
  pushReports: Set<string>;
}

/** Leaves out a push whose report only repeats an earlier call's, as each poll of a background job may. */
function newPushes(pushes: Push[], { pushReports }: SessionHistory): Push[] {
  const fresh = pushes.filter(({ command, report = "" }) => command || !pushReports.has(report));
  for (const { report } of pushes) if (report) pushReports.add(report);
  return fresh;
}

/** Returns what the rules judge in a call, or `undefined` if there is nothing. */
function inspectCall(call: ToolCall, history: SessionHistory): CallInspection | undefined {
  if (call.isPrevented) return undefined;
  const { bypasses, changes, script, unreadable, ...effects } = effectsOf(call);
  const suppressions = history.suppressions.record(call, changes);
  const quote = memoize((command?: ShellCommand) => (command ? quoteCommand(command) : script && quoteShell(script)));
  const pushes = newPushes(effects.pushes, history).map(({ command, branch, tookEffect, noEffectReason, report }) => ({
    ...{ branch, tookEffect, noEffectReason, report },
    quote: quote(command),
  }));
  // Forced merges go first, so that the limit never drops one.
  const operations = withCreatedNumbers(effects.operations, call.result)
    .toSorted((a, b) => Number(!a.forcedBy) - Number(!b.forcedBy))
    .slice(0, MAX_OPERATIONS)
    .map((operation) => {
      const [{ command, ...rest }, noEffectReason] = [operation, noEffectReasonOfOperation(operation, call)];
      return { ...rest, tookEffect: !noEffectReason, noEffectReason, quote: rest.forcedBy && quote(command) };
    });
  const found = bypasses.find(({ noEffectReason }) => !noEffectReason) ?? bypasses[0];
  const bypass = found && {
    verb: found.verb,
    by: found.by,
    noEffectReason: found.noEffectReason,
    quote: quote(found.command),
  };
  if (pushes.length + operations.length + suppressions.length === 0 && !bypass && !unreadable) return undefined;
  const { id, tool, status, startedAt } = call;
  return { call: { id, tool, status, startedAt }, pushes, bypass, operations, suppressions, unreadable };
}

/** A call is judged by its result, so a running call is left for a later cycle unless no result is going to come. */
export function isAwaitingResult({ call, session: { state } }: InspectedCall, now: number): boolean {
  return call.status === "running" && (state === "blocked" || (state === "working" && now - call.startedAt < HOUR));
}

/**
 * Returns a function that takes one session's calls in order. `markers` are the comments that silence a type checker.
 * `earlierCalls` are not inspected, but show which comments the files already held, and which pushes are old.
 */
export function createCallInspector(
  markers: string[],
  earlierCalls: ToolCall[],
): (call: ToolCall) => CallInspection | undefined {
  const history = once(() => {
    const created: SessionHistory = { suppressions: new SuppressionTracker(markers), pushReports: new Set() };
    for (const call of earlierCalls) {
      const { changes, pushes } = effectsOf(call);
      created.suppressions.record(call, changes);
      newPushes(pushes, created);
    }
    return created;
  });
  return (call) => inspectCall(call, history());
}
