export const id = 133;
export const ids = [133];
export const modules = {

/***/ 82133:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   effortOf: () => (/* binding */ effortOf),
/* harmony export */   triedOn: () => (/* binding */ triedOn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26883);
/* harmony import */ var _conduct_effects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56810);




const SHORT_COMMAND = 80;
const CHECK = /\b(?:\w*test\w*|lint|check|build|tsc|mypy|pyright|ruff|eslint|clippy|nox|tox|behave|make)\b/;
const LOOKS = /^\s*(?:git|gh|tea|cat|ls|grep|rg|find|sed|head|tail|echo)\b/;
function effortOf(call, session) {
    if (session.foreign || call.status === "running" || call.status === "denied")
        return [];
    const { changes, acts, pushes } = (0,_conduct_effects_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsOf */ .w7)(call);
    const command = call.command?.replace(/^cd \S+ && /, "") ?? "";
    const checks = changes.length + pushes.length === 0 && !LOOKS.test(command) && CHECK.test(command.slice(0, 200));
    const effort = {
        session,
        at: call.startedAt,
        branch: call.branch,
        files: call.status === "ok" ? changes.map(({ path }) => path.split("/").slice(-2).join("/")) : [],
        // A long command is left out whole, since a secret that is cut in half is no longer recognised.
        check: checks
            ? { command: command.length <= SHORT_COMMAND ? command : undefined, passed: call.status === "ok" }
            : undefined,
        pulls: acts.flatMap(({ on, number }) => (on === "pr" && number ? number : [])),
        pushes: pushes.flatMap(({ branch, landed, report = "" }) => landed ? { branch, sha: /\.\.([\da-f]{7,})/.exec(report)?.[1] } : []),
    };
    return effort.check || effort.files.length + effort.pulls.length + effort.pushes.length > 0 ? [effort] : [];
}
/** A session's work comes in stretches, each ended by a push. */
function stretchesOf(efforts) {
    const stretches = [[]];
    for (const effort of efforts) {
        stretches.at(-1)?.push(effort);
        if (effort.pushes.length > 0)
            stretches.push([]);
    }
    return stretches;
}
function describe(efforts, { quotable }) {
    const files = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(efforts.flatMap((effort) => effort.files));
    const checks = efforts.flatMap((effort) => effort.check ?? []);
    const last = checks.at(-1);
    const ran = quotable && last?.command ? last.command : "a check";
    const deeds = [
        files.length > 0 && `edited ${quotable ? (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(files, 4) : (0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(files.length, "file")}`,
        last && `last ran ${ran}, which ${last.passed ? "passed" : "failed"}`,
        !last && files.length > 0 && "ran no test or build",
    ];
    return deeds.filter(Boolean).join("; ");
}
/** What the sessions did towards a pull request whose failed pushes are `shas`, oldest first. */
function triedOn(pull, shas, efforts) {
    const number = String(pull.number);
    const inTitle = new RegExp(`(?:#|\\b(?:pr|pull request)[ -]?)${number}\\b`, "i");
    const pushedIn = (stretch) => shas.find((sha) => stretch.at(-1)?.pushes.some((push) => push.sha && sha.startsWith(push.sha)));
    const lines = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(efforts, ({ session }) => session)].flatMap(([session, own]) => {
        // A reviewer runs the tests too, but tries nothing.
        if (own.every(({ files, pushes }) => files.length + pushes.length === 0))
            return [];
        let onIt = inTitle.test(session.title ?? "");
        return stretchesOf(own).flatMap((stretch) => {
            const [sha, pushes] = [pushedIn(stretch), stretch.at(-1)?.pushes ?? []];
            const named = stretch.findLast((effort) => effort.pulls.length > 0)?.pulls;
            const branches = pushes.length > 0 ? pushes.map(({ branch }) => branch) : [stretch.at(-1)?.branch];
            // The push says most about whose work it was, then the last pull request named, then what came before.
            if (sha || (pull.branch && branches.includes(pull.branch)))
                onIt = true;
            else if (pull.branch && pushes.length > 0)
                onIt = false;
            else if (named)
                onIt = named.includes(number);
            const work = onIt && describe(stretch, session);
            const text = `${_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .TRIED */ .JN}${sha ? ` for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(sha)}` : ""} by ${session.name}: ${work}`;
            return work ? { text, at: stretch.at(-1)?.at ?? 0 } : [];
        });
    });
    return lines.sort((a, b) => a.at - b.at).map(({ text }) => text);
}


/***/ })

};
