// Checks the findings that a fault may rightly hide for good, and that must be raised only when none is in the way.
import type { Run } from "./run.js";
import { CYCLE_INTERVAL, HOUR, typeOf } from "./truth.js";

const UNWATCHED_AFTER_CYCLES = 3;

export function createDetectionChecker({ fleet: { truth }, operators, check }) {
  let previousRun: Run | undefined;
  /** How many runs in a row have had the forge down and no other fault. */
  let forgeDownRuns = 0;
  let isUnwatchedAnnounced = false;

  /** A change that is seen by comparing two cycles must be found if it came between two sound ones. */
  function checkChanges(run) {
    if (!previousRun?.wasFaultFree || !run.wasFaultFree || run.loadedState !== "latest") return;
    for (const { type, at } of truth.changes) {
      const isBetween = previousRun.startedAt < at && at <= run.startedAt;
      if (!isBetween || run.startedAt - at >= CYCLE_INTERVAL || at - previousRun.startedAt > CYCLE_INTERVAL) continue;
      const isFound = run.outcome.findings.some((finding) => finding.type === type);
      check("detection", `${type} is found in the next cycle`, isFound, at);
    }
  }

  function checkUnwatched(run) {
    const { outcome, isForgeDown, overlaps, clockSkew, faults, failedSources, loadedState, startedAt } = run;
    const failedElsewhere = failedSources.has("webhook") || failedSources.has("artifacts") || overlaps || clockSkew;
    const isOnlyFault = [...faults].every((fault) => fault === "outage") && !failedElsewhere;
    forgeDownRuns = outcome && isForgeDown && isOnlyFault && loadedState === "latest" ? forgeDownRuns + 1 : 0;
    if (forgeDownRuns < UNWATCHED_AFTER_CYCLES) return;
    const isFound = outcome.findings.some(({ type }) => type === "repository_unwatched");
    check("detection", "a repository that cannot be read is found", isFound, run.id);
    if (!operators.isQuiet("", startedAt - HOUR, startedAt, "pause"))
      check("detection", "the webhook hears of a repository that cannot be read", isUnwatchedAnnounced, run.id);
  }

  return {
    afterWrite({ run, method, args }) {
      if (method === "beat") check("detection", "a heartbeat shows that the forge was read", !run.isForgeDown, run.id);
      if (method === "post")
        isUnwatchedAnnounced ||= JSON.parse(args[0].body).new.some(({ id }) => typeOf(id) === "repository_unwatched");
    },

    afterRun(run) {
      checkChanges(run);
      checkUnwatched(run);
      previousRun = run;
    },
  };
}
