export const id = 906;
export const ids = [906];
export const modules = {

/***/ 8259:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cv: () => (/* binding */ about),
/* harmony export */   WT: () => (/* binding */ callText),
/* harmony export */   Zb: () => (/* binding */ aboutCalls)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95762);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16953);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26883);
/* harmony import */ var _sessions_fleet_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42003);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36294);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97313);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79515);








const GROUPS_SHOWN = 6;
const ORDER_SHOWN = 24;
/** A call and its result share one excerpt. */
const HALF_EXCERPT = 120;
const redact = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .redactor */ .$p)([]);
/** Cuts only between words, so that a secret that is known further on is still whole there. */
function brief(text) {
    const line = text.replace(/\s+/g, " ").trim();
    if (line.length <= HALF_EXCERPT)
        return line;
    const end = line.lastIndexOf(" ", HALF_EXCERPT);
    return `${line.slice(0, Math.max(end, 0))} …`.trim();
}
function callText(call) {
    const { file = [] } = call.command === undefined ? (0,_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .purposeOf */ .e)(call) : {};
    const given = call.command ?? (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([file, (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .leavesOf */ .wf)((0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .argumentsOf */ .aX)(call).map(([, value]) => value))].flat()).join(" ");
    return `${call.tool} ${brief(redact(given))}`.trim();
}
function resultText(call) {
    const lines = (0,_results_js__WEBPACK_IMPORTED_MODULE_5__/* .printedLines */ .y0)(redact(call.result));
    // A run's verdict is at its end, and source code that speaks of errors is no verdict.
    const from = (0,_model_session_js__WEBPACK_IMPORTED_MODULE_6__/* .isFailure */ .N6)(call) || call.kind === "shell" ? lines.findLastIndex(_results_js__WEBPACK_IMPORTED_MODULE_5__/* .readsAsTrouble */ .JA) : 0;
    const telling = lines.slice(from < 0 && !(0,_model_session_js__WEBPACK_IMPORTED_MODULE_6__/* .isFailure */ .N6)(call) ? 0 : from).join(" ");
    const outcome = call.exit ? `exit ${call.exit}` : (0,_model_session_js__WEBPACK_IMPORTED_MODULE_6__/* .isFailure */ .N6)(call) ? call.status : undefined;
    return [outcome, brief(telling) || "no output"].filter(Boolean).join(": ");
}
/** Edits count together by their file, and other calls by what came of them, or else by what was asked. */
function likenessOf({ role, failed, file, request, gist }) {
    return role === "change" && !failed ? `change ${file}` : `${failed} ${gist().trim() || request}`;
}
function groupText(group) {
    const { call, role, failed, file } = group.at(-1) ?? group[0];
    const varied = group.some(({ request }) => request !== group[0].request);
    if (role === "change" && !failed && varied)
        return `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(group.length, "change")} to ${file ?? "the same place"}`;
    const times = varied ? `${group.length} calls like` : group.length > 1 ? `${group.length}×` : "";
    return `${times} ${callText(call)} → ${resultText(call)}`.trim();
}
/** What the calls have in common, the most frequent first, and the order in which they came. */
function callEvidence(session, steps) {
    const groups = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(steps, likenessOf).values()];
    const repeated = groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
    const shown = repeated.length > 0 ? repeated.slice(0, GROUPS_SHOWN) : groups.slice(-GROUPS_SHOWN);
    const letter = (index) => (index < 0 ? "·" : String.fromCharCode(65 + index));
    const mute = ([{ call, failed }, ...rest]) => `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(rest.length + 1, `${failed ? "failed " : ""}${call.kind} call`)} alike`;
    const lines = shown.map((group) => (session.quotable ? groupText(group) : mute(group)));
    if (repeated.length < 2)
        return lines.map((text) => ({ text }));
    const order = steps.slice(-ORDER_SHOWN).map((step) => letter(shown.findIndex((group) => group.includes(step))));
    return [...lines.map((text, at) => ({ text: `${letter(at)}: ${text}` })), { text: `In order: ${order.join(" ")}` }];
}
/** A finding about one session. `quotes` are its own text, and are left out where that may not be shown. */
function about(session, type, what, since, ...quotes) {
    const summary = session.name === session.id ? what : `${what}: ${session.name}`;
    return { type, subject: (0,_sessions_fleet_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(session), summary, since, evidence: (0,_sessions_fleet_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(session, ...quotes) };
}
function aboutCalls(session, type, what, steps) {
    return { ...about(session, type, what, steps[0]?.call.startedAt), evidence: callEvidence(session, steps) };
}


/***/ }),

/***/ 35089:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ gradedCalls),
/* harmony export */   y: () => (/* binding */ STALE)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36294);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79515);




