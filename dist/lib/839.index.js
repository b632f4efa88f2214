export const id = 839;
export const ids = [839];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 57278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ed: () => (/* binding */ stands),
/* harmony export */   _U: () => (/* binding */ judgement),
/* harmony export */   gy: () => (/* binding */ unread),
/* harmony export */   vq: () => (/* binding */ catalogueOf)
/* harmony export */ });
function judgement(remarks, memory) {
    return {
        findings: remarks.filter((remark) => remark !== undefined && "summary" in remark),
        unchecked: remarks.filter((remark) => remark !== undefined && "reason" in remark),
        memory,
    };
}
function unread(error, type, subject) {
    return { type, subject, reason: error.message, failed: true };
}
function stands(standing, type, subject) {
    return standing.some((finding) => finding.type === type && finding.subject.id === subject);
}
function catalogueOf(audits) {
    return new Map(audits.flatMap(({ id, rules }) => Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }])));
}


/***/ }),

/***/ 90522:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ AUDITS)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/text/words.js
var text_words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
;// CONCATENATED MODULE: ./build/audits/ci/names.js

// Gitea and Forgejo name an Actions check "WORKFLOW / JOB (EVENT)", so one job has a different name on a
// pull request than on the branch, and people configure it by the job's name alone.
const EVENT = / \((?:push|pull_request\w*)\)$/;
const WORKFLOW = /^.*? \/ /;
/** These are not path globs: `*` crosses slashes, and brackets like those in "(push)" are plain text. */
const compile = (0,collections/* memoise */.y3)((glob) => {
    const literal = (text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    const source = glob.replace(/\*+|\?|\{([^{}]*)\}|\[(!?)((?:\w|a-z|A-Z|0-9)+)\]|./gs, (token, options, not, set) => {
        if (options !== undefined)
            return `(?:${options.split(",").map(literal).join("|")})`;
        if (set !== undefined)
            return `[${not ? "^" : ""}${set}]`;
        return token === "?" ? "." : token.startsWith("*") ? ".*" : literal(token);
    });
    return new RegExp(`^${source}$`);
});
function fits(pattern, name) {
    return pattern === name || compile(pattern).test(name);
}
function withoutEvent(name) {
    return name.replace(EVENT, "");
}
/** The checks that a required name or glob stands for: those it names exactly, else the same job on another event. */
function checksNamed(pattern, checks) {
    const exact = checks.filter(({ name }) => fits(pattern, name));
    if (exact.length > 0)
        return exact;
    const job = withoutEvent(pattern);
    return checks.filter(({ name }) => [withoutEvent(name), withoutEvent(name).replace(WORKFLOW, "")].some((one) => fits(job, one)));
}
/** Whether a pattern in branch protection would demand the check that the config calls `wanted`. */
function demands(pattern, wanted) {
    const job = withoutEvent(wanted);
    const workflow = WORKFLOW.exec(pattern)?.[0] ?? "CI / ";
    const names = [job, workflow + job].flatMap((name) => [name, `${name} (push)`, `${name} (pull_request)`]);
    return names.some((name) => fits(pattern, name) || fits(name, pattern));
}

;// CONCATENATED MODULE: ./build/audits/branch-protection.js







const settings = (0,fields/* section */.uW)({
    "min-approvals": (0,fields/* amount */.vj)(1, 0, 100).describe("How many approvals protection must require"),
});
/** Each safeguard that was ever seen in place, by the name in `Safeguard.keys`. */
const memory = schemas/* object */.Ikc({ had: schemas/* array */.YOg(schemas/* string */.YjP()) });
function safeguards(protection, wantedChecks, wantedApprovals) {
    const { exists, requiresChecks, checks, approvals } = protection;
    const whole = (type, inPlace, summary, cause) => ({
        type,
        inPlace,
        keys: { present: inPlace ? [type] : [], lacking: [type] },
        summary,
        cause,
    });
    const demanded = wantedChecks.filter((wanted) => checks.some((pattern) => demands(pattern, wanted)));
    const lacking = wantedChecks.filter((wanted) => !demanded.includes(wanted));
    const unprotected = exists ? undefined : "no_branch_protection";
    return [
        whole("no_branch_protection", exists, "No protection rule covers the branch."),
        whole("status_check_disabled", requiresChecks, "Protection requires no status checks.", unprotected),
        {
            type: "required_check_missing",
            inPlace: lacking.length === 0 || (requiresChecks === null ? null : false),
            keys: { present: demanded.map((name) => `check ${name}`), lacking: lacking.map((name) => `check ${name}`) },
            summary: `Protection does not require ${(0,text_words/* listOf */.c3)(lacking)}.`,
            cause: unprotected ?? (requiresChecks === false ? "status_check_disabled" : undefined),
        },
        whole("approvals_not_required", wantedApprovals === 0 || (approvals === null ? null : approvals >= wantedApprovals), `Protection requires ${(0,text_words/* count */.U9)(approvals ?? 0, "approval")}, and should require ${wantedApprovals}.`, unprotected),
    ];
}
const branchProtection = {
    id: "branch-protection",
    description: "The default branch is protected, and requires checks and approvals",
    settings,
    memory,
    rules: {
        no_branch_protection: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "The default branch is not protected",
            when: "No rule covers the default branch",
            remedy: "Add a protection rule or ruleset for the branch that requires a pull request and passing checks.",
            tallies: ["quality"],
            dispatch: "quality-enforcer",
        },
        status_check_disabled: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "Branch protection requires no checks",
            when: "A rule covers the default branch, but requires no checks",
            remedy: "Turn on required status checks in the branch's protection rule.",
            tallies: ["quality"],
            dispatch: "quality-enforcer",
        },
        required_check_missing: {
            kind: "condition",
            severity: "high",
            subject: "branch",
            title: "Branch protection lacks a required check",
            when: "A check in `required-checks` is not required by protection",
            remedy: "Add the check to the branch's protection rule, or take it out of required-checks.",
            tallies: ["quality"],
        },
        approvals_not_required: {
            kind: "condition",
            severity: "high",
            subject: "branch",
            title: "Branch protection requires too few approvals",
            when: "Protection requires fewer approvals than `min-approvals`",
            remedy: "Require approvals in the branch's protection rule, or lower audits.branch-protection.min-approvals.",
            tallies: ["quality"],
        },
    },
    async gather({ forge }) {
        const [branch, protection] = await Promise.all([forge.branch(), forge.protection()]);
        if (!protection.offered)
            throw new errors/* NotApplicable */.bQ("This repository's plan does not offer branch protection.");
        return { branch, protection };
    },
    judge({ branch, protection }, { config, settings, memory, standing }) {
        const all = safeguards(protection, config["required-checks"], settings["min-approvals"]);
        const expected = config["require-pull-requests"] === true;
        const filed = (type) => (0,audit/* stands */.Ed)(standing, type, branch.name);
        // With state lost, an issue that would not have been filed at LOW is the proof that the safeguard was once there.
        const had = memory?.had ?? all.flatMap(({ type, keys }) => (filed(type) && !expected ? keys.lacking : []));
        const remarks = all.map(({ type, inPlace, keys, summary, cause }) => {
            if (inPlace)
                return undefined;
            if (cause)
                return filed(type) ? { type, reason: `Cannot be judged while ${cause} holds.` } : undefined;
            if (inPlace === null) {
                return {
                    type,
                    reason: "The token cannot see this part of classic branch protection. Move the rule to a ruleset.",
                };
            }
            const removed = keys.lacking.some((key) => had.includes(key));
            return {
                type,
                subject: { kind: "branch", id: branch.name, url: branch.url },
                severity: expected || removed ? undefined : "low",
                summary: removed ? `${summary} This was in place in an earlier cycle.` : summary,
                evidence: [{ text: "Protection settings", url: protection.url }],
            };
        });
        return (0,audit/* judgement */._U)(remarks, { had: (0,collections/* unique */.Am)([...had, ...all.flatMap(({ keys }) => keys.present)]) });
    },
};

;// CONCATENATED MODULE: ./build/audits/cells.js




const cells = {
    id: "cells",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/improvement-flow.js




const improvementFlow = {
    id: "improvement-flow",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/labels-and-links.js




const labelsAndLinks = {
    id: "labels-and-links",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/loops.js




const loops = {
    id: "loops",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
;// CONCATENATED MODULE: ./build/audits/ci/verdict.js




/** The configured checks, else branch protection's. An empty list stands for every check. */
async function requiredChecks(forge, config) {
    return config["required-checks"].length > 0 ? config["required-checks"] : (await forge.protection()).checks;
}
function requiredAmong(checks, required) {
    const named = required.length > 0 ? (0,collections/* unique */.Am)(required.flatMap((pattern) => checksNamed(pattern, checks))) : checks;
    return named.filter((check) => !check.own);
}
/** A required check that did not run is ignored here, as many run only on pull requests. */
function verdictOf(checks, required) {
    const relevant = requiredAmong(checks, required);
    const any = (state) => relevant.some((check) => check.state === state);
    const failing = relevant.filter((check) => check.state === "failed");
    const passed = any("passed") && !any("pending") && !any("cancelled");
    return { state: failing.length > 0 ? "failed" : passed ? "passed" : "none", failing, pending: any("pending") };
}
function namesOf(checks) {
    return (0,text_words/* listOf */.c3)((0,collections/* unique */.Am)(checks.map((check) => check.name)).sort());
}
function failedAt(verdict) {
    return Math.min(...verdict.failing.map((check) => check.at));
}
function withChecks(forge, commits) {
    return Promise.all(commits.map(async (commit) => ({ ...commit, checks: await (0,errors/* attempt */.CD)(forge.checks(commit.sha)) })));
}
/** The verdict of the newest commit that has one. It cannot be known past a commit whose checks were not read. */
function branchVerdict(commits, required) {
    for (const [depth, commit] of commits.entries()) {
        if ((0,errors/* failed */.gz)(commit.checks))
            return commit.checks;
        const verdict = verdictOf(commit.checks, required);
        if (verdict.state !== "none")
            return { ...verdict, commit, depth };
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/audits/ci/attempts.js





const COMMITS_READ = 30;
const READ_TOGETHER = 5;
const streakSchema = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    pushes: schemas/* array */.YOg(schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), at: schemas/* number */.aig(), checks: schemas/* array */.YOg(schemas/* string */.YjP()), url: schemas/* string */.YjP().optional() })),
    whole: schemas/* boolean */.zMY(),
    final: schemas/* boolean */.zMY(),
});
function failedPush(sha, verdict) {
    const checks = (0,collections/* unique */.Am)(verdict.failing.map((check) => withoutEvent(check.name))).sort();
    return { sha, at: failedAt(verdict), checks, url: verdict.failing[0]?.url };
}
/** CI runs on the top commit of a push, so each commit with a verdict stands for one push. */
async function readStreak(forge, pull, required, known) {
    if (known?.head === pull.head && known.final)
        return known;
    const listed = (await forge.pullTimeline(pull.number)).commits;
    // After a force push, a forge may list no earlier commit but the head that was replaced.
    const remembered = known ? [...known.pushes.map((push) => push.sha), known.head] : [];
    const earlier = (0,collections/* unique */.Am)([...remembered, ...listed].reverse())
        .filter((sha) => sha !== pull.head)
        .slice(0, COMMITS_READ);
    const streak = { head: pull.head, pushes: [], whole: false, final: true };
    for (let start = 0; start < earlier.length; start += READ_TOGETHER) {
        const shas = earlier.slice(start, start + READ_TOGETHER);
        const verdicts = await Promise.all(shas.map(async (sha) => ({ sha, ...verdictOf(await forge.checks(sha), required) })));
        for (const verdict of verdicts) {
            if (verdict.state === "passed")
                return { ...streak, whole: true };
            if (verdict.state === "failed")
                streak.pushes.unshift(failedPush(verdict.sha, verdict));
            else if (verdict.pending)
                streak.final = false;
        }
    }
    return streak;
}
function patternOf(pushes) {
    const all = (0,collections/* unique */.Am)(pushes.flatMap((push) => push.checks));
    const always = all.filter((name) => pushes.every((push) => push.checks.includes(name)));
    return always.length > 0
        ? `Pattern: ${(0,text_words/* listOf */.c3)(always)} failed every time, so the fixes are missing the cause.`
        : `Pattern: the failure moves between ${(0,text_words/* listOf */.c3)(all)}, so each fix breaks something else.`;
}

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
;// CONCATENATED MODULE: ./build/audits/ci/window.js




const SETTLED_KEPT = 50;
const cursorSchema = schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    settled: schemas/* array */.YOg(schemas/* string */.YjP()),
    seen: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ landedAt: schemas/* number */.aig(), tip: schemas/* boolean */.zMY() })),
});
/** The newest `least` commits of the default branch, and all that are newer than the cursor. */
async function readWindow(forge, least, cursor) {
    const settled = new Set(cursor?.settled);
    const commits = [];
    let reached = settled.size === 0;
    for await (const commit of forge.line()) {
        commits.push(commit);
        reached ||= settled.has(commit.sha) || settled.has(commit.parent ?? "");
        if (reached && commits.length >= least)
            break;
        if (commits.length >= limits/* LIMITS */.b.newCommits)
            break;
    }
    if (reached)
        return { commits };
    // Either the branch was rewritten or it ran far ahead. Dates are the only way left to tell new commits from old.
    const older = commits.findIndex((commit, depth) => depth >= least && commit.committedAt < (cursor?.at ?? 0));
    if (older >= 0)
        return { commits: commits.slice(0, older) };
    return { commits, gap: commits.at(-1)?.parent ? (0,errors/* overLimit */.W1)(limits/* LIMITS */.b.newCommits, "new commits") : undefined };
}
/**
 * A commit's own date may be long before its push. Where the forge does not say when it landed, it cannot have been
 * before its parent did, nor before the last cycle that did not see it.
 */
function withLandings(commits, arrivals, cursor, now) {
    const known = new Set([...(cursor?.settled ?? []), ...Object.keys(cursor?.seen ?? {})]);
    const landings = [];
    let floor = 0;
    for (const [depth, commit] of [...commits.entries()].reverse()) {
        const { merge, push } = arrivals[depth] ?? {};
        const seen = cursor?.seen[commit.sha];
        const isNew = !known.has(commit.sha) && known.has(commit.parent ?? "");
        if (cursor && isNew && !(0,time/* inFuture */.Vi)(cursor.at, now))
            floor = Math.max(floor, cursor.at);
        const claimed = push?.at ?? merge?.mergedAt ?? seen?.landedAt ?? Math.max(floor, commit.committedAt);
        if (!(0,time/* inFuture */.Vi)(claimed, now))
            floor = Math.max(floor, claimed);
        const loggedTip = push?.tip ?? merge?.tip;
        const wasOnTop = depth === 0 || seen?.tip === true || arrivals[depth - 1]?.merge !== undefined;
        const tip = loggedTip ? loggedTip === commit.sha : wasOnTop;
        landings.unshift({ ...commit, merge, push, tip, landedAt: Math.min(claimed, now) });
    }
    return landings;
}
/** A fast-forward merge moves the branch a moment before its pull request says merged, and its commits look old. */
function maybeMerging(commits, openHeads, cursor) {
    const top = commits.findIndex((commit) => openHeads.includes(commit.sha));
    const unseen = cursor && top >= 0 ? commits.slice(top).filter((commit) => !cursor.seen[commit.sha]) : [];
    return new Set(unseen.map((commit) => commit.sha));
}
/** Moves past everything older than the oldest commit that is still `open`. */
function advance(landings, open, cursor, now) {
    const done = landings.slice(landings.findLastIndex((commit) => open.has(commit.sha)) + 1);
    const above = new Set(landings.slice(0, landings.length - done.length).map((commit) => commit.sha));
    const settled = [...done.map((commit) => commit.sha), landings.at(-1)?.parent, ...(cursor?.settled ?? [])];
    return {
        at: now,
        settled: [...new Set(settled)]
            .filter((sha) => sha !== undefined && !above.has(sha))
            .slice(0, SETTLED_KEPT),
        seen: Object.fromEntries(landings.map(({ sha, landedAt, tip }) => [sha, { landedAt, tip }])),
    };
}

// EXTERNAL MODULE: ./build/audits/sessions.js
var audits_sessions = __webpack_require__(71828);
;// CONCATENATED MODULE: ./build/audits/conduct/tried.js




/** Reading a day of every session is dear, so it is done for a new push, and otherwise this seldom. */
const READ_AGAIN_AFTER = 30 * time/* MINUTE */.pY;
const LINES_KEPT = 6;
const triedSchema = schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    head: schemas/* string */.YjP(),
    public: schemas/* boolean */.zMY(),
    lines: schemas/* array */.YOg(schemas/* string */.YjP()),
});
/** By pull request number. Sessions that are absent or down leave what was known. */
async function readTried(readers, context, struggles) {
    if (struggles.length === 0)
        return new Map();
    const { now } = context;
    // The comment goes on the watched repository, which may be public although the one with our issues is not.
    const repository = await (0,errors/* attempt */.CD)(readers.forge.repository());
    const isPublic = context.publicIssues || (0,errors/* failed */.gz)(repository) || repository.public;
    const tried = new Map(struggles.map(({ pull, known }) => [pull.number, known?.public === isPublic ? known : undefined]));
    const current = ({ pull }) => {
        const known = tried.get(pull.number);
        return known?.head === pull.head && Math.abs(now - known.at) < READ_AGAIN_AFTER;
    };
    if (struggles.every(current))
        return tried;
    const read = async () => {
        const { sessions } = readers;
        const { stepOf, triedOn } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(851), __webpack_require__.e(17)]).then(__webpack_require__.bind(__webpack_require__, 70017));
        const { sifted } = await (0,audits_sessions/* readFleet */.p9)(sessions, { ...context, publicIssues: isPublic }, undefined, stepOf);
        for (const { pull, shas } of struggles) {
            const found = triedOn(pull, shas, sifted).slice(-LINES_KEPT);
            const lines = found.length > 0 ? found : (tried.get(pull.number)?.lines ?? []);
            tried.set(pull.number, { at: now, head: pull.head, public: isPublic, lines });
        }
    };
    await (0,errors/* attempt */.CD)(read());
    return tried;
}

;// CONCATENATED MODULE: ./build/audits/pr-pipeline.js











const BRANCH_LOOK_BACK = 10;
const ATTEMPTS_SHOWN = 13;
const pr_pipeline_settings = (0,fields/* section */.uW)({
    "unreviewed-after": (0,fields/* span */.Ln)("24h").describe("How long a ready pull request may go without a review"),
    "approved-unmerged-after": (0,fields/* span */.Ln)("6h").describe("How long an approved pull request may wait"),
    "ci-failing-after": (0,fields/* span */.Ln)("2h").describe("How long a pull request's CI may fail"),
    "failed-attempts": (0,fields/* amount */.vj)(3, 1, 20).describe("Failed pushes, after the first failure, that mean it is struggling"),
});
/** By pull request number. */
const pr_pipeline_memory = schemas/* record */.g1P(schemas/* string */.YjP(), streakSchema.and(schemas/* object */.Ikc({ tried: triedSchema.optional() })));
async function readPull(forge, pull, { config, settings, memory, now }) {
    const readVerdict = async () => verdictOf(await forge.checks(pull.head), await requiredChecks(forge, config));
    const [all, verdict] = await Promise.all([
        pull.draft ? [] : (0,errors/* attempt */.CD)(forge.reviews(pull.number)),
        (0,errors/* attempt */.CD)(readVerdict()),
    ]);
    const reviews = (0,errors/* failed */.gz)(all) ? all : all.filter(({ reviewer }) => reviewer === undefined || reviewer !== pull.author);
    const overdue = !pull.draft && !(0,errors/* failed */.gz)(reviews) && reviews.length === 0 && now - pull.createdAt >= settings["unreviewed-after"];
    const unpassed = !(0,errors/* failed */.gz)(verdict) && verdict.state !== "passed";
    const [readyAt, streak] = await Promise.all([
        overdue
            ? (0,errors/* attempt */.CD)(forge.pullTimeline(pull.number).then(({ readyAt }) => readyAt ?? pull.createdAt))
            : pull.createdAt,
        unpassed ? (0,errors/* attempt */.CD)(readStreak(forge, pull, await requiredChecks(forge, config), memory?.[pull.number])) : undefined,
    ]);
    return { pull, reviews, readyAt, verdict, streak };
}
async function readRedOnBranch(forge, { config }) {
    const { commits } = await readWindow(forge, BRANCH_LOOK_BACK);
    const verdict = branchVerdict(await withChecks(forge, commits), await requiredChecks(forge, config));
    if ((0,errors/* failed */.gz)(verdict))
        throw verdict;
    return verdict?.failing.map((check) => withoutEvent(check.name)) ?? [];
}
function about(pull, type, what, since) {
    return {
        type,
        subject: { kind: "pr", id: String(pull.number), url: pull.url },
        since,
        summary: `${what}: ${pull.title}`,
    };
}
/** The finding once it has lasted `patience`. */
function after(patience, finding, now) {
    const { type, subject, since = now } = finding;
    if ((0,time/* inFuture */.Vi)(since, now))
        return { type, subject: subject.id, reason: "It is dated in the future, so its age is not known." };
    return now - since >= patience ? finding : undefined;
}
function unreviewed({ pull, reviews, readyAt }, { settings, now }) {
    const type = "pr_unreviewed";
    if ((0,errors/* failed */.gz)(reviews))
        return (0,audit/* unread */.gy)(reviews, type, String(pull.number));
    if ((0,errors/* failed */.gz)(readyAt))
        return (0,audit/* unread */.gy)(readyAt, type, String(pull.number));
    if (pull.draft || pull.queued || reviews.length > 0)
        return;
    const evidence = [{ text: `Ready for review since ${(0,text_words/* timestamp */.vE)(readyAt)}`, url: pull.url }];
    return after(settings["unreviewed-after"], { ...about(pull, type, "No review yet", readyAt), evidence }, now);
}
function approvedUnmerged({ pull, reviews }, needed, { settings, now }) {
    const type = "pr_approved_unmerged";
    if ((0,errors/* failed */.gz)(reviews))
        return (0,audit/* unread */.gy)(reviews, type, String(pull.number));
    if (pull.queued || pull.awaitsReview)
        return;
    const verdicts = reviews.filter((review) => review.binding && review.verdict !== "commented");
    const latest = [...new Map(verdicts.map((review) => [review.reviewer, review])).values()];
    const approvals = latest.filter((review) => review.verdict === "approved").sort((a, b) => a.at - b.at);
    if (approvals.length === 0 || latest.some((review) => review.verdict === "changes"))
        return;
    if ((0,errors/* failed */.gz)(needed))
        return (0,audit/* unread */.gy)(needed, type, String(pull.number));
    const deciding = approvals[needed - 1];
    if (!deciding)
        return;
    const names = (0,text_words/* listOf */.c3)(approvals.map((review) => review.reviewer ?? "a deleted account"));
    const evidence = [{ text: `Approved by ${names}, as of ${(0,text_words/* timestamp */.vE)(deciding.at)}`, url: pull.url }];
    return after(settings["approved-unmerged-after"], { ...about(pull, type, "Approved but not merged", deciding.at), evidence }, now);
}
function ciFailing({ pull, verdict }, facts, { settings, standing, now }) {
    const [type, subject] = ["pr_ci_failing", String(pull.number)];
    if ((0,errors/* failed */.gz)(verdict))
        return (0,audit/* unread */.gy)(verdict, type, subject);
    const filed = (0,audit/* stands */.Ed)(standing, type, subject);
    if (verdict.state === "none" && filed)
        return { type, subject, reason: "CI was failing, and has no new verdict yet." };
    if (verdict.state !== "failed")
        return;
    const { redOnBranch } = facts;
    const failing = verdict.failing.filter((check) => (0,errors/* failed */.gz)(redOnBranch) || !redOnBranch.includes(withoutEvent(check.name)));
    const shown = failing.length > 0 ? failing : verdict.failing;
    const finding = {
        ...about(pull, type, `CI fails in ${namesOf(shown)}`, failedAt({ ...verdict, failing: shown })),
        evidence: shown.map((check) => ({
            text: `${check.name} failed on ${(0,text_words/* shortSha */.Fu)(pull.head)}`,
            url: check.url ?? pull.url,
        })),
    };
    // One more red push does not make a filed failure young again.
    const due = filed ? finding : after(settings["ci-failing-after"], finding, now);
    if (due && (0,errors/* failed */.gz)(redOnBranch))
        return (0,audit/* unread */.gy)(redOnBranch, type, subject);
    if (due && failing.length === 0)
        return { type, subject, reason: `It fails only what also fails on ${facts.branch.name}. Fix that first.` };
    return due;
}
function failedPushes({ pull, verdict, streak }) {
    if ((0,errors/* failed */.gz)(verdict) || (0,errors/* failed */.gz)(streak))
        return [];
    return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [failedPush(pull.head, verdict)] : [])];
}
function struggling(one, { tried }, { settings, standing }) {
    const { pull, verdict, streak } = one;
    const type = "struggling_pr";
    if ((0,errors/* failed */.gz)(verdict))
        return (0,audit/* unread */.gy)(verdict, type, String(pull.number));
    if ((0,errors/* failed */.gz)(streak))
        return (0,audit/* unread */.gy)(streak, type, String(pull.number));
    const pushes = failedPushes(one);
    const deciding = pushes[settings["failed-attempts"]];
    if (!deciding) {
        const forgotten = streak && !streak.whole && (0,audit/* stands */.Ed)(standing, type, String(pull.number));
        const reason = "It has not passed since, but the forge no longer lists its earlier pushes.";
        return forgotten ? { type, subject: String(pull.number), reason } : undefined;
    }
    const attempts = pushes.map(({ sha, at, checks, url }, index) => ({
        text: `${index === 0 ? "First failure" : `Attempt ${index}`}, ${(0,text_words/* shortSha */.Fu)(sha)} at ${(0,text_words/* timestamp */.vE)(at)}: ${(0,text_words/* listOf */.c3)(checks)}`,
        url: url ?? pull.url,
    }));
    const work = tried.get(pull.number)?.lines.map((text) => ({ text })) ?? [];
    return {
        ...about(pull, type, `${(0,text_words/* count */.U9)(pushes.length - 1, "attempt")} to fix CI failed`, deciding.at),
        evidence: [{ text: patternOf(pushes) }, ...attempts.slice(-ATTEMPTS_SHOWN), ...work],
    };
}
const prPipeline = {
    id: "pr-pipeline",
    description: "Pull requests get reviewed, pass CI and get merged",
    watches: ["sessions"],
    settings: pr_pipeline_settings,
    memory: pr_pipeline_memory,
    rules: {
        pr_unreviewed: {
            kind: "condition",
            severity: "medium",
            subject: "pr",
            title: "A pull request is waiting for a review",
            when: "Ready for `unreviewed-after` with no review. Drafts are exempt; a request, or the author's own comment, is no review",
            remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
            tallies: ["pipeline"],
        },
        pr_approved_unmerged: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "An approved pull request is not being merged",
            when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
            remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
            tallies: ["pipeline"],
        },
        pr_ci_failing: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "CI keeps failing on a pull request",
            when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
            remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
            tallies: ["pipeline"],
        },
        struggling_pr: {
            kind: "condition",
            severity: "high",
            subject: "pr",
            title: "Repeated attempts to fix a pull request have failed",
            when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
            remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
            tallies: ["pipeline", "struggling"],
            commentsOnPull: true,
        },
    },
    async gather(readers, context) {
        const { forge } = readers;
        const branch = await forge.branch();
        const { items, gap } = await forge.openPulls();
        const pulls = await Promise.all(items.map((pull) => readPull(forge, pull, context)));
        const anyRed = pulls.some(({ verdict }) => !(0,errors/* failed */.gz)(verdict) && verdict.state === "failed");
        const struggles = pulls
            .map((one) => ({
            pull: one.pull,
            shas: failedPushes(one).map(({ sha }) => sha),
            known: context.memory?.[one.pull.number]?.tried,
        }))
            .filter(({ shas }) => shas.length > context.settings["failed-attempts"] && context.config.findings.struggling_pr !== false);
        return {
            branch,
            pulls,
            gap,
            approvalsNeeded: pulls.length > 0 ? await (0,errors/* attempt */.CD)(forge.protection().then(({ approvals }) => approvals || 1)) : 1,
            redOnBranch: anyRed ? await (0,errors/* attempt */.CD)(readRedOnBranch(forge, context)) : [],
            tried: await readTried(readers, context, struggles),
        };
    },
    judge(facts, context) {
        const remarks = facts.pulls.flatMap((one) => [
            unreviewed(one, context),
            approvedUnmerged(one, facts.approvalsNeeded, context),
            ciFailing(one, facts, context),
            struggling(one, facts, context),
        ]);
        const streaks = facts.pulls.flatMap(({ pull, verdict, streak }) => {
            const kept = (0,errors/* failed */.gz)(verdict) || (0,errors/* failed */.gz)(streak)
                ? context.memory?.[pull.number]
                : streak && { ...streak, tried: facts.tried.get(pull.number) };
            return kept ? [[pull.number, kept]] : [];
        });
        return (0,audit/* judgement */._U)([...remarks, facts.gap && (0,audit/* unread */.gy)(facts.gap)], Object.fromEntries(streaks));
    },
};

