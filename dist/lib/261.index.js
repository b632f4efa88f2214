export const id = 261;
export const ids = [261,891];
export const modules = {

/***/ 26506:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

/** The first `length` hex digits. */
function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}


/***/ }),

/***/ 90272:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ isSame)
/* harmony export */ });
function isSame(process, known) {
    if (process?.pid !== known.pid)
        return false;
    return process.birth === undefined || known.birth === undefined || process.birth === known.birth;
}


/***/ }),

/***/ 70343:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BO: () => (/* binding */ panesOf),
/* harmony export */   KR: () => (/* binding */ lastTyping),
/* harmony export */   NV: () => (/* binding */ allPanes),
/* harmony export */   bZ: () => (/* binding */ foregroundOf),
/* harmony export */   dz: () => (/* binding */ withDescendants)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3594);


/** Many cells look at one listing. */
const indexes = new WeakMap();
function indexOf({ processes }) {
    const index = indexes.get(processes) ?? {
        byParent: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ parent }) => parent),
        byGroup: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ group }) => group),
        byTerminal: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(processes.values(), ({ terminal }) => terminal),
    };
    indexes.set(processes, index);
    return index;
}
function withDescendants(roots, view) {
    const found = new Set(roots);
    for (const { pid } of found)
        for (const child of indexOf(view).byParent.get(pid) ?? [])
            found.add(child);
    return [...found];
}
/** An orphan has lost its parent, but keeps the pane's process group or terminal. */
function processesIn(pane, view) {
    const { byGroup, byTerminal } = indexOf(view);
    const root = view.processes.get(pane.pid);
    const grouped = byGroup.get(pane.pid) ?? [];
    // A dead pane's pid and terminal may be someone else's by now.
    if (pane.dead)
        return root ? [] : withDescendants(grouped, view);
    const tree = withDescendants(root ? [root] : [], view);
    return withDescendants([...tree, ...grouped, ...(byTerminal.get(pane.terminal) ?? [])], view);
}
function allPanes({ server }) {
    return server.state === "up" ? server.panes : [];
}
function panesOf(session, view) {
    return allPanes(view)
        .filter((pane) => pane.session === session)
        .map((pane) => ({ pane, processes: processesIn(pane, view) }));
}
/** What has the keyboard, unless that is a shell's prompt. */
function foregroundOf({ pane, processes }) {
    const front = processes.filter(({ foreground, terminal }) => foreground && terminal === pane.terminal);
    const atPrompt = front.some((process) => process.pid === process.group && (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareShell */ .t0)(process));
    return pane.dead || atPrompt ? [] : front.filter((process) => !(0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .isBareShell */ .t0)(process));
}
/** A window may be shared with other sessions, where someone else may be attached. */
function lastTyping(panes, view) {
    const ids = new Set(panes.map(({ pane }) => pane.id));
    const times = allPanes(view).flatMap(({ id, typedAt }) => (ids.has(id) && typedAt !== undefined ? [typedAt] : []));
    return times.length > 0 ? Math.max(...times) : undefined;
}


/***/ }),

/***/ 44261:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cellHost: () => (/* binding */ cellHost)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/words.js
var words = __webpack_require__(26883);
// EXTERNAL MODULE: ./build/model/cell-machine.js
var cell_machine = __webpack_require__(90272);
// EXTERNAL MODULE: ./build/recover/programs.js
var programs = __webpack_require__(3594);
// EXTERNAL MODULE: ./build/recover/cell/panes.js
var cell_panes = __webpack_require__(70343);
;// CONCATENATED MODULE: ./build/recover/cell/agent.js



/** Of the processes that have the cell's `processName` in their path, the likeliest. */
function namedAgent({ processName, respawnCmd }, history, panes) {
    const matches = panes.flatMap((one) => one.processes
        .filter((process) => (0,programs/* likeness */.$R)(process, processName) > 0)
        .map((process) => ({ ...one, process, identified: !(0,programs/* isBareShell */.t0)(process) })));
    // Each sign outweighs all those after it.
    const weigh = (agent) => [
        agent.identified,
        (0,programs/* likeness */.$R)(agent.process, processName) > 1,
        (0,programs/* runs */.Np)(agent.process, respawnCmd),
        (0,programs/* likeness */.$R)(agent.process, processName) > 2,
        (0,cell_panes/* foregroundOf */.bZ)(agent).includes(agent.process),
        agent.pane.id === history.agent?.pane,
        agent.pane.active,
    ].reduce((weight, sign) => weight * 2 + Number(sign), 0);
    return matches.sort((a, b) => weigh(b) - weigh(a))[0];
}
/** With a probe there is no name to go by, so the signs are tried from the surest down. */
function probedAgent(cell, history, panes, life) {
    const launched = history.respawns.at(-1)?.pane;
    const candidates = panes
        .toSorted((a, b) => Number(b.pane.active) - Number(a.pane.active))
        .flatMap((one) => one.processes.map((process) => ({ ...one, process })))
        .filter(({ process }) => !(0,programs/* isBareShell */.t0)(process) && !(0,programs/* isEditor */.sb)(process));
    const inFront = (one) => (0,cell_panes/* foregroundOf */.bZ)(one).includes(one.process);
    const busy = panes.filter(({ processes }) => !processes.every(programs/* isOnlooker */.AX));
    // What `sleep` or `tail` leaves unread goes to the shell that started it.
    const overShell = ({ processes }) => processes.every(programs/* isOnlooker */.AX) && processes.some(programs/* isBareShell */.t0);
    const proven = life === "alive";
    // Once the agent is known, a lookalike is someone else's unless the probe says that the agent lives.
    const unclaimed = proven || (!history.agent && panes.every(({ pane }) => !pane.dead));
    const signs = [
        [({ process }) => history.agent !== undefined && (0,cell_machine/* isSame */.F)(process, history.agent), true],
        [({ pane, process }) => pane.id === launched?.id && process.pid === launched.pid, true],
        [({ process }) => (0,programs/* runs */.Np)(process, cell.respawnCmd), unclaimed],
        [({ process }) => (0,programs/* likeness */.$R)(process, "claude") > 1, unclaimed && busy.length === 1],
        [({ process }) => (0,programs/* mightRun */.jL)(process, cell.respawnCmd), proven && busy.length === 1],
        [(one) => inFront(one) && (0,programs/* likeness */.$R)(one.process, "node") > 1, proven && busy.length === 1],
        [(one) => inFront(one) && (0,programs/* likeness */.$R)(one.process, "claude") > 0, proven && busy.length === 1],
        [
            (one) => proven && one.pane.active && inFront(one) && !overShell(one),
            busy.length === 1 && busy[0]?.pane.active === true,
        ],
    ];
    for (const [sign, sure] of signs) {
        const [first, ...others] = candidates.filter(sign);
        if (first)
            return { ...first, identified: sure && others.every(({ pane }) => pane === first.pane) };
    }
    return undefined;
}
/** Why keys sent now would not reach the agent, if they would not. */
function obstacleTo(agent) {
    if (!agent)
        return "No pane is known to be the agent's, and a shell is never typed at.";
    const { pane, process } = agent;
    if (process.stopped)
        return `The agent is stopped. Resume it with fg in pane ${pane.id}, or kill -CONT ${process.pid}`;
    if (!(0,cell_panes/* foregroundOf */.bZ)(agent).includes(process))
        return `A shell or another program has the keyboard of pane ${pane.id}. Bring the agent to the foreground.`;
    return pane.inputOff ? `Input to pane ${pane.id} is off. Turn it on: tmux select-pane -e -t ${pane.id}` : undefined;
}

