export const id = 526;
export const ids = [526];
export const modules = {

/***/ 30526:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  vitals: () => (/* binding */ vitals)
});

// EXTERNAL MODULE: ./build/text/figures.js
var figures = __webpack_require__(21135);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/health/evidence.js
var health_evidence = __webpack_require__(8259);
;// CONCATENATED MODULE: ./build/audits/health/exhaustion.js




const TYPE = "context_exhaustion";
/** How far back its words count, in messages. */
const MESSAGES = 10;
const ANY_MENTION = /context limit|context window|running out of|token limit|maximum length/i;
const I_AM = "(?:I|we)(?:['’](?:m|re|ve)| am| are| have)?(?: (?:now|nearly|almost|about to|just|already|getting))?";
const ROOM = "(?:context(?: window| length)? limit|context window|token limit|maximum (?:context )?length)";
const NEARING = "(?:approaching|nearing|near|close to|at|hit(?:ting)?|reach(?:ed|ing)?|exceed(?:ed|ing)?)";
const OF_ITSELF = new RegExp([
    `\\b${I_AM} (?:(?:running|run|ran) )?(?:out of|low on) (?:(?:(?:room|space) in )?(?:my |the )?context|tokens)\\b`,
    `^(?:running (?:out of|low on) context|(?:approaching|nearing) (?:my |the )?${ROOM})(?: ?[,.;:—]| so\\b|$)`,
    `\\b${I_AM} ${NEARING} (?:the (?:end|limit) of )?(?:my|the|a) ${ROOM}(?! (?:of|for|in|on) (?!(?:this|our|my) (?:session|conversation)))`,
    `\\bmy (?:context(?: window)?|token limit) (?:is|has been) (?:\\w{1,12} ){0,2}(?:full|exhausted|reached|exceeded|running out|filling up)`,
].join("|"), "i");
const QUOTATION = /```[^`]*```|`[^`\n]*`|"[^"\n]*"|“[^”\n]{0,500}”|^>.*$/gm;
const SUPPOSITION = /\b(?:if|when|once|unless|before|in case|whether)\b/i;
function sentencesOf(text) {
    return text.split(/(?<=[.!?])\s|\n/);
}
function admission({ text }, literal) {
    const pattern = literal ? ANY_MENTION : OF_ITSELF;
    // Redacted first, since a sentence may hold only a part of a secret.
    const safe = (0,redact/* redactor */.$p)([])(text);
    return sentencesOf(literal ? safe : safe.replace(QUOTATION, "")).find((sentence) => {
        const at = sentence.search(pattern);
        return at >= 0 && (literal || !SUPPOSITION.test(sentence.slice(0, at)));
    });
}
function bySaying(session, literal) {
    const { statements, position, compactions } = session;
    const relievedAt = literal ? 0 : (compactions.at(-1) ?? 0);
    for (const statement of statements) {
        const fresh = statement.message > position.message - MESSAGES && statement.at > relievedAt;
        const words = fresh ? admission(statement, literal) : undefined;
        const what = literal ? "It speaks of a limit" : "It says that it is running out of context";
        if (words)
            return (0,health_evidence/* about */.Cv)(session, TYPE, what, statement.at, words);
    }
    return undefined;
}
function exhaustion(session, room, literal) {
    const { error, compactions, context, lastActiveAt } = session;
    if (error?.kind === "overflow")
        return (0,health_evidence/* about */.Cv)(session, TYPE, "Its context overflowed", error.at, error.message);
    const latest = compactions.filter((at) => lastActiveAt - at <= room["compactions-within"]);
    if (latest.length >= room.compactions) {
        const evidence = latest.map((at) => ({ text: `Compacted at ${(0,words/* timestamp */.vE)(at)}` }));
        return { ...(0,health_evidence/* about */.Cv)(session, TYPE, `Its context was compacted ${latest.length} times`, latest[0]), evidence };
    }
    // One that has compacted before will do so again.
    const percent = context?.limit ? Math.floor((100 * context.used) / context.limit) : 0;
    if (percent >= room["context-percent"] && compactions.length === 0) {
        const tokens = [context?.used, context?.limit].map((figure) => (0,figures/* grouped */.z)(figure ?? 0));
        const evidence = [{ text: `${tokens.join(" of ")} tokens` }];
        return { ...(0,health_evidence/* about */.Cv)(session, TYPE, `Its context is ${percent}% full, with no compaction`, undefined), evidence };
    }
    return bySaying(session, literal);
}

// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/audits/health/lessons.js
var lessons = __webpack_require__(35089);
// EXTERNAL MODULE: ./build/audits/health/looping.js
var looping = __webpack_require__(10006);
// EXTERNAL MODULE: ./build/audits/health/results.js
var results = __webpack_require__(36294);
// EXTERNAL MODULE: ./build/audits/health/roles.js
var roles = __webpack_require__(97313);
// EXTERNAL MODULE: ./build/audits/health/ruts.js
var ruts = __webpack_require__(10134);
// EXTERNAL MODULE: ./build/audits/health/steps.js
var health_steps = __webpack_require__(79515);
;// CONCATENATED MODULE: ./build/audits/health/rates.js









