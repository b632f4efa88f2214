// Checks that the watchdog exceeds no cap, and leaves no duplicate issue, comment, dispatch or webhook post.
// excuses.ts explains each exception.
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

/** Returns the `earlierWrites` that are less than `period` before `write`, in true time. */
const writesWithin = (period: number, write, earlierWrites) => earlierWrites.filter(({ at }) => write.at - at < period);

/** Returns those of them that the runs' own clocks also put within the period. */
function writesSeenWithin(period: number, write, earlierWrites) {
  const ownTime = ({ run }) => run.startedAt + run.clockSkew;
  return writesWithin(period, write, earlierWrites).filter((one) => Math.abs(ownTime(write) - ownTime(one)) < period);
}

/** The daily caps count a dispatch from when its session was created, even if a later cycle sent the prompt. */
function datedByCreation(dispatch) {
  const { createdAt, metadata } = dispatch.session;
  return { ...dispatch, at: createdAt, run: { startedAt: metadata.at, clockSkew: 0 } };
}

/** Numbers the days, each of which begins at 07:00 in Berlin by the run's own clock. */
const digestDayOf = ({ startedAt, clockSkew }) => Math.floor((startedAt + clockSkew - 6 * HOUR) / DAY);

const loadedOldState = ({ loadedState }) => loadedState === "none" || loadedState === "stale";

