// The rule that applies the policy before a call. Most calls cannot break it, and never load the shell parser.
import type { ToolCall } from "../../model/session.js";
import type { HookRule } from "../rule.js";

const KINDS_THAT_REACH_OUT: ToolCall["kind"][] = ["shell", "mcp", "other", "web", "wait"];
/** Every program through which a rule can be broken has one of these in its name, or else in its arguments. */
const POLICY_KEYWORD = /git|\b(?:gh|tea|fj|glab|curl|wget|https?|xhs?)\b|merge/;

export const policyRule: HookRule = async (context) => {
  const { kind, command } = context.event.call;
  if (!KINDS_THAT_REACH_OUT.includes(kind)) return undefined;
  if (command !== undefined && !POLICY_KEYWORD.test(command.replace(/["'\\]/g, "")) && !POLICY_KEYWORD.test(command))
    return undefined;
  return (await import("./refuse.js")).refuseByPolicy(context);
};