/** `rules: literal` judges this many messages, if they hold this many calls. */
const LITERAL = { messages: 10, fewestCalls: 4 };
/** A rate is sustained if it holds over both the last `long` calls and the last `short`, with this many errors. */
const SUSTAINED = { long: 30, short: 8, fewestErrors: 10 };
const SLEEP_WINDOW = 10;
function exceeds(percent, all, counts) {
    return 100 * all.filter(counts).length > percent * all.length;
}
function errorFinding(session, steps, errors) {
    const what = `${errors.length} of the last ${steps.length} calls failed`;
    const mutedBy = ["stuck_supervisor", "looping_supervisor"];
    return { ...(0,health_evidence/* aboutCalls */.Zb)(session, "high_error_rate", what, errors), mutedBy };
}
function errorRateByTheLetter(session, percent) {
    const steps = (0,looping/* callsOfLast */.Nz)(LITERAL.messages, session).map(health_steps/* stepOf */.cg);
    const errors = steps.filter(({ failed }) => failed);
    const high = steps.length >= LITERAL.fewestCalls && exceeds(percent, steps, ({ failed }) => failed);
    return high ? errorFinding(session, steps, errors) : undefined;
}
/** A check that fails in a new way, a search with no match, and the rest of a batch that failed as one are no errors. */
function isOwnError({ failed, lesson, role, text, call }, previous) {
    const dragged = previous?.failed && previous.call.message === call.message && previous.text === text;
    return failed && lesson !== "moved" && !(role === "search" && !text) && !dragged;
}
function errorRateByEvidence(session, percent) {
    if (session.recent.filter(model_session/* isFailure */.N6).length < SUSTAINED.fewestErrors)
        return undefined;
    const steps = (0,lessons/* gradedCalls */.b)(session)
        .filter(({ lesson, failed, text }) => lesson !== "poll" && !(failed && (0,results/* readsAsPending */.rB)(text)))
        .slice(-SUSTAINED.long);
    const errors = steps.filter((step, at) => isOwnError(step, steps[at - 1]));
    const isError = (step) => errors.includes(step);
    const high = [steps, steps.slice(-SUSTAINED.short)].every((window) => exceeds(percent, window, isError));
    const recovered = steps.at(-1)?.lesson === "solved" || !steps.slice(-ruts/* RECOVERY */.wc).some(isError);
    return high && !recovered && errors.length >= SUSTAINED.fewestErrors
        ? errorFinding(session, steps, errors)
        : undefined;
}
function sleepRatio(session, percent, fewestCalls, literal) {
    const { recent, position } = session;
    const calls = literal
        ? recent.filter(({ message }) => message > position.message - LITERAL.messages)
        : recent.slice(-Math.max(SLEEP_WINDOW, fewestCalls));
    const sleeps = calls.filter(roles/* isSleep */._);
    if (calls.length < fewestCalls || !exceeds(percent, calls, (call) => sleeps.includes(call)))
        return undefined;
    const what = `${sleeps.length} of the last ${calls.length} calls only slept`;
    return { ...(0,health_evidence/* aboutCalls */.Zb)(session, "high_sleep_ratio", what, sleeps.map(health_steps/* stepOf */.cg)), mutedBy: ["zombie_supervisor"] };
}
function todoStall(session, fewest, patience, now) {
    if (!session.todos)
        return undefined;
    const { total, completed, inProgress, changedAt } = session.todos;
    if (total < fewest || completed > 0 || inProgress === 0)
        return undefined;
    if (patience > 0 && now - changedAt < patience)
        return undefined;
    return {
        ...(0,health_evidence/* about */.Cv)(session, "todo_stall", `None of ${(0,words/* count */.U9)(total, "todo")} is done`, changedAt),
        evidence: [{ text: `${inProgress} in progress, and the list is unchanged since ${(0,words/* timestamp */.vE)(changedAt)}` }],
        mutedBy: ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "session_blocked", "session_stalled"],
    };
}

// EXTERNAL MODULE: ./build/audits/health/sleep.js
var sleep = __webpack_require__(63935);
// EXTERNAL MODULE: ./build/audits/health/standing.js
var standing = __webpack_require__(69254);
;// CONCATENATED MODULE: ./build/audits/health/vitals.js




function vitals(fleet, { config, settings, now }) {
    const literal = config.rules === "literal";
    const tree = new standing/* SessionTree */.Bb(fleet);
    return (0,standing/* judgeEach */.ZA)(fleet, now, (session) => {
        const waiting = (0,sleep/* waitsOnChild */.gy)(session, tree, now);
        return [
            exhaustion(session, settings, literal),
            (literal ? errorRateByTheLetter : errorRateByEvidence)(session, settings["error-percent"]),
            waiting ? undefined : sleepRatio(session, settings["sleep-percent"], settings["sleep-calls"], literal),
            waiting ? undefined : todoStall(session, settings.todos, literal ? 0 : settings["todo-stall-after"], now),
        ];
    });
}


/***/ })

};