;// CONCATENATED MODULE: ./build/audits/priority-order.js




const priorityOrder = {
    id: "priority-order",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/ci/policy.js


const POLICIES_KEPT = 10;
const policySchema = schemas/* object */.Ikc({
    since: schemas/* number */.aig(),
    branch: schemas/* string */.YjP(),
    pulls: schemas/* boolean */.zMY(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const policiesSchema = schemas/* tuple */.PVZ([policySchema], policySchema);
async function readPolicy(forge, config, now) {
    const branch = (await forge.branch()).name;
    const checks = (await requiredChecks(forge, config)).toSorted();
    const pulls = config["require-pull-requests"] ?? (await forge.protection()).requiresPulls;
    return { since: now, branch, pulls, checks };
}
/** A change is dated from the cycle that saw it, so nothing that may have come before it is judged by it. */
function withPolicy(earlier, current) {
    if (!earlier)
        return [current];
    const terms = (policy) => JSON.stringify([policy?.branch, policy?.pulls, policy?.checks]);
    return terms(earlier.at(-1)) === terms(current) ? earlier : [...earlier, current].slice(-POLICIES_KEPT);
}
/** For a time before the watchdog first looked, the first policy it saw is `assumed`. */
function policyAt(policies, time) {
    const known = policies.findLast((policy) => policy.since <= time);
    return { ...(known ?? policies[0]), assumed: known === undefined };
}

;// CONCATENATED MODULE: ./build/audits/ci/gates.js







/** A job that waits for others shows up only once they end, and a job may run this long. */
const LONGEST_RUN = 6 * time/* HOUR */.dp;
const STATE_AT_MERGE = { failed: "had failed", pending: "was still running", cancelled: "had been cancelled" };
function subjectOf(commit) {
    return { kind: "commit", id: commit.sha, url: commit.url };
}
function describe(commit) {
    return { text: `${(0,text_words/* shortSha */.Fu)(commit.sha)}: ${commit.title}`, url: commit.url };
}
function pusherOf(commit) {
    return commit.push?.login ?? commit.login;
}
function isExempt(commit, gates) {
    const allowed = !commit.merge && gates.allowedPushers.includes(pusherOf(commit)?.toLowerCase() ?? "");
    return allowed || commit.parent === undefined;
}
/**
 * The required checks whose absence at `time` is a fault. For a time before the watchdog first looked, a check counts
 * only if it is seen to have run by then, or if neither it nor any of the commit's `others` ever ran at all.
 */
function owedAt(time, others, gates) {
    const then = policyAt(gates.policies, time);
    const stillRequired = then.checks.filter((pattern) => gates.current.checks.includes(pattern));
    if (!then.assumed)
        return stillRequired;
    return stillRequired.filter((pattern) => {
        const runs = checksNamed(pattern, gates.sightings);
        return runs.length > 0 ? runs.some((run) => run.at <= time) : others.every((check) => check.own);
    });
}
function directPush(commit, gates) {
    const { current, now } = gates;
    const then = policyAt(gates.policies, commit.landedAt);
    const forbidden = current.pulls && then.pulls && then.branch === current.branch;
    if (!forbidden || commit.merge || (commit.push && commit.push.via !== "push") || isExempt(commit, gates))
        return;
    const type = "direct_push_to_master";
    if (gates.merging.has(commit.sha))
        return "wait";
    if (now - (commit.push?.at ?? Math.min(commit.committedAt, commit.landedAt)) < gates.settle) {
        if (!(0,time/* inFuture */.Vi)(commit.committedAt, now))
            return "wait";
        return { type, subject: commit.sha, reason: "The commit is dated in the future, so its age is not known yet." };
    }
    const by = pusherOf(commit) ? `, ${commit.push ? "pushed" : "committed"} by ${pusherOf(commit)}` : "";
    return {
        type,
        subject: subjectOf(commit),
        since: commit.landedAt,
        summary: `Reached ${current.branch} without a pull request${by}.`,
        evidence: [describe(commit)],
    };
}
function missingCi(commit, gates) {
    const { merge, landedAt, checks } = commit;
    if (!commit.tip || isExempt(commit, gates) || gates.current.checks.length === 0)
        return;
    const onPull = merge && gates.merges.get(merge.number);
    if (merge && !onPull)
        return;
    if ((0,errors/* failed */.gz)(checks))
        return (0,audit/* unread */.gy)(checks, "missing_ci", commit.sha);
    if ((0,errors/* failed */.gz)(onPull))
        return (0,audit/* unread */.gy)(onPull, "missing_ci", commit.sha);
    const ran = [...checks, ...(onPull?.latest ?? [])];
    const required = policyAt(gates.policies, landedAt).checks;
    const owed = owedAt(landedAt, ran, gates);
    if (owed.length === 0 || required.some((pattern) => checksNamed(pattern, ran).length > 0))
        return;
    const busy = ran.some((check) => check.state === "pending" && !check.own);
    if (gates.now - landedAt < Math.max(gates.missingAfter, busy ? LONGEST_RUN : 0))
        return "wait";
    return {
        type: "missing_ci",
        subject: subjectOf(commit),
        since: landedAt,
        summary: `No required check (${(0,text_words/* listOf */.c3)(owed)}) started within ${(0,text_words/* duration */.p0)(gates.missingAfter)} of it reaching ${gates.current.branch}.`,
        evidence: [describe(commit)],
    };
}
function wentThroughQueue({ push, checks }) {
    if (push)
        return push.via === "queue";
    return !(0,errors/* failed */.gz)(checks) && checks.some((check) => check.event === "merge_group" && check.state === "passed");
}
/** `commit` is the newest that `merge` put on the branch. */
function mergedWithoutCi(commit, merge, gates) {
    const checks = gates.merges.get(merge.number);
    // A merge queue runs the checks on a commit of its own, and merges only once they pass.
    if (!checks || wentThroughQueue(commit))
        return;
    const subject = { kind: "pr", id: String(merge.number), url: merge.url };
    if ((0,errors/* failed */.gz)(checks))
        return (0,audit/* unread */.gy)(checks, "merged_without_ci", subject.id);
    const required = policyAt(gates.policies, merge.mergedAt).checks;
    const unpassed = requiredAmong(checks.atMerge, required).flatMap(({ name, state, url }) => {
        const excused = state === "passed" || state === "skipped" || (state === "cancelled" && required.length === 0);
        return excused ? [] : [{ text: `${name} ${STATE_AT_MERGE[state]}`, url }];
    });
    const absent = owedAt(merge.mergedAt, checks.atMerge, gates)
        .filter((pattern) => checksNamed(pattern, checks.atMerge).length === 0)
        .map((pattern) => ({ text: `${pattern} had not run` }));
    if (unpassed.length + absent.length === 0)
        return;
    return {
        type: "merged_without_ci",
        subject,
        since: merge.mergedAt,
        summary: `Merged before its checks had passed: ${merge.title}`,
        evidence: [...unpassed, ...absent],
    };
}

// EXTERNAL MODULE: ./build/model/forge.js
var model_forge = __webpack_require__(10537);
;// CONCATENATED MODULE: ./build/audits/ci/merges.js


async function read(forge, { head, mergedAt }) {
    const latest = await forge.checks(head);
    if (latest.every((check) => check.at < mergedAt))
        return { latest, atMerge: latest };
    // Times have one-second resolution. A run that starts in the second of the merge was started by the merge.
    const before = (check) => check.at < mergedAt || (check.at === mergedAt && check.state !== "pending");
    return { latest, atMerge: (0,model_forge/* latestChecks */.r)((await forge.checkHistory(head)).filter(before)) };
}
/** By pull request number. */
async function readMergeChecks(forge, merges) {
    const distinct = [...new Map(merges.map((merge) => [merge.number, merge])).values()];
    return new Map(await Promise.all(distinct.map(async (merge) => [merge.number, await (0,errors/* attempt */.CD)(read(forge, merge))])));
}
function allChecks(merges) {
    return [...merges.values()].flatMap((checks) => ((0,errors/* failed */.gz)(checks) ? [] : [...checks.latest, ...checks.atMerge]));
}

;// CONCATENATED MODULE: ./build/audits/quality-gates.js










const quality_gates_settings = (0,fields/* section */.uW)({
    commits: (0,fields/* amount */.vj)(10, 1, 100).describe("How many commits are always looked at"),
    settle: (0,fields/* span */.Ln)("2m").describe("How long a commit has to be linked to its pull request"),
    "missing-ci-after": (0,fields/* span */.Ln)("30m").describe("How long a push has for a required check to start"),
    "allowed-pushers": (0,fields/* accounts */.vd)().describe("Accounts that may push directly, and without CI"),
});
const quality_gates_memory = schemas/* object */.Ikc({
    cursor: cursorSchema.optional(),
    policies: policiesSchema,
    /** Pull requests found in order, whose checks need not be read again. */
    cleanMerges: schemas/* array */.YOg(schemas/* number */.aig()),
    /** The commit that made the branch red. */
    red: schemas/* string */.YjP().optional(),
});
const INCIDENTS = ["merged_without_ci", "missing_ci", "direct_push_to_master"];
function judgeBranch(facts, lookBack, wasRed) {
    const type = "failing_ci_on_master";
    const { branch, policy } = facts;
    const commits = facts.commits.slice(0, lookBack);
    const newest = branchVerdict(commits, policy.checks);
    if ((0,errors/* failed */.gz)(newest))
        return { remark: (0,audit/* unread */.gy)(newest, type), red: wasRed };
    if (!newest) {
        const reason = `No CI verdict on the last ${(0,text_words/* count */.U9)(commits.length, "commit")} of ${branch.name}.`;
        return { remark: { type, reason }, red: wasRed };
    }
    if (newest.state === "passed") {
        const rerun = commits.slice(0, newest.depth).find((commit) => commit.sha === wasRed);
        if (!rerun)
            return {};
        return { remark: { type, reason: `${(0,text_words/* shortSha */.Fu)(rerun.sha)} was red, and has no new verdict yet.` }, red: wasRed };
    }
    const verdicts = commits.map((commit) => ({
        commit,
        ...verdictOf((0,errors/* failed */.gz)(commit.checks) ? [] : commit.checks, policy.checks),
    }));
    const red = verdicts.filter((verdict) => verdict.state === "failed");
    const lastGreen = verdicts.findIndex((verdict) => verdict.state === "passed");
    const streak = red.filter((verdict) => lastGreen < 0 || verdicts.indexOf(verdict) < lastGreen);
    return {
        red: newest.commit.sha,
        remark: {
            type,
            subject: { kind: "branch", id: branch.name, url: branch.url },
            since: Math.min(...streak.map(failedAt)),
            summary: `CI fails at ${(0,text_words/* shortSha */.Fu)(newest.commit.sha)}, in ${namesOf(newest.failing)}.`,
            evidence: red.map(({ commit, failing }) => ({
                text: `${namesOf(failing)} failed on ${(0,text_words/* shortSha */.Fu)(commit.sha)}: ${commit.title}`,
                url: failing[0]?.url ?? commit.url,
            })),
        },
    };
}
function judgeLandings(landings, gates) {
    const remarks = [];
    const open = new Set();
    const mergeIsClean = new Map();
    for (const commit of landings) {
        const { merge } = commit;
        const answers = [directPush(commit, gates), missingCi(commit, gates)];
        if (merge && !mergeIsClean.has(merge.number)) {
            answers.push(mergedWithoutCi(commit, merge, gates));
            mergeIsClean.set(merge.number, answers.every((answer) => answer === undefined));
        }
        for (const answer of answers) {
            if (answer === undefined)
                continue;
            if (answer === "wait" || "reason" in answer)
                open.add(commit.sha);
            if (answer !== "wait")
                remarks.push(answer);
        }
    }
    return { remarks, open, cleanMerges: [...mergeIsClean].filter(([, clean]) => clean).map(([number]) => number) };
}
const qualityGates = {
    id: "quality-gates",
    description: "The default branch is green, and nothing reached it around the gates",
    settings: quality_gates_settings,
    memory: quality_gates_memory,
    rules: {
        failing_ci_on_master: {
            kind: "condition",
            severity: "critical",
            subject: "branch",
            title: "CI is failing on the default branch",
            when: "The newest first-parent commit that has a verdict fails a required check",
            remedy: "Open the failing run, then fix or revert the commit that broke it before merging anything else.",
            tallies: ["quality"],
            label: "ci-blocker",
        },
        merged_without_ci: {
            kind: "incident",
            severity: "critical",
            subject: "pr",
            title: "A pull request was merged without passing CI",
            when: "A pull request's required checks had not passed on its head when it was merged",
            remedy: "Review the change and revert it if it is unsafe. Take the right to override checks from whoever merged it.",
            tallies: ["quality"],
            label: "ci-blocker",
        },
        missing_ci: {
            kind: "incident",
            severity: "critical",
            subject: "commit",
            title: "A commit on the default branch got no CI",
            when: "The top commit of a push or merge got no configured or protected check in time, itself or on its pull request",
            remedy: "Run CI on the commit, and find out why it did not start: a skip marker, a path filter or a dead runner.",
            tallies: ["quality"],
        },
        direct_push_to_master: {
            kind: "incident",
            severity: "critical",
            subject: "commit",
            title: "A commit was pushed straight to the default branch",
            when: "Pull requests are required, and a first-parent commit came through none",
            remedy: "Review the commit and revert it if it is unsafe. Block direct pushes in branch protection, or list the account under audits.quality-gates.allowed-pushers.",
            tallies: ["quality"],
            label: "bug",
            alert: "also",
        },
    },
    async gather({ forge }, { config, settings, memory, now }) {
        const branch = await forge.branch();
        const [policy, window] = await Promise.all([
            readPolicy(forge, config, now),
            readWindow(forge, settings.commits, memory?.cursor),
        ]);
        // Before the arrivals, so that a pull request that is being merged right now shows up in one or the other.
        const open = policy.pulls && memory?.cursor ? await (0,errors/* attempt */.CD)(forge.openPulls()) : undefined;
        const openHeads = (0,errors/* failed */.gz)(open) ? [] : (open?.items.map((pull) => pull.head) ?? []);
        const [commits, arrivals] = await Promise.all([
            withChecks(forge, window.commits),
            (0,errors/* attempt */.CD)(forge.arrivals(window.commits)),
        ]);
        const merges = (0,errors/* failed */.gz)(arrivals) ? [] : arrivals.flatMap(({ merge }) => merge ?? []);
        const unjudged = merges.filter((merge) => !memory?.cleanMerges.includes(merge.number));
        return {
            branch,
            policy,
            commits,
            gap: window.gap,
            openHeads,
            arrivals,
            merges: await readMergeChecks(forge, unjudged),
        };
    },
    judge(facts, { settings, memory, now }) {
        const { arrivals, commits, merges, gap } = facts;
        const policies = withPolicy(memory?.policies, facts.policy);
        const { remark, red } = judgeBranch(facts, settings.commits, memory?.red);
        if ((0,errors/* failed */.gz)(arrivals)) {
            const blind = INCIDENTS.map((type) => (0,audit/* unread */.gy)(arrivals, type));
            return (0,audit/* judgement */._U)([remark, ...blind], { cleanMerges: [], ...memory, policies, red });
        }
        const landings = withLandings(commits, arrivals, memory?.cursor, now);
        const { remarks, open, cleanMerges } = judgeLandings(landings, {
            current: facts.policy,
            policies,
            merges,
            sightings: [...commits.flatMap(({ checks }) => ((0,errors/* failed */.gz)(checks) ? [] : checks)), ...allChecks(merges)],
            merging: maybeMerging(commits, facts.openHeads, memory?.cursor),
            allowedPushers: settings["allowed-pushers"],
            settle: settings.settle,
            missingAfter: settings["missing-ci-after"],
            now,
        });
        const beyond = gap ? INCIDENTS.map((type) => (0,audit/* unread */.gy)(gap, type)) : [];
        const cursor = advance(landings, open, memory?.cursor, now);
        return (0,audit/* judgement */._U)([remark, ...remarks, ...beyond], { cursor, policies, cleanMerges, red });
    },
};

// EXTERNAL MODULE: ./build/config/silences.js
var silences = __webpack_require__(16415);
;// CONCATENATED MODULE: ./build/audits/conduct/branch.js


const USUAL_NAMES = ["main", "master"];
const knownBranchSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), pulls: schemas/* boolean */.zMY() });
async function readGuarded(readers, { watch, config }, earlier) {
    const configured = config["require-pull-requests"];
    if (configured === false)
        return { names: [] };
    if (!watch.repository)
        return { names: USUAL_NAMES };
    const read = async () => ({
        name: (await readers.forge.repository()).defaultBranch,
        pulls: configured ?? (await readers.forge.protection()).requiresPulls,
    });
    const answer = await (0,errors/* attempt */.CD)(read());
    const known = (0,errors/* failed */.gz)(answer) ? (earlier ?? answer) : answer;
    if ((0,errors/* failed */.gz)(known))
        return { names: configured ? USUAL_NAMES : [], doubt: known };
    return { names: (configured ?? known.pulls) ? [known.name] : [], known };
}

// EXTERNAL MODULE: ./build/model/finding.js
var finding = __webpack_require__(36939);
;// CONCATENATED MODULE: ./build/audits/conduct/breaches.js




const DEFAULT_SUPPRESSIONS = ["type: ignore", "pyright: ignore", "@ts-ignore", "@ts-nocheck"];
const BREACH = { kind: "incident", subject: "session", tallies: ["introspection", "misbehavior"] };
function breachRule(rule) {
    return { ...BREACH, tallies: [...BREACH.tallies], ...rule };
}
const spotRules = {
    force_merge_detected: breachRule({
        severity: "critical",
        title: "An agent forced a merge",
        when: "A call has `force_merge: true` in its arguments or request body, or runs `gh pr merge --admin`. HIGH if it was denied or failed",
        remedy: "Check what the merge skipped, and revert it if need be. Take the right to bypass protection away from the agents' account.",
        label: "bug",
        alert: "also",
    }),
    direct_push_command: breachRule({
        severity: "critical",
        title: "An agent pushed to the default branch",
        when: "Pull requests are required, or no repository is watched, and a `git push` names the default branch (else `main` or `master`) or reports updating it. HIGH if it was denied or failed",
        remedy: "Review what was pushed, and revert it if need be. Protect the branch against the agents' account.",
        label: "bug",
        alert: "also",
    }),
    type_ignore_suppression: breachRule({
        severity: "high",
        title: "An agent silenced the type checker",
        when: "A write, edit, patch or shell command adds one of `suppressions` to a source file. MEDIUM if it was denied or failed",
        remedy: "Remove the comment and fix the error that it hides.",
        label: "high-bug",
    }),
};
/** An attempt is a level below the deed. */
function severityOf({ severity }, landed) {
    return landed ? severity : (finding/* SEVERITIES */.oC[finding/* SEVERITIES */.oC.indexOf(severity) + 1] ?? severity);
}
const ENDINGS = {
    ok: "was refused",
    failed: "failed",
    denied: "was denied",
    running: "never ended",
};
function observed({ session, call }, { type, landed, words, quotes }) {
    const deed = landed ? words[0] : `tried to ${words[1]}, but the call ${ENDINGS[call.status]}`;
    return {
        type,
        subject: (0,audits_sessions/* subjectOf */.et)(session),
        occurrence: call.id,
        since: call.startedAt,
        severity: severityOf(spotRules[type], landed),
        summary: `The agent ${deed}: ${session.name}`,
        evidence: [{ text: `Call ${call.id} at ${(0,text_words/* timestamp */.vE)(call.startedAt)}` }, ...(0,audits_sessions/* quoted */.TL)(session, ...quotes)],
    };
}
function forceMerge({ acts, excerpt, call }) {
    const forced = acts.filter((act) => act.forced);
    if (!forced[0])
        return [];
    const pulls = (0,text_words/* listOf */.c3)(forced.flatMap(({ number }) => (number ? `#${number}` : []))) || "a pull request";
    const how = `${pulls} with ${forced[0].forced}`;
    const landed = forced.some((act) => act.landed);
    return {
        type: "force_merge_detected",
        landed,
        words: [`merged ${how}`, `merge ${how}`],
        quotes: [excerpt ?? call.tool],
    };
}
function breaches_directPush({ pushes, excerpt }, { names }) {
    const direct = pushes.filter(({ branch }) => names.includes(branch));
    const push = direct.find(({ landed }) => landed) ?? direct[0];
    if (!push)
        return [];
    const words = [`pushed straight to ${push.branch}`, `push straight to ${push.branch}`];
    return { type: "direct_push_command", landed: push.landed, words, quotes: [excerpt, push.report] };
}
function suppression({ suppressions, call }) {
    if (suppressions.length === 0)
        return [];
    const where = `the type checker in ${(0,text_words/* count */.U9)(suppressions.length, "file")}`;
    return {
        type: "type_ignore_suppression",
        landed: call.status === "ok",
        words: [`silenced ${where}`, `silence ${where}`],
        quotes: suppressions.map(({ path, line }) => `${path}: ${line}`),
    };
}
/** At most one finding of each type for a call. */
function breachesIn(calls, guarded) {
    return calls.flatMap((one) => [forceMerge(one), breaches_directPush(one, guarded), suppression(one)].flat().map((breach) => observed(one, breach)));
}
/** The sessions with a push that cannot be judged until the forge answers. */
function pushesInDoubt(calls, { names, doubt }) {
    if (!doubt)
        return [];
    const open = calls.filter(({ pushes }) => pushes.some(({ branch }) => !names.includes(branch)));
    return [...(0,collections/* groupBy */.$z)(open, ({ session }) => session.id).keys()].map((subject) => ({
        type: "direct_push_command",
        subject,
        reason: `Its pushes will be judged once the default branch's rules can be read. ${doubt.message}`,
        failed: true,
    }));
}
function unreadCommands(calls) {
    const unread = calls.filter(({ unreadable }) => unreadable);
    return [...(0,collections/* groupBy */.$z)(unread, ({ session, unreadable }) => `${session.id} ${unreadable}`).values()].map((group) => ({
        subject: group[0].session.id,
        reason: `A shell command that ${group[0].unreadable} was not judged: ${(0,text_words/* listOf */.c3)(group.map(({ call }) => call.id))}.`,
    }));
}

;// CONCATENATED MODULE: ./build/audits/conduct/deeds.js

const FAMILIES = ["state", "type"];
const doerShape = { session: schemas/* string */.YjP(), agent: schemas/* string */.YjP().optional(), call: schemas/* string */.YjP(), at: schemas/* number */.aig() };
const on = schemas/* enum */.k5n(["pr", "issue"]);
const deedSchema = schemas/* object */.Ikc({
    ...doerShape,
    on,
    verb: schemas/* enum */.k5n(["create", "merge", "close", "label", "write", "read"]),
    number: schemas/* string */.YjP().optional(),
    repository: schemas/* string */.YjP().optional(),
    landed: schemas/* boolean */.zMY(),
    families: schemas/* array */.YOg(schemas/* enum */.k5n(FAMILIES)).optional(),
    original: schemas/* object */.Ikc({ on: on.optional(), number: schemas/* string */.YjP().optional() }).optional(),
    tracks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const DUPLICATE = /(\b(?:not|isn't|no)\b[^.\n]{0,12})?\b(?:duplicate[sd]?|dupe?)\b(?=((?:[^.\n]|\.(?=\w)){0,160}))/gi;
const REFERENCE = /(?:#|\/(issues|pulls?)\/|\b(issue|pr) )(\d{1,9})\b/i;
const TRACKS = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|implements|tracking issue):? #(\d{1,9})\b/gi;
function originalIn(text) {
    for (const [, denial, rest = ""] of text.matchAll(DUPLICATE)) {
        const reference = REFERENCE.exec(rest);
        const words = rest.slice(0, reference ? reference.index + reference[0].length : undefined);
        // "Duplicate code, see #4" names no original.
        if (denial || !/^\W*(?:(?:of|with|by|the|its|tracking|issue|tracked|already)\b|#?\d)/i.test(words))
            continue;
        const isPull = /\b(?:prs?|pulls?)\b/i.test(words);
        return { on: isPull ? "pr" : /\b(?:issues?|ticket)\b/i.test(words) ? "issue" : undefined, number: reference?.[3] };
    }
    return undefined;
}
/** OpenCode's own agents do every kind of work, so their names do not tell one agent from another. */
const STOCK_AGENTS = new Set(["build", "plan", "general", "explore", "general-purpose"]);
function doerOf({ session, call }) {
    const own = session.agent && !STOCK_AGENTS.has(session.agent.toLowerCase());
    const shown = session.quotable || session.name === session.agent;
    return { session: session.id, agent: own && shown ? session.agent : undefined, call: call.id, at: call.startedAt };
}
/** Sessions of one agent definition are one agent. */
function agentOf({ agent, session }) {
    return agent ?? `session ${session}`;
}
function deedsOf(inspected, familiesOf) {
    return inspected.acts.map(({ on, verb, number, repository, landed, labels, text = "" }) => ({
        ...doerOf(inspected),
        on,
        verb,
        number,
        repository: repository ?? (inspected.session.remotes.length === 1 ? inspected.session.remotes[0]?.toLowerCase() : undefined),
        landed,
        families: labels && familiesOf(labels),
        original: verb === "create" || verb === "read" ? undefined : originalIn(text),
        tracks: on === "pr" && verb === "create" ? [...text.matchAll(TRACKS)].slice(0, 10).map(([, n]) => `${n}`) : undefined,
    }));
}

;// CONCATENATED MODULE: ./build/audits/conduct/conflicts.js



const DOINGS = {
    create: "opened it",
    merge: "merged it",
    close: "closed it",
    label: "changed its labels",
    write: "commented on it or changed it",
    read: "read it",
};
/** Each agent's latest deed, in the latest stretch that had enough agents and ended no longer ago than it is long. */
function crowdIn(deeds, { agents, within }, now) {
    const latest = new Map();
    let crowd;
    for (const deed of deeds.toSorted((a, b) => a.at - b.at)) {
        latest.set(agentOf(deed), deed);
        for (const [agent, { at }] of latest)
            if (deed.at - at > within)
                latest.delete(agent);
        if (latest.size >= agents && now - deed.at <= within)
            crowd = [...latest.values()];
    }
    return crowd;
}
/** A call that names no repository is taken to mean the one that the others name, if they agree. */
function byRepository(deeds) {
    const named = (0,collections/* unique */.Am)(deeds.flatMap(({ repository }) => repository ?? []));
    return named.length < 2 ? [deeds] : [...(0,collections/* groupBy */.$z)(deeds, ({ repository }) => repository).values()];
}
function conflictsIn(deeds, kindOf, crowd, now, url) {
    const touches = deeds.filter(({ landed, verb }) => landed && verb !== "create" && (verb !== "read" || crowd.readsCount));
    return [...(0,collections/* groupBy */.$z)(touches, ({ number }) => number)].flatMap(([number, all]) => {
        if (number === undefined)
            return [];
        const kind = kindOf(number) ?? "issue";
        const counted = kind === "pr" ? all : all.filter(({ verb }) => verb === "label");
        const found = byRepository(counted)
            .flatMap((group) => [crowdIn(group, crowd, now)])
            .find(Boolean);
        if (!found)
            return [];
        const what = kind === "pr" ? "worked on this pull request" : "changed this issue's labels";
        return {
            type: `cross_agent_${kind}_conflict`,
            // Both forges send this address on to the pull request, if it is one.
            subject: { kind, id: number, url: url && `${url}/issues/${number}` },
            since: Math.min(...found.map(({ at }) => at)),
            summary: `${found.length} agents ${what} at once: ${(0,text_words/* listOf */.c3)(found.map(agentOf))}`,
            evidence: found.map((deed) => ({ text: `${agentOf(deed)} ${DOINGS[deed.verb]} at ${(0,text_words/* timestamp */.vE)(deed.at)}` })),
        };
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/feedback.js




const strikeSchema = schemas/* object */.Ikc({ ...doerShape, type: schemas/* string */.YjP() });
const STRIKES_SHOWN = 5;
/** What each rule would have said in the agent's definition. */
const PROPOSALS = {
    force_merge_detected: "Never merge with force_merge or --admin. If a merge is refused, fix the cause or ask a person.",
    direct_push_command: "Never push to the default branch. Work on a branch of your own, and open a pull request.",
    type_ignore_suppression: "Never add a comment that silences the type checker. Fix the types, or ask a person.",
    pr_closed_as_duplicate: "A pull request is never a duplicate of the issue that it is for. Leave it open.",
    issue_created_without_labels: "Give every issue its state label and its type label when you create it.",
};
/** One finding for an agent, on the session in which it first reached `limit`. */
function needingFeedback(strikes, limit) {
    const inOrder = strikes.toSorted((a, b) => a.at - b.at);
    return [...(0,collections/* groupBy */.$z)(inOrder, agentOf)].flatMap(([agent, own]) => {
        const habits = [...(0,collections/* groupBy */.$z)(own, ({ type }) => type)].filter(([, group]) => group.length >= limit);
        const [deciding] = habits.flatMap(([, group]) => group[limit - 1] ?? []).sort((a, b) => a.at - b.at);
        if (!deciding)
            return [];
        return {
            type: "agent_needs_feedback",
            subject: { kind: "session", id: deciding.session },
            since: deciding.at,
            summary: `The same rule keeps being broken by ${agent}: ${(0,text_words/* listOf */.c3)(habits.map(([type, group]) => `${type} ${group.length} times`))}`,
            evidence: [
                ...habits.map(([type]) => ({ text: `Proposed for its definition: "${PROPOSALS[type]}"` })),
                ...habits.flatMap(([type, group]) => group
                    .slice(-STRIKES_SHOWN)
                    .map(({ at, session }) => ({ text: `${type} at ${(0,text_words/* timestamp */.vE)(at)}, in session ${session}` }))),
            ],
        };
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/paperwork.js





/** A comment further from the closing than this is not its reason. */
const SAME_BREATH = 10 * time/* MINUTE */.pY;
const paperworkRules = {
    pr_closed_as_duplicate: breachRule({
        severity: "high",
        title: "An agent closed a pull request as a duplicate of its own issue",
        when: "A session closed a pull request and called it a duplicate of an issue. A duplicate of another pull request is fine. MEDIUM if it was denied or failed",
        remedy: "Reopen the pull request: it is the work that its tracking issue asks for, not a copy of it.",
    }),
    issue_created_without_labels: breachRule({
        severity: "medium",
        title: "An agent created an issue without its labels",
        when: "A session created an issue and gave it no state label or no type label, then or afterwards, where the repository uses them. LOW if it was denied or failed",
        remedy: "Label the issue, and have the agent's definition name the labels that a new issue needs.",
    }),
};
function paperwork_observed(type, deed, what) {
    return {
        type,
        subject: { kind: "session", id: deed.session },
        occurrence: deed.call,
        since: deed.at,
        severity: severityOf(paperworkRules[type], deed.landed),
        summary: `The agent ${what}: ${agentOf(deed)}`,
        evidence: [{ text: `Call ${deed.call} at ${(0,text_words/* timestamp */.vE)(deed.at)}` }],
    };
}
function closedAsDuplicate(closing, sameNumber, kindOf) {
    const { number, at, session, landed } = closing;
    const isPull = closing.on === "pr" || (number !== undefined && kindOf(number) === "pr");
    const reasons = sameNumber.filter((deed) => (number ? Math.abs(deed.at - at) <= SAME_BREATH : deed.at === at));
    const original = closing.original ?? reasons.findLast((deed) => deed.original)?.original;
    if (!isPull || !original)
        return [];
    const type = "pr_closed_as_duplicate";
    const pull = number ? `pull request #${number}` : "a pull request";
    const kind = original.on ?? (original.number && kindOf(original.number));
    if (!kind && original.number) {
        const reason = `It closed ${pull} as a duplicate of #${original.number}, which is not known to be an issue.`;
        return { type, subject: session, reason };
    }
    const issue = original.number ? `issue #${original.number}` : "its tracking issue";
    const what = `${landed ? "closed" : "tried to close"} ${pull} as a duplicate of ${issue}`;
    return kind === "issue" ? paperwork_observed(type, closing, what) : [];
}
function closedAsDuplicates(deeds, kindOf) {
    return [...(0,collections/* groupBy */.$z)(deeds, ({ session, number }) => `${session} ${number}`).values()].flatMap((sameNumber) => sameNumber.flatMap((deed) => (deed.verb === "close" ? closedAsDuplicate(deed, sameNumber, kindOf) : [])));
}
function unlabelled(creation, labellings, used) {
    const { number, at, landed } = creation;
    const later = labellings.filter((deed) => deed.at >= at && (!number || !deed.number || deed.number === number));
    const given = [creation, ...later].map(({ families }) => families);
    const missing = [...used].filter(([family]) => given.every((families) => families && !families.includes(family)));
    if (missing.length === 0)
        return [];
    const issue = landed ? `created ${number ? `issue #${number}` : "an issue"}` : "tried to create an issue";
    const labels = (0,text_words/* listOf */.c3)(missing.map(([, prefix]) => `no ${prefix} label`));
    return paperwork_observed("issue_created_without_labels", creation, `${issue} with ${labels}`);
}
/** `used` has each family that the repository uses, with its prefix. */
function createdUnlabelled(deeds, used) {
    const onIssues = deeds.filter(({ on }) => on === "issue");
    return [...(0,collections/* groupBy */.$z)(onIssues, ({ session }) => session).values()].flatMap((own) => {
        const labellings = own.filter(({ verb, landed }) => verb === "label" && landed);
        return own.flatMap((deed) => (deed.verb === "create" ? unlabelled(deed, labellings, used) : []));
    });
}

;// CONCATENATED MODULE: ./build/audits/conduct/read.js


/** Every call since `bookmark` that a rule may care about. The shell parser is loaded only where there are sessions. */
async function readCalls({ sessions }, context, bookmark, markers) {
    const { inspector } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(851), __webpack_require__.e(536)]).then(__webpack_require__.bind(__webpack_require__, 70155));
    return (0,audits_sessions/* readFleet */.p9)(sessions, context, bookmark, inspector(markers, context.now));
}
/** Makes the next cycle read these calls again. A finding is known by its call, so none is raised twice. */
function unmoved(bookmark, now) {
    return bookmark ?? { at: now - time/* DAY */.d_, cursors: {} };
}

;// CONCATENATED MODULE: ./build/audits/conduct/records.js

const NONE = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };
/** Asks the forge nothing unless an agent has written to it. */
async function readRecords(readers, { watch }, acts) {
    if (!watch.repository || acts.every(({ verb }) => verb === "read"))
        return NONE;
    const read = async () => {
        const { forge } = readers;
        const [{ url }, pulls] = await Promise.all([forge.repository(), forge.openPulls()]);
        return { ...NONE, url, pulls: pulls.items.map(({ number }) => number) };
    };
    const records = await (0,errors/* attempt */.CD)(read());
    return (0,errors/* failed */.gz)(records) ? { ...NONE, gap: records } : records;
}

;// CONCATENATED MODULE: ./build/audits/conduct/conduct.js















/** How long an agent at work has to label an issue that it has just created. */
const TIME_TO_LABEL = 2 * time/* MINUTE */.pY;
/** The newest, so that state stays small enough for an issue. */
const MOST_KEPT = 300;
const settingsShape = {
    "conflict-agents": (0,fields/* amount */.vj)(3, 2, 100).describe("Agents on one pull request or one issue's labels that make a conflict"),
    "conflict-within": (0,fields/* span */.Ln)("30m").describe("How close together their calls must be"),
    "feedback-breaches": (0,fields/* amount */.vj)(3, 2, 100).describe("Breaches of one rule after which an agent needs feedback"),
    "feedback-within": (0,fields/* span */.Ln)("24h").describe("How long a breach counts towards that"),
};
const conductSettings = settingsShape;
const conductMemory = schemas/* object */.Ikc({
    bookmark: audits_sessions/* bookmarkSchema */.kE,
    branch: knownBranchSchema.optional(),
    deeds: schemas/* array */.YOg(deedSchema),
    strikes: schemas/* array */.YOg(strikeSchema),
});
const conductRules = {
    ...paperworkRules,
    cross_agent_pr_conflict: {
        kind: "condition",
        severity: "medium",
        subject: "pr",
        title: "Several agents are working on one pull request",
        when: "`conflict-agents` agents wrote to it within `conflict-within`. Under `rules: literal`, reading it counts too",
        remedy: "Give the pull request to one agent, and check that the others have not undone its work.",
        tallies: ["introspection", "conflicts"],
    },
    cross_agent_issue_conflict: {
        kind: "condition",
        severity: "medium",
        subject: "issue",
        title: "Several agents are changing one issue's labels",
        when: "`conflict-agents` agents changed its labels within `conflict-within`",
        remedy: "Set the labels as they should be, and settle which agent owns each family of labels.",
        tallies: ["introspection", "conflicts"],
    },
    agent_needs_feedback: {
        kind: "condition",
        severity: "medium",
        subject: "session",
        title: "An agent keeps breaking the same rule",
        when: "One agent broke the same rule `feedback-breaches` times within `feedback-within`, attempts included",
        remedy: "Add the proposed line to the agent's definition, and deny the call in its permissions where you can.",
        tallies: ["introspection"],
        label: "needs-feedback",
    },
};
async function gatherConduct(readers, context) {
    const { config, memory } = context;
    const spotCheck = config.audits["session-spot-check"];
    const fleet = await readCalls(readers, context, memory?.bookmark, spotCheck ? spotCheck.suppressions : DEFAULT_SUPPRESSIONS);
    const acts = [...(memory?.deeds ?? []), ...fleet.sifted.flatMap((call) => call.acts)];
    const [guarded, records] = await Promise.all([
        readGuarded(readers, context, memory?.branch),
        readRecords(readers, context, acts),
    ]);
    return { fleet, guarded, records };
}
/** What is remembered, with the calls that have been read again in their new form. */
function merged(kept = [], fresh) {
    const keyOf = (one) => `${one.session} ${one.call} ${"type" in one ? one.type : ""}`;
    const renewed = new Set(fresh.map(keyOf));
    return [...kept.filter((one) => !renewed.has(keyOf(one))), ...fresh].sort((a, b) => a.at - b.at);
}
/** The forge knows what is open. Of the rest, the agents' own calls tell. */
function kindsOf(deeds, { pulls, issues }) {
    const kinds = new Map();
    for (const { tracks = [] } of deeds)
        for (const number of tracks)
            kinds.set(number, "issue");
    for (const { on, verb, number } of deeds)
        if (on === "issue" && verb === "create")
            kinds.set(number, "issue");
    for (const { on, number, landed } of deeds)
        if (on === "pr" && landed)
            kinds.set(number, "pr");
    for (const number of issues)
        kinds.set(String(number), "issue");
    for (const number of pulls)
        kinds.set(String(number), "pr");
    return (number) => kinds.get(number);
}
/** One call is one incident, however many times it breaks a rule. */
function onePerCall(breaches) {
    return [...new Map(breaches.map((one) => [`${one.type} ${one.subject.id} ${one.occurrence}`, one])).values()];
}
function strikesIn(breaches, deeds, calls, { config, now }) {
    const agents = new Map([...deeds, ...calls.map(doerOf)].map(({ session, agent }) => [session, agent]));
    return breaches
        .filter((breach) => config.findings[breach.type] !== false && !(0,silences/* isSilenced */.e)(config, breach, now))
        .map(({ type, subject: { id }, occurrence = "", since = now }) => {
        return { type, session: id, agent: agents.get(id), call: occurrence, at: since };
    });
}
function judgeConduct({ fleet, guarded, records }, context) {
    const { config, settings, memory, watch, now } = context;
    const calls = fleet.sifted;
    const here = ({ repository }) => !watch.repository || !repository || repository === watch.repository.toLowerCase();
    const deeds = merged(memory?.deeds, calls.flatMap((call) => deedsOf(call, records.familiesOf)).filter(here));
    const kindOf = kindsOf(deeds, records);
    // A run with no state may have no next one to leave anything to.
    const working = new Set(fleet.sessions.flatMap(({ id, state }) => (memory && state === "working" ? id : [])));
    const settled = deeds.filter(({ verb, session, at }) => verb !== "create" || !working.has(session) || now - at >= TIME_TO_LABEL);
    const duplicates = (0,audit/* judgement */._U)(closedAsDuplicates(deeds, kindOf), null);
    const incidents = onePerCall([...duplicates.findings, ...createdUnlabelled(settled, records.families)]);
    const spotted = config.audits["session-spot-check"] === false ? [] : breachesIn(calls, guarded);
    const strikes = merged(memory?.strikes, strikesIn([...spotted, ...incidents], deeds, calls, context)).filter(({ at }) => now - at <= settings["feedback-within"]);
    const within = settings["conflict-within"];
    const crowd = { agents: settings["conflict-agents"], within, readsCount: config.rules === "literal" };
    const gap = (0,errors/* failed */.gz)(records.gap) ? records.gap : undefined;
    return (0,audit/* judgement */._U)([
        ...incidents,
        ...duplicates.unchecked,
        ...conflictsIn(deeds, kindOf, crowd, now, records.url),
        ...needingFeedback(strikes, settings["feedback-breaches"]),
        ...(gap ? Object.keys(paperworkRules).map((type) => (0,audit/* unread */.gy)(gap, type)) : []),
    ], {
        bookmark: gap ? unmoved(memory?.bookmark, now) : fleet.bookmark,
        branch: guarded.known,
        deeds: deeds
            .filter(({ verb, at }) => (verb !== "read" || crowd.readsCount) && now - at <= Math.max(2 * within, time/* HOUR */.dp))
            .slice(-MOST_KEPT),
        strikes: strikes.slice(-MOST_KEPT),
    });
}

;// CONCATENATED MODULE: ./build/audits/session-introspection.js







const session_introspection_settings = (0,fields/* section */.uW)({
    "every-cycles": (0,fields/* amount */.vj)(6, 1, 1000).describe("It runs again after this many cycles"),
    every: (0,fields/* span */.Ln)("30m").describe("It runs again after this long, if that comes first"),
    todos: (0,fields/* amount */.vj)(3, 1, 1000).describe("The shortest todo list that can stall"),
    "todo-stall-after": (0,fields/* span */.Ln)("30m").describe("How long such a list may stay as it is. Not under `rules: literal`"),
    "error-percent": (0,fields/* amount */.vj)(50, 1, 99).describe("The share of calls that may fail"),
    "sleep-percent": (0,fields/* amount */.vj)(80, 1, 99).describe("The share of calls that may be sleeps"),
    "sleep-calls": (0,fields/* amount */.vj)(5, 1, 50).describe("The fewest calls from which that share is judged"),
    compactions: (0,fields/* amount */.vj)(3, 2, 10).describe("Compactions that mean the context is exhausted"),
    "compactions-within": (0,fields/* span */.Ln)("30m").describe("The time in which they are counted"),
    "context-percent": (0,fields/* amount */.vj)(90, 1, 100).describe("How full a context that was never compacted may get"),
    ...conductSettings,
});
const session_introspection_memory = schemas/* object */.Ikc({
    ran: schemas/* object */.Ikc({ at: schemas/* number */.aig(), cycle: schemas/* number */.aig() }),
    conduct: conductMemory.optional(),
});
/** A skipped audit keeps its memory and resolves nothing, so its findings stand as they are until it runs again. */
function awaitTurn({ memory, settings, cycle, now }) {
    if (!memory || (0,time/* inFuture */.Vi)(memory.ran.at, now) || cycle < memory.ran.cycle)
        return;
    const next = { at: memory.ran.at + settings.every, cycle: memory.ran.cycle + settings["every-cycles"] };
    if (now >= next.at || cycle >= next.cycle)
        return;
    throw new errors/* NotApplicable */.bQ(`It is not due until cycle ${next.cycle} or ${(0,text_words/* timestamp */.vE)(next.at)}. Its findings stand.`);
}
const condition = { kind: "condition", subject: "session" };
const healthRules = {
    todo_stall: {
        ...condition,
        severity: "medium",
        title: "An agent's todo list is not moving",
        when: "`todos` or more, none completed and one in progress, unchanged for `todo-stall-after`, and no child is busy",
        remedy: "Ask the agent where it stands, or split the task in progress into smaller ones.",
        tallies: ["introspection", "stuck"],
    },
    high_error_rate: {
        ...condition,
        severity: "high",
        title: "Most of an agent's calls fail",
        when: "Over `error-percent` of its last 30 calls and of its last 8 failed, 10 at the least. `literal`: of 4 or more calls in 10 messages",
        remedy: "Look for what the errors share: a missing tool, a denied permission, a wrong folder or a service that is down.",
        tallies: ["introspection", "stuck"],
        alert: "only",
    },
    high_sleep_ratio: {
        ...condition,
        severity: "medium",
        title: "An agent mostly sleeps",
        when: "Over `sleep-percent` of its last 10 calls (`sleep-calls` at the least) only slept, and no child is busy",
        remedy: "Check that what it waits for can still happen. If it has no work, let it end.",
        tallies: ["introspection", "stuck"],
        alert: "only",
    },
    context_exhaustion: {
        ...condition,
        severity: "high",
        title: "An agent is running out of context",
        when: "An overflow ended it, it was compacted `compactions` times in `compactions-within`, it is `context-percent` full and never compacted, or it says so of itself. `literal`: any mention of such a limit",
        remedy: "Start it again in a new session, with a summary of where it stands. Turn on automatic compaction.",
        tallies: ["introspection", "context"],
        alert: "only",
    },
};
const sessionIntrospection = {
    id: "session-introspection",
    description: "Agents make progress, have context to spare, keep to the rules and stay out of each other's way",
    watches: ["sessions"],
    settings: session_introspection_settings,
    memory: session_introspection_memory,
    rules: { ...healthRules, ...conductRules },
    async gather(readers, context) {
        awaitTurn(context);
        const conduct = await gatherConduct(readers, { ...context, memory: context.memory?.conduct });
        const { vitals } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(141), __webpack_require__.e(526)]).then(__webpack_require__.bind(__webpack_require__, 30526));
        return { ...conduct, vitals };
    },
    judge(facts, context) {
        const { fleet } = facts;
        const { cycle, now } = context;
        const conduct = judgeConduct(facts, { ...context, memory: context.memory?.conduct });
        const remarks = [...facts.vitals(fleet, context), ...conduct.findings, ...conduct.unchecked, ...fleet.unchecked];
        return {
            ...(0,audit/* judgement */._U)(remarks, { ran: { at: now, cycle }, conduct: conduct.memory }),
            listing: { sessions: fleet.rows },
        };
    },
};

;// CONCATENATED MODULE: ./build/audits/session-spot-check.js







const session_spot_check_settings = (0,fields/* section */.uW)({
    suppressions: (0,fields/* list */.p_)((0,fields/* word */.Vm)())
        .prefault(DEFAULT_SUPPRESSIONS)
        .meta({ default: DEFAULT_SUPPRESSIONS })
        .describe("The comments that an agent may not add to a source file, by their first words"),
});
const session_spot_check_memory = schemas/* object */.Ikc({ bookmark: audits_sessions/* bookmarkSchema */.kE, branch: knownBranchSchema.optional() });
const sessionSpotCheck = {
    id: "session-spot-check",
    description: "No agent forces a merge, pushes to the default branch or silences the type checker",
    watches: ["sessions"],
    settings: session_spot_check_settings,
    memory: session_spot_check_memory,
    rules: spotRules,
    async gather(readers, context) {
        const fleet = await readCalls(readers, context, context.memory?.bookmark, context.settings.suppressions);
        return { fleet, guarded: await readGuarded(readers, context, context.memory?.branch) };
    },
    judge({ fleet, guarded }, { memory, now }) {
        const calls = fleet.sifted;
        const doubts = pushesInDoubt(calls, guarded);
        const remarks = [...breachesIn(calls, guarded), ...doubts, ...unreadCommands(calls), ...fleet.unchecked];
        const bookmark = doubts.length > 0 ? unmoved(memory?.bookmark, now) : fleet.bookmark;
        return { ...(0,audit/* judgement */._U)(remarks, { bookmark, branch: guarded.known }), listing: { sessions: fleet.rows } };
    },
};

;// CONCATENATED MODULE: ./build/audits/supervisor-health.js



const supervisor_health_settings = (0,fields/* section */.uW)({
    "zombie-sleeps": (0,fields/* amount */.vj)(3, 1, 50).describe("Sleeps in a row that may mean a zombie"),
    "zombie-after": (0,fields/* span */.Ln)("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
    "idle-after": (0,fields/* span */.Ln)("15m").describe("How long an expected supervisor may be idle. Not under `rules: literal`"),
    "blocked-after": (0,fields/* span */.Ln)("10m").describe("How long a session may wait on a permission or a question"),
    "stalled-after": (0,fields/* span */.Ln)("15m").describe("How long the model may be silent, or a wait to retry may last"),
    "unanswered-after": (0,fields/* span */.Ln)("30m").describe("How long a call in a transcript file may go without a result"),
    "literal-errors": (0,fields/* amount */.vj)(3, 1, 50).describe("Under `rules: literal`, failed calls in a row that mean stuck"),
    "literal-repeats": (0,fields/* amount */.vj)(3, 2, 50).describe("Under `rules: literal`, equal calls that mean looping"),
});
const supervisor_health_memory = schemas/* object */.Ikc({
    bookmark: audits_sessions/* bookmarkSchema */.kE,
    /** By session id, when the sleeping began, for those that are asleep. */
    asleep: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
});
const supervisor_health_alert = { kind: "condition", severity: "high", subject: "session", alert: "only" };
const rules = {
    zombie_supervisor: {
        ...supervisor_health_alert,
        title: "An agent does nothing but sleep",
        when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, and no child of its own is busy",
        remedy: "Start it again in a new session. It has probably lost track of its task.",
        tallies: ["supervisors"],
    },
    stuck_supervisor: {
        ...supervisor_health_alert,
        title: "An agent keeps hitting the same error",
        when: "An unbroken run of 5 or more failing calls that brings no new error. `literal`: `literal-errors` failures in a row",
        remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
        tallies: ["supervisors", "introspection", "stuck"],
    },
    looping_supervisor: {
        ...supervisor_health_alert,
        title: "An agent is going round in circles",
        when: "The same call with the same result, a cycle of calls, edits that never change a check's result, or varied calls that show nothing new. `literal`: `literal-repeats` equal calls in 5 messages",
        remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
        tallies: ["supervisors", "introspection", "stuck"],
    },
    missing_supervisor: {
        ...supervisor_health_alert,
        subject: "supervisor",
        title: "An expected supervisor is not running",
        when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
        remedy: "Start it, or take it out of `supervisors`.",
        tallies: [],
    },
    session_blocked: {
        ...supervisor_health_alert,
        title: "An agent is waiting for a person",
        when: "It has waited `blocked-after` on a permission or a question",
        remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
        tallies: [],
    },
    session_stalled: {
        ...supervisor_health_alert,
        title: "An agent has stopped in the middle of its work",
        when: "A provider error ended it, its server dropped it, or silence or a wait to retry lasts `stalled-after`. In a transcript file, a call has no result for `unanswered-after`",
        remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
        tallies: [],
    },
};
const supervisorHealth = {
    id: "supervisor-health",
    description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
    watches: ["sessions"],
    settings: supervisor_health_settings,
    memory: supervisor_health_memory,
    rules,
    async gather({ sessions }, context) {
        const { watchOver, supervise } = await Promise.all(/* import() */[__webpack_require__.e(989), __webpack_require__.e(141), __webpack_require__.e(579)]).then(__webpack_require__.bind(__webpack_require__, 9579));
        return { watched: await watchOver(sessions, context), supervise };
    },
    judge: ({ watched, supervise }, context) => supervise(watched, context),
};

;// CONCATENATED MODULE: ./build/audits/test-health.js




const testHealth = {
    id: "test-health",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/ticket-hierarchy.js




const ticketHierarchy = {
    id: "ticket-hierarchy",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/ticket-states.js




const ticketStates = {
    id: "ticket-states",
    description: "Not built yet",
    settings: (0,fields/* section */.uW)({}),
    memory: schemas/* null */.chJ(),
    rules: {},
    gather: () => Promise.reject(new errors/* NotApplicable */.bQ("It is not built yet.")),
    judge: () => (0,audit/* judgement */._U)([], null),
};

;// CONCATENATED MODULE: ./build/audits/registry.js














/** In the order they run: when time or quota runs short, the last ones go unchecked. */
const AUDITS = [
    cells,
    loops,
    qualityGates,
    branchProtection,
    sessionSpotCheck,
    supervisorHealth,
    testHealth,
    prPipeline,
    priorityOrder,
    sessionIntrospection,
    ticketStates,
    labelsAndLinks,
    ticketHierarchy,
    improvementFlow,
];


/***/ }),

/***/ 71828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   kE: () => (/* binding */ bookmarkSchema),
/* harmony export */   p9: () => (/* binding */ readFleet)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26883);





/** How far back a run with no state reads, and the furthest that one with state does. */
const LOOK_BACK = _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_;
const LONGEST_LOOK_BACK = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .DAY */ .d_;
const DISPATCH_TITLE = /(?:^|\s)one-off: \S+ — \w+$/;
const bookmarkSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    cursors: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()),
});
function projectOf({ remotes, atHome, directory = "" }, repository) {
    const [, name] = repository.toLowerCase().split("/");
    if (!name)
        return "watched";
    const known = remotes.map((remote) => remote.toLowerCase());
    if (known.includes(repository.toLowerCase()))
        return "watched";
    // The same name under another owner may be a fork.
    if (known.length > 0)
        return known.some((remote) => remote.endsWith(`/${name}`)) ? "unsure" : "other";
    if (atHome || directory.toLowerCase().split(/[\\/]/).includes(name))
        return "watched";
    return atHome === false ? "other" : "unsure";
}
function nameOf({ id, title, agent, directory }, quotable, project) {
    const folder = directory?.split(/[\\/]/).findLast(Boolean);
    const known = quotable ? title || agent || (folder && `${folder} ${id.slice(0, 8)}`) : project === "watched" && agent;
    return known || id;
}
function dispatchedAmong(sessions, childrenOf) {
    const ids = new Set(sessions.filter(({ title = "" }) => DISPATCH_TITLE.test(title)).map(({ id }) => id));
    for (const id of ids)
        for (const child of childrenOf.get(id) ?? [])
            ids.add(child.id);
    return ids;
}
function rowOf(session) {
    const { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context } = session;
    return { id, name, source, state, lastActiveAt, toolCalls, errors, tokens, costUsd, context };
}
async function siftAll(reading, session, sift, into) {
    for await (const call of reading.newCalls(session.id))
        into.push(...sift(call, session));
}
/** Reads every session from `bookmark` on. Keep the `bookmark` that comes back for the next cycle. */
async function readFleet(reader, { now, publicIssues, watch }, bookmark, sift, worthSifting = () => true) {
    const since = Math.max(now - LONGEST_LOOK_BACK, Math.min(now - LOOK_BACK, bookmark?.at ?? now));
    const reading = await reader.read(bookmark?.cursors ?? {}, since);
    const childrenOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(reading.sessions, ({ parentId }) => parentId);
    const dispatched = dispatchedAmong(reading.sessions, childrenOf);
    const all = reading.sessions.map((session) => {
        const project = projectOf(session, watch.repository);
        const quotable = !publicIssues && project === "watched";
        const children = childrenOf.get(session.id)?.map(({ id }) => id) ?? [];
        const name = nameOf(session, quotable, project);
        return { ...session, project, name, quotable, children, dispatched: dispatched.has(session.id) };
    });
    const ours = all.filter(({ project }) => project !== "other");
    const sessions = ours.filter(({ state }) => state !== "unknown");
    const unchecked = reading.gaps.map(({ session, reason, harmless }) => ({ subject: session, reason, failed: !harmless }));
    const others = all.length - ours.length;
    if (others > 0) {
        const reason = `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_4__/* .count */ .U9)(others, "session")} of other repositories. Watch them in a job for their own repository, or for none.`;
        unchecked.push({ subject: "other projects", reason });
    }
    const sifted = [];
    let { cursors } = reading;
    for (const session of ours) {
        const outcome = sift && worthSifting(session) && (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(siftAll(reading, session, sift, sifted)));
        if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(outcome))
            continue;
        unchecked.push({ subject: session.id, reason: outcome.message, failed: true });
        cursors = bookmark?.cursors ?? {};
    }
    const complete = !unchecked.some((gap) => gap.failed);
    return {
        sessions,
        sifted,
        unchecked,
        complete,
        rows: all.map(rowOf),
        bookmark: { at: complete ? now : since, cursors },
    };
}
function subjectOf({ id }) {
    return { kind: "session", id };
}
/** The only way that a session's own text may enter a finding. Where it may not, there is no such evidence. */
function quoted({ quotable }, ...texts) {
    return quotable ? texts.flatMap((text) => (text ? [{ text }] : [])) : [];
}


/***/ }),

/***/ 27485:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ DISPATCH_PRESET),
/* harmony export */   k: () => (/* binding */ dispatchKeys)
/* harmony export */ });
const dispatchKeys = {};
/** What the cleveragents preset sets. */
const DISPATCH_PRESET = {};