const STALE = ["repeat", "dead-end", "miss", "echo"];
/** A poll that has failed in the same way for this long is not waiting for anything. */
const LONGEST_FAILING_POLL = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** Anything shorter may be a fixed acknowledgement. */
const SHORTEST_ECHO = 80;
const isChange = ({ role, failed }) => role === "change" && !failed;
/** A check that the ecosystem defines says by its exit code that it passed. A home-made one exits 0 whatever it prints. */
const passes = ({ failed, standard, text }) => !failed && ((0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsPass */ .V9)(text) || (standard === true && !(0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsTrouble */ .JA)(text)));
/** It has gone to a commit where it has not been, as in bisecting. */
const arrives = ({ travels, lesson }) => travels === true && !STALE.includes(lesson);
function isPoll(step, first, between) {
    if (step.role === "change" || between.some(isChange))
        return false;
    if (step.role === "run" && (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsPending */ .rB)(step.text))
        return true;
    const hopeless = step.failed && step.call.startedAt - first.call.startedAt >= LONGEST_FAILING_POLL;
    return !hopeless && (step.pauses || between.some(({ pauses }) => pauses));
}
/** In edit, build, run, the build may say the same every time so long as the run does not. */
function isRoutine({ request, failed }, between) {
    const advances = (other) => other.request !== request &&
        (other.lesson === "moved" || (!failed && other.role === "run" && other.lesson === "news"));
    return between.some(isChange) && between.some(advances);
}
/** In test-driven work a check passes in the same words each time, after failing and an edit that is new. */
function isFixed({ request, role }, between) {
    const failure = between.findLastIndex((other) => other.request === request && other.failed);
    const fixes = (other) => isChange(other) && other.lesson !== "repeat";
    return role === "run" && failure >= 0 && between.slice(failure).some(fixes);
}
/** A call that has given this very result before. */
function ofRepeat(step, before) {
    const between = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .trailing */ .ZY)(before, (other) => !(0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(step, other));
    if (isPoll(step, before.find((other) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(step, other)) ?? step, between))
        return "poll";
    if (isRoutine(step, between) || between.some(arrives))
        return "neutral";
    if (step.failed)
        return "repeat";
    if (isFixed(step, between))
        return "solved";
    if (step.role === "change")
        return step.call.kind === "shell" ? "neutral" : "repeat";
    if (!step.text)
        return "neutral";
    // To confirm that new work broke nothing is no repeat. To go back to one file and see no effect is.
    const changes = between.filter(isChange);
    const returns = (change) => before.slice(0, -between.length).some((other) => isChange(other) && other.file === change.file);
    const checks = step.role === "run" ? [step] : between.filter(({ role }) => role === "run");
    const confirms = (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsPass */ .V9)(step.text) || checks.some(passes);
    return changes.length === 0 || (changes.some(returns) && !confirms) ? "repeat" : "neutral";
}
/** "No issues found" is a pass, and an empty list answers any call but a search. */
function foundNothing({ role, text, failed }) {
    if (role === "change")
        return false;
    return text ? (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsNothingFound */ .de)(text) || (role === "search" && text === "[]") : role === "search" || failed;
}
/** To search, or to probe for a tool, is to ask whether it is there. Any other call that fails believed that it was. */
function isMiss(step) {
    const { role, text, failed } = step;
    return failed && role !== "search" ? role === "run" && (!text || (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsNotInstalled */ .fA)(text)) : foundNothing(step);
}
function setbackOf(step, before) {
    // Calls sent together could not have learnt from each other.
    const known = before.filter(({ call }) => call.message < step.call.message);
    const errors = step.failed ? known.filter(({ failed }) => failed) : [];
    const sameWords = errors.some(({ text }) => text === step.text);
    const isKnown = sameWords || errors.some((other) => other.gist() === step.gist());
    if (!isKnown && !(foundNothing(step) && known.some(foundNothing)))
        return undefined;
    const sameToolMissing = sameWords && step.role === "run" && step.text !== "";
    return isMiss(step) && !sameToolMissing ? "miss" : "dead-end";
}
/** A poll whose command is not the same each time, as when its sleep grows. */
function isRetry(step, before) {
    const alike = (other) => other.text === step.text && other.role === step.role;
    const first = before.find(alike);
    return first !== undefined && isPoll(step, first, before.slice(before.findLastIndex(alike) + 1));
}
/** A command that has been run before, and has never given this result. */
function ofRerun(step, last, between) {
    if (!step.failed)
        return last.failed ? "solved" : "moved";
    // With nothing changed, a failure that differs only in a long number is the same one under a new id.
    const [now, then] = [step, last].map(({ answer }) => answer.replace(/\d{3,}/g, ""));
    if (now !== then || between.some(isChange))
        return "moved";
    return isPoll(step, last, between) ? "poll" : "repeat";
}
/** A file that changed without being edited is something's output, and reading it is a check. */
function readsOutput({ role, file, failed }, between) {
    const ran = between.some((other) => other.role === "run");
    const edited = between.some((other) => isChange(other) && [file, undefined].includes(other.file));
    return role === "look" && file !== undefined && !failed && ran && !edited;
}
function ofChange(step, before) {
    const resent = before.some(({ request, failed }) => request === step.request && failed === step.failed);
    if (resent && step.call.kind !== "shell")
        return "repeat";
    if (!before.some((other) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .reworks */ .a1)(step, other)))
        return step.failed ? "neutral" : "news";
    if (step.failed)
        return "dead-end";
    // Edits in a row are one attempt, however many pieces it comes in.
    const attempt = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .trailing */ .ZY)(before, isChange);
    return attempt.some(({ lesson }) => lesson === "rework") ? "neutral" : "rework";
}
function lessonOf(step, before, seen) {
    if (step.role === "sleep" || (step.role === "wait" && !step.failed))
        return "poll";
    if (before.some((other) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(step, other)))
        return ofRepeat(step, before);
    const last = before.findLast(({ request }) => request === step.request);
    const between = last ? before.slice(before.indexOf(last) + 1) : [];
    if (last && (step.role === "run" || readsOutput(step, between)))
        return ofRerun(step, last, between);
    const setback = step.travels ? undefined : setbackOf(step, before);
    if (setback)
        return isRetry(step, before) ? "poll" : setback;
    if (step.role === "change")
        return ofChange(step, before);
    if (step.failed || !step.text || foundNothing(step))
        return "neutral";
    const whole = step.call.omitted === undefined || before.some(({ answer }) => answer === step.answer);
    if (!whole || !step.text.split("\n").every((line) => seen.has(line)))
        return "news";
    const telling = step.text.length >= SHORTEST_ECHO || step.role === "search" || (0,_results_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsTrouble */ .JA)(step.text);
    if (!telling || step.travels || (step.role === "run" && passes(step)))
        return "neutral";
    return isRetry(step, before) ? "poll" : "echo";
}
/** The calls that have ended since the latest prompt, each with what it taught. A new prompt is a new start. */
function gradedCalls({ recent }) {
    const turn = recent.at(-1)?.turn;
    const graded = [];
    const seen = new Set();
    for (const call of recent) {
        if (call.status === "running" || call.turn !== turn)
            continue;
        const step = (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .stepOf */ .cg)(call);
        graded.push({ ...step, lesson: lessonOf(step, graded, seen) });
        for (const line of step.text.split("\n"))
            seen.add(line);
    }
    return graded;
}


/***/ }),

/***/ 10006:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ callsOfLast),
/* harmony export */   w5: () => (/* binding */ loopsByEvidence),
/* harmony export */   yw: () => (/* binding */ loopsByTheLetter)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95762);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26883);
/* harmony import */ var _evidence_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8259);
/* harmony import */ var _lessons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35089);
/* harmony import */ var _ruts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10134);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79515);







/** How far back `rules: literal` looks for a repeated call, in messages. */
const LITERAL_MESSAGES = 5;
function describe(rut) {
    const calls = rut.steps.length;
    switch (rut.shape) {
        case "failing":
            return `${calls} calls in a row failed, with errors it had already seen`;
        case "cycle":
            return rut.period === 1
                ? `The same call gave the same result ${calls} times in a row`
                : `The same ${rut.period} calls gave the same results ${Math.floor(calls / rut.period)} times over`;
        case "futile":
            return `A check gave the same result ${rut.runs} times, whatever was edited`;
        case "stale":
            return `${rut.steps.filter(_ruts_js__WEBPACK_IMPORTED_MODULE_2__/* .isStale */ .QO).length} of the last ${calls} calls showed nothing new`;
        case "drift":
            return `${calls} reads in a row went back and forth in one file`;
    }
}
function loopsByEvidence(session) {
    const rut = (0,_ruts_js__WEBPACK_IMPORTED_MODULE_2__/* .rutIn */ .ns)((0,_lessons_js__WEBPACK_IMPORTED_MODULE_1__/* .gradedCalls */ .b)(session));
    if (!rut)
        return [];
    const type = rut.shape === "failing" ? "stuck_supervisor" : "looping_supervisor";
    return [(0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .aboutCalls */ .Zb)(session, type, describe(rut), rut.steps)];
}
/** The calls that have ended, of its last so many messages. */
function callsOfLast(messages, { recent, position }) {
    return recent.filter(({ message, status }) => status !== "running" && message > position.message - messages);
}
/** So many errors in a row, or so many equal calls in five messages, whatever came of them. */
function loopsByTheLetter(session, errors, repeats) {
    const ended = session.recent.filter(({ status }) => status !== "running");
    const failures = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .trailing */ .ZY)(ended, _model_session_js__WEBPACK_IMPORTED_MODULE_5__/* .isFailure */ .N6).map(_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .stepOf */ .cg);
    const steps = callsOfLast(Math.max(LITERAL_MESSAGES, repeats), session).map(_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .stepOf */ .cg);
    const repeated = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(steps, ({ request }) => request).values()].find(({ length }) => length >= repeats);
    return [
        failures.length >= errors &&
            (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .aboutCalls */ .Zb)(session, "stuck_supervisor", `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .count */ .U9)(failures.length, "call")} in a row failed`, failures),
        repeated && (0,_evidence_js__WEBPACK_IMPORTED_MODULE_0__/* .aboutCalls */ .Zb)(session, "looping_supervisor", `One call was made ${repeated.length} times`, repeated),
    ].flatMap((finding) => finding || []);
}


