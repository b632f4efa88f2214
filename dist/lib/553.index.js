export const id = 553;
export const ids = [553];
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

/***/ 26972:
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
// EXTERNAL MODULE: ./build/respond/apply.js
var apply = __webpack_require__(67430);
// EXTERNAL MODULE: ./build/respond/board.js
var respond_board = __webpack_require__(31290);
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

// EXTERNAL MODULE: ./build/state/ledger.js
var state_ledger = __webpack_require__(65893);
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
    const chosen = defined.filter(({ description }) => description !== tracker/* OWN_LABEL */.IS);
    return names.flatMap((name) => (0,tracker/* findLabel */.E7)(chosen, name) ?? []).slice(0, 1);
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
    const wanted = (0,tracker/* findLabel */.E7)(defined, config.labels[state]);
    if ((0,tracker/* findLabel */.E7)(current, config.labels.watchdog) && (!wanted || (0,tracker/* findLabel */.E7)(current, wanted.name)))
        return undefined;
    const isState = (label) => /^state\s*\//i.test(label.name) ||
        [config.labels.completed, config.labels.unverified].some((name) => (0,tracker/* findLabel */.E7)([label], name));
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
    return (0,apply/* respondWith */.aX)({ kind: "status-issue", target: STATUS_TARGET, findings: [] }, async () => {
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
    return [await (0,apply/* respondWith */.aX)({ kind: "status-issue", target: `#${issue.number}`, findings: [] }, write)];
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
    const applied = await (0,apply/* apply */.Bb)(decided.writes, situation.config.caps);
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
    await (0,apply/* sweepComments */.v$)(hands, frame.cycle);
    const opened = needsNewStatus(board) ? [await openStatus(desk, picture, config)] : [];
    const applied = await (0,apply/* apply */.Bb)(writes, config.caps, hands);
    const retired = await (0,apply/* retireTwins */.HF)(desk, frame);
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
    return (0,apply/* respondWith */.aX)({ kind: "save-state", target: store.place, findings: [] }, async () => {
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
/* harmony import */ var _close_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26972);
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
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26883);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68897);



const STANDING = {
    noop_paused: ["⏸️", "paused"],
    error_no_cursor: ["❓", "no cursor"],
    healthy_cursor_fresh: ["✅", "working"],
    a2_circuit_open: ["🔴", "breaker open"],
    a2_respawn_process_dead: ["🟠", "dead"],
    noop_uncertain: ["❓", "uncertain"],
    noop_blocked: ["🟠", "blocked"],
    noop_pane_activity_recent: ["✅", "active"],
    noop_no_unread: ["💤", "idle"],
    noop_a1_already_fired_this_window: ["⏳", "not awake yet"],
    a1_send_keys: ["🟡", "dormant"],
};
function standing({ decision, life, action }) {
    if (action === "done")
        return decision === "a1_send_keys" ? ["⏰", "woken"] : ["🔁", "respawned"];
    return STANDING[life === "dead" && decision !== "a2_circuit_open" ? "a2_respawn_process_dead" : decision];
}
function lastProgress({ progressAt }, now) {
    return progressAt === undefined ? "-" : `${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_1__/* .duration */ .p0)(now - progressAt)} ago`;
}
/** For the summary. Empty if there are none. */
function cellsMarkdown({ cells, at }) {
    const rows = cells.map((row) => [
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(row.name),
        standing(row).join("\u00a0"),
        lastProgress(row, at),
        `\`${row.decision}\``,
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdown */ .wD)(row.reason),
    ]);
    return rows.length > 0 ? (0,_parts_js__WEBPACK_IMPORTED_MODULE_0__/* .table */ .tp)(["Cell", "State", "Last progress", "Decision", "Why"], rows) : "";
}
/** For the terminal: a heading row, then a row each. The caller makes the text safe and lines the columns up. */
function cellsGrid({ cells, at }) {
    const rows = cells.map((row) => [row.name, standing(row)[1], lastProgress(row, at), row.decision]);
    return rows.length > 0 ? [["CELL", "STATE", "LAST PROGRESS", "DECISION"], ...rows] : [];
}
function cellJson({ name, decision }) {
    return { name, decision };
}


