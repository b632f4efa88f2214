// Lists the rules that run before a call, and those that run after it.
import { noteSubagent, stopInvalidCallsOverBudget, stopOverBudget } from "./budget/rules.js";
import { refuseRepeat, tellOfLoop } from "./loops/rules.js";
import { policyRule } from "./policy/rule.js";
import type { HookRule } from "./rule.js";

export const BEFORE_CALL: HookRule[] = [policyRule, refuseRepeat, stopOverBudget];

export const AFTER_CALL: HookRule[] = [tellOfLoop, noteSubagent, stopInvalidCallsOverBudget];