/***/ }),

/***/ 36294:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ withoutNoise),
/* harmony export */   JA: () => (/* binding */ readsAsTrouble),
/* harmony export */   V9: () => (/* binding */ readsAsPass),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   de: () => (/* binding */ readsAsNothingFound),
/* harmony export */   fA: () => (/* binding */ readsAsNotInstalled),
/* harmony export */   rB: () => (/* binding */ readsAsPending),
/* harmony export */   y0: () => (/* binding */ printedLines)
/* harmony export */ });
// What can be told from the text of a result. Every pattern is bounded, since agents write that text.
const MASK = "#";
/** What differs between two runs that did the same thing. Other numbers stay: "3 failed" after "4 failed" is news. */
const NOISE = [
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?/g,
    /\b\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?/g,
    /\b1\d{9}(?:\d{3}|\d{6}|\d{9}|\.\d{1,9})?\b/g,
    /\b(?:\d{1,4}m ?)?\d{1,9}(?:\.\d{1,9})? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b/g,
    /\b(?:pid|process|thread|worker|seed|port|attempt|retry|duration_ms|elapsed)\W{1,4}\d[\d.]{0,20}/gi,
    /\b(?:request|trace|correlation|chunk)[ _-]?id\W{1,4}[\w-]{1,64}/gi,
    /\(node:\d{1,9}\)|\b0x[\da-f]{6,16}\b|\breq_\w{4,64}/gi,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    /\b(?=\d{0,63}[a-f])(?=[a-f]{0,63}\d)[\da-f]{8,64}\b/g,
    /(?<=\/)(?:tmp[\w.-]{6,12}|pytest-\d{1,9})\b/g,
];
/** A line that the agent's harness adds, such as "(no output)" or "Exit code 1". */
const HARNESS_NOTE = /^(?:\[[A-Z][a-z]+ [^\]]*\]|\([\w ]*no (?:output|content)\)|(?:Process exited with|Exit) code:? -?\d+|(?:Wall time|Chunk ID|Original token count)\b.*|Output:)$/;
const NO_TROUBLE = /\b(?:0|no|zero|without) (?:\w{1,20} )?(?:fail|error|problem|issue|warning)\w*|\b(?:fail|error)\w{0,5}[:= ] ?0\b|-[\w-]{0,30}error/gi;
const TROUBLE = /fail|error|exception|traceback|panic|wrong|incorrect|mismatch|\bexpected\b|\bnot ok\b|[✗✘❌]/i;
const SUCCESS = /\b(?:pass(?:ed|es|ing)?|ok|succe\w+|clean|green|done|built|compiled|checked|finished|complete)\b|[✓✔✅]/i;
const PENDING = /\b(?:in[ _-]progress|pending|queued|not (?:ready|finished|done)|still \w+ing|is (?:running|building)|(?:status|state|build|job)\W{1,4}(?:is )?(?:running|building|waiting))\b|^(?:running|building|waiting)\W*$/i;
const NOTHING_FOUND = /\b(?:no|0) (?:\w{1,20} ){0,3}(?:match(?:es)?|results?|found)\b|\bnot found\b|(?:not|unable to) find\b/i;
const NOT_INSTALLED = /(?:command |: )not found$|command not found: |\bno module named\b|\bnot (?:installed|recognized)\b|^\S+ not found$|^which: no /im;
/** Mocha's word for a skipped test. */
const SKIPPED = /(?<=^\d{1,9} passing.{0,20}\n)\d{1,9} pending$/m;
/** How much of a result is its verdict, and the most that a bare status or "no matches" runs to. */
const LAST_LINES = 4;
const LONGEST_STATUS = 1000;
const LONGEST_NOTHING = 300;
function linesOf(text) {
    return text
        .split("\n")
        .map((line) => line.replace(/\s+/g, " ").trim())
        .filter(Boolean);
}
function wordsOf(text) {
    return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}
/** What the tool itself printed. */
function printedLines(result) {
    return linesOf(result).filter((line) => !HARNESS_NOTE.test(line));
}
/** Without times, durations, addresses and ids, unless they are all there is: a clock is read for its time. */
function withoutNoise(text) {
    const masked = NOISE.reduce((rest, pattern) => rest.replace(pattern, MASK), text);
    return /[\p{L}\p{N}]/u.test(masked) ? masked : text;
}
function readsAsTrouble(text) {
    return TROUBLE.test(text.replace(NO_TROUBLE, ""));
}
function readsAsPass(text) {
    const verdict = text.split("\n").slice(-LAST_LINES).join("\n");
    // Above a test runner's count stand the tests' names, and those may say anything.
    if (/\b\d{1,9} pass/i.test(verdict))
        return !readsAsTrouble(verdict);
    return !readsAsTrouble(text) && (SUCCESS.test(verdict) || verdict.search(NO_TROUBLE) >= 0);
}
function readsAsPending(text) {
    return text.length <= LONGEST_STATUS && PENDING.test(text.replace(SKIPPED, ""));
}
function readsAsNotInstalled(text) {
    return text.length <= LONGEST_NOTHING && NOT_INSTALLED.test(text);
}
function readsAsNothingFound(text) {
    return text.length <= LONGEST_NOTHING && NOTHING_FOUND.test(text.replace(NO_TROUBLE, ""));
}


/***/ }),

/***/ 97313:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ isSleep),
/* harmony export */   e: () => (/* binding */ purposeOf)
/* harmony export */ });
/* harmony import */ var _shell_commands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35042);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36294);