/***/ }),

/***/ 9665:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findingJson),
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4224);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42714);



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
        sessions: outcome.sessions.map(_sessions_js__WEBPACK_IMPORTED_MODULE_2__/* .sessionJson */ .D7),
        loops: outcome.loops.map(_loops_js__WEBPACK_IMPORTED_MODULE_1__/* .loopJson */ .jl),
        cells: outcome.cells.map(_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .cellJson */ .DQ),
        requests,
    };
    return `${JSON.stringify(report, null, 2)}\n`;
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
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26883);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4224);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68897);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42714);
/* harmony import */ var _trend_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29088);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47342);









const SUBJECTS_SHOWN = 20;
const LINES_SHOWN = 30;
/** A step's summary may be 1 MiB, and a character up to three bytes. */
const LONGEST_SUMMARY = 300_000;
/** `title` is HTML, and `content` Markdown. */
function folded(title, content, open = false) {
    return `<details${open ? " open" : ""}><summary>${title}</summary>\n\n${content}\n\n</details>`;
}
function aside(finding, now) {
    const issue = finding.issue && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)(`issue #${finding.issue.number}`, finding.issue.url);
    return [(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .ageOf */ .hy)(finding, now), issue, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .handlingNote */ .Sg)(finding)].filter(Boolean).join(", ");
}
function findingSections(findings, now, most) {
    const sections = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(findings, ({ type }) => type).values()].map((group) => {
        const [first] = group;
        return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`#### ${(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .badge */ .qS)(first.severity)} · ${first.rule.title}`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .limited */ .TJ)(group, most, (finding) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .entry */ .f_)(finding, aside(finding, now))), `**Remedy:** ${first.rule.remedy}`, `**Silence:** \`${(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .silenceFor */ .Rn)(first)}\``);
    });
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(...sections);
}
/** Those that do not apply are folded away under it. */
function auditTable(picture) {
    const ran = picture.audits.filter(({ status }) => status !== "skipped");
    const skipped = picture.audits.filter(({ status }) => status === "skipped");
    const rows = ran.map((audit) => [audit.id, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .statusBadge */ .Od)(audit), (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .auditDetail */ .jB)(audit, picture))]);
    const reasons = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(skipped, ({ reason = "" }) => reason)].map(([reason, group]) => `- **${group.map(({ id }) => id).join(", ")}**: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(reason)}`);
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(ran.length > 0 && (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .table */ .tp)(["Audit", "Result", "Detail"], rows), skipped.length > 0 && folded(`${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(skipped.length, "audit")} skipped`, reasons.join("\n"), ran.length === 0));
}
function problemList(picture, most, responses) {
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .limited */ .TJ)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .problemsOf */ .GW)(picture.audits, responses), most, ({ affected, reason }) => `- **${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(affected)}**: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(reason)}`);
}
function section(title, content) {
    return content ? `### ${title}\n\n${content}` : undefined;
}
function requestsMade({ requests: { forge, opencode } }) {
    return (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(forge, "forge request") + (opencode > 0 ? ` · ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .count */ .U9)(opencode, "OpenCode request")}` : "");
}
function render(outcome, most) {
    const { findings, lingering, responses, notes, statusIssue, at } = outcome;
    const { icon, text } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOf */ .Vj)(outcome, responses);
    const facts = [
        (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(outcome.repository),
        `scope ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(outcome.scope)}`,
        `cycle ${outcome.cycle}`,
        (0,_text_words_js__WEBPACK_IMPORTED_MODULE_7__/* .timestamp */ .vE)(at),
    ];
    const responseLine = (response) => `- ${response.status}: ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)((0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .describeResponse */ .Xg)(response))}${response.reason ? `. ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(response.reason)}` : ""}`;
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## ${icon} ${text}`, [...facts, statusIssue && (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .link */ .nf)("status issue", statusIssue.url)].filter(Boolean).join(" · "), (0,_trend_js__WEBPACK_IMPORTED_MODULE_8__/* .trendLine */ .M)(outcome), ...notes.map((note) => `> ${(0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .markdown */ .wD)(note)}`), section("Needs a person", findingSections(findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsPerson */ .z6), at, most)), section("Sessions", (0,_sessions_js__WEBPACK_IMPORTED_MODULE_3__/* .sessionsMarkdown */ .ts)(outcome)), section("Loops", (0,_loops_js__WEBPACK_IMPORTED_MODULE_1__/* .loopsMarkdown */ .Df)(outcome)), section("Cells", (0,_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsMarkdown */ .bE)(outcome)), section("Audits", auditTable(outcome)), section("Not checked, or not done", problemList(outcome, LINES_SHOWN, responses)), section("Worth knowing", findingSections(findings.filter((finding) => !(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsPerson */ .z6)(finding)), at, most)), section("Filed earlier", (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .limited */ .TJ)(lingering, most, (one) => (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .entry */ .f_)({ ...one, evidence: [] }, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .lingeringNote */ .eP)(one)))), section("Responses", (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .limited */ .TJ)(responses.filter(({ status }) => status !== "failed"), LINES_SHOWN, responseLine)), `<sub>agent-watchdog · ${requestsMade(outcome)} · silences go in \`watchdog.yml\`</sub>\n`);
}
/** The job summary, which is also `--format markdown`. */
function renderSummary(outcome) {
    const full = render(outcome, SUBJECTS_SHOWN);
    return full.length <= LONGEST_SUMMARY ? full : render(outcome, 1);
}
/** One audit's step: folded away, since `respond` tells it all again, and nothing if there is nothing to say. */
function renderStep(outcome) {
    const [audit] = outcome.audits;
    const content = (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(findingSections(outcome.findings, outcome.at, SUBJECTS_SHOWN), problemList(outcome, LINES_SHOWN, outcome.responses));
    if (!audit || !content)
        return "";
    const title = `${(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .statusBadge */ .Od)(audit)} · <b>${audit.id}</b> · ${(0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .auditDetail */ .jB)(audit, outcome)}`;
    return `${folded(title, content)}\n`;
}


/***/ }),