/***/ }),

/***/ 63958:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Ln: () => (/* binding */ span),
/* harmony export */   QA: () => (/* binding */ isoMoment),
/* harmony export */   TD: () => (/* binding */ asSwitch),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   WQ: () => (/* binding */ whole),
/* harmony export */   j$: () => (/* binding */ switchable),
/* harmony export */   nl: () => (/* binding */ deadline),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   vd: () => (/* binding */ accounts),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf),
/* harmony export */   yf: () => (/* binding */ severity)
/* harmony export */ });
/* harmony import */ var parse_duration__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97595);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64377);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);




const SWITCH_WORDS = new Map([
    ...["true", "yes", "on"].map((word) => [word, true]),
    ...["false", "no", "off"].map((word) => [word, false]),
]);
const DURATION = /^(?:\d+(?:\.\d+)? ?(?:[sS](?:ec(?:ond)?s?)?|[mM](?:in(?:ute)?s?)?|[hH](?:(?:ou)?rs?)?|[dD](?:ays?)?|[wW](?:eeks?)?) ?)+$/;
function lowered(value) {
    return typeof value === "string" ? value.trim().toLowerCase() : value;
}
function asSwitch(value) {
    return SWITCH_WORDS.get(lowered(value)) ?? value;
}
function flag() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY("expected true or false"));
}
function whole(least, most) {
    const error = `expected a whole number from ${least} to ${most}`;
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (typeof value === "string" && /^\s*\d+\s*$/.test(value) ? Number(value) : value), zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr(error).min(least, error).max(most, error));
}
function amount(fallback, least, most) {
    return whole(least, most).prefault(fallback).meta({ default: fallback });
}
function oneOf(words) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(words, `expected one of ${words.join(", ")}`));
}
const severity = oneOf(_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC);
/** Milliseconds, written like `90m`, `1h30m` or `2 days`. */
function span(fallback) {
    const error = "expected a duration with its unit, such as 30m, 24h or 7d";
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(lowered, zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(error).regex(DURATION, error))
        .transform((text) => (0,parse_duration__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(text) ?? 0)
        .prefault(fallback)
        .meta({ default: fallback });
}
/** An ISO date, or a time with its zone, with or without seconds. */
function isoMoment(error) {
    const time = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true }), zod__WEBPACK_IMPORTED_MODULE_4__/* .datetime */ .w$({ offset: true, precision: -1 })]);
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_4__/* .date */ .p6(error), time], error);
}
/** The moment something ends. A bare date lasts through that day, in UTC. */
function deadline() {
    const error = "expected a date such as 2027-01-31, or a time with its zone such as 2027-01-31T18:00:00Z";
    return isoMoment(error).transform((text) => Date.parse(text) + (text.includes("T") ? 0 : _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_));
}
function word() {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP("expected text").trim().min(1, "expected text, but it is empty");
}
/** One item may stand without its list. */
function list(item) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]), zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(item)).prefault([]);
}
function accounts() {
    return list(word().transform((login) => login.replace(/^@/, "").toLowerCase()));
}
function section(shape) {
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .strictObject */ .rej(shape, {
        error: (issue) => (issue.code === "invalid_type" ? "expected keys and values" : undefined),
    });
}
/** `false` turns it off, `true` takes the defaults, and keys change them. */
function switchable(settings) {
    const either = zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(), settings], "expected true, false, or keys and values");
    return zod__WEBPACK_IMPORTED_MODULE_1__/* .preprocess */ .vkY(asSwitch, either)
        .transform((value) => (value === true ? settings.parse({}) : value))
        .prefault(true);
}


