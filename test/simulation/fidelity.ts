import { shortId } from "./posts.js";
import { DAY, factsOf, OF_FAULTS, TYPES, typeOf } from "./truth.js";
import { WORST_SKEW } from "./weather.js";

const FLAPS = 3;

/** No incident in the look-back is lost, no finding resolves unseen, and after the faults the issues match the truth. */
export function fidelity({ fleet: { truth, forge }, posts, check, count }) {
  /** The webhook's last word on each finding. */
  const heard = new Map();
  const excused = new Set<string>();
  const strays = new Set<string>();
  /** When each condition was last known to have resolved. */
  const lastOver = new Map();
  /** From the loss of state until a cycle has read everything, the look-back is all that there is to go by. */
  let amnesia = true;
  /** So it is for an incident that was not yet due at the latest loss. */
  let lostAt = 0;

  const postsOf = (id) => posts.ofType(typeOf(id));
  const isAcknowledged = (id) => postsOf(id).some((post) => post.acknowledged.has(id));
  const isFlapping = ({ reopenings }) => reopenings.filter((at) => forge.now - at < DAY + WORST_SKEW).length >= FLAPS;

  /** A test cannot be seen to pass while the branch is red again with a log that names none. */
  function isOver(id, start: number) {
    const ids = typeOf(id) === "broken_test_on_master" ? [id, "failing_ci_on_master:main"] : [id];
    return !ids.some((one) => truth.heldWithin(one, start, forge.now));
  }

  function resolves(id, { run, at }) {
    const { source, incident } = factsOf(id);
    if (!source || incident) return;
    const blind = run.down.includes(source) || (source === "loops" && run.down.includes("loop files"));
    check(
      "resolution",
      "what resolves was seen to be over",
      !blind && !truth.heldThroughout(id, run.startedAt, at),
      id,
    );
  }

  function raised(id) {
    // An issue of its own that has lost both its marker and its label looks like anyone's.
    if (posts.issues.get(Number(id.split(":")[1]))?.anonymous) strays.add(id);
    check(
      "alarms",
      "what is raised has happened",
      truth.knows(id) || OF_FAULTS.includes(typeOf(id)) || strays.has(id),
      id,
    );
  }

  function edited(write) {
    const { run, post, added, dropped } = write;
    added.forEach(raised);
    for (const [id, listing] of post.retired ? [] : dropped) {
      // A forge has no conditional write, so a run can write over what an overlapping one has just added.
      const overwritten = listing.run !== run && listing.at >= run.startedAt;
      if (!overwritten && !post.forgettings.some((at) => at >= listing.at)) resolves(id, write);
    }
  }

  function posted(write) {
    const message = JSON.parse(write.args[0].body);
    for (const { id } of message.new) raised(shortId(id));
    for (const { id } of message.resolved) resolves(id, write);
    for (const word of ["new", "resolved"])
      for (const { id } of message[word]) heard.set(shortId(id), { word, ...write });
  }

  /** Where the incident has yet to be told. */
  function untold(id, alerted) {
    const { alert, loud } = factsOf(id);
    const filed = postsOf(id).some((post) => post.shows(id));
    return [
      alert !== "only" && !filed && "issue",
      alert && !alerted.has(id) && "alert",
      loud && !heard.has(id) && "webhook",
    ].filter(Boolean);
  }

  function alerts() {
    return new Map(
      posts.comments().flatMap(({ kind, ids, at }) => (kind === "alert" ? ids.map((id) => [id, at]) : [])),
    );
  }

  function checkIncidents(run, calmSince = 0) {
    const alerted = alerts();
    const capped = run.outcome?.responses.some(({ status, kind }) => status === "capped" && /issue|alert/.test(kind));
    for (const [id, { at, dueAt, inLookBack }] of truth.incidents) {
      if (excused.has(id)) continue;
      // What an operator has acknowledged needs no more telling.
      if (isAcknowledged(id)) excused.add(id);
      const places = excused.has(id) ? [] : untold(id, alerted);
      if (places.length > 0 && (amnesia || (at <= lostAt && lostAt < dueAt)) && !inLookBack()) {
        excused.add(id);
        count("incidents that left the look-back while state was lost");
      } else if (run.undisturbed && !(capped && dueAt > calmSince) && !excused.has(id) && dueAt <= run.startedAt) {
        check("incidents", "an incident has been told", places.length === 0, `${id} ${places}`);
      }
    }
  }

  /** What an issue lists, and what the webhook and the alerts say, against what has been so since `start`. */
  function checkConditions(start: number) {
    const alerted = alerts();
    for (const id of truth.spans.keys()) {
      const { alert, loud } = factsOf(id);
      const last = heard.get(id);
      const sure = last?.run.undisturbed && !posts.forgotten("status", last.at);
      if (truth.heldThroughout(id, start, forge.now)) {
        const told = alert ? alerted.get(id) >= (lastOver.get(id) ?? 0) : postsOf(id).some((post) => post.shows(id));
        check("convergence", "what is true is told", told, id);
        if (loud && !isAcknowledged(id) && (sure || !last))
          check("convergence", "the webhook knows what is true", last?.word === "new", id);
      } else if (isOver(id, start) && typeOf(id) in TYPES) {
        lastOver.set(id, forge.now);
        if (sure && !postsOf(id).some(isFlapping))
          check("convergence", "the webhook knows what is over", last.word === "resolved", id);
      }
    }
    for (const post of posts.owned().filter(({ issue, key }) => issue.open && key !== "status")) {
      const over = [...post.listed.keys()].filter(
        (id) => !factsOf(id).incident && !strays.has(id) && isOver(id, start),
      );
      check("convergence", "an open issue lists nothing that is over", over.length === 0, over);
      if (post.listed.size === 0)
        check("convergence", "an empty issue is open only if it flaps", isFlapping(post), post.key);
    }
  }

  return {
    onWrite(write) {
      const { verb, post, args, at } = write;
      if (post) edited(write);
      if (verb === "post") posted(write);
      // What is older than the first status issue is not filed, and one that replaces a disowned one is a first.
      if (verb === "createIssue" && post.key === "status" && posts.owned("status").length === 1)
        for (const [id, incident] of truth.incidents) if (incident.at < at) excused.add(id);
      const respawn = verb === "writeHistory" && args[1].respawns.at(-1);
      const id = respawn?.cameUp && `cell_respawned:${args[0].name}:${respawn.at}`;
      if (id && !truth.knows(id)) truth.incidents.set(id, { at, dueAt: at, inLookBack: () => false });
    },

    /** `calmSince` is given once the faults have stopped for long enough. */
    afterRun(run, calmSince?: number) {
      amnesia ||= run.recall === "none";
      if (run.recall === "none") lostAt = run.startedAt;
      checkIncidents(run, calmSince);
      if (run.undisturbed) amnesia = false;
      if (calmSince !== undefined) checkConditions(calmSince);
    },
  };
}
