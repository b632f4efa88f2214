export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** What the manual promises of each type that the fleet can suffer. It is not taken from the catalogue, on purpose. */
export const TYPES = {
  failing_ci_on_master: { source: "repository", loud: true },
  broken_test_on_master: { source: "repository", loud: true },
  status_check_disabled: { source: "repository", loud: true },
  approvals_not_required: { source: "repository", loud: true },
  pr_unreviewed: { source: "repository" },
  pr_approved_unmerged: { source: "repository", loud: true },
  pr_ci_failing: { source: "repository", loud: true },
  struggling_pr: { source: "repository", loud: true },
  closed_wrong_state: { source: "repository" },
  multiple_state_labels: { source: "repository" },
  missing_type_label: { source: "repository" },
  epic_without_legendary: { source: "repository" },
  session_blocked: { source: "sessions", loud: true, alert: "only" },
  error_spiral: { source: "loops", loud: true },
  loop_cap_unenforceable: { source: "loops", loud: true },
  cell_down: { source: "cells", loud: true },

  direct_push_to_master: { incident: true, loud: true, alert: "also" },
  merged_without_ci: { incident: true, loud: true },
  missing_ci: { incident: true, loud: true },
  force_merge_detected: { incident: true, loud: true, alert: "also" },
  type_ignore_suppression: { incident: true, loud: true },
  cell_respawned: { incident: true, alert: "only" },
};

/** These are about the faults themselves: a source that is down, or a clock that is wrong. They must end with them. */
export const OF_FAULTS = ["audit_blind", "cell_unknown", "cell_unresponsive", "loop_unreadable", "loop_stale"];

export const typeOf = (id: string) => id.split(":")[0];
export const factsOf = (id: string) => TYPES[typeOf(id)] ?? {};

/** What really happened, by finding id, on the true clock. The fleet writes it, and the watchdog never sees it. */
export class Truth {
  /** A span is `vague` if the finding depends on what the watchdog did, so that it may be raised but need not be. */
  readonly spans = new Map<string, { from: number; to: number; vague: boolean }[]>();
  /** `inLookBack` says whether a cycle with no state would still come across it. */
  readonly incidents = new Map<string, { at: number; dueAt: number; inLookBack(): boolean }>();

  begin(id: string, from: number, vague: boolean) {
    this.spans.set(id, [...this.#of(id), { from, to: Infinity, vague }]);
  }

  end(id: string, at: number) {
    this.#of(id).at(-1).to = at;
  }

  knows(id: string) {
    return this.spans.has(id) || this.incidents.has(id);
  }

  isVague(id: string) {
    return this.#of(id).some(({ vague }) => vague);
  }

  heldThroughout(id: string, start: number, end: number) {
    return this.#of(id).some(({ from, to, vague }) => !vague && from <= start && end < to);
  }

  heldWithin(id: string, start: number, end: number) {
    return this.#of(id).some(({ from, to }) => from <= end && start < to);
  }

  /** When its latest episode began. An incident has only one. */
  beganAt(id: string, by: number) {
    return this.#of(id).findLast(({ from }) => from <= by)?.from ?? 0;
  }

  #of(id: string) {
    return this.spans.get(id) ?? [];
  }
}
