// Checks that what the watchdog publishes matches the truth: no false alarm, no lost incident, no finding resolved
// without evidence, and correct issues once the faults stop. excuses.ts explains each exception.
import { MAX_CLOCK_SKEW } from "./faults.js";
import { truthIdOf } from "./publications.js";
import { AGENT_RECORDS } from "./transcripts.js";
import { DAY, FAULT_TYPES, handlingOf, SIMULATED_TYPES, typeOf } from "./truth.js";

/** The watchdog treats an issue as flapping once it has reopened it this many times in a day. */
const REOPENS_WHEN_FLAPPING = 3;

/** Whether the run's one fault was that its writes to the forge hung. */
function onlyWritesHung(run) {
  const { outcome, overlaps, clockSkew, downSources, loadedState, faults } = run;
  const isOtherwiseWell = outcome && !overlaps && !clockSkew && downSources.length === 0 && loadedState === "latest";
  const otherFaults = [...faults].filter((fault) => fault !== "hanging writes" && fault !== "call with no time left");
  return isOtherwiseWell && faults.has("hanging writes") && otherFaults.length === 0;
}

export function createAccuracyChecker({
  fleet: { truth, forge, sessions, agents },
  operators,
  publications,
  check,
  excuse,
}) {
  /** By finding id: the last webhook post that named the finding, and whether its `status` was "new" or "resolved". */
  const lastWebhookPosts = new Map();
  /** The incidents that the watchdog no longer has to publish. */
  const excusedIncidents = new Set<string>();
  /** The incidents from before the first status issue, or before a later one with no older issue left to date the watch. */
  const incidentsBeforeWatching = new Set<string>();
  /** The findings that the ticket audits raised about the watchdog's own issues. */
  const findingsOnOwnIssues = new Set<string>();
  /** By finding id: the last time at which a check found the condition to be over. */
  const lastOverAt = new Map<string, number>();
  /** True from a loss of state until the end of the next fault-free run. */
  let isRecoveringFromStateLoss = true;
  /** The ids of the runs in those periods. A stale copy that one of them saved lacks what was lost, too. */
  const runsAfterStateLoss = new Set<number>();
  let stateLostAt = 0;
  let staleStateLoadedAt = 0;

  const issuesFor = (id) => publications.issuesOfType(typeOf(id));
  const isInIssue = (id) =>
    issuesFor(id).some(({ issue, listings }) => issue.open && listings.has(id)) ||
    excuse({ acknowledged: issuesFor(id).some((ownIssue) => ownIssue.mayStayClosedWith(id)) });
  const isAcknowledged = (id) => issuesFor(id).some((ownIssue) => ownIssue.acknowledgedIds.has(id));
  // A run with a wrong clock may have recorded the reopening, so the day is longer by the largest skew.
  const isFlapping = ({ reopenTimes }) =>
    reopenTimes.filter((at) => forge.now - at < DAY + MAX_CLOCK_SKEW).length >= REOPENS_WHEN_FLAPPING;

  /** Under an invalid config nothing is to resolve. */
  function isOverSince(id, start: number) {
    return !operators.isQuiet(id, start, forge.now, "invalid config") && !truth.heldWithin(id, start, forge.now);
  }

  const isTestUnderFailingBranch = (id, start: number) =>
    typeOf(id) === "broken_test_on_master" && truth.heldWithin("failing_ci_on_master:main", start, forge.now);

  /** Returns the time of the latest alert comment on each finding. */
  function alertTimes() {
    return new Map(
      publications.comments().flatMap(({ kind, ids, at }) => (kind === "alert" ? ids.map((id) => [id, at]) : [])),
    );
  }

  function checkResolved(id, { run, at, method }, excuses = {}) {
    const { source, isIncident, isCertain } = handlingOf(id);
    if (isIncident || excuse({ "resolution-not-judged": !source })) return;
    // The config takes a finding off its issue without its having to end.
    if (method === "editIssue" && operators.isQuiet(id, run.startedAt, run.startedAt, "config")) return;
    const subject = id.split(":")[1];
    const sessionSource = agents.transcripts.mayHold(subject) ? AGENT_RECORDS : sessions.sourceOf(subject);
    const readFrom = [source, source === "loops" && "loop files", sessionSource];
    const wasSourceDown =
      source === "forge" ? run.isForgeDown : readFrom.some((each) => run.downSources.includes(each));
    const stillHolds = isCertain
      ? truth.heldWithin(id, run.startedAt, run.startedAt)
      : truth.heldThroughout(id, run.startedAt, at);
    const passed = (!wasSourceDown && !stillHolds) || excuse(excuses);
    check("resolution", "a resolved finding was seen to be over", passed, id);
  }

  function checkRaised(id) {
    if (publications.issues.get(Number(id.split(":")[1]))?.looksLikeTicket) findingsOnOwnIssues.add(id);
    const isReal =
      // The id of a loss of protection ends with a time that only the watchdog knows.
      truth.hasHappened(id.replace(/^(protection_weakened:main):.*/, "$1")) ||
      excuse({
        "finding-about-fault": FAULT_TYPES.includes(typeOf(id)),
        "own-issue-as-ticket": findingsOnOwnIssues.has(id),
      });
    check("false-alarms", "a raised finding really happened", isReal, id);
  }

  function checkIssueWrite(write) {
    const { run, ownIssue, addedIds, removedListings } = write;
    addedIds.forEach(checkRaised);
    for (const [id, listing] of removedListings)
      checkResolved(id, write, {
        "retired-issue": ownIssue.isRetired,
        "overwritten-listing": listing.run !== run && listing.at >= run.startedAt,
        "finding-lost": ownIssue.dataLossTimes.some((at) => at >= listing.at),
      });
  }

  function checkWebhookPost(write) {
    const message = JSON.parse(write.args[0].body);
    for (const { id } of message.new) checkRaised(truthIdOf(id));
    for (const { id } of message.resolved) checkResolved(id, write);
    for (const status of ["new", "resolved"])
      for (const { id } of message[status]) lastWebhookPosts.set(truthIdOf(id), { status, ...write });
  }

  /** Returns the places in which the incident should be published and is not. */
  function missingPlaces(id, alerts) {
    const { alert, goesToWebhook } = handlingOf(id);
    return [
      alert !== "only" && !isInIssue(id) && "issue",
      alert && !alerts.has(id) && "alert",
      goesToWebhook && !lastWebhookPosts.has(id) && "webhook",
    ].filter(Boolean);
  }

  function checkIncidents(run, faultFreeSince = 0) {
    const alerts = alertTimes();
    const reachedCap = run.outcome?.responses.some(
      ({ status, kind }) => status === "capped" && /issue|alert/.test(kind),
    );
    for (const [id, { at, isInLookBack, ...incident }] of truth.incidents) {
      // A pause covers the incidents of its own time for good. A command puts off any other until it ends.
      if (excusedIncidents.has(id) || operators.isQuiet(id, at, at, "pause")) continue;
      const ends = operators.periodsOf(id, at, forge.now, "pause", "snooze").map(({ to }) => to);
      const dueAt = Math.max(incident.dueAt, ...ends);
      const missing = missingPlaces(id, alerts);
      const wasPendingAtStateLoss = at <= stateLostAt && stateLostAt < dueAt;
      const isExcusedForGood =
        missing.length > 0 &&
        excuse({
          "before-status-issue": incidentsBeforeWatching.has(id),
          acknowledged: isAcknowledged(id),
          "left-look-back": (isRecoveringFromStateLoss || wasPendingAtStateLoss) && !isInLookBack(),
        });
      if (isExcusedForGood) excusedIncidents.add(id);
      if (isExcusedForGood || dueAt > run.startedAt) continue;
      // A cap may not put off an incident that has been due since before the catch-up cycles.
      const mayBePutOff = !run.wasFaultFree || (reachedCap && dueAt > faultFreeSince);
      if (!mayBePutOff) check("incidents", "an incident is published", missing.length === 0, `${id} ${missing}`);
      else excuse({ "incident-put-off": missing.length > 0 });
      if (onlyWritesHung(run) && handlingOf(id).goesToWebhook)
        check("incidents", "the webhook gets an incident while the forge hangs", !missing.includes("webhook"), id);
    }
  }

  /** Checks the issues, alerts and webhook posts against each condition that has not changed since `start`. */
  function checkConditions({ outcome }, start: number) {
    const alerts = alertTimes();
    for (const id of truth.episodes.keys()) {
      const { alert, goesToWebhook, isOnlyShown } = handlingOf(id);
      const lastPost = lastWebhookPosts.get(id);
      const isPostInFaultyRun = lastPost && !lastPost.run.wasFaultFree;
      const wasRecordLost = lastPost && publications.lostData("status", lastPost.at);
      if (operators.isQuiet(id, start, forge.now, "snooze", "pause", "config")) continue;
      if (isOnlyShown) {
        const isShown = outcome.findings.some(({ type, subject }) => `${type}:${subject.id}` === id);
        if (truth.heldThroughout(id, start, forge.now)) check("convergence", "a LOW condition is shown", isShown, id);
        else if (isOverSince(id, start)) check("convergence", "a LOW condition ends", !isShown, id);
      } else if (truth.heldThroughout(id, start, forge.now)) {
        const isPublished = alert ? alerts.get(id) >= (lastOverAt.get(id) ?? 0) : isInIssue(id);
        check("convergence", "a condition that holds is published", isPublished, id);
        if (!goesToWebhook) continue;
        const wasSent =
          lastPost?.status === "new" ||
          excuse({
            acknowledged: isAcknowledged(id),
            "post-in-faulty-run": isPostInFaultyRun,
            "post-record-stale": wasRecordLost && staleStateLoadedAt >= lastPost.at,
          });
        check("convergence", "the webhook was sent a condition that holds", wasSent, id);
      } else if (isOverSince(id, start) && typeOf(id) in SIMULATED_TYPES) {
        lastOverAt.set(id, forge.now);
        if (!lastPost || operators.isQuiet(id, lastPost.run.startedAt - MAX_CLOCK_SKEW, forge.now, "config")) continue;
        const wasSent =
          lastPost.status === "resolved" ||
          excuse({
            "test-under-failing-branch": isTestUnderFailingBranch(id, start),
            flapping: issuesFor(id).some(isFlapping),
            "post-in-faulty-run": isPostInFaultyRun,
            "post-record-lost": wasRecordLost,
          });
        check("convergence", "the webhook was sent the end of a condition", wasSent, id);
      }
    }
  }

  /** Checks that no open issue is about a condition that has been over since `start`. */
  function checkOpenIssues(start: number) {
    for (const ownIssue of publications.currentIssues().filter(({ issue, key }) => issue.open && key !== "status")) {
      const isStale = (id) =>
        !handlingOf(id).isIncident &&
        isOverSince(id, start) &&
        !excuse({
          "own-issue-as-ticket": findingsOnOwnIssues.has(id),
          "test-under-failing-branch": isTestUnderFailingBranch(id, start),
        });
      const staleIds = [...ownIssue.listings.keys()].filter(isStale);
      check("convergence", "an open issue lists no condition that is over", staleIds.length === 0, staleIds);
      if (ownIssue.listings.size === 0 && !operators.isQuiet("", start, forge.now, "invalid config"))
        check("convergence", "an empty issue is open only if it flaps", isFlapping(ownIssue), ownIssue.key);
    }
  }

  return {
    afterWrite(write) {
      const { method, ownIssue, args, at } = write;
      if (ownIssue) checkIssueWrite(write);
      if (method === "post") checkWebhookPost(write);
      if (method === "createIssue" && ownIssue.key === "status")
        for (const [id, incident] of truth.incidents)
          if (incident.at < publications.oldestKnownIssue().createdAt) incidentsBeforeWatching.add(id);
      // A respawn is an incident that the watchdog causes, so the fleet cannot add it to the truth.
      const respawn = method === "writeHistory" && args[1].respawns.at(-1);
      const id = respawn?.cameUp && `cell_respawned:${args[0].name}:${respawn.at}`;
      if (id && !truth.hasHappened(id)) truth.incidents.set(id, { at, dueAt: at, isInLookBack: () => false });
    },

    afterRun(run, faultFreeSince?: number) {
      if (run.loadedState === "none" || (run.loadedState === "stale" && runsAfterStateLoss.has(run.stateSavedBy))) {
        isRecoveringFromStateLoss = true;
        stateLostAt = run.startedAt;
      }
      if (run.loadedState === "stale") staleStateLoadedAt = run.startedAt;
      checkIncidents(run, faultFreeSince);
      if (run.wasFaultFree) isRecoveringFromStateLoss = false;
      if (isRecoveringFromStateLoss) runsAfterStateLoss.add(run.id);
      if (faultFreeSince === undefined) return;
      checkConditions(run, faultFreeSince);
      checkOpenIssues(faultFreeSince);
    },
  };
}
