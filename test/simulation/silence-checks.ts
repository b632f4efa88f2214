// Checks that the watchdog obeys each snooze, pause and change to the config, and answers each command once.
import { markerOf, truthIdOf } from "./publications.js";
import { typeOf } from "./truth.js";

/** The writes that act on an agent, a loop or a ticket. */
const ACTS = ["prompt", "launch", "paste", "setFile", "addDependency", "sendKeys", "resume"];

export function createSilenceChecker({ fleet: { dispatcher }, operators, publications, check }) {
  /** The snoozes and pauses that the latest saved state must hold. */
  let savedPeriods = [];
  let answeredCount = 0;

  /** Returns the findings that a write notifies someone of, or sends an agent for. */
  function announcedBy({ method, args, ownIssue, addedIds }) {
    if (method === "post") return JSON.parse(args[0].body).new.map(({ id }) => truthIdOf(id));
    if (method === "prompt") return Object.keys(dispatcher.all.find(({ id }) => id === args[0]).metadata.episodes);
    if (method === "createComment") return markerOf(args[1]).ids;
    return ownIssue && method === "createIssue" ? addedIds : [];
  }

  /** A command on an issue that the watchdog no longer maintains, or whose record is gone, cannot be followed. */
  const isFollowed = ({ ownIssue }, since: number) =>
    publications.currentIssues(ownIssue.key)[0] === ownIssue && !publications.lostData(ownIssue.key, since);

  function covers({ kind, type, ownIssue, listings }, id) {
    if (kind === "snooze") return listings.has(id) && listings.get(id) === ownIssue.listings.get(id);
    return kind === "pause" || typeOf(id) === type;
  }

  function checkPeriod(period, run) {
    const { kind } = period;
    const name = run.wasFaultFree || kind === "config" ? kind : "command, even during faults";
    const announced = run.writes.flatMap(announcedBy).filter((id) => covers(period, id));
    // A budget must hold under a pause too, so a halt goes ahead.
    const isHeldBack = ({ method, action }) => ACTS.includes(method) && action !== "halt";
    const acts = kind === "pause" ? run.writes.filter(isHeldBack) : [];
    const breaches = [...announced, ...acts.map(({ method }) => method)];
    check("silences", `nothing is sent or done under a ${name}`, breaches.length === 0, `${breaches} in run ${run.id}`);
  }

  function checkInvalidConfig(run) {
    const closes = ({ method, args }) =>
      method === "addDependency" || (method === "editIssue" && args[1].open === false);
    check("silences", "nothing is closed or corrected under an invalid config", !run.writes.some(closes), run.id);
  }

  function checkReplies(faultFreeSince: number) {
    for (const command of operators.commands.slice(answeredCount).filter(({ at }) => at < faultFreeSince)) {
      const { id, ownIssue, at } = command;
      answeredCount++;
      if (!isFollowed(command, at)) continue;
      const replies = publications
        .comments()
        .filter(({ kind, number }) => kind === "reply" && number === ownIssue.issue.number);
      const given = operators.commands.filter((other) => other.ownIssue === ownIssue);
      const sinceThen = replies.filter((reply) => reply.at >= at && !reply.args[1].includes("Reopened"));
      check("silences", "a command gets one reply", sinceThen.length >= 1 && sinceThen.length <= given.length, id);
    }
  }

  return {
    afterWrite() {},

    afterRun(run, faultFreeSince?: number) {
      if (run.loadedState !== "latest" || run.overlaps) savedPeriods = [];
      const inForce = operators.quietPeriods.filter(({ from, to }) => from <= run.startedAt && run.startedAt < to);
      for (const period of inForce) {
        if (period.kind === "invalid config") checkInvalidConfig(run);
        else if (period.kind === "config") !run.downSources.includes("repository") && checkPeriod(period, run);
        else if (period.isInDoubt || run.clockSkew || !isFollowed(period, period.from)) continue;
        else if (run.wasFaultFree || savedPeriods.includes(period)) checkPeriod(period, run);
      }
      if (run.wasFaultFree) savedPeriods = inForce;
      if (faultFreeSince !== undefined) checkReplies(faultFreeSince);
    },
  };
}
