export const id = 579;
export const ids = [579];
export const modules = {

/***/ 9579:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  supervise: () => (/* binding */ supervise),
  watchOver: () => (/* binding */ watchOver)
});

// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/audits/sessions/fleet.js
var sessions_fleet = __webpack_require__(42003);
// EXTERNAL MODULE: ./build/audits/health/evidence.js
var evidence = __webpack_require__(8259);
// EXTERNAL MODULE: ./build/audits/health/looping.js
var looping = __webpack_require__(10006);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/audits/health/results.js
var results = __webpack_require__(36294);
// EXTERNAL MODULE: ./build/audits/health/standing.js
var standing = __webpack_require__(69254);
;// CONCATENATED MODULE: ./build/audits/health/roster.js




const TYPE = "missing_supervisor";
const OURSELVES = "system-watchdog";
/** Padded, so that one is found in another only as whole words. */
function phraseOf(text = "") {
    return ` ${(0,results/* wordsOf */.Z9)(text.replaceAll("_", " ")).join(" ")} `;
}
/** A child's title is its errand, which may well mention a supervisor. So may the title of a one-off of ours. */
function labelsOf({ agent, title, parentId, dispatched }) {
    return dispatched ? [] : [phraseOf(agent), ...(parentId === undefined ? [phraseOf(title)] : [])];
}
function absence(name, own, { idleAfter, stalled, now }) {
    const subject = { kind: "supervisor", id: name };
    if (own.some((session) => (0,standing/* isLive */.DG)(session, now)))
        return undefined;
    const [latest] = own.toSorted((a, b) => b.lastActiveAt - a.lastActiveAt);
    if (!latest) {
        const evidence = [{ text: "No session has this name in its agent's name or its title" }];
        return { type: TYPE, subject, summary: `It has no session: ${name}`, evidence };
    }
    const { id, state, lastActiveAt: since } = latest;
    if ((0,time/* inFuture */.Vi)(since, now))
        return { type: TYPE, subject: name, reason: "Its session is dated in the future." };
    if (stalled.has(id))
        return { type: TYPE, subject: name, reason: `Its session ${id} has stalled. Fix that first.` };
    if (now - since < idleAfter)
        return undefined;
    const evidence = [{ text: `Its latest session is ${id} (${state})` }];
    return { type: TYPE, subject, summary: `Idle since ${(0,words/* timestamp */.vE)(since)}: ${name}`, evidence, since };
}
function missingSupervisors({ sessions, complete }, roll) {
    const labelled = sessions.map((session) => ({ session, labels: labelsOf(session) }));
    const phrases = roll.names.map((name) => phraseOf(name));
    return roll.names.map((name) => {
        const phrase = phraseOf(name);
        if (phrase.endsWith(phraseOf(OURSELVES)))
            return undefined;
        // With both expected, a session of `reviewer-pool` is not one of `reviewer`.
        const longer = phrases.filter((other) => other !== phrase && other.includes(phrase));
        const names = (label) => label.includes(phrase) && !longer.some((other) => label.includes(other));
        const own = labelled.flatMap(({ session, labels }) => (labels.some(names) ? session : []));
        const remark = absence(name, own, roll);
        const doubt = { type: TYPE, subject: name, reason: "Some sessions could not be read, and one may be its own." };
        return remark && !complete ? doubt : remark;
    });
}

// EXTERNAL MODULE: ./build/audits/health/sleep.js
var sleep = __webpack_require__(63935);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
;// CONCATENATED MODULE: ./build/audits/health/stalls.js





const stalls_TYPE = "session_stalled";
/** A turn that has only just started looks like a crash, and so does one that another process runs. */
const CRASH_SETTLES = 5 * time/* MINUTE */.pY;
const KEY_REFUSED = [401, 402, 403];
function blocked(session, patience, now) {
    if (!session.blocked || now - session.blocked.since < patience["blocked-after"])
        return undefined;
    const { on, what, since } = session.blocked;
    const wanted = on === "permission" ? "a permission" : "an answer";
    return (0,evidence/* about */.Cv)(session, "session_blocked", `Waiting for ${wanted} since ${(0,words/* timestamp */.vE)(since)}`, since, what);
}
/** An outage is one alert, whether its sessions have given up or still retry. A refused key needs its own. */
function outageOf({ source, error }) {
    return `${source} provider ${KEY_REFUSED.includes(error?.status ?? 0) ? "key" : "outage"}`;
}
function ended(session, { kind, message, status, at }) {
    // An overflow is `context_exhaustion`, and a reply cut off at its length limit is a turn that ended.
    if (kind === "overflow" || kind === "output-limit")
        return undefined;
    if (kind === "other")
        return (0,evidence/* about */.Cv)(session, stalls_TYPE, "It stopped on an error", at, message);
    const what = `It stopped on a provider error${status ? ` (HTTP ${status})` : ""}`;
    return { ...(0,evidence/* about */.Cv)(session, stalls_TYPE, what, at, message), cause: outageOf(session) };
}
function retrying(session, patience, now) {
    const { lastActiveAt, retry } = session;
    if (Math.max(now, retry?.until ?? now) - lastActiveAt < patience["retry-wait"])
        return undefined;
    const what = retry?.until ? `Waiting until ${(0,words/* timestamp */.vE)(retry.until)} to retry` : "Still waiting to retry";
    const finding = (0,evidence/* about */.Cv)(session, stalls_TYPE, `${what} the provider`, lastActiveAt, retry?.message);
    return { ...finding, cause: outageOf(session) };
}
/** A stall that the session itself records. */
function brokenOff(session, patience, now) {
    const { state, error, lastActiveAt, recent } = session;
    if (state === "failed")
        return error && ended(session, error);
    if (state === "retrying")
        return retrying(session, patience, now);
    if (state !== "crashed" || now - lastActiveAt < CRASH_SETTLES)
        return undefined;
    const call = recent.findLast(({ status }) => status === "running");
    const what = `The server dropped it in the middle of a ${call ? "call" : "reply"}`;
    return (0,evidence/* about */.Cv)(session, stalls_TYPE, what, lastActiveAt, call && (0,evidence/* callText */.WT)(call));
}
/** A stall known only from the time that has passed. */
function silent(session, tree, patience, now) {
    const { state, source, lastActiveAt, recent } = session;
    if (state !== "working")
        return undefined;
    // A child's file just stops when its parent is interrupted.
    const parent = tree.parentOf(session);
    if (source !== "opencode" && parent && !(0,model_session/* unfinished */.M1)(parent.state) && parent.lastActiveAt >= lastActiveAt)
        return;
    const children = tree.descendantsOf(session);
    if (children.some((child) => (0,standing/* isLive */.DG)(child, now)))
        return undefined;
    const since = Math.max(lastActiveAt, ...children.map((child) => child.lastActiveAt));
    const call = recent.findLast(({ status, turn }) => status === "running" && turn === recent.at(-1)?.turn);
    if (!call) {
        const what = `Nothing from the model since ${(0,words/* timestamp */.vE)(since)}`;
        return now - since >= patience["stalled-after"] ? (0,evidence/* about */.Cv)(session, stalls_TYPE, what, since) : undefined;
    }
    // A server vouches that its tool still runs. A file cannot.
    if (source === "opencode" || now - since < patience["unanswered-after"])
        return undefined;
    const what = `A call has had no result since ${(0,words/* timestamp */.vE)(since)}, so it hangs, awaits approval or was killed`;
    return (0,evidence/* about */.Cv)(session, stalls_TYPE, what, since, (0,evidence/* callText */.WT)(call));
}