export function createDuplicateChecker({ fleet: { truth, dispatcher }, operators, publications, check, excuse }) {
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

  /** Whether `isWithinCap` holds for the `earlierWrites` of the last `period`. */
  const keepsCap = (period: number, write, earlierWrites, isWithinCap) =>
    isWithinCap(writesWithin(period, write, earlierWrites)) ||
    excuse({ "wrong-clock": isWithinCap(writesSeenWithin(period, write, earlierWrites)) });

  function checkNewIssue({ run, ownIssue }) {
    const others = publications.currentIssues(ownIssue.key).filter((other) => other !== ownIssue);
    const isFull = ({ issue }) => publications.commentCount(issue.number) >= MAX_STATUS_ISSUE_COMMENTS;
    const isOnlyOne =
      others.length === 0 ||
      excuse({
        "full-status-issue": ownIssue.key === "status" && others.every(isFull),
        "issue-in-overlap": run.overlaps,
      });
    check("duplicates", "a new issue is the only one of its kind", isOnlyOne, ownIssue.key);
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
    const keepsDailyCap = (isWithinCap) => keepsCap(DAY, write, dispatches.map(datedByCreation), isWithinCap);
    const hasRoom = keepsDailyCap(({ length }) => length < CAPS["dispatches-per-day"]);
    check("caps", "dispatches in a day", hasRoom, session.id);
    if (role === "test-skipper") {
      const skippedBy = (earlier) => earlier.flatMap((dispatch) => (dispatch.role === role ? dispatch.ids : []));
      const maySkip = keepsDailyCap((earlier) => skippedBy(earlier).length + ids.length <= MAX_SKIPPED_TESTS_PER_DAY);
      check("caps", "skipped tests in a day", maySkip, session.id);
    }
    for (const id of ids) checkDispatchFor(id, write);
    dispatches.push({ ...write, role, ids, session });
  }

  /** Checks a dispatch against the earlier dispatches for the same episode of one finding. */
  function checkDispatchFor(id: string, write) {
    const episodeStart = truth.episodeStart(id, write.run.startedAt);
    const earlier = dispatches.filter(({ ids, run }) => ids.includes(id) && run.startedAt >= episodeStart);
    const recorded = earlier.filter(({ run }) => !publications.lostData(issueKeyOf(id), run.startedAt));
    const hasRoom = ({ length }) => length < CAPS["dispatches-per-episode"];
    const isWithinCap = hasRoom(earlier) || excuse({ "dispatch-record-lost": hasRoom(recorded) });
    check("caps", "dispatches in an episode", isWithinCap, id);
    const isRepeatOf = (dispatch) =>
      (handlingOf(id).isIncident && dispatch.session.progress.stage === "answered") ||
      // The watchdog does not wait on a time in the future.
      (write.at - dispatch.at < MIN_DISPATCH_INTERVAL &&
        !excuse({ "wrong-clock": dispatch.run.clockSkew || write.run.clockSkew }));
    const isRepeat = earlier.some(
      (one) => isRepeatOf(one) && !excuse({ "dispatch-record-lost": !recorded.includes(one) }),
    );
    check("duplicates", "a dispatch is not a repeat", !isRepeat, id);
  }

  function checkRespawn(write) {
    const hasRoom = keepsCap(HOUR, write, respawns, ({ length }) => length < MAX_RESPAWNS_PER_HOUR);
    check("caps", "respawns in an hour", hasRoom, write.args[0].name);
    respawns.push(write);
  }

  /** Whether something happened between two comments that excuses naming the same finding in both. */
  function mayRepeat(id, earlier, comment) {
    const [start, end] = [earlier.run.startedAt, comment.at];
    const { key, agentCloseTimes } = publications.issues.get(comment.number);
    const keysWithRecord = [key, issueKeyOf(id), comment.kind === "needs-human" && "status"];
    return excuse({
      "episode-not-known": !(typeOf(id) in SIMULATED_TYPES) || truth.isOptional(id),
      "new-episode": truth.episodeStart(id, end) > start,
      "reopening-comment": comment.kind === "comment" && agentCloseTimes.some((at) => start <= at && at <= end),
      "moved-finding": key !== "status" && earlier.number !== comment.number,
      "silence-ended": wasSilencedBetween(id, start, end),
      "comment-record-lost": keysWithRecord.some((each) => publications.lostData(each, start, end)),
    });
  }

  function isRepeat(comment, lastComments: Map<string, unknown>) {
    // A comment with no kind is on a pull request, which gets only one.
    if (!comment.kind) return lastComments.has(`pull ${comment.number}`);
    if (comment.kind === "reply") return lastComments.has(`reply ${comment.tokens}`);
    const wasRecordLost = (last) => publications.lostData("status", last.run.startedAt, comment.at);
    if (comment.isDigest) {
      const last = lastComments.get("digest");
      if (!last || digestDayOf(last.run) !== digestDayOf(comment.run)) return false;
      return !excuse({ "comment-record-lost": wasRecordLost(last) });
    }
    if (comment.kind === "health-report") {
      const last = lastComments.get(comment.kind);
      if (!last || comment.at - last.at >= MIN_HEALTH_REPORT_INTERVAL) return false;
      return !excuse({ "comment-record-lost": wasRecordLost(last) });
    }
    const earlierOn = (id) => lastComments.get(`${comment.kind} ${id}`);
    return comment.ids.every(earlierOn) && !comment.ids.some((id) => mayRepeat(id, earlierOn(id), comment));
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
    // The status issue's comment is what shows that another run has sent the digest.
    const isRepeat =
      last &&
      !excuse({
        "post-in-faulty-run": !last.run.wasFaultFree,
        "post-record-unreadable": write.run.failedSources.has("tracker"),
        "post-record-lost": publications.lostData("status", last.at, write.at),
      });
    check("duplicates", "a digest is not a repeat", !isRepeat, day);
    digestPosts.set(day, write);
  }

  function checkWebhookPost(write) {
    const message = JSON.parse(write.args[0].body);
    if (message.digest) checkDigestPost(write, message.digest.day);
    for (const { id } of message.resolved) announcements.delete(id);
    for (const { id } of message.new) {
      const last = announcements.get(id);
      const { run, at } = write;
      const isRepeat =
        last &&
        !excuse({
          "silence-ended": wasSilencedBetween(id, last.run.startedAt, at),
          "post-in-overlap": run.overlaps || last.run.overlaps,
          "post-in-faulty-run": !last.run.wasFaultFree,
          "post-record-unreadable": run.failedSources.has("tracker") && (isStateBehind || loadedOldState(run)),
          "post-record-lost": publications.lostData("status", last.at, at),
        });
      check("duplicates", "a webhook post is not a repeat", !isRepeat, truthIdOf(id));
      announcements.set(id, write);
    }
  }

  function checkCapsPerCycle(run) {
    const count = (matches) => run.writes.filter(matches).length;
    // The status issue has no cap.
    const opensIssue = ({ method, ownIssue, reopened }) =>
      (method === "createIssue" || reopened) &&
      ownIssue.key !== "status" &&
      !excuse({ "closed-during-run": reopened && ownIssue.issue.closedAt >= run.startedAt });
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
      const openKeys = publications.currentIssues().flatMap(({ issue, key }) => (issue.open ? [key] : []));
      if (!run.couldCleanUp) return void excuse({ "clean-up-put-off": new Set(openKeys).size < openKeys.length });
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