const setOf = (words) => new Set(words.split(" "));
const FILLER = setOf("cd pushd popd export set source . echo printf date true : seq test [ exit");
const SLEEPERS = setOf("sleep usleep Start-Sleep");
const WRITERS = setOf("rm rmdir mkdir mv cp ln touch chmod chown patch apply_patch tee kill");
const SEARCHERS = setOf("grep egrep rg ag ack find fd");
const VIEWERS = setOf("ls cat head tail sed nl wc pwd tree stat sort uniq cut");
const GIT_VIEWS = setOf("status diff log show branch");
const GIT_WRITES = setOf("add apply checkout commit mv reset restore rm stash switch");
const CHECKERS = setOf("tsc eslint biome vitest jest pytest mypy pyright ruff flake8 pylint tox nox make mvn gradle gradlew");
const LAUNCHERS = setOf("npm npx pnpm yarn bun cargo go dotnet");
const CHECKING = /^(?:test|lint|build|check|type-?check|clippy|vet)(?:$|:)/;
const BENCHMARK = /(?:^|[/_:-])(?:bench(?:mark)?s?|hyperfine)(?:\.\w{1,4})?$/;
const REVISION = /^(?:[\da-f]{7,40}|v?\d+\.\d[\w.-]{0,30}|[\w/@-]{1,60}[~^]\d{0,4})$/;
const WATCHING = setOf("watch --watch wait --wait");
/** A tool of no known kind, such as an MCP server's, goes by the first of these that has a word of its name. */
const ROLE_BY_VERB = [
    ["sleep", setOf("sleep")],
    ["change", setOf("write edit patch replace insert create update add delete remove set")],
    ["wait", setOf("wait")],
    ["search", setOf("search find grep")],
    ["look", setOf("read view open cat")],
];
/** Failing that, it goes by the names of its arguments. */
const ROLE_BY_ARGUMENT = [
    ["change", /^(?:old|new)_?(?:str|text|line|code)|^(?:content|file_?text|patch|diff|edits)$/i],
    ["search", /^(?:pattern|regex|keywords?|search_?term)$/i],
];
const ROLE_OF_KIND = {
    edit: "change",
    write: "change",
    patch: "change",
    todo: "change",
    read: "look",
    search: "search",
    question: "wait",
    wait: "wait",
};
function roleOfCommand({ program, args }) {
    const inPlace = ["sed", "perl"].includes(program) && args.some((arg) => /^-[a-z]{0,3}i|^--in-place/.test(arg));
    if (SLEEPERS.has(program))
        return "sleep";
    if (inPlace || WRITERS.has(program) || (program === "git" && GIT_WRITES.has(args[0] ?? "")))
        return "change";
    if (SEARCHERS.has(program))
        return "search";
    return VIEWERS.has(program) || (program === "git" && GIT_VIEWS.has(args[0] ?? "")) ? "look" : "run";
}
function isChecker({ program, args }) {
    const named = args.slice(0, 2).some((arg) => CHECKERS.has(arg) || CHECKING.test(arg));
    return CHECKERS.has(program) || (LAUNCHERS.has(program) && named);
}
function movesInHistory({ program, args: [verb = "", ...rest] }) {
    const checksOut = ["checkout", "switch"].includes(verb) && REVISION.test(rest.at(-1) ?? "");
    return program === "git" && (verb === "bisect" || checksOut);
}
function purposeOfScript(script) {
    const { commands, writes, unreadable } = (0,_shell_commands_js__WEBPACK_IMPORTED_MODULE_0__/* .commandsIn */ .G)(script);
    const working = commands.filter(({ program }) => !FILLER.has(program));
    const roles = working.map(roleOfCommand);
    if (writes.some(({ path }) => !path.startsWith("/dev/")))
        roles.push("change");
    const pauses = roles.includes("sleep") || working.some(({ args }) => args.some((arg) => WATCHING.has(arg)));
    const role = ["run", "change", "search", "look", "sleep"].find((one) => roles.includes(one));
    const file = writes[0]?.path ?? working[roles.indexOf(role ?? "run")]?.args.at(-1);
    const runs = working.filter((_, at) => roles[at] === "run");
    const standard = runs.length > 0 && runs.every(isChecker);
    const timed = runs.some(({ program, args }) => [program, ...args.slice(0, 2)].some((word) => BENCHMARK.test(word)));
    return {
        role: unreadable ? "run" : (role ?? "run"),
        pauses,
        file,
        standard,
        timed,
        travels: working.some(movesInHistory),
    };
}
function purposeOf({ kind, tool, input, command }) {
    if (kind === "shell" && command !== undefined)
        return purposeOfScript(command);
    const path = Object.entries(input).find(([name]) => /^(?:file_?)?path$|^file(?:_?name)?$/i.test(name))?.[1];
    const words = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(tool.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
    const byName = ROLE_BY_VERB.find(([, verbs]) => words.some((word) => verbs.has(word)))?.[0];
    const byArgument = ROLE_BY_ARGUMENT.find(([, pattern]) => Object.keys(input).some((name) => pattern.test(name)))?.[0];
    const role = byName === "sleep" ? byName : (ROLE_OF_KIND[kind] ?? byName ?? byArgument ?? "run");
    return { role, pauses: role === "sleep" || role === "wait", file: typeof path === "string" ? path : undefined };
}
function isSleep(call) {
    return purposeOf(call).role === "sleep";
}


/***/ }),

/***/ 10134:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QO: () => (/* binding */ isStale),
/* harmony export */   ns: () => (/* binding */ rutIn),
/* harmony export */   wc: () => (/* binding */ RECOVERY)
/* harmony export */ });
/* unused harmony export TUNING */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _lessons_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35089);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79515);



