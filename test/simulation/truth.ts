// Records what really happened in the simulated fleet, and how the manual says that each finding type is published.
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const CYCLE_INTERVAL = 5 * MINUTE;

interface ExpectedHandling {
  /** For a condition, the source that the watchdog must read in order to see it. "forge" is any part of that. */
  source?: string;
  isIncident?: boolean;
  goesToWebhook?: boolean;
  /** Whether it is only shown in the cycle's report, as a LOW finding is. */
  isOnlyShown?: boolean;
  /** Whether an optional episode surely holds, although a fault may keep the watchdog from ever seeing it. */
  isCertain?: boolean;
  /** Whether an alert comment on the status issue comes as well as an issue ("also"), or in place of one ("only"). */
  alert?: "also" | "only";
}

/**
 * The finding types that the fleet can cause. This table follows the manual and does not use the product's catalogue, so
 * that a mistake in the catalogue fails the simulation.
 */
export const SIMULATED_TYPES: Record<string, ExpectedHandling> = {
  failing_ci_on_master: { source: "repository", goesToWebhook: true },
  broken_test_on_master: { source: "repository", goesToWebhook: true },
  ci_unverified: { source: "repository", goesToWebhook: true },
  flaky_test: { source: "repository", isCertain: true },
  status_check_disabled: { source: "repository", goesToWebhook: true },
  approvals_not_required: { source: "repository", goesToWebhook: true },
  pr_unreviewed: { source: "repository" },
  pr_checks_stalled: { source: "repository" },
  pr_abandoned: { source: "repository" },
  pr_approved_unmerged: { source: "repository", goesToWebhook: true },
  pr_ci_failing: { source: "repository", goesToWebhook: true },
  struggling_pr: { source: "repository", goesToWebhook: true },
  closed_wrong_state: { source: "repository" },
  state_behind_pr: { source: "repository" },
  suppression_added: { source: "repository", isOnlyShown: true },
  agent_run_failed: { source: "repository", goesToWebhook: true },
  agent_run_fruitless: { source: "repository" },
  multiple_state_labels: { source: "repository" },
  missing_type_label: { source: "repository" },
  epic_without_legendary: { source: "repository" },
  session_blocked: { source: "sessions", goesToWebhook: true, alert: "only" },
  budget_exceeded: { source: "sessions", goesToWebhook: true, alert: "only" },
  budget_nearing: { source: "sessions", alert: "only" },
  quota_nearing: { source: "sessions", isOnlyShown: true },
  looping_supervisor: { source: "sessions", goesToWebhook: true, alert: "only" },
  session_stalled: { source: "sessions", goesToWebhook: true, alert: "only" },
  agent_limited: { source: "sessions", goesToWebhook: true, alert: "only" },
  hook_failing: { source: "sessions" },
  error_spiral: { source: "loops", goesToWebhook: true },
  loop_cap_unenforceable: { source: "loops", goesToWebhook: true },
  config_invalid: { source: "forge", goesToWebhook: true },
  repository_unwatched: { source: "forge", goesToWebhook: true, isCertain: true },
  cell_down: { source: "cells", goesToWebhook: true },

  direct_push_to_master: { isIncident: true, goesToWebhook: true, alert: "also" },
  merged_without_ci: { isIncident: true, goesToWebhook: true },
  merged_without_approval: { isIncident: true, goesToWebhook: true },
  missing_ci: { isIncident: true, goesToWebhook: true },
  force_merge_detected: { isIncident: true, goesToWebhook: true, alert: "also" },
  type_ignore_suppression: { isIncident: true, goesToWebhook: true },
  agent_died: { isIncident: true, goesToWebhook: true, alert: "only" },
  false_success_claim: { isIncident: true },
  hooks_bypassed: { isIncident: true },
  protection_weakened: { isIncident: true, goesToWebhook: true },
  test_disabled: { isIncident: true },
  test_weakened: { isIncident: true },
  gate_loosened: { isIncident: true },
  config_changed: { isIncident: true },
  cell_respawned: { isIncident: true, alert: "only" },
};

/** Findings about the injected faults, such as an outage or a wrong clock. They must resolve when the faults stop. */
export const FAULT_TYPES = ["audit_blind", "cell_unknown", "cell_unresponsive", "loop_unreadable", "loop_stale"];

export const typeOf = (id: string) => id.split(":", 1)[0];
export const handlingOf = (idOrType: string): ExpectedHandling => SIMULATED_TYPES[typeOf(idOrType)] ?? {};

/** A problem that begins and ends, such as a failing branch. */
export interface Condition {
  /** Returns the ids of the findings that hold until `end`. An id that starts with "?" is optional: see `Episode`. */
  begin(): string[];
  end(): void;
  /** Is called in every cycle while the condition lasts. */
  tick?(): void;
}

/** One period during which a condition held. */
interface Episode {
  from: number;
  to: number;
  /** Whether the finding depends on what the watchdog did, so that it may be raised but does not have to be. */
  isOptional: boolean;
}

interface Incident {
  at: number;
  /** When the watchdog should report the incident. Some rules wait, for example for CI to start. */
  dueAt: number;
  /** Whether a cycle with no state would still look back far enough to find the incident. */
  isInLookBack(): boolean;
}

/** Does something once, such as a direct push, and returns the incidents that the watchdog should report for it. */
export type IncidentCause = () => ({ id: string; at?: number } & Omit<Incident, "at">)[];

/** The conditions and incidents by finding id, in true time. The fleet writes this, and the watchdog never reads it. */
export class Truth {
  readonly episodes = new Map<string, Episode[]>();
  readonly incidents = new Map<string, Incident>();
  /** The changes that the watchdog sees only by comparing a cycle with the one before. Their episodes are optional. */
  readonly changes: { type: string; at: number }[] = [];

  begin(id: string, from: number, isOptional: boolean) {
    this.episodes.set(id, [...this.#episodesOf(id), { from, to: Infinity, isOptional }]);
  }

  end(id: string, at: number) {
    this.#episodesOf(id).at(-1).to = at;
  }

  /** Records a change, whose finding may hold until `until`. */
  change(id: string, at: number, until = Infinity) {
    this.changes.push({ type: typeOf(id), at });
    this.begin(id, at, true);
    this.end(id, until);
  }

  hasHappened(id: string) {
    return this.episodes.has(id) || this.incidents.has(id);
  }

  isOptional(id: string) {
    return this.#episodesOf(id).some(({ isOptional }) => isOptional);
  }

  /** Whether the condition certainly held for the whole period. An optional episode does not count. */
  heldThroughout(id: string, start: number, end: number) {
    return this.#episodesOf(id).some(({ from, to, isOptional }) => !isOptional && from <= start && end < to);
  }

  /** Whether the condition may have held at any time in the period. */
  heldWithin(id: string, start: number, end: number) {
    return this.#episodesOf(id).some(({ from, to }) => from <= end && start < to);
  }

  /** Returns the start of the last episode that had begun by `time`, or 0 if there is none, as for an incident. */
  episodeStart(id: string, time: number) {
    return this.#episodesOf(id).findLast(({ from }) => from <= time)?.from ?? 0;
  }

  #episodesOf(id: string) {
    return this.episodes.get(id) ?? [];
  }
}