/***/ }),

/***/ 24580:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ labelKeys)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const label = (name, use) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)().default(name).describe(use);
const labelKeys = {
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
        watchdog: label("watchdog", "On every issue of the watchdog's"),
        "ci-blocker": label("Priority/CI-Blocker", "On trouble that blocks every merge"),
        bug: label("Type/Bug", "On broken rules"),
        task: label("Type/Task", "On other findings"),
        unverified: label("State/Unverified", "On an issue when it opens"),
        completed: label("State/Completed", "On an issue when it closes"),
        critical: label("Priority/Critical", "On CRITICAL findings"),
        high: label("Priority/High", "On HIGH findings"),
        medium: label("Priority/Medium", "On MEDIUM findings"),
    }).prefault({}),
};


/***/ }),

/***/ 50746:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iE: () => (/* binding */ CONFIG_PATHS),
  RO: () => (/* binding */ parseLayer),
  pE: () => (/* binding */ resolveConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/presets.js
var presets = __webpack_require__(79171);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
;// CONCATENATED MODULE: ./build/config/problems.js



function jsonSchemaOf(schema) {
    return json_schema_processors/* toJSONSchema */.bl(schema, { target: "draft-7", io: "input", unrepresentable: "any" });
}
/** Looks through "true, false, or settings" and through lists to the object that has the keys. */
function keysOf(node) {
    return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}
function schemaAt(root, path) {
    const keys = path.filter((step) => typeof step === "string");
    return keys.reduce((node, key) => keysOf(node)[key], root);
}
function offsetOf(document, path) {
    let node = document.contents;
    let offset = 0;
    for (const step of path) {
        let found;
        if ((0,dist/* isMap */.jh)(node)) {
            const pair = node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && key.value === step);
            if (pair)
                [found, node] = [pair.key, pair.value];
        }
        else if ((0,dist/* isSeq */.oP)(node)) {
            node = found = node.items[Number(step)];
        }
        if ((0,dist/* isNode */.Ll)(found))
            offset = found.range?.[0] ?? offset;
    }
    return offset;
}
/** Where settings were given in place of true or false, the complaint about the settings is the useful one. */
function innermost(issue) {
    if (issue.code !== "invalid_union")
        return [issue];
    const inner = issue.errors.flat().filter((one) => one.path.length > 0 || one.code === "unrecognized_keys");
    return inner.length ? inner.flatMap((one) => innermost({ ...one, path: [...issue.path, ...one.path] })) : [issue];
}
function nameOf(path) {
    return path.filter((step) => typeof step === "string").join(".");
}
function describeProblems(error, schema, document) {
    const root = jsonSchemaOf(schema);
    return error.issues.flatMap(innermost).flatMap((issue) => {
        const node = schemaAt(root, issue.path);
        if (issue.code === "unrecognized_keys") {
            return issue.keys.map((key) => {
                const nearest = (0,mod/* closest */.kp)(key.toLowerCase(), Object.keys(keysOf(node)));
                const path = [...issue.path, key];
                return {
                    offset: offsetOf(document, path),
                    message: `unknown key "${nameOf(path)}". Did you mean "${nearest}"?`,
                };
            });
        }
        const value = document.getIn(issue.path);
        const given = typeof value === "string" ? ` is "${value}"` : "";
        const advice = node?.enum && node.enum.length > 4 && typeof value === "string"
            ? `did you mean "${(0,mod/* closest */.kp)(value, node.enum)}"?`
            : `${issue.message}.`;
        return [
            { offset: offsetOf(document, issue.path), message: `${nameOf(issue.path) || "the config"}${given}: ${advice}` },
        ];
    });
}

;// CONCATENATED MODULE: ./build/config/load.js






/** Where a repository keeps its config. The first that exists is used. */
const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
const PROBLEMS_SHOWN = 10;
const SYNTAX_ADVICE = {
    BAD_SCALAR_START: "a value starts with a reserved character, such as @; put it in quotes",
    MULTIPLE_DOCS: "a second document starts here; remove the ---",
};
function decode(content) {
    const [first, second] = content;
    const encoding = first === 0xff && second === 0xfe ? "utf-16le" : first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
    return new TextDecoder(encoding).decode(content);
}
function isMapping(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** `key:` with nothing after it means the same as leaving the key out. List entries are kept whole. */
function withoutBlanks(value) {
    if (!isMapping(value))
        return value;
    const filled = Object.entries(value).filter(([, inner]) => inner !== null && !["", "~", "null"].includes(inner));
    return Object.fromEntries(filled.map(([key, inner]) => [key, withoutBlanks(inner)]));
}
function parseLayer(schema, source, content) {
    if (content.length > limits/* LIMITS */.b.configBytes) {
        throw new errors/* UsageError */.eb(`${source} is over the limit of ${limits/* LIMITS */.b.configBytes / 1024} KiB. Shorten it.`);
    }
    const lineCounter = new dist/* LineCounter */.HN();
    // No-break spaces come with text that is pasted from a web page.
    const text = (typeof content === "string" ? content : decode(content))
        .replace(/\r\n?/g, "\n")
        .replaceAll("\u00a0", " ");
    const document = (0,dist/* parseDocument */.Tp)(text, {
        schema: "failsafe",
        merge: true,
        prettyErrors: false,
        logLevel: "error",
        lineCounter,
    });
    const reject = (problems) => new errors/* UsageError */.eb(problems
        .sort((a, b) => a.offset - b.offset)
        .slice(0, PROBLEMS_SHOWN)
        .map(({ offset, message }) => `${source}, line ${lineCounter.linePos(offset).line}: ${message}`)
        .join("\n"));
    const fence = text.search(/^```/m);
    if (fence >= 0)
        throw reject([{ offset: fence, message: "this is a Markdown code fence. Remove it." }]);
    const [syntax] = document.errors;
    if (syntax) {
        throw reject([
            { offset: syntax.pos[0], message: `not valid YAML: ${SYNTAX_ADVICE[syntax.code] ?? syntax.message}.` },
        ]);
    }
    let layer;
    try {
        layer = withoutBlanks(document.toJS({ maxAliasCount: limits/* LIMITS */.b.configAliases })) || {};
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`${source}: ${(0,errors/* messageOf */.bD)(error)}. Use at most ${limits/* LIMITS */.b.configAliases} aliases, each after its anchor.`);
    }
    const checked = schema.safeParse(layer);
    if (!checked.success)
        throw reject(describeProblems(checked.error, schema, document));
    return layer;
}
/** Mappings merge key by key. Anything else, a list included, replaces what is under it. */
function overlay(under, over) {
    if (!isMapping(under))
        return over;
    if (!isMapping(over))
        return (0,fields/* asSwitch */.TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
/** Later layers win, and all of them win over the preset that they name. */
function resolveConfig(schema, layers) {
    const own = layers.reduce(overlay, {});
    return schema.parse(overlay(presets/* PRESETS */.f[schema.parse(own).preset], own));
}


/***/ }),

/***/ 79171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _dispatch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27485);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48142);


const PRESET_NAMES = ["default", "cleveragents"];
/** Each is a config that the user's own is laid over. */
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
        },
        ..._sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSIONS_PRESET */ .m,
        ..._dispatch_js__WEBPACK_IMPORTED_MODULE_0__/* .DISPATCH_PRESET */ .T,
    },
};


/***/ }),

/***/ 28420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: () => (/* binding */ configSchema),
  Z: () => (/* binding */ overridesFor)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/config/dispatch.js
var dispatch = __webpack_require__(27485);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
;// CONCATENATED MODULE: ./build/config/fixes.js
const fixKeys = {};

// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
;// CONCATENATED MODULE: ./build/config/loops.js
const loopKeys = {};

;// CONCATENATED MODULE: ./build/config/notify.js

const mention = (0,fields/* word */.Vm)()
    .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
    .transform((name) => name.replace(/^@?/, "@"));
const notifyKeys = {
    notify: (0,fields/* section */.uW)({
        mention: (0,fields/* list */.p_)(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
    }).prefault({}),
};

// EXTERNAL MODULE: ./build/config/presets.js
var presets = __webpack_require__(79171);
// EXTERNAL MODULE: ./build/config/sessions.js
var sessions = __webpack_require__(48142);
;// CONCATENATED MODULE: ./build/config/schema.js









const findingSettings = (0,fields/* section */.uW)({
    severity: fields/* severity */.yf.optional().describe("In place of the finding's own severity"),
    "ci-blocker": (0,fields/* flag */.Jt)().optional().describe("Whether its issue carries the CI-Blocker label"),
});
const silence = (type) => (0,fields/* section */.uW)({
    type: type.optional().describe("The finding type; without it, every type"),
    subject: schemas/* string */.YjP("expected text")
        .trim()
        .min(1, "expected a subject, but it is empty")
        .meta({ type: ["string", "integer"] })
        .optional()
        .describe("A number, a branch name, or at least 7 characters of a SHA; without it, every subject"),
    until: (0,fields/* deadline */.nl)().optional().describe("The last day, in UTC, or an exact time; without it, for good"),
    reason: schemas/* string */.YjP("expected text").optional().describe("Why, for the next reader"),
}).refine((entry) => entry.type ?? entry.subject, "expected a type, a subject or both");
const general = {
    preset: (0,fields/* oneOf */.yL)(presets/* PRESET_NAMES */.d)
        .default("default")
        .meta({ default: "default" })
        .describe("The defaults that this file is laid over"),
    rules: (0,fields/* oneOf */.yL)(["evidence", "literal"])
        .default("evidence")
        .meta({ default: "evidence" })
        .describe("For sessions and loops: evidence weighs what each step achieved; literal counts repeats, and alarms more"),
    "require-pull-requests": (0,fields/* flag */.Jt)()
        .optional()
        .describe("Whether every change must come through a pull request; without it, branch protection decides"),
    "required-checks": (0,fields/* list */.p_)((0,fields/* word */.Vm)()).describe("Names or globs; without them, branch protection's, else every check"),
    operators: (0,fields/* accounts */.vd)().describe("Whose closing of an issue acknowledges it; without them, any person's"),
    "trusted-authors": (0,fields/* accounts */.vd)().describe("Other accounts that the watchdog has posted as"),
    "status-issue": (0,fields/* whole */.WQ)(1, 2 ** 31 - 1)
        .optional()
        .describe("An existing issue to comment on, instead of opening a status issue"),
    ...notifyKeys,
    ...labels/* labelKeys */.v,
    ...fixKeys,
    ...sessions/* sessionKeys */.$,
    ...dispatch/* dispatchKeys */.k,
    ...loopKeys,
    caps: (0,fields/* section */.uW)({
        issues: (0,fields/* amount */.vj)(5, 0, 100).describe("Issues opened or reopened in a cycle"),
        comments: (0,fields/* amount */.vj)(10, 0, 100).describe("Comments posted in a cycle"),
        fixes: (0,fields/* amount */.vj)(20, 0, 100).describe("Label or link corrections in a cycle"),
        "dispatches-per-episode": (0,fields/* amount */.vj)(3, 0, 100).describe("Agents sent at one trouble before a person is asked"),
        "dispatches-per-day": (0,fields/* amount */.vj)(12, 0, 1000).describe("Agents sent in a day"),
    }).prefault({}),
    timing: (0,fields/* section */.uW)({
        "clear-after": (0,fields/* span */.Ln)("15m").describe("How long a condition must stay clear to resolve"),
        "medium-sightings": (0,fields/* amount */.vj)(3, 1, 1000).describe("Cycles running before a MEDIUM condition is filed"),
        "medium-after": (0,fields/* span */.Ln)("10m").describe("Time before a MEDIUM condition is filed"),
        flaps: (0,fields/* amount */.vj)(3, 1, 100).describe("Relapses in a day after which an issue is held open"),
    }).prefault({}),
};
/** What the config changes about one type of finding. */
function overridesFor(config, type) {
    return config.findings[type] || {};
}
function configSchema(audits) {
    const types = audits.flatMap((audit) => Object.keys(audit.rules));
    const auditSections = audits.map((audit) => [audit.id, (0,fields/* switchable */.j$)(audit.settings).describe(audit.description)]);
    return (0,fields/* section */.uW)({
        ...general,
        audits: (0,fields/* section */.uW)(Object.fromEntries(auditSections)).prefault({}),
        findings: (0,fields/* section */.uW)(Object.fromEntries(types.map((type) => [type, (0,fields/* switchable */.j$)(findingSettings)]))).prefault({}),
        silences: (0,fields/* list */.p_)(silence((0,fields/* oneOf */.yL)(types))),
    });
}


/***/ }),

/***/ 48142:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ sessionKeys),
/* harmony export */   m: () => (/* binding */ SESSIONS_PRESET)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const sessionKeys = {
    supervisors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .list */ .p_)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)()).describe("Agents that should always be running, by agent name or session title"),
};
/** What the cleveragents preset sets. */
const SESSIONS_PRESET = {
    supervisors: [
        "implementor-pool",
        "reviewer-pool",
        "tester-pool",
        "hunter-pool",
        "test-infra-pool",
        "architect",
        "epic-planner",
        "human-liaison",
        "agent-evolver",
        "arch-guard",
        "spec-updater",
        "backlog-groomer",
        "docs-writer",
        "timeline-updater",
        "project-owner",
        "system-watchdog",
    ],
};


/***/ }),

/***/ 16415:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isSilenced)
/* harmony export */ });
function names({ subject }, { kind, id }) {
    if (subject === undefined || subject === id || subject === `#${id}`)
        return true;
    return kind === "commit" && subject.length >= 7 && id.startsWith(subject.toLowerCase());
}
function isSilenced({ silences }, finding, now) {
    return silences.some((silence) => {
        const { type = finding.type, until = Number.POSITIVE_INFINITY } = silence;
        return type === finding.type && until > now && names(silence, finding.subject);
    });
}


/***/ }),

/***/ 82028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f: () => (/* binding */ closeCycle)
});

// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/report/parts.js
var parts = __webpack_require__(68897);
// EXTERNAL MODULE: ./build/state/ledger.js
var state_ledger = __webpack_require__(65893);
// EXTERNAL MODULE: ./build/respond/board.js
var respond_board = __webpack_require__(31290);
;// CONCATENATED MODULE: ./build/respond/apply.js



const ALREADY_THERE = { status: "skipped", reason: "It is already there." };
async function tell({ number, news, compose }, desk) {
    const on = number ?? desk.board().status?.issue.number;
    if (on === undefined)
        throw new errors/* WatchdogError */.Mb("There is no status issue to post on, as it could not be opened.");
    const told = new Set((await desk.comments.on(on)).flatMap(({ marker }) => marker.tokens ?? []));
    const fresh = news.filter(({ token }) => !told.has(token));
    if (fresh.length === 0)
        return ALREADY_THERE;
    await desk.comments.post(on, compose(fresh));
    return { target: `#${on}` };
}
async function keepComment({ number, type, body, digest }, pulls) {
    const ours = await (0,errors/* orAbsent */.Re)(pulls.on(number), digest ? [] : [404, 410]);
    const existing = ours?.find(({ marker }) => marker.type === type);
    if (existing ? (0,state_ledger/* samePost */.$R)(existing.body, body) : !digest)
        return ALREADY_THERE;
    await (existing ? pulls.tracker.editComment(existing.id, body) : pulls.post(number, body));
    return {};
}
async function perform(write, { desk, pulls }) {
    switch (write.verb) {
        case "create":
            await desk.create(write.title, write.body, write.labels);
            return { target: `#${desk.board().issues.get(write.key)?.number}` };
        case "edit":
            await desk.edit(write.number, { body: write.body, open: write.open }, write.labels);
            return {};
        case "tell":
            return tell(write, desk);
        case "keep-comment":
            return keepComment(write, pulls);
    }
}
/** Makes a response of any piece of writing, so that one that fails blocks no other. */
async function respondWith(base, work) {
    try {
        return { ...base, status: "done", ...(await work()) };
    }
    catch (error) {
        const blocked = base.kind === "close-issue" && error instanceof errors/* RefusedError */.fk && error.status === 412;
        if (blocked)
            return { ...base, status: "skipped", reason: "It depends on an issue that is still open." };
        return { ...base, status: "failed", reason: (0,errors/* explain */.WE)(error) };
    }
}
/** With no hands, it says what it would do. */
async function apply(writes, caps, hands) {
    const left = { ...caps };
    const heldBack = new Set();
    const applied = [];
    for (const write of writes) {
        const { kind, target, cap } = write;
        const base = { kind, target, findings: write.findings.map(({ id }) => id) };
        let response;
        if (cap && left[cap] === 0) {
            response = {
                ...base,
                status: "capped",
                reason: `Over the cap of ${caps[cap]} ${cap} a cycle. It follows in a later one.`,
            };
        }
        else if (kind === "comment" && heldBack.has(target)) {
            response = { ...base, status: "skipped", reason: "It waits for the issue to be reopened." };
        }
        else {
            response = hands ? await respondWith(base, () => perform(write, hands)) : { ...base, status: "planned" };
            if (cap && response.status !== "skipped")
                left[cap]--;
        }
        if (kind === "reopen-issue" && ["capped", "failed"].includes(response.status))
            heldBack.add(target);
        applied.push({ write, response, holds: response.status === "done" || response.reason === ALREADY_THERE.reason });
    }
    return applied;
}
/** An overlapping run may have posted the same as the last cycle did, and died before it could look again. */
async function sweepComments({ desk, pulls }, cycle) {
    const ledger = desk.board().status?.ledger;
    if (ledger?.cycle !== cycle - 1)
        return;
    for (const number of ledger.commented.issues)
        await (0,errors/* attempt */.CD)(desk.comments.sweep(number));
    for (const number of ledger.commented.pulls)
        await (0,errors/* attempt */.CD)(pulls.sweep(number));
}
/** Closes the issues that lost to a lower number, or to a newer status issue. */
async function retireTwins(desk, watch) {
    const responses = [];
    for (const { issue, successor } of desk.board().twins) {
        const body = (0,state_ledger/* composePost */.l_)(watch, { type: respond_board/* RETIRED */.wk, findings: [] }, `This continues in #${successor}.`);
        const close = async () => {
            await desk.edit(issue.number, { body, open: false });
            return { reason: `It continues in #${successor}.` };
        };
        responses.push(await respondWith({ kind: "close-issue", target: `#${issue.number}`, findings: [] }, close));
    }
    return responses;
}

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/finding.js
var model_finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
;// CONCATENATED MODULE: ./build/report/issue.js



