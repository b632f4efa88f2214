// Checks that the watchdog exceeds no cap, and leaves no duplicate issue, comment, dispatch or webhook post.
// A comment that starts with "Excused" marks each exception.
import { MAX_CLOCK_SKEW } from "./faults.js";
import { truthIdOf } from "./publications.js";
import { DAY, HOUR, handlingOf, MINUTE, SIMULATED_TYPES, typeOf } from "./truth.js";
import { CAPS } from "./watchdog.js";

const MIN_DISPATCH_INTERVAL = HOUR;
const MAX_RESPAWNS_PER_HOUR = 3;
const MAX_SKIPPED_TESTS_PER_DAY = 3;
const MAX_STATUS_ISSUE_COMMENTS = 500;
/** Health reports are six cycles or 30 minutes apart. Late and overlapping runs can fit six cycles into less time. */
const MIN_HEALTH_REPORT_INTERVAL = 15 * MINUTE;

/** Returns the key of a finding's issue. Each failing test has its own issue, and other findings share one per type. */
const issueKeyOf = (id: string) => (id.includes("_test_") ? id.replace(":", " ") : typeOf(id));

/**
 * Returns the `earlierWrites` that are less than `period` before `write`.
 * Excused: a write that the runs' own clocks put further back, because a run cannot know that a clock is wrong.
 */
function writesWithin(period: number, write, earlierWrites) {
  const ownTime = ({ run }) => run.startedAt + run.clockSkew;
  return earlierWrites.filter(
    (earlier) => write.at - earlier.at < period && Math.abs(ownTime(write) - ownTime(earlier)) < period,
  );
}

/** The daily caps count a dispatch from when its session was created, even if a later cycle sent the prompt. */
function datedByCreation(dispatch) {
  const { createdAt, metadata } = dispatch.session;
  return { ...dispatch, at: createdAt, run: { startedAt: metadata.at, clockSkew: 0 } };
}

/** Numbers the days, each of which begins at 07:00 in Berlin by the run's own clock. */
const digestDayOf = ({ startedAt, clockSkew }) => Math.floor((startedAt + clockSkew - 6 * HOUR) / DAY);

const loadedOldState = ({ loadedState }) => loadedState === "none" || loadedState === "stale";