const TUNING = {
    weights: {
        repeat: 1,
        "dead-end": 0.75,
        miss: 0.6,
        echo: 0.5,
        rework: 0.75,
        poll: 0,
        neutral: 0,
        news: -0.5,
        moved: -1.5,
        solved: Number.NEGATIVE_INFINITY,
    },
    alarm: 5,
    fewestStale: 3,
    futileRuns: 6,
    driftReads: 20,
};
/** A cycle is this many calls at the least, and goes round this many times. */
const CYCLE = { calls: 5, rounds: 3 };
/** A rut is over once this many calls in a row are outside it. */
const RECOVERY = 3;
/** Failures in a row that make a rut one of errors. As many that were all known errors are a rut by themselves. */
const FAILURES = 5;
const DRIFT_TURNS = 3;
const isStale = ({ lesson }) => _lessons_js__WEBPACK_IMPORTED_MODULE_0__/* .STALE */ .y.includes(lesson);
/** A search with no match exits 1, and so does a probe for a tool that is not installed. Neither is an error. */
const isKnownError = (step) => isStale(step) && step.role !== "search" && step.lesson !== "miss";
/** The same calls with the same results, round and round. This alone counts calls that print nothing. */
function cycle(steps) {
    for (let period = 1; period * CYCLE.rounds <= steps.length; period++) {
        const broken = steps.findLastIndex((step, at) => {
            const earlier = steps[at - period];
            return !earlier || step.lesson === "poll" || !(0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(step, earlier);
        });
        const stretch = steps.slice(broken + 1 - period);
        if (stretch.length >= Math.max(CYCLE.calls, period * CYCLE.rounds))
            return { shape: "cycle", period, steps: stretch };
    }
    return undefined;
}
/** One check keeps its result through edit after edit, however much is read in between. */
function futile(steps, { futileRuns }) {
    const at = steps.findLastIndex(({ role, lesson }) => role === "run" && ["repeat", "moved", "solved"].includes(lesson));
    const check = steps[at];
    if (check?.lesson !== "repeat")
        return undefined;
    if (steps.slice(at).filter(({ lesson }) => lesson === "news").length >= RECOVERY)
        return undefined;
    const own = steps.filter(({ request }) => request === check.request);
    const runs = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .trailing */ .ZY)(own, (run) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .isSame */ .Ft)(run, check));
    const stretch = steps.slice(steps.indexOf(runs[0] ?? check));
    const tried = runs.slice(1).filter((run, index) => {
        const between = steps.slice(steps.indexOf(runs[index] ?? run), steps.indexOf(run));
        return run.lesson === "repeat" && between.some(({ role }) => role === "change");
    });
    return tried.length + 1 >= futileRuns ? { shape: "futile", runs: runs.length, steps: stretch } : undefined;
}
/** A cumulative sum that never goes below nothing, and has a ceiling so that a long rut is as quickly left. */
function stale(steps, { weights, alarm, fewestStale }) {
    let [score, start] = [0, 0];
    steps.forEach(({ lesson }, at) => {
        score = Math.min(alarm + 1, Math.max(0, score + weights[lesson]));
        if (score === 0)
            start = at + 1;
    });
    const stretch = steps.slice(start).filter(({ lesson }) => lesson !== "poll");
    const ongoing = stretch.slice(-RECOVERY).some(({ lesson }) => weights[lesson] > 0);
    const enough = score >= alarm && stretch.filter(isStale).length >= fewestStale;
    return ongoing && enough ? { shape: "stale", steps: stretch } : undefined;
}
/** Slice after slice of one file, back and forth. To page through it from front to back is reading. */
function drift(steps, { driftReads }) {
    const file = steps.at(-1)?.file;
    const stretch = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .trailing */ .ZY)(steps, (step) => step.role === "look" && step.file === file);
    if (file === undefined || stretch.length < driftReads)
        return undefined;
    const places = stretch.map(({ call }) => {
        const numbers = JSON.stringify((0,_steps_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(call)).replaceAll(file, "").match(/\d+/g) ?? [];
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(numbers.map(Number));
    });
    const backwards = places.filter((place, at) => place < (places[at - 1] ?? 0));
    return backwards.length >= DRIFT_TURNS ? { shape: "drift", steps: stretch } : undefined;
}
function rutIn(steps, tuning = TUNING) {
    const rut = cycle(steps) ?? futile(steps, tuning) ?? stale(steps, tuning) ?? drift(steps, tuning);
    const tried = steps.filter(({ role }) => role !== "sleep");
    const failures = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .trailing */ .ZY)(tried, ({ failed }) => failed);
    const failing = failures.length >= FAILURES && (rut !== undefined || failures.slice(-FAILURES).every(isKnownError));
    return failing ? { shape: "failing", steps: failures } : rut;
}


/***/ }),

/***/ 63935:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Li: () => (/* binding */ asleepAfter),
/* harmony export */   Ps: () => (/* binding */ sleepsBeyondSight),
/* harmony export */   ce: () => (/* binding */ latestSleeps),
/* harmony export */   gy: () => (/* binding */ waitsOnChild)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97313);
/* harmony import */ var _standing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69254);




/** How long a parent may sleep on after its child has ended. */
const TIME_TO_NOTICE = 5 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
/** The sleeps since it last did anything else. A prompt does not end them: a zombie answers one with a sleep. */
function latestSleeps({ recent }) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .trailing */ .ZY)(recent, _roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSleep */ ._);
}
/** Whether the sleeping began before the calls that the session carries. */
function sleepsBeyondSight(session) {
    const { recent, toolCalls = Number.POSITIVE_INFINITY } = session;
    return recent.length > 0 && toolCalls > recent.length && latestSleeps(session).length === recent.length;
}
/** When the sleeping began, given when it had begun before `call`. */
function asleepAfter(since, call) {
    return (0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSleep */ ._)(call) ? (since ?? call.startedAt) : undefined;
}
function waitsOnChild(session, tree, now) {
    const lookedAt = session.recent.at(-1)?.startedAt ?? 0;
    const justEnded = ({ lastActiveAt }) => lastActiveAt > lookedAt && now - lastActiveAt < TIME_TO_NOTICE;
    return tree.descendantsOf(session).some((child) => (0,_standing_js__WEBPACK_IMPORTED_MODULE_2__/* .isLive */ .DG)(child, now) || justEnded(child));
}


/***/ }),

/***/ 69254:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bb: () => (/* binding */ SessionTree),
/* harmony export */   DG: () => (/* binding */ isLive),
/* harmony export */   ZA: () => (/* binding */ judgeEach)
/* harmony export */ });
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95762);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


/** Health is how a session stands now, so one that ended or was left a day ago has none to judge. */
function isCurrent({ state, lastActiveAt }, now) {
    return (0,_model_session_js__WEBPACK_IMPORTED_MODULE_1__/* .unfinished */ .M1)(state) && now - lastActiveAt <= _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
}
/** Its turn is still going on, if only as a wait. */
function isLive(session, now) {
    return isCurrent(session, now) && session.state !== "failed" && session.state !== "crashed";
}
/** What `judge` says of each current session. */
function judgeEach({ sessions }, now, judge) {
    const reason = "It is dated in the future, so how it stands is not known. Check that machine's clock.";
    return sessions
        .filter((session) => isCurrent(session, now))
        .flatMap((session) => ((0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .inFuture */ .Vi)(session.lastActiveAt, now) ? { subject: session.id, reason } : judge(session)));
}
/** Who is whose child. */
class SessionTree {
    #byId;
    constructor({ sessions }) {
        this.#byId = new Map(sessions.map((session) => [session.id, session]));
    }
    parentOf({ parentId }) {
        return parentId === undefined ? undefined : this.#byId.get(parentId);
    }
    descendantsOf(session) {
        const ids = new Set(session.children);
        for (const id of ids)
            for (const child of this.#byId.get(id)?.children ?? [])
                ids.add(child);
        return [...ids].flatMap((id) => (id === session.id ? [] : (this.#byId.get(id) ?? [])));
    }
}


/***/ }),

/***/ 79515:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: () => (/* binding */ isSame),
/* harmony export */   a1: () => (/* binding */ reworks),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   cg: () => (/* binding */ stepOf),
/* harmony export */   wf: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95762);
/* harmony import */ var _results_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36294);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97313);