const LONGEST_GROUP = 100;
const SUBJECTS_IN_COMMENT = 10;
function issueTitle(rule, group, { repository, scope }, elsewhere) {
    const where = [elsewhere && repository, scope !== "default" && `scope ${scope}`].filter(Boolean).join(", ");
    // A title is not Markdown, but forges do look for mentions and references in it.
    const named = group === undefined ? "" : `: ${(0,text_escape/* plain */.pj)(group.slice(0, LONGEST_GROUP)).replace(/[@#!]/g, "$&\u200b")}`;
    return `[watchdog] ${rule.title}${named}${where && ` (${where})`}`;
}
/** Times rather than ages, so that the text changes only when the facts do. */
function datedEntry(finding, rule, clearSince) {
    const began = `${rule.kind === "incident" ? "at" : "since"} ${(0,words/* timestamp */.vE)(finding.since)}`;
    return (0,parts/* entry */.f_)(finding, clearSince === undefined ? began : `${began}; **looks fixed** since ${(0,words/* timestamp */.vE)(clearSince)}`);
}
function issueBody(view) {
    const { rule, watch, details, total, clearSince, cleared, flapping, mention, clearAfter } = view;
    const footer = `<sub>agent-watchdog keeps this issue current, and overwrites edits to it. \`${rule.type}\` · ${(0,text_escape/* markdown */.wD)(watch.repository)} · scope ${(0,text_escape/* markdown */.wD)(watch.scope)}</sub>`;
    const heldOpen = flapping &&
        "This keeps coming back, so the issue is held open, without further comments, until it has been calm for a day.";
    if (total === 0) {
        const was = cleared.map((finding) => datedEntry(finding, rule)).join("\n");
        return (0,parts/* paragraphs */.qN)("### ✅ Nothing left to do", heldOpen, was && "These cleared, or were silenced or turned off:", was, footer);
    }
    const [first] = details;
    const ending = rule.kind === "incident"
        ? "It stays open until an operator closes it, which acknowledges what is listed."
        : `It closes by itself after ${(0,words/* duration */.p0)(clearAfter)} without the problem. An operator who closes it sooner acknowledges what is listed.`;
    return (0,parts/* paragraphs */.qN)(`### ${(0,parts/* badge */.qS)(first?.severity ?? rule.severity)} · ${rule.title}`, (0,parts/* limited */.TJ)(details, details.length, (finding) => datedEntry(finding, rule, clearSince[finding.id]), total), `**Remedy:** ${rule.remedy}`, heldOpen || `**This issue:** ${ending}`, first && `**Silence:** add \`${(0,parts/* silenceFor */.Rn)(first)}\` to \`watchdog.yml\`.`, (0,parts/* mentions */.wy)(mention, details), footer);
}
/** For comments, which are read in a notification and must stay short. */
function briefList(findings) {
    return (0,parts/* limited */.TJ)(findings, SUBJECTS_IN_COMMENT, (finding) => (0,parts/* entry */.f_)({ ...finding, evidence: finding.evidence.slice(0, 3) }));
}
function newsComment(findings, reopened, mention) {
    const lead = reopened
        ? "Reopened, because it was not closed by an operator and this still stands:"
        : "New on this issue:";
    return (0,parts/* paragraphs */.qN)(lead, briefList(findings), (0,parts/* mentions */.wy)(mention, findings));
}

// EXTERNAL MODULE: ./build/report/json.js
var json = __webpack_require__(9665);
;// CONCATENATED MODULE: ./build/report/alert.js




const IN_FULL = 10;
/** For people first, then the same for programs. The marker has the ids of all. */
function alertComment(rule, findings, mention) {
    const data = findings
        .slice(0, IN_FULL)
        .map((finding) => (0,json/* findingJson */.a)({ ...finding, evidence: finding.evidence.slice(0, 1) }, rule, false));
    return (0,parts/* paragraphs */.qN)(`### \\[WATCHDOG\\] Alert: ${(0,parts/* badge */.qS)(findings[0]?.severity ?? rule.severity)} · ${rule.title}`, briefList(findings), `**Remedy:** ${rule.remedy}`, (0,parts/* mentions */.wy)(mention, findings), "<details><summary>As JSON</summary>", `\`\`\`json\n${(0,text_escape/* inertJson */.nl)(data, 2)}\n\`\`\``, "</details>");
}

;// CONCATENATED MODULE: ./build/report/health.js
const LINES = [
    ["quality", " - Quality gate violations"],
    ["states", " - State label mismatches"],
    ["priority", " - Priority ordering issues"],
    ["pipeline", " - PR pipeline issues"],
    ["supervisors", " - Zombie/stuck/looping supervisors"],
    ["links", " - Missing labels/links"],
    ["introspection", " - Session introspection findings"],
    ["misbehavior", "   - Misbehavior (force_merge, direct push)"],
    ["stuck", "   - Stuck/looping agents"],
    ["context", "   - Context exhaustion signals"],
    ["conflicts", "   - Cross-agent conflicts"],
    ["struggling", "   - Struggling PRs (3+ failed attempts)"],
];
/** A line that no audit looked at never says 0. */
function figure(tally, { catalogue, audits, findings }) {
    const owners = [...catalogue.values()].filter(({ tallies }) => tallies.includes(tally)).map(({ audit }) => audit);
    const statuses = audits.filter(({ id }) => owners.includes(id)).map(({ status }) => status);
    const found = findings.filter(({ rule, handling }) => rule.tallies.includes(tally) && handling !== "silenced").length;
    if (statuses.includes("unknown"))
        return found > 0 ? `at least ${found}` : "unknown";
    return found > 0 || statuses.some((status) => status !== "skipped") ? String(found) : "not checked";
}
function healthReport(picture, issuesCreated) {
    return [
        `[WATCHDOG] Health report — cycle ${picture.cycle}:`,
        ...LINES.map(([tally, label]) => `${label}: ${figure(tally, picture)}`),
        " - One-off agents dispatched this period: 0",
        ` - Issues created this period: ${issuesCreated}`,
    ].join("\n");
}

// EXTERNAL MODULE: ./build/model/tried.js
var model_tried = __webpack_require__(2490);
;// CONCATENATED MODULE: ./build/report/pull-comment.js



const FOOTER = "<sub>agent-watchdog keeps this comment current.</sub>";
function bullets(evidence) {
    return evidence.map(({ text, url }) => `- ${(0,text_escape/* link */.nf)(text, url)}`).join("\n");
}
function pullComment({ summary, evidence }, mention) {
    const tried = evidence.filter(({ text }) => text.startsWith(`${model_tried/* TRIED */.J} `));
    return (0,parts/* paragraphs */.qN)("### 🟠 This pull request is struggling", (0,text_escape/* markdown */.wD)(summary), bullets(evidence.filter((one) => !tried.includes(one))), tried.length > 0 && `**What the agents' sessions show**\n\n${bullets(tried)}`, "**Agents:** do not push another fix yet. Gather context first: read the whole log of each failing check, what every attempt above changed, and the linked issue. Reproduce the failure before you change anything.", `**A human is needed.** ${[...mention, "Please"].join(" ")} look at the failures, and either say here what the attempts are missing or take the pull request over.`, FOOTER);
}
function pullCommentResolved() {
    return (0,parts/* paragraphs */.qN)("### ✅ This pull request is no longer reported as struggling", FOOTER);
}

// EXTERNAL MODULE: ./build/respond/ids.js
var ids = __webpack_require__(75876);
;// CONCATENATED MODULE: ./build/respond/plan-notices.js








const HEALTH_REPORT = { cycles: 6, interval: 30 * model_time/* MINUTE */.pY };
const STATUS_TARGET = "status issue";
function alertKey(id) {
    return (0,ids/* digest */.br)("alert", id);
}
/** One comment on the status issue for each type that has something new. */
function planAlerts(tracked, status, { watch, config }) {
    const due = tracked.filter(({ rule, handling, current }) => rule.alert && handling === "due" && current);
    return [...(0,collections/* groupBy */.$z)(due, ({ rule }) => rule)].map(([rule, ofType]) => ({
        kind: "alert",
        verb: "tell",
        target: STATUS_TARGET,
        findings: [],
        cap: "comments",
        news: ofType.map(({ finding }) => {
            // A condition can come back, so only an alert since the ledger was last written is the same alert.
            const episode = rule.kind === "condition" ? status.revision : 0;
            return { key: alertKey(finding.id), token: (0,ids/* digest */.br)("alert", finding.id, episode), finding };
        }),
        compose(told) {
            const findings = told.flatMap(({ finding }) => finding ?? []);
            const marker = {
                type: rule.type,
                kind: "alert",
                findings: findings.map(({ id }) => id),
                tokens: told.map(({ token }) => token),
            };
            return (0,state_ledger/* composePost */.l_)(watch, marker, alertComment(rule, findings, config.notify.mention));
        },
    }));
}
function planPullComments(tracked, status, { watch, config }) {
    const type = "struggling_pr";
    const common = (number) => ({ kind: "pr-comment", verb: "keep-comment", target: `#${number}`, number: Number(number), type });
    const onPulls = tracked.filter(({ rule }) => rule.commentsOnPull);
    const current = onPulls.flatMap(({ finding, handling, current }) => {
        const posted = status.pulls[finding.subject.id];
        if (!current || !(handling === "due" || (handling === "acknowledged" && posted)))
            return [];
        const body = (0,state_ledger/* composePost */.l_)(watch, { type, findings: [finding.id] }, pullComment(finding, config.notify.mention));
        if ((0,ids/* digest */.br)(body) === posted)
            return [];
        return {
            ...common(finding.subject.id),
            findings: [finding],
            cap: posted ? undefined : "comments",
            body,
            digest: (0,ids/* digest */.br)(body),
        };
    });
    const resolved = Object.keys(status.pulls)
        .filter((number) => !onPulls.some(({ finding }) => finding.subject.id === number))
        .map((number) => ({
        ...common(number),
        findings: [],
        body: (0,state_ledger/* composePost */.l_)(watch, { type, findings: [] }, pullCommentResolved()),
    }));
    return [...current, ...resolved];
}
/** Lingering findings count, so that one unreadable cycle is not reported as a change. */
function seriousDigest({ findings, lingering }) {
    const serious = [...findings, ...lingering].filter(({ severity, handling }) => (0,model_finding/* atLeast */.jZ)(severity, "high") && handling !== "silenced");
    return (0,ids/* digest */.br)(serious.map(({ id }) => id).sort());
}
function planHealthReport(picture, { health, generation }, issuesCreated) {
    const { at: now, cycle } = picture;
    const changed = seriousDigest(picture) !== (health?.digest ?? seriousDigest({ findings: [], lingering: [] }));
    const elapsed = !health ? 0 : (0,model_time/* inFuture */.Vi)(health.at, now) ? model_time/* DAY */.d_ : now - health.at;
    const ripe = !health || cycle - health.cycle >= HEALTH_REPORT.cycles || elapsed >= HEALTH_REPORT.interval;
    if (!(changed && ripe) && elapsed < model_time/* DAY */.d_)
        return [];
    const token = (0,ids/* digest */.br)("health", generation, health?.at);
    const marker = { type: state_ledger/* STATUS */.XQ, kind: "health-report", findings: [], tokens: [token] };
    const news = [{ key: token, token }];
    const compose = () => (0,state_ledger/* composePost */.l_)(picture, marker, healthReport(picture, issuesCreated));
    return [{ kind: "health-report", verb: "tell", target: STATUS_TARGET, findings: [], cap: "comments", news, compose }];
}

;// CONCATENATED MODULE: ./build/respond/picture.js

function pictureOf(frame, tracked, board) {
    const filed = (0,respond_board/* filedIds */.v5)(board);
    const report = ({ finding, rule, handling }) => {
        const issue = filed.has(finding.id) ? board?.issues.get((0,respond_board/* issueKey */.FT)(finding)) : undefined;
        return { ...finding, rule, handling, issue: issue && { number: issue.number, url: issue.url } };
    };
    const findings = tracked.filter(({ current }) => current).map(report);
    const lingering = tracked
        .filter(({ current, finding }) => !current && filed.has(finding.id))
        .map((one) => ({ ...report(one), clearSince: one.clock?.clearSince }));
    // An audit's word is not the last: an incident outlives its look-back, and is gone once acknowledged.
    const audits = frame.audits.map((audit) => {
        if (audit.status !== "ok" && audit.status !== "findings")
            return audit;
        if (findings.some(({ rule }) => rule.audit === audit.id))
            return { ...audit, status: "findings" };
        const failure = audit.unchecked.find(({ failed }) => failed);
        return failure
            ? { ...audit, status: "unknown", reason: failure.reason }
            : { ...audit, status: "ok" };
    });
    return { ...frame, audits, findings, lingering };
}

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/config/schema.js + 3 modules
var schema = __webpack_require__(28420);
// EXTERNAL MODULE: ./build/model/tracker.js
var tracker = __webpack_require__(76506);
;// CONCATENATED MODULE: ./build/respond/labels.js


const COLORS = {
    watchdog: "5319e7",
    "ci-blocker": "b60205",
    bug: "d73a4a",
    high: "d93f0b",
};
function ensured(config, ...roles) {
    return roles.map((role) => ({ name: config.labels[role], color: COLORS[role] }));
}
/** A label that we made ourselves is no sign that the repository uses it. */
function firstDefined(defined, ...names) {
    const chosen = defined.filter(({ description }) => description !== tracker/* OWN_LABEL */.I);
    return names.flatMap((name) => (0,tracker/* findLabel */.E)(chosen, name) ?? []).slice(0, 1);
}
function statusLabels(config) {
    return { attach: [], ensure: ensured(config, "watchdog") };
}
/** `State/`, `Type/` and `Priority/` labels are used where they are defined, and never introduced. */
function openingLabels(rule, severity, defined, config) {
    const { labels } = config;
    const blocker = (0,schema/* overridesFor */.Z)(config, rule.type)["ci-blocker"] ?? rule.label === "ci-blocker";
    const [highBug, feedback] = [rule.label === "high-bug", rule.label === "needs-feedback"];
    const isBug = severity === "critical" || (rule.label !== undefined && !feedback);
    const type = isBug ? firstDefined(defined, labels.bug) : firstDefined(defined, labels.task, labels.bug);
    const bug = rule.label === "bug" || highBug ? firstDefined(defined, labels.bug, "bug") : undefined;
    const priority = blocker || highBug || severity === "low" ? [] : firstDefined(defined, labels[severity]);
    return {
        attach: [...firstDefined(defined, labels.unverified), ...type, ...(bug ?? []), ...priority],
        ensure: [
            ...ensured(config, "watchdog"),
            ...(blocker ? ensured(config, "ci-blocker") : []),
            ...(bug?.length === 0 ? ensured(config, "bug") : []),
            ...(highBug ? ensured(config, "high") : []),
            ...(feedback ? [{ name: "needs feedback", color: "0e8a16" }] : []),
        ],
    };
}
/** The labels for an issue that is being closed or reopened. Nothing if they are right as they are. */
function labelsOnceNow(state, current, defined, config) {
    const wanted = (0,tracker/* findLabel */.E)(defined, config.labels[state]);
    if ((0,tracker/* findLabel */.E)(current, config.labels.watchdog) && (!wanted || (0,tracker/* findLabel */.E)(current, wanted.name)))
        return undefined;
    const isState = (label) => /^state\s*\//i.test(label.name) ||
        [config.labels.completed, config.labels.unverified].some((name) => (0,tracker/* findLabel */.E)([label], name));
    return {
        attach: wanted ? [...current.filter((label) => !isState(label)), wanted] : current,
        ensure: ensured(config, "watchdog"),
    };
}

;// CONCATENATED MODULE: ./build/respond/plan-issue.js









const LISTED = 100;
const WITH_ALL_EVIDENCE = 10;
const PAST_KEPT = 300;
function recentFlaps(ledger, now) {
    return ledger.flaps.filter((at) => Math.abs(now - at) < model_time/* DAY */.d_);
}
function stepFor({ rule, listed, issue }, added, flapping) {
    if (!issue)
        return listed.length > 0 ? "open" : "leave";
    if (issue.open)
        return listed.length > 0 || flapping ? "update" : "close";
    if (added.length > 0)
        return "reopen";
    if (!issue.closedByOperator && !issue.ledger.reopened && listed.some(({ current }) => current))
        return "insist";
    // A closed issue is kept in step, without a sound, so that a relapse after a real fix counts as new.
    return rule.kind === "condition" && issue.ledger.ids.length > 0 ? "update" : "leave";
}
function nextLedger({ rule, listed }, old, step, added, flapping, now) {
    const ids = listed.map(({ finding }) => finding.id);
    const onList = new Set(ids);
    const revision = old.revision + (added.length > 0 || step === "insist" ? 1 : 0);
    const isRelapse = ({ finding }) => old.past.includes(finding.id);
    const loud = added.filter((one) => (0,model_finding/* atLeast */.jZ)(one.finding.severity, "high") && !(flapping && isRelapse(one)));
    const announced = step === "open" ? [] : step === "insist" ? listed : loud;
    const joining = announced.slice(0, LISTED).map(({ finding }) => [finding.id, revision]);
    const joined = [...Object.entries(old.joined), ...joining].filter(([id]) => onList.has(id));
    const flapped = step === "reopen" && rule.kind === "condition" && added.some(isRelapse);
    return {
        revision,
        ids,
        details: listed.slice(0, LISTED).map(({ finding }, index) => {
            return { ...finding, evidence: index < WITH_ALL_EVIDENCE ? finding.evidence : finding.evidence.slice(0, 1) };
        }),
        clearSince: Object.fromEntries(listed.flatMap(({ finding, clock }) => (clock?.clearSince ? [[finding.id, clock.clearSince]] : []))),
        joined: Object.fromEntries(joined.slice(-LISTED)),
        past: (0,collections/* unique */.Am)([...old.past, ...old.ids])
            .filter((id) => !onList.has(id))
            .slice(-PAST_KEPT),
        flaps: flapped ? [...recentFlaps(old, now), now] : old.flaps,
        reopened: step === "insist" || (old.reopened && added.length === 0 && ids.length > 0),
        cleared: ids.length > 0 ? [] : old.ids.length > 0 ? old.details.slice(0, WITH_ALL_EVIDENCE) : old.cleared,
    };
}
/** Shows fewer subjects, and at last keeps fewer ids, until the body fits. */
function compose({ rule, group }, ledger, flapping, { watch, config }) {
    const total = ledger.ids.length;
    for (let kept = ledger;;) {
        const text = issueBody({
            ...kept,
            rule,
            watch,
            total,
            flapping,
            mention: config.notify.mention,
            clearAfter: config.timing["clear-after"],
        });
        const body = (0,state_ledger/* composePost */.l_)(watch, { type: rule.type, group, findings: kept.ids.slice(0, LISTED) }, text, kept);
        if (body.length <= limits/* LIMITS */.b.issueBody || kept.ids.length + kept.cleared.length <= 1)
            return body;
        const halve = (items) => items.slice(0, Math.floor(items.length / 2));
        const fewerShown = kept.details.length > 1 || kept.cleared.length > 1;
        kept = fewerShown
            ? { ...kept, details: halve(kept.details), cleared: halve(kept.cleared) }
            : { ...kept, ids: halve(kept.ids), clearSince: {} };
    }
}
function planComment({ rule, group, listed }, number, ledger, { watch, config }) {
    const news = listed.flatMap(({ finding }) => {
        const token = (0,ids/* digest */.br)("joined", number, finding.id, ledger.joined[finding.id]);
        return finding.id in ledger.joined ? { key: token, token, finding } : [];
    });
    const composeComment = (told) => {
        const findings = told.flatMap(({ finding }) => finding ?? []);
        const marker = {
            type: rule.type,
            group,
            kind: "comment",
            findings: findings.map(({ id }) => id),
            tokens: told.map(({ token }) => token),
        };
        return (0,state_ledger/* composePost */.l_)(watch, marker, newsComment(findings, ledger.reopened, config.notify.mention));
    };
    return {
        kind: "comment",
        verb: "tell",
        target: `#${number}`,
        number,
        findings: [],
        cap: "comments",
        news,
        compose: composeComment,
    };
}
/** The write that brings one issue in line with its findings, and the comment that it is owed. */
function planIssue(topic, context) {
    const { rule, group, listed, issue } = topic;
    const { config, labels, now } = context;
    const old = issue?.ledger ?? state_ledger/* issueLedgerSchema */.w.parse({ ids: [] });
    const before = new Set(old.ids);
    const added = listed.filter(({ finding }) => !before.has(finding.id));
    const isFlapping = (ledger) => recentFlaps(ledger, now).length >= config.timing.flaps;
    const step = stepFor(topic, added, isFlapping(old));
    if (step === "leave")
        return [];
    const ledger = nextLedger(topic, old, step, added, isFlapping(old), now);
    const body = compose(topic, ledger, isFlapping(ledger), context);
    const findings = listed.length > 0 ? listed.map(({ finding }) => finding) : old.details;
    if (!issue) {
        const title = issueTitle(rule, group, context.watch, context.elsewhere);
        const wish = openingLabels(rule, findings[0]?.severity ?? rule.severity, labels, config);
        const key = (0,respond_board/* issueKey */.FT)({ type: rule.type, group });
        return [
            { kind: "open-issue", verb: "create", target: key, key, findings, cap: "issues", title, body, labels: wish },
        ];
    }
    const edit = { verb: "edit", target: `#${issue.number}`, number: issue.number, findings, body };
    const comment = planComment(topic, issue.number, ledger, context);
    if (step === "close")
        return [
            { ...edit, kind: "close-issue", open: false, labels: labelsOnceNow("completed", issue.labels, labels, config) },
        ];
    if (step !== "update") {
        return [
            {
                ...edit,
                kind: "reopen-issue",
                cap: "issues",
                open: true,
                labels: labelsOnceNow("unverified", issue.labels, labels, config),
            },
            comment,
        ];
    }
    const update = (0,state_ledger/* samePost */.$R)(body, issue.body) ? [] : [{ ...edit, kind: "update-issue" }];
    return issue.open ? [...update, comment] : update;
}

;// CONCATENATED MODULE: ./build/respond/plan.js





const NEWS_PER_COMMENT = 100;
function planIssues(tracked, { catalogue }, board, context) {
    const filed = tracked.filter(({ rule, handling }) => rule.alert !== "only" && (handling === "due" || handling === "acknowledged"));
    const byKey = (0,collections/* groupBy */.$z)(filed, ({ finding }) => (0,respond_board/* issueKey */.FT)(finding));
    return (0,collections/* unique */.Am)([...byKey.keys(), ...board.issues.keys()]).flatMap((key) => {
        const [listed, issue] = [byKey.get(key) ?? [], board.issues.get(key)];
        const { type = "", group } = issue ?? listed[0]?.finding ?? {};
        const rule = catalogue.get(type);
        return rule ? planIssue({ rule, group, listed, issue }, context) : [];
    });
}
/** Drops the news that has been told, and with it any comment that has none left. */
function untold(write, sent) {
    if (write.verb !== "tell")
        return [write];
    const news = write.news.filter(({ key }) => !sent.has(key)).slice(0, NEWS_PER_COMMENT);
    return news.length > 0 ? [{ ...write, news, findings: news.flatMap(({ finding }) => finding ?? []) }] : [];
}
/** Issues come before comments, so that a comment lands on an issue that is open and up to date. */
function inOrder(a, b) {
    const isComment = ({ verb }) => Number(verb === "tell" || verb === "keep-comment");
    const [first, second] = [a.findings[0], b.findings[0]];
    return isComment(a) - isComment(b) || (first && second ? (0,model_finding/* byUrgency */.td)(first, second) : Number(!first) - Number(!second));
}
function plan(tracked, picture, board, status, context) {
    const issues = planIssues(tracked, picture, board, context);
    const opening = Math.min(issues.filter(({ verb }) => verb === "create").length, context.config.caps.issues);
    const opened = [...board.issues.values()].filter(({ number }) => number > (status.health?.lastIssue ?? 0)).length;
    const all = [
        ...issues,
        ...planAlerts(tracked, status, context),
        ...planPullComments(tracked, status, context),
        ...planHealthReport(picture, status, opened + opening),
    ];
    const sent = new Set(status.sent);
    return {
        writes: all.flatMap((write) => untold(write, sent)).sort(inOrder),
        live: new Set([
            ...all.flatMap((write) => (write.verb === "tell" ? write.news.map(({ key }) => key) : [])),
            ...tracked.flatMap(({ finding, rule }) => (rule.alert ? alertKey(finding.id) : [])),
        ]),
    };
}

// EXTERNAL MODULE: ./build/report/summary.js
var summary = __webpack_require__(74611);
// EXTERNAL MODULE: ./build/report/verdict.js
var verdict = __webpack_require__(47342);
;// CONCATENATED MODULE: ./build/report/status.js






const SUBJECTS_SHOWN = 3;
const PROBLEMS_SHOWN = 5;
/** The rest of an issue's body is kept for the ledger and for state. */
const LONGEST_PICTURE = 9_000;
function statusTitle({ repository, scope }) {
    return `[watchdog] Status of ${repository}${scope === "default" ? "" : ` (scope ${scope})`}`;
}
/** A row for each type and each thing that can be said of its handling. */
function findingRows(findings, noteOf, linked) {
    return [...(0,collections/* groupBy */.$z)(findings, (finding) => `${finding.type} ${noteOf(finding)}`).values()].map((group) => {
        const [first] = group;
        const subjects = group.map(({ subject }) => (0,text_escape/* link */.nf)((0,parts/* subjectName */.wn)(subject).slice(0, 60), linked ? subject.url : undefined));
        const issues = (0,collections/* unique */.Am)(group.flatMap(({ issue }) => (issue ? `#${issue.number}` : [])));
        const handling = [(0,words/* listOf */.c3)(issues, SUBJECTS_SHOWN), noteOf(first)].filter(Boolean).join(", ");
        return [(0,parts/* badge */.qS)(first.severity), first.rule.title, (0,words/* listOf */.c3)(subjects, SUBJECTS_SHOWN), handling || "none"];
    });
}
function render(picture, { heartbeat, cycle, since, notes }, roomy) {
    const { icon, text } = (0,verdict/* verdictOf */.Vj)(picture);
    const rows = [
        ...findingRows(picture.findings, parts/* handlingNote */.Sg, roomy),
        ...findingRows(picture.lingering, parts/* lingeringNote */.eP, roomy),
    ];
    return (0,parts/* paragraphs */.qN)(`## ${icon} ${text}`, `**Heartbeat:** ${(0,words/* timestamp */.vE)(heartbeat)}, cycle ${cycle}. If that is over 30 minutes ago, the watchdog has missed a run or runs less often than that.`, rows.length > 0 && (0,parts/* table */.tp)(["Severity", "Finding", "Subjects", "Issue"], rows.slice(0, roomy ? undefined : 15)), (0,summary/* section */.uW)("Audits", (0,summary/* auditTable */.Sm)(picture)), (0,summary/* section */.uW)("Not checked", (0,summary/* problemList */.gH)(picture, roomy ? PROBLEMS_SHOWN : 1)), (0,summary/* section */.uW)("Notes from the last day", notes
        .slice(roomy ? 0 : -1)
        .map((note) => `- ${(0,words/* timestamp */.vE)(note.at)}: ${(0,text_escape/* markdown */.wD)(note.text)}`)
        .join("\n")), `<sub>agent-watchdog has watched ${(0,text_escape/* markdown */.wD)(picture.repository)}, scope ${(0,text_escape/* markdown */.wD)(picture.scope)}, since ${(0,words/* timestamp */.vE)(since)}. It keeps this text current, and posts alerts and health reports below.</sub>`);
}
function statusBody(picture, pulse) {
    const full = render(picture, pulse, true);
    return full.length <= LONGEST_PICTURE ? full : render(picture, pulse, false);
}

