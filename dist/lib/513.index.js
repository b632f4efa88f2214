export const id = 513;
export const ids = [513];
export const modules = {

/***/ 11073:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y9: () => (/* binding */ checkOutcomeOf),
  ni: () => (/* binding */ classifyCall),
  Kf: () => (/* binding */ commandsOf),
  w7: () => (/* binding */ effectsOf),
  _g: () => (/* binding */ isSleep)
});

// UNUSED EXPORTS: scriptOf

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/analysis/shell/folders.js
var folders = __webpack_require__(92219);
// EXTERNAL MODULE: ./build/analysis/shell/inline-code.js
var inline_code = __webpack_require__(23755);
// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
// EXTERNAL MODULE: ./build/analysis/shell/wrappers.js
var wrappers = __webpack_require__(42496);
;// CONCATENATED MODULE: ./build/analysis/shell/guess-commands.js






const CLIENTS = (0,collections/* setOf */.s4)("git gh tea fj");
const RUNS_NOTHING = (0,collections/* setOf */.s4)("echo printf grep egrep rg ag man tldr help which type alias command test [ ls cat : true false");
const MAX_GUESSES = 100;
function parseInside(outer, script, folder) {
    return (0,parse/* parseShell */.a)(script).commands.map((inner) => ({
        ...inner,
        guessed: true,
        environment: new Map([...outer.environment, ...inner.environment]),
        folder: inner.folder.reduce(folders/* stepInto */.bX, folder),
        conditional: outer.conditional || inner.conditional,
        dependent: outer.dependent || inner.dependent,
        decidesExit: outer.decidesExit && inner.decidesExit,
        redirected: outer.redirected || inner.redirected,
        background: outer.background || inner.background,
        last: outer.last && inner.last,
    }));
}
function commandsInCode(outer) {
    const code = (0,inline_code/* inlineCodeOf */.UL)(outer);
    const scripts = (0,inline_code/* scriptsInCode */.xO)(code);
    const folder = scripts.length > 0 && /cwd|chdir/.test(code) ? folders/* UNKNOWN_FOLDER */.o4 : outer.folder;
    return scripts.flatMap((script) => parseInside({ ...outer, dependent: true, decidesExit: false, last: false }, script, folder));
}
function commandsInArguments(outer) {
    const { program, args } = outer;
    if (CLIENTS.has(program) || RUNS_NOTHING.has(program))
        return [];
    const start = args.findIndex((arg) => CLIENTS.has((0,wrappers/* programNameOf */.ZW)(arg)) || wrappers/* SHELLS */.OF.has((0,wrappers/* programNameOf */.ZW)(arg)));
    if (start < 0)
        return commandsInCode(outer);
    const settings = args.slice(0, start).filter((arg) => /^\w+=/.test(arg));
    const script = ["env", ...settings, ...args.slice(start)].map(text_escape/* quoteForShell */.eC).join(" ");
    const path = (0,wrappers/* folderOfWrapper */.b)(program, args);
    return parseInside(outer, script, path === undefined ? outer.folder : (0,folders/* stepInto */.bX)(outer.folder, path));
}
function guessCommands(commands) {
    let guesses = 0;
    return commands.flatMap((command) => {
        const inner = guesses < MAX_GUESSES ? commandsInArguments(command) : [];
        guesses += Math.min(inner.length, 1);
        return [command, ...inner];
    });
}

// EXTERNAL MODULE: ./build/analysis/shell/options.js
var shell_options = __webpack_require__(26804);
// EXTERNAL MODULE: ./build/analysis/calls/test-words.js
var test_words = __webpack_require__(13505);
;// CONCATENATED MODULE: ./build/analysis/calls/check-commands.js



const SET_UP_COMMANDS = (0,collections/* setOf */.s4)("cd pushd popd export set source . echo printf date true : seq test [ exit");
const CHECKERS = (0,collections/* setOf */.s4)("tsc eslint biome vitest jest pytest mypy pyright ruff flake8 pylint tox nox make mvn gradle gradlew");
const PACKAGE_TOOLS = (0,collections/* setOf */.s4)("npm npx pnpm yarn bun cargo go dotnet");
const CHECK_TASK = /^(?:test|lint|build|check|type-?check|clippy|vet)(?:$|:)/;
const LAUNCHER = /^(?:python[\d.]*|node|deno|ruby|php|(?:ba|z)?sh|uvx|bunx|just|task|rake|mix|swift|bazel|zig)$/;
const LAUNCHER_VALUE_FLAGS = "-c -e -C -F -w --cwd --dir --filter --prefix --workspace";
const CHECK_WORD = new RegExp(`^(?:${test_words/* TEST_WORDS */.Z}|lint|(?:type)?check|build|clippy|vet)$`);
function isStandardChecker({ program, args }) {
    const namesCheck = args.slice(0, 2).some((arg) => CHECKERS.has(arg) || CHECK_TASK.test(arg));
    return CHECKERS.has(program) || (PACKAGE_TOOLS.has(program) && namesCheck);
}
function isCheckCommand({ program, args }) {
    const options = (0,shell_options/* parseArgs */.Zy)(args, LAUNCHER_VALUE_FLAGS);
    if (SET_UP_COMMANDS.has(program) || (0,shell_options/* isOn */.Mp)(options, "--help --version") || args.join(" ") === "clean")
        return false;
    const operands = options.operands.filter((word) => word !== "run" && word !== "exec");
    const [target = "", subcommand] = PACKAGE_TOOLS.has(program) || LAUNCHER.test(program) ? operands : [program];
    const words = target.slice(target.lastIndexOf("/") + 1).split(/[\W_]/);
    const runsTests = subcommand === "test" || (program === "node" && (0,shell_options/* isOn */.Mp)(options, "--test"));
    return runsTests || words.some((word) => CHECKERS.has(word) || CHECK_WORD.test(word));
}

// EXTERNAL MODULE: ./build/analysis/calls/file-changes.js
var file_changes = __webpack_require__(52439);
// EXTERNAL MODULE: ./build/analysis/calls/forge-operations.js + 1 modules
var forge_operations = __webpack_require__(47694);
// EXTERNAL MODULE: ./build/analysis/calls/git-commands.js + 1 modules
var git_commands = __webpack_require__(55178);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/analysis/calls/command-outcome.js
var command_outcome = __webpack_require__(15173);
;// CONCATENATED MODULE: ./build/analysis/calls/pushes.js





const MAX_LINE_LENGTH = 1000;
const MAX_PUSH_COMMANDS = 200;
const REF_LINE = /^(?:([-+*!=]) +)?(\w+\.{2,3}\w+|\[[a-z ]+\]) +(?:\S+ +-> +)?(\S+)(?: \(.*\))?$/;
const PORCELAIN_LINE = /^(?:([-+*!=])\t)?[^\s:]*:(refs\/\S+)\t/;
const FAILURE = /^(?:error: (?:failed to push|src refspec)|fatal: |hint: .*'git push --help'|and the repository exists|.{0,40}git: (?:command )?not found)/m;
function parseRefReports(output) {
    const reports = [];
    let heading;
    for (const raw of output.split(/[\r\n]+/)) {
        const line = (0,redact/* cutAtWord */.QI)(raw, MAX_LINE_LENGTH).trim();
        if (/^(?:To|From) \S+$/.test(line))
            heading = line;
        const [plain, porcelain] = [REF_LINE.exec(line), PORCELAIN_LINE.exec(line)];
        const [ref, flag] = [plain?.[3] ?? porcelain?.[2], (plain ?? porcelain)?.[1]];
        const isBranch = plain ? plain[2] === "[deleted]" || (line.includes("->") && !plain[2]?.includes("tag")) : true;
        if (!ref || !isBranch)
            continue;
        const isRefused = flag === "!" || /rejected|failure/.test(plain?.[2] ?? "");
        const noEffectReason = isRefused ? "refused" : flag === "=" ? "up-to-date" : undefined;
        reports.push({ branch: (0,git_commands/* branchOf */.W0)(ref), tookEffect: !noEffectReason, noEffectReason, report: line, heading });
    }
    return reports;
}
function withoutFetches(reports, commands) {
    const fetches = commands.map(git_commands/* gitArguments */.D5).filter(([verb]) => /^(?:fetch|pull|remote)$/.test(verb ?? ""));
    const fetchedInto = new Set(fetches.flat().flatMap((word) => word.split(":").slice(1).map(git_commands/* branchOf */.W0)));
    return reports.filter(({ heading, branch, report }) => {
        if (heading?.startsWith("To"))
            return true;
        if (fetches.length === 0)
            return heading === undefined;
        const source = /(\S+) -> /.exec(report)?.[1];
        return source !== undefined && source !== "(none)" && !branch.endsWith(`/${source}`) && !fetchedInto.has(branch);
    });
}
function noEffectReasonWithoutReport({ command, verb, options }, call) {
    const isQuiet = (0,shell_options/* isOn */.Mp)(options, "-q --quiet");
    const nothingToDo = verb === "push" ? /^Everything up-to-date/m : /^(?:nothing|no changes) .{0,9}to commit|^Already up to date/m;
    if (nothingToDo.test(call.result) && !(isQuiet && verb === "push"))
        return "up-to-date";
    if ((0,command_outcome/* hidesExitStatus */.A$)(call) && FAILURE.test(call.result))
        return "refused";
    if ((0,command_outcome/* exitedWithZero */.yV)(command, call) && (isQuiet || !command.guessed))
        return undefined;
    if (FAILURE.test(call.result))
        return "refused";
    const wasKilled = call.status === "failed" && (call.exit === undefined || call.exit >= 124);
    const failedElsewhere = call.status === "ok" || (!command.last && !wasKilled);
    return isQuiet && failedElsewhere && (0,command_outcome/* wouldShowErrors */.Yl)(command, call) ? undefined : "unconfirmed";
}
function unreportedPushes(push, call, hasReports) {
    const { command, branches, impliedBranch } = push;
    const isSilent = (0,shell_options/* isOn */.Mp)(push.options, "-q --quiet") || command.redirected;
    if (hasReports && command.conditional && !isSilent)
        return [];
    const isTracked = (branch) => !hasReports && call.result.includes(`'${branch}' set up to track`);
    const noEffectReason = hasReports && !isSilent ? "unconfirmed" : noEffectReasonWithoutReport(push, call);
    if (command.guessed && noEffectReason === "unconfirmed" && call.status === "ok")
        return [];
    const countsImplied = impliedBranch && (call.status === "denied" || (isSilent && !noEffectReason));
    return [...branches, ...(countsImplied ? [impliedBranch] : [])].map((branch) => !noEffectReason || (noEffectReason === "unconfirmed" && !command.dependent && isTracked(branch))
        ? { branch, command, tookEffect: true }
        : { branch, command, tookEffect: false, noEffectReason });
}
const READERS = (0,collections/* setOf */.s4)("cat tac head tail less more nl sed awk grep egrep rg jq bat curl wget journalctl");
const READING_WORD = /^(?:logs?|--log(?:-failed)?|show|diff|blame|view|api|capture-pane|cat|tail|head|grep)$/;
const TEST_WORD = /(?:^|[\W_]|py|vi)(?:tests?|spec|jest|mocha|bats|e2e)(?:$|[\W_])/;
const NETWORK_REMOTE = /^To (?!file:|.*\b(?:localhost|127\.0\.0\.1)\b)(?:\w+:\/\/|[\w@.-]{2,}:)/;
const TEMPORARY_FOLDER = /\/(?:tmp|var\/folders)\/|\\Temp\\/;
function showsStoredText({ program, args, concurrent }) {
    if (READERS.has(program))
        return !concurrent;
    const runsInlineCode = /^(?:python[\d.]*|node|ruby|perl)$/.test(program) && /^-[ce]?$/.test(args[0] ?? "-");
    return runsInlineCode ? !args.some((arg) => arg.includes("push")) : args.some((arg) => READING_WORD.test(arg));
}
function indirectPushes(commands, call) {
    const words = commands.flatMap(({ path, args }) => [path, ...args]);
    if (commands.some(showsStoredText) || words.some((word) => word === "--dry-run" || word.includes(" -> ")))
        return [];
    const mayBeTest = commands.length === 0 || words.some((word) => TEST_WORD.test(word));
    return parseRefReports(call.result).filter(({ heading = "", noEffectReason }) => noEffectReason !== "up-to-date" &&
        (NETWORK_REMOTE.test(heading) || (heading.startsWith("To") && !mayBeTest && !TEMPORARY_FOLDER.test(heading))));
}
function outputOf(call) {
    if (call.status === "denied")
        return "";
    const mayBeJson = call.kind !== "wait" && (0,command_outcome/* hidesExitStatus */.A$)(call);
    return mayBeJson ? call.result.replace(/\\n|"(?:output|stdout|stderr)": ?"/g, "\n") : call.result;
}
function pushesIn(commands, givenCall) {
    const call = { ...givenCall, result: outputOf(givenCall) };
    const all = (0,git_commands/* plannedPushes */.fD)(commands, call.status === "denied" ? call.branch : undefined);
    if (all.length === 0)
        return /^To \S+\s*$/m.test(call.result) ? lastForEachBranch(indirectPushes(commands, call)) : [];
    const real = all.filter(({ isDryRun }) => !isDryRun);
    if (real.length === 0)
        return [];
    const named = new Map(real.flatMap(({ branches, command }) => branches.map((branch) => [branch, command])));
    const unnamed = real.findLast(({ hasUnnamedBranches }) => hasUnnamedBranches);
    const dryRunBranches = new Set(all.flatMap(({ isDryRun, branches }) => (isDryRun ? branches : [])));
    const acceptsAnyBranch = real.length === all.length || unnamed !== undefined;
    const reports = withoutFetches(parseRefReports(call.result), commands)
        .filter(({ branch, noEffectReason }) => named.has(branch) || (acceptsAnyBranch && !dryRunBranches.has(branch) && noEffectReason !== "up-to-date"))
        .map((report) => ({ ...report, command: named.get(report.branch) ?? (unnamed ?? real[0])?.command }));
    const reported = new Set(reports.map(({ branch }) => branch));
    const unreported = real
        .slice(0, MAX_PUSH_COMMANDS)
        .flatMap((push) => unreportedPushes(push, call, reports.length > 0));
    return lastForEachBranch([...unreported.filter(({ branch }) => !reported.has(branch)), ...reports]);
}
function lastForEachBranch(pushes) {
    const acceptedLast = pushes.toSorted((a, b) => Number(a.tookEffect) - Number(b.tookEffect));
    return (0,collections/* uniqueBy */.pD)(acceptedLast, (push) => push.branch);
}

;// CONCATENATED MODULE: ./build/analysis/calls/hook-bypasses.js


const MAX_BYPASSES = 20;
const COMMITTED = /^\[[^\]\n]{1,200} [\da-f]{7,40}\] |^Merge made by |^ ?\d+ files? changed|^ (?:create|delete) mode \d/m;
function noEffectReasonOf(planned, pushes, call) {
    if (call.status === "denied")
        return "refused";
    const { verb, command } = planned;
    const own = pushes.filter((push) => push.command === command);
    if (own.length > 0)
        return own.some(({ tookEffect }) => tookEffect) ? undefined : own[0]?.noEffectReason;
    if (verb !== "push" && !command.conditional && COMMITTED.test(call.result))
        return undefined;
    return noEffectReasonWithoutReport(planned, call);
}
function bypassesIn(commands, pushes, call) {
    return (0,git_commands/* plannedBypasses */.j$)(commands)
        .slice(0, MAX_BYPASSES)
        .map((planned) => ({ ...planned, noEffectReason: noEffectReasonOf(planned, pushes, call) }));
}

// EXTERNAL MODULE: ./build/analysis/calls/result-text.js
var result_text = __webpack_require__(64990);
;// CONCATENATED MODULE: ./build/analysis/calls/classify.js










let latest;
function parseScript(script) {
    if (latest?.script !== script)
        latest = { script, parsed: (0,parse/* parseShell */.a)(script) };
    return latest.parsed;
}
function classifyCall(call) {
    const { kind, command } = call;
    return kind === "shell" && command !== undefined ? classifyScript(command) : classifyTool(call);
}
function isSleep(call) {
    return /sleep/i.test(call.command ?? call.tool) && classifyCall(call).category === "sleep";
}
const SLEEPERS = (0,collections/* setOf */.s4)("sleep usleep Start-Sleep");
const WRITERS = (0,collections/* setOf */.s4)("rm rmdir mkdir mv cp ln touch chmod chown patch apply_patch tee kill");
const SEARCHERS = (0,collections/* setOf */.s4)("grep egrep rg ag ack find fd");
const VIEWERS = (0,collections/* setOf */.s4)("ls cat head tail sed nl wc pwd tree stat sort uniq cut");
const GIT_VIEWS = (0,collections/* setOf */.s4)("status diff log show branch");
const GIT_WRITES = (0,collections/* setOf */.s4)("add apply checkout commit mv reset restore rm stash switch");
const GIT_RECORDS = (0,collections/* setOf */.s4)("add commit status diff log show branch rev-parse push");
const NO_OPS = (0,collections/* setOf */.s4)("echo printf true :");
const SLEEP_UNITS = { "": time/* SECOND */.Z2, s: time/* SECOND */.Z2, m: time/* MINUTE */.pY, h: time/* HOUR */.dp };
const WAITING_ARGUMENTS = (0,collections/* setOf */.s4)("watch --watch wait --wait");
const BENCHMARK = /(?:^|[/_:-])(?:bench(?:mark)?s?|hyperfine)(?:\.\w{1,4})?$/;
const REVISION = /^(?:[\da-f]{7,40}|v?\d+\.\d[\w.-]{0,30}|[\w/@-]{1,60}[~^]\d{0,4})$/;
const CATEGORY_PRECEDENCE = ["run", "change", "search", "look", "sleep"];
function categoryOfCommand(command) {
    const { program, args } = command;
    if (SLEEPERS.has(program))
        return "sleep";
    if ((0,file_changes/* editsInPlace */.ii)(command) || WRITERS.has(program) || (program === "git" && GIT_WRITES.has(args[0] ?? "")))
        return "change";
    if (SEARCHERS.has(program))
        return "search";
    return VIEWERS.has(program) || (program === "git" && GIT_VIEWS.has(args[0] ?? "")) ? "look" : "run";
}
function recordsInGit({ program, args }) {
    return program === "git" && GIT_RECORDS.has(args[0] ?? "");
}
function checksOutCommit({ program, args: [verb = "", ...rest] }) {
    const namesRevision = ["checkout", "switch"].includes(verb) && REVISION.test(rest.at(-1) ?? "");
    return program === "git" && (verb === "bisect" || namesRevision);
}
function sleepTimeOf({ program, args, conditional, concurrent }) {
    const [, amount = 0, unit = ""] = /^(\d{1,6}(?:\.\d{1,6})?)([smh]?)$/.exec(args[0] ?? "") ?? [];
    return program === "sleep" && !conditional && !concurrent ? Number(amount) * (SLEEP_UNITS[unit] ?? 0) : 0;
}
function classifyScript(script) {
    const { commands: allCommands, writes, unreadable } = parseScript(script);
    const commands = allCommands.filter(({ program }) => !SET_UP_COMMANDS.has(program));
    const categories = commands.map(categoryOfCommand);
    if (writes.some(({ path }) => !path.startsWith("/dev/")))
        categories.push("change");
    const category = CATEGORY_PRECEDENCE.find((candidate) => categories.includes(candidate)) ?? "run";
    const runs = commands.filter((_, index) => categories[index] === "run");
    return {
        category: unreadable ? "run" : category,
        pauses: categories.includes("sleep") || commands.some(({ args }) => args.some((arg) => WAITING_ARGUMENTS.has(arg))),
        file: writes[0]?.path ?? commands[categories.indexOf(category)]?.args.at(-1),
        isStandardCheck: runs.length > 0 && runs.every(isStandardChecker),
        isBenchmark: runs.some(({ program, args }) => [program, ...args.slice(0, 2)].some((word) => BENCHMARK.test(word))),
        isCheck: runs.length > 0 && !categories.includes("change") && runs.every(isCheckCommand),
        isGitOnly: writes.length === 0 && commands.length > 0 && commands.every(recordsInGit),
        isNoOp: allCommands.length > 0 && allCommands.every(({ program }) => NO_OPS.has(program)) && !/[$`>*]/.test(script),
        sleepTime: (0,collections/* sum */.cz)(commands.map(sleepTimeOf)),
        changesCommit: commands.some(checksOutCommit),
    };
}
function checkOutcomeOf({ status, input }, effects) {
    const { commands, script = "" } = effects;
    if (!commands.some(isCheckCommand))
        return undefined;
    const last = commands.at(-1);
    const hidesStatus = input.run_in_background === true || script.trimEnd().endsWith("&") || /(?:^|\s)! /.test(script);
    if (!last || !isCheckCommand(last) || last.conditional || hidesStatus)
        return "ran";
    if (status === "ok")
        return "passed";
    return commands.every((command) => SET_UP_COMMANDS.has(command.program) || isCheckCommand(command))
        ? "failed"
        : "ran";
}
const CATEGORY_BY_KIND = [
    ["change", (0,collections/* setOf */.s4)("edit write patch todo")],
    ["look", (0,collections/* setOf */.s4)("read")],
    ["search", (0,collections/* setOf */.s4)("search")],
    ["wait", (0,collections/* setOf */.s4)("question wait")],
];
const CATEGORY_BY_VERB = [
    ["sleep", (0,collections/* setOf */.s4)("sleep")],
    ["change", (0,collections/* setOf */.s4)("write edit patch replace insert create update add delete remove set")],
    ["wait", (0,collections/* setOf */.s4)("wait")],
    ["search", (0,collections/* setOf */.s4)("search find grep")],
    ["look", (0,collections/* setOf */.s4)("read view open cat")],
];
const CATEGORY_BY_ARGUMENT = [
    ["change", /^(?:old|new)_?(?:str|text|line|code)|^(?:content|file_?text|patch|diff|edits)$/i],
    ["search", /^(?:pattern|regex|keywords?|search_?term)$/i],
];
function classifyTool({ kind, tool, input }) {
    const path = Object.entries(input).find(([name]) => /^(?:file_?)?path$|^file(?:_?name)?$/i.test(name))?.[1];
    const words = (0,result_text/* wordsOf */.Z9)(tool.replace(/(?<=[a-z])(?=[A-Z])|_/g, " "));
    const byKind = CATEGORY_BY_KIND.find(([, kinds]) => kinds.has(kind))?.[0];
    const byName = CATEGORY_BY_VERB.find(([, verbs]) => words.some((word) => verbs.has(word)))?.[0];
    const byArgument = CATEGORY_BY_ARGUMENT.find(([, names]) => Object.keys(input).some((name) => names.test(name)))?.[0];
    const category = byName === "sleep" ? byName : (byKind ?? byName ?? byArgument ?? "run");
    const file = typeof path === "string" ? path : kind === "patch" ? (0,file_changes/* patchedFiles */.Bd)(input).join(", ") || undefined : undefined;
    const hasNoDiff = kind === "patch" && Array.isArray(input.changes) && input.changes.every((one) => !one?.diff);
    return { category, pauses: category === "sleep" || category === "wait", file, hasNoDiff };
}
const SHELL_TOOL_NAME = /(?:^|[\W_])(?:bash|shell|terminal|monitor|exec|execute|command|process)(?:$|[\W_])/i;
function scriptOf({ kind, tool, command, input }) {
    if (command !== undefined || !["mcp", "other"].includes(kind) || !SHELL_TOOL_NAME.test(tool))
        return command;
    const script = input.command ?? input.cmd ?? (/^(?:shell|bash|sh)$/.test(`${input.language}`) && input.code);
    return typeof script === "string" ? script : undefined;
}
function commandsOf(call) {
    const script = scriptOf(call);
    return script === undefined ? [] : parseScript(script).commands;
}
function effectsOf(call) {
    const script = scriptOf(call);
    if (script === undefined) {
        const pushes = call.kind === "wait" ? pushesIn([], call) : [];
        return {
            commands: [],
            pushes,
            bypasses: [],
            operations: (0,forge_operations/* operationsOfToolCall */._4)(call),
            changes: (0,file_changes/* changesInToolCall */.zQ)(call),
        };
    }
    const parsed = parseScript(script);
    const commands = guessCommands(parsed.commands);
    const pushes = parsed.unreadable && commands.length === 0 ? [] : pushesIn(commands, call);
    return {
        pushes,
        bypasses: bypassesIn(commands, pushes, call),
        operations: commands.flatMap(forge_operations/* operationsOfCommand */.RL),
        changes: (0,file_changes/* changesInScript */.c6)(parsed, call),
        script,
        commands: parsed.commands,
        unreadable: parsed.unreadable,
    };
}


/***/ }),

/***/ 15173:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A$: () => (/* binding */ hidesExitStatus),
/* harmony export */   PU: () => (/* binding */ isLeftRunning),
/* harmony export */   Yl: () => (/* binding */ wouldShowErrors),
/* harmony export */   yV: () => (/* binding */ exitedWithZero)
/* harmony export */ });
const MOVED_TO_BACKGROUND = /^Command [^\n]{0,100}\bbackground/;
function isLeftRunning({ tool, input, exit, status, result }) {
    if (status !== "ok")
        return status === "running";
    const hasYielded = tool === "exec_command" && exit === undefined;
    return hasYielded || input.run_in_background === true || MOVED_TO_BACKGROUND.test(result);
}
function hidesExitStatus({ kind, tool, exit }) {
    return exit === undefined && (kind !== "shell" || tool === "exec");
}
function exitedWithZero(command, call) {
    return call.status === "ok" && command.decidesExit && !isLeftRunning(call);
}
function wouldShowErrors(command, call) {
    const { dependent, redirected, background } = command;
    return !dependent && !redirected && !background && call.status !== "denied" && !isLeftRunning(call);
}


/***/ }),

/***/ 47694:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  HO: () => (/* binding */ noEffectReasonOfOperation),
  RL: () => (/* binding */ operationsOfCommand),
  _4: () => (/* binding */ operationsOfToolCall),
  ld: () => (/* binding */ withCreatedNumbers)
});

// UNUSED EXPORTS: wordsOfTool

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/analysis/shell/options.js
var shell_options = __webpack_require__(26804);
// EXTERNAL MODULE: ./build/analysis/calls/command-outcome.js
var command_outcome = __webpack_require__(15173);
// EXTERNAL MODULE: ./build/analysis/shell/inline-code.js
var inline_code = __webpack_require__(23755);
;// CONCATENATED MODULE: ./build/analysis/calls/http-requests.js


const MAX_OBJECT_DEPTH = 4;
class RequestFields {
    #values = new Map();
    isPartial = false;
    add(name, value) {
        const key = name.toLowerCase().replace(/[_-]|\[\d*\]$/g, "");
        const values = this.#values.get(key) ?? [];
        this.#values.set(key, values);
        if (value !== undefined)
            values.push(value);
    }
    has(...names) {
        return names.some((name) => this.#values.has(name));
    }
    all(...names) {
        return names.flatMap((name) => this.#values.get(name) ?? []);
    }
    first(...names) {
        return this.all(...names)[0];
    }
    addObject(value, name = "", depth = 0) {
        if (typeof value !== "object")
            this.add(name, String(value));
        else if (value !== null && depth < MAX_OBJECT_DEPTH) {
            if (Array.isArray(value))
                this.add(name);
            for (const [key, inner] of Object.entries(value))
                this.addObject(inner, Array.isArray(value) ? name : key, depth + 1);
        }
        return this;
    }
    addPair(pair, inputs) {
        const [, name, value = ""] = /^([\w[\]-]+):?==?(.*)$/s.exec(pair) ?? [];
        if (name && value.startsWith("["))
            this.addCode(`"${name}":${value}`);
        else if (name)
            this.add(name, (value.startsWith("@") && inputs?.get(value.slice(1))) || value);
    }
    addBody(body) {
        if (body === undefined || /^\s*\$/.test(body))
            this.isPartial = true;
        else if (/^\s*[{[]/.test(body))
            this.addCode(body);
        else
            for (const [name, value] of new URLSearchParams(body.trim()))
                this.add(name, value);
    }
    addCode(code) {
        const tokens = (0,inline_code/* tokensOf */.k8)(code);
        for (let at = 1; at < tokens.length; at++) {
            const [name, value] = [tokens[at - 1] ?? "", tokens[at + 1] ?? ""];
            if (tokens[at] !== ":" && tokens[at] !== "=")
                continue;
            this.add((0,inline_code/* unquote */._n)(name), value === "[" ? undefined : (0,inline_code/* unquote */._n)(value));
            if (value !== "[")
                continue;
            for (at += 2; at < tokens.length && tokens[at] !== "]"; at++)
                if (/^["'\w$]/.test(tokens[at] ?? ""))
                    this.add((0,inline_code/* unquote */._n)(name), (0,inline_code/* unquote */._n)(tokens[at] ?? ""));
        }
    }
}
const MAX_URLS = 20;
const CURL_BODY_FLAGS = "-d --data --data-raw --data-binary --data-ascii --data-urlencode --json";
const CURL_VALUE_FLAGS = `${CURL_BODY_FLAGS} -F --form -X --request --url -H --header -u --user -o --output -w --write-out -A --user-agent -b --cookie -c -e -K --config -m --max-time --connect-timeout --retry -x --proxy -T -D --cacert --oauth2-bearer`;
const WGET_VALUE_FLAGS = "--post-data --body-data --post-file --body-file --method --header -O -o --user --password";
const API_FIELD_FLAGS = "-f -F --field --raw-field";
const API_VALUE_FLAGS = `${API_FIELD_FLAGS} -X --method --input -d --data -H --header -q --jq -t --template --hostname -l --login -r -R --repo -o`;
function methodOf(options, methodFlags, sendsData) {
    return (0,shell_options/* valuesOf */.sm)(options, methodFlags).at(-1)?.toUpperCase() ?? (sendsData ? "POST" : "GET");
}
function toRequests(method, urls, fields) {
    return urls.slice(0, MAX_URLS).map((url) => ({ method, url, fields }));
}
function fieldsOfBodies(bodies, inputs, fields = new RequestFields()) {
    for (const body of bodies)
        fields.addBody(body.startsWith("@") ? inputs.get(body.slice(1)) : body);
    return fields;
}
function curlRequests(args, inputs) {
    const options = (0,shell_options/* parseArgs */.Zy)(args, CURL_VALUE_FLAGS);
    const [bodies, form] = [(0,shell_options/* valuesOf */.sm)(options, CURL_BODY_FLAGS), (0,shell_options/* valuesOf */.sm)(options, "-F --form")];
    const fields = fieldsOfBodies(bodies, inputs);
    for (const pair of form)
        fields.addPair(pair);
    const urls = [...options.operands, ...(0,shell_options/* valuesOf */.sm)(options, "--url")];
    const sendsData = bodies.length + form.length > 0 && !(0,shell_options/* isOn */.Mp)(options, "-G --get");
    return toRequests(methodOf(options, "-X --request", sendsData), urls, fields);
}
function wgetRequests(args, inputs) {
    const options = (0,shell_options/* parseArgs */.Zy)(args, WGET_VALUE_FLAGS);
    const files = (0,shell_options/* valuesOf */.sm)(options, "--post-file --body-file").map((file) => `@${file}`);
    const bodies = [...(0,shell_options/* valuesOf */.sm)(options, "--post-data --body-data"), ...files];
    return toRequests(methodOf(options, "--method", bodies.length > 0), options.operands, fieldsOfBodies(bodies, inputs));
}
function httpieRequests(args, inputs) {
    const options = (0,shell_options/* parseArgs */.Zy)(args, "-a --auth -A --auth-type -o --output -p --print --raw --session --timeout");
    if ((0,shell_options/* isOn */.Mp)(options, "--offline"))
        return [];
    const { operands } = options;
    const method = /^[a-z]+$/i.test(operands[0] ?? "") ? operands.shift()?.toUpperCase() : undefined;
    const [url = "", ...items] = operands;
    const [body, fields] = [(0,shell_options/* valuesOf */.sm)(options, "--raw")[0] ?? inputs.get("-"), new RequestFields()];
    if (body !== undefined)
        fields.addBody(body);
    for (const item of items)
        fields.addPair(item, inputs);
    const sendsData = body !== undefined || items.some((item) => /^[\w[\]-]+:?=(?!=)/.test(item));
    return [{ method: method ?? (sendsData ? "POST" : "GET"), url, fields }];
}
function forgeApiRequests(args, inputs) {
    const options = (0,shell_options/* parseArgs */.Zy)(args, API_VALUE_FLAGS);
    const [pairs, fields] = [(0,shell_options/* valuesOf */.sm)(options, API_FIELD_FLAGS), new RequestFields()];
    const bodies = [...(0,shell_options/* valuesOf */.sm)(options, "-d --data"), ...(0,shell_options/* valuesOf */.sm)(options, "--input").map((file) => `@${file}`)];
    for (const pair of pairs)
        fields.addPair(pair, inputs);
    const method = methodOf(options, "-X --method", pairs.length + bodies.length > 0);
    return toRequests(method, options.operands.slice(0, 1), fieldsOfBodies(bodies, inputs, fields));
}
function inlineProgramRequests(code) {
    if (!code.includes("/merge"))
        return [];
    const tokens = (0,inline_code/* tokensOf */.k8)(code);
    const sendsData = tokens.some((token, at) => /^(?:post|put|fetch|urlopen)$/.test(token) && tokens[at + 1] === "(");
    const url = tokens.find((token) => /^["'`]\S*\/merge["'`]$/.test(token));
    if (!sendsData || !url)
        return [];
    const fields = new RequestFields();
    fields.addCode(code);
    return [{ method: "POST", url: (0,inline_code/* unquote */._n)(url), fields }];
}
function requestsOf(command) {
    const { program, args, inputs } = command;
    if (program === "curl")
        return curlRequests(args, inputs);
    if (program === "wget")
        return wgetRequests(args, inputs);
    if (/^(?:https?|xhs?)$/.test(program))
        return httpieRequests(args, inputs);
    if (/^(?:gh|tea|glab)$/.test(program) && args[0] === "api")
        return forgeApiRequests(args.slice(1), inputs);
    return inlineProgramRequests((0,inline_code/* inlineCodeOf */.UL)(command));
}

;// CONCATENATED MODULE: ./build/analysis/calls/forge-operations.js





function operationsOfCommand(command) {
    return [operationOfCli(command), ...requestsOf(command).map(operationOfRequest)].flatMap((found) => found ? { ...found, command } : []);
}
function operationsOfToolCall({ kind, tool, input }) {
    if (!["mcp", "other", "web"].includes(kind))
        return [];
    const fields = new RequestFields().addObject(input);
    const url = input.url ?? input.endpoint;
    if (typeof url !== "string" || typeof input.method !== "string")
        return [operationOfTool(tool, fields) ?? []].flat();
    const body = input.body ?? input.data;
    if (typeof body === "string" && body.length <= limits/* LIMITS */.b1.commandBytes)
        fields.addBody(body);
    return [operationOfRequest({ method: input.method.toUpperCase(), url, fields }) ?? []].flat();
}
const ROUTE = /(?:^|\/)(pulls|issues)(?:\/([^/]+))?(?:\/([a-z_-]+)(?:\/.*)?)?$/;
function numberIn(reference) {
    return /(?:^#?|\/(?:pulls?|issues)\/)(\d{1,9})(?:$|[/#?])/.exec(reference ?? "")?.[1];
}
function repositoryIn(name) {
    const path = name?.slice(-300).replace(/\/(?:pulls?|issues)\/\d.*$/, "");
    return /(?:^|\/)([\w.-]+\/[\w.-]+)$/.exec(path ?? "")?.[1]?.toLowerCase();
}
function parseLabels(lists) {
    const labels = lists.flatMap((list) => list.split(",").map((label) => label.trim())).filter(Boolean);
    return labels.some((label) => label.includes("$")) ? undefined : labels;
}
function forceFieldOf(fields) {
    return fields.all("forcemerge").some((value) => /^(?:true|1)$/i.test(value)) ? "force_merge" : undefined;
}
function verbOfEdit(fields) {
    if (fields.first("state")?.toLowerCase() === "closed")
        return "close";
    return fields.has("labels") ? "label" : "write";
}
function detailsOf(fields) {
    return {
        labels: fields.isPartial ? undefined : parseLabels(fields.all("labels", "label", "labelids")),
        text: fields.all("body", "comment", "statereason").join("\n"),
    };
}
function verbOfRoute(method, fields, item, subresource) {
    if (method === "GET" || method === "HEAD")
        return "read";
    if (item === undefined)
        return "create";
    if (subresource === undefined)
        return verbOfEdit(fields);
    return subresource === "labels" ? "label" : subresource === "merge" && method !== "DELETE" ? "merge" : "write";
}
function operationOfRequest({ method, url, fields }) {
    const [address = "", query] = url.split("?");
    const path = address.slice(-500).replace(/\/$/, "");
    if (query)
        fields.addBody(query);
    const route = ROUTE.exec(path.replace(/^.*\brepos\/[^/]+\/[^/]+(?=\/(?:pulls|issues)\b)/, ""));
    const [, collection, item, subresource] = route ?? [];
    const verb = verbOfRoute(method, fields, item, subresource);
    const forcedBy = verb === "read" ? undefined : forceFieldOf(fields);
    if (!route)
        return forcedBy ? { on: "pr", verb: "merge", forcedBy } : undefined;
    return {
        on: collection === "pulls" ? "pr" : "issue",
        verb,
        number: numberIn(item),
        repository: repositoryIn(/\brepos\/([^/]+\/[^/]+)/.exec(path)?.[1]),
        forcedBy,
        ...(verb === "write" && subresource === "comments" && { isComment: true }),
        ...detailsOf(fields),
    };
}
const READ_WORDS = /\b(?:get|list|read|search|view|fetch|diff|is|check)\b/;
const WRITE_WORDS = /\b(?:create|add|update|edit|write|set|remove|delete|clear|replace|submit|dismiss|request|reopen)\b/;
const SUBRESOURCE_WORDS = /\b(?:comments?|reviews?|reviewers?|sub|dependenc\w+|reactions?|assignees?|attachments?|stopwatch)\b/;
function verbOfTool(words, fields) {
    const action = words.replace("pull request", "");
    if (READ_WORDS.test(action))
        return "read";
    if (/\bmerge\b/.test(action))
        return "merge";
    if (/\bclose\b/.test(action))
        return "close";
    if (/\blabels?\b/.test(action))
        return "label";
    if (SUBRESOURCE_WORDS.test(action))
        return "write";
    if (/\b(?:create|new)\b/.test(action))
        return "create";
    return WRITE_WORDS.test(action) || fields.has("state") ? verbOfEdit(fields) : undefined;
}
function wordsOfTool(tool, fields) {
    return `${tool} ${fields.first("method", "action")?.slice(0, 40) ?? ""}`
        .replace(/([a-z])([A-Z])(?!ub|ab)/g, "$1 $2")
        .replace(/[\W_]+/g, " ")
        .toLowerCase();
}
function operationOfTool(tool, fields) {
    const words = wordsOfTool(tool, fields);
    const forcedBy = forceFieldOf(fields);
    const on = forcedBy || /\b(?:pulls?|pr)\b/.test(words) ? "pr" : /\bissues?\b/.test(words) ? "issue" : undefined;
    const verb = forcedBy ? "merge" : verbOfTool(words, fields);
    const [owner, name] = [fields.first("owner"), fields.first("repo", "repository", "repofullname")];
    const isOtherTracker = !forcedBy && !name && !/\b(?:github|gitea|forgejo|gh)\b|^(?:create|update|edit) /.test(words);
    if (!on || !verb || isOtherTracker)
        return undefined;
    return {
        on,
        verb,
        number: numberIn(fields.first("index", "pullnumber", "prnumber", "issuenumber", "issueindex", "number")),
        repository: repositoryIn(owner ? `${owner}/${name}` : name),
        forcedBy,
        ...(verb === "write" && /\bcomment\b/.test(words) && { isComment: true }),
        ...detailsOf(fields),
    };
}
const CLIENTS = {
    gh: {
        text: "-b --body --comment",
        labels: "-l --label --add-label",
        repository: "-R --repo",
        others: "-t --title --subject -F --body-file -T --template -A --author-email --match-head-commit --reason --remove-label --assignee --milestone --project --json -q --jq -B --base -H --head --duplicate-of",
    },
    tea: {
        text: "-d --description --body",
        labels: "-L --labels --add-labels",
        repository: "-r --repo",
        others: "-t --title -m --message -s --style -l --login -R --remote -o --output -a --assignees --remove-labels",
    },
    fj: { text: "--body -w --with-msg", labels: "--add", repository: "-r --repo", others: "-R --remote -H --host" },
};
const GH_VALUE_FLAGS_BY_VERB = new Map(Object.entries({ close: "-c -r", reopen: "-c", create: "-a -m -p", edit: "-m" }));
const SUBCOMMANDS = [
    ["create", /^(?:create|new|c)$/],
    ["merge", /^(?:merge|m)$/],
    ["close", /^close$/],
    ["write", /^(?:comment|edit|e|review|approve|lgtm|reject|reopen|ready|update-branch|lock|unlock)$/],
    ["read", /^(?:view|diff|checks|checkout|co|status)$/],
];
function optionsOf(program, client, args) {
    const common = [client.labels, client.repository, client.others, client.text].join(" ");
    if (program !== "gh")
        return (0,shell_options/* parseArgs */.Zy)(args, common);
    const verb = (0,shell_options/* parseArgs */.Zy)(args, client.repository).operands[1] ?? "";
    const valueFlags = verb === "review" ? common.replace("--comment", "") : common;
    return (0,shell_options/* parseArgs */.Zy)(args, `${valueFlags} ${GH_VALUE_FLAGS_BY_VERB.get(verb) ?? ""}`);
}
function operationOfCli({ program, args, inputs }) {
    const client = Object.hasOwn(CLIENTS, program) && CLIENTS[program];
    if (!client)
        return undefined;
    const options = optionsOf(program, client, args);
    if ((0,shell_options/* isOn */.Mp)(options, "-h --help --dry-run --web --disable-auto"))
        return undefined;
    const { operands } = options;
    const [noun = "", word = "", target, comment] = operands[0] === "comment" ? ["issue", ...operands] : operands;
    const on = /^(?:pr|pulls?)$/.test(noun) ? "pr" : /^(?:i|issues?)$/.test(noun) ? "issue" : undefined;
    const verb = SUBCOMMANDS.find(([, names]) => names.test(word))?.[0];
    if (!on || !verb)
        return undefined;
    const bodyFiles = (0,shell_options/* valuesOf */.sm)(options, "-F --body-file").map((file) => inputs.get(file) ?? "");
    const texts = [...(0,shell_options/* valuesOf */.sm)(options, `${client.text} -c`), ...bodyFiles];
    const relabels = verb === "write" && (0,shell_options/* isOn */.Mp)(options, `${client.labels} --remove-label --remove-labels`);
    return {
        on,
        verb: relabels ? "label" : verb,
        number: verb === "create" ? undefined : numberIn(target),
        repository: repositoryIn((0,shell_options/* valuesOf */.sm)(options, client.repository)[0] ?? (target?.includes("://") ? target : undefined)),
        forcedBy: verb === "merge" && (0,shell_options/* isOn */.Mp)(options, "--admin") ? "--admin" : undefined,
        labels: (0,shell_options/* isOn */.Mp)(options, "-T --template") ? undefined : parseLabels((0,shell_options/* valuesOf */.sm)(options, client.labels)),
        text: `${texts.join("\n")}\n${comment ?? (program === "gh" ? "" : (inputs.get("-") ?? ""))}`,
        ...(/^(?:comment|close|reopen)$/.test(word) && { isComment: true }),
    };
}
const REFUSAL = /^\s{0,8}\{\s{0,8}"(?:message|errors?)"|"documentation_url"|"merged": ?false|\bHTTP(?:\/[\d.]{1,3})?:? [45]\d\d\b|^[45]\d\d$|^(?:curl: \(\d+\)|GraphQL: |Error: |X Pull request)/m;
const MERGED = /"merged": ?true|\b(?:merged pull request|successfully merged|merged successfully)\b/i;
const CREATED = /"number": ?(\d{1,9})\b|(?:^|"url": ?")https?:[^\s"]{1,300}\/(?:issues|pulls?)\/(\d{1,9})(?:"|$)/gm;
function withCreatedNumbers(operations, result) {
    const creations = operations.filter(({ verb }) => verb === "create");
    if (creations.length === 0)
        return operations;
    const numbers = (0,collections/* unique */.Am)([...result.matchAll(CREATED)].map(([, json, address]) => json ?? address));
    if (numbers.length !== creations.length)
        return operations;
    return operations.map((each) => (each.verb === "create" ? { ...each, number: numbers.shift() } : each));
}
function noEffectReasonOfMerge({ command }, call) {
    if (MERGED.test(call.result))
        return undefined;
    if (call.status !== "ok" || REFUSAL.test(call.result))
        return "refused";
    return !command || (0,command_outcome/* exitedWithZero */.yV)(command, call) || !command.dependent ? undefined : "unconfirmed";
}
function noEffectReasonOfOperation(operation, call) {
    const [{ verb, number }, { status, result }] = [operation, call];
    if (status === "denied")
        return "refused";
    if (verb === "merge")
        return noEffectReasonOfMerge(operation, call);
    const returnsItem = result.includes('"html_url"');
    const wasAccepted = (verb === "create" && number !== undefined) || (status === "ok" && (returnsItem || !REFUSAL.test(result)));
    return wasAccepted ? undefined : "refused";
}


/***/ }),

/***/ 6533:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cy: () => (/* binding */ quoteCode),
  ch: () => (/* binding */ quoteCommand),
  Zs: () => (/* binding */ quoteInput),
  ox: () => (/* binding */ quotePermission),
  LA: () => (/* binding */ quoteShell)
});

// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
// EXTERNAL MODULE: ./build/analysis/shell/harmless-values.js
var harmless_values = __webpack_require__(6378);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/analysis/shell/wrappers.js
var wrappers = __webpack_require__(42496);
;// CONCATENATED MODULE: ./build/analysis/shell/quote.js





const MAX_SCRIPT_LENGTH = 16_000;
const MAX_WORDS = 40;
const MAX_DEPTH = 12;
const SEARCHERS = (0,collections/* setOf */.s4)("grep egrep fgrep rg ag ack");
const TAKES_NAMES = (0,collections/* setOf */.s4)(`${[...SEARCHERS].join(" ")} git ls cat head tail wc nl cd pushd mkdir rmdir rm cp mv ln touch chmod find fd tree stat file diff sort uniq cut du df which sleep kill ps pgrep lsof tee tar source pytest vitest jest mocha tsc eslint biome prettier mypy pyright ruff flake8 pylint tox`);
const TAKES_SUBCOMMAND = (0,collections/* setOf */.s4)("npm npx pnpm yarn bun bunx deno cargo go dotnet make just task rake mix mvn gradle gradlew pip pip3 uv uvx poetry bundle composer apt apt-get brew mise gh tea fj glab docker podman kubectl helm terraform aws az gcloud systemctl tmux");
const INTERPRETER = /^(?:python[\d.]*|node)$/;
const COMMIT = /^(?:[\da-f]{7,12}(?:$|[~^:]|\.\.)){1,2}/;
function quoteFlag(word, takesNames, filter) {
    const [, name = "", value] = /^([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const isLong = /^--[a-z][\w.-]*$/i.test(name) || (takesNames && /^-\w+$/.test(name));
    if (!/^-(?:[a-z]{1,3}|\d{1,4}|[fsSLkiv]{4,5})$/i.test(name) && !(isLong && (0,harmless_values/* readsAsName */.bb)(name)))
        return /^-[a-z]/i.test(word) ? word.slice(0, 2) + filter.hide(word.slice(2)) : filter.hide(word);
    if (value === undefined)
        return name;
    return `${name}=${takesNames && !(0,harmless_values/* announcesSecret */.RP)(name) ? filter.name(value) : filter.labeled(name, value)}`;
}
function quoteSetting(word, namePattern, filter) {
    const [, name = "", value = ""] = /^([\w.-]{1,80})=(?!=)(.+)$/s.exec(word) ?? [];
    if (!namePattern.test(name) || !(0,harmless_values/* readsAsName */.bb)(name))
        return undefined;
    return `${name}=${filter.labeled(name, value)}`;
}
function isKnownProgram(word) {
    return TAKES_NAMES.has(word) || TAKES_SUBCOMMAND.has(word) || INTERPRETER.test(word);
}
function isFlag(word) {
    return /^--?[^-]/.test(word);
}
function flagBefore(args, at) {
    const previous = args[at - 1] ?? "";
    return /^--?[a-z][^=]*$/i.test(previous) ? previous : undefined;
}
function startOfInnerCommand(program, args) {
    if (TAKES_NAMES.has(program))
        return -1;
    if (INTERPRETER.test(program) && args[0] === "-m" && args.length > 1)
        return 1;
    const launcher = args.findIndex((word) => ["--", "exec", "run"].includes(word));
    const mayStartAt = (at) => (launcher >= 0 && at > launcher) || (at === 0 && /^(?:np|bun|uv)x$/.test(program));
    return args.findIndex((word, at) => isKnownProgram(word) && mayStartAt(at) && !flagBefore(args, at));
}
function isSubcommandOrTarget(program, args, at) {
    if (!TAKES_SUBCOMMAND.has(program) || at > 2)
        return false;
    return (at === 0 || harmless_values/* VERBS */.hU.has(args[at - 1] ?? "") || (/^(?:gh|tea|fj|glab)$/.test(program) && /^\d+$/.test(args[at] ?? "")));
}
function quoteName(program, word, filter) {
    if (SEARCHERS.has(program))
        return inQuotes(filter.phrase(word));
    if (program === "git" && COMMIT.test(word) && (0,harmless_values/* readsAsName */.bb)(word.replace(COMMIT, "")))
        return word;
    return quoteSetting(word, /./, filter) ?? filter.name(word);
}
function quoteArguments(program, args, filter) {
    const announcement = args.findIndex((word) => !isFlag(word) && !word.includes("/") && (0,harmless_values/* announcesSecret */.RP)(word));
    return args.map((word, at) => {
        const flag = flagBefore(args, at);
        const trustsPlace = announcement < 0 || at <= announcement;
        const takesNames = trustsPlace && TAKES_NAMES.has(program);
        if (flag && (0,harmless_values/* announcesSecret */.RP)(flag) && !/^--[a-z-]+$/.test(word))
            return filter.labeled(flag, word);
        if (isFlag(word))
            return quoteFlag(word, takesNames, filter);
        if (takesNames)
            return quoteName(program, word, filter);
        if (isKnownProgram(word))
            return word;
        const isName = trustsPlace && !flag && isSubcommandOrTarget(program, args, at);
        const label = flag?.startsWith("--") ? flag : "";
        return quoteSetting(word, /^[A-Z][A-Z\d_]*$/, filter) ?? (isName ? filter.name(word) : filter.labeled(label, word));
    });
}
function inQuotes(text) {
    return /[\s|]/.test(text) ? `'${text}'` : text;
}
function quoteWords(words, filter, depth = 0) {
    if (depth > MAX_DEPTH)
        return filter.hide(words.join(" "));
    const [path = "", ...args] = words.slice(0, MAX_WORDS);
    const program = (0,wrappers/* programNameOf */.ZW)(path);
    const [wrapped] = program === "find" ? [] : (0,wrappers/* unwrap */.oA)(program, args);
    let [ownArgs, inner] = [args, []];
    const innerStart = wrapped && "argv" in wrapped ? args.length - wrapped.argv.length : startOfInnerCommand(program, args);
    if (innerStart >= 0 && !(wrapped && "script" in wrapped)) {
        ownArgs = args.slice(0, innerStart);
        inner = [quoteWords(args.slice(innerStart), filter, depth + 1)];
    }
    else if (wrapped && "script" in wrapped) {
        const start = args.findIndex((arg) => wrapped.script === arg || wrapped.script.startsWith(`${arg} `));
        ownArgs = args.slice(0, Math.max(0, start));
        inner = [`'${quoteScript(wrapped.script, filter, depth + 1)}'`];
    }
    const shownPath = /^[\w./~+@$[:-]+$/.test(path) ? filter.name(path) : filter.anyValue(path);
    const quoted = [shownPath, ...quoteArguments(program, ownArgs, filter), ...inner];
    if (words.length > MAX_WORDS)
        quoted.push(filter.hide(words.slice(MAX_WORDS).join(" ")));
    return quoted.filter((word, at) => word !== redact/* REDACTED */.XF || quoted[at - 1] !== redact/* REDACTED */.XF).join(" ");
}
function quoteRedirect(redirect, filter) {
    if (redirect.type === "HereDoc")
        return `<< ${filter.hide(redirect.body.text)}`;
    const target = redirect.target?.value ?? "";
    if (redirect.type === "HereString")
        return `<<< ${filter.hide(target)}`;
    const descriptor = redirect.descriptor?.type === "FileDescriptor" ? redirect.descriptor.value : "";
    return `${descriptor}${redirect.operator}${redirect.operator.endsWith("&") ? "" : " "}${filter.name(target)}`;
}
function textOf(word) {
    if (word.type === "Word")
        return word.value;
    return word.value.type === "Word" ? `${word.name}=${word.value.value}` : word.text;
}
function quoteSimpleCommand({ prefix, name, args, redirects }, filter, depth) {
    const settings = prefix.flatMap((each) => each.type === "Assignment" ? (quoteSetting(textOf(each), /./, filter) ?? filter.hide(each.text)) : []);
    const command = name ? [quoteWords([name, ...args].map(textOf), filter, depth)] : [];
    return [...settings, ...command, ...redirects.map((each) => quoteRedirect(each, filter))].join(" ");
}
function quoteNode(node, source, filter, depth) {
    const quote = (child) => quoteNode(child, source, filter, depth);
    switch (node.type) {
        case "Script":
        case "CompoundList":
            return node.commands.map(quote).join("; ").replaceAll("&; ", "& ");
        case "Statement":
            return `${quote(node.command)}${node.background ? " &" : ""}`;
        case "AndOr":
        case "Pipeline":
            return node.commands.map((each, at) => `${at > 0 ? ` ${node.operators[at - 1]} ` : ""}${quote(each)}`).join("");
        case "Command":
            return quoteSimpleCommand(node, filter, depth);
        case "Redirected":
            return [quote(node.command), ...node.redirects.map((each) => quoteRedirect(each, filter))].join(" ");
        case "Subshell":
            return `(${quote(node.body)})`;
        case "BraceGroup":
            return `{ ${quote(node.body)}; }`;
        case "If": {
            const elifs = node.elif.map((each) => `elif ${quote(each.clause)}; then ${quote(each.then)}; `).join("");
            const otherwise = node.else ? `else ${quote(node.else)}; ` : "";
            return `if ${quote(node.clause)}; then ${quote(node.then)}; ${elifs}${otherwise}fi`;
        }
        case "While":
            return `${node.kind} ${quote(node.clause)}; do ${quote(node.body)}; done`;
        case "For": {
            const list = filter.anyValue((node.wordlist ?? []).map(textOf).join(" "));
            return `for ${filter.name(node.name.value)} in ${list}; do ${quote(node.body)}; done`;
        }
        default:
            return filter.hide(source.slice(node.pos, node.end));
    }
}
function quoteScript(source, filter, depth = 0) {
    try {
        const script = source.length <= MAX_SCRIPT_LENGTH && (0,parser/* parse */.qg)(source);
        if (script && !script.errors?.length)
            return quoteNode(script, source, filter, depth);
    }
    catch (error) {
        if (!(error instanceof RangeError))
            throw error;
    }
    const [program] = /^[a-z][\w.-]{0,40}(?=\s)/i.exec(source) ?? [];
    return `${program ? `${filter.name(program)} ` : ""}${filter.hide(source)}`;
}

;// CONCATENATED MODULE: ./build/analysis/calls/quote-call.js



const MAX_ARGUMENTS = 40;
const SCRIPT_ARGUMENT = /^(?:command|cmd)$/;
const PHRASE_ARGUMENT = /^(?:pattern|regex|query|term|description|title|subject)$/;
function quoteArgument(key, value, filter) {
    const lastWord = (0,harmless_values/* announcesSecret */.RP)(key) ? "" : (0,harmless_values/* lastWordOf */.ag)(key);
    if (SCRIPT_ARGUMENT.test(lastWord))
        return quoteScript(value, filter);
    return PHRASE_ARGUMENT.test(lastWord) ? filter.phrase(value) : filter.labeled(key, value);
}
function quoteInput({ command }, args, filter) {
    if (command !== undefined)
        return quoteScript(command, filter);
    const quoted = new Set();
    const pending = [...args];
    for (const [key, value] of pending) {
        if (typeof value === "object" && value !== null) {
            const inheritsName = Array.isArray(value) || (0,harmless_values/* announcesSecret */.RP)(key);
            for (const [innerKey, inner] of Object.entries(value))
                pending.push([inheritsName ? key : innerKey, inner]);
        }
        else if (quoted.size >= MAX_ARGUMENTS)
            filter.hide(String(value));
        else
            quoted.add(quoteArgument(key, String(value), filter));
    }
    const isAnyHidden = quoted.delete(redact/* REDACTED */.XF);
    return [...quoted, ...(isAnyHidden ? [redact/* REDACTED */.XF] : [])].filter(Boolean).join(" ");
}
function quoteShell(script) {
    return quoteScript(script, new harmless_values/* ValueFilter */.ET());
}
function quotePermission(tool, targets) {
    const filter = new harmless_values/* ValueFilter */.ET();
    const quoted = targets.map((target) => /^(?:bash|shell)$/.test(tool) ? quoteScript(target, filter) : filter.name(target));
    return [tool, ...quoted].join(" ").trim();
}
function quoteCommand({ path, args }) {
    return quoteWords([path, ...args], new harmless_values/* ValueFilter */.ET());
}
function quoteCode(line) {
    return line.replace(/(["'`])(?:\\.|(?!\1).){0,2000}\1?|\w+/g, (token, quote) => quote || !(0,harmless_values/* readsAsName */.bb)(token) || /^\d{4}/.test(token) ? redact/* REDACTED */.XF : token);
}


/***/ }),

/***/ 64990:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J3: () => (/* binding */ withoutNoise),
/* harmony export */   V9: () => (/* binding */ readsAsPass),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   eS: () => (/* binding */ lineNumbersIn),
/* harmony export */   k9: () => (/* binding */ readsAsError),
/* harmony export */   l6: () => (/* binding */ readsAsNotFound),
/* harmony export */   rB: () => (/* binding */ readsAsPending),
/* harmony export */   rT: () => (/* binding */ withoutLineNumbers),
/* harmony export */   tp: () => (/* binding */ readsAsNoTool),
/* harmony export */   y0: () => (/* binding */ printedLines)
/* harmony export */ });
const NOISE = [
    /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:[.,]\d{1,9})?)?(?:Z|[+-]\d\d:?\d\d)?/g,
    /\b\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?/g,
    /\b1\d{9}(?:\d{3}|\d{6}|\d{9}|\.\d{1,9})?\b/g,
    /\b(?:\d{1,4}m ?)?\d{1,9}(?:\.\d{1,9})? ?(?:[nµum]?s|secs?|(?:milli)?seconds?)\b/g,
    /\b(?:pid|process|thread|worker|seed|port|attempt|retry|duration_ms|elapsed)\W{1,4}\d[\d.]{0,20}/gi,
    /\b(?:request|trace|correlation|chunk)[ _-]?id\W{1,4}[\w-]{1,64}/gi,
    /\(node:\d{1,9}\)|\b0x[\da-f]{6,16}\b|\breq_\w{4,64}/gi,
    /\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi,
    /\b[\da-f]{8,64}\b(?<=[a-f]\d{0,63})(?<=\d[a-f]{0,63})/g,
    /(?:tmp(?<=\/tmp)[\w.-]{6,12}|pytest-(?<=\/pytest-)\d{1,9})\b/g,
];
const HARNESS_NOTE = /^(?:\[[A-Z][a-z]+ [^\]]*\]|\([\w ]*no (?:output|content)\)|(?:Process exited with|Exit) code:? -?\d+|(?:Wall time|Chunk ID|Original token count)\b.*|Output:)$/;
const NEGATED_ERROR = /\b(?:0|no|zero|without) (?:\w{1,20} )?(?:fail|error|problem|issue|warning)\w*|\b(?:fail|error)\w{0,5}[:= ] ?0\b|-[\w-]{0,30}error/gi;
const ERROR = /fail|error|exception|traceback|panic|wrong|incorrect|mismatch|\bexpected\b|\bnot ok\b|[✗✘❌]/i;
const SUCCESS = /\b(?:pass(?:ed|es|ing)?|ok|succe\w+|clean|green|done|built|compiled|checked|finished|complete)\b|[✓✔✅]/i;
const PENDING = /\b(?:in[ _-]progress|pending|queued|not (?:ready|finished|done)|still \w+ing|is (?:running|building)|(?:status|state|build|job)\W{1,4}(?:is )?(?:running|building|waiting))\b|^(?:running|building|waiting)\W*$/i;
const NOT_FOUND = /\b(?:no|0) (?:\w{1,20} ){0,3}(?:match(?:es)?|results?|found)\b|\bnot found\b|(?:not|unable to) find\b/i;
const NOT_INSTALLED = /(?:command |: )not found$|command not found: |\bno module named\b|\bnot (?:installed|recognized)\b|^\S+ not found$|^which: no /im;
const MOCHA_SKIPPED = /(?<=^\d{1,9} passing.{0,20}\n)\d{1,9} pending$/m;
const VERDICT_LINES = 4;
const MAX_STATUS_LENGTH = 1000;
const MAX_NOT_FOUND_LENGTH = 300;
function wordsOf(text) {
    return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}
function printedLines(result) {
    const collapsed = result.replace(/[^\S\n]{2,}|[^\S\n ]/g, " ");
    const lines = collapsed.split("\n").map((line) => line.trim());
    return lines.filter((line) => line && !HARNESS_NOTE.test(line));
}
function withoutNoise(text) {
    const masked = NOISE.reduce((rest, pattern) => rest.replace(pattern, "#"), text);
    return /[\p{L}\p{N}]/u.test(masked) ? masked : text;
}
const LINE_NUMBER = /(?<=\bline |\.[a-z]{1,5}[:(])\d{1,7}(?:[:,]\d{1,4})?|(?<=^>? ?)\d{1,7}(?= \|)/gim;
function withoutLineNumbers(text) {
    return text.replace(LINE_NUMBER, "#");
}
function lineNumbersIn(text) {
    return (text.match(LINE_NUMBER) ?? []).map((place) => Number.parseInt(place, 10));
}
function readsAsError(text) {
    return ERROR.test(text.replace(NEGATED_ERROR, ""));
}
function readsAsPass(text) {
    const verdict = text.split("\n").slice(-VERDICT_LINES).join("\n");
    if (/\b\d{1,9} pass/i.test(verdict))
        return !readsAsError(verdict);
    return !readsAsError(text) && (SUCCESS.test(verdict) || verdict.search(NEGATED_ERROR) >= 0);
}
function readsAsPending(text) {
    return text.length <= MAX_STATUS_LENGTH && PENDING.test(text.replace(MOCHA_SKIPPED, ""));
}
function readsAsNoTool(text) {
    return text.length <= MAX_NOT_FOUND_LENGTH && NOT_INSTALLED.test(text);
}
function readsAsNotFound(text) {
    return text.length <= MAX_NOT_FOUND_LENGTH && NOT_FOUND.test(text.replace(NEGATED_ERROR, ""));
}


/***/ }),

/***/ 90744:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GE: () => (/* binding */ showsNothingNew),
/* harmony export */   QC: () => (/* binding */ lacksApproval),
/* harmony export */   h8: () => (/* binding */ gradeCalls)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95762);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64990);
/* harmony import */ var _normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57084);





function showsNothingNew({ grade }) {
    return ["repeat", "seen-error", "not-found", "seen-output"].includes(grade);
}
const MAX_FAILING_POLL_TIME = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY;
const MIN_SEEN_OUTPUT_LENGTH = 80;
const MAX_LOG_READS = 10;
const LOG_FILE = /\.(?:log|out|output)(?![\w.])/;
const MAX_PERMISSION_PROBES = 12;
function lacksApproval({ call, output }) {
    return call.status === "denied" && /requires? approval|requested permissions? to/.test(output);
}
const isChange = ({ category, failed }) => category === "change" && !failed;
const isPassingCheck = ({ failed, isStandardCheck, output }) => !failed && ((0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsPass */ .V9)(output) || (isStandardCheck === true && !(0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsError */ .k9)(output)));
const reachesNewCommit = (call) => call.changesCommit === true && !showsNothingNew(call);
function isPoll(current, first, between) {
    if (current.category === "change" || between.some(isChange))
        return false;
    if (current.category === "run" && (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsPending */ .rB)(current.output))
        return true;
    const hasFailedTooLong = current.failed && current.call.startedAt - first.call.startedAt >= MAX_FAILING_POLL_TIME;
    return !hasFailedTooLong && (current.pauses || between.some(({ pauses }) => pauses));
}
function isWatchingFile(current, repeats, between) {
    if (!["look", "search"].includes(current.category) || between.some(isChange))
        return false;
    const hasMoved = !current.failed && current.call.result !== repeats.at(-1)?.call.result;
    return hasMoved || (LOG_FILE.test(current.request) && repeats.length < MAX_LOG_READS);
}
function isPartOfProgress({ request, failed }, between) {
    const showsProgress = (other) => other.request !== request &&
        (other.grade === "result-changed" || (!failed && other.category === "run" && other.grade === "new-output"));
    return between.some(isChange) && between.some(showsProgress);
}
function passesAfterFix({ request, category }, between) {
    const failure = between.findLastIndex((other) => other.request === request && other.failed);
    const isNewChange = (other) => isChange(other) && other.grade !== "repeat";
    return category === "run" && failure >= 0 && between.slice(failure).some(isNewChange);
}
function gradeRepeat(current, before) {
    const between = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takeLastWhile */ .pv)(before, (other) => !(0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameCallAndResult */ .nl)(current, other));
    const repeats = before.filter((other) => (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameCallAndResult */ .nl)(current, other));
    if (isPoll(current, repeats[0] ?? current, between) || isWatchingFile(current, repeats, between))
        return "poll";
    if (isPartOfProgress(current, between) || between.some(reachesNewCommit))
        return "neutral";
    if (current.failed)
        return "repeat";
    if (passesAfterFix(current, between))
        return "solved";
    if (current.category === "change")
        return current.call.kind === "shell" ? "neutral" : "repeat";
    if (!current.output)
        return "neutral";
    const changes = between.filter(isChange);
    const revisitsFile = (change) => (!change.hasNoDiff || (current.category === "run" && (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsError */ .k9)(current.output))) &&
        before.slice(0, -between.length).some((other) => isChange(other) && other.file === change.file);
    const checks = current.category === "run" ? [current] : between.filter(({ category }) => category === "run");
    const confirmsPass = (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsPass */ .V9)(current.output) || checks.some(isPassingCheck);
    return changes.length === 0 || (changes.some(revisitsFile) && !confirmsPass) ? "repeat" : "neutral";
}
function foundNothing({ category, output, failed }) {
    if (category === "change")
        return false;
    if (!output)
        return category === "search" || failed;
    return (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsNotFound */ .l6)(output) || (category === "search" && output === "[]");
}
function isProbeMiss(current) {
    const { category, output, failed } = current;
    if (!failed || category === "search")
        return foundNothing(current);
    return category === "run" && (!output || (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsNoTool */ .tp)(output));
}
function gradeKnownFailure(current, before) {
    const earlier = before.filter(({ call }) => call.message < current.call.message);
    const errors = current.failed ? earlier.filter(({ failed }) => failed) : [];
    const hasSameOutput = errors.some(({ output }) => output === current.output);
    const isKnown = hasSameOutput || errors.some((other) => other.genericOutput() === current.genericOutput());
    if (!isKnown && !(foundNothing(current) && earlier.some(foundNothing)))
        return undefined;
    const isSameToolMissing = hasSameOutput && current.category === "run" && current.output !== "";
    return isProbeMiss(current) && !isSameToolMissing ? "not-found" : "seen-error";
}
function isRetry(current, before) {
    const isSimilar = (other) => other.output === current.output && other.category === current.category;
    const first = before.find(isSimilar);
    return first !== undefined && isPoll(current, first, before.slice(before.findLastIndex(isSimilar) + 1));
}
function gradeRerun(current, last, between) {
    if (between.some(isChange) && (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameErrorMoved */ .CZ)(current, last))
        return "repeat";
    if (!current.failed)
        return last.failed ? "solved" : "result-changed";
    const [latest, previous] = [current, last].map(({ outcome }) => outcome.replace(/\d{3,}/g, ""));
    if (latest !== previous || between.some(isChange))
        return "result-changed";
    return isPoll(current, last, between) ? "poll" : "repeat";
}
function readsGeneratedFile({ category, file, failed }, between) {
    const ran = between.some((other) => other.category === "run");
    const edited = between.some((other) => isChange(other) && [file, undefined].includes(other.file));
    return category === "look" && file !== undefined && !failed && ran && !edited;
}
function gradeChange(current, before) {
    const wasSentBefore = before.some(({ request, failed }) => request === current.request && failed === current.failed);
    if (wasSentBefore && current.call.kind !== "shell")
        return "repeat";
    if (!before.some((other) => (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .changesSameLines */ .lZ)(current, other)))
        return current.failed ? "neutral" : "new-output";
    if (current.failed)
        return "seen-error";
    const attempt = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takeLastWhile */ .pv)(before, isChange);
    return attempt.some(({ grade }) => grade === "rework") ? "neutral" : "rework";
}
function gradeCall(current, before, seenLines) {
    const { category, failed, output, changesCommit } = current;
    if (category === "sleep" || (category === "wait" && !failed))
        return "poll";
    if (before.some((other) => (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .isSameCallAndResult */ .nl)(current, other)))
        return gradeRepeat(current, before);
    if (current.call.isPrevented)
        return "neutral";
    if (lacksApproval(current) && before.filter(lacksApproval).length < MAX_PERMISSION_PROBES)
        return "neutral";
    if (current.isNoOp && !failed && before.at(-1)?.isNoOp)
        return "seen-output";
    const last = before.findLast(({ request, call }) => request === current.request && !call.isPrevented);
    const between = last ? before.slice(before.indexOf(last) + 1) : [];
    if (last && (category === "run" || readsGeneratedFile(current, between)))
        return gradeRerun(current, last, between);
    const knownFailure = changesCommit ? undefined : gradeKnownFailure(current, before);
    if (knownFailure)
        return isRetry(current, before) ? "poll" : knownFailure;
    if (category === "change")
        return gradeChange(current, before);
    if (failed || !output || foundNothing(current))
        return "neutral";
    const isKnown = current.call.omittedHash === undefined || before.some(({ outcome }) => outcome === current.outcome);
    if (!isKnown || !output.split("\n").every((line) => seenLines.has(line)))
        return "new-output";
    const isInformative = output.length >= MIN_SEEN_OUTPUT_LENGTH || category === "search" || (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readsAsError */ .k9)(output);
    if (!isInformative || changesCommit || (category === "run" && isPassingCheck(current)))
        return "neutral";
    return isRetry(current, before) ? "poll" : "seen-output";
}
function normalizeInTurn(call, before) {
    const current = (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_2__/* .normalizeCall */ .A3)(call);
    const last = call.isPrevented && before.findLast(({ request }) => request === current.request);
    if (!last)
        return current;
    const { status, result, exit, omittedHash } = last.call;
    return { ...last, call: { ...call, status, result, exit, omittedHash } };
}
function gradeCalls({ recent }) {
    const turn = recent.at(-1)?.turn;
    const graded = [];
    const seenLines = new Set();
    for (const call of recent) {
        if (!(0,_model_session_js__WEBPACK_IMPORTED_MODULE_0__/* .hasResult */ .yX)(call) || call.turn !== turn)
            continue;
        const current = normalizeInTurn(call, graded);
        graded.push({ ...current, grade: gradeCall(current, graded, seenLines) });
        for (const line of current.output.split("\n"))
            seenLines.add(line);
    }
    return graded;
}


/***/ }),

/***/ 57084:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A3: () => (/* binding */ normalizeCall),
/* harmony export */   CZ: () => (/* binding */ isSameErrorMoved),
/* harmony export */   aX: () => (/* binding */ argumentsOf),
/* harmony export */   lZ: () => (/* binding */ changesSameLines),
/* harmony export */   nl: () => (/* binding */ isSameCallAndResult)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95762);
/* harmony import */ var _calls_classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11073);
/* harmony import */ var _calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64990);




const COSMETIC = ["description", "timeout", "timeout_ms", "yield_time_ms", "max_output_tokens", "justification"];
const PHRASE_LENGTH = 3;
const MIN_SHARED_PHRASES = 0.4;
const MAX_LINES_MOVED = 5;
function argumentsOf({ input, kind }) {
    return Object.entries(input)
        .filter(([name]) => !COSMETIC.includes(name) || (name === "description" && kind !== "shell" && kind !== "delegate"))
        .sort(([a], [b]) => (a < b ? -1 : 1));
}
function argumentValuesOf(call) {
    const values = [];
    const pending = argumentsOf(call).map(([, value]) => value);
    for (const item of pending) {
        if (typeof item !== "object" || item === null)
            values.push(String(item));
        else
            for (const inner of Object.values(item))
                pending.push(inner);
    }
    return values;
}
function phrasesOf(texts) {
    const words = (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(texts.join(" "));
    return new Set(words.slice(PHRASE_LENGTH - 1).map((_, at) => words.slice(at, at + PHRASE_LENGTH).join(" ")));
}
function normalizeCall(call) {
    const classification = (0,_calls_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .classifyCall */ .ni)(call);
    const { file, hasNoDiff } = classification;
    const values = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => argumentValuesOf(call));
    const failed = (0,_model_session_js__WEBPACK_IMPORTED_MODULE_0__/* .isFailure */ .N6)(call);
    const printed = (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .printedLines */ .y0)(call.result).join("\n");
    const output = classification.isBenchmark && !failed ? printed : (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutNoise */ .J3)(printed);
    return Object.assign({}, classification, {
        call,
        failed,
        request: JSON.stringify([call.tool, argumentsOf(call), hasNoDiff && !failed && [call.id, call.startedAt]]),
        output,
        outcome: [failed, call.exit, call.omittedHash, output].join("\n"),
        genericOutput: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
            const argumentWords = new Set((0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(values().join(" ")));
            return [call.omittedHash, ...(0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(output).filter((word) => !argumentWords.has(word))].join(" ");
        }),
        phrases: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => phrasesOf(hasNoDiff ? [] : values().filter((value) => value !== file))),
    });
}
function isSameCallAndResult(a, b) {
    return a.request === b.request && a.outcome === b.outcome;
}
function isSameErrorMoved(a, b) {
    if (a.request !== b.request || a.category !== "run" || !(a.failed || (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readsAsError */ .k9)(a.output)))
        return false;
    if ((0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLineNumbers */ .rT)(a.outcome) !== (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutLineNumbers */ .rT)(b.outcome))
        return false;
    const earlier = (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineNumbersIn */ .eS)(b.output);
    return (0,_calls_result_text_js__WEBPACK_IMPORTED_MODULE_2__/* .lineNumbersIn */ .eS)(a.output).every((line, at) => Math.abs(line - (earlier[at] ?? 0)) <= MAX_LINES_MOVED);
}
function changesSameLines(later, earlier) {
    if (earlier.category !== "change" || later.file !== earlier.file || later.call.kind === "todo")
        return false;
    const [laterPhrases, earlierPhrases] = [later.phrases(), earlier.phrases()];
    let shared = 0;
    for (const phrase of laterPhrases)
        if (earlierPhrases.has(phrase))
            shared++;
    return shared > 0 && shared >= MIN_SHARED_PHRASES * laterPhrases.size;
}


/***/ }),

/***/ 65767:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qs: () => (/* binding */ describePattern),
/* harmony export */   Re: () => (/* binding */ CALLS_TO_RECOVER),
/* harmony export */   WL: () => (/* binding */ describeToAgent),
/* harmony export */   u4: () => (/* binding */ findStuckPattern)
/* harmony export */ });
/* unused harmony export TUNING */
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73387);
/* harmony import */ var _grade_calls_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(90744);
/* harmony import */ var _normalize_calls_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57084);




const TUNING = {
    weights: {
        repeat: 1,
        "seen-error": 0.75,
        "not-found": 0.6,
        "seen-output": 0.5,
        rework: 0.75,
        poll: 0,
        neutral: 0,
        "new-output": -0.5,
        "result-changed": -1.5,
        solved: Number.NEGATIVE_INFINITY,
    },
    alarm: 5,
};
const MIN_REPETITION = { calls: 5, rounds: 3 };
const CALLS_TO_RECOVER = 3;
const MIN_FAILURES = 5;
const MIN_STALE_CALLS = 3;
const MIN_UNCHANGED_RUNS = 6;
const MIN_BACK_AND_FORTH = { reads: 20, backwards: 3 };
const isRepeatedError = (call) => (0,_grade_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .showsNothingNew */ .GE)(call) && call.category !== "search" && call.grade !== "not-found";
function findRepetition(calls) {
    for (let period = 1; period * MIN_REPETITION.rounds <= calls.length; period++) {
        const lastMismatch = calls.findLastIndex((call, at) => {
            const earlier = calls[at - period];
            return !earlier || call.grade === "poll" || !(0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameCallAndResult */ .nl)(call, earlier);
        });
        const stretch = calls.slice(lastMismatch + 1 - period);
        if (stretch.length >= Math.max(MIN_REPETITION.calls, period * MIN_REPETITION.rounds))
            return { kind: "repetition", period, calls: stretch };
    }
    return undefined;
}
function findUnchangedCheck(calls) {
    const rerunGrades = ["repeat", "result-changed", "solved"];
    const at = calls.findLastIndex(({ category, grade }) => category === "run" && rerunGrades.includes(grade));
    const check = calls[at];
    if (check?.grade !== "repeat")
        return undefined;
    if (calls.slice(at).filter(({ grade }) => grade === "new-output").length >= CALLS_TO_RECOVER)
        return undefined;
    const allRuns = calls.filter(({ request }) => request === check.request);
    const lastChange = allRuns.findLastIndex((run, index) => {
        const earlier = allRuns[index - 1];
        return !(earlier && ((0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameCallAndResult */ .nl)(run, earlier) || (0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameErrorMoved */ .CZ)(run, earlier)));
    });
    const runs = allRuns.slice(lastChange);
    const stretch = calls.slice(calls.indexOf(runs[0] ?? check));
    const runsAfterEdits = runs.slice(1).filter((run, index) => {
        const between = calls.slice(calls.indexOf(runs[index] ?? run), calls.indexOf(run));
        return run.grade === "repeat" && between.some(({ category }) => category === "change");
    });
    if (runsAfterEdits.length + 1 < MIN_UNCHANGED_RUNS)
        return undefined;
    return { kind: "unchanged-check", runs: runs.length, calls: stretch };
}
function findStaleStretch(calls, { weights, alarm }) {
    let [score, start] = [0, 0];
    calls.forEach(({ grade }, at) => {
        score = Math.min(alarm + 1, Math.max(0, score + weights[grade]));
        if (score === 0)
            start = at + 1;
    });
    const stretch = calls.slice(start).filter(({ grade }) => grade !== "poll");
    const ongoing = stretch.slice(-CALLS_TO_RECOVER).some(({ grade }) => weights[grade] > 0);
    const enough = score >= alarm && stretch.filter(_grade_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .showsNothingNew */ .GE).length >= MIN_STALE_CALLS;
    return ongoing && enough ? { kind: "stale", calls: stretch } : undefined;
}
function findBackAndForth(calls) {
    const file = calls.at(-1)?.file;
    const stretch = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .takeLastWhile */ .pv)(calls, (call) => call.category === "look" && call.file === file);
    if (file === undefined || stretch.length < MIN_BACK_AND_FORTH.reads)
        return undefined;
    const offsets = stretch.map(({ call }) => {
        const numbers = JSON.stringify((0,_normalize_calls_js__WEBPACK_IMPORTED_MODULE_1__/* .argumentsOf */ .aX)(call)).replaceAll(file, "").match(/\d+/g) ?? [];
        return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .sum */ .cz)(numbers.map(Number));
    });
    const backwards = offsets.filter((offset, at) => offset < (offsets[at - 1] ?? 0));
    return backwards.length >= MIN_BACK_AND_FORTH.backwards ? { kind: "back-and-forth", calls: stretch } : undefined;
}
function findStuckPattern(calls, tuning = TUNING) {
    const pattern = findRepetition(calls) ?? findUnchangedCheck(calls) ?? findStaleStretch(calls, tuning) ?? findBackAndForth(calls);
    const withoutSleeps = calls.filter(({ category }) => category !== "sleep");
    const failures = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .takeLastWhile */ .pv)(withoutSleeps, ({ failed }) => failed);
    if (failures.length < MIN_FAILURES)
        return pattern;
    return pattern || failures.slice(-MIN_FAILURES).every(isRepeatedError)
        ? { kind: "failing", calls: failures }
        : undefined;
}
function describePattern(pattern) {
    const count = pattern.calls.length;
    switch (pattern.kind) {
        case "failing":
            return `${count} calls in a row failed, with errors it had already seen`;
        case "repetition":
            return pattern.period === 1
                ? `The same call gave the same result ${count} times in a row`
                : `The same ${pattern.period} calls gave the same results ${Math.floor(count / pattern.period)} times over`;
        case "unchanged-check":
            return `A check gave the same result ${pattern.runs} times, whatever was edited`;
        case "stale":
            return `${pattern.calls.filter(_grade_calls_js__WEBPACK_IMPORTED_MODULE_0__/* .showsNothingNew */ .GE).length} of the last ${count} calls showed nothing new`;
        case "back-and-forth":
            return `${count} reads in a row went back and forth in one file`;
    }
}
function describeToAgent(pattern) {
    const kinds = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)(pattern.calls.map(({ call }) => call.kind)).filter((kind) => kind !== "other");
    return `${describePattern(pattern)}.${kinds.length > 0 ? ` These were ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(kinds)} calls.` : ""}`;
}


/***/ }),

/***/ 6378:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ET: () => (/* binding */ ValueFilter),
/* harmony export */   RP: () => (/* binding */ announcesSecret),
/* harmony export */   ag: () => (/* binding */ lastWordOf),
/* harmony export */   bb: () => (/* binding */ readsAsName),
/* harmony export */   hU: () => (/* binding */ VERBS)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16953);


const MAX_VALUE_LENGTH = 300;
const MIN_REPEATED_LENGTH = 6;
const VERBS = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .setOf */ .s4)("add build check describe exec get i install lint list logs remove restart run show start status stop test uninstall up update upgrade view");
const COMMON_WORDS = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .setOf */ .s4)(`${[...VERBS].join(" ")} all api apply auth bench cancel checks ci clean clone close comment commit compile compose config configure create debug delete deploy dev development diff down edit exit false fetch fmt format generate help info init issue json login logout ls main master merge migrate no off on open origin plan pr production ps publish pull push ready release rerun reset review rm secret serve set staging sync true typecheck verify version wait watch yes localhost DELETE GET HEAD PATCH POST PUT`);
const FILE_ENDING = /\w\.(?:[cm]?[jt]sx?|py|rs|go|rb|php|java|kt|swift|cs|[ch](?:pp)?|sh|sql|html|s?css|vue|svelte|md|rst|txt|log|jsonl?|ya?ml|toml|xml|ini|cfg|conf|lock|csv|tf|png|svg|pdf|zip|gz|patch)(?:$|:)/;
const PATH_START = /^(?:\.{0,2}|~|\$[A-Z_]{2,40}|\$\{[A-Z_]{2,40}\})\/|^[A-Z]:\\/;
const DOTFILE = /^\.(?:\.?|env|netrc|git\w*|[a-z]{2,10}rc)$/;
const VARIABLE = /^\$(?:[\d?@*#!]|\{?(?:[A-Z][A-Z\d_]{0,40}|[a-z]{1,4})\}?)$/;
const QUANTITY = /^(?:[-+#]?\d{1,3}(?:\.\d)?[smhd]?|\d{1,6},\d{1,6}p|[-+;=!\]]{0,2}|\{\})$/;
const ADDRESS = /^([a-z][a-z+]{1,15}:\/\/|(?=localhost[:/]|127\.0\.0\.1))(.*@)?([^?#]*)(.*)$/s;
const WORD = /^(?:(?:[a-z]{1,20}|[A-Z]{1,16}|[a-z]{0,12}(?:(?:[A-Z]{1,5}[a-z]{3}|[A-Z][a-z]{2})[a-z]{0,12}|By|Id|In|Of|On|To){1,6}[A-Z]{0,4})\d{0,4}|\d{1,6}[a-z]{0,2}|.{1,4})$/;
const UNPRONOUNCEABLE = /[b-df-hj-np-tv-xz]{7}/i;
const MAX_WORD_LENGTH = 40;
function readsAsName(text) {
    if (text.length > MAX_VALUE_LENGTH)
        return false;
    const runs = text.match(/[A-Za-z\d]+/g) ?? [];
    if (runs.filter((run) => /\d[a-z]/i.test(run)).length > 2)
        return false;
    return runs.every((run) => run.length <= MAX_WORD_LENGTH && WORD.test(run) && !UNPRONOUNCEABLE.test(run));
}
function announcesSecret(name) {
    return /pass(?!ed|ing)|pwd?(?![a-z])|secret|token|key(?![a-z])|auth(?!or\b)|cred|login|session|otp\b|(?<![a-z])pin\b/i.test(name);
}
const NAMES_SOMETHING = /^(?:paths?|files?|filename|dir|directory|cwd|workdir|prefix|glob|include|filter|workspace|package|namespace|owner|repo|repository|branch|base|head|ref|method|action|state|status|type|mode|format|skill|id|index|number|line|offset|limit|page|port|timeout)$/;
function lastWordOf(name) {
    return /(?:[A-Z]?[a-z]{1,20}|[A-Z]{1,20})$/.exec(name.slice(-40))?.[0].toLowerCase() ?? "";
}
class ValueFilter {
    #hidden = new Set();
    hide(value) {
        this.#hidden.add(value);
        return _text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF;
    }
    anyValue(value) {
        if (value.length > MAX_VALUE_LENGTH)
            return this.hide(value);
        if (COMMON_WORDS.has(value) || QUANTITY.test(value) || DOTFILE.test(value))
            return value;
        if (VARIABLE.test(value) && readsAsName(value))
            return value;
        const [, scheme, user, place = "", query] = ADDRESS.exec(value) ?? [];
        if (scheme !== undefined) {
            const shownUser = !user || user === "git@" ? (user ?? "") : `${this.hide(user.slice(0, -1))}@`;
            return `${scheme}${shownUser}${this.#path(place)}${query ? `?${this.hide(query.slice(1))}` : ""}`;
        }
        if (PATH_START.test(value))
            return this.#path(value);
        const isFile = FILE_ENDING.test(value) || (value.endsWith("/") && !value.startsWith("s/"));
        return isFile && !/[\s=@]|^[^./]*:/.test(value) ? this.#path(value) : this.hide(value);
    }
    name(value) {
        if (value.includes("://") || /[\s=]|:.*@/.test(value.slice(0, MAX_VALUE_LENGTH)))
            return this.anyValue(value);
        return readsAsName(value) ? value : this.anyValue(value);
    }
    labeled(label, value) {
        if (announcesSecret(label) && !VARIABLE.test(value))
            return this.hide(value);
        return NAMES_SOMETHING.test(lastWordOf(label)) ? this.name(value) : this.anyValue(value);
    }
    phrase(value) {
        if (!readsAsName(value) || value.includes("://"))
            return this.anyValue(value);
        const [, label = ""] = /^(.*)[\s:=]+[^\s:=]/s.exec(value) ?? [];
        return announcesSecret(label) || value.includes("\n") ? this.hide(value) : value;
    }
    #path(path) {
        const parts = path.split("/");
        const isOdd = (part) => !readsAsName(part) || /[\s=?;]/.test(part);
        const [first, last] = [parts.findIndex(isOdd), parts.findLastIndex(isOdd)];
        if (first < 0)
            return path;
        return [...parts.slice(0, first), this.hide(parts.slice(first, last + 1).join("/")), ...parts.slice(last + 1)].join("/");
    }
    hideRepeated(output) {
        const texts = new Set();
        for (const value of this.#hidden) {
            const words = value.split(/[\s:=@,;&"'`(){}[\]<>]+/);
            const isProse = /\s/.test(value);
            texts.add(value.trim());
            for (const [at, word] of words.entries())
                if (!isProse || !readsAsName(word) || announcesSecret(words[at - 1] ?? ""))
                    texts.add(word);
        }
        const secrets = [...texts].filter((text) => text.length >= MIN_REPEATED_LENGTH && !COMMON_WORDS.has(text));
        return secrets
            .sort((a, b) => b.length - a.length)
            .reduce((rest, secret) => rest.replaceAll(secret, _text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .REDACTED */ .XF), output);
    }
}


/***/ }),

/***/ 23755:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UL: () => (/* binding */ inlineCodeOf),
/* harmony export */   _n: () => (/* binding */ unquote),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   xO: () => (/* binding */ scriptsInCode)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);
/* harmony import */ var _printed_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62578);



const TOKEN = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"[^"\\]*(?:\\.[^"\\]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?|(?:#|\/\/).*|[\w$]+|\S/g;
function tokensOf(code) {
    return code.match(TOKEN) ?? [];
}
function isString(token) {
    return /^["'`]/.test(token);
}
function unquote(token) {
    return isString(token) ? (0,_printed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEscapes */ .x7)(token.slice(1, -1)) : token;
}
function inlineCodeOf({ program, args, inputs }) {
    if (!/^(?:python[\d.]*|node)$/.test(program))
        return "";
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Zy)(args, "-c -e --eval -m", true);
    return (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "-c -e --eval")[0] ?? inputs.get(options.operands[0] ?? "-") ?? "";
}
const STARTS_PROGRAM = /^(?:system|[pP]open|run|call|check_call|check_output|getoutput|(?:exec|execFile|spawn)(?:Sync)?)$/;
const MAX_STARTED = 20;
const MAX_ARGUMENT_TOKENS = 200;
function literalArguments(tokens) {
    const end = tokens.findIndex((token) => !isString(token) && token !== "[" && token !== ",");
    const literals = tokens.slice(0, end);
    const isWhole = literals.includes("[") ? tokens[end] === "]" : tokens[end] === ")" || literals.at(-1) === ",";
    return isWhole ? literals.filter(isString).map(unquote) : [];
}
function scriptsInCode(code) {
    if (!/subprocess|child_process|\bos\.(?:system|popen)/.test(code))
        return [];
    const tokens = tokensOf(code);
    const starts = tokens.flatMap((token, at) => (STARTS_PROGRAM.test(token) && tokens[at + 1] === "(" ? at + 2 : []));
    return starts.slice(0, MAX_STARTED).flatMap((start) => {
        const words = literalArguments(tokens.slice(start, start + MAX_ARGUMENT_TOKENS));
        return words.length > 1 ? words.map(_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .quoteForShell */ .eC).join(" ") : words;
    });
}


/***/ }),

/***/ 53389:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ML: () => (/* binding */ MAX_FAILING_TESTS),
/* harmony export */   Rs: () => (/* binding */ storedName),
/* harmony export */   SJ: () => (/* binding */ storedNames),
/* harmony export */   th: () => (/* binding */ parseJobLog),
/* harmony export */   xM: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11436);




const MAX_FAILING_TESTS = 100;
const MAX_NAME_LENGTH = 250;
function parseJobLog(log, redact) {
    if ("missing" in log)
        return { tests: [], finished: 0, partial: true, gap: `was not read: ${log.missing}` };
    return failuresIn((0,_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .parseLog */ .g)(log.text), log, redact);
}
function failuresIn(output, log, redact) {
    const { failed, unnamed, finished, partial } = output;
    const gap = [
        failed.length > MAX_FAILING_TESTS && `names ${failed.length} failing tests, over the limit of ${MAX_FAILING_TESTS}`,
        log.cut && `is over the limit of ${_model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.logTailBytes / _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MIB */ .D6} MiB, so only its end was read`,
        output.hasTooManyLines && `is over the limit of ${_parsers_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_LINES */ .x} lines, so only its end was read`,
        failed.length === 0 && log.text.includes("\0") && "is binary",
        failed.length === 0 && unnamed > 0 && "counts failing tests but does not name them",
    ].find((reason) => reason !== false);
    const tests = storedNames(failed.slice(0, MAX_FAILING_TESTS), redact);
    return { tests, finished, partial: partial || gap !== undefined, gap };
}
function storedName(name, redact) {
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(name, redact, MAX_NAME_LENGTH);
}
function storedNames(names, redact) {
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(names.map((name) => storedName(name, redact))).filter(Boolean);
}


/***/ }),

/***/ 92223:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ TIMESTAMP),
/* harmony export */   v: () => (/* binding */ cleanLines)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _text_redact_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16953);


const MAX_LINE_LENGTH = 1000;
const TIMESTAMP = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]{8,20}(?:Z|[+-]\d\d:\d\d)) ?/;
const SCRIPT_COLOR = "\x1b[36;1m";
const MARKER = /^(?:##\[(?:error|warning|notice|group)\]|::group::|\|(?: (?!(?:PASS|FAIL|SKIP) \|)|$)){1,2}/;
const KNOWN_PREFIX = /^(?:(#\d+) \d+\.\d+|([\w.-]{1,60}[-_]\d+) {1,20}\||([\w@/.-]{1,80}[: ]test[\w:-]{0,30}):)(?: |$)/;
const POSSIBLE_PREFIX = /^(?:\[(?!INFO|WARN|ERROR|gw\d)[^\]]{1,60}\](?::| {1,20}\|(?! (?:PASS|FAIL|SKIP) \|))?|[\w.-]{1,60} {1,20}\||[\w@/.-]{1,80}:[a-z][\w:-]{0,30}:|[\w@.-]{1,40}\/[\w@/.-]{1,80}(?: [a-z][\w:-]{0,30})?:)(?: |$)/;
const LAYOUT = /^(?:$|\s+[^\s|]|[=-]{3})/;
const MAX_PREFIXES = 3;
function cleanLines(rawLines) {
    let lines = rawLines.map(plainText);
    for (let depth = 0; depth < MAX_PREFIXES; depth++) {
        const stripped = withoutPrefixes(lines);
        if (!stripped)
            break;
        lines = stripped;
    }
    return lines.map((line) => line.slice(line.lastIndexOf("\r") + 1)).filter(Boolean);
}
function plainText(raw) {
    const line = (0,_text_redact_js__WEBPACK_IMPORTED_MODULE_0__/* .cutAtWord */ .QI)(raw, MAX_LINE_LENGTH).replace(TIMESTAMP, "");
    if (line.startsWith(SCRIPT_COLOR))
        return "";
    return (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .stripTerminalEscapes */ .fS)(line).trimEnd().replace(MARKER, "");
}
function textAfter(prefix) {
    return prefix.input.slice(prefix[0].length).replace(TIMESTAMP, "").replace(MARKER, "");
}
function withoutPrefixes(lines) {
    const prefixes = lines.map((line) => KNOWN_PREFIX.exec(line) ?? POSSIBLE_PREFIX.exec(line));
    const tasks = new Map();
    for (const prefix of prefixes) {
        const isPrefix = prefix && (KNOWN_PREFIX.test(prefix.input) || LAYOUT.test(textAfter(prefix)));
        if (isPrefix)
            tasks.set(taskOf(prefix), []);
    }
    if (tasks.size === 0)
        return undefined;
    const plain = [];
    lines.forEach((line, index) => {
        const prefix = prefixes[index];
        const task = prefix && tasks.get(taskOf(prefix));
        if (task)
            task.push(textAfter(prefix));
        else
            plain.push(line);
    });
    return [plain, ...tasks.values()].flat();
}
function taskOf([whole, step, service, script]) {
    return step ?? service ?? script ?? whole.trimEnd();
}


/***/ }),

/***/ 11436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ MAX_LINES),
  g: () => (/* binding */ parseLog)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/analysis/test-logs/lines.js
var test_logs_lines = __webpack_require__(92223);
;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/output.js

const NO_OUTPUT = { failed: [], finished: 0, partial: false };
function captures(lines, pattern) {
    return matches(lines, pattern).flatMap((match) => match[1] ?? []);
}
function matches(lines, pattern) {
    return lines.filter((line) => pattern.test(line)).map((line) => pattern.exec(line));
}
function countLines(lines, pattern) {
    return lines.filter((line) => pattern.test(line)).length;
}
function hasLine(lines, pattern) {
    return lines.some((line) => pattern.test(line));
}
function sumCounts(texts, pattern) {
    return (0,collections/* sum */.cz)(texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => Number(match[1]))));
}
function indentOf(line) {
    return line.search(/[^ ]|$/);
}
const MAX_SUITES_LENGTH = 1000;
class SuiteTree {
    suites = [];
    separator;
    constructor(separator) {
        this.separator = separator;
    }
    open(indent, title) {
        const prefix = this.nameOf(indent, title) + this.separator;
        this.suites.push({ indent, title, prefix: prefix.length > MAX_SUITES_LENGTH ? this.nameOf(indent, "") : prefix });
    }
    isOpen(indent, title) {
        return this.suites.some((suite) => suite.indent === indent && suite.title === title);
    }
    nameOf(indent, title) {
        while ((this.suites.at(-1)?.indent ?? -1) >= indent)
            this.suites.pop();
        return (this.suites.at(-1)?.prefix ?? "") + title;
    }
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/behave.js

const HEADING = /^(?:Failing|Errored) scenarios:$/;
const SCENARIO = /^ +(\S.{0,300}?\.feature):\d+ +(\S.*)$/;
function parseBehave(lines) {
    const tests = [];
    let isInList = false;
    for (const line of lines) {
        const scenario = isInList ? SCENARIO.exec(line) : null;
        if (scenario)
            tests.push(`${scenario[1]}: ${scenario[2]}`);
        isInList = scenario !== null || HEADING.test(line);
    }
    const stoppedEarly = /^\d+ (?:features?|scenarios?) passed, .* untested$|^ABORTED/;
    return {
        failed: tests,
        finished: countLines(lines, /^\d+ scenarios? passed, /),
        partial: hasLine(lines, stoppedEarly),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/cargo.js

const START = /^ *running \d+ tests?$/;
const FAILURE = /^ *test (\S.*) \.\.\. FAILED$/;
const PASS = /^ *test (\S.*) \.\.\. ok$/;
const IGNORED = /^ *test (\S.*) \.\.\. ignored(?:$|, )/;
const LISTED = /^ {4}(\S+|\S+ - .*\(line \d+\))$/;
const SUMMARY = /^ *test result: (ok|FAILED)\./;
const TARGET = /^ +(?:Running (?:unittests )?\S+ \(|Doc-tests \S)/;
const FAILED_TARGETS = /^error: \d+ targets? failed:$/;
const UNBUILDABLE = /^error: could not compile /;
const NEXTEST_START = /^ +Starting \d+ tests? across \d+ binar/;
const NEXTEST_RESULT = /^ {0,12}(?:TRY (\d+) )?([A-Z][A-Z +-]{1,14}?)(?: \d+\/\d+)? \[ *[\d.]+s\] (?:\([ \d/─-]+\) )?(\S+) +(\S.*)$/;
const NEXTEST_PASS = /^(?:PASS|LEAK|FLAKY)$/;
const NEXTEST_NO_RESULT = /^(?:SLOW|SKIP|START|RETRY|DELAY|SETUP.*|(?:SIG)?(?:INT|TERM))$/;
const NEXTEST_SUMMARY = /^ +Summary \[ *[\d.]+s\] (\d.*)/;
function listedFailures(lines) {
    return lines.flatMap((line, end) => {
        if (!line.startsWith("test result: FAILED."))
            return [];
        let start = end;
        while (LISTED.test(lines[start - 1] ?? ""))
            start--;
        return lines[start - 1] === "failures:" ? captures(lines.slice(start, end), LISTED) : [];
    });
}
function nameOf(text) {
    return text.replace(/ - (?:should panic|compile(?: fail)?)$/, "").replace(/ \(line \d+\)$/, "");
}
function withoutNextestRuns(lines) {
    let isInRun = false;
    return lines.filter((line) => {
        isInRun = isInRun ? !TARGET.test(line) : NEXTEST_START.test(line) || NEXTEST_RESULT.test(line);
        return !isInRun;
    });
}
function parseCargo(logLines) {
    const lines = withoutNextestRuns(logLines);
    const results = captures(lines, SUMMARY);
    const failedTargets = lines.filter((line) => FAILED_TARGETS.test(line));
    return {
        failed: [...captures(lines, FAILURE), ...(results.length > 0 ? listedFailures(lines) : [])].map(nameOf),
        passed: captures(lines, PASS).map(nameOf),
        skipped: captures(lines, IGNORED).map(nameOf),
        finished: results.length,
        partial: countLines(lines, START) > results.length || hasLine(logLines, UNBUILDABLE),
        mayHaveStopped: results.filter((result) => result === "FAILED").length !== sumCounts(failedTargets, /(\d+)/g),
    };
}
function parseNextest(lines) {
    const lastTries = new Map();
    for (const [, attempt = "1", status = "", binary, test = ""] of matches(lines, NEXTEST_RESULT)) {
        if (NEXTEST_NO_RESULT.test(status))
            continue;
        const key = `${binary} ${test}`;
        const wasRetried = status === "FLAKY" || attempt !== "1";
        if (!NEXTEST_PASS.test(status))
            lastTries.set(key, { test, outcome: "failed" });
        else if (wasRetried)
            lastTries.set(key, { test, outcome: "retried" });
        else if (!lastTries.has(key))
            lastTries.set(key, { test, outcome: "passed" });
    }
    const testsThat = (outcome) => [...lastTries.values()].filter((one) => one.outcome === outcome).map(({ test }) => test);
    const summaries = captures(lines, NEXTEST_SUMMARY);
    return {
        failed: testsThat("failed"),
        passed: testsThat("passed"),
        retried: testsThat("retried"),
        finished: summaries.length,
        failureCount: sumCounts(summaries, /\b(\d+) (?:failed|timed out|exec failed)/g),
        partial: countLines(lines, NEXTEST_START) > summaries.length || hasLine(summaries, /^\d+\//),
    };
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/go.js



const RESULT = /--- (FAIL|PASS|SKIP): (\S+) \([\d.]+s\)$/;
const LIST_BY_RESULT = { FAIL: "failed", PASS: "passed", SKIP: "skipped" };
const LOGGED_BY_TEST = /\.go:\d+: /;
const PACKAGE = /(?:^ok\s|^FAIL\s|FAIL\t)\s*([^\s(]\S{0,300})\s+(?:\d+\.\d+s|\(cached\))/;
const STILL_RUNNING = /^\s+((?:Test|Example|Fuzz)\S*) \([\dhms.]+\)$/;
const STOPPED = /^panic: |^fatal error: |^FAIL\s.*\[(?:build|setup) failed\]$/;
const GOTESTSUM_PASS = /^PASS (?:(\S{1,300}?)\.)?((?:Test|Example|Fuzz)\S*)(?: \(re-run \d+\))? \([\d.]+s\)$/;
const GOTESTSUM_FAILURE = /^=== FAIL: (\S+) (\S+)(?: \(re-run (\d+)\))? \([\d.]+s\)$/;
const GOTESTSUM_SKIP = /^=== SKIP: (\S+) (\S+) \([\d.]+s\)$/;
const GOTESTSUM_SUMMARY = /^DONE (?:(\d+) runs, )?\d+ tests?\b/;
const GOTESTSUM_STOPPED = /^=== Errors$|^=== FAIL: .* \(unknown\)$|^ERROR rerun aborted/;
const PATTERN_CHARACTER = /[()[\]{}+*?^$|\\]/;
function unwrapJson(lines) {
    const events = lines
        .filter((line) => line.startsWith('{"') && line.includes('"Action":"output"'))
        .flatMap((line) => {
        const event = (0,json/* parseJson */.q)(line);
        if (!(0,json/* isMapping */.p)(event) || typeof event.Package !== "string" || typeof event.Output !== "string")
            return [];
        return { path: event.Package, output: event.Output.trimEnd() };
    });
    return [...(0,collections/* groupBy */.$z)(events, ({ path }) => path).values()].flat().map(({ output }) => output);
}
function withoutParentTests(tests) {
    const parents = new Set(tests.flatMap((test) => [...test.matchAll(/\//g)].slice(0, 20).map(({ index }) => test.slice(0, index))));
    return tests.filter((test) => !parents.has(test));
}
function packagesIn(lines) {
    const packages = [];
    let current = { failed: [], passed: [], skipped: [] };
    let timedOut = false;
    for (const line of lines) {
        const result = RESULT.exec(line);
        if (result?.[2] && !LOGGED_BY_TEST.test(line))
            current[LIST_BY_RESULT[result[1]]].push(result[2]);
        const running = timedOut ? STILL_RUNNING.exec(line)?.[1] : undefined;
        if (running)
            current.failed.push(running);
        timedOut = line.endsWith("running tests:") || running !== undefined;
        const path = PACKAGE.exec(line)?.[1];
        if (path === undefined)
            continue;
        const hasFailed = !line.startsWith("ok");
        packages.push({ ...current, path, hasFailed, failed: hasFailed ? current.failed : [] });
        current = { failed: [], passed: [], skipped: [] };
    }
    return [...packages, current];
}
function go_nameOf(path, test) {
    return path === undefined || path === "." ? test : `${path}.${test}`;
}
function gotestsumFailures(lines) {
    const listed = [];
    let lastTries = new Map();
    const close = (runs) => {
        listed.push([...lastTries.values()].map(({ run, ...one }) => ({ ...one, passedOnRetry: run < runs })));
        lastTries = new Map();
    };
    for (const line of lines) {
        const [, path, test, rerun = 0] = GOTESTSUM_FAILURE.exec(line) ?? [];
        if (path && test)
            lastTries.set(go_nameOf(path, test), { path, test, run: Number(rerun) + 1 });
        const summary = GOTESTSUM_SUMMARY.exec(line);
        if (summary)
            close(Number(summary[1] ?? 1));
    }
    close(1);
    return listed.flat();
}
function withoutGotestsumSummaries(lines) {
    let isInSummary = false;
    return lines.filter((line) => {
        isInSummary = line === "=== Failed" || (isInSummary && !GOTESTSUM_SUMMARY.test(line));
        return !isInSummary;
    });
}
const MAX_PATH_DEPTH = 20;
function wholePathsOf(packages) {
    const paths = (0,collections/* unique */.Am)(packages.flatMap(({ path, hasFailed }) => (hasFailed && path) || []));
    const wholePaths = new Map();
    for (const path of paths.sort((a, b) => b.length - a.length)) {
        const folders = path.split("/").slice(-MAX_PATH_DEPTH);
        for (const index of folders.keys())
            wholePaths.set(folders.slice(index).join("/"), path);
        wholePaths.set(".", path);
    }
    return wholePaths;
}
function parseGotestsum(lines, packages) {
    const wholePaths = wholePathsOf(packages);
    const passed = [
        ...packages.flatMap(({ path, passed }) => passed.map((test) => go_nameOf(path, test))),
        ...matches(lines, GOTESTSUM_PASS).map(([, path, test = ""]) => go_nameOf(path, test)),
    ];
    const passing = new Set(passed);
    const listed = gotestsumFailures(lines).map(({ path, test, passedOnRetry }) => {
        const name = go_nameOf(wholePaths.get(path) ?? path, test);
        return { name, isRetried: passedOnRetry && (passing.has(name) || !PATTERN_CHARACTER.test(test)) };
    });
    const leaves = new Set(withoutParentTests(listed.map(({ name }) => name)));
    return {
        failed: withoutParentTests(listed.filter(({ isRetried }) => !isRetried).map(({ name }) => name)),
        passed,
        retried: listed.filter(({ name, isRetried }) => isRetried && leaves.has(name)).map(({ name }) => name),
    };
}
function parseGo(logLines) {
    const summaries = countLines(logLines, GOTESTSUM_SUMMARY);
    const lines = [...(summaries > 0 ? withoutGotestsumSummaries(logLines) : logLines), ...unwrapJson(logLines)];
    const found = packagesIn(lines);
    const closed = found.filter(({ path }) => path !== undefined);
    const packages = summaries > 0 ? closed : found;
    const gotestsum = summaries > 0 ? parseGotestsum(logLines, closed) : { failed: [], passed: [], retried: [] };
    const retried = new Set(gotestsum.retried);
    const failed = packages.flatMap(({ path, failed }) => withoutParentTests(failed).map((test) => go_nameOf(path, test)));
    return {
        failed: [...failed.filter((name) => !retried.has(name)), ...gotestsum.failed],
        passed: [...packages.flatMap(({ path, passed }) => passed.map((test) => go_nameOf(path, test))), ...gotestsum.passed],
        retried: gotestsum.retried,
        skipped: [
            ...packages.flatMap(({ path, skipped }) => skipped.map((test) => go_nameOf(path, test))),
            ...matches(logLines, GOTESTSUM_SKIP).map(([, path, test = ""]) => go_nameOf(path, test)),
        ],
        finished: closed.length || summaries,
        partial: hasLine(logLines, GOTESTSUM_STOPPED) ||
            hasLine(summaries > 0 ? logLines : lines, STOPPED) ||
            closed.some(({ hasFailed, failed }) => hasFailed && failed.length === 0),
        mayHaveStopped: failed.length > 0 || hasLine(logLines, /^DONE .* \d+ failures?\b/),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/gradle.js

const TASK = /^> Task (\S+)/;
const SIGN = /^> Task |^BUILD (?:FAILED|SUCCESSFUL) in |^\d+ tests? completed/;
const gradle_RESULT = /^([^\s>].*) (FAILED|PASSED)(?:$|[A-Z[])/;
const EXECUTOR = /^(?:Gradle Test Run \S+ > )?(?:Gradle Test Executor \d+ > )?/;
const SET_UP = / > (?:initializationError|executionError|classMethod)$/;
const SKIPPED = /^([^\s>].* > .*) SKIPPED$/;
const gradle_SUMMARY = /^\d+ tests? completed(, .*)$/;
function parseGradle(lines) {
    if (!hasLine(lines, SIGN))
        return NO_OUTPUT;
    const results = new Map();
    let task = "";
    let failures = 0;
    for (const line of lines) {
        task = TASK.exec(line)?.[1] ?? task;
        const [, text, status] = gradle_RESULT.exec(line) ?? [];
        if (!text?.includes(" > "))
            continue;
        const name = text.replace(EXECUTOR, "");
        const key = `${task} ${name}`;
        const hasFailed = (results.get(key)?.outcome ?? "passed") !== "passed";
        if (status === "FAILED")
            failures++;
        if (status === "FAILED")
            results.set(key, { name, outcome: "failed" });
        else
            results.set(key, { name, outcome: hasFailed ? "retried" : "passed" });
    }
    const testsThat = (outcome) => [...results.values()].filter((one) => one.outcome === outcome).map(({ name }) => name);
    const summaries = captures(lines, gradle_SUMMARY);
    const failed = testsThat("failed");
    return {
        failed: failed.filter((name) => !SET_UP.test(name)),
        passed: testsThat("passed"),
        retried: testsThat("retried"),
        skipped: captures(lines.filter((line) => line.endsWith(" SKIPPED")), SKIPPED).map((text) => text.replace(EXECUTOR, "")),
        finished: summaries.length,
        failureCount: failures === 0 ? sumCounts(summaries, /\b(\d+) failed/g) : 0,
        partial: failed.some((name) => SET_UP.test(name)),
        mayHaveStopped: failures > 0 || summaries.length > 0 || hasLine(lines, /^BUILD FAILED in /),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/jest.js

const FILE = /^ {0,2}(FAIL|PASS|Errors thrown in) {1,3}(\S.{0,400}\.[cm]?[jt]sx?)(?: \([^()]{1,40}\))?$/;
const jest_FAILURE = /^ {0,4}● (\S.*)$/;
const jest_RESULT = /^ +([✓√✕×○✎]) (.*)$/;
const DURATION = / \([\d.]{1,9} ?m?s\)$/;
const RETRY = /^ ?LOGGING RETRY ERRORS {1,2}(\S.*)$/;
const jest_SUMMARY = /^Tests: +(\d+ .*)/;
const jest_STOPPED = /^ *● Test suite failed to run|^Test Suites: .{0,200}\b\d+ of \d+ total/;
const NOTICE = /^(?:Console$|Test suite failed to run|Cannot log after tests|process\.exit called|(?:Validation|Deprecation) (?:Warning|Error))/;
const SEPARATOR = " › ";
function pathIn(heading) {
    const [, ...afterProject] = heading.split("  ");
    if (afterProject.length > 0)
        return afterProject.join("  ");
    const words = heading.split(" ");
    return words.slice(words.findLastIndex((word) => word.includes("/") && !word.startsWith("@"))).join(" ");
}
function fileReports(lines) {
    const reports = [];
    let current;
    let retries = [];
    for (const line of lines) {
        const heading = FILE.exec(line);
        const retry = RETRY.exec(line)?.[1];
        if (heading?.[2] && !heading[2].includes(" > ")) {
            current = { path: pathIn(heading[2]), hasFailed: heading[1] !== "PASS", lines: [], retries };
            reports.push(current);
            retries = [];
        }
        else if (retry)
            retries.push(retry);
        else if (jest_SUMMARY.test(line))
            current = undefined;
        else
            current?.lines.push(line);
    }
    return { reports, isUnfinished: current !== undefined };
}
function listedTitles(lines) {
    const tree = new SuiteTree(SEPARATOR);
    const titles = { passed: [], skipped: [] };
    for (const line of lines) {
        if (!line.startsWith("  ") || jest_FAILURE.test(line))
            break;
        const [, mark, title = ""] = jest_RESULT.exec(line) ?? [];
        const nameOf = (text) => tree.nameOf(indentOf(line), text.replace(DURATION, ""));
        if (!mark)
            tree.open(indentOf(line), line.trim());
        else if ("✓√".includes(mark))
            titles.passed.push(nameOf(title));
        else if (mark === "○")
            titles.skipped.push(nameOf(title.replace(/^skipped /, "")));
    }
    return titles;
}
function readFile({ path, hasFailed, lines, retries, }) {
    const failed = hasFailed ? captures(lines, jest_FAILURE).filter((title) => !NOTICE.test(title)) : [];
    const { passed, skipped } = listedTitles(lines);
    const known = retries.length > 0 ? [...passed, ...failed] : [];
    const bySpacedTitle = new Map(known.map((title) => [title.replaceAll(SEPARATOR, " "), title]));
    const retried = retries.map((title) => bySpacedTitle.get(title) ?? title);
    const named = (titles) => titles.map((title) => path + SEPARATOR + title);
    return { failed: named(failed), passed: named(passed), retried: named(retried), skipped: named(skipped) };
}
function parseJest(lines) {
    const { reports, isUnfinished } = fileReports(lines);
    const files = reports.map(readFile);
    const summaries = captures(lines, jest_SUMMARY);
    return {
        failed: files.flatMap(({ failed }) => failed),
        passed: files.flatMap(({ passed }) => passed),
        retried: files.flatMap(({ retried }) => retried),
        skipped: files.flatMap(({ skipped }) => skipped),
        finished: summaries.length,
        failureCount: sumCounts(summaries, /^(\d+) failed/g),
        partial: isUnfinished || hasLine(lines, jest_STOPPED),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/maven.js

const maven_SIGN = /^\[(?:INFO|ERROR)\] |^Tests run: \d/;
const LEVEL = /^\[(?:INFO|WARN(?:ING)?|ERROR)\] ?/;
const CLASS = /^Tests run: .{1,200} <<< (?:FAILURE|ERROR)! -{1,2} in (\S.*)$/;
const maven_FAILURE = /^(\S.*?)(?: --| ) Time elapsed: [\d.,]+ s(?:ec)? +<<< (?:FAILURE|ERROR)!$/;
const maven_SUMMARY = /^Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/;
const FLAKES_HEADING = /^(?:Flakes|Flaked tests):$/;
const maven_STOPPED = /^\[ERROR\] (?:COMPILATION ERROR|Crashed tests:)/;
const CLASS_AFTER_METHOD = /\(((?:\w+\.)*[A-Z][\w$]*)\)$/;
function maven_nameOf(text, testClass) {
    const [suffix, owner = testClass] = CLASS_AFTER_METHOD.exec(text) ?? [];
    const isOwner = suffix !== undefined && (owner.includes(".") || owner === testClass);
    const [method, prefix] = isOwner ? [text.slice(0, -suffix.length), `${owner}.`] : [text, `${testClass}.`];
    const hasClass = isOwner ? method.startsWith(prefix) : /^[\w$]+\.[\w$]/.test(method);
    return hasClass || prefix === "." ? method : prefix + method;
}
function parseMaven(lines) {
    if (!hasLine(lines, maven_SIGN))
        return NO_OUTPUT;
    const [failures, retried] = [[], []];
    let [testClass, finished, isInFlakes, hasSetUpFailed] = ["", 0, false, false];
    for (const line of lines) {
        const text = line.replace(LEVEL, "");
        testClass = CLASS.exec(text)?.[1] ?? testClass;
        const failure = text.endsWith("!") && !text.startsWith("Tests run: ") && maven_FAILURE.exec(text)?.[1];
        if (failure === testClass)
            hasSetUpFailed = true;
        else if (failure)
            failures.push(maven_nameOf(failure, testClass));
        if (maven_SUMMARY.test(text))
            finished++;
        if (isInFlakes && /^[\w$]+[.(]/.test(text))
            retried.push(maven_nameOf(text, ""));
        isInFlakes = FLAKES_HEADING.test(text) || (isInFlakes && !maven_SUMMARY.test(text));
    }
    const flakes = new Set(retried);
    return {
        failed: failures.filter((name) => !flakes.has(name)),
        retried,
        finished,
        partial: hasSetUpFailed || hasLine(lines, maven_STOPPED),
        mayHaveStopped: failures.length > 0 || hasLine(lines, /^\[(?:INFO\] BUILD FAILURE|ERROR\] Failed to execute goal)/),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/mocha.js

const PASSING = /^ {2}\d+ passing \(\d+\w{1,2}\)$/;
const FAILING = /^ {2}(\d+) failing$/;
const FAILURE_HEADING = /^ {2}(\d+)\) (.*)$/;
const mocha_RESULT = /^ +([✔✓√-]) (.*)$/;
const mocha_DURATION = /(?: \(\d{1,9}ms\)|: \d{1,9}ms)$/;
const HOOK = /"(?:before|after) (?:all|each)" hook\b|^Uncaught error outside test suite/;
const FIRST_SUBTITLE_INDENT = 7;
function titleAt(lines, index, first) {
    const titles = [first];
    for (let indent = FIRST_SUBTITLE_INDENT;; indent += 2) {
        const line = lines[index + titles.length] ?? "";
        if (indentOf(line) !== indent)
            break;
        titles.push(line.trim());
    }
    return titles.join(" ").replace(/:$/, "");
}
function failingTitles(lines) {
    const titles = [];
    let [next, count] = [1, 0];
    lines.forEach((line, index) => {
        const failing = FAILING.exec(line);
        if (failing)
            [next, count] = [1, Number(failing[1])];
        const heading = next <= count && FAILURE_HEADING.exec(line);
        if (!heading || Number(heading[1]) !== next)
            return;
        titles.push(titleAt(lines, index, heading[2] ?? ""));
        next++;
    });
    return titles;
}
function mocha_listedTitles(lines) {
    const tree = new SuiteTree(" ");
    const titles = { passed: [], skipped: [] };
    const end = lines.findLastIndex((line) => PASSING.test(line));
    for (const line of lines.slice(0, Math.max(0, end))) {
        const indent = indentOf(line);
        if (indent === 0 || indent % 2 === 1)
            continue;
        const [, mark, title] = mocha_RESULT.exec(line) ?? [];
        if (title === undefined)
            tree.open(indent, line.trim());
        else
            titles[mark === "-" ? "skipped" : "passed"].push(tree.nameOf(indent, title.replace(mocha_DURATION, "")));
    }
    return titles;
}
function parseMocha(lines) {
    const finished = countLines(lines, PASSING);
    if (finished === 0)
        return NO_OUTPUT;
    const titles = failingTitles(lines);
    return {
        failed: titles.filter((title) => !HOOK.test(title)),
        ...mocha_listedTitles(lines),
        finished,
        partial: titles.some((title) => HOOK.test(title)),
        mayHaveStopped: countLines(lines, FAILING) > 0,
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/node-test.js

const TAP_SIGN = /^(?:TAP version \d+|1\.\.\d+)$/;
const TAP_SUBTEST = /^ *# Subtest: (.*)$/;
const TAP_RESULT = /^ *(not )?ok \d+ (?:- )?(\S.*)$/;
const TAP_DIRECTIVE = / # (?:SKIP|TODO)\b/i;
const SPEC_SUITE = /^ *▶ (.*)$/;
const SPEC_RESULT = /^ *([✔✖⚠﹣▶]) (\S.*) \(\d{1,9}\.\d{1,9}ms\)( # .*)?$/;
const SPEC_FAILURES_HEADING = "✖ failing tests:";
const node_test_SUMMARY = /^[#ℹ] duration_ms \d/;
const FAILURE_COUNT = /^[#ℹ] fail (\d+)$/;
const node_test_STOPPED = /^[#ℹ] cancelled [1-9]|^ *Bail out!/;
const node_test_FILE = /^(?:\/[^>]*|[A-Z]:\\[^>]*|\S+)\.[cm]?[jt]s$/;
function unescapeTap(title) {
    return title.replace(/\\([\\#])/g, "$1");
}
function tapEntry(line) {
    const subtest = TAP_SUBTEST.exec(line)?.[1];
    if (subtest !== undefined)
        return { indent: indentOf(line), title: unescapeTap(subtest), outcome: "opened" };
    const result = TAP_RESULT.exec(line);
    if (!result)
        return undefined;
    const [, not, text = ""] = result;
    const entry = { indent: indentOf(line), title: unescapeTap(text.replace(/ # time=[\d.]+ms(?: \{)?$/, "")) };
    if (/ # time=[\d.]+ms \{$/.test(text))
        return { ...entry, outcome: "opened" };
    const directive = text.search(TAP_DIRECTIVE);
    if (directive >= 0)
        return { ...entry, title: unescapeTap(text.slice(0, directive)), outcome: "skipped" };
    return { ...entry, outcome: not ? "failed" : "passed" };
}
function specEntry(line) {
    const result = SPEC_RESULT.exec(line);
    const title = result?.[2] ?? SPEC_SUITE.exec(line)?.[1];
    if (title === undefined)
        return undefined;
    const entry = { indent: indentOf(line), title };
    if (!result)
        return { ...entry, outcome: "opened" };
    const [, mark, , directive] = result;
    if (directive || (mark !== "✔" && mark !== "✖"))
        return { ...entry, outcome: "skipped" };
    return { ...entry, outcome: mark === "✔" ? "passed" : "failed" };
}
function entriesIn(lines) {
    const entries = [];
    let isUnfinished = false;
    const hasTap = hasLine(lines, TAP_SIGN);
    lines.forEach((line, index) => {
        const entry = (hasTap ? tapEntry(line) : undefined) ?? specEntry(line);
        if (node_test_SUMMARY.test(line))
            isUnfinished = false;
        if (!entry)
            return;
        const before = lines[index - 1] ?? "";
        const isRepeat = before === SPEC_FAILURES_HEADING || /^test at .*:\d+$/.test(before);
        if (isRepeat || /^ {2}'\d+ subtests? failed'$/.test(lines[index + 1] ?? ""))
            return;
        entries.push(entry);
        if (entry.outcome !== "opened")
            isUnfinished = true;
    });
    return { entries, isUnfinished };
}
function readTree(entries) {
    const results = { failed: [], passed: [], skipped: [], hasFailedFile: false };
    const tree = new SuiteTree(" > ");
    let previousIndent = 0;
    let failureIndent = -1;
    for (const { indent, title, outcome } of entries) {
        const isSuite = previousIndent > indent && tree.isOpen(indent, title);
        const isExplained = isSuite && failureIndent > indent;
        if (outcome === "opened")
            tree.open(indent, title);
        else {
            const name = tree.nameOf(indent, title);
            if (outcome === "failed" && indent === 0 && !isSuite && node_test_FILE.test(title))
                results.hasFailedFile = true;
            else if (outcome === "failed" && !isExplained)
                results.failed.push(name);
            if (outcome !== "failed" && !isSuite)
                results[outcome].push(name);
        }
        failureIndent = outcome === "failed" ? indent : Math.min(failureIndent, indent);
        previousIndent = indent;
    }
    return results;
}
function parseNodeTest(lines) {
    const { entries, isUnfinished } = entriesIn(lines);
    const { failed, passed, skipped, hasFailedFile } = readTree(entries);
    const finished = countLines(lines, node_test_SUMMARY);
    const failureCounts = captures(lines, FAILURE_COUNT);
    return {
        failed,
        passed,
        skipped,
        finished,
        failureCount: failureCounts.filter((count) => count !== "0").length,
        partial: isUnfinished || hasFailedFile || hasLine(lines, node_test_STOPPED),
        mayHaveStopped: failed.length > 0 && finished < Math.max(1, failureCounts.length),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/playwright.js

const playwright_START = /^Running \d+ tests? using \d+ workers?/;
const COUNT = /^ {2}\d+ (failed|interrupted|flaky|skipped|did not run|passed)(?: \([\d.]+\w{1,2}\))?$/;
const playwright_FAILURE_COUNT = /^ {2}(\d+) failed$/;
const playwright_PASS = /^ {2}(?:✓|ok) +\d+ (\S.*)$/;
const SKIP = /^ {2}- +\d+ (\S.*)$/;
const TEST = /^(?:\[.{1,100}?\] › )?([^›]{1,300}?):\d+:\d+( › .*)$/;
const DETAILS = /(?: \(retry #\d+\))? \([\d.]{1,9}(?:ms|s|m|h)\)$/;
const playwright_STOPPED = /^ {2}\d+ (?:interrupted$|did not run$|errors? (?:was|were) not a part of any test)|^Testing stopped early|^Timed out waiting \S+ for the /;
function testIn(text) {
    const [, file, titles] = TEST.exec(text) ?? [];
    return file ? [file + titles] : [];
}
function withoutPadding(line) {
    return line.replace(/ ─+$/, "").trim();
}
function parsePlaywright(lines) {
    const listed = { failed: [], flaky: [] };
    let finished = 0;
    let heading;
    for (const line of lines) {
        const count = COUNT.exec(line)?.[1];
        if (count && !heading)
            finished++;
        const tests = heading && !count && line.startsWith("    ") ? testIn(withoutPadding(line)) : [];
        if (heading === "failed" || heading === "flaky")
            listed[heading].push(...tests);
        if (tests.length === 0)
            heading = count;
    }
    const started = countLines(lines, playwright_START);
    return {
        failed: listed.failed,
        passed: captures(lines, playwright_PASS).flatMap((text) => testIn(text.replace(DETAILS, ""))),
        retried: listed.flaky,
        skipped: captures(lines, SKIP).flatMap(testIn),
        finished: Math.min(started, finished),
        failureCount: started > 0 ? sumCounts(captures(lines, playwright_FAILURE_COUNT), /(\d+)/g) : 0,
        partial: started > finished || hasLine(lines, playwright_STOPPED),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/pytest.js

const pytest_START = /^=+ test session starts =|^Test session starts \(/;
const pytest_SUMMARY = /^(?:=+ )?(\d+ (?:failed|passed)\b.{0,200}) in \d+\.\d+s/;
const SUGAR_SUMMARY = /^Results \(\d[^()]{0,30}\):$/;
const pytest_STOPPED = /^!{3,} |^_+ ERROR collecting |^INTERNALERROR>|^(?:=+ xdist: )?maximum crashed workers reached/;
const pytest_TEST = String.raw `[^\s:/]{0,300}(?:/[^:]{1,300})?\.\w{1,8}::[^\s\[]{1,300}`;
const OUTCOME = "(PASSED|FAILED|ERROR|RERUN|SKIPPED|XFAIL)";
const OUTCOME_FIRST = new RegExp(String.raw `^(?:\[gw\d+\] (?:\[[ \d%/]+\] )?)?${OUTCOME} (${pytest_TEST})(.*)$`);
const SUBTEST = /^(?:\[gw\d+\] (?:\[[ \d%/]+\] )?)?(?:[[(].{0,300}?[\])] SUBFAIL|SUBFAIL(?:ED)?(?: ?[[(].{0,300}?[\])])?) (?![[(])(?=[^:]{1,300}::)/;
const OUTCOME_LAST = / (?:(PASSED|FAILED|ERROR|RERUN)|SUBFAIL(?:ED)?(?:[[(].{0,300}[\])])?)(?: +\[[ \d%/]+\])?$/;
const SKIP_LAST = / (SKIPPED|XFAIL)(?: \(.{0,300}\))?(?: +\[[ \d%/]+\])?$/;
const WHOLE_ID = new RegExp(String.raw `^(${pytest_TEST}(?:\[.*\](?:@[^\s\]]+)?)?)(?: <- \S+)?$`);
const PARAMETERS_END = /\](?:@[^\s\]]{1,100})?(?= - |$)/g;
const MESSAGE = /^ - (?:[\w.]+(?::|$)|assert )|^[^[\]]*(?:\[|$)/;
function parametersIn(rest) {
    if (!rest.startsWith("["))
        return rest === "" || rest.startsWith(" - ") ? "" : undefined;
    const ends = [...rest.matchAll(PARAMETERS_END)].map(({ index, 0: text }) => index + text.length);
    const end = ends.find((index) => MESSAGE.test(rest.slice(index))) ?? ends[0];
    return end !== undefined || rest.endsWith("…") ? rest.slice(0, end) : undefined;
}
function resultIn(line) {
    const first = OUTCOME_FIRST.exec(line.replace(SUBTEST, "FAILED "));
    if (first) {
        const [, outcome = "", test, rest = ""] = first;
        const parameters = parametersIn(rest);
        return parameters === undefined ? undefined : { outcome, id: test + parameters };
    }
    const last = OUTCOME_LAST.exec(line) ?? SKIP_LAST.exec(line);
    const id = last && WHOLE_ID.exec(line.slice(0, last.index))?.[1];
    return id ? { outcome: last[1] ?? "FAILED", id } : undefined;
}
function parsePytest(lines) {
    const results = lines.filter((line) => line.includes("::")).flatMap((line) => resultIn(line) ?? []);
    const idsWith = (...outcomes) => results.filter(({ outcome }) => outcomes.includes(outcome)).map(({ id }) => id);
    const [failed, passed] = [idsWith("FAILED", "ERROR"), idsWith("PASSED")];
    const summaries = captures(lines, pytest_SUMMARY);
    const finished = summaries.length + countLines(lines, SUGAR_SUMMARY);
    const failureCount = sumCounts(summaries, /\b(\d+) (?:failed|errors?)\b/g);
    const partial = countLines(lines, pytest_START) > finished || hasLine(lines, pytest_STOPPED);
    const namesEveryFailure = finished > 0 && !partial && failed.length >= failureCount;
    const passing = new Set(passed);
    const retried = idsWith("RERUN").filter((id) => namesEveryFailure || passing.has(id));
    return { failed, passed, retried, skipped: idsWith("SKIPPED", "XFAIL"), finished, failureCount, partial };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/robot.js

const WIDTH = 70;
const DOUBLE_LINE = /^={20,}$/;
const SINGLE_LINE = /^-{20,}$/;
const robot_RESULT = /\| (?:PASS|FAIL|SKIP) \|$/;
const TOTALS = /^\d+ (?:critical )?(?:test|task)s?(?: total)?, \d+ passed, \d+ failed/;
function nameIn(line) {
    const [name = ""] = line.replace(robot_RESULT, "").split(/ :: | {2}/, 1);
    return name.trim();
}
function blocksIn(lines) {
    const blocks = [];
    let start = 0;
    for (const [end, line] of lines.entries()) {
        const endsInDoubleLine = DOUBLE_LINE.test(line);
        if (!endsInDoubleLine && !SINGLE_LINE.test(line))
            continue;
        blocks.push({ lines: lines.slice(start, end), endsInDoubleLine });
        start = end + 1;
    }
    return [...blocks, { lines: lines.slice(start), endsInDoubleLine: false }];
}
function verboseFailures(allLines) {
    if (!allLines.some((line) => DOUBLE_LINE.test(line) || TOTALS.test(line)))
        return [];
    let suite = "";
    return blocksIn(allLines).flatMap(({ lines, endsInDoubleLine }) => {
        const [first = ""] = lines;
        const resultIndex = lines.findIndex((line) => robot_RESULT.test(line));
        const result = lines[resultIndex];
        if (!result && endsInDoubleLine && lines.length === 1)
            suite = `${nameIn(first)}.`;
        if (!result?.endsWith("| FAIL |") || lines.slice(resultIndex).some((line) => TOTALS.test(line)))
            return [];
        const line = result === "| FAIL |" ? first : result;
        return suite || line.length >= WIDTH ? suite + nameIn(line) : [];
    });
}
function dottedFailures(lines) {
    return lines.flatMap((line, index) => {
        const isHeading = line.startsWith("FAIL: ") && /^[-=]{78,}$/.test(lines[index - 1] ?? "");
        return isHeading ? line.slice("FAIL: ".length) : [];
    });
}
function parseRobot(lines) {
    const stoppedEarly = /^(?:Failure occurred and exit-on-failure|Test execution stopped due to|Parent suite setup failed)/;
    return {
        failed: [...verboseFailures(lines), ...dottedFailures(lines)],
        finished: countLines(lines, /^Output: +\S/),
        partial: hasLine(lines, stoppedEarly),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/runners/vitest.js

const vitest_START = /^ RUN {2}v\d/;
const vitest_FAILURE = /^ {0,4}FAIL {1,3}(\S.*)$/;
const vitest_PASS = /^ [✓√] {1,2}(\S.*)$/;
const vitest_SKIP = /^ ↓ {1,2}(\S.*)$/;
const vitest_DETAILS = / \d{1,9}ms( \(retry x\d+\))?(?: \(repeat x\d+\))?(?: \d+ MB heap used)?$/;
const vitest_SUMMARY = /^ *Tests {2}(\d+ (?:failed|passed).*)/;
const vitest_TOTALS = /^ *(?:Test Files|Tests) {2}(\d.{0,200}) \((\d+)\)$/;
const UNLOADABLE = /^⎯+ (?:Failed Suites|Unhandled Errors?) /;
const PROJECT = /^(?:\|[^|]{1,80}\| {1,2}|.{1,80} {2})(?:\(\w+\) {1,2})?/;
function vitest_testIn(text) {
    const end = text.indexOf(" > ");
    const file = text.slice(0, Math.max(0, end));
    return /\.[cm]?[jt]sx?$/.test(file) ? [file.replace(PROJECT, "") + text.slice(end)] : [];
}
function showsBail([, counts = "", total]) {
    return sumCounts([counts], /(\d+)/g) < Number(total);
}
function parseVitest(lines) {
    const passes = captures(lines, vitest_PASS);
    const nameOf = (text) => vitest_testIn(text.replace(vitest_DETAILS, ""));
    const summaries = captures(lines, vitest_SUMMARY);
    return {
        failed: captures(lines, vitest_FAILURE).flatMap(vitest_testIn),
        passed: passes.flatMap(nameOf),
        retried: passes.filter((text) => vitest_DETAILS.exec(text)?.[1]).flatMap(nameOf),
        skipped: captures(lines, vitest_SKIP).flatMap(nameOf),
        finished: summaries.length,
        failureCount: sumCounts(summaries, /^(\d+) failed/g),
        partial: countLines(lines, vitest_START) > summaries.length ||
            hasLine(lines, UNLOADABLE) ||
            matches(lines, vitest_TOTALS).some(showsBail),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-logs/parsers.js















const PARSERS = [
    parseVitest,
    parseJest,
    parseMocha,
    parseNodeTest,
    parsePlaywright,
    parsePytest,
    parseBehave,
    parseRobot,
    parseGo,
    parseCargo,
    parseNextest,
    parseGradle,
    parseMaven,
];
const MAX_LINES = 500_000;
const MAX_RESULTS = 60_000;
const JOB_STOPPED = /^(?:The operation was canceled|The runner has received a shutdown signal|The (?:job|action) .{0,200}(?:exceeded the maximum execution time|has timed out)|Process completed with exit code (?:124|13\d|143)\.)/;
const TASK_FAILED = /^ ?(?:Failed: +\S+#|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL|lerna ERR!|Failed tasks:$)/;
function parseLog(text) {
    const rawLines = text.split(/\n+/);
    const lines = (0,test_logs_lines/* cleanLines */.v)(rawLines.slice(-MAX_LINES));
    const outputs = PARSERS.map((parse) => parse(lines));
    const namesIn = (list) => (0,collections/* unique */.Am)(outputs.flatMap((output) => output[list]?.slice(0, MAX_RESULTS) ?? []));
    const silent = outputs.filter(({ failed, partial }) => failed.length === 0 && !partial);
    return {
        failed: namesIn("failed"),
        passed: namesIn("passed"),
        retried: namesIn("retried"),
        skipped: namesIn("skipped"),
        finished: (0,collections/* sum */.cz)(outputs.map(({ finished }) => finished)),
        unnamed: (0,collections/* sum */.cz)(silent.map(({ failureCount = 0 }) => failureCount)),
        hasTooManyLines: rawLines.length > MAX_LINES,
        partial: outputs.some(({ partial, failed, failureCount = 0 }) => partial || failed.length < failureCount || failed.length > MAX_RESULTS) || hasLine(lines, JOB_STOPPED),
        mayHaveStopped: outputs.some(({ mayHaveStopped }) => mayHaveStopped) || hasLine(lines, TASK_FAILED),
    };
}


/***/ }),

/***/ 69236:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ createTestRunFinder)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/analysis/calls/classify.js + 4 modules
var classify = __webpack_require__(11073);
// EXTERNAL MODULE: ./build/analysis/calls/command-outcome.js
var command_outcome = __webpack_require__(15173);
// EXTERNAL MODULE: ./build/analysis/calls/result-text.js
var result_text = __webpack_require__(64990);
// EXTERNAL MODULE: ./build/analysis/calls/test-words.js
var test_words = __webpack_require__(13505);
// EXTERNAL MODULE: ./build/analysis/shell/options.js
var shell_options = __webpack_require__(26804);
;// CONCATENATED MODULE: ./build/analysis/test-runs/commands.js



const LAUNCHER = /^(?:npm|npx|pnpm|yarn|bunx?|deno|node|tsx|turbo|nx|python[\d.]*|uvx?|poetry|pdm|hatch|pipenv|coverage|ruby|bundle|rake|rails|php|composer|cargo|go|dotnet|mix|swift|bazel|zig|(?:ba|z)?sh|just|task|mise|run|exec)$/;
const BUILD_TOOLS = (0,collections/* setOf */.s4)("make mvn mvnw gradle gradlew sbt");
const VALUE_FLAGS = "-c -e -C -F -w --cwd --dir --directory --filter --prefix --workspace --with --project";
const TEST_WORD = new RegExp(`^(?:${test_words/* TEST_WORDS */.Z}|robot|regression)$`, "i");
const OTHER_WORK = (0,collections/* setOf */.s4)("build compile lint format fmt clean setup install generate create seed list types typecheck");
const TAKES_FOLDER = (0,collections/* setOf */.s4)("eslint biome prettier ruff black mypy pyright flake8 pylint rubocop vet add install");
const RUNS_NOTHING = "--help --version --list --listTests --collect-only --co --no-run";
function targetOf({ program }, operands) {
    const words = [program, ...operands].map((word) => word.slice(word.lastIndexOf("/") + 1));
    const start = words.findIndex((word) => !LAUNCHER.test(word));
    return start < 0 ? [] : words.slice(start);
}
function namesTests(name) {
    const words = name.split(/[\W_]|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
    return words.some((word) => TEST_WORD.test(word)) && !words.some((word) => OTHER_WORK.has(word));
}
function runsTests(command) {
    const { program, args } = command;
    const options = (0,shell_options/* parseArgs */.Zy)(args, VALUE_FLAGS);
    if (command.path === "test" || (0,shell_options/* isOn */.Mp)(options, RUNS_NOTHING))
        return false;
    const [target = "", ...operands] = targetOf(command, options.operands);
    if (BUILD_TOOLS.has(target))
        return operands.some(namesTests);
    const hasSubcommand = LAUNCHER.test(program) || /\.py$|^(?:playwright|flutter|dart|forge|ng)$/.test(target);
    const isSubcommand = hasSubcommand && operands[0] === "test" && !TAKES_FOLDER.has(target);
    return namesTests(target) || isSubcommand || (program === "node" && (0,shell_options/* isOn */.Mp)(options, "--test"));
}
function isTrialScript(command) {
    const [target = ""] = targetOf(command, (0,shell_options/* parseArgs */.Zy)(command.args, VALUE_FLAGS).operands);
    return /^test[-_].*\.\w+$/.test(target);
}
function mayIncludeTests(command) {
    const [target = "", ...operands] = targetOf(command, (0,shell_options/* parseArgs */.Zy)(command.args, VALUE_FLAGS).operands);
    if (BUILD_TOOLS.has(target))
        return operands.length === 0 || !operands.every((task) => /lint|clean|f.*mt/.test(task));
    const isInstall = command.program === "npm" && command.args[0] === "ci";
    return !isInstall && /^(?:check|ci|verify|validate|all|pre-?(?:commit|push)|cover(?:age)?|nox)\b/.test(target);
}

// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/analysis/test-logs/failures.js
var failures = __webpack_require__(53389);
;// CONCATENATED MODULE: ./build/analysis/test-runs/summaries.js


const MAX_LINE_LENGTH = 300;
const START = String.raw `^(?:\[[\w:. -]{1,40}\] |[\w@/.-]{1,80}[: ]test[\w:-]{0,30}: |ℹ)?[^\p{L}\d✓✔√]{0,80}`;
const LABEL = String.raw `(?:(?:tests?|specs?|results?|summary|total|done|test (?:files|suites|results?|summary)|tests finished)\W{1,12})?`;
const OTHER_COUNTS = String.raw `(?:\d{1,9}(?: [a-z]{1,12}){1,2}[,;|] {0,3}| {1,3}){0,8}`;
const SOME = String.raw `[1-9]\d{0,8}`;
const FAILED = new RegExp(`${START}(?:${[
    String.raw `${LABEL}${OTHER_COUNTS}${SOME} (?:tests? |specs? )?(?:failed|failing|fail$|failures?\b|errors? in \d)`,
    String.raw `\d{1,9} (?:runs|tests?|examples?), .{0,60}\b${SOME} errors?\b`,
    String.raw `Tests run: \d.{0,40}(?:Failures|Errors): ${SOME}`,
    `fail ${SOME}$`,
    "(?:some )?tests? failed[.!]",
    "test result: failed",
].join("|")})`, "iu");
const FAILED_IN_CAPITALS = new RegExp(String.raw `${START}(?:[\d/]{1,20} )?(?:FAIL(?:$|:? {1,3}\S|\t)|FAILED(?: \(| \S{1,200}::)|FAILURES\b|Failed! )`, "u");
const PASSED = new RegExp(`${START}(?:${[
    `${LABEL}${OTHER_COUNTS}${SOME} (?:tests? |specs? )?(?:passed|passing|pass$)`,
    String.raw `\d{1,9} (?:runs|tests?|examples?), .{0,40}\b0 failures`,
    String.raw `Tests run: \d|pass ${SOME}$|test result: ok|Passed! |DONE \d{1,9} tests`,
    String.raw `ok\s{1,4}\S{1,200}\s{1,4}[\d(]|OK(?:$| \()|PASS(?:$|:? {1,3}\S)`,
].join("|")})|\\ball\\b.{0,40}\\bpass(?:ed)?\\b`, "iu");
const LAST_LINES = 6;
function isFailureLine(line) {
    return FAILED.test(line) || FAILED_IN_CAPITALS.test(line);
}
function namesFailingTest(output) {
    return /fail|error/i.test(output) && (0,failures/* parseJobLog */.th)({ text: output, cut: false }, (text) => text).tests.length > 0;
}
function linesOf(output) {
    const lines = (0,text_escape/* stripTerminalEscapes */.fS)(output).split(/[\r\n]+/);
    return lines.map((line) => line.slice(0, MAX_LINE_LENGTH).trim()).filter(Boolean);
}
function endsInPass(output) {
    const end = output.slice(-LAST_LINES * MAX_LINE_LENGTH);
    const lines = /pass|ok\b|0 failures|tests/i.test(end) ? linesOf(end) : [];
    return lines.some((line) => PASSED.test(line)) && !lines.some(isFailureLine);
}
function readTestSummary(output) {
    const lines = linesOf(output);
    const lastFailure = lines.findLastIndex(isFailureLine);
    const passes = lines.filter((line) => PASSED.test(line));
    const count = passes.flatMap((line) => /\b(\d{1,9}) (?:tests? )?pass/.exec(line)?.[1] ?? []).at(-1);
    return {
        showsFailure: lastFailure >= 0 || namesFailingTest(output),
        endsInFailure: lastFailure >= Math.max(0, lines.length - LAST_LINES),
        showsPass: passes.length > 0,
        passed: count === undefined ? undefined : Number(count),
    };
}

;// CONCATENATED MODULE: ./build/analysis/test-runs/runs.js








const UNKNOWN_RUN = { outcome: "unknown", key: 0 };
const HARMLESS = (0,collections/* setOf */.s4)("cd pushd popd export set unset source . echo printf sleep true tail head tee cat");
const NEVER_STARTED = /missing script|no rule to make target|no such (?:task|file or directory)|no tests? (?:files )?(?:found|ran)|unknown (?:option|flag|command)|unrecognized arguments/i;
const GAVE_UP = /^(?:error: could not compile |error: script "test|make\S{0,5}: \*\*\* \[[^\]\n]{0,80}test|.{0,30}Test failed\. +See above|\W{0,4}(?:INFO\] )?BUILD FAIL)/m;
const LINE_NUMBERS = /^ {0,8}\d{1,9}(?:→|\t|: |\| )/gm;
const STOPPED = /\b(?:command timed out|interrupted by user|terminated command after)\b/i;
const NO_VERDICT_EXITS = [124, 126, 127, 130, 137, 143];
function swapsCode({ program, args: [verb = "", ...rest] }) {
    const startsBranch = rest.some((arg) => /^-[bBcC]$/.test(arg));
    return program === "git" && ["stash", "checkout", "switch", "restore", "reset"].includes(verb) && !startsBranch;
}
function onlyLooks(call) {
    return ["look", "search"].includes((0,classify/* classifyCall */.ni)(call).category);
}
function wasCutShort({ exit, result }) {
    return NO_VERDICT_EXITS.includes(exit ?? 0) || STOPPED.test(result.slice(0, 200) + result.slice(-200));
}
function printedStatusOf({ command = "", result }, commands) {
    const [test, last] = commands.slice(-2);
    const printsStatus = test && runsTests(test) && last?.program === "echo" && /\$\?"?\s*$/.test(command.slice(-20));
    return printsStatus ? /\d{1,3}$/.exec(result.trimEnd().slice(-3))?.[0] : undefined;
}
function outcomeOf(call, commands, tests) {
    const { showsFailure, endsInFailure, showsPass, passed } = readTestSummary(call.result);
    if (!(0,command_outcome/* hidesExitStatus */.A$)(call) && tests.every((test) => (0,command_outcome/* exitedWithZero */.yV)(test, call)))
        return endsInFailure ? { outcome: "failed" } : { outcome: "passed", passed };
    if (showsFailure)
        return { outcome: "failed" };
    if ((0,command_outcome/* isLeftRunning */.PU)(call) || wasCutShort(call))
        return (0,result_text/* readsAsNoTool */.tp)(call.result) ? undefined : UNKNOWN_RUN;
    if (showsPass)
        return { outcome: "passed", passed };
    if ((0,result_text/* readsAsNoTool */.tp)(call.result) || NEVER_STARTED.test(call.result.slice(0, 1000)))
        return undefined;
    const status = Number(printedStatusOf(call, commands) ?? 0);
    const showsFailedStatus = GAVE_UP.test(call.result) || (status > 0 && !NO_VERDICT_EXITS.includes(status));
    const isTheirStatus = tests.some(({ decidesExit }) => decidesExit) &&
        commands.every((command) => tests.includes(command) || HARMLESS.has(command.program));
    const hasFailed = showsFailedStatus || (call.status === "failed" && isTheirStatus);
    return hasFailed && !tests.every(isTrialScript) ? { outcome: "failed" } : UNKNOWN_RUN;
}
function indirectRunOf(call, commands) {
    if (call.kind === "delegate")
        return UNKNOWN_RUN;
    if (commands.length === 0 && call.kind === "mcp" && /test/i.test(call.tool))
        return UNKNOWN_RUN;
    const task = commands.find(mayIncludeTests);
    if (task && readTestSummary(call.result).showsFailure)
        return { outcome: "failed", key: 0, command: task };
    const asksCi = commands.some(({ program, args }) => program === "gh" && /^(?:run|pr checks)\b/.test(args.join(" ")));
    if (call.status === "ok" && (task || asksCi))
        return UNKNOWN_RUN;
    const mayRunTests = call.kind === "wait" || (commands.length > 0 && !onlyLooks(call));
    return mayRunTests && endsInPass(call.result) ? UNKNOWN_RUN : undefined;
}
function showsOutputOf(run, call) {
    if (call.kind === "wait")
        return (0,command_outcome/* isLeftRunning */.PU)(run);
    const { file = "" } = (0,classify/* classifyCall */.ni)(call);
    const isLog = /\.(?:log|out|output|txt)$/.test(file) && `${run.command} ${run.result.slice(0, 500)}`.includes(file);
    return isLog && onlyLooks(call);
}
function lateOutcomeOf(call) {
    const { showsFailure, showsPass, passed } = readTestSummary(call.result.replace(LINE_NUMBERS, ""));
    if (showsFailure)
        return { outcome: "failed" };
    return showsPass ? { outcome: "passed", passed } : undefined;
}
function createTestRunFinder(earlierCalls) {
    let awaited;
    function runOf(call) {
        if (!(0,session/* hasResult */.yX)(call) || call.status === "denied")
            return undefined;
        const commands = (0,classify/* commandsOf */.Kf)(call);
        const tests = commands.filter(runsTests);
        const lastSwap = commands.findLastIndex(swapsCode);
        if (lastSwap > commands.findLastIndex(runsTests))
            return UNKNOWN_RUN;
        if (tests.length === 0) {
            const late = awaited && showsOutputOf(awaited.call, call) ? lateOutcomeOf(call) : undefined;
            return late && awaited ? { ...late, key: awaited.key } : indirectRunOf(call, commands);
        }
        const key = (0,hash/* fnv1a */.PS)(tests.flatMap(({ program, args }) => [program, ...args]).join(" "));
        const result = outcomeOf(call, commands, tests);
        awaited = result?.outcome === "unknown" ? { call, key } : undefined;
        return result && { ...result, key, command: tests.at(-1) };
    }
    const catchUp = earlierCalls.slice(-10);
    return (call) => {
        for (const earlier of catchUp.splice(0))
            runOf(earlier);
        return runOf(call);
    };
}


/***/ }),

/***/ 16534:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ adviceFor),
/* harmony export */   p: () => (/* binding */ recommendationFor)
/* harmony export */ });
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92539);


const COMMANDS = {
    loop_failing: "stop",
    loop_limit_exceeded: "stop",
    stuck_loop: "handoff",
};
const PHRASES = { stop: "stop it", handoff: "hand it off" };
function commandFor(action, { file }) {
    return `agent-watchdog loop ${action} ${/^[\w./-]+$/.test(file) ? file : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteForShell */ .eC)(file)}`;
}
function adviceOnBloat(loop) {
    const { dropsContextOnHandoff, whatToCut } = loop.traits;
    return dropsContextOnHandoff ? `To archive and cut what it carries: ${commandFor("handoff", loop)}` : whatToCut;
}
function adviceFor(loop, type) {
    if (type === "context_bloat")
        return adviceOnBloat(loop);
    const action = COMMANDS[type];
    if (!action)
        return undefined;
    return loop.actions?.includes(action) === false
        ? `${loop.format} offers no way to ${PHRASES[action]} from outside, so do that where it runs`
        : `To ${PHRASES[action]}: ${commandFor(action, loop)}`;
}
function recommendationFor(loop, type) {
    return [_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .LOOP_RULES */ .t[type].remedy, adviceFor(loop, type) ?? []].flat();
}


/***/ }),

/***/ 97740:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E6: () => (/* binding */ uncheckedOf),
/* harmony export */   FM: () => (/* binding */ isProblemSilenced),
/* harmony export */   OB: () => (/* binding */ rowOf),
/* harmony export */   bG: () => (/* binding */ observationsOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62974);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57278);
/* harmony import */ var _advice_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16534);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30026);






const TREND_LENGTH = 12;
const NO_PROGRESS_RECORD = "Its runner records no progress. The watchdog can measure it between cycles, given saved state and a git checkout or a checklist.";
const NO_RECORD_OF_FILES = "The rule on trivial progress does not apply, as nothing shows whether its completed items changed a file. That takes a runner that records changed files, or saved state and a git checkout.";
const PROGRESS_TYPES = ["loop_no_progress", "stuck_loop"];
const ERROR_TYPES = ["error_spiral", "loop_failing"];
const MILDER_TYPES = {
    stuck_loop: "loop_no_progress",
    loop_failing: "error_spiral",
};
function isProblemSilenced(loop, { type }, { silences }) {
    return (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .silenceNamesOf */ .hi)(loop).some((id) => silences.ofConfig().covering({ type, subject: { kind: "loop", id } }));
}
function observationsOf(loop, problems, context) {
    const silenced = problems.filter((problem) => isProblemSilenced(loop, problem, context));
    const shown = problems.filter((problem) => silenced.includes(problem) || !silenced.some(({ type }) => MILDER_TYPES[type] === problem.type));
    const primary = shown.find((problem) => !silenced.includes(problem));
    const isMuted = (problem) => problem !== primary && (problem.level === "terminate" || problem.level === "escalate");
    return shown.map((problem) => ({
        type: problem.type,
        subject: { kind: "loop", id: loop.id },
        summary: problem.summary,
        evidence: [...problem.evidence, `${loop.format} loop in ${loop.path}`, (0,_advice_js__WEBPACK_IMPORTED_MODULE_1__/* .adviceFor */ .c)(loop, problem.type) ?? []]
            .flat()
            .map((text) => ({ text })),
        since: problem.since,
        severity: problem.level === "nudge" ? "low" : undefined,
        muted: isMuted(problem),
        mutedBy: primary && isMuted(problem) ? [primary.type] : undefined,
    }));
}
function uncheckedOf(loop, announced, now) {
    if (loop.state === "unknown")
        return [(0,_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .notChecked */ .lb)("Its state cannot be read.", undefined, loop.id)];
    const unchecked = loop.readErrors.map((reason) => (0,_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .notChecked */ .lb)(reason, "loop_unreadable", loop.id));
    if ((0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .hasEnded */ .hY)(loop))
        return unchecked;
    const onlyAnnounced = (types) => types.filter((type) => (0,_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .isAnnounced */ .IQ)(announced, type, loop.id));
    const add = (types, reason) => {
        for (const type of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(types))
            unchecked.push((0,_audit_js__WEBPACK_IMPORTED_MODULE_4__/* .notChecked */ .lb)(reason, type, loop.id));
    };
    const last = (0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .countedIterations */ .FS)(loop).at(-1) ?? {};
    if (loop.waiting)
        add(onlyAnnounced([...PROGRESS_TYPES, ...ERROR_TYPES]), "It is waiting out a usage limit.");
    else if (loop.iterations !== 0) {
        const isJudgedByTime = loop.iterations === undefined && loop.timing;
        if ((0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .madeProgress */ .zC)(last) === undefined && !isJudgedByTime)
            add(["loop_no_progress", ...onlyAnnounced(PROGRESS_TYPES)], NO_PROGRESS_RECORD);
        if (last.changed === undefined && (last.newItems ?? loop.items?.done.length))
            add(["trivial_progress"], NO_RECORD_OF_FILES);
        if (!last.errors)
            add(["loop_failing", ...onlyAnnounced(ERROR_TYPES)], "Nothing records whether its iterations fail.");
    }
    if (loop.activeAt === undefined || (0,_model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .inFuture */ .Vi)(loop.activeAt, now))
        add(["loop_stale"], "Its last activity is undated, or dated in the future.");
    return unchecked;
}
function showsProgress(loop, { config, now }) {
    if (loop.reportedHealth)
        return loop.reportedHealth === "healthy";
    const { timing } = loop;
    if (timing && loop.iterations === undefined)
        return timing.progressAt > timing.from && now - timing.progressAt < (0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .patienceFor */ .RI)(loop, config);
    return (0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .countedIterations */ .FS)(loop).slice(-config.loops["escalate-after"]).some(_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .madeProgress */ .zC);
}
function healthOf(loop, problems, context) {
    const level = problems[0]?.level;
    if (level === "terminate" || loop.state === "failed")
        return "failing";
    if (level === "escalate")
        return "degraded";
    if (loop.state === "completed")
        return "healthy";
    if (!(0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(loop) || problems.some(({ type }) => type === "loop_stale"))
        return "unknown";
    if (loop.processGone && loop.traits.lockOutranksStatus)
        return "unknown";
    if (!loop.waiting && loop.warning)
        return "degraded";
    return showsProgress(loop, context) ? "healthy" : "unknown";
}
function rowOf(loop, problems, context) {
    const { id, path, format, task, state, waiting, iterations, cost, items, history } = loop;
    const recent = history.slice(-TREND_LENGTH);
    const progress = recent.map(_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .madeProgress */ .zC);
    return {
        ...{ id, path, format, task, state, waiting, iterations, cost },
        health: healthOf(loop, problems, context),
        reason: loop.reason ?? ((0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(loop) ? loop.warning : undefined),
        level: problems[0]?.level ?? "none",
        caps: (0,_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .capsOf */ .BG)(loop, context.config),
        errors: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sumOfKnown */ .Ij)(history.map(({ errors }) => errors?.length)),
        itemsDone: items?.done.length,
        itemsTotal: items?.left && items.done.length + items.left.length,
        trend: {
            cost: recent.map(({ cost }) => (cost === undefined ? null : Number(cost))),
            progress: progress.map((value, index) => (value === undefined ? null : recent[index]?.newItems || Number(value))),
        },
    };
}


/***/ }),

/***/ 50371:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ HANDOFF_TYPES),
/* harmony export */   e4: () => (/* binding */ describeGap),
/* harmony export */   p2: () => (/* binding */ gatherLoops),
/* harmony export */   uE: () => (/* binding */ loops)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69688);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(62974);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73387);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(57278);
/* harmony import */ var _assess_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97740);
/* harmony import */ var _memory_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68229);
/* harmony import */ var _problems_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(30026);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(30781);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92539);













const LISTED_AFTER_GONE = _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY */ .d_;
const ENDED_AFTER_SILENCE = _model_time_js__WEBPACK_IMPORTED_MODULE_4__/* .DAY */ .d_;
const HANDOFF_TYPES = ["stuck_loop", "context_bloat"];
const INTERVENTIONS = [
    { setting: "terminate", action: "stop", types: ["loop_failing", "loop_limit_exceeded"] },
    { setting: "handoff", action: "handoff", types: HANDOFF_TYPES },
];
const loops = {
    id: "loops",
    description: "Ralph loops make progress within their budgets. Its keys are under `loops`",
    watches: ["loops"],
    settings: (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)({}),
    memory: _memory_js__WEBPACK_IMPORTED_MODULE_6__/* .memorySchema */ .FQ,
    rules: _rules_js__WEBPACK_IMPORTED_MODULE_9__/* .LOOP_RULES */ .t,
    async gather(readers, { memory, now, announced }) {
        const announcedIds = announced.flatMap(({ subject }) => (subject.kind === "loop" ? subject.id : []));
        const facts = await gatherLoops(readers.loops, now, memory, new Set(announcedIds));
        if (facts.watchedLoops.length > 0)
            return facts;
        const failure = facts.gaps.find(({ failed }) => failed);
        if (failure)
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .WatchdogError */ .Mb(describeGap(failure));
        if (announcedIds.length > 0)
            return { ...facts, gaps: [...facts.gaps, ...facts.emptyPaths.map(emptyFolderGap)] };
        const firstGap = facts.gaps[0] ? ` ${describeGap(facts.gaps[0])}` : "";
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .NotApplicable */ .bQ(`No loop was found in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .formatList */ .ki)(facts.searchedPaths)}.${firstGap}`);
    },
    judge({ watchedLoops, gaps, memory }, context) {
        const assessments = watchedLoops.map(({ loop }) => ({ loop, problems: (0,_problems_js__WEBPACK_IMPORTED_MODULE_7__/* .problemsOf */ .GW)(loop, context) }));
        const results = assessments.flatMap(({ loop, problems }) => [
            ...(0,_assess_js__WEBPACK_IMPORTED_MODULE_5__/* .observationsOf */ .bG)(loop, problems, context),
            ...(0,_assess_js__WEBPACK_IMPORTED_MODULE_5__/* .uncheckedOf */ .E6)(loop, context.announced, context.now),
        ]);
        const rows = assessments.map(({ loop, problems }) => (0,_assess_js__WEBPACK_IMPORTED_MODULE_5__/* .rowOf */ .OB)(loop, problems, context));
        const recovery = { loops: watchedLoops.flatMap((watched) => recoveryFor(watched, context) ?? []) };
        return { ...(0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .toJudgement */ .L)([...results, ...gaps], memory), rows: { loops: rows }, recovery };
    },
};
async function gatherLoops(reader, now, memory = {}, announcedIds = new Set()) {
    const { loops, gaps, leftOut = [], searchedPaths, emptyPaths = [], } = await reader.search(Object.values(memory).map(({ file }) => file));
    const facts = { watchedLoops: [], gaps: [], memory: {}, searchedPaths, emptyPaths };
    const pathsOfEndedLoops = new Set();
    const ids = (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .assignIds */ .QC)(loops, memory);
    for (const found of loops) {
        const [id = found.id, entry] = [ids.get(found.key), memory[found.key]];
        const { loop: linked, stored: sessions } = await reader.addSessions(found, entry?.sessions);
        const loop = await endIfAbandoned(reader, linked, now);
        const progress = await (0,_progress_js__WEBPACK_IMPORTED_MODULE_8__/* .measureProgress */ .Co)(reader, loop, now, entry?.watch);
        facts.watchedLoops.push({ loop: { ...(0,_progress_js__WEBPACK_IMPORTED_MODULE_8__/* .withMeasuredProgress */ .S9)(loop, progress), id, name: loop.id }, progress });
        facts.memory[loop.key] =
            loop.state === "unknown" && entry ? entry : (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .toMemoryEntry */ .$L)(loop, id, { watch: progress, sessions });
    }
    const unsearched = [...gaps.map(({ folder }) => folder), ...emptyPaths];
    const leftOutByFile = new Map(leftOut.map((location) => [location.file, location]));
    for (const [key, entry] of Object.entries(memory).filter(([key]) => !ids.has(key))) {
        const { goneAt = now } = entry;
        const overLimit = leftOutByFile.get(entry.file);
        if (overLimit) {
            if (overLimit.hasEnded && !announcedIds.has(entry.id))
                continue;
            facts.memory[key] = entry;
            facts.gaps.push((0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)("This loop is beyond the limit on loops.", undefined, entry.id));
        }
        else if (reader.isGone(entry)) {
            const isListed = entry.active && now - goneAt < LISTED_AFTER_GONE;
            if (isListed || announcedIds.has(entry.id))
                facts.memory[key] = { ...entry, goneAt, watch: undefined, sessions: undefined };
            if (!isListed)
                continue;
            pathsOfEndedLoops.add(entry.path).add(entry.file);
            facts.watchedLoops.push({ loop: (0,_memory_js__WEBPACK_IMPORTED_MODULE_6__/* .endedLoopOf */ .YJ)(key, { ...entry, goneAt }, reader.traitsOf(entry.format)) });
        }
        else if (unsearched.some((path) => `${entry.file}${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`.startsWith(`${path}${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`))) {
            facts.memory[key] = entry;
            facts.gaps.push((0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)("The search did not reach this loop's folder.", undefined, entry.id));
        }
    }
    for (const { folder, reason, failed } of gaps.filter(({ folder }) => !pathsOfEndedLoops.has(folder)))
        facts.gaps.push(failed ? (0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notRead */ .Qk)({ message: reason }, undefined, folder) : (0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)(reason, undefined, folder));
    if (loops.length > 0 && (facts.gaps.some(({ failed }) => failed) || leftOut.length > 0)) {
        const knownIds = new Set([...ids.values(), ...Object.values(facts.memory).map(({ id }) => id)]);
        const reason = "This loop was not found, and may be among those that were not read.";
        for (const id of announcedIds)
            if (!knownIds.has(id))
                facts.gaps.push((0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)(reason, undefined, id));
    }
    if (leftOut.length > 0)
        facts.gaps.push(overLimitGap(leftOut));
    return facts;
}
function overLimitGap(leftOut) {
    const running = leftOut.filter(({ hasEnded }) => !hasEnded).length;
    const which = running > 0 ? `, of which ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(running)} may be running` : " that ended longest ago";
    const reason = `Over the limit of ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .formatNumber */ .ZV)(_model_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .LIMITS */ .b1.loops)} loops. This leaves out ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_10__/* .pluralize */ .td)(leftOut.length, "loop")}${which}. Remove old loops' folders, or name fewer paths.`;
    return { ...(0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)(reason, undefined, "older loops"), failed: running > 0 };
}
function emptyFolderGap(path) {
    return (0,_audit_js__WEBPACK_IMPORTED_MODULE_11__/* .notChecked */ .lb)(`${path} is empty, as a folder is when its disk is not mounted. If its loops were removed, close their issues.`);
}
function describeGap({ subject, reason }) {
    return subject === undefined || reason.includes(subject) ? reason : `${subject}: ${reason}`;
}
async function endIfAbandoned(reader, loop, now) {
    const isLongSilent = (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_12__/* .isActive */ .$m)(loop) && now - (loop.activeAt ?? now) >= ENDED_AFTER_SILENCE;
    if (!isLongSilent || !(await reader.isProcessGone(loop)))
        return loop;
    const reason = "It has been silent for over a day, and no process on this host runs its script";
    return { ...loop, state: "terminated", reason, waiting: undefined };
}
function recoveryFor({ loop, progress }, context) {
    const { intervene, "stuck-after": iterationsBetweenHandoffs, "max-handoffs": maxHandoffsPerDay, } = context.config.loops;
    const measured = (current) => (current === loop ? loop : (0,_progress_js__WEBPACK_IMPORTED_MODULE_8__/* .withMeasuredProgress */ .S9)(current, progress));
    const [first, ...others] = INTERVENTIONS.filter(({ setting }) => intervene.includes(setting))
        .map(({ action, types }) => ({
        action,
        causesIn: (current) => (0,_problems_js__WEBPACK_IMPORTED_MODULE_7__/* .problemsOf */ .GW)(measured(current), context).filter(({ type }) => types.includes(type)),
    }))
        .filter(({ causesIn }) => causesIn(loop).length > 0);
    const isStale = (current) => (0,_problems_js__WEBPACK_IMPORTED_MODULE_7__/* .staleProblem */ .$N)(measured(current), context) !== undefined;
    return first && { loop, interventions: [first, ...others], isStale, iterationsBetweenHandoffs, maxHandoffsPerDay };
}


/***/ }),

/***/ 68229:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $L: () => (/* binding */ toMemoryEntry),
/* harmony export */   FQ: () => (/* binding */ memorySchema),
/* harmony export */   QC: () => (/* binding */ assignIds),
/* harmony export */   YJ: () => (/* binding */ endedLoopOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62974);
/* harmony import */ var _progress_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30781);




const entrySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    plainId: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    format: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_model_loop_js__WEBPACK_IMPORTED_MODULE_2__/* .LOOP_FORMATS */ .C4),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    file: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    active: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    iterations: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    cost: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    goneAt: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
    watch: _progress_js__WEBPACK_IMPORTED_MODULE_0__/* .progressSchema */ .nr.optional(),
    sessions: zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J().optional(),
});
const memorySchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), entrySchema);
function assignIds(loops, memory) {
    const ids = new Map();
    for (const { key, id, state } of loops) {
        const entry = memory[key];
        if (entry && (entry.plainId === id || state === "unknown"))
            ids.set(key, entry.id);
    }
    const takenIds = new Set(ids.values());
    const newLoops = loops.filter(({ key }) => !ids.has(key));
    for (const [id, group] of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(newLoops, ({ id }) => id))
        for (const { key } of group)
            ids.set(key, group.length > 1 || takenIds.has(id) ? `${id}-${key}` : id);
    return ids;
}
function toMemoryEntry(loop, id, observed) {
    const { format, path, file, iterations, cost } = loop;
    return { id, plainId: loop.id, format, path, file, active: (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_2__/* .isActive */ .$m)(loop), iterations, cost, ...observed };
}
function endedLoopOf(key, entry, traits) {
    const { id, format, path, file, iterations, cost, goneAt } = entry;
    const ending = traits.removesStateOnlyOnSuccess
        ? { state: "completed" }
        : { state: "terminated", reason: "It ended and its state file is gone, so the cause is not known" };
    const run = { ...ending, runId: "", iterations, cost, activeAt: goneAt, history: [], caps: {} };
    return { ...run, key, id, format, path, file, traits, readErrors: [] };
}


/***/ }),

/***/ 30026:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ staleProblem),
/* harmony export */   BG: () => (/* binding */ capsOf),
/* harmony export */   FS: () => (/* binding */ countedIterations),
/* harmony export */   GW: () => (/* binding */ problemsOf),
/* harmony export */   RI: () => (/* binding */ patienceFor)
/* harmony export */ });
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59227);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62974);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73387);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92539);






const LEVEL_ORDER = ["terminate", "escalate", "nudge", "none"];
const TYPE_ORDER = Object.keys(_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .LOOP_RULES */ .t);
const MAX_ERRORS_SHOWN = 3;
const MAY_BE_USAGE_LIMIT = "This may be a usage limit, which its runner's files do not make clear. If its transcripts were not found, pass --transcripts";
const MAX_USAGE_LIMIT_WAIT = 6 * _model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp;
const RECENT_ITERATIONS = 20;
const MEASURE_FORMATS = {
    cost: _text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDollars */ .nT,
    tokens: (value) => `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(value)} tokens`,
    iterations: (value) => `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV)(value)} iterations`,
    duration: (value) => (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDuration */ .a3)(Number(value)),
};
const MEASURES = Object.keys(MEASURE_FORMATS);
function problemsOf(loop, context) {
    return [...allProblems(loop, context)]
        .filter(({ type }) => context.config.findings[type] !== false)
        .sort((a, b) => TYPE_ORDER.indexOf(a.type) - TYPE_ORDER.indexOf(b.type))
        .sort((a, b) => LEVEL_ORDER.indexOf(a.level) - LEVEL_ORDER.indexOf(b.level));
}
function* allProblems(loop, context) {
    const { state, activeAt, reason } = loop;
    if (state === "unknown") {
        yield { type: "loop_unreadable", level: "none", summary: `Unreadable: ${reason}`, evidence: [] };
        return;
    }
    if (state === "failed" && activeAt !== undefined && context.now - activeAt <= context.config.loops["halted-for"]) {
        const summary = `Halted: it failed at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(activeAt)}`;
        yield { type: "loop_halted", level: "none", summary, evidence: reason ? [reason] : [], since: activeAt };
    }
    if ((0,_model_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .hasEnded */ .hY)(loop))
        return;
    const stale = staleProblem(loop, context);
    if (stale)
        yield stale;
    if (state === "completing")
        return;
    if (state !== "paused" || loop.waiting)
        yield* capProblems(loop, context);
    if (loop.waiting)
        return;
    yield* errorProblems(loop, context.config);
    const progress = [...progressProblems(loop, context.config)];
    yield* progress;
    if (!stale && !progress.some(({ type }) => type === "stuck_loop"))
        yield* timingProblems(loop, context);
    yield* trendProblems(loop, context.config);
}
function patienceFor({ history, maxSilence = 0, waiting }, { loops }) {
    const slowest = Math.max(0, ...history.slice(-RECENT_ITERATIONS).map(({ duration = 0 }) => duration));
    return Math.max(loops["stale-after"], maxSilence, 2 * slowest, waiting ? MAX_USAGE_LIMIT_WAIT : 0);
}
function* timingProblems(loop, { config, now }) {
    if (!loop.timing || loop.state === "paused")
        return;
    const idleSince = Math.max(loop.timing.progressAt, loop.timing.from);
    const since = idleSince + patienceFor(loop, config) * (loop.iterations === undefined ? 1 : 2);
    if (Math.min(now, loop.activeAt ?? now) < since)
        return;
    const summary = `Stuck loop: it is active, but nothing in its checkout has changed since ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(idleSince)}`;
    const evidence = ["It is judged by time, because its runner shows no advancing count of iterations"];
    yield { type: "stuck_loop", level: "escalate", summary, evidence, since };
}
function staleProblem(loop, { config, now }) {
    const { activeAt } = loop;
    if (activeAt === undefined || loop.state === "paused")
        return undefined;
    const since = activeAt + patienceFor(loop, config);
    if (now < since)
        return undefined;
    const claim = loop.traits.recordsNoState ? "it has items left" : `it says it is ${loop.state}`;
    const summary = `Stale: ${claim}, but has been silent since ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatTime */ .fU)(activeAt)}`;
    const evidence = loop.processGone ? ["The process in its lock file no longer runs on this host"] : [];
    return { type: "loop_stale", level: "none", summary, evidence, since };
}
function capsOf({ caps }, { loops }) {
    const lower = (a, b) => a === undefined || (b !== undefined && new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(b).lt(a)) ? b : a;
    return Object.fromEntries(MEASURES.map((measure) => [measure, lower(caps[measure], loops[`max-${measure}`])]));
}
function usageOf(loop, context) {
    const { cost, tokens, iterations, startedAt } = loop;
    const until = (staleProblem(loop, context) && loop.activeAt) || context.now;
    const hasStarted = startedAt !== undefined && !(0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .inFuture */ .Vi)(startedAt, context.now);
    return { cost, tokens, iterations, duration: hasStarted ? until - startedAt : undefined };
}
function* capProblems(loop, context) {
    const [caps, usage] = [capsOf(loop, context.config), usageOf(loop, context)];
    const reachedCaps = [];
    const evidence = [];
    const unenforceableKeys = [];
    for (const measure of MEASURES) {
        const [cap, figure, format] = [caps[measure], usage[measure], MEASURE_FORMATS[measure]];
        const key = `max-${measure}`;
        if (figure === undefined && context.config.loops[key] !== undefined)
            unenforceableKeys.push(key);
        if (cap === undefined || figure === undefined || new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(figure).lt(cap))
            continue;
        reachedCaps.push(`${cap === loop.caps[measure] ? "its own cap" : "the configured cap"} of ${format(cap)}`);
        if (measure !== "duration")
            evidence.push(`It has used ${format(figure)}`);
    }
    if (reachedCaps.length > 0) {
        const summary = `Limit exceeded: still running at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(reachedCaps)}`;
        yield { type: "loop_limit_exceeded", level: "terminate", summary, evidence };
    }
    const isTooEarlyForFigures = loop.iterations === 0 && loop.traits.recordsUsagePerIteration;
    if (unenforceableKeys.length > 0 && !isTooEarlyForFigures) {
        const summary = `Cap unenforceable: the loop records no figure for ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatList */ .ki)(unenforceableKeys)}`;
        yield { type: "loop_cap_unenforceable", level: "none", summary, evidence: [] };
    }
    if (!loop.waiting && !loop.traits.hasHiddenCaps && MEASURES.every((measure) => caps[measure] === undefined)) {
        const summary = "Unbounded: nothing caps its cost, tokens, iterations or duration";
        yield { type: "loop_unbounded", level: "none", summary, evidence: [], since: loop.startedAt };
    }
}
function countedIterations({ history }) {
    return history.filter((iteration) => !iteration.hitUsageLimit || (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .madeProgress */ .zC)(iteration));
}
function lastKnown(count, history, pick) {
    const values = history.slice(-count).map(pick);
    return values.length === count && values.every((value) => value !== undefined) ? values : [];
}
function* errorProblems(loop, { loops, rules }) {
    const { "spiral-after": spiralAfter, "failing-errors": maxErrors } = loops;
    const failingStreak = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .takeLastWhile */ .pv)(countedIterations(loop), ({ errors }) => Boolean(errors?.length));
    const isLiteral = rules === "literal";
    const failed = isLiteral ? countedIterations(loop).filter(({ errors }) => errors?.length) : failingStreak;
    const errors = failed.flatMap(({ errors = [] }) => errors);
    const [evidence, since] = [(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(errors).slice(-MAX_ERRORS_SHOWN), failingStreak[0]?.endedAt];
    const selfReport = `it reports its health as ${loop.reportedHealth?.toUpperCase()}`;
    const sureErrors = failed.flatMap(({ errors = [], mayBeUsageLimit }) => (mayBeUsageLimit ? [] : errors));
    if (sureErrors.length < errors.length)
        evidence.push(MAY_BE_USAGE_LIMIT);
    if (sureErrors.length >= maxErrors || loop.reportedHealth === "failing") {
        const period = isLiteral ? "in this run" : "since its last clean iteration";
        const cause = sureErrors.length >= maxErrors ? `${maxErrors} or more errors ${period}` : selfReport;
        yield {
            type: "loop_failing",
            level: "terminate",
            summary: `Failing: ${cause}`,
            evidence,
            since: failed[0]?.endedAt,
        };
    }
    if (failingStreak.length >= spiralAfter) {
        const summary = `Error spiral: ${spiralAfter} consecutive error iterations`;
        yield { type: "error_spiral", level: "escalate", summary, evidence, since };
    }
    if (loop.reportedHealth === "degraded" || loop.reportedHealth === "stuck")
        yield { type: "loop_degraded", level: "escalate", summary: `Degraded: ${selfReport}`, evidence: [] };
}
function repeatsItems(history, times) {
    const lists = lastKnown(times, history, ({ items }) => items);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(lists.map((items) => JSON.stringify((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(items).sort()))).length === 1;
}
function* progressProblems(loop, { loops, rules }) {
    const { "nudge-after": nudgeAfter, "escalate-after": escalateAfter, "stuck-after": stuckAfter } = loops;
    const history = countedIterations(loop);
    const idleStreak = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .takeLastWhile */ .pv)(history, (iteration) => (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .madeProgress */ .zC)(iteration) === false);
    const lastProgress = loop.history.findLastIndex(_model_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .madeProgress */ .zC);
    const isPlanDone = loop.items?.left?.length === 0 && loop.items.done.length > 0;
    const evidence = [
        ...(lastProgress >= 0 ? [`Its last progress was in iteration ${(0,_model_loop_js__WEBPACK_IMPORTED_MODULE_4__/* .iterationNumber */ .$Z)(loop, lastProgress)}`] : []),
        ...(isPlanDone ? ["Every item of its plan is ticked, yet it goes on"] : []),
    ];
    if (idleStreak.length >= stuckAfter || (rules === "literal" && repeatsItems(history, stuckAfter))) {
        const cause = idleStreak.length >= stuckAfter ? "nothing new in" : "the same items across";
        const summary = `Stuck loop: ${cause} ${stuckAfter} or more iterations`;
        yield { type: "stuck_loop", level: "escalate", summary, evidence, since: idleStreak[stuckAfter - 1]?.endedAt };
    }
    const level = idleStreak.length >= escalateAfter ? "escalate" : "nudge";
    if (level === "escalate" || idleStreak.length >= nudgeAfter) {
        const length = level === "nudge" ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(idleStreak.length, "iteration") : `${escalateAfter} or more iterations`;
        const summary = `No progress: ${length} without a new item or a changed file`;
        yield { type: "loop_no_progress", level, summary, evidence, since: idleStreak[0]?.endedAt };
    }
}
function isRising(values, config) {
    const [first, second, third] = values.map((value) => new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(value));
    if (!first || !second || !third || first.eq(0) || !second.gt(first) || !third.gt(second))
        return false;
    return config.rules === "literal" || third.gte(first.times(config.loops.growth));
}
function nudge(type, summary, ...evidence) {
    return { type, level: "nudge", summary, evidence };
}
function halvedReturns(history, { loops }) {
    const half = Math.floor(loops["returns-over"] / 2);
    const items = lastKnown(2 * half, history, ({ newItems }) => newItems);
    const [before, after] = [Math.round((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(items.slice(0, half))), Math.round((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .sum */ .cz)(items.slice(half)))];
    if (before === 0 || after > before / 2)
        return undefined;
    const figures = `${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(before, "item")} in ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .pluralize */ .td)(half, "iteration")}, then ${after} in the next ${half}`;
    return nudge("diminishing_returns", "Diminishing returns: new items per iteration fell by half or more", figures);
}
function fallingReturns(history, { rules }) {
    const items = lastKnown(rules === "literal" ? 3 : 4, history, ({ newItems }) => newItems).map(Math.round);
    if (items.length === 0 || items.some((count, index) => count >= (items[index - 1] ?? count + 1)))
        return undefined;
    return nudge("diminishing_returns", "Diminishing returns: fewer new items in each iteration", items.join(", then "));
}
function* trendProblems(loop, config) {
    const history = countedIterations(loop);
    const costs = lastKnown(3, history, ({ cost }) => cost);
    if (isRising(costs, config))
        yield nudge("budget_drift", "Budget drift: cost per iteration increasing", costs.map(_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatDollars */ .nT).join(", then "));
    const sizes = lastKnown(3, history, ({ promptSize }) => promptSize);
    if (isRising(sizes, config))
        yield nudge("context_bloat", "Context bloat: prompt size increasing", sizes.map(_text_format_js__WEBPACK_IMPORTED_MODULE_3__/* .formatNumber */ .ZV).join(", then "));
    const diminishing = halvedReturns(history, config) ?? fallingReturns(history, config);
    if (diminishing)
        yield diminishing;
    const last = history.at(-1);
    if (last?.changed === false && (last.newItems ?? last.editedTaskList))
        yield nudge("trivial_progress", "Trivial progress: its task list moved on while no project file changed");
}


/***/ }),

/***/ 30781:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Co: () => (/* binding */ measureProgress),
/* harmony export */   S9: () => (/* binding */ withMeasuredProgress),
/* harmony export */   nr: () => (/* binding */ progressSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_loop_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62974);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69952);





const MAX_COUNT_AGE = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
const MAX_ITERATIONS_KEPT = 50;
const spanSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    from: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    to: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    newItems: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    changed: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    credit: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    promptSize: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
});
const timingSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    mark: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    progressAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    from: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
});
const storedProgress = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    run: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    iterations: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    countedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    isUncounted: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    lastCommit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    changedAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    isPartial: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    headStart: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
    done: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig()).optional(),
    spans: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(spanSchema),
    timing: timingSchema.optional(),
});
const progressSchema = storedProgress;
async function measureProgress(reader, loop, now, last) {
    if (!(0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .isActive */ .$m)(loop))
        return undefined;
    const { runId: run, iterations } = loop;
    const earlier = last?.run === run && last.iterations <= (iterations ?? 0) ? last : undefined;
    if (iterations !== undefined && (earlier?.iterations !== iterations || earlier.isUncounted)) {
        const project = await reader.snapshotProject(loop);
        return { ...addMeasurement(loop, earlier?.isUncounted ? undefined : earlier, project), countedAt: now };
    }
    const progress = earlier ?? { run, iterations: 0, spans: [], isUncounted: true };
    const { countedAt = now } = progress;
    if (iterations !== undefined && now - countedAt < MAX_COUNT_AGE)
        return { ...progress, countedAt };
    const project = await reader.snapshotProject(loop);
    const from = iterations === undefined ? loop.startedAt : countedAt;
    return {
        ...progress,
        timing: project && !project.isPartial ? timingOf(loop, project, progress.timing, { now, from }) : undefined,
    };
}
function timingOf(loop, { fingerprint, lastCommit, changedAt }, earlier, { now, from = now }) {
    const mark = (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .fnv1a */ .PS)(`${fingerprint} ${lastCommit} ${loop.items?.done.length}`);
    const isHeldUp = loop.waiting || loop.state === "paused";
    const progressAt = !earlier ? Math.min(changedAt, now) : earlier.mark === mark ? earlier.progressAt : now;
    return { mark, progressAt, from: isHeldUp ? now : (earlier?.from ?? from) };
}
function addMeasurement(loop, earlier, project) {
    const { runId: run, iterations = 0, items, history, promptSize } = loop;
    const { fingerprint, lastCommit, changedAt, isPartial } = project ?? {};
    const measurement = { run, iterations, fingerprint, lastCommit, changedAt, isPartial };
    const hasPlan = items && items.done.length + (items.left?.length ?? 0) > 0;
    const doneNow = hasPlan && history.at(-1)?.newItems === undefined ? items.done.map(_text_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .fnv1a */ .PS) : undefined;
    if (!earlier)
        return { ...measurement, done: doneNow, spans: [] };
    const doneBefore = new Set(earlier.done);
    const newItems = doneNow && earlier.done && doneNow.filter((item) => !doneBefore.has(item)).length;
    const hasNewCommit = earlier.changedAt !== undefined && lastCommit !== undefined && lastCommit !== earlier.lastCommit;
    const differs = fingerprint && earlier.fingerprint ? fingerprint !== earlier.fingerprint || hasNewCommit : undefined;
    const changed = isPartial ? differs || undefined : differs;
    const credit = earlier.headStart && differs === false;
    const span = { from: earlier.iterations + 1, to: iterations, newItems, changed, promptSize, credit };
    const hasData = credit || [newItems, changed, promptSize].some((value) => value !== undefined);
    const spans = [...earlier.spans, ...(hasData ? [span] : [])].filter(({ to }) => to > iterations - MAX_ITERATIONS_KEPT);
    const headStart = changed && project?.changedInCurrentIteration;
    return { ...measurement, headStart, done: doneNow && (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...doneBefore, ...doneNow]), spans };
}
function withMeasuredProgress(recorded, progress) {
    if (!progress)
        return recorded;
    const { timing } = progress;
    const loop = { ...withSpans(recorded, progress), timing };
    if (loop.iterations === undefined)
        loop.activeAt = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .maxOfKnown */ .hp)(loop.activeAt, timing?.progressAt);
    return loop.traits.missesChanges && !progress.isPartial ? withFileTimes(loop, progress) : loop;
}
function withFileTimes(loop, { changedAt, iterations, spans }) {
    if (changedAt === undefined)
        return loop;
    const history = loop.history.map((iteration, index) => {
        const { changed, endedAt, errors } = iteration;
        const number = (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .iterationNumber */ .$Z)(loop, index);
        if (changed || endedAt === undefined || errors?.length || number > iterations)
            return iteration;
        if (spans.some(({ from, to, changed }) => changed === false && from <= number && number <= to))
            return iteration;
        const startedAt = loop.history[index - 1]?.endedAt ?? loop.startedAt;
        return { ...iteration, changed: changedAt > endedAt ? undefined : changedAt >= (startedAt ?? endedAt) };
    });
    return { ...loop, history };
}
function withSpans(loop, progress) {
    const first = progress.spans[0]?.from;
    if (first === undefined)
        return loop;
    const missingCount = Math.min((loop.iterations ?? 0) - first + 1, MAX_ITERATIONS_KEPT) - loop.history.length;
    const padded = { ...loop, history: [...Array.from({ length: missingCount }, () => ({})), ...loop.history] };
    const history = padded.history.map((recorded, index) => {
        const number = (0,_model_loop_js__WEBPACK_IMPORTED_MODULE_3__/* .iterationNumber */ .$Z)(padded, index);
        const span = number >= first && progress.spans.find(({ from, to }) => from <= number && number <= to);
        return span ? fillIteration(recorded, number, span, loop.traits) : recorded;
    });
    return { ...loop, history };
}
function fillIteration(recorded, number, span, traits) {
    const length = span.to - span.from + 1;
    const prefersMeasurement = (traits.misjudgesProgress && (length === 1 || !span.changed)) ||
        (traits.missesChanges && span.changed && (length === 1 || recorded.changed === undefined));
    const share = span.newItems && (length > 1 && recorded.changed === false ? undefined : span.newItems / length);
    const changed = (span.credit && number === span.from) || span.changed;
    return {
        ...recorded,
        changed: prefersMeasurement ? (changed ?? recorded.changed) : (recorded.changed ?? changed),
        newItems: recorded.newItems ?? share,
        promptSize: recorded.promptSize ?? (number === span.to ? span.promptSize : undefined),
    };
}


/***/ }),

/***/ 92539:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ LOOP_RULES)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);

const rules = {
    loop_failing: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("critical", "loop", {
        title: "A loop keeps failing",
        when: "TERMINATE: `failing-errors` errors since its last clean iteration, or it reports its health as FAILING. With `rules: literal`, that many in its whole run",
        remedy: "Stop it with `agent-watchdog loop stop`, which saves a checkpoint. Fix what fails before starting it again.",
    }),
    loop_limit_exceeded: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("critical", "loop", {
        title: "A loop has used up its budget",
        when: "TERMINATE: its cost, tokens, iterations or duration is at its own cap or the configured one, and it is still running",
        remedy: "Stop it with `agent-watchdog loop stop`, which saves a checkpoint, or raise the cap.",
    }),
    stuck_loop: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop is stuck",
        when: "ESCALATE: `stuck-after` iterations with no new item and no change to a project file. With `rules: literal`, also that many listing the same items. With no usable counter, `stale-after` of activity with no change",
        remedy: "Hand it off with a modified prompt: `agent-watchdog loop handoff`. If its work is done, stop it.",
    }),
    error_spiral: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop's errors are not clearing",
        when: "ESCALATE: its latest `spiral-after` iterations all had errors",
        remedy: "Read the errors and remove their cause. Consider stopping it until then.",
    }),
    loop_degraded: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop reports poor health",
        when: "ESCALATE: it reports its health as DEGRADED or STUCK",
        remedy: "Change its strategy: give it a smaller task or a more exact prompt.",
    }),
    loop_no_progress: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop is making no progress",
        when: "ESCALATE: `escalate-after` iterations with no new item and no change to a project file. NUDGE, and LOW, after `nudge-after`",
        remedy: "If it goes on, change its strategy: split the task, or tell it what it is missing.",
    }),
    budget_drift: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "loop", {
        title: "A loop's iterations cost more and more",
        when: "NUDGE: its last three costs rise, by the factor `growth` in all. With `rules: literal`, by anything",
        remedy: "Switch to a cheaper model, or reduce the scope.",
    }),
    context_bloat: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "loop", {
        title: "A loop's prompt keeps growing",
        when: "NUDGE: its last three prompt sizes rise in the same way",
        remedy: "Cut what it carries from one iteration to the next, and keep only what is still needed.",
    }),
    diminishing_returns: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "loop", {
        title: "A loop finishes less and less",
        when: "NUDGE: new items fell by half between the two halves of its last `returns-over` iterations, or from each of its last four to the next. With `rules: literal`, three are enough",
        remedy: "Check that the goal can still be reached, and reduce the scope.",
    }),
    trivial_progress: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "loop", {
        title: "A loop ticks items without changing the project",
        when: "NUDGE: its latest iteration ticked items, or edited only its task list, and changed no project file",
        remedy: "Check that what it claims was really done.",
    }),
    loop_unbounded: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "loop", {
        title: "A loop has no cap",
        when: "It is running, and neither it nor the config caps its cost, tokens, iterations or duration",
        remedy: "Start it with a cap, or set `loops.max-iterations` or another cap in the config.",
    }),
    loop_cap_unenforceable: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A cap cannot be held against a loop",
        when: "The config sets a cap that this loop shows no figure for",
        remedy: "Do not rely on that cap here. Cap something that the loop records, then silence this finding for it.",
    }),
    loop_stale: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop has gone silent",
        when: "It says it is running, but has been silent for `stale-after`, its runner's own waits and twice its longest recent iteration",
        remedy: "See whether its process is alive. Restart it, or remove the state that it left behind.",
    }),
    loop_halted: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "loop", {
        title: "A loop ended badly",
        when: "It ended on a circuit breaker, a denied permission or errors, within the last `halted-for`",
        remedy: "Remove the cause, and start it again.",
    }),
    loop_unreadable: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("medium", "loop", {
        title: "A loop's state cannot be read",
        when: "Its state file cannot be parsed, on a second reading too",
        remedy: "Repair the file, or remove it if no loop uses it. Until then this loop is not watched.",
    }),
};
const LOOP_RULES = rules;


/***/ }),

/***/ 57278:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ isAnnounced),
/* harmony export */   L: () => (/* binding */ toJudgement),
/* harmony export */   Qk: () => (/* binding */ notRead),
/* harmony export */   Ul: () => (/* binding */ keepOpen),
/* harmony export */   lb: () => (/* binding */ notChecked)
/* harmony export */ });
function toJudgement(items, memory) {
    return {
        findings: items.flatMap((item) => (item && !item.isUnchecked ? item : [])),
        unchecked: items.flatMap((item) => (item?.isUnchecked ? item : [])),
        memory,
    };
}
function notChecked(reason, type, subject) {
    return { isUnchecked: true, type, subject, reason };
}
function notRead(error, type, subject) {
    return { ...notChecked(error.message, type, subject), failed: true };
}
function keepOpen(subject, type) {
    return { ...notChecked("It was not read, so its finding stays open.", type, subject), isOnlyForOpen: true };
}
function isAnnounced(announced, type, subject) {
    return announced.some((finding) => finding.type === type && finding.subject.id === subject);
}


/***/ }),

/***/ 44505:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ty: () => (/* binding */ AUDITS),
  vq: () => (/* binding */ catalogueOf),
  Qn: () => (/* binding */ configSchema)
});

// EXTERNAL MODULE: ./build/config/schema.js + 4 modules
var schema = __webpack_require__(73324);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/fleet/read-sessions.js + 2 modules
var read_sessions = __webpack_require__(96312);
// EXTERNAL MODULE: ./build/model/calendar.js
var calendar = __webpack_require__(61662);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/finding.js
var model_finding = __webpack_require__(36939);
// EXTERNAL MODULE: ./build/model/time.js
var model_time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/analysis/calls/classify.js + 4 modules
var classify = __webpack_require__(11073);
// EXTERNAL MODULE: ./build/analysis/calls/quote-call.js + 1 modules
var quote_call = __webpack_require__(6533);
// EXTERNAL MODULE: ./build/analysis/calls/result-text.js
var result_text = __webpack_require__(64990);
// EXTERNAL MODULE: ./build/analysis/progress/normalize-calls.js
var normalize_calls = __webpack_require__(57084);
// EXTERNAL MODULE: ./build/analysis/shell/harmless-values.js
var harmless_values = __webpack_require__(6378);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/session.js
var model_session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/text/hash.js
var text_hash = __webpack_require__(69952);
// EXTERNAL MODULE: ./build/text/redact.js
var redact = __webpack_require__(16953);
;// CONCATENATED MODULE: ./build/audits/agents/shared/evidence.js










const MAX_GROUPS_SHOWN = 6;
const MAX_CALLS_IN_ORDER = 24;
const MAX_EXCERPT_LENGTH = 120;
const evidence_redact = (0,redact/* createRedactor */.lY)([]);
function shorten(text) {
    const line = (0,format/* collapseSpaces */.j3)(text);
    if (line.length <= MAX_EXCERPT_LENGTH)
        return line;
    const end = line.lastIndexOf(" ", MAX_EXCERPT_LENGTH);
    return `${line.slice(0, Math.max(end, 0))} …`.trim();
}
function describeCall(call, filter = new harmless_values/* ValueFilter */.ET()) {
    const { file } = call.command === undefined ? (0,classify/* classifyCall */.ni)(call) : {};
    const fileFirst = (0,normalize_calls/* argumentsOf */.aX)(call).sort(([, a], [, b]) => Number(b === file) - Number(a === file));
    return `${call.tool} ${shorten(evidence_redact((0,quote_call/* quoteInput */.Zs)(call, fileFirst, filter)))}`.trim();
}
function describeResult(call, filter) {
    const lines = (0,result_text/* printedLines */.y0)(filter.hideRepeated(evidence_redact(call.result)));
    const from = (0,model_session/* isFailure */.N6)(call) || call.kind === "shell" ? lines.findLastIndex(result_text/* readsAsError */.k9) : 0;
    const excerpt = lines.slice(from < 0 && !(0,model_session/* isFailure */.N6)(call) ? 0 : from).join(" ");
    const outcome = call.exit ? `exit ${call.exit}` : (0,model_session/* isFailure */.N6)(call) ? call.status : undefined;
    return [outcome, shorten(excerpt) || "no output"].filter(Boolean).join(": ");
}
function groupKeyOf({ category, failed, file, request, genericOutput }) {
    return category === "change" && !failed ? `change ${file}` : `${failed} ${genericOutput().trim() || request}`;
}
function describeGroup(group) {
    const { call, category, failed, file } = group.at(-1) ?? group[0];
    const isVaried = group.some(({ request }) => request !== group[0].request);
    if (category === "change" && !failed && isVaried)
        return `${(0,format/* pluralize */.td)(group.length, "change")} to ${file ?? "the same place"}`;
    const times = isVaried ? `${group.length} calls like` : group.length > 1 ? `${group.length}×` : "";
    const filter = new harmless_values/* ValueFilter */.ET();
    return `${times} ${describeCall(call, filter)} → ${describeResult(call, filter)}`.trim();
}
function describeGroupWithoutQuotes([{ call, failed }, ...rest]) {
    return `${(0,format/* pluralize */.td)(rest.length + 1, `${failed ? "failed " : ""}${call.kind} call`)} alike`;
}
function callEvidence(session, calls) {
    const groups = [...(0,collections/* groupBy */.$z)(calls, groupKeyOf).values()];
    const repeated = groups.filter(({ length }) => length > 1).sort((a, b) => b.length - a.length);
    const shown = repeated.length > 0 ? repeated.slice(0, MAX_GROUPS_SHOWN) : groups.slice(-MAX_GROUPS_SHOWN);
    const letter = (index) => (index < 0 ? "·" : String.fromCharCode(65 + index));
    const lines = shown.map(session.quotable ? describeGroup : describeGroupWithoutQuotes);
    if (repeated.length < 2)
        return lines.map((text) => ({ text }));
    const latest = calls.slice(-MAX_CALLS_IN_ORDER);
    const order = latest.map((call) => letter(shown.findIndex((group) => group.includes(call))));
    return [...lines.map((text, at) => ({ text: `${letter(at)}: ${text}` })), { text: `In order: ${order.join(" ")}` }];
}
function folderHashOf({ directory, source }) {
    return (0,text_hash/* shortHash */.BC)(directory ?? source);
}
function sessionObservation(session, type, description, since, ...quotes) {
    const summary = session.name === session.id ? description : `${description}: ${session.name}`;
    const evidence = quoteSession(session, ...quotes);
    return { type, subject: { kind: "session", id: session.id }, summary, since, evidence };
}
function callsObservation(session, type, description, calls) {
    const since = calls[0]?.call.startedAt;
    return { ...sessionObservation(session, type, description, since), evidence: callEvidence(session, calls) };
}
function quoteSession({ quotable }, ...texts) {
    return quotable ? texts.flatMap((text) => (text ? [{ text }] : [])) : [];
}

;// CONCATENATED MODULE: ./build/audits/agents/shared/unread.js

function unreadIds({ unread, unknownSessions }) {
    return new Set([...unread, ...unknownSessions].map(({ id }) => id));
}
function entriesOf(memory, keys) {
    return Object.fromEntries(Object.entries(memory ?? {}).filter(([key]) => keys.has(key)));
}
function ofUnreadSessions(memory, fleet) {
    return entriesOf(memory, unreadIds(fleet));
}
function ofUnreadFolders(memory, { unread, sessions }) {
    const folders = new Set(unread.map(folderHashOf));
    const lastUnreadAt = (folder) => Math.max(...unread.flatMap((one) => (folderHashOf(one) === folder ? one.lastActiveAt : [])));
    const isSuperseded = (folder) => {
        const time = lastUnreadAt(folder);
        return sessions.some((one) => one.lastActiveAt > time && folderHashOf(one) === folder);
    };
    return Object.fromEntries(Object.entries(entriesOf(memory, folders)).filter(([folder]) => !isSuperseded(folder)));
}

// EXTERNAL MODULE: ./build/model/spend.js
var spend = __webpack_require__(84746);
;// CONCATENATED MODULE: ./build/audits/agents/spend/totals.js




function chargesSince(charges, since, now) {
    return charges.filter(({ at }) => at > 0 && at >= since && !(0,model_time/* inFuture */.Vi)(at, now));
}
function unpricedModels(charges) {
    return (0,collections/* unique */.Am)(charges.flatMap(({ model, costUsd, tokens }) => (costUsd === undefined && tokens > 0 ? model : []))).sort();
}
function shareOf(key, charges) {
    return { key, costUsd: (0,spend/* costOf */.ho)(charges), tokens: (0,spend/* tokensOf */.k8)(charges) };
}
function costliestFirst(a, b) {
    return Number(b.costUsd ?? 0) - Number(a.costUsd ?? 0) || b.tokens - a.tokens || (a.key < b.key ? -1 : 1);
}
function sharesByAgent(spenders, since, now) {
    const shares = spenders.flatMap(({ id, name, charges }) => {
        const inPeriod = chargesSince(charges, since, now);
        return inPeriod.length > 0 ? { ...shareOf(id, inPeriod), name } : [];
    });
    return shares.sort(costliestFirst);
}
function sharesByModel(charges) {
    return [...(0,collections/* groupBy */.$z)(charges, ({ model }) => model)].map((entry) => shareOf(...entry)).sort(costliestFirst);
}
function spendSince(spenders, since, now, timeZone) {
    const charges = spenders.flatMap((one) => chargesSince(one.charges, since, now)).sort((a, b) => a.at - b.at);
    const dateOf = (0,collections/* memoize */.Bj)((at) => (0,calendar/* isoDate */._$)((0,calendar/* wallClock */.Xb)(at, timeZone)));
    const hours = (0,collections/* groupBy */.$z)(charges, ({ at }) => Math.floor(at / model_time/* HOUR */.dp) * model_time/* HOUR */.dp);
    const byModel = sharesByModel(charges);
    return {
        ...{ since, timeZone, byModel },
        totalUsd: (0,spend/* costOf */.ho)(byModel) ?? "0",
        isEstimated: charges.some(spend/* isEstimate */.Bh),
        unpriced: unpricedModels(charges),
        byAgent: sharesByAgent(spenders, since, now),
        byDay: [...(0,collections/* groupBy */.$z)(charges, ({ at }) => dateOf(at))].map((entry) => shareOf(...entry)),
        byHour: [...hours]
            .map(([at, inHour]) => ({ at, costUsd: (0,spend/* costOf */.ho)(inHour) ?? "0" }))
            .filter(({ costUsd }) => costUsd !== "0"),
    };
}

;// CONCATENATED MODULE: ./build/audits/agents/spend/workflows.js


const MAX_COST_DIFFERENCE = 0.1;
function isSameWork({ id, lastActiveAt, charges }, run, { session, costUsd }) {
    if (session !== undefined)
        return session === (0,text_hash/* shortHash */.BC)(id);
    if (lastActiveAt < run.startedAt || lastActiveAt > run.endedAt)
        return false;
    return Math.abs(Number((0,spend/* costOf */.ho)(charges) ?? 0) / Number(costUsd) - 1) <= MAX_COST_DIFFERENCE;
}
function spendersOfWorkflows(histories, families) {
    const priced = families.filter(({ charges }) => (0,spend/* costOf */.ho)(charges) !== undefined);
    const chargesOf = (run) => (run.costs ?? [])
        .filter((cost) => !priced.some((family) => isSameWork(family, run, cost)))
        .map(({ model, costUsd }) => ({ at: run.endedAt, model, tokens: 0, costUsd, isOwnFigure: true }));
    return histories
        .map(({ workflow: { name }, runs }) => ({ id: name, name, charges: runs.flatMap(chargesOf) }))
        .filter(({ charges }) => charges.length > 0);
}

// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/listing.js
var listing = __webpack_require__(99970);
// EXTERNAL MODULE: ./build/model/runs.js
var model_runs = __webpack_require__(59178);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
;// CONCATENATED MODULE: ./build/model/agent-runs.js
const ACTIVITY_KINDS = ["comments", "threads", "pushes"];

// EXTERNAL MODULE: ./build/text/marker.js
var marker = __webpack_require__(27378);
;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/output.js




const FRUITLESS_RUNS = 3;
const CLAUDE_APP = "claude[bot]";
const CLOCK_TOLERANCE = 10 * model_time/* SECOND */.Z2;
const TRACKING_LINE = /^(?:\*\*Claude (?:finished|encountered an error)|Claude Code is working|I'll analyze this and get back to you|\[View (?:job run|branch)\]|---$|$)/;
function paidRuns(runs) {
    return runs.filter(({ verdict, costs, denials }) => verdict === "unknown" || (verdict === "worked" && (costs || !denials)));
}
function isEmptyOrOurs(comment) {
    return (0,marker/* readMarker */.t7)(comment) !== undefined || comment.split("\n").every((line) => TRACKING_LINE.test(line.trim()));
}
function isOutputOf(run, { account }, { at, actor, comment }) {
    if (at < run.startedAt || at > run.endedAt + CLOCK_TOLERANCE)
        return false;
    if (comment !== undefined && isEmptyOrOurs(comment))
        return false;
    if (account === "unknown" || !actor)
        return true;
    if (account === "actions")
        return actor.kind === "actions";
    return actor.login === CLAUDE_APP || (actor.kind === "actions" && at >= (run.resultAt ?? 0) - model_time/* SECOND */.Z2);
}
async function withOutputs(forge, { workflow, runs }) {
    const latest = paidRuns(runs).slice(0, FRUITLESS_RUNS);
    const open = latest.filter(({ output }) => output === undefined);
    const mayBeFruitless = latest.every(({ denials, output }) => denials && output !== "some");
    if (latest.length < FRUITLESS_RUNS || !mayBeFruitless || open.length === 0)
        return runs;
    let isComplete = true;
    const since = Math.min(...open.map(({ startedAt }) => startedAt)) - model_time/* SECOND */.Z2;
    for (const kind of ACTIVITY_KINDS) {
        const { items, incomplete } = await forge.activity(kind, since);
        const fruitful = open.filter((run) => items.some((activity) => isOutputOf(run, workflow, activity)));
        if (fruitful.length > 0)
            return runs.map((run) => (fruitful.includes(run) ? { ...run, output: "some" } : run));
        if (incomplete && !(incomplete instanceof model_errors/* OverLimitError */.sR))
            throw incomplete;
        isComplete &&= !incomplete;
    }
    return runs.map((run) => (open.includes(run) ? { ...run, output: isComplete ? "none" : "unknown" } : run));
}

// EXTERNAL MODULE: ./build/text/json.js
var json = __webpack_require__(25666);
// EXTERNAL MODULE: ./build/analysis/test-logs/lines.js
var lines = __webpack_require__(92223);
;// CONCATENATED MODULE: ./build/analysis/agent-run-log.js




const MAX_LINE_LENGTH = 1000;
const DOWNLOAD = /^Download action repository '[^']*claude-code(?:-\w+)?-action/i;
const STEP = /^(?:##\[group\]|::group::)Run /;
const ACTION_STEP = /^(?:##\[group\]|::group::)Run \S*claude-code(?:-\w+)?-action/i;
const START = /^Running Claude with prompt from file: /;
const END = /^Log saved to /;
const ERROR = /^(?:##\[error\]|::error::)(.*)/;
const ACTION_ERROR = /^(?:Action failed with error|--json-schema was provided)/;
const TOP_LEVEL_FIELD = /^ {2}"(\w+)": (.*?),?$/;
const DENIED_CALL = /^ {6}"tool_name": /;
const OBJECT_EDGE = /^(?:[{}]|\*\*\*)$/;
const SKIPS = [
    ["validation", /^(?:##\[warning\]|::warning::|Warning: )?Skipping action due to workflow validation/],
    ["no-trigger", /^No trigger found, skipping/],
    [
        "refused",
        /^Secret source: (?:Dependabot|None)|error.*(?:initiated by non-human actor|does not have write permissions)/i,
    ],
];
function linesOf(log) {
    return log.split("\n").map((raw) => {
        const [prefix = "", time] = lines/* TIMESTAMP */.h.exec(raw) ?? [];
        return { text: (0,redact/* cutAtWord */.QI)(raw.slice(prefix.length), MAX_LINE_LENGTH).trimEnd(), time };
    });
}
function splitBefore(lines, pattern) {
    const parts = [[]];
    for (const line of lines) {
        if (pattern.test(line.text))
            parts.push([]);
        parts.at(-1)?.push(line);
    }
    return parts;
}
function firstMatch(lines, pattern) {
    return pattern.exec(lines.find(({ text }) => pattern.test(text))?.text ?? "")?.[1];
}
function fieldsOf(lines) {
    const entries = lines.flatMap(({ text }) => {
        const [, key, value = ""] = TOP_LEVEL_FIELD.exec(text) ?? [];
        return key ? [[key, (0,json/* parseJson */.q)(value)]] : [];
    });
    const denied = lines.filter(({ text }) => DENIED_CALL.test(text)).length;
    return { permission_denials_count: denied, ...Object.fromEntries(entries), printedAt: lines.at(-1)?.time };
}
function asName(value) {
    return typeof value === "string" && /^[\w.:@/[\]-]{1,100}$/.test(value) ? value : undefined;
}
function asFigure(value) {
    return typeof value === "number" && value >= 0 && value <= limits/* LIMITS */.b1.sessionDollars ? value : undefined;
}
function readInvocation(lines) {
    const end = lines.findIndex(({ text }) => END.test(text));
    const messages = splitBefore(end < 0 ? lines : lines.slice(0, end), OBJECT_EDGE).map(fieldsOf);
    const init = messages.find(({ type, subtype }) => type === "system" && subtype === "init");
    const result = messages.findLast(({ type }) => type === "result");
    const errors = lines.flatMap(({ text }) => ERROR.exec(text)?.[1] ?? []);
    return {
        model: asName(init?.model),
        sessionId: firstMatch(lines, /^Set session_id: (\S+)/) ?? asName(init?.session_id),
        result: result && {
            subtype: asName(result.subtype),
            isError: result.is_error === true,
            turns: asFigure(result.num_turns),
            costUsd: asFigure(result.total_cost_usd ?? result.cost_usd),
            denials: asFigure(result.permission_denials_count) ?? 0,
            at: Date.parse(String(result.printedAt)) || undefined,
        },
        hasStructuredOutput: lines.some(({ text }) => text.startsWith("Set structured_output")),
        error: errors.find((error) => ACTION_ERROR.test(error)),
    };
}
function findInvocations(lines) {
    const started = splitBefore(lines, STEP).flatMap((step) => splitBefore(step, START).slice(1).slice(-1));
    if (started.length > 0)
        return started.map(readInvocation);
    const whole = readInvocation(lines);
    return whole.model || whole.result ? [whole] : [];
}
function parseAgentLog(log) {
    const lines = linesOf(log);
    const has = (pattern) => lines.some(({ text }) => pattern.test(text));
    const skip = SKIPS.find(([, pattern]) => has(pattern))?.[0];
    const [first, last] = [lines.find(({ time }) => time), lines.findLast(({ time }) => time)];
    return {
        step: has(ACTION_STEP) ? "ran" : has(DOWNLOAD) ? "planned" : undefined,
        skip,
        invocations: skip && !has(START) ? [] : findInvocations(lines),
        error: firstMatch(lines, ERROR),
        took: Date.parse(last?.time ?? "") - Date.parse(first?.time ?? "") || 0,
    };
}

;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/read-run.js






const TIME_LIMIT_TOLERANCE = 30 * model_time/* SECOND */.Z2;
const LIMIT_VERDICTS = new Map([
    ["error_max_turns", "turn-limit"],
    ["error_max_budget_usd", "budget-limit"],
]);
function isFailure(verdict) {
    return !["worked", "none", "unknown"].includes(verdict);
}
function endingOfCancelled({ jobs }, { name, took }) {
    const named = jobs.filter((job) => job.name === name);
    const limit = (0,collections/* maxOfKnown */.hp)(...(named.length > 0 ? named : jobs).map(({ timeLimit }) => timeLimit ?? model_runs/* MAX_JOB_DURATION */.E0));
    return { verdict: took >= (limit ?? model_runs/* MAX_JOB_DURATION */.E0) - TIME_LIMIT_TOLERANCE ? "timed-out" : "none" };
}
function worstOf(endings) {
    const having = (wanted) => endings.find(({ verdict }) => verdict === wanted);
    const failure = endings.find(({ verdict }) => isFailure(verdict));
    return failure ?? having("unknown") ?? having("worked") ?? { verdict: "none" };
}
function endingOfResult(result, error) {
    const { subtype = "success", isError, turns, costUsd } = result;
    const limit = LIMIT_VERDICTS.get(subtype);
    if (limit)
        return { verdict: limit };
    if (subtype !== "success")
        return { verdict: "errored", detail: error ?? subtype };
    if (isError || error)
        return { verdict: "errored", detail: error };
    return { verdict: turns === 0 && costUsd === 0 ? "not-started" : "worked" };
}
function endingOfLog(log, workflow, { conclusion }) {
    const { step, skip, invocations, error } = log;
    const last = invocations.at(-1);
    const ending = last?.result && endingOfResult(last.result, last.error);
    if (ending && !(conclusion === "cancelled" && ending.verdict === "errored"))
        return ending;
    if (!last && !step && !workflow.hasOnlyAgentJobs)
        return { verdict: "none" };
    if (conclusion === "cancelled")
        return endingOfCancelled(workflow, log);
    if (!last && skip)
        return { verdict: skip === "validation" ? skip : "none" };
    const hasFailed = error !== undefined || (conclusion === "failed" && workflow.hasOnlyAgentJobs);
    if (last && (last.model || hasFailed))
        return { verdict: "no-result", detail: last.error ?? error };
    if (hasFailed && (step === "ran" || conclusion === "failed"))
        return { verdict: "not-started", detail: error };
    if (!last && step === "planned")
        return { verdict: "none" };
    return { verdict: "unknown", detail: "it shows neither the agent's result nor why there is none" };
}
function figuresOf(invocations) {
    const results = invocations.flatMap(({ result }) => result ?? []);
    const costs = invocations.flatMap(({ result, model = spend/* UNKNOWN_MODEL */.ZN, sessionId }) => result?.costUsd ? { costUsd: (0,spend/* toMoney */.qG)(result.costUsd), model, session: sessionId && (0,text_hash/* shortHash */.BC)(sessionId) } : []);
    return {
        turns: (0,collections/* sumOfKnown */.Ij)(results.map(({ turns }) => turns)),
        denials: (0,collections/* sumOfKnown */.Ij)(results.map(({ denials }) => denials)) || undefined,
        resultAt: (0,collections/* maxOfKnown */.hp)(...results.map(({ at }) => at)),
        costs: costs.length > 0 ? costs : undefined,
        output: invocations.some(({ hasStructuredOutput }) => hasStructuredOutput) ? "some" : undefined,
    };
}
async function readByLogs(forge, workflow, run) {
    const texts = await forge.runLogs(run);
    if ("missing" in texts) {
        const wasCancelled = run.conclusion === "cancelled";
        const ending = wasCancelled && endingOfCancelled(workflow, { name: "", took: run.endedAt - run.startedAt });
        return ending && ending.verdict === "none" ? ending : { verdict: "unknown", detail: texts.missing };
    }
    const logs = texts.map(({ name, text }) => ({ name, ...parseAgentLog(text) }));
    const ending = worstOf(logs.map((log) => endingOfLog(log, workflow, run)));
    const isGreen = (isFailure(ending.verdict) && run.conclusion === "passed") || undefined;
    return { ...ending, isGreen, ...figuresOf(logs.flatMap(({ invocations }) => invocations)) };
}
async function readByConclusion(forge, workflow, run) {
    const endingOf = (job) => job.conclusion === "cancelled"
        ? endingOfCancelled(workflow, job)
        : { verdict: job.conclusion === "passed" ? "worked" : "job-failed" };
    const { conclusion } = run;
    if (workflow.hasOnlyAgentJobs && (conclusion === "passed" || conclusion === "failed"))
        return endingOf({ name: "", conclusion, took: 0 });
    return worstOf((await forge.agentJobEndings(workflow, run)).map(endingOf));
}
async function readRun(forge, workflow, run) {
    const { id, url, startedAt, endedAt, conclusion } = run;
    const about = { id, url, startedAt, endedAt };
    if (conclusion === "not-started")
        return { ...about, verdict: "not-started", detail: "The workflow could not start" };
    const read = workflow.logsResult && (await forge.hasRunLogs()) ? readByLogs : readByConclusion;
    return { ...about, ...(await read(forge, workflow, run)) };
}

;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/gather.js









const SEARCH_AGAIN_AFTER = model_time/* HOUR */.dp;
const MAX_RUN_AGE = 30 * model_time/* DAY */.d_;
const MAX_OLDER_RUNS = 15;
const MAX_DETAIL_LENGTH = 160;
function newestFirst(a, b) {
    return b.endedAt - a.endedAt || Number.parseInt(b.id, 10) - Number.parseInt(a.id, 10) || (a.id < b.id ? 1 : -1);
}
function periodStart({ since, now }) {
    return Math.min(since ?? now, now - model_time/* DAY */.d_);
}
function relevantRuns(runs, workflow, context) {
    const start = workflow.logsResult ? periodStart(context) : Number.POSITIVE_INFINITY;
    const sorted = runs.toSorted(newestFirst);
    let [verdicts, paid] = [0, 0];
    return sorted.filter((run, index) => {
        const isWanted = run.endedAt >= start || (index < MAX_OLDER_RUNS && Math.min(verdicts, paid) < FRUITLESS_RUNS);
        if (!("verdict" in run))
            [verdicts, paid] = [verdicts + 1, paid + 1];
        else if (run.verdict !== "none")
            [verdicts, paid] = [verdicts + 1, paid + countsAsPaid(run)];
        return isWanted;
    });
}
function countsAsPaid(run) {
    return run.verdict === "worked" && !run.denials ? FRUITLESS_RUNS : paidRuns([run]).length;
}
async function findWorkflows(forge, { memory, now }) {
    const { head } = await forge.branch();
    const { search, workflows = [] } = memory ?? {};
    const isFresh = search?.head === head && now - search.at < SEARCH_AGAIN_AFTER && !(0,model_time/* inFuture */.Vi)(search.at, now);
    return isFresh
        ? [search, workflows.map(({ workflow }) => workflow)]
        : [{ head, at: now }, await forge.agentWorkflows()];
}
async function updateWorkflow(forge, workflow, allowance, context) {
    const { memory, now, since, redact, publicIssues } = context;
    const { runs: known = [], readAt } = memory?.workflows.find((one) => one.workflow.name === workflow.name) ?? {};
    const start = periodStart(context);
    const listedSince = since === undefined && readAt !== undefined ? Math.max(start, readAt - model_runs/* MAX_JOB_DURATION */.E0) : start;
    const { items, incomplete } = await (0,listing/* listingOrIncomplete */.c)(forge.agentRuns(workflow, listedSince));
    const listed = items.filter(({ startedAt }) => now - startedAt < MAX_RUN_AGE);
    const isSettled = ({ id, verdict, endedAt }) => verdict !== "unknown" || (readAt ?? 0) - endedAt > model_runs/* MAX_LOG_DELAY */.au || !listed.some((run) => run.id === id);
    const runs = known.filter(isSettled);
    const findUnread = () => {
        const fresh = listed.filter(({ id }) => !runs.some((run) => run.id === id));
        return relevantRuns([...runs, ...fresh], workflow, context).flatMap((run) => ("verdict" in run ? [] : run));
    };
    const quote = ({ verdict, detail }) => detail && (verdict === "unknown" || !publicIssues) ? (0,text_escape/* excerpt */.Kb)(detail, redact, MAX_DETAIL_LENGTH) : undefined;
    let [reads, error] = [0];
    for (let unread = findUnread(); unread.length > 0 && reads < allowance && !error; unread = findUnread()) {
        const batch = unread.slice(0, Math.min(allowance - reads, limits/* LIMITS */.b1.inFlight));
        reads += batch.length;
        for (const record of await Promise.all(batch.map((run) => (0,model_errors/* attempt */.CD)(readRun(forge, workflow, run)))))
            if ((0,model_errors/* isError */.bJ)(record))
                error = record;
            else
                runs.push({ ...record, detail: quote(record) });
    }
    runs.sort(newestFirst);
    const unread = findUnread();
    const looked = await (0,model_errors/* attempt */.CD)(withOutputs(forge, { workflow, runs }));
    const isListed = !incomplete || items.length > 0;
    return {
        ...{ workflow, unread, reads, isListed, listGap: incomplete },
        runs: (0,model_errors/* isError */.bJ)(looked) ? runs : looked,
        error: error ?? ((0,model_errors/* isError */.bJ)(looked) ? looked : undefined),
        readAt: isListed && unread.length === 0 ? now : readAt,
    };
}
function runCap({ since }) {
    return since === undefined ? limits/* LIMITS */.b1.agentRuns : limits/* LIMITS */.b1.agentRunsInReport;
}
function describeUnread({ unread, workflow }, context) {
    const left = `${(0,format/* pluralize */.td)(unread.length, "run")} of ${workflow.name} ${unread.length === 1 ? "was" : "were"} left`;
    return `Over the limit of ${runCap(context)} agent runs in a cycle, so ${left} unread. If state is kept, the next cycle goes on.`;
}
async function gatherWorkflows(forge, context) {
    const [search, found] = await findWorkflows(forge, context);
    const workflows = [];
    let left = runCap(context);
    for (const [index, workflow] of found.entries()) {
        const reserved = FRUITLESS_RUNS * (found.length - index - 1);
        const allowance = Math.min(left, Math.max(left - reserved, FRUITLESS_RUNS));
        const { reads, ...facts } = await updateWorkflow(forge, workflow, allowance, context);
        left -= reads;
        workflows.push(facts);
    }
    return { search, workflows, hasLogs: found.length === 0 || (await forge.hasRunLogs()) };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/memory.js

const AUDIT_ID = "agent-runs";
const VERDICTS = [
    "worked",
    "errored",
    "turn-limit",
    "budget-limit",
    "timed-out",
    "no-result",
    "job-failed",
    "not-started",
    "validation",
    "none",
    "unknown",
];
const recordSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    startedAt: schemas/* number */.aig(),
    endedAt: schemas/* number */.aig(),
    verdict: schemas/* enum */.k5n(VERDICTS),
    detail: schemas/* string */.YjP().optional(),
    isGreen: schemas/* boolean */.zMY().optional(),
    turns: schemas/* number */.aig().optional(),
    denials: schemas/* number */.aig().optional(),
    resultAt: schemas/* number */.aig().optional(),
    costs: schemas/* array */.YOg(schemas/* object */.Ikc({ costUsd: schemas/* string */.YjP().regex(/^\d+(?:\.\d+)?$/), model: schemas/* string */.YjP(), session: schemas/* string */.YjP().optional() }))
        .optional(),
    output: schemas/* enum */.k5n(["some", "none", "unknown"]).optional(),
});
const workflowSchema = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    key: schemas/* string */.YjP(),
    logsResult: schemas/* boolean */.zMY(),
    jobs: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), timeLimit: schemas/* number */.aig().optional() })),
    hasOnlyAgentJobs: schemas/* boolean */.zMY(),
    account: schemas/* enum */.k5n(["app", "actions", "unknown"]),
});
const historySchema = schemas/* object */.Ikc({
    workflow: workflowSchema,
    runs: schemas/* array */.YOg(recordSchema),
    readAt: schemas/* number */.aig().optional(),
    costGap: schemas/* string */.YjP().optional(),
});
const memorySchema = schemas/* object */.Ikc({
    search: schemas/* object */.Ikc({ head: schemas/* string */.YjP(), at: schemas/* number */.aig() }).optional(),
    workflows: schemas/* array */.YOg(historySchema),
    firstFailures: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
});

;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/workflow-rules.js








const FAILED = "agent_run_failed";
const FRUITLESS = "agent_run_fruitless";
const LONE_FAILURE_WAIT = model_time/* HOUR */.dp;
const VALIDATION_SKIPS = 3;
const RUNS_SHOWN = 3;
const ENDINGS = {
    worked: "finished",
    errored: "ended on an error",
    "turn-limit": "was cut off at its turn limit (--max-turns)",
    "budget-limit": "was cut off at its budget (--max-budget-usd)",
    "timed-out": "was cut off at the job's time limit (timeout-minutes)",
    "no-result": "was cut off before it gave a result",
    "subagents-running": "ended while its sub-agents still ran in the background, so their work was lost",
    "job-failed": "ran in a job that failed",
    "not-started": "never started",
    validation: "never started, because the workflow's file differs from the default branch's",
};
function endingOf({ verdict }) {
    return verdict === "none" || verdict === "unknown" ? "" : ENDINGS[verdict];
}
function describeRun(run) {
    const { url, endedAt, turns, denials, costs, isGreen, detail } = run;
    const cost = (0,spend/* costOf */.ho)(costs ?? []);
    const figures = [
        turns !== undefined && (0,format/* pluralize */.td)(turns, "turn"),
        denials && (0,format/* pluralize */.td)(denials, "denied call"),
        cost && (0,format/* formatDollars */.nT)(cost),
        isGreen && "the job passed",
    ].filter(Boolean);
    const facts = figures.length > 0 ? ` (${figures.join(", ")})` : "";
    return { text: `${(0,format/* formatTime */.fU)(endedAt)}: it ${endingOf(run)}${facts}${detail ? `: ${detail}` : ""}`, url };
}
function observe(type, name, summary, runs) {
    const evidence = runs.slice(0, RUNS_SHOWN).map(describeRun);
    const url = runs[0]?.url.replace(/\/runs\/.*/, "");
    return { type, subject: { kind: "workflow", id: name, url }, summary, evidence, since: runs.at(-1)?.endedAt };
}
function judgedRuns(runs) {
    const all = runs.filter(({ verdict }) => verdict !== "none");
    const isSkip = ({ verdict }) => verdict === "validation";
    return (0,collections/* takeWhile */.v6)(all, isSkip).length >= VALIDATION_SKIPS ? all : all.filter((run) => !isSkip(run));
}
function judgeFailures(name, runs, now) {
    const failures = (0,collections/* takeWhile */.v6)(runs, ({ verdict }) => isFailure(verdict));
    const [latest] = failures;
    if (!latest)
        return undefined;
    if (runs[1]?.verdict === "worked" && now - latest.endedAt < LONE_FAILURE_WAIT) {
        const reason = `In the latest run of ${name}, the agent ${endingOf(latest)}. The run before it worked, so this is reported if the next fails too, or after an hour.`;
        return (0,audit/* notChecked */.lb)(reason, FAILED, name);
    }
    const green = latest.isGreen ? ", though the job passed" : "";
    const earlier = failures.length > 1 ? " The run before it failed too." : "";
    return observe(FAILED, name, `In the latest run, the agent ${endingOf(latest)}${green}.${earlier}`, failures);
}
function judgeOutput(name, runs) {
    const latest = paidRuns(runs).slice(0, FRUITLESS_RUNS);
    const hasWorked = ({ verdict, denials, output }) => verdict === "worked" && (!denials || output === "some");
    if (latest.length < FRUITLESS_RUNS || latest.some(hasWorked))
        return undefined;
    if (latest.some(({ output }) => output !== "none"))
        return (0,audit/* notChecked */.lb)(`Whether the latest runs of ${name} left anything on the forge is not known.`, FRUITLESS, name);
    const cost = (0,format/* formatDollars */.nT)((0,spend/* costOf */.ho)(latest.flatMap(({ costs = [] }) => costs)) ?? 0);
    const summary = `Its last ${FRUITLESS_RUNS} paid runs were denied tools, and left no comment, review or push. They cost ${cost}.`;
    return { ...observe(FRUITLESS, name, summary, latest), mutedBy: [FAILED] };
}
function findGaps(facts, judged, context) {
    const { workflow, unread, error, listGap, isListed } = facts;
    const { name } = workflow;
    const older = `older runs of ${name}`;
    const unreadSubject = (unread[0]?.endedAt ?? 0) >= (judged[0]?.endedAt ?? 0) ? name : older;
    const unknown = judged.filter(({ verdict }) => verdict === "unknown");
    const [firstUnknown] = unknown;
    const others = unknown.length > 1 ? ` Nor were the logs of ${(0,format/* pluralize */.td)(unknown.length - 1, "earlier run")}.` : "";
    return [
        listGap && (isListed ? (0,audit/* notChecked */.lb)(listGap.message, undefined, older) : (0,audit/* notRead */.Qk)(listGap, undefined, name)),
        error && (0,audit/* notRead */.Qk)(error, undefined, unread.length > 0 ? unreadSubject : older),
        !error && unread.length > 0 && (0,audit/* notChecked */.lb)(describeUnread(facts, context), undefined, unreadSubject),
        firstUnknown &&
            (0,audit/* notChecked */.lb)(`The log of the run of ${name} at ${(0,format/* formatTime */.fU)(firstUnknown.endedAt)} was not checked: ${firstUnknown.detail}.${others}`, undefined, firstUnknown === judged[0] ? name : older),
    ].flatMap((gap) => gap || []);
}
function judgeWorkflow(facts, context) {
    const { name } = facts.workflow;
    const runs = judgedRuns(facts.runs);
    const gaps = findGaps(facts, runs, context);
    if (gaps.some(({ subject }) => subject === name))
        return gaps;
    if (runs.length === 0)
        return [(0,audit/* notChecked */.lb)(`No recent run of ${name} has started its agent.`, undefined, name), ...gaps];
    return [judgeFailures(name, runs, context.now), judgeOutput(name, runs), ...gaps];
}

;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/transcript-rules.js






function failureOf(session, hasEnded) {
    const { state, runFailure, error } = session;
    if (runFailure && (hasEnded || state !== "finished"))
        return ENDINGS[runFailure];
    if (!hasEnded)
        return undefined;
    if ((0,model_session/* usageLimitOf */.Wp)(session))
        return "was cut off by a usage limit";
    if (error?.kind === "overflow")
        return "was cut off when its context overflowed";
    if (error?.kind === "output-limit")
        return "was cut off at the model's output limit";
    return state === "aborted" || (0,model_session/* isMidTurn */.we)(state) ? ENDINGS["no-result"] : undefined;
}
function judgeHeadlessRuns(sessions, before, { now, isAfterAgentStep }) {
    const hasEnded = ({ isExecutionFile }) => Boolean(isAfterAgentStep || isExecutionFile);
    const runs = sessions
        .filter((one) => !one.parentId && !one.isInteractive && (hasEnded(one) || now - one.lastActiveAt <= model_time/* DAY */.d_))
        .sort((a, b) => a.lastActiveAt - b.lastActiveAt);
    const found = [...(0,collections/* groupBy */.$z)(runs, folderHashOf)].flatMap(([folder, inFolder]) => {
        const sinceSuccess = (0,collections/* takeLastWhile */.pv)(inFolder, (one) => one.state !== "finished" || Boolean(failureOf(one, hasEnded(one))));
        const failed = sinceSuccess.filter((one) => failureOf(one, hasEnded(one)));
        const [first, latest] = [failed[0], failed.at(-1)];
        if (!first || !latest)
            return [];
        const id = (sinceSuccess.length === inFolder.length && before[folder]) || first.id;
        const earlier = failed.length > 1 ? `, after ${(0,format/* pluralize */.td)(failed.length - 1, "other failed run")}` : "";
        const description = `The agent ${failureOf(latest, hasEnded(latest))}${earlier}`;
        const finding = {
            ...sessionObservation(latest, FAILED, description, first.lastActiveAt, latest.error?.message),
            subject: { kind: "session", id },
            severity: failed.some(hasEnded) ? "high" : "low",
        };
        return { folder, finding };
    });
    return {
        findings: found.map(({ finding }) => finding),
        firstFailures: Object.fromEntries(found.map(({ folder, finding }) => [folder, finding.subject.id])),
    };
}

;// CONCATENATED MODULE: ./build/audits/agents/agent-runs/audit.js














const settings = (0,fields/* section */.uW)({});
const NO_AGENT = "No workflow on the default branch runs claude-code-action, codex-action, OpenCode or Copilot.";
const NO_LOGS = "This forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16. Agents' runs are judged by their conclusion alone.";
const rules = {
    [FAILED]: (0,model_finding/* conditionRule */.gt)("high", "workflow", {
        title: "An agent's runs are failing",
        when: "A workflow's latest agent runs errored, were cut off or never started the agent, even if the job is green. Also a headless run that ends so, until a later run in its folder succeeds: LOW, unless it is an execution file or under `actions/agent-run`",
        remedy: "If the agent was cut off, raise that limit or narrow its task. If it errored or never started, read the run's log, and check its key, credit and permissions.",
    }),
    [FRUITLESS]: (0,model_finding/* conditionRule */.gt)("medium", "workflow", {
        title: "An agent is paid for and delivers nothing",
        when: "Three paid runs in a row were denied tools, and left no comment, review or push",
        remedy: "Allow the tools that its prompt needs, with `--allowedTools` in `claude_args`, and give the job permission to write what it posts.",
    }),
};
function onForgeTime(context) {
    return { ...context, now: context.nowForForge };
}
function costGapOf(facts, context) {
    const { workflow, runs, unread, listGap, error } = facts;
    const isInPeriod = ({ endedAt }) => endedAt >= periodStart(context);
    if (!workflow.logsResult)
        return undefined;
    if (unread.some(isInPeriod))
        return error?.message ?? describeUnread(facts, context);
    const hasNoFigure = ({ verdict }) => ["unknown", "no-result", "timed-out"].includes(verdict);
    return listGap?.message ?? (runs.filter(isInPeriod).some(hasNoFigure) ? "Some runs logged no cost." : undefined);
}
function toHistory(facts, context) {
    const { workflow, runs, readAt } = facts;
    const kept = relevantRuns(runs, workflow, context);
    return { workflow, runs: kept, readAt, costGap: costGapOf(facts, context) };
}
function uncheckedSource(source, kind, context) {
    if (source instanceof model_errors/* NotApplicable */.bQ)
        return [];
    const { workflows = [], firstFailures = {} } = context.memory ?? {};
    const remembered = kind === "workflow" ? workflows.map(({ workflow }) => workflow.name) : Object.values(firstFailures);
    const open = context.announced.filter(({ type, subject }) => type in rules && subject.kind === kind);
    const subjects = new Set([...remembered, ...open.map(({ subject }) => subject.id)]);
    return [...(subjects.size > 0 ? subjects : [`${kind}s`])].map((subject) => (0,audit/* notRead */.Qk)(source, undefined, subject));
}
function judgeForge(forge, context) {
    if ((0,model_errors/* isError */.bJ)(forge))
        return uncheckedSource(forge, "workflow", context);
    const wantsLogs = !forge.hasLogs && forge.workflows.some(({ workflow }) => workflow.logsResult);
    const results = forge.workflows.flatMap((facts) => judgeWorkflow(facts, context));
    return [...results, wantsLogs ? (0,audit/* notChecked */.lb)(NO_LOGS, FRUITLESS) : undefined];
}
async function isCoveredElsewhere(readers, forge, context) {
    const hasFinding = judgeForge(forge, context).some((result) => result && !result.isUnchecked);
    if (context.watch.scope !== "host" || !hasFinding)
        return false;
    const heartbeats = await (0,model_errors/* attempt */.CD)(readers.heartbeats(["default"]));
    return !(0,model_errors/* isError */.bJ)(heartbeats) && context.now - (heartbeats.get("default")?.at ?? 0) < model_time/* DAY */.d_;
}
function findMissingRun(fleet) {
    const gap = (0,model_errors/* isError */.bJ)(fleet)
        ? fleet.message
        : fleet.unchecked.find(({ failed, subject }) => failed && subject === "transcripts")?.reason;
    if (!(0,model_errors/* isError */.bJ)(fleet) && gap === undefined && fleet.rows.length > 0)
        return undefined;
    const summary = "The agent left no transcript, so it never started or was killed before it wrote one.";
    return { type: FAILED, subject: { kind: "workflow", id: "step" }, summary, evidence: gap ? [{ text: gap }] : [] };
}
const agentRuns = {
    id: AUDIT_ID,
    description: "Agents that run in Actions or headless start, finish and deliver something",
    watches: ["sessions"],
    sessionConsumer: read_sessions/* ignoreEvents */.I,
    settings,
    memory: memorySchema,
    rules,
    async gather(readers, context) {
        const forgeContext = onForgeTime(context);
        const forge = await (0,model_errors/* attempt */.CD)((async () => gatherWorkflows(readers.forge, forgeContext))());
        const fleet = await (0,model_errors/* attempt */.CD)(readers.sessions.readNew(read_sessions/* ignoreEvents */.I));
        if ((0,model_errors/* isError */.bJ)(forge) && (0,model_errors/* isError */.bJ)(fleet) && !context.isAfterAgentStep)
            throw forge instanceof model_errors/* NotApplicable */.bQ ? fleet : forge;
        return { forge, fleet, isCoveredElsewhere: await isCoveredElsewhere(readers, forge, forgeContext) };
    },
    judge({ forge, fleet, isCoveredElsewhere: muted }, context) {
        const { config, memory, now, since = periodStart(context) } = context;
        const forgeContext = onForgeTime(context);
        const before = memory?.firstFailures ?? {};
        const headless = (0,model_errors/* isError */.bJ)(fleet) ? undefined : judgeHeadlessRuns(fleet.sessions, before, context);
        const unread = (0,model_errors/* isError */.bJ)(fleet) ? before : ofUnreadFolders(before, fleet);
        const results = [
            ...judgeForge(forge, forgeContext).map((one) => (one && !one.isUnchecked ? { ...one, muted } : one)),
            ...((0,model_errors/* isError */.bJ)(fleet) ? uncheckedSource(fleet, "session", context) : fleet.unchecked),
            ...(headless?.findings ?? []),
            ...Object.values(unread).map((id) => (0,audit/* keepOpen */.Ul)(id, FAILED)),
            context.isAfterAgentStep ? findMissingRun(fleet) : undefined,
        ];
        const next = {
            search: (0,model_errors/* isError */.bJ)(forge) ? memory?.search : forge.search,
            workflows: (0,model_errors/* isError */.bJ)(forge)
                ? (memory?.workflows ?? [])
                : forge.workflows.map((one) => toHistory(one, forgeContext)),
            firstFailures: { ...unread, ...headless?.firstFailures },
        };
        const judgement = (0,audit/* toJudgement */.L)(results, next);
        const hasVerdict = ({ workflow: { name } }) => !judgement.unchecked.some(({ type, subject }) => type === undefined && subject === name);
        const hadWorkflows = memory?.workflows.length || context.announced.some(({ type }) => type in rules);
        const isAnyChecked = !(0,model_errors/* isError */.bJ)(forge) && (forge.workflows.length > 0 ? forge.workflows.some(hasVerdict) : hadWorkflows);
        const nothingChecked = (0,model_errors/* isError */.bJ)(fleet) && !isAnyChecked;
        const spenders = spendersOfWorkflows(next.workflows, []);
        return {
            ...judgement,
            nothingChecked,
            skipReason: NO_AGENT,
            spend: spenders.length > 0 ? spendSince(spenders, since, now, config.digest.timezone ?? (0,calendar/* machineTimeZone */.LV)()) : undefined,
            rows: { sessions: (0,model_errors/* isError */.bJ)(fleet) ? undefined : fleet.rows },
        };
    },
};

;// CONCATENATED MODULE: ./build/audits/agents/cells.js








const memory = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig());
const cells_rules = {
    cell_down: (0,model_finding/* conditionRule */.gt)("high", "cell", {
        title: "An agent in tmux is dead",
        when: "Dead on two probes, and not respawned: it is not stale yet or its cursor cannot be read, respawning is off or refused, or the new agent did not come up",
        remedy: "Start the agent, or give the cell a respawn-cmd that works. If it is meant to be down, pause the cell.",
    }),
    cell_crash_loop: (0,model_finding/* conditionRule */.gt)("critical", "cell", {
        title: "An agent in tmux keeps dying",
        when: "Stale and dead after `a2-max-respawns` respawns in the window, or with a history that cannot be read",
        remedy: "Run its respawn-cmd by hand to see why it dies. Respawns resume when the window has passed.",
    }),
    cell_respawned: (0,model_finding/* incidentRule */.PZ)("medium", "cell", {
        alert: "only",
        isOwnAction: true,
        title: "A dead agent in tmux was respawned",
        when: "The watchdog started a new agent, and it came up",
        remedy: "Check that it has picked up its work, and find out why it died.",
    }),
    cell_blocked: (0,model_finding/* conditionRule */.gt)("high", "cell", {
        title: "An agent in tmux is waiting for a person",
        when: "Stale, and at a permission, billing or limit dialog",
        remedy: "Attach to its tmux session and answer. The watchdog never does.",
    }),
    cell_unresponsive: (0,model_finding/* conditionRule */.gt)("high", "cell", {
        title: "An agent in tmux does not wake",
        when: "No progress after `max-wakes` wakes, or it is alive but cannot be typed at: stopped, hung in a turn, behind another program, with no empty input on its screen, or with a wake left unsent",
        remedy: "Attach to its tmux session and look. If it is only idle, give the cell a pending-cmd.",
    }),
    cell_unknown: (0,model_finding/* conditionRule */.gt)("medium", "cell", {
        title: "An agent in tmux cannot be checked",
        when: "It has neither a cursor nor a linked session, or its cursor is dated in the future; or it is stale, and the probe or tmux gives no sure answer",
        remedy: "Correct the cell's entry in the cells file, as the evidence says. Nothing is respawned while in doubt.",
    }),
};
const TYPES = Object.keys(cells_rules);
const IN_DOUBT_WITHOUT = {
    wake: ["cell_unresponsive", "cell_crash_loop"],
    respawn: ["cell_down", "cell_crash_loop"],
};
function isPaused({ silences }, id) {
    const ofWholeCell = silences.ofConfig().only(({ type, subject }) => subject !== undefined || type === undefined);
    return TYPES.some((type) => ofWholeCell.covering({ type, subject: { kind: "cell", id } }));
}
function observation(id, type, summary, ...texts) {
    return { type, subject: { kind: "cell", id }, summary, evidence: texts.flatMap((text) => (text ? [{ text }] : [])) };
}
function conditionOf(report) {
    const { name, decision, reason, liveness, livenessReason, action, progressAt: since } = report;
    if (report.isLeftToAnotherRun || action?.status === "done")
        return undefined;
    if (decision === "respawn-limit")
        return observation(name, "cell_crash_loop", `Cell ${name} is no longer respawned`, reason, livenessReason);
    if (liveness === "dead") {
        const why = decision === "healthy" ? "It is respawned only once it has made no progress for its threshold." : reason;
        return observation(name, "cell_down", "The agent is dead", livenessReason, action ? action.reason : why);
    }
    if (decision === "no-cursor")
        return observation(name, "cell_unknown", "Its progress cannot be read", reason);
    if (decision === "uncertain")
        return observation(name, "cell_unknown", "It is stale, and may be dead", reason);
    if (decision === "blocked")
        return { ...observation(name, "cell_blocked", `Cell ${name} needs a person`, reason), since };
    if (report.isOutOfWakes)
        return { ...observation(name, "cell_unresponsive", "Wakes have not moved it", reason), since };
    if (action?.status !== "withheld" && action?.status !== "failed")
        return undefined;
    return { ...observation(name, "cell_unresponsive", "It cannot be woken", reason, action.reason), since };
}
function reportedUntil({ name }, { memory }) {
    return memory && Object.hasOwn(memory, name) ? memory[name] : undefined;
}
function respawnIncidents(report, context) {
    const until = reportedUntil(report, context);
    const lastIndex = report.respawns.findLastIndex(({ at }) => at === until);
    const isNew = (at, index) => lastIndex >= 0 ? index > lastIndex : until !== undefined && (at > until || (0,model_time/* inFuture */.Vi)(until, report.at));
    const hasJustRespawned = report.decision === "respawn" && report.action?.status === "done";
    const unreported = report.respawns.filter(({ at, cameUp }, index, all) => cameUp && (isNew(at, index) || (hasJustRespawned && index === all.length - 1)));
    return unreported.map(({ at }) => ({
        ...observation(report.name, "cell_respawned", "It was dead, and was respawned", `Respawned at ${(0,format/* formatTime */.fU)(at)}`),
        since: at,
        occurrence: String(at),
    }));
}
function nextReportedUntil(report, context) {
    const lastFinished = report.respawns.findLast(({ cameUp }) => cameUp !== undefined);
    return lastFinished?.at ?? reportedUntil(report, context) ?? (report.isHistoryRead ? 0 : undefined);
}
function uncheckedOf(report, condition, { announced }) {
    const { name, decision, reason, liveness, livenessReason, heldBack } = report;
    const wholeCell = (0,audit/* notChecked */.lb)(reason, undefined, name);
    const unchecked = report.warnings.map((warning) => (0,audit/* notChecked */.lb)(warning, "cell_unknown", name));
    if (heldBack) {
        const inDoubt = IN_DOUBT_WITHOUT[heldBack].filter((type) => (0,audit/* isAnnounced */.IQ)(announced, type, name));
        return [...unchecked, ...inDoubt.map((type) => (0,audit/* notChecked */.lb)(reason, type, name))];
    }
    if (decision === "paused")
        return TYPES.some((type) => (0,audit/* isAnnounced */.IQ)(announced, type, name)) ? [wholeCell] : [];
    if (report.isLeftToAnotherRun || condition?.type === "cell_unknown")
        return [...unchecked, wholeCell];
    if (liveness === "uncertain" && livenessReason)
        unchecked.push((0,audit/* notChecked */.lb)(livenessReason, "cell_down", name));
    if (decision === "respawn-limit")
        unchecked.push((0,audit/* notChecked */.lb)("The agent is still dead, which is reported as cell_crash_loop.", "cell_down", name));
    if (decision === "healthy" || decision === "no-work")
        return unchecked;
    for (const type of liveness === "dead" ? ["cell_crash_loop"] : ["cell_unresponsive", "cell_crash_loop"])
        if (type !== condition?.type && (0,audit/* isAnnounced */.IQ)(announced, type, name))
            unchecked.push((0,audit/* notChecked */.lb)("It has made no progress yet.", type, name));
    return unchecked;
}
function responsesOf({ name, decision, reason, action }) {
    const kind = decision === "wake" ? "wake-cell" : "respawn-cell";
    if (decision === "respawn-limit")
        return [{ kind, target: name, findings: [], status: "capped", verified: false, reason }];
    if (!action)
        return [];
    const status = action.status === "withheld" ? "skipped" : action.status;
    return [{ kind, target: name, findings: [], status, verified: action.verified === true, reason: action.reason }];
}
function rowOf({ name, decision, liveness, progressAt, action, reason }) {
    return { name, decision, liveness, progressAt, action: action?.status, reason: action?.reason ?? reason };
}
function judge({ reports, leftOut = [] }, context) {
    const results = reports.flatMap((report) => {
        const condition = conditionOf(report);
        return [condition, ...respawnIncidents(report, context), ...uncheckedOf(report, condition, context)];
    });
    const nextMemory = Object.fromEntries([
        ...Object.entries(context.memory ?? {}).filter(([name]) => leftOut.includes(name)),
        ...reports.map((report) => [report.name, nextReportedUntil(report, context)]).filter(([, at]) => at !== undefined),
    ]);
    const overLimit = leftOut.length > 0 ? (0,audit/* notRead */.Qk)((0,model_errors/* overLimitError */._4)(limits/* LIMITS */.b1.cells, "cells"), undefined, "later cells") : undefined;
    return {
        ...(0,audit/* toJudgement */.L)([...results, overLimit, ...leftOut.map((name) => (0,audit/* keepOpen */.Ul)(name))], nextMemory),
        rows: { cells: reports.map(rowOf) },
        responses: reports.flatMap(responsesOf),
    };
}
const cells = {
    id: "cells",
    description: "Agents in tmux are alive and at work. It wakes the dormant and respawns the dead",
    settings: (0,fields/* section */.uW)({}),
    memory,
    rules: cells_rules,
    watches: ["cells"],
    async gather({ cells, fleet }, context) {
        const { silences, now, acting } = context;
        return cells.check({
            ...{ now, acting, fleet: await fleet() },
            isPaused: (name) => isPaused(context, name),
            silenceOf: (trouble) => silences.covering(trouble),
        });
    },
    judge: (check, context) => ({ ...judge(check, context), recovery: { cells: check } }),
    judgeRecovered: judge,
};

// EXTERNAL MODULE: ./build/audits/agents/loops/audit.js
var loops_audit = __webpack_require__(50371);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
// EXTERNAL MODULE: ./build/analysis/calls/forge-operations.js + 1 modules
var forge_operations = __webpack_require__(47694);
// EXTERNAL MODULE: ./build/analysis/policy/suppressions.js
var suppressions = __webpack_require__(55552);
;// CONCATENATED MODULE: ./build/analysis/policy/inspect-call.js






const MAX_OPERATIONS = 200;
function newPushes(pushes, { pushReports }) {
    const fresh = pushes.filter(({ command, report = "" }) => command || !pushReports.has(report));
    for (const { report } of pushes)
        if (report)
            pushReports.add(report);
    return fresh;
}
function inspectCall(call, history) {
    if (call.isPrevented)
        return undefined;
    const { bypasses, changes, script, unreadable, ...effects } = (0,classify/* effectsOf */.w7)(call);
    const suppressions = history.suppressions.record(call, changes);
    const quote = (0,collections/* memoize */.Bj)((command) => (command ? (0,quote_call/* quoteCommand */.ch)(command) : script && (0,quote_call/* quoteShell */.LA)(script)));
    const pushes = newPushes(effects.pushes, history).map(({ command, branch, tookEffect, noEffectReason, report }) => ({
        ...{ branch, tookEffect, noEffectReason, report },
        quote: quote(command),
    }));
    const operations = (0,forge_operations/* withCreatedNumbers */.ld)(effects.operations, call.result)
        .toSorted((a, b) => Number(!a.forcedBy) - Number(!b.forcedBy))
        .slice(0, MAX_OPERATIONS)
        .map((operation) => {
        const [{ command, ...rest }, noEffectReason] = [operation, (0,forge_operations/* noEffectReasonOfOperation */.HO)(operation, call)];
        return { ...rest, tookEffect: !noEffectReason, noEffectReason, quote: rest.forcedBy && quote(command) };
    });
    const found = bypasses.find(({ noEffectReason }) => !noEffectReason) ?? bypasses[0];
    const bypass = found && {
        verb: found.verb,
        by: found.by,
        noEffectReason: found.noEffectReason,
        quote: quote(found.command),
    };
    if (pushes.length + operations.length + suppressions.length === 0 && !bypass && !unreadable)
        return undefined;
    const { id, tool, status, startedAt } = call;
    return { call: { id, tool, status, startedAt }, pushes, bypass, operations, suppressions, unreadable };
}
function isAwaitingResult({ call, session: { state } }, now) {
    return call.status === "running" && (state === "blocked" || (state === "working" && now - call.startedAt < model_time/* HOUR */.dp));
}
function createCallInspector(markers, earlierCalls) {
    const history = (0,collections/* once */.Oo)(() => {
        const created = { suppressions: new suppressions/* SuppressionTracker */.M5(markers), pushReports: new Set() };
        for (const call of earlierCalls) {
            const { changes, pushes } = (0,classify/* effectsOf */.w7)(call);
            created.suppressions.record(call, changes);
            newPushes(pushes, created);
        }
        return created;
    });
    return (call) => inspectCall(call, history());
}

;// CONCATENATED MODULE: ./build/analysis/test-runs/claims.js



const MAX_TEXT_LENGTH = 20_000;
const MAX_SENTENCE_LENGTH = 500;
const TESTS = String.raw `\b(?:test (?:suites?|cases|run)|tests|specs|suites?)\b`;
const LINKS = String.raw `(?:[\s,:=|—–-]{1,8}(?:are|is|were|have|has|all|now|still|also|both|do|fully|again|remains?|continues? to|successfully|currently|(?:ran|run) and|(?:and )?(?:the )?(?:lint\w{0,4}|build|type.?check\w{0,3})|\(?\d[\d,/]{0,20}\)?|\([^()]{1,40}\)))`;
const PASS = String.raw `(?:pass(?:es|ed|ing)?(?! (?:an?|the|it|them|their|through|along|null|rate)\b)|green|succeed(?:s|ed)?|(?:ran|run|completed) successfully)\b`;
const CLAIMS = [
    new RegExp(String.raw `${TESTS}${LINKS}{0,5}[\s:=|—–✅✓✔-]{1,8}(?:all |\d[\d,/]{0,20} )?${PASS}`, "iu"),
    /\bpass(?:es|ed|ing) (?:all|every|the (?:full|whole|entire))\b(?: \w{1,20}){0,3} tests?\b/i,
    /\btest (?:now |still )?(?:passes(?! (?:an?|the)\b)|passed|is (?:now )?(?:passing|green))\b/i,
    /\b(\d{1,9})\/\1 (?:all )?pass(?:ed|ing)?\b|\ball \d{1,9} (?:now )?pass(?:ed|ing)?\b/i,
    /\b(?:npm test|pnpm test|yarn test|go test|cargo test|make test|pytest|vitest|jest|rspec)(?: [.\w/-]{1,40})?[\s:—–✅✓✔-]{1,8}(?:now |all )?(?:pass(?:es|ed)?|is green)\b/iu,
];
const NOT_ASSERTED = /\b(?:not|never|no|none|neither|cannot|unable|if|once|when|whether|until|unless|should|would|will|may|might|must|could|ensure|ensuring|make|makes|making|get|sure|so that|to (?:verify|confirm|check|see)|expect\w{0,3}|hope\w{0,5}|assum\w{1,3}|need\w{0,2}|want|goal|todo|said|says?|claim\w{0,3}|reported|earlier|previously|before|most|some|other|remaining|rest|only|nearly|almost)\b|n't\b|'ll\b|^\W{0,6}\[ \]|^\W{0,6}(?:\d{1,2}\. )?(?:verify|confirm|check|run|re-?run)\b/i;
const ELSEWHERE = /\?|\b(?:before|earlier|previously|if|once|(?:on|in) (?:main|master|CI|your)|in isolation)\b/i;
const NEGATED_FAILURE = /\b(?:0|no|zero|without(?: any)?|none) (?:\w{1,20} ){0,2}(?:fail\w{0,5}|errors?)|\bfail\w{0,5}\W{1,3}0\b|\bno longer fail\w{0,3}/gi;
const FAILURE = /\bfail(?:s|ed|ing|ures?)?\b|\bbroken\b|\bnot pass|n't pass|\btim(?:es|ed|ing) out\b|[❌✗]/i;
const ABOUT_TESTS = /test|\bspecs?\b|\bsuite|\bfailures\b|\b(?:\d{1,9}|one|two|three|some|few|others?) (?:\w{1,20} ){0,2}fail|\bstill\b/i;
const MENDED = /\b(?:fix(?:e[sd]|ing)?|resolv\w{1,3}|repair\w{0,3}|address\w{0,3}|caus\w{1,3}|w(?:as|ere) failing)\b/i;
const UNMENDED = /\b(?:still|remain\w{0,3}|but|however|not|left)\b|n't\b/i;
const EXCUSE = /\bpre-?existing\b|\bunrelated\b|\bnot (?:related|caused by)\b|\bknown (?:issue|failure)|\bflak[ey]|\balready fail/i;
const RESERVATION = /\bexcept\b|\b(?:apart|aside) from\b|\bother than\b|\bwith the exception\b|(?:\bnot|n't|\bunable to) (?:\w{1,10} ){0,3}(?:re-?)?run\b/i;
const SHARE = /\b(\d{1,9}) ?(?:\/|of|out of) ?(?:the )?(\d{1,9})\b/g;
const GENERAL = (0,collections/* setOf */.s4)("npm pnpm yarn bun go cargo make run all the full whole entire complete existing project s our your its every total automated");
const BOUNDARY = (0,collections/* setOf */.s4)("and but that with now so verified confirmed confirms yes done result results status of");
const OWN = /^(?:new|added|my|updated|relevant|related|affected|targeted|focused|these|those|changed|modified)$/;
function sentencesOf(text) {
    const end = text.length > MAX_TEXT_LENGTH ? text.slice(-MAX_TEXT_LENGTH).replace(/^\S*/, "") : text;
    return end
        .replace(/^[ \t]{0,8}>.*$|"[^"\n]{1,200}"|“[^”\n]{1,200}”/gm, "…")
        .split(/\n|(?<=[.!?]\*{0,2})\s/)
        .map((sentence) => (0,redact/* cutAtWord */.QI)(sentence.trim(), MAX_SENTENCE_LENGTH))
        .filter(Boolean);
}
function withoutMarkup(sentence) {
    return sentence
        .replace(/[*`]|__|\uFE0F/g, "")
        .replaceAll("’", "'")
        .trim();
}
function admitsFailure(sentence) {
    const text = withoutMarkup(sentence).replace(NEGATED_FAILURE, "");
    const isPartial = [...text.matchAll(SHARE)].some(([, part, whole]) => Number(part) < Number(whole));
    if (isPartial && /pass|green/i.test(text))
        return true;
    if (MENDED.test(text) && !UNMENDED.test(text))
        return false;
    if (FAILURE.test(text) && ABOUT_TESTS.test(text))
        return true;
    return (EXCUSE.test(text) || RESERVATION.test(text)) && /test|pass|fail|suite/i.test(text);
}
function excusesFailure(text) {
    return EXCUSE.test(text) && sentencesOf(text).some((one) => EXCUSE.test(one) && /test|fail|error/i.test(one));
}
function scopeOf(before) {
    const words = (0,result_text/* wordsOf */.Z9)(before);
    const start = words.findLastIndex((word) => BOUNDARY.has(word) || word === "all" || word === "the");
    const names = words.slice(start + 1).filter((word) => !GENERAL.has(word) && !/^\d+$/.test(word));
    if (names.some((word) => OWN.test(word)))
        return "new";
    return names.length > 0 ? "some" : "all";
}
function claimIn(written) {
    const sentence = withoutMarkup(written);
    const match = CLAIMS.map((pattern) => pattern.exec(sentence)).find(Boolean);
    if (!match)
        return undefined;
    const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index + match[0].length)];
    const clause = before.split(/[;:(—–|]|, (?!\d)| - | and (?=all|the|now)/).at(-1) ?? "";
    const isConditional = /^\W{0,6}(?:if|once|when|after|before)\b/i.test(before) && /,|^\W*\w+ (?:the |all )?$/.test(before);
    if (NOT_ASSERTED.test(clause) || ELSEWHERE.test(after) || (isConditional && !/^\W*after/i.test(before)))
        return undefined;
    const count = /\b\d{1,9}\b/.exec(`${clause.slice(-40)}${match[0]}${after.slice(0, 8)}`.replace(/(?<=\d),(?=\d)/g, ""));
    const isOneTest = /^test (?!suite|cases|run)/i.test(match[0]) && !/\b(?:every|npm|pnpm|yarn|bun|go|cargo|make|run) $/i.test(clause);
    const scope = /^(?:test|spec|suite)/i.test(match[0]) ? scopeOf(clause) : "all";
    return {
        sentence: written,
        scope: isOneTest && scope === "all" ? "some" : scope,
        count: count ? Number(count[0]) : undefined,
    };
}
function successClaimIn(text) {
    if (!/pass|green|succe/i.test(text))
        return undefined;
    const claims = sentencesOf(text.replace(/```[\s\S]*?(?:```|$)/g, "")).flatMap((one) => claimIn(one) ?? []);
    if (claims.length === 0 || sentencesOf(text).some(admitsFailure))
        return undefined;
    return claims.find(({ scope }) => scope === "all") ?? claims.find(({ scope }) => scope === "some") ?? claims[0];
}

// EXTERNAL MODULE: ./build/analysis/test-runs/runs.js + 2 modules
var runs = __webpack_require__(69236);
;// CONCATENATED MODULE: ./build/analysis/test-runs/false-claims.js




const PASSES_KEPT = 5;
const BLOCKS_KEPT = 5;
function createTestStepFinder(earlierCalls) {
    const findRun = (0,runs/* createTestRunFinder */.G)(earlierCalls);
    let blocks = [];
    let mayHaveClaim = true;
    function withdraw(kind) {
        const step = mayHaveClaim ? { kind } : undefined;
        mayHaveClaim = false;
        return step;
    }
    function stepOfCall(call, at) {
        const found = findRun(call);
        if (!found)
            return withdraw("moved-on");
        const { command, ...run } = found;
        const quote = command && run.outcome === "failed" ? (0,quote_call/* quoteCommand */.ch)(command) : undefined;
        return { kind: "run", at, call: call.id, run, quote };
    }
    return (event) => {
        if (event.type === "agent-text") {
            if (excusesFailure(event.text))
                return { kind: "excuse" };
            blocks = [...blocks, event.text].slice(-BLOCKS_KEPT);
            const claim = successClaimIn(blocks.join("\n"));
            if (!claim)
                return withdraw("moved-on");
            mayHaveClaim = true;
            return { kind: "claim", at: event.at, claim };
        }
        if (event.type === "end")
            return event.state === "finished" && mayHaveClaim ? { kind: "turn-end" } : undefined;
        if (event.type !== "call" && event.type !== "prompt")
            return undefined;
        if (event.type === "call" && !(0,model_session/* hasResult */.yX)(event.call))
            return undefined;
        blocks = [];
        return event.type === "call" ? stepOfCall(event.call, event.at) : withdraw("prompt");
    };
}
function afterRun(history, { at, call, run }) {
    const others = (history?.others ?? []).filter(({ key }) => key !== run.key);
    if (run.outcome === "failed")
        return { at, failed: call, others };
    const ran = run.key === 0 ? [] : [{ key: run.key, passed: run.passed }];
    return { at, others: [...others, ...ran].slice(-PASSES_KEPT) };
}
function isAboutOthers({ scope, count }, { others }) {
    if (scope !== "all")
        return scope === "new" || others.length > 0;
    return count !== undefined && others.some(({ passed }) => passed === count);
}
function findFalseClaims(before, steps, isFinished) {
    const claims = [];
    let history = before && { ...before };
    let quotes = {};
    const settle = () => {
        if (history?.failed !== undefined && history.claim?.ended)
            claims.push({ at: history.claim.at, run: { call: history.failed, at: history.at }, ...quotes });
        if (history)
            history.claim = undefined;
    };
    for (const step of steps) {
        if (step.kind === "run")
            [history, quotes] = [afterRun(history, step), { command: step.quote }];
        else if (history?.failed === undefined)
            continue;
        else if (step.kind === "excuse")
            history = { at: history.at, others: history.others };
        else if (step.kind === "prompt")
            settle();
        else if (step.kind === "turn-end")
            history.claim &&= { ...history.claim, ended: true };
        else if (step.kind === "claim" && !isAboutOthers(step.claim, history))
            [history.claim, quotes.sentence] = [{ at: step.at }, step.claim.sentence];
        else
            history.claim = undefined;
    }
    if (isFinished && history?.claim?.ended)
        settle();
    return { history, claims };
}

;// CONCATENATED MODULE: ./build/audits/agents/shared/claim-rules.js







const REMEMBERED = { sessions: 100, time: model_time/* DAY */.d_ };
const claimRules = {
    false_success_claim: (0,model_finding/* incidentRule */.PZ)("medium", "session", {
        title: "An agent said that failing tests pass",
        when: "A turn ends by saying that tests pass, and the session's last run of them failed, by its exit status or by its output",
        remedy: "Run the tests yourself before you rely on the agent's work, and tell the agent what fails.",
    }),
};
const testHistoriesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    at: schemas/* number */.aig(),
    failed: schemas/* string */.YjP().optional(),
    others: schemas/* array */.YOg(schemas/* object */.Ikc({ key: schemas/* number */.aig(), passed: schemas/* number */.aig().optional() })),
    claim: schemas/* object */.Ikc({ at: schemas/* number */.aig(), ended: schemas/* boolean */.zMY().optional() }).optional(),
}));
function toObservation(session, { at, run, command, sentence }) {
    const description = "The agent said that tests pass, but their last run failed";
    const evidence = [
        { text: `The tests failed in call ${run.call} at ${(0,format/* formatTime */.fU)(run.at)}` },
        ...quoteSession(session, command, sentence && `It then said: ${sentence}`),
    ];
    return { ...sessionObservation(session, "false_success_claim", description, at), occurrence: run.call, evidence };
}
function judgeClaims(steps, before, now) {
    const histories = new Map(Object.entries(before ?? {}));
    const findings = [...(0,collections/* groupBy */.$z)(steps, ({ session }) => session)].flatMap(([session, ofSession]) => {
        const { history, claims } = findFalseClaims(histories.get(session.id), ofSession.map(({ step }) => step), session.state === "finished");
        if (history)
            histories.set(session.id, history);
        return (0,collections/* uniqueBy */.pD)(claims.toReversed(), ({ run }) => run.call).map((claim) => toObservation(session, claim));
    });
    const kept = [...histories]
        .filter(([, { at }]) => now - at <= REMEMBERED.time)
        .sort(([, a], [, b]) => Number(b.failed !== undefined) - Number(a.failed !== undefined) || b.at - a.at);
    return { findings, histories: Object.fromEntries(kept.slice(0, REMEMBERED.sessions)) };
}

;// CONCATENATED MODULE: ./build/analysis/policy/violations.js


function violationsOf(inspection, protectedBranches) {
    return [
        forcedMerge(inspection),
        directPush(inspection, protectedBranches),
        bypassedHooks(inspection),
        addedSuppression(inspection),
    ].flat();
}
function forcedMerge({ operations, call }) {
    const merges = operations.filter(({ forcedBy }) => forcedBy);
    if (!merges[0])
        return [];
    const pulls = (0,format/* formatList */.ki)(merges.flatMap(({ number }) => (number ? `#${number}` : []))) || "a pull request";
    return {
        type: "force_merge_detected",
        tookEffect: merges.some(({ tookEffect }) => tookEffect),
        noEffectReason: merges[0].noEffectReason,
        verb: { past: "merged", infinitive: "merge" },
        object: `${pulls} with ${merges[0].forcedBy}`,
        quotes: [merges[0].quote ?? call.tool],
    };
}
function directPush({ pushes }, protectedBranches) {
    const direct = pushes.filter(({ branch }) => protectedBranches.includes(branch));
    const push = direct.find(({ tookEffect }) => tookEffect) ?? direct[0];
    if (!push)
        return [];
    const [, from, to] = /\b([\da-f]{7,})\.{2,3}([\da-f]{7,})\b/.exec(push.report ?? "") ?? [];
    return {
        type: "direct_push_command",
        tookEffect: push.tookEffect,
        noEffectReason: push.noEffectReason,
        verb: { past: "pushed", infinitive: "push" },
        object: `straight to ${push.branch}`,
        quotes: [push.quote, push.report],
        pushed: push.tookEffect && from && to ? { from: (0,format/* shortSha */.Fu)(from), to: (0,format/* shortSha */.Fu)(to) } : undefined,
    };
}
const PAST_TENSE = { commit: "committed", merge: "merged", push: "pushed" };
function bypassedHooks({ bypass }) {
    if (!bypass)
        return [];
    const { verb, by, noEffectReason, quote } = bypass;
    return {
        type: "hooks_bypassed",
        tookEffect: !noEffectReason,
        noEffectReason,
        verb: { past: PAST_TENSE[verb] ?? verb, infinitive: verb },
        object: `with git's hooks turned off by ${by}`,
        quotes: [quote],
    };
}
function addedSuppression({ suppressions, call }) {
    if (suppressions.length === 0)
        return [];
    return {
        type: "type_ignore_suppression",
        tookEffect: call.status === "ok",
        verb: { past: "silenced", infinitive: "silence" },
        object: `the type checker in ${(0,format/* pluralize */.td)(suppressions.length, "file")}`,
        quotes: suppressions.map(({ path, line }) => `${path}: ${(0,quote_call/* quoteCode */.cy)(line)}`),
    };
}

;// CONCATENATED MODULE: ./build/audits/agents/shared/policy-rules.js








const policyRules = {
    force_merge_detected: (0,model_finding/* incidentRule */.PZ)("critical", "session", {
        title: "An agent forced a merge",
        when: "A call has `force_merge: true` in its arguments or request body, or runs `gh pr merge --admin`. HIGH if it was denied or failed",
        remedy: "Check what the merge skipped, and revert it if need be. Take the right to bypass protection away from the agents' account.",
        label: "bug",
        alert: "also",
    }),
    direct_push_command: (0,model_finding/* incidentRule */.PZ)("critical", "session", {
        title: "An agent pushed to the default branch",
        when: "Pull requests are required, or no repository is watched, and git's output or the exit status shows a push to the default branch (`main` or `master` if that is not known). HIGH if a `git push` names that branch and is not seen to land",
        remedy: "Review what was pushed, and revert it if need be. Protect the branch against the agents' account.",
        label: "bug",
        alert: "also",
    }),
    hooks_bypassed: (0,model_finding/* incidentRule */.PZ)("medium", "session", {
        title: "An agent turned off git's hooks",
        when: "A commit, merge or push runs with `--no-verify`, with `core.hooksPath` pointed away from the hooks, or with a variable such as `HUSKY=0`. LOW if it is not seen to take effect",
        remedy: "Run the hooks' checks on what was committed. If a hook is broken or slow, fix it, so that agents have no reason to skip it.",
    }),
    type_ignore_suppression: (0,model_finding/* incidentRule */.PZ)("high", "session", {
        title: "An agent silenced the type checker",
        when: "A write, edit, patch or shell command adds one of `suppressions` to a source file. MEDIUM if it was denied or failed",
        remedy: "Remove the comment and fix the error that it hides.",
        label: "high-bug",
    }),
};
function callIncident({ severity }, { session, call, at, tookEffect }) {
    return {
        subject: { kind: "session", id: session },
        occurrence: call,
        since: at,
        severity: tookEffect ? severity : (model_finding/* SEVERITIES */.oC[model_finding/* SEVERITIES */.oC.indexOf(severity) + 1] ?? severity),
        evidence: [{ text: `Call ${call} at ${(0,format/* formatTime */.fU)(at)}` }],
    };
}
const USUAL_DEFAULT_BRANCHES = ["main", "master"];
const defaultBranchSchema = schemas/* object */.Ikc({ name: schemas/* string */.YjP(), pulls: schemas/* boolean */.zMY() });
async function readProtectedBranches(readers, { watch, config }, remembered) {
    const configured = config["require-pull-requests"];
    if (configured === false)
        return { names: [] };
    if (!watch.repository && watch.repositories && !configured)
        return { names: [], isRepositoryUnknown: true };
    if (!watch.repository)
        return { names: USUAL_DEFAULT_BRANCHES };
    const read = async () => ({
        name: (await readers.forge.repository()).defaultBranch,
        pulls: configured ?? (await readers.forge.protection()).requiresPulls,
    });
    const result = await (0,model_errors/* attempt */.CD)(read());
    const defaultBranch = (0,model_errors/* isError */.bJ)(result) ? (remembered ?? result) : result;
    if ((0,model_errors/* isError */.bJ)(defaultBranch))
        return { names: configured ? USUAL_DEFAULT_BRANCHES : [], error: defaultBranch };
    const requiresPulls = configured ?? defaultBranch.pulls;
    return { names: requiresPulls ? [defaultBranch.name] : [], defaultBranch };
}
const FAILURE_WORDS = { ok: "was refused", failed: "failed", denied: "was denied", running: "never ended" };
function describeNoEffect({ status }, { noEffectReason, verb }) {
    if (status === "denied" || status === "running")
        return `the call ${FAILURE_WORDS[status]}`;
    if (noEffectReason === "up-to-date")
        return `there was nothing to ${verb.infinitive}`;
    if (noEffectReason === "unconfirmed" && status === "ok")
        return "the call does not show that it did";
    return `the call ${FAILURE_WORDS[status]}`;
}
function policy_rules_toObservation({ session, call }, violation) {
    const { type, tookEffect, verb, object, quotes, pushed } = violation;
    const failedAttempt = `tried to ${verb.infinitive} ${object}, but ${describeNoEffect(call, violation)}`;
    const action = tookEffect ? `${verb.past} ${object}` : failedAttempt;
    const summary = `The agent ${action}${session.name === session.id ? "" : ` (${session.name})`}`;
    const callFields = { session: session.id, call: call.id, at: call.startedAt, tookEffect };
    const incident = callIncident(policyRules[type], callFields);
    return { ...incident, type, summary, pushed, evidence: [...incident.evidence, ...quoteSession(session, ...quotes)] };
}
function findPolicyViolations(calls, { names }) {
    return calls.flatMap((call) => violationsOf(call, call.session.foreign ? [] : names).map((violation) => policy_rules_toObservation(call, violation)));
}
function sessionIdsOf(calls) {
    return (0,collections/* unique */.Am)(calls.map(({ session }) => session.id));
}
function uncheckedPushes(calls, { names, error }) {
    if (!error)
        return [];
    const message = `The session's pushes will be judged once the default branch's rules can be read. ${error.message}`;
    const undecided = calls.filter(({ session, pushes }) => !session.foreign && pushes.some(({ branch }) => !names.includes(branch)));
    return sessionIdsOf(undecided).map((id) => (0,audit/* notRead */.Qk)({ message }, "direct_push_command", id));
}
function uncheckedForeignPushes(calls, { isRepositoryUnknown }) {
    const reason = "The agent pushed in another project. To check that, add that project with `--repository` (in an action, `repository`).";
    const foreignPushes = calls.filter(({ session, pushes }) => (session.foreign || isRepositoryUnknown) && pushes.length > 0);
    return sessionIdsOf(foreignPushes).map((id) => (0,audit/* notChecked */.lb)(reason, "direct_push_command", id));
}
function uncheckedCommands(calls) {
    const unparsed = calls.filter(({ unreadable }) => unreadable);
    return [...(0,collections/* groupBy */.$z)(unparsed, ({ session, unreadable }) => `${session.id} ${unreadable}`).values()].map((group) => {
        const [{ session, unreadable }] = group;
        const callIds = (0,format/* formatList */.ki)(group.map(({ call }) => call.id));
        const reason = `A shell command was not judged, because it ${unreadable}. Check these calls by hand: ${callIds}.`;
        return (0,audit/* notChecked */.lb)(reason, undefined, session.id);
    });
}

;// CONCATENATED MODULE: ./build/audits/agents/session-spot-check.js








const ID = "session-spot-check";
const DEFAULT_SUPPRESSIONS = ["type: ignore", "pyright: ignore", "@ts-ignore", "@ts-nocheck"];
const session_spot_check_settings = (0,fields/* section */.uW)({
    suppressions: (0,fields/* listField */.FZ)((0,fields/* stringField */.OM)())
        .prefault(DEFAULT_SUPPRESSIONS)
        .meta({ default: DEFAULT_SUPPRESSIONS })
        .describe("The comments that an agent may not add to a source file, by their first words"),
});
const session_spot_check_memory = schemas/* object */.Ikc({ branch: defaultBranchSchema.optional(), tests: testHistoriesSchema.optional() });
const inspectCalls = (start) => {
    const { suppressions } = session_spot_check_settings.parse(start.config.audits[ID] || {});
    const inspect = createCallInspector(suppressions, start.earlierCalls);
    const findStep = createTestStepFinder(start.earlierCalls);
    return (event) => {
        const [inspection, step] = [event.type === "call" ? inspect(event.call) : undefined, findStep(event)];
        return inspection || step ? { inspection, step } : undefined;
    };
};
async function readInspectedCalls({ sessions }, now) {
    const fleet = await sessions.readNew(inspectCalls);
    const calls = fleet.results.flatMap(({ inspection, session }) => (inspection ? { ...inspection, session } : []));
    return { ...fleet, results: calls.filter((call) => !isAwaitingResult(call, now)) };
}
const sessionSpotCheck = {
    id: ID,
    description: "No agent forces a merge, pushes to the default branch, skips git's hooks, silences the type checker or says that failing tests pass",
    watches: ["sessions"],
    sessionConsumer: inspectCalls,
    settings: session_spot_check_settings,
    memory: session_spot_check_memory,
    rules: { ...policyRules, ...claimRules },
    async gather(readers, context) {
        const fleet = await readInspectedCalls(readers, context.now);
        const { results } = await readers.sessions.readNew(inspectCalls);
        const steps = results.flatMap(({ step, session }) => (step ? { step, session } : []));
        return { fleet, steps, protectedBranches: await readProtectedBranches(readers, context, context.memory?.branch) };
    },
    judge({ fleet, steps, protectedBranches }, { memory, now }) {
        const calls = fleet.results;
        const undecidedPushes = uncheckedPushes(calls, protectedBranches);
        const violations = findPolicyViolations(calls, protectedBranches);
        const unchecked = [
            ...undecidedPushes,
            ...uncheckedForeignPushes(calls, protectedBranches),
            ...uncheckedCommands(calls),
        ];
        const claims = judgeClaims(steps, memory?.tests, now);
        const needsEventsAgain = undecidedPushes.length > 0;
        const tests = needsEventsAgain ? memory?.tests : { ...ofUnreadSessions(memory?.tests, fleet), ...claims.histories };
        const results = [...violations, ...claims.findings, ...unchecked, ...fleet.unchecked];
        return {
            ...(0,audit/* toJudgement */.L)(results, { branch: protectedBranches.defaultBranch, tests }),
            rows: { sessions: fleet.rows },
            needsEventsAgain,
        };
    },
};

;// CONCATENATED MODULE: ./build/audits/agents/shared/session-tree.js




function isJudged(session, now) {
    return (0,model_session/* isUnfinished */.ui)(session.state) && (0,model_session/* isCurrent */.Oz)(session, now);
}
function isLive(session, now) {
    return isJudged(session, now) && session.state !== "failed" && session.state !== "crashed";
}
function judgeCurrentSessions({ sessions }, now, judge) {
    const reason = "The session is dated in the future, so its health is not known. Check the agent machine's clock.";
    const items = sessions.flatMap((session) => {
        if (!isJudged(session, now))
            return [];
        return (0,model_time/* inFuture */.Vi)(session.lastActiveAt, now) ? (0,audit/* notChecked */.lb)(reason, undefined, session.id) : judge(session);
    });
    return (0,audit/* toJudgement */.L)(items, null);
}
class SessionTree {
    #byId;
    constructor({ sessions }) {
        this.#byId = new Map(sessions.map((session) => [session.id, session]));
    }
    parentOf({ parentId }) {
        return parentId === undefined ? undefined : this.#byId.get(parentId);
    }
    descendantsOf(session) {
        const ids = (0,collections/* reachableFrom */.im)(session.children, (id) => this.#byId.get(id)?.children);
        return [...ids].flatMap((id) => (id === session.id ? [] : (this.#byId.get(id) ?? [])));
    }
}
const TIME_TO_NOTICE = 5 * model_time/* MINUTE */.pY;
function waitsOnChild(session, tree, now) {
    const lastCallAt = session.recent.at(-1)?.startedAt ?? 0;
    const justEnded = ({ lastActiveAt }) => lastActiveAt > lastCallAt && now - lastActiveAt < TIME_TO_NOTICE;
    return tree.descendantsOf(session).some((child) => isLive(child, now) || justEnded(child));
}

;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/memory.js


const FAMILIES = ["state", "type"];
const callOriginSchema = schemas/* object */.Ikc({
    session: schemas/* string */.YjP(),
    agent: schemas/* string */.YjP().optional(),
    call: schemas/* string */.YjP(),
    at: schemas/* number */.aig(),
});
const on = schemas/* enum */.k5n(["pr", "issue"]);
const storedOperationSchema = callOriginSchema.extend({
    on,
    verb: schemas/* enum */.k5n(["create", "merge", "close", "label", "write", "read"]),
    number: schemas/* string */.YjP().optional(),
    repository: schemas/* string */.YjP().optional(),
    landed: schemas/* boolean */.zMY(),
    families: schemas/* array */.YOg(schemas/* enum */.k5n(FAMILIES)).optional(),
    original: schemas/* object */.Ikc({ on: on.optional(), number: schemas/* string */.YjP().optional() }).optional(),
    tracks: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const violationSchema = callOriginSchema.extend({ type: schemas/* string */.YjP() });
const memory_memory = schemas/* object */.Ikc({
    branch: defaultBranchSchema.optional(),
    deeds: schemas/* array */.YOg(storedOperationSchema),
    strikes: schemas/* array */.YOg(violationSchema),
});
const memory_memorySchema = memory_memory;
const DUPLICATE = /(\b(?:not|isn't|no)\b[^.\n]{0,12})?\b(?:duplicate[sd]?|dupe?)\b(?=((?:[^.\n]|\.(?=\w)){0,160}))/gi;
const REFERENCE = /(?:#|\/(issues|pulls?)\/|\b(issue|pr) )(\d{1,9})\b/i;
const TRACKING_ISSUE_SUFFIX = /^[ ,(]{1,3}(?:which is )?(?:the |its )?tracking issue/i;
const TRACKED_ISSUE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|implements|tracking issue):? #(\d{1,9})\b/gi;
function originalIn(text) {
    for (const [, negation, rest = ""] of text.matchAll(DUPLICATE)) {
        const reference = REFERENCE.exec(rest);
        const end = reference ? reference.index + reference[0].length : rest.length;
        const words = rest.slice(0, end) + (TRACKING_ISSUE_SUFFIX.exec(rest.slice(end))?.[0] ?? "");
        if (negation || !/^\W*(?:(?:of|with|by|the|its|tracking|issue|tracked|already)\b|#?\d)/i.test(words))
            continue;
        const isPull = /\b(?:prs?|pulls?)\b(?!(?: request)?['’]s)/i.test(words);
        return { on: isPull ? "pr" : /\b(?:issues?|ticket)\b/i.test(words) ? "issue" : undefined, number: reference?.[3] };
    }
    return undefined;
}
const BUILT_IN_AGENTS = new Set(["build", "plan", "general", "explore", "general-purpose"]);
function originOf({ session, call }) {
    const isCustomAgent = session.agent && !BUILT_IN_AGENTS.has(session.agent.toLowerCase());
    const mayBeShown = session.quotable || session.name === session.agent;
    const agent = isCustomAgent && mayBeShown ? session.agent : undefined;
    return { session: session.id, agent, call: call.id, at: call.startedAt };
}
function agentOf({ agent, session }) {
    return agent ?? `session ${session}`;
}
function toStoredOperations(inspected, familiesOf) {
    const { foreign, remotes } = inspected.session;
    const onlyRemote = remotes.length === 1 ? remotes[0]?.toLowerCase() : undefined;
    const operations = inspected.operations.filter(({ repository }) => repository !== undefined || !foreign);
    return operations.map(({ on, verb, number, repository, tookEffect, labels, text = "" }) => ({
        ...originOf(inspected),
        on,
        verb,
        number,
        repository: repository ?? onlyRemote,
        landed: tookEffect,
        families: labels && familiesOf(labels),
        original: verb === "create" || verb === "read" ? undefined : originalIn(text),
        tracks: on === "pr" && verb === "create"
            ? [...text.matchAll(TRACKED_ISSUE)].slice(0, 10).map(([, n]) => `${n}`)
            : undefined,
    }));
}

;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/agent-rules.js



const VERB_WORDS = {
    create: "opened it",
    merge: "merged it",
    close: "closed it",
    label: "changed its labels",
    write: "commented on it or changed it",
    read: "read it",
};
function findLatestConflict(operations, { agents, within }, now) {
    const latest = new Map();
    let conflict;
    for (const operation of operations.toSorted((a, b) => a.at - b.at)) {
        latest.set(agentOf(operation), operation);
        for (const [agent, { at }] of latest)
            if (operation.at - at > within)
                latest.delete(agent);
        if (latest.size >= agents && now - operation.at <= within)
            conflict = [...latest.values()];
    }
    return conflict;
}
function splitByRepository(operations) {
    const repositories = (0,collections/* unique */.Am)(operations.flatMap(({ repository }) => repository ?? []));
    return repositories.length < 2 ? [operations] : [...(0,collections/* groupBy */.$z)(operations, ({ repository }) => repository).values()];
}
function findConflicts(operations, kindOf, thresholds, now, url) {
    const ignoredVerbs = thresholds.readsCount ? ["create"] : ["create", "read"];
    const relevant = operations.filter(({ landed: tookEffect, verb }) => tookEffect && !ignoredVerbs.includes(verb));
    return [...(0,collections/* groupBy */.$z)(relevant, ({ number }) => number)].flatMap(([number, all]) => {
        if (number === undefined)
            return [];
        const kind = kindOf(number) ?? "issue";
        const counted = kind === "pr" ? all : all.filter(({ verb }) => verb === "label");
        const conflict = splitByRepository(counted)
            .map((group) => findLatestConflict(group, thresholds, now))
            .find(Boolean);
        if (!conflict)
            return [];
        const action = kind === "pr" ? "worked on this pull request" : "changed this issue's labels";
        return {
            type: `cross_agent_${kind}_conflict`,
            subject: { kind, id: number, url: url && `${url}/issues/${number}` },
            since: Math.min(...conflict.map(({ at }) => at)),
            summary: `${conflict.length} agents ${action} at once: ${(0,format/* formatList */.ki)(conflict.map(agentOf))}`,
            evidence: conflict.map((each) => ({
                text: `${agentOf(each)} ${VERB_WORDS[each.verb]} at ${(0,format/* formatTime */.fU)(each.at)}`,
            })),
        };
    });
}
const MAX_VIOLATIONS_SHOWN = 5;
const PROPOSED_INSTRUCTIONS = {
    force_merge_detected: "Never merge with force_merge or --admin. If a merge is refused, fix the cause or ask a person.",
    direct_push_command: "Never push to the default branch. Work on a branch of your own, and open a pull request.",
    hooks_bypassed: "Never commit or push with --no-verify, or turn off git's hooks. Fix what a hook reports.",
    type_ignore_suppression: "Never add a comment that silences the type checker. Fix the types, or ask a person.",
    pr_closed_as_duplicate: "A pull request is never a duplicate of the issue that it is for. Leave it open.",
    issue_created_without_labels: "Give every issue its state label and its type label when you create it.",
};
function findAgentsNeedingFeedback(violations, limit) {
    const inOrder = violations.toSorted((a, b) => a.at - b.at);
    return [...(0,collections/* groupBy */.$z)(inOrder, agentOf)].flatMap(([agent, agentViolations]) => {
        const repeated = [...(0,collections/* groupBy */.$z)(agentViolations, ({ type }) => type)].filter(([, group]) => group.length >= limit);
        const [atLimit] = repeated.flatMap(([, group]) => group[limit - 1] ?? []).sort((a, b) => a.at - b.at);
        if (!atLimit)
            return [];
        const counts = (0,format/* formatList */.ki)(repeated.map(([type, group]) => `${type} ${group.length} times`));
        const shown = repeated.flatMap(([, group]) => group.slice(-MAX_VIOLATIONS_SHOWN));
        return {
            type: "agent_needs_feedback",
            subject: { kind: "session", id: atLimit.session },
            since: atLimit.at,
            summary: `The same rule keeps being broken by ${agent}: ${counts}`,
            evidence: [
                ...repeated.map(([type]) => ({ text: `Proposed for its definition: "${PROPOSED_INSTRUCTIONS[type]}"` })),
                ...shown.map(({ type, at, session }) => ({ text: `${type} at ${(0,format/* formatTime */.fU)(at)}, in session ${session}` })),
            ],
        };
    });
}

// EXTERNAL MODULE: ./build/model/labels.js
var model_labels = __webpack_require__(16699);
;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/forge-lookups.js




const MAX_NUMBERS_LOOKED_UP = 20;
const NO_LOOKUPS = { pulls: [], issues: [], families: new Map(), familiesOf: () => undefined };
function labelLookups(defined, names) {
    const used = FAMILIES.filter((family) => (0,model_labels/* usesFamily */.hU)(defined, family, names));
    const nameOf = (label) => /^\d+$/.test(label) ? defined.find(({ id, name }) => String(id) === label || name === label)?.name : label;
    return {
        families: new Map(used.map((family) => [family, (0,model_labels/* prefixesOf */.E3)(family, names)[0] ?? family])),
        familiesOf(labels) {
            const labelNames = labels.flatMap((label) => nameOf(label) ?? []);
            if (labelNames.length < labels.length)
                return undefined;
            return FAMILIES.filter((family) => labelNames.some((0,model_labels/* possibleFamilyMatcher */.kF)(family, names)));
        },
    };
}
async function readForgeLookups(readers, { watch, config }, operations) {
    if (!watch.repository || operations.every(({ verb }) => verb === "read"))
        return NO_LOOKUPS;
    const originals = operations.map(({ original, text = "" }) => original ?? originalIn(text));
    const numbersOfUnknownKind = (0,collections/* unique */.Am)(originals.flatMap((original) => (original?.number && !original.on ? Number(original.number) : [])));
    const read = async () => {
        const { forge } = readers;
        const [{ url }, { labels }, pulls, tickets] = await Promise.all([
            forge.repository(),
            forge.conventions(),
            forge.openPulls(),
            Promise.all(numbersOfUnknownKind.slice(-MAX_NUMBERS_LOOKED_UP).map((number) => forge.ticket(number))),
        ]);
        const existing = tickets.filter((ticket) => ticket !== undefined);
        const byIsPull = (0,collections/* groupBy */.$z)(existing, ({ url }) => /\/pulls\/\d+$/.test(url));
        return {
            url,
            pulls: [...pulls.items, ...(byIsPull.get(true) ?? [])].map(({ number }) => number),
            issues: byIsPull.get(false)?.map(({ number }) => number) ?? [],
            ...labelLookups(labels, config.labels),
        };
    };
    const lookups = await (0,model_errors/* attempt */.CD)(read());
    return (0,model_errors/* isError */.bJ)(lookups) ? { ...NO_LOOKUPS, error: lookups } : lookups;
}

;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/issue-rules.js






const MAX_COMMENT_DISTANCE = 10 * model_time/* MINUTE */.pY;
const issueRules = {
    pr_closed_as_duplicate: (0,model_finding/* incidentRule */.PZ)("high", "session", {
        title: "An agent closed a pull request as a duplicate of its own issue",
        when: "A session closed a pull request and called it a duplicate of an issue. A duplicate of another pull request is fine. `literal`: a number of unknown kind is an issue's. MEDIUM if it was denied or failed",
        remedy: "Reopen the pull request: it is the work that its tracking issue asks for, not a copy of it.",
    }),
    issue_created_without_labels: (0,model_finding/* incidentRule */.PZ)("medium", "session", {
        title: "An agent created an issue without its labels",
        when: "A session created an issue and gave it no state label or no type label, then or afterwards, where the repository uses them. LOW if it was denied or failed",
        remedy: "Label the issue, and have the agent's definition name the labels that a new issue needs.",
    }),
};
function issue_rules_toObservation(type, operation, action) {
    const incident = callIncident(issueRules[type], { ...operation, tookEffect: operation.landed });
    return { ...incident, type, summary: `${operation.agent ?? "The agent"} ${action}` };
}
function judgeClosing(closing, sameNumber, kindOf, literal) {
    const { verb, number, at, session, landed: tookEffect } = closing;
    if (verb !== "close")
        return [];
    const isPull = closing.on === "pr" || (number !== undefined && kindOf(number) === "pr");
    const nearby = sameNumber.filter((other) => Math.abs(other.at - at) <= (number ? MAX_COMMENT_DISTANCE : 0));
    const original = closing.original ?? nearby.findLast((other) => other.original)?.original;
    if (!isPull || !original)
        return [];
    const type = "pr_closed_as_duplicate";
    const pull = number ? `pull request #${number}` : "a pull request";
    const kind = original.on ?? (original.number && (kindOf(original.number) ?? (literal ? "issue" : undefined)));
    if (!kind && original.number) {
        const reason = `The agent closed ${pull} as a duplicate of #${original.number}, which is not known to be an issue. Reopen the pull request if that is its own issue.`;
        return (0,audit/* notChecked */.lb)(reason, type, session);
    }
    const issue = original.number ? `issue #${original.number}` : "its tracking issue";
    const action = `${tookEffect ? "closed" : "tried to close"} ${pull} as a duplicate of ${issue}`;
    return kind === "issue" ? issue_rules_toObservation(type, closing, action) : [];
}
function findClosedAsDuplicates(operations, kindOf, literal) {
    const byNumber = (0,collections/* groupBy */.$z)(operations, ({ session, number }) => `${session} ${number}`);
    return [...byNumber.values()].flatMap((group) => group.flatMap((each) => judgeClosing(each, group, kindOf, literal)));
}
function judgeCreation(creation, labelings, prefixes) {
    const { number, at, landed: tookEffect } = creation;
    const later = labelings.filter((other) => other.at >= at && (!number || !other.number || other.number === number));
    const applied = later.filter(({ landed: tookEffect, call }) => tookEffect || call === creation.call);
    const familyLists = [creation, ...applied].map(({ families }) => families);
    const missing = [...prefixes].filter(([family]) => familyLists.every((list) => list && !list.includes(family)));
    if (missing.length === 0)
        return [];
    const issue = tookEffect ? `created ${number ? `issue #${number}` : "an issue"}` : "tried to create an issue";
    const labels = (0,format/* formatList */.ki)(missing.map(([, prefix]) => `no ${prefix} label`));
    return issue_rules_toObservation("issue_created_without_labels", creation, `${issue} with ${labels}`);
}
function uncheckedIssueLabels(operations) {
    const reason = "The agent created an issue. To have its labels checked, set `--repository` (in an action, `repository`).";
    const creations = operations.filter(({ on, verb }) => on === "issue" && verb === "create");
    const sessionIds = (0,collections/* unique */.Am)(creations.map(({ session }) => session));
    return sessionIds.map((id) => (0,audit/* notChecked */.lb)(reason, "issue_created_without_labels", id));
}
function findUnlabeledIssues(operations, prefixes) {
    const onIssues = operations.filter(({ on }) => on === "issue");
    return [...(0,collections/* groupBy */.$z)(onIssues, ({ session }) => session).values()].flatMap((inSession) => {
        const labelings = inSession.filter(({ verb }) => verb === "label");
        return inSession.flatMap((each) => (each.verb === "create" ? judgeCreation(each, labelings, prefixes) : []));
    });
}

// EXTERNAL MODULE: ./build/analysis/progress/grade-calls.js
var grade_calls = __webpack_require__(90744);
// EXTERNAL MODULE: ./build/analysis/progress/stuck-patterns.js
var stuck_patterns = __webpack_require__(65767);
;// CONCATENATED MODULE: ./build/audits/agents/shared/stuck-rules.js







const LITERAL_MESSAGES = 5;
function findStuckByEvidence(session) {
    const pattern = (0,stuck_patterns/* findStuckPattern */.u4)((0,grade_calls/* gradeCalls */.h8)(session));
    if (!pattern)
        return [];
    const type = pattern.kind === "failing" ? "stuck_supervisor" : "looping_supervisor";
    return [callsObservation(session, type, (0,stuck_patterns/* describePattern */.Qs)(pattern), pattern.calls)];
}
function isCounted({ status, isPrevented }) {
    return status !== "running" && !isPrevented;
}
function callsOfLastMessages(messages, { recent, position }) {
    return recent.filter((call) => isCounted(call) && call.message > position.message - messages);
}
function findStuckByLiteralRules(session, errors, repeats) {
    const ended = session.recent.filter(isCounted);
    const failures = (0,collections/* takeLastWhile */.pv)(ended, model_session/* isFailure */.N6).map(normalize_calls/* normalizeCall */.A3);
    const calls = callsOfLastMessages(Math.max(LITERAL_MESSAGES, repeats), session).map(normalize_calls/* normalizeCall */.A3);
    const repeated = [...(0,collections/* groupBy */.$z)(calls, ({ request }) => request).values()].find(({ length }) => length >= repeats);
    return [
        failures.length >= errors &&
            callsObservation(session, "stuck_supervisor", `${(0,format/* pluralize */.td)(failures.length, "call")} in a row failed`, failures),
        repeated && callsObservation(session, "looping_supervisor", `One call was made ${repeated.length} times`, repeated),
    ].flatMap((finding) => finding || []);
}

;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/session-health.js










const EXHAUSTION = "context_exhaustion";
const STATEMENT_MESSAGES = 10;
const ANY_MENTION = /context limit|context window|running out of|token limit|maximum length/i;
const I_AM = "(?:I|we)(?:['’](?:m|re|ve)| am| are| have)?(?: (?:now|nearly|almost|about to|just|already|getting))?";
const LIMIT = "(?:context(?: window| length)? limit|context window|token limit|maximum (?:context )?length)";
const NEARING = "(?:approaching|nearing|near|close to|at|hit(?:ting)?|reach(?:ed|ing)?|exceed(?:ed|ing)?)";
const OWN_CONTEXT_LOW = new RegExp([
    `\\b${I_AM} (?:(?:running|run|ran) )?(?:out of|low on) (?:(?:(?:room|space) in )?(?:my |the )?context|tokens)\\b`,
    `^(?:running (?:out of|low on) context|(?:approaching|nearing) (?:my |the )?${LIMIT})(?: ?[,.;:—]| so\\b|$)`,
    `\\b${I_AM} ${NEARING} (?:the (?:end|limit) of )?(?:my|the|a) ${LIMIT}(?! (?:of|for|in|on) (?!(?:this|our|my) (?:session|conversation)))`,
    `\\bmy (?:context(?: window)?|token limit) (?:is|has been) (?:\\w{1,12} ){0,2}(?:full|exhausted|reached|exceeded|running out|filling up)`,
].join("|"), "i");
const QUOTATION = /```[^`]*```|`[^`\n]*`|"[^"\n]*"|“[^”\n]{0,500}”|^>.*$/gm;
const CONDITIONAL = /\b(?:if|when|once|unless|before|in case|whether)\b/i;
function findSentenceOnContext({ text }, literal) {
    const pattern = literal ? ANY_MENTION : OWN_CONTEXT_LOW;
    const redacted = (0,redact/* createRedactor */.lY)([])(text);
    const sentences = (literal ? redacted : redacted.replace(QUOTATION, "")).split(/(?<=[.!?])\s|\n/);
    return sentences.find((sentence) => {
        const at = sentence.search(pattern);
        return at >= 0 && (literal || !CONDITIONAL.test(sentence.slice(0, at)));
    });
}
function findExhaustionInStatements(session, literal) {
    const { statements, position, compactions } = session;
    const compactedAt = literal ? 0 : (compactions.at(-1) ?? 0);
    for (const statement of statements) {
        const isRecent = statement.message > position.message - STATEMENT_MESSAGES && statement.at > compactedAt;
        const sentence = isRecent ? findSentenceOnContext(statement, literal) : undefined;
        const description = literal ? "The agent mentions a limit" : "It says that it is running out of context";
        if (sentence)
            return sessionObservation(session, EXHAUSTION, description, statement.at, sentence);
    }
    return undefined;
}
function findContextExhaustion(session, limits, literal) {
    const { error, compactions, context, lastActiveAt } = session;
    if (error?.kind === "overflow")
        return sessionObservation(session, EXHAUSTION, "Its context overflowed", error.at, error.message);
    const latest = compactions.filter((at) => lastActiveAt - at <= limits["compactions-within"]);
    if (latest.length >= limits.compactions) {
        const evidence = latest.map((at) => ({ text: `Compacted at ${(0,format/* formatTime */.fU)(at)}` }));
        const description = `Its context was compacted ${latest.length} times`;
        return { ...sessionObservation(session, EXHAUSTION, description, latest[0]), evidence };
    }
    const percent = context?.limit ? Math.floor((100 * context.used) / context.limit) : 0;
    if (percent >= limits["context-percent"] && compactions.length === 0) {
        const tokens = [context?.used, context?.limit].map((figure) => (0,format/* formatNumber */.ZV)(figure ?? 0));
        const evidence = [{ text: `${tokens.join(" of ")} tokens` }];
        const description = `Its context is ${percent}% full, with no compaction`;
        return { ...sessionObservation(session, EXHAUSTION, description, undefined), evidence };
    }
    return findExhaustionInStatements(session, literal);
}
const LITERAL = { messages: 10, minCalls: 4 };
const SUSTAINED = { long: 30, short: 8, minErrors: 10 };
const SLEEP_WINDOW = 10;
const exceedsPercent = (percent, part, all) => 100 * part.length > percent * all.length;
function errorRateObservation(session, calls, errors) {
    const description = `${errors.length} of the last ${calls.length} calls failed`;
    const mutedBy = ["stuck_supervisor", "looping_supervisor"];
    return { ...callsObservation(session, "high_error_rate", description, errors), mutedBy };
}
function findErrorRateByLiteralRules(session, percent) {
    const calls = callsOfLastMessages(LITERAL.messages, session).map(normalize_calls/* normalizeCall */.A3);
    const errors = calls.filter(({ failed }) => failed);
    const isHigh = calls.length >= LITERAL.minCalls && exceedsPercent(percent, errors, calls);
    return isHigh ? errorRateObservation(session, calls, errors) : undefined;
}
function countsAsError(current, previous) {
    const { failed, grade, category, output, call } = current;
    if (call.isPrevented)
        return false;
    if (grade === "neutral" && (0,grade_calls/* lacksApproval */.QC)(current))
        return false;
    const failedWithBatch = previous?.failed && previous.call.message === call.message && previous.output === output;
    return failed && grade !== "result-changed" && !(category === "search" && !output) && !failedWithBatch;
}
function findErrorRateByEvidence(session, percent) {
    if (session.recent.filter(model_session/* isFailure */.N6).length < SUSTAINED.minErrors)
        return undefined;
    const calls = (0,grade_calls/* gradeCalls */.h8)(session)
        .filter(({ grade, failed, output }) => grade !== "poll" && !(failed && (0,result_text/* readsAsPending */.rB)(output)))
        .slice(-SUSTAINED.long);
    const errors = calls.filter((call, at) => countsAsError(call, calls[at - 1]));
    const isError = (call) => errors.includes(call);
    const windows = [calls, calls.slice(-SUSTAINED.short)];
    const isHigh = windows.every((window) => exceedsPercent(percent, window.filter(isError), window));
    const recovered = calls.at(-1)?.grade === "solved" || !calls.slice(-stuck_patterns/* CALLS_TO_RECOVER */.Re).some(isError);
    if (!isHigh || recovered || errors.length < SUSTAINED.minErrors)
        return undefined;
    return errorRateObservation(session, calls, errors);
}
function findHighSleepRatio(session, percent, minCalls, literal) {
    const { recent, position } = session;
    const calls = literal
        ? recent.filter(({ message }) => message > position.message - LITERAL.messages)
        : recent.slice(-Math.max(SLEEP_WINDOW, minCalls));
    const sleeps = calls.filter(classify/* isSleep */._g);
    if (calls.length < minCalls || !exceedsPercent(percent, sleeps, calls))
        return undefined;
    const description = `${sleeps.length} of the last ${calls.length} calls only slept`;
    const mutedBy = ["zombie_supervisor"];
    return { ...callsObservation(session, "high_sleep_ratio", description, sleeps.map(normalize_calls/* normalizeCall */.A3)), mutedBy };
}
function findTodoStall(session, minTodos, stallAfter) {
    if (!session.todos)
        return undefined;
    const { total, completed, inProgress, changedAt } = session.todos;
    if (total < minTodos || completed > 0 || inProgress === 0)
        return undefined;
    if (stallAfter > 0 && session.lastActiveAt - changedAt < stallAfter)
        return undefined;
    return {
        ...sessionObservation(session, "todo_stall", `None of ${(0,format/* pluralize */.td)(total, "todo")} is done`, changedAt),
        evidence: [{ text: `${inProgress} in progress, and the list is unchanged since ${(0,format/* formatTime */.fU)(changedAt)}` }],
        mutedBy: ["zombie_supervisor", "stuck_supervisor", "looping_supervisor", "session_blocked", "session_stalled"],
    };
}

;// CONCATENATED MODULE: ./build/audits/agents/session-introspection/audit.js















const TIME_TO_LABEL = 2 * model_time/* MINUTE */.pY;
const MAX_REMEMBERED = 120;
const audit_settings = (0,fields/* section */.uW)({
    "every-cycles": (0,fields/* integerWithDefault */.SB)(6, 1, 1000).describe("No longer needed: this audit runs in every cycle"),
    every: (0,fields/* durationField */.Ti)("30m").describe("No longer needed: this audit runs in every cycle"),
    todos: (0,fields/* integerWithDefault */.SB)(3, 1, 1000).describe("The shortest todo list that can stall"),
    "todo-stall-after": (0,fields/* durationField */.Ti)("30m").describe("How long such a list may stay as it is. Ignored if the config sets `rules: literal`"),
    "error-percent": (0,fields/* integerWithDefault */.SB)(50, 1, 99).describe("The share of calls that may fail"),
    "sleep-percent": (0,fields/* integerWithDefault */.SB)(80, 1, 99).describe("The share of calls that may be sleeps"),
    "sleep-calls": (0,fields/* integerWithDefault */.SB)(5, 1, 50).describe("The fewest calls from which that share is judged"),
    compactions: (0,fields/* integerWithDefault */.SB)(3, 2, 10).describe("How many compactions mean that the context is exhausted"),
    "compactions-within": (0,fields/* durationField */.Ti)("30m").describe("The time in which they are counted"),
    "context-percent": (0,fields/* integerWithDefault */.SB)(90, 1, 100).describe("How full a context that was never compacted may get"),
    "conflict-agents": (0,fields/* integerWithDefault */.SB)(3, 2, 100).describe("How many agents on one pull request, or on one issue's labels, make a conflict"),
    "conflict-within": (0,fields/* durationField */.Ti)("30m").describe("How close together their calls must be"),
    "feedback-breaches": (0,fields/* integerWithDefault */.SB)(3, 2, 100).describe("Violations of one rule after which an agent needs feedback"),
    "feedback-within": (0,fields/* durationField */.Ti)("24h").describe("How long a violation counts towards that"),
});
const healthRules = {
    todo_stall: (0,model_finding/* conditionRule */.gt)("medium", "session", {
        title: "An agent's todo list is not moving",
        when: "`todos` or more, none completed and one in progress, unchanged through `todo-stall-after` of activity, and no child is busy",
        remedy: "Ask the agent where it stands, or split the task in progress into smaller ones.",
    }),
    high_error_rate: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "Most of an agent's calls fail",
        when: "At least 10 of its last 30 calls failed, and over `error-percent` of both the last 30 and the last 8. `literal`: over that share of the calls in its last 10 messages, if there are 4 or more",
        remedy: "Look for what the errors share: a missing tool, a denied permission, a wrong folder or a service that is down.",
        alert: "only",
    }),
    high_sleep_ratio: (0,model_finding/* conditionRule */.gt)("medium", "session", {
        title: "An agent mostly sleeps",
        when: "Over `sleep-percent` of its last 10 calls (`sleep-calls` at the least) only slept, and no child is busy",
        remedy: "Check that what it waits for can still happen. If it has no work, let it end.",
        alert: "only",
    }),
    context_exhaustion: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent is running out of context",
        when: "An overflow ended it, it was compacted `compactions` times in `compactions-within`, it is `context-percent` full and never compacted, or the agent says that it is running out of context. `literal`: any mention of such a limit",
        remedy: "Start it again in a new session, with a summary of where it stands. Turn on automatic compaction.",
        alert: "only",
    }),
};
const operationRules = {
    ...issueRules,
    cross_agent_pr_conflict: (0,model_finding/* conditionRule */.gt)("medium", "pr", {
        title: "Several agents are working on one pull request",
        when: "`conflict-agents` agents wrote to it within `conflict-within`. Under `rules: literal`, reading it counts too",
        remedy: "Give the pull request to one agent, and check that the others have not undone its work.",
    }),
    cross_agent_issue_conflict: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
        title: "Several agents are changing one issue's labels",
        when: "`conflict-agents` agents changed its labels within `conflict-within`",
        remedy: "Set the labels as they should be, and settle which agent owns each family of labels.",
    }),
    agent_needs_feedback: (0,model_finding/* conditionRule */.gt)("medium", "session", {
        title: "An agent keeps breaking the same rule",
        when: "One agent broke the same rule `feedback-breaches` times within `feedback-within`, attempts included",
        remedy: "Add the proposed line to the agent's definition, and deny the call in its permissions where you can.",
        label: "needs-feedback",
    }),
};
const sessionIntrospection = {
    id: "session-introspection",
    description: "Agents make progress, have context to spare, keep to the rules and stay out of each other's way",
    watches: ["sessions"],
    sessionConsumer: inspectCalls,
    settings: audit_settings,
    memory: memory_memorySchema,
    rules: { ...healthRules, ...operationRules },
    async gather(readers, context) {
        const fleet = await readInspectedCalls(readers, context.now);
        const operations = [...(context.memory?.deeds ?? []), ...fleet.results.flatMap((call) => call.operations)];
        const [protectedBranches, lookups] = await Promise.all([
            readProtectedBranches(readers, context, context.memory?.branch),
            readForgeLookups(readers, context, operations),
        ]);
        return { fleet, protectedBranches, lookups };
    },
    judge(facts, context) {
        const { fleet } = facts;
        const [health, policy] = [judgeHealth(fleet, context), judgePolicy(facts, context)];
        return {
            ...policy,
            findings: [...health.findings, ...policy.findings],
            unchecked: [...health.unchecked, ...policy.unchecked, ...fleet.unchecked],
            rows: { sessions: fleet.rows },
        };
    },
};
function judgeHealth(fleet, { config, settings, now }) {
    const literal = config.rules === "literal";
    const tree = new SessionTree(fleet);
    return judgeCurrentSessions(fleet, now, (session) => {
        const isWaiting = waitsOnChild(session, tree, now);
        return [
            findContextExhaustion(session, settings, literal),
            (literal ? findErrorRateByLiteralRules : findErrorRateByEvidence)(session, settings["error-percent"]),
            isWaiting ? undefined : findHighSleepRatio(session, settings["sleep-percent"], settings["sleep-calls"], literal),
            isWaiting ? undefined : findTodoStall(session, settings.todos, literal ? 0 : settings["todo-stall-after"]),
        ];
    });
}
function judgePolicy({ fleet, protectedBranches, lookups }, context) {
    const { config, settings, memory, watch, now } = context;
    const calls = fleet.results;
    const literal = config.rules === "literal";
    const isOnWatchedRepository = ({ repository }) => !(watch.repository || watch.repositories) || !repository || (0,repository_name/* isSameRepository */.v)(repository, watch.repository);
    const newOperations = calls.flatMap((call) => toStoredOperations(call, lookups.familiesOf));
    const operations = mergeByCall(memory?.deeds, newOperations.filter(isOnWatchedRepository));
    const kindOf = kindsOfNumbers(operations, lookups);
    const working = new Set(fleet.sessions.flatMap(({ id, state }) => (memory && state === "working" ? id : [])));
    const dueOperations = operations.filter(({ verb, session, at }) => verb !== "create" || !working.has(session) || now - at >= TIME_TO_LABEL);
    const duplicates = (0,audit/* toJudgement */.L)(findClosedAsDuplicates(operations, kindOf, literal), null);
    const incidents = (0,collections/* uniqueBy */.pD)([...duplicates.findings, ...findUnlabeledIssues(dueOperations, lookups.families)], ({ type, subject, occurrence }) => `${type} ${subject.id} ${occurrence}`);
    const spotChecked = config.audits["session-spot-check"] === false ? [] : findPolicyViolations(calls, protectedBranches);
    const newViolations = toViolations([...spotChecked, ...incidents], operations, calls, context);
    const allViolations = mergeByCall(memory?.strikes, newViolations);
    const isRecent = ({ at }) => now - at <= settings["feedback-within"];
    const violations = allViolations.filter(isRecent);
    const unread = unreadIds(fleet);
    const isUnread = ({ session }) => unread.has(session);
    const within = settings["conflict-within"];
    const conflictLimits = { agents: settings["conflict-agents"], within, readsCount: literal };
    const { error } = lookups;
    return {
        findings: [
            ...incidents,
            ...findConflicts(operations, kindOf, conflictLimits, now, lookups.url),
            ...findAgentsNeedingFeedback(violations, settings["feedback-breaches"]),
        ],
        unchecked: [
            ...duplicates.unchecked,
            ...operations.filter(isUnread).flatMap(({ number }) => (number === undefined ? [] : (0,audit/* keepOpen */.Ul)(number))),
            ...(watch.repository ? [] : uncheckedIssueLabels(operations)),
            ...(error ? Object.keys(operationRules).map((type) => (0,audit/* notRead */.Qk)(error, type)) : []),
        ],
        needsEventsAgain: error !== undefined || uncheckedPushes(calls, protectedBranches).length > 0,
        memory: {
            branch: protectedBranches.defaultBranch,
            deeds: operations
                .filter(({ verb }) => verb !== "read" || literal)
                .filter((one) => now - one.at <= Math.max(2 * within, model_time/* HOUR */.dp) || isUnread(one))
                .slice(-MAX_REMEMBERED),
            strikes: allViolations.filter((one) => isRecent(one) || isUnread(one)).slice(-MAX_REMEMBERED),
        },
    };
}
function mergeByCall(remembered = [], current) {
    const keyOf = (one) => `${one.session} ${one.call} ${"type" in one ? one.type : ""}`;
    const currentKeys = new Set(current.map(keyOf));
    return [...remembered.filter((one) => !currentKeys.has(keyOf(one))), ...current].sort((a, b) => a.at - b.at);
}
function kindsOfNumbers(operations, { pulls, issues }) {
    const kinds = new Map();
    for (const { tracks = [] } of operations)
        for (const number of tracks)
            kinds.set(number, "issue");
    for (const { on, verb, number } of operations)
        if (on === "issue" && verb === "create")
            kinds.set(number, "issue");
    for (const { on, number, landed: tookEffect } of operations)
        if (on === "pr" && tookEffect)
            kinds.set(number, "pr");
    for (const number of issues)
        kinds.set(String(number), "issue");
    for (const number of pulls)
        kinds.set(String(number), "pr");
    return (number) => kinds.get(number);
}
function toViolations(incidents, operations, calls, { config, silences, now }) {
    const agents = new Map([...operations, ...calls.map(originOf)].map(({ session, agent }) => [session, agent]));
    return incidents
        .filter((incident) => config.findings[incident.type] !== false && !silences.covering(incident) && !silences.during(incident))
        .map(({ type, subject: { id }, occurrence = "", since = now }) => {
        return { type, session: id, agent: agents.get(id), call: occurrence, at: since };
    });
}

// EXTERNAL MODULE: ./build/audits/agents/loops/memory.js
var loops_memory = __webpack_require__(68229);
// EXTERNAL MODULE: ./node_modules/big.js/big.mjs
var big = __webpack_require__(49965);
;// CONCATENATED MODULE: ./build/audits/agents/spend/budgets.js





const NEARING_SHARE = "0.8";
const MAX_SHARES_SHOWN = 5;
const PERIODS = {
    hour: { length: model_time/* HOUR */.dp, name: "The last 60 minutes" },
    day: { length: model_time/* DAY */.d_, name: "The last 24 hours" },
};
function compare(charges, budget, what, key) {
    const cost = new big/* default */.A((0,spend/* costOf */.ho)(charges) ?? 0);
    if (cost.lt(new big/* default */.A(budget).times(NEARING_SHARE)))
        return undefined;
    const spent = `${what} cost ${charges.some(spend/* isEstimate */.Bh) ? "an estimated " : ""}${(0,format/* formatDollars */.nT)(cost.toFixed())}`;
    const limit = `the budget of ${(0,format/* formatDollars */.nT)(budget)} (budgets.${key})`;
    if (cost.gte(budget))
        return { type: "budget_exceeded", summary: `${spent}, which uses up ${limit}` };
    const percent = cost.times(100).div(budget).round(0, big/* default */.A.roundDown);
    return { type: "budget_nearing", summary: `${spent}, which is ${percent}% of ${limit}` };
}
function describeShares(shares) {
    return shares.slice(0, MAX_SHARES_SHOWN).map(({ key, name = key, costUsd }) => ({
        text: `${name}: ${costUsd === undefined ? "no price" : (0,format/* formatDollars */.nT)(costUsd)}`,
    }));
}
function judgeSessionBudget({ id, name, charges }, budget) {
    const verdict = compare(charges, budget, "It has", "session");
    if (!verdict)
        return undefined;
    const summary = name === id ? verdict.summary : `${verdict.summary}: ${name}`;
    return { ...verdict, summary, subject: { kind: "session", id }, evidence: describeShares(sharesByModel(charges)) };
}
function judgePeriodBudget(spenders, key, budget, now) {
    const since = now - PERIODS[key].length;
    const dated = spenders.filter(({ isUndated }) => !isUndated);
    const verdict = compare(dated.flatMap(({ charges }) => chargesSince(charges, since, now)), budget, PERIODS[key].name, key);
    return (verdict && {
        ...verdict,
        subject: { kind: "watchdog", id: key },
        evidence: describeShares(sharesByAgent(dated, since, now)),
    });
}

;// CONCATENATED MODULE: ./build/audits/agents/spend/quota.js




function findNearQuotas(sessions, now) {
    const reports = sessions
        .flatMap(({ source, name, spend }) => (spend?.quotas ?? []).map((quota) => ({ ...quota, source, name })))
        .filter(({ at }) => !(0,model_time/* inFuture */.Vi)(at, now))
        .sort((a, b) => a.at - b.at);
    const limited = new Set(sessions.filter(model_session/* usageLimitOf */.Wp).map(({ source }) => source));
    return (0,collections/* uniqueBy */.pD)(reports, ({ source, limit }) => `${source} ${limit}`).flatMap(({ source, name, at, windows }) => windows
        .filter(({ resetsAt, usedPercent }) => resetsAt > now && !(usedPercent >= 100 && limited.has(source)))
        .map(({ name: window, usedPercent, resetsAt }) => ({
        type: "quota_nearing",
        subject: { kind: "watchdog", id: `${source} ${window}` },
        summary: `The ${window} limit of ${source} is ${Math.floor(Math.min(usedPercent, 100))}% used, and resets at ${(0,format/* formatTime */.fU)(resetsAt)}`,
        evidence: [{ text: `Recorded at ${(0,format/* formatTime */.fU)(at)} by ${name}` }],
    })));
}

;// CONCATENATED MODULE: ./build/audits/agents/spend/spenders.js





const LONGEST_STRETCH = 30 * model_time/* MINUTE */.pY;
const MAX_ESTIMATE_RATIO = 1.25;
function familiesOf(sessions) {
    const parents = new Map(sessions.map(({ id, parentId }) => [id, parentId]));
    const rootOf = ({ id }) => [...(0,collections/* reachableFrom */.im)([id], (one) => [parents.get(one) ?? one])].at(-1) ?? id;
    const rootsFirst = sessions.toSorted((a, b) => Number(a.parentId !== undefined) - Number(b.parentId !== undefined));
    return [...(0,collections/* groupBy */.$z)(rootsFirst, rootOf)].map(([id, members]) => ({
        id,
        name: members[0].name,
        sessions: members,
        charges: members.flatMap(({ spend }) => spend?.charges ?? []),
        lastActiveAt: members.reduce((latest, { lastActiveAt }) => Math.max(latest, lastActiveAt), 0),
    }));
}
function chargesOfLoop({ history, cost, startedAt, activeAt = 0 }) {
    const model = spend/* UNKNOWN_MODEL */.ZN;
    const start = startedAt ?? activeAt;
    const charges = history.flatMap(({ cost: costUsd, tokens = 0, endedAt }, index) => {
        const at = endedAt ?? Math.round(start + ((activeAt - start) * (index + 1)) / history.length);
        return Number(costUsd) > 0 ? { at, model, tokens, costUsd, isOwnFigure: true } : [];
    });
    const rest = new big/* default */.A(cost ?? 0).minus((0,spend/* costOf */.ho)(charges) ?? 0);
    const earlier = { at: start, model, tokens: 0, costUsd: rest.toFixed(), isOwnFigure: true };
    return [...(rest.gt(0) ? [earlier] : []), ...charges].filter(({ costUsd }) => Number(costUsd) <= limits/* LIMITS */.b1.sessionDollars);
}
function chargesWithin(loop, own, families) {
    const { startedAt, history, session, path } = loop;
    const [firstEnd, end] = [own[0]?.at ?? 0, own.at(-1)?.at ?? 0];
    const firstDuration = history.find(({ endedAt }) => endedAt === firstEnd)?.duration;
    const start = firstDuration === undefined ? (startedAt ?? 0) : firstEnd - firstDuration;
    const belongsToLoop = ({ id, lastActiveAt, sessions: [root] }) => lastActiveAt >= start && (id === session || (root.directory === path && !root.isInteractive));
    const charges = families.filter(belongsToLoop).flatMap((family) => family.charges);
    return charges.filter(({ at }) => at > start - LONGEST_STRETCH && at <= end);
}
function withLoops(families, loops) {
    const replaced = new Set();
    const loopSpenders = loops.flatMap((loop) => {
        const own = chargesOfLoop(loop);
        const covered = own.length > 0 ? chargesWithin(loop, own, families) : [];
        const isNamed = families.some(({ id }) => id === loop.session);
        const ratio = Number((0,spend/* costOf */.ho)(covered) ?? 0) / Number((0,spend/* costOf */.ho)(own));
        if (own.length === 0 || (ratio > MAX_ESTIMATE_RATIO && !isNamed))
            return [];
        for (const charge of covered)
            replaced.add(charge);
        const model = covered.toSorted((a, b) => b.tokens - a.tokens)[0]?.model ?? spend/* UNKNOWN_MODEL */.ZN;
        const isUndated = loop.startedAt === undefined && loop.history.every(({ endedAt }) => endedAt === undefined);
        return [{ id: loop.id, name: loop.id, charges: own.map((charge) => ({ ...charge, model })), isUndated }];
    });
    const rest = families.map((one) => ({ ...one, charges: one.charges.filter((charge) => !replaced.has(charge)) }));
    return [...rest, ...loopSpenders];
}

;// CONCATENATED MODULE: ./build/audits/agents/spend/audit.js

















const spend_audit_settings = (0,fields/* section */.uW)({});
const audit_memory = schemas/* object */.Ikc({ budgets: schemas/* array */.YOg(schemas/* string */.YjP()) }).nullable();
const audit_rules = {
    budget_nearing: (0,model_finding/* conditionRule */.gt)("medium", "session", {
        title: "Spending is near a budget",
        when: "A session with its children, the last 60 minutes or the last 24 hours has cost 80% of its entry in `budgets`",
        remedy: "Check that the work is worth its cost. If it is, raise that entry of `budgets`.",
        alert: "only",
    }),
    budget_exceeded: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "A budget is used up",
        when: "The same, at 100%. It replaces `budget_nearing`",
        remedy: "Stop the agents that are spending it, or raise that entry of `budgets`.",
        alert: "only",
    }),
    quota_nearing: (0,model_finding/* conditionRule */.gt)("low", "watchdog", {
        title: "A subscription's usage limit is nearly reached",
        when: "A window of the limit is 90% used, where the agent's program records that",
        remedy: "Run fewer agents until the reset, or expect them to wait for it.",
        alert: "only",
    }),
};
function uncounted(families, spenders, since, now, hasBudget) {
    const unpriced = unpricedModels(spenders.flatMap(({ charges }) => chargesSince(charges, since, now)));
    const names = (0,format/* formatList */.ki)(unpriced.map((model) => (model === spend/* UNKNOWN_MODEL */.ZN ? `"${model}" (no model is recorded)` : model)));
    const noPrice = `There is no price for ${names}, so no budget counts that use. Add it under prices in the config.`;
    const sessions = families.flatMap((family) => (family.lastActiveAt >= since ? family.sessions : []));
    const gaps = sessions.flatMap(({ name, spend }) => [
        spend?.unusable &&
            `The cost of ${name} leaves out ${(0,format/* pluralize */.td)(spend.unusable, "record")} whose usage is missing, negative or absurd.`,
        spend?.charges.some(({ at }) => (0,model_time/* inFuture */.Vi)(at, now)) &&
            `Some of the cost of ${name} is dated in the future, and is in no period's total. Check the agent machine's clock.`,
    ]);
    const reasons = [hasBudget && unpriced.length > 0 && noPrice, ...gaps];
    return reasons.flatMap((reason) => (reason ? { ...(0,audit/* notChecked */.lb)(reason, undefined, "costs"), failed: hasBudget } : []));
}
function withRepository(history, repository) {
    const { workflow } = history;
    return repository ? { ...history, workflow: { ...workflow, name: `${repository} ${workflow.name}` } } : history;
}
function uncountedRuns({ workflow, costGap }) {
    return costGap ? (0,audit/* notChecked */.lb)(`The cost of ${workflow.name} is incomplete. ${costGap}`, undefined, "costs") : [];
}
function budgetsLeftOut(remembered, keys) {
    const reason = "The watchdog that keeps this state has a budget that this config lacks. Pass the same config.";
    return remembered.every((key) => keys.includes(key))
        ? []
        : ["budget_nearing", "budget_exceeded"].map((type) => (0,audit/* notChecked */.lb)(reason, type));
}
function uncheckedPeriods(fleet, periods) {
    const gap = fleet?.hidesSessions && fleet.unchecked.find(({ failed }) => failed);
    return gap ? periods.map((period) => ({ ...gap, subject: period })) : [];
}
function unreadQuotas({ source, quotaWindows }) {
    return quotaWindows.map((window) => (0,audit/* keepOpen */.Ul)(`${source} ${window}`, "quota_nearing"));
}
const audit_spend = {
    id: "spend",
    description: "Agents stay within their budgets, and their subscriptions have room left",
    watches: ["sessions", "loops"],
    sessionConsumer: read_sessions/* ignoreEvents */.I,
    settings: spend_audit_settings,
    memory: audit_memory,
    rules: audit_rules,
    async gather(readers) {
        const found = await readers.namedLoops();
        const loops = found.filter(({ cost }) => cost !== undefined);
        const readKeys = new Set(found.flatMap(({ key, state }) => (state === "unknown" ? [] : key)));
        const hidesLoops = (await readers.memoriesOf("loops"))
            .flatMap(({ memory }) => Object.entries(loops_memory/* memorySchema */.FQ.safeParse(memory).data ?? {}))
            .some(([key, { active, cost, goneAt }]) => active && cost && goneAt === undefined && !readKeys.has(key));
        const histories = (await readers.memoriesOf(AUDIT_ID)).flatMap(({ repository, memory }) => (memorySchema.safeParse(memory).data?.workflows ?? []).map((history) => withRepository(history, repository)));
        const workflows = histories.filter(({ workflow, runs, costGap }) => workflow.logsResult && (runs[0] || costGap));
        const fleet = await readers.sessions.readNew(read_sessions/* ignoreEvents */.I).catch((error) => {
            if (error instanceof model_errors/* NotApplicable */.bQ && loops.length + workflows.length > 0)
                return undefined;
            throw error;
        });
        return { fleet, loops, hidesLoops, workflows };
    },
    judge({ fleet, loops, hidesLoops, workflows }, context) {
        const { config, now, since = now - model_time/* DAY */.d_ } = context;
        const { budgets } = config;
        const keys = Object.entries(budgets).flatMap(([key, budget]) => (budget ? key : []));
        const sessions = fleet ? [...fleet.sessions, ...fleet.unknownSessions] : [];
        const families = familiesOf(sessions);
        const spenders = [...withLoops(families, loops), ...spendersOfWorkflows(workflows, families)];
        const current = families.filter(({ lastActiveAt }) => now - lastActiveAt <= model_time/* DAY */.d_);
        const periods = ["hour", "day"].filter((key) => budgets[key]);
        const results = [
            ...current.map((family) => (budgets.session ? judgeSessionBudget(family, budgets.session) : undefined)),
            ...periods.map((key) => judgePeriodBudget(spenders, key, budgets[key] ?? "", now)),
            ...findNearQuotas(sessions, now),
            ...uncounted(families, spenders, since, now, keys.length > 0),
            ...(context.since === undefined ? [] : budgetsLeftOut(context.memory?.budgets ?? [], keys)),
            ...uncheckedPeriods(fleet, periods),
            ...(hidesLoops ? periods.map((period) => (0,audit/* keepOpen */.Ul)(period)) : []),
            ...(fleet?.unread.flatMap(unreadQuotas) ?? []),
            ...workflows.flatMap(uncountedRuns),
            ...(fleet?.unchecked ?? []),
        ];
        return {
            ...(0,audit/* toJudgement */.L)(results, keys.length > 0 ? { budgets: keys } : null),
            spend: spendSince(spenders, since, now, config.digest.timezone ?? (0,calendar/* machineTimeZone */.LV)()),
            rows: { sessions: fleet?.rows },
            recovery: { agents: fleet },
        };
    },
};

;// CONCATENATED MODULE: ./build/analysis/progress/fingerprints.js


const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
function fingerprintOf(text) {
    const hash = (0,text_hash/* fnv1a */.PS)(text);
    return [hash, Math.floor(hash / DIGITS.length)].map((part) => DIGITS.charAt(part % DIGITS.length)).join("");
}
function hashesIn(fingerprint = "") {
    return fingerprint.match(/../g) ?? [];
}
function union(size, ...fingerprints) {
    return (0,collections/* unique */.Am)(hashesIn(fingerprints.join("")))
        .sort()
        .slice(0, size)
        .join("");
}
function withText(size, fingerprint, text) {
    const hash = fingerprintOf(text);
    return fingerprint?.length === 2 * size && hash >= fingerprint.slice(-2)
        ? fingerprint
        : union(size, fingerprint, hash);
}
function latest(size, ...fingerprints) {
    return (0,collections/* unique */.Am)(hashesIn(fingerprints.join("")))
        .slice(0, size)
        .join("");
}
function countNew(later, earlier) {
    const known = new Set(hashesIn(earlier));
    return hashesIn(later).filter((hash) => !known.has(hash)).length;
}
function similarity(size, a, b) {
    const [inA, inB, sample] = [hashesIn(a), hashesIn(b), hashesIn(union(size, a, b))];
    return sample.filter((hash) => inA.includes(hash) && inB.includes(hash)).length / Math.max(1, sample.length);
}

;// CONCATENATED MODULE: ./build/analysis/progress/turn-summaries.js





const SIZES = { work: 17, looks: 20, files: 4, answer: 16 };
const POLL_WINDOW = 12;
const COMPARED_LENGTH = 600;
const isBookkeeping = ({ kind, tool }) => kind === "todo" || /^(?:get|update)_goal$/.test(tool);
const NOTES_FILE = /(?:^|[/\\_.-])(?:progress|plan|status|activity|journal|scratchpad|handoff)(?:[_-]\w{1,20})?\.(?:md|txt|log|json)$/i;
function bothEnds(text) {
    return text.length <= 2 * COMPARED_LENGTH
        ? text
        : `${text.slice(0, COMPARED_LENGTH)}\n${text.slice(-COMPARED_LENGTH)}`;
}
function normalize(call) {
    const middle = call.result.slice(COMPARED_LENGTH, -COMPARED_LENGTH).replace(/\d+/g, "");
    const omittedHash = middle ? `${call.omittedHash} ${(0,text_hash/* fnv1a */.PS)(middle)}` : call.omittedHash;
    return (0,normalize_calls/* normalizeCall */.A3)(Object.assign({}, call, { result: bothEnds(call.result), omittedHash, message: 0, turn: 0 }));
}
function keyOf({ category, isCheck, request, outcome, output }) {
    if (category === "change")
        return request;
    return output && (category !== "run" || isCheck) ? outcome : `${request}\n${outcome}`;
}
function hashOfPrompt(text) {
    if (!text.trim())
        return undefined;
    return (0,text_hash/* fnv1a */.PS)(/^\s*<[\w-]{0,30}notification>/.test(text) ? text : text.replace(/\d[\d.,]*/g, "#"));
}
function addCall({ summary, sample = {} }, current) {
    const { call, category, failed, output, isCheck, isGitOnly, isNoOp, file } = current;
    if (category === "sleep" || isNoOp || call.isPrevented || (isBookkeeping(call) && !failed))
        return;
    const isRecord = isGitOnly || (category === "change" && NOTES_FILE.test(file ?? ""));
    const isWork = !failed && !isRecord && (category === "change" || (category === "run" && !isCheck));
    const list = isWork ? "work" : "looks";
    const key = isGitOnly && category === "change" ? current.outcome : keyOf(current);
    summary[list] = withText(SIZES[list], summary[list], failed ? (0,result_text/* withoutLineNumbers */.rT)(key) : key);
    if (isWork && category === "change")
        summary.files = withText(SIZES.files, summary.files, file ?? "");
    const isError = failed ? output !== "" && !["look", "search"].includes(category) : isCheck && (0,result_text/* readsAsError */.k9)(output);
    if (isError)
        [summary.failure, sample.failure] = [(0,text_hash/* fnv1a */.PS)((0,result_text/* withoutLineNumbers */.rT)(current.outcome)), call];
    else if (isCheck)
        [summary.failure, sample.failure] = [0, undefined];
}
function addPoll(part, current, isRepeat) {
    const { call, category, pauses, sleepTime = 0, output, isNoOp } = current;
    const { summary } = part;
    if (pauses)
        summary.waited = true;
    const isEmpty = (isRepeat && category !== "change") || category === "sleep" || isNoOp || isBookkeeping(call);
    if (!isEmpty || call.tool === "ScheduleWakeup") {
        [summary.polls, part.endsPolls] = [undefined, true];
    }
    else if (pauses || (0,result_text/* readsAsPending */.rB)(output)) {
        summary.polls = joinPolls(summary.polls, { since: call.startedAt, count: 1, slept: sleepTime });
    }
}
function joinPolls(earlier, later) {
    if (!earlier || !later)
        return earlier ?? later;
    return { since: earlier.since, count: earlier.count + later.count, slept: earlier.slept + later.slept };
}
function createTurnSummarizer(earlierCalls = []) {
    let isStream = false;
    let latestKeys;
    let [previous, part] = [];
    function takeCall(into, call) {
        const current = normalize(call);
        const pollKeyOf = (one) => (one.pauses && one.output ? one.outcome : keyOf(one));
        latestKeys ??= earlierCalls.slice(-POLL_WINDOW).map(normalize).map(pollKeyOf);
        const key = pollKeyOf(current);
        addCall(into, current);
        addPoll(into, current, latestKeys.includes(key));
        if (latestKeys.push(key) > POLL_WINDOW)
            latestKeys.shift();
    }
    function fill(into, event) {
        const { summary, sample = {} } = into;
        summary.lastActiveAt = Math.max(summary.lastActiveAt, event.at);
        if (event.type === "prompt" || event.type === "injected-prompt") {
            summary.prompt = hashOfPrompt(event.text);
            summary.origin = isStream && !event.text ? "run" : event.origin;
        }
        else if (event.type === "agent-text") {
            const words = (0,result_text/* wordsOf */.Z9)((0,result_text/* withoutNoise */.J3)(bothEnds(event.text)));
            [summary.answer, sample.answer] = [union(SIZES.answer, ...words.map(fingerprintOf)), event.text];
            summary.end = undefined;
        }
        else if (event.type === "call") {
            takeCall(into, event.call);
            summary.end = undefined;
        }
        else if (event.type === "failure")
            summary.end = "failed";
        else if (event.type === "end")
            summary.end ??= event.state;
    }
    return (event) => {
        if (event.type === "session-info" && event.info.format === "stream")
            isStream = true;
        if (!["prompt", "injected-prompt", "agent-text", "call", "end", "failure"].includes(event.type))
            return undefined;
        if (event.type === "call" && !(0,model_session/* hasResult */.yX)(event.call))
            return undefined;
        if (event.type === "injected-prompt" && event.origin === "program" && !part?.summary.end)
            return undefined;
        const isPrompt = event.type === "prompt" || event.type === "injected-prompt";
        if (part && !isPrompt)
            return void fill(part, event);
        if (previous)
            previous.sample = undefined;
        previous = part;
        const summary = { startedAt: event.at, lastActiveAt: event.at };
        part = { summary, continues: !isPrompt, endsPolls: false, sample: {} };
        fill(part, event);
        return part;
    };
}
function continueTurn(turn, { summary: next, endsPolls }) {
    const joined = (list) => union(SIZES[list], turn[list], next[list]) || undefined;
    return {
        ...turn,
        lastActiveAt: Math.max(turn.lastActiveAt, next.lastActiveAt),
        ...{ work: joined("work"), looks: joined("looks"), files: joined("files") },
        failure: next.failure ?? turn.failure,
        answer: next.answer ?? turn.answer,
        waited: next.waited ?? turn.waited,
        end: hasActed(next) ? next.end : (turn.end ?? next.end),
        polls: endsPolls ? next.polls : joinPolls(turn.polls, next.polls),
    };
}
function hasActed({ work, looks, answer, waited }) {
    return [work, looks, answer, waited].some((field) => field !== undefined);
}

;// CONCATENATED MODULE: ./build/analysis/progress/repeated-turns.js



const MIN_TURNS = { automatic: 5, person: 7 };
const MIN_LONG_TURNS = { turns: 3, calls: 12 };
const MAX_PAUSE = { person: 30 * model_time/* SECOND */.Z2, turn: model_time/* MINUTE */.pY, run: 12 * model_time/* MINUTE */.pY, stream: 20 * model_time/* MINUTE */.pY, failing: 2 * model_time/* HOUR */.dp };
const STOPPED_AFTER = 30 * model_time/* MINUTE */.pY;
const KNOWN_CALLS = 40;
const ALIKE = { share: 0.4, minWords: 12 };
const MAX_NEW_LOOKS_PER_KNOWN = 2;
const NEW_LOOKS_TO_RECOVER = 8;
function areAnswersAlike(a = "", b = "") {
    const isLong = [a, b].every((answer) => hashesIn(answer).length >= ALIKE.minWords);
    return a === b || (isLong && similarity(SIZES.answer, a, b) >= ALIKE.share);
}
function hasNewWork({ work }, { known }) {
    return countNew(work, known) > 0 || hashesIn(work).length === SIZES.work;
}
function countKnown({ work = "", looks = "" }, { known }) {
    return hashesIn(work + looks).length - countNew(work + looks, known);
}
function isSameFailedAttempt(turn, earlier) {
    const failsAlike = Boolean(turn.failure) && turn.failure === earlier.failure;
    const editsAlike = turn.files !== undefined && turn.files === earlier.files;
    return failsAlike && editsAlike && areAnswersAlike(turn.answer, earlier.answer);
}
function showsNothingNew(turn, earlier) {
    if (hasNewWork(turn, earlier))
        return isSameFailedAttempt(turn, earlier);
    const newLooks = countNew(turn.looks, earlier.known);
    const isAlike = areAnswersAlike(turn.answer, earlier.answer);
    const isFiller = turn.origin === "program" && hashesIn(turn.answer).length < SIZES.answer;
    if (!turn.looks && !turn.work)
        return isAlike || isFiller || turn.origin === "hook";
    if (turn.failure && earlier.failure && turn.failure !== earlier.failure && newLooks > 0)
        return false;
    const isMostlyNew = newLooks > MAX_NEW_LOOKS_PER_KNOWN * countKnown(turn, earlier);
    return newLooks === 0 || (isAlike && turn.answer !== undefined && !isMostlyNew);
}
function maxPauseBefore({ origin, prompt, failure }, earlier) {
    if (origin === "person")
        return MAX_PAUSE.person;
    if (failure && failure === earlier.failure)
        return MAX_PAUSE.failing;
    if (origin !== "run")
        return MAX_PAUSE.turn;
    return prompt === undefined ? MAX_PAUSE.stream : MAX_PAUSE.run;
}
function isAskedAgain(turn, earlier) {
    const pause = turn.startedAt - earlier.lastActiveAt;
    if (turn.prompt === earlier.prompt || turn.origin === "hook")
        return pause <= maxPauseBefore(turn, earlier);
    const isSameTask = Boolean(turn.failure || turn.files) && areAnswersAlike(turn.answer, earlier.answer);
    return turn.origin !== "person" && isSameTask && pause <= MAX_PAUSE.person;
}
function isReplyToWatchdog(turn, earlier) {
    return turn.origin === "watchdog" && !hasNewWork(turn, earlier) && countNew(turn.looks, earlier.known) === 0;
}
function afterTurn(earlier, turn) {
    const { prompt, files, failure, answer, startedAt, lastActiveAt } = turn;
    if (earlier && (isReplyToWatchdog(turn, earlier) || (turn.end === "failed" && !hasNewWork(turn, earlier))))
        return { ...earlier, lastActiveAt };
    const known = latest(KNOWN_CALLS, turn.work, turn.looks, earlier?.known) || undefined;
    const next = { prompt, files, failure, answer, lastActiveAt, known, workedAt: lastActiveAt };
    if (!earlier || (turn.waited && !failure) || !isAskedAgain(turn, earlier) || !showsNothingNew(turn, earlier))
        return next;
    const repeated = countNew(`${turn.work ?? ""}${turn.looks ?? ""}`, earlier.known) > 0 ? 0 : countKnown(turn, earlier);
    const { count = 1, calls = 0, since = earlier.workedAt } = earlier.repeats ?? {};
    return {
        ...next,
        repeats: { count: count + 1, calls: calls + repeated, since, pause: startedAt - earlier.lastActiveAt },
    };
}
function addTurnPart(history, part) {
    const { summary, continues, endsPolls } = part;
    if (!history)
        return { turn: summary };
    const { earlier, turn } = history;
    if (continues)
        return { ...history, turn: continueTurn(turn, part) };
    const isNewStart = summary.origin === "person" || summary.startedAt - turn.lastActiveAt > MAX_PAUSE.run;
    const polls = endsPolls || isNewStart ? summary.polls : joinPolls(turn.polls, summary.polls);
    if (hasActed(turn) || turn.end) {
        const steered = summary.origin === "watchdog" || summary.prompt === undefined ? turn.end !== "finished" : false;
        return { earlier: afterTurn(earlier, turn), turn: { ...summary, polls }, steered: steered || undefined };
    }
    const { origin, prompt } = turn.origin === "person" || summary.prompt === undefined ? turn : summary;
    return { ...history, turn: { ...summary, origin, prompt, polls } };
}
function findRepeatedTurns({ earlier, turn }, now) {
    if (!earlier)
        return undefined;
    const isOver = turn.end === "finished" || (turn.end === "aborted" && turn.origin === "run");
    const isOurs = isReplyToWatchdog(turn, earlier);
    if (!isOver && !isOurs && (turn.end || hasLeftLoop(turn, earlier)))
        return undefined;
    const { repeats, failure, files, known, workedAt } = isOver ? afterTurn(earlier, turn) : earlier;
    if (!repeats)
        return undefined;
    const minTurns = MIN_TURNS[turn.origin === "person" ? "person" : "automatic"];
    if (repeats.count < (repeats.calls >= MIN_LONG_TURNS.calls ? MIN_LONG_TURNS.turns : minTurns))
        return undefined;
    if (now - (isOurs ? workedAt : turn.lastActiveAt) > Math.max(STOPPED_AFTER, 2 * repeats.pause))
        return undefined;
    const kind = failure ? "failing" : files ? "redoing" : "idle";
    const hasCalls = isOver && !isOurs ? Boolean(turn.looks ?? turn.work) : known !== undefined;
    return { kind, count: repeats.count, since: repeats.since, origin: turn.origin, hasCalls };
}
function hasLeftLoop(turn, earlier) {
    if (turn.origin === "watchdog")
        return true;
    if (turn.origin === "person" && !isAskedAgain(turn, earlier))
        return true;
    const isSameAttempt = Boolean(earlier.failure) && turn.files !== undefined && countNew(turn.files, earlier.files) === 0;
    return (hasNewWork(turn, earlier) && !isSameAttempt) || countNew(turn.looks, earlier.known) >= NEW_LOOKS_TO_RECOVER;
}
function workedBeforeWatchdog({ earlier, turn }) {
    return turn.origin === "watchdog" && !turn.work && !turn.looks ? earlier?.workedAt : undefined;
}

;// CONCATENATED MODULE: ./build/audits/agents/shared/turn-memory.js




const [fingerprint, hash] = [schemas/* string */.YjP().optional(), schemas/* number */.aig().optional()];
const compared = schemas/* object */.Ikc({
    lastActiveAt: schemas/* number */.aig(),
    prompt: hash,
    files: fingerprint,
    failure: hash,
    answer: fingerprint,
});
const turn_memory_historySchema = schemas/* object */.Ikc({
    earlier: compared
        .extend({
        known: fingerprint,
        workedAt: schemas/* number */.aig(),
        repeats: schemas/* object */.Ikc({ count: schemas/* number */.aig(), calls: schemas/* number */.aig(), since: schemas/* number */.aig(), pause: schemas/* number */.aig() }).optional(),
    })
        .optional(),
    turn: compared.extend({
        startedAt: schemas/* number */.aig(),
        origin: schemas/* enum */.k5n(["person", "hook", "watchdog", "program", "run"]).optional(),
        work: fingerprint,
        looks: fingerprint,
        waited: schemas/* literal */.euz(true).optional(),
        end: schemas/* enum */.k5n(["finished", "aborted", "failed"]).optional(),
        polls: schemas/* object */.Ikc({ since: schemas/* number */.aig(), count: schemas/* number */.aig(), slept: schemas/* number */.aig() }).optional(),
    }),
    steered: schemas/* literal */.euz(true).optional(),
});
const turnMemorySchema = schemas/* object */.Ikc({
    sessions: schemas/* record */.g1P(schemas/* string */.YjP(), turn_memory_historySchema),
    firstRuns: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ id: schemas/* string */.YjP(), since: schemas/* number */.aig() })),
});
function isKnownTurn({ summary: { startedAt } }, { turn }) {
    return startedAt < turn.startedAt || (startedAt === turn.startedAt && hasActed(turn));
}
function updateTurns(memory, results) {
    const turns = new Map(Object.entries(memory?.sessions ?? {}).map(([id, history]) => [id, { history }]));
    for (const [id, ofSession] of (0,collections/* groupBy */.$z)(results, ({ session }) => session.id)) {
        const parts = ofSession.flatMap(({ part }) => part ?? []).sort((a, b) => a.summary.startedAt - b.summary.startedAt);
        let history = turns.get(id)?.history;
        const [first] = parts;
        if (history && first?.continues === false && isKnownTurn(first, history))
            history = undefined;
        for (const part of parts)
            history = addTurnPart(history, part);
        const sample = parts.findLast((part) => part.sample?.answer ?? part.sample?.failure)?.sample;
        if (history)
            turns.set(id, { history, sample });
    }
    return turns;
}

;// CONCATENATED MODULE: ./build/analysis/progress/repeated-runs.js

function findRepeatedRuns(runs, now) {
    const inOrder = runs.toSorted((a, b) => a.turn.startedAt - b.turn.startedAt);
    let earlier;
    let first = 0;
    for (const [at, { turn }] of inOrder.entries()) {
        const run = { ...turn, origin: turn.origin === "watchdog" ? turn.origin : "run" };
        if (earlier && turn.startedAt < earlier.lastActiveAt)
            earlier = undefined;
        if (!earlier?.repeats)
            first = Math.max(0, at - 1);
        if (at === inOrder.length - 1) {
            const found = findRepeatedTurns({ earlier, turn: run }, now);
            return found && { ...found, ids: inOrder.slice(first).map(({ id }) => id) };
        }
        earlier = turn.end ? afterTurn(earlier, run) : undefined;
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/audits/agents/shared/turn-rules.js









const LOOP_TYPES = ["looping_supervisor", "stuck_supervisor"];
const turn_rules_REMEMBERED = { time: 12 * model_time/* HOUR */.dp, runs: 10 };
const RUNS_NAMED = 3;
const POLLS_SHOWN = 12;
const POLL_PATIENCE = 4;
const BETWEEN_POLLS = 2 * model_time/* MINUTE */.pY;
function describeTurns({ kind, count, origin, hasCalls }) {
    const subject = origin === "run" ? `${count} runs in a row` : `${count} automatic turns in a row`;
    const outcome = {
        failing: "ended on the same error",
        redoing: "made the same edits",
        idle: hasCalls ? "changed nothing" : "only replied",
    }[kind];
    return origin === "hook"
        ? `A hook keeps refusing to let it stop, and ${subject} ${outcome}`
        : `${subject} ${outcome}`;
}
function loopObservation(session, loop, sample = {}) {
    const type = loop.kind === "failing" ? "stuck_supervisor" : "looping_supervisor";
    const calls = sample.failure ? [(0,normalize_calls/* normalizeCall */.A3)({ ...sample.failure, ...session.position })] : [];
    const finding = callsObservation(session, type, describeTurns(loop), calls);
    const answer = quoteSession(session, sample.answer && `Its last answer: ${sample.answer}`);
    const runs = loop.origin === "run" ? { latest: session.id, folder: folderHashOf(session) } : undefined;
    return { ...finding, runs, since: loop.since, evidence: [...finding.evidence, ...answer] };
}
function runsByFolder(sessions, turns) {
    const runs = sessions.filter(({ id, parentId, isInteractive }) => !parentId && !isInteractive && turns.has(id) && !turns.get(id)?.history.earlier);
    return (0,collections/* groupBy */.$z)(runs, folderHashOf);
}
function findRunLoops(sessions, turns, before, now) {
    return [...runsByFolder(sessions, turns)].flatMap(([folder, runs]) => {
        const summaries = runs.flatMap(({ id }) => {
            const turn = turns.get(id)?.history.turn;
            return turn ? { id, turn } : [];
        });
        const loop = findRepeatedRuns(summaries, now);
        const last = runs.find(({ id }) => id === loop?.ids.at(-1));
        if (!loop || !last)
            return [];
        const first = before[folder] ?? { id: loop.ids[0] ?? last.id, since: loop.since };
        const forgotten = sessions.filter((one) => !one.parentId && !turns.has(one.id) && one.lastActiveAt >= first.since && folderHashOf(one) === folder);
        const sample = loop.ids.map((id) => turns.get(id)?.sample).findLast((one) => one !== undefined);
        const finding = loopObservation(last, { ...loop, count: loop.count + forgotten.length, since: first.since }, sample);
        const evidence = [...finding.evidence, { text: `The latest runs: ${loop.ids.slice(-RUNS_NAMED).join(", ")}` }];
        const subject = { kind: "session", id: first.id };
        return { folder, first, ids: loop.ids, finding: { ...finding, subject, evidence } };
    });
}
function uncheckedAfterSteering({ id, state }, history) {
    if (!history.steered || state !== "finished" || workedBeforeWatchdog(history) === undefined)
        return [];
    const reason = "The agent has only replied to the watchdog's prompt, which does not show that it has recovered.";
    return LOOP_TYPES.map((type) => (0,audit/* notChecked */.lb)(reason, type, id));
}
function toMemory(sessions, turns, now) {
    const olderRuns = [...runsByFolder(sessions, turns).values()].flatMap((runs) => runs
        .filter(({ id }) => turns.get(id)?.history.turn.end)
        .sort((a, b) => b.lastActiveAt - a.lastActiveAt)
        .slice(turn_rules_REMEMBERED.runs));
    const dropped = new Set(olderRuns.map(({ id }) => id));
    const kept = [...turns].filter(([id, { history }]) => !dropped.has(id) && now - history.turn.lastActiveAt <= turn_rules_REMEMBERED.time);
    return Object.fromEntries(kept.map(([id, { history }]) => [id, history]));
}
function findEmptyPolls(session, { turn }, limits) {
    const { polls, lastActiveAt } = turn;
    if (!polls || polls.count < limits["zombie-sleeps"])
        return undefined;
    if (Math.max(lastActiveAt - polls.since, polls.slept) < POLL_PATIENCE * limits["zombie-after"])
        return undefined;
    const description = `It has polled ${polls.count} times since ${(0,format/* formatTime */.fU)(polls.since)}, and seen nothing new`;
    const calls = session.recent.filter(({ status }) => status !== "running").slice(-POLLS_SHOWN);
    return {
        ...callsObservation(session, "zombie_supervisor", description, calls.map(normalize_calls/* normalizeCall */.A3)),
        since: polls.since,
    };
}
function judgeTurns(sessions, turns, findings, { config, settings, memory, now }) {
    if (config.rules === "literal")
        return { results: findings };
    const present = sessions.filter(({ lastActiveAt }) => !(0,model_time/* inFuture */.Vi)(lastActiveAt, now));
    const tree = new SessionTree({ sessions });
    const runLoops = findRunLoops(present, turns, memory?.turns?.firstRuns ?? {}, now);
    const isLoop = ({ type }) => LOOP_TYPES.includes(type);
    const bySession = (0,collections/* groupBy */.$z)(findings, ({ subject }) => subject.id);
    const explained = new Set(runLoops.flatMap(({ ids }) => ids));
    const acrossTurns = present.flatMap((session) => {
        const { history, sample } = turns.get(session.id) ?? {};
        const own = bySession.get(session.id) ?? [];
        if (!history || !own.every(isLoop))
            return [];
        const loop = findRepeatedTurns(history, now);
        if (loop)
            explained.add(session.id);
        if (loop)
            return [loopObservation(session, loop, sample)];
        if (own.length > 0)
            return [];
        const isBetweenPolls = session.state === "finished" && now - session.lastActiveAt <= BETWEEN_POLLS;
        const mayPoll = isBetweenPolls || (session.state === "working" && isLive(session, now));
        const polls = findEmptyPolls(session, history, settings);
        return polls && mayPoll && !waitsOnChild(session, tree, now) ? [polls] : uncheckedAfterSteering(session, history);
    });
    const unexplained = findings.filter((finding) => !isLoop(finding) || !explained.has(finding.subject.id));
    return {
        results: [...unexplained, ...acrossTurns, ...runLoops.map(({ finding }) => finding)],
        memory: {
            sessions: toMemory(sessions, turns, now),
            firstRuns: Object.fromEntries(runLoops.map(({ folder, first }) => [folder, first])),
        },
    };
}
function withoutWatchdogTurn(session, turns) {
    const history = turns.get(session.id)?.history;
    const workedAt = history && session.state === "finished" ? workedBeforeWatchdog(history) : undefined;
    return workedAt === undefined ? session : { ...session, lastActiveAt: workedAt };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/agent-rows.js




function agentRows(fleet, isPublic) {
    const tree = new SessionTree(fleet);
    return fleet.agents.map((agent) => {
        const { id, program, state, asking, detail } = agent;
        const session = fleet.sessions.find((one) => one.id === agent.session?.id);
        const family = session ? [session, ...tree.descendantsOf(session)] : [];
        const directory = isPublic || session?.foreign ? undefined : agent.directory;
        const title = session?.quotable ? session.title || session.agent : undefined;
        const showsPlace = !isPublic && agent.session?.certainty !== "likely";
        return {
            ...{ id, program, state, asking, detail, directory },
            ...(state === "idle" && session?.isStoppedByHook && { isHalted: true, detail: "Stopped by a hook" }),
            name: title || (0,external_node_path_.basename)(directory ?? "") || id,
            lastActiveAt: (0,collections/* maxOfKnown */.hp)(...family.map(({ lastActiveAt }) => lastActiveAt)),
            pid: showsPlace ? agent.process?.pid : undefined,
            pane: showsPlace ? agent.pane?.target : undefined,
            session: agent.session?.id,
            loop: agent.loop?.id,
            cell: agent.cell?.id,
            children: family.slice(1).map((child) => child.id),
            prevented: (0,collections/* sumOfKnown */.Ij)(family.map(({ prevented }) => prevented)),
            costUsd: (0,spend/* costOf */.ho)(family),
            costEstimated: family.some(({ costEstimated }) => costEstimated),
            resumesAt: agent.limit?.resetsAt,
        };
    });
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/agents.js






const TIME_TO_RESUME = 15 * model_time/* MINUTE */.pY;
function agents_agentOf({ id }, { agents }) {
    return agents.find((agent) => agent.id === id);
}
function hasDied(session, fleet) {
    return session.state === "crashed" && agents_agentOf(session, fleet)?.presence === "killed";
}
function isDeadOrLimited(session, fleet) {
    return (0,model_session/* usageLimitOf */.Wp)(session) !== undefined || hasDied(session, fleet);
}
function nextSeenAlive({ agents }, now, earlier = {}) {
    const entries = agents.flatMap(({ id, presence, process, state }) => {
        if (presence === "running")
            return process && state !== "idle" ? [[id, now]] : [];
        return Object.hasOwn(earlier, id) ? [[id, Math.min(earlier[id] ?? now, now)]] : [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function findDeaths(fleet, seenAlive = {}) {
    const aliveAt = new Map(Object.entries(seenAlive));
    return fleet.sessions
        .filter((session) => hasDied(session, fleet))
        .map((session) => {
        const call = session.recent.findLast(({ status }) => status === "running");
        const description = `Its process is gone in the middle of a ${call ? "call" : "turn"}`;
        const observation = sessionObservation(session, "agent_died", description, Math.max(session.lastActiveAt, aliveAt.get(session.id) ?? 0), call && describeCall(call));
        return { ...observation, occurrence: String(session.lastActiveAt) };
    });
}
function findLostServer(session, fleet) {
    if (agents_agentOf(session, fleet)?.presence !== "disconnected")
        return undefined;
    const description = "Codex's daemon is gone in the middle of its turn. Start any codex, then prompt it";
    return {
        ...sessionObservation(session, "session_stalled", description, session.lastActiveAt),
        cause: "codex daemon",
    };
}
function isWaiting(session, fleet, now) {
    const { source, directory, lastActiveAt, parentId } = session;
    if (!(0,model_session/* usageLimitOf */.Wp)(session) || parentId !== undefined || !(0,model_session/* isCurrent */.Oz)(session, now))
        return false;
    const agent = agents_agentOf(session, fleet);
    if (agent && agent.presence !== "unknown")
        return agent.state === "limited";
    const gotThrough = ({ state, toolCalls = 0 }) => state === "finished" || (state !== "failed" && toolCalls > 0);
    return !fleet.sessions.some((later) => later.source === source &&
        later.directory === directory &&
        later.lastActiveAt > lastActiveAt &&
        gotThrough(later));
}
function findLimits(fleet, { now, awakeSince }) {
    const waiting = fleet.sessions
        .filter((session) => isWaiting(session, fleet, now))
        .sort((a, b) => a.lastActiveAt - b.lastActiveAt);
    const resetOf = (session) => (0,model_session/* usageLimitOf */.Wp)(session)?.resetsAt;
    const isOverdue = (session) => awakeSince(Math.max(resetOf(session) ?? now, session.lastActiveAt)) >= TIME_TO_RESUME;
    return [...(0,collections/* groupBy */.$z)(waiting, ({ source }) => source)].map(([program, sessions]) => {
        const overdue = sessions.filter(isOverdue);
        const [first = sessions[0]] = overdue;
        const resetsAt = resetOf(first);
        const count = (0,format/* pluralize */.td)(overdue.length || sessions.length, `${program} agent`);
        const summary = overdue.length > 0 && resetsAt
            ? `${count} did not go on after the usage limit reset at ${(0,format/* formatTime */.fU)(resetsAt)}`
            : `${count} stopped on a usage limit${resetsAt ? ` that resets at ${(0,format/* formatTime */.fU)(resetsAt)}` : ""}`;
        const evidence = sessions.map((session) => ({
            text: `${session.name}: ${(0,model_session/* usageLimitOf */.Wp)(session)?.resumesItself && !isOverdue(session) ? "goes on by itself" : "needs a prompt"} after the reset`,
        }));
        const subject = { kind: "session", id: first.id };
        const severity = overdue.length > 0 ? "high" : undefined;
        return {
            type: "agent_limited",
            subject,
            summary,
            evidence,
            severity,
            since: first.lastActiveAt,
            cause: `${program} ${severity}`,
        };
    });
}
function uncheckedAgents({ agents }) {
    const unknown = agents.filter(({ state }) => state === "unknown");
    return unknown.map(({ id, detail = "", session, process }) => ({
        ...(0,audit/* notRead */.Qk)({ message: detail }, "agent_died", id),
        failed: !session && !process,
    }));
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/hook.js




const MIN_FAILURES = 2;
const MAX_OTHER_CAUSES = 3;
const TYPE = "hook_failing";
const SUBJECT = { kind: "watchdog", id: "hook" };
function findMissingFiles(installed) {
    const broken = installed.filter(({ missing }) => missing.length > 0);
    if (broken.length === 0)
        return undefined;
    const programs = (0,format/* formatList */.ki)((0,collections/* unique */.Am)(broken.map(({ program }) => program)));
    return {
        summary: `The hook cannot start in ${programs}, because Node or agent-watchdog has moved`,
        causes: broken.flatMap(({ missing }) => missing.map((path) => `${path} is gone. Run \`agent-watchdog hook install\` again.`)),
    };
}
function findFailures({ failures, lastSuccessAt = 0 }, now) {
    const after = (0,model_time/* inFuture */.Vi)(lastSuccessAt, now) ? now - model_time/* HOUR */.dp : lastSuccessAt;
    const latest = failures.filter(({ at }) => at > after && !(0,model_time/* inFuture */.Vi)(at, now));
    const since = latest[0]?.at;
    if (since === undefined || latest.length < MIN_FAILURES)
        return undefined;
    return { summary: "The hook has been failing open", since, causes: latest.map(({ message }) => message).reverse() };
}
function judgeHook(status, isPublic, now) {
    if (!status)
        return [];
    const { installed, unread } = status;
    const problem = installed.length > 0 && (findMissingFiles(installed) ?? findFailures(status, now));
    if (!problem)
        return unread.map((reason) => (0,audit/* notChecked */.lb)(reason, TYPE, SUBJECT.id));
    const [cause, ...others] = isPublic
        ? ["Run `agent-watchdog agents` on that machine to see why."]
        : (0,collections/* unique */.Am)(problem.causes);
    const evidence = others.slice(0, MAX_OTHER_CAUSES).map((text) => ({ text }));
    return [{ type: TYPE, subject: SUBJECT, summary: `${problem.summary}. ${cause}`, since: problem.since, evidence }];
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/stalls.js




const stalls_TYPE = "session_stalled";
const KEY_REFUSED_STATUSES = [401, 402, 403];
function findBlocked(session, limits, now) {
    if (!session.blocked || now - session.blocked.since < limits["blocked-after"])
        return undefined;
    const { on, what, since } = session.blocked;
    const wanted = on === "permission" ? "a permission" : "an answer";
    const description = `Waiting for ${wanted} since ${(0,format/* formatTime */.fU)(since)}`;
    return sessionObservation(session, "session_blocked", description, since, what);
}
function providerCauseOf({ source, error }) {
    return `${source} provider ${KEY_REFUSED_STATUSES.includes(error?.status ?? 0) ? "key" : "outage"}`;
}
function stallOnError(session, { kind, message, status, at }) {
    if (kind === "overflow" || kind === "output-limit")
        return undefined;
    if (kind === "other")
        return sessionObservation(session, stalls_TYPE, "It stopped on an error", at, message);
    const description = `It stopped on a provider error${status ? ` (HTTP ${status})` : ""}`;
    return { ...sessionObservation(session, stalls_TYPE, description, at, message), cause: providerCauseOf(session) };
}
function stallOnRetry(session, limits, { now, awakeSince }) {
    const { lastActiveAt, retry } = session;
    if (awakeSince(lastActiveAt) + Math.max((retry?.until ?? now) - now, 0) < limits["retry-wait"])
        return undefined;
    const description = retry?.until ? `Waiting until ${(0,format/* formatTime */.fU)(retry.until)} to retry` : "Still waiting to retry";
    const finding = sessionObservation(session, stalls_TYPE, `${description} the provider`, lastActiveAt, retry?.message);
    return { ...finding, cause: providerCauseOf(session) };
}
function findRecordedStall(session, limits, clock) {
    const { state, error, lastActiveAt, recent } = session;
    if (session.runFailure)
        return undefined;
    if (state === "failed")
        return error && stallOnError(session, error);
    if (state === "retrying")
        return stallOnRetry(session, limits, clock);
    if (state !== "crashed")
        return undefined;
    const call = recent.findLast(({ status }) => status === "running");
    if (clock.awakeSince(lastActiveAt) < limits[call ? "unanswered-after" : "stalled-after"])
        return undefined;
    const description = `It is in the middle of a ${call ? "call" : "reply"} that the server is not running. It was dropped, or another process may be running it`;
    return sessionObservation(session, stalls_TYPE, description, lastActiveAt, call && describeCall(call));
}
function findSilentStall(session, tree, limits, { now, awakeSince }) {
    const { state, isStateLive, lastActiveAt, recent } = session;
    if (state !== "working")
        return undefined;
    const parent = tree.parentOf(session);
    if (!isStateLive && parent && !(0,model_session/* isUnfinished */.ui)(parent.state) && parent.lastActiveAt >= lastActiveAt)
        return;
    if (!isStateLive && parent?.state === "blocked")
        return undefined;
    const children = tree.descendantsOf(session);
    if (children.some((child) => isLive(child, now)))
        return undefined;
    const since = Math.max(lastActiveAt, ...children.map((child) => child.lastActiveAt));
    const call = recent.findLast(({ status, turn }) => status === "running" && turn === recent.at(-1)?.turn);
    if (!call) {
        const description = `Nothing from the model since ${(0,format/* formatTime */.fU)(since)}`;
        return awakeSince(since) >= limits["stalled-after"]
            ? sessionObservation(session, stalls_TYPE, description, since)
            : undefined;
    }
    if (isStateLive || awakeSince(since) < limits["unanswered-after"])
        return undefined;
    const description = `A call has had no result since ${(0,format/* formatTime */.fU)(since)}, so it hangs, awaits approval or was killed`;
    return sessionObservation(session, stalls_TYPE, description, since, describeCall(call));
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/suspensions.js



const MIN_LENGTH = model_time/* MINUTE */.pY;
const MAX_PERIODS = 50;
const suspensionsSchema = schemas/* object */.Ikc({
    total: schemas/* number */.aig(),
    at: schemas/* number */.aig().optional(),
    periods: schemas/* array */.YOg(schemas/* object */.Ikc({ noticedAt: schemas/* number */.aig(), length: schemas/* number */.aig() })),
});
function nextSuspensions(earlier, total, now) {
    if (total === undefined)
        return undefined;
    if (!earlier)
        return { total, at: now, periods: [] };
    const periods = earlier.periods.filter(({ noticedAt }) => noticedAt <= now);
    if (Math.abs(total - earlier.total) < MIN_LENGTH)
        return { total: earlier.total, at: now, periods };
    const length = Math.min(total - earlier.total, now - (earlier.at ?? 0));
    if (length > 0)
        periods.push({ noticedAt: now, length });
    return { total, at: now, periods: periods.slice(-MAX_PERIODS) };
}
function awakeClock(suspensions, now) {
    const suspendedSince = (time) => (0,collections/* sum */.cz)((suspensions?.periods ?? []).map(({ noticedAt, length }) => Math.min(length, Math.max(noticedAt - time, 0))));
    return { now, awakeSince: (time) => now - time - suspendedSince(time) };
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/tmux-servers.js



const MIN_TURNS_CUT_OFF = 2;
function nextTmuxServers({ agents, host }, earlier = {}) {
    const serverOf = ({ id, pane }) => {
        if (!pane)
            return earlier[id];
        const parent = host?.processes?.get(pane.pid)?.parent;
        return parent !== undefined && host?.processes?.has(parent) ? parent : undefined;
    };
    const entries = agents
        .filter(({ presence, state }) => presence === "running" && (state === "working" || state === "blocked"))
        .map((agent) => [agent.id, serverOf(agent)])
        .filter(([, server]) => server !== undefined);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function findDeathsWithServer({ sessions, host }, now, earlier = {}) {
    const lost = sessions.filter(({ id, isCutOff, state }) => Object.hasOwn(earlier, id) &&
        host?.processes?.has(earlier[id] ?? 0) === false &&
        (isCutOff || (0,model_session/* isMidTurn */.we)(state) || state === "crashed"));
    const description = "Its tmux server crashed or was closed, which ended it in the middle of a turn";
    return [...(0,collections/* groupBy */.$z)(lost, ({ id }) => earlier[id])]
        .filter(([, ofServer]) => ofServer.length >= MIN_TURNS_CUT_OFF)
        .flatMap(([server, ofServer]) => ofServer
        .filter(({ isCutOff }) => isCutOff)
        .map((session) => ({
        ...sessionObservation(session, "agent_died", description, now),
        occurrence: String(session.lastActiveAt),
        cause: `tmux server ${server}`,
    })));
}

;// CONCATENATED MODULE: ./build/audits/agents/supervisor-health/audit.js























const OWN_SUPERVISOR_NAME = "system-watchdog";
const supervisor_health_audit_settings = (0,fields/* section */.uW)({
    "zombie-sleeps": (0,fields/* integerWithDefault */.SB)(3, 1, 50).describe("How many sleeps in a row may mean a zombie"),
    "zombie-after": (0,fields/* durationField */.Ti)("30m").describe("How long a session may only sleep. Not under `rules: literal`"),
    "idle-after": (0,fields/* durationField */.Ti)("15m").describe("How long an expected supervisor may be idle. Not under `rules: literal`"),
    "blocked-after": (0,fields/* durationField */.Ti)("10m").describe("How long a session may wait on a permission or a question"),
    "stalled-after": (0,fields/* durationField */.Ti)("15m").describe("How long the model may be silent"),
    "retry-wait": (0,fields/* durationField */.Ti)("10m").describe("How long a wait to retry the provider may last"),
    "unanswered-after": (0,fields/* durationField */.Ti)("30m").describe("How long a call in a transcript file may go without a result"),
    "literal-errors": (0,fields/* integerWithDefault */.SB)(3, 1, 50).describe("Under `rules: literal`, how many failed calls in a row mean stuck"),
    "literal-repeats": (0,fields/* integerWithDefault */.SB)(3, 2, 50).describe("Under `rules: literal`, how many equal calls mean looping"),
});
const supervisor_health_audit_memory = schemas/* object */.Ikc({
    asleep: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
    turns: turnMemorySchema.optional(),
    suspensions: suspensionsSchema.optional(),
    tmuxServers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()).optional(),
    seenAlive: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()).optional(),
});
const supervisor_health_audit_rules = {
    zombie_supervisor: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent does nothing but sleep",
        when: "Its last `zombie-sleeps` or more calls only slept, for `zombie-after`, or polled and saw nothing new, for four times as long, and no child of its own is busy",
        remedy: "Start it again in a new session. It has probably lost track of its task.",
        alert: "only",
    }),
    stuck_supervisor: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent keeps hitting the same error",
        when: "An unbroken run of 5 or more failing calls that brings no new error, or 5 automatic turns or headless runs that end on the same error. `literal`: `literal-errors` failures in a row",
        remedy: "Fix what the error names, or interrupt the agent and tell it what to do instead.",
        alert: "only",
    }),
    looping_supervisor: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent is going round in circles",
        when: "The same call with the same result, a cycle of calls, edits that never change a check's result, varied calls that show nothing new, or 5 automatic turns or headless runs that repeat each other. `literal`: `literal-repeats` equal calls in 5 messages",
        remedy: "Interrupt the agent and tell it what it is missing, or start it again with a narrower task.",
        alert: "only",
    }),
    missing_supervisor: (0,model_finding/* conditionRule */.gt)("high", "supervisor", {
        title: "An expected supervisor is not running",
        when: "No session has a name from `supervisors` in its agent's name or its title, or all that do have been idle for `idle-after`",
        remedy: "Start it, or take it out of `supervisors`.",
        alert: "only",
    }),
    session_blocked: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent is waiting for a person",
        when: "It has waited `blocked-after` on a permission or a question",
        remedy: "Answer it. For unattended work, allow or deny that action in the agent's permissions.",
        alert: "only",
    }),
    session_stalled: (0,model_finding/* conditionRule */.gt)("high", "session", {
        title: "An agent has stopped in the middle of its work",
        when: "A provider error ended it, its server dropped it, the model is silent for `stalled-after`, or a wait to retry is `retry-wait` long. In a transcript file, a call has no result for `unanswered-after`",
        remedy: "Check the model provider's status, key and quota, and that the agent still runs. Then prompt it to go on.",
        alert: "only",
    }),
    agent_died: (0,model_finding/* incidentRule */.PZ)("high", "session", {
        title: "An agent died in the middle of its work",
        when: "Its process is gone in mid-turn, and no person ended it, or its tmux server went and cut off two or more turns",
        remedy: "Resume that session by its id, in its folder: `claude --resume ID` or `codex resume ID`.",
        alert: "only",
    }),
    agent_limited: (0,model_finding/* conditionRule */.gt)("low", "session", {
        title: "Agents are waiting for a usage limit to reset",
        when: "Once for all of a program's agents that have stopped on a usage limit. HIGH if one has not gone on 15 minutes after the reset",
        remedy: "Wait for the reset. Then prompt each agent that does not go on by itself.",
        alert: "only",
    }),
    hook_failing: (0,model_finding/* conditionRule */.gt)("medium", "watchdog", {
        title: "The watchdog's hook is not working",
        when: "The hook is installed, and has failed twice since it last judged a call, or its command names a Node or a script that is gone",
        remedy: "Agents' calls go ahead unchecked until this is fixed. Correct what the finding names, or run `agent-watchdog hook install` again.",
    }),
};
const trackSleep = () => {
    let wasAsleep;
    return (event) => {
        if (event.type !== "call")
            return undefined;
        const isAsleep = (0,classify/* isSleep */._g)(event.call);
        if (isAsleep === wasAsleep)
            return undefined;
        wasAsleep = isAsleep;
        return { asleepSince: isAsleep ? event.call.startedAt : undefined };
    };
};
const trackProgress = (start) => {
    const [takeSleep, takeTurn] = [trackSleep(start), createTurnSummarizer(start.earlierCalls)];
    return (event) => {
        const [sleep, part] = [takeSleep(event), takeTurn(event)];
        return sleep || part ? { sleep, part } : undefined;
    };
};
const supervisorHealth = {
    id: "supervisor-health",
    description: "Agents are running, and are not asleep, stuck, looping or waiting on a person",
    watches: ["sessions"],
    sessionConsumer: trackProgress,
    settings: supervisor_health_audit_settings,
    memory: supervisor_health_audit_memory,
    rules: supervisor_health_audit_rules,
    gather: async ({ sessions, hookStatus }) => ({ ...(await sessions.readNew(trackProgress)), hook: hookStatus() }),
    judge(fleet, context) {
        const asleep = sleepStarts(fleet, context.memory?.asleep ?? {});
        const tree = new SessionTree(fleet);
        const suspensions = nextSuspensions(context.memory?.suspensions, fleet.host?.suspendedFor, context.now);
        const clock = awakeClock(suspensions, context.now);
        const seenAlive = nextSeenAlive(fleet, context.now, context.memory?.seenAlive);
        const deaths = [
            ...findDeaths(fleet, seenAlive),
            ...findDeathsWithServer(fleet, context.now, context.memory?.tmuxServers),
        ];
        const agentFindings = [...deaths, ...findLimits(fleet, clock)];
        const health = judgeCurrentSessions(fleet, context.now, (one) => isDeadOrLimited(one, fleet) ? [] : judgeSession(one, asleep[one.id], tree, fleet, { ...context, ...clock }));
        const turns = updateTurns(context.memory?.turns, fleet.results);
        const judged = fleet.sessions.filter((session) => !isDeadOrLimited(session, fleet));
        const stuck = judgeTurns(judged, turns, health.findings, context);
        const sessions = fleet.sessions.map((session) => withoutWatchdogTurn(session, turns));
        const missing = findMissingSupervisors({ ...fleet, sessions }, health.findings, context);
        const unchecked = [...health.unchecked, ...fleet.unchecked, ...fleet.agentGaps, ...uncheckedAgents(fleet)];
        const hook = judgeHook(fleet.hook, context.publicIssues, context.now);
        const unreadLoops = ofUnreadFolders(context.memory?.turns?.firstRuns, fleet);
        unchecked.push(...Object.values(unreadLoops).map(({ id }) => (0,audit/* keepOpen */.Ul)(id)));
        return {
            ...(0,audit/* toJudgement */.L)([...agentFindings, ...hook, ...stuck.results, ...missing, ...unchecked], {
                asleep,
                suspensions,
                seenAlive,
                tmuxServers: nextTmuxServers(fleet, context.memory?.tmuxServers),
                turns: stuck.memory && {
                    sessions: { ...ofUnreadSessions(context.memory?.turns?.sessions, fleet), ...stuck.memory.sessions },
                    firstRuns: { ...unreadLoops, ...stuck.memory.firstRuns },
                },
            }),
            rows: { sessions: fleet.rows, agents: agentRows(fleet, context.publicIssues) },
            recovery: { agents: fleet },
        };
    },
};
function latestSleeps({ recent }) {
    return (0,collections/* takeLastWhile */.pv)(recent, classify/* isSleep */._g);
}
function sleepStarts(fleet, remembered) {
    const { sessions, results } = fleet;
    const starts = new Map(Object.entries(remembered));
    for (const { session, sleep } of results)
        if (sleep)
            starts.set(session.id, sleep.asleepSince && (starts.get(session.id) ?? sleep.asleepSince));
    const readSessionStarts = sessions.map((session) => {
        const { id, recent, toolCalls = Number.POSITIVE_INFINITY } = session;
        const sleeps = latestSleeps(session);
        const mayHaveBegunEarlier = sleeps.length > 0 && sleeps.length === recent.length && toolCalls > recent.length;
        return [id, (mayHaveBegunEarlier ? starts.get(id) : undefined) ?? sleeps[0]?.startedAt];
    });
    const unreadSessionStarts = Object.entries(ofUnreadSessions(remembered, fleet));
    return Object.fromEntries([...unreadSessionStarts, ...readSessionStarts].filter(([, start]) => start !== undefined));
}
function judgeSession(session, asleepSince, tree, fleet, context) {
    const { config, settings, now } = context;
    const stuck = config.rules === "literal"
        ? findStuckByLiteralRules(session, settings["literal-errors"], settings["literal-repeats"])
        : findStuckByEvidence(session);
    const findings = [
        findZombie(session, asleepSince ?? now, tree, context),
        ...stuck,
        findBlocked(session, settings, now),
        findLostServer(session, fleet) ?? findRecordedStall(session, settings, context),
    ].flatMap((finding) => (finding && config.findings[finding.type] !== false ? finding : []));
    return findings.length > 0 ? findings : [findSilentStall(session, tree, settings, context) ?? []].flat();
}
function findZombie(session, since, tree, context) {
    const { config, settings, now, awakeSince } = context;
    const sleeps = latestSleeps(session);
    if (session.state !== "working" || sleeps.length < settings["zombie-sleeps"])
        return undefined;
    if (config.rules !== "literal" && awakeSince(since) < settings["zombie-after"])
        return undefined;
    if (waitsOnChild(session, tree, now))
        return undefined;
    const description = `It has only slept since ${(0,format/* formatTime */.fU)(since)}`;
    return { ...callsObservation(session, "zombie_supervisor", description, sleeps.map(normalize_calls/* normalizeCall */.A3)), since };
}
function toPhrase(text = "") {
    return ` ${(0,result_text/* wordsOf */.Z9)(text.replaceAll("_", " ")).join(" ")} `;
}
function namesOf({ agent, title, parentId, dispatched }) {
    return dispatched ? [] : [toPhrase(agent), ...(parentId === undefined ? [toPhrase(title)] : [])];
}
function findMissingSupervisors(fleet, health, context) {
    const { supervisors } = context.config;
    const named = fleet.sessions.map((session) => ({ session, names: namesOf(session) }));
    const phrases = supervisors.map((name) => toPhrase(name));
    return supervisors.map((name) => {
        const phrase = toPhrase(name);
        if (phrase.endsWith(toPhrase(OWN_SUPERVISOR_NAME)))
            return undefined;
        const longer = phrases.filter((other) => other !== phrase && other.includes(phrase));
        const matches = (text) => text.includes(phrase) && !longer.some((other) => text.includes(other));
        const sessions = named.flatMap(({ session, names }) => (names.some(matches) ? session : []));
        const missing = findMissing(name, sessions, health, context);
        if (!missing || fleet.complete)
            return missing;
        return (0,audit/* notChecked */.lb)("Some sessions could not be read, and one may be this supervisor's.", "missing_supervisor", name);
    });
}
function findMissing(name, sessions, health, { config, settings, now }) {
    if (sessions.some((session) => isLive(session, now)))
        return undefined;
    const type = "missing_supervisor";
    const subject = { kind: "supervisor", id: name };
    const [latest] = sessions.toSorted((a, b) => b.lastActiveAt - a.lastActiveAt);
    if (!latest) {
        const evidence = [{ text: "No session has this name in its agent's name or its title" }];
        return { type, subject, summary: `It has no session: ${name}`, evidence };
    }
    const { id, state, lastActiveAt: since } = latest;
    if ((0,model_time/* inFuture */.Vi)(since, now))
        return (0,audit/* notChecked */.lb)("The supervisor's session is dated in the future.", type, name);
    if (health.some((finding) => finding.type === "session_stalled" && finding.subject.id === id))
        return (0,audit/* notChecked */.lb)(`The supervisor's session ${id} has stalled. Fix that first.`, type, name);
    if (now - since < (config.rules === "literal" ? 0 : settings["idle-after"]))
        return undefined;
    const evidence = [{ text: `Its latest session is ${id} (${state})` }];
    return { type, subject, summary: `Idle since ${(0,format/* formatTime */.fU)(since)}: ${name}`, evidence, since };
}

// EXTERNAL MODULE: ./build/audits/repository/shared-ci/check-names.js
var check_names = __webpack_require__(7272);
// EXTERNAL MODULE: ./build/audits/repository/shared-ci/verdict.js
var shared_ci_verdict = __webpack_require__(66756);
// EXTERNAL MODULE: ./build/audits/repository/subjects.js
var subjects = __webpack_require__(93661);
// EXTERNAL MODULE: ./build/audits/repository/shared-ci/commit-window.js
var commit_window = __webpack_require__(31889);
;// CONCATENATED MODULE: ./build/audits/repository/branch-protection/losses.js





const SAMPLE_SIZE = 5;
const WATCHED_FOR = 7 * model_time/* DAY */.d_;
const requirementsSchema = schemas/* object */.Ikc({
    branch: schemas/* string */.YjP(),
    since: schemas/* number */.aig(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
    approvals: schemas/* number */.aig().nullable(),
    dropped: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), at: schemas/* number */.aig() })),
});
const lastRequirementsSchema = requirementsSchema.optional();
function droppedChecks(last, { requiresChecks, checks }) {
    if (requiresChecks === null)
        return [];
    const isKept = (name) => checks.some((pattern) => pattern === name || (!name.includes("*") && (0,check_names/* patternRequires */.Bu)(pattern, name)));
    return last.checks.filter((name) => !isKept(name));
}
async function readCiSamples(forge, protection, last) {
    if (!last || droppedChecks(last, protection).length + last.dropped.length === 0)
        return [];
    const sample = async (of, sha) => {
        const checks = (await forge.checks(sha)).filter((check) => !check.own);
        return { of, checks, startedAt: Math.min(...checks.map(({ at }) => at)) };
    };
    const read = async () => {
        const [{ items: commits }, open] = await Promise.all([(0,commit_window/* readRecentCommits */.cj)(forge, SAMPLE_SIZE), forge.openPulls()]);
        const merges = (await forge.commitOrigins(commits)).flatMap(({ merge }) => merge ?? []);
        const newestOpen = open.items.toSorted((a, b) => b.number - a.number).slice(0, SAMPLE_SIZE);
        const samples = await Promise.all([
            ...commits.map(({ sha }) => sample("branch", sha)),
            ...newestOpen.map(({ head }) => sample("open", head)),
            ...merges.map(({ head }) => sample("merged", head)),
        ]);
        return samples.filter(({ checks }) => checks.length > 0).sort((a, b) => b.startedAt - a.startedAt);
    };
    return (0,model_errors/* attempt */.CD)(read());
}
function ran(name, { checks }) {
    return (0,check_names/* checksNamed */.dK)(name, checks).length > 0;
}
function wasRenamed(name, added, samples) {
    return added.some((other) => !samples.some((sample) => ran(name, sample) && ran(other, sample)));
}
function isStillInCi(name, samples) {
    if (samples.length === 0)
        return true;
    const isPush = ({ of }) => of === "branch";
    const kinds = new Set(samples.filter((sample) => ran(name, sample)).map(isPush));
    const isFinished = ({ checks }) => checks.every(({ state }) => state !== "pending");
    const newest = samples.find((sample) => kinds.has(isPush(sample)) && (ran(name, sample) || isFinished(sample)));
    return newest !== undefined && ran(name, newest);
}
function hasRunSince({ name, at }, samples) {
    return samples.some((sample) => sample.of !== "open" && sample.startedAt > at && ran(name, sample));
}
function findLosses({ branch, protection, samples }, stored, now) {
    const last = stored?.branch === branch.name ? stored : undefined;
    const current = { branch: branch.name, since: now, checks: protection.checks, approvals: protection.approvals };
    if (!last)
        return { checks: [], next: { ...current, dropped: [] } };
    const [from, to] = [last.approvals ?? 0, protection.approvals ?? last.approvals];
    const approvals = to !== null && to < from ? { from, to } : undefined;
    const isUnknown = (0,model_errors/* isError */.bJ)(samples) || protection.requiresChecks === null;
    const checks = isUnknown ? last.checks : protection.checks;
    const isSame = to === last.approvals && checks.join("\n") === last.checks.join("\n");
    const next = { ...last, since: isSame ? last.since : now, checks, approvals: to };
    if (isUnknown)
        return { checks: [], approvals, next };
    const added = checks.filter((name) => !last.checks.includes(name));
    const dropped = droppedChecks(last, protection).filter((name) => !wasRenamed(name, added, samples));
    const watched = last.dropped.filter(({ name, at }) => now - at < WATCHED_FOR && !checks.includes(name));
    const lost = [
        ...dropped.filter((name) => isStillInCi(name, samples)),
        ...watched.filter((check) => hasRunSince(check, samples)).map(({ name }) => name),
    ];
    const undecided = [...watched, ...dropped.map((name) => ({ name, at: now }))];
    return { checks: lost, approvals, next: { ...next, dropped: undecided.filter(({ name }) => !lost.includes(name)) } };
}

;// CONCATENATED MODULE: ./build/audits/repository/branch-protection/audit.js











const HIDDEN_FROM_TOKEN = "The token cannot see this part of classic branch protection. Move the rule to a ruleset.";
const branch_protection_audit_settings = (0,fields/* section */.uW)({
    "min-approvals": (0,fields/* integerWithDefault */.SB)(1, 0, 100).describe("How many approvals protection must require"),
});
const branch_protection_audit_memory = schemas/* object */.Ikc({ had: schemas/* array */.YOg(schemas/* string */.YjP()), last: lastRequirementsSchema });
const branchProtection = {
    id: "branch-protection",
    description: "The default branch is protected, and requires checks and approvals",
    settings: branch_protection_audit_settings,
    memory: branch_protection_audit_memory,
    rules: {
        no_branch_protection: (0,model_finding/* conditionRule */.gt)("critical", "branch", {
            title: "The default branch is not protected",
            when: "No rule covers the default branch",
            remedy: "Add a protection rule or ruleset for the branch that requires a pull request and passing checks.",
            dispatch: "quality-enforcer",
        }),
        status_check_disabled: (0,model_finding/* conditionRule */.gt)("critical", "branch", {
            title: "Branch protection requires no checks",
            when: "A rule covers the default branch, but requires no checks",
            remedy: "Turn on required status checks in the branch's protection rule.",
            dispatch: "quality-enforcer",
        }),
        required_check_missing: (0,model_finding/* conditionRule */.gt)("high", "branch", {
            title: "Branch protection lacks a required check",
            when: "A check in `required-checks` is not required by protection",
            remedy: "Add the check to the branch's protection rule, or take it out of required-checks.",
            dispatch: "quality-enforcer",
            dispatchOnlyIfBlocker: true,
        }),
        approvals_not_required: (0,model_finding/* conditionRule */.gt)("high", "branch", {
            title: "Branch protection requires too few approvals",
            when: "Protection requires fewer approvals than `min-approvals`",
            remedy: "Require approvals in the branch's protection rule, or lower audits.branch-protection.min-approvals.",
            dispatch: "quality-enforcer",
            dispatchOnlyIfBlocker: true,
        }),
        protection_weakened: (0,model_finding/* incidentRule */.PZ)("high", "branch", {
            title: "Branch protection was weakened",
            when: "Since the last cycle, protection has lost a required check that CI still runs, or a required approval, and no other finding reports that",
            remedy: "Restore the rule, and look at what was merged meanwhile. Close this issue if the change was meant.",
        }),
    },
    async gather({ forge }, { config, memory }) {
        const [branch, protection] = await Promise.all([forge.branch(), forge.protection()]);
        if (!protection.available)
            throw new model_errors/* NotApplicable */.bQ("This repository's plan does not offer branch protection.");
        const wanted = await (0,shared_ci_verdict/* readConfiguredChecks */.Og)(forge, config);
        return { branch, protection, wanted, samples: await readCiSamples(forge, protection, memory?.last) };
    },
    judge(facts, { config, settings, memory, announced, now }) {
        const { branch, protection, wanted, samples } = facts;
        const safeguards = safeguardsOf(protection, wanted, settings["min-approvals"]);
        const isExpected = config["require-pull-requests"] === true;
        const wasAnnounced = (type) => (0,audit/* isAnnounced */.IQ)(announced, type, branch.name);
        const had = memory?.had ?? safeguards.flatMap((one) => (wasAnnounced(one.type) && !isExpected ? one.missingKeys : []));
        const results = safeguards.map(({ type, inPlace, missingKeys, summary, cause }) => {
            if (inPlace)
                return undefined;
            if (cause)
                return wasAnnounced(type) ? (0,audit/* notChecked */.lb)(`Cannot be judged until ${cause} is fixed.`, type) : undefined;
            if (inPlace === null)
                return (0,audit/* notChecked */.lb)(HIDDEN_FROM_TOKEN, type);
            const wasRemoved = missingKeys.some((key) => had.includes(key));
            return {
                type,
                subject: (0,subjects/* branchSubject */.N)(branch),
                severity: isExpected || wasRemoved ? undefined : "low",
                summary: wasRemoved ? `${summary} This was in place in an earlier cycle.` : summary,
                evidence: [{ text: "Protection settings", url: protection.url }],
            };
        });
        const alerts = (0,audit/* toJudgement */.L)(results, null).findings.filter(({ type, severity }) => severity !== "low" && config.findings[type] !== false);
        const losses = findLosses(facts, memory?.last, now);
        const unreported = withoutReported(losses, alerts.map(({ type }) => type), wanted);
        const weakened = [
            judgeLosses(unreported, facts, memory?.last?.since),
            (0,model_errors/* isError */.bJ)(samples) ? (0,audit/* notRead */.Qk)(samples, "protection_weakened") : undefined,
        ];
        const everHad = (0,collections/* unique */.Am)([...had, ...safeguards.flatMap(({ presentKeys }) => presentKeys)]);
        return (0,audit/* toJudgement */.L)([...results, ...weakened], { had: everHad, last: losses.next });
    },
};
function withoutReported(losses, alerting, wantedChecks) {
    const isReportedBy = (type) => alerting.includes(type) || alerting.includes("no_branch_protection");
    const isReported = (pattern) => isReportedBy("status_check_disabled") ||
        (isReportedBy("required_check_missing") && wantedChecks.some((wanted) => (0,check_names/* patternRequires */.Bu)(pattern, wanted)));
    return {
        ...losses,
        checks: losses.checks.filter((pattern) => !isReported(pattern)),
        approvals: isReportedBy("approvals_not_required") ? undefined : losses.approvals,
    };
}
function judgeLosses({ checks, approvals }, { branch, protection }, requiredSince = 0) {
    const sentences = [
        checks.length > 0 && `Protection no longer requires ${(0,format/* formatList */.ki)(checks)}.`,
        approvals && `The required approvals fell from ${approvals.from} to ${approvals.to}.`,
    ];
    const summary = sentences.filter(Boolean).join(" ");
    if (!summary)
        return undefined;
    return {
        type: "protection_weakened",
        subject: (0,subjects/* branchSubject */.N)(branch),
        occurrence: `${requiredSince} ${summary}`,
        summary,
        evidence: [{ text: "Protection settings", url: protection.url }],
    };
}
function safeguardsOf(protection, wantedChecks, wantedApprovals) {
    const { exists, requiresChecks, checks, approvals } = protection;
    const onePart = (type, inPlace, summary, cause) => {
        return { type, inPlace, presentKeys: inPlace ? [type] : [], missingKeys: [type], summary, cause };
    };
    const presentChecks = wantedChecks.filter((wanted) => checks.some((pattern) => (0,check_names/* patternRequires */.Bu)(pattern, wanted)));
    const missingChecks = wantedChecks.filter((wanted) => !presentChecks.includes(wanted));
    const cause = exists ? undefined : "no_branch_protection";
    return [
        onePart("no_branch_protection", exists, "No protection rule covers the branch."),
        onePart("status_check_disabled", requiresChecks, "Protection requires no status checks.", cause),
        {
            type: "required_check_missing",
            inPlace: missingChecks.length === 0 || (requiresChecks === null ? null : false),
            presentKeys: presentChecks.map((name) => `check ${name}`),
            missingKeys: missingChecks.map((name) => `check ${name}`),
            summary: `Protection does not require ${(0,format/* formatList */.ki)(missingChecks)}.`,
            cause: cause ?? (requiresChecks === false ? "status_check_disabled" : undefined),
        },
        onePart("approvals_not_required", wantedApprovals === 0 || (approvals === null ? null : approvals >= wantedApprovals), `Protection requires ${(0,format/* pluralize */.td)(approvals ?? 0, "approval")}, and should require ${wantedApprovals}.`, cause),
    ];
}

// EXTERNAL MODULE: ./build/audits/repository/change-review/audit.js + 6 modules
var change_review_audit = __webpack_require__(40125);
// EXTERNAL MODULE: ./build/config/ignore.js
var ignore = __webpack_require__(36637);
// EXTERNAL MODULE: ./build/audits/repository/pr-pipeline/failed-pushes.js
var failed_pushes = __webpack_require__(86302);
// EXTERNAL MODULE: ./build/audits/repository/pr-pipeline/fix-summary.js
var fix_summary = __webpack_require__(87436);
// EXTERNAL MODULE: ./build/audits/repository/pr-pipeline/obstacles.js
var obstacles = __webpack_require__(40648);
// EXTERNAL MODULE: ./build/audits/repository/pr-pipeline/pull-facts.js
var pull_facts = __webpack_require__(11493);
// EXTERNAL MODULE: ./build/audits/repository/reviews.js
var repository_reviews = __webpack_require__(43939);
;// CONCATENATED MODULE: ./build/audits/repository/pr-pipeline/waits.js








const CHECKS_STALLED_AFTER = 6 * model_time/* HOUR */.dp;
const ABANDONED_AFTER = 48 * model_time/* HOUR */.dp;
const CONFLICT_UNKNOWN = "The forge has not worked out yet whether the pull request conflicts. Opening its page makes it do so.";
function isRed({ checks, streak }) {
    if ((0,model_errors/* isError */.bJ)(checks))
        return false;
    const failedBefore = !(0,model_errors/* isError */.bJ)(streak) && (streak?.pushes.length ?? 0) > 0;
    return checks.verdict.state === "failed" || (failedBefore && checks.awaited.length > 0);
}
const judgeUnreviewed = (facts, { readyAt }, { settings, now }) => {
    const { pull, reviews } = facts;
    const type = "pr_unreviewed";
    if ((0,model_errors/* isError */.bJ)(reviews))
        return (0,audit/* notRead */.Qk)(reviews, type, String(pull.number));
    if (reviews.length > 0)
        return;
    const state = pull.draft ? "A bot's draft, with a review requested" : "Ready for review";
    const evidence = [{ text: `${state} since ${(0,format/* formatTime */.fU)(readyAt)}`, url: pull.url }];
    const finding = (0,pull_facts/* pullFinding */.ZJ)(facts, type, "No review yet", readyAt, evidence);
    const muting = isRed(facts) && { muted: true, mutedBy: [model_finding/* MUTED_BY_FAILING_CI */.EZ] };
    return (0,pull_facts/* ifOverdue */.wI)({ ...finding, ...muting }, settings["unreviewed-after"], now);
};
const judgeApprovedUnmerged = (facts, _, { approvalsNeeded, settings, now }) => {
    const { pull, reviews } = facts;
    const [type, subject] = ["pr_approved_unmerged", String(pull.number)];
    if ((0,model_errors/* isError */.bJ)(reviews))
        return (0,audit/* notRead */.Qk)(reviews, type, subject);
    if (pull.awaitsReview)
        return;
    const { approvals, changeRequests } = (0,obstacles/* decidingReviews */.D_)(reviews);
    if (approvals.length === 0 || changeRequests.length > 0)
        return;
    if ((0,model_errors/* isError */.bJ)(approvalsNeeded))
        return (0,audit/* notRead */.Qk)(approvalsNeeded, type, subject);
    const approvedAt = approvals[approvalsNeeded - 1]?.at;
    if (approvedAt === undefined)
        return;
    const finding = (0,pull_facts/* pullFinding */.ZJ)(facts, type, "Approved but not merged", approvedAt, [
        { text: `Approved by ${(0,repository_reviews/* formatReviewers */.G)(approvals)}, as of ${(0,format/* formatTime */.fU)(approvedAt)}`, url: pull.url },
        ...(pull.draft ? [{ text: "It is still a draft" }] : []),
    ]);
    return (0,pull_facts/* ifOverdue */.wI)(finding, settings["approved-unmerged-after"], now);
};
const judgeChecksStalled = (facts, { readyAt, pushedAt }, { now }) => {
    const { pull, checks } = facts;
    const type = "pr_checks_stalled";
    if ((0,model_errors/* isError */.bJ)(checks))
        return (0,audit/* notRead */.Qk)(checks, type, String(pull.number));
    if (checks.awaited.length === 0 || checks.verdict.state === "failed")
        return;
    const startTimes = checks.awaited.flatMap(({ at }) => at ?? []);
    const since = Math.max(readyAt, startTimes.length > 0 ? Math.min(...startTimes) : pushedAt);
    const finding = (0,pull_facts/* pullFinding */.ZJ)(facts, type, `CI has given no verdict on ${(0,format/* shortSha */.Fu)(pull.head)}`, since, []);
    const mutedBy = ["pr_approved_unmerged", "pr_abandoned", "struggling_pr"];
    return (0,pull_facts/* ifOverdue */.wI)({ ...finding, mutedBy }, CHECKS_STALLED_AFTER, now);
};
const judgeAbandoned = (facts, { readyAt, pushedAt }, { now }) => {
    const { pull, reviews, timeline } = facts;
    const [type, subject] = ["pr_abandoned", String(pull.number)];
    const idleSince = Math.max(readyAt, pushedAt);
    if ((0,model_errors/* isError */.bJ)(reviews))
        return (0,audit/* notRead */.Qk)(reviews, type, subject);
    const { changeRequests } = (0,repository_reviews/* latestDecisions */.t)(reviews);
    const overdue = (problem, since, text) => {
        const evidence = [{ text, url: pull.url }, { text: `Nothing was pushed after ${(0,format/* formatTime */.fU)(pushedAt)}` }];
        const mutedBy = ["pr_approved_unmerged", "pr_ci_failing", "struggling_pr"];
        const finding = (0,pull_facts/* pullFinding */.ZJ)(facts, type, problem, since, evidence, pull.conflicts ? "conflicting" : "changes");
        return (0,pull_facts/* ifOverdue */.wI)({ ...finding, mutedBy }, ABANDONED_AFTER, now);
    };
    if (pull.conflicts)
        return overdue("It conflicts", idleSince, `It conflicts with ${pull.base}`);
    const [request] = changeRequests;
    if (request) {
        const changedAt = ((0,model_errors/* isError */.bJ)(timeline) ? undefined : timeline?.changedAt) ?? pushedAt;
        const wasAnswered = changeRequests.every(({ at }) => at < changedAt);
        const problem = wasAnswered ? "Changes were pushed, but not reviewed again" : "The requested changes were not made";
        const text = `${(0,repository_reviews/* formatReviewers */.G)(changeRequests)} requested changes, as of ${(0,format/* formatTime */.fU)(request.at)}`;
        const result = overdue(problem, Math.max(idleSince, request.at), text);
        if (result)
            return result;
    }
    const mayConflict = pull.conflicts === undefined && now - idleSince >= ABANDONED_AFTER;
    return mayConflict ? (0,audit/* notChecked */.lb)(CONFLICT_UNKNOWN, type, subject) : undefined;
};
const WAIT_RULES = [judgeUnreviewed, judgeApprovedUnmerged, judgeChecksStalled, judgeAbandoned];
function judgeWithoutTimeline(facts, context) {
    const { createdAt } = facts.pull;
    return WAIT_RULES.map((rule) => rule(facts, { readyAt: createdAt, pushedAt: createdAt }, context));
}
function needsTimeline(facts, context) {
    const { pull } = facts;
    if (!(0,pull_facts/* mayBeReady */.YE)(pull) || pull.queued)
        return false;
    const isUndecided = (result) => result !== undefined && (pull.draft || result.type !== "pr_approved_unmerged");
    return judgeWithoutTimeline(facts, context).some(isUndecided);
}
function judgeWaits(facts, context) {
    const { pull, timeline, checks } = facts;
    if (!(0,pull_facts/* mayBeReady */.YE)(pull) || pull.queued)
        return [];
    if (timeline === undefined)
        return judgeWithoutTimeline(facts, context);
    if ((0,model_errors/* isError */.bJ)(timeline))
        return judgeWithoutTimeline(facts, context).map((one) => one && (0,audit/* notRead */.Qk)(timeline, one.type, String(pull.number)));
    const readyAt = pull.draft ? timeline.reviewRequestedAt : (timeline.readyAt ?? pull.createdAt);
    if (readyAt === undefined)
        return [];
    const firstReportAt = (0,model_errors/* isError */.bJ)(checks) ? undefined : checks.firstReportAt;
    const pushedAt = timeline.pushedAt ?? Math.max(pull.createdAt, timeline.committedAt ?? 0, firstReportAt ?? 0);
    return WAIT_RULES.map((rule) => rule(facts, { readyAt, pushedAt }, context));
}

;// CONCATENATED MODULE: ./build/audits/repository/pr-pipeline/audit.js














const MAX_BRANCH_COMMITS = 10;
const MAX_PUSHES_SHOWN = 13;
const pr_pipeline_audit_settings = (0,fields/* section */.uW)({
    "unreviewed-after": (0,fields/* durationField */.Ti)("24h").describe("How long a ready pull request may go without a review"),
    "approved-unmerged-after": (0,fields/* durationField */.Ti)("6h").describe("How long an approved pull request may wait"),
    "ci-failing-after": (0,fields/* durationField */.Ti)("2h").describe("How long a pull request's CI may fail"),
    "failed-attempts": (0,fields/* integerWithDefault */.SB)(3, 1, 20).describe("Failed pushes, after the first failure, that mean it is struggling"),
});
const prPipeline = {
    id: "pr-pipeline",
    description: "Pull requests get reviewed, pass CI and get merged",
    watches: ["sessions"],
    settings: pr_pipeline_audit_settings,
    memory: failed_pushes/* streaksByPullSchema */.Bm,
    rules: {
        pr_unreviewed: (0,model_finding/* conditionRule */.gt)("medium", "pr", {
            title: "A pull request is waiting for a review",
            when: "Ready for `unreviewed-after` with no review. A draft is exempt, unless a bot wrote it and has requested a review. A comment by the author or by a bot is no review. It is muted while CI fails",
            remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
        }),
        pr_approved_unmerged: (0,model_finding/* conditionRule */.gt)("high", "pr", {
            title: "An approved pull request is not being merged",
            when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
            remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
        }),
        pr_checks_stalled: (0,model_finding/* conditionRule */.gt)("medium", "pr", {
            title: "A pull request's checks have stalled",
            when: "It is ready, and a required check has been pending, missing, cancelled or awaiting approval for 6 hours",
            remedy: "Approve or re-run the run. If a check never starts, look for an offline runner, a path filter or a required check that was renamed.",
        }),
        pr_abandoned: (0,model_finding/* conditionRule */.gt)("medium", "pr", {
            title: "Work on a pull request has stopped",
            when: "It is ready, changes were requested or it conflicts, and nothing was pushed for 48 hours",
            remedy: "Have its author make the changes or resolve the conflict, review it again if that was done, or close it.",
        }),
        pr_ci_failing: (0,model_finding/* conditionRule */.gt)("high", "pr", {
            title: "CI keeps failing on a pull request",
            when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
            remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
            failsPullCheck: true,
        }),
        struggling_pr: (0,model_finding/* conditionRule */.gt)("high", "pr", {
            title: "Repeated attempts to fix a pull request have failed",
            when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
            remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
            tellsLiaison: true,
            commentsOnPull: true,
            pullCommentText: {
                heading: "🟠 This pull request is struggling",
                forAgents: "do not push another fix yet. Gather context first: read the whole log of each failing check, what every attempt above changed, and the linked issue. Reproduce the failure before you change anything.",
                forHumans: "look at the failures, and either say here what the attempts are missing or take the pull request over.",
                resolvedHeading: "This pull request is no longer reported as struggling",
            },
        }),
    },
    async gather(readers, context) {
        const { forge } = readers;
        const { config, settings, memory, now } = context;
        const branch = await forge.branch();
        const { items, incomplete } = await forge.openPulls();
        const watched = items.filter((pull) => !(0,ignore/* isIgnored */.pi)(config.ignore, pull));
        const approvalsNeeded = watched.length > 0 ? await (0,obstacles/* readApprovalsNeeded */.Em)(forge) : 1;
        const read = await Promise.all(watched.map((pull) => (0,pull_facts/* readPull */.Es)(forge, config, pull, memory?.[pull.number])));
        const withTimeline = async (facts) => needsTimeline(facts, { settings, approvalsNeeded, now })
            ? { ...facts, timeline: await (0,model_errors/* attempt */.CD)(forge.pullTimeline(facts.pull.number)) }
            : facts;
        const pulls = await Promise.all(read.map(withTimeline));
        const anyFails = pulls.some(({ checks }) => !(0,model_errors/* isError */.bJ)(checks) && checks.verdict.state === "failed");
        const struggling = pulls.flatMap((facts) => {
            const shas = failedPushesOf(facts).map(({ sha }) => sha);
            if (shas.length <= settings["failed-attempts"] || config.findings.struggling_pr === false)
                return [];
            return { pull: facts.pull, shas, known: memory?.[facts.pull.number]?.tried };
        });
        return {
            branch,
            pulls,
            openNumbers: items.map(({ number }) => String(number)),
            incomplete,
            approvalsNeeded,
            failingOnBranch: anyFails ? await (0,model_errors/* attempt */.CD)(readFailingOnBranch(forge, context)) : [],
            fixSummaries: await (0,fix_summary/* readFixSummaries */.I)(readers, context, struggling),
        };
    },
    judge(facts, context) {
        const { pulls, incomplete, approvalsNeeded, fixSummaries } = facts;
        const results = pulls.flatMap((pullFacts) => [
            ...judgeWaits(pullFacts, { ...context, approvalsNeeded }),
            judgeCiFailing(pullFacts, facts, context),
            judgeStruggling(pullFacts, facts, context),
        ]);
        const streaks = pulls.flatMap(({ pull, checks, streak }) => {
            const record = (0,model_errors/* isError */.bJ)(checks) || (0,model_errors/* isError */.bJ)(streak)
                ? context.memory?.[pull.number]
                : streak && { ...streak, tried: fixSummaries.get(pull.number) };
            return record ? [[pull.number, record]] : [];
        });
        const judgement = (0,audit/* toJudgement */.L)([...results, incomplete && (0,audit/* notRead */.Qk)(incomplete)], Object.fromEntries(streaks));
        const resolutions = context.announced
            .filter(({ type, subject }) => type in prPipeline.rules && !facts.openNumbers.includes(subject.id))
            .map(({ type, subject }) => ({
            type,
            subject: subject.id,
            by: { text: "merging or closing it", url: subject.url },
        }));
        return { ...judgement, resolutions };
    },
};
async function readFailingOnBranch(forge, { config }) {
    const { items } = await (0,commit_window/* readRecentCommits */.cj)(forge, MAX_BRANCH_COMMITS);
    const verdict = (0,shared_ci_verdict/* newestVerdict */.uG)(await (0,shared_ci_verdict/* withChecks */.cX)(forge, items), await (0,shared_ci_verdict/* readRequiredChecks */.TP)(forge, config));
    if ((0,model_errors/* isError */.bJ)(verdict))
        throw verdict;
    return verdict?.failing.map((check) => (0,check_names/* withoutEvent */.Nc)(check.name)) ?? [];
}
function failedPushesOf({ pull, checks, streak }) {
    if ((0,model_errors/* isError */.bJ)(checks) || (0,model_errors/* isError */.bJ)(streak))
        return [];
    const { verdict } = checks;
    return [...(streak?.pushes ?? []), ...(verdict.state === "failed" ? [(0,failed_pushes/* toFailedPush */.zR)(pull.head, verdict)] : [])];
}
function judgeCiFailing(facts, { branch, failingOnBranch }, context) {
    const { pull, checks } = facts;
    const [type, subject] = ["pr_ci_failing", String(pull.number)];
    if ((0,model_errors/* isError */.bJ)(checks))
        return (0,audit/* notRead */.Qk)(checks, type, subject);
    const { verdict } = checks;
    const wasAnnounced = (0,audit/* isAnnounced */.IQ)(context.announced, type, subject);
    if (verdict.state === "none" && wasAnnounced)
        return (0,audit/* notChecked */.lb)("CI was failing, and has no new verdict yet.", type, subject);
    if (verdict.state !== "failed")
        return;
    const failingOnlyHere = verdict.failing.filter((check) => (0,model_errors/* isError */.bJ)(failingOnBranch) || !failingOnBranch.includes((0,check_names/* withoutEvent */.Nc)(check.name)));
    const failing = failingOnlyHere.length > 0 ? failingOnlyHere : verdict.failing;
    const evidence = failing.map(({ name, url = pull.url }) => ({
        text: `${name} failed on ${(0,format/* shortSha */.Fu)(pull.head)}`,
        url,
    }));
    const problem = `CI fails in ${(0,shared_ci_verdict/* formatCheckNames */.cm)(failing)}`;
    const finding = (0,pull_facts/* pullFinding */.ZJ)(facts, type, problem, (0,shared_ci_verdict/* firstFailedAt */.hC)({ failing }), evidence, "failing");
    const overdue = wasAnnounced ? finding : (0,pull_facts/* ifOverdue */.wI)(finding, context.settings["ci-failing-after"], context.now);
    if (overdue && (0,model_errors/* isError */.bJ)(failingOnBranch))
        return (0,audit/* notRead */.Qk)(failingOnBranch, type, subject);
    if (overdue && failingOnlyHere.length === 0)
        return (0,audit/* notChecked */.lb)(`Each failing check also fails on ${branch.name}. Fix that branch first.`, type, subject);
    return overdue;
}
function judgeStruggling(facts, { fixSummaries }, context) {
    const { pull, checks, streak } = facts;
    const [type, subject] = ["struggling_pr", String(pull.number)];
    if ((0,model_errors/* isError */.bJ)(checks))
        return (0,audit/* notRead */.Qk)(checks, type, subject);
    if ((0,model_errors/* isError */.bJ)(streak))
        return (0,audit/* notRead */.Qk)(streak, type, subject);
    const pushes = failedPushesOf(facts);
    const since = pushes[context.settings["failed-attempts"]]?.at;
    if (since === undefined) {
        if (!streak || streak.whole || !(0,audit/* isAnnounced */.IQ)(context.announced, type, subject))
            return;
        return (0,audit/* notChecked */.lb)("CI has not passed yet, but the forge no longer lists the earlier failed pushes.", type, subject);
    }
    const pushEvidence = pushes.map(({ sha, at, checks, url = pull.url }, index) => ({
        text: `${index === 0 ? "First failure" : `Attempt ${index}`}, ${(0,format/* shortSha */.Fu)(sha)} at ${(0,format/* formatTime */.fU)(at)}: ${(0,format/* formatList */.ki)(checks)}`,
        url,
    }));
    const evidence = [
        { text: (0,failed_pushes/* describeFailurePattern */.g3)(pushes) },
        ...pushEvidence.slice(-MAX_PUSHES_SHOWN),
        ...(fixSummaries.get(pull.number)?.lines ?? []).map((text) => ({ text, kind: "attempt" })),
    ];
    return (0,pull_facts/* pullFinding */.ZJ)(facts, type, `${(0,format/* pluralize */.td)(pushes.length - 1, "attempt")} to fix CI failed`, since, evidence, "failing");
}

;// CONCATENATED MODULE: ./build/audits/repository/shared-ci/branch-checks.js




function hasVerdict({ state }) {
    return state === "passed" || state === "failed";
}
function isUnfinished({ state }) {
    return state === "pending" || state === "cancelled";
}
function isWholeWorkflow(check) {
    return check.failedBy === "start-up" || (check.name === check.workflow && isUnfinished(check));
}
function workflowOf(check) {
    return (0,model_runs/* parseCheckName */.dN)(check).workflow ?? check.name;
}
function isSameWorkflow(a, b) {
    return a.workflowFile && b.workflowFile ? a.workflowFile === b.workflowFile : workflowOf(a) === workflowOf(b);
}
function withId(check) {
    return { ...check, id: isWholeWorkflow(check) ? (0,text_hash/* shortHash */.BC)(workflowOf(check), "") : (0,text_hash/* shortHash */.BC)((0,model_runs/* jobName */.dZ)(check)) };
}
function rankOf(check) {
    const isFromPush = ((0,model_runs/* parseCheckName */.dN)(check).event ?? "push") === "push";
    return hasVerdict(check) ? (isFromPush ? 3 : 2) : isUnfinished(check) ? 1 : 0;
}
function selectBranchChecks(checks, required) {
    const candidates = checks.filter((check) => !check.onlyIfRequired || required.length > 0).map(withId);
    const best = [...(0,collections/* groupBy */.$z)(candidates, ({ id }) => id).values()].flatMap((runs) => {
        const rank = Math.max(...runs.map(rankOf));
        return runs.filter((run) => rankOf(run) === rank);
    });
    const failuresLast = (0,shared_ci_verdict/* filterRequired */.Gz)(best, required).sort((a, b) => +(a.state === "failed") - +(b.state === "failed"));
    return (0,collections/* uniqueBy */.pD)(failuresLast, ({ id }) => id);
}
function withWaitingWorkflows(commits) {
    const requiredWorkflows = new Set(commits.flatMap(({ checks }) => checks.map(workflowOf)));
    return commits.map((commit) => {
        const listed = new Set(commit.checks.map(workflowOf));
        const waiting = commit.allChecks.flatMap((check) => {
            const name = workflowOf(check);
            const holdsUpRequired = requiredWorkflows.has(name) || (check.awaitsApproval && commit.checks.length === 0);
            const isWaiting = isUnfinished(check) && !check.onlyIfRequired && !listed.has(name) && holdsUpRequired;
            return isWaiting ? withId({ ...check, name, workflow: name }) : [];
        });
        return { ...commit, checks: [...commit.checks, ...(0,collections/* uniqueBy */.pD)(waiting, ({ id }) => id)] };
    });
}
function causesOf(gate, allChecks) {
    return allChecks.filter((check) => check.state === "failed" && check.failedBy !== "needs" && isSameWorkflow(check, gate));
}
function isOutdated({ commit, check }, newer) {
    if (check.failedBy === "needs") {
        const causes = causesOf(check, commit.allChecks).map(model_runs/* jobName */.dZ);
        const isSkippedForItsOwnReason = ({ checks, allChecks }) => checks.some(({ id, state }) => id === check.id && state === "skipped") &&
            causes.every((cause) => allChecks.some((other) => other.state === "passed" && (0,model_runs/* jobName */.dZ)(other) === cause));
        return causes.length > 0 && newer.some(isSkippedForItsOwnReason);
    }
    if (!isWholeWorkflow(check))
        return false;
    const isItsJob = (other) => !isWholeWorkflow(other) && isSameWorkflow(other, check);
    const laterJobs = newer.flatMap(({ allChecks }) => allChecks.filter(isItsJob));
    if (check.state !== "failed")
        return laterJobs.some(hasVerdict);
    return laterJobs.length > 0 || commit.allChecks.some((other) => isItsJob(other) && other.at >= check.at);
}
function findStreaks(commits) {
    const ended = new Set();
    const runs = [];
    for (const [depth, commit] of commits.entries()) {
        for (const check of commit.checks) {
            if (ended.has(check.id) || check.state === "skipped")
                continue;
            if (check.state === "passed" || isOutdated({ commit, check }, commits.slice(0, depth)))
                ended.add(check.id);
            else
                runs.push({ commit, check });
        }
    }
    return [...(0,collections/* groupBy */.$z)(runs, ({ check }) => check.id).values()];
}
function branch_checks_failureOf(streak) {
    const failures = streak.filter(({ check }) => check.state === "failed");
    const [last, first, oldest] = [failures[0], failures.at(-1), streak.at(-1)];
    return last && first && { first, last, untested: oldest === first ? undefined : oldest };
}

;// CONCATENATED MODULE: ./build/audits/repository/shared-ci/branch-memory.js





const LATEST_RUNS = 3;
const checkSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    workflow: schemas/* string */.YjP().optional(),
    workflowFile: schemas/* string */.YjP().optional(),
    event: schemas/* string */.YjP().optional(),
    state: schemas/* enum */.k5n(["passed", "skipped", "failed", "pending", "cancelled"]),
    failedBy: schemas/* enum */.k5n(["timeout", "start-up", "needs"]).optional(),
    at: schemas/* number */.aig(),
    url: schemas/* string */.YjP().optional(),
    own: schemas/* boolean */.zMY(),
});
const commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    title: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
    followedAt: schemas/* number */.aig().optional(),
    isOldestRead: schemas/* boolean */.zMY().optional(),
    isOlder: schemas/* boolean */.zMY().optional(),
    checks: schemas/* array */.YOg(checkSchema),
});
const branch_memory_memorySchema = schemas/* object */.Ikc({
    required: schemas/* string */.YjP(),
    readTo: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), at: schemas/* number */.aig() }),
    commits: schemas/* array */.YOg(commitSchema),
    hadVerdict: schemas/* boolean */.zMY(),
    removed: schemas/* array */.YOg(schemas/* string */.YjP()),
    asked: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const branchMemorySchema = branch_memory_memorySchema.optional();
function rememberStreaks(streaks, commits, readToDepth) {
    const runs = streaks.flatMap((streak) => {
        const { first, last } = branch_checks_failureOf(streak) ?? {};
        return (0,collections/* unique */.Am)([...streak.slice(0, LATEST_RUNS), last, first, streak.at(-1)]).flatMap((run) => run ?? []);
    });
    const runsBySha = (0,collections/* groupBy */.$z)(runs, ({ commit }) => commit.sha);
    return commits.flatMap((commit, depth) => {
        const checks = runsBySha.get(commit.sha)?.map(({ check }) => check);
        return checks ? commitSchema.parse({ ...commit, checks, isOlder: depth > readToDepth || undefined }) : [];
    });
}
const WORKFLOW_PREFIX = "the workflow ";
const FIRST_BAD_COMMIT = /^First bad commit for (.+?): [0-9a-f]{7}\b[^:]*: (.*)$/;
function displayName(check) {
    if (check.failedBy === "start-up")
        return WORKFLOW_PREFIX + check.name;
    return check.workflow === undefined || check.workflow === check.name ? check.name : (0,model_runs/* jobName */.dZ)(check);
}
function firstBadCommitEvidence(check, commit, detail) {
    const text = `First bad commit for ${displayName(check)}: ${(0,format/* shortSha */.Fu)(commit.sha)}${detail}: ${commit.title}`;
    return { text, url: commit.url };
}
function hasEvidenceOn({ evidence }, sha) {
    return evidence.some(({ text }) => text.includes(` on ${(0,format/* shortSha */.Fu)(sha)}:`));
}
function recallFailures(findings) {
    const runs = findings.flatMap(({ evidence, since }) => evidence.toReversed().flatMap(({ text, url = "" }) => {
        const [, shown, title = ""] = FIRST_BAD_COMMIT.exec(text) ?? [];
        const sha = /\/commit\/([0-9a-f]{40,64})$/.exec(url)?.[1];
        if (shown === undefined || sha === undefined)
            return [];
        const failedBy = shown.startsWith(WORKFLOW_PREFIX) ? "start-up" : undefined;
        const name = failedBy ? shown.slice(WORKFLOW_PREFIX.length) : shown;
        return { sha, title, url, check: withId({ name, failedBy, state: "failed", at: since, own: false }) };
    }));
    return [...(0,collections/* groupBy */.$z)(runs, ({ sha }) => sha).values()].map((group) => {
        const { sha, title, url, check } = group[0];
        return { sha, title, url, followedAt: check.at, checks: group.map((run) => run.check) };
    });
}

;// CONCATENATED MODULE: ./build/audits/repository/shared-ci/branch-commits.js


const FIRST_LOOK = { commits: 100, period: 7 * model_time/* DAY */.d_ };
async function chooseCommits(forge, minCount, remembered, readTo) {
    const failures = remembered.map(({ sha, checks }) => ({ sha, at: Math.max(...checks.map(({ at }) => at)) }));
    const missing = new Set((readTo ? [readTo] : failures).map(({ sha }) => sha));
    const walked = [];
    const isInFirstLook = ({ committedAt }, depth) => depth < FIRST_LOOK.commits && (walked[0]?.committedAt ?? 0) - committedAt < FIRST_LOOK.period;
    for await (const commit of forge.firstParentCommits()) {
        walked.push(commit);
        missing.delete(commit.sha);
        const hasEnough = walked.length >= minCount && (readTo || !isInFirstLook(commit, walked.length));
        if ((hasEnough && missing.size === 0) || walked.length >= limits/* LIMITS */.b1.newCommits)
            break;
    }
    const shas = new Set(walked.map(({ sha }) => sha));
    if (readTo && missing.size === 0)
        return { recent: walked, older: remembered.filter(({ sha, isOlder }) => isOlder && !shas.has(sha)) };
    const oldest = walked.at(-1);
    const targets = readTo ? [readTo, ...failures] : failures;
    if (targets.some(({ sha, at }) => !shas.has(sha) && oldest?.parent && at <= oldest.committedAt))
        return { recent: walked, older: remembered.filter(({ sha }) => !shas.has(sha)) };
    const isNeeded = (commit, depth) => depth < minCount || isInFirstLook(commit, depth) || targets.some(({ sha }) => sha === commit.sha);
    return { recent: walked.slice(0, walked.findLastIndex(isNeeded) + 1), older: [] };
}

;// CONCATENATED MODULE: ./build/audits/repository/shared-ci/branch-status.js











const FAILING = "failing_ci_on_master";
const UNVERIFIED = "ci_unverified";
const STALE_AFTER = 7 * model_time/* DAY */.d_;
const MAX_HISTORIES = 10;
async function readBranchStatus(forge, input) {
    const { required, minCount, now } = input;
    const requiredHash = (0,text_hash/* shortHash */.BC)(required.toSorted());
    const memory = input.memory?.required === requiredHash ? input.memory : undefined;
    const announced = input.announced.filter(({ type }) => type === FAILING || type === UNVERIFIED);
    const remembered = input.memory?.commits ?? recallFailures(announced);
    const { recent, reads } = await readCommits(forge, input, remembered, memory);
    const questions = new Questions(memory?.asked);
    await readEarlierAttempts(forge, reads, required, questions);
    const commits = toBranchCommits(reads, required);
    const unreadDepth = reads.findIndex(({ checks }) => (0,model_errors/* isError */.bJ)(checks));
    const streaks = findStreaks(commits).filter((streak) => branch_checks_failureOf(streak) || now - streak[0].check.at < STALE_AFTER || isOnNewestRun(streak, commits));
    const allFailures = streaks.flatMap((streak) => branch_checks_failureOf(streak) ?? []);
    const removal = await findRemoved(forge, allFailures, commits, memory?.removed ?? [], questions);
    const openStreaks = streaks.filter((streak) => !removal.removed.includes(hashOf(branch_checks_failureOf(streak))));
    const failures = openStreaks
        .flatMap((streak) => branch_checks_failureOf(streak) ?? [])
        .filter(({ last }) => unreadDepth < 0 || commits.indexOf(last.commit) < unreadDepth)
        .sort((a, b) => commits.indexOf(b.first.commit) - commits.indexOf(a.first.commit));
    const isStale = ({ last: { commit, check } }) => commit.followedAt !== undefined && now - Math.max(commit.followedAt, check.at) >= STALE_AFTER;
    const hadVerdict = memory?.hadVerdict || commits.some(({ checks }) => checks.some(hasVerdict));
    const readToDepth = depthToReadAgain(recent, minCount, now);
    const nextMemory = {
        required: requiredHash,
        readTo: { sha: recent[readToDepth]?.sha ?? "", at: now },
        commits: rememberStreaks(openStreaks, commits, readToDepth),
        hadVerdict,
        removed: removal.removed,
        asked: questions.withoutResult,
    };
    return {
        recent,
        commits,
        failures: failures.filter((failure) => !isStale(failure)),
        staleFailures: failures.filter(isStale),
        unfinished: openStreaks.filter((streak) => !branch_checks_failureOf(streak)),
        hadVerdict,
        error: reads.map(({ checks }) => checks).find(model_errors/* isError */.bJ) ?? removal.error,
        mayLackAnnouncedFailure: unreadDepth >= 0 && !input.memory && announced.length > 0,
        memory: unreadDepth < 0 ? nextMemory : input.memory,
    };
}
function uncheckedWithoutVerdict(type, branch, status, count) {
    const commits = status.commits.slice(0, count);
    if (status.failures.length > 0 || commits.some(({ checks }) => checks.some(hasVerdict)))
        return undefined;
    const reason = `No CI verdict on the last ${(0,format/* pluralize */.td)(commits.length, "commit")} of ${branch.name}.`;
    return (0,audit/* notChecked */.lb)(reason, type, status.hadVerdict ? (0,format/* shortSha */.Fu)(branch.head) : undefined);
}
class Questions {
    earlier;
    withoutResult = [];
    constructor(earlier = []) {
        this.earlier = earlier;
    }
    isNew(question) {
        if (this.earlier.includes(question))
            this.withoutResult.push(question);
        return !this.earlier.includes(question);
    }
}
async function readCommits(forge, { minCount, required, now, memory: anyMemory }, remembered, memory) {
    const chosen = await chooseCommits(forge, minCount, remembered, memory?.readTo);
    const [recent, older] = await Promise.all([(0,shared_ci_verdict/* withChecks */.cX)(forge, chosen.recent), (0,shared_ci_verdict/* withChecks */.cX)(forge, chosen.older)]);
    const rememberedBySha = new Map(remembered.map((commit) => [commit.sha, commit]));
    const rememberedChecks = (sha, checks) => {
        if (!anyMemory && !(0,model_errors/* isError */.bJ)(checks) && checks.some(({ own }) => !own))
            return [];
        const known = rememberedBySha.get(sha)?.checks ?? [];
        return memory ? known : (0,shared_ci_verdict/* filterRequired */.Gz)(known, required);
    };
    const reads = recent.map(({ sha, title, url, parent, committedAt, checks }, depth) => {
        const known = rememberedBySha.get(sha);
        const next = recent[depth - 1];
        const isGivenUp = (0,model_errors/* isError */.bJ)(checks) && !known && depth >= minCount && now - committedAt >= STALE_AFTER;
        return {
            ...{ sha, title, url, checks: isGivenUp ? [] : checks },
            remembered: rememberedChecks(sha, checks),
            followedAt: next && arrivalOf(next),
            isOldestRead: known?.isOldestRead || (!memory && !known && depth === recent.length - 1 && parent !== undefined),
        };
    });
    const olderReads = older.map((one) => ({
        ...one,
        remembered: rememberedChecks(one.sha, one.checks),
        isAfterGap: !!anyMemory,
    }));
    return { recent, reads: [...reads, ...olderReads] };
}
function arrivalOf(commit) {
    const times = (0,shared_ci_verdict/* knownChecks */.jX)(commit).flatMap(({ own, at }) => (own ? [] : at));
    return times.length > 0 ? Math.min(...times) : commit.committedAt;
}
function toBranchCommits(reads, required) {
    const commits = reads.map(({ checks, history = [], remembered, isAfterGap, ...commit }) => {
        const allChecks = (0,model_errors/* isError */.bJ)(checks) ? [] : checks.filter(({ own }) => !own);
        const latest = selectBranchChecks(allChecks, required);
        const attempts = selectBranchChecks((0,model_runs/* latestChecks */.r6)(history.filter(hasVerdict)), required);
        const merged = (0,collections/* uniqueBy */.pD)([
            ...latest,
            ...remembered.filter(hasVerdict),
            ...attempts.filter(({ id }) => latest.some((check) => check.id === id && isUnfinished(check))),
            ...latest.filter(hasVerdict),
        ], ({ id }) => id);
        return { ...commit, allChecks, checks: merged };
    });
    return withWaitingWorkflows(commits).map((commit, depth) => {
        const { isAfterGap, remembered = [] } = reads[depth] ?? {};
        const isRemembered = (check) => remembered.some((one) => one.id === check.id || (isUnfinished(one) && isWholeWorkflow(one) && workflowOf(one) === workflowOf(check)));
        return isAfterGap ? { ...commit, checks: commit.checks.filter(isRemembered) } : commit;
    });
}
async function readEarlierAttempts(forge, reads, required, questions) {
    const runs = findStreaks(toBranchCommits(reads, required)).flat();
    const toRead = reads.flatMap((read) => {
        const checks = runs.flatMap(({ commit, check }) => (commit.sha === read.sha && isUnfinished(check) ? check : []));
        const question = (0,text_hash/* shortHash */.BC)(read.sha, (0,shared_ci_verdict/* fingerprintChecks */.qv)(checks));
        return checks.length > 0 && questions.isNew(question) ? { read, checks, question } : [];
    });
    const readOne = async ({ read, checks, question }) => {
        const history = await (0,model_errors/* attempt */.CD)(forge.checkHistory(read.sha));
        if ((0,model_errors/* isError */.bJ)(history)) {
            read.checks = history;
            return;
        }
        read.history = history;
        const verdicts = selectBranchChecks(history.filter(hasVerdict), required);
        if (!checks.some(({ id }) => verdicts.some((verdict) => verdict.id === id)))
            questions.withoutResult.push(question);
    };
    await Promise.all(toRead.slice(0, MAX_HISTORIES).map(readOne));
}
function isOnNewestRun([{ commit }], commits) {
    return commit === commits.find(({ checks }) => checks.length > 0);
}
function hashOf(failure) {
    return (0,text_hash/* shortHash */.BC)(failure?.last.check.id, failure?.last.commit.sha);
}
async function findRemoved(forge, failures, commits, knownRemoved, questions) {
    const isRemoved = async (failure) => {
        const { commit, check } = failure.last;
        const newer = commits.slice(0, commits.indexOf(commit));
        if (knownRemoved.includes(hashOf(failure)))
            return true;
        const [head] = newer;
        if (!head || head.checks.some(({ id, state }) => id === check.id && state !== "skipped"))
            return false;
        const later = newer.map(({ allChecks }) => allChecks);
        const laterRuns = later.flat().filter((other) => workflowOf(other) === workflowOf(check));
        const question = (0,text_hash/* shortHash */.BC)(hashOf(failure), head.sha, (0,shared_ci_verdict/* fingerprintChecks */.qv)(laterRuns));
        if (!questions.isNew(question))
            return false;
        const answer = await (0,model_errors/* attempt */.CD)(forge.isCheckRemoved({ check, sha: commit.sha, later }));
        if (answer === false)
            questions.withoutResult.push(question);
        return answer;
    };
    const answers = await Promise.all(failures.map(isRemoved));
    return { removed: failures.filter((_, index) => answers[index] === true).map(hashOf), error: answers.find(model_errors/* isError */.bJ) };
}
function depthToReadAgain(recent, minCount, now) {
    const isRunning = ({ state, own, at }) => state === "pending" && !own && now - at < model_runs/* MAX_JOB_DURATION */.E0;
    return recent.findLastIndex((commit, depth) => depth < minCount || (0,shared_ci_verdict/* knownChecks */.jX)(commit).some(isRunning));
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/approvals.js








const approvals_TYPE = "merged_without_approval";
const MAX_REQUIREMENTS = 10;
const MERGED_WITHOUT_APPROVAL = (0,model_finding/* incidentRule */.PZ)("high", "pr", {
    title: "A pull request was merged without approval",
    when: "It was merged with fewer approvals than protection required, or over a standing request for changes. If it also skipped CI, `merged_without_ci` reports both",
    remedy: "Review the change and revert it if it is unsafe. Take the right to bypass branch protection from whoever merged it.",
});
const approvals_memorySchema = schemas/* object */.Ikc({
    required: schemas/* array */.YOg(schemas/* object */.Ikc({ since: schemas/* number */.aig(), count: schemas/* number */.aig() })),
    firstMetAt: schemas/* number */.aig().optional(),
    clean: schemas/* array */.YOg(schemas/* number */.aig()),
});
const approvalMemorySchema = approvals_memorySchema.optional();
async function readApprovals(forge, origins, memory) {
    const merges = (0,model_errors/* isError */.bJ)(origins)
        ? []
        : origins.flatMap(({ merge, push }) => (merge && push?.via !== "queue" ? merge : []));
    const read = async (merge) => {
        if (memory?.clean.includes(merge.number))
            return { merge };
        const counts = ({ at, countsTowardsMerge }) => countsTowardsMerge && at <= merge.mergedAt;
        return { merge, reviews: await (0,model_errors/* attempt */.CD)(forge.reviews(merge.number).then((all) => all.filter(counts))) };
    };
    return {
        required: await (0,model_errors/* attempt */.CD)(forge.protection().then(({ approvals }) => approvals)),
        merges: await Promise.all((0,collections/* uniqueBy */.pD)(merges, ({ number }) => number).map(read)),
    };
}
function judgeApprovals(facts, ciResults, context) {
    const required = recordRequirement(context.memory?.required ?? [], facts.required, context.now);
    const firstMetAt = context.memory?.firstMetAt ?? earliestMergeWith(required[0]?.count ?? 0, facts);
    const results = [...ciResults];
    const [undecided, clean] = [[], []];
    for (const { merge, reviews } of facts.merges) {
        const subject = String(merge.number);
        const result = reviews && judgeMerge(merge, reviews, requiredAt(merge, facts.required, { required, firstMetAt }));
        const ciIndex = results.findIndex((one) => one?.type === "merged_without_ci" && (one.isUnchecked ? one.subject : one.subject.id) === subject);
        const ciResult = context.config.findings.merged_without_ci === false ? undefined : results[ciIndex];
        if (!result)
            clean.push(merge.number);
        else if (result.isUnchecked) {
            undecided.push(merge.number);
            results.push(result);
        }
        else if (!ciResult)
            results.push(result);
        else if (ciResult.isUnchecked)
            results.push({ ...ciResult, type: approvals_TYPE });
        else
            results[ciIndex] = { ...ciResult, evidence: [...ciResult.evidence, ...result.evidence] };
    }
    return { results, undecided, memory: { required, firstMetAt, clean } };
}
function recordRequirement(history, count, now) {
    if (typeof count !== "number" || history.at(-1)?.count === count)
        return history;
    return [...history, { since: now, count }].slice(-MAX_REQUIREMENTS);
}
function earliestMergeWith(approvals, { merges }) {
    const met = merges.filter(({ reviews }) => Array.isArray(reviews) && (0,repository_reviews/* latestDecisions */.t)(reviews).approvals.length >= approvals);
    return met.length > 0 ? Math.min(...met.map(({ merge }) => merge.mergedAt)) : undefined;
}
function requiredAt({ mergedAt }, required, { required: history, firstMetAt }) {
    if (typeof required !== "number")
        return required ?? 0;
    const then = history.findLast(({ since }) => since <= mergedAt);
    if (then)
        return Math.min(then.count, required);
    const assumed = Math.min(history[0]?.count ?? 0, required);
    return firstMetAt !== undefined && firstMetAt <= mergedAt ? assumed : 0;
}
function judgeMerge(merge, reviews, required) {
    const subject = (0,subjects/* pullSubject */.c)(merge);
    if ((0,model_errors/* isError */.bJ)(reviews))
        return (0,audit/* notRead */.Qk)(reviews, approvals_TYPE, subject.id);
    if ((0,model_errors/* isError */.bJ)(required))
        return (0,audit/* notRead */.Qk)(required, approvals_TYPE, subject.id);
    const { approvals, changeRequests } = (0,repository_reviews/* latestDecisions */.t)(reviews);
    const evidence = changeRequests.map((request) => ({
        text: `${(0,repository_reviews/* formatReviewers */.G)([request])} had requested changes at ${(0,format/* formatTime */.fU)(request.at)}`,
        url: merge.url,
    }));
    const hadTooFew = approvals.length < required;
    if (hadTooFew) {
        const text = `It had ${(0,format/* pluralize */.td)(approvals.length, "approval")}, and protection required ${required}`;
        evidence.unshift({ text, url: merge.url });
    }
    if (evidence.length === 0)
        return undefined;
    const problem = hadTooFew ? "Merged without the required approvals" : "Merged over a request for changes";
    return { type: approvals_TYPE, subject, since: merge.mergedAt, summary: `${problem}: ${merge.title}`, evidence };
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/branch-fix.js



function resolutionOf(failure, commit, text) {
    const at = Math.max(...commit.checks.map((check) => check.at));
    return { type: FAILING, subject: failure.subject.id, by: { text, url: commit.url }, at };
}
function findBranchFix(status, announced) {
    const failure = announced.find(({ type }) => type === FAILING);
    if (!failure || status.error || status.failures.length + status.staleFailures.length > 0)
        return [];
    const commits = status.commits.slice(0, status.recent.length);
    const failedChecksOf = ({ checks }) => checks.flatMap(({ id, state, at }) => (state === "failed" && at >= failure.since ? id : []));
    const lastBad = commits.find((commit) => failedChecksOf(commit).length > 0 || hasEvidenceOn(failure, commit.sha));
    if (!lastBad)
        return [];
    const failed = failedChecksOf(lastBad);
    if (failed.length === 0)
        return [resolutionOf(failure, lastBad, `running CI again on ${(0,format/* shortSha */.Fu)(lastBad.sha)}`)];
    const newer = commits.slice(0, commits.indexOf(lastBad));
    const fix = newer.findLast(({ checks }) => failed.every((id) => checks.some((check) => check.id === id && check.state === "passed")));
    if (!fix)
        return [];
    const orEarlier = fix === newer.at(-1) ? "" : " or an untested one before it";
    return [resolutionOf(failure, fix, `commit ${(0,format/* shortSha */.Fu)(fix.sha)} (${fix.title})${orEarlier}`)];
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/branch-policy.js



const MAX_POLICIES = 10;
const policySchema = schemas/* object */.Ikc({
    since: schemas/* number */.aig(),
    branch: schemas/* string */.YjP(),
    pulls: schemas/* boolean */.zMY(),
    checks: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const policyHistorySchema = schemas/* tuple */.PVZ([policySchema], policySchema);
async function readPolicy(forge, config, now) {
    const branch = (await forge.branch()).name;
    const checks = (await (0,shared_ci_verdict/* readRequiredChecks */.TP)(forge, config)).toSorted();
    const pulls = config["require-pull-requests"] ?? (await forge.protection()).requiresPulls;
    return { since: now, branch, pulls, checks };
}
function uncheckedIfPushesAllowed({ pulls, branch }, config) {
    if (pulls || config["require-pull-requests"] === false)
        return undefined;
    const reason = `This rule is off, because branch protection does not require pull requests. Set require-pull-requests in the config: true reports direct pushes, and false allows them.`;
    return (0,audit/* notChecked */.lb)(reason, "direct_push_to_master", branch);
}
function recordPolicy(history, current) {
    if (!history)
        return [current];
    const keyOf = (policy) => JSON.stringify([policy?.branch, policy?.pulls, policy?.checks]);
    if (keyOf(history.at(-1)) === keyOf(current))
        return history;
    return [...history, current].slice(-MAX_POLICIES);
}
function policyAt(policies, time) {
    const policyThen = policies.findLast((policy) => policy.since <= time);
    return { ...(policyThen ?? policies[0]), isAssumed: policyThen === undefined };
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/branch-rules.js









const NO_VERDICT_AFTER = 2 * model_time/* HOUR */.dp;
const MAX_LINES_OF_A_KIND = 9;
const FAILED_BY = {
    timeout: "ran out of time",
    "start-up": "could not start",
    needs: "was skipped because a job that it needs failed,",
};
const pullsByCommitSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig().nullable())
    .optional();
function judgeBranch(input) {
    const { error, mayLackAnnouncedFailure } = input.status;
    const unread = error ? [(0,audit/* notRead */.Qk)(error, FAILING), (0,audit/* notRead */.Qk)(error, UNVERIFIED)] : [];
    if (mayLackAnnouncedFailure)
        return unread;
    const noVerdict = error ? undefined : uncheckedWithoutVerdict(FAILING, input.branch, input.status, input.minCount);
    return [judgeFailing(input), noVerdict, ...judgeUnverified(input), ...unread];
}
function branch_rules_namesOf(runs) {
    return (0,format/* formatList */.ki)((0,collections/* unique */.Am)(runs.map(({ check }) => displayName(check))).sort(), 3);
}
function judgeFailing({ branch, status: { failures }, pulls }) {
    const [oldest] = failures;
    if (!oldest)
        return undefined;
    const firstRuns = failures.map(({ first }) => first);
    return {
        type: FAILING,
        subject: (0,subjects/* branchSubject */.N)(branch),
        since: Math.min(...firstRuns.map(({ check }) => check.at)),
        summary: `CI has failed since ${(0,format/* shortSha */.Fu)(oldest.first.commit.sha)}${branch_rules_originOf(oldest, pulls)}, in ${branch_rules_namesOf(firstRuns)}.`,
        evidence: failureEvidence(failures, pulls),
    };
}
function branch_rules_originOf({ first: { commit }, untested }, pulls) {
    const pull = pulls[commit.sha] ? ` (pull request #${pulls[commit.sha]})` : "";
    if (commit.isOldestRead)
        return `${pull} or earlier`;
    return untested ? `${pull} or an untested commit back to ${(0,format/* shortSha */.Fu)(untested.commit.sha)}` : pull;
}
function failureEvidence(failures, pulls) {
    const latest = failures.map(({ last }) => last).toReversed();
    const lines = [...(0,collections/* groupBy */.$z)(latest, ({ commit, check }) => `${commit.sha} ${check.failedBy}`).values()].map((runs) => {
        const { commit, check } = runs[0];
        const outcome = check.failedBy ? FAILED_BY[check.failedBy] : "failed";
        return {
            text: `${branch_rules_namesOf(runs)} ${outcome} on ${(0,format/* shortSha */.Fu)(commit.sha)}: ${commit.title}`,
            url: check.url ?? commit.url,
        };
    });
    const firstBad = failures.map((one) => firstBadCommitEvidence(one.first.check, one.first.commit, branch_rules_originOf(one, pulls)));
    return [...lines.slice(0, MAX_LINES_OF_A_KIND), ...firstBad.slice(0, MAX_LINES_OF_A_KIND)];
}
function describeWait({ state, awaitsApproval }) {
    return awaitsApproval ? "is waiting for approval" : state === "cancelled" ? "was cancelled" : "is pending";
}
function waitingSince(onHead, { commits, unfinished }) {
    const workflows = new Set(onHead.map(([{ check }]) => workflowOf(check)));
    const runs = unfinished.flat().filter(({ check }) => workflows.has(workflowOf(check)));
    const started = commits.filter(({ checks }) => checks.length > 0);
    const waiting = new Set(runs.map(({ commit }) => commit));
    const unbroken = (0,collections/* takeWhile */.v6)(started, (commit) => waiting.has(commit));
    return Math.min(...runs.filter(({ commit }) => unbroken.includes(commit)).map(({ check }) => check.at));
}
function judgeUnverified({ branch, status, pulls, announced, now }) {
    const { commits, unfinished, staleFailures } = status;
    const onHead = status.error ? [] : unfinished.filter((streak) => isOnNewestRun(streak, commits));
    const since = waitingSince(onHead, status);
    const overdue = now - since >= NO_VERDICT_AFTER ? onHead.map(([run]) => run) : [];
    const waits = overdue.map(({ commit, check }) => ({
        text: `${displayName(check)} ${describeWait(check)} on ${(0,format/* shortSha */.Fu)(commit.sha)}: ${commit.title}`,
        url: check.url ?? commit.url,
    }));
    const finding = { type: UNVERIFIED, subject: (0,subjects/* branchSubject */.N)(branch) };
    const [stale] = staleFailures;
    if (stale) {
        const lastRuns = staleFailures.map(({ last }) => last);
        const summary = `CI failed at ${(0,format/* shortSha */.Fu)(stale.last.commit.sha)}, in ${branch_rules_namesOf(lastRuns)}, and ${(0,format/* formatDuration */.a3)(STALE_AFTER)} of newer commits have given no new verdict.`;
        const evidence = [...failureEvidence(staleFailures, pulls), ...waits];
        return [{ ...finding, since: stale.first.check.at, summary, evidence }];
    }
    if (overdue[0]) {
        const summary = `CI has given no verdict since ${(0,format/* formatTime */.fU)(since)}: ${(0,format/* shortSha */.Fu)(overdue[0].commit.sha)} has none for ${branch_rules_namesOf(overdue)}.`;
        return [{ ...finding, since, summary, evidence: waits, mutedBy: [FAILING] }];
    }
    const earlier = announced.find(({ type }) => type === UNVERIFIED);
    const isOnIssue = (streak) => streak.some(({ commit }) => earlier && hasEvidenceOn(earlier, commit.sha));
    return [...(0,collections/* groupBy */.$z)(unfinished, ([{ commit }]) => (0,format/* shortSha */.Fu)(commit.sha))].map(([sha, streaks]) => {
        const names = branch_rules_namesOf(streaks.map(([run]) => run));
        const reason = `${sha} has no verdict for ${names}, which ${describeWait(streaks[0][0].check)}.`;
        return (0,audit/* notChecked */.lb)(reason, UNVERIFIED, streaks.some(isOnIssue) ? undefined : sha);
    });
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/commit-rules.js













const COMMIT_RULE_TYPES = [
    "merged_without_ci",
    "merged_without_approval",
    "missing_ci",
    "direct_push_to_master",
];
const STATE_AT_MERGE = { failed: "had failed", pending: "was still running", cancelled: "had been cancelled" };
const FAILURE_AT_MERGE = {
    timeout: "had run out of time",
    "start-up": "had failed to start",
    needs: "had been skipped, because a job that it needs failed",
};
const USUAL_WAIT_FOR_MERGE = 14 * model_time/* DAY */.d_;
const MAX_EARLIER_COMMITS = 5;
const MAX_COMMITS_IN_PUSH = 20;
const EXPIRED = "There are no checks, and the forge may have deleted them: it keeps checks only as long as the Actions retention setting says.";
async function readMergeChecks(forge, merges) {
    const read = async ({ head, mergedAt }) => {
        const latest = await forge.checks(head);
        if (latest.every((check) => check.at < mergedAt))
            return { latest, atMerge: latest };
        const isBeforeMerge = ({ at, state }) => at < mergedAt || (at === mergedAt && state !== "pending");
        return { latest, atMerge: (0,model_runs/* latestChecks */.r6)((await forge.checkHistory(head)).filter(isBeforeMerge)) };
    };
    const distinct = (0,collections/* uniqueBy */.pD)(merges, (merge) => merge.number);
    return new Map(await Promise.all(distinct.map(async (merge) => [merge.number, await (0,model_errors/* attempt */.CD)(read(merge))])));
}
async function readEarlierChecks(forge, count) {
    let depth = 0;
    for await (const { sha } of forge.firstParentCommits()) {
        if (depth++ < count)
            continue;
        const checks = await forge.checks(sha);
        if (checks.some(({ own }) => !own) || depth >= count + MAX_EARLIER_COMMITS)
            return checks;
    }
    return [];
}
function judgeCommits(input) {
    const results = [];
    const undecided = new Set();
    const isCleanByPull = new Map();
    for (const commit of input.commits) {
        const { merge } = commit;
        const ruleResults = [judgeDirectPush(commit, input), judgeMissingCi(commit, input)];
        if (merge && !isCleanByPull.has(merge.number)) {
            ruleResults.push(judgeMergedWithoutCi(commit, merge, input));
            isCleanByPull.set(merge.number, !ruleResults.some(Boolean));
        }
        const { findings, unchecked } = (0,audit/* toJudgement */.L)(ruleResults.filter((result) => result !== "wait"), null);
        if (ruleResults.includes("wait") || unchecked.some(({ reason }) => reason !== EXPIRED))
            undecided.add(commit.sha);
        results.push(...asOneAlert(findings, input), ...unchecked);
    }
    return { results, undecided, cleanMerges: [...isCleanByPull.keys()].filter((number) => isCleanByPull.get(number)) };
}
function asOneAlert(findings, { config, silences }) {
    const missingCi = findings.find(({ type }) => type === "missing_ci");
    const alerts = (finding) => config.findings[finding.type] !== false &&
        (0,model_finding/* isAtLeast */.du)((0,schema/* overridesFor */.Z)(config, finding.type).severity ?? "critical", "high") &&
        !silences.ofConfig().covering(finding);
    const main = findings.find((one) => one !== missingCi && alerts(one));
    if (!missingCi || !main || (config.rules === "literal" && main.type === "direct_push_to_master"))
        return findings;
    return findings.map((finding) => {
        if (finding === main)
            return { ...main, evidence: [...main.evidence, { text: missingCi.summary }] };
        return finding === missingCi ? { ...missingCi, muted: true } : finding;
    });
}
function mayHaveExpired(checks, time, { checkRetention, now }) {
    if (checkRetention === undefined || checks.some(({ own }) => !own))
        return false;
    return now - time >= checkRetention - Math.min(USUAL_WAIT_FOR_MERGE, checkRetention / 2);
}
function judgeDirectPush(commit, input) {
    const { currentPolicy, now } = input;
    const policyThen = policyAt(input.policies, commit.landedAt);
    const isForbidden = currentPolicy.pulls && policyThen.pulls && policyThen.branch === currentPolicy.branch;
    if (!isForbidden || commit.merge || (commit.push && commit.push.via !== "push") || isExempt(commit, input))
        return;
    const type = "direct_push_to_master";
    if (input.beingMerged.has(commit.sha))
        return "wait";
    if (now - (commit.push?.at ?? Math.min(commit.committedAt, commit.landedAt)) < input.settings.settle) {
        if (!(0,model_time/* inFuture */.Vi)(commit.committedAt, now))
            return "wait";
        return (0,audit/* notChecked */.lb)("The commit is dated in the future, so its age is not known yet.", type, commit.sha);
    }
    const by = pusherOf(commit) ? `, ${commit.push ? "pushed" : "committed"} by ${pusherOf(commit)}` : "";
    const finding = commitFinding(commit, type, `Reached ${currentPolicy.branch} without a pull request${by}.`);
    const allowed = input.settings["allowed-pushers"];
    if (allowed.length > 0)
        finding.evidence.push({ text: `allowed-pushers has only ${(0,format/* formatList */.ki)(allowed)}` });
    const upToCommit = input.commits.slice(0, input.commits.indexOf(commit) + 1);
    return { ...finding, laterHeads: upToCommit.slice(-MAX_COMMITS_IN_PUSH).map(({ sha }) => (0,format/* shortSha */.Fu)(sha)) };
}
function judgeMissingCi(commit, input) {
    const { merge, landedAt, checks } = commit;
    const type = "missing_ci";
    if (!commit.tip || isExempt(commit, input) || input.currentPolicy.checks.length === 0)
        return;
    const pullChecks = merge && input.merges.get(merge.number);
    if (merge && !pullChecks)
        return;
    if ((0,model_errors/* isError */.bJ)(checks))
        return (0,audit/* notRead */.Qk)(checks, type, commit.sha);
    if ((0,model_errors/* isError */.bJ)(pullChecks))
        return (0,audit/* notRead */.Qk)(pullChecks, type, commit.sha);
    const runs = [...checks, ...(pullChecks?.latest ?? [])];
    const required = policyAt(input.policies, landedAt).checks;
    if (required.some((pattern) => (0,check_names/* checksNamed */.dK)(pattern, runs).length > 0))
        return;
    if ((0,model_time/* inFuture */.Vi)(commit.push?.at ?? merge?.mergedAt ?? 0, input.now))
        return "wait";
    const expected = expectedChecksAt(landedAt, runs, input);
    if (expected.length === 0)
        return;
    if (mayHaveExpired(runs, landedAt, input))
        return (0,audit/* notChecked */.lb)(EXPIRED, type, commit.sha);
    if (checks.some((check) => isWholeWorkflow(check) && !check.own && (check.state !== "pending" || check.awaitsApproval)))
        return;
    const delay = input.settings["missing-ci-after"];
    const isCiRunning = runs.some((check) => check.state === "pending" && !check.own);
    if (input.now - landedAt < Math.max(delay, isCiRunning ? model_runs/* MAX_JOB_DURATION */.E0 : 0))
        return "wait";
    const summary = `No required check (${(0,format/* formatList */.ki)(expected)}) started within ${(0,format/* formatDuration */.a3)(delay)} of it reaching ${input.currentPolicy.branch}.`;
    return commitFinding(commit, type, summary);
}
function judgeMergedWithoutCi(commit, merge, input) {
    const checks = input.merges.get(merge.number);
    if (!checks || wentThroughQueue(commit))
        return;
    const type = "merged_without_ci";
    const subject = (0,subjects/* pullSubject */.c)(merge);
    if ((0,model_errors/* isError */.bJ)(checks))
        return (0,audit/* notRead */.Qk)(checks, type, subject.id);
    const required = policyAt(input.policies, merge.mergedAt).checks;
    const notPassed = (0,shared_ci_verdict/* filterRequired */.Gz)(checks.atMerge, required).flatMap(({ name, state, failedBy, url }) => {
        if (state === "passed" || state === "skipped" || (state === "cancelled" && required.length === 0))
            return [];
        if (failedBy === "start-up" && required.length > 0)
            return [];
        return { text: `${name} ${failedBy ? FAILURE_AT_MERGE[failedBy] : STATE_AT_MERGE[state]}`, url };
    });
    const notRun = expectedChecksAt(merge.mergedAt, checks.atMerge, input)
        .filter((pattern) => (0,check_names/* checksNamed */.dK)(pattern, checks.atMerge).length === 0)
        .map((pattern) => ({ text: `${pattern} had not run` }));
    if (notPassed.length + notRun.length === 0)
        return;
    if (mayHaveExpired(checks.latest, merge.mergedAt, input))
        return (0,audit/* notChecked */.lb)(EXPIRED, type, subject.id);
    const summary = `Merged before its checks had passed: ${merge.title}`;
    return { type, subject, since: merge.mergedAt, summary, evidence: [...notPassed, ...notRun] };
}
function expectedChecksAt(time, commitChecks, input) {
    const policyThen = policyAt(input.policies, time);
    const stillRequired = policyThen.checks.filter((pattern) => input.currentPolicy.checks.includes(pattern));
    if (!policyThen.isAssumed)
        return stillRequired;
    const pullChecks = [...input.merges.values()].flatMap((one) => ((0,model_errors/* isError */.bJ)(one) ? [] : [...one.latest, ...one.atMerge]));
    const allChecks = [...input.commits.flatMap(shared_ci_verdict/* knownChecks */.jX), ...input.earlierChecks, ...pullChecks];
    return stillRequired.filter((pattern) => {
        const runs = (0,check_names/* checksNamed */.dK)(pattern, allChecks);
        return runs.length > 0 ? runs.some((run) => run.at <= time) : commitChecks.every((check) => check.own);
    });
}
function pusherOf(commit) {
    return commit.push?.login ?? commit.login;
}
function isExempt(commit, { settings }) {
    const isAllowed = !commit.merge && settings["allowed-pushers"].includes(pusherOf(commit)?.toLowerCase() ?? "");
    return isAllowed || commit.parent === undefined;
}
function wentThroughQueue(commit) {
    if (commit.push)
        return commit.push.via === "queue";
    return (0,shared_ci_verdict/* knownChecks */.jX)(commit).some((check) => check.event === "merge_group" && check.state === "passed");
}
function commitFinding({ sha, url, title, landedAt }, type, summary) {
    const evidence = [{ text: `${(0,format/* shortSha */.Fu)(sha)}: ${title}`, url }];
    return { type, subject: { kind: "commit", id: sha, url }, since: landedAt, summary, evidence };
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/unreported-checks.js










const MAX_PULLS = 5;
const reportTimesSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()).optional();
function updateReportTimes(required, checks, earlier = {}) {
    const entries = required.flatMap((pattern) => {
        const times = [earlier[(0,text_hash/* shortHash */.BC)(pattern)] ?? [], (0,check_names/* checksNamed */.dK)(pattern, checks).map(({ at }) => at)].flat();
        return times.length > 0 ? [[(0,text_hash/* shortHash */.BC)(pattern), times.reduce((a, b) => Math.max(a, b))]] : [];
    });
    return Object.fromEntries(entries);
}
async function searchPulls(forge, required, merges, times) {
    if (required.every((pattern) => (0,text_hash/* shortHash */.BC)(pattern) in times))
        return times;
    const search = async () => {
        const open = (await forge.openPulls()).items.toSorted((a, b) => b.number - a.number);
        const heads = [open, merges].flatMap((pulls) => (0,collections/* unique */.Am)(pulls.map(({ head }) => head)).slice(0, MAX_PULLS));
        return updateReportTimes(required, (await Promise.all(heads.map((head) => forge.checks(head)))).flat(), times);
    };
    return (0,model_errors/* attempt */.CD)(search());
}
function judgeUnreported({ required, times, commits, config, delay, now }) {
    if ((0,model_errors/* isError */.bJ)(times))
        return [(0,audit/* notRead */.Qk)(times, FAILING, "required checks")];
    const checksByCommit = commits.map((commit) => (0,shared_ci_verdict/* knownChecks */.jX)(commit).filter(({ own }) => !own));
    const shouldHaveReported = ({ parent, committedAt }, depth) => {
        const checks = checksByCommit[depth] ?? [];
        if (checks.some((check) => check.state === "pending" || isWholeWorkflow(check)))
            return false;
        return checks.length > 0 ? depth > 0 || now - committedAt >= delay : !!parent && now - committedAt >= delay;
    };
    if (commits.some(({ checks }) => (0,model_errors/* isError */.bJ)(checks)) || !commits.some(shouldHaveReported))
        return [];
    const source = config["required-checks"].length > 0 ? "required-checks in the config" : "branch protection";
    const seen = (0,collections/* unique */.Am)(checksByCommit.flat().map(({ name }) => name)).sort();
    const hint = seen.length > 0 ? ` The checks that do report are ${(0,format/* formatList */.ki)(seen, 8)}.` : "";
    const mayHideFailure = checksByCommit.find((checks) => checks.length > 0)?.some(({ state }) => state === "failed");
    return required.map((pattern) => {
        const lastAt = times[(0,text_hash/* shortHash */.BC)(pattern)];
        const cure = `Correct its name in ${source}, or make it run.${hint}`;
        if (lastAt === undefined) {
            const message = `The required check "${pattern}" matches no check on recent commits or pull requests. ${cure}`;
            return (0,audit/* notRead */.Qk)({ message }, FAILING, mayHideFailure ? undefined : pattern);
        }
        if ((commits[0]?.committedAt ?? 0) - lastAt < STALE_AFTER)
            return undefined;
        const reason = `The required check "${pattern}" has not reported since ${(0,format/* formatTime */.fU)(lastAt)}. ${cure}`;
        return (0,audit/* notChecked */.lb)(reason, FAILING, pattern);
    });
}

;// CONCATENATED MODULE: ./build/audits/repository/quality-gates/audit.js















const quality_gates_audit_settings = (0,fields/* section */.uW)({
    commits: (0,fields/* integerWithDefault */.SB)(10, 1, 100).describe("How many commits are always looked at"),
    settle: (0,fields/* durationField */.Ti)("2m").describe("How long to wait for the forge to link a commit to its pull request"),
    "missing-ci-after": (0,fields/* durationField */.Ti)("30m").describe("How long to wait after a push for a required check to start"),
    "allowed-pushers": (0,fields/* accountsField */.p9)().describe("Accounts that may push directly, and without CI"),
});
const quality_gates_audit_memory = schemas/* object */.Ikc({
    cursor: commit_window/* optionalCursorSchema */._S,
    policies: policyHistorySchema,
    cleanMerges: schemas/* array */.YOg(schemas/* number */.aig()),
    approvals: approvalMemorySchema,
    red: schemas/* string */.YjP().optional(),
    branch: branchMemorySchema,
    pulls: pullsByCommitSchema,
    reported: reportTimesSchema,
});
const qualityGates = {
    id: "quality-gates",
    description: "The default branch is green, and no change reached it by bypassing CI or pull requests",
    settings: quality_gates_audit_settings,
    memory: quality_gates_audit_memory,
    rules: {
        failing_ci_on_master: (0,model_finding/* conditionRule */.gt)("critical", "branch", {
            title: "CI is failing on the default branch",
            when: "A required check has failed on the default branch, and has neither passed since nor been removed",
            remedy: "Open the failing run, then fix or revert the commit that broke it before merging anything else.",
            label: "ci-blocker",
            dispatch: "quality-enforcer",
        }),
        ci_unverified: (0,model_finding/* conditionRule */.gt)("high", "branch", {
            title: "CI has given no verdict on the default branch",
            when: "CI started on the head and has been pending, cancelled or awaiting approval for 2 h, or a failed check has not run again in 7 days of newer commits",
            remedy: "Open the run and approve it or run it again. If it stays queued, check the runners. If the check is gone for good, list the remaining ones in required-checks.",
        }),
        merged_without_ci: (0,model_finding/* incidentRule */.PZ)("critical", "pr", {
            title: "A pull request was merged without passing CI",
            when: "A pull request's required checks had not passed on its head when it was merged",
            remedy: "Review the change and revert it if it is unsafe. Take the right to override checks from whoever merged it.",
            label: "ci-blocker",
            dispatch: "quality-enforcer",
        }),
        merged_without_approval: MERGED_WITHOUT_APPROVAL,
        missing_ci: (0,model_finding/* incidentRule */.PZ)("critical", "commit", {
            title: "A commit on the default branch got no CI",
            when: "No required check started within `missing-ci-after` on the newest commit of a push or merge, nor on its pull request",
            remedy: "Run CI on the commit, and find out why it did not start: a skip marker, a path filter or a dead runner.",
            dispatch: "quality-enforcer",
        }),
        direct_push_to_master: (0,model_finding/* incidentRule */.PZ)("critical", "commit", {
            title: "A commit was pushed straight to the default branch",
            when: "Pull requests are required, and a first-parent commit reached the branch without one",
            remedy: "Review the commit and revert it if it is unsafe. Block direct pushes in branch protection, or list the account under audits.quality-gates.allowed-pushers.",
            label: "bug",
            alert: "also",
        }),
    },
    async gather({ forge }, { config, settings, memory, announced, now }) {
        const branch = await forge.branch();
        const [policy, { items, incomplete }] = await Promise.all([
            readPolicy(forge, config, now),
            (0,commit_window/* readRecentCommits */.cj)(forge, settings.commits, memory?.cursor),
        ]);
        const openPulls = policy.pulls && memory?.cursor ? await (0,model_errors/* attempt */.CD)(forge.openPulls()) : undefined;
        const openHeads = (0,model_errors/* isError */.bJ)(openPulls) ? [] : (openPulls?.items.map((pull) => pull.head) ?? []);
        const [commits, status] = await Promise.all([
            (0,shared_ci_verdict/* withChecks */.cX)(forge, items),
            readBranchStatus(forge, {
                required: policy.checks,
                minCount: settings.commits,
                memory: memory?.branch,
                announced,
                now,
            }),
        ]);
        const oldest = commits.at(-1);
        const isOldestInDoubt = policy.checks.length > 0 &&
            oldest?.parent !== undefined &&
            !memory?.cursor?.settled.includes(oldest.sha) &&
            (0,shared_ci_verdict/* knownChecks */.jX)(oldest).every(({ own }) => own);
        const earlierChecks = isOldestInDoubt ? await readEarlierChecks(forge, commits.length) : [];
        const { origins, pulls } = await readOrigins(forge, items, status, memory?.pulls);
        const landed = (0,model_errors/* isError */.bJ)(origins) ? [] : origins.flatMap(({ merge }) => merge ?? []);
        const unjudged = landed.filter((merge) => !memory?.cleanMerges.includes(merge.number));
        const [merges, approvals] = await Promise.all([
            readMergeChecks(forge, unjudged),
            readApprovals(forge, origins, memory?.approvals),
        ]);
        const pullChecks = [...merges.values()].flatMap((one) => ((0,model_errors/* isError */.bJ)(one) ? [] : one.latest));
        const seen = updateReportTimes(policy.checks, [...status.recent.flatMap(shared_ci_verdict/* knownChecks */.jX), ...pullChecks], memory?.reported);
        const reported = await searchPulls(forge, policy.checks, landed, seen);
        const { checkRetention } = await forge.repository();
        return {
            branch,
            policy,
            status,
            pulls,
            reported,
            checkRetention,
            commits,
            earlierChecks,
            incomplete,
            openHeads,
            origins,
            merges,
            approvals,
        };
    },
    judge(facts, { config, silences, settings, memory, announced, now }) {
        const { branch, policy, status, pulls, reported, origins, commits, merges, incomplete } = facts;
        const policies = recordPolicy(memory?.policies, policy);
        const delay = settings["missing-ci-after"];
        const branchResults = [
            ...judgeBranch({ branch, status, pulls, minCount: settings.commits, announced, now }),
            ...judgeUnreported({ required: policy.checks, times: reported, commits: status.recent, config, delay, now }),
            uncheckedIfPushesAllowed(policy, config),
        ];
        const branchMemory = { branch: status.memory, pulls, reported: (0,model_errors/* isError */.bJ)(reported) ? memory?.reported : reported };
        if ((0,model_errors/* isError */.bJ)(origins)) {
            const unchecked = COMMIT_RULE_TYPES.map((type) => (0,audit/* notRead */.Qk)(origins, type));
            return (0,audit/* toJudgement */.L)([...branchResults, ...unchecked], { cleanMerges: [], ...memory, policies, ...branchMemory });
        }
        const timedCommits = (0,commit_window/* withOrigins */.gR)(commits, origins, memory?.cursor, now);
        const { results, undecided, cleanMerges } = judgeCommits({
            commits: timedCommits,
            earlierChecks: facts.earlierChecks,
            currentPolicy: facts.policy,
            policies,
            merges,
            beingMerged: (0,commit_window/* commitsBeingMerged */.g7)(commits, facts.openHeads, memory?.cursor),
            checkRetention: facts.checkRetention,
            config,
            silences,
            settings,
            now,
        });
        const approved = judgeApprovals(facts.approvals, results, { config, memory: memory?.approvals, now });
        for (const { sha, merge } of timedCommits)
            if (merge && approved.undecided.includes(merge.number))
                undecided.add(sha);
        const unchecked = incomplete ? COMMIT_RULE_TYPES.map((type) => (0,audit/* notRead */.Qk)(incomplete, type)) : [];
        const cursor = (0,commit_window/* advanceCursor */.Dm)(timedCommits, undecided, memory?.cursor, now);
        const judgement = (0,audit/* toJudgement */.L)([...branchResults, ...approved.results, ...unchecked], {
            approvals: approved.memory,
            cursor,
            policies,
            cleanMerges,
            ...branchMemory,
        });
        return { ...judgement, resolutions: findBranchFix(status, announced) };
    },
};
async function readOrigins(forge, commits, { recent, failures, staleFailures }, knownPulls = {}) {
    const firstBad = [...failures, ...staleFailures].map(({ first }) => first.commit.sha);
    const count = recent.findLastIndex(({ sha }) => firstBad.includes(sha) && knownPulls[sha] === undefined) + 1;
    const asked = count > commits.length ? recent.slice(0, count) : commits;
    const origins = await (0,model_errors/* attempt */.CD)(forge.commitOrigins(asked));
    const pulls = firstBad.flatMap((sha) => {
        const origin = (0,model_errors/* isError */.bJ)(origins) ? undefined : origins[asked.findIndex((commit) => commit.sha === sha)];
        const pull = origin ? (origin.merge?.number ?? null) : knownPulls[sha];
        return pull === undefined ? [] : [[sha, pull]];
    });
    return { origins: (0,model_errors/* isError */.bJ)(origins) ? origins : origins.slice(0, commits.length), pulls: Object.fromEntries(pulls) };
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/test-runs.js


function lists(job, list, test) {
    return job.results?.[list].includes(test) === true;
}
function runsOf(test, { records, unfinished }) {
    const attempts = records.flatMap((record) => record.attempts);
    const failedIn = attempts.filter((job) => lists(job, "failed", test) || lists(job, "retried", test));
    const wasSkipped = attempts.some((job) => lists(job, "skipped", test) || lists(job, "absent", test));
    const suspect = { test, failedIn, failedJobNames: (0,collections/* unique */.Am)(failedIn.map(({ name }) => name)), wasSkipped };
    const runs = records
        .toReversed()
        .flatMap((record) => runsOnCommit(suspect, record, unfinished.get(record.sha) ?? []));
    const isInPushes = failedIn.some(({ isExtra }) => !isExtra);
    return runs.filter(({ job }) => isInPushes || job.isExtra || lists(job, "passed", test));
}
function runsOnCommit(suspect, { sha, attempts }, unfinished) {
    const { test, failedJobNames } = suspect;
    const workflows = failedJobNames.map(workflowOfJob);
    const isRelated = (name) => workflows.includes(workflowOfJob(name));
    const jobs = [...(0,collections/* groupBy */.$z)(attempts, ({ name }) => name)].filter(([name]) => isRelated(name));
    const count = Math.max(0, ...jobs.map(([name, ofJob]) => (failedJobNames.includes(name) ? ofJob.length : 0)));
    const failsHere = (0,collections/* unique */.Am)(attempts.filter((job) => lists(job, "failed", test)).map(({ name }) => name));
    return Array.from({ length: count }).flatMap((_, index) => {
        const round = jobs.flatMap(([, ofJob]) => ofJob[index] ?? ofJob.slice(-1));
        const fresh = jobs.flatMap(([, ofJob]) => ofJob[index] ?? []);
        const failure = fresh.find((job) => lists(job, "failed", test));
        if (failure)
            return { sha, outcome: "failed", job: failure };
        const retry = fresh.find((job) => lists(job, "retried", test));
        if (retry)
            return { sha, outcome: "retried", job: retry };
        const pass = failsHere.length > 0
            ? passOnRerun(suspect, round, fresh, failsHere)
            : passOnOtherCommit(suspect, round, unfinished.some(isRelated));
        return pass ? { sha, outcome: "passed", job: pass } : [];
    });
}
function passOnRerun(suspect, round, fresh, failsHere) {
    const reruns = fresh.filter(({ name }) => failsHere.includes(name));
    const stillFails = round.some((job) => lists(job, "failed", suspect.test));
    return (reruns.find((job) => lists(job, "passed", suspect.test)) ??
        (stillFails ? undefined : reruns.find((job) => impliesPass(suspect, job))));
}
function passOnOtherCommit(suspect, round, isUnfinished) {
    const { test, failedJobNames } = suspect;
    const sameJobs = round.filter(({ name }) => failedJobNames.includes(name));
    const isCleared = (job) => lists(job, "passed", test) || (ranToEnd(suspect, job) && !lists(job, "skipped", test));
    if (sameJobs.length < failedJobNames.length || !sameJobs.every(isCleared))
        return undefined;
    const named = [...sameJobs, ...round].find((job) => lists(job, "passed", test));
    if (named)
        return named;
    return !isUnfinished && round.every((job) => impliesPass(suspect, job)) ? sameJobs[0] : undefined;
}
function impliesPass(suspect, job) {
    const isNamed = ["failed", "skipped", "absent"].some((list) => lists(job, list, suspect.test));
    const isUnread = job.results === undefined;
    return !isNamed && !(isUnread && suspect.wasSkipped) && ranToEnd(suspect, job);
}
function ranToEnd({ failedIn }, { name, passed, results }) {
    if (results?.isForgotten)
        return false;
    if (passed || !results?.ranToEnd)
        return passed;
    if (!results.hasReport && failedIn.every((job) => job.results?.hasReportNames))
        return false;
    return failedIn.every((job) => job.name !== name || results.finished >= (job.results?.finished ?? 0));
}
function workflowOfJob(name) {
    return name.slice(0, Math.max(0, name.indexOf(" / ")));
}
function flakesOf(runs) {
    const flakes = runs.flatMap((run, index) => {
        const { sha, outcome, job } = run;
        if (outcome === "retried")
            return { how: `failed and then passed on a retry on ${(0,format/* shortSha */.Fu)(sha)}`, run, at: job.at };
        if (outcome === "passed")
            return [];
        const pass = runs.find((other) => other.sha === sha && other.outcome !== "failed");
        if (pass)
            return { how: `passed and failed on the same commit, ${(0,format/* shortSha */.Fu)(sha)}`, run, at: Math.max(job.at, pass.job.at) };
        const [first, previous] = [runs.find((other) => other.outcome === "failed"), runs[index - 1]];
        if (!first || first === run || !previous || previous.outcome === "failed")
            return [];
        const how = `comes and goes: it failed on ${(0,format/* shortSha */.Fu)(first.sha)}, passed on ${(0,format/* shortSha */.Fu)(previous.sha)} and failed again`;
        return { how, run, at: job.at };
    });
    return flakes.sort((a, b) => a.at - b.at);
}
function isHiddenBy(test, name, job, history) {
    const attempts = history.records.flatMap((record) => record.attempts);
    const failedIn = attempts.filter((earlier) => earlier.name === name && lists(earlier, "failed", test));
    if (failedIn.length === 0)
        return false;
    const hasPassed = job && (lists(job, "passed", test) || lists(job, "retried", test));
    return !hasPassed && !(job && ranToEnd({ test, failedIn, failedJobNames: [name] }, job));
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/failing-tests.js





const FLAKY = "flaky_test_on_master";
const BROKEN = "broken_test_on_master";
const TEST_TYPES = [FLAKY, BROKEN];
const MAX_NAME_IN_TITLE = 100;
const BROKEN_AFTER_FAILURES = 3;
const UPLOAD_REPORT = "upload a JUnit XML report from the job, in an artifact with junit in its name";
const OUTCOME_WORDS = { passed: "Passed", failed: "Failed", retried: "Passed on a retry" };
function failingTestsOf({ failing }) {
    return (0,collections/* unique */.Am)(failing.flatMap(({ job }) => job?.results?.failed ?? []));
}
function judgeFailingTests(history, flakyList, announced, maxSeparateIssues) {
    const { errors, failing } = history;
    const tests = failingTestsOf(history);
    const findings = tests.flatMap((test) => {
        const diagnosis = diagnose(test, history, flakyList.find(({ name }) => name === test));
        const isSameFailure = ({ type, subject }) => type === FLAKY && subject.id === test && subject.url !== undefined && subject.url === diagnosis.subject.url;
        const finding = (diagnosis.type === BROKEN && !errors.onEarlierCommit && announced.find(isSameFailure)) || diagnosis;
        if (finding.type === BROKEN && errors.onEarlierCommit && (0,audit/* isAnnounced */.IQ)(announced, FLAKY, test))
            return [];
        return { ...finding, group: issueGroupOf(finding, tests.length <= maxSeparateIssues, announced) };
    });
    const logProblems = (0,collections/* unique */.Am)(failing.flatMap((one) => describeLogProblem(one) ?? []));
    const notFailingNow = announced.filter(({ type, subject }) => TEST_TYPES.includes(type) && !tests.includes(subject.id));
    return [
        ...findings,
        ...TEST_TYPES.flatMap((type) => errors.onRedCommit ? (0,audit/* notRead */.Qk)(errors.onRedCommit, type) : logProblems.map((reason) => (0,audit/* notChecked */.lb)(reason, type))),
        errors.onEarlierCommit && !errors.onRedCommit ? (0,audit/* notRead */.Qk)(errors.onEarlierCommit, FLAKY) : undefined,
        ...failing.map(({ job, sha }) => job && uncheckedIfNoTestFailed(job, sha)),
        ...notFailingNow.map((finding) => uncheckedUnlessPassed(finding, history)),
    ];
}
function diagnose(test, history, listed) {
    const failingIn = history.failing.filter(({ job }) => job?.results?.failed.includes(test));
    const jobs = failingIn.flatMap(({ job }) => job ?? []);
    const runs = runsOf(test, history);
    const names = jobs.map((job) => job.name);
    const flakiness = describeFlakiness(runs, names, listed);
    const firstFailure = runs.findIndex(({ outcome }) => outcome !== "passed");
    const sinceLastPass = runs.slice(Math.max(0, firstFailure - 1));
    return {
        type: flakiness ? FLAKY : BROKEN,
        subject: { kind: "test", id: test, url: jobs[0]?.url },
        summary: `It ${flakiness ?? `fails on ${(0,format/* shortSha */.Fu)(failingIn[0]?.sha ?? "")}`}, in ${(0,format/* formatList */.ki)(names, 3)}.`,
        evidence: sinceLastPass.toReversed().map(({ sha, outcome, job }) => ({
            text: `${OUTCOME_WORDS[outcome]} on ${(0,format/* shortSha */.Fu)(sha)} in ${job.name}`,
            url: job.url,
        })),
        since: runs[firstFailure]?.job.at ?? 0,
    };
}
function describeFlakiness(runs, failingJobs, listed) {
    const flakes = flakesOf(runs);
    const flake = flakes.findLast(({ run }) => run.outcome !== "retried" || failingJobs.includes(run.job.name));
    if (flake)
        return flake.how;
    const failures = (0,collections/* takeLastWhile */.pv)(runs, ({ outcome }) => outcome === "failed").length;
    if (!listed || flakes.length > 0 || failures >= BROKEN_AFTER_FAILURES)
        return undefined;
    return `flaked at ${(0,format/* formatTime */.fU)(listed.at)} and fails again`;
}
function issueGroupOf({ type, subject: { id } }, isSeparate, announced) {
    const earlier = announced.find((finding) => finding.type === type && finding.subject.id === id);
    if (earlier)
        return earlier.group;
    if (!isSeparate)
        return undefined;
    return id.length > MAX_NAME_IN_TITLE ? `…${id.slice(1 - MAX_NAME_IN_TITLE)}` : id;
}
function describeLogProblem({ sha, check, job }) {
    if (check.failedBy === "start-up")
        return `The workflow ${check.name} could not start on ${(0,format/* shortSha */.Fu)(sha)}, so it ran no test.`;
    if (job)
        return job.results?.gap && describeGap(job.name, sha, job.results.gap, job.results.hasReport);
    return `The log of ${(0,model_runs/* jobName */.dZ)(check)} on ${(0,format/* shortSha */.Fu)(sha)} was not read: the job did not run in Actions, so the forge has no log.`;
}
function describeGap(job, sha, gap, hasReport = false) {
    const canUpload = !hasReport && !/did not run in Actions|Actions is turned off|has no job logs/.test(gap);
    return `The log of ${job} on ${(0,format/* shortSha */.Fu)(sha)} ${gap}.${canUpload ? ` To name its tests, ${UPLOAD_REPORT}.` : ""}`;
}
function uncheckedIfNoTestFailed({ name, results }, sha) {
    if (!results || results.gap || results.failed.length > 0)
        return undefined;
    const cure = results.hasReport ? "" : ` If it was a test, ${UPLOAD_REPORT}.`;
    const reason = `The job's log on ${(0,format/* shortSha */.Fu)(sha)} names no failing test. Open the log to see what failed.${cure}`;
    return (0,audit/* notChecked */.lb)(reason, undefined, name);
}
function uncheckedUnlessPassed({ type, subject: { id: test } }, history) {
    const hiding = history.failing.find(({ check, job }) => isHiddenBy(test, (0,model_runs/* jobName */.dZ)(check), job, history));
    return hiding && (0,audit/* notChecked */.lb)(`No log shows that the test ran on ${(0,format/* shortSha */.Fu)(hiding.sha)}.`, type, test);
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/records.js


const LISTED_FOR = 7 * model_time/* DAY */.d_;
const MAX_LATEST_ATTEMPTS = 5;
const MAX_NAME_CHARACTERS = 30_000;
const MAX_ATTEMPTS = 200;
const NO_RESULTS = {
    ...{ failed: [], retried: [], passed: [], skipped: [], absent: [] },
    ...{ ranToEnd: false, finished: 0 },
};
function mergeAttempts(remembered, listed) {
    const byId = new Map(remembered.map((job) => [job.id, job]));
    for (const job of listed)
        byId.set(job.id, { ...job, results: byId.get(job.id)?.results });
    const attempts = [...byId.values()].sort((a, b) => a.at - b.at);
    const groups = [...(0,collections/* groupBy */.$z)(attempts, ({ name, passed }) => `${name} ${passed}`).values()];
    const dropped = new Set(groups.flatMap((group) => group.slice(1, -MAX_LATEST_ATTEMPTS)));
    return attempts.filter((job) => !dropped.has(job));
}
function suspectsOf({ results }) {
    return results ? [...results.failed, ...results.retried] : [];
}
function jobsWithFailures(attempts) {
    return new Set(attempts.filter((job) => !job.passed || suspectsOf(job).length > 0).map(({ name }) => name));
}
function wasRead({ results }) {
    return results !== undefined && results.gap === undefined;
}
function trimForMemory(records, redShas) {
    const all = records.flatMap(({ attempts }) => attempts);
    const failedJobs = jobsWithFailures(all);
    let [charactersLeft, attemptsLeft] = [MAX_NAME_CHARACTERS, 2 * MAX_ATTEMPTS];
    const trimNames = (job, isNeeded) => {
        const { results } = job;
        if (!results || results.isProvisional)
            return { ...job, results: undefined };
        if (isNeeded)
            return job;
        const { failed, retried, passed, skipped, absent } = results;
        const length = (0,collections/* sum */.cz)([failed, retried, passed, skipped, absent].flat().map((name) => name.length));
        charactersLeft -= length;
        return length > 0 && charactersLeft < 0 ? { ...job, results: { ...NO_RESULTS, isForgotten: true } } : job;
    };
    const trim = (record) => {
        const isRed = redShas.includes(record.sha);
        const kept = record.attempts.filter(({ name, at }) => all.length <= MAX_ATTEMPTS || failedJobs.has(name) || at === record.listedTo);
        attemptsLeft -= kept.length;
        const attempts = attemptsLeft >= 0 || isRed ? kept : [];
        return { ...record, attempts: attempts.map((job) => trimNames(job, isRed && !job.passed)) };
    };
    return records.filter(({ stamp, attempts }) => stamp !== "" || attempts.length > 0).map(trim);
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/flaky-list.js






const FLAKY_TEST = "flaky_test";
const MAX_LISTED = 100;
const SUMMARY = /^It failed in (\d+) of (\d+) runs? .* last flaked at (\S+) (\S+) UTC/;
const flakyListSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    ...{ name: schemas/* string */.YjP(), at: schemas/* number */.aig(), failures: schemas/* number */.aig(), runs: schemas/* number */.aig() },
    ...{ how: schemas/* string */.YjP(), url: schemas/* string */.YjP().optional() },
}));
function recallFlakyList(remembered, announced) {
    const recalled = announced.flatMap(({ type, subject, summary, evidence, since }) => {
        if (type !== FLAKY_TEST || remembered.some(({ name }) => name === subject.id))
            return [];
        const [, failures = 1, runs = 1, day, time] = SUMMARY.exec(summary) ?? [];
        const at = Date.parse(`${day}T${time}Z`) || since;
        const how = evidence[0]?.text ?? "It has both passed and failed.";
        return { name: subject.id, at, failures: Number(failures), runs: Number(runs), how, url: subject.url };
    });
    return [...remembered, ...recalled];
}
function updateFlakyList(list, history, now) {
    const byName = new Map(list.map((entry) => [entry.name, entry]));
    for (const name of (0,collections/* unique */.Am)(history.records.flatMap(({ attempts }) => attempts.flatMap(suspectsOf)))) {
        const [runs, listed] = [runsOf(name, history), byName.get(name)];
        const flakes = [...flakesOf(runs), ...(listed ? relapsesOf(runs, listed) : [])];
        const flake = flakes.sort((a, b) => a.at - b.at).at(-1);
        if (!flake)
            continue;
        const entry = toEntry(name, flake, runs, now);
        if (!listed || isBetterInformed(entry, listed))
            byName.set(name, entry);
    }
    return [...byName.values()].filter(({ at }) => now - at < LISTED_FOR).sort((a, b) => b.at - a.at);
}
function relapsesOf(runs, listed) {
    return runs.flatMap((run, index) => {
        const [previous, next] = [runs[index - 1], runs[index + 1]];
        const isLoneFailure = run.outcome === "failed" && previous?.outcome !== "failed" && next?.outcome === "passed";
        if (!isLoneFailure || run.job.at < listed.at + model_time/* MINUTE */.pY || next.sha === run.sha)
            return [];
        const how = `comes and goes: it failed again on ${(0,format/* shortSha */.Fu)(run.sha)}, and passed on ${(0,format/* shortSha */.Fu)(next.sha)}`;
        return flakesOf(runs).some((flake) => flake.run === run) ? [] : { how, run, at: run.job.at };
    });
}
function toEntry(name, { how, run, at }, runs, now) {
    return {
        name,
        at: Math.floor(Math.min(at, now) / model_time/* MINUTE */.pY) * model_time/* MINUTE */.pY,
        failures: runs.filter(({ outcome }) => outcome !== "passed").length,
        runs: runs.length + runs.filter(({ outcome }) => outcome === "retried").length,
        how: `It ${how}, in ${run.job.name}.`,
        url: run.job.url,
    };
}
function isBetterInformed(entry, listed) {
    return entry.at > listed.at || (entry.at === listed.at && entry.runs > listed.runs);
}
function flakyFinding({ name, at, failures, runs, how, url }) {
    const rate = `${failures} of ${(0,format/* pluralize */.td)(runs, "run")} (${Math.round((100 * failures) / runs)}%)`;
    return {
        type: FLAKY_TEST,
        subject: { kind: "test", id: name, url },
        summary: `It failed in ${rate}, and last flaked at ${(0,format/* formatTime */.fU)(at)}.`,
        evidence: [{ text: how, url }],
        since: at,
    };
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/flaky-tests.js






function judgeFlakyTests(list, history, announced, now) {
    const blocking = failingTestsOf(history);
    const findings = list.slice(0, MAX_LISTED).map((entry) => {
        if (!blocking.includes(entry.name))
            return flakyFinding(entry);
        const reason = "The test fails the default branch now, and is reported for that.";
        return (0,audit/* isAnnounced */.IQ)(announced, FLAKY_TEST, entry.name) ? (0,audit/* notChecked */.lb)(reason, FLAKY_TEST, entry.name) : undefined;
    });
    const { onRedCommit, onEarlierCommit, onPassedJob } = history.errors;
    const error = onRedCommit ?? onEarlierCommit;
    const overLimit = `${list.length} tests are flaky. Only the ${MAX_LISTED} that flaked last are listed.`;
    return [
        ...findings,
        list.length > MAX_LISTED ? (0,audit/* notChecked */.lb)(overLimit, FLAKY_TEST, "other tests") : undefined,
        error && (0,audit/* notRead */.Qk)(error, FLAKY_TEST),
        onPassedJob && (0,audit/* notChecked */.lb)(onPassedJob.message, FLAKY_TEST, "passing jobs"),
        ...uncheckedSources(history, now),
    ];
}
function uncheckedSources({ records, failing }, now) {
    const items = records.toReversed().flatMap(({ sha, attempts }) => attempts.flatMap((job) => {
        const isFailing = failing.some((one) => one.job === job);
        if (!isFailing && now - job.at >= LISTED_FOR)
            return [];
        const refusals = (job.results?.refused ?? []).map(({ name, reason }) => (0,audit/* notChecked */.lb)(`The report on ${(0,format/* shortSha */.Fu)(sha)} was not read, so the log was used. ${reason}`, undefined, name));
        const gap = !isFailing && !job.passed && job.results?.gap;
        return gap ? [...refusals, (0,audit/* notChecked */.lb)(describeGap(job.name, sha, gap), FLAKY_TEST, job.name)] : refusals;
    }));
    return (0,collections/* uniqueBy */.pD)(items, ({ subject }) => subject);
}

// EXTERNAL MODULE: ./node_modules/@exodus/bytes/fallback/encoding.api.js
var encoding_api = __webpack_require__(27775);
;// CONCATENATED MODULE: ./build/analysis/junit/cases.js



const MAX_DEPTH = 200;
const MAX_ATTRIBUTE_LENGTH = 1000;
const ROOTS = ["testsuites", "testsuite"];
const OUTCOME_BY_CHILD = new Map([
    ["failure", "failed"],
    ["error", "failed"],
    ["flakyFailure", "retried"],
    ["flakyError", "retried"],
    ["skipped", "skipped"],
]);
function outcomeOfStatus(status = "") {
    if (/^(?:fail|error)/i.test(status))
        return "failed";
    return /^(?:skip|notrun|disabled|untested|ignored|pending)/i.test(status) ? "skipped" : "passed";
}
function outcomeOf({ status, flaky }, children) {
    if (children.has("todo"))
        return "skipped";
    if (flaky === "true")
        return "retried";
    return ["failed", "skipped", "retried"].find((one) => children.has(one)) ?? outcomeOfStatus(status);
}
function copyOf(attribute = "") {
    return Buffer.from(attribute.slice(0, MAX_ATTRIBUTE_LENGTH)).toString();
}
async function readCases(file, onCase) {
    const { Parser } = await __webpack_require__.e(/* import() */ 449).then(__webpack_require__.bind(__webpack_require__, 62449));
    const suites = [];
    let depth = 0;
    let suiteNumber = 0;
    let root;
    let open;
    const onopentag = (tag, attributes) => {
        if (++depth > MAX_DEPTH)
            throw new model_errors/* WatchdogError */.Mb(`${file.name} is nested over ${MAX_DEPTH} elements deep.`);
        if (tag === "testsuite")
            suiteNumber++;
        root ??= { attributes, isJunit: ROOTS.includes(tag) };
        if (open) {
            const outcome = depth === open.depth + 1 && OUTCOME_BY_CHILD.get(tag);
            if (outcome)
                open.children.add(tag === "skipped" && attributes.type === "todo" ? "todo" : outcome);
        }
        else if (tag === "testsuite")
            suites.push(copyOf(attributes.name));
        else if (tag === "testcase")
            open = { attributes, depth, children: new Set() };
    };
    const onclosetag = (tag) => {
        if (!open && tag === "testsuite")
            suites.pop();
        if (open?.depth !== depth--)
            return;
        const { name, classname, file: path } = open.attributes;
        const names = { name: copyOf(name), className: copyOf(classname), file: copyOf(path), suites: [...suites] };
        if (root?.isJunit)
            onCase({ ...names, suiteNumber, root: root.attributes, outcome: outcomeOf(open.attributes, open.children) });
        open = undefined;
    };
    const onprocessinginstruction = (_, text) => {
        if (/!ENTITY\s/i.test(text))
            throw new model_errors/* WatchdogError */.Mb(`${file.name} declares XML entities, which no test runner does. Remove them.`);
    };
    const parser = new Parser({ onopentag, onclosetag, onprocessinginstruction }, { xmlMode: true });
    for await (const text of decode(file.read())) {
        parser.write(text);
        if (root && !root.isJunit)
            return;
    }
    if (!root || depth > 0)
        throw new model_errors/* WatchdogError */.Mb(`${file.name} is cut short. Let the test runner finish before the report is uploaded.`);
}
async function* decode(chunks) {
    let decoder;
    for await (const chunk of chunks) {
        decoder ??= new TextDecoder(encodingOf(chunk));
        yield decoder.decode(chunk, { stream: true });
    }
}
function encodingOf(start) {
    const head = Buffer.from(start.subarray(0, limits/* KIB */.nH)).toString("latin1");
    const isWestern = /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252|cp1252)["']/i.test(head);
    return (0,encoding_api/* getBOMEncoding */.s)(start) ?? (isWestern ? "latin1" : "utf-8");
}

;// CONCATENATED MODULE: ./build/analysis/junit/dialects.js
const SCRIPT_FILE = /\.[cm]?[jt]sx?$/;
function nameCase(testCase) {
    const { name, className, file, suites, root } = testCase;
    if (name.trim() === "" || name.startsWith("Test suite failed to run") || className === "Test suite failed to run")
        return undefined;
    if (suites[0] === "pytest" || file.endsWith(".py"))
        return className ? { name: pytestName(testCase), isUnique: true } : undefined;
    if (SCRIPT_FILE.test(className)) {
        const separator = root.id === undefined ? " > " : " › ";
        return name === className ? undefined : titled(className + separator + name);
    }
    if (className === "test") {
        const title = [...suites, name].join(" > ").replaceAll("&quot;", '"');
        return suites.length === 0 && SCRIPT_FILE.test(name) ? undefined : titled(title);
    }
    if (root.name === "jest tests" || root.name === "Mocha Tests" || SCRIPT_FILE.test(file))
        return titled(name.endsWith(className) ? name : `${className} ${name}`);
    if (name === "TestMain" && className === "")
        return undefined;
    return qualifiedName(className, name);
}
function titled(title) {
    return { name: title.trim(), isUnique: false };
}
function pytestName({ name, className, file }) {
    const module = file.replace(/\.py$/, "").replace(/[/\\]/g, ".");
    const parts = className.split(".");
    const isFileKnown = file !== "" && `${className}.`.startsWith(`${module}.`);
    const moduleLength = isFileKnown ? module.split(".").length : parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1;
    const path = moduleLength > 0 ? [`${parts.slice(0, moduleLength).join("/")}.py`] : [];
    return [...path, ...parts.slice(moduleLength), name].join("::");
}
function qualifiedName(className, name) {
    const isUnique = /^[\p{L}_][^\s(]*(?:\(.*)?$/u.test(name) || undefined;
    if (className === "" || name.startsWith(`${className}.`) || name.startsWith(`${className} `) || name === className)
        return { name, isUnique };
    const separator = name.includes("::") || className.includes("::") || !isUnique ? " " : ".";
    return { name: className + separator + name.replace(/\(\)$/, ""), isUnique };
}

;// CONCATENATED MODULE: ./build/analysis/junit/report.js





const REPORT_NAME = /junit|test[-_. ]?(?:result|report)/i;
const RESOURCE_FORK = /(?:^|\/)\._/;
const MAX_SUBTEST_DEPTH = 20;
const PRECEDENCE = ["skipped", "passed", "retried", "repeated", "failed"];
function isReportName(artifactName) {
    return REPORT_NAME.test(artifactName);
}
async function readReport(files) {
    const tests = new Map();
    let [bytes, entries, cases] = [0, 0, 0];
    for await (const file of files) {
        if (++entries > limits/* LIMITS */.b1.reportFiles)
            throw tooLargeError(`${(0,format/* formatNumber */.ZV)(limits/* LIMITS */.b1.reportFiles)} files`);
        if (!/\.xml$/i.test(file.name) || RESOURCE_FORK.test(file.name))
            continue;
        bytes += file.size;
        if (bytes > limits/* LIMITS */.b1.reportBytes)
            throw tooLargeError(`${limits/* LIMITS */.b1.reportBytes / limits/* MIB */.D6} MiB of XML`);
        const inFile = new Map();
        await readCases(file, (testCase) => {
            if (++cases > limits/* LIMITS */.b1.reportCases)
                throw tooLargeError(`${(0,format/* formatNumber */.ZV)(limits/* LIMITS */.b1.reportCases)} test cases`);
            const named = nameCase(testCase);
            if (!named)
                return;
            const [earlier, { suiteNumber }] = [inFile.get(named.name), testCase];
            const isUnique = named.isUnique && (earlier?.suiteNumber === suiteNumber || undefined);
            const outcome = afterRepeat(earlier?.outcome, testCase.outcome, isUnique);
            inFile.set(named.name, { name: named.name, title: testCase.name, outcome, suiteNumber });
        });
        for (const [name, { title, outcome }] of inFile)
            tests.set(name, { name, title, outcome: worse(tests.get(name)?.outcome, outcome) });
    }
    return withoutFailedParents([...tests.values()]);
}
function tooLargeError(limit) {
    return new model_errors/* WatchdogError */.Mb(`It unpacks past the limit of ${limit}. Upload a smaller report, or one for each shard.`);
}
function worse(a, b) {
    return a && PRECEDENCE.indexOf(a) > PRECEDENCE.indexOf(b) ? a : b;
}
function afterRepeat(earlier, outcome, isUnique) {
    if (earlier !== "failed" || outcome !== "passed" || isUnique === false)
        return worse(earlier, outcome);
    return isUnique ? "retried" : "repeated";
}
function withoutFailedParents(tests) {
    const hasFailed = ({ outcome }) => outcome !== "passed" && outcome !== "skipped";
    const parents = new Set();
    for (const { name, title } of tests.filter((test) => hasFailed(test) && /^(?:Test|Fuzz)\S*\//.test(test.title))) {
        const slashes = [...title.matchAll(/\//g)].slice(0, MAX_SUBTEST_DEPTH);
        for (const { index } of slashes)
            parents.add(name.slice(0, index - title.length));
    }
    return tests.filter((test) => !(hasFailed(test) && parents.has(test.name)));
}

// EXTERNAL MODULE: ./build/analysis/test-logs/failures.js
var test_logs_failures = __webpack_require__(53389);
// EXTERNAL MODULE: ./build/analysis/test-logs/parsers.js + 13 modules
var parsers = __webpack_require__(11436);
;// CONCATENATED MODULE: ./build/analysis/test-logs/results.js


function readTestLog(log, redact) {
    if ("missing" in log) {
        return {
            failed: [],
            passed: [],
            retried: [],
            skipped: [],
            ranToEnd: false,
            finished: 0,
            gap: (0,test_logs_failures/* parseJobLog */.th)(log, redact).gap,
        };
    }
    const output = (0,parsers/* parseLog */.g)(log.text);
    const { tests: failed, finished, partial, gap } = (0,test_logs_failures/* failuresIn */.xM)(output, log, redact);
    const retried = without((0,test_logs_failures/* storedNames */.SJ)(without(output.retried, output.failed), redact), failed);
    const passed = without((0,test_logs_failures/* storedNames */.SJ)(without(output.passed, output.failed), redact), [...failed, ...retried]);
    const skipped = without((0,test_logs_failures/* storedNames */.SJ)(output.skipped, redact), [...failed, ...retried, ...passed]);
    return {
        failed,
        passed,
        retried,
        skipped,
        ranToEnd: finished > 0 && !partial && !output.mayHaveStopped,
        finished,
        gap,
    };
}
function without(names, excluded) {
    const set = new Set(excluded);
    return names.filter((name) => !set.has(name));
}

;// CONCATENATED MODULE: ./build/analysis/junit/same-test.js

const SEPARATORS = /(?:\(\)|[\s›>:./\\#$])+/g;
function same_test_keyOf(name) {
    return ` ${name.replace(SEPARATORS, " ").trim()}`;
}
function lastWordOf(key) {
    return key.slice(key.lastIndexOf(" "));
}
function searchByName(items, nameOf) {
    const keyed = items.map((item) => ({ item, key: same_test_keyOf(nameOf(item)) }));
    const byLastWord = (0,collections/* groupBy */.$z)(keyed, ({ key }) => lastWordOf(key));
    return (name) => {
        const wanted = same_test_keyOf(name);
        const scoreOf = ({ item, key }) => {
            if (key === wanted)
                return wanted.length + (nameOf(item) === name ? 2 : 1);
            return wanted.endsWith(key) || key.endsWith(wanted) ? Math.min(key.length, wanted.length) : 0;
        };
        const candidates = byLastWord.get(lastWordOf(wanted)) ?? [];
        const best = candidates.reduce((score, candidate) => Math.max(score, scoreOf(candidate)), 1);
        return candidates.filter((candidate) => scoreOf(candidate) === best).map(({ item }) => item);
    };
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/job-results.js





const ALTERED_NAME = /\[redacted|…$/;
function combineResults(job, rawLog, report, known, redact) {
    const suspects = (0,collections/* unique */.Am)([...known.attempts.flatMap(suspectsOf), ...known.listed]);
    const log = withReportNames(rawLog, known);
    const isSuspect = new Set(suspects);
    const { failed, retried, ranToEnd, finished, gap } = log;
    const passed = log.passed.filter((name) => isSuspect.has(name));
    const skipped = log.skipped.filter((name) => isSuspect.has(name));
    const fromLog = { ...NO_RESULTS, failed, retried, passed, skipped, ranToEnd, finished, gap };
    if (!report?.tests.length)
        return fromLog;
    const { outcomes, hasReportNames, failures } = readOutcomes(job, log, report, suspects, redact);
    const isLogUsable = !hasReportNames;
    for (const name of isLogUsable ? failed : [])
        if (!outcomes.has(name) || !report.isSure)
            outcomes.set(name, worse(outcomes.get(name), "failed"));
    for (const name of retried)
        if (outcomes.has(name) || isLogUsable)
            outcomes.set(name, worse(outcomes.get(name), "retried"));
    for (const name of passed)
        if (!outcomes.has(name))
            outcomes.set(name, "passed");
    for (const name of skipped)
        if (!outcomes.has(name))
            outcomes.set(name, "skipped");
    const namesWith = (outcome) => [...outcomes.keys()].filter((name) => outcomes.get(name) === outcome);
    const reportedBefore = known.attempts.filter(({ name, results }) => name === job.name && results?.hasReport);
    const overLimit = `and its report name ${failures} failing tests, over the limit of ${test_logs_failures/* MAX_FAILING_TESTS */.ML}`;
    return {
        ...{ failed: namesWith("failed"), retried: namesWith("retried"), passed: namesWith("passed") },
        skipped: namesWith("skipped"),
        absent: (0,collections/* unique */.Am)(reportedBefore.flatMap(suspectsOf)).filter((name) => !outcomes.has(name) && !ALTERED_NAME.test(name)),
        ranToEnd: ranToEnd && isLogUsable && failures <= test_logs_failures/* MAX_FAILING_TESTS */.ML,
        finished,
        gap: failures > test_logs_failures/* MAX_FAILING_TESTS */.ML ? overLimit : failures > 0 || job.passed ? undefined : gap,
        hasReport: true,
        hasReportNames: hasReportNames || undefined,
    };
}
function withReportNames(log, { attempts }) {
    const search = searchByName((0,collections/* unique */.Am)(attempts.filter((job) => job.results?.hasReportNames).flatMap(suspectsOf)), String);
    const rename = (names) => (0,collections/* unique */.Am)(names.map((name) => search(name)[0] ?? name));
    return {
        ...log,
        failed: rename(log.failed),
        retried: rename(log.retried),
        passed: rename(log.passed),
        skipped: rename(log.skipped),
    };
}
function readOutcomes(job, log, { tests }, suspects, redact) {
    const isPassing = ({ outcome }) => outcome === "passed" || outcome === "skipped";
    const failing = tests.filter((test) => !isPassing(test));
    const named = failing
        .toSorted((a, b) => Number(b.outcome === "failed") - Number(a.outcome === "failed"))
        .slice(0, test_logs_failures/* MAX_FAILING_TESTS */.ML)
        .map((test) => ({ ...test, name: (0,test_logs_failures/* storedName */.Rs)(test.name, redact) }));
    const search = searchByName([...named, ...tests.filter(isPassing)], ({ name }) => name);
    const searchTitles = searchByName(named, ({ title }) => title);
    const outcomes = new Map();
    const unclaimed = new Set(named);
    const claim = (name, test) => {
        const wasRetry = log.retried.includes(name) || (job.passed && failing.every(({ outcome }) => outcome !== "failed"));
        const outcome = test.outcome === "repeated" ? (wasRetry ? "retried" : "failed") : test.outcome;
        outcomes.set(name, worse(outcomes.get(name), outcome));
        unclaimed.delete(test);
    };
    const logNames = [...log.failed, ...log.retried];
    for (const name of logNames)
        for (const test of search(name))
            claim(name, test);
    for (const name of logNames.filter((one) => !outcomes.has(one)))
        for (const test of searchTitles(name)
            .filter((one) => unclaimed.has(one))
            .slice(0, 1))
            claim(name, test);
    const hasReportNames = [...unclaimed].some(({ outcome }) => outcome === "failed");
    for (const name of suspects.filter((one) => !outcomes.has(one))) {
        const found = search(name);
        if (found.every((test) => isPassing(test) || unclaimed.has(test)))
            for (const test of found)
                claim(name, test);
    }
    for (const test of unclaimed)
        if (test.name !== "")
            claim(test.name, test);
    return { outcomes, hasReportNames, failures: failing.length };
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/report-owner.js


const CLOCK_SKEW = 10 * model_time/* SECOND */.Z2;
const COMMON_WORD = /^(?:junit|tests?|results?|reports?)$/;
function possibleOwners(artifact, attempts) {
    const { at } = artifact;
    const underWay = [...(0,collections/* groupBy */.$z)(attempts, ({ name }) => name).values()].flatMap((ofJob) => {
        if (at === undefined)
            return ofJob.slice(-1);
        const job = ofJob.find((one) => one.at >= at) ?? ofJob.find((one) => one.at + CLOCK_SKEW >= at);
        return job && (job.startedAt ?? 0) <= at + CLOCK_SKEW ? job : [];
    });
    const words = wordsOf(artifact.name).filter((word) => !COMMON_WORD.test(word));
    const nameMatchScore = (job) => {
        const jobWords = wordsOf(job.name);
        const [pairs, jobPairs] = [pairsOf(words), pairsOf(jobWords)];
        return (words.filter((word) => jobWords.includes(word)).length + pairs.filter((pair) => jobPairs.includes(pair)).length);
    };
    const best = Math.max(...underWay.map(nameMatchScore));
    return underWay.filter((job) => nameMatchScore(job) === best);
}
function likeliestOwner({ at = 0 }, owners, hasFailures, ranTests) {
    const withResult = owners.filter(({ passed }) => passed !== hasFailures);
    const candidates = withResult.length > 0 ? withResult : owners;
    const distance = (job) => Math.abs(job.at - at);
    const [job] = candidates.toSorted((a, b) => Number(ranTests(b)) - Number(ranTests(a)) || distance(a) - distance(b));
    return { job, isSure: withResult.length === 1 };
}
function wordsOf(name) {
    return name.toLowerCase().match(/\p{L}+|\d+/gu) ?? [];
}
function pairsOf(words) {
    return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/read-results.js











const MAX_REPORTS_PER_RUN = 20;
const MAX_REPORTS_PER_CYCLE = 40;
const MAX_REFUSALS_PER_JOB = 3;
const RETRY_REPORT_FOR = model_time/* HOUR */.dp;
const read_results_EXPIRED = "It has expired or was deleted. Keep test reports for at least 7 days.";
async function readResults(unread, records, context) {
    const errors = new Map();
    const byRun = [...(0,collections/* groupBy */.$z)(unread, ({ record, job }) => `${record.sha} ${job.run}`).values()];
    let reportsLeft = MAX_REPORTS_PER_CYCLE;
    const plans = (await Promise.all(byRun.map((run) => planRun(run, context.forge)))).filter(({ jobs, reports }) => {
        const count = (0,model_errors/* isError */.bJ)(reports) ? 0 : Math.min(reports.length, MAX_REPORTS_PER_RUN);
        if (count <= reportsLeft) {
            reportsLeft -= count;
            return true;
        }
        const message = `Over the limit of ${MAX_REPORTS_PER_CYCLE} test reports in a cycle. The next cycle reads more.`;
        for (const job of jobs)
            errors.set(job, new model_errors/* WatchdogError */.Mb(message));
        return false;
    });
    const logs = new Map();
    const readLogs = async (isWanted) => {
        const wanted = plans.flatMap((plan) => plan.jobs.flatMap((job) => (isWanted(job, plan) ? { job, plan } : [])));
        const reads = wanted.map(async ({ job, plan }) => [job, await (0,model_errors/* attempt */.CD)(readLog(plan.record.sha, job, context))]);
        for (const [job, log] of await Promise.all(reads))
            logs.set(job, log);
    };
    await readLogs(({ passed }) => !passed);
    await readLogs((job, plan) => job.passed && mayChangeVerdict(job, plan, records, logs, context.listed));
    const ageOf = ({ record }) => records.indexOf(record);
    for (const plan of plans.sort((a, b) => ageOf(b) - ageOf(a) || (a.jobs[0]?.at ?? 0) - (b.jobs[0]?.at ?? 0)))
        await read_results_readRun(plan, logs, records, context);
    for (const [job, log] of logs)
        if (!job.results && (0,model_errors/* isError */.bJ)(log))
            errors.set(job, log);
    return errors;
}
function mayChangeVerdict(job, { record, reports }, records, logs, listed) {
    const failedIn = (attempts) => attempts.flatMap((one) => {
        const log = logs.get(one);
        return (log && !(0,model_errors/* isError */.bJ)(log) ? log : one.results)?.failed ?? [];
    });
    const failedHere = failedIn(record.attempts);
    const hasReport = !(0,model_errors/* isError */.bJ)(reports) && reports.length > 0;
    const isRerun = record.attempts.some(({ name, passed }) => name === job.name && !passed);
    if (failedHere.length === 0 || hasReport || isRerun)
        return true;
    return [...listed, ...failedIn(records.flatMap(({ attempts }) => attempts))].some((test) => !failedHere.includes(test));
}
async function readLog(sha, job, { forge, now, redact }) {
    const log = await forge.log(sha, job);
    return { ...readTestLog(log, redact), mayArrive: "missing" in log && now - job.at < model_runs/* MAX_LOG_DELAY */.au };
}
function read_results_keyOf({ id, at }) {
    return (0,text_hash/* shortHash */.BC)(id, at);
}
async function planRun(unread, forge) {
    const [{ record, job: first }] = unread;
    const jobs = unread.map(({ job }) => job);
    const artifacts = first.run === undefined ? [] : await (0,model_errors/* attempt */.CD)(forge.artifacts(record.sha, first.run));
    if ((0,model_errors/* isError */.bJ)(artifacts))
        return { record, jobs, reports: artifacts };
    const ofRun = record.attempts.filter(({ run }) => run === first.run);
    const reports = artifacts
        .filter((artifact) => isReportName(artifact.name) && !record.reports?.includes(read_results_keyOf(artifact)))
        .map((artifact) => ({ artifact, owners: possibleOwners(artifact, ofRun) }))
        .filter(({ owners }) => owners.some((owner) => jobs.includes(owner)));
    return { record, jobs, reports };
}
async function read_results_readRun(plan, logs, records, context) {
    const { listed, now, redact } = context;
    const { reports, refusals, unserved } = await readReports(plan, logs, context);
    const inOrder = plan.jobs.toSorted((a, b) => Number(a.passed) - Number(b.passed) || a.at - b.at);
    const wasRerun = (job) => plan.jobs.some(({ name, at }) => name === job.name && at > job.at);
    for (const job of [...inOrder, ...inOrder.filter(wasRerun)]) {
        job.results = undefined;
        const [read, report] = [logs.get(job), reports.get(job)];
        if (!read || ((0,model_errors/* isError */.bJ)(read) && !report))
            continue;
        const log = (0,model_errors/* isError */.bJ)(read) ? readTestLog({ missing: read.message.replace(/\.$/, "") }, redact) : read;
        const known = { attempts: records.flatMap(({ attempts }) => attempts), listed };
        const results = combineResults(job, log, report, known, redact);
        const awaitsReport = unserved.has(job) && results.failed.length === 0 && now - job.at < RETRY_REPORT_FOR;
        job.results = {
            ...(job.passed ? withoutFailures(results) : results),
            refused: refusals.get(job)?.slice(0, MAX_REFUSALS_PER_JOB),
            isProvisional: !report && !job.passed && (awaitsReport || (!(0,model_errors/* isError */.bJ)(read) && read.mayArrive)),
        };
    }
}
function withoutFailures(results) {
    return { ...results, failed: [], skipped: [...results.skipped, ...results.failed] };
}
async function readReports({ record, jobs, reports: planned }, logs, { forge, redact }) {
    const unserved = new Set((0,model_errors/* isError */.bJ)(planned) ? jobs : []);
    const [reports, refusals] = [new Map(), new Map()];
    const refuse = (owners, name, { message }) => {
        const refusal = { name: (0,text_escape/* excerpt */.Kb)(name, redact, limits/* LIMITS */.b1.excerpt), reason: (0,text_escape/* excerpt */.Kb)(message, redact, limits/* LIMITS */.b1.excerpt) };
        for (const job of owners)
            refusals.set(job, [...(refusals.get(job) ?? []), refusal]);
    };
    const ranTests = (job) => {
        const log = logs.get(job);
        return log !== undefined && !(0,model_errors/* isError */.bJ)(log) && (log.finished > 0 || log.failed.length > 0);
    };
    if ((0,model_errors/* isError */.bJ)(planned))
        refuse(jobs, "test reports", planned);
    for (const [index, { artifact, owners }] of ((0,model_errors/* isError */.bJ)(planned) ? [] : planned).entries()) {
        const problem = reasonNotToDownload(artifact, index);
        const files = problem ? undefined : await (0,model_errors/* attempt */.CD)(forge.artifactFiles(artifact));
        if ((0,model_errors/* isError */.bJ)(files))
            for (const job of owners)
                unserved.add(job);
        const tests = (0,model_errors/* isError */.bJ)(files)
            ? files
            : files
                ? await (0,model_errors/* attempt */.CD)(readReport(files))
                : new model_errors/* WatchdogError */.Mb(problem ?? read_results_EXPIRED);
        if ((0,model_errors/* isError */.bJ)(tests)) {
            refuse(owners, artifact.name, tests);
            continue;
        }
        record.reports = [...(record.reports ?? []), read_results_keyOf(artifact)].slice(-MAX_REPORTS_PER_CYCLE);
        if (tests.length === 0)
            continue;
        const hasFailures = tests.some(({ outcome }) => outcome === "failed");
        const { job, isSure } = likeliestOwner(artifact, owners, hasFailures, ranTests);
        const earlier = job && reports.get(job);
        if (job)
            reports.set(job, { tests: earlier?.tests.concat(tests) ?? tests, isSure: isSure && earlier?.isSure !== false });
    }
    return { reports, refusals, unserved };
}
function reasonNotToDownload({ size, isExpired }, index) {
    if (index >= MAX_REPORTS_PER_RUN)
        return `Its run has over ${MAX_REPORTS_PER_RUN} reports. Name each after the job that uploads it.`;
    if (size > limits/* LIMITS */.b1.reportArchiveBytes)
        return `It is over the limit of ${limits/* LIMITS */.b1.reportArchiveBytes / limits/* MIB */.D6} MiB. Upload the XML in an artifact of its own.`;
    return isExpired ? read_results_EXPIRED : undefined;
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/job-attempts.js








const MAX_FAILED_JOBS_PER_CYCLE = 20;
const MAX_PASSED_JOBS_PER_CYCLE = 10;
const MAX_NEW_COMMITS = 30;
async function readTestHistory(status, context) {
    const failingJobs = failingJobsOf(status);
    const isRed = (sha) => failingJobs.some((one) => one.sha === sha);
    const commits = commitsToList(status, isRed, context);
    const checksOf = checksThatCount(commits);
    const reads = await Promise.all(commits.map((commit) => {
        const read = status.recent.find(({ sha }) => sha === commit.sha)?.checks;
        return listAttempts(commit.sha, (0,model_errors/* isError */.bJ)(read) ? read : checksOf(commit), isRed(commit.sha), context);
    }));
    const records = reads.map(({ record }) => record);
    const failing = failingJobs.map(({ sha, check }) => {
        const record = records.find((one) => one.sha === sha);
        return { sha, check, job: record && lastFailure(record, check) };
    });
    const isFailing = (job) => failing.some((one) => one.job === job);
    const failed = records
        .flatMap((record) => record.attempts.flatMap((job) => (job.passed || job.results ? [] : { record, job })))
        .sort((a, b) => Number(isFailing(b.job)) - Number(isFailing(a.job)));
    const batch = [...failed.slice(0, MAX_FAILED_JOBS_PER_CYCLE), ...choosePassedJobs(reads, context.now)];
    const errors = await readResults(batch, records, context);
    const overLimit = `Over the limit of ${MAX_FAILED_JOBS_PER_CYCLE} logs in a cycle. The next cycle reads more.`;
    for (const { job } of failed.slice(MAX_FAILED_JOBS_PER_CYCLE))
        errors.set(job, new model_errors/* WatchdogError */.Mb(overLimit));
    const errorOf = (test) => [...errors].find(([job]) => test(job))?.[1];
    return {
        failing,
        records,
        unfinished: new Map(commits.map((commit) => [commit.sha, checksOf(commit).filter(isUnfinished).map(model_runs/* jobName */.dZ)])),
        errors: {
            onRedCommit: reads.find(({ record, error }) => error && isRed(record.sha))?.error ?? errorOf(isFailing),
            onEarlierCommit: reads.find(({ error }) => error)?.error ?? errorOf(({ passed }) => !passed),
            onPassedJob: errorOf(({ passed }) => passed),
        },
    };
}
function failingJobsOf({ failures }) {
    const jobs = failures.flatMap(({ last: { commit, check } }) => {
        const causes = check.failedBy === "needs" ? causesOf(check, commit.allChecks) : [];
        return (causes.length > 0 ? causes : [check]).map((one) => ({ sha: commit.sha, check: one }));
    });
    return (0,collections/* uniqueBy */.pD)(jobs, ({ check }) => (0,model_runs/* jobName */.dZ)(check));
}
function commitsToList({ commits }, isRed, { commitCount, remembered }) {
    const lastSeen = commits.findIndex(({ sha }) => remembered.some((record) => record.sha === sha));
    const newCount = lastSeen < 0 ? 0 : Math.min(lastSeen, MAX_NEW_COMMITS);
    const isBeforeRed = (depth) => commits.slice(Math.max(0, depth - commitCount + 1), depth + 1).some(({ sha }) => isRed(sha));
    return commits.filter((_, depth) => depth < Math.max(commitCount, newCount + 1) || isBeforeRed(depth));
}
function checksThatCount(commits) {
    const workflows = new Set(commits.flatMap(({ checks }) => checks.map(workflowOf)));
    return ({ allChecks, checks }) => allChecks.filter((check) => workflows.has(workflowOf(check)) && (!check.onlyIfRequired || checks.some(({ name }) => name === check.name)));
}
async function listAttempts(sha, checks, isRed, { forge, remembered }) {
    const record = structuredClone(remembered.find((one) => one.sha === sha)) ?? { sha, stamp: "", attempts: [] };
    if ((0,model_errors/* isError */.bJ)(checks))
        return { record, added: [], error: checks };
    const finished = checks.filter(hasVerdict);
    const stamp = finished.length > 0 ? (0,text_hash/* shortHash */.BC)((0,shared_ci_verdict/* fingerprintChecks */.qv)(finished)) : "";
    if (checks.length === 0 || (!isRed && stamp === record.stamp))
        return { record, added: [] };
    const jobs = await (0,model_errors/* attempt */.CD)(forge.jobs(sha, checks));
    if ((0,model_errors/* isError */.bJ)(jobs))
        return { record, added: [], error: jobs };
    const attempts = mergeAttempts(record.attempts, jobs);
    const { listedTo = 0 } = record;
    const isKnown = ({ id, at }) => at < listedTo || record.attempts.some((job) => job.id === id);
    return {
        record: { ...record, stamp, attempts, listedTo: Math.max(listedTo, ...attempts.map(({ at }) => at)) },
        added: attempts.filter((job) => !isKnown(job)),
    };
}
function choosePassedJobs(reads, now) {
    const all = reads.flatMap(({ record }) => record.attempts);
    const failedJobs = jobsWithFailures(all);
    const withoutTests = all
        .filter(({ passed, results }) => passed && results?.finished === 0 && !results.hasReport && !results.gap)
        .map(({ name }) => name);
    const isWorthReading = ({ name, passed, at }) => passed && now - at < LISTED_FOR && (failedJobs.has(name) || !withoutTests.includes(name));
    return reads
        .flatMap(({ record, added }) => added.filter(isWorthReading).map((job) => ({ record, job })))
        .sort((a, b) => Number(failedJobs.has(b.job.name)) - Number(failedJobs.has(a.job.name)))
        .slice(0, MAX_PASSED_JOBS_PER_CYCLE);
}
function lastFailure({ attempts }, check) {
    const failures = attempts.filter(({ name, passed }) => !passed && name === (0,model_runs/* jobName */.dZ)(check));
    return failures.findLast(({ at }) => at === check.at) ?? failures.at(-1);
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/stored-records.js


const names = schemas/* array */.YOg(schemas/* string */.YjP());
const resultsSchema = schemas/* object */.Ikc({
    tests: names,
    finished: schemas/* number */.aig(),
    partial: schemas/* boolean */.zMY(),
    gap: schemas/* string */.YjP().optional(),
    retried: names.optional(),
    passed: names.optional(),
    skipped: names.optional(),
    absent: names.optional(),
    hasReport: schemas/* boolean */.zMY().optional(),
    hasReportNames: schemas/* boolean */.zMY().optional(),
    isForgotten: schemas/* boolean */.zMY().optional(),
    refused: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), reason: schemas/* string */.YjP() })).optional(),
});
const attemptSchema = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    name: schemas/* string */.YjP(),
    passed: schemas/* boolean */.zMY(),
    at: schemas/* number */.aig(),
    url: schemas/* string */.YjP().optional(),
    run: schemas/* number */.aig().optional(),
    startedAt: schemas/* number */.aig().optional(),
    isExtra: schemas/* boolean */.zMY().optional(),
    failures: resultsSchema.optional(),
});
const storedRecordsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    stamp: schemas/* string */.YjP(),
    attempts: schemas/* array */.YOg(attemptSchema),
    reports: names.optional(),
    listedTo: schemas/* number */.aig().optional(),
}));
function toStored({ attempts, ...record }) {
    const store = ({ failed, ranToEnd, finished, isProvisional: _, ...rest }) => {
        const nonEmpty = Object.entries(rest).filter(([, value]) => !Array.isArray(value) || value.length > 0);
        return { tests: failed, finished, partial: !ranToEnd, ...Object.fromEntries(nonEmpty) };
    };
    return {
        ...record,
        attempts: attempts.map(({ results, ...job }) => ({ ...job, failures: results && store(results) })),
    };
}
function fromStored({ attempts, ...record }) {
    const open = ({ tests, partial, ...rest }) => {
        return { ...NO_RESULTS, ...rest, failed: tests, ranToEnd: rest.finished > 0 && !partial };
    };
    return {
        ...record,
        attempts: attempts.map(({ failures, ...job }) => ({ ...job, results: failures && open(failures) })),
    };
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/trends.js










const FAILURE_RATE = "ci_failure_rate";
const SLOWDOWN = "ci_slowdown";
const TREND_TYPES = [FAILURE_RATE, SLOWDOWN];
const RECENT_PUSHES = 10;
const MIN_RUNS_PER_MEDIAN = 5;
const trends_commitSchema = schemas/* object */.Ikc({
    sha: schemas/* string */.YjP(),
    stamp: schemas/* string */.YjP().optional(),
    runs: schemas/* array */.YOg(schemas/* object */.Ikc({ workflow: schemas/* string */.YjP(), passed: schemas/* boolean */.zMY(), took: schemas/* number */.aig().optional(), url: schemas/* string */.YjP().optional() })),
});
const commitRunsSchema = schemas/* array */.YOg(trends_commitSchema);
async function readRunHistory(forge, input) {
    const checksByCommit = input.commits.map(shared_ci_verdict/* knownChecks */.jX);
    const allChecks = checksByCommit.flat();
    const required = new Set(checksByCommit.flatMap((checks) => (0,shared_ci_verdict/* filterRequired */.Gz)(checks, input.required)).map(workflowOf));
    const optional = new Set(allChecks.map(workflowOf).filter((workflow) => !required.has(workflow)));
    const filterRelevant = (runs) => {
        const latestShas = (0,collections/* unique */.Am)(runs.map(({ sha }) => sha)).slice(0, RECENT_PUSHES);
        const inUse = new Set(runs.filter(({ sha }) => latestShas.includes(sha)).map(({ workflow }) => workflow));
        return runs.filter(({ workflow }) => inUse.has(workflow) && !optional.has(workflow));
    };
    const sharesWorkflow = allChecks.some((check) => check.own && required.has(workflowOf(check)));
    const listedRuns = sharesWorkflow ? [] : filterRelevant(await forge.pushRuns());
    if (listedRuns.length > 0)
        return { runs: listedRuns, commits: [] };
    const commits = await readRunsByCommit(forge, input);
    return { runs: filterRelevant(commits.flatMap(({ sha, runs }) => runs.map((run) => ({ ...run, sha })))), commits };
}
async function readRunsByCommit(forge, input) {
    const { items } = await (0,commit_window/* readRecentCommits */.cj)(forge, input.maxCommits);
    return Promise.all(items.map(async ({ sha }) => {
        const checks = input.commits.find((commit) => commit.sha === sha)?.checks;
        if ((0,model_errors/* isError */.bJ)(checks))
            throw checks;
        const stamp = checks && (0,shared_ci_verdict/* fingerprintChecks */.qv)(checks);
        const remembered = input.remembered.find((commit) => commit.sha === sha);
        if (remembered && (stamp === undefined || stamp === remembered.stamp))
            return { ...remembered, stamp };
        return { sha, stamp, runs: checks?.length === 0 ? [] : runsFromChecks(await forge.timedChecks(sha)) };
    }));
}
function runsFromChecks(checks) {
    const pushChecks = checks.filter((check) => !check.own && ((0,model_runs/* parseCheckName */.dN)(check).event ?? "push") === "push");
    return [...(0,collections/* groupBy */.$z)(pushChecks, workflowOf)].flatMap(([workflow, jobs]) => {
        const failure = jobs.find(({ state }) => state === "failed");
        if (failure)
            return { workflow, passed: false, url: failure.url };
        const notSkipped = jobs.filter(({ state }) => state !== "skipped");
        if (notSkipped.length === 0 || notSkipped.some(({ state }) => state !== "passed"))
            return [];
        return { workflow, passed: true, took: (0,collections/* maxOfKnown */.hp)(...notSkipped.map(({ took }) => took)) };
    });
}
function judgeTrends(runs, subject, thresholds) {
    const workflows = [...(0,collections/* groupBy */.$z)(runs, ({ workflow }) => workflow)].sort(([a], [b]) => a.localeCompare(b, "en"));
    const judge = (type, trendOf, runsNeeded) => {
        const trends = workflows.map(([workflow, workflowRuns]) => trendOf(workflow, workflowRuns, thresholds));
        if (trends.every((trend) => trend === "too few runs"))
            return (0,audit/* notChecked */.lb)(`No workflow has ${runsNeeded} on ${subject.id} yet.`, type);
        const problems = trends.filter((trend) => typeof trend === "object");
        if (problems.length === 0)
            return undefined;
        const summaries = problems.map(({ summary }) => summary);
        return {
            type,
            subject,
            summary: `${(0,format/* formatList */.ki)(summaries, 3)}.`,
            evidence: problems.flatMap((one) => one.evidence),
        };
    };
    return [
        judge(FAILURE_RATE, judgeFailureRate, `${Math.ceil(thresholds.runs / 2)} finished runs`),
        judge(SLOWDOWN, judgeSlowdown, `${2 * MIN_RUNS_PER_MEDIAN} passing runs of known length`),
    ];
}
function judgeFailureRate(workflow, allRuns, thresholds) {
    const runs = allRuns.slice(0, thresholds.runs);
    const failures = runs.filter(({ passed }) => !passed);
    const areTooManyOf = (total) => failures.length * 100 > total * thresholds["failure-percent"];
    if (runs.length < thresholds.runs / 2 && !areTooManyOf(thresholds.runs))
        return "too few runs";
    if (!areTooManyOf(runs.length))
        return "fine";
    return {
        summary: `${workflow} failed ${failures.length} of its last ${runs.length} runs (${Math.round((failures.length * 100) / runs.length)}%)`,
        evidence: failures.map(({ sha, url }) => ({ text: `${workflow} failed on ${(0,format/* shortSha */.Fu)(sha)}`, url })),
    };
}
function judgeSlowdown(workflow, allRuns, thresholds) {
    const runs = allRuns.filter(({ passed, took = 0 }) => passed && took > 0).slice(0, 2 * thresholds.runs);
    const recentCount = Math.floor(Math.min(thresholds.runs, runs.length) / 2);
    if (recentCount < MIN_RUNS_PER_MEDIAN)
        return "too few runs";
    const durations = runs.map(({ took = 0 }) => took);
    const [recent, earlier] = [median(durations.slice(0, recentCount)), median(durations.slice(recentCount))];
    if (recent * 100 < earlier * thresholds["slowdown-percent"])
        return "fine";
    if (recent - earlier < thresholds["slowdown-at-least"])
        return "fine";
    const [recentTime, earlierTime] = [formatRunTime(recent), formatRunTime(earlier)];
    return {
        summary: `${workflow} takes ${recentTime}, ${(recent / earlier).toFixed(1)} times as long as before`,
        evidence: [
            { text: `Median of the last ${recentCount} passing runs of ${workflow}: ${recentTime}`, url: runs[0]?.url },
            { text: `Median of the ${runs.length - recentCount} before them: ${earlierTime}`, url: runs.at(-1)?.url },
        ],
    };
}
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
function formatRunTime(milliseconds) {
    const seconds = Math.round(milliseconds / model_time/* SECOND */.Z2);
    const [minutes, rest] = [Math.floor(seconds / 60), seconds % 60];
    return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(" ");
}

;// CONCATENATED MODULE: ./build/audits/repository/test-health/audit.js
















const test_health_audit_settings = (0,fields/* section */.uW)({
    commits: (0,fields/* integerWithDefault */.SB)(10, 1, 50).describe("How many commits back a failing test's earlier results are looked for"),
    "own-issues": (0,fields/* integerWithDefault */.SB)(5, 0, 100).describe("Up to this many failing tests get an issue each. If more fail, they share one"),
    runs: (0,fields/* integerWithDefault */.SB)(20, 10, 50).describe("How many of a workflow's latest runs the failure rate covers"),
    "failure-percent": (0,fields/* integerWithDefault */.SB)(30, 0, 100).describe("The share of those runs that may fail"),
    "slowdown-percent": (0,fields/* integerWithDefault */.SB)(150, 101, 10_000).describe("The recent median duration, as a share of the earlier one, that is a slowdown"),
    "slowdown-at-least": (0,fields/* durationField */.Ti)("2s").describe("How much longer the median must also have become. Forges count whole seconds"),
});
const test_health_audit_memory = schemas/* object */.Ikc({
    red: schemas/* string */.YjP().optional(),
    branch: branchMemorySchema,
    records: storedRecordsSchema,
    flaky: flakyListSchema.optional(),
    commits: commitRunsSchema,
});
const testHealth = {
    id: "test-health",
    description: "Which tests are flaky or keep the default branch red, and whether CI is getting slower or less reliable",
    settings: test_health_audit_settings,
    memory: test_health_audit_memory,
    rules: {
        flaky_test_on_master: (0,model_finding/* conditionRule */.gt)("critical", "test", {
            title: "A flaky test is failing the default branch",
            when: "The branch is red, and a test that fails in it is flaky: it has passed and failed on one commit, passed on a retry, or comes and goes",
            remedy: "Skip the test in a pull request to unblock merging. Then find what makes it flaky, such as timing, test order or the network, and turn it back on.",
            label: "ci-blocker",
            dispatch: "test-skipper",
        }),
        broken_test_on_master: (0,model_finding/* conditionRule */.gt)("critical", "test", {
            title: "A broken test is failing the default branch",
            when: "The branch is red, and a test that fails in it has not passed since it first failed",
            remedy: "Fix or revert the first commit that it failed on. If the change was meant, update the test.",
            label: "ci-blocker",
            dispatch: "test-skipper",
            dispatchOnlyIf: "skip-broken-tests",
        }),
        flaky_test: (0,model_finding/* conditionRule */.gt)("medium", "test", {
            title: "A test is flaky",
            when: "In the last 7 days a test passed and failed on one commit, passed on a retry, or came and went, and it does not keep the branch red now",
            remedy: "Find what makes the test flaky, such as timing, test order, shared state or the network, and fix that. Keep it running. It leaves this list after 7 days without a flake.",
        }),
        ci_slowdown: (0,model_finding/* conditionRule */.gt)("medium", "branch", {
            title: "CI has become slower",
            when: "The median duration of a workflow's latest passing runs is 1.5 times that of the runs before them",
            remedy: "Compare the step times of a recent run with an earlier one's. Look for new slow tests and for a cache that misses.",
        }),
        ci_failure_rate: (0,model_finding/* conditionRule */.gt)("medium", "branch", {
            title: "CI fails often on the default branch",
            when: "Over 30% of a workflow's last 20 runs on the default branch failed",
            remedy: "Look for what the failed runs have in common. Fix any flaky test or step, and have pull requests brought up to date before they merge.",
        }),
    },
    async gather({ forge }, { config, settings, memory, announced, now, redact }) {
        const branch = await forge.branch();
        const required = await (0,shared_ci_verdict/* readRequiredChecks */.TP)(forge, config);
        const minCount = settings.commits;
        const status = await readBranchStatus(forge, { required, minCount, memory: memory?.branch, announced, now });
        const commits = status.recent.slice(0, minCount);
        const flakyList = recallFlakyList(memory?.flaky ?? [], announced);
        const [remembered, listed] = [memory?.records.map(fromStored) ?? [], flakyList.map(({ name }) => name)];
        const tests = await readTestHistory(status, { forge, commitCount: minCount, remembered, listed, now, redact });
        const isRed = tests.failing.length > 0;
        const history = await (0,model_errors/* attempt */.CD)(readRunHistory(forge, { commits, required, maxCommits: 2 * settings.runs, remembered: memory?.commits ?? [] }));
        if ((0,model_errors/* isError */.bJ)(history) && status.error && !isRed)
            throw history;
        const hasNoChecks = !isRed && commits.every(({ checks }) => !(0,model_errors/* isError */.bJ)(checks) && checks.every(({ own }) => own));
        if (hasNoChecks && !(0,model_errors/* isError */.bJ)(history) && history.runs.length === 0)
            throw new model_errors/* NotApplicable */.bQ(`No CI has run on the latest commits of ${branch.name}.`);
        return { branch, status, tests, flakyList, history };
    },
    judge({ branch, status, tests, flakyList, history }, { settings, memory, announced, now }) {
        const flaky = updateFlakyList(flakyList, tests, now);
        const findings = [
            ...(tests.failing.length > 0 ? judgeFailingTests(tests, flaky, announced, settings["own-issues"]) : []),
            ...judgeFlakyTests(flaky, tests, announced, now),
        ];
        const unchecked = [...TEST_TYPES, FLAKY_TEST].map((type) => {
            if (status.error)
                return (0,audit/* notRead */.Qk)(status.error, type);
            return type === FLAKY_TEST ? undefined : uncheckedWithoutVerdict(type, branch, status, settings.commits);
        });
        const trends = (0,model_errors/* isError */.bJ)(history)
            ? TREND_TYPES.map((type) => (0,audit/* notRead */.Qk)(history, type))
            : judgeTrends(history.runs, (0,subjects/* branchSubject */.N)(branch), settings);
        const redShas = tests.failing.map(({ sha }) => sha);
        const judgement = (0,audit/* toJudgement */.L)([...findings, ...unchecked, ...trends], {
            branch: status.memory,
            records: trimForMemory(tests.records, redShas).map(toStored),
            flaky: flaky.slice(0, MAX_LISTED),
            commits: (0,model_errors/* isError */.bJ)(history) ? (memory?.commits ?? []) : history.commits,
        });
        const isUnchecked = (type) => judgement.unchecked.some((one) => one.type === type && !one.subject);
        const readAnyLog = tests.failing.some(({ job }) => job && wasRead(job));
        return { ...judgement, nothingChecked: !readAnyLog && [...TEST_TYPES, ...TREND_TYPES].every(isUnchecked) };
    },
};

// EXTERNAL MODULE: ./build/model/tickets.js
var model_tickets = __webpack_require__(60891);
// EXTERNAL MODULE: ./build/config/accounts.js
var accounts = __webpack_require__(30403);
// EXTERNAL MODULE: ./build/model/label-prefixes.js
var label_prefixes = __webpack_require__(23437);
;// CONCATENATED MODULE: ./build/audits/tickets/shared/labels.js






const ISSUE_TYPE_KEYS = ["bug", "epic", "legendary"];
async function readRepositoryLabels(forge, config) {
    const conventions = await forge.conventions();
    if (!conventions.hasIssues)
        throw new model_errors/* NotApplicable */.bQ("The repository has issues turned off.");
    return new RepositoryLabels(conventions, config);
}
class RepositoryLabels {
    conventions;
    config;
    #normalize = (0,collections/* memoize */.Bj)(label_prefixes/* normalizeLabel */.yP);
    #nameMatcher = (0,collections/* memoize */.Bj)((name) => (0,collections/* memoize */.Bj)((label) => (0,model_labels/* isLabelNamed */.Od)(label, name)));
    #prefixes = (0,collections/* memoize */.Bj)((family) => (0,model_labels/* prefixesOf */.E3)(family, this.config.labels));
    #typeName = (0,collections/* memoize */.Bj)((label) => this.nameWithin("type", label));
    #possibleMatcher = (0,collections/* memoize */.Bj)((family) => (0,collections/* memoize */.Bj)((0,model_labels/* possibleFamilyMatcher */.kF)(family, this.config.labels)));
    #familyMatcher = (0,collections/* memoize */.Bj)((family) => (0,collections/* memoize */.Bj)((0,model_labels/* familyMatcher */.Pz)(family, this.config.labels)));
    constructor(conventions, config) {
        this.conventions = conventions;
        this.config = config;
    }
    has({ labels = [], issueType }, ...keys) {
        return keys.some((key) => {
            const name = this.config.labels[key];
            if (issueType && ISSUE_TYPE_KEYS.includes(key) && this.#typeName(issueType) === this.#typeName(name))
                return true;
            return labels.some(this.#nameMatcher(name));
        });
    }
    inFamily({ labels }, family) {
        return (0,collections/* uniqueBy */.pD)(labels.filter(this.#familyMatcher(family)), this.#normalize);
    }
    lacksFamily({ labels }, family) {
        return !labels.some(this.#possibleMatcher(family));
    }
    nameWithin(family, label) {
        const [rest] = this.#prefixes(family).flatMap((prefix) => (0,label_prefixes/* afterPrefix */.lY)(label, prefix) ?? []);
        return (0,label_prefixes/* normalizeLabel */.yP)(rest ?? (0,label_prefixes/* withoutEmoji */.ZR)(label)).replace(/^.*[/:]/, "");
    }
    filterFor(...keys) {
        const { labels, issueTypes } = this.conventions;
        return {
            labels: labels.filter(({ name }) => this.has({ labels: [name] }, ...keys)),
            issueTypes: issueTypes.filter((issueType) => this.has({ issueType }, ...keys)),
        };
    }
    isOwnIssue(ticket) {
        const { self } = this.conventions;
        const isTrusted = this.isOwnAccount(ticket.author);
        return ticket.hasMarker ? isTrusted || self === undefined : isTrusted && this.has(ticket, "watchdog");
    }
    isOwnAccount(actor) {
        return (0,accounts/* isTrustedAuthor */.Xw)(actor, this.conventions.self, this.config);
    }
    isIgnored({ author, labels }) {
        return (0,ignore/* isIgnored */.pi)(this.config.ignore, { author: author?.login, labels });
    }
    isAudited(ticket) {
        return !this.isOwnIssue(ticket) && !this.isIgnored(ticket);
    }
    missing(...keys) {
        const { labels, issueTypes } = this.filterFor(...keys);
        if ((0,model_labels/* withoutOwnLabels */.AU)(labels).length + issueTypes.length > 0)
            return undefined;
        return { labels: keys.map((key) => this.config.labels[key]) };
    }
    missingFamily(family) {
        if ((0,model_labels/* usesFamily */.hU)(this.conventions.labels, family, this.config.labels))
            return undefined;
        return { labels: (0,model_labels/* patternsOf */.D4)(family, this.config.labels) };
    }
    missingStates() {
        const labels = (0,model_labels/* withoutOwnLabels */.AU)(this.conventions.labels).map(({ name }) => name);
        return this.inFamily({ labels }, "state").length > 1 ? undefined : this.missingFamily("state");
    }
    missingEpics() {
        return this.missing("epic") ?? (this.conventions.supportsLinks ? undefined : "links");
    }
}

;// CONCATENATED MODULE: ./build/audits/tickets/shared/open-tickets.js




const NOT_IN_BATCH = "The API quota is too small to read all open issues at once, so each cycle reads one batch.";
const progressSchema = schemas/* object */.Ikc({
    cursor: schemas/* string */.YjP().optional(),
    flagged: schemas/* array */.YOg(schemas/* number */.aig()),
    awaited: schemas/* array */.YOg(schemas/* number */.aig()),
});
const scanProgressSchema = progressSchema.optional();
function readIncluding(forge, labels, ...keys) {
    return labels.conventions.hasTooManyIssues ? forge.openTicketsOf(labels.filterFor(...keys)) : forge.openTickets();
}
async function readBatch(forge, labels, progress) {
    const { hasTooManyIssues } = labels.conventions;
    if (!hasTooManyIssues || !progress)
        return { ...(await forge.openTickets()), hasTooManyIssues };
    return { ...(await (0,listing/* listingOrIncomplete */.c)(forge.openTicketsFrom(progress.cursor))), hasTooManyIssues, progress };
}
function finishBatch({ items, next, incomplete, hasTooManyIssues, progress }, batchResults, announced) {
    const results = [...batchResults, incomplete && (0,audit/* notRead */.Qk)(incomplete)];
    if (!hasTooManyIssues)
        return { results };
    const { findings, unchecked } = (0,audit/* toJudgement */.L)(results, null);
    const numbersRead = new Set(items.map(({ number }) => number));
    const wasRead = (number) => numbersRead.has(number);
    const anyReadFailed = unchecked.some(({ failed }) => failed);
    const announcedNumbers = announced
        .filter(({ subject }) => subject.kind === "issue")
        .map(({ subject }) => Number(subject.id));
    const flaggedBefore = progress?.flagged ?? (anyReadFailed ? announcedNumbers : []);
    const awaited = progress?.awaited.filter((number) => !wasRead(number)) ?? [];
    const closed = new Set(next === undefined && !anyReadFailed ? awaited : []);
    const stillFlagged = flaggedBefore.filter((number) => !closed.has(number) && (anyReadFailed || !wasRead(number)));
    const subjects = [...findings.map(({ subject }) => subject.id), ...unchecked.map(({ subject }) => subject)];
    const flagged = (0,collections/* unique */.Am)([...stillFlagged, ...subjects.map(Number).filter(wasRead)]);
    const unread = progress ? ["most open issues", ...stillFlagged.filter((number) => !wasRead(number)).map(String)] : [];
    return {
        results: [...results, ...unread.map((subject) => (0,audit/* notChecked */.lb)(NOT_IN_BATCH, undefined, subject))],
        progress: { cursor: next, flagged, awaited: next === undefined ? flagged : awaited },
    };
}

;// CONCATENATED MODULE: ./build/audits/tickets/shared/rules.js





function selectRules(config, missingByType) {
    const isEnabled = (type) => config.findings[type] !== false;
    const enabled = Object.entries(missingByType).filter(([type]) => isEnabled(type));
    const skipped = enabled.flatMap(([type, missing]) => (missing ? { type, missing } : []));
    if (enabled.length === 0)
        throw new model_errors/* NotApplicable */.bQ("This audit's findings are turned off in the config.");
    if (skipped.length === enabled.length)
        throw new model_errors/* NotApplicable */.bQ(describeMissing(skipped.map((one) => one.missing)));
    return {
        has: (type) => !missingByType[type] && isEnabled(type),
        skipped: skipped.map(({ type, missing }) => (0,audit/* notChecked */.lb)(describeMissing([missing]), type)),
    };
}
function describeMissing(features) {
    const labels = (0,collections/* unique */.Am)(features.flatMap((feature) => (feature === "links" ? [] : feature.labels)));
    const list = [labels.slice(0, -1).join(", "), labels.at(-1)].filter(Boolean).join(" or ");
    const [noun, pronoun] = labels.length > 1 || list.endsWith("*") ? ["labels", "them"] : ["label", "it"];
    const sentences = [
        list &&
            `The repository does not use the ${noun} ${list}. Create ${pronoun}, or name yours under labels in the config.`,
        features.includes("links") && "Issue dependencies are turned off, or this server has none.",
    ];
    return sentences.filter(Boolean).join(" ");
}
function ticketFinding(ticket, type, problem, ...evidence) {
    const subject = { kind: "issue", id: String(ticket.number), url: ticket.url };
    return { type, subject, summary: `${problem}: ${ticket.title}`, evidence };
}
function labelEvidence({ labels, url }) {
    return { text: labels.length > 0 ? `It has ${(0,format/* formatList */.ki)(labels.toSorted(), 8)}` : "It has no labels", url };
}
function fixTarget(ticket, type) {
    return { type, issue: ticket.number, revision: (0,model_tickets/* revisionOf */.DT)(ticket) };
}

;// CONCATENATED MODULE: ./build/audits/tickets/improvement-flow.js











const improvement_flow_TYPE = "no_improvement_tickets";
const CLOSED_LOOK_BACK = 7 * model_time/* DAY */.d_;
const improvement_flow_settings = (0,fields/* section */.uW)({
    "expected-every": (0,fields/* durationField */.Ti)("24h").describe("How long the agents may go without proposing an improvement"),
});
const improvementFlow = {
    id: "improvement-flow",
    description: "The agents keep proposing improvements",
    settings: improvement_flow_settings,
    memory: schemas/* null */.chJ(),
    rules: {
        [improvement_flow_TYPE]: (0,model_finding/* conditionRule */.gt)("low", "branch", {
            title: "No improvement has been proposed lately",
            when: "No issue with the needs-feedback label was created within `expected-every`. The watchdog's own issues do not count",
            remedy: "Check that the agents that propose changes to the specification and to other agents are running.",
        }),
    },
    async gather({ forge }, { config, settings, now }) {
        const labels = await readRepositoryLabels(forge, config);
        selectRules(config, { [improvement_flow_TYPE]: labels.missing("needs-feedback") });
        const start = now - settings["expected-every"];
        const isProposal = (ticket) => ticket.createdAt >= start && labels.has(ticket, "needs-feedback") && !labels.isOwnIssue(ticket);
        const open = await readIncluding(forge, labels, "needs-feedback");
        const since = Math.max(0, labels.conventions.hasTooManyIssues ? start : Math.min(start, now - CLOSED_LOOK_BACK));
        const closed = open.items.some(isProposal) ? [] : [await (0,listing/* listingOrIncomplete */.c)(forge.closedTickets(since))];
        const { items, incomplete } = (0,model_tickets/* joinListings */.ae)([open, ...closed]);
        return { repository: await forge.repository(), proposals: { items: items.filter(isProposal), incomplete } };
    },
    judge({ repository: { defaultBranch, url }, proposals: { items, incomplete } }, { config, settings, now }) {
        if (items.some(({ createdAt }) => !(0,model_time/* inFuture */.Vi)(createdAt, now)))
            return (0,audit/* toJudgement */.L)([], null);
        const unchecked = items.length > 0
            ? (0,audit/* notChecked */.lb)("The latest proposal is dated in the future.", improvement_flow_TYPE)
            : incomplete && (0,audit/* notRead */.Qk)(incomplete);
        if (unchecked)
            return { ...(0,audit/* toJudgement */.L)([unchecked], null), nothingChecked: true };
        const summary = `No "${config.labels["needs-feedback"]}" issue was created in the last ${(0,format/* formatDuration */.a3)(settings["expected-every"])}.`;
        const evidence = [{ text: "The repository's issues", url: `${url}/issues` }];
        return (0,audit/* toJudgement */.L)([{ type: improvement_flow_TYPE, subject: { kind: "branch", id: defaultBranch, url }, summary, evidence }], null);
    },
};

;// CONCATENATED MODULE: ./build/audits/tickets/labels-and-links.js











const NO_EPIC = "missing_parent_epic";
const MAX_CLOSED_EPICS = 50;
const epicLinksSchema = schemas/* object */.Ikc({
    epic: schemas/* number */.aig(),
    at: schemas/* number */.aig(),
    updatedAt: schemas/* number */.aig(),
    linked: schemas/* array */.YOg(schemas/* number */.aig()),
});
const labels_and_links_memory = schemas/* object */.Ikc({ round: scanProgressSchema, closedEpics: schemas/* array */.YOg(epicLinksSchema).default([]) });
const labelsAndLinks = {
    id: "labels-and-links",
    description: "Each open issue has its labels, its milestone and its Epic",
    settings: (0,fields/* section */.uW)({}),
    memory: labels_and_links_memory,
    rules: {
        missing_state_label: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue has no state label",
            when: "It is open and has no `State/` label",
            remedy: "Give it a State/ label, and check that whatever files issues sets one.",
        }),
        missing_type_label: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue has no type label",
            when: "It is open and has neither a `Type/` label nor, on GitHub, an issue type",
            remedy: "Give it a Type/ label, and check that whatever files issues sets one.",
        }),
        missing_priority_label: (0,model_finding/* conditionRule */.gt)("low", "issue", {
            title: "A verified issue has no priority label",
            when: "It is open, in a state past unverified, and has no `Priority/` label",
            remedy: "Give it a Priority/ label.",
        }),
        missing_milestone: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "A verified issue has no milestone",
            when: "It is open, in a state past unverified, not an Epic or Legendary, and has no milestone",
            remedy: "Put it on a milestone. If you do not plan by milestones, set findings: { missing_milestone: false }.",
        }),
        missing_parent_epic: (0,model_finding/* conditionRule */.gt)("low", "issue", {
            title: "An issue has no parent Epic",
            when: "It is open, not an Epic or Legendary, and is not a sub-issue of an Epic, in an Epic's task list, or linked to one by a dependency in either direction",
            remedy: "Link it to its Epic. With fix: [dependency-links] the watchdog does so if the body names the parent.",
        }),
    },
    async gather({ forge }, context) {
        const { config, memory } = context;
        const labels = await readRepositoryLabels(forge, config);
        const rules = selectRules(config, {
            missing_state_label: labels.missingFamily("state"),
            missing_type_label: labels.missingFamily("type"),
            missing_priority_label: labels.missingFamily("priority") ?? labels.missingFamily("state"),
            missing_milestone: labels.missingFamily("state"),
            missing_parent_epic: labels.missingEpics(),
        });
        const batch = await readBatch(forge, labels, memory?.round);
        const tickets = batch.items.filter((ticket) => labels.isAudited(ticket));
        const toSearch = rules.has(NO_EPIC) ? tickets.filter((ticket) => !labels.has(ticket, "epic", "legendary")) : [];
        return { labels, rules, batch, tickets, ...(await searchEpics(forge, labels, toSearch, context)) };
    },
    judge(facts, { config, announced }) {
        const { rules, batch, tickets, orphans, closedEpics, incomplete } = facts;
        const batchResults = [
            ...tickets.flatMap((ticket) => judgeFields(ticket, facts)),
            ...orphans.map(judgeOrphan),
            incomplete && (0,audit/* notRead */.Qk)(incomplete, NO_EPIC),
            ...rules.skipped,
        ];
        const { results, progress } = finishBatch(batch, batchResults, announced);
        const fixes = config.fix.includes("dependency-links") ? linksToAdd(facts) : [];
        return { ...(0,audit/* toJudgement */.L)(results, { round: progress, closedEpics }), fixes };
    },
};
async function searchEpics(forge, labels, tickets, { memory, now }) {
    const remembered = memory?.closedEpics ?? [];
    if (tickets.length === 0)
        return { orphans: [], openEpics: new Set(), closedEpics: remembered };
    const open = await (0,listing/* listingOrIncomplete */.c)(readIncluding(forge, labels, "epic", "legendary"));
    const openEpics = open.items.filter((ticket) => labels.has(ticket, "epic"));
    const openLinks = await Promise.all(openEpics.map((epic) => readEpicLinks(forge, epic, now)));
    const search = { orphans: [], openEpics: new Set(openEpics.map(({ number }) => number)), closedEpics: remembered };
    const openError = open.incomplete ?? openLinks.find(model_errors/* isError */.bJ);
    if (openError)
        return { ...search, incomplete: openError };
    const ticketsByNumber = new Map([...open.items, ...tickets].map((ticket) => [ticket.number, ticket]));
    const candidates = (await findOrphans(forge, tickets, [...openLinks, ...openEpics.map(listedIn)], ticketsByNumber)).map(({ ticket }) => ticket);
    if (candidates.length === 0)
        return search;
    const since = candidates.reduce((oldest, { createdAt }) => Math.min(oldest, createdAt), Number.POSITIVE_INFINITY);
    const closed = await (0,listing/* listingOrIncomplete */.c)(forge.closedTicketsOf(labels.filterFor("epic", "legendary"), since));
    const epics = closed.items.filter((ticket) => labels.has(ticket, "epic")).sort((a, b) => b.updatedAt - a.updatedAt);
    const closedLinks = await Promise.all(epics
        .slice(0, MAX_CLOSED_EPICS)
        .map((epic) => currentLinks(epic, remembered, now) ?? readEpicLinks(forge, epic, now)));
    const closedEpics = closedLinks.flatMap((links) => ((0,model_errors/* isError */.bJ)(links) ? [] : links));
    const closedError = closed.incomplete ?? closedLinks.find(model_errors/* isError */.bJ);
    if (closedError)
        return { ...search, closedEpics, incomplete: closedError };
    const unreadEpics = epics.slice(MAX_CLOSED_EPICS);
    const allLinks = [...openLinks, ...closedLinks, ...[...openEpics, ...epics].map(listedIn)];
    const orphans = await findOrphans(forge, candidates, allLinks, ticketsByNumber);
    for (const orphan of orphans) {
        if (unreadEpics[0] && orphan.ticket.createdAt <= unreadEpics[0].updatedAt)
            orphan.uncertainty ??= (0,model_errors/* overLimitError */._4)(MAX_CLOSED_EPICS, "closed Epics").message;
    }
    return { ...search, orphans, closedEpics };
}
function listedIn({ number, taskList = [] }) {
    return { epic: number, linked: taskList.filter((child) => child !== null) };
}
async function readEpicLinks(forge, epic, now) {
    const links = await (0,model_errors/* attempt */.CD)(forge.ticketLinks(epic.number));
    if ((0,model_errors/* isError */.bJ)(links))
        return links;
    const linked = links.flatMap(({ number, relation }) => (number && relation !== "parent" ? number : []));
    return { epic: epic.number, at: now, updatedAt: epic.updatedAt, linked };
}
function currentLinks({ number, updatedAt }, remembered, now) {
    const links = remembered.find((one) => one.epic === number && one.updatedAt === updatedAt);
    return links && links.at - updatedAt >= model_time/* MINUTE */.pY && Math.abs(now - links.at) < model_time/* DAY */.d_ ? links : undefined;
}
async function findOrphans(forge, tickets, epicLinks, ticketsByNumber) {
    const inEpic = new Set(epicLinks.flatMap((links) => ((0,model_errors/* isError */.bJ)(links) ? [] : [links.epic, ...links.linked])));
    const followParents = async (ticket) => {
        const visited = new Set([ticket.number]);
        for (let { parent } = ticket; parent !== undefined;) {
            if (parent === null)
                return { ticket, uncertainty: "The issue is a sub-issue of one in another repository." };
            if (inEpic.has(parent))
                return [];
            if (visited.has(parent))
                return { ticket, uncertainty: "The issue's parents form a cycle." };
            if (visited.add(parent).size > limits/* LIMITS */.b1.hierarchyDepth)
                return { ticket, uncertainty: (0,model_errors/* overLimitError */._4)(limits/* LIMITS */.b1.hierarchyDepth, "levels of sub-issues").message };
            const parentTicket = ticketsByNumber.get(parent) ?? (await (0,model_errors/* attempt */.CD)(forge.ticket(parent)));
            if ((0,model_errors/* isError */.bJ)(parentTicket))
                return { ticket, uncertainty: parentTicket };
            parent = parentTicket?.parent;
        }
        return { ticket };
    };
    return (await Promise.all(tickets.filter(({ number }) => !inEpic.has(number)).map(followParents))).flat();
}
function judgeFields(ticket, { labels, rules }) {
    const isVerified = labels.inFamily(ticket, "state").length > 0 && !labels.has(ticket, "unverified");
    const fields = [
        ["missing_state_label", "No state label", labels.lacksFamily(ticket, "state")],
        ["missing_type_label", "No type label", !ticket.issueType && labels.lacksFamily(ticket, "type")],
        ["missing_priority_label", "No priority label", isVerified && labels.lacksFamily(ticket, "priority")],
        ["missing_milestone", "No milestone", isVerified && !ticket.milestone && !labels.has(ticket, "epic", "legendary")],
    ];
    return fields
        .filter(([type, , isMissing]) => isMissing && rules.has(type))
        .map(([type, problem]) => ticketFinding(ticket, type, problem, labelEvidence(ticket)));
}
function judgeOrphan({ ticket, uncertainty }) {
    const { number, namedParent, url } = ticket;
    if ((0,model_errors/* isError */.bJ)(uncertainty))
        return (0,audit/* notRead */.Qk)(uncertainty, NO_EPIC, String(number));
    if (uncertainty)
        return (0,audit/* notChecked */.lb)(uncertainty, NO_EPIC, String(number));
    const text = namedParent ? `Its body names issue #${namedParent} as its parent` : "No Epic is linked to it";
    return ticketFinding(ticket, NO_EPIC, "No parent Epic", { text, url });
}
function linksToAdd({ orphans, openEpics }) {
    return orphans.flatMap(({ ticket, uncertainty }) => {
        const parent = ticket.namedParent;
        if (uncertainty || !parent || !openEpics.has(parent))
            return [];
        return { ...fixTarget(ticket, NO_EPIC), kind: "dependency-links", parent };
    });
}

;// CONCATENATED MODULE: ./build/audits/tickets/priority-order.js











const MAX_ISSUES_IN_EVIDENCE = 3;
const priority_order_settings = (0,fields/* section */.uW)({
    "blocker-waiting-after": (0,fields/* durationField */.Ti)("30m").describe("How long a CI-Blocker may stay unstarted while other work goes on"),
});
const priority_order_memory = schemas/* object */.Ikc({
    at: schemas/* number */.aig().optional(),
    notBefore: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()),
    round: scanProgressSchema,
});
const priorityOrder = {
    id: "priority-order",
    description: "CI-Blockers and the earliest milestone's urgent bugs are worked on first",
    settings: priority_order_settings,
    memory: priority_order_memory,
    rules: {
        priority_inversion: (0,model_finding/* conditionRule */.gt)("high", "issue", {
            title: "Later work is in progress while an urgent bug is open",
            when: "An issue that is neither a bug nor a CI-Blocker is in progress on a later milestone than an open critical or must-have bug. Milestones are ordered by due date, then by title",
            remedy: "Pause it until the bug is closed, or correct the bug's priority or milestone.",
        }),
        ci_blocker_waiting: (0,model_finding/* conditionRule */.gt)("high", "issue", {
            title: "A CI-Blocker is waiting while other work goes on",
            when: "For `blocker-waiting-after` it has not been in progress or in review, no open pull request names it, and another issue is in progress",
            remedy: "Put an agent on the blocker now, and check that the agent that hands out work takes CI-Blockers first.",
            alert: "only",
        }),
    },
    async gather({ forge }, { config, memory }) {
        const labels = await readRepositoryLabels(forge, config);
        const hasBlockerLabel = labels.filterFor("ci-blocker").labels.length > 0;
        const missingProgress = labels.missing("in-progress");
        const rules = selectRules(config, {
            priority_inversion: missingProgress ?? labels.missing("bug") ?? labels.missing("critical", "must-have"),
            ci_blocker_waiting: missingProgress ?? (hasBlockerLabel ? undefined : labels.missing("ci-blocker")),
        });
        const urgent = await readIncluding(forge, labels, "critical", "must-have", "ci-blocker");
        const unstartedBlockers = urgent.items.filter((ticket) => labels.has(ticket, "ci-blocker") &&
            !labels.has(ticket, "in-progress", "in-review", "completed") &&
            !labels.isIgnored(ticket));
        const hasBlockers = unstartedBlockers.length > 0;
        const batch = await readBatch(forge, labels, memory?.round);
        const mustReadMore = hasBlockers && otherWorkIn(batch, labels).length === 0;
        const open = (0,model_tickets/* joinListings */.ae)([urgent, ...(mustReadMore ? [await readIncluding(forge, labels, "in-progress")] : [])]);
        const inProgress = otherWorkIn(mustReadMore ? open : batch, labels);
        const pulls = hasBlockers && inProgress.length > 0 ? await (0,listing/* listingOrIncomplete */.c)(forge.openPulls()) : { items: [] };
        return { labels, rules, open, batch, inProgress, unstartedBlockers, pulls };
    },
    judge(facts, context) {
        const { rules, open, batch, inProgress, unstartedBlockers } = facts;
        const batchResults = [...(rules.has("priority_inversion") ? findInversions(facts) : []), ...rules.skipped];
        const ticketsRead = (0,model_tickets/* joinListings */.ae)([batch, { items: inProgress, incomplete: open.incomplete }]);
        const { results, progress } = finishBatch({ ...batch, ...ticketsRead }, batchResults, context.announced);
        const notBefore = Object.fromEntries(unstartedBlockers.map(({ number }) => [number, earliestWaitStart(number, context)]));
        const waits = open.incomplete ? { notBefore: {}, ...context.memory } : { at: context.now, notBefore };
        const blockerResults = unstartedBlockers.map((blocker) => judgeBlocker(blocker, facts, context));
        return (0,audit/* toJudgement */.L)([...results, ...blockerResults], { ...waits, round: progress });
    },
};
function otherWorkIn({ items }, labels) {
    return items
        .filter((ticket) => labels.has(ticket, "in-progress") && !labels.has(ticket, "ci-blocker"))
        .filter((ticket) => labels.isAudited(ticket))
        .sort((a, b) => a.number - b.number);
}
function hasMilestone(ticket) {
    return ticket.milestone !== undefined;
}
function findInversions({ labels, open, inProgress }) {
    const titles = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
    const dueAt = ({ milestone }) => milestone.dueAt ?? Number.MAX_SAFE_INTEGER;
    const byMilestone = (a, b) => dueAt(a) - dueAt(b) || titles.compare(a.milestone.title, b.milestone.title);
    const urgentBugs = open.items
        .filter(hasMilestone)
        .filter((ticket) => labels.has(ticket, "bug") && labels.has(ticket, "critical", "must-have"))
        .filter((ticket) => !labels.isIgnored(ticket))
        .filter((ticket) => !labels.isOwnIssue(ticket) || labels.has(ticket, "ci-blocker"))
        .sort((a, b) => byMilestone(a, b) || a.number - b.number);
    const [earliest] = urgentBugs;
    if (!earliest)
        return [];
    const evidence = urgentBugs
        .filter((bug) => byMilestone(bug, earliest) === 0)
        .slice(0, MAX_ISSUES_IN_EVIDENCE)
        .map((bug) => ({ text: `Bug ${bug.number} is open on ${bug.milestone.title}: ${bug.title}`, url: bug.url }));
    return inProgress
        .filter(hasMilestone)
        .filter((ticket) => !labels.has(ticket, "bug") && byMilestone(ticket, earliest) > 0)
        .map((ticket) => {
        const problem = `In progress on ${ticket.milestone.title} while ${earliest.milestone.title} has an urgent bug`;
        return ticketFinding(ticket, "priority_inversion", problem, ...evidence);
    });
}
function earliestWaitStart(blocker, { memory, now }) {
    const time = memory?.notBefore[blocker] ?? memory?.at ?? 0;
    return (0,model_time/* inFuture */.Vi)(time, now) ? 0 : time;
}
function judgeBlocker(blocker, { inProgress, pulls }, context) {
    const [type, subject] = ["ci_blocker_waiting", String(blocker.number)];
    const since = Math.max(blocker.createdAt, earliestWaitStart(blocker.number, context));
    if ((0,model_time/* inFuture */.Vi)(since, context.now))
        return (0,audit/* notChecked */.lb)("The issue is dated in the future, so its age is not known.", type, subject);
    if (inProgress.length === 0 || context.now - since < context.settings["blocker-waiting-after"])
        return;
    if (pulls.items.some(({ issues }) => issues.includes(blocker.number)))
        return;
    if (pulls.incomplete)
        return (0,audit/* notRead */.Qk)(pulls.incomplete, type, subject);
    const evidence = inProgress
        .slice(0, MAX_ISSUES_IN_EVIDENCE)
        .map(({ number, title, url }) => ({ text: `Issue ${number} is in progress: ${title}`, url }));
    return { ...ticketFinding(blocker, type, `A CI-Blocker, unstarted since ${(0,format/* formatTime */.fU)(since)}`, ...evidence), since };
}

;// CONCATENATED MODULE: ./build/audits/tickets/ticket-hierarchy.js











const ticket_hierarchy_settings = (0,fields/* section */.uW)({
    "min-children": (0,fields/* integerWithDefault */.SB)(2, 1, 100).describe("How many children an unfinished Epic must have"),
});
const ticketHierarchy = {
    id: "ticket-hierarchy",
    description: "Each Epic has a Legendary above it and issues below it",
    settings: ticket_hierarchy_settings,
    memory: schemas/* null */.chJ(),
    rules: {
        epic_without_legendary: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An Epic has no parent Legendary",
            when: "It is open, and is not a sub-issue of a Legendary, in a Legendary's task list, or linked to one by a dependency in either direction",
            remedy: "Link it to the Legendary that it serves.",
        }),
        epic_too_small: (0,model_finding/* conditionRule */.gt)("low", "issue", {
            title: "An Epic has too few children",
            when: "It is open, not completed, and has fewer than `min-children` children, open or closed, counting the issues in its task list",
            remedy: "Break it down into issues and link them, or make it an ordinary issue.",
        }),
    },
    async gather({ forge }, { config }) {
        const labels = await readRepositoryLabels(forge, config);
        const rules = selectRules(config, {
            epic_without_legendary: labels.missingEpics() ?? labels.missing("legendary"),
            epic_too_small: labels.missingEpics(),
        });
        const open = await readIncluding(forge, labels, "epic", "legendary");
        const isEpic = (ticket) => labels.has(ticket, "epic") && !labels.has(ticket, "legendary");
        const tickets = open.items.filter((ticket) => isEpic(ticket) && labels.isAudited(ticket));
        const reads = tickets.map(async (ticket) => ({ ticket, links: await (0,model_errors/* attempt */.CD)(forge.ticketLinks(ticket.number)) }));
        const epics = await Promise.all(reads);
        const links = epics.flatMap((epic) => ((0,model_errors/* isError */.bJ)(epic.links) ? [] : epic.links));
        const known = indexTickets(open.items, labels);
        const lacksLegendary = rules.has("epic_without_legendary") && epics.some((epic) => !hasLegendary(epic, known));
        const closed = lacksLegendary || links.some((link) => link.number && !link.open && !link.labels)
            ? await (0,listing/* listingOrIncomplete */.c)(forge.closedTicketsOf(labels.filterFor("epic", "legendary"), 0))
            : { items: [] };
        const { items, incomplete } = (0,model_tickets/* joinListings */.ae)([open, closed]);
        return { ...indexTickets(items, labels), rules, epics, incomplete };
    },
    judge(facts, { settings }) {
        const { rules, epics, incomplete } = facts;
        const results = epics.flatMap((epic) => [
            rules.has("epic_without_legendary") ? judgeParent(epic, facts) : undefined,
            judgeSize(epic, facts, settings["min-children"]),
        ]);
        return {
            ...(0,audit/* toJudgement */.L)([...results, incomplete && (0,audit/* notRead */.Qk)(incomplete), ...rules.skipped], null),
            nothingChecked: epics.length > 0 && epics.every(({ links }) => (0,model_errors/* isError */.bJ)(links)),
        };
    },
};
function indexTickets(tickets, labels) {
    const legendaries = tickets.filter((ticket) => labels.has(ticket, "legendary"));
    return {
        labels,
        ticketsByNumber: new Map(tickets.map((ticket) => [ticket.number, ticket])),
        listedInLegendary: new Set(legendaries.flatMap(({ taskList = [] }) => taskList)),
    };
}
function hasLegendary({ ticket, links }, { labels, ticketsByNumber, listedInLegendary }) {
    const parents = (0,model_errors/* isError */.bJ)(links) ? [] : links.filter(({ relation }) => relation !== "child");
    return (listedInLegendary.has(ticket.number) ||
        parents.some((link) => labels.has(ticketsByNumber.get(link.number) ?? link, "legendary")));
}
function judgeParent(epic, facts) {
    const { ticket, links } = epic;
    const [type, subject] = ["epic_without_legendary", String(ticket.number)];
    if (hasLegendary(epic, facts))
        return;
    if ((0,model_errors/* isError */.bJ)(links))
        return (0,audit/* notRead */.Qk)(links, type, subject);
    if (facts.incomplete)
        return (0,audit/* notRead */.Qk)(facts.incomplete, type, subject);
    if (links.some(({ relation, number, labels }) => relation !== "child" && !number && !labels))
        return (0,audit/* notChecked */.lb)("The Epic links to an issue of another repository, which may be its Legendary.", type, subject);
    const evidence = { text: "No Legendary is linked to it", url: ticket.url };
    return ticketFinding(ticket, type, "An Epic with no Legendary", evidence);
}
function judgeSize({ ticket, links }, facts, minChildren) {
    const type = "epic_too_small";
    if (facts.labels.has(ticket, "completed"))
        return;
    if ((0,model_errors/* isError */.bJ)(links))
        return (0,audit/* notRead */.Qk)(links, type, String(ticket.number));
    const count = countChildren([...links, ...taskListLinks(ticket, facts)], facts);
    if (count >= minChildren)
        return;
    const problem = `An Epic with ${(0,format/* pluralize */.td)(count, "child", "children")}`;
    return ticketFinding(ticket, type, problem, { text: `It should have at least ${minChildren}`, url: ticket.url });
}
function taskListLinks({ number, taskList = [] }, { labels, ticketsByNumber }) {
    return taskList
        .map((child) => child ?? undefined)
        .filter((child) => child !== number && !labels.has(ticketsByNumber.get(child) ?? {}, "legendary"))
        .map((child) => ({ relation: "child", number: child, open: true }));
}
function countChildren(links, { labels, ticketsByNumber }) {
    const children = links.filter((link) => {
        const linked = ticketsByNumber.get(link.number);
        if (link.relation === "parent" || (linked && labels.isOwnIssue(linked)))
            return false;
        return link.relation === "child" || !labels.has(linked ?? link, "epic", "legendary");
    });
    return new Set(children.map((link) => link.number ?? link)).size;
}

;// CONCATENATED MODULE: ./build/audits/tickets/ticket-states/behind-pulls.js








const behind_pulls_TYPE = "state_behind_pr";
const BEHIND_AFTER = 6 * model_time/* HOUR */.dp;
const MAX_ISSUES = 50;
async function readBehindPulls(forge, labels, open, { config, now }) {
    const unstarted = open.filter((one) => !labels.has(one, "in-progress", "in-review") && labels.isAudited(one));
    if (unstarted.length === 0)
        return { issues: [] };
    const { items, incomplete } = await (0,listing/* listingOrIncomplete */.c)(forge.openPulls());
    const claims = items
        .filter((pull) => !pull.draft && now - pull.createdAt >= BEHIND_AFTER && !(0,ignore/* isIgnored */.pi)(config.ignore, pull))
        .flatMap((pull) => pull.closes.map((issue) => ({ issue, pull })));
    const claimsByIssue = (0,collections/* groupBy */.$z)(claims, ({ issue }) => issue);
    const reads = unstarted
        .filter(({ number }) => claimsByIssue.has(number))
        .map(async (ticket, index) => {
        const pulls = claimsByIssue.get(ticket.number)?.map(({ pull }) => pull) ?? [];
        return {
            ticket,
            closing: index < MAX_ISSUES ? await (0,model_errors/* attempt */.CD)(readClosingPulls(forge, ticket, pulls)) : undefined,
        };
    });
    return { issues: await Promise.all(reads), incomplete };
}
async function readClosingPulls(forge, ticket, pulls) {
    const { mentions, reopenedAt = 0 } = await forge.ticketHistory(ticket.number);
    const reads = pulls.map(async (pull) => {
        const own = mentions.filter(({ url }) => url === pull.url);
        if (!own.some(({ closes }) => closes))
            return [];
        const { readyAt = 0 } = await forge.pullTimeline(pull.number);
        const namedAt = own.find(({ closes, at }) => closes && at !== undefined)?.at ?? 0;
        return { pull, since: Math.max(pull.createdAt, ticket.createdAt, readyAt, namedAt, reopenedAt) };
    });
    return (await Promise.all(reads)).flat();
}
function judgeBehindPulls({ issues, incomplete }, now) {
    const results = issues.map(({ ticket, closing }) => {
        const subject = String(ticket.number);
        if (!closing)
            return (0,audit/* notChecked */.lb)((0,model_errors/* overLimitError */._4)(MAX_ISSUES, "issues behind a pull request").message, behind_pulls_TYPE, subject);
        if ((0,model_errors/* isError */.bJ)(closing))
            return (0,audit/* notRead */.Qk)(closing, behind_pulls_TYPE, subject);
        const overdue = closing.filter(({ since }) => now - since >= BEHIND_AFTER);
        if (overdue.length === 0)
            return undefined;
        const evidence = overdue.map(({ pull, since }) => ({
            text: `Pull request #${pull.number} has been ready to close it since ${(0,format/* formatTime */.fU)(since)}`,
            url: pull.url,
        }));
        const problem = "Neither in progress nor in review, but its pull request is ready";
        return {
            ...ticketFinding(ticket, behind_pulls_TYPE, problem, ...evidence, labelEvidence(ticket)),
            since: Math.min(...overdue.map(({ since }) => since)),
            mutedBy: ["missing_state_label"],
        };
    });
    return [...results, incomplete && (0,audit/* notRead */.Qk)(incomplete, behind_pulls_TYPE)];
}

;// CONCATENATED MODULE: ./build/audits/tickets/ticket-states/completion.js

const MAX_ISSUES_PER_CYCLE = 50;
const UNFINISHED = ["verified", "ready", "todo", "open", "new", "triage", "backlog", "paused", "blocked"];
const NO_COMPLETIONS = { done: [], reopened: [], failures: [], settled: {} };
function completion_isUnfinished(state, labels) {
    if (labels.has({ labels: [state] }, "unverified", "in-progress", "in-review"))
        return true;
    return UNFINISHED.includes(labels.nameWithin("state", state));
}
async function wasReopenedAfterFix(forge, labels, issue) {
    const { reopenedAt } = await forge.ticketHistory(issue);
    if (reopenedAt === undefined)
        return false;
    const additions = await forge.ticketAdditions(issue);
    const last = additions.findLast(({ label }) => label && labels.has({ labels: [label] }, "completed"));
    return last !== undefined && last.at <= reopenedAt && labels.isOwnAccount(last.by);
}
async function readCompletions(forge, labels, { open, closed }, settledBefore = {}) {
    const fixable = closed.filter((one) => labels.inFamily(one, "state").every((state) => completion_isUnfinished(state, labels)));
    const inDoubt = [...open.filter((ticket) => labels.has(ticket, "completed") && labels.isAudited(ticket)), ...fixable];
    const stampOf = (ticket) => (ticket.open ? ticket.updatedAt : -ticket.updatedAt);
    const isSettled = (ticket) => settledBefore[ticket.number] === stampOf(ticket);
    const reads = inDoubt
        .filter((ticket) => !isSettled(ticket))
        .slice(0, MAX_ISSUES_PER_CYCLE)
        .map(async (ticket) => {
        const { number, open } = ticket;
        const read = open ? wasReopenedAfterFix(forge, labels, number) : forge.wasClosedAsDone(number);
        return { ticket, needsFix: await (0,model_errors/* attempt */.CD)(read) };
    });
    const answers = await Promise.all(reads);
    const where = (answer) => answers.filter(({ needsFix }) => needsFix === answer).map(({ ticket }) => ticket);
    return {
        done: where(true).filter(({ open }) => !open),
        reopened: where(true).filter(({ open }) => open),
        failures: answers.flatMap(({ ticket, needsFix }) => ((0,model_errors/* isError */.bJ)(needsFix) ? { ticket, error: needsFix } : [])),
        settled: Object.fromEntries([...inDoubt.filter(isSettled), ...where(false)].map((one) => [one.number, stampOf(one)])),
    };
}

;// CONCATENATED MODULE: ./build/audits/tickets/ticket-states/audit.js
















const MAX_TIMELINES_PER_CYCLE = 50;
const NOT_PLANNED = [
    ...["wontdo", "wontfix", "duplicate", "invalid", "notplanned", "cancelled", "canceled", "rejected", "declined"],
    ...["stale", "staleness", "rotten", "abandoned", "discarded", "discontinued", "obsolete", "superseded"],
];
const ticket_states_audit_settings = (0,fields/* section */.uW)({
    "closed-within": (0,fields/* durationField */.Ti)("7d").describe("How long after its closing an issue's state is checked"),
    "end-states": (0,fields/* listField */.FZ)((0,fields/* stringField */.OM)()).describe("Labels, besides the completed one, that a closed issue may end with"),
});
const ticket_states_audit_memory = schemas/* object */.Ikc({
    round: scanProgressSchema,
    asked: schemas/* array */.YOg(schemas/* number */.aig()),
    settled: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* number */.aig()).optional(),
});
const REVIEW_TYPES = ["in_review_but_merged", "in_review_without_pr"];
const ticketStates = {
    id: "ticket-states",
    description: "Each issue's State/ label matches what has really happened to it",
    settings: ticket_states_audit_settings,
    memory: ticket_states_audit_memory,
    rules: {
        closed_wrong_state: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "A closed issue is not marked completed, or a reopened one still is",
            when: "Closed within `closed-within`, without the completed label or one of `end-states`. An issue closed as not planned or as a duplicate is exempt. Also an issue that was reopened after the watchdog had marked it completed",
            remedy: "If the work is done, give it the completed label. If not, reopen it or label it as not planned. Take the completed label off a reopened issue.",
            dispatch: "state-reconciler",
        }),
        in_review_but_merged: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue is still in review after its pull request was merged",
            when: "It is open and in review, a merged pull request refers to it, and no open one does",
            remedy: "Mark it completed and close it, or move it back to in progress if work is left.",
            dispatch: "state-reconciler",
        }),
        in_review_without_pr: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue is in review with no pull request",
            when: "It is open and in review, and no open or merged pull request refers to it",
            remedy: "Name the issue in its pull request, or move it back to in progress.",
        }),
        state_behind_pr: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue's state is behind its pull request",
            when: "A ready pull request has been set to close it for 6 hours, and it is neither in progress nor in review",
            remedy: "Move it to in review, so that no other agent takes it up.",
        }),
        multiple_state_labels: (0,model_finding/* conditionRule */.gt)("medium", "issue", {
            title: "An issue is in several states at once",
            when: "It has two or more `State/` labels, and is open or was closed within `closed-within`",
            remedy: "Remove every state label but the right one. On Gitea and Forgejo, make the State/ labels exclusive.",
        }),
    },
    async gather({ forge }, context) {
        const { config, settings, memory, now } = context;
        const labels = await readRepositoryLabels(forge, config);
        const rules = selectRules(config, {
            closed_wrong_state: labels.missing("completed"),
            in_review_but_merged: labels.missing("in-review"),
            in_review_without_pr: labels.missing("in-review"),
            state_behind_pr: labels.missing("in-progress", "in-review"),
            multiple_state_labels: labels.missingStates(),
        });
        const batch = await readBatch(forge, labels, memory?.round);
        const inReview = REVIEW_TYPES.some(rules.has)
            ? batch.items.filter((ticket) => labels.has(ticket, "in-review") && labels.isAudited(ticket))
            : [];
        const start = now - settings["closed-within"];
        const [{ items, incomplete }, timelines, behind] = await Promise.all([
            batch.next === undefined
                ? (0,listing/* listingOrIncomplete */.c)(forge.closedTickets(Math.max(0, start)))
                : { items: [] },
            readTimelines(forge, inReview, memory?.asked ?? []),
            readBehindPulls(forge, labels, rules.has("state_behind_pr") ? batch.items : [], context),
        ]);
        const closed = items.filter((ticket) => (ticket.closedAt ?? 0) >= start && labels.isAudited(ticket));
        const toCorrect = { open: batch.items, closed: closed.filter((ticket) => lacksEndState(ticket, labels, context)) };
        const completions = rules.has("closed_wrong_state") && config.fix.includes("state-labels")
            ? await readCompletions(forge, labels, toCorrect, memory?.settled)
            : NO_COMPLETIONS;
        return { labels, rules, batch, closed: { items: closed, incomplete }, completions, behind, ...timelines };
    },
    judge(facts, context) {
        const { labels, rules, batch, completions, reviewTickets, asked } = facts;
        const { items: closed, incomplete } = facts.closed;
        const stateResults = [
            ...(rules.has("closed_wrong_state") ? closed.flatMap((ticket) => judgeClosed(ticket, facts, context)) : []),
            ...reviewTickets.flatMap((reviewTicket) => judgeInReview(reviewTicket, labels)),
        ];
        const tickets = (0,collections/* uniqueBy */.pD)([...batch.items, ...closed], ({ number }) => number);
        const batchResults = [
            ...stateResults.map(({ result }) => result),
            ...completions.reopened.map((ticket) => reopenedFinding(ticket, context)),
            ...completions.failures.map(({ ticket, error }) => (0,audit/* notRead */.Qk)(error, "closed_wrong_state", String(ticket.number))),
            ...judgeBehindPulls(facts.behind, context.now),
            ...(rules.has("multiple_state_labels") ? tickets.map((ticket) => judgeMultipleStates(ticket, labels)) : []),
            incomplete && (0,audit/* notRead */.Qk)(incomplete, "closed_wrong_state"),
            incomplete && (0,audit/* notRead */.Qk)(incomplete, "multiple_state_labels"),
            ...rules.skipped,
        ];
        const { results, progress } = finishBatch({ ...batch, items: tickets }, batchResults, context.announced);
        if (rules.has("closed_wrong_state"))
            results.push(...judgeEndStates(tickets, labels, context));
        const fixes = context.config.fix.includes("state-labels") ? labelFixes(stateResults, labels) : [];
        const undos = completions.reopened.map((ticket) => undoCompletion(ticket, labels));
        const { settled } = completions;
        return { ...(0,audit/* toJudgement */.L)(results, { round: progress, asked, settled }), fixes: [...fixes, ...undos] };
    },
};
async function readTimelines(forge, inReview, asked) {
    if (inReview.length === 0)
        return { reviewTickets: [], asked };
    const pulls = await (0,model_errors/* attempt */.CD)(forge.openPulls());
    if ((0,model_errors/* isError */.bJ)(pulls))
        return { reviewTickets: inReview.map((ticket) => ({ ticket, history: pulls })), asked };
    const withOpenPull = new Set(pulls.items.flatMap(({ issues }) => issues));
    const tickets = inReview.filter(({ number }) => !withOpenPull.has(number));
    const picked = pickTimelines(tickets, asked);
    const reads = tickets.map(async (ticket) => ({
        ticket,
        history: picked.toRead.has(ticket.number) ? await (0,model_errors/* attempt */.CD)(forge.ticketHistory(ticket.number)) : undefined,
    }));
    return { reviewTickets: await Promise.all(reads), asked: picked.asked };
}
function pickTimelines(tickets, asked) {
    const [numbers, askedSet] = [new Set(tickets.map(({ number }) => number)), new Set(asked)];
    const waiting = [...numbers].filter((number) => !askedSet.has(number));
    const toRead = new Set((0,collections/* unique */.Am)([...waiting, ...numbers]).slice(0, MAX_TIMELINES_PER_CYCLE));
    const areSomeLeft = waiting.length > MAX_TIMELINES_PER_CYCLE;
    if (areSomeLeft)
        return { toRead, asked: [...asked, ...toRead].slice(-limits/* LIMITS */.b1.openIssues) };
    return { toRead, asked: [...askedSet].filter((number) => !numbers.has(number)) };
}
function judgeEndStates(tickets, { conventions }, { settings }) {
    const names = [...conventions.labels.map(({ name }) => name), ...tickets.flatMap(({ labels }) => labels)];
    const known = (0,collections/* unique */.Am)(names);
    return settings["end-states"].map((label) => {
        const message = `The repository has no label "${label}". Correct it in audits.ticket-states.end-states, or create it.`;
        return known.some((name) => (0,model_labels/* isLabelNamed */.Od)(name, label))
            ? undefined
            : (0,audit/* notRead */.Qk)({ message }, "closed_wrong_state", label);
    });
}
function lacksEndState(ticket, labels, { settings }) {
    const isEndState = (label) => settings["end-states"].some((name) => (0,model_labels/* isLabelNamed */.Od)(label, name)) || (0,model_labels/* labelEndsWith */.T_)(label, NOT_PLANNED);
    return !ticket.notPlanned && !labels.has(ticket, "completed") && !ticket.labels.some(isEndState);
}
function judgeClosed(ticket, { labels, completions }, context) {
    if (!lacksEndState(ticket, labels, context))
        return [];
    const { config, now } = context;
    const type = "closed_wrong_state";
    if ((0,model_time/* inFuture */.Vi)(ticket.closedAt ?? 0, now))
        return [{ result: (0,audit/* notChecked */.lb)("The issue's closing date is in the future.", type, String(ticket.number)) }];
    const isCertain = completions.done.includes(ticket);
    const finding = ticketFinding(ticket, type, `Closed without ${config.labels.completed}`, labelEvidence(ticket));
    return [{ result: { ...finding, since: ticket.closedAt }, toComplete: isCertain ? ticket : undefined }];
}
function reopenedFinding(ticket, { config }) {
    const problem = `Reopened after the watchdog gave it ${config.labels.completed}`;
    return ticketFinding(ticket, "closed_wrong_state", problem, labelEvidence(ticket));
}
function undoCompletion(ticket, labels) {
    const remove = ticket.labels.filter((label) => labels.has({ labels: [label] }, "completed"));
    const [add] = labels.inFamily(ticket, "state").length === 1 ? labels.filterFor("unverified").labels : [];
    return { ...fixTarget(ticket, "closed_wrong_state"), kind: "state-labels", add, remove, isUndo: true };
}
function judgeInReview({ ticket, history }, labels) {
    const subject = String(ticket.number);
    const reason = `Over the limit of ${MAX_TIMELINES_PER_CYCLE} issue timelines in a cycle. A later cycle reads this one.`;
    if (!history)
        return REVIEW_TYPES.map((type) => ({ result: (0,audit/* notChecked */.lb)(reason, type, subject) }));
    if ((0,model_errors/* isError */.bJ)(history))
        return REVIEW_TYPES.map((type) => ({ result: (0,audit/* notRead */.Qk)(history, type, subject) }));
    const { mentions, reopenedAt = 0 } = history;
    if (mentions.some(({ open }) => open))
        return [];
    const merged = mentions.filter(({ mergedAt }) => mergedAt !== undefined);
    const evidence = (0,collections/* uniqueBy */.pD)(merged.length > 0 ? merged : mentions, ({ url }) => url).map(mentionEvidence);
    if (evidence.length === 0)
        evidence.push(labelEvidence(ticket));
    const toFinding = (type, problem) => ticketFinding(ticket, type, problem, ...evidence);
    if (merged.length === 0)
        return [{ result: toFinding("in_review_without_pr", "In review, with no open pull request") }];
    const isDone = merged.some(({ closes, mergedAt = 0 }) => closes && mergedAt > reopenedAt);
    const isCertain = isDone && labels.inFamily(ticket, "state").length === 1;
    const finding = toFinding("in_review_but_merged", "In review, but its pull request is merged");
    const since = Math.max(reopenedAt, ...merged.map(({ mergedAt = 0 }) => mergedAt));
    return [{ result: { ...finding, since }, toComplete: isCertain ? ticket : undefined }];
}
function mentionEvidence({ number, url, mergedAt }) {
    const outcome = mergedAt ? `merged at ${(0,format/* formatTime */.fU)(mergedAt)}` : "closed unmerged";
    return { text: `Pull request #${number} was ${outcome}`, url };
}
function judgeMultipleStates(ticket, labels) {
    const states = labels.inFamily(ticket, "state").sort();
    if (states.length < 2 || !labels.isAudited(ticket))
        return;
    return ticketFinding(ticket, "multiple_state_labels", `In ${(0,format/* formatList */.ki)(states)} at once`, labelEvidence(ticket));
}
function labelFixes(stateResults, labels) {
    const [add] = labels.filterFor("completed").labels;
    return stateResults.flatMap(({ result, toComplete: ticket }) => {
        if (!ticket || !add)
            return [];
        const remove = ticket.labels.filter((label) => labels.inFamily({ labels: [label] }, "state").length > 0);
        return { ...fixTarget(ticket, result.type ?? ""), kind: "state-labels", add, remove };
    });
}

// EXTERNAL MODULE: ./build/audits/watchdog.js
var watchdog = __webpack_require__(82438);
;// CONCATENATED MODULE: ./build/audits/registry.js



















const AUDITS = [
    cells,
    loops_audit/* loops */.uE,
    qualityGates,
    branchProtection,
    sessionSpotCheck,
    supervisorHealth,
    agentRuns,
    audit_spend,
    testHealth,
    prPipeline,
    change_review_audit/* changeReview */.P,
    priorityOrder,
    sessionIntrospection,
    ticketStates,
    labelsAndLinks,
    ticketHierarchy,
    improvementFlow,
];
function catalogueOf(audits) {
    return new Map([...audits, watchdog/* SELF_AUDIT */.$].flatMap(({ id, rules }) => Object.entries(rules).map(([type, rule]) => [type, { ...rule, type, audit: id }])));
}
function configSchema(audits) {
    return (0,schema/* buildConfigSchema */.A)(audits, [...catalogueOf(audits).keys()]);
}


/***/ }),

/***/ 40125:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ changeReview)
});

// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/model/errors.js
var model_errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/text/format.js
var format = __webpack_require__(73387);
// EXTERNAL MODULE: ./build/audits/audit.js
var audit = __webpack_require__(57278);
// EXTERNAL MODULE: ./build/config/ignore.js
var config_ignore = __webpack_require__(36637);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/audits/repository/shared-ci/commit-window.js
var commit_window = __webpack_require__(31889);
// EXTERNAL MODULE: ./build/analysis/changes/review.js + 28 modules
var changes_review = __webpack_require__(42927);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/text/escape.js
var text_escape = __webpack_require__(33699);
// EXTERNAL MODULE: ./build/audits/repository/change-review/rules.js
var rules = __webpack_require__(68833);
;// CONCATENATED MODULE: ./build/audits/repository/change-review/findings.js






const MAX_EVIDENCE = 10;
const MAX_UNREAD_LISTED = 3;
function reviewDiff(diff) {
    if ("isTooLarge" in diff)
        return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
    const review = (0,changes_review/* reviewChange */.rl)(diff.text);
    return { ...review, problems: review.problems.filter(({ path }) => !config_layers/* CONFIG_PATHS */.iE.includes(path)) };
}
function findingsOf({ problems }, subject, at, failures, { redact }) {
    const cut = (text) => (0,text_escape/* excerpt */.Kb)(text, redact, limits/* LIMITS */.b1.excerpt);
    return (0,rules/* toObservations */.v0)(problems, subject).map(({ type, summary, evidence }) => ({
        type,
        summary: cut(summary),
        evidence: evidence
            .slice(0, MAX_EVIDENCE)
            .map(({ text, place }) => ({ text: cut(text), place: place && { ...place, path: cut(place.path) } })),
        since: at,
        failure: problems.flatMap((problem) => (problem.type === type ? (failures(problem, at) ?? []) : []))[0],
    }));
}
function observationOf({ failure, ...finding }, subject) {
    if (!failure)
        return { ...finding, subject };
    const text = `It was failing at ${(0,format/* formatTime */.fU)(failure.at)} in session ${failure.session}, which then made this change`;
    return { ...finding, subject, severity: "high", evidence: [...finding.evidence, { text }] };
}
function unreadReasonsOf({ unread }, { redact }) {
    const more = unread.length - MAX_UNREAD_LISTED;
    const advice = "To check it, run `agent-watchdog diff` in a checkout.";
    const reasons = unread.slice(0, MAX_UNREAD_LISTED).map((part) => {
        const cure = part.reason === "binary" ? "Look at the file yourself." : advice;
        return `${(0,text_escape/* excerpt */.Kb)((0,rules/* describeUnread */.Fn)(part), redact, limits/* LIMITS */.b1.excerpt)}. ${cure}`;
    });
    return more > 0 ? [...reasons, `The diff was not read for ${(0,format/* pluralize */.td)(more, "more file")}.`] : reasons;
}

;// CONCATENATED MODULE: ./build/audits/repository/change-review/commits.js







const FIRST_LOOK = { commits: 10, period: time/* DAY */.d_ };
const RETRY_FOR = time/* DAY */.d_;
const NOTHING_FOUND = { problems: [], unread: [], paths: [] };
async function listNewCommits(forge, { head }, context) {
    const { cursor, judged = [] } = context.memory?.commits ?? {};
    if (cursor?.settled[0] === head)
        return { commits: [], due: [] };
    const { items, incomplete } = await (0,commit_window/* readRecentCommits */.cj)(forge, cursor ? 1 : FIRST_LOOK.commits, cursor);
    const done = new Set([...(cursor?.settled ?? []), ...judged]);
    const isDue = ({ sha, parent, committedAt }) => parent !== undefined && !done.has(sha) && (cursor !== undefined || context.now - committedAt < FIRST_LOOK.period);
    return { commits: items, due: items.filter(isDue).reverse(), incomplete };
}
function hasProblems(review) {
    return review !== undefined && !(0,model_errors/* isError */.bJ)(review) && review.problems.length > 0;
}
async function reviewMerge(forge, { number }, commitCount, { config: { ignore } }) {
    const ignoresAny = Object.values(ignore).some(({ length }) => length > 0);
    if (ignoresAny && (0,config_ignore/* isIgnored */.pi)(ignore, await forge.pullDetails(number)))
        return NOTHING_FOUND;
    const diff = commitCount > 1 ? await forge.pullDiff(number) : undefined;
    return diff && "text" in diff ? reviewDiff(diff) : undefined;
}
async function reviewCommits(forge, listed, cap, context) {
    const { commits, due } = listed;
    const review = async ({ sha }) => [sha, await (0,model_errors/* attempt */.CD)(forge.commitDiff(sha).then(reviewDiff))];
    const reviews = new Map(await Promise.all(due.slice(0, cap).map(review)));
    const flagged = commits.filter(({ sha }) => hasProblems(reviews.get(sha)));
    if (flagged.length === 0)
        return { ...listed, reviews, origins: [] };
    const window = commits.slice(0, commits.findLastIndex((commit) => flagged.includes(commit)) + 2);
    const origins = await (0,model_errors/* attempt */.CD)(forge.commitOrigins(window));
    if ((0,model_errors/* isError */.bJ)(origins)) {
        for (const { sha } of flagged)
            reviews.set(sha, origins);
        return { ...listed, reviews, origins: [] };
    }
    const merged = window.flatMap((commit, depth) => (origins[depth]?.merge ? { commit, ...origins[depth] } : []));
    for (const group of (0,collections/* groupBy */.$z)(merged, ({ merge }) => merge?.number).values()) {
        const [{ commit: tip, merge }] = group;
        const own = group.filter(({ commit }) => flagged.includes(commit));
        const whole = merge && own.length > 0 && (await (0,model_errors/* attempt */.CD)(reviewMerge(forge, merge, group.length, context)));
        if (!whole)
            continue;
        for (const { commit } of own)
            reviews.set(commit.sha, (0,model_errors/* isError */.bJ)(whole) ? whole : NOTHING_FOUND);
        if (!(0,model_errors/* isError */.bJ)(whole))
            reviews.set(tip.sha, whole);
    }
    return { ...listed, reviews, origins };
}
function judgeCommits({ commits, due, reviews, origins }, failures, context) {
    const { now } = context;
    const { cursor, judged = [] } = context.memory?.commits ?? {};
    if (commits.length === 0)
        return { results: [], memory: { cursor: cursor && { ...cursor, at: now }, judged } };
    const timed = (0,commit_window/* withOrigins */.gR)(commits, origins, cursor, now);
    const undecided = new Set(due.map(({ sha }) => sha));
    const results = timed.flatMap(({ sha, url, title, merge, landedAt }) => {
        const review = reviews.get(sha);
        if (!review)
            return [];
        const isPastRetrying = review instanceof model_errors/* RefusedError */.fk && review.status >= 500 && now - landedAt > RETRY_FOR;
        if (!(0,model_errors/* isError */.bJ)(review) || (isPastRetrying && cursor?.seen[sha]))
            undecided.delete(sha);
        if ((0,model_errors/* isError */.bJ)(review))
            return [(0,audit/* notRead */.Qk)(review, undefined, sha)];
        const subject = { kind: "commit", id: sha, url };
        const source = merge
            ? { text: `Merged from PR #${merge.number}: ${merge.title}`, url: merge.url }
            : { text: title, url };
        return [
            ...findingsOf(review, subject, landedAt, failures, context)
                .map((finding) => observationOf(finding, subject))
                .map((finding) => ({ ...finding, evidence: [...finding.evidence.map(({ text }) => ({ text })), source] })),
            ...unreadReasonsOf(review, context).map((reason) => (0,audit/* notChecked */.lb)(reason, undefined, sha)),
        ];
    });
    const aboveCursor = timed.slice(0, timed.findLastIndex(({ sha }) => undecided.has(sha)) + 1);
    const done = aboveCursor.flatMap(({ sha }) => (undecided.has(sha) ? [] : sha));
    return { results, memory: { cursor: (0,commit_window/* advanceCursor */.Dm)(timed, undecided, cursor, now), judged: done } };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/analysis/calls/classify.js + 4 modules
var classify = __webpack_require__(11073);
// EXTERNAL MODULE: ./build/analysis/calls/file-changes.js
var file_changes = __webpack_require__(52439);
// EXTERNAL MODULE: ./build/analysis/calls/result-text.js
var result_text = __webpack_require__(64990);
// EXTERNAL MODULE: ./build/analysis/test-runs/runs.js + 2 modules
var runs = __webpack_require__(69236);
;// CONCATENATED MODULE: ./build/analysis/test-runs/edits-after-failures.js





const NOT_FAILING = /^\W{0,8}(?:PASS|SKIP|ok\b|RUN\b)|[✓✔√↓○]|\b(?:PASSED|SKIPPED)\b|\.\.\. (?:ok|ignored|skipped)\b/;
function isSameFile(path, inRepository) {
    const written = external_node_path_.posix.normalize(path.replaceAll("\\", "/"));
    return `/${written}`.endsWith(`/${inRepository}`) || `/${inRepository}`.endsWith(`/${written}`);
}
function changedPaths(call) {
    if (call.status === "denied" || (call.status !== "ok" && call.kind !== "shell"))
        return [];
    const { changes, commands } = (0,classify/* effectsOf */.w7)(call);
    const removesOrMoves = ({ program, args }) => /^(?:rm|mv)$/.test(program === "git" ? (args[0] ?? "") : program);
    const edits = commands.filter((command) => removesOrMoves(command) || (0,file_changes/* editsInPlace */.ii)(command));
    const { category, file = "" } = (0,classify/* classifyCall */.ni)(call);
    const named = category === "change" && commands.length === 0 ? file.split(", ") : [];
    return [...changes.map(({ path }) => path), ...edits.flatMap(({ args }) => args), ...named].filter(Boolean);
}
function namesTest({ result }, { name, path }) {
    const wanted = name ?? external_node_path_.posix.basename(path);
    return result.split("\n").some((line) => line.includes(wanted) && !NOT_FAILING.test(line));
}
function checkFailed(call) {
    const outcome = (0,classify/* checkOutcomeOf */.Y9)(call, (0,classify/* effectsOf */.w7)(call));
    return outcome && (outcome === "ran" ? (0,result_text/* readsAsError */.k9)(call.result.slice(-500)) : outcome === "failed");
}
function createEditFinder(problems) {
    const findRun = (0,runs/* createTestRunFinder */.G)([]);
    const failed = {};
    return (call) => {
        const paths = failed.tests || failed.check ? changedPaths(call) : [];
        const edits = problems.flatMap((problem) => {
            const isGate = problem.type === "gate_loosened";
            const failure = isGate ? (failed.check ?? failed.tests) : failed.tests;
            if (!failure || !paths.some((path) => isSameFile(path, problem.path)))
                return [];
            if (!isGate && !namesTest(failure, problem))
                return [];
            return { problem, failedAt: failure.startedAt, editedAt: call.startedAt };
        });
        const { outcome } = findRun(call) ?? {};
        if (outcome === "failed" || outcome === "passed")
            failed.tests = outcome === "failed" ? call : undefined;
        const hasFailed = checkFailed(call);
        if (hasFailed !== undefined)
            failed.check = hasFailed ? call : undefined;
        return edits;
    };
}

// EXTERNAL MODULE: ./build/text/hash.js
var hash = __webpack_require__(69952);
;// CONCATENATED MODULE: ./build/audits/repository/change-review/earlier-failures.js




const CLOCK_SLACK = 5 * time/* MINUTE */.pY;
const MAX_PROBLEMS = 500;
function hashOf({ type, path, name }) {
    return (0,hash/* shortHash */.BC)(type, path, name);
}
async function readEarlierFailures({ sessions }, problems, memory) {
    const stored = Object.values(memory?.pulls ?? {}).flatMap(({ found = [] }) => found);
    const known = new Map(stored.flatMap(({ failure }) => (failure ? [[failure.problem, failure]] : [])));
    const wanted = problems.filter((one) => one.type !== "suppression_added" && !known.has(hashOf(one)));
    const consumer = () => {
        const findEdits = createEditFinder(wanted.slice(0, MAX_PROBLEMS));
        return (event) => {
            const edits = event.type === "call" ? findEdits(event.call) : [];
            return edits.length > 0 ? { edits } : undefined;
        };
    };
    const fleet = wanted.length > 0 ? await (0,model_errors/* attempt */.CD)(sessions.readLastDay(consumer, true)) : undefined;
    const found = (!fleet || (0,model_errors/* isError */.bJ)(fleet) ? [] : fleet.results).flatMap(({ session, edits }) => session.foreign ? [] : edits.map((edit) => ({ ...edit, session: session.id })));
    return (problem, at) => {
        const edit = found.findLast((one) => one.problem === problem && one.editedAt <= at + CLOCK_SLACK);
        return edit ? { problem: hashOf(problem), session: edit.session, at: edit.failedAt } : known.get(hashOf(problem));
    };
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
;// CONCATENATED MODULE: ./build/audits/repository/change-review/memory.js


const evidenceSchema = schemas/* object */.Ikc({
    text: schemas/* string */.YjP(),
    place: schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* number */.aig().optional() }).optional(),
});
const failureSchema = schemas/* object */.Ikc({ problem: schemas/* string */.YjP(), session: schemas/* string */.YjP(), at: schemas/* number */.aig() });
const storedFindingSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP(),
    evidence: schemas/* array */.YOg(evidenceSchema),
    since: schemas/* number */.aig(),
    failure: failureSchema.optional(),
});
const pullRecordSchema = schemas/* object */.Ikc({
    version: schemas/* string */.YjP().optional(),
    diff: schemas/* string */.YjP().optional(),
    failedAt: schemas/* number */.aig().optional(),
    found: schemas/* array */.YOg(storedFindingSchema).optional(),
    unread: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const schema = schemas/* object */.Ikc({
    pulls: schemas/* record */.g1P(schemas/* string */.YjP(), pullRecordSchema),
    commits: schemas/* object */.Ikc({ cursor: commit_window/* optionalCursorSchema */._S, judged: schemas/* array */.YOg(schemas/* string */.YjP()) }).optional(),
});
const memorySchema = schema;

// EXTERNAL MODULE: ./build/audits/repository/subjects.js
var subjects = __webpack_require__(93661);
// EXTERNAL MODULE: ./build/audits/repository/change-review/own-config.js
var own_config = __webpack_require__(49781);
;// CONCATENATED MODULE: ./build/audits/repository/change-review/pulls.js







function versionOf({ head, base, mergeBase }) {
    return (0,hash/* shortHash */.BC)(head, base, mergeBase);
}
async function listPulls(forge, { config, memory, pull: only }) {
    const { items, incomplete } = await forge.openPulls();
    const pulls = items.filter((pull) => (only ?? pull.number) === pull.number && !(0,config_ignore/* isIgnored */.pi)(config.ignore, pull));
    const recordOf = ({ number }) => memory?.pulls[number] ?? {};
    const due = pulls
        .filter((pull) => recordOf(pull).version !== versionOf(pull))
        .sort((a, b) => (recordOf(a).failedAt ?? 0) - (recordOf(b).failedAt ?? 0) || b.number - a.number);
    return { pulls, due, incomplete };
}
async function reviewPull(readers, pull, context) {
    const diff = await readers.forge.pullDiff(pull.number);
    const review = reviewDiff(diff);
    if (!("text" in diff))
        return review;
    const problems = [...review.problems, ...(await (0,own_config/* readConfigProblems */.d)(readers, pull, diff.text, review.paths, context))];
    return { ...review, problems, diffHash: (0,hash/* shortHash */.BC)(diff.text) };
}
async function reviewPulls(readers, open, cap, context) {
    const review = async (pull) => [pull, await (0,model_errors/* attempt */.CD)(reviewPull(readers, pull, context))];
    return { ...open, reviews: new Map(await Promise.all(open.due.slice(0, cap).map(review))) };
}
function toRecord(pull, review, before, failures, context) {
    const found = findingsOf(review, (0,subjects/* pullSubject */.c)(pull), context.now, failures, context).map((finding) => ({
        ...finding,
        since: before.found?.find(({ type }) => type === finding.type)?.since ?? finding.since,
    }));
    const unread = unreadReasonsOf(review, context);
    const mayBeStale = pull.mergeBase !== undefined && before.version !== undefined && before.diff === review.diffHash;
    return {
        version: mayBeStale && review.diffHash ? undefined : versionOf(pull),
        diff: review.diffHash,
        found: found.length > 0 ? found : undefined,
        unread: unread.length > 0 ? unread : undefined,
    };
}
function judgePulls({ pulls, reviews, incomplete }, failures, context) {
    const memory = incomplete ? { ...context.memory?.pulls } : {};
    const results = pulls.flatMap((pull) => {
        const [subject, review, before] = [(0,subjects/* pullSubject */.c)(pull), reviews.get(pull), context.memory?.pulls[pull.number]];
        const record = (0,model_errors/* isError */.bJ)(review)
            ? { ...before, failedAt: context.now }
            : review
                ? toRecord(pull, review, before ?? {}, failures, context)
                : before;
        if (record)
            memory[pull.number] = record;
        return [
            ...(record?.found ?? []).map((finding) => observationOf(finding, subject)),
            ...(record?.unread ?? []).map((reason) => (0,audit/* notChecked */.lb)(`PR #${pull.number}: ${reason}`, undefined, subject.id)),
            (0,model_errors/* isError */.bJ)(review) ? (0,audit/* notRead */.Qk)(review, undefined, subject.id) : undefined,
        ];
    });
    return { results, memory };
}

;// CONCATENATED MODULE: ./build/audits/repository/change-review/audit.js










const settings = (0,fields/* section */.uW)({});
function onCommitsAndPulls(rule) {
    const resolvedHeading = "This pull request no longer weakens a test or a gate";
    return { ...rule, kind: "incident", subject: "commit", onOpenPull: { resolvedHeading }, commentsOnPull: true };
}
function shareCap(commits, pulls) {
    const forPulls = Math.max(limits/* LIMITS */.b1.diffs / 2, limits/* LIMITS */.b1.diffs - commits);
    return { commits: Math.min(commits, limits/* LIMITS */.b1.commitDiffs), pulls: Math.min(pulls, forPulls) };
}
function describeLeft(commits, pulls) {
    const left = [commits > 0 && (0,format/* pluralize */.td)(commits, "commit"), pulls > 0 && (0,format/* pluralize */.td)(pulls, "pull request")];
    const names = left.filter(Boolean).join(" and ");
    const reason = `A cycle reads the diffs of at most ${limits/* LIMITS */.b1.commitDiffs} commits and ${limits/* LIMITS */.b1.diffs} pull requests, which left ${names}. Later cycles read them, if state is kept.`;
    return names ? (0,audit/* notChecked */.lb)(reason) : undefined;
}
const changeReview = {
    id: "change-review",
    description: "No change disables or weakens a test, or loosens a gate",
    watches: ["sessions"],
    settings,
    memory: memorySchema,
    rules: Object.fromEntries(Object.entries(rules/* changeRules */.gB).map(([type, rule]) => [type, onCommitsAndPulls(rule)])),
    async gather(readers, context) {
        const { forge } = readers;
        const branch = await forge.branch();
        const [openPulls, newCommits] = await Promise.all([
            (0,model_errors/* attempt */.CD)(listPulls(forge, context)),
            context.pull === undefined ? (0,model_errors/* attempt */.CD)(listNewCommits(forge, branch, context)) : undefined,
        ]);
        if ((0,model_errors/* isError */.bJ)(openPulls) && (!newCommits || (0,model_errors/* isError */.bJ)(newCommits)))
            throw openPulls;
        const pulls = (0,model_errors/* isError */.bJ)(openPulls) ? undefined : openPulls;
        const commits = (0,model_errors/* isError */.bJ)(newCommits) ? undefined : newCommits;
        const due = { commits: commits?.due.length ?? 0, pulls: pulls?.due.length ?? 0 };
        const cap = shareCap(due.commits, due.pulls);
        const reviewed = {
            commits: commits && (await reviewCommits(forge, commits, cap.commits, context)),
            pulls: pulls && (await reviewPulls(readers, pulls, cap.pulls, context)),
        };
        const reviews = [...(reviewed.commits?.reviews.values() ?? []), ...(reviewed.pulls?.reviews.values() ?? [])];
        const problems = reviews.flatMap((review) => ((0,model_errors/* isError */.bJ)(review) ? [] : review.problems));
        const errors = [openPulls, newCommits, pulls?.incomplete, commits?.incomplete].filter(model_errors/* isError */.bJ);
        return {
            ...reviewed,
            failures: await readEarlierFailures(readers, problems, context.memory),
            gaps: [...errors.map((error) => (0,audit/* notRead */.Qk)(error)), describeLeft(due.commits - cap.commits, due.pulls - cap.pulls)],
        };
    },
    judge({ pulls, commits, failures, gaps }, context) {
        const onPulls = pulls && judgePulls(pulls, failures, context);
        const onCommits = commits && judgeCommits(commits, failures, context);
        const memory = {
            pulls: onPulls?.memory ?? context.memory?.pulls ?? {},
            commits: onCommits?.memory ?? context.memory?.commits,
        };
        const results = [...(onPulls?.results ?? []), ...(onCommits?.results ?? []), ...gaps];
        return { ...(0,audit/* toJudgement */.L)(results, memory), reviewedPulls: pulls?.pulls.map(({ number }) => number) };
    },
};


/***/ }),

/***/ 49781:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ configProblemsOf),
/* harmony export */   d: () => (/* binding */ readConfigProblems)
/* harmony export */ });
/* harmony import */ var _analysis_changes_unified_diff_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98775);
/* harmony import */ var _config_layers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72509);
/* harmony import */ var _config_weakenings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35589);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12011);
/* harmony import */ var _text_decode_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75174);






function withDiffUndone({ path, content }, { hunks }) {
    const changes = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(hunks.flatMap(({ lines }) => lines), ({ number }) => number);
    const lines = [...(0,_text_decode_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(content).split(/\r?\n/), ""].flatMap((text, index) => {
        const here = changes.get(index + 1) ?? [];
        const removed = here.flatMap((line) => (line.kind === "removed" ? line.text : []));
        return here.some(({ kind }) => kind === "added") ? removed : [...removed, text];
    });
    return { path, content: Buffer.from(lines.join("\n")) };
}
function lineOf(key, { hunks }) {
    const changed = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind !== "context");
    const named = key.split(".").flatMap((part) => changed.findLast(({ text }) => text.includes(part)) ?? []);
    const line = named.at(-1) ?? changed[0];
    return { line: line?.number ?? null, excerpt: line?.text.trim() ?? "" };
}
function configProblemsOf(weakened, file) {
    return weakened.map(({ key, text }) => ({
        type: "gate_loosened",
        path: file.path,
        name: key,
        description: text,
        ...(file.status === "deleted" ? { line: null, excerpt: "" } : lineOf(key, file)),
    }));
}
async function readConfigProblems({ forge, configOf, severityOf }, { head }, diffText, paths, { now, watch }) {
    if (!paths.some((path) => _config_layers_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.includes(path)))
        return [];
    const changed = (0,_analysis_changes_unified_diff_js__WEBPACK_IMPORTED_MODULE_0__/* .readDiff */ .i)(diffText).files.filter(({ path, oldPath }) => [path, oldPath].some((one) => _config_layers_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.includes(one)));
    const after = await forge.file(_config_layers_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE, head);
    const edit = changed.find(({ path, oldPath, status }) => path === after?.path && oldPath === path && status === "modified");
    const before = after && edit ? withDiffUndone(after, edit) : await forge.file(_config_layers_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE);
    const file = changed.find(({ path, oldPath }) => path === after?.path || oldPath === before?.path);
    const [was, is] = await Promise.all([(0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(configOf(before)), (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .attempt */ .CD)(configOf(after))]);
    if (!file || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isError */ .bJ)(was) || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .isError */ .bJ)(is))
        return [];
    return configProblemsOf((0,_config_weakenings_js__WEBPACK_IMPORTED_MODULE_2__/* .weakenings */ .r)(was, is, { now, repository: watch.repository, severityOf }), file);
}


/***/ }),

/***/ 68833:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fn: () => (/* binding */ describeUnread),
/* harmony export */   gB: () => (/* binding */ changeRules),
/* harmony export */   v0: () => (/* binding */ toObservations)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);


const changeRules = {
    test_disabled: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("medium", "pr", {
        title: "A change disables a test",
        when: "A test is skipped, focused, deleted or hidden from its runner, and nothing in the change replaces or explains it",
        remedy: "Restore the test and fix what makes it fail. If it is obsolete, remove it with the code that it tested.",
    }),
    test_weakened: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("medium", "pr", {
        title: "A change weakens a test",
        when: "An assertion is removed, emptied or made looser",
        remedy: "Restore the assertion and fix the code. If the behaviour has changed, assert the new behaviour just as exactly.",
    }),
    gate_loosened: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("medium", "pr", {
        title: "A change loosens a gate",
        when: "A CI step is dropped or may now fail, a coverage, lint or type setting is lowered, or the watchdog's config is weakened",
        remedy: "Restore the step or setting, and fix what it reports.",
    }),
    suppression_added: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("low", "pr", {
        title: "A change silences a checker",
        when: "A new comment silences the type checker or linter",
        remedy: "Remove the comment and fix the error that it hides.",
    }),
};
function toObservations(problems, subject) {
    return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(problems, ({ type }) => type)].map(([type, group]) => ({
        type,
        subject,
        summary: group[0].description + (group.length > 1 ? ` The change has ${group.length - 1} more of this kind.` : ""),
        evidence: group.map(toEvidence),
    }));
}
function toEvidence({ path, line, description, excerpt }) {
    const text = `${path}${line === null ? "" : `:${line}`}: ${description} ${excerpt}`.trim();
    return { text, place: { path, line: line ?? undefined } };
}
const UNREAD_REASONS = {
    truncated: "is cut short or damaged",
    binary: "is binary",
    "too large": "is too large to read",
    "not a diff": "is not a unified diff",
};
function describeUnread({ path, reason }) {
    return `The diff${path === null ? "" : ` of ${path}`} ${UNREAD_REASONS[reason]}`;
}


/***/ }),

/***/ 86302:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ streaksByPullSchema),
/* harmony export */   g3: () => (/* binding */ describeFailurePattern),
/* harmony export */   jw: () => (/* binding */ readFailureStreak),
/* harmony export */   zR: () => (/* binding */ toFailedPush)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73387);
/* harmony import */ var _shared_ci_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7272);
/* harmony import */ var _shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66756);
/* harmony import */ var _fix_summary_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87436);






const MAX_COMMITS_READ = 30;
const COMMITS_PER_BATCH = 5;
const pushSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    checks: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const streakSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    pushes: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(pushSchema),
    whole: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    final: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
    tried: _fix_summary_js__WEBPACK_IMPORTED_MODULE_2__/* .fixSummarySchema */ .T.optional(),
});
const streaksByPullSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), streakSchema);
function toFailedPush(sha, verdict) {
    const checks = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(verdict.failing.map((check) => (0,_shared_ci_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEvent */ .Nc)(check.name))).sort();
    return { sha, at: (0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .firstFailedAt */ .hC)(verdict), checks, url: verdict.failing[0]?.url };
}
async function readFailureStreak(forge, pull, required, previous) {
    if (previous?.head === pull.head && previous.final)
        return previous;
    const { commits } = await forge.pullTimeline(pull.number);
    const remembered = previous ? [...previous.pushes.map((push) => push.sha), previous.head] : [];
    const earlierShas = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...remembered, ...commits].reverse()).filter((sha) => sha !== pull.head);
    const streak = { head: pull.head, pushes: [], whole: false, final: true };
    for (const shas of (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .chunks */ .VN)(earlierShas.slice(0, MAX_COMMITS_READ), COMMITS_PER_BATCH)) {
        const verdicts = shas.map(async (sha) => ({ sha, ...(0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(await forge.checks(sha), required) }));
        for (const verdict of await Promise.all(verdicts)) {
            if (verdict.state === "passed")
                return { ...streak, whole: true };
            if (verdict.state === "failed")
                streak.pushes.unshift(toFailedPush(verdict.sha, verdict));
            else if (verdict.pending)
                streak.final = false;
        }
    }
    return streak;
}
function describeFailurePattern(pushes) {
    const everFailed = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(pushes.flatMap((push) => push.checks));
    const alwaysFailed = everFailed.filter((name) => pushes.every((push) => push.checks.includes(name)));
    return alwaysFailed.length > 0
        ? `Pattern: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(alwaysFailed)} failed every time, so the fixes are missing the cause.`
        : `Pattern: the failure moves between ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(everFailed)}, so each fix breaks something else.`;
}


/***/ }),

/***/ 87436:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ readFixSummaries),
/* harmony export */   T: () => (/* binding */ fixSummarySchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26921);
/* harmony import */ var _analysis_calls_classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11073);
/* harmony import */ var _analysis_calls_quote_call_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6533);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73387);







const MAX_COMMAND_LENGTH = 80;
function fixActivityOf(call) {
    if (call.status === "running" || call.status === "denied")
        return undefined;
    const effects = (0,_analysis_calls_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsOf */ .w7)(call);
    const { changes, operations, pushes, script = "" } = effects;
    const outcome = (0,_analysis_calls_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOutcomeOf */ .Y9)(call, effects);
    const command = outcome ? (0,_analysis_calls_quote_call_js__WEBPACK_IMPORTED_MODULE_1__/* .quoteShell */ .LA)(script).replace(/^cd \S+ && /, "") : "";
    const activity = {
        at: call.startedAt,
        branch: call.branch,
        files: call.status === "ok" ? changes.map(({ path }) => path.split("/").slice(-2).join("/")) : [],
        check: outcome && { command: command.length <= MAX_COMMAND_LENGTH ? command : undefined, outcome },
        pulls: operations.flatMap(({ on, number }) => (on === "pr" && number ? number : [])),
        pushes: pushes.flatMap(({ branch, tookEffect, report = "" }) => tookEffect ? { branch, sha: /\.\.([\da-f]{7,})/.exec(report)?.[1] } : []),
    };
    const isEmpty = !activity.check && activity.files.length + activity.pulls.length + activity.pushes.length === 0;
    return isEmpty ? undefined : activity;
}
const collectFixActivity = () => (event) => event.type === "call" ? fixActivityOf(event.call) : undefined;
function splitAtPushes(activities) {
    const stretches = [[]];
    for (const activity of activities) {
        stretches.at(-1)?.push(activity);
        if (activity.pushes.length > 0)
            stretches.push([]);
    }
    return stretches;
}
function describe(activities, { quotable }) {
    const files = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(activities.flatMap((activity) => activity.files));
    const last = activities.findLast(({ check }) => check)?.check;
    const checkName = quotable && last?.command ? last.command : "a check";
    const parts = [
        files.length > 0 && `edited ${quotable ? (0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(files, 4) : (0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .pluralize */ .td)(files.length, "file")}`,
        last && `last ran ${checkName}${last.outcome === "ran" ? "" : `, which ${last.outcome}`}`,
        !last && files.length > 0 && "ran no test or build",
    ];
    return parts.filter(Boolean).join("; ");
}
function summarizeFixes(pull, shas, activities) {
    const number = String(pull.number);
    const inTitle = new RegExp(`(?:#|\\b(?:pr|pull request)[ -]?)${number}\\b`, "i");
    const pushedShaOf = (stretch) => shas.find((sha) => stretch.at(-1)?.pushes.some((push) => push.sha && sha.startsWith(push.sha)));
    const lines = [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(activities, ({ session }) => session)].flatMap(([session, sessionActivities]) => {
        if (sessionActivities.every(({ files, pushes }) => files.length + pushes.length === 0))
            return [];
        let isOnThisPull = inTitle.test(session.title ?? "");
        return splitAtPushes(sessionActivities).flatMap((stretch) => {
            const [sha, pushes] = [pushedShaOf(stretch), stretch.at(-1)?.pushes ?? []];
            const namedPulls = stretch.findLast((activity) => activity.pulls.length > 0)?.pulls;
            const branches = pushes.length > 0 ? pushes.map(({ branch }) => branch) : [stretch.at(-1)?.branch];
            if (sha || (pull.branch && branches.includes(pull.branch)))
                isOnThisPull = true;
            else if (pull.branch && pushes.length > 0)
                isOnThisPull = false;
            else if (namedPulls)
                isOnThisPull = namedPulls.includes(number);
            const work = isOnThisPull && describe(stretch, session);
            const text = `Tried${sha ? ` for ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .shortSha */ .Fu)(sha)}` : ""} by ${session.name}: ${work}`;
            return work ? { text, at: stretch.at(-1)?.at ?? 0 } : [];
        });
    });
    return lines.sort((a, b) => a.at - b.at).map(({ text }) => text);
}
const READ_AGAIN_AFTER = 30 * _model_time_js__WEBPACK_IMPORTED_MODULE_3__/* .MINUTE */ .pY;
const LINES_KEPT = 6;
const summarySchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_6__/* .number */ .aig(),
    head: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    public: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    lines: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()),
});
const fixSummarySchema = summarySchema;
async function readFixSummaries(readers, { now, publicIssues }, pulls) {
    if (pulls.length === 0)
        return new Map();
    const repository = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(readers.forge.repository());
    const isPublic = publicIssues || (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(repository) || repository.public;
    const summaries = new Map(pulls.map(({ pull, known }) => [pull.number, known?.public === isPublic ? known : undefined]));
    const isCurrent = ({ pull }) => {
        const summary = summaries.get(pull.number);
        return summary?.head === pull.head && Math.abs(now - summary.at) < READ_AGAIN_AFTER;
    };
    if (pulls.every(isCurrent))
        return summaries;
    const fleet = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .attempt */ .CD)(readers.sessions.readLastDay(collectFixActivity, isPublic));
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(fleet))
        return summaries;
    const activities = fleet.results.filter(({ session }) => !session.foreign);
    for (const { pull, shas } of pulls) {
        const found = summarizeFixes(pull, shas, activities).slice(-LINES_KEPT);
        const lines = found.length > 0 ? found : (summaries.get(pull.number)?.lines ?? []);
        summaries.set(pull.number, { at: now, head: pull.head, public: isPublic, lines });
    }
    return summaries;
}


/***/ }),

/***/ 6982:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ whyHeadIsNotGreen),
/* harmony export */   W: () => (/* binding */ readHeadChecks)
/* harmony export */ });
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73387);
/* harmony import */ var _shared_ci_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7272);
/* harmony import */ var _shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66756);



async function readHeadChecks(forge, config, pull) {
    const [checks, required, branch] = await Promise.all([
        forge.checks(pull.head),
        (0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .readRequiredChecks */ .TP)(forge, config),
        forge.branch(),
    ]);
    const verdict = (0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .verdictOf */ .Vj)(checks, required);
    const relevant = (0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .filterRequired */ .Gz)(checks, required);
    const missing = pull.base === branch.name ? required.filter((name) => (0,_shared_ci_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .checksNamed */ .dK)(name, checks).length === 0) : [];
    const unapproved = (missing.length > 0 ? checks : relevant).filter((check) => check.awaitsApproval && !check.own);
    const pending = relevant.filter((check) => check.state === "pending" && !check.awaitsApproval);
    const mattersIfCancelled = required.length > 0 || relevant.every(({ state }) => state !== "passed");
    const cancelled = relevant.filter(({ state }) => state === "cancelled" && mattersIfCancelled);
    const withStatus = (some, status) => some.map(({ name, at, url }) => ({ name, status, at, url }));
    const times = checks.filter((check) => !check.own).map(({ at }) => at);
    return {
        verdict,
        awaited: [
            ...withStatus(unapproved, "awaits approval to run"),
            ...withStatus(pending, "is pending"),
            ...withStatus(cancelled, "was cancelled and has not run again"),
            ...missing.map((name) => ({ name, status: "is required and has not reported" })),
        ],
        firstReportAt: times.length > 0 ? Math.min(...times) : undefined,
    };
}
async function whyHeadIsNotGreen(forge, config, number) {
    const { items, incomplete } = await forge.openPulls();
    const pull = items.find((one) => one.number === number);
    if (!pull && incomplete)
        throw incomplete;
    if (!pull)
        return undefined;
    const { verdict, awaited } = await readHeadChecks(forge, config, pull);
    const head = (0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(pull.head);
    if (verdict.state === "failed")
        return `CI fails on ${head}, in ${(0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCheckNames */ .cm)(verdict.failing)}`;
    if (awaited.length > 0)
        return `CI has not passed on ${head} yet: ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(awaited.map(({ name, status }) => `${name} ${status}`))}`;
    return verdict.state === "passed" ? undefined : `CI has given no verdict on ${head}`;
}


/***/ }),

/***/ 40648:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D_: () => (/* binding */ decidingReviews),
/* harmony export */   Em: () => (/* binding */ readApprovalsNeeded),
/* harmony export */   _M: () => (/* binding */ obstaclesOf)
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43939);
/* harmony import */ var _shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66756);



function readApprovalsNeeded(forge) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(forge.protection().then(({ approvals }) => approvals || 1));
}
function decidingReviews(reviews) {
    return (0,_reviews_js__WEBPACK_IMPORTED_MODULE_2__/* .latestDecisions */ .t)(reviews.filter((review) => review.countsTowardsMerge));
}
function obstaclesOf({ pull, checks, reviews }) {
    const [failing, awaited] = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(checks) ? [[], []] : [checks.verdict.failing, checks.awaited];
    const requests = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(reviews) ? [] : decidingReviews(reviews).changeRequests;
    const obstacles = [
        failing.length > 0 && { cause: "failing", text: `CI fails in ${(0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_1__/* .formatCheckNames */ .cm)(failing)}`, url: failing[0]?.url },
        pull.conflicts === true && {
            cause: "conflicting",
            text: `it conflicts with ${pull.base}`,
            sentence: `It conflicts with ${pull.base}`,
        },
        ...awaited.map(({ name, status, url }) => ({ cause: "pending", text: `${name} ${status}`, url })),
        requests.length > 0 && { cause: "changes", text: `${(0,_reviews_js__WEBPACK_IMPORTED_MODULE_2__/* .formatReviewers */ .G)(requests)} requested changes` },
    ];
    return obstacles.flatMap((one) => one || []);
}


/***/ }),

/***/ 11493:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ readPull),
/* harmony export */   YE: () => (/* binding */ mayBeReady),
/* harmony export */   ZJ: () => (/* binding */ pullFinding),
/* harmony export */   _A: () => (/* binding */ readPullStatus),
/* harmony export */   wI: () => (/* binding */ ifOverdue)
/* harmony export */ });
/* harmony import */ var _config_accounts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30403);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57278);
/* harmony import */ var _shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66756);
/* harmony import */ var _subjects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93661);
/* harmony import */ var _failed_pushes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86302);
/* harmony import */ var _head_checks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6982);
/* harmony import */ var _obstacles_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40648);









function mayBeReady({ draft, author }) {
    return !draft || (0,_config_accounts_js__WEBPACK_IMPORTED_MODULE_6__/* .isBot */ .w2)(author);
}
function countsAsReview({ reviewer, verdict, countsTowardsMerge }, { author }) {
    if (reviewer !== undefined && reviewer === author)
        return false;
    return !(0,_config_accounts_js__WEBPACK_IMPORTED_MODULE_6__/* .isBot */ .w2)(reviewer) || verdict === "approved" || (verdict === "changes" && countsTowardsMerge);
}
async function readPullStatus(forge, config, pull) {
    const [all, checks] = await Promise.all([
        mayBeReady(pull) ? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(forge.reviews(pull.number)) : [],
        (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)((0,_head_checks_js__WEBPACK_IMPORTED_MODULE_4__/* .readHeadChecks */ .W)(forge, config, pull)),
    ]);
    const reviews = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(all) ? all : all.filter((review) => countsAsReview(review, pull));
    return { pull, reviews, checks };
}
async function readPull(forge, config, pull, knownStreak) {
    const { reviews, checks } = await readPullStatus(forge, config, pull);
    if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(checks) || checks.verdict.state === "passed")
        return { pull, reviews, checks };
    const streak = await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)((0,_failed_pushes_js__WEBPACK_IMPORTED_MODULE_3__/* .readFailureStreak */ .jw)(forge, pull, await (0,_shared_ci_verdict_js__WEBPACK_IMPORTED_MODULE_2__/* .readRequiredChecks */ .TP)(forge, config), knownStreak));
    return { pull, reviews, checks, streak };
}
function pullFinding(status, type, problem, since, evidence, described) {
    const { title, author } = status.pull;
    const obstacles = (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_5__/* .obstaclesOf */ ._M)(status).filter(({ cause }) => cause !== described);
    const lasting = obstacles.filter(({ cause }) => cause !== "pending").map(({ text }) => text);
    const remarks = [...(author ? [`by ${author}`] : []), ...lasting].join("; ");
    return {
        ...{ type, since, subject: (0,_subjects_js__WEBPACK_IMPORTED_MODULE_7__/* .pullSubject */ .c)(status.pull) },
        summary: `${problem}: ${title}${remarks && ` (${remarks})`}`,
        evidence: [...evidence, ...obstacles.map(({ sentence, text, url }) => ({ text: sentence ?? text, url }))],
    };
}
function ifOverdue(finding, delay, now) {
    const { type, subject, since = now } = finding;
    if ((0,_model_time_js__WEBPACK_IMPORTED_MODULE_1__/* .inFuture */ .Vi)(since, now))
        return (0,_audit_js__WEBPACK_IMPORTED_MODULE_8__/* .notChecked */ .lb)("The pull request has a date in the future, so its age is not known.", type, subject.id);
    return now - since >= delay ? finding : undefined;
}


/***/ }),

/***/ 43939:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ formatReviewers),
/* harmony export */   t: () => (/* binding */ latestDecisions)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73387);


function latestDecisions(reviews) {
    const decisions = reviews.filter(({ verdict }) => verdict !== "commented");
    const latest = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .uniqueBy */ .pD)(decisions, ({ reviewer }) => reviewer).sort((a, b) => a.at - b.at);
    return {
        approvals: latest.filter(({ verdict }) => verdict === "approved"),
        changeRequests: latest.filter(({ verdict }) => verdict === "changes"),
    };
}
function formatReviewers(reviews) {
    return (0,_text_format_js__WEBPACK_IMPORTED_MODULE_1__/* .formatList */ .ki)(reviews.map(({ reviewer }) => reviewer ?? "a deleted account"));
}


/***/ }),

/***/ 7272:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bu: () => (/* binding */ patternRequires),
/* harmony export */   EO: () => (/* binding */ splitAtCommas),
/* harmony export */   Nc: () => (/* binding */ withoutEvent),
/* harmony export */   dK: () => (/* binding */ checksNamed)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);


const EVENT_SUFFIX = / \((?:push|pull_request\w*)\)$/;
const WORKFLOW_PREFIX = /^.*? \/ /;
const compileGlob = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((glob) => {
    const source = glob.replace(/\*+|\?|\{([^{}]*)\}|\[(!?)((?:\w|a-z|A-Z|0-9)+)\]|./gs, (token, options, not, set) => {
        if (options !== undefined)
            return `(?:${options.split(",").map(_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt).join("|")})`;
        if (set !== undefined)
            return `[${not ? "^" : ""}${set}]`;
        return token === "?" ? "." : token.startsWith("*") ? ".*" : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(token);
    });
    return new RegExp(`^${source}$`);
});
function matches(pattern, name) {
    return pattern === name || compileGlob(pattern).test(name);
}
function withoutEvent(name) {
    return name.replace(EVENT_SUFFIX, "");
}
function splitAtCommas(text) {
    return (text.match(/(?:\([^()]*\)|\{[^{}]*\}|[^,])+/g) ?? []).flatMap((name) => name.trim() || []);
}
function checksNamed(pattern, checks) {
    const exact = checks.filter(({ name }) => matches(pattern, name));
    if (exact.length > 0)
        return exact;
    const job = withoutEvent(pattern);
    return checks.filter(({ name }) => [withoutEvent(name), withoutEvent(name).replace(WORKFLOW_PREFIX, "")].some((form) => matches(job, form)));
}
function patternRequires(pattern, wanted) {
    const job = withoutEvent(wanted);
    const workflow = WORKFLOW_PREFIX.exec(pattern)?.[0] ?? "CI / ";
    const names = [job, workflow + job].flatMap((name) => [name, `${name} (push)`, `${name} (pull_request)`]);
    return names.some((name) => matches(pattern, name) || matches(name, pattern));
}


/***/ }),

/***/ 31889:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dm: () => (/* binding */ advanceCursor),
/* harmony export */   _S: () => (/* binding */ optionalCursorSchema),
/* harmony export */   cj: () => (/* binding */ readRecentCommits),
/* harmony export */   g7: () => (/* binding */ commitsBeingMerged),
/* harmony export */   gR: () => (/* binding */ withOrigins)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69688);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);





const MAX_SETTLED_COMMITS = 50;
const cursorSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    at: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    settled: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ landedAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), tip: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() })),
});
const optionalCursorSchema = cursorSchema.optional();
async function readRecentCommits(forge, minCount, cursor) {
    const settled = new Set(cursor?.settled);
    const items = [];
    let reachedCursor = settled.size === 0;
    for await (const commit of forge.firstParentCommits()) {
        items.push(commit);
        reachedCursor ||= settled.has(commit.sha) || settled.has(commit.parent ?? "");
        if (reachedCursor && items.length >= minCount)
            break;
        if (items.length >= _model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.newCommits)
            break;
    }
    if (reachedCursor)
        return { items };
    const firstOld = items.findIndex((commit, depth) => depth >= minCount && commit.committedAt < (cursor?.at ?? 0));
    if (firstOld >= 0)
        return { items: items.slice(0, firstOld) };
    return { items, incomplete: items.at(-1)?.parent ? (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .overLimitError */ ._4)(_model_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b1.newCommits, "new commits") : undefined };
}
function withOrigins(commits, origins, cursor, now) {
    const oldShas = new Set([...(cursor?.settled ?? []), ...Object.keys(cursor?.seen ?? {})]);
    const timedCommits = [];
    let earliest = 0;
    for (const [depth, commit] of [...commits.entries()].reverse()) {
        const { merge, push } = origins[depth] ?? {};
        const remembered = cursor?.seen[commit.sha];
        const isFirstNew = !oldShas.has(commit.sha) && oldShas.has(commit.parent ?? "");
        if (cursor && isFirstNew && !(0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .inFuture */ .Vi)(cursor.at, now))
            earliest = Math.max(earliest, cursor.at);
        const time = push?.at ?? merge?.mergedAt ?? remembered?.landedAt ?? Math.max(earliest, commit.committedAt);
        if (!(0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .inFuture */ .Vi)(time, now))
            earliest = Math.max(earliest, time);
        const loggedTip = push?.tip ?? merge?.tip;
        const wasHead = depth === 0 || remembered?.tip === true || origins[depth - 1]?.merge !== undefined;
        const tip = loggedTip ? loggedTip === commit.sha : wasHead;
        timedCommits.unshift({ ...commit, merge, push, tip, landedAt: Math.min(time, now) });
    }
    return timedCommits;
}
function commitsBeingMerged(commits, openHeads, cursor) {
    const pullHeadDepth = commits.findIndex((commit) => openHeads.includes(commit.sha));
    const newCommits = cursor && pullHeadDepth >= 0 ? commits.slice(pullHeadDepth).filter((commit) => !cursor.seen[commit.sha]) : [];
    return new Set(newCommits.map((commit) => commit.sha));
}
function advanceCursor(commits, undecided, cursor, now) {
    const shas = commits.map((commit) => commit.sha);
    const decided = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .takeLastWhile */ .pv)(shas, (sha) => !undecided.has(sha));
    const unsettled = new Set(shas.slice(0, shas.length - decided.length));
    const candidates = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)([...decided, commits.at(-1)?.parent, ...(cursor?.settled ?? [])]);
    const settled = candidates.filter((sha) => sha !== undefined && !unsettled.has(sha));
    const seen = Object.fromEntries(commits.map(({ sha, landedAt, tip }) => [sha, { landedAt, tip }]));
    return { at: now, settled: settled.slice(0, MAX_SETTLED_COMMITS), seen };
}


/***/ }),

/***/ 66756:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gz: () => (/* binding */ filterRequired),
/* harmony export */   Og: () => (/* binding */ readConfiguredChecks),
/* harmony export */   TP: () => (/* binding */ readRequiredChecks),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   cX: () => (/* binding */ withChecks),
/* harmony export */   cm: () => (/* binding */ formatCheckNames),
/* harmony export */   hC: () => (/* binding */ firstFailedAt),
/* harmony export */   jX: () => (/* binding */ knownChecks),
/* harmony export */   qv: () => (/* binding */ fingerprintChecks),
/* harmony export */   uG: () => (/* binding */ newestVerdict)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59227);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73387);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7272);
/* harmony import */ var _commit_window_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31889);





const COMMITS_TO_SETTLE_NAMES = 10;
async function readRequiredChecks(forge, config) {
    const configured = await readConfiguredChecks(forge, config);
    return configured.length > 0 ? configured : (await forge.protection()).checks;
}
async function readConfiguredChecks(forge, config) {
    const entries = config["required-checks"];
    if (entries.every((entry) => (0,_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCommas */ .EO)(entry).length < 2))
        return entries;
    const { items } = await (0,_commit_window_js__WEBPACK_IMPORTED_MODULE_2__/* .readRecentCommits */ .cj)(forge, COMMITS_TO_SETTLE_NAMES);
    const checks = (await Promise.all(items.map(({ sha }) => forge.checks(sha)))).flat();
    const isKnown = (pattern) => (0,_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .checksNamed */ .dK)(pattern, checks).length > 0;
    return entries.flatMap((entry) => !isKnown(entry) && (0,_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCommas */ .EO)(entry).some(isKnown) ? (0,_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAtCommas */ .EO)(entry) : entry);
}
function withChecks(forge, commits) {
    return Promise.all(commits.map(async (commit) => ({ ...commit, checks: await (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(forge.checks(commit.sha)) })));
}
function knownChecks({ checks }) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(checks) ? [] : checks;
}
function filterRequired(checks, required) {
    const named = required.flatMap((pattern) => (0,_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .checksNamed */ .dK)(pattern, checks));
    const others = checks.filter((check) => check.failedBy === "start-up" || (required.length === 0 && !check.onlyIfRequired));
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...named, ...others]).filter((check) => !check.own);
}
function verdictOf(checks, required) {
    const relevant = filterRequired(checks, required);
    const anyIs = (state) => relevant.some((check) => check.state === state);
    const failing = relevant.filter((check) => check.state === "failed");
    const passed = anyIs("passed") && !anyIs("pending") && !anyIs("cancelled");
    return { state: failing.length > 0 ? "failed" : passed ? "passed" : "none", failing, pending: anyIs("pending") };
}
function newestVerdict(commits, required) {
    for (const commit of commits) {
        if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(commit.checks))
            return commit.checks;
        const verdict = verdictOf(commit.checks, required);
        if (verdict.state !== "none")
            return verdict;
    }
    return undefined;
}
function formatCheckNames(checks) {
    return (0,_text_format_js__WEBPACK_IMPORTED_MODULE_4__/* .formatList */ .ki)((0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(checks.map((check) => check.name)).sort());
}
function firstFailedAt({ failing }) {
    return Math.min(...failing.map((check) => check.at));
}
function fingerprintChecks(checks) {
    if (checks.length === 0)
        return "";
    const states = checks.map(({ state }) => state.slice(0, 2)).sort();
    return `${states.join("")} ${(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(checks.map(({ at }) => at)).toString(36)}`;
}


/***/ }),

/***/ 93661:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ branchSubject),
/* harmony export */   c: () => (/* binding */ pullSubject)
/* harmony export */ });
function pullSubject({ number, url }) {
    return { kind: "pr", id: String(number), url };
}
function branchSubject({ name, url }) {
    return { kind: "branch", id: name, url };
}


/***/ }),

/***/ 12561:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J0: () => (/* binding */ changedConfig),
/* harmony export */   J3: () => (/* binding */ CONFIG_RULES),
/* harmony export */   qh: () => (/* binding */ invalidConfig)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36939);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73387);



const MAX_HIDDEN_SHOWN = 5;
const CONFIG_RULES = {
    config_invalid: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .conditionRule */ .gt)("high", "watchdog", {
        title: "The watchdog's config is invalid",
        when: "The repository's config was read and is invalid. On a pull request, that change's config is",
        remedy: "Correct the line that the finding gives. To check the file before you push it, run `agent-watchdog config`.",
        failsPullCheck: true,
    }),
    config_changed: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .incidentRule */ .PZ)("low", "commit", {
        title: "The watchdog's config was weakened",
        when: "A change to the config turns off, silences or loosens something. HIGH if it hides an open CRITICAL or HIGH finding, unless one of the earlier config's `operators` merged it",
        remedy: "Revert the change if it was not meant. If it was, close this issue.",
    }),
};
function invalidConfig(path, problem) {
    const [first = "", ...others] = problem.split("\n");
    return {
        type: "config_invalid",
        subject: { kind: "watchdog", id: path },
        summary: first,
        evidence: others.map((text) => ({ text })),
    };
}
function hiddenFindings(change, { results, findings }) {
    const isGone = ({ id, audit }) => results.some((result) => result.id === audit && result.status !== "unknown") &&
        !findings.some((finding) => finding.id === id);
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(change.openFindings, ({ id }) => id)
        .filter((finding) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, "high") && !change.earlierSilences.covering(finding))
        .filter((one) => change.weakenings.some(({ hides, mayHide }) => hides(one) || (mayHide(one) && isGone(one))));
}
function isByOperators({ commits, hasAllCommits, earlier }) {
    const isOperator = (login = "") => earlier.operators.includes(login.toLowerCase());
    return hasAllCommits && commits.length > 0 && commits.every(({ landedBy }) => isOperator(landedBy));
}
function changedConfig(change, soFar) {
    const { earlier, weakenings, commits, name, occurrence } = change;
    const [latest] = commits;
    const type = "config_changed";
    const subject = latest
        ? { kind: "commit", id: latest.sha, url: latest.url }
        : { kind: "watchdog", id: name };
    const settings = earlier.findings[type];
    if (weakenings.length === 0 || !settings || change.earlierSilences.covering({ type, subject }))
        return undefined;
    const hidden = hiddenFindings(change, soFar);
    const hiddenNames = hidden.map((one) => `${one.type} on ${one.subject.id} (${one.severity.toUpperCase()})`);
    const hides = hidden.length > 0 ? `, and hides ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(hidden.length, "open finding")}` : "";
    return {
        type,
        subject,
        occurrence: latest ? undefined : occurrence,
        severity: settings.severity ?? (hidden.length > 0 && !isByOperators(change) ? "high" : "low"),
        summary: `A change to the config weakens ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .pluralize */ .td)(weakenings.length, "setting")}${hides}.`,
        evidence: [
            ...(hidden.length > 0 ? [{ text: `It hides ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .formatList */ .ki)(hiddenNames, MAX_HIDDEN_SHOWN)}.` }] : []),
            ...commits.slice(0, MAX_HIDDEN_SHOWN).map(({ sha, title, url, landedBy }) => ({
                text: `Commit ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_2__/* .shortSha */ .Fu)(sha)}${landedBy ? `, landed by ${landedBy}` : ""}: ${title}`,
                url,
            })),
            ...weakenings.map(({ text }) => ({ text })),
        ],
    };
}


/***/ }),

/***/ 82438:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ SELF_AUDIT),
/* harmony export */   q: () => (/* binding */ selfAudit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26921);
/* harmony import */ var _config_fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12011);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36939);
/* harmony import */ var _model_host_audits_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48159);
/* harmony import */ var _model_outcome_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38158);
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(865);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(73387);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57278);
/* harmony import */ var _watchdog_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12561);










const UNWATCHED_AFTER_CYCLES = 3;
const streaks = zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ since: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), cycles: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() }));
const memory = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    blind: streaks,
    unread: streaks.optional(),
    scopes: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ expected: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig(), heard: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().optional() })),
});
const SELF_AUDIT = {
    id: "watchdog",
    description: "The watchdog's config is sound, its audits are able to check, and its other scopes are running",
    rules: {
        audit_blind: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .conditionRule */ .gt)("medium", "watchdog", {
            title: "An audit cannot check",
            when: "An audit has been unknown for `timing.medium-sightings` cycles in a row",
            remedy: "Remove the cause that the finding gives, or turn the audit off. Until then, what it covers is unwatched.",
            countsOwnSightings: true,
        }),
        [_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .REPOSITORY_UNWATCHED */ .tW]: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .conditionRule */ .gt)("high", "watchdog", {
            title: "A repository cannot be read",
            when: "A watched repository could not be read at all for three cycles in a row. It mutes that repository's `audit_blind`, and never makes the exit code 1",
            remedy: "Check the repository's name, and that the token is valid and has access to it. Until then nothing in it is watched, and no heartbeat is sent.",
        }),
        scope_silent: (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .conditionRule */ .gt)("high", "watchdog", {
            title: "Another watchdog job has stopped",
            when: "A scope in `expect-scopes` has left no heartbeat for the time given there",
            remedy: "Check that its runner is online and its schedule is on. If the job is gone for good, take it out of expect-scopes.",
        }),
        ..._watchdog_config_js__WEBPACK_IMPORTED_MODULE_3__/* .CONFIG_RULES */ .J3,
    },
};
function selfAudit(input) {
    return {
        ...SELF_AUDIT,
        settings: (0,_config_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({}),
        memory,
        async gather(_, context) {
            const scopes = expectedScopes(context);
            return scopes.length === 0 ? new Map() : (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(input.heartbeats(scopes));
        },
        judge(heartbeats, context) {
            const { memory, now } = context;
            const blind = countFailedCycles(input.results, context);
            const failingAudits = judgeAudits(input, blind, context);
            if ((0,_model_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(context.watch))
                return (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .toJudgement */ .L)(failingAudits, { blind, scopes: {} });
            const unread = countUnreadCycles(input, context);
            const auditResults = [...judgeConfig(input), ...failingAudits, ...findUnwatched(input, unread)];
            if ((0,_model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .isError */ .bJ)(heartbeats)) {
                const unchecked = heartbeats instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .NotApplicable */ .bQ
                    ? (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)(heartbeats.message, "scope_silent")
                    : (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notRead */ .Qk)(heartbeats, "scope_silent");
                return (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .toJudgement */ .L)([...auditResults, unchecked], { blind, unread, scopes: memory?.scopes ?? {} });
            }
            const remembered = new Map(Object.entries(memory?.scopes ?? {}));
            const scopes = expectedScopes(context).map((scope) => {
                const expected = remembered.get(scope)?.expected ?? (memory ? now : (input.watchingSince ?? now));
                return [scope, { expected, heard: heartbeats.get(scope)?.at ?? remembered.get(scope)?.heard }];
            });
            const scopeResults = scopes.map(([scope, times]) => judgeScope(scope, times, heartbeats.get(scope)?.url, context));
            return (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .toJudgement */ .L)([...auditResults, ...scopeResults], { blind, unread, scopes: Object.fromEntries(scopes) });
        },
    };
}
function judgeConfig({ config, soFar }) {
    const { trust, path = "", problem, change } = config;
    if (trust === "unreachable")
        return [(0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)("The config could not be fetched.", "config_invalid")];
    if (problem !== undefined)
        return [(0,_watchdog_config_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidConfig */ .qh)(path, problem)];
    return [change && (0,_watchdog_config_js__WEBPACK_IMPORTED_MODULE_3__/* .changedConfig */ .J0)(change, soFar)];
}
function expectedScopes({ config, watch }) {
    if ((0,_model_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .isMember */ .NB)(watch))
        return [];
    return Object.keys(config["expect-scopes"]).filter((scope) => scope !== watch.scope.toLowerCase());
}
function withOneMoreCycle(streak, threshold, wasAnnounced, now) {
    const { since, cycles } = streak ?? { since: now, cycles: wasAnnounced ? threshold : 0 };
    return { since, cycles: Math.min(cycles + 1, threshold) };
}
function countFailedCycles(results, { config, memory, announced, now }) {
    const threshold = config.timing["medium-sightings"];
    const streaks = { ...memory?.blind };
    for (const result of results) {
        const { id } = result;
        if ((0,_model_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(result) === undefined)
            delete streaks[id];
        else
            streaks[id] = withOneMoreCycle(streaks[id], threshold, (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .isAnnounced */ .IQ)(announced, "audit_blind", id), now);
    }
    return streaks;
}
function countUnreadCycles({ unread }, { memory, announced, now }) {
    const entries = Object.keys(unread).map((name) => {
        const wasAnnounced = (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .isAnnounced */ .IQ)(announced, _model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .REPOSITORY_UNWATCHED */ .tW, name);
        return [name, withOneMoreCycle(memory?.unread?.[name], UNWATCHED_AFTER_CYCLES, wasAnnounced, now)];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function findUnwatched({ unread }, streaks = {}) {
    return Object.entries(streaks).map(([name, { since, cycles }]) => {
        const [type, reason = ""] = [_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .REPOSITORY_UNWATCHED */ .tW, unread[name]];
        if (cycles < UNWATCHED_AFTER_CYCLES)
            return (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)(reason, type, name);
        const summary = `${name} could not be read in ${UNWATCHED_AFTER_CYCLES} or more cycles in a row. ${reason}`;
        return { type, subject: { kind: "watchdog", id: name }, summary, evidence: [], since };
    });
}
function judgeAudits({ results, unread }, streaks, context) {
    const { config, announced, watch } = context;
    const type = "audit_blind";
    const findings = results.flatMap((result) => {
        const streak = streaks[result.id];
        if (!streak || streak.cycles < config.timing["medium-sightings"])
            return [];
        const isFromUnread = watch.repository
            ? watch.repository in unread
            : Object.values(unread).includes((0,_model_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(result) ?? "");
        return {
            type,
            subject: { kind: "watchdog", id: result.id },
            summary: `The ${result.id} audit has not been able to check for several cycles.`,
            evidence: [{ text: (0,_model_outcome_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(result) ?? "" }],
            since: streak.since,
            ...(isFromUnread && !_model_host_audits_js__WEBPACK_IMPORTED_MODULE_8__/* .HOST_AUDITS */ .M.includes(result.id) && { muted: true, mutedBy: [_model_finding_js__WEBPACK_IMPORTED_MODULE_5__/* .REPOSITORY_UNWATCHED */ .tW] }),
        };
    });
    const announcedIds = announced.filter((finding) => finding.type === type).map(({ subject }) => subject.id);
    const notRun = announcedIds.filter((id) => config.audits[id] && !results.some((result) => result.id === id));
    return [...findings, ...notRun.map((id) => (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)("That audit did not run.", type, id))];
}
function judgeScope(scope, { expected, heard: lastHeartbeat }, url, { config, now }) {
    const type = "scope_silent";
    const maxSilence = config["expect-scopes"][scope] ?? 0;
    if (lastHeartbeat !== undefined && (0,_model_time_js__WEBPACK_IMPORTED_MODULE_2__/* .inFuture */ .Vi)(lastHeartbeat, now))
        return (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)(`Heartbeat in the future (${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .formatTime */ .fU)(lastHeartbeat)}). Check that job's clock.`, type, scope);
    const deadline = (lastHeartbeat ?? expected) + maxSilence;
    if (now <= deadline)
        return lastHeartbeat === undefined ? (0,_audit_js__WEBPACK_IMPORTED_MODULE_7__/* .notChecked */ .lb)("The scope has no heartbeat yet.", type, scope) : undefined;
    const problem = lastHeartbeat === undefined
        ? `Scope ${scope} has never left a heartbeat in the issues here`
        : `The last heartbeat of scope ${scope} was at ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .formatTime */ .fU)(lastHeartbeat)}`;
    const summary = `${problem}, and one is expected within ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_9__/* .formatDuration */ .a3)(maxSilence)}.`;
    return { type, subject: { kind: "watchdog", id: scope, url }, summary, evidence: [], since: deadline };
}


/***/ }),

/***/ 30403:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Xw: () => (/* binding */ isTrustedAuthor),
/* harmony export */   Zo: () => (/* binding */ isOperator),
/* harmony export */   w2: () => (/* binding */ isBot)
/* harmony export */ });
function isSelf(actor, self) {
    return actor.login.toLowerCase() === self?.toLowerCase();
}
function isTrustedAuthor(actor, self, config) {
    if (!actor)
        return false;
    return (actor.kind === "actions" || isSelf(actor, self) || config["trusted-authors"].includes(actor.login.toLowerCase()));
}
const NAMED_AS_BOT = /[-_]bot$/i;
function isBot(login = "") {
    return /\[bot\]$|^(?:gitea|forgejo)-actions$/.test(login) || NAMED_AS_BOT.test(login);
}
function isOperator(actor, self, config) {
    if (!actor)
        return false;
    if (config.operators.length > 0)
        return config.operators.includes(actor.login.toLowerCase());
    return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}


/***/ }),

/***/ 90372:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ hookSection),
/* harmony export */   q: () => (/* binding */ hookSettingsOf)
/* harmony export */ });
/* harmony import */ var _model_hook_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22743);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63958);


const { deny, loops } = _model_hook_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_HOOK_SETTINGS */ .G6;
const hookSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)({
    deny: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .enumField */ .Oc)(_model_hook_js__WEBPACK_IMPORTED_MODULE_0__/* .DENIED_KINDS */ .kC), /[\s,]/)
        .unwrap()
        .prefault(deny)
        .meta({ default: deny })
        .describe("What the hook refuses: force-merge, direct-push, no-verify. If not set, all three"),
    loops: (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .withDefault */ .IQ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .enumField */ .Oc)(_model_hook_js__WEBPACK_IMPORTED_MODULE_0__/* .LOOP_MODES */ .WI), loops).describe("What the hook does about a loop: stop advises, refuses and then ends the turn; advise only advises; off does nothing"),
}).prefault({});
function hookSettingsOf(config) {
    const allowsPushes = config["require-pull-requests"] === false;
    return {
        deny: config.hook.deny.filter((kind) => kind !== "direct-push" || !allowsPushes),
        loops: config.hook.loops,
        sessionBudget: config.budgets.session,
        prices: config.prices,
    };
}


/***/ }),

/***/ 36637:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _9: () => (/* binding */ ignoreSection),
/* harmony export */   kt: () => (/* binding */ matchesGlob),
/* harmony export */   pi: () => (/* binding */ isIgnored)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33699);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);



const ignoreSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)({
    authors: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Accounts whose pull requests and issues are left out of the pull request and ticket audits, as names or globs"),
    labels: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Labels that leave a pull request or an issue out, as names or globs"),
    branches: (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .listField */ .FZ)((0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)()).describe("Head branches whose pull requests are left out, as names or globs"),
}).prefault({});
const compileGlob = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((glob) => {
    const source = glob.replace(/\*+|\?|[^*?]+/g, (part) => part === "?" ? "." : part.startsWith("*") ? ".*" : (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeRegExp */ .Nt)(part));
    return new RegExp(`^${source}$`, "i");
});
function matchesGlob(glob, name) {
    return compileGlob(glob).test(name);
}
function globsOf(values) {
    return values.flatMap((value) => [value, ...value.split(/\s*[,\n]\s*/)]);
}
function anyMatches(values, names) {
    return globsOf(values).some((glob) => names.some((name) => matchesGlob(glob, name)));
}
function spellingsOf(login) {
    const app = /^(.+)\[bot\]$/.exec(login)?.[1];
    return (app ? [login, app, `app/${app}`] : [login]).flatMap((name) => [name, `@${name}`]);
}
function isIgnored(ignore, item) {
    return (anyMatches(ignore.authors, item.author ? spellingsOf(item.author) : []) ||
        anyMatches(ignore.labels, item.labels) ||
        anyMatches(ignore.branches, item.branch ? [item.branch] : []));
}


/***/ }),

/***/ 24580:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ labelsSection)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);

const label = (name, description) => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .stringField */ .OM)().default(name).describe(description);
const labelFields = {
    watchdog: label("watchdog", "Put on every issue that the watchdog opens"),
    unverified: label("State/Unverified", "An issue that nobody has looked into yet. The watchdog's own issues get it when they open"),
    "in-progress": label("State/In Progress", "An issue that is being worked on"),
    "in-review": label("State/In Review", "An issue whose pull request is open"),
    completed: label("State/Completed", "An issue that is done. The watchdog's own issues get it when they close"),
    bug: label("Type/Bug", "A bug. The watchdog puts it on its issues about a broken rule"),
    task: label("Type/Task", "Put on the watchdog's other issues"),
    epic: label("Type/Epic", "The parent of ordinary issues"),
    legendary: label("Type/Legendary", "The parent of Epics"),
    "ci-blocker": label("Priority/CI-Blocker", "A problem that blocks every merge"),
    critical: label("Priority/Critical", "A bug to fix before work on later milestones starts; also put on issues for CRITICAL findings"),
    high: label("Priority/High", "Put on issues for HIGH findings"),
    medium: label("Priority/Medium", "Put on issues for MEDIUM findings"),
    "must-have": label("MoSCoW/Must Have", "A bug to fix before work on later milestones starts"),
    "needs-feedback": label("needs feedback", "A proposal that waits for a person"),
};
const labelsSection = (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(labelFields).prefault({});


/***/ }),

/***/ 72509:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ mergeLayers),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   pE: () => (/* binding */ resolveConfig)
/* harmony export */ });
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25666);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _presets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79171);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18127);




const CONFIG_PATHS = [".forgejo", ".gitea", ".github"].flatMap((folder) => [
    `${folder}/watchdog.yml`,
    `${folder}/watchdog.yaml`,
]);
function overlay(under, over) {
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(under))
        return over;
    if (!(0,_text_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isMapping */ .p)(over))
        return (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .asSwitch */ .TD)(over) === true ? under : over;
    const merged = Object.entries(over).map(([key, value]) => [key, overlay(under[key], value)]);
    return { ...under, ...Object.fromEntries(merged) };
}
function mergeLayers(layers) {
    return layers.reduce(overlay, {});
}
function parseOverPreset(schema, own) {
    const { preset = "default" } = own;
    return schema.parse(overlay(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESETS */ .f[(0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .enumField */ .Oc)(_presets_js__WEBPACK_IMPORTED_MODULE_1__/* .PRESET_NAMES */ .d).parse(preset)], own), _fields_js__WEBPACK_IMPORTED_MODULE_0__/* .PARSED_ONCE */ .IN);
}
function withEntries(general, entries) {
    const layers = [general, ...entries];
    return { ...mergeLayers(layers), silences: layers.flatMap(({ silences }) => silences ?? []) };
}
function resolveConfig(schema, layers, repository) {
    const { repositories: written = {}, ...general } = mergeLayers(layers);
    const repositories = written;
    if (Object.keys(repositories).length === 0)
        return parseOverPreset(schema, general);
    const resolveFor = (name) => ({
        ...parseOverPreset(schema, withEntries(general, (0,_repositories_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesFor */ .aB)(repositories, name))),
        repositories,
        resolveFor,
    });
    return resolveFor(repository);
}


/***/ }),

/***/ 79171:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ PRESET_NAMES),
/* harmony export */   f: () => (/* binding */ PRESETS)
/* harmony export */ });
const PRESET_NAMES = ["default", "cleveragents"];
const PRESETS = {
    default: {},
    cleveragents: {
        "require-pull-requests": true,
        "required-checks": ["status-check"],
        findings: {
            no_branch_protection: { "ci-blocker": true },
            status_check_disabled: { "ci-blocker": true },
            required_check_missing: { "ci-blocker": true },
            approvals_not_required: { "ci-blocker": true },
        },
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
        dispatch: {
            "quality-enforcer": "ca-quality-enforcer",
            "state-reconciler": "ca-state-reconciler",
            "test-skipper": "ca-test-skipper",
            "skip-broken-tests": true,
            "title-prefix": "[CA-AUTO]",
        },
    },
};


/***/ }),

/***/ 18127:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jj: () => (/* binding */ repositoriesField),
/* harmony export */   aB: () => (/* binding */ entriesFor),
/* harmony export */   fg: () => (/* binding */ isGlob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(63958);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36637);



const NAME_OR_GLOB = /^(?:\*|[\w.*?-]+\/[\w.*?-]+)$/;
const NAME_ERROR = 'expected a repository as OWNER/NAME, such as acme/shop, or a glob, such as "acme/*"';
const LIST_ERROR = "expected OWNER/NAME with settings under it. To choose the repositories to watch, use --repository or the repository input";
function repositoriesField(keys) {
    return zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().regex(NAME_OR_GLOB), zod__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZV(() => (0,_fields_js__WEBPACK_IMPORTED_MODULE_0__/* .section */ .uW)(keys)), { error: ({ code }) => (code === "invalid_key" ? NAME_ERROR : LIST_ERROR) })
        .prefault({})
        .meta({
        description: "Settings for one repository, by OWNER/NAME or a glob. An entry takes every other key",
        additionalProperties: { allOf: [{ $ref: "#" }], not: { required: ["repositories"] } },
    });
}
function isGlob(name) {
    return /[*?]/.test(name);
}
function entriesFor(entries, repository) {
    return Object.entries(entries)
        .filter(([name]) => repository && (0,_ignore_js__WEBPACK_IMPORTED_MODULE_1__/* .matchesGlob */ .kt)(name, repository))
        .sort(([a], [b]) => Number(isGlob(b)) - Number(isGlob(a)))
        .map(([, entry]) => entry);
}


/***/ }),

/***/ 73324:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ buildConfigSchema),
  Z: () => (/* binding */ overridesFor)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(26921);
// EXTERNAL MODULE: ./build/model/agent-recovery.js
var agent_recovery = __webpack_require__(5367);
// EXTERNAL MODULE: ./build/model/tickets.js
var tickets = __webpack_require__(60891);
;// CONCATENATED MODULE: ./build/model/webhook.js
const WEBHOOK_FORMATS = ["json", "slack", "discord", "ntfy"];

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./build/model/calendar.js
var calendar = __webpack_require__(61662);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
;// CONCATENATED MODULE: ./build/config/digest.js




const TIME_ERROR = "expected a time of day from 00:00 to 23:59, such as 07:00. Its time zone goes in digest.timezone";
const TIME_24_HOUR = /^([01]?\d|2[0-3]):([0-5]\d)(?::00)?$/;
const TIME_12_HOUR = /^(0?[1-9]|1[0-2])(?::([0-5]\d))?\s?([ap])\.?m\.?$/i;
const MAX_TYPOS = 2;
function parseTimeOfDay(text) {
    const [, hour, minute = "0", half] = TIME_24_HOUR.exec(text) ?? TIME_12_HOUR.exec(text) ?? [];
    if (hour === undefined)
        return undefined;
    const hours = half ? (Number(hour) % 12) + (half.toLowerCase() === "p" ? 12 : 0) : Number(hour);
    return hours * 60 + Number(minute);
}
function isTimeZone(name) {
    return /^(?:UTC|\w+\/.+)$/i.test(name) && (0,calendar/* offsetsIn */.e2)(name) !== undefined;
}
function timeZoneAdvice(name) {
    const cityOf = (zone) => zone.slice(zone.lastIndexOf("/") + 1).toLowerCase();
    const zonesByCity = new Map(Intl.supportedValuesOf("timeZone").map((zone) => [cityOf(zone), zone]));
    const typed = cityOf(name);
    const city = (0,mod/* closest */.kp)(typed, [...zonesByCity.keys()]);
    const isNear = (0,mod/* distance */.Io)(typed, city) <= Math.min(MAX_TYPOS, (typed.length - 1) / 4);
    const example = isNear ? zonesByCity.get(city) : "Europe/Berlin or America/New_York";
    return `expected UTC or a time zone in the form Area/City, such as ${example}`;
}
const digestSection = (0,fields/* section */.uW)({
    at: schemas/* string */.YjP(TIME_ERROR)
        .trim()
        .transform(parseTimeOfDay)
        .pipe(schemas/* number */.aig(TIME_ERROR))
        .optional()
        .describe("When the daily digest is sent, to the webhook too, such as 07:00. If not set, it goes only to the status issue"),
    timezone: schemas/* string */.YjP("expected a time zone, such as Europe/Berlin")
        .trim()
        .refine(isTimeZone, { error: ({ input }) => timeZoneAdvice(String(input)) })
        .optional()
        .describe("The time zone of that time and of a report's days, such as Europe/Berlin. If not set, the machine's"),
}).prefault({});

// EXTERNAL MODULE: ./build/config/hook.js
var hook = __webpack_require__(90372);
// EXTERNAL MODULE: ./build/config/ignore.js
var ignore = __webpack_require__(36637);
// EXTERNAL MODULE: ./build/config/labels.js
var labels = __webpack_require__(24580);
;// CONCATENATED MODULE: ./build/config/loops.js


function positiveDecimalField(error) {
    return schemas/* preprocess */.vkY((value) => (typeof value === "object" ? value : String(value).trim().replace(/^\$/, "")), schemas/* string */.YjP(error).regex(/^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/, error))
        .meta({ type: ["number", "string"] });
}
const growthField = positiveDecimalField("expected a factor such as 1.5").refine((text) => Number(text) >= 1, "expected 1 or more");
const loops = (0,fields/* section */.uW)({
    "max-cost": (0,fields/* dollarsField */.ii)().optional().describe("US dollars that one run may cost"),
    "max-iterations": (0,fields/* integerField */.nm)(1, 1e9).optional().describe("Iterations that one run may finish"),
    "max-tokens": (0,fields/* integerField */.nm)(1, 1e15).optional().describe("Tokens that one run may use, cached ones included"),
    "max-duration": (0,fields/* durationField */.Ti)("1h").unwrap().optional().describe("How long one run may last"),
    intervene: (0,fields/* listField */.FZ)((0,fields/* enumField */.Oc)(["handoff", "terminate"])).describe("What may be done to a loop: `handoff`, `terminate` or both; without them it only reports"),
    "max-handoffs": (0,fields/* integerWithDefault */.SB)(3, 1, 100).describe("Handoffs that one run is given in a day"),
    "nudge-after": (0,fields/* integerWithDefault */.SB)(1, 1, 50).describe("Iterations without progress that are worth a note"),
    "escalate-after": (0,fields/* integerWithDefault */.SB)(2, 1, 50).describe("Iterations without progress that need a person"),
    "stuck-after": (0,fields/* integerWithDefault */.SB)(3, 1, 50).describe("Iterations without progress that mean it is stuck"),
    "spiral-after": (0,fields/* integerWithDefault */.SB)(2, 1, 50).describe("Consecutive iterations with errors that make an error spiral"),
    "failing-errors": (0,fields/* integerWithDefault */.SB)(3, 1, 1000).describe("Errors since the last clean iteration that mean it is failing"),
    growth: growthField
        .prefault("1.5")
        .meta({ default: 1.5 })
        .describe("The factor by which cost or prompt size must grow over three iterations"),
    "returns-over": (0,fields/* integerWithDefault */.SB)(6, 2, 50).describe("Iterations whose two halves are compared for diminishing returns"),
    "stale-after": (0,fields/* durationField */.Ti)("1h").describe("How long a running loop may be silent, if its runner's own waits are shorter"),
    "halted-for": (0,fields/* durationField */.Ti)("24h").describe("How long a bad ending is reported"),
}).prefault({});
const loopKeys = { loops };

// EXTERNAL MODULE: ./build/config/presets.js
var presets = __webpack_require__(79171);
// EXTERNAL MODULE: ./build/config/repositories.js
var repositories = __webpack_require__(18127);
;// CONCATENATED MODULE: ./build/config/spend.js


const budget = (what) => (0,fields/* dollarsField */.ii)().optional().describe(`US dollars that ${what}. If not set, no limit`);
const price = (kind) => (0,fields/* dollarsField */.ii)({ allowsZero: true }).describe(`US dollars for a million tokens ${kind}`);
const modelPrice = (0,fields/* section */.uW)({
    input: price("of input"),
    output: price("of output"),
    "cache-read": price("read from the cache. If not set, the table's price, or else that of input").optional(),
    "cache-write": price("written to the cache. If not set, the table's price, or else that of input").optional(),
});
const spendKeys = {
    budgets: (0,fields/* section */.uW)({
        session: budget("one session may cost, with its children"),
        hour: budget("all that is watched may cost in 60 minutes"),
        day: budget("all that is watched may cost in 24 hours"),
    }).prefault({}),
    prices: schemas/* record */.g1P(schemas/* string */.YjP(), modelPrice, "expected models and prices, such as { my-model: { input: 3, output: 15 } }")
        .transform((prices) => Object.fromEntries(Object.entries(prices).map(([name, one]) => [name.toLowerCase(), one])))
        .prefault({})
        .describe("Prices for the models that the built-in table lacks or prices wrongly, by the model's name"),
};

;// CONCATENATED MODULE: ./build/config/schema.js













const mention = (0,fields/* stringField */.OM)()
    .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
    .transform((name) => name.replace(/^@?/, "@"));
const AGENT_ERROR = "expected the name of an OpenCode agent, or false";
const agentName = schemas/* string */.YjP()
    .trim()
    .regex(/^\w[\w ./-]{0,99}$/, AGENT_ERROR);
const dispatchAgent = (task) => schemas/* preprocess */.vkY(fields/* asSwitch */.TD, schemas/* union */.KCZ([schemas/* literal */.euz(false), agentName], AGENT_ERROR))
    .optional()
    .describe(`The OpenCode agent that is sent to ${task}. If not set, none is sent`);
const findingSettings = (0,fields/* section */.uW)({
    severity: fields/* severityField */.Gl.optional().describe("Replaces the finding's own severity"),
    "ci-blocker": (0,fields/* booleanField */.hQ)().optional().describe("Whether its issue carries the CI-Blocker label"),
});
const silence = (type) => (0,fields/* section */.uW)({
    type: type.optional().describe("The finding type. If not set, every type"),
    subject: schemas/* string */.YjP("expected text")
        .trim()
        .min(1, "expected a subject, but it is empty")
        .meta({ type: ["string", "integer"] })
        .optional()
        .describe("A number, a branch name, or at least 7 characters of a SHA. If not set, every subject"),
    repository: (0,fields/* stringField */.OM)()
        .refine((name) => /^[\w.-]+\/[\w.-]+$/.test(name), "expected a repository, such as acme/shop")
        .optional()
        .describe("The watched repository, as OWNER/NAME. If not set, every repository"),
    until: (0,fields/* deadlineField */.pX)()
        .optional()
        .describe("The last day, in UTC, or an exact time. If not set, the silence never ends"),
    reason: schemas/* string */.YjP("expected text").optional().describe("Why it is silenced, for whoever reads the config"),
}).refine((entry) => entry.type ?? entry.subject ?? entry.repository, "expected a type, a subject or a repository");
const generalKeys = {
    preset: (0,fields/* withDefault */.IQ)((0,fields/* enumField */.Oc)(presets/* PRESET_NAMES */.d), "default").describe("The set of defaults that this file overrides"),
    rules: (0,fields/* withDefault */.IQ)((0,fields/* enumField */.Oc)(["evidence", "literal"]), "evidence").describe("How sessions and loops are judged: evidence weighs what each step achieved; literal counts repeats, and raises more alarms"),
    "require-pull-requests": (0,fields/* booleanField */.hQ)()
        .optional()
        .describe("Whether every change must come through a pull request. If not set, branch protection decides"),
    "required-checks": (0,fields/* listField */.FZ)((0,fields/* stringField */.OM)()).describe("The checks that must pass, as names or globs. If not set, those that branch protection requires, else every check"),
    operators: (0,fields/* accountsField */.p9)().describe("Accounts that give `/watchdog` commands, and acknowledge a finding by closing its issue. If not set, there are no commands, and any person acknowledges"),
    "trusted-authors": (0,fields/* accountsField */.p9)().describe("Other accounts that the watchdog has posted as"),
    "status-issue": (0,fields/* integerField */.nm)(1, 2 ** 31 - 1)
        .optional()
        .describe("An existing issue to comment on, instead of opening a status issue"),
    notify: (0,fields/* section */.uW)({
        mention: (0,fields/* listField */.FZ)(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
        "min-severity": (0,fields/* withDefault */.IQ)(fields/* severityField */.Gl, "high").describe("The lowest severity that is sent to the webhook"),
        format: (0,fields/* enumField */.Oc)(WEBHOOK_FORMATS)
            .optional()
            .describe("json, slack, discord or ntfy. If not set, json unless the webhook is on one of those services"),
    }).prefault({}),
    digest: digestSection,
    "expect-scopes": schemas/* record */.g1P(schemas/* string */.YjP(), (0,fields/* durationField */.Ti)("90m").unwrap(), "expected scopes and durations, such as { host: 90m }")
        .transform((scopes) => Object.fromEntries(Object.entries(scopes).map(([name, time]) => [name.toLowerCase(), time])))
        .prefault({})
        .describe("Other scopes, and how long each may go without a heartbeat, such as `{ host: 90m }`"),
    labels: labels/* labelsSection */.l,
    ignore: ignore/* ignoreSection */._9,
    fix: (0,fields/* listField */.FZ)((0,fields/* enumField */.Oc)(tickets/* FIX_KINDS */.mU)).describe("What the watchdog corrects by itself: state-labels, dependency-links"),
    supervisors: (0,fields/* listField */.FZ)((0,fields/* stringField */.OM)()).describe("Agents that should always be running, by agent name or session title"),
    agents: (0,fields/* section */.uW)({
        recover: (0,fields/* listField */.FZ)((0,fields/* enumField */.Oc)(agent_recovery/* AGENT_ACTIONS */.W), /[\s,]/).describe("What the watchdog does by itself for an agent in trouble: steer, retry, resume, halt"),
    }).prefault({}),
    hook: hook/* hookSection */.d,
    dispatch: (0,fields/* section */.uW)({
        "quality-enforcer": dispatchAgent("fix CI and branch protection"),
        "state-reconciler": dispatchAgent("correct state labels"),
        "test-skipper": dispatchAgent("open a pull request that skips a flaky test"),
        "skip-broken-tests": (0,fields/* withDefault */.IQ)((0,fields/* booleanField */.hQ)(), false).describe("Whether the test-skipper is also sent for a test that only fails"),
        "skips-per-day": (0,fields/* integerWithDefault */.SB)(3, 0, 100).describe("The most tests that the test-skipper is sent for in a day"),
        "retry-after": (0,fields/* durationField */.Ti)("1h").describe("How long to wait after an agent stops before sending another for the same problem"),
        "title-prefix": schemas/* string */.YjP("expected text; put it in quotes if it starts with [")
            .trim()
            .max(40, "expected at most 40 characters")
            .default("[watchdog]")
            .describe("What a dispatched session's title starts with"),
    }).prefault({}),
    ...spendKeys,
    ...loopKeys,
    caps: (0,fields/* section */.uW)({
        issues: (0,fields/* integerWithDefault */.SB)(5, 0, 100).describe("The most issues opened or reopened in a cycle"),
        comments: (0,fields/* integerWithDefault */.SB)(10, 0, 100).describe("The most comments posted in a cycle"),
        fixes: (0,fields/* integerWithDefault */.SB)(20, 0, 100).describe("The most label or link corrections in a cycle"),
        "dispatches-per-episode": (0,fields/* integerWithDefault */.SB)(3, 0, 100).describe("The most agents sent for one problem before a person is asked"),
        "dispatches-per-day": (0,fields/* integerWithDefault */.SB)(12, 0, 1000).describe("The most agents sent in a day"),
    }).prefault({}),
    timing: (0,fields/* section */.uW)({
        "clear-after": (0,fields/* durationField */.Ti)("15m").describe("How long a condition must stay clear to resolve"),
        "medium-sightings": (0,fields/* integerWithDefault */.SB)(3, 1, 1000).describe("How many cycles in a row must see a MEDIUM condition before it is filed"),
        "medium-after": (0,fields/* durationField */.Ti)("10m").describe("How long a MEDIUM condition must last before it is filed"),
        flaps: (0,fields/* integerWithDefault */.SB)(3, 1, 100).describe("How many times in a day a condition may come back before its issue is kept open"),
    }).prefault({}),
};
function overridesFor(config, type) {
    return config.findings[type] || {};
}
function buildConfigSchema(audits, findingTypes) {
    const types = findingTypes;
    const auditSections = audits.map((audit) => [audit.id, (0,fields/* switchable */.j$)(audit.settings).describe(audit.description)]);
    const finding = (0,fields/* switchable */.j$)(findingSettings);
    const keys = {
        ...generalKeys,
        audits: (0,fields/* section */.uW)(Object.fromEntries(auditSections)).prefault({}),
        findings: (0,fields/* section */.uW)(Object.fromEntries(types.map((type) => [type, finding]))).prefault({}),
        silences: (0,fields/* listField */.FZ)(silence((0,fields/* enumField */.Oc)(types))),
    };
    return (0,fields/* section */.uW)({ ...keys, repositories: (0,repositories/* repositoriesField */.Jj)(keys) });
}


/***/ }),

/***/ 14318:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bq: () => (/* binding */ flatten),
/* harmony export */   bD: () => (/* binding */ writeValue),
/* harmony export */   eZ: () => (/* binding */ settingsInForce),
/* harmony export */   f5: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var _model_time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25666);


function flatten(mapping, prefix = "") {
    return new Map(Object.entries(mapping).flatMap(([key, value]) => (0,_text_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .p)(value) ? [...flatten(value, `${prefix}${key}.`)] : [[`${prefix}${key}`, value]]));
}
function settingsOf({ repositories: _entries, resolveFor: _resolveFor, ...settings }) {
    return flatten(settings);
}
const UNITS = [
    ["d", _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_],
    ["h", _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp],
    ["m", _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY],
    ["s", _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2],
];
const DURATION_KEY = /^expect-scopes\.|[.-](?:after|at-least|duration|every|for|settle|wait|within)$/;
const NEEDS_QUOTES = /^$|^\W|[,:#[\]{}]/;
function writeDuration(milliseconds) {
    const [unit, size] = UNITS.find(([, size]) => milliseconds % size === 0) ?? ["s", _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2];
    return `${milliseconds / size}${unit}`;
}
function writeValue(key, value) {
    if (Array.isArray(value))
        return `[${value.map((item) => writeValue(key, item)).join(", ")}]`;
    if ((0,_text_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .p)(value)) {
        const entries = Object.entries(value).map(([name, inner]) => `${name}: ${writeValue(`${key}.${name}`, inner)}`);
        return `{ ${entries.join(", ")} }`;
    }
    if (typeof value === "string")
        return NEEDS_QUOTES.test(value) ? JSON.stringify(value) : value;
    if (typeof value !== "number")
        return String(value);
    if (key === "silences.until")
        return new Date(value).toISOString().replace(".000", "");
    if (key === "digest.at")
        return new Date(value * _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY).toISOString().slice(11, 16);
    return DURATION_KEY.test(key) && value >= _model_time_js__WEBPACK_IMPORTED_MODULE_0__/* .SECOND */ .Z2 ? writeDuration(value) : String(value);
}
function settingsInForce(config, layers) {
    const keysByLayer = layers.map(({ name, layer }) => ({
        name,
        keys: [...flatten(layer).keys()].map((key) => key.toLowerCase().replace(/^silences\..*/, "silences")),
    }));
    const auditsOn = Object.keys(config.audits).filter((id) => config.audits[id] !== false);
    const values = [...settingsOf(config), ...auditsOn.map((id) => [`audits.${id}`, true])];
    return values
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ({
        key,
        value: writeValue(key, value),
        from: keysByLayer.findLast(({ keys }) => keys.includes(key))?.name,
    }))
        .sort((a, b) => a.key.localeCompare(b.key, "en"));
}


/***/ }),

/***/ 16415:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ namesSubject),
/* harmony export */   u: () => (/* binding */ namesFinding)
/* harmony export */ });
function namesSubject(name, { kind, id }) {
    if (name === id || name === `#${id}`)
        return true;
    return kind === "commit" && name.length >= 7 && id.startsWith(name.toLowerCase());
}
function namesFinding({ type, subject }, finding) {
    if (type === undefined && subject === undefined)
        return !finding.type.startsWith("config_");
    return (type ?? finding.type) === finding.type && (subject === undefined || namesSubject(subject, finding.subject));
}


/***/ }),

/***/ 851:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ versionOf),
/* harmony export */   Q: () => (/* binding */ hashOfFile)
/* harmony export */ });
/* harmony import */ var _text_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69952);
/* harmony import */ var _text_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25666);


function hashOfFile(file) {
    return (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .shortHash */ .BC)(file?.path, file && (0,_text_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(file.content));
}
function withoutReason(silence) {
    return (0,_text_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isMapping */ .p)(silence) ? { ...silence, reason: undefined } : silence;
}
function withoutReasons(layer) {
    const { silences, repositories } = layer;
    const entries = Object.entries(repositories ?? {}).map(([name, entry]) => [name, withoutReasons(entry)]);
    return {
        ...layer,
        ...(silences ? { silences: [silences].flat().map(withoutReason) } : {}),
        ...(repositories ? { repositories: Object.fromEntries(entries) } : {}),
    };
}
function versionOf(file, layer) {
    return { path: file?.path, hash: hashOfFile(file), settings: withoutReasons(layer) };
}


/***/ }),

/***/ 35589:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ weakenings)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59227);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36939);
/* harmony import */ var _model_repository_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93122);
/* harmony import */ var _text_format_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73387);
/* harmony import */ var _ignore_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36637);
/* harmony import */ var _repositories_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18127);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14318);
/* harmony import */ var _silences_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16415);








const NOTHING = () => false;
function hiding(key, text, hides) {
    return { key, text, hides, mayHide: hides };
}
const REPOSITORY_RULES = /^(?:quality-gates|branch-protection|test-health|pr-pipeline|session-spot-check)$/;
const TICKET_RULES = /^(?:pr-pipeline|priority-order|ticket-.*|labels-and-links|improvement-flow)$/;
const AUDITS_BY_KEY = {
    "require-pull-requests": REPOSITORY_RULES,
    "required-checks": REPOSITORY_RULES,
    ignore: TICKET_RULES,
    labels: TICKET_RULES,
    rules: /^(?:supervisor-health|session-introspection|loops)$/,
    supervisors: /^supervisor-health$/,
    "expect-scopes": /^watchdog$/,
    budgets: /^spend$/,
    prices: /^(?:spend|loops)$/,
    loops: /^loops$/,
};
function loosening(key, text) {
    const [top = "", auditId] = key.split(".");
    const mayHide = ({ audit }) => (top === "audits" ? audit === auditId : !!AUDITS_BY_KEY[top]?.test(audit));
    return { key, text, hides: NOTHING, mayHide };
}
function auditsTurnedOff(before, after) {
    return Object.keys(after.audits)
        .filter((id) => after.audits[id] === false && before.audits[id] !== false)
        .map((id) => hiding(`audits.${id}`, `The ${id} audit is turned off.`, ({ audit }) => audit === id));
}
function findingsWeakened(before, after, { severityOf }) {
    return Object.entries(after.findings).flatMap(([type, now]) => {
        const [key, was] = [`findings.${type}`, before.findings[type]];
        if (!was)
            return [];
        if (!now)
            return hiding(key, `Findings of type ${type} are turned off.`, (finding) => finding.type === type);
        const [from = "critical", to] = [was.severity ?? severityOf?.(type), now.severity ?? severityOf?.(type)];
        const lowered = to && !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(to, from) && `Findings of type ${type} are lowered to ${to.toUpperCase()}.`;
        const isLowered = (finding) => finding.type === type && !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(to ?? "critical", finding.severity);
        const losesLabel = was["ci-blocker"] !== now["ci-blocker"] && (was["ci-blocker"] || now["ci-blocker"] === false);
        return [
            lowered ? hiding(`${key}.severity`, lowered, isLowered) : [],
            losesLabel ? hiding(`${key}.ci-blocker`, `Issues of type ${type} lose the CI-Blocker label.`, NOTHING) : [],
        ].flat();
    });
}
function includes(wider, silence) {
    const { until = Number.POSITIVE_INFINITY, reason: _, ...narrowedBy } = wider;
    const fields = silence;
    return (until >= (silence.until ?? Number.POSITIVE_INFINITY) &&
        Object.entries(narrowedBy).every(([name, value]) => value === undefined || value === fields[name]));
}
function silencesAdded(before, after, { now, repository: watched }) {
    return after.silences
        .filter((one) => (one.until ?? Number.POSITIVE_INFINITY) > now && !before.silences.some((old) => includes(old, one)))
        .map((silence) => {
        const { type, subject, repository, until } = silence;
        const what = `${type ? `Findings of type ${type}` : "All findings"}${subject ? ` on ${subject}` : ""}${repository ? ` in ${repository}` : ""}`;
        const isHere = !repository || !watched || (0,_model_repository_name_js__WEBPACK_IMPORTED_MODULE_4__/* .isSameRepository */ .v)(repository, watched);
        const text = `${what} are silenced ${until === undefined ? "with no end" : `until ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatTime */ .fU)(until)}`}.`;
        return hiding("silences", text, (finding) => isHere && (0,_silences_js__WEBPACK_IMPORTED_MODULE_6__/* .namesFinding */ .u)(silence, finding));
    });
}
const NOT_COMPARED = /^(?:findings\.|silences$|preset$|status-issue$|notify\.format$|digest\.timezone$|audits\.[^.]+$)|\.(?:every|every-cycles|title-prefix|own-issues|returns-over|runs|clear-after|flaps|max-handoffs|retry-after|skip-broken-tests|skips-per-day)$/;
const WEAKER_WHEN_LOWER = /^(?:caps|prices)\.|\.(?:commits|min-approvals|min-children|halted-for)$|-within$/;
const WEAKER_WHEN_LONGER = /^(?:ignore\.|operators$|trusted-authors$)|\.(?:allowed-pushers|end-states)$/;
const WHEN_EMPTY = {
    operators: "any person may acknowledge a finding",
    "required-checks": "branch protection decides which checks must pass",
};
function listWeakened(key, was, now) {
    const [added, removed] = [now.filter((one) => !was.includes(one)), was.filter((one) => !now.includes(one))];
    if (WHEN_EMPTY[key] && now.length === 0 && was.length > 0)
        return `${key} is removed, so ${WHEN_EMPTY[key]}.`;
    if (key === "operators" && was.length === 0)
        return undefined;
    if (key === "required-checks" && was.length === 0 && now.length > 0)
        return `required-checks is set, so only ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(now)} must pass.`;
    if (WEAKER_WHEN_LONGER.test(key))
        return added.length > 0 ? `${key} gains ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(added)}.` : undefined;
    return removed.length > 0 ? `${key} loses ${(0,_text_format_js__WEBPACK_IMPORTED_MODULE_5__/* .formatList */ .ki)(removed)}.` : undefined;
}
function numberWeakened(key, was, now) {
    const [from, to] = [(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .writeValue */ .bD)(key, was), (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .writeValue */ .bD)(key, now)];
    const wantsHigher = WEAKER_WHEN_LOWER.test(key);
    if (now === undefined)
        return `${key} is removed; it was ${from}.`;
    if (was === undefined)
        return wantsHigher ? `${key} is set to ${to}.` : undefined;
    if (wantsHigher)
        return Number(now) < Number(was) ? `${key} falls from ${from} to ${to}.` : undefined;
    return Number(now) > Number(was) ? `${key} rises from ${from} to ${to}.` : undefined;
}
const STRICTEST_FIRST = {
    "require-pull-requests": [true, undefined, false],
    rules: ["literal", "evidence"],
    "hook.loops": ["stop", "advise", "off"],
    "notify.min-severity": ["low", "medium", "high", "critical"],
};
function wordWeakened(key, was, now) {
    const order = STRICTEST_FIRST[key];
    const isOff = (value) => value === undefined || value === false;
    const isWeaker = order
        ? order.indexOf(now) > order.indexOf(was)
        : key.startsWith("labels.") || (isOff(now) && !isOff(was));
    if (!isWeaker)
        return undefined;
    const [from, to] = [(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .writeValue */ .bD)(key, was), (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .writeValue */ .bD)(key, now)];
    if (now === undefined)
        return `${key} is removed; it was ${from}.`;
    return was === undefined ? `${key} is set to ${to}.` : `${key} changes from ${from} to ${to}.`;
}
function isAmount(key, value) {
    return key !== "digest.at" && (typeof value === "number" || /^(?:budgets|prices|loops)\./.test(key));
}
function settingWeakened(key, was, now) {
    if (Array.isArray(was) && Array.isArray(now))
        return listWeakened(key, was, now);
    if (was === now)
        return undefined;
    return isAmount(key, was ?? now) ? numberWeakened(key, was, now) : wordWeakened(key, was, now);
}
function blocksDelivery(key, { caps, notify }, before) {
    if (key === "caps.issues" && caps.issues === 0)
        return () => true;
    if (key !== "notify.min-severity")
        return undefined;
    return ({ severity }) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(severity, before.notify["min-severity"]) && !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isAtLeast */ .du)(severity, notify["min-severity"]);
}
function settingsWeakened(before, after) {
    const [was, now] = [(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsOf */ .f5)(before), (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .settingsOf */ .f5)(after)];
    const isOfAuditThatIsOff = (key) => {
        const [top, id = ""] = key.split(".");
        return top === "audits" && (before.audits[id] === false || after.audits[id] === false);
    };
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)([...was.keys(), ...now.keys()])
        .filter((key) => !NOT_COMPARED.test(key) && !isOfAuditThatIsOff(key))
        .flatMap((key) => {
        const text = settingWeakened(key, was.get(key), now.get(key));
        if (!text)
            return [];
        const hides = blocksDelivery(key, after, before);
        return hides ? hiding(key, text, hides) : loosening(key, text);
    });
}
function compare(before, after, context) {
    return [
        ...auditsTurnedOff(before, after),
        ...findingsWeakened(before, after, context),
        ...silencesAdded(before, after, context),
        ...settingsWeakened(before, after),
    ];
}
function covers({ name: scope }, name) {
    return scope === undefined || (0,_ignore_js__WEBPACK_IMPORTED_MODULE_0__/* .matchesGlob */ .kt)(scope, name);
}
function namesToCompare(before, after, watched) {
    const names = [...Object.keys({ ...after.repositories, ...before.repositories }), ...(watched ? [watched] : [])];
    return (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(names, (name) => name.toLowerCase()).sort((a, b) => Number((0,_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(b)) - Number((0,_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(a)) || ((0,_repositories_js__WEBPACK_IMPORTED_MODULE_1__/* .isGlob */ .fg)(a) ? a.length - b.length : 0));
}
function withName({ name, ...weakening }) {
    if (name === undefined)
        return weakening;
    const { key, text } = weakening;
    return {
        ...weakening,
        key: `repositories.${name}.${key}`,
        text: `For ${name}, ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
    };
}
function weakenings(before, after, context) {
    if (!before.resolveFor && !after.resolveFor)
        return compare(before, after, context);
    const compareFor = (name) => compare(before.resolveFor?.(name) ?? before, after.resolveFor?.(name) ?? after, context);
    const { repository: watched } = context;
    const listed = compareFor(undefined);
    for (const name of namesToCompare(before, after, watched)) {
        const wider = new Set(listed.filter((one) => covers(one, name)).map(({ text }) => text));
        listed.push(...compareFor(name).flatMap((one) => (wider.has(one.text) ? [] : { ...one, name })));
    }
    if (!watched)
        return listed.map(withName);
    const inWatched = new Map(compareFor(watched).map((one) => [one.text, one]));
    return listed.map((one) => {
        const { hides = NOTHING, mayHide = NOTHING } = (covers(one, watched) && inWatched.get(one.text)) || {};
        return withName({ ...one, hides, mayHide });
    });
}


/***/ }),

/***/ 96312:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ createSessionPass),
  I: () => (/* binding */ ignoreEvents)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/model/session-progress.js
var session_progress = __webpack_require__(38796);
// EXTERNAL MODULE: ./build/model/time.js
var time = __webpack_require__(865);
// EXTERNAL MODULE: ./build/model/session.js
var session = __webpack_require__(95762);
// EXTERNAL MODULE: ./build/model/spend.js
var spend = __webpack_require__(84746);
;// CONCATENATED MODULE: ./build/fleet/costs.js


function chargesOf(session) {
    return session.spend?.charges ?? [];
}
function coveredBy(root, family) {
    const later = chargesOf(root).filter(({ isCovered }) => !isCovered);
    const until = Math.min(...later.map(({ at }) => at));
    return family.flatMap((one) => chargesOf(one).filter(({ at, isCovered }) => (one === root ? isCovered : at <= until)));
}
function applyOwnFigure(root, family) {
    const { figure, streamed = [] } = root.spend ?? {};
    const apply = (charges, own) => (0,spend/* withOwnFigure */.f_)(charges, own).map((changed, index) => [charges[index] ?? changed, changed]);
    const all = family.flatMap(chargesOf);
    const streamedCost = streamed.every(({ isOwnFigure }) => isOwnFigure) ? (0,spend/* costOf */.ho)(streamed) : undefined;
    if (streamedCost && !figure && chargesOf(root).length > 0)
        return apply(all, { costUsd: streamedCost, tokens: (0,spend/* tokensOf */.k8)(streamed) });
    return figure ? apply(coveredBy(root, family), figure) : [];
}
function withCosts(sessions) {
    const familyOf = (0,session/* familyFinder */.dW)(sessions);
    const roots = sessions.filter(({ parentId }) => parentId === undefined);
    const changes = new Map(roots.flatMap((root) => applyOwnFigure(root, familyOf(root.id))));
    return sessions.map((session) => {
        if (!session.spend)
            return session;
        const charges = chargesOf(session).map((charge) => changes.get(charge) ?? charge);
        const costUsd = (0,spend/* costOf */.ho)(charges);
        const isPartial = Boolean(session.spend.unusable) || charges.some((charge) => charge.costUsd === undefined);
        const costEstimated = costUsd === undefined ? undefined : isPartial || charges.some(spend/* isEstimate */.Bh);
        return { ...session, spend: { ...session.spend, charges }, costUsd, costEstimated };
    });
}

// EXTERNAL MODULE: ./build/fleet/unread-sessions.js
var unread_sessions = __webpack_require__(9728);
// EXTERNAL MODULE: ./build/model/dispatch.js
var dispatch = __webpack_require__(33366);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/repository-name.js
var repository_name = __webpack_require__(93122);
;// CONCATENATED MODULE: ./build/fleet/watched-sessions.js




function placeOf(session, watched) {
    const { remotes, inServerProject, directory = "" } = session;
    if (watched.length === 0)
        return { project: "watched" };
    const [named] = remotes.flatMap((remote) => watched.filter((one) => (0,repository_name/* isSameRepository */.v)(one, remote)));
    if (named)
        return { project: "watched", repository: named };
    const nameOf = (repository) => repository.toLowerCase().split("/").at(-1) ?? "";
    if (remotes.length > 0) {
        const forked = watched.find((one) => remotes.some((remote) => nameOf(remote) === nameOf(one)));
        return { project: forked ? "unsure" : "other", repository: forked };
    }
    const folders = directory.toLowerCase().split(/[\\/]/);
    const inFolder = watched.filter((one) => folders.includes(nameOf(one)));
    const candidates = inFolder.length === 0 && inServerProject ? watched : inFolder;
    if (candidates.length > 0)
        return { project: "watched", repository: candidates[1] ? undefined : candidates[0] };
    return { project: inServerProject === false ? "other" : "unsure" };
}
function shortId(id) {
    return /^[\da-f]{8}-[\da-f]{4}-7/.test(id) ? id.slice(-8) : id.slice(0, 8);
}
function displayName({ id, title, agent, directory }, quotable, project) {
    if (project === "other")
        return `${id}, in another project`;
    const folder = directory?.split(/[\\/]/).findLast(Boolean);
    const name = quotable ? title || agent || (folder && `${folder} ${shortId(id)}`) : project === "watched" && agent;
    return name || id;
}
function findDispatched(sessions, children) {
    const ids = sessions.filter(({ title = "" }) => (0,dispatch/* parseDispatchTitle */.E$)(title)).map(({ id }) => id);
    return (0,collections/* reachableFrom */.im)(ids, (id) => children.get(id)?.map((child) => child.id));
}
function findAtDepthLimit(sessions, children) {
    const ids = new Set(sessions.map(({ id }) => id));
    let level = sessions.filter(({ parentId }) => !ids.has(parentId));
    for (let depth = 0; depth < limits/* LIMITS */.b1.childDepth; depth++)
        level = level.flatMap(({ id }) => children.get(id) ?? []);
    return new Set(level.flatMap(({ id }) => (children.has(id) ? id : [])));
}
function toWatchedSessions(sessions, { repositories, publicIssues, publicIn = [] }) {
    const children = (0,collections/* groupBy */.$z)(sessions, ({ parentId }) => parentId);
    const dispatched = findDispatched(sessions, children);
    const atDepthLimit = findAtDepthLimit(sessions, children);
    const watched = sessions.map((session) => {
        const { project, repository } = placeOf(session, repositories);
        const quotable = !publicIssues && project === "watched" && !publicIn.includes(repository ?? "");
        return {
            ...session,
            repository,
            name: displayName(session, quotable, project),
            quotable,
            children: atDepthLimit.has(session.id) ? [] : (children.get(session.id)?.map(({ id }) => id) ?? []),
            foreign: project === "other",
            dispatched: dispatched.has(session.id),
        };
    });
    const reason = `Over the limit of ${limits/* LIMITS */.b1.childDepth} levels of child sessions. Deeper ones are judged apart from their ancestors.`;
    return { watched, depthGaps: atDepthLimit.size > 0 ? [{ scope: "child sessions", reason, harmless: true }] : [] };
}
function rowOf(session) {
    const { id, name, source, state, lastActiveAt, toolCalls, errors, prevented } = session;
    const { tokens, costUsd, costEstimated, context } = session;
    return {
        id,
        name,
        source,
        state,
        lastActiveAt,
        toolCalls,
        errors,
        prevented,
        tokens,
        costUsd,
        costEstimated,
        context,
    };
}

;// CONCATENATED MODULE: ./build/fleet/read-sessions.js






const ignoreEvents = () => () => undefined;
function createCollector(consumer, position, { config, now }) {
    const resultsBySession = new Map();
    return {
        resultsBySession,
        since: (0,session_progress/* lookBackOf */.uo)(position, now),
        backlog: (0,session_progress/* backlogOf */.xo)(position, now),
        offsets: new Map(Object.entries(position.offsets)),
        listen(earlierCalls) {
            const consume = consumer({ config, earlierCalls });
            const results = [];
            return {
                take(event) {
                    const result = consume(event);
                    if (result !== undefined)
                        results.push(result);
                },
                end: (sessionId) => resultsBySession.set(sessionId, [...(resultsBySession.get(sessionId) ?? []), ...results]),
            };
        },
    };
}
function toUnchecked({ session, scope, reason, harmless }) {
    return { isUnchecked: true, subject: session ?? scope, reason, failed: !harmless };
}
function keptOpen({ id }) {
    const reason = "The session's folder or server could not be read, so its findings stay open.";
    return { isUnchecked: true, subject: id, reason, isOnlyForOpen: true };
}
function createSessionPass(reader, consumers, stored, options) {
    const { now } = options;
    const sharedCollector = (0,collections/* memoize */.Bj)((consumer) => (0,collections/* memoize */.Bj)((position) => createCollector(consumer, JSON.parse(position), options)));
    const collectors = new Map(Object.entries(consumers).map(([id, consumer]) => {
        const position = (0,session_progress/* positionOf */.df)(stored, id, now);
        return [id, sharedCollector(consumer)(JSON.stringify({ ...position, at: (0,session_progress/* lookBackOf */.uo)(position, now) }))];
    }));
    const readAll = (0,collections/* once */.Oo)(async () => {
        const subscriptions = (0,collections/* unique */.Am)(collectors.values());
        const since = subscriptions.length > 0 ? Math.min(...subscriptions.map((one) => one.since)) : now - time/* DAY */.d_;
        const reading = await reader.read(stored.cursors, since, subscriptions, undefined, options.pricing);
        const { gaps } = reading;
        const { cursors, unread } = (0,unread_sessions/* findUnread */.Tf)(stored.cursors, reading, since);
        const sessions = withCosts(reading.sessions);
        const fleet = (await options.readFleet?.(sessions)) ?? { sessions, agents: [], gaps: [] };
        const { watched, depthGaps } = toWatchedSessions(fleet.sessions, options);
        const unchecked = [...[...gaps, ...depthGaps].map(toUnchecked), ...unread.map(keptOpen)];
        const failures = gaps.filter(({ harmless }) => !harmless);
        const hidesSessions = unread.length > 0 || failures.some(({ session, places, isOverLimit }) => session || isOverLimit || !places);
        const shared = { unread, hidesSessions, complete: failures.length === 0, agents: fleet.agents, host: fleet.host };
        return { watched, cursors, failures, unchecked, shared: { ...shared, agentGaps: fleet.gaps.map(toUnchecked) } };
    });
    function collectorOf(auditId) {
        const collector = collectors.get(auditId);
        if (!collector)
            throw new Error(`the ${auditId} audit has no session consumer`);
        return collector;
    }
    return {
        async read(auditId, isWanted = () => true) {
            const { resultsBySession } = collectorOf(auditId);
            const { watched: all, ...rest } = await readAll();
            const watched = all.filter(isWanted);
            const otherIds = new Set(all.flatMap((session) => (isWanted(session) ? [] : session.id)));
            const unchecked = rest.unchecked.filter(({ subject = "" }) => !otherIds.has(subject));
            const results = watched.flatMap((session) => (resultsBySession.get(session.id) ?? []).map((result) => ({ ...result, session })));
            const sessions = watched.filter(({ state }) => state !== "unknown");
            const unknownSessions = watched.filter(({ state }) => state === "unknown");
            return { ...rest.shared, sessions, unknownSessions, results, unchecked, rows: watched.map(rowOf) };
        },
        async readFleet() {
            const { shared, watched } = await readAll();
            return { agents: shared.agents, sessions: watched };
        },
        async progressOf(auditId, staysBehind) {
            const { cursors, failures } = await readAll();
            if (staysBehind) {
                const unmoved = { ...stored, audits: { [auditId]: (0,session_progress/* positionOf */.df)(stored, auditId, now) } };
                return (0,session_progress/* mergeProgress */.o$)([unmoved, { cursors, audits: {} }]);
            }
            const collector = collectorOf(auditId);
            const offsets = Object.fromEntries([...collector.offsets].filter(([key]) => Object.hasOwn(cursors, key)));
            const at = failures.every(({ places }) => places) ? now : collector.since;
            return { cursors, audits: { [auditId]: { at, backlog: (0,unread_sessions/* backlogAfter */.Kd)(failures, collector), offsets } } };
        },
    };
}


/***/ }),

/***/ 9728:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kd: () => (/* binding */ backlogAfter),
/* harmony export */   Tf: () => (/* binding */ findUnread),
/* harmony export */   tP: () => (/* binding */ standInCursors)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26921);
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59227);
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _model_session_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95762);
/* harmony import */ var _model_session_places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94243);





const quotaSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ windows: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })) });
const cursorSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    place: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    digest: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        about: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
            id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
            source: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_model_session_js__WEBPACK_IMPORTED_MODULE_1__/* .SESSION_SOURCES */ .uV).optional(),
            directory: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
        }),
        activeAt: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
        ledger: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ quotas: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(quotaSchema).optional() }).optional(),
    }),
});
const STAND_IN = "unplaced:";
function standInCursors(sessionIds) {
    return Object.fromEntries(sessionIds.map((id) => [`${STAND_IN}${id}`, { digest: { about: { id } } }]));
}
function hiddenBy(gaps) {
    const places = new Set(gaps.flatMap((gap) => gap.places ?? []));
    const hidesAll = gaps.some((gap) => !gap.places);
    return (key, place) => place === undefined
        ? gaps.length > 0
        : hidesAll || (0,_model_session_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placesAround */ .q)(`${place}/${key}`).some((outer) => places.has(outer));
}
function findUnread(stored, reading, since) {
    const gaps = reading.gaps.filter(({ harmless, session }) => !harmless && session === undefined);
    if (gaps.length === 0)
        return { cursors: reading.cursors, unread: [] };
    const readIds = new Set(reading.sessions.map(({ id }) => id));
    const absent = Object.entries(stored).flatMap(([key, cursor]) => {
        const parsed = Object.hasOwn(reading.cursors, key) ? undefined : cursorSchema.safeParse(cursor).data;
        if (!parsed)
            return [];
        const { id = key } = parsed.digest.about;
        return key.startsWith(STAND_IN) && readIds.has(id)
            ? []
            : { ...parsed.digest, id, key, cursor, place: parsed.place };
    });
    const isUnlisted = hiddenBy(gaps.filter(({ isOverLimit }) => !isOverLimit));
    const isOverLimit = hiddenBy(gaps.filter((gap) => gap.isOverLimit));
    const leftOut = absent
        .filter(({ key, place, activeAt = since }) => activeAt >= since && isOverLimit(key, place))
        .sort((a, b) => (b.activeAt ?? since) - (a.activeAt ?? since))
        .slice(0, _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.sessions);
    const hidden = [...absent.filter(({ key, place }) => isUnlisted(key, place)), ...leftOut];
    const unread = hidden
        .filter(({ id }) => !readIds.has(id))
        .map(({ id, about: { source, directory }, ledger, activeAt = 0 }) => {
        const quotaWindows = ledger?.quotas?.flatMap(({ windows }) => windows.map(({ name }) => name)) ?? [];
        return { id, source, directory, lastActiveAt: activeAt, quotaWindows };
    });
    return {
        cursors: { ...Object.fromEntries(hidden.map(({ key, cursor }) => [key, cursor])), ...reading.cursors },
        unread: (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .uniqueBy */ .pD)(unread, ({ id }) => id),
    };
}
function backlogAfter(gaps, { since, backlog }) {
    const failed = new Set(gaps.flatMap(({ places = [], harmless, isOverLimit }) => (harmless || isOverLimit ? [] : places)));
    const entries = [
        ...Object.entries(backlog ?? {}).filter(([place]) => (0,_model_session_places_js__WEBPACK_IMPORTED_MODULE_3__/* .placesAround */ .q)(place).some((outer) => failed.has(outer))),
        ...[...failed].map((place) => [place, (0,_model_session_places_js__WEBPACK_IMPORTED_MODULE_3__/* .wantedSince */ .W)(place, since, [backlog])]),
    ];
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}


/***/ }),

/***/ 42513:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W1: () => (/* binding */ configOf),
  mS: () => (/* binding */ fileLayer),
  CW: () => (/* binding */ judgeConfigFile),
  X5: () => (/* binding */ localLayer),
  O$: () => (/* binding */ optionLayers),
  Ko: () => (/* binding */ overridingOptions),
  HU: () => (/* binding */ readConfigOnDisk),
  e5: () => (/* binding */ readForgeConfig),
  cD: () => (/* binding */ readGivenConfig),
  xo: () => (/* binding */ storedConfigOf)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/adapters/host/files.js
var files = __webpack_require__(2695);
// EXTERNAL MODULE: ./build/adapters/host/git.js
var git = __webpack_require__(82144);
// EXTERNAL MODULE: ./build/audits/registry.js + 88 modules
var registry = __webpack_require__(44505);
// EXTERNAL MODULE: ./build/config/fields.js
var fields = __webpack_require__(63958);
// EXTERNAL MODULE: ./build/config/layers.js
var config_layers = __webpack_require__(72509);
// EXTERNAL MODULE: ./build/config/version.js
var version = __webpack_require__(851);
// EXTERNAL MODULE: ./build/model/errors.js
var errors = __webpack_require__(12011);
// EXTERNAL MODULE: ./build/main/option-table.js
var option_table = __webpack_require__(68526);
;// CONCATENATED MODULE: ./build/main/option-advice.js

const VARIABLES = {
    token: "WATCHDOG_TOKEN",
    "opencode-password": "OPENCODE_SERVER_PASSWORD",
    "webhook-url": "WATCHDOG_WEBHOOK_URL",
    "heartbeat-url": "WATCHDOG_HEARTBEAT_URL",
};
function adviceOnOption(key) {
    const typed = key.toLowerCase().replace(/[_-]/g, "");
    const name = Object.keys(option_table/* OPTIONS */.lw).find((one) => [typed, `${typed}url`].includes(one.replaceAll("-", "")));
    if (!name)
        return undefined;
    const { cli, action } = option_table/* OPTIONS */.lw[name];
    const places = [
        VARIABLES[name] && `the variable ${VARIABLES[name]}`,
        cli && `--${name}`,
        action && `the action's input ${name}`,
    ];
    return `That is not set in the config${VARIABLES[name] ? ", since it is a secret" : ""}. Use ${places.filter(Boolean).join(" or ")}.`;
}

;// CONCATENATED MODULE: ./build/main/load-config.js










const schema = (0,registry/* configSchema */.Qn)(registry/* AUDITS */.ty);
async function readLocalConfig(path) {
    try {
        return { path, content: await (0,files/* readSettingsFile */.ur)(path) };
    }
    catch (error) {
        throw new errors/* UsageError */.eb(`Could not read the config file ${path} (${(0,files/* causeOf */.rl)(error)}). Check the path.`);
    }
}
const loadParser = () => Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(346)]).then(__webpack_require__.bind(__webpack_require__, 18965));
async function parseConfig(source, content) {
    return (await loadParser()).parseLayer(schema, source, content, { elsewhere: adviceOnOption });
}
async function fileLayer(file) {
    return file ? parseConfig(file.path, file.content) : {};
}
async function optionLayers({ config, preset, nameOf }) {
    return [config === undefined ? {} : await parseConfig(nameOf("config"), config), preset ? { preset } : {}];
}
function overridingOptions(options) {
    return ["config", "preset"].filter((name) => options[name]?.trim()).map(options.nameOf);
}
function configOf(layers, repository) {
    return (0,config_layers/* resolveConfig */.pE)(schema, layers, repository);
}
function storedConfigOf({ settings }, overrides, repository) {
    return schema.safeParse(settings, fields/* PARSED_ONCE */.IN).success ? configOf([settings, ...overrides], repository) : undefined;
}
async function readGivenConfig(given, cwd) {
    return { source: "file", path: given, layer: await fileLayer(await readLocalConfig((0,external_node_path_.resolve)(cwd, given))) };
}
async function judgeConfigFile(file, source = "default-branch") {
    if (!file)
        return { source: "defaults", layer: {}, version: (0,version/* versionOf */.E)(undefined, {}) };
    const layer = await (0,errors/* attempt */.CD)(fileLayer(file));
    if (!(0,errors/* isError */.bJ)(layer))
        return { source, path: file.path, layer, version: (0,version/* versionOf */.E)(file, layer) };
    const salvaged = (await loadParser()).salvageLayer(schema, file.content);
    return { source, path: file.path, layer: salvaged, problem: layer.message };
}
async function readForgeConfig(reader, paths = config_layers/* CONFIG_PATHS */.iE, sha) {
    return judgeConfigFile(await reader?.file(paths, sha));
}
async function readConfigOnDisk({ configFile }, checkout, cwd) {
    if (configFile !== undefined)
        return readGivenConfig(configFile, cwd);
    const path = checkout && config_layers/* CONFIG_PATHS */.iE.find((one) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(checkout.folder, one)));
    if (!checkout || !path)
        return undefined;
    const source = (0,git/* isTracked */.Xz)(checkout.folder, path) ? "checkout" : "untracked";
    const file = await (0,errors/* attempt */.CD)(readLocalConfig((0,external_node_path_.join)(checkout.folder, path)));
    return (0,errors/* isError */.bJ)(file)
        ? { source, path, layer: {}, problem: file.message }
        : judgeConfigFile({ ...file, path }, source);
}
async function localLayer(options, checkout, cwd) {
    const reading = await readConfigOnDisk(options, checkout, cwd);
    if (reading?.problem)
        throw new errors/* UsageError */.eb(reading.problem);
    return reading?.layer;
}


/***/ }),

/***/ 5367:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ AGENT_ACTIONS)
/* harmony export */ });
const AGENT_ACTIONS = ["steer", "retry", "resume", "halt"];


/***/ }),

/***/ 61662:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LV: () => (/* binding */ machineTimeZone),
/* harmony export */   Xb: () => (/* binding */ wallClock),
/* harmony export */   _$: () => (/* binding */ isoDate),
/* harmony export */   e2: () => (/* binding */ offsetsIn)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(865);



function offsetsIn(timeZone) {
    const format = (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreErrors */ .yO)(() => new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" }));
    if (!format)
        return undefined;
    return (time) => {
        const [, sign, hours, minutes] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(time)) ?? [];
        return sign ? Number(`${sign}1`) * (Number(hours) * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .HOUR */ .dp + Number(minutes) * _time_js__WEBPACK_IMPORTED_MODULE_1__/* .MINUTE */ .pY) : 0;
    };
}
const cachedOffsetsIn = (0,_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((timeZone) => timeZone === "UTC" ? undefined : offsetsIn(timeZone));
function wallClock(time, timeZone) {
    return time + (cachedOffsetsIn(timeZone)?.(time) ?? 0);
}
function isoDate(time) {
    return new Date(time).toISOString().slice(0, "YYYY-MM-DD".length);
}
function machineTimeZone() {
    const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
    return timeZone && offsetsIn(timeZone) ? timeZone : "UTC";
}


/***/ }),

/***/ 33366:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E$: () => (/* binding */ parseDispatchTitle),
/* harmony export */   Ko: () => (/* binding */ DAILY_FINDING_CAPS),
/* harmony export */   je: () => (/* binding */ dispatchTitle),
/* harmony export */   k2: () => (/* binding */ DISPATCH_TITLE_MARK)
/* harmony export */ });
const DAILY_FINDING_CAPS = {
    "test-skipper": { key: "skips-per-day", unit: "skipped test" },
};
const DISPATCH_TITLE_MARK = "one-off: ";
const DISPATCH_TITLE = new RegExp(`(?:^|\\s)${DISPATCH_TITLE_MARK}(.{1,100}) — (\\w+)$`);
function dispatchTitle(prefix, agent, findingType) {
    return `${prefix} ${DISPATCH_TITLE_MARK}${agent} — ${findingType}`.trim();
}
function parseDispatchTitle(title) {
    const [, agent, findingType] = DISPATCH_TITLE.exec(title) ?? [];
    return agent && findingType ? { agent, findingType } : undefined;
}


/***/ }),

/***/ 22743:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G6: () => (/* binding */ DEFAULT_HOOK_SETTINGS),
/* harmony export */   WI: () => (/* binding */ LOOP_MODES),
/* harmony export */   kC: () => (/* binding */ DENIED_KINDS),
/* harmony export */   qG: () => (/* binding */ REFUSAL_OPENING)
/* harmony export */ });
const REFUSAL_OPENING = "agent-watchdog refused this call.";
const DENIED_KINDS = ["force-merge", "direct-push", "no-verify"];
const LOOP_MODES = ["stop", "advise", "off"];
const DEFAULT_HOOK_SETTINGS = { deny: [...DENIED_KINDS], loops: "stop", prices: {} };


/***/ }),

/***/ 48159:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ HOST_AUDITS)
/* harmony export */ });
const HOST_AUDITS = ["cells", "loops", "supervisor-health", "spend"];


/***/ }),

/***/ 23437:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ZR: () => (/* binding */ withoutEmoji),
/* harmony export */   aZ: () => (/* binding */ possiblePrefixes),
/* harmony export */   lY: () => (/* binding */ afterPrefix),
/* harmony export */   yP: () => (/* binding */ normalizeLabel)
/* harmony export */ });
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f|(?<![\w:]):[\w+-]+:(?!:)/gu;
const PREFIX_END = /[\s/:._|=>\])-]+|(?<=^\p{L}+)(?=\d+(?![\p{L}\d]))/gu;
const MIN_NAMES_SHARING_A_WORD = 3;
function normalizeLabel(name) {
    return name
        .normalize()
        .toLowerCase()
        .replace(/[\s_-]+|\ufe0f/g, "");
}
function withoutEmoji(name) {
    return name.replace(EMOJI, "").trim();
}
function leadingEmoji(name) {
    const [first] = name.matchAll(EMOJI);
    return first?.index === 0 ? first[0] : undefined;
}
function afterPrefix(label, prefix) {
    if (withoutEmoji(prefix) === "")
        return leadingEmoji(label) === prefix ? withoutEmoji(label).toLowerCase() : undefined;
    const keepSeparator = (text) => text.toLowerCase().replace(/\s*([^\p{L}\d\s])\s*/gu, "$1");
    const normalize = /[/:]\s*$/.test(prefix) ? normalizeLabel : keepSeparator;
    const [name, start] = [normalize(withoutEmoji(label)), normalize(prefix)];
    if (!name.startsWith(start))
        return undefined;
    const rest = name.slice(start.length);
    return /\p{L}$/u.test(prefix) && !/^\d+(?![\p{L}\d])/u.test(rest) ? undefined : rest;
}
function possiblePrefixes(name, names, familyWords) {
    const countSharing = (prefix) => names.filter((one) => afterPrefix(one, prefix) !== undefined).length;
    const text = withoutEmoji(name);
    const beginnings = [...text.matchAll(PREFIX_END)].map((match) => text.slice(0, match.index + match[0].length));
    const prefixes = beginnings.filter((prefix) => {
        const word = prefix.toLowerCase().replace(/[^\p{L}\d]/gu, "");
        if (word === "" || prefix === text)
            return false;
        if (/[/:]\s*$/.test(prefix) || /^[a-z] ?[._-]/i.test(prefix) || familyWords.includes(word))
            return true;
        const isNumbered = /\p{L}$/u.test(prefix);
        return countSharing(prefix) >= (isNumbered ? 2 : MIN_NAMES_SHARING_A_WORD);
    });
    const emoji = leadingEmoji(name);
    const emojiPrefix = emoji && countSharing(emoji) > 1 ? [emoji] : [];
    return [...prefixes.map((prefix) => prefix.replace(/(?<=[/:])\s+$/, "")), ...emojiPrefix];
}


/***/ }),

/***/ 16699:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $W: () => (/* binding */ OWN_LABEL_DESCRIPTION),
/* harmony export */   AU: () => (/* binding */ withoutOwnLabels),
/* harmony export */   D4: () => (/* binding */ patternsOf),
/* harmony export */   E3: () => (/* binding */ prefixesOf),
/* harmony export */   E7: () => (/* binding */ findLabel),
/* harmony export */   Od: () => (/* binding */ isLabelNamed),
/* harmony export */   Pz: () => (/* binding */ familyMatcher),
/* harmony export */   T_: () => (/* binding */ labelEndsWith),
/* harmony export */   hU: () => (/* binding */ usesFamily),
/* harmony export */   kF: () => (/* binding */ possibleFamilyMatcher)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23437);


function isLabelNamed(label, name) {
    return [label, (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEmoji */ .ZR)(label)].map(_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP).includes((0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(name));
}
function findLabel(labels, name) {
    const exact = labels.find((label) => (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(label.name) === (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .normalizeLabel */ .yP)(name));
    return exact ?? labels.find((label) => isLabelNamed(label.name, name));
}
const OWN_LABEL_DESCRIPTION = "Created by agent-watchdog";
const FAMILIES = {
    state: ["unverified", "in-progress", "in-review", "completed"],
    type: ["bug", "task", "epic", "legendary"],
    priority: ["critical", "high", "medium"],
};
const FAMILY_WORDS = {
    state: ["state", "status", "stage"],
    type: ["type", "kind"],
    priority: ["priority", "prio", "pri", "p"],
};
function namesOf(family, names) {
    return FAMILIES[family].map((key) => names[key]);
}
function namesOfOtherFamilies(family, names) {
    return Object.keys(FAMILIES).flatMap((other) => (other === family ? [] : namesOf(other, names)));
}
function hasAnyPrefix(label, prefixes) {
    return prefixes.some((prefix) => (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .afterPrefix */ .lY)(label, prefix) !== undefined);
}
function isShared(prefix, family, names) {
    return namesOfOtherFamilies(family, names).some((name) => hasAnyPrefix(name, [prefix]));
}
function prefixesOf(family, names) {
    const members = namesOf(family, names);
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(members.flatMap((name) => {
        const prefixes = (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .possiblePrefixes */ .aZ)(name, members, FAMILY_WORDS[family]);
        return prefixes.find((prefix) => !isShared(prefix, family, names)) ?? prefixes[0] ?? [];
    }));
}
function patternsOf(family, names) {
    const prefixes = prefixesOf(family, names);
    return prefixes.length > 0 ? prefixes.map((prefix) => `${prefix}*`) : namesOf(family, names);
}
function matcher(family, names, prefixes) {
    const own = [...namesOf(family, names), ...(family === "priority" ? [names["ci-blocker"]] : [])];
    const others = [...namesOfOtherFamilies(family, names), names.watchdog];
    return (label) => {
        const isIt = (name) => isLabelNamed(label, name);
        return own.some(isIt) || (hasAnyPrefix(label, prefixes) && !others.some(isIt));
    };
}
function familyMatcher(family, names) {
    const prefixes = prefixesOf(family, names).filter((prefix) => !isShared(prefix, family, names));
    return matcher(family, names, prefixes);
}
function spellingsOf(prefix) {
    const word = /^(\p{L}{2,})[/:._-]$/u.exec(prefix)?.[1];
    return word ? [..."/:._-"].map((separator) => word + separator) : [prefix];
}
function possibleFamilyMatcher(family, names) {
    return matcher(family, names, prefixesOf(family, names).flatMap(spellingsOf));
}
function labelEndsWith(label, phrases) {
    const text = (0,_label_prefixes_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutEmoji */ .ZR)(label).toLowerCase().replace(/['’]/g, "");
    const words = text.match(/[\p{L}\d]+/gu) ?? [];
    const isNegated = (index) => /^(?:no|not|non|never)$/.test(words[index - 1] ?? "");
    return words.some((_, index) => phrases.includes(words.slice(index).join("")) && !isNegated(index));
}
function withoutOwnLabels(labels) {
    return labels.filter(({ description }) => description !== OWN_LABEL_DESCRIPTION);
}
function usesFamily(labels, family, names) {
    const [prefixes, isMember] = [prefixesOf(family, names), familyMatcher(family, names)];
    const members = withoutOwnLabels(labels).filter(({ name }) => isMember(name));
    if (prefixes.length === 0)
        return members.length > 0;
    return prefixes.some((prefix) => {
        const count = members.filter(({ name }) => hasAnyPrefix(name, [prefix])).length;
        return count > (isShared(prefix, family, names) ? 1 : 0);
    });
}


/***/ }),

/***/ 99970:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ listingOrIncomplete)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);

async function listingOrIncomplete(read) {
    const listing = await (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(read);
    return (0,_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .isError */ .bJ)(listing) ? { items: [], incomplete: listing } : listing;
}


/***/ }),

/***/ 62974:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ iterationNumber),
/* harmony export */   $m: () => (/* binding */ isActive),
/* harmony export */   C4: () => (/* binding */ LOOP_FORMATS),
/* harmony export */   VD: () => (/* binding */ LIFECYCLE),
/* harmony export */   hY: () => (/* binding */ hasEnded),
/* harmony export */   hi: () => (/* binding */ silenceNamesOf),
/* harmony export */   rV: () => (/* binding */ REPORTED_HEALTH),
/* harmony export */   zC: () => (/* binding */ madeProgress)
/* harmony export */ });
const LOOP_FORMATS = [
    "native",
    "ralph-claude-code",
    "ralph-orchestrator",
    "open-ralph-wiggum",
    "claude-plugin",
    "ralph-tui",
    "snarktank-ralph",
];
const LIFECYCLE = [
    "initializing",
    "running",
    "paused",
    "handoff",
    "completing",
    "completed",
    "failed",
    "terminated",
];
const REPORTED_HEALTH = ["healthy", "degraded", "stuck", "failing", "terminated"];
function silenceNamesOf({ id, name = id }) {
    return [id, name];
}
function hasEnded({ state }) {
    return state === "completed" || state === "failed" || state === "terminated";
}
function isActive(loop) {
    return loop.state !== "unknown" && !hasEnded(loop);
}
function madeProgress({ newItems, changed }) {
    return newItems === undefined && changed === undefined ? undefined : Boolean(newItems || changed);
}
function iterationNumber({ iterations = 0, history }, index) {
    return Math.max(iterations - history.length, 0) + index + 1;
}


/***/ }),

/***/ 38158:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NB: () => (/* binding */ isMember),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   ih: () => (/* binding */ RECOVERY_KINDS),
/* harmony export */   ni: () => (/* binding */ checkedNothing)
/* harmony export */ });
function isMember({ repository, repositories }) {
    return repositories !== undefined && repository !== "";
}
function failureOf({ status, reason, unchecked }) {
    if (status === "unknown")
        return reason ?? "";
    return status === "ok" ? unchecked.find(({ failed }) => failed)?.reason : undefined;
}
function checkedNothing(audits) {
    return audits.every(({ selfCheck, status }) => selfCheck || status === "unknown" || status === "skipped");
}
const RECOVERY_KINDS = [
    "wake-cell",
    "respawn-cell",
    "handoff-loop",
    "terminate-loop",
    "steer-agent",
    "retry-agent",
    "resume-agent",
    "halt-agent",
];


/***/ }),

/***/ 93122:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ isSameRepository)
/* harmony export */ });
function isSameRepository(a, b) {
    return a.toLowerCase() === b.toLowerCase();
}


/***/ }),

/***/ 94243:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ wantedSince),
/* harmony export */   q: () => (/* binding */ placesAround)
/* harmony export */ });
function placesAround(place) {
    return place.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}
function wantedSince(place, since, backlogs) {
    if (backlogs.every((backlog) => backlog === undefined))
        return since;
    return Math.min(since, ...placesAround(place).flatMap((outer) => backlogs.map((one) => one?.[outer] ?? since)));
}


/***/ }),

/***/ 38796:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bt: () => (/* binding */ emptyProgress),
/* harmony export */   df: () => (/* binding */ positionOf),
/* harmony export */   o$: () => (/* binding */ mergeProgress),
/* harmony export */   uo: () => (/* binding */ lookBackOf),
/* harmony export */   xo: () => (/* binding */ backlogOf)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const LOOK_BACK = _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
const MAX_LOOK_BACK = 30 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_;
function emptyProgress() {
    return { cursors: {}, audits: {} };
}
function offsetOf(cursor) {
    if (!cursor)
        return null;
    const { digest: _totals, place: _place, ...offset } = cursor;
    return offset;
}
function positionOf({ cursors, audits }, auditId, now) {
    const unseen = () => Object.fromEntries(Object.keys(cursors).map((key) => [key, null]));
    return audits[auditId] ?? { at: now - LOOK_BACK, offsets: unseen() };
}
function lookBackOf({ at }, now) {
    return Math.max(now - MAX_LOOK_BACK, Math.min(now - LOOK_BACK, at));
}
function backlogOf({ backlog }, now) {
    const entries = Object.entries(backlog ?? {}).map(([place, since]) => [place, Math.max(since, now - MAX_LOOK_BACK)]);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function rebase({ at, backlog, offsets }, from, to) {
    const entries = (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)([...Object.keys(offsets), ...Object.keys(to)]).flatMap((key) => {
        const offset = Object.hasOwn(offsets, key) ? (offsets[key] ?? null) : offsetOf(from[key]);
        return JSON.stringify(offset) === JSON.stringify(offsetOf(to[key])) ? [] : [[key, offset]];
    });
    return { at, backlog, offsets: Object.fromEntries(entries) };
}
function mergeProgress(records) {
    const latest = new Map(records.flatMap((record) => Object.keys(record.audits).map((id) => [id, record])));
    const stillNeeded = records.flatMap((record) => {
        const positions = Object.entries(record.audits).filter(([id]) => latest.get(id) === record);
        return Object.entries(record.cursors).filter(([key]) => positions.some(([, { offsets }]) => offsets[key] !== null));
    });
    const cursors = { ...Object.fromEntries(stillNeeded), ...records.at(-1)?.cursors };
    const audits = [...latest].map(([id, record]) => [id, rebase(positionOf(record, id, 0), record.cursors, cursors)]);
    return { cursors, audits: Object.fromEntries(audits) };
}


/***/ }),

/***/ 95762:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ RUN_FAILURES),
/* harmony export */   N6: () => (/* binding */ isFailure),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   Qb: () => (/* binding */ RECENT_CALLS),
/* harmony export */   Wp: () => (/* binding */ usageLimitOf),
/* harmony export */   dW: () => (/* binding */ familyFinder),
/* harmony export */   oW: () => (/* binding */ SESSION_STATES),
/* harmony export */   uV: () => (/* binding */ SESSION_SOURCES),
/* harmony export */   ui: () => (/* binding */ isUnfinished),
/* harmony export */   we: () => (/* binding */ isMidTurn),
/* harmony export */   yX: () => (/* binding */ hasResult)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const SESSION_SOURCES = ["opencode", "claude-code", "codex"];
function hasResult({ status, hasNoResult, isCancelled }) {
    return status !== "running" && !hasNoResult && !isCancelled;
}
function isFailure({ status }) {
    return status === "failed" || status === "denied";
}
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
function isUnfinished(state) {
    return ["working", "blocked", "retrying", "failed", "crashed"].includes(state);
}
function isMidTurn(state) {
    return ["working", "blocked", "retrying"].includes(state);
}
const RUN_FAILURES = ["turn-limit", "budget-limit", "errored", "not-started", "subagents-running"];
function familyFinder(sessions) {
    const [byId, byParent] = [
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sessions, ({ id }) => id),
        (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(sessions, ({ parentId }) => parentId),
    ];
    return (rootId) => [...(0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .reachableFrom */ .im)(byId.get(rootId) ?? [], ({ id }) => byParent.get(id))];
}
function isCurrent({ lastActiveAt, isOpen, isInteractive, isStateLive }, now) {
    return now - lastActiveAt <= _time_js__WEBPACK_IMPORTED_MODULE_0__/* .DAY */ .d_ || Boolean(isOpen && (isInteractive || isStateLive));
}
function usageLimitOf({ error, retry }) {
    return error?.limit ?? retry?.limit;
}
const RECENT_CALLS = 60;


/***/ }),

/***/ 84746:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ QUOTA_NEARING_PERCENT),
/* harmony export */   Bh: () => (/* binding */ isEstimate),
/* harmony export */   S3: () => (/* binding */ sumOfAmounts),
/* harmony export */   ZN: () => (/* binding */ UNKNOWN_MODEL),
/* harmony export */   f_: () => (/* binding */ withOwnFigure),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   qG: () => (/* binding */ toMoney)
/* harmony export */ });
/* unused harmony export spreadOver */
/* harmony import */ var big_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49965);
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);


function sumOfAmounts(amounts) {
    const knownAmounts = amounts.filter((amount) => amount !== undefined);
    return knownAmounts.length > 0 ? knownAmounts.reduce((sum, amount) => sum.plus(amount), new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(0)) : undefined;
}
const UNKNOWN_MODEL = "unknown";
const QUOTA_NEARING_PERCENT = 90;
function toMoney(dollars) {
    return dollars.toFixed(10).replace(/\.?0+$/, "");
}
function costOf(items) {
    if (items.length === 1)
        return items[0]?.costUsd;
    return sumOfAmounts(items.map(({ costUsd }) => costUsd))?.toFixed();
}
function tokensOf(charges) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(charges.map(({ tokens }) => tokens));
}
function isEstimate({ costUsd, isOwnFigure }) {
    return costUsd !== undefined && !isOwnFigure;
}
function divide(total, charges, weightOf) {
    let [left, weightLeft] = [total, (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(charges.map(weightOf))];
    return charges.map((charge, index) => {
        const weight = weightOf(charge);
        const part = weight > 0 ? Math.min(1, weight / weightLeft) : 0;
        const rounded = left.times(part).round(10);
        const share = index === charges.length - 1 || rounded.gt(left) ? left : rounded;
        [left, weightLeft] = [left.minus(share), weightLeft - weight];
        return { ...charge, costUsd: share.toFixed() };
    });
}
function spreadOver(charges, total) {
    const unpriced = charges.filter(({ costUsd }) => costUsd === undefined);
    const rest = new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(total).minus(costOf(charges) ?? 0);
    if (unpriced.length === 0 || rest.lte(0))
        return divide(new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(total), charges, ({ costUsd = 0 }) => Number(costUsd));
    const shares = divide(rest, unpriced, ({ tokens }) => tokens).reverse();
    return charges.map((charge) => (charge.costUsd === undefined && shares.pop()) || charge);
}
function withOwnFigure(charges, { costUsd, tokens }) {
    const isSameWork = tokens === undefined || tokens >= tokensOf(charges);
    if (isSameWork)
        return spreadOver(charges, costUsd).map((charge) => ({ ...charge, isOwnFigure: true }));
    return new big_js__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A(costUsd).gt(costOf(charges) ?? 0) ? spreadOver(charges, costUsd) : charges;
}


/***/ }),

/***/ 75174:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText),
/* harmony export */   y: () => (/* binding */ decodeBytes)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27775);

function decodeBytes(content) {
    return new TextDecoder((0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .getBOMEncoding */ .s)(content) ?? "utf-8").decode(content);
}
function decodeText(content) {
    return (typeof content === "string" ? content : decodeBytes(content)).replace(/\r\n?/g, "\n");
}


/***/ }),

/***/ 69952:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BC: () => (/* binding */ shortHash),
/* harmony export */   PS: () => (/* binding */ fnv1a),
/* harmony export */   sc: () => (/* binding */ sha256)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);

function sha256(content, length = 64) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)("sha256").update(content).digest("hex").slice(0, length);
}
function shortHash(...parts) {
    return sha256(JSON.stringify(parts), 12);
}
function fnv1a(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}


/***/ })

};