;// CONCATENATED MODULE: ./build/recover/cell/liveness.js






/** How long a respawn whose run died may take to show. */
const START_GRACE = 2 * model_time/* MINUTE */.pY;
function serverDoubt(view, { cell, history }) {
    const { server, processes } = view;
    if (server.state === "up")
        return processes.has(server.pid)
            ? undefined
            : "The tmux server's processes cannot be seen from here. Run as its user, and outside any container.";
    const recorded = history.server?.socket === cell.socket ? history.server : undefined;
    if (recorded && (0,cell_machine/* isSame */.F)(processes.get(recorded.pid), recorded))
        return `The tmux server still runs, but not on ${cell.socket}. Make it recreate its socket: kill -USR1 ${recorded.pid}`;
    if (server.state === "refusing" || recorded)
        return undefined;
    return `There is no tmux socket at ${cell.socket}, and no server was ever seen there. Check tmux-socket and the user, or start the server.`;
}
function byName({ cell, history }, panes) {
    const { processName } = cell;
    const agent = namedAgent(cell, history, panes);
    if (agent)
        return { life: "alive", agent };
    const wasIt = (process, { startCommand }) => startCommand.includes(processName) || (history.agent !== undefined && (0,cell_machine/* isSame */.F)(process, history.agent));
    const [maybe] = panes.flatMap(({ pane, processes }) => processes.filter((process) => (0,programs/* mightMatch */.$X)(process, processName) || ((0,programs/* isRetitled */.OF)(process) && wasIt(process, pane))));
    if (!maybe)
        return { life: "dead", doubt: `No ${processName} runs in the tmux session ${cell.session}.` };
    const doubt = `No program's path has the text "${processName}", but process ${maybe.pid} might be it. End that process, or set process-name or liveness-cmd to tell them apart.`;
    return { life: "uncertain", doubt };
}
function byProbe({ cell, history }, answer, panes) {
    const life = (0,errors/* failed */.gz)(answer) ? "uncertain" : answer ? "alive" : "dead";
    const agent = probedAgent(cell, history, panes, life);
    if ((0,errors/* failed */.gz)(answer))
        return { life, agent, doubt: `liveness-cmd ${answer.message}` };
    return { life, agent, doubt: answer ? undefined : "liveness-cmd says that the agent is dead." };
}
/** What speaks against a verdict of dead. */
function signOfLife({ history, at }, view, panes) {
    const inside = panes.flatMap(({ processes }) => processes);
    const hidden = panes.find(({ pane }) => !pane.dead && !view.processes.has(pane.pid));
    if (hidden)
        return `The process of pane ${hidden.pane.id} cannot be seen. It may be exiting, or be another user's.`;
    const known = history.agent && view.processes.get(history.agent.pid);
    if (history.agent && (0,cell_machine/* isSame */.F)(known, history.agent) && !inside.includes(known))
        return `The agent still runs as process ${known.pid}, but outside its tmux session. End it, or correct tmux-session.`;
    const last = history.respawns.at(-1);
    const unfinished = last !== undefined && last.endedAt === undefined && at - last.at < START_GRACE;
    return unfinished && inside.some((process) => !(0,programs/* isBareShell */.t0)(process))
        ? "A respawn began moments ago, and its agent may still be starting."
        : undefined;
}
/** Pure. Whatever is in doubt is `uncertain`. */
function livenessOf(evidence) {
    const { cell, view, answer } = evidence;
    if ((0,errors/* failed */.gz)(view))
        return { life: "uncertain", doubt: view.message };
    const unreached = serverDoubt(view, evidence);
    if (unreached)
        return { life: "uncertain", doubt: unreached };
    const panes = (0,cell_panes/* panesOf */.BO)(cell.session, view);
    const verdict = answer === undefined ? byName(evidence, panes) : byProbe(evidence, answer, panes);
    const doubt = verdict.life === "dead" ? signOfLife(evidence, view, panes) : undefined;
    return doubt ? { life: "uncertain", doubt } : verdict;
}

