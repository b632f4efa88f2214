// The hook's rules on `budgets.session`. Without that key they load and read nothing.
import type { HookRule } from "../rule.js";

const loadBudget = () => import("./session-cost.js");

export const stopOverBudget: HookRule = async (context) => {
  const budget = context.settings.sessionBudget;
  return budget === undefined ? undefined : (await loadBudget()).judgeBudget(context, budget);
};

/** No event comes before an invalid call, so its cost is judged after it. */
export const stopInvalidCallsOverBudget: HookRule = (context) =>
  context.event.name === "PostToolBatch" ? stopOverBudget(context) : undefined;

/** Nothing in a Codex session's folder says which transcripts are its sub-agents', so each is noted as it starts. */
export const noteSubagent: HookRule = async (context) => {
  const { event, settings } = context;
  if (settings.sessionBudget !== undefined && event.program === "codex" && /spawn_?agent$/i.test(event.call.tool))
    (await loadBudget()).noteSpawnedAgent(context);
  return undefined;
};