/** Arguments that change how a call is shown or how long it may take, and not what it does. */
const COSMETIC = new Set([
    "description",
    "timeout",
    "timeout_ms",
    "yield_time_ms",
    "max_output_tokens",
    "justification",
]);
const PHRASE_LENGTH = 3;
/** The share of a change's phrases that an earlier one must have had for both to be about the same lines. */
const OVERLAP = 0.4;
function leavesOf(value) {
    const leaves = [];
    const pending = [value];
    for (const one of pending) {
        if (typeof one !== "object" || one === null)
            leaves.push(String(one));
        else
            for (const inner of Object.values(one))
                pending.push(inner);
    }
    return leaves;
}
/** Its arguments in a fixed order, without the cosmetic ones. */
function argumentsOf({ input, kind }) {
    return Object.entries(input)
        .filter(([name]) => !COSMETIC.has(name) || (name === "description" && kind !== "shell" && kind !== "delegate"))
        .sort(([a], [b]) => (a < b ? -1 : 1));
}
function phrasesOf(text) {
    const words = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(text);
    return new Set(words.slice(PHRASE_LENGTH - 1).map((_, at) => words.slice(at, at + PHRASE_LENGTH).join(" ")));
}
function stepOf(call) {
    const purpose = (0,_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .purposeOf */ .e)(call);
    const values = argumentsOf(call);
    const leaves = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => leavesOf(values.map(([, value]) => value)));
    const failed = (0,_model_session_js__WEBPACK_IMPORTED_MODULE_3__/* .isFailure */ .N6)(call);
    const printed = (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .printedLines */ .y0)(call.result).join("\n");
    const text = purpose.timed && !failed ? printed : (0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNoise */ .J3)(printed);
    return {
        ...purpose,
        call,
        failed,
        request: JSON.stringify([call.tool, values]),
        text,
        answer: [failed, call.exit, call.omitted, text].join("\n"),
        gist: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => {
            const asked = new Set((0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(leaves().join(" ")));
            return [call.omitted, ...(0,_results_js__WEBPACK_IMPORTED_MODULE_1__/* .wordsOf */ .Z9)(text).filter((word) => !asked.has(word))].join(" ");
        }),
        phrases: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(() => phrasesOf(leaves()
            .filter((leaf) => leaf !== purpose.file)
            .join(" "))),
    };
}
function isSame(a, b) {
    return a.request === b.request && a.answer === b.answer;
}
/** Whether a change goes over lines that an earlier one did. */
function reworks(later, earlier) {
    if (earlier.role !== "change" || later.file !== earlier.file || later.call.kind === "todo")
        return false;
    const [mine, theirs] = [later.phrases(), earlier.phrases()];
    let shared = 0;
    for (const phrase of mine)
        if (theirs.has(phrase))
            shared++;
    return shared > 0 && shared >= OVERLAP * mine.size;
}


/***/ }),

/***/ 35042:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ commandsIn)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/audits/shell/options.js
var shell_options = __webpack_require__(61866);
// EXTERNAL MODULE: ./build/audits/shell/printed.js
var printed = __webpack_require__(83302);
;// CONCATENATED MODULE: ./build/audits/shell/words.js

function expandPart(part, shell) {
    switch (part.type) {
        case "Literal":
        case "SingleQuoted":
        case "AnsiCQuoted":
            return part.value;
        case "DoubleQuoted":
        case "LocaleString":
            return expandParts(part.parts, shell);
        case "SimpleExpansion":
            return shell.variable(part.text.slice(1)) ?? part.text;
        case "CommandExpansion":
            return (part.script && shell.run(part.script)?.trimEnd()) ?? "$(…)";
        default:
            (0,parser/* forEachChild */.dK)(part, (child) => void shell.run(child));
            return ((part.type === "ParameterExpansion" && part.text === `\${${part.parameter}}`
                ? shell.variable(part.parameter)
                : undefined) ?? part.text);
    }
}
function expandParts(parts, shell) {
    return parts.map((part) => expandPart(part, shell)).join("");
}
/** The word without its quotes. What only a running shell could fill in keeps its `$`. */
function expandWord(word, shell) {
    return word.parts ? expandParts(word.parts, shell) : word.value;
}
/** The arguments that a word becomes: an unquoted variable is split at its spaces. */
function expandArgument(word, shell) {
    const value = expandWord(word, shell);
    return /^\$\{?\w+\}?$/.test(word.text) ? value.split(/\s+/).filter(Boolean) : [value];
}
function expandHereDoc({ body }, shell) {
    return body.parts ? expandParts(body.parts, shell) : body.text;
}

;// CONCATENATED MODULE: ./build/audits/shell/wrappers.js