// EXTERNAL MODULE: ./build/adapters/sha256.js
var sha256 = __webpack_require__(26506);
;// CONCATENATED MODULE: ./build/recover/cell/screen.js

const FRAME = /^[\s│┃║|]+|[\s│┃║|]+$/g;
const CHOICE = /^(?:([❯›>●▶▸→➜*]) *)?\d{1,2}[.)] +(\S.*)/;
const ANSWER = /^(?:yes|no|allow|always|approve|accept|deny|reject|cancel|continue|stop and wait|upgrade|add funds)\b/i;
const QUESTION = /\?(?:\s|$)/;
const FOOTER = /\benter (?:to )?(?:confirm|select|submit)\b/i;
/** OpenCode's choices stand in a row, with no numbers. */
const BUTTONS = /\ballow once\b.*\breject\b/i;
const LINE_PROMPT = /[[(]y(?:es)?\/no?\b|\(y\)es\/\(n\)o|press enter to continue|pass(?:word|phrase)\b.*:$/i;
/** Text after a prompt's arrow; or after the bar of OpenCode's box, which has no arrow. */
const DRAFTS = [/^[\s│┃║|]*[\w-]{0,20}[>❯›]\s+\S/, /^\s*┃\s+[^\s>❯›][^>❯›]*$/];
const EMPTY_PROMPT = /^[\s│┃║|]*[>❯›]\s*$/;
function unframed(row) {
    return row.trim().replace(FRAME, "");
}
/** `atPrompt` if the cursor waits below every list at an empty prompt, which a real dialog replaces. */
function showsDialog(lines, atPrompt) {
    const question = lines.findIndex((line) => QUESTION.test(line));
    const menu = lines.some((line, index) => {
        const [, pointer, label] = CHOICE.exec(line) ?? [];
        if (label === undefined)
            return false;
        const [pointed, asked, answers] = [pointer !== undefined, question >= 0 && question < index, ANSWER.test(label)];
        if (pointed && answers)
            return true;
        // A conversation has questions and lists too, and bullets that look like pointers.
        return asked && (atPrompt ? /^yes\b/i.test(label) : pointed || answers);
    });
    if (menu || lines.some((line) => BUTTONS.test(line)))
        return true;
    return lines.slice(-3).some((line) => FOOTER.test(line)) || LINE_PROMPT.test(lines.at(-1) ?? "");
}
function readScreen(rows, { x, y }) {
    const lines = rows.map(unframed).filter(Boolean);
    // A placeholder stands to the right of the cursor.
    const typed = rows[y]?.slice(0, x) ?? "";
    const atPrompt = EMPTY_PROMPT.test(typed) && !rows.slice(y).some((row) => CHOICE.test(unframed(row)));
    return {
        dialog: showsDialog(lines, atPrompt),
        draft: DRAFTS.some((draft) => draft.test(typed)),
        digest: (0,sha256/* sha256 */.s)(rows.join("\n"), 16),
    };
}

;// CONCATENATED MODULE: ./build/recover/cell/observe.js






function known(history) {
    return (0,errors/* failed */.gz)(history) ? { wakes: [], respawns: [] } : history;
}
function isStale(cell, progressAt, now) {
    return Math.floor((now - progressAt) / model_time/* SECOND */.Z2) * model_time/* SECOND */.Z2 > cell.staleAfter;
}
/** The newer of the two files. One that cannot be trusted matters unless the other is fresh. */
async function readProgress(cell, machine, now) {
    const read = async (path) => {
        const time = await machine.modifiedAt(path);
        if (time === undefined || !(0,model_time/* inFuture */.Vi)(time, now))
            return time;
        throw new errors/* WatchdogError */.Mb(`${path} is dated in the future, ${(0,words/* timestamp */.vE)(time)}. Check the clock, and touch the file.`);
    };
    const readings = await Promise.all([cell.cursor, cell.activityMarker].map((path) => (0,errors/* attempt */.CD)(read(path))));
    const newest = Math.max(...readings.filter((reading) => typeof reading === "number"));
    const problem = readings.find(errors/* failed */.gz);
    if (problem && isStale(cell, newest, now))
        throw problem;
    if (Number.isFinite(newest))
        return newest;
    throw new errors/* WatchdogError */.Mb(`Neither ${cell.cursor} nor ${cell.activityMarker} exists. Set cursor to a file that the agent touches as it works.`);
}
async function screenOf({ pane }, cell, machine) {
    return readScreen(await machine.screen(cell.socket, pane), pane.cursor);
}
async function lookCloser(sight, agent, view, machine, earlier) {
    const { cell } = sight;
    const { pane } = agent;
    const [screen, pending] = await Promise.all([
        (0,errors/* attempt */.CD)(screenOf(agent, cell, machine)),
        earlier?.pending ?? (cell.pendingCmd ? (0,errors/* attempt */.CD)(machine.ask(cell.pendingCmd, cell.base)) : undefined),
    ]);
    // tmux dates output by window. A busy log beside the agent does not count while the agent's own screen stays the same.
    const sharesWindow = (0,cell_panes/* allPanes */.NV)(view).some(({ id, window }) => window === pane.window && id !== pane.id);
    const before = known(sight.history).screen;
    const still = sharesWindow && !(0,errors/* failed */.gz)(screen) && before?.digest === screen.digest;
    const outputAt = still ? Math.min(before.since, pane.outputAt) : pane.outputAt;
    return { ...sight, screen, pending, sharesWindow, outputAt, typedAt: (0,cell_panes/* lastTyping */.KR)([agent], view) };
}
/** One look at a cell. It changes nothing. */
async function observe(cell, machine, now, earlier) {
    // Only a verdict of dead is worth a slow probe's time again.
    const settled = earlier?.life === "dead" ? undefined : earlier?.answer;
    const asking = settled ?? (cell.livenessCmd ? (0,errors/* attempt */.CD)(machine.ask(cell.livenessCmd, cell.base)) : undefined);
    // A first look shares its listing with every other cell's. A later one needs the newest.
    if (earlier)
        await asking;
    const [answer, view, history, progressAt] = await Promise.all([
        asking,
        (0,errors/* attempt */.CD)(machine.view(cell.socket)),
        (0,errors/* attempt */.CD)(machine.readHistory(cell)),
        (0,errors/* attempt */.CD)(readProgress(cell, machine, now())),
    ]);
    const at = now();
    const liveness = livenessOf({ cell, at, view, history: known(history), answer });
    const { life, agent } = liveness;
    const probes = [...(earlier?.probes ?? []), life];
    const historyPath = machine.historyPath(cell);
    const sight = { ...liveness, cell, at, progressAt, probes, view, history, historyPath, answer };
    if ((0,errors/* failed */.gz)(view) || (0,errors/* failed */.gz)(progressAt) || !isStale(cell, progressAt, at))
        return sight;
    if (life === "dead")
        return { ...sight, typedAt: (0,cell_panes/* lastTyping */.KR)((0,cell_panes/* panesOf */.BO)(cell.session, view), view) };
    return agent ? lookCloser(sight, agent, view, machine, earlier) : sight;
}
/** The history, with what this look adds to it. */
function remembering({ cell, at, view, life, agent, screen, sharesWindow, history }) {
    const next = (0,errors/* failed */.gz)(history) ? { ...known(history), lostAt: at } : { ...history };
    const server = !(0,errors/* failed */.gz)(view) && view.server.state === "up" ? view.processes.get(view.server.pid) : undefined;
    if (server)
        next.server = { socket: cell.socket, pid: server.pid, birth: server.birth };
    if (life === "alive" && agent?.identified) {
        const { process, pane } = agent;
        next.agent = { pid: process.pid, birth: process.birth, pane: pane.id, folder: pane.folder };
    }
    if (sharesWindow && screen && !(0,errors/* failed */.gz)(screen) && screen.digest !== next.screen?.digest)
        next.screen = { digest: screen.digest, since: at };
    return next;
}

;// CONCATENATED MODULE: ./build/recover/cell/decide.js





const FIRST_BACKOFF = 10 * model_time/* MINUTE */.pY;
/** A person counts as typing for this long at least, however low the threshold for output is. */
const TYPING_PAUSE = model_time/* MINUTE */.pY;
/** Unsent text that has stood this long is no longer someone typing. */
const DRAFT_ABANDONED = 30 * model_time/* MINUTE */.pY;
function someoneIsTyping({ cell, at, typedAt }) {
    return typedAt !== undefined && at - typedAt < Math.max(cell.quietAfter, TYPING_PAUSE);
}
/** Dead takes two probes or more, and all of them. */
function lifeOf({ probes, life, doubt }) {
    if (life !== "dead" || (probes.length >= 2 && probes.every((probe) => probe === "dead")))
        return { life, doubt };
    return { life: "uncertain", doubt: "The probes do not agree that the agent is dead." };
}
function openBreaker({ cell, at, history, historyPath }) {
    if ((0,errors/* failed */.gz)(history))
        return history.message;
    const reset = `To try again now, delete ${historyPath}.`;
    if (history.lostAt !== undefined && at - history.lostAt < cell.respawnWindow)
        return `Its history was lost at ${(0,words/* timestamp */.vE)(history.lostAt)}, so its recent respawns are not known. ${reset}`;
    const recent = history.respawns.filter((respawn) => at - respawn.at < cell.respawnWindow).length;
    if (recent < cell.maxRespawns)
        return undefined;
    return `It is dead after ${(0,words/* count */.U9)(recent, "respawn")} within ${(0,words/* duration */.p0)(cell.respawnWindow)}. ${reset}`;
}
function whenDead(sight) {
    const { cell, doubt: reason = "" } = sight;
    const breaker = openBreaker(sight);
    if (breaker)
        return { decision: "a2_circuit_open", reason: breaker };
    const decision = "a2_respawn_process_dead";
    if (!cell.noRespawn && cell.respawnCmd)
        return { decision, reason, action: { status: "planned" } };
    const why = cell.noRespawn ? "no-respawn is set." : "It has no respawn-cmd.";
    return { decision, reason, action: { status: "withheld", reason: why } };
}
function alreadyWoken({ cell, at, history }, progressAt) {
    const decision = "noop_a1_already_fired_this_window";
    const wakes = known(history).wakes.filter((wake) => wake.progressAt === progressAt);
    if (wakes.length >= cell.maxWakes) {
        const reason = `No progress since ${(0,words/* timestamp */.vE)(progressAt)}, after ${(0,words/* count */.U9)(wakes.length, "wake")}.`;
        return { decision, reason, outOfWakes: true };
    }
    const last = wakes.at(-1);
    const due = last ? last.at + FIRST_BACKOFF * 2 ** (wakes.length - 1) : at;
    if (!last || at >= due)
        return undefined;
    return { decision, reason: `It was woken at ${(0,words/* timestamp */.vE)(last.at)}. The next wake is due at ${(0,words/* timestamp */.vE)(due)}.` };
}
function whenAlive(sight, progressAt) {
    const { cell, at, agent, screen, outputAt } = sight;
    if ((0,errors/* failed */.gz)(screen))
        return { decision: "noop_uncertain", reason: screen.message };
    if (screen?.dialog)
        return { decision: "noop_blocked", reason: `It waits at a dialog in pane ${agent?.pane.id}. Answer it.` };
    if (someoneIsTyping(sight))
        return { decision: "noop_pane_activity_recent", reason: "Someone is typing at it." };
    if (outputAt !== undefined && Math.max(0, at - outputAt) < cell.quietAfter)
        return { decision: "noop_pane_activity_recent", reason: `It wrote to its pane at ${(0,words/* timestamp */.vE)(outputAt)}.` };
    if (sight.pending === false)
        return { decision: "noop_no_unread", reason: "pending-cmd says that it has no work." };
    const woken = alreadyWoken(sight, progressAt);
    if (woken)
        return woken;
    const reason = `No progress since ${(0,words/* timestamp */.vE)(progressAt)}.`;
    const withheld = (why) => ({
        decision: "a1_send_keys",
        reason,
        action: { status: "withheld", reason: why },
    });
    const obstacle = obstacleTo(agent);
    if (obstacle)
        return withheld(obstacle);
    if (!screen?.draft)
        return { decision: "a1_send_keys", reason, action: { status: "planned" } };
    const draft = `Unsent text waits in pane ${agent?.pane.id}. Send it or clear it.`;
    return at - (outputAt ?? at) < DRAFT_ABANDONED
        ? { decision: "noop_pane_activity_recent", reason: draft }
        : withheld(draft);
}
function verdictOn(sight) {
    const { cell, at, progressAt } = sight;
    if ((0,errors/* failed */.gz)(progressAt))
        return { decision: "error_no_cursor", reason: progressAt.message };
    if (!isStale(cell, progressAt, at))
        return { decision: "healthy_cursor_fresh", reason: `It made progress at ${(0,words/* timestamp */.vE)(progressAt)}.` };
    const { life, doubt = "" } = lifeOf(sight);
    if (life === "dead")
        return whenDead(sight);
    if (sight.life === "dead" || (life === "uncertain" && !sight.agent))
        return { decision: "noop_uncertain", reason: doubt };
    return whenAlive(sight, progressAt);
}
/** Pure. The first row of the decision table that matches. */
function decide(sight) {
    const { cell, at, progressAt, outputAt, history, pending } = sight;
    const verdict = verdictOn(sight);
    const warnings = [
        (0,errors/* failed */.gz)(history) && history.message,
        (0,errors/* failed */.gz)(pending) && `pending-cmd ${pending.message} Work is assumed to be waiting.`,
    ];
    return {
        name: cell.name,
        at,
        ...lifeOf(sight),
        progressAt: (0,errors/* failed */.gz)(progressAt) ? undefined : progressAt,
        outputAt,
        outOfWakes: false,
        respawns: known(history).respawns.map(({ at, cameUp }) => ({ at, cameUp })),
        warnings: warnings.filter((warning) => warning !== false).filter((warning) => warning !== verdict.reason),
        ...verdict,
    };
}

;// CONCATENATED MODULE: ./build/recover/cell/respawn.js







/** A cancelled job is killed 10 s after its first signal. */
const BUDGET = 7 * model_time/* SECOND */.Z2;
/** An agent has come up once it has stayed alive this long. */
const SETTLE = 2 * model_time/* SECOND */.Z2;
const POLL = 400;
const RESPAWNS_KEPT = 100;
function seen({ view }) {
    if ((0,errors/* failed */.gz)(view))
        throw view;
    return view;
}
/** Never this process's own folder, which in a job is a workspace that is about to be deleted. */
function folderFor(sight, machine) {
    const { cell, history } = sight;
    const [first] = (0,cell_panes/* panesOf */.BO)(cell.session, seen(sight));
    return cell.cwd || known(history).agent?.folder || first?.pane.sessionFolder || machine.home;
}
/** Fails if a respawn could not work, before anything is touched. */
async function prepare(sight, machine) {
    const { cell } = sight;
    const launch = { command: cell.respawnCmd ?? "", folder: folderFor(sight, machine) };
    await machine.checkLaunch(cell, launch.command, launch.folder, seen(sight).server.state === "up");
    return launch;
}
/** The agent's job and all that it started. A shell that it was started from is spared, with its other jobs. */
function remainsOf({ process, processes }, view) {
    const job = processes.filter((one) => one.group === process.group && !(0,programs/* isBareShell */.t0)(one));
    const leader = view.processes.get(process.group);
    return (0,cell_panes/* withDescendants */.dz)(leader && (0,programs/* isBareShell */.t0)(leader) ? [process] : job, view);
}
/** The pane of something that still runs, may be the agent after all, and is not ours to end. */
function possibleTwin(sight) {
    const { cell, history } = sight;
    const { respawnCmd = "", livenessCmd, processName } = cell;
    const last = known(history).respawns.at(-1);
    const looksLikeIt = (process) => livenessCmd === undefined
        ? !respawnCmd.includes(processName) && (0,programs/* mightRun */.jL)(process, respawnCmd)
        : (0,programs/* mightRun */.jL)(process, respawnCmd) || (0,programs/* likeness */.$R)(process, "claude") > 1;
    return (0,cell_panes/* panesOf */.BO)(cell.session, seen(sight)).find(({ pane, processes }) => {
        const neverShowed = last?.cameUp === false && last.pane?.id === pane.id && last.pane.pid === pane.pid;
        return processes.some((process) => !(0,programs/* isEditor */.sb)(process) && (neverShowed ? !(0,programs/* isBareShell */.t0)(process) : looksLikeIt(process)));
    })?.pane;
}
/** Only a probe can condemn a process that still runs. Without one, nothing is ever ended. */
async function clearTheWay(sight, machine) {
    const { cell, agent } = sight;
    if (!agent?.identified) {
        const twin = possibleTwin(sight);
        if (!twin)
            return;
        const setting = cell.livenessCmd === undefined ? "process-name" : "liveness-cmd";
        throw new errors/* WatchdogError */.Mb(`What may be the agent already runs in pane ${twin.id}. Correct ${setting}, or close that pane.`);
    }
    if (someoneIsTyping(sight))
        throw new errors/* WatchdogError */.Mb("The agent still runs and someone is typing, so it was left.");
    await machine.end(cell.socket, agent.pane, remainsOf(agent, seen(sight)));
}
function placeFor({ cell, agent, history }, view) {
    const panes = (0,cell_panes/* panesOf */.BO)(cell.session, view).map(({ pane }) => pane);
    const dead = panes.filter((pane) => pane.dead);
    const pane = dead.find(({ id }) => id === (agent?.pane.id ?? known(history).agent?.pane)) ??
        dead.find(({ startCommand }) => startCommand.includes(cell.processName)) ??
        dead[0];
    return pane ? { kind: "pane", id: pane.id } : { kind: panes.length > 0 ? "window" : "session" };
}
async function probe({ cell }, history, deadline, machine) {
    const within = Math.max(model_time/* SECOND */.Z2, deadline - machine.now());
    const answer = cell.livenessCmd ? await (0,errors/* attempt */.CD)(machine.ask(cell.livenessCmd, cell.base, within)) : undefined;
    const evidence = { cell, history, answer, view: await (0,errors/* attempt */.CD)(machine.view(cell.socket)), at: machine.now() };
    return { ...evidence, ...livenessOf(evidence) };
}
/** Gives the pane that it started, or nothing if the server brought the agent along. */
async function start(sight, { command, folder }, machine) {
    const { cell } = sight;
    if (seen(sight).server.state === "up")
        await clearTheWay(sight, machine);
    else {
        await machine.startServer(cell);
        const panes = (0,cell_panes/* panesOf */.BO)(cell.session, await machine.view(cell.socket));
        if (panes.some(({ processes }) => processes.some((process) => !(0,programs/* isBareShell */.t0)(process))))
            return undefined;
        await machine.checkLaunch(cell, command, folder, true);
    }
    const view = await machine.view(cell.socket);
    const back = (0,cell_panes/* panesOf */.BO)(cell.session, view).some(({ processes }) => processes.some((process) => cell.livenessCmd === undefined && (0,programs/* likeness */.$R)(process, cell.processName) > 0));
    return back ? undefined : machine.launch(cell, command, folder, placeFor(sight, view));
}
/** Gives the look that found it up. */
async function verify(sight, history, attempted, machine) {
    const [launchedAt, deadline] = [machine.now(), attempted.at + BUDGET];
    let alive;
    for (;;) {
        await machine.pause(POLL);
        const look = { ...sight, agent: undefined, ...(await probe(sight, history, deadline, machine)) };
        const late = look.at >= deadline;
        // A slow probe that the deadline cut short takes nothing back.
        if (late && alive && (0,errors/* failed */.gz)(look.answer))
            return alive;
        alive = look.life === "alive" ? (alive ?? look) : undefined;
        if (alive && (late || look.at - alive.at >= SETTLE))
            return look;
        if (alive)
            continue;
        const { pane } = attempted;
        const exited = pane && !(0,errors/* failed */.gz)(look.view) && !look.view.processes.has(pane.pid);
        // Under a probe, the command may only have asked something else to start the agent.
        if (exited && (sight.answer === undefined || look.at - launchedAt >= SETTLE))
            throw new errors/* WatchdogError */.Mb("respawn-cmd exited at once. Run it by hand to see why.");
        if (late)
            throw new errors/* WatchdogError */.Mb(`The agent did not come up within ${BUDGET / model_time/* SECOND */.Z2} s. Look at its pane.`);
    }
}
/** A2. The attempt is recorded before anything is touched, so it counts towards the breaker whatever happens. */
async function respawn(sight, launch, machine) {
    const { cell } = sight;
    const before = remembering(sight);
    const last = before.respawns.at(-1);
    // Until another is started, a pane whose agent never showed stays the one to watch.
    const attempted = { at: machine.now(), pane: last?.cameUp === false ? last.pane : undefined };
    const history = { ...before, wakes: [], respawns: [...before.respawns, attempted].slice(-RESPAWNS_KEPT) };
    await machine.writeHistory(cell, history);
    const ending = async () => {
        attempted.pane = await start(sight, launch, machine);
        return verify(sight, history, attempted, machine);
    };
    const up = await (0,errors/* attempt */.CD)(ending());
    Object.assign(attempted, { endedAt: machine.now(), cameUp: !(0,errors/* failed */.gz)(up) });
    await machine.writeHistory(cell, (0,errors/* failed */.gz)(up) ? history : remembering(up));
    if ((0,errors/* failed */.gz)(up))
        throw up;
    return attempted.at;
}

;// CONCATENATED MODULE: ./build/recover/cell/wake.js




/** One line with no shell syntax, no digit that could pick from a menu, and no command for a first word. */
const WAKE_TEXT = "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";
/** Enter in the same read as the text is taken for part of a paste. */
const BEFORE_ENTER = 500;
const WAKES_KEPT = 100;
/** In the pause, the agent may have left its pane to a shell, or opened a dialog that Enter would accept. */
async function lookBeforeEnter({ cell }, agent, machine) {
    const now = (0,cell_panes/* panesOf */.BO)(cell.session, await machine.view(cell.socket)).find(({ pane }) => pane.id === agent.pane.id);
    const process = now?.processes.find(({ pid }) => pid === agent.process.pid);
    const current = now && process && { ...agent, ...now, process };
    const obstacle = current ? obstacleTo(current) : "The agent exited.";
    const reason = obstacle ?? (current && (await screenOf(current, cell, machine)).dialog ? "A dialog opened." : "");
    if (reason)
        throw new errors/* WatchdogError */.Mb(`The wake was typed but not sent. ${reason}`);
}
/** A1. The wake is recorded first, so that a run that dies halfway is not repeated at once. */
async function wake(sight, machine) {
    const { cell, agent, progressAt } = sight;
    if (!agent || (0,errors/* failed */.gz)(progressAt))
        throw new Error("a wake needs an agent and a cursor");
    const history = remembering(sight);
    const wakes = [...history.wakes, { at: machine.now(), progressAt }].slice(-WAKES_KEPT);
    await machine.writeHistory(cell, { ...history, wakes });
    await machine.paste(cell.socket, agent.pane, WAKE_TEXT, true);
    await machine.pause(BEFORE_ENTER);
    await lookBeforeEnter(sight, agent, machine);
    await machine.paste(cell.socket, agent.pane, "\r", false);
}

;// CONCATENATED MODULE: ./build/recover/cells.js








/** Long enough for an agent that restarts itself to show again. */
const BETWEEN_PROBES = 500;
const ACTING_AT_ONCE = 16;
function paused({ name, paused }, at) {
    const reason = paused ? "It is paused in the cells file." : "It is silenced in the config.";
    return { name, at, decision: "noop_paused", reason, outOfWakes: false, respawns: [], warnings: [] };
}
function leftToAnotherRun(report) {
    const reason = "Another run is acting on it.";
    return { ...report, decision: "noop_uncertain", reason, overlapped: true, action: undefined };
}
function ended(report, outcome) {
    return { ...report, action: (0,errors/* failed */.gz)(outcome) ? { status: "failed", reason: outcome.message } : { status: "done" } };
}
/** Under the lock: check, probe again, record the intent, act, verify, record. */
async function act(first, startedAt, machine) {
    const launch = first.life === "dead" ? await (0,errors/* attempt */.CD)(prepare(first, machine)) : undefined;
    const sight = await observe(first.cell, machine, machine.now, first);
    const report = decide(sight);
    const lastEnd = known(sight.history).respawns.at(-1)?.endedAt ?? 0;
    if (report.action?.status !== "planned")
        return report;
    if (lastEnd > startedAt && lastEnd <= sight.at)
        return leftToAnotherRun(report);
    // Only the step that the survey chose was checked against the silences.
    if (report.decision === "a1_send_keys" && first.life === "dead")
        return { ...report, decision: "noop_uncertain", reason: "It has only just come back.", action: undefined };
    if (report.decision === "a1_send_keys")
        return ended(report, await (0,errors/* attempt */.CD)(wake(sight, machine)));
    if (!launch)
        throw new Error("a respawn needs a dead agent");
    const at = (0,errors/* failed */.gz)(launch) ? launch : await (0,errors/* attempt */.CD)(respawn(sight, launch, machine));
    return ended((0,errors/* failed */.gz)(at) ? report : { ...report, respawns: [...report.respawns, { at, cameUp: true }] }, at);
}
/** Keeps where the agent and its server were seen, which is what later tells that they are gone. */
async function takeNote(sight, machine) {
    const { cell, history } = sight;
    if ((0,errors/* failed */.gz)(history) || (0,external_node_util_.isDeepStrictEqual)(remembering(sight), history))
        return;
    await machine.locked(cell, false, async () => {
        const current = await machine.readHistory(cell);
        if ((0,external_node_util_.isDeepStrictEqual)(current, history))
            await machine.writeHistory(cell, remembering(sight));
    });
}
function warned(report, outcome) {
    return (0,errors/* failed */.gz)(outcome) ? { ...report, warnings: [...report.warnings, outcome.message] } : report;
}
/** The one way to a cell, for the `cell` command, `check` and the actions. */
function cellHost(listed, machine) {
    const cells = listed.slice(0, limits/* LIMITS */.b1.cells);
    const surveyed = new WeakMap();
    const inTurn = (0,p_limit/* default */.A)(ACTING_AT_ONCE);
    async function look(cell, now) {
        const first = await observe(cell, machine, now);
        if (first.life !== "dead")
            return first;
        await machine.pause(BETWEEN_PROBES);
        return observe(cell, machine, now, first);
    }
    async function tend(report, sight, startedAt) {
        if (report.action?.status !== "planned")
            return warned(report, await (0,errors/* attempt */.CD)(takeNote(sight, machine)));
        const work = () => act(sight, startedAt, machine);
        const outcome = await (0,errors/* attempt */.CD)(inTurn(() => machine.locked(sight.cell, true, work)));
        return (0,errors/* failed */.gz)(outcome) ? ended(report, outcome) : (outcome ?? leftToAnotherRun(report));
    }
    async function recoverOne(report) {
        const entry = surveyed.get(report);
        if (!entry)
            throw new Error("only a surveyed cell can be recovered");
        const { cell, sight, startedAt } = entry;
        const final = sight && !cell.dryRun ? await tend(report, sight, startedAt) : report;
        return warned(final, await (0,errors/* attempt */.CD)(machine.log(cell, final)));
    }
    return {
        async survey({ now, acting, isSilenced }) {
            const clock = acting ? machine.now : () => now;
            const startedAt = clock();
            const check = async (cell) => {
                const sight = cell.paused || isSilenced(cell.name) ? undefined : await look(cell, clock);
                const decided = sight && decide(sight);
                const held = !decided || isSilenced(cell.name, decided.decision);
                const report = held ? paused(cell, startedAt) : decided;
                surveyed.set(report, { cell, sight: held ? undefined : sight, startedAt });
                return report;
            };
            const reports = await Promise.all(cells.map(check));
            return { reports, gap: listed.length > cells.length ? (0,errors/* overLimit */.W1)(limits/* LIMITS */.b1.cells, "cells") : undefined };
        },
        async recover({ reports, gap }) {
            return { reports: await Promise.all(reports.map(recoverOne)), gap };
        },
    };
}


/***/ }),