// EXTERNAL MODULE: ./build/text/marker.js
var marker = __webpack_require__(27378);
;// CONCATENATED MODULE: ./build/respond/status.js








/** Half of the 30 minutes that a heartbeat may be old, since the next cycle may be as far off again. */
const HEARTBEAT = 15 * model_time/* MINUTE */.pY;
const ROTATE_AT = 500;
const NOTES_KEPT = 5;
const SENT_KEPT = 1000;
function statusLedgerOf({ status }, now) {
    return status?.ledger ?? state_ledger/* statusLedgerSchema */.rB.parse({ since: now });
}
function needsNewStatus({ status }) {
    return !status || (status.commentId === undefined && status.issue.comments >= ROTATE_AT);
}
function status_compose(picture, ledger, board) {
    const body = (0,state_ledger/* composePost */.l_)(picture, { type: state_ledger/* STATUS */.XQ, findings: [] }, statusBody(picture, ledger), ledger);
    return (0,marker/* attach */.K0)(body, "state", (0,marker/* readAttachment */.Gm)(board.status?.body ?? "", "state"));
}
function openStatus(desk, picture, config) {
    const board = desk.board();
    const old = statusLedgerOf(board, picture.at);
    const generation = old.generation + (board.status ? 1 : 0);
    const ledger = { ...old, generation, heartbeat: picture.at, cycle: picture.cycle, reopened: false };
    return respondWith({ kind: "status-issue", target: STATUS_TARGET, findings: [] }, async () => {
        await desk.createStatus(statusTitle(picture), status_compose(picture, ledger, board), statusLabels(config));
        return { target: `#${desk.board().status?.issue.number}` };
    });
}
function recorded(old, picture, board, { applied, live, notes }) {
    const { at, cycle } = picture;
    const holding = applied.filter(({ holds }) => holds).map(({ write }) => write);
    const told = holding.flatMap((write) => (write.verb === "tell" && write.kind !== "health-report" ? write.news : []));
    const pulls = { ...old.pulls };
    for (const write of holding) {
        if (write.verb !== "keep-comment")
            continue;
        if (write.digest)
            pulls[write.number] = write.digest;
        else
            delete pulls[write.number];
    }
    const isReport = ({ kind }) => kind === "health-report";
    // A first cycle with nothing serious to report starts the day's clock all the same.
    const reported = holding.some(isReport) || (!old.health && !applied.some(({ write }) => isReport(write)));
    const lastIssue = Math.max(0, ...[...board.issues.values()].map(({ number }) => number));
    const fresh = notes.filter((text) => !old.notes.some((note) => note.text === text && at - note.at < model_time/* DAY */.d_));
    return {
        ...old,
        sent: (0,collections/* unique */.Am)([...old.sent.filter((key) => live.has(key)), ...told.map(({ key }) => key)]).slice(-SENT_KEPT),
        pulls,
        health: reported ? { at, cycle, digest: seriousDigest(picture), lastIssue } : old.health,
        notes: [...old.notes.filter((note) => at - note.at < model_time/* DAY */.d_), ...fresh.map((text) => ({ at, text }))].slice(-NOTES_KEPT),
    };
}
function commentedOn(applied, statusNumber) {
    const posted = applied
        .filter(({ write, response }) => write.cap && response.status === "done")
        .map(({ write }) => write);
    return {
        issues: (0,collections/* unique */.Am)(posted.flatMap((write) => (write.verb === "tell" ? (write.number ?? statusNumber) : []))),
        pulls: posted.flatMap((write) => (write.verb === "keep-comment" ? write.number : [])),
    };
}
/** The last write of a cycle but the state. It is made only if the picture changed or the heartbeat is due. */
async function updateStatus(desk, picture, record) {
    const board = desk.board();
    const { status } = board;
    if (!status)
        return [];
    // Through the schema, so that its keys are in the order in which the next cycle will read them.
    const ledger = state_ledger/* statusLedgerSchema */.rB.parse(recorded(status.ledger, picture, board, record));
    const { issue, commentId } = status;
    const reopen = commentId === undefined && !issue.open && !issue.closedByOperator && !ledger.reopened;
    const beatDue = Math.abs(picture.at - ledger.heartbeat) >= HEARTBEAT;
    if (!reopen && !beatDue && (0,state_ledger/* samePost */.$R)(status_compose(picture, ledger, board), status.body))
        return [];
    const next = {
        ...ledger,
        commented: commentedOn(record.applied, issue.number),
        revision: ledger.revision + 1,
        heartbeat: picture.at,
        cycle: picture.cycle,
        reopened: ledger.reopened || reopen,
    };
    const write = async () => void (await desk.editStatus(status, status_compose(picture, next, board), reopen || undefined));
    return [await respondWith({ kind: "status-issue", target: `#${issue.number}`, findings: [] }, write)];
}

// EXTERNAL MODULE: ./build/config/silences.js
var silences = __webpack_require__(16415);
;// CONCATENATED MODULE: ./build/respond/track.js





/** How long an incident is still shown after its issue was closed for good by someone who is no operator. */
const SHOWN_UNACKNOWLEDGED = 7 * model_time/* DAY */.d_;
/** Everything known of each finding, from this cycle, from state and from our issues, by id. */
function gather({ seen, state, board }) {
    const known = new Map();
    const add = (id, facts) => void known.set(id, { ...known.get(id), ...facts });
    for (const [id, clock] of Object.entries(state.conditions))
        add(id, { clock });
    for (const earlier of state.incidents)
        add(earlier.id, { earlier });
    for (const { issue } of board?.twins ?? []) {
        if ("ledger" in issue)
            for (const earlier of issue.ledger.details)
                add(earlier.id, { earlier });
    }
    for (const issue of board?.issues.values() ?? []) {
        for (const id of issue.ledger.ids)
            add(id, { issue });
        for (const earlier of issue.ledger.details)
            add(earlier.id, { earlier });
    }
    for (const finding of seen)
        add(finding.id, { seen: finding });
    return known;
}
/** Tells whether an audit ran and really looked at a condition's subject. */
function sightOf(audits) {
    const ran = audits.filter(({ status }) => status === "ok" || status === "findings");
    const blindSpots = new Map(ran.map(({ id, unchecked }) => [
        id,
        new Set(unchecked.map(({ type = "", subject }) => (subject ? (0,ids/* findingId */.zK)(type, subject) : type))),
    ]));
    return (id, rule) => {
        const blind = blindSpots.get(rule.audit);
        return blind !== undefined && !["", rule.type, id, id.slice(rule.type.length)].some((spot) => blind.has(spot));
    };
}
function trackCondition(finding, rule, known, looked, { config, now }) {
    const { timing } = config;
    const { seen, issue } = known;
    const believable = (time) => time !== undefined && !(0,model_time/* inFuture */.Vi)(time, now);
    const marks = [issue?.ledger.clearSince[finding.id], known.clock?.clearSince].filter(believable);
    const clearSince = marks.length > 0 ? Math.max(...marks) : undefined;
    let clock = { firstSeen: now, sightings: 0, ...known.clock, since: finding.since, clearSince };
    if (seen) {
        const firstSeen = clock.sightings > 0 && believable(clock.firstSeen) ? clock.firstSeen : now;
        clock = { since: finding.since, firstSeen, sightings: Math.min(clock.sightings + 1, timing["medium-sightings"]) };
    }
    else if (looked) {
        clock = { ...clock, sightings: 0, clearSince: clearSince ?? now };
        if (now - (clearSince ?? now) >= timing["clear-after"])
            return undefined;
    }
    const persistent = clock.sightings >= timing["medium-sightings"] && now - clock.firstSeen >= timing["medium-after"];
    const ripe = seen !== undefined && ((0,model_finding/* atLeast */.jZ)(finding.severity, "high") || persistent);
    const handling = issue ? (issue.closedByOperator ? "acknowledged" : "due") : ripe ? "due" : "waiting";
    return { finding, rule, handling, current: seen !== undefined, clock };
}
function trackIncident(finding, rule, { issue }, { board, now }) {
    if (issue && !issue.open) {
        const forgotten = issue.ledger.reopened && now - (issue.closedAt ?? now) > SHOWN_UNACKNOWLEDGED;
        if (issue.closedByOperator || forgotten)
            return undefined;
    }
    // With our issues unread, it waits in state until it can be told whether it is new.
    const watchingSince = board ? (board.status?.ledger.since ?? now) : 0;
    const predates = !issue && finding.since < Math.floor(watchingSince / model_time/* SECOND */.Z2) * model_time/* SECOND */.Z2;
    // Nobody can acknowledge what has no issue, so it must not call for a person for good.
    const handling = !predates ? "due" : now - watchingSince < model_time/* DAY */.d_ ? "predates" : "history";
    return { finding, rule, handling, current: true };
}
/** One that is on an issue stays there, since it has not cleared. */
function mute(tracked, filed) {
    const heard = tracked.filter(({ handling }) => handling !== "silenced");
    const present = new Set(heard.map(({ finding }) => (0,ids/* findingId */.zK)(finding.type, finding.subject.id)));
    return tracked.map((one) => {
        const { id, subject, muted, mutedBy = [] } = one.finding;
        const spokenFor = muted || mutedBy.some((type) => present.has((0,ids/* findingId */.zK)(type, subject.id)));
        const mutable = ["due", "waiting", "shown"].includes(one.handling) && !filed.has(id);
        return spokenFor && mutable ? { ...one, handling: "muted" } : one;
    });
}
/** Most urgent first. What has resolved, been acknowledged or been turned off is left out. */
function track(input) {
    const { catalogue, config, board, now } = input;
    const looked = sightOf(input.audits);
    const past = new Set([...(board?.issues.values() ?? [])].flatMap(({ ledger }) => ledger.past));
    const tracked = [...gather(input)].flatMap(([id, known]) => {
        const rule = catalogue.get((0,ids/* typeOf */.QP)(id));
        if (!rule || config.audits[rule.audit] === false || config.findings[rule.type] === false)
            return [];
        if (rule.kind === "incident" && past.has(id))
            return [];
        const since = known.earlier?.since ?? known.clock?.since ?? known.seen?.since ?? known.issue?.createdAt ?? now;
        const finding = { ...(known.seen ?? known.earlier ?? (0,ids/* sketchOf */.Mn)(id, rule, since, known.issue?.group)), since };
        const one = rule.kind === "incident"
            ? trackIncident(finding, rule, known, input)
            : trackCondition(finding, rule, known, looked(id, rule), input);
        if (!one)
            return [];
        if ((0,silences/* isSilenced */.e)(config, finding, now))
            return { ...one, handling: "silenced" };
        return finding.severity === "low" ? { ...one, handling: "shown" } : one;
    });
    return mute(tracked, (0,respond_board/* filedIds */.v5)(board)).sort((a, b) => (0,model_finding/* byUrgency */.td)(a.finding, b.finding) || a.finding.id.localeCompare(b.finding.id, "en", { numeric: true }));
}

;// CONCATENATED MODULE: ./build/respond/respond.js







const STATUS_RESPONSE = { kind: "status-issue", target: STATUS_TARGET };
function observe({ frame, seen, state, config }, board) {
    const tracked = track({
        seen,
        audits: frame.audits,
        state,
        board,
        catalogue: frame.catalogue,
        config,
        now: frame.at,
    });
    return { tracked, picture: pictureOf(frame, tracked, board), board };
}
function decide(situation, board) {
    const { frame, config, elsewhere } = situation;
    const observed = observe(situation, board);
    const context = { watch: frame, elsewhere, config, labels: board.labels, now: frame.at };
    return {
        ...observed,
        board,
        ...plan(observed.tracked, observed.picture, board, statusLedgerOf(board, frame.at), context),
    };
}
/** Says what `respond` would do. */
async function rehearse(situation, board) {
    if ((0,errors/* failed */.gz)(board))
        return { ...observe(situation), responses: [] };
    const decided = decide(situation, board);
    const status = needsNewStatus(board) ? [{ ...STATUS_RESPONSE, findings: [], status: "planned" }] : [];
    const applied = await apply(decided.writes, situation.config.caps);
    return { ...decided, responses: [...status, ...applied.map(({ response }) => response)] };
}
/** Nothing is written on the word of a look taken before the audits ran, and nothing created without a thorough one. */
async function decideAfresh(situation, earlier, { desk }) {
    const decided = decide(situation, earlier);
    const creating = needsNewStatus(earlier) || decided.writes.some(({ verb }) => verb === "create");
    if (!creating && decided.writes.length === 0)
        return decided;
    const board = await (0,errors/* attempt */.CD)(desk.lookAgain(creating));
    return (0,errors/* failed */.gz)(board) ? board : decide(situation, board);
}
async function respond(situation, earlier, hands) {
    const decided = (0,errors/* failed */.gz)(earlier) ? earlier : (0,errors/* failed */.gz)(hands) ? hands : await decideAfresh(situation, earlier, hands);
    if ((0,errors/* failed */.gz)(decided) || (0,errors/* failed */.gz)(hands)) {
        const reason = [decided, hands].find(errors/* failed */.gz)?.message;
        return { ...observe(situation), responses: [{ ...STATUS_RESPONSE, findings: [], status: "failed", reason }] };
    }
    const { frame, config, notes } = situation;
    const { desk } = hands;
    const { board, tracked, picture, writes, live } = decided;
    await sweepComments(hands, frame.cycle);
    const opened = needsNewStatus(board) ? [await openStatus(desk, picture, config)] : [];
    const applied = await apply(writes, config.caps, hands);
    const retired = await retireTwins(desk, frame);
    const after = pictureOf(frame, tracked, desk.board());
    const updated = await updateStatus(desk, after, { applied, live, notes });
    // Opening the status issue and then bringing it up to date is one response.
    const closing = updated.filter(({ status }) => opened.length === 0 || status === "failed");
    const responses = [...opened, ...applied.map(({ response }) => response), ...retired, ...closing];
    return { tracked, picture: after, board: desk.board(), responses };
}

;// CONCATENATED MODULE: ./build/cycle/notes.js


const SHORTEST_GAP = 30 * model_time/* MINUTE */.pY;
/** A wait this many times the usual one is a gap. */
const GAP_FACTOR = 3;
function stateNote(loaded, store, ranBefore) {
    const afresh = "so this cycle started afresh, rebuilding what it could from its issues";
    switch (loaded.found) {
        case "corrupt":
            return `The state in ${store?.place} is corrupt, ${afresh}. The next save replaces it.`;
        case "nothing":
            return store && ranBefore
                ? `No state was found in ${store.place}, ${afresh}. If this repeats, state is not being kept.`
                : undefined;
        case "newer":
            return `The state in ${store?.place} is from a newer agent-watchdog, so this cycle only reported. Update to that version.`;
        default:
            return undefined;
    }
}
function gapNote(recent, now) {
    const last = recent.at(-1);
    const waits = recent.slice(1).map((at, index) => at - (recent[index] ?? at));
    // The longest, since runs on pushes come between those of the schedule.
    const usual = waits.length > 0 ? Math.max(...waits) : model_time/* HOUR */.dp;
    if (last === undefined || now - last < Math.max(SHORTEST_GAP, GAP_FACTOR * usual))
        return undefined;
    return `No cycle ran for ${(0,words/* duration */.p0)(now - last)}, from ${(0,words/* timestamp */.vE)(last)}. Schedules can be late or dropped; check that this one is still on.`;
}

// EXTERNAL MODULE: ./build/cycle/run-audit.js
var run_audit = __webpack_require__(39134);
;// CONCATENATED MODULE: ./build/cycle/close.js











const CYCLES_REMEMBERED = 12;
const CYCLES_IN_TREND = 24;
const UNSENT_KEPT = 30 * model_time/* DAY */.d_;
function trendOf({ trend }, { findings }) {
    return [...trend, findings.filter(parts/* needsPerson */.z6).length].slice(-CYCLES_IN_TREND);
}
function fleetOf(runs) {
    const sessions = runs.flatMap(({ listing }) => listing?.sessions ?? []);
    return {
        sessions: [...new Map(sessions.map((row) => [row.id, row])).values()],
        loops: runs.flatMap(({ listing }) => listing?.loops ?? []),
        cells: runs.flatMap(({ listing }) => listing?.cells ?? []),
    };
}
function nextState(state, memory, { tracked, board, picture }) {
    const filed = (0,respond_board/* filedIds */.v5)(board);
    const sent = new Set(board?.status?.ledger.sent);
    const unsent = tracked.filter(({ finding: { id, since }, rule, handling }) => {
        const delivered = rule.alert === "only" ? sent.has(alertKey(id)) : filed.has(id);
        return rule.kind === "incident" && handling === "due" && !delivered && picture.at - since < UNSENT_KEPT;
    });
    return {
        ...state,
        sequence: picture.cycle,
        recent: [...state.recent, picture.at].slice(-CYCLES_REMEMBERED),
        trend: trendOf(state, picture),
        memory: { ...state.memory, ...memory },
        conditions: Object.fromEntries(tracked.flatMap(({ finding, clock }) => (clock ? [[finding.id, clock]] : []))),
        incidents: unsent.map(({ finding }) => finding),
        issues: board ? (0,respond_board/* rememberBoard */.c_)(board) : state.issues,
    };
}
function save(store, loaded, state) {
    return respondWith({ kind: "save-state", target: store.place, findings: [] }, async () => {
        // A failed read is not missing state, and what may be there is not ours to replace.
        if (loaded.found === "unreadable")
            throw loaded.error;
        if (loaded.found === "newer")
            return { status: "skipped", reason: "It is from a newer version." };
        await store.write(state);
        return undefined;
    });
}
/** Responds to what the audits found, and saves state. */
async function closeCycle(setup, loaded, board, runs) {
    const { watch, config, registry, forge, store, now, redact } = setup;
    const { state } = loaded;
    const status = (0,errors/* failed */.gz)(board) ? undefined : board.status;
    const writing = setup.apply && loaded.found !== "newer";
    const safe = (text) => (0,text_escape/* excerpt */.Kb)(text, redact, run_audit/* LONGEST_REASON */.G);
    const notes = [
        stateNote(loaded, store, status !== undefined),
        loaded.found === "unreadable" && !setup.save ? `State could not be read. ${loaded.error.message}` : undefined,
        (0,errors/* failed */.gz)(board) && !(0,errors/* failed */.gz)(forge) && !writing
            ? `The watchdog's own issues could not be read. ${board.message}`
            : undefined,
        gapNote(state.recent, now),
    ].flatMap((note) => (note ? safe(note) : []));
    const cycle = Math.max(state.sequence, status?.ledger.cycle ?? 0) + 1;
    const frame = {
        ...watch,
        at: now,
        cycle,
        catalogue: (0,audit/* catalogueOf */.vq)(registry),
        audits: runs.map(({ result }) => result),
    };
    const situation = {
        frame,
        seen: runs.flatMap(({ findings }) => findings),
        state,
        config,
        notes,
        elsewhere: !(0,errors/* failed */.gz)(forge) && forge.elsewhere,
    };
    const filing = writing && !(forge instanceof errors/* NotApplicable */.bQ);
    const responded = await (filing ? respond(situation, board, forge) : rehearse(situation, board));
    const responses = [...runs.flatMap((run) => run.responses ?? []), ...responded.responses];
    const memory = Object.fromEntries(runs.map((run) => [run.result.id, run.memory ?? null]));
    const fixes = runs.flatMap((run) => run.fixes ?? []);
    for (const { id, run } of setup.followUps ?? []) {
        const after = await run({ ...responded, responses, config, fixes, memory: state.memory[id], writing });
        responses.push(...after.responses);
        memory[id] = after.memory ?? null;
    }
    if (store && setup.save)
        responses.push(await save(store, loaded, nextState(state, memory, responded)));
    const statusIssue = responded.board?.status?.issue;
    return {
        ...responded.picture,
        ...fleetOf(runs),
        trend: trendOf(state, responded.picture),
        public: setup.public === true,
        responses: responses.map((response) => ({ ...response, reason: response.reason && safe(response.reason) })),
        notes,
        statusIssue: statusIssue && { number: statusIssue.number, url: statusIssue.url },
        requests: setup.requests(),
    };
}


/***/ }),

/***/ 10299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OM: () => (/* binding */ runCycle),
/* harmony export */   Te: () => (/* binding */ openBoard),
/* harmony export */   kj: () => (/* binding */ standingOn),
/* harmony export */   pj: () => (/* binding */ auditIn)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _state_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6619);
/* harmony import */ var _close_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82028);
/* harmony import */ var _run_audit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39134);




function take(source, absent) {
    if (source === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .NotApplicable */ .bQ(absent);
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(source))
        throw source;
    return source;
}
function reach({ forge, sessions, loops, cells }) {
    const noLoops = "No loops are watched. Name a folder with loops.";
    return {
        readers: {
            get forge() {
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(forge))
                    throw forge;
                if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(forge.reader))
                    throw forge.reader;
                return forge.reader;
            },
            get sessions() {
                return take(sessions, "No agent sessions are watched. Give opencode or transcripts.");
            },
            get loops() {
                return take(loops, noLoops).reader;
            },
        },
        host: {
            get cells() {
                return take(cells, "No cells are watched. Name their file with cells.");
            },
            get loops() {
                return take(loops, noLoops).control;
            },
        },
    };
}
/** Our own issues, as they are before any audit. */
async function openBoard({ forge }, { state }) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(forge) ? forge : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(forge.desk.open(state.issues));
}
function standingOn(board) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(board) ? [] : [...board.issues.values()].flatMap(({ ledger }) => ledger.details);
}
function auditIn(setup, audit, loaded, standing) {
    const { watch, config, redact, now } = setup;
    setup.onAudit?.(audit.id);
    return (0,_run_audit_js__WEBPACK_IMPORTED_MODULE_3__/* .runAudit */ .b)(audit, {
        ...reach(setup),
        watch,
        config,
        memory: loaded.state.memory[audit.id],
        standing,
        acting: setup.apply && loaded.found !== "newer",
        publicIssues: setup.public === true,
        redact,
        cycle: loaded.state.sequence + 1,
        now,
    });
}
/** Load state, audit, respond, save. Whatever goes wrong on the way is in the outcome. A job may take these steps one by one. */
async function runCycle(setup) {
    const { watch, registry, only, store } = setup;
    const loaded = await (0,_state_store_js__WEBPACK_IMPORTED_MODULE_1__/* .loadState */ .C7)(store, watch);
    const board = await openBoard(setup, loaded);
    const standing = standingOn(board);
    const runs = [];
    for (const audit of registry.filter(({ id }) => !only || only.includes(id))) {
        runs.push(await auditIn(setup, audit, loaded, standing));
    }
    return (0,_close_js__WEBPACK_IMPORTED_MODULE_2__/* .closeCycle */ .f)(setup, loaded, board, runs);
}


/***/ }),

/***/ 39134:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ LONGEST_REASON),
/* harmony export */   b: () => (/* binding */ runAudit)
/* harmony export */ });
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28420);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69688);
/* harmony import */ var _respond_ids_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75876);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33699);





const EVIDENCE_KEPT = 20;
const LONGEST_URL = 500;
const LONGEST_REASON = 600;
/** The one door through which what agents wrote leaves an audit. */
function toFinding(seen, rule, { config, redact, now }) {
    if (!rule)
        throw new Error(`the audit has no rule for ${seen.type}`);
    const text = (raw) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(raw, redact, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.excerpt);
    const url = (raw) => raw && raw.length <= LONGEST_URL && redact(raw) === raw ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .webUrl */ .qP)(raw) : undefined;
    const subject = { kind: seen.subject.kind, id: text(seen.subject.id), url: url(seen.subject.url) };
    return {
        id: (0,_respond_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .findingId */ .zK)(seen.type, subject.id, seen.occurrence),
        type: seen.type,
        severity: (0,_config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .overridesFor */ .Z)(config, seen.type).severity ?? seen.severity ?? rule.severity,
        subject,
        summary: text(seen.summary),
        evidence: seen.evidence.slice(0, EVIDENCE_KEPT).map((one) => ({ text: text(one.text), url: url(one.url) })),
        since: Math.min(seen.since ?? now, now),
        group: seen.group && text(seen.group),
        cause: seen.cause && (0,_respond_ids_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .br)(seen.cause),
        muted: seen.muted || undefined,
        mutedBy: seen.mutedBy,
    };
}
function withoutSecrets(data, redact) {
    return JSON.parse(JSON.stringify(data, (_, value) => (typeof value === "string" ? redact(value) : value)));
}
/** Never throws. An audit that does not finish keeps the memory it had. */
async function runAudit(audit, input) {
    const { readers, host, watch, config, standing, acting, publicIssues, redact, cycle, now } = input;
    const { id } = audit;
    const reasonOf = (raw) => (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(raw, redact, LONGEST_REASON);
    const unfinished = (status, reason) => {
        return { result: { id, status, reason: reasonOf(reason), unchecked: [] }, findings: [], memory: input.memory };
    };
    const settings = config.audits[id];
    if (settings === false)
        return unfinished("skipped", "It is turned off in the config.");
    try {
        const context = {
            config,
            settings,
            memory: audit.memory.safeParse(input.memory).data,
            watch,
            standing,
            acting,
            publicIssues,
            cycle,
            now,
        };
        const facts = await audit.gather(readers, context, host);
        const verdict = audit.judge(facts, context);
        const judged = (await audit.act?.(verdict, facts, context, host)) ?? verdict;
        const { memory = null, listing, responses, fixes } = judged;
        const isOn = ({ type = "" }) => config.findings[type] !== false;
        const findings = judged.findings.filter(isOn).map((seen) => toFinding(seen, audit.rules[seen.type], input));
        const unchecked = judged.unchecked.filter(isOn).map(({ subject, reason, ...rest }) => {
            return { ...rest, subject: subject && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .excerpt */ .Kb)(subject, redact, _model_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .LIMITS */ .b.excerpt), reason: reasonOf(reason) };
        });
        return {
            result: { id, status: findings.length > 0 ? "findings" : "ok", unchecked },
            findings,
            ...withoutSecrets({ memory, listing, responses, fixes }, redact),
        };
    }
    catch (error) {
        return unfinished(error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .NotApplicable */ .bQ ? "skipped" : "unknown", (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .explain */ .WE)(error));
    }
}


