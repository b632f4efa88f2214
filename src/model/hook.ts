// What the hook and the rest of the watchdog share: its settings, the opening of its refusals, and its failures.
import type { ModelPrice, Money } from "./spend.js";

/** Every refusal's reason starts with this, which tells it from another hook's in a transcript. Never change it. */
export const REFUSAL_OPENING = "agent-watchdog refused this call.";

export const DENIED_KINDS = ["force-merge", "direct-push", "no-verify"] as const;
export type DeniedKind = (typeof DENIED_KINDS)[number];

export const LOOP_MODES = ["stop", "advise", "off"] as const;

/** The part of the config that the hook uses. It is plain JSON, so that the hook can cache it and needs no parser. */
export interface HookSettings {
  deny: DeniedKind[];
  loops: (typeof LOOP_MODES)[number];
  /** The config's `budgets.session`. */
  sessionBudget?: Money;
  /** The config's prices, by the model's name in lower case. */
  prices: Record<string, ModelPrice>;
}

export const DEFAULT_HOOK_SETTINGS: HookSettings = { deny: [...DENIED_KINDS], loops: "stop", prices: {} };

/** One run in which the hook could not judge a call, and so let it go ahead. */
export interface HookFailure {
  at: number;
  /** Names the cause and the cure. It may hold a path. */
  message: string;
  sessionId?: string;
}

export interface HookHealth {
  /** The latest failures, oldest first. */
  failures: HookFailure[];
  /** When a run last judged a call with no failure. */
  lastSuccessAt?: number;
}

/** The hook as one program's settings have it. */
export interface InstalledHook {
  program: string;
  /** The files that its command runs, and that are gone: Node, or the script. */
  missing: string[];
}

export interface HookStatus extends HookHealth {
  installed: InstalledHook[];
  /** Why a settings file that may have the hook could not be read. These name no path. */
  unread: string[];
}