/***/ 63299:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57336);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33699);
/* harmony import */ var _text_words_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26883);
/* harmony import */ var _cells_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67642);
/* harmony import */ var _loops_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4224);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68897);
/* harmony import */ var _sessions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42714);
/* harmony import */ var _trend_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(29088);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47342);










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
    return "  ".repeat(depth) + (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj)(words.filter(Boolean).join(" "));
}
function findingLines(finding, now, paint) {
    const { subject, summary, evidence, issue } = finding;
    const aside = [(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .ageOf */ .hy)(finding, now), issue && `issue #${issue.number}`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .handlingNote */ .Sg)(finding)]
        .filter(Boolean)
        .join(", ");
    const links = subject.url && !evidence.some(({ url }) => url) ? [line(3, subject.url)] : [];
    return [
        line(2, `${(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .wn)(subject)} (${aside}):`, summary),
        ...[...evidence.map(({ text, url }) => line(3, "-", text, url && `<${url}>`)), ...links].map(paint.dim),
    ];
}
function findingBlocks(findings, now, paint) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(findings, ({ type }) => type).values()].map((group) => {
        const [first] = group;
        const severity = paint[SEVERITY_COLOURS[first.severity]](first.severity.toUpperCase());
        return [
            `  ${paint.bold(`${severity} ${first.rule.title}`)} ${paint.dim(`[${first.type}]`)}`,
            ...group.slice(0, SUBJECTS_SHOWN).flatMap((finding) => findingLines(finding, now, paint)),
            ...(group.length > SUBJECTS_SHOWN ? [line(2, `and ${group.length - SUBJECTS_SHOWN} more`)] : []),
            `    ${paint.cyan("Remedy:")} ${line(0, first.rule.remedy)}`,
            paint.dim(line(2, "Silence:", (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .silenceFor */ .Rn)(first))),
        ].join("\n");
    });
}
function columns(grid) {
    const rows = grid.map((row) => row.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .plain */ .pj));
    const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
    return rows.map((row) => `  ${row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("  ")}`.trimEnd());
}
function auditLines(outcome, paint) {
    const ran = outcome.audits.filter(({ status }) => status !== "skipped");
    const width = Math.max(...ran.map(({ id }) => id.length));
    const skipped = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(outcome.audits.filter(({ status }) => status === "skipped"), ({ reason }) => reason);
    return [
        ...ran.map((audit) => {
            const status = paint[STATUS_COLOURS[audit.status]](audit.status.padEnd(8));
            return `  ${audit.id.padEnd(width)}  ${status}  ${line(0, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .auditDetail */ .jB)(audit, outcome))}`;
        }),
        ...[...skipped].map(([reason, group]) => paint.dim(line(1, `${group.map(({ id }) => id).join(", ")} skipped:`, reason))),
    ];
}
function heading(outcome, paint) {
    const { repository, scope, cycle, at, notes, findings } = outcome;
    const { icon, text } = (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .verdictOf */ .Vj)(outcome, outcome.responses);
    const colour = findings.some(_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsPerson */ .z6) ? paint.red : icon === "✅" ? paint.green : paint.yellow;
    const trend = (0,_trend_js__WEBPACK_IMPORTED_MODULE_7__/* .trendLine */ .M)(outcome);
    return [
        paint.bold(colour(line(0, text))),
        paint.dim(line(0, `${repository || "This host"}, scope ${scope}, cycle ${cycle}, ${(0,_text_words_js__WEBPACK_IMPORTED_MODULE_8__/* .timestamp */ .vE)(at)}`)),
        ...(trend ? [trend] : []),
        ...notes.map((note) => line(0, "Note:", note)),
    ].join("\n");
}
/** For a terminal, and for the job's log. It says all that the summary does. */
function renderText(outcome, colour = false) {
    const { findings, lingering, audits, responses, at } = outcome;
    const paint = picocolors__WEBPACK_IMPORTED_MODULE_9__.createColors(colour);
    const section = (title, blocks, gap = "\n") => blocks.length > 0 ? `${paint.bold(paint.underline(title))}\n${blocks.join(gap)}` : undefined;
    const table = (title, grid) => section(title, columns(grid).map((row, index) => (index === 0 ? paint.dim(row) : row)));
    const taken = responses.filter(({ status }) => status !== "failed");
    const text = (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(heading(outcome, paint), section("Needs a person", findingBlocks(findings.filter(_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsPerson */ .z6), at, paint), "\n\n"), table("Sessions", (0,_sessions_js__WEBPACK_IMPORTED_MODULE_3__/* .sessionsGrid */ .Kq)(outcome)), table("Loops", (0,_loops_js__WEBPACK_IMPORTED_MODULE_1__/* .loopsGrid */ .I5)(outcome)), table("Cells", (0,_cells_js__WEBPACK_IMPORTED_MODULE_0__/* .cellsGrid */ .av)(outcome)), section("Audits", auditLines(outcome, paint)), section("Not checked, or not done", (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .problemsOf */ .GW)(audits, responses).map(({ affected, reason }) => line(1, `${affected}:`, reason))), section("Worth knowing", findingBlocks(findings.filter((finding) => !(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .needsPerson */ .z6)(finding)), at, paint), "\n\n"), section("Filed earlier", lingering.map((one) => line(1, one.type, `on ${(0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectName */ .wn)(one.subject)}:`, (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .lingeringNote */ .eP)(one)))), section("Responses", taken.map((one) => line(1, `${one.status}:`, (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .describeResponse */ .Xg)(one), one.reason && `(${one.reason})`))));
    return `${text}\n`;
}


/***/ }),

/***/ 29088:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ trendLine)
/* harmony export */ });
/* harmony import */ var _text_sparkline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59677);

/** Nothing on a first cycle, or while every recent one was quiet. */
function trendLine({ trend }) {
    const most = Math.max(...trend);
    if (trend.length < 2 || most === 0)
        return undefined;
    return `Findings that needed a person, last ${trend.length} cycles: ${(0,_text_sparkline_js__WEBPACK_IMPORTED_MODULE_0__/* .sparkline */ .K)(trend)} (now ${trend.at(-1)}, at most ${most})`;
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


/***/ })

};
