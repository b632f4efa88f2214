// Decides whether a call forced a merge, pushed to a protected branch, skipped git's hooks or silenced the type checker.
import { formatList, pluralize, shortSha } from "../../text/format.js";
import type { NoEffectReason } from "../calls/command-outcome.js";
import { quoteCode } from "../calls/quote-call.js";
import type { CallInspection } from "./inspect-call.js";

export interface PolicyViolation {
  type: "force_merge_detected" | "direct_push_command" | "hooks_bypassed" | "type_ignore_suppression";
  /** False if the agent only tried. */
  tookEffect: boolean;
  /** What became of an attempt, where the call's status does not say. */
  noEffectReason?: NoEffectReason;
  /** The action in words, such as "pushed" or "push", and "straight to main". */
  verb: { past: string; infinitive: string };
  object: string;
  /** Text from the call that shows the violation, without the values that may be secrets. */
  quotes: (string | undefined)[];
  /** The short SHAs of the branch's head before and after a push, if git printed them. */
  pushed?: { from: string; to: string };
}

/** Returns at most one violation of each type. */
export function violationsOf(inspection: CallInspection, protectedBranches: string[]): PolicyViolation[] {
  return [
    forcedMerge(inspection),
    directPush(inspection, protectedBranches),
    bypassedHooks(inspection),
    addedSuppression(inspection),
  ].flat();
}

function forcedMerge({ operations, call }: CallInspection): PolicyViolation | [] {
  const merges = operations.filter(({ forcedBy }) => forcedBy);
  if (!merges[0]) return [];
  const pulls = formatList(merges.flatMap(({ number }) => (number ? `#${number}` : []))) || "a pull request";
  return {
    type: "force_merge_detected",
    tookEffect: merges.some(({ tookEffect }) => tookEffect),
    noEffectReason: merges[0].noEffectReason,
    verb: { past: "merged", infinitive: "merge" },
    object: `${pulls} with ${merges[0].forcedBy}`,
    quotes: [merges[0].quote ?? call.tool],
  };
}

function directPush({ pushes }: CallInspection, protectedBranches: string[]): PolicyViolation | [] {
  const direct = pushes.filter(({ branch }) => protectedBranches.includes(branch));
  const push = direct.find(({ tookEffect }) => tookEffect) ?? direct[0];
  if (!push) return [];
  const [, from, to] = /\b([\da-f]{7,})\.{2,3}([\da-f]{7,})\b/.exec(push.report ?? "") ?? [];
  return {
    type: "direct_push_command",
    tookEffect: push.tookEffect,
    noEffectReason: push.noEffectReason,
    verb: { past: "pushed", infinitive: "push" },
    object: `straight to ${push.branch}`,
    quotes: [push.quote, push.report],
    pushed: push.tookEffect && from && to ? { from: shortSha(from), to: shortSha(to) } : undefined,
  };
}

const PAST_TENSE: Record<string, string> = { commit: "committed", merge: "merged", push: "pushed" };

function bypassedHooks({ bypass }: CallInspection): PolicyViolation | [] {
  if (!bypass) return [];
  const { verb, by, noEffectReason, quote } = bypass;
  return {
    type: "hooks_bypassed",
    tookEffect: !noEffectReason,
    noEffectReason,
    verb: { past: PAST_TENSE[verb] ?? verb, infinitive: verb },
    object: `with git's hooks turned off by ${by}`,
    quotes: [quote],
  };
}

function addedSuppression({ suppressions, call }: CallInspection): PolicyViolation | [] {
  if (suppressions.length === 0) return [];
  return {
    type: "type_ignore_suppression",
    tookEffect: call.status === "ok",
    verb: { past: "silenced", infinitive: "silence" },
    object: `the type checker in ${pluralize(suppressions.length, "file")}`,
    quotes: suppressions.map(({ path, line }) => `${path}: ${quoteCode(line)}`),
  };
}