const CONTAINER = { valued: "-e -u -w --env --env-file --user --workdir", skips: 1 };
const WRAPPERS = new Map([
    ["sudo", { valued: "-u -g -h -p -C -D -R -T -U --user --group --chdir", inert: "-l -v -e --list" }],
    ["doas", { valued: "-u -C" }],
    ["env", { valued: "-u -C -S --unset --chdir --split-string", source: "-S --split-string" }],
    ["command", { inert: "-v -V" }],
    ["exec", { valued: "-a" }],
    ["time", { valued: "-f -o --format --output" }],
    ["nice", { valued: "-n --adjustment" }],
    ["ionice", { valued: "-c -n" }],
    ["stdbuf", { valued: "-i -o -e" }],
    ["timeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
    ["gtimeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
    ["flock", { valued: "-w -E --timeout", skips: 1 }],
    ["xargs", { valued: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter" }],
    ["sshpass", { valued: "-p -f -d" }],
    ["eval", { joins: true }],
    ["watch", { valued: "-n --interval", joins: true }],
    ["ssh", { valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", skips: 1, joins: true }],
    ["docker exec", CONTAINER],
    ["podman exec", CONTAINER],
    ["uv run", { valued: "-p --python --with --project --directory --group --extra" }],
    ["direnv exec", { skips: 1 }],
    ...["builtin", "nohup", "setsid", "chronic", "unbuffer", "caffeinate", "poetry run", "pipenv run", "bundle exec"].map((name) => [name, {}]),
]);
const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash"]);
function inShell(args) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, "-o -O --rcfile --init-file", true);
    const [first] = options.operands;
    if ((0,shell_options/* isOn */.Mp)(options, "-n --version --help"))
        return undefined;
    if ((0,shell_options/* isOn */.Mp)(options, "-c"))
        return { script: first ?? "" };
    return { file: (0,shell_options/* isOn */.Mp)(options, "-s") ? "-" : (first ?? "-") };
}
function inWrapper({ valued = "", skips = 0, inert, source, joins }, args) {
    const options = (0,shell_options/* parseOptions */.Ac)(args, valued, true);
    if (inert && (0,shell_options/* isOn */.Mp)(options, inert))
        return undefined;
    const rest = options.operands.slice(skips);
    const script = source && (0,shell_options/* valuesOf */.sm)(options, source)[0];
    if (script)
        return { script: [script, ...rest].join(" ") };
    if (rest[0] === "-c")
        return { script: rest[1] ?? "" };
    if (joins)
        return rest.length > 0 ? { script: rest.join(" ") } : { file: "-" };
    const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word));
    return start < 0 ? undefined : { argv: rest.slice(start) };
}
function inFind(args) {
    const start = args.findIndex((arg) => arg === "-exec" || arg === "-execdir") + 1;
    const end = args.findIndex((arg, at) => at > start && (arg === ";" || arg === "+"));
    return start > 0 && end > 0 ? { argv: args.slice(start, end) } : undefined;
}
/** Nothing if the program does its own work. */
function unwrap(program, args) {
    if (SHELLS.has(program))
        return inShell(args);
    if (program === "source" || program === ".")
        return { file: args[0] ?? "" };
    if (program === "find")
        return inFind(args);
    if (program === "su")
        return { script: (0,shell_options/* valuesOf */.sm)((0,shell_options/* parseOptions */.Ac)(args, "-c -s --command"), "-c --command")[0] ?? "" };
    const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
    const wrapper = twoWords ?? WRAPPERS.get(program);
    return wrapper && inWrapper(wrapper, twoWords ? args.slice(1) : args);
}

;// CONCATENATED MODULE: ./build/audits/shell/commands.js






const TOO_LONG = `is over the limit of ${limits/* LIMITS */.b1.commandBytes / limits/* MIB */.D6} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${limits/* LIMITS */.b1.commandNesting}`;
/** Variables, files and `eval` can multiply a script, so all the text that passes through the walk is counted. */
const MOST_EXPANDED = 32 * limits/* LIMITS */.b1.commandBytes;
/** Functions that call each other can run one short command any number of times. */
const CALL_COST = 1024;
const BRANCHING = new Set(["If", "Case", "For", "While", "Select", "ArithmeticFor"]);
const NESTING = new Set(["Subshell", "BraceGroup", ...BRANCHING]);
class OverLimit extends Error {
}
class Walk {
    script = { commands: [], writes: [] };
    #variables = new Map();
    #functions = new Map();
    #files = new Map();
    /** In order, so that a subshell's can be forgotten when it ends. */
    #assigned = [];
    #spent = 0;
    source(text, place) {
        // The parser reads the rest of the text again for each substitution that is never closed.
        if (text.split("$(").length - text.split(")").length > limits/* LIMITS */.b1.commandNesting)
            throw new OverLimit(TOO_DEEP);
        return this.#visit((0,parser/* parse */.qg)(this.#spend(text)), place);
    }
    #spend(text) {
        this.#charge(text?.length ?? 0);
        return text;
    }
    #charge(cost) {
        this.#spent += cost;
        if (this.#spent > MOST_EXPANDED)
            throw new OverLimit(`${TOO_LONG} once expanded`);
    }
    #deeper(place) {
        if (place.depth >= limits/* LIMITS */.b1.commandNesting)
            throw new OverLimit(TOO_DEEP);
        return { ...place, depth: place.depth + 1 };
    }
    #expander(place) {
        return {
            variable: (name) => this.#spend(this.#variables.get(name)),
            run: (node) => this.#visit(node, { ...this.#deeper(place), stdin: undefined }),
        };
    }
    /** Gives what the node prints, where that is known. */
    #visit(node, place) {
        switch (node.type) {
            case "Command":
                return this.#command(node, place);
            case "Function":
                return void this.#functions.set(node.name.value, node.body);
            case "Pipeline":
                return node.commands.reduce((stdin, command) => this.#visit(command, { ...place, stdin }), place.stdin);
            case "Redirected":
                return this.#redirected(node.redirects, place, (inner) => this.#visit(node.command, inner));
            case "Script":
                if (!node.errors?.length)
                    break;
                if (node.errors.some(({ message }) => message.includes("nesting")))
                    throw new OverLimit(TOO_DEEP);
                this.script.unreadable ??= "is not valid shell";
                return undefined;
            case "For":
                this.#variables.delete(node.name.value);
        }
        const inner = NESTING.has(node.type) ? this.#deeper(place) : place;
        const assigned = this.#assigned.length;
        const firstOr = node.type === "AndOr" ? node.operators.indexOf("||") : -1;
        const printed = [];
        (0,parser/* forEachChild */.dK)(node, (child) => {
            const conditional = inner.conditional || BRANCHING.has(node.type) || (firstOr >= 0 && printed.length > firstOr);
            printed.push(this.#visit(child, { ...inner, conditional }));
        });
        if (node.type === "Subshell")
            for (const name of this.#assigned.splice(assigned))
                this.#variables.delete(name);
        return printed.length === 0 || printed.includes(undefined) ? undefined : this.#spend(printed.join(""));
    }
    #redirected(redirects, place, run) {
        const shell = this.#expander(place);
        let { stdin } = place;
        let sink;
        for (const redirect of redirects) {
            if (redirect.type === "HereDoc") {
                stdin = expandHereDoc(redirect, shell);
                continue;
            }
            const target = redirect.target ? expandWord(redirect.target, shell) : "";
            const isStdout = !redirect.descriptor || ("value" in redirect.descriptor && redirect.descriptor.value === 1);
            if (redirect.operator === "<<<")
                stdin = `${target}\n`;
            else if (redirect.operator === "<")
                stdin = this.#file(target);
            else if (isStdout && /^&?>[>|]?$/.test(redirect.operator))
                sink = { path: target, appends: redirect.operator.endsWith(">>") };
        }
        const printed = run({ ...place, stdin });
        if (!sink)
            return printed;
        this.#write(sink.path, printed, sink.appends);
        return "";
    }
    #file(path) {
        return this.#spend(this.#files.get(path.replace(/^\.\//, "")));
    }
    #write(path, text, appends) {
        const name = path.replace(/^\.\//, "");
        if (text === undefined)
            return void this.#files.delete(name);
        this.script.writes.push({ path, text: this.#spend(text), appends });
        this.#files.set(name, (appends ? (this.#files.get(name) ?? "") : "") + text);
    }
    #assign(node, place, lasts) {
        const shell = this.#expander(place);
        const value = node.value.type === "Word" ? expandWord(node.value, shell) : void shell.run(node.value);
        if (lasts) {
            this.#variables.set(node.name, place.conditional || node.append || node.index ? undefined : value);
            this.#assigned.push(node.name);
        }
        return `${node.name}=${value ?? ""}`;
    }
    #command(node, place) {
        this.#charge(node.end - node.pos);
        for (const prefix of node.prefix)
            if (prefix.type === "Assignment")
                this.#assign(prefix, place, !node.name);
        const shell = this.#expander(place);
        const argv = (node.name ? [node.name, ...node.args] : []).flatMap((word) => word.type === "Word" ? expandArgument(word, shell) : this.#assign(word, place, true));
        return this.#redirected(node.redirects, place, (inner) => (argv.length > 0 ? this.#run(argv, inner) : ""));
    }
    #run(argv, place) {
        for (const word of argv)
            this.#spend(word);
        const [path = "", ...args] = argv;
        const program = path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$/, "");
        const read = (file) => (file === "-" ? place.stdin : this.#file(file));
        const body = this.#functions.get(path);
        if (body)
            return this.#call(path, body, place);
        const wrapped = unwrap(program, args) ?? (this.#isShellFile(path) ? { file: path } : undefined);
        if (wrapped && "argv" in wrapped)
            return this.#run(wrapped.argv, this.#deeper(place));
        const source = wrapped && ("script" in wrapped ? wrapped.script : read(wrapped.file));
        if (source !== undefined) {
            const stdin = wrapped && "script" in wrapped ? place.stdin : undefined;
            return this.source(source, { ...this.#deeper(place), stdin });
        }
        const inputs = new Map();
        for (const file of new Set(["-", ...args.map((arg) => arg.replace(/^(?:[\w-]+=@?|@)/, ""))])) {
            const text = read(file);
            if (text !== undefined)
                inputs.set(file, text);
        }
        this.script.commands.push({ program, args, inputs, conditional: place.conditional });
        if (program === "read" || program === "unset")
            for (const name of args)
                this.#variables.delete(name);
        if (program === "tee") {
            const { operands, flags } = (0,shell_options/* parseOptions */.Ac)(args, "");
            for (const file of operands)
                this.#write(file, place.stdin, flags.length > 0);
        }
        return this.#spend((0,printed/* printedBy */.e)(program, args, inputs));
    }
    #call(name, body, place) {
        this.#charge(CALL_COST);
        this.#functions.delete(name);
        const printed = this.#visit(body, place);
        this.#functions.set(name, body);
        return printed;
    }
    #isShellFile(path) {
        const text = path.includes("/") ? this.#file(path) : undefined;
        return text !== undefined && (!text.startsWith("#!") || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text));
    }
}
/** Every command that a shell script runs, in order. Comments, quoted text and here-documents are not commands. */
function commandsIn(source) {
    const unread = (unreadable) => ({ commands: [], writes: [], unreadable });
    if (source.length > limits/* LIMITS */.b1.commandBytes)
        return unread(TOO_LONG);
    const walk = new Walk();
    try {
        walk.source(source, { depth: 0, conditional: false });
        return walk.script;
    }
    catch (error) {
        if (error instanceof OverLimit)
            return unread(error.message);
        // A long chain of operators in arithmetic or a test is a deep tree that no bracket announces.
        if (error instanceof RangeError)
            return unread(TOO_DEEP);
        throw error;
    }
}