// EXTERNAL MODULE: ./build/audits/health/steps.js
var steps = __webpack_require__(79515);
;// CONCATENATED MODULE: ./build/audits/health/supervision.js










/** Only for a session whose every recent call is a sleep are the earlier ones read, to learn when that began. */
async function watchOver(sessions, context) {
    const began = new Map(Object.entries(context.memory?.asleep ?? {}));
    const follow = (call, { id }) => {
        began.set(id, (0,sleep/* asleepAfter */.Li)(began.get(id), call));
        return [];
    };
    const fleet = await (0,sessions_fleet/* readFleet */.p9)(sessions, context, context.memory?.bookmark, follow, sleep/* sleepsBeyondSight */.Ps);
    const asleep = fleet.sessions.flatMap((session) => {
        const since = ((0,sleep/* sleepsBeyondSight */.Ps)(session) ? began.get(session.id) : undefined) ?? (0,sleep/* latestSleeps */.ce)(session)[0]?.startedAt;
        return since === undefined ? [] : [[session.id, since]];
    });
    const unread = fleet.unchecked.flatMap(({ subject = "" }) => {
        const since = context.memory?.asleep[subject];
        return since === undefined ? [] : [[subject, since]];
    });
    return { fleet, asleep: Object.fromEntries([...unread, ...asleep]) };
}
function zombie(session, facts, tree, context) {
    const { config, settings, now } = context;
    const sleeps = (0,sleep/* latestSleeps */.ce)(session);
    const since = facts.asleep[session.id] ?? now;
    if (session.state !== "working" || sleeps.length < settings["zombie-sleeps"])
        return undefined;
    if (config.rules !== "literal" && now - since < settings["zombie-after"])
        return undefined;
    if ((0,sleep/* waitsOnChild */.gy)(session, tree, now))
        return undefined;
    const what = `It has only slept since ${(0,words/* timestamp */.vE)(since)}`;
    return { ...(0,evidence/* aboutCalls */.Zb)(session, "zombie_supervisor", what, sleeps.map(steps/* stepOf */.cg)), since };
}
function findingsOn(session, facts, tree, context) {
    const { config, settings, now } = context;
    const loops = config.rules === "literal"
        ? (0,looping/* loopsByTheLetter */.yw)(session, settings["literal-errors"], settings["literal-repeats"])
        : (0,looping/* loopsByEvidence */.w5)(session);
    const findings = [
        zombie(session, facts, tree, context),
        ...loops,
        blocked(session, settings, now),
        brokenOff(session, settings, now),
    ].flatMap((finding) => (finding && config.findings[finding.type] !== false ? finding : []));
    // Silence adds nothing to a finding that says why.
    return findings.length > 0 ? findings : [silent(session, tree, settings, now) ?? []].flat();
}
function supervise(facts, context) {
    const { config, settings, now } = context;
    const { fleet, asleep } = facts;
    const tree = new standing/* SessionTree */.Bb(fleet);
    const health = (0,audit/* judgement */._U)((0,standing/* judgeEach */.ZA)(fleet, now, (session) => findingsOn(session, facts, tree, context)), null);
    const missing = missingSupervisors(fleet, {
        names: config.supervisors,
        idleAfter: config.rules === "literal" ? 0 : settings["idle-after"],
        stalled: new Set(health.findings.flatMap(({ type, subject }) => (type === "session_stalled" ? subject.id : []))),
        now,
    });
    const remarks = [...health.findings, ...missing, ...health.unchecked, ...fleet.unchecked];
    return { ...(0,audit/* judgement */._U)(remarks, { bookmark: fleet.bookmark, asleep }), listing: { sessions: fleet.rows } };
}


/***/ })

};
