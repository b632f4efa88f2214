import { shortId } from "./posts.js";
import { DAY, factsOf, HOUR, MINUTE, TYPES, typeOf } from "./truth.js";
import { CAPS } from "./watchdog.js";

const RETRY_AFTER = HOUR;
const RESPAWNS_AN_HOUR = 3;
const SKIPS_A_DAY = 3;
/** Six cycles, less what a late run can take off them. */
const HEALTH_REPORTS_APART = 15 * MINUTE;

/** A test has an issue of its own. */
const keyOf = (id: string) => (id.includes("_test_") ? id.replace(":", " ") : typeOf(id));

/** The writes of `earlier` that `write` follows within `span`. A run can only go by its own clock, so both must agree. */
function within(span: number, write, earlier) {
  const byOwnClock = ({ run }) => run.startedAt + run.skew;
  return earlier.filter((one) => write.at - one.at < span && Math.abs(byOwnClock(write) - byOwnClock(one)) < span);
}

/** A dispatch is a session, and dates from when that was made, even if a later cycle had to give it its prompt. */
function asMade(dispatch) {
  const { createdAt, ticket } = dispatch.session;
  return { ...dispatch, at: createdAt, run: { startedAt: ticket.at, skew: 0 } };
}

/** No duplicate issue, comment or dispatch outlives the next cycle, and no cap is passed. */
export function duplicatesAndCaps({ fleet: { truth, server }, posts, check }) {
  const [dispatches, respawns] = [[], []];

  function created({ run, post }) {
    const others = posts.owned(post.key).filter((other) => other !== post);
    const full = post.key === "status" && others.every(({ issue }) => posts.commentCount(issue.number) >= 500);
    if (!run.overlaps)
      check("duplicates", "a new issue is the only one of its kind", others.length === 0 || full, post.key);
  }

  function dispatched(write) {
    const session = server.all.find(({ id }) => id === write.args[0]);
    const { role, episodes } = session.ticket;
    const ids = Object.keys(episodes);
    const rivals = server.all.filter((other) => other !== session && other.busy && other.ticket.role === role);
    check("duplicates", "a session is prompted once", session.prompts.length === 1, session.id);
    check("caps", "one live agent in a role", rivals.length === 0, role);
    const today = within(DAY, write, dispatches.map(asMade));
    check("caps", "dispatches in a day", today.length < CAPS["dispatches-per-day"], session.id);
    const skips = today.flatMap((one) => (one.role === role ? one.ids : []));
    if (role === "test-skipper")
      check("caps", "skipped tests in a day", skips.length + ids.length <= SKIPS_A_DAY, session.id);
    for (const id of ids) {
      // An episode is known by the start that its issue records, so one whose issue was forgotten starts again.
      const sameEpisode = ({ run: { startedAt } }) =>
        startedAt >= truth.beganAt(id, write.run.startedAt) && !posts.forgotten(keyOf(id), startedAt);
      const before = dispatches.filter((one) => one.ids.includes(id) && sameEpisode(one));
      check("caps", "dispatches in an episode", before.length < CAPS["dispatches-per-episode"], id);
      // A time in the future is unknown, so a clock that is wrong ends the wait.
      const recent = within(RETRY_AFTER, write, before).filter((one) => !one.run.skew && !write.run.skew);
      const answered = factsOf(id).incident && before.some((one) => one.session.progress.stage === "answered");
      check("duplicates", "a dispatch is not a repeat", recent.length === 0 && !answered, id);
    }
    dispatches.push({ ...write, role, ids, session });
  }

  function respawned(write) {
    const recent = within(HOUR, write, respawns);
    check("caps", "respawns in an hour", recent.length < RESPAWNS_AN_HOUR, write.args[0].name);
    respawns.push(write);
  }

  /** Whether anything between two comments gave cause to speak of `id` again. */
  function isNews(id, earlier, comment) {
    const [start, end] = [earlier.run.startedAt, comment.at];
    const post = posts.issues.get(comment.number);
    const reopened = comment.kind === "comment" && post.agentClosings.some((at) => start <= at && at <= end);
    const moved = post.key !== "status" && earlier.number !== comment.number;
    return (
      truth.beganAt(id, end) > start ||
      reopened ||
      moved ||
      [post.key, keyOf(id), comment.kind === "needs-human" && "status"].some((key) => posts.forgotten(key, start, end))
    );
  }

  function repeats(comment, said) {
    if (!comment.kind) return said.has(`pull ${comment.number}`);
    if (comment.kind === "health-report") {
      const last = said.get(comment.kind);
      const trusty =
        last && !last.run.skew && !comment.run.skew && !posts.forgotten("status", last.run.startedAt, comment.at);
      return trusty && comment.at - last.at < HEALTH_REPORTS_APART;
    }
    return comment.ids.every((id) => {
      const earlier = typeOf(id) in TYPES && !truth.isVague(id) && said.get(`${comment.kind} ${id}`);
      return earlier && !isNews(id, earlier, comment);
    });
  }

  function checkComments() {
    const said = new Map();
    for (const comment of posts.comments()) {
      const { kind, ids, number } = comment;
      if (!comment.judged)
        check("duplicates", "a comment says something new", !repeats(comment, said), `${kind} on ${number} ${ids}`);
      comment.judged = true;
      for (const key of [kind ?? `pull ${number}`, ...ids.map((id) => `${kind} ${id}`)]) said.set(key, comment);
    }
  }

  /** The webhook cannot be asked what it got, so a post whose run was cut short or overlapped may come again. */
  const heard = new Map();
  /** State was lost or stale, and no cycle has run undisturbed since. */
  let behind = false;
  const isBehind = ({ recall }) => recall === "none" || recall === "stale";
  function posted(write) {
    const message = JSON.parse(write.args[0].body);
    for (const { id } of message.resolved) heard.delete(id);
    for (const { id } of message.new) {
      const last = heard.get(id);
      const recorded = last?.run.undisturbed && !write.run.overlaps && !posts.forgotten("status", last.at, write.at);
      // With state lost or behind and the issues out of reach, nothing says what was told.
      const unknowable = write.run.struck.has("tracker") && (behind || isBehind(write.run));
      if (!unknowable) check("duplicates", "the webhook is told once", !recorded, shortId(id));
      heard.set(id, write);
    }
  }

  return {
    onWrite: (write) =>
      ({ createIssue: created, prompt: dispatched, launch: respawned, post: posted })[write.verb]?.(write),

    afterRun(run) {
      const made = (wanted) => run.writes.filter(wanted).length;
      const spent = {
        issues: made(
          ({ verb, post, reopened }) =>
            (verb === "createIssue" || (reopened && post.issue.closedAt < run.startedAt)) && post.key !== "status",
        ),
        comments: made(({ verb }) => verb === "createComment"),
        fixes: made(({ verb }) => verb === "addDependency"),
      };
      for (const [cap, writes] of Object.entries(spent))
        if (writes >= CAPS[cap])
          check("caps", `${cap} in a cycle that reached their cap`, writes === CAPS[cap], run.id);

      behind = (behind || isBehind(run)) && !run.undisturbed;
      if (!run.couldTidy) return;
      const open = posts.owned().filter(({ issue }) => issue.open);
      for (const { key } of open)
        check("duplicates", "an open issue has no twin", open.filter((post) => post.key === key).length === 1, key);
      checkComments();
    },
  };
}