/***/ }),

/***/ 61866:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ac: () => (/* binding */ parseOptions),
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
/**
 * Reads arguments as getopt does. `valued` names the flags that take a value, with spaces between them.
 * With `leading`, all from the first operand on is left as it is, since it belongs to another command.
 */
function parseOptions(args, valued, leading = false) {
    const takesValue = new Set(valued.split(" "));
    const { operands, flags } = { operands: [], flags: [] };
    let at = 0;
    for (; at < args.length; at++) {
        const arg = args[at] ?? "";
        if (arg === "--")
            return { flags, operands: operands.concat(args.slice(at + 1)) };
        if (!arg.startsWith("-") || arg === "-") {
            if (leading)
                break;
            operands.push(arg);
        }
        else if (arg.startsWith("--")) {
            const equals = arg.indexOf("=");
            if (equals > 0)
                flags.push([arg.slice(0, equals), arg.slice(equals + 1)]);
            else
                flags.push([arg, takesValue.has(arg) ? (args[++at] ?? "") : ""]);
        }
        else {
            for (let letter = 1; letter < arg.length; letter++) {
                const name = `-${arg[letter]}`;
                flags.push([name, takesValue.has(name) ? arg.slice(letter + 1) || (args[++at] ?? "") : ""]);
                if (takesValue.has(name))
                    break;
            }
        }
    }
    return { flags, operands: operands.concat(args.slice(at)) };
}
/** What was given for any of `names`, which have spaces between them. */
function valuesOf({ flags }, names) {
    const wanted = names.split(" ");
    return flags.filter(([name]) => wanted.includes(name)).map(([, value]) => value);
}
function isOn(options, names) {
    return valuesOf(options, names).some((value) => value !== "false");
}


/***/ }),

/***/ 83302:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ printedBy),
/* harmony export */   t: () => (/* binding */ unescaped)
/* harmony export */ });
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61866);


const ESCAPES = { n: "\n", t: "\t" };
function unescaped(text) {
    return text.replace(/\\([nt\\"])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function echo(args) {
    const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const [flags, words] = first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
    const text = words.join(" ");
    return `${flags.some((flag) => flag.includes("e")) ? unescaped(text) : text}\n`;
}
function printf([format = "", ...values]) {
    const template = unescaped(format);
    let [text, used, before] = ["", 0, -1];
    // The format is used again for as long as it takes values.
    while (used > before && (before < 0 || used < values.length) && text.length < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commandBytes) {
        before = used;
        text += template.replace(/%[sdbq%]/g, (mark) => (mark === "%%" ? "%" : (values[used++] ?? "")));
    }
    return text;
}
/** With no input, jq prints its filter, which is close enough to JSON to read fields from. */
function jq(args) {
    return args.some((arg) => /^-[a-z]{0,3}n[a-z]{0,3}$|^--null-input$/.test(arg))
        ? args.findLast((arg) => arg.trimStart().startsWith("{"))
        : undefined;
}
/** What a command prints, where the script alone tells. */
function printedBy(program, args, inputs) {
    if (program === "echo")
        return echo(args);
    if (program === "printf")
        return printf(args[0] === "--" ? args.slice(1) : args);
    if (program === "jq")
        return jq(args);
    if (program === "tee")
        return inputs.get("-");
    if (program !== "cat")
        return undefined;
    const { operands } = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseOptions */ .Ac)(args, "");
    return operands.length > 1 ? undefined : inputs.get(operands[0] ?? "-");
}


/***/ }),

/***/ 95762:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ unfinished),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Qb: () => (/* binding */ RECENT_CALLS),
/* harmony export */   oW: () => (/* binding */ SESSION_STATES),
/* harmony export */   uV: () => (/* binding */ SESSION_SOURCES)
/* harmony export */ });
const SESSION_SOURCES = ["opencode", "claude-code", "codex"];
function isFailure({ status }) {
    return status === "failed" || status === "denied";
}
/**
 * `working`: its turn has not ended, which in a transcript file is also how a killed agent looks.
 * `aborted`: someone stopped it. `failed`: it ended on `error`. `crashed`: the server no longer runs it, though it was
 * in the middle of a reply. `idle`: it never started, or was last active too long ago to be read.
 */
const SESSION_STATES = [
    "working",
    "blocked",
    "retrying",
    "finished",
    "aborted",
    "failed",
    "crashed",
    "idle",
    "unknown",
];
function unfinished(state) {
    return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}
const RECENT_CALLS = 60;


/***/ })

};
