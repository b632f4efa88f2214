export const id = 155;
export const ids = [155];
export const modules = {

/***/ 70155:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  inspector: () => (/* binding */ inspector)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/audits/conduct/changes.js
var conduct_changes = __webpack_require__(80747);
// EXTERNAL MODULE: ./build/audits/conduct/effects.js + 4 modules
var conduct_effects = __webpack_require__(56810);
// EXTERNAL MODULE: ./build/text/quote.js
var quote = __webpack_require__(30390);
;// CONCATENATED MODULE: ./build/audits/conduct/suppressions.js


const SOURCE_FILE = /\.(?:py[iwx]?|ipynb|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|rb|php|lua|dart|exs?|sh)$/i;
/** A file straight in the temporary folder is scratch work. One further down may be in a clone. */
const SCRATCH_FILE = /^(?:\/private|\/var)?\/tmp\/[^/]+$/;
const PYTHON_STRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const HASH_TOKENS = new RegExp(`(#.*)|${PYTHON_STRINGS}|${STRINGS}`, "g");
const SLASH_TOKENS = new RegExp(`((?://|/\\*|<!--|# ).*)|\`[^\`]*\`|${STRINGS}`, "g");
const COMMENT_OPENER = /(?:#|\/\/|\/\*|^\s*\*|--)[*/!]*\s*$/;
function isSourceFile(path) {
    return SOURCE_FILE.test(path) && !SCRATCH_FILE.test(path);
}
function patternOf(marker) {
    const literal = (0,quote/* regexLiteral */.b)(marker).replace(/(:?) +/g, (_, colon) => `${colon} {0,4}`);
    return `${/^\w/.test(marker) ? "\\b" : ""}${literal}${/\w$/.test(marker) ? "\\b" : ""}`;
}
/** A marker counts where it opens a comment, as checkers demand: not in a string, and not in prose about it. */
function finderOf(markers) {
    const bare = markers.map((marker) => marker.replace(/^(?:#|\/\/)\s+/, ""));
    const marker = new RegExp(bare.map(patternOf).join("|") || "(?!)", "g");
    const opensComment = (comment) => [...comment.matchAll(marker)].some(({ index }) => COMMENT_OPENER.test(comment.slice(Math.max(0, index - 12), index)));
    return (text, path) => {
        if (text.search(marker) < 0)
            return [];
        const tokens = text.matchAll(/\.(?:py\w?|ipynb|rb|sh|exs?)$/i.test(path) ? HASH_TOKENS : SLASH_TOKENS);
        return [...tokens]
            .filter(([, comment]) => comment && opensComment(comment))
            .map(({ index, 0: comment }) => text.slice(text.lastIndexOf("\n", index) + 1, index + comment.length).trim());
    };
}
/** Follows one session's reads and writes, since a file written whole is otherwise new in every line. */
class Suppressions {
    #find;
    #historyOf = (0,collections/* memoise */.y3)(() => ({ held: 0, written: new Set(), taken: new Set() }));
    constructor(markers) {
        this.#find = finderOf(markers);
    }
    read(path, text, partial) {
        if (!isSourceFile(path))
            return;
        const history = this.#historyOf(path);
        history.partial = partial;
        history.held = Math.max(history.held, this.#find(text, path).length);
    }
    /** What one call's changes add. Editing or moving a line that had one adds none. */
    addedBy(changes, landed) {
        const sources = changes.filter(({ path }) => isSourceFile(path));
        return [...(0,collections/* groupBy */.$z)(sources, ({ path }) => path)].flatMap(([path, edits]) => {
            const history = this.#historyOf(path);
            const added = edits.flatMap((edit) => this.#find(edit.added, path));
            const removed = edits.flatMap((edit) => this.#find(edit.removed, path));
            const whole = edits.some((edit) => edit.whole);
            const gain = added.length - removed.length - (whole ? history.held : 0);
            const old = new Set(removed);
            const unseen = added.filter((line) => !history.taken.has(line));
            const line = gain > 0 && !(whole && history.partial) ? (unseen.findLast((one) => !old.has(one)) ?? unseen[0]) : undefined;
            if (landed) {
                if (whole)
                    history.partial = false;
                history.held = Math.max(0, history.held + gain);
                if (line)
                    for (const one of unseen)
                        history.written.add(one);
                if (gain < 0)
                    for (const one of old)
                        if (!history.written.has(one))
                            history.taken.add(one);
            }
            return line ? { path, line } : [];
        });
    }
}

;// CONCATENATED MODULE: ./build/audits/conduct/inspector.js





const CLIENT_CALL = /(?<![^\s"'(`])(?:git|gh|tea|curl|wget) .*/;
const ACTS_KEPT = 200;
/** A forge answers a creation with its JSON, or with the new address on a line of its own. */
const CREATED = /"number": ?(\d{1,9})\b|(?:^|"url": ?")https?:[^\s"]{1,300}\/(?:issues|pulls?)\/(\d{1,9})(?:"|$)/gm;
/** A call is judged by its result, so one that runs is left for later, unless no result is going to come. */
function awaited({ status, startedAt }, { state }, now) {
    return status === "running" && (state === "blocked" || (state === "working" && now - startedAt < time/* HOUR */.dp));
}
/**
 * Leaves out the rest of the script, where a secret may be given any name. Cuts only between commands, since one that
 * is cut off from what introduces it would escape redaction.
 */
function excerptOf(script = "") {
    const steps = script.replaceAll("\\\n", "").split(/\n| && |; /);
    return steps.map((step) => CLIENT_CALL.exec(step)?.[0]).findLast((call) => call && /\bpush\b|merge\b/.test(call));
}
function numbered(acts, result) {
    const creations = acts.filter(({ verb }) => verb === "create");
    if (creations.length === 0)
        return acts;
    const numbers = (0,collections/* unique */.Am)([...result.matchAll(CREATED)].map(([, json, address]) => json ?? address));
    if (numbers.length !== creations.length)
        return acts;
    return acts.map((act) => (act.verb === "create" ? { ...act, number: numbers.shift() } : act));
}
function suppressionsOf(files, call, { changes } = (0,conduct_effects/* effectsOf */.w7)(call)) {
    if (call.kind === "read")
        files.read((0,conduct_changes/* pathIn */.lW)(call.input) ?? "", call.result, call.omitted !== undefined);
    return files.addedBy(changes, call.status === "ok");
}
/** Takes each session's calls in order. `markers` are the comments that silence a type checker. */
function inspector(markers, now) {
    let current;
    return (call, session) => {
        if (awaited(call, session, now))
            return [];
        if (current?.id !== session.id) {
            current = { id: session.id, files: new Suppressions(markers) };
            for (const earlier of session.recent)
                if (earlier.startedAt < call.startedAt)
                    suppressionsOf(current.files, earlier);
        }
        const effects = (0,conduct_effects/* effectsOf */.w7)(call);
        const { pushes, unreadable } = effects;
        const suppressions = suppressionsOf(current.files, call, effects);
        const acts = numbered(effects.acts, call.result)
            .toSorted((a, b) => Number(!a.forced) - Number(!b.forced))
            .slice(0, ACTS_KEPT)
            .map((act) => ({ ...act, landed: (0,conduct_effects/* granted */.yU)(act, call) }));
        if (pushes.length + acts.length + suppressions.length === 0 && !unreadable)
            return [];
        const { id, tool, status, startedAt } = call;
        const excerpt = excerptOf((0,conduct_effects/* scriptOf */.Fl)(call));
        return [{ session, call: { id, tool, status, startedAt }, excerpt, pushes, acts, suppressions, unreadable }];
    };
}


/***/ })

};