/***/ 3594:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ likeness),
/* harmony export */   $X: () => (/* binding */ mightMatch),
/* harmony export */   AX: () => (/* binding */ isOnlooker),
/* harmony export */   Np: () => (/* binding */ runs),
/* harmony export */   OF: () => (/* binding */ isRetitled),
/* harmony export */   jL: () => (/* binding */ mightRun),
/* harmony export */   oQ: () => (/* binding */ programOf),
/* harmony export */   sb: () => (/* binding */ isEditor),
/* harmony export */   t0: () => (/* binding */ isBareShell)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

const SHELL = /^(?:(?:a|ba|da|k|mk|pdk|z|c|tc|fi|ya|xon|elvi)?sh|nu|pwsh)(?:[-.\d]*)$/;
const INTERPRETER = /^(?:node(?:js)?|bun|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua)[-.\d]*$/i;
/** With these, what follows is a program's text and not its path. */
const INLINE_SHELL = /^-[a-z]*c[a-z]*$/;
const INLINE_CODE = /^(?:-[cep]|--eval|--print)(?:=|$)/;
const SHELL_VALUED = new Set(["-o", "-O", "--rcfile", "--init-file"]);
const INTERPRETER_VALUED = new Set(["-r", "--require", "--import", "--loader", "--env-file", "-W", "-X", "-I"]);
/** What people leave running beside an agent. */
const ONLOOKER = /^(?:cat|htop|less|sleep|tail|tee|top|watch)$/;
/** It may hold a person's unsaved work, so it is never taken for an agent that has no name to go by. */
const EDITOR = /^(?:g?vim?(?:\.\w+)?|view|nvim|nano|pico|emacs[-\w.]*|hx|helix|kak|micro)$/;
/** So many things run through these that having one in common says nothing. */
const LAUNCHER = /^(?:docker|env|make|npm|npx|pnpm|podman|script|ssh|sudo|timeout|tmux|uvx?|yarn)$/;
/** What may stand before a command's program: an option, a variable, a time limit, or a launcher's verb. */
const PREAMBLE = /^(?:-|\w+=|[\d.]+[smhd]?$|(?:run|nohup|nice)$)/;
/** A login shell's name starts with a dash. */
function pathsOf({ executable, argv: [called = ""] }) {
    return [called.replace(/^-/, ""), executable];
}
function isA(kind, process) {
    return pathsOf(process).some((path) => kind.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
}
/** The file that a shell or an interpreter runs. `inline` if it was given the text instead. */
function scriptOf(process) {
    const shell = isA(SHELL, process);
    if (!shell && !isA(INTERPRETER, process))
        return {};
    const [inline, valued] = shell ? [INLINE_SHELL, SHELL_VALUED] : [INLINE_CODE, INTERPRETER_VALUED];
    for (const [index, word] of process.argv.entries()) {
        if (index === 0 || valued.has(process.argv[index - 1] ?? ""))
            continue;
        if (inline.test(word))
            return { inline: true };
        if (shell && word === "-s")
            return {};
        if (!word.startsWith("-") && word !== "run")
            return { path: word };
    }
    return {};
}
/** A shell that runs whatever is typed at it. */
function isBareShell(process) {
    const { path, inline } = scriptOf(process);
    return isA(SHELL, process) && path === undefined && !inline;
}
/** How well the executable's or the script's path has `name`: 3 as its file's name, 2 in it, 1 in a folder, or 0. */
function likeness(process, name) {
    const scores = [...pathsOf(process), scriptOf(process).path ?? ""].map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path) === name ? 3 : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path).includes(name) ? 2 : path.includes(name) ? 1 : 0);
    return Math.max(...scores);
}
/** Whether `pgrep -f` might match it. A name written as a pattern is not tried, so it might match any program. */
function mightMatch(process, name) {
    if (process.argv.join(" ").toLowerCase().includes(name.toLowerCase()))
        return true;
    return /[\\^$*+?()[\]{}|]/.test(name) && !isBareShell(process);
}
function isEditor(process) {
    return isA(EDITOR, process);
}
function isOnlooker(process) {
    return isBareShell(process) || (scriptOf(process).inline === true && isA(SHELL, process)) || isA(ONLOOKER, process);
}
/** An interpreter that has set its own title, and so no longer shows its script. */
function isRetitled({ executable, argv: [called = ""] }) {
    return INTERPRETER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(executable)) && !INTERPRETER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(called));
}
/** The words of the part that starts the agent: the last, but for a log's `tee` or a shell that keeps the pane open. */
function mainPart(command) {
    const parts = command
        .split(/[;|\n]|&&/)
        .map((part) => part.split(/[\s&()<>'"]+/).filter((word) => word && word !== "exec"));
    const isAside = ([first = "", ...rest]) => !first ||
        ONLOOKER.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(first)) ||
        (SHELL.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(first)) && rest.every((word) => word.startsWith("-")));
    return parts.findLast((part) => !isAside(part)) ?? [];
}
function isGeneric(path) {
    return [ONLOOKER, LAUNCHER, SHELL, INTERPRETER].some((kind) => kind.test((0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(path)));
}
/** The script if it has one, else the executable as it was called. */
function programOf(process) {
    return scriptOf(process).path ?? process.argv[0] ?? "";
}
function isAmong(words, process) {
    const program = programOf(process);
    if (!program || isGeneric(program))
        return false;
    return words.some((word) => word.startsWith("/") && program.startsWith("/") ? word === program : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word) === (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(program));
}
/** Whether it runs the program that `command` starts. */
function runs(process, command = "") {
    const program = mainPart(command).find((word) => !isGeneric(word) && !PREAMBLE.test(word));
    return program !== undefined && isAmong([program], process);
}
/** Whether `command` names its program at all: as what a wrapper starts, or only as an argument. */
function mightRun(process, command = "") {
    return isAmong(mainPart(command), process);
}


/***/ })

};
