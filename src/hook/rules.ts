// Lists the rules that run before a call, and those that run after it.
import type { HookRule } from "./rule.js";

export const BEFORE_CALL: HookRule[] = [];

export const AFTER_CALL: HookRule[] = [];