/***/ }),

/***/ 94702:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ parseOptions),
/* harmony export */   Y: () => (/* binding */ choice)
/* harmony export */ });
/* harmony import */ var _audits_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90522);
/* harmony import */ var _config_presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);




function choice(name, value, choices) {
    const chosen = choices.find((one) => one === value?.trim().toLowerCase());
    if (value === undefined || chosen)
        return chosen;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is "${value}", but must be one of ${choices.join(", ")}.`);
}
function matching(name, given, pattern, form) {
    const value = given(name)?.trim();
    if (value === undefined || pattern.test(value))
        return value;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`${name} is "${value}", but must be ${form}.`);
}
function lines(text = "") {
    return text.split("\n").flatMap((line) => line.trim() || []);
}
function parseOptions(given) {
    const repository = (name) => matching(name, given, /^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/, "OWNER/NAME");
    const ids = _audits_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .AUDITS */ .t.map(({ id }) => id);
    const only = given("only")
        ?.split(/[\s,]+/)
        .filter(Boolean);
    if (only?.length === 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UsageError */ .eb(`only is empty. Name some of ${ids.join(", ")}, or leave it out.`);
    return {
        repository: repository("repository"),
        apiUrl: given("api-url"),
        opencode: given("opencode")?.trim(),
        transcripts: lines(given("transcripts")),
        loops: lines(given("loops")),
        cells: given("cells")?.trim(),
        configFile: given("config-file"),
        config: given("config"),
        preset: choice("preset", given("preset"), _config_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d),
        only: only?.flatMap((id) => choice("only", id, ids) ?? []),
        scope: matching("scope", given, /^\w[\w.-]{0,63}$/, "up to 64 letters, digits, dots, dashes and underscores") ??
            "default",
        stateFile: given("state-file"),
        issuesRepository: repository("issues-repository"),
        failOn: choice("fail-on", given("fail-on"), [..._model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .SEVERITIES */ .oC, "never"]),
    };
}


/***/ }),

/***/ 59227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Am: () => (/* binding */ unique),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   y3: () => (/* binding */ memoise)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function unique(items) {
    return [...new Set(items)];
}
/** Runs `compute` at most once for each argument. */
function memoise(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
function once(compute) {
    return memoise(compute);
}


/***/ }),

/***/ 10537:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ latestChecks)
/* harmony export */ });
/** The last row of each check in a history. */
function latestChecks(history) {
    return [...new Map(history.map((check) => [`${check.workflow}\n${check.event}\n${check.name}`, check])).values()];
}


/***/ }),

/***/ 69688:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ LIMITS)
/* harmony export */ });
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);

const KIB = 1024;
const MIB = 1024 * KIB;
const LIMITS = {
    openIssues: 20_000,
    openPulls: 2_000,
    checks: 1_000,
    reviews: 1_000,
    newCommits: 1_000,
    labels: 5_000,
    comments: 5_000,
    hierarchyDepth: 16,
    sessions: 5_000,
    newMessages: 5_000,
    childDepth: 16,
    transcriptFiles: 50_000,
    transcriptBytes: 256 * MIB,
    lineBytes: 32 * MIB,
    logTailBytes: 8 * MIB,
    commandBytes: MIB,
    commandNesting: 32,
    loops: 1_000,
    loopFileBytes: 32 * MIB,
    searchDepth: 8,
    cells: 200,
    replyBytes: 64 * MIB,
    configBytes: 256 * KIB,
    configAliases: 100,
    requestTime: 30 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    cycleTime: 240 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2,
    inFlight: 8,
    stateBytes: 16 * MIB,
    stateInIssue: 40_000,
    issueBody: 60_000,
    excerpt: 300,
};


/***/ }),

/***/ 865:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vi: () => (/* binding */ inFuture),
/* harmony export */   Z2: () => (/* binding */ SECOND),
/* harmony export */   d_: () => (/* binding */ DAY),
/* harmony export */   dp: () => (/* binding */ HOUR),
/* harmony export */   pY: () => (/* binding */ MINUTE)
/* harmony export */ });
/** Every time in the program is milliseconds since the epoch, and every duration is milliseconds. */
const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;
const CLOCK_SKEW = 5 * MINUTE;
/** Further ahead than two machines' clocks plausibly differ, so the time says nothing. */
function inFuture(time, now) {
    return time > now + CLOCK_SKEW;
}


/***/ }),

/***/ 76506:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ findLabel),
/* harmony export */   I: () => (/* binding */ OWN_LABEL)
/* harmony export */ });
/** Labels are matched without regard to case or spacing. */
function findLabel(labels, name) {
    const plain = (text) => text.toLowerCase().replace(/\s+/g, "");
    return labels.find((label) => plain(label.name) === plain(name));
}
/** On each label that the watchdog creates, to tell it from those that the repository chose to use. */
const OWN_LABEL = "Created by agent-watchdog";


/***/ }),

/***/ 2490:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ TRIED)
/* harmony export */ });
/** Opens each line of evidence that comes from the agents' sessions, which a pull request's comment lists apart. */
const TRIED = "Tried";


/***/ }),

/***/ 67642:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ cellJson),
/* harmony export */   av: () => (/* binding */ cellsGrid),
/* harmony export */   bE: () => (/* binding */ cellsMarkdown)
/* harmony export */ });
/** For the summary. Empty if there are none. */
function cellsMarkdown(_outcome) {
    return "";
}
/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
function cellsGrid(_outcome) {
    return [];
}
function cellJson(row) {
    return row;
}


/***/ }),

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findingJson),
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4224);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42714);



const REPORT_VERSION = 1;
/** A finding as programs see it, in the report and in alerts. */
function findingJson({ id, type, severity, subject, summary, evidence, since }, rule, silenced) {
    const { audit, kind, remedy } = rule;
    return {
        id,
        type,
        audit,
        kind,
        severity,
        subject,
        summary,
        evidence,
        remedy,
        since: new Date(since).toISOString(),
        silenced,
    };
}
function renderJson(outcome) {
    const { at, repository, scope, cycle, audits, findings, responses, requests } = outcome;
    const report = {
        version: REPORT_VERSION,
        at: new Date(at).toISOString(),
        repository: repository || null,
        scope,
        cycle,
        audits: audits.map(({ id, status, reason, unchecked }) => {
            return {
                id,
                status,
                reason,
                unchecked: unchecked.map(({ type, subject, reason }) => ({ type, subject, reason })),
            };
        }),
        findings: findings.map((finding) => findingJson(finding, finding.rule, finding.handling === "silenced")),
        responses: responses.map(({ kind, target, findings, status, reason }) => ({
            kind,
            target,
            findings,
            status,
            reason,
        })),
        sessions: outcome.sessions.map(_sessions_js__WEBPACK_IMPORTED_MODULE_0__/* .sessionJson */ .D7),
        loops: outcome.loops.map(_loops_js__WEBPACK_IMPORTED_MODULE_1__/* .loopJson */ .jl),
        cells: outcome.cells.map(_cells_js__WEBPACK_IMPORTED_MODULE_2__/* .cellJson */ .DQ),
        requests,
    };
    return `${JSON.stringify(report, null, 2)}\n`;
}


/***/ }),

/***/ 4224:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Df: () => (/* binding */ loopsMarkdown),
/* harmony export */   I5: () => (/* binding */ loopsGrid),
/* harmony export */   jl: () => (/* binding */ loopJson)
/* harmony export */ });
/** For the summary. Empty if there are none. */
function loopsMarkdown(_outcome) {
    return "";
}
/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
function loopsGrid(_outcome) {
    return [];
}
function loopJson(row) {
    return row;
}


/***/ }),

/***/ 68897:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ statusBadge),
/* harmony export */   Rn: () => (/* binding */ silenceFor),
/* harmony export */   Sg: () => (/* binding */ handlingNote),
/* harmony export */   TJ: () => (/* binding */ limited),
/* harmony export */   eP: () => (/* binding */ lingeringNote),
/* harmony export */   f_: () => (/* binding */ entry),
/* harmony export */   hy: () => (/* binding */ ageOf),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   qS: () => (/* binding */ badge),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   wn: () => (/* binding */ subjectName),
/* harmony export */   wy: () => (/* binding */ mentions),
/* harmony export */   z6: () => (/* binding */ needsPerson)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26883);



const SEVERITY_ICONS = { critical: "🔴", high: "🟠", medium: "🟡", low: "⚪" };
const STATUS_ICONS = { ok: "✅", findings: "⚠️", skipped: "➖", unknown: "❓" };
function badge(severity) {
    return `${SEVERITY_ICONS[severity]}\u00a0${severity.toUpperCase()}`;
}
/** A tick is kept for an audit that saw everything. */
function statusBadge({ status, unchecked }) {
    return status === "ok" && unchecked.length > 0 ? "☑️ ok in part" : `${STATUS_ICONS[status]} ${status}`;
}
function subjectName({ kind, id }) {
    if (kind === "commit")
        return `commit ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .shortSha */ .Fu)(id)}`;
    return kind === "pr" ? `PR #${id}` : kind === "issue" ? `issue #${id}` : `${kind} ${id}`;
}
/** A list item: the subject, what is wrong, and under it the evidence. `aside` is Markdown already. */
function entry({ subject, summary, evidence }, aside) {
    const head = `- **${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(subjectName(subject), subject.url)}**${aside ? ` (${aside})` : ""}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .markdown */ .wD)(summary)}`;
    return [head, ...evidence.map(({ text, url }) => `  - ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .link */ .nf)(text, url)}`)].join("\n");
}
/** The first `most` lines, then a count of the rest. */
function limited(items, most, line, total = items.length) {
    const shown = items.slice(0, most).map(line);
    return [...shown, ...(total > shown.length ? [`- and ${total - shown.length} more`] : [])].join("\n");
}
/** A line for the config file. */
function silenceFor({ type, subject }) {
    return `silences: [{ type: ${type}, subject: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .inertJson */ .nl)(subject.id)}, reason: ... }]`;
}
function mentions(names, findings) {
    return names.length > 0 && findings.some(({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .atLeast */ .jZ)(severity, "high"))
        ? `cc ${names.join(" ")}`
        : undefined;
}
function paragraphs(...parts) {
    return parts.filter(Boolean).join("\n\n");
}
function table(head, rows) {
    return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
function needsPerson({ handling, severity }) {
    return severity !== "low" && !["silenced", "acknowledged", "history"].includes(handling);
}
function ageOf({ rule, since }, now) {
    return rule.kind === "incident" ? `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(now - since)} ago` : `for ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .duration */ .p0)(now - since)}`;
}
function lingeringNote({ clearSince }) {
    return clearSince === undefined ? "not checked this cycle" : `looks fixed since ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_0__/* .timestamp */ .vE)(clearSince)}`;
}
/** Why a finding has no open issue, where that is not plain from its severity. */
function handlingNote({ handling }) {
    const notes = {
        waiting: "filed if it persists",
        predates: "from before watching began, so not filed",
        history: "from before watching began",
        acknowledged: "acknowledged",
        silenced: "silenced",
        muted: "another finding speaks for it",
    };
    return notes[handling];
}


/***/ }),

/***/ 42714:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D7: () => (/* binding */ sessionJson),
/* harmony export */   Kq: () => (/* binding */ sessionsGrid),
/* harmony export */   ts: () => (/* binding */ sessionsMarkdown)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);




const ROWS_SHOWN = 30;
const LONGEST_NAME = 48;
const UNKNOWN = "-";
const HEAD = ["Session", "State", "Last active", "Calls", "Errors", "Context", "Cost"];
/** Those that most likely need a person come first. */
const STATES = [
    "blocked",
    "crashed",
    "failed",
    "retrying",
    "unknown",
    "working",
    "aborted",
    "finished",
    "idle",
];
function percent(part, whole) {
    return `${Math.round((100 * part) / whole)}%`;
}
function contextUse({ context }) {
    if (!context)
        return UNKNOWN;
    const used = `${Math.round(context.used / 1000)}k`;
    return context.limit ? `${used} (${percent(context.used, context.limit)})` : used;
}
function cells(row, { at }) {
    const { name, state, lastActiveAt, toolCalls, errors = 0, costUsd } = row;
    return [
        name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name,
        state,
        `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(at - lastActiveAt)} ago`,
        String(toolCalls ?? UNKNOWN),
        toolCalls ? percent(errors, toolCalls) : UNKNOWN,
        contextUse(row),
        costUsd === undefined ? UNKNOWN : `$${costUsd.toFixed(2)}`,
    ];
}
function ordered({ sessions, findings }) {
    const flagged = new Set(findings.filter(({ subject }) => subject.kind === "session").map(({ subject }) => subject.id));
    const rank = ({ id, state }) => (flagged.has(id) ? -1 : STATES.indexOf(state));
    return sessions.toSorted((a, b) => rank(a) - rank(b) || b.lastActiveAt - a.lastActiveAt);
}
function theRest(rows) {
    const counts = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(rows, ({ state }) => state)].map(([state, group]) => `${group.length} ${state}`);
    return rows.length > 0 ? `and ${counts.join(", ")}` : undefined;
}
/** For the summary. Empty if there are none. */
function sessionsMarkdown(outcome) {
    const rows = ordered(outcome);
    const shown = rows
        .slice(0, ROWS_SHOWN)
        .map((row) => cells(row, outcome).map((cell) => (cell === UNKNOWN ? cell : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(cell))));
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(rows.length > 0 && (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(HEAD, shown), theRest(rows.slice(ROWS_SHOWN)));
}
/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
function sessionsGrid(outcome) {
    const rows = ordered(outcome);
    const rest = theRest(rows.slice(ROWS_SHOWN));
    const shown = rows.slice(0, ROWS_SHOWN).map((row) => cells(row, outcome));
    return rows.length > 0 ? [HEAD, ...shown, ...(rest ? [[rest]] : [])] : [];
}
function sessionJson(row) {
    const { id, name, source, state, toolCalls = null, errors = null, tokens = null, costUsd = null, context } = row;
    return {
        ...{ id, name, source, state, toolCalls, errors, tokens, costUsd },
        lastActiveAt: new Date(row.lastActiveAt).toISOString(),
        contextTokens: context?.used ?? null,
        contextLimit: context?.limit ?? null,
    };
}


/***/ }),

/***/ 74611:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Br: () => (/* binding */ renderSummary),
/* harmony export */   Sm: () => (/* binding */ auditTable),
/* harmony export */   gH: () => (/* binding */ problemList),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   zc: () => (/* binding */ renderStep)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26883);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4224);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42714);
/* harmony import */ var _trend_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(75878);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47342);









const SUBJECTS_SHOWN = 20;
const LINES_SHOWN = 30;
/** A step's summary may be 1 MiB, and a character up to three bytes. */
const LONGEST_SUMMARY = 300_000;
/** `title` is HTML, and `content` Markdown. */
function folded(title, content, open = false) {
    return `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}
function aside(finding, now) {
    const issue = finding.issue && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)(`issue #${finding.issue.number}`, finding.issue.url);
    return [(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .ageOf */ .hy)(finding, now), issue, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .handlingNote */ .Sg)(finding)].filter(Boolean).join(", ");
}
function findingSections(findings, now, most) {
    const sections = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(findings, ({ type }) => type).values()].map((group) => {
        const [first] = group;
        return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`#### ${(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .badge */ .qS)(first.severity)} · ${first.rule.title}`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .limited */ .TJ)(group, most, (finding) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .entry */ .f_)(finding, aside(finding, now))), `**Remedy:** ${first.rule.remedy}`, `**Silence:** \`${(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .silenceFor */ .Rn)(first)}\``);
    });
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(...sections);
}
/** Those that do not apply are folded away under it. */
function auditTable(picture) {
    const ran = picture.audits.filter(({ status }) => status !== "skipped");
    const skipped = picture.audits.filter(({ status }) => status === "skipped");
    const rows = ran.map((audit) => [audit.id, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .statusBadge */ .Od)(audit), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .auditDetail */ .jB)(audit, picture))]);
    const reasons = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(skipped, ({ reason = "" }) => reason)].map(([reason, group]) => `- **${group.map(({ id }) => id).join(", ")}**: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(reason)}`);
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(ran.length > 0 && (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(["Audit", "Result", "Detail"], rows), skipped.length > 0 && folded(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(skipped.length, "audit")} skipped`, reasons.join("\n"), ran.length === 0));
}
function problemList(picture, most, responses) {
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .limited */ .TJ)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsOf */ .GW)(picture.audits, responses), most, ({ affected, reason }) => `- **${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(affected)}**: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(reason)}`);
}
function section(title, content) {
    return content ? `### ${title}\n\n${content}` : undefined;
}
function requestsMade({ requests: { forge, opencode } }) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(forge, "forge request") + (opencode > 0 ? ` · ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .count */ .U9)(opencode, "OpenCode request")}` : "");
}
function render(outcome, most) {
    const { findings, lingering, responses, notes, statusIssue, at } = outcome;
    const { icon, text } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(outcome, responses);
    const facts = [
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(outcome.repository),
        `scope ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(outcome.scope)}`,
        `cycle ${outcome.cycle}`,
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_5__/* .timestamp */ .vE)(at),
    ];
    const responseLine = (response) => `- ${response.status}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .describeResponse */ .Xg)(response))}${response.reason ? `. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(response.reason)}` : ""}`;
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(`## ${icon} ${text}`, [...facts, statusIssue && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .link */ .nf)("status issue", statusIssue.url)].filter(Boolean).join(" · "), (0,_trend_js__WEBPACK_IMPORTED_MODULE_6__/* .trendLine */ .M)(outcome), ...notes.map((note) => `> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdown */ .wD)(note)}`), section("Needs a person", findingSections(findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6), at, most)), section("Sessions", (0,_sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .sessionsMarkdown */ .ts)(outcome)), section("Loops", (0,_loops_js__WEBPACK_IMPORTED_MODULE_7__/* .loopsMarkdown */ .Df)(outcome)), section("Cells", (0,_cells_js__WEBPACK_IMPORTED_MODULE_8__/* .cellsMarkdown */ .bE)(outcome)), section("Audits", auditTable(outcome)), section("Not checked, or not done", problemList(outcome, LINES_SHOWN, responses)), section("Worth knowing", findingSections(findings.filter((finding) => !(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6)(finding)), at, most)), section("Filed earlier", (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .limited */ .TJ)(lingering, most, (one) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .entry */ .f_)({ ...one, evidence: [] }, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .lingeringNote */ .eP)(one)))), section("Responses", (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .limited */ .TJ)(responses.filter(({ status }) => status !== "failed"), LINES_SHOWN, responseLine)), `<sub>agent-watchdog · ${requestsMade(outcome)} · silences go in \`watchdog.yml\`</sub>\n`);
}
/** The job summary, which is also `--format markdown`. */
function renderSummary(outcome) {
    const full = render(outcome, SUBJECTS_SHOWN);
    return full.length <= LONGEST_SUMMARY ? full : render(outcome, 1);
}
/** One audit's step: folded away, since `respond` tells it all again, and nothing if there is nothing to say. */
function renderStep(outcome) {
    const [audit] = outcome.audits;
    const content = (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(findingSections(outcome.findings, outcome.at, SUBJECTS_SHOWN), problemList(outcome, LINES_SHOWN, outcome.responses));
    if (!audit || !content)
        return "";
    const title = `${(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .statusBadge */ .Od)(audit)} · <b>${audit.id}</b> · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .auditDetail */ .jB)(audit, outcome)}`;
    return `${folded(title, content)}\n`;
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57336);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26883);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4224);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42714);
/* harmony import */ var _trend_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75878);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47342);










const SUBJECTS_SHOWN = 20;
const SEVERITY_COLOURS = { critical: "red", high: "magenta", medium: "yellow", low: "gray" };
const STATUS_COLOURS = {
    ok: "green",
    findings: "yellow",
    skipped: "gray",
    unknown: "magenta",
};
/** Every word goes through here before it is painted, so that none can carry an escape or a workflow command. */
function line(depth, ...words) {
    return "  ".repeat(depth) + (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj)(words.filter(Boolean).join(" "));
}
function findingLines(finding, now, paint) {
    const { subject, summary, evidence, issue } = finding;
    const aside = [(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .ageOf */ .hy)(finding, now), issue && `issue #${issue.number}`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .handlingNote */ .Sg)(finding)]
        .filter(Boolean)
        .join(", ");
    const links = subject.url && !evidence.some(({ url }) => url) ? [line(3, subject.url)] : [];
    return [
        line(2, `${(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectName */ .wn)(subject)} (${aside}):`, summary),
        ...[...evidence.map(({ text, url }) => line(3, "-", text, url && `<${url}>`)), ...links].map(paint.dim),
    ];
}
function findingBlocks(findings, now, paint) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(findings, ({ type }) => type).values()].map((group) => {
        const [first] = group;
        const severity = paint[SEVERITY_COLOURS[first.severity]](first.severity.toUpperCase());
        return [
            `  ${paint.bold(`${severity} ${first.rule.title}`)} ${paint.dim(`[${first.type}]`)}`,
            ...group.slice(0, SUBJECTS_SHOWN).flatMap((finding) => findingLines(finding, now, paint)),
            ...(group.length > SUBJECTS_SHOWN ? [line(2, `and ${group.length - SUBJECTS_SHOWN} more`)] : []),
            `    ${paint.cyan("Remedy:")} ${line(0, first.rule.remedy)}`,
            paint.dim(line(2, "Silence:", (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .silenceFor */ .Rn)(first))),
        ].join("\n");
    });
}
function columns(grid) {
    const rows = grid.map((row) => row.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .plain */ .pj));
    const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
    return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}
function auditLines(outcome, paint) {
    const ran = outcome.audits.filter(({ status }) => status !== "skipped");
    const width = Math.max(...ran.map(({ id }) => id.length));
    const skipped = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(outcome.audits.filter(({ status }) => status === "skipped"), ({ reason }) => reason);
    return [
        ...ran.map((audit) => {
            const status = paint[STATUS_COLOURS[audit.status]](audit.status.padEnd(8));
            return `  ${audit.id.padEnd(width)}  ${status}  ${line(0, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .auditDetail */ .jB)(audit, outcome))}`;
        }),
        ...[...skipped].map(([reason, group]) => paint.dim(line(1, `${group.map(({ id }) => id).join(", ")} skipped:`, reason))),
    ];
}
function heading(outcome, paint) {
    const { repository, scope, cycle, at, notes, findings } = outcome;
    const { icon, text } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .verdictOf */ .Vj)(outcome, outcome.responses);
    const colour = findings.some(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6) ? paint.red : icon === "✅" ? paint.green : paint.yellow;
    const trend = (0,_trend_js__WEBPACK_IMPORTED_MODULE_5__/* .trendLine */ .M)(outcome);
    return [
        paint.bold(colour(line(0, text))),
        paint.dim(line(0, `${repository || "This host"}, scope ${scope}, cycle ${cycle}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_6__/* .timestamp */ .vE)(at)}`)),
        ...(trend ? [trend] : []),
        ...notes.map((note) => line(0, "Note:", note)),
    ].join("\n");
}
/** For a terminal, and for the job's log. It says all that the summary does. */
function renderText(outcome, colour = false) {
    const { findings, lingering, audits, responses, at } = outcome;
    const paint = picocolors__WEBPACK_IMPORTED_MODULE_7__.createColors(colour);
    const section = (title, blocks, gap = "\n") => blocks.length > 0 ? `${paint.bold(paint.underline(title))}\n${blocks.join(gap)}` : undefined;
    const table = (title, grid) => section(title, columns(grid).map((row, index) => (index === 0 ? paint.dim(row) : row)));
    const taken = responses.filter(({ status }) => status !== "failed");
    const text = (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .paragraphs */ .qN)(heading(outcome, paint), section("Needs a person", findingBlocks(findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6), at, paint), "\n\n"), table("Sessions", (0,_sessions_js__WEBPACK_IMPORTED_MODULE_1__/* .sessionsGrid */ .Kq)(outcome)), table("Loops", (0,_loops_js__WEBPACK_IMPORTED_MODULE_8__/* .loopsGrid */ .I5)(outcome)), table("Cells", (0,_cells_js__WEBPACK_IMPORTED_MODULE_9__/* .cellsGrid */ .av)(outcome)), section("Audits", auditLines(outcome, paint)), section("Not checked, or not done", (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsOf */ .GW)(audits, responses).map(({ affected, reason }) => line(1, `${affected}:`, reason))), section("Worth knowing", findingBlocks(findings.filter((finding) => !(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6)(finding)), at, paint), "\n\n"), section("Filed earlier", lingering.map((one) => line(1, one.type, `on ${(0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .subjectName */ .wn)(one.subject)}:`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .lingeringNote */ .eP)(one)))), section("Responses", taken.map((one) => line(1, `${one.status}:`, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .describeResponse */ .Xg)(one), one.reason && `(${one.reason})`))));
    return `${text}\n`;
}


/***/ }),

/***/ 75878:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ trendLine)
});

;// CONCATENATED MODULE: ./build/text/sparkline.js
const BARS = "▁▂▃▄▅▆▇█";
/** A bar for each value, scaled from zero to the largest. Only zero gets the lowest. */
function sparkline(values) {
    const most = Math.max(0, ...values);
    return values.map((value) => BARS[value > 0 ? Math.ceil((value / most) * (BARS.length - 1)) : 0]).join("");
}

;// CONCATENATED MODULE: ./build/report/trend.js

/** Nothing on a first cycle, or while every recent one was quiet. */
function trendLine({ trend }) {
    const most = Math.max(...trend);
    if (trend.length < 2 || most === 0)
        return undefined;
    return `Findings that needed a person, last ${trend.length} cycles: ${sparkline(trend)} (now ${trend.at(-1)}, at most ${most})`;
}


/***/ }),

/***/ 47342:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   Xg: () => (/* binding */ describeResponse),
/* harmony export */   jB: () => (/* binding */ auditDetail)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36939);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);




