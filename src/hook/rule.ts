// The shape of one of the hook's rules.
import type { Environment } from "../adapters/host/run.js";
import type { HookSettings } from "../model/hook.js";
import type { HookAnswer } from "./answer.js";
import type { HookEvent } from "./event.js";

export interface HookContext {
  event: HookEvent;
  settings: HookSettings;
  env: Environment;
  now: number;
}

/**
 * An agent waits for every rule on every call, so a rule loads large modules with `import()`, and only when it needs
 * them. If it throws, that is recorded as a failure and the other rules' answers stand.
 */
export type HookRule = (context: HookContext) => HookAnswer | undefined | Promise<HookAnswer | undefined>;