export function createDuplicateChecker({ fleet: { truth, dispatcher }, operators, publications, check }) {
  const dispatches = [];
  const respawns = [];
  /** By finding id: the webhook post that last announced the finding, unless a later post resolved it. */
  const announcements = new Map();
  /** The webhook post of each day's digest. */
  const digestPosts = new Map();
  /** True from a run that loaded lost or stale state until the end of the next fault-free run. */
  let isStateBehind = false;

  /** A finding is to be announced again after a snooze or a silence. A run whose clock is behind ends a snooze late. */
  const wasSilencedBetween = (id, start, end) =>
    operators.isQuiet(id, start, end, "config") || operators.isQuiet(id, start - MAX_CLOCK_SKEW, end, "snooze");

  function checkNewIssue({ run, ownIssue }) {
    // Excused: overlapping runs, which can each create the issue. `afterRun` checks that a later run closes the duplicate.
    if (run.overlaps) return;
    const others = publications.currentIssues(ownIssue.key).filter((other) => other !== ownIssue);
    // Excused: a status issue that replaces a full one.
    const replacesFullIssue =
      ownIssue.key === "status" &&
      others.every(({ issue }) => publications.commentCount(issue.number) >= MAX_STATUS_ISSUE_COMMENTS);
    check(
      "duplicates",
      "a new issue is the only one of its kind",
      others.length === 0 || replacesFullIssue,
      ownIssue.key,
    );
  }

  function checkDispatch(write) {
    const session = dispatcher.all.find(({ id }) => id === write.args[0]);
    const { role, episodes } = session.metadata;
    const ids = Object.keys(episodes);
    const busyInRole = dispatcher.all.filter(
      (other) => other !== session && other.busy && other.metadata.role === role,
    );
    check("duplicates", "a session is prompted once", session.prompts.length === 1, session.id);
    check("caps", "one live agent in a role", busyInRole.length === 0, role);
    const inLastDay = writesWithin(DAY, write, dispatches.map(datedByCreation));
    check("caps", "dispatches in a day", inLastDay.length < CAPS["dispatches-per-day"], session.id);
    if (role === "test-skipper") {
      const skippedTests = inLastDay.flatMap((dispatch) => (dispatch.role === role ? dispatch.ids : []));
      check(
        "caps",
        "skipped tests in a day",
        skippedTests.length + ids.length <= MAX_SKIPPED_TESTS_PER_DAY,
        session.id,
      );
    }
    for (const id of ids) checkDispatchFor(id, write);
    dispatches.push({ ...write, role, ids, session });
  }

  /** Checks a dispatch against the earlier dispatches for the same episode of one finding. */
  function checkDispatchFor(id: string, write) {
    // Excused: dispatches from before the finding's issue lost its data. The issue records when the episode began, so
    // after the loss the watchdog sees a new episode.
    const isSameEpisode = ({ run: { startedAt } }) =>
      startedAt >= truth.episodeStart(id, write.run.startedAt) && !publications.lostData(issueKeyOf(id), startedAt);
    const earlier = dispatches.filter((dispatch) => dispatch.ids.includes(id) && isSameEpisode(dispatch));
    check("caps", "dispatches in an episode", earlier.length < CAPS["dispatches-per-episode"], id);
    // Excused: an early retry when either run's clock was wrong, because the watchdog does not wait on a time in the future.
    const tooRecent = writesWithin(MIN_DISPATCH_INTERVAL, write, earlier).filter(
      (dispatch) => !dispatch.run.clockSkew && !write.run.clockSkew,
    );
    const isAnsweredIncident =
      handlingOf(id).isIncident && earlier.some(({ session }) => session.progress.stage === "answered");
    check("duplicates", "a dispatch is not a repeat", tooRecent.length === 0 && !isAnsweredIncident, id);
  }

  function checkRespawn(write) {
    const inLastHour = writesWithin(HOUR, write, respawns);
    check("caps", "respawns in an hour", inLastHour.length < MAX_RESPAWNS_PER_HOUR, write.args[0].name);
    respawns.push(write);
  }

  /** Whether something happened between two comments that excuses naming the same finding in both. */
  function mayRepeat(id, earlier, comment) {
    const [start, end] = [earlier.run.startedAt, comment.at];
    const { key, agentCloseTimes } = publications.issues.get(comment.number);
    // Excused: the condition ended and began again, so it is a new problem.
    const isNewEpisode = truth.episodeStart(id, end) > start;
    // Excused: an agent closed the issue, and the comment explains why the watchdog reopened it.
    const wasReopened = comment.kind === "comment" && agentCloseTimes.some((at) => start <= at && at <= end);
    // Excused: the finding is now in a different issue, whose readers have not seen the earlier comment.
    const hasMoved = key !== "status" && earlier.number !== comment.number;
    // Excused: an issue that holds the record of the earlier comment lost its data, and so did state.
    const keysWithRecord = [key, issueKeyOf(id), comment.kind === "needs-human" && "status"];
    const wasRecordLost = keysWithRecord.some((each) => publications.lostData(each, start, end));
    return isNewEpisode || wasReopened || hasMoved || wasRecordLost || wasSilencedBetween(id, start, end);
  }

  function isRepeat(comment, lastComments: Map<string, unknown>) {
    // A comment with no kind is on a pull request, which gets only one.
    if (!comment.kind) return lastComments.has(`pull ${comment.number}`);
    if (comment.kind === "reply") return lastComments.has(`reply ${comment.tokens}`);
    if (comment.isDigest) {
      const last = lastComments.get("digest");
      // Excused: a digest on another status issue, if the earlier one could no longer be found.
      if (!last || publications.lostData("status", last.run.startedAt, comment.at)) return false;
      return digestDayOf(last.run) === digestDayOf(comment.run);
    }
    if (comment.kind === "health-report") {
      const last = lastComments.get(comment.kind);
      if (!last) return false;
      // Excused: an early report when either run's clock was wrong, or the time of the last report was lost.
      if (last.run.clockSkew || comment.run.clockSkew) return false;
      if (publications.lostData("status", last.run.startedAt, comment.at)) return false;
      return comment.at - last.at < MIN_HEALTH_REPORT_INTERVAL;
    }
    return comment.ids.every((id) => {
      // Excused: findings that are optional or not simulated, because `Truth` does not know when their episodes begin.
      if (!(typeOf(id) in SIMULATED_TYPES) || truth.isOptional(id)) return false;
      const earlier = lastComments.get(`${comment.kind} ${id}`);
      return earlier && !mayRepeat(id, earlier, comment);
    });
  }

  function checkComments() {
    /** The latest comment so far of each kind, on each pull request, and of each kind about each finding. */
    const lastComments = new Map();
    for (const comment of publications.comments()) {
      const { ids, number } = comment;
      const kind = comment.isDigest ? "digest" : comment.kind;
      if (!comment.isChecked)
        check(
          "duplicates",
          "a comment is not a repeat",
          !isRepeat(comment, lastComments),
          `${kind} on ${number} ${ids}`,
        );
      comment.isChecked = true;
      const subjects = kind === "reply" ? [comment.tokens] : ids;
      for (const key of [kind ?? `pull ${number}`, ...subjects.map((id) => `${kind} ${id}`)])
        lastComments.set(key, comment);
    }
  }

  function checkDigestPost(write, day: string) {
    const last = digestPosts.get(day);
    // Excused: a repeat when the first post's run had faults, since it may not know that the post arrived, or when this
    // run cannot use the status issue, whose comment is what shows that another run has sent the digest.
    // So is one after the status issue's data was lost along with state, since no record of the first post is left.
    const isRepeat =
      last?.run.wasFaultFree &&
      !write.run.failedSources.has("tracker") &&
      !publications.lostData("status", last.at, write.at);
    check("duplicates", "a digest is not a repeat", !isRepeat, day);
    digestPosts.set(day, write);
  }

  function checkWebhookPost(write) {
    const message = JSON.parse(write.args[0].body);
    if (message.digest) checkDigestPost(write, message.digest.day);
    for (const { id } of message.resolved) announcements.delete(id);
    for (const { id } of message.new) {
      const first = announcements.get(id);
      const last = first && wasSilencedBetween(id, first.run.startedAt, write.at) ? undefined : first;
      // Excused: a repeat when the first post's run had faults, this run overlaps another, or the status issue's data was
      // lost. The watchdog may then have no record of the first post, and it cannot ask a webhook what it received.
      const repeatsRecordedPost =
        last?.run.wasFaultFree && !write.run.overlaps && !publications.lostData("status", last.at, write.at);
      // Excused: a repeat when state is lost or stale and the tracker also fails, because neither record can be read.
      const isRecordUnreadable = write.run.failedSources.has("tracker") && (isStateBehind || loadedOldState(write.run));
      if (!isRecordUnreadable)
        check("duplicates", "a webhook post is not a repeat", !repeatsRecordedPost, truthIdOf(id));
      announcements.set(id, write);
    }
  }

  function checkCapsPerCycle(run) {
    const count = (matches) => run.writes.filter(matches).length;
    // Excused from the cap on issues: the status issue, which has no cap, and the reopening of an issue that was closed
    // after the run started, because the run read it as open.
    const opensIssue = ({ method, ownIssue, reopened }) =>
      (method === "createIssue" || (reopened && ownIssue.issue.closedAt < run.startedAt)) && ownIssue.key !== "status";
    const writeCounts = {
      issues: count(opensIssue),
      comments: count(({ method }) => method === "createComment"),
      fixes: count(({ method }) => method === "addDependency"),
    };
    // A check is counted only if the run reached the cap, so that its count shows that the cap was really tested.
    for (const [cap, writes] of Object.entries(writeCounts))
      if (writes >= CAPS[cap]) check("caps", `${cap} in a cycle that reached their cap`, writes === CAPS[cap], run.id);
  }

  const checksByMethod = {
    createIssue: checkNewIssue,
    prompt: checkDispatch,
    launch: checkRespawn,
    post: checkWebhookPost,
  };

  return {
    afterWrite: (write) => checksByMethod[write.method]?.(write),

    afterRun(run) {
      checkCapsPerCycle(run);
      isStateBehind = (isStateBehind || loadedOldState(run)) && !run.wasFaultFree;
      // Excused for this run only: duplicates that it could not remove. The next run that can clean up must remove them.
      if (!run.couldCleanUp) return;
      const openKeys = publications.currentIssues().flatMap(({ issue, key }) => (issue.open ? [key] : []));
      for (const key of openKeys)
        check(
          "duplicates",
          "an open issue has no duplicate",
          openKeys.filter((other) => other === key).length === 1,
          key,
        );
      checkComments();
    },
  };
}