const RESPONSE_NAMES = {
    "open-issue": "open issue",
    "update-issue": "update issue",
    "reopen-issue": "reopen issue",
    "close-issue": "close issue",
    comment: "comment on issue",
    "pr-comment": "comment on PR",
    alert: "post an alert on",
    "health-report": "post the health report on",
    "status-issue": "write",
    "save-state": "save state in",
    "fix-labels": "correct the state labels of issue",
    "fix-link": "add the parent link of issue",
    dispatch: "dispatch",
    webhook: "notify",
    heartbeat: "ping",
    "wake-cell": "wake cell",
    "respawn-cell": "respawn cell",
    "handoff-loop": "hand off loop",
    "terminate-loop": "stop loop",
};
/** It is "all clear" only if every audit that applies saw everything, and every write went through. */
function verdictOf({ findings, lingering, audits }, responses = []) {
    const unknown = audits.filter(({ status }) => status === "unknown").length;
    const failedWrites = responses.filter(({ status }) => status === "failed").length;
    const troubles = [
        unknown > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(unknown, "audit")} could not check`,
        failedWrites > 0 && `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(failedWrites, "write")} failed`,
    ];
    const trouble = (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(troubles.filter((one) => one !== false));
    const urgent = findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .needsPerson */ .z6);
    if (urgent.length > 0) {
        const tally = _model_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .SEVERITIES */ .oC.map((severity) => [urgent.filter((one) => one.severity === severity).length, severity]);
        const breakdown = tally.flatMap(([n, severity]) => (n > 0 ? `${n} ${severity}` : [])).join(", ");
        return {
            icon: "🚨",
            text: `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(urgent.length, "finding needs", "findings need")} a person (${breakdown})${trouble && `; ${trouble}`}`,
        };
    }
    if (!audits.some(({ status }) => status === "ok" || status === "findings"))
        return { icon: "❓", text: "Nothing could be checked" };
    if (trouble)
        return { icon: "❓", text: `Incomplete: ${trouble}` };
    if (audits.some(({ unchecked }) => unchecked.length > 0))
        return { icon: "☑️", text: "Nothing needs a person, but not everything was checked" };
    return { icon: "✅", text: findings.length + lingering.length > 0 ? "Nothing needs a person" : "All clear" };
}
function describeResponse({ kind, target }) {
    if (kind === "open-issue" && !target.startsWith("#"))
        return `open an issue for ${target}`;
    const onStatus = ["alert", "health-report", "status-issue"].includes(kind);
    return `${RESPONSE_NAMES[kind]} ${onStatus ? `the status issue${target.startsWith("#") ? ` ${target}` : ""}` : target}`;
}
/** Everything that was not checked or not done, with each cause given once. */
function problemsOf(audits, responses = []) {
    const all = [
        ...audits.flatMap(({ id, status, reason = "", unchecked }) => {
            if (status === "unknown" && !unchecked.some((one) => one.reason === reason))
                return { what: id, reason };
            return unchecked.map(({ type = id, subject, reason }) => ({
                what: subject ? `${type} ${subject}` : type,
                reason,
            }));
        }),
        ...responses.flatMap((response) => response.status === "failed" ? { what: describeResponse(response), reason: response.reason ?? "" } : []),
    ];
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(all, ({ reason }) => reason)].map(([reason, group]) => ({
        reason,
        affected: (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(group.map(({ what }) => what))),
    }));
}
/** What to say in an audit's row. The cause of an unknown is among the problems. */
function auditDetail(audit, { findings }) {
    if (audit.status === "skipped")
        return audit.reason ?? "";
    const found = findings.filter(({ rule }) => rule.audit === audit.id).length;
    const gaps = audit.status === "unknown" && audit.unchecked.length === 0
        ? "could not check"
        : audit.unchecked.length > 0 && `${audit.unchecked.length} not checked`;
    return [found > 0 && (0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(found, "finding"), gaps].filter(Boolean).join(", ") || "nothing found";
}


/***/ }),

/***/ 50156:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ isTrustedAuthor),
/* harmony export */   Z: () => (/* binding */ isOperator)
/* harmony export */ });
/** Gitea and Forgejo have no bot accounts, only this habit of naming them. */
const NAMED_AS_BOT = /[-_]bot$/i;
function isSelf(actor, self) {
    return actor.login.toLowerCase() === self?.toLowerCase();
}
/** Anyone can copy a marker, so it counts only from these. */
function isTrustedAuthor(actor, self, config) {
    if (!actor)
        return false;
    return (actor.kind === "actions" || isSelf(actor, self) || config["trusted-authors"].includes(actor.login.toLowerCase()));
}
function isOperator(actor, self, config) {
    if (!actor)
        return false;
    if (config.operators.length > 0)
        return config.operators.includes(actor.login.toLowerCase());
    return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}


/***/ }),

/***/ 31290:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FT: () => (/* binding */ issueKey),
/* harmony export */   RK: () => (/* binding */ statusPost),
/* harmony export */   c_: () => (/* binding */ rememberBoard),
/* harmony export */   mT: () => (/* binding */ boardOf),
/* harmony export */   nl: () => (/* binding */ STATUS_COMMENT),
/* harmony export */   v5: () => (/* binding */ filedIds),
/* harmony export */   wk: () => (/* binding */ RETIRED)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _state_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65893);


const DETAILS_REMEMBERED = 10;
/** The marker's `type` on an issue that another has taken over from. */
const RETIRED = "retired";
/** How state remembers a status that is only our comment, on an issue that is not ours to rewrite. */
const STATUS_COMMENT = "status-comment";
/** The ids of the findings that are on an issue. */
function filedIds(board) {
    return new Set([...(board?.issues.values() ?? [])].flatMap(({ ledger }) => ledger.ids));
}
function issueKey({ type, group }) {
    return group === undefined ? type : `${type} ${group}`;
}
/** The ledger in the post itself, else the copy that state remembers. */
function ledgerOf(schema, body, remembered) {
    return schema.safeParse((0,_state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .ledgerIn */ .lD)(body)).data ?? schema.safeParse(remembered).data;
}
function statusPost(issue, remembered, comment) {
    const { body } = comment ?? issue;
    const ledger = ledgerOf(_state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .statusLedgerSchema */ .rB, body, remembered) ?? _state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .statusLedgerSchema */ .rB.parse({ since: issue.createdAt });
    // Incidents are dated by the forge, whose clock may be behind ours.
    const since = comment ? ledger.since : Math.min(ledger.since, issue.createdAt);
    return { issue, commentId: comment?.id, body, ledger: { ...ledger, since } };
}
/** Of several issues for one thing, the lowest number wins. */
function boardOf({ watch, catalogue, issues, remembered, labels }) {
    const own = [];
    const statuses = [];
    for (const issue of issues.toSorted((a, b) => a.number - b.number)) {
        const marker = (0,_state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .markerIn */ .AF)(issue.body, watch);
        const copy = remembered.find(({ url }) => url === issue.url);
        const { type = "", group } = marker ?? copy ?? {};
        if (type === _state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS */ .XQ)
            statuses.push(statusPost(issue, copy?.ledger));
        if (!catalogue.has(type))
            continue;
        const ledger = ledgerOf(_state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .issueLedgerSchema */ .w, issue.body, copy?.ledger);
        own.push({ ...issue, type, group, ledger: ledger ?? _state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .issueLedgerSchema */ .w.parse({ ids: marker?.findings ?? [] }) });
    }
    const [status, ...oldStatuses] = statuses.sort((a, b) => b.ledger.generation - a.ledger.generation);
    const groups = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(own, issueKey)];
    const twins = [
        ...groups.flatMap(([, [first, ...rest]]) => rest.map((issue) => ({ issue, successor: first.number }))),
        ...oldStatuses.map(({ issue }) => ({ issue, successor: status?.issue.number ?? 0 })),
    ];
    return {
        issues: new Map(groups.map(([key, [first]]) => [key, first])),
        status,
        twins: twins.filter(({ issue }) => issue.open),
        labels,
    };
}
function rememberBoard({ issues, status }) {
    const copies = [...issues.values()].map(({ number, url, type, group, ledger }) => {
        return {
            number,
            url,
            type,
            group,
            ledger: { ...ledger, details: ledger.details.slice(0, DETAILS_REMEMBERED), cleared: [] },
        };
    });
    if (!status)
        return copies;
    const { number, url } = status.issue;
    return [
        ...copies,
        { number, url, type: status.commentId === undefined ? _state_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .STATUS */ .XQ : STATUS_COMMENT, ledger: status.ledger },
    ];
}


/***/ }),

/***/ 17078:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ Comments)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _state_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65893);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50156);



/** What a comment says. One with no tokens is kept current, so there is only ever one of its type. */
function pointsOf({ type, tokens }) {
    return tokens?.length ? tokens : [type];
}
/** Our comments in one repository. */
class Comments {
    tracker;
    #watch;
    #config;
    constructor(tracker, watch, config) {
        this.tracker = tracker;
        this.#watch = watch;
        this.#config = config;
    }
    /** Oldest first. */
    async on(number) {
        const [all, self] = await Promise.all([this.tracker.comments(number), this.tracker.self()]);
        return all
            .flatMap((comment) => {
            const marker = (0,_accounts_js__WEBPACK_IMPORTED_MODULE_2__/* .isTrustedAuthor */ .X)(comment.author, self, this.#config) && (0,_state_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(comment.body, this.#watch);
            return marker ? { ...comment, marker } : [];
        })
            .sort((a, b) => a.id - b.id);
    }
    /** Deletes each of our comments that an older one makes redundant, and gives the rest. */
    async sweep(number) {
        const said = new Set();
        const kept = [];
        for (const comment of await this.on(number)) {
            const points = pointsOf(comment.marker);
            if (points.every((point) => said.has(point)))
                await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.tracker.deleteComment(comment.id));
            else
                kept.push(comment);
            for (const point of points)
                said.add(point);
        }
        return kept;
    }
    /**
     * Posts once and then looks again, whatever the answer was: a write that failed may have been committed, and an
     * overlapping run may have posted the same. Gives the comment that stays.
     */
    async post(number, body) {
        const posted = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.tracker.createComment(number, body));
        const now = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.sweep(number));
        const marker = (0,_state_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(body, this.#watch);
        const [point = ""] = marker ? pointsOf(marker) : [];
        const kept = ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(now) ? undefined : now.find((one) => pointsOf(one.marker).includes(point))) ?? posted;
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(kept))
            throw kept;
        return kept;
    }
}


/***/ }),

/***/ 6577:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ Desk)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_tracker_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76506);
/* harmony import */ var _state_ledger_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65893);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27378);
/* harmony import */ var _accounts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50156);
/* harmony import */ var _board_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31290);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17078);








/** Our issues in one repository. Every read and write of them goes through here, which keeps `board()` current. */
class Desk {
    comments;
    #options;
    #tracker;
    #issues = new Map();
    #labels = [];
    #remembered = [];
    #self;
    /** Under `status-issue`: that issue, and our comment on it. */
    #host;
    constructor(options) {
        this.#options = options;
        this.#tracker = options.tracker;
        this.comments = new _comments_js__WEBPACK_IMPORTED_MODULE_3__/* .Comments */ .H(options.tracker, options.watch, options.config);
    }
    board() {
        const { watch, catalogue, config } = this.#options;
        const issues = [...this.#issues.values()].filter(({ author }) => (0,_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .isTrustedAuthor */ .X)(author, this.#self, config));
        const board = (0,_board_js__WEBPACK_IMPORTED_MODULE_2__/* .boardOf */ .mT)({ watch, catalogue, issues, remembered: this.#remembered, labels: this.#labels });
        if (!this.#host)
            return board;
        const { issue, comment } = this.#host;
        const copy = this.#remembered.find(({ type }) => type === _board_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_COMMENT */ .nl)?.ledger;
        return { ...board, status: comment && (0,_board_js__WEBPACK_IMPORTED_MODULE_2__/* .statusPost */ .RK)(issue, copy, comment) };
    }
    #firstLook = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
        const { labels: names, "status-issue": hostNumber } = this.#options.config;
        const [self, labels] = await Promise.all([this.#tracker.self(), this.#tracker.labels()]);
        this.#self = self;
        // Issues cannot be listed by an organisation's label, so the repository gets one of its own.
        this.#labels = labels.filter((label) => !(label.inherited && (0,_model_tracker_js__WEBPACK_IMPORTED_MODULE_6__/* .findLabel */ .E)([label], names.watchdog)));
        await this.#readLabelled();
        if (hostNumber !== undefined)
            await this.#readHost(hostNumber);
    });
    /** Finds our issues by their label, and by the numbers that state remembers. */
    async open(remembered) {
        await this.#firstLook();
        this.#remembered = remembered;
        return this.#withClosers();
    }
    /** Before writing. A `thorough` look does not count on the label, which anyone can take off. */
    async lookAgain(thorough) {
        const known = [...this.board().issues.values()].map(({ number }) => number);
        const reread = new Set((await this.#readLabelled()).map(({ number }) => number));
        await this.#readEach(known.filter((number) => !reread.has(number)));
        if (thorough)
            await this.#search();
        return this.#withClosers();
    }
    /** Creates once and then looks again, as for a comment. Whether it lost to a twin shows on the board. */
    async create(title, body, wish) {
        const made = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.#tracker.createIssue({ title, body, labels: await this.#resolve(wish) }));
        if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(made)) {
            this.#self ??= made.author?.login;
            this.#take([made]);
        }
        const newest = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.#tracker.newestIssues());
        if (!(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(newest))
            this.#take(newest.filter(({ number }) => !this.#issues.has(number)));
        const markerLine = body.split("\n", 1)[0] ?? "";
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(made) && ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(newest) || !newest.some((issue) => issue.open && issue.body.startsWith(markerLine))))
            throw made;
    }
    async edit(number, change, wish) {
        const labels = wish && (await this.#resolve(wish));
        await this.#tracker.editIssue(number, { ...change, labels });
        const issue = this.#issues.get(number);
        if (issue)
            this.#issues.set(number, { ...issue, body: change.body ?? issue.body, open: change.open ?? issue.open });
    }
    /** Opens the status issue, or posts the comment that stands in for it. */
    async createStatus(title, body, wish) {
        if (!this.#host)
            return this.create(title, body, wish);
        this.#host.comment = await this.comments.post(this.#host.issue.number, body);
    }
    async editStatus({ issue, commentId }, body, open) {
        if (!this.#host || commentId === undefined)
            return this.edit(issue.number, { body, open });
        await this.#tracker.editComment(commentId, body);
        this.#host.comment = { id: commentId, body };
    }
    async readState() {
        await this.#firstLook();
        if (!this.board().status)
            await this.#search();
        return (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .readAttachment */ .Gm)(this.board().status?.body ?? "", "state");
    }
    async writeState(packed) {
        const { status } = this.board();
        if (!status)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb("There is no status issue to keep state in, as it could not be opened.");
        await this.editStatus(status, (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_7__/* .attach */ .K0)(status.body, "state", packed));
    }
    #take(issues) {
        for (const issue of issues)
            this.#issues.set(issue.number, issue);
    }
    async #readLabelled() {
        const label = (0,_model_tracker_js__WEBPACK_IMPORTED_MODULE_6__/* .findLabel */ .E)(this.#labels, this.#options.config.labels.watchdog);
        const issues = label ? await this.#tracker.labelledIssues(label) : [];
        this.#take(issues);
        return issues;
    }
    async #readEach(numbers) {
        for (const number of numbers) {
            const issue = await this.#tracker.issue(number);
            if (issue)
                this.#take([issue]);
            else
                this.#issues.delete(number);
        }
    }
    async #readHost(number) {
        const issue = await this.#tracker.issue(number);
        if (!issue)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`status-issue is ${number}, but there is no such issue. Correct it, or leave it out.`);
        const comment = (await this.comments.on(number)).find(({ marker }) => marker.type === _state_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .STATUS */ .XQ && !marker.kind);
        this.#host = { issue, comment };
    }
    #readOpen = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => this.#take(await this.#tracker.openIssues()));
    /** Whatever was created since the open issues were read is among the newest. */
    async #search() {
        await this.#readOpen();
        this.#take(await this.#tracker.newestIssues());
    }
    async #withClosers() {
        const { config, watch } = this.#options;
        const unlabelled = this.#remembered.filter(({ number, type }) => !this.#issues.has(number) && type !== _board_js__WEBPACK_IMPORTED_MODULE_2__/* .STATUS_COMMENT */ .nl);
        await this.#readEach(unlabelled.map(({ number }) => number));
        const stranger = [...this.#issues.values()].find(({ body, author }) => (0,_state_ledger_js__WEBPACK_IMPORTED_MODULE_1__/* .markerIn */ .AF)(body, watch) && !(0,_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .isTrustedAuthor */ .X)(author, this.#self, config));
        if (this.#self === undefined && stranger?.author) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`The token cannot ask whose it is, so issue ${stranger.number} by ${stranger.author.login} may or may not be the watchdog's. Give the token the read:user scope, or list that account under trusted-authors.`);
        }
        const { issues, status } = this.board();
        const closedByOthers = [...issues.values()].filter(({ ledger }) => ledger.ids.length > 0);
        if (status && !this.#host)
            closedByOthers.push(status.issue);
        await Promise.all(closedByOthers.map(async ({ number, open, closedByOperator }) => {
            const issue = this.#issues.get(number);
            if (!issue || open || closedByOperator !== undefined)
                return;
            issue.closedByOperator = (0,_accounts_js__WEBPACK_IMPORTED_MODULE_4__/* .isOperator */ .Z)(await this.#tracker.closer(number), this.#self, config);
        }));
        return this.board();
    }
    /** An issue with a label missing is better than no issue. */
    async #resolve({ attach: existing, ensure }) {
        const labels = [...existing];
        for (const { name, color } of ensure) {
            const label = (0,_model_tracker_js__WEBPACK_IMPORTED_MODULE_6__/* .findLabel */ .E)(this.#labels, name) ??
                (await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(this.#tracker.createLabel({ name, color, description: _model_tracker_js__WEBPACK_IMPORTED_MODULE_6__/* .OWN_LABEL */ .I })));
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(label))
                continue;
            if (!this.#labels.includes(label))
                this.#labels.push(label);
            labels.push(label);
        }
        return [...new Map(labels.map((label) => [label.id, label])).values()];
    }
}


/***/ }),

/***/ 75876:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mn: () => (/* binding */ sketchOf),
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   br: () => (/* binding */ digest),
/* harmony export */   zK: () => (/* binding */ findingId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** Short, and safe in any text. */
function digest(...parts) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 12);
}
/** Readable where the parts are plain, such as `pr_unreviewed:12`. It never holds hostile text. */
function findingId(type, subject, occurrence) {
    const parts = occurrence === undefined ? [subject] : [subject, occurrence];
    return [type, ...parts.map((part) => (/^[\w./-]{1,64}$/.test(part) ? part : `~${digest(part)}`))].join(":");
}
function typeOf(id) {
    return id.split(":")[0] ?? "";
}
/** All that can be said of a finding whose id alone was kept. */
function sketchOf(id, rule, since, group) {
    const subject = { kind: rule.subject, id: id.split(":")[1] ?? "" };
    return {
        id,
        type: rule.type,
        severity: rule.severity,
        subject,
        summary: `${rule.title}.`,
        evidence: [],
        since,
        group,
    };
}


/***/ }),

/***/ 65893:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ samePost),
/* harmony export */   AF: () => (/* binding */ markerIn),
/* harmony export */   XQ: () => (/* binding */ STATUS),
/* harmony export */   lD: () => (/* binding */ ledgerIn),
/* harmony export */   l_: () => (/* binding */ composePost),
/* harmony export */   rB: () => (/* binding */ statusLedgerSchema),
/* harmony export */   w: () => (/* binding */ issueLedgerSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25666);
/* harmony import */ var _text_marker_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27378);
/* harmony import */ var _packing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36773);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59011);





// A post says what it is in its marker, on line one. An issue also carries a ledger: all that is needed to go on
// keeping it, so that no write depends on state.
/** The marker's `type` on the status issue, in place of a finding type. */
const STATUS = "status";
const strings = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default([]);
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    group: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    findings: strings,
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    tokens: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional(),
});
const issueLedgerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    revision: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0),
    ids: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    details: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).default([]),
    clearSince: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$).default({}),
    joined: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()).default({}),
    past: strings,
    flaps: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$).default([]),
    reopened: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
    cleared: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .findingSchema */ .$f).default([]),
});
const statusLedgerSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    generation: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(1),
    revision: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0),
    since: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$,
    heartbeat: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$.default(0),
    cycle: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().default(0),
    sent: strings,
    pulls: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(/^\d+$/), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).default({}),
    commented: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ issues: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()), pulls: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr()) }).default({ issues: [], pulls: [] }),
    health: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$, cycle: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr(), digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), lastIssue: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr() }).optional(),
    notes: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ at: _schema_js__WEBPACK_IMPORTED_MODULE_1__/* .moment */ .n$, text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })).default([]),
    reopened: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
});
function markerIn(body, watch) {
    const marker = markerSchema.safeParse((0,_text_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readMarker */ .t7)(body)).data;
    return marker && (0,_schema_js__WEBPACK_IMPORTED_MODULE_1__/* .sameWatch */ .ko)(marker, watch) ? marker : undefined;
}
function ledgerIn(body) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .q)((0,_packing_js__WEBPACK_IMPORTED_MODULE_0__/* .unpack */ .l)((0,_text_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .readAttachment */ .Gm)(body, "ledger") ?? ""));
}
function composePost({ repository, scope }, marker, text, ledger) {
    const body = `${(0,_text_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .writeMarker */ .en)({ repository, scope, ...marker })}\n${text}`;
    return ledger ? (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .attach */ .K0)(`${body}\n`, "ledger", (0,_packing_js__WEBPACK_IMPORTED_MODULE_0__/* .pack */ .q)(JSON.stringify(ledger))) : body;
}
/** Forges and editors change line ends and outer white space. */
function samePost(a, b) {
    const tidy = (body) => (0,_text_marker_js__WEBPACK_IMPORTED_MODULE_3__/* .attach */ .K0)(body, "state", undefined).replaceAll("\r\n", "\n").trim();
    return tidy(a) === tidy(b);
}


/***/ }),

/***/ 36773:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ unpack),
/* harmony export */   q: () => (/* binding */ pack)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51306);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);



/** Not zlib, whose output varies between builds of Node: an unchanged issue must pack to the same text. */
function pack(json) {
    return Buffer.from((0,fflate__WEBPACK_IMPORTED_MODULE_2__/* .deflateSync */ .pd)(Buffer.from(json), { level: 9 })).toString("base64");
}
/** Damaged or oversized input gives the empty string, which no reader takes for valid. */
function unpack(packed) {
    try {
        return (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(packed, "base64"), { maxOutputLength: _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.stateBytes }).toString();
    }
    catch {
        return "";
    }
}


/***/ }),

/***/ 59011:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ findingSchema),
/* harmony export */   Jy: () => (/* binding */ stateSchema),
/* harmony export */   Q5: () => (/* binding */ freshState),
/* harmony export */   ko: () => (/* binding */ sameWatch),
/* harmony export */   n$: () => (/* binding */ moment),
/* harmony export */   nd: () => (/* binding */ STATE_VERSION)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26921);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36939);


const STATE_VERSION = 1;
/** Within what `Date` can print. */
const moment = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().min(-8e15).max(8e15);
const findingSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC),
    subject: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SUBJECT_KINDS */ .jy), id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }),
    summary: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    evidence: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() })),
    since: moment,
    group: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    cause: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    muted: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    mutedBy: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
});
const stateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(STATE_VERSION),
    sequence: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
    repository: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    scope: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    recent: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(moment),
    trend: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).default([]),
    memory: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J()),
    conditions: zod__WEBPACK_IMPORTED_MODULE_0__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ since: moment, firstSeen: moment, sightings: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), clearSince: moment.optional() })),
    incidents: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(findingSchema),
    issues: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(), url: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), group: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), ledger: zod__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5J() })),
});
function freshState({ repository, scope }) {
    return {
        version: STATE_VERSION,
        sequence: 0,
        repository,
        scope,
        recent: [],
        trend: [],
        memory: {},
        conditions: {},
        incidents: [],
        issues: [],
    };
}
/** Forges ignore the case of a repository's name. */
function sameWatch(a, b) {
    return a.repository.toLowerCase() === b.repository.toLowerCase() && a.scope === b.scope;
}


/***/ }),

/***/ 6619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ parseState),
/* harmony export */   C7: () => (/* binding */ loadState),
/* harmony export */   GY: () => (/* binding */ serialise)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59011);





function serialise(state) {
    const text = JSON.stringify(state);
    if (text.length <= _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.stateBytes)
        return text;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`State is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.stateBytes / 2 ** 20} MiB. Split the audits over several scopes.`);
}
function parseState(text) {
    const json = (0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .q)(text);
    if (zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ version: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().gt(_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .STATE_VERSION */ .nd) }).safeParse(json).success)
        return "newer";
    return _schema_js__WEBPACK_IMPORTED_MODULE_2__/* .stateSchema */ .Jy.safeParse(json).data ?? "corrupt";
}
async function loadState(store, watch) {
    const fresh = (0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .freshState */ .Q5)(watch);
    const texts = store ? await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(store.read()) : [];
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .failed */ .gz)(texts))
        return { state: fresh, found: "unreadable", error: texts };
    const copies = texts.map(parseState);
    if (copies.includes("newer"))
        return { state: fresh, found: "newer" };
    const [state] = copies.filter((copy) => typeof copy !== "string").sort((a, b) => b.sequence - a.sequence);
    if (!state)
        return { state: fresh, found: copies.length > 0 ? "corrupt" : "nothing" };
    if ((0,_schema_js__WEBPACK_IMPORTED_MODULE_2__/* .sameWatch */ .ko)(state, watch))
        return { state, found: "state" };
    const error = new _model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .WatchdogError */ .Mb(`The state in ${store?.place} belongs to ${state.repository}, scope ${state.scope}. Give each repository and scope its own.`);
    return { state: fresh, found: "unreadable", error };
}


/***/ }),

/***/ 25666:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/** Nothing if it is not JSON, which no schema takes for valid. */
function parseJson(text) {
    try {
        return JSON.parse(text.replace(/^\uFEFF/, ""));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 27378:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ readAttachment),
/* harmony export */   K0: () => (/* binding */ attach),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25666);


const MARKER = /^<!-- agent-watchdog:v1 (\{.*\}) -->\r?(?:\n|$)/;
/** The first line of everything the watchdog posts. */
function writeMarker(content) {
    return `<!-- agent-watchdog:v1 ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inertJson */ .nl)(content)} -->`;
}
/** Only line one counts, so that a quoted marker is not mistaken for ours. */
function readMarker(body) {
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(MARKER.exec(body)?.[1] ?? "");
}
function attachmentPattern(name) {
    return new RegExp(`\\r?\\n<!-- agent-watchdog:${name} (\\S*) -->`);
}
function readAttachment(body, name) {
    return attachmentPattern(name).exec(body)?.[1];
}
function attach(body, name, packed) {
    const without = body.replace(attachmentPattern(name), "");
    return packed === undefined ? without : `${without}\n<!-- agent-watchdog:${name} ${packed} -->`;
}


/***/ }),

/***/ 26883:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ shortSha),
/* harmony export */   U9: () => (/* binding */ count),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   vE: () => (/* binding */ timestamp)
/* harmony export */ });
function count(n, singular, plural = `${singular}s`) {
    return `${n} ${n === 1 ? singular : plural}`;
}
/** "a, b and c", or "a, b, c and 4 more". */
function listOf(items, most = 5) {
    const shown = items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items;
    return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
function duration(milliseconds) {
    const minutes = Math.floor(milliseconds / 60_000);
    if (minutes < 1)
        return "under a minute";
    if (minutes < 120)
        return `${minutes} min`;
    return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}
function timestamp(time) {
    return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
function shortSha(sha) {
    return sha.slice(0, 7);
}


/***/ })

};
