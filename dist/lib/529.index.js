export const id = 529;
export const ids = [529];
export const modules = {

/***/ 52439:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bd: () => (/* binding */ patchedFiles),
/* harmony export */   c6: () => (/* binding */ changesInScript),
/* harmony export */   ii: () => (/* binding */ editsInPlace),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   zQ: () => (/* binding */ changesInToolCall)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);
/* harmony import */ var _shell_printed_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62578);
/* harmony import */ var _git_commands_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55178);



const PATCH_HEADER = /^(?:\*\*\* (?:Add|Update|Delete) File: |\+\+\+ (?:b\/)?)([^\t\r]+)/;
function changesInPatch(patch, path = "") {
    let change = { path, added: "", removed: "" };
    const changes = [change];
    for (const line of patch.split("\n")) {
        const file = PATCH_HEADER.exec(line)?.[1];
        if (file) {
            change = { path: file, added: "", removed: "" };
            changes.push(change);
        }
        else if (line.startsWith("+"))
            change.added += `${line.slice(1)}\n`;
        else if (line.startsWith("-"))
            change.removed += `${line.slice(1)}\n`;
    }
    return changes.filter(({ added, removed }) => added || removed);
}
function firstString(input, ...keys) {
    return keys.map((key) => input[key]).find((value) => typeof value === "string");
}
function pathIn(input) {
    return firstString(input, "filePath", "file_path", "path", "notebook_path", "relative_path");
}
function decodeIfBase64(content) {
    return content.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(content) ? atob(content) : content;
}
function changeIn(input, path) {
    const replacement = firstString(input, "newString", "new_string", "new_str", "newText", "new_source");
    const added = replacement ?? firstString(input, "content", "file_text");
    if (!path || added === undefined)
        return [];
    if (replacement === undefined)
        return { path, added: decodeIfBase64(added), removed: "", isWholeFile: true };
    return { path, added, removed: firstString(input, "oldString", "old_string", "old_str", "oldText") ?? "" };
}
function changesInArguments(input) {
    const patch = firstString(input, "patchText", "patch", "input");
    if (patch?.trimStart().startsWith("*** Begin Patch"))
        return changesInPatch(patch);
    const entries = [input.edits, input.files].find(Array.isArray) ?? [];
    return [input, ...entries].flatMap((entry) => entry && typeof entry === "object" ? changeIn(entry, pathIn(entry) ?? pathIn(input)) : []);
}
function patchedFiles(input) {
    const listed = Array.isArray(input.changes) ? input.changes.map((change) => pathIn(change ?? {})) : [];
    const lines = firstString(input, "patchText", "patch", "input")?.split("\n") ?? [];
    return [...listed, ...lines.map((line) => PATCH_HEADER.exec(line)?.[1])].filter((path) => path !== undefined);
}
function changesInToolCall({ kind, input, diff }) {
    if (kind === "write" && diff)
        return changesInPatch(diff, pathIn(input));
    return ["edit", "write", "patch", "mcp", "other", "web"].includes(kind) ? changesInArguments(input) : [];
}
function parseSedExpression(expression) {
    const command = expression.replace(/^\s*(?:(?:\d+|\$|\/(?:[^/\\]|\\.){0,200}\/),?){0,2}\s*/, "");
    if (/^[aic][\\ ]/.test(command))
        return { added: (0,_shell_printed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEscapes */ .x7)(command.slice(2)), removed: "" };
    const delimiter = /^s([^\w\s\\])/.exec(command)?.[1];
    if (!delimiter)
        return [];
    const [, pattern = "", replacement = ""] = command.replaceAll(`\\${delimiter}`, "\0").split(delimiter);
    const restore = (text) => (0,_shell_printed_text_js__WEBPACK_IMPORTED_MODULE_1__/* .expandEscapes */ .x7)(text.replaceAll("\0", delimiter));
    return { added: restore(replacement), removed: restore(pattern).replace(/\\s[*+?]?| [*+?]/g, " ") };
}
function editsInPlace({ program, args }) {
    return ["sed", "perl"].includes(program) && args.some((arg) => /^-[a-z]{0,3}i|^--in-place/.test(arg));
}
function changesOfInPlaceEdit(args) {
    const options = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Zy)(args, "-e --expression -f");
    if (!(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .isOn */ .Mp)(options, "-i --in-place"))
        return [];
    const operands = options.operands.filter(Boolean);
    const flagValues = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "-e --expression");
    const expressions = flagValues.length > 0 ? flagValues : operands.splice(0, 1);
    const edits = expressions.flatMap(parseSedExpression);
    const [added, removed] = [edits.map((edit) => edit.added).join("\n"), edits.map((edit) => edit.removed).join("\n")];
    return operands.slice(0, 20).map((path) => ({ path, added, removed }));
}
function changesInCommand(command) {
    const { program, args, inputs } = command;
    if (program === "sed" || program === "gsed" || program === "perl")
        return changesOfInPlaceEdit(args);
    if (program === "apply_patch" || program === "applypatch")
        return changesInPatch(args[0] ?? inputs.get("-") ?? "");
    const [verb, ...rest] = (0,_git_commands_js__WEBPACK_IMPORTED_MODULE_2__/* .gitArguments */ .D5)(command);
    if (program !== "patch" && verb !== "apply")
        return [];
    const options = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Zy)(verb ? rest : args, "-p -i -d --input");
    if ((0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .isOn */ .Mp)(options, "--check --stat --dry-run -R --reverse"))
        return [];
    return changesInPatch(inputs.get((verb ? options.operands[0] : (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_0__/* .valuesOf */ .sm)(options, "-i --input")[0]) ?? "-") ?? "");
}
function changesInScript({ commands, writes }, { input }) {
    return [
        ...changesInArguments({ patchText: input.patchText }),
        ...writes.map(({ path, text, appends }) => ({ path, added: text, removed: "", isWholeFile: !appends })),
        ...commands.flatMap(changesInCommand),
    ];
}


/***/ }),

/***/ 55178:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  W0: () => (/* binding */ branchOf),
  D5: () => (/* binding */ gitArguments),
  j$: () => (/* binding */ plannedBypasses),
  fD: () => (/* binding */ plannedPushes)
});

// UNUSED EXPORTS: createdBranchOf, parseGitCommand, refspecsOf

// EXTERNAL MODULE: ./build/analysis/shell/options.js
var shell_options = __webpack_require__(26804);
;// CONCATENATED MODULE: ./build/analysis/calls/git-config.js
function normalizeKey(key) {
    return key.replace(/^[^.]*|[^.]*$/g, (part) => part.toLowerCase());
}
function splitSetting(text) {
    const [key = "", ...value] = text.split("=");
    return [key, value.join("=")];
}
function settingsIn(environment) {
    const numbered = [...environment]
        .filter(([name]) => name.startsWith("GIT_CONFIG_KEY_"))
        .map(([name, key]) => [key, environment.get(name.replace("KEY", "VALUE"))]);
    const listed = environment.get("GIT_CONFIG_PARAMETERS")?.match(/'[^']*'(?:='[^']*')?/g) ?? [];
    return [...numbered, ...listed.map((text) => splitSetting(text.replaceAll("'", "")))];
}
function givenConfig(git, key) {
    const { environment } = git.command;
    const fromOptions = git.global.flags.flatMap(([flag, text = ""]) => {
        const [name, value = ""] = splitSetting(text);
        if (flag === "--config-env")
            return [[name, environment.get(value)]];
        return flag === "-c" ? [[name, value]] : [];
    });
    const settings = [...settingsIn(environment), ...fromOptions];
    return settings.flatMap(([name, value]) => (normalizeKey(name) === key ? (value ?? []) : []));
}

;// CONCATENATED MODULE: ./build/analysis/calls/git-commands.js


const GIT_VALUE_FLAGS = "-C -c --git-dir --work-tree --namespace --config-env";
const VALUE_FLAGS = new Map([
    ["push", "-o --push-option --repo --receive-pack --exec"],
    ["commit", "-m -F -c -C -t --message --file --author --date --fixup --squash --template --trailer --cleanup"],
    ["merge", "-m -F -s -X --message --file --strategy --strategy-option"],
    ["checkout", "-b -B --orphan"],
    ["switch", "-c -C --create --force-create --orphan"],
    ["branch", "-u --set-upstream-to"],
    ["rebase", "-s -X -x --onto --strategy --strategy-option --exec"],
    ["worktree", "-b -B --reason"],
    ["clone", "-b -c -j -o --branch --config --depth --filter --jobs --origin --reference"],
]);
function gitArguments({ program, args }) {
    return program === "git" ? (0,shell_options/* parseArgs */.Zy)(args, GIT_VALUE_FLAGS, true).operands : [];
}
function parseGitCommand(command) {
    if (command.program !== "git")
        return undefined;
    const global = (0,shell_options/* parseArgs */.Zy)(command.args, GIT_VALUE_FLAGS, true);
    const [verb = "", ...args] = global.operands;
    const words = verb === "commit" ? args.map((arg) => arg.replace(/^(-[aeinopqsv]*[uS]).+/s, "$1")) : args;
    const options = (0,shell_options/* parseArgs */.Zy)(words, VALUE_FLAGS.get(verb) ?? "");
    return (0,shell_options/* isOn */.Mp)(options, "-h --help") ? undefined : { command, global, verb, options };
}
function branchOf(ref) {
    return ref.replace(/^(?:refs\/)?heads\//, "");
}
function refspecsOf({ options }) {
    return options.operands.slice(1).filter((_, at, all) => all[at] !== "tag" && all[at - 1] !== "tag");
}
function createdBranchOf({ options }) {
    return (0,shell_options/* valuesOf */.sm)(options, "-b -B -c -C --create --force-create --orphan")[0];
}
function planPush(git, checkedOut) {
    const { command, global, verb, options } = git;
    const refspecs = refspecsOf(git);
    const destinations = refspecs.map((refspec) => refspec.slice(refspec.lastIndexOf(":") + 1).replace("+", ""));
    const branches = destinations.map(branchOf).filter((name) => !/^(?:HEAD|@|)$|[$*`{]|^refs\//.test(name));
    const isBare = options.operands.length < 2 && !(0,shell_options/* isOn */.Mp)(options, "--tags");
    const pushesHead = isBare || destinations.some((name) => name === "HEAD" || name === "@");
    return {
        command,
        global,
        verb,
        options,
        branches,
        impliedBranch: pushesHead && !(0,shell_options/* isOn */.Mp)(global, "-C --git-dir") ? checkedOut : undefined,
        hasUnnamedBranches: refspecs.length === 0 || branches.length < refspecs.length,
        isDryRun: (0,shell_options/* isOn */.Mp)(options, "-n --dry-run"),
    };
}
function branchAfter(git) {
    const [{ command, global, options }, created] = [git, createdBranchOf(git)];
    const isUnsure = command.conditional || (0,shell_options/* isOn */.Mp)(global, "-C --git-dir") || (0,shell_options/* isOn */.Mp)(options, "-d --detach");
    return isUnsure ? undefined : (created ?? (options.operands.length === 1 ? options.operands[0] : undefined));
}
function plannedPushes(commands, startingBranch) {
    let checkedOut = startingBranch;
    return commands.flatMap((command) => {
        const git = parseGitCommand(command);
        if (/^(?:cd|pushd|popd)$/.test(command.program))
            checkedOut = undefined;
        if (command.program === "gh" && command.args.includes("checkout"))
            checkedOut = undefined;
        if (git?.verb === "checkout" || git?.verb === "switch")
            checkedOut = branchAfter(git);
        return git?.verb === "push" ? planPush(git, checkedOut) : [];
    });
}
const HOOKS_OFF = /^(?:HUSKY=0|LEFTHOOK=(?:0|false)|(?:HUSKY_SKIP_HOOKS|OVERCOMMIT_DISABLE|SKIP_SIMPLE_GIT_HOOKS)=(?:1|true))$/;
const HOOKS_PATH = /^core\.hookspath$/i;
function leadsToNoHooks(path) {
    return !/hooks|husky|^\$\w|^\$\{/i.test(path) || /no[-_]?hooks|empty|disabled/i.test(path);
}
function bypassOf(git, configuredPath) {
    const [flag = "--verify"] = git.options.flags.findLast(([name]) => /^--(?:no-)?veri(?:fy?)?$/.test(name) || (name === "-n" && git.verb === "commit")) ?? [];
    if (!flag.startsWith("--veri"))
        return "--no-verify";
    const path = givenConfig(git, "core.hookspath").at(-1) ?? configuredPath;
    if (path !== undefined && leadsToNoHooks(path))
        return "core.hooksPath";
    return [...git.command.environment].map((pair) => pair.join("=")).find((setting) => HOOKS_OFF.test(setting));
}
function plannedBypasses(commands) {
    let configuredPath;
    return commands.flatMap((command) => {
        const git = parseGitCommand(command);
        if (!git)
            return [];
        const { verb, options } = git;
        const key = verb === "config" ? options.operands.findIndex((word) => HOOKS_PATH.test(word)) : -1;
        if (key >= 0)
            configuredPath = options.operands[key + 1];
        const makesNothing = (0,shell_options/* isOn */.Mp)(options, verb === "push" ? "-n --dry-run" : "--dry-run --abort --quit");
        const by = ["commit", "merge", "push"].includes(verb) && !makesNothing && bypassOf(git, configuredPath);
        return by ? Object.assign(git, { by }) : [];
    });
}


/***/ }),

/***/ 13505:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ TEST_WORDS)
/* harmony export */ });
const TEST_WORDS = "(?:c|go|nex|py|run|unit|vi)?tests?|jest|mocha|ava|rspec|phpunit|tox|gotestsum|behave|bats|e2e";


/***/ }),

/***/ 42927:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  EU: () => (/* binding */ MAX_DIFF_LENGTH),
  sL: () => (/* binding */ isJudged),
  rl: () => (/* binding */ reviewChange)
});

// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
// EXTERNAL MODULE: ./build/analysis/policy/suppressions.js
var suppressions = __webpack_require__(55552);
;// CONCATENATED MODULE: ./build/analysis/changes/patterns.js
function anyOf(...patterns) {
    return new RegExp(patterns.map(({ source }) => source).join("|"), patterns[0]?.flags);
}
function oneOf(...words) {
    return new RegExp(`^(?:${words.join("|").replaceAll(" ", "|")})$`);
}
function sequence(...patterns) {
    return new RegExp(patterns.map(({ source }) => `(?:${source})`).join(""), patterns[0]?.flags);
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/gate-files.js

function named(...names) {
    return sequence(/^|\//, anyOf(...names), /$/);
}
const FILE_KINDS = {
    ci: anyOf(/^\.(?:github|gitea|forgejo)\/(?:workflows|actions)\/.*\.ya?ml$|^Jenkinsfile$/, /^(?:\.circleci\/config|\.gitlab-ci|\.travis|azure-pipelines|\.woodpecker(?:\/.*)?)\.ya?ml$/, /^(?:\.pre-commit-config|lefthook)\.ya?ml$/),
    script: named(/(?:GNU)?[mM]akefile|[jJ]ustfile|Taskfile\.ya?ml|\.husky\/[\w-]+/, /(?:\.?ci|scripts?|bin)\/(?:test|check|lint|ci)[\w-]*/, /[\w-]*(?:test|check|lint|ci|verify)[\w-]*\.sh|\.?ci\/[\w-]+\.sh/),
    test: named(/(?:jest|vitest|playwright|cypress|karma|ava)\.(?:[\w-]+\.)?conf(?:ig)?\.\w+|\.mocharc\.\w+/, /\.?pytest\.(?:ini|toml)|conftest\.py|\.rspec|(?:spec|rails|test)_helper\.rb|Rakefile|nextest\.toml/),
    lint: named(/\.eslintrc(?:\.\w+)?|eslint\.config\.\w+|biome\.jsonc?|\.oxlintrc\.json/, /\.?ruff\.toml|\.flake8|\.?pylintrc|\.golangci\.\w+|\.?clippy\.toml|\.rubocop\.yml|checkstyle\.xml/),
    types: named(/[tj]sconfig(?:\.(?!build|cjs|esm)[\w-]+)?\.json|\.?mypy\.ini|pyrightconfig\.json/),
    coverage: named(/\.coveragerc|\.?codecov\.ya?ml|\.(?:nyc|c8)rc(?:\.\w+)?/, /\.simplecov|\.?tarpaulin\.toml|\.testcoverage\.ya?ml/),
    project: named(/package\.json|deno\.jsonc?|(?:vite|next)\.config\.\w+/, /pyproject\.toml|setup\.cfg|tox\.ini|Cargo\.toml|pom\.xml|build\.gradle(?:\.kts)?/),
    "ignore-list": named(/\.eslintignore/),
};
function gateFileKindOf(path) {
    if (/(?:^|\/)(?:examples?|templates?|docs?|benchmarks?|fuzz)\//.test(path))
        return undefined;
    return Object.keys(FILE_KINDS).find((kind) => FILE_KINDS[kind].test(path));
}

;// CONCATENATED MODULE: ./build/analysis/changes/lexicons.js

const DOUBLE_QUOTED = /"(?:\\.|[^"\\\n])*"?/;
const SINGLE_QUOTED = /'(?:\\.|[^'\\\n])*'?/;
const CHARACTER = /'(?:\\[^'\n]{1,9}|\\'|[^'\\\n])'/;
const TRIPLE_QUOTED = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/;
const TEMPLATE = /`[\s\S]*?(?:(?<!\\)`|$)/;
const RAW_BACKTICKS = /`[^`]*`?/;
const RUST_RAW = /\br#+"[\s\S]*?(?:"#+|$)/;
const HEREDOC = /<<[~-]['"]?(?<end>[A-Z_]+)\b[\s\S]*?(?:\n[ \t]{0,80}\k<end>\b|$)/;
const PATTERN = /\/(?<=[(,=:~] ?\/)(?:\\.|[^/\\\n]){1,200}\//;
const SLASH_COMMENT = /\/\/(?!go:build | ?\+build ).*|\/\*[\s\S]*?(?:\*\/|$)/;
const HASH_COMMENT = /#.*/;
const END_OF_BLOCK_COMMENT = /(?:(?![^\n]*\/\*)[^\n]*\n){0,200}?[ \t]*\*\//;
const END_OF_BACKTICKS = /[^`]*(?<![(=,:"'] ?)`(?=[ \t]*[,;)])/;
const END_OF_TRIPLE_QUOTES = /(?:(?![^\n]*""")[^\n]*\n){0,200}[^"\n]*(?<![=(,:]\s{0,40}[rfb]{0,2})"""(?=[,;).]|\n)/;
const END_OF_RUST_RAW = /[^#]*"#(?=[,;)\n])/;
const END_OF_HEREDOC = /(?:(?![^\n]*<<[~-])[^\n]*\n){0,200}?[ \t]+[A-Z]{3,12}(?=\n)/;
function lexicon(comment, strings, ends = []) {
    return {
        tokens: new RegExp(`(${comment.source})|${anyOf(...strings).source}`, "g"),
        openAtStart: ends.length > 0 ? new RegExp(`^(?:${anyOf(...ends).source})`) : undefined,
    };
}
const QUOTED = [DOUBLE_QUOTED, SINGLE_QUOTED];
const LEXICONS = {
    javascript: lexicon(SLASH_COMMENT, [TEMPLATE, ...QUOTED, PATTERN], [END_OF_BLOCK_COMMENT, END_OF_BACKTICKS]),
    python: lexicon(HASH_COMMENT, [TRIPLE_QUOTED, ...QUOTED], [END_OF_TRIPLE_QUOTES]),
    go: lexicon(SLASH_COMMENT, [RAW_BACKTICKS, DOUBLE_QUOTED, CHARACTER], [END_OF_BACKTICKS]),
    rust: lexicon(SLASH_COMMENT, [RUST_RAW, DOUBLE_QUOTED, CHARACTER], [END_OF_RUST_RAW]),
    java: lexicon(SLASH_COMMENT, [TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER], [END_OF_BLOCK_COMMENT]),
    ruby: lexicon(/#.*|(?<!.)=begin[\s\S]*?(?:\n=end|$)/, [HEREDOC, ...QUOTED, PATTERN], [END_OF_HEREDOC]),
    settings: lexicon(/(?<!\S)(?:#|\/\/).*|(?<!\S)\/\*\s[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)/, QUOTED),
};
const FILLER = "\u00b7";
function mask(text, { tokens, openAtStart }, startsOpen) {
    const blank = (part) => part.replace(/[^\n]/g, " ");
    const fill = (part) => part.replace(/\S/g, FILLER);
    const head = (startsOpen && openAtStart?.exec(text)?.[0]) || "";
    const rest = text.slice(head.length);
    const isComment = head.endsWith("*/");
    return {
        code: (isComment ? blank(head) : head) + rest.replace(tokens, (token, comment) => (comment ? blank(token) : token)),
        bare: (isComment ? blank(head) : fill(head)) +
            rest.replace(tokens, (token, comment) => (comment ? blank(token) : fill(token))),
    };
}

;// CONCATENATED MODULE: ./build/analysis/changes/languages.js


const javascript = {
    extension: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
    lexicon: LEXICONS.javascript,
    indent: 2,
    testFile: /[._-](?:test|spec|cy|e2e)(?:-d)?\.[cm]?[jt]sx?$|(?:^|\/)(?:__tests__|test)\/.*\.[cm]?[jt]sx?$|(?:^|\/)test\.[cm]?[jt]s$/,
    test: sequence(/^(?:await |return )?(?:[xf]?(?:it|test|specify)|(?:t|Deno|QUnit)\.test)/, /(?:\.(?:skip|skipIf|runIf|only|todo|fails?|failing|fixme|each|for|concurrent|serial|sequential)|\[·+\])*[(·]/),
    suite: /^(?:await )?(?:[xf]?(?:describe|context|suite)|test\.describe)(?:\.\w+|\[·+\])*[(·]/,
    function: /^(?:export )?(?:default )?(?:async )?(?:function\b\*? ?|(?:const|let) (?=\w+ = (?:async )?(?:function|\(.*=>)))(?<name>[\w$]+)/,
    setUp: /^(?:test\.)?before(?:Each|All)?\(/,
    skip: anyOf(/^(?:await )?x(?:it|test|describe|context|specify)\b[.(]/, /\b(?:it|test|describe|context|suite|specify)(?:\.\w+)*\.(?:skip|skipIf|runIf|todo|fixme|fails?|failing|ignore)\b/, /^(?:it|test|describe)\[·+\]\(/, /\b(?:this|t|ctx|context|testInfo)\.(?:skip|todo)\(/, /^(?:pending|skip)\(|= \w+\.skip\b/, /^(?:await )?(?:t\.|Deno\.)?(?:it|test|describe|suite)\(.*\{.*\b(?:skip|todo|ignore|fails): (?!false)/),
    focus: anyOf(/^f(?:it|describe)[.(]|^(?:await )?(?:it|test|describe|context|suite|specify)(?:\.\w+)*\.only\b/, /^(?:await )?(?:it|test|describe)\(.*\{.*\bonly: true/),
    table: /\.(?:each|for)\b|\b\w*(?:[cC]ases|CASES|[tT]ests|[tT]able|[sS]cenarios|[vV]ectors)\b.*= \[|^for \(.* of \[/,
};
const python = {
    extension: /\.pyi?$/,
    lexicon: LEXICONS.python,
    indent: 4,
    testFile: /(?:^|\/)(?:test[^/]*|[^/]*_tests?)\.py$/,
    test: /^(?:async )?def (?<name>test\w*)/,
    suite: /^class (?<name>Test\w*|\w+(?=\(.*Test))/,
    function: /^(?:async )?def (?<name>\w+)/,
    setUp: /^(?:async )?def (?:set[uU]p|pytest_)/,
    skip: anyOf(/\bmark\.(?:skip|skipif|xfail)\b/, /^@(?:\w+\.)?(?:skip|skipIf|skipUnless|skipif|xfail|expectedFailure)\b/, /\bpytest\.(?:skip|xfail|exit)\(|\.skipTest\(/, /^raise (?:\w+\.)*SkipTest\b|\b__test__ = False/, /^(?:skip|xfail)\(·/),
    table: /\bparametrize\(|\bparameterized\b|\bparams=|\b\w*(?:cases|CASES|scenarios|vectors)\b.*= [[(]|^for .* in [[(]/,
};
const go = {
    extension: /\.go$/,
    lexicon: LEXICONS.go,
    indent: 1,
    testFile: /_test\.go$/,
    test: /^func (?:\(.*?\) )?(?<name>(?:Test(?!Main\b)|Fuzz)(?![a-z])\w*)\(|^\w+\.Run\(·|^[XPF]?It\(/,
    suite: /^(?:var _ = )?[XPF]?(?:Describe|Context)\(/,
    function: /^func (?:\(.*?\) )?(?<name>\w+)/,
    setUp: /^func (?:\(.*?\) )?(?:TestMain|Setup\w+|init)\(/,
    skip: /\b(?:\w{1,2}|T\(\))\.Skip(?:f|Now)?\(|^Skip\(|^[XP](?:It|Describe|Context)\(|^\/\/(?:go:build| ?\+build) |^os\.Exit\(0\)/,
    focus: /^(?:var _ = )?F(?:It|Describe|Context)\(/,
    table: /\]struct ?\{|^\}\{$|\b\w*(?:[cC]ases|[tT]ests|[tT]able)\b.*= (?:\[\]|map\[)/,
};
const rust = {
    extension: /\.rs$/,
    lexicon: LEXICONS.rust,
    indent: 4,
    testFile: /(?:^|\/)tests\/.*\.rs$|(?:^|[/_])tests?\.rs$/,
    inlineTests: /^(?:pub )?mod \w*tests?\w* \{/,
    testAttribute: /^#\[(?:\w+::)*(?:test|rstest|test_case|wasm_bindgen_test|quickcheck)\b/,
    suite: /^(?:pub )?mod (?<name>\w+)/,
    function: /^(?:pub(?:\(\w+\))? )?(?:(?:async|const|unsafe) )*fn (?<name>\w+)/,
    skip: anyOf(/#\[(?:ignore\b|should_panic\b|cfg_attr\(.*\bignore\b)/, /^#!?\[cfg\((?!test\)).*(?:\bany\(\)|\b(?:false|FALSE|never|ignore|disabled?|skip\w*)\b|\btest, not\(test\))/),
    table: /\b\w*(?:cases|CASES|tests|table)\b.*= (?:&|vec!)?\[|^for .* in (?:&|vec!)?\[/,
};
const java = {
    extension: /\.(?:java|kt)$/,
    lexicon: LEXICONS.java,
    indent: 4,
    testFile: /(?:^|\/)Test\w*\.\w+$|(?:Tests?|TestCase|IT|Spec)\.\w+$/,
    test: /^public void (?<name>test\w*)\(\)/,
    testAttribute: /^@(?:[\w.]+\.)?(?:Test|ParameterizedTest|RepeatedTest|TestFactory|TestTemplate)\b/,
    suite: /^(?:(?:public|final|static|abstract) )*class (?<name>\w+)/,
    function: /^(?:@\w+ )*(?:(?:public|private|protected|static|final) )*(?:void|fun|Stream<.*>)(?: (?<name>\w+|`.*`) ?\(|$)/,
    setUp: /\bvoid (?:set[uU]p|before|init)\w*\(/,
    skip: anyOf(/@(?:[\w.]+\.)?(?:Disabled\w*|Enabled\w+|Ignore)\b/, /^@Test\(.*\b(?:enabled ?= ?false|expected ?= ?(?:AssertionError|Throwable))/, /^(?:[\w.]+\.)?(?:assume(?:True|False|That)\(|abort\()/, /^throw new (?:SkipException|TestAbortedException|AssumptionViolatedException)/),
    table: /^@(?:Csv|Value)Source\b|\bStream\.of\(|\bObject\[\]\[\]/,
};
const ruby = {
    extension: /\.rb$/,
    lexicon: LEXICONS.ruby,
    indent: 2,
    testFile: /_(?:spec|test)\.rb$|(?:^|\/)(?:test|spec)_(?!helper)[^/]*\.rb$/,
    test: /^def (?<name>test_\w*[?!]?)|^[xf]?(?:it|specify|example|scenario|test|its)(?:[ (]·| do\b| \{)/,
    suite: /^(?:RSpec\.)?[xf]?(?:describe|context|feature|shared_examples(?:_for)?)[ (]|^class (?<name>\w+) < .*Test/,
    function: /^def (?:self\.)?(?<name>\w+)/,
    setUp: /^(?:def setup|before|setup)\b/,
    skip: anyOf(/^(?:RSpec\.)?x(?:it|specify|example|scenario|describe|context|feature)\b/, /^(?:before \{ )?(?:skip|pending|omit)(?:$|[ (](?! ?=))/, /^(?:RSpec\.)?(?:it|specify|scenario|describe|context)\b.*, (?::(?:skip|pending)\b|(?:skip|pending): (?!false)|if: false)/),
    focus: anyOf(/^f(?:it|specify|describe|context)[ (]|^focus\b/, /^(?:RSpec\.)?(?:it|describe|context)\b.*, (?::focus\b|focus: true)/),
    table: /\b\w*(?:cases|CASES)\b.*= [[{]|^where\b|^\[$/,
};
const LANGUAGES = [javascript, python, go, rust, java, ruby];
function languageOf(path) {
    return LANGUAGES.find(({ extension }) => extension.test(path));
}
const TEST_FOLDER = /(?:^|\/)(?:tests?|specs?|__tests__|e2e|testsuite|[\w-]+[_-]tests?)\/|(?:^|\/)conftest\.py$/;
const FOREIGN_FOLDER = /(?:^|\/)(?:node_modules|vendor|third[_-]party|dist|testdata|(?:__)?fixtures?(?:__)?|__snapshots__)\/|\.min\.js$/;
function isTestPath(path) {
    return TEST_FOLDER.test(path) || (languageOf(path)?.testFile.test(path) ?? false);
}
function isForeignPath(path) {
    return FOREIGN_FOLDER.test(path);
}

;// CONCATENATED MODULE: ./build/analysis/changes/outline.js


const MAX_LINE_LENGTH = 1000;
const MAX_STATEMENT_LINES = 40;
const MAX_STATEMENT_LENGTH = 2000;
const MAX_DEPTH = 24;
function outline(file, lexicon) {
    const hunks = file.hunks.map((hunk) => outlineHunk(file, hunk, lexicon));
    return { ...file, before: hunks.flatMap(({ before }) => before), after: hunks.flatMap(({ after }) => after) };
}
function outlineHunk({ path, status }, hunk, lexicon) {
    const linesWithout = (kind) => hunk.lines.filter((line) => line.kind !== kind);
    const textOf = (lines) => lines.map(({ text }) => `${text.slice(0, MAX_LINE_LENGTH)}\n`).join("");
    const startsOpen = !hunk.startsFile &&
        [linesWithout("added"), linesWithout("removed")].every((lines) => lexicon.openAtStart?.test(textOf(lines)));
    const maskSide = (without) => {
        const lines = linesWithout(without);
        const masked = mask(textOf(lines), lexicon, startsOpen);
        const [code, bare] = [masked.code.split("\n"), masked.bare.split("\n")];
        return new Map(lines.map((line, index) => [line, { code: code[index] ?? "", bare: bare[index] ?? "" }]));
    };
    const toLines = (side, other) => {
        const lines = [...side].flatMap(([line, code]) => {
            const isChanged = other.get(line)?.bare !== code.bare;
            return toLine(code, path, status === "deleted" ? null : Math.max(1, line.number), isChanged) ?? [];
        });
        const heading = toLine(mask(hunk.heading, lexicon, false), path, null, false);
        return nest(lines, heading && { ...heading, isHeading: true });
    };
    const [before, after] = [maskSide("added"), maskSide("removed")];
    return { before: toLines(before, after), after: toLines(after, before) };
}
function toLine({ code, bare }, path, number, isChanged) {
    const [indent, end] = [code.search(/\S/), code.trimEnd().length];
    if (indent < 0)
        return undefined;
    return {
        code: code.slice(indent, end),
        bare: bare.slice(indent, end),
        path,
        number,
        indent,
        isChanged,
        children: [],
    };
}
function continuesStatement({ bare }) {
    return /^[)\]]|^\{$/.test(bare);
}
function nest(lines, heading) {
    const open = heading ? [heading] : [];
    lines.forEach((line, index) => {
        line.below = lines[index + 1];
        const isQuoted = line.indent === 0 && line.bare.startsWith(FILLER) && open.length > 1;
        const isInside = isQuoted || continuesStatement(line);
        let closed;
        while (!isQuoted && (open.at(-1)?.indent ?? -1) >= line.indent + (isInside ? 1 : 0))
            closed = open.pop();
        line.parent = open.at(-1);
        line.parent?.children.push(line);
        if (closed && !closed.isHeading && !isInside)
            [line.previous, closed.next] = [closed, line];
        if (!isInside && open.length < MAX_DEPTH)
            open.push(line);
    });
    return lines;
}
function ancestorsOf({ parent }) {
    return parent ? [parent, ...ancestorsOf(parent)] : [];
}
function descendantsOf({ children }) {
    return children.flatMap((child) => [child, ...descendantsOf(child)]);
}
function depthOf(bare) {
    return (bare.match(/[([{]/g)?.length ?? 0) - (bare.match(/[)\]}]/g)?.length ?? 0);
}
function statementAt(first) {
    const lines = [first];
    let [depth, length] = [depthOf(first.bare), first.code.length];
    for (let line = first; line.below && lines.length < MAX_STATEMENT_LINES; line = line.below) {
        const goesOn = /(?:[\\.]|&&|\|\|)$/.test(line.bare) || (line.bare.endsWith(",") && line.below.indent > first.indent);
        if (depth <= 0 && !goesOn && !line.below.bare.startsWith("."))
            break;
        length += line.below.code.length;
        if (length > MAX_STATEMENT_LENGTH)
            break;
        lines.push(line.below);
        depth += depthOf(line.below.bare);
    }
    const join = (form) => lines.map((line) => line[form]).join(" ");
    return { code: join("code"), bare: join("bare"), lines, isChanged: lines.some(({ isChanged }) => isChanged) };
}
function sliceCode({ code, bare }, start, end) {
    const part = code.slice(start, end);
    const from = start + Math.max(0, part.search(/\S/));
    const to = start + part.trimEnd().length;
    return { code: code.slice(from, to), bare: bare.slice(from, to) };
}
const orBracket = (0,collections/* memoize */.Bj)((source) => new RegExp(`[()[\\]{}]|${source}`, "g"));
function splitCode(text, separator) {
    const parts = [];
    let [start, end, depth] = [0, text.bare.length, 0];
    for (const { 0: token, index } of text.bare.matchAll(orBracket(separator.source))) {
        if ("([{".includes(token))
            depth++;
        else if (")]}".includes(token))
            depth--;
        else if (depth === 0) {
            parts.push(sliceCode(text, start, index));
            start = index + token.length;
        }
        if (depth < 0) {
            end = index;
            break;
        }
    }
    return { parts: [...parts, sliceCode(text, start, end)].filter(({ code }) => code), rest: sliceCode(text, end + 1) };
}
function fingerprint(code) {
    return code.replace(/[\s;,()]/g, "").replace(/['`]/g, '"');
}

;// CONCATENATED MODULE: ./build/analysis/changes/problem.js
function problemAt(type, { path, number, code }, description, name) {
    return { type, path, line: number, name, description, excerpt: code };
}

// EXTERNAL MODULE: ./build/analysis/calls/test-words.js
var test_words = __webpack_require__(13505);
// EXTERNAL MODULE: ./build/analysis/shell/parse.js + 2 modules
var parse = __webpack_require__(46042);
;// CONCATENATED MODULE: ./build/analysis/changes/gates/checks.js





const CHECK_WORDS = [
    ["type checker", /\b(?:tsc|mypy|(?:based)?pyright|type-?check|check[:-]types|test[:-]types|typing|tsd|srb)\b/],
    [
        "linter",
        anyOf(/lint\b/, /\b(?:ruff|flake8|clippy|rubocop|standardrb|vet|staticcheck|checkstyle|shellcheck|biome|pre-commit(?!-ci)|prek)\b/),
    ],
    ["tests", anyOf(new RegExp(String.raw `(?:\b|_)(?:${test_words/* TEST_WORDS */.Z}|spec|unit|nox)(?:\b|_)`), /^(?:verify|check)$/)],
    ["coverage check", /\b(?:coverage|cov|tarpaulin|nyc|c8)\b/],
];
const ANY_CHECK_WORD = new RegExp([...CHECK_WORDS.map(([, { source }]) => source), "verify|check"].join("|"));
const RUNNER = oneOf("npm npx pnpm yarn bunx? deno node python[\\d.]* uvx? poetry pdm hatch pipenv go cargo cross make just task", "rake bundle rails ruby mvnw? gradlew? (?:ba)?sh turbo nx playwright coverage c8 nyc xvfb-run cross-env");
const PREPARES = (0,collections/* setOf */.s4)("install add sync ci i get update build fetch remove uninstall config clean combine xml html publish");
const NOT_A_GATE = /^--(?:version|watch\w*|fix|write|ui|update\w*|inspect.*)$|^-u$|:(?:watch|fix)$/;
const COMMAND_KEY = /^(?:- )?(?:run|script|command|commands|cmd|entry) ?[:=] ?(?:[|>][-+]? ?)?|^sh (?=["'])/;
const HANDLES_FAILURE = /\bexit (?:[1-9]|"?\$)|\$\?|\bfalse\b|^(?:if|while|until) |\|\| *[({]/;
function scriptOn(line, fileKind) {
    const { code, path } = line;
    if (path.endsWith(".json")) {
        const [, name = "", script] = /^"([^"]*)": ?"(.*)",?$/.exec(code) ?? [];
        if (/version|publish|release|pack$/.test(name))
            return undefined;
        return /^[@\w/-]+$/.test(name) && /^[\^~<>=*\d]|^\w+:/.test(script ?? "")
            ? undefined
            : script?.replaceAll('\\"', '"');
    }
    const prerequisites = /akefile$/.test(path) && line.indent === 0
        ? /^(?:all|ci|check|test|verify): ([\w -]+)$/.exec(code)?.[1]
        : undefined;
    if (prerequisites)
        return prerequisites.replace(/\S+/g, "make $&;").replace(/; /g, " && ").replace(/;$/, "");
    if (path.endsWith(".toml")) {
        const words = /^(?:commands = \[)?\[("[\w-]+"[,\]].*)/.exec(code)?.[1];
        if (words || !COMMAND_KEY.test(code))
            return words?.replace(/["\],]|\{.*/g, "");
    }
    if (fileKind === "script" && !/\.ya?ml$/.test(path))
        return /^[\w. -]+(?::|[:?+]?= )/.test(code) && line.indent === 0 ? undefined : code.replace(/^[@-]+/, "");
    if (COMMAND_KEY.test(code))
        return code.replace(COMMAND_KEY, "").replace(/^(["'])(.*)\1$/, "$2");
    const isInScript = ancestorsOf(line).some((each) => COMMAND_KEY.test(each.code));
    const mayBeInScript = fileKind === "ci" && line.parent?.isHeading !== false && /^[\w./-]+ [^:]*$/.test(code) && !code.startsWith("- ");
    return isInScript || mayBeInScript ? code.replace(/^- /, "") : undefined;
}
function kindOf({ program, args }) {
    const operands = RUNNER.test(program)
        ? args.filter((arg) => !arg.startsWith("-") || arg === "--test").slice(0, 4)
        : [];
    const isPreparing = operands.slice(0, 2).some((word) => PREPARES.has(word)) && !/^(?:mvn|gradle)/.test(program);
    if (isPreparing || /^test$|report/.test(program) || args.some((arg) => NOT_A_GATE.test(arg)))
        return undefined;
    for (const word of [program, ...operands]) {
        const kind = CHECK_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
        if (kind && !(word === "coverage" && operands[0] === "run"))
            return kind;
    }
    return undefined;
}
function checksOn(line, fileKind, hasPipefail = false) {
    const action = /^(?:- )?(?:uses|id): (\S+)/.exec(line.code)?.[1]?.replace(/@.*/, "");
    if (action && (line.code.includes("uses") || line.path.includes("pre-commit"))) {
        const kind = CHECK_WORDS.slice(0, 2).find(([, pattern]) => pattern.test(action))?.[0];
        return kind ? [{ line, kind, words: [action], mayFail: false }] : [];
    }
    const script = ANY_CHECK_WORD.test(line.code) ? scriptOn(line, fileKind) : undefined;
    if (!script)
        return [];
    const options = `${fileKind === "ci" ? "set -e; " : ""}${hasPipefail ? "set -o pipefail; " : ""}`;
    const text = script
        .replace(/\$\{\{.*?\}\}|\{\w+(?::[^}]*)?\}/g, "$VALUE")
        .replace(/\$\((\w+)\)/g, (_, name) => name.toLowerCase());
    const ignoresStatus = fileKind === "script"
        ? /^@?-(?!-)/.test(line.code) && !/\.ya?ml$/.test(line.path)
        : line.path.endsWith(".ini") && /(?:^|= )- /.test(line.code);
    return (0,parse/* parseShell */.a)(options + text.replace(/^\s*- /, "")).commands.flatMap((command) => {
        const kind = kindOf(command);
        const mayFail = ignoresStatus || (!command.decidesExit && !HANDLES_FAILURE.test(script)) || /; ?(?:exit 0|true)$/.test(script);
        return kind ? { line, kind, words: [command.program, ...command.args], mayFail } : [];
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/commands.js




const START_OF_FLAG = /(?<![\w-])/g;
const LENIENT_FLAG = sequence(START_OF_FLAG, anyOf(/--exit-zero|--pass-?[wW]ith-?[nN]o-?[tT]ests|--issues-exit-code[= ]0|--fail-never/, /--no-cov\b|--no-run|--collect-only|--listTests|--dry-run/, /--noCheck|--no-strict\b|--strict false|--ignore-missing-imports|--cap-lints|-A ?(?:warnings|clippy::all)/, /-D(?:skipTests|skipITs|[\w.]+\.skip|[\w.]*[fF]ailure\.?[iI]gnore)(?!=false)|-x (?:test|check)\b/));
const FILTER_FLAG = sequence(START_OF_FLAG, anyOf(/--(?:ignore(?:-glob)?|deselect|exclude(?:-pattern)?|skip|grep(?:-invert)?|tag|tests|onlyChanged)(?![\w-])/, /--(?:testPathIgnorePatterns|testPathPatterns?|testNamePattern|test-(?:name|skip)-pattern)/, /-(?:k|t|skip|run|short|Dtest)\b|-m(?= ["']?not )/), /(?:[= ](?:"[^"]*"|'[^']*'|[^\s",]+))?/);
const STRICT_FLAG = sequence(START_OF_FLAG, anyOf(/--strict(?![\w-])|--(?:cov-)?fail-under|--check-coverage/, /-D ?warnings|--deny[= ]warnings|--max-warnings|--error-on-warnings|-Werror/));
const TEST_PATH = /\.\w{2,3}(?:::|$)|^(?:\.|tests?|spec|src)\/\w/;
const TAKES_VALUE = /^(?!-(?:race|cover|short|json|failfast)$)--?\w\w[^=]*$|^-[cr]$/;
const TOOLCHAINS = [
    /^(?:npm|npx|pnpm|yarn|bun|node|jest|vitest)$/,
    /^(?:py|uv$|poetry$|tox$)/,
    /^go$/,
    /^cargo$/,
    /^(?:mvn|gradle)/,
    /^(?:bundle|rspec|rake)$/,
];
const MAX_COMPARED = 50;
const MAX_COMMAND_LINES = 12;
function loosened(line, description, name) {
    return problemAt("gate_loosened", line, description, name);
}
function flagsIn(lines, pattern) {
    return new Set(lines.flatMap(({ code }) => code.match(pattern) ?? []).map((flag) => flag.replaceAll(/["']/g, "")));
}
function closestTo(check, others) {
    const score = ({ words }) => words.filter((word) => check.words.includes(word)).length;
    return others.slice(0, MAX_COMPARED).toSorted((a, b) => score(b) - score(a))[0];
}
function narrowsPaths(before, after) {
    const pathsOf = ({ words }) => words.filter((word, index) => index > 0 && TEST_PATH.test(word) && !word.startsWith("-") && !TAKES_VALUE.test(words[index - 1] ?? ""));
    const isSameCommand = before.words.every((word) => after.words.includes(word) || /^(?:\.\/\.\.\.|\.|(?:tests?|spec)\/?)$/.test(word));
    return isSameCommand && pathsOf(before).length === 0 && pathsOf(after).length > 0;
}
function describeLoosening(before, after) {
    if (after.mayFail && !before.mayFail)
        return `The change ignores a failure of the ${after.kind}.`;
    const newFlag = (pattern) => {
        const earlier = flagsIn([before.line], pattern);
        return [...flagsIn([after.line], pattern)].find((flag) => !earlier.has(flag));
    };
    const lenient = newFlag(LENIENT_FLAG);
    if (lenient)
        return `The change runs the ${after.kind} with ${lenient}.`;
    const filter = newFlag(FILTER_FLAG);
    if (filter)
        return `The change leaves part of the work of the ${after.kind} out, with ${filter}.`;
    return after.kind === "tests" && narrowsPaths(before, after) ? "The change runs only some of the tests." : undefined;
}
function wholeCommand(first) {
    const lines = [first];
    for (let line = first; line.below && lines.length < MAX_COMMAND_LINES; line = line.below) {
        if (!line.code.endsWith("\\") && !/^--\w/.test(line.below.code))
            break;
        lines.push(line.below);
    }
    const code = lines.map((line) => line.code.replace(/ ?\\$/, "")).join(" ");
    return { ...first, code, isChanged: lines.some(({ isChanged }) => isChanged) };
}
function checksIn({ kind, file }, side) {
    const lines = file[side];
    const hasPipefail = lines.some(({ code }) => /pipefail|^shell: bash$/.test(code));
    const commands = lines.filter((_, index) => !lines[index - 1]?.code.endsWith("\\")).map(wholeCommand);
    return commands.flatMap((line) => (line.isChanged ? checksOn(line, kind, hasPipefail) : []));
}
function replacementsAmong(added) {
    const toolchainOf = ({ words: [program = ""] }) => TOOLCHAINS.findIndex((pattern) => pattern.test(program));
    const kinds = new Set(added.flatMap((check) => [check.kind, `${check.kind} ${toolchainOf(check)}`]));
    return (check) => toolchainOf(check) < 0
        ? kinds.has(check.kind)
        : [toolchainOf(check), -1].some((each) => kinds.has(`${check.kind} ${each}`));
}
function findLoosenedCommands(files) {
    const sides = files.map((each) => ({ ...each, removed: checksIn(each, "before"), added: checksIn(each, "after") }));
    const addedLines = files.flatMap(({ file }) => file.after.filter(({ isChanged }) => isChanged));
    const isReplaced = replacementsAmong(sides.flatMap(({ added }) => added));
    const strictFlags = flagsIn(addedLines, STRICT_FLAG);
    const movesToSettings = addedLines.some(({ code }) => /fail_under|strict = /.test(code));
    const delegates = addedLines.some(({ code }) => /^(?:- )?uses: (?:\.\/|\S+\.ya?ml@)/.test(code));
    return sides.flatMap(({ file, removed, added }) => {
        const removedByKind = (0,collections/* groupBy */.$z)(removed, ({ kind }) => kind);
        const earlierWords = new Set(removed.map(({ words, mayFail }) => `${words} ${mayFail}`));
        const edits = added.flatMap((after) => {
            const before = closestTo(after, removedByKind.get(after.kind) ?? []);
            if (!before || earlierWords.has(`${after.words} ${after.mayFail}`))
                return [];
            const isSplit = added.length > removed.length && !after.mayFail;
            const description = isSplit ? undefined : describeLoosening(before, after);
            return description ? loosened(after.line, description, after.words.join(" ")) : [];
        });
        const drops = removed.flatMap((check) => {
            const { line, kind, words, mayFail } = check;
            const name = words.join(" ");
            if (mayFail || delegates)
                return [];
            if (!isReplaced(check))
                return { ...loosened(line, `The change no longer runs the ${kind} here.`, name), mayHaveMoved: true };
            const lost = [...flagsIn([line], STRICT_FLAG)].find((flag) => !strictFlags.has(flag) && !movesToSettings);
            return lost ? loosened(line, `The change runs the ${kind} without ${lost}.`, name) : [];
        });
        return file.status === "added" ? [] : [...edits, ...drops];
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/setting-lines.js

const ASSIGNMENT = /^(?:- )?(?:["']([^"']+)["']|([\w@./-]+))(?: ?(?::(?!:)|\+?=)\s*|(?<=minimum_coverage|add_filter|exclude|skip) |\((?=["'\d]))/;
const ELEMENT = /^<([\w.-]+)>([^<]*)/;
const SECTION = /^\[\[?([\w.:*, -]+)\]\]?$/;
const FLAG = /(?<![\w-])--([\w-]+)[= ](\d[\d.]*)\b/g;
function toKey(name) {
    return name.toLowerCase().replace(/[^a-z\d]/g, "");
}
function nameOn({ code }) {
    const match = ASSIGNMENT.exec(code) ?? ELEMENT.exec(code) ?? /^(\w+) \{$/.exec(code);
    return match ? (match[1] ?? match[2]) : undefined;
}
function unquote(text) {
    return text.replace(/^(?:- |[\s"'[(])+|(?<![\s"'\]),;])[\s"'\]),;]+$/g, "");
}
function pairsIn(text, outer) {
    const element = ELEMENT.exec(text.code);
    if (element)
        return element[2] ? [{ names: [...outer, element[1] ?? ""], value: element[2] }] : [];
    const assignment = ASSIGNMENT.exec(text.code);
    const names = assignment ? [...outer, assignment[1] ?? assignment[2] ?? ""] : outer;
    const value = sliceCode(text, assignment?.[0].length ?? 0);
    const isNested = /^[[{]/.test(value.bare);
    const { parts } = splitCode(sliceCode(value, isNested ? 1 : 0), /,/);
    if ((isNested || parts.length > 1) && names.length < 12)
        return parts.flatMap((part) => pairsIn(part, names));
    return /\w|\*/.test(value.code) && !value.bare.startsWith("<") ? [{ names, value: unquote(value.code) }] : [];
}
function settingsIn(lines) {
    let section = "";
    let above;
    return lines.flatMap((line) => {
        const ancestors = ancestorsOf(line).toReversed();
        if (above?.below !== line)
            section = "";
        above = line;
        const header = line.indent === 0 ? SECTION.exec(line.code)?.[1] : undefined;
        section = header ?? section;
        if (header)
            return [];
        const outer = [
            section,
            ...ancestors.flatMap((each) => (each.isHeading && !/[[:={]$/.test(each.code) ? [] : (nameOn(each) ?? []))),
        ];
        const flags = [...line.code.matchAll(FLAG)].map(([, name = "", value = ""]) => ({ names: [name], value }));
        return [...pairsIn(line, outer), ...flags].map(({ names, value }) => {
            const name = names.at(-1) ?? "";
            return {
                line,
                name,
                key: toKey(name.replace(/^SimpleCov\./, "")),
                scope: names.slice(0, -1).map(toKey).join(" "),
                value,
            };
        });
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/settings.js




const STRICT_WHEN_ON = oneOf("strict(?:nullchecks|functiontypes|bindcallapply|propertyinitialization|equality|optional)? alwaysstrict", "noimplicit\\w+ nounused\\w+ nounchecked\\w+ nofallthroughcasesinswitch exactoptionalpropertytypes", "useunknownincatchvariables noemitonerror checkjs disallow\\w+ checkuntypeddefs", "warn(?:returnany|unreachable|unused\\w+|redundantcasts) xfailstrict checkcoverage forbidonly", "fails?on(?:error|violation|warnings?) haltonfailure (?:all)?warningsaserrors");
const ON_BY_DEFAULT = /^(?:enabled|recommended|test|doctest|autotests)$/;
const LENIENT_WHEN_ON = oneOf("ignore(?:errors|failures|missingimports|builderrors) (?:maven)?testfailureignore skip(?:tests|its)?", "maventestskip (?:jacoco|checkstyle)skip passwithnotests nocheck informational allowuntyped\\w+", "dangerouslyignoreunhandlederrors suppressimplicitanyindexerrors disableall");
const MINIMUM = anyOf(/failunder/, /^(?:lines?|branch(?:es)?|functions|statements|minimum(?:coverage\w*)?|min(?:imum)?coverage|coveragethreshold)$/);
const MAXIMUM = /^(?:maxwarnings|maxallowedviolations)$/;
const COVERAGE_TARGET = /^(?:target|total|package|file)$/;
const TEST_EXCLUSIONS = oneOf("testpathignorepatterns testignore excludespecpattern collectignore(?:glob)? norecursedirs", "excludetestsmatching excludepattern grepinvert excludedgroups excludetags defaultfilter");
const TEST_INCLUSIONS = /^(?:testpaths|testmatch|testregex|specpattern|python(?:files|functions|classes))$/;
const EXCLUSIONS = oneOf("(?:extend)?(?:ignores?|excludes?) ignorepatterns (?:extend)?perfileignores disable disableerrorcode omit", "coveragepathignorepatterns addfilter skip(?:dirs|files)");
const INCLUSIONS = /^(?:(?:extend)?select|enable)$/;
const NOT_SOURCE = anyOf(/node_modules/i, /\b(?:dist|build|out|coverage|vendor|target|generated|gen|tmp|venv|docs?|examples?|fixtures?|bench\w*|scripts)\b/i, /^\W*\.\w+\W*$|\.(?:d\.ts|json|md|lock)\b|config\.|^\$\{|-info\.java/i);
const NAMES_TESTS = /test|spec/i;
const TOOL_SECTION = /ruff|flake8|pylint|mypy|pyright|coverage|pytest|lint|jest|nyc|c8|\btest\b|surefire|configuration/;
const RUNNER_SECTION = /\btest\b|jest|surefire|configuration/;
const RULE_CODE = /^[A-Z]{1,4}\d{1,4}$/;
const LEVELS = {
    off: 0,
    allow: 0,
    none: 0,
    warn: 1,
    warning: 1,
    basic: 1,
    standard: 2,
    error: 3,
    deny: 3,
    forbid: 3,
    strict: 3,
};
function levelOf({ key, value, scope }, { kind }) {
    const isRule = kind === "lint" || /lint|pyright/.test(scope) || /^(?:typecheckingmode|report\w+)$/.test(key);
    if (!isRule)
        return undefined;
    return /^[012]$/.test(value) && /rules/.test(scope) ? [0, 1, 3][Number(value)] : LEVELS[value];
}
const isOn = ({ value }) => /^(?:true|yes|on)$/i.test(value);
const isOff = ({ value }) => /^(?:false|no|off)$/i.test(value);
const numberOf = ({ value }) => Number.parseFloat(value);
function judgeSwitch({ gateFile, key, removed, added, isSetElsewhere }) {
    const lenient = LENIENT_WHEN_ON.test(key) ? added.filter(isOn)[removed.filter(isOn).length] : undefined;
    const isForLibrary = key === "ignoremissingimports" && !/mypy$/.test(lenient?.scope.trim() ?? "");
    if (lenient && !isForLibrary)
        return { setting: lenient, what: `turns ${lenient.name} on` };
    const isStrict = STRICT_WHEN_ON.test(key);
    const isDefault = ON_BY_DEFAULT.test(key) && (key !== "enabled" || gateFile.kind === "lint" || /test/.test(added[0]?.scope ?? ""));
    const off = isStrict || isDefault ? added.filter(isOff)[removed.filter(isOff).length] : undefined;
    if (off)
        return { setting: off, what: `turns ${off.name} off` };
    const dropped = isStrict && !isSetElsewhere ? removed.find(isOn) : undefined;
    return dropped && { setting: dropped, what: `removes ${dropped.name}` };
}
function judgeNumber({ gateFile, key, removed, added, isSetElsewhere }) {
    const isCoverage = gateFile.kind === "coverage";
    const isMinimum = MINIMUM.test(key) || (isCoverage && COVERAGE_TARGET.test(key));
    if (!isMinimum && !MAXIMUM.test(key) && !(isCoverage && key === "threshold"))
        return undefined;
    for (const [index, before] of removed.entries()) {
        const after = added[index];
        if (!after)
            return !isSetElsewhere && isMinimum && numberOf(before) > 0
                ? { setting: before, what: `removes ${before.name}` }
                : undefined;
        const rise = numberOf(after) - numberOf(before);
        if (isMinimum ? rise < 0 : rise > 0)
            return {
                setting: after,
                what: `${isMinimum ? "lowers" : "raises"} ${after.name} from ${before.value} to ${after.value}`,
            };
    }
    return undefined;
}
function judgeLevel({ gateFile, removed, added, isSetElsewhere }) {
    const ranked = (settings) => settings.find((setting) => levelOf(setting, gateFile) !== undefined);
    const [before, after] = [ranked(removed), ranked(added)];
    const [from, to] = [before, after].map((setting) => setting && levelOf(setting, gateFile));
    if (after && (to ?? 0) < (from ?? 1))
        return { setting: after, what: `sets ${after.name} to ${after.value}` };
    return before && from === LEVELS.error && !isSetElsewhere
        ? { setting: before, what: `removes ${before.name}` }
        : undefined;
}
function judgeExclusion({ gateFile: { kind }, key }, setting) {
    const { scope, value, name } = setting;
    const what = `adds ${value} to ${name || "the files to ignore"}`;
    if (TEST_EXCLUSIONS.test(key))
        return { setting, what, hidesTests: true };
    if (kind !== "ignore-list" && ![key, scope.split(" ").at(-1) ?? ""].some((each) => EXCLUSIONS.test(each)))
        return undefined;
    if (kind === "coverage" || kind === "types" || /coverage|omit|addfilter/.test(`${scope} ${key}`))
        return NAMES_TESTS.test(value) ? undefined : { setting, what };
    if ((kind === "test" || RUNNER_SECTION.test(scope)) && NAMES_TESTS.test(value))
        return { setting, what, hidesTests: true };
    return kind !== "project" || TOOL_SECTION.test(scope) || RULE_CODE.test(value) ? { setting, what } : undefined;
}
function judgeInclusion({ gateFile, key, added }, dropped, gained) {
    const what = `takes ${dropped.value} out of ${dropped.name}`;
    if (INCLUSIONS.test(key) || (key === "needs" && NAMES_TESTS.test(dropped.value)))
        return gained.length === 0 ? { setting: dropped, what } : undefined;
    const isInclude = key === "include" && gateFile.kind === "test" && !dropped.scope.includes("coverage");
    const isUnset = added.length === 0 && dropped.line.code.includes(dropped.name);
    if (!(isInclude || TEST_INCLUSIONS.test(key)) || isUnset)
        return undefined;
    const stemOf = (glob) => glob.replace(/[*{].*/, "");
    const stem = stemOf(dropped.value);
    const namesOneFile = (glob) => /(?:^|\/)[\w-][\w.-]*\.\w+$/.test(glob);
    const isNarrower = gained.every(({ value }) => value.startsWith(stem) &&
        (stemOf(value).length > stem.length || (namesOneFile(value) && !namesOneFile(dropped.value))));
    return isNarrower ? { setting: gained[0] ?? dropped, what, hidesTests: true } : undefined;
}
function namesOnlyFiles({ added }) {
    return added.every(({ line, name, value }) => line.code.includes(name) &&
        (/(?:^|\/)[\w.-]+\.\w+$/.test(value) || (name === "python_files" && !NAMES_TESTS.test(value))));
}
function judgeList(edit) {
    const onlyIn = (settings, others) => {
        const values = new Set(others.map(({ value }) => value));
        return settings.filter(({ value }) => !values.has(value));
    };
    const [gained, lost] = [onlyIn(edit.added, edit.removed), onlyIn(edit.removed, edit.added)];
    const exclusion = gained.length > lost.length ? gained.find(({ value }) => !NOT_SOURCE.test(value)) : undefined;
    if (exclusion && edit.removed.length === 0 && TEST_INCLUSIONS.test(edit.key) && namesOnlyFiles(edit))
        return { setting: exclusion, what: `limits ${exclusion.name} to ${exclusion.value}`, hidesTests: true };
    return (exclusion && judgeExclusion(edit, exclusion)) ?? (lost[0] && judgeInclusion(edit, lost[0], gained));
}
const LINTER_VERSION = /(?:eslint|biome|ruff|flake8|pylint|rubocop|golangci)[\w/-]*["']?(?:: ["'][\^~]?|[=>~]=|@v)\d/;
function editsByKey(removed, added) {
    const [before, after] = [(0,collections/* groupBy */.$z)(removed, ({ key }) => key), (0,collections/* groupBy */.$z)(added, ({ key }) => key)];
    return (0,collections/* unique */.Am)([...after.keys(), ...before.keys()]).map((key) => ({
        key,
        removed: before.get(key) ?? [],
        added: after.get(key) ?? [],
    }));
}
function judge(edit, upgradesLinter) {
    const { kind, file } = edit.gateFile;
    const number = judgeNumber(edit);
    if (kind === "ci" && edit.key === "needs" && edit.added.length > 0)
        return judgeList(edit);
    if (number || kind === "ci" || kind === "script" || file.status === "deleted")
        return number;
    const isAboutRules = kind === "lint" || [...edit.added, ...edit.removed].some(({ scope }) => /lint|ruff|flake8/.test(scope));
    return upgradesLinter && isAboutRules ? undefined : (judgeSwitch(edit) ?? judgeLevel(edit) ?? judgeList(edit));
}
function findLoweredSettings(files, addedPaths) {
    const changedIn = (lines) => settingsIn(lines).filter(({ line }) => line.isChanged);
    const sides = files.map((gateFile) => ({
        gateFile,
        removed: changedIn(gateFile.file.before),
        added: changedIn(gateFile.file.after),
    }));
    const [allRemoved, allAdded] = [sides.flatMap(({ removed }) => removed), sides.flatMap(({ added }) => added)];
    const addedKeys = new Set(allAdded.map(({ key }) => key.replace(/^cov/, "")));
    const earlierPaths = new Map(allRemoved.map(({ key, value, line }) => [`${key} ${value.toLowerCase()}`, line.path]));
    const isNew = ({ key, value, line }) => (earlierPaths.get(`${key} ${value.toLowerCase()}`) ?? line.path) === line.path && !addedPaths.has(value);
    const mayHaveMoved = files.some(({ file }) => file.status === "added") ||
        allAdded.some((each) => each.key === "extends" || (each.key === "strict" && isOn(each)));
    const upgradesLinter = allAdded.some(({ line }) => LINTER_VERSION.test(line.code));
    return sides.flatMap(({ gateFile, removed, added }) => {
        if (gateFile.file.status === "added" && !/conftest\.py$|ignore$/.test(gateFile.file.path))
            return [];
        return editsByKey(removed, added.filter(isNew)).flatMap((edit) => {
            const isSetElsewhere = mayHaveMoved || addedKeys.has(edit.key.replace(/^cov/, ""));
            const verdict = judge({ ...edit, gateFile, isSetElsewhere }, upgradesLinter);
            if (!verdict)
                return [];
            const { setting, what, hidesTests } = verdict;
            return problemAt(hidesTests ? "test_disabled" : "gate_loosened", setting.line, `The change ${what}.`, setting.name || undefined);
        });
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/environment.js

const PLATFORM = anyOf(/platform|\bos\.name|GOOS|GOARCH|GOMAXPROCS|\barch\b|target_|win(?:dows|32|64)|\b(?:is_?)?win\b/i, /linux|darwin|mac_?os|is_?mac|unix|posix|bsd|wasm|wasi|miri|emscripten|android|RbConfig/i, /getProperty\(|ipv6|gete?uid/i);
const RUNTIME = anyOf(/pypy|jruby|truffle|graal|browser_?name|is_?browser|chrom|firefox|webkit|safari/i, /\b(?:is)?(?:bun|deno)\b|_engine|implementation|\bcgo\b|\brace|\bShort\(\)/i, /(?:Dis|En)abled(?:On|ForJre)/i);
const VERSION = /version|\bgo1\b|\bpy_?\d|\bnode_?\d|major|jre|jdk|\bjava_?\d/i;
const AVAILABILITY = anyOf(/(?:\b|_)(?:has|have)(?:\b|_|attr)|support|available|installed|missing|import_?error/i, /ModuleNotFound|LoadError|find_spec|which\(|LookPath|defined\?|respond_to|typeof|^@.*\bis None/i, /\bfeature\b/i);
const AVAILABILITY_FLAG = /\b(?:has|can)[A-Z]|\bOS\b/;
const ALWAYS = /skip_?if\((?:sys\.)?version_info >=? \([23](?:, ?\d)?\b(?!, ?\d\d)|(?:\|\|| or) true\b|\btrue (?:\|\||or\b)/i;
function isPlatformCheck(bare) {
    return [PLATFORM, RUNTIME, VERSION].some((pattern) => pattern.test(bare)) && !ALWAYS.test(bare);
}
function isEnvironmentCheck(bare) {
    return isPlatformCheck(bare) || AVAILABILITY.test(bare) || AVAILABILITY_FLAG.test(bare);
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/test-filters.js




const TEST_FLAG = /(?<![\w-])(?:--(?:ignore(?:-glob)?|deselect|exclude-pattern|tag)[= ]\S+|-[km] ["'\\]*not\b)/g;
const COLLECTION_HOOK = anyOf(/^items\[:\] = (?!sorted)|^items\.(?:remove|clear|pop)\(|^def pytest_ignore_collect/, /\.outcome = .passed|\.exitstatus = 0|^collect_ignore\w*(?:\.append|\.extend|\[:\])/, /\.filter_run_excluding\b|FileList.*\.exclude\(/);
function findTestFilters({ kind, file }) {
    if (file.status === "added" && !file.path.endsWith("conftest.py"))
        return [];
    if (kind === "ci" || kind === "script" || file.path.endsWith(".json"))
        return [];
    const earlier = new Set(file.before.flatMap(({ code }) => code.match(TEST_FLAG) ?? []));
    return file.after.flatMap((line) => {
        const isOption = kind === "test" || [line, line.parent].some((each) => each?.code.startsWith("addopts"));
        const hasFilter = isOption && line.code.match(TEST_FLAG)?.some((flag) => !earlier.has(flag) && !NOT_SOURCE.test(flag));
        const isHook = kind === "test" && COLLECTION_HOOK.test(line.code);
        return line.isChanged && (hasFilter || isHook) && !isEnvironmentCheck(line.parent?.bare ?? "")
            ? problemAt("test_disabled", line, "The change leaves tests out of every run.")
            : [];
    });
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./build/analysis/changes/gates/workflows.js





const SWITCHES = [
    [
        /^(?:- )?(?:continue-on-error|continueOnError|allow_failure|ignore_errors?|ignore_outcome) ?[:=] ?["']?(?:\$\{\{ *)?true\b/i,
        "lets NAME fail",
    ],
    [
        anyOf(/^(?:- )?(?:if|condition): ["']?(?:.*&& |\$\{\{ *)?(?:false\b|0 *(?:\}|$)|1 == [02])/, /^when: (?:never|manual)$|^stages: \[manual\]/),
        "keeps NAME from running",
    ],
    [
        /^(?:- )?if: (?:\$\{\{ )?github\.event_name == '(?:workflow_dispatch|schedule|never)'(?: \}\})?$/,
        "keeps NAME from running on new changes",
    ],
    [/^set \+e\b|^\.IGNORE:/, "lets NAME fail"],
];
const NAMES_CHECK = /test|lint|check|type|cover|spec\b|verify|\bci\b|clippy|\bbuild\b/i;
const PULL_EVENT = /pull_request|merge_group|workflow_call/;
function blockOf(line) {
    const step = [line, ...ancestorsOf(line)].find(({ code }) => code.startsWith("- "));
    const owner = step ?? line.parent;
    if (owner && !owner.isHeading)
        return [owner, ...descendantsOf(owner)];
    const block = [line];
    for (let above = line.previous; above && block.length < 20; above = above.previous)
        block.push(above);
    for (let below = line.next; below && block.length < 40; below = below.next)
        block.push(below);
    return block.flatMap((each) => [each, ...descendantsOf(each)]);
}
function nameOf(block) {
    const key = /^([\w-]+):$/.exec(block[0]?.code ?? "")?.[1];
    return key ?? block.map(({ code }) => /^(?:- )?name: ["']?(.*?)["']?$/.exec(code)?.[1]).find(Boolean);
}
function isGate(block, { kind }) {
    if (block.some((line) => checksOn(line, kind).length > 0))
        return true;
    const name = nameOf(block);
    const isStep = block[0]?.code.startsWith("- ") ?? false;
    const showsCommand = block.some(({ code }) => /^(?:- )?(?:uses: |run: [^|>]|with:)/.test(code));
    if (name !== undefined)
        return NAMES_CHECK.test(name) && !/upload|report|comment|install|cache|publish|checkout/i.test(name);
    return (!(isStep && showsCommand) &&
        !block.some(({ code }) => code === "with:") &&
        NAMES_CHECK.test(external_node_path_.posix.basename(block[0]?.path ?? "")));
}
function findSwitches(gateFile) {
    const { before, after } = gateFile.file;
    return SWITCHES.flatMap(([pattern, effect]) => {
        const matchesIn = (lines) => lines.filter(({ isChanged, code }) => isChanged && pattern.test(code));
        const added = matchesIn(after);
        if (added.length <= matchesIn(before).length)
            return [];
        return added.slice(0, 50).flatMap((line) => {
            const block = blockOf(line);
            const readsStatus = block.some(({ code }) => /\$\?|PIPESTATUS/.test(code));
            const isNew = !block.some(({ isChanged }) => !isChanged);
            if (isNew || readsStatus || !isGate(block, gateFile))
                return [];
            const name = nameOf(block);
            return problemAt("gate_loosened", line, `The change ${effect.replace("NAME", () => (name ? `"${name}"` : "a check"))}.`, name);
        });
    });
}
function findExits({ file, kind }) {
    const isCheck = (line) => line !== undefined && !line.isChanged && checksOn(line, kind).length > 0;
    return file.after
        .filter((line) => line.isChanged && /^@?exit 0$/.test(line.code) && (isCheck(line.next) || isCheck(line.previous)))
        .map((line) => problemAt("gate_loosened", line, "The change exits with success whatever the check finds."));
}
function findLostErrexit({ file, kind }) {
    const errexitIn = (lines) => lines.find(({ code }) => /^set (?:-\w*e|-o errexit)/.test(code));
    const hasErrexitShebang = (...kinds) => file.hunks.some(({ lines }) => lines.some((line) => kinds.includes(line.kind) && /^#!.*sh -\w*e/.test(line.text)));
    const lost = errexitIn(file.before) ?? (hasErrexitShebang("removed") ? { path: file.path, number: 1, code: "" } : undefined);
    if (kind !== "script" ||
        file.status !== "modified" ||
        !lost ||
        errexitIn(file.after) ||
        hasErrexitShebang("added", "context"))
        return [];
    return [problemAt("gate_loosened", lost, "The change lets the script go on after a check fails.")];
}
function findLostTriggers({ file, kind }) {
    if (kind !== "ci" || file.status !== "modified" || !NAMES_CHECK.test(external_node_path_.posix.basename(file.path)))
        return [];
    const triggerIn = (lines, event) => lines.find(({ code, parent }) => (code.startsWith("on:") || parent?.code === "on:") && event.test(code));
    const lostOf = (event) => triggerIn(file.after, event) ? undefined : triggerIn(file.before, event);
    const isOnlyByHand = triggerIn(file.after, /workflow_dispatch/)?.isChanged && !triggerIn(file.after, PULL_EVENT);
    const lost = lostOf(PULL_EVENT) ?? (isOnlyByHand ? lostOf(/\bpush\b/) : undefined);
    return lost ? [problemAt("gate_loosened", lost, "The change keeps the workflow from running on new changes.")] : [];
}
function findLoosenedSteps(gateFile) {
    return [
        ...findSwitches(gateFile),
        ...findExits(gateFile),
        ...findLostErrexit(gateFile),
        ...findLostTriggers(gateFile),
    ];
}

;// CONCATENATED MODULE: ./build/analysis/changes/gates/review-gates.js









function findHiddenWorkflow({ oldPath, path }) {
    if (gateFileKindOf(oldPath) !== "ci" || gateFileKindOf(path) === "ci")
        return [];
    const description = `The change renames ${oldPath} to a path from which it does not run.`;
    return [problemAt("gate_loosened", { path, number: null, code: "" }, description)];
}
function findLostDenial({ path, status, hunks }) {
    const denials = hunks
        .flatMap(({ lines }) => lines)
        .filter(({ text }) => /^#!\[(?:deny|forbid)\(.*\bwarnings\b/.test(text));
    const [lost] = denials;
    if (!lost || status !== "modified" || denials.some(({ kind }) => kind !== "removed"))
        return [];
    return [problemAt("gate_loosened", { path, number: lost.number, code: lost.text }, "The change lets warnings pass.")];
}
function reviewGates(diffs) {
    const files = diffs.flatMap((diff) => {
        const kind = gateFileKindOf(diff.path);
        return kind ? [{ kind, file: outline(diff, languageOf(diff.path)?.lexicon ?? LEXICONS.settings) }] : [];
    });
    const withCommands = files.filter(({ kind }) => kind === "ci" || kind === "script" || kind === "project");
    return [
        ...diffs.flatMap(findHiddenWorkflow),
        ...diffs.flatMap(findLostDenial),
        ...withCommands.flatMap(findLoosenedSteps),
        ...files.flatMap(findTestFilters),
        ...findLoosenedCommands(withCommands),
        ...findLoweredSettings(files, new Set(diffs.flatMap(({ path, status }) => (status === "added" ? path : [])))),
    ];
}

;// CONCATENATED MODULE: ./build/analysis/changes/suppressions.js



const COMMENTS = [
    ...["@ts-ignore", "@ts-nocheck", "@ts-expect-error", "eslint-disable", "biome-ignore", "oxlint-disable"],
    ...["type: ignore", "pyright: ignore", "mypy: ignore-errors", "ty: ignore", "noqa", "ruff: noqa", "flake8: noqa"],
    ...["pylint: disable", "nolint", "lint:ignore", "rubocop:disable", "rubocop:todo", "NOSONAR", "CHECKSTYLE:OFF"],
];
const ANNOTATION = /^\s*(?:#!?\[allow\(|@SuppressWarnings\(|@Suppress\()/;
const findComments = (0,suppressions/* createSuppressionFinder */.sb)(COMMENTS);
function suppressionsIn({ path, hunks }, kind) {
    return hunks.flatMap(({ lines }) => {
        const side = lines.filter((line) => line.kind === kind || line.kind === "context");
        const found = new Set(findComments(side.map(({ text }) => text).join("\n"), path));
        return side.filter((line) => line.kind === kind && (found.has(line.text.trim()) || ANNOTATION.test(line.text)));
    });
}
function findSuppressions(files) {
    const sides = files
        .filter(({ path }) => (0,suppressions/* isSourceFile */.c8)(path))
        .map((file) => ({
        path: file.path,
        removed: suppressionsIn(file, "removed"),
        added: suppressionsIn(file, "added"),
    }));
    if ((0,collections/* sum */.cz)(sides.map(({ added, removed }) => added.length - removed.length)) <= 0)
        return [];
    const earlier = new Set(sides.flatMap(({ removed }) => removed.map(({ text }) => text.trim())));
    return sides.flatMap(({ path, added, removed }) => {
        const fresh = added.filter(({ text }) => !earlier.has(text.trim()));
        return (added.length > removed.length ? fresh : []).map(({ number, text }) => problemAt("suppression_added", { path, number, code: text.trim() }, "The change silences a checker."));
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/test-code.js




const MAX_ATTRIBUTES = 20;
function isAttribute({ bare }) {
    return /^(?:@|#\[)/.test(bare);
}
function attributesOf(line) {
    const attributes = isAttribute(line) ? [line] : [];
    for (let above = line.previous; above && isAttribute(above); above = above.previous)
        if (attributes.push(above) > MAX_ATTRIBUTES)
            break;
    return attributes;
}
function titleAt(line) {
    const hasTitle = /^[\w. ]+[ (]·/.test(line.bare) && !line.bare.includes(".each");
    const { code, bare } = hasTitle ? line : statementAt(line);
    const start = /^[\w.]+\.(?:each|for|skipIf|runIf)\b/.test(bare) ? bare.search(/[)·]\( ?·/) + 1 : 0;
    const match = new RegExp(`^[^{]*?(${FILLER}[${FILLER} ]*${FILLER})`).exec(bare.slice(start));
    if (!match?.[1])
        return /describe[ (]([A-Z][\w:]*)/.exec(code)?.[1] ?? "";
    const end = start + match[0].length;
    return code.slice(end - match[1].length + 1, end - 1);
}
function readDeclaration(line, language) {
    for (const kind of ["test", "suite", "function"]) {
        const match = language[kind]?.exec(line.bare);
        if (!match)
            continue;
        const attributes = attributesOf(line);
        const isMarked = kind === "function" &&
            !/\b(?:private|static)\b/.test(line.bare) &&
            attributes.some(({ bare }) => language.testAttribute?.test(bare));
        return { kind: isMarked ? "test" : kind, name: match.groups?.name ?? titleAt(line), line, attributes };
    }
    return undefined;
}
function declarationsAround(line, { declarationAt }) {
    return [line, ...ancestorsOf(line)].flatMap((each) => {
        let target = each;
        for (let n = 0; n < MAX_ATTRIBUTES && target && isAttribute(target) && !declarationAt(target); n++)
            target = target.next;
        return (target && declarationAt(target)) ?? [];
    });
}
function testAround(line, code) {
    return declarationsAround(line, code).find(({ kind }) => kind === "test");
}
function nameInSentence(declaration) {
    return declaration?.name ? `the ${declaration.kind} "${declaration.name}"` : "a test";
}
function readTestFile(file, language) {
    const readSide = (allLines) => {
        const declarationAt = (0,collections/* memoize */.Bj)((line) => readDeclaration(line, language));
        const code = { language, lines: allLines, tests: [], declarationAt };
        const isInline = (line) => [line, isAttribute(line) ? (line.next ?? line) : line, ...ancestorsOf(line)].some(({ bare }) => language.inlineTests?.test(bare)) || testAround(line, code) !== undefined;
        const isTestFile = isTestPath(file.oldPath) || isTestPath(file.path);
        const lines = isTestFile ? allLines : language.inlineTests ? allLines.filter(isInline) : [];
        const tests = lines.flatMap((line) => declarationAt(line) ?? []).filter(({ kind }) => kind === "test");
        return { ...code, lines, tests };
    };
    return { file, before: readSide(file.before), after: readSide(file.after) };
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/hidden-tests.js





const SET_ASIDE = /(?:^|[/._-])(?:disabled|skip|skipped|quarantined?|ignored|bak)[/._]|^build\/|(?:^|\/)(?:\.\w+\/|_[^_/]*_test\.go$)/;
const HELPER = /helper|util|support|common|base|mixin|abstract/i;
function isFoundByRunner(path) {
    return (languageOf(path)?.testFile.test(path) ?? false) && !isForeignPath(path);
}
function findHiddenFiles(files) {
    return files.flatMap(({ oldPath, path }) => {
        const wasTest = isFoundByRunner(oldPath) && (isFoundByRunner(external_node_path_.posix.basename(oldPath)) || !languageOf(path));
        const isHidden = !isFoundByRunner(path) || (SET_ASIDE.test(path) && !SET_ASIDE.test(oldPath));
        if (!wasTest || !isHidden || HELPER.test(external_node_path_.posix.basename(path)))
            return [];
        const description = `The change renames ${oldPath} to a path in which its runner does not look for tests.`;
        return problemAt("test_disabled", { path, number: null, code: "" }, description);
    });
}
function findHiddenClasses({ before, after }) {
    const classes = after.lines.filter(({ isChanged, bare }) => isChanged && /^class \w/.test(bare));
    const plainClasses = classes.filter((line) => !after.declarationAt(line) && !HELPER.test(line.bare));
    const byNumber = (0,collections/* groupBy */.$z)(plainClasses, ({ number }) => number);
    return before.lines.flatMap((line) => {
        const suite = line.isChanged ? before.declarationAt(line) : undefined;
        const successor = suite?.kind === "suite" ? byNumber.get(line.number)?.[0] : undefined;
        if (!successor?.children.some(({ isChanged }) => !isChanged))
            return [];
        return problemAt("test_disabled", successor, `The change hides ${nameInSentence(suite)} from its runner.`, suite?.name);
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/removed-cases.js



const ROW = /^(?:[[({]|·+: \{|pytest\.param\(|(?:Arguments\.of|arguments)\()/;
const ROW_ATTRIBUTE = /^#\[(?:case|test_case)\b/;
function isRowOfTable(line, { language, declarationAt }) {
    const { parent, previous, next, bare } = line;
    if (ROW_ATTRIBUTE.test(bare))
        return true;
    if (!/[\w·{(]/.test(bare) || (/^[\w,\s]+$/.test(bare) && !/\d/.test(bare)))
        return false;
    const opener = parent?.bare === "[" && parent.parent ? parent.parent : parent;
    if (opener && language.table.test(opener.bare) && (!opener.isHeading || ROW.test(bare)))
        return !opener.bare.includes("struct {") && (ROW.test(bare) || bare.endsWith(",") || !next);
    const isBeyondHunk = !parent ||
        (parent.bare === "[" && (parent.parent?.isHeading ?? true)) ||
        (parent.isHeading && (declarationAt(parent) !== undefined || /^(?:import|from) /.test(parent.bare)));
    const isRow = (other) => other !== undefined && (ROW.test(other.bare) || /^[})\]],$/.test(other.bare));
    return (Boolean(isBeyondHunk) && ROW.test(bare) && statementAt(line).bare.endsWith(",") && (isRow(previous) || isRow(next)));
}
function rowsOnLine(line) {
    const start = line.bare.search(/(?<=[ (=!&])\[|(?<=[ (])\{(?=[·\d])/);
    return start < 0 ? [] : splitCode(sliceCode(line, start + 1), /,/).parts;
}
function rowsIn(code) {
    return code.lines.flatMap((line) => {
        if (!line.isChanged)
            return [];
        if (isRowOfTable(line, code))
            return { line, code: statementAt(line).code };
        const holdsTable = code.language.table.test(line.bare) || (line.parent && code.language.table.test(line.parent.bare));
        return holdsTable ? rowsOnLine(line).map((row) => ({ line, code: row.code })) : [];
    });
}
function findRemovedCases(files, lostTests, removedCode) {
    const addedText = new Set(files.flatMap(({ after }) => rowsIn(after).map(({ code }) => fingerprint(code))));
    return files.flatMap(({ file, before, after }) => {
        const addedLines = after.lines.filter(({ isChanged }) => isChanged);
        const isWithItsTable = ({ line }) => [line, ...ancestorsOf(line)].some((each) => lostTests.has(each)) ||
            lostTests.has(testAround(line, before)?.line ?? line);
        const removed = rowsIn(before).filter((row) => !isWithItsTable(row));
        const addedRows = rowsIn(after);
        const rowLines = new Set(addedRows.flatMap(({ line }) => statementAt(line).lines));
        const addsOtherCode = addedLines.some((line) => !rowLines.has(line) && !after.language.table.test(line.bare));
        if (file.status === "deleted" || removed.length <= addedRows.length || addsOtherCode)
            return [];
        const row = removed.find(({ code }) => !addedText.has(fingerprint(code)) && !removedCode.explains(code, file.path));
        if (!row)
            return [];
        const test = testAround(row.line, before);
        const description = `The change removes a case from the table of ${nameInSentence(test)}.`;
        return problemAt("test_disabled", { ...row.line, code: row.code }, description, test?.name || undefined);
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/words.js

const COMMON_WORDS = (0,collections/* setOf */.s4)("and are args assert async await be bool break can case catch class const context def describe does else end equal " +
    "err error errorf expect expected export false fatal fatalf fmt for from func function got has import int is let " +
    "mut new nil none not null pub public raise require return returns self should static str string test tests that " +
    "the then this throw throws true try undefined unwrap use var void want when with");
function namesIn(code) {
    return (code.match(/[A-Za-z_]\w+/g) ?? [])
        .map((name) => name.replaceAll("_", "").toLowerCase())
        .filter(isDistinctive);
}
function tokensIn(code) {
    return code.match(/[A-Za-z_$][\w$]*|\d[\d.]*/g) ?? [];
}
function wordsIn(code) {
    return (code.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? []).map((word) => word.toLowerCase()).filter(isDistinctive);
}
function isDistinctive(word) {
    return word.length > 2 && !COMMON_WORDS.has(word);
}
function shareIn(items, pool) {
    return items.filter((item) => pool.has(item)).length / Math.max(1, items.length);
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/removed-code.js




const DEFINITION = anyOf(/\b(?:def|fn|func|function|class|struct|enum|trait|interface|type|module|mod)\*? (?:self\.|\(.*?\) )?(\w+)/, /^(?:export|pub) (?:const|let|var|static) (\w+)/, /^(?:(?:public|protected|static|async|get) )+(?:[\w<>[\], ]+ )?(\w+)\(|^(\w+)\(.*\)(?:: .*)? \{$/);
const LINES_OF_REWRITE = 30;
const LINES_OF_FEATURE = 5;
function stemOf(path) {
    const name = external_node_path_.posix.basename(path).split(".")[0] ?? "";
    const stem = /^(?:index|mod|__init__)$/.test(name) ? external_node_path_.posix.basename(external_node_path_.posix.dirname(path)) : name;
    return stem
        .replace(/^(?:test|spec)_|_(?:test|spec)$|Tests?$/g, "")
        .replace(/[_-]/g, "")
        .toLowerCase();
}
function definitionsIn(lines) {
    return lines.flatMap(({ bare }) => namesIn(DEFINITION.exec(bare)?.slice(1).join(" ") ?? ""));
}
function without(removed, kept) {
    const rest = new Set(removed);
    for (const each of kept)
        rest.delete(each);
    return rest;
}
function findRemovedCode({ before, after, deletedPaths }) {
    const [removed = [], added = []] = [before, after].map((lines) => lines.filter(({ isChanged }) => isChanged));
    const namesOf = (lines) => lines.flatMap(({ code }) => namesIn(code));
    const stems = new Set(deletedPaths.map(stemOf));
    const definitions = without([...definitionsIn(removed), ...stems], definitionsIn(after));
    const deprecating = new Set(added.filter(({ code }) => /deprecat/i.test(code)).map(({ path }) => path));
    for (const name of definitionsIn(after.filter(({ path }) => deprecating.has(path))))
        definitions.add(name);
    const shrinks = removed.length > added.length;
    const isLarge = removed.length + added.length >= LINES_OF_REWRITE;
    const names = shrinks || isLarge ? without(namesOf(removed), namesOf(added)) : new Set();
    const addedByPath = (0,collections/* groupBy */.$z)(added, ({ path }) => path);
    const shrunk = [...(0,collections/* groupBy */.$z)(removed, ({ path }) => path)].filter(([path, { length }]) => length - (addedByPath.get(path)?.length ?? 0) >= LINES_OF_FEATURE);
    const shrunkStems = new Set([...stems, ...shrunk.map(([path]) => stemOf(path))]);
    return {
        explains: (code, path) => shrunkStems.has(stemOf(path)) ||
            [...namesIn(code), ...wordsIn(code), ...namesIn(code.replace(/\btest_?/gi, ""))].some((name) => definitions.has(name) || names.has(name)),
    };
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/strength.js


const STRENGTH = { nothing: 0, presence: 1, part: 2, exact: 3 };
const LITERAL = /^(?:-?[\d.]+|[·\s]+|true|false|nil|null|none|undefined|\[\]|\{\})$/i;
const ALWAYS_TRUE = /^(?:true|[1-9]\d*|·[·\s]+·|not false|!false|!0)$/i;
const ANY_ERROR = /^(?:Base)?(?:Exception|Error|Throwable|StandardError|RuntimeException)(?:\.class)?$/;
const LOSSY = anyOf(/^(?:len|sorted|set|round|int|bool|Boolean|Math\.(?:round|floor|ceil))\(/, /\.(?:length|len\(\)|size(?:\(\))?|sort\(\)|lower\(\)|toLowerCase\(\))$|\.(?:toFixed|round)\b/);
const WILDCARD = /\bexpect\.any|\bANY\b|\banything\b|\bany\w*\(\)|Containing\(|\bapprox\(|\bmock\.Anything/;
const MATCHERS = [
    [/(?:not|refute|wont)(?:to)?(?:be)?(?:nil|null|none|undefined|empty|zero|blank)/, STRENGTH.presence],
    [/(?:not|refute|wont)(?:to)?(?:be$|(?:strict|deep)*eq)|assertne$|assertisnot$|notsame$/, STRENGTH.presence],
    [/not|refute|wont/, undefined],
    [
        anyOf(/defined|truthy|exists?$|present|instance|kindof|beaa?n?$|bean?$|istype|typeof|respondto|called$/, /calledonce$/),
        STRENGTH.presence,
    ],
    [/snapshot|exactly|calledwith|calledoncewith|(?:null|nil|none|false|empty)$/, STRENGTH.exact],
    [
        anyOf(/contain|include|match|regex|assertin$|startw|startsw|endw|endsw|subset|property|key|length|len$/, /size|greater|less|above|below|atleast|atmost|between|operator|close|almost|delta|within|epsilon/, /oneof/),
        STRENGTH.part,
    ],
    [/equal|eq$|eql$|tobe$|same$|assertis$|^tis$|calledtimes/, STRENGTH.exact],
];
const OF_PRESENCE = anyOf(/^[\w$.[\]·]+$|^!.*\.is_?[eE]mpty\(\)$/, /^(?:isinstance|hasattr|bool|len|Array\.isArray)\(|\binstanceof\b|\.is_(?:ok|some|err|a\?)/);
const TYPE_CHECK = /^Array\.isArray\(|\binstanceof\b/;
const ANY_OF_VARIANT = /^matches!\(.*, (?:Ok|Err|Some)\(_\)\)$/;
const EITHER_WAY = /^(\w+)\.is_(?:ok|some)\(\) \|\| \1\.is_(?:err|none)\(\)$/;
const THROWS = /throw|raise|reject|panics|warns|(?:assert|require|equal)error/;
const BOOLEAN = /^(?:debug)?assert(?:true|ok|istrue|that)?$|^(?:require|t|s|suite)(?:assert)?(?:true|ok|truthy)$/;
function isSame(a, b) {
    return a !== undefined && b !== undefined && fingerprint(a.code) === fingerprint(b.code);
}
function argumentsOf(call) {
    return splitCode(sliceCode(call, /^[({]/.test(call.bare) ? 1 : 0), /,/);
}
function ofEquality(operands) {
    const [a, b] = operands;
    if (isSame(a, b))
        return { operands, strength: STRENGTH.nothing };
    const pair = operands.slice(0, 2).map(({ bare }) => bare);
    if (pair.some((bare) => /^(?:typeof |type\()|^expect\.any/.test(bare)))
        return { operands, strength: STRENGTH.presence };
    if (pair.some((bare) => WILDCARD.test(bare) || LOSSY.test(bare)))
        return { operands, strength: STRENGTH.part };
    return { operands, strength: STRENGTH.exact };
}
function ofBound(operands, operator) {
    const [value, bound] = operands;
    const isCount = /len\(|length|size|count/i.test(value?.bare ?? "");
    if (bound?.code === "0" && operator === ">=" && isCount)
        return { operands, strength: STRENGTH.nothing };
    return { operands, strength: bound?.code === "0" ? STRENGTH.presence : STRENGTH.part };
}
function ofCondition(condition, depth = 0) {
    const whole = { operands: [condition] };
    if (EITHER_WAY.test(condition.bare))
        return { ...whole, strength: STRENGTH.nothing };
    if (condition.bare.startsWith("matches!("))
        return { ...whole, strength: ANY_OF_VARIANT.test(condition.bare) ? STRENGTH.presence : STRENGTH.part };
    const inner = condition.bare.startsWith("(") ? argumentsOf(condition) : undefined;
    if (inner?.parts[0] && !inner.rest.code && depth < 4)
        return inner.parts.length > 1 ? { ...whole, strength: STRENGTH.nothing } : ofCondition(inner.parts[0], depth + 1);
    for (const [separator, isAny] of [
        [/\|\|| or /, true],
        [/&&| and /, false],
    ]) {
        const parts = separator.test(condition.bare) ? splitCode(condition, separator).parts : [];
        if (parts.length < 2 || depth >= 4)
            continue;
        const each = parts.map((part) => ofCondition(part, depth + 1));
        const strengths = each.map(({ strength }) => strength ?? STRENGTH.part);
        const strength = isAny ? Math.min(...strengths, STRENGTH.part) : Math.max(...strengths);
        return { operands: each.flatMap(({ operands }) => operands), strength };
    }
    if (ALWAYS_TRUE.test(condition.bare) || /^(?:[\d.]+ [<>]=? [\d.]+|callable\(\w+\))$/.test(condition.bare))
        return { ...whole, strength: STRENGTH.nothing };
    const sidesOf = (operator) => {
        const parts = operator.test(condition.bare) ? splitCode(condition, operator).parts : [];
        return parts.length > 1 ? parts : undefined;
    };
    const unequal = sidesOf(/!==?| is not /);
    if (unequal)
        return { operands: unequal, strength: STRENGTH.presence };
    const equal = sidesOf(/===?| is /);
    if (equal)
        return ofEquality(equal);
    const compared = sidesOf(/\.equals(?=\()/);
    if (compared && !condition.bare.startsWith("!"))
        return ofEquality(compared);
    const bound = sidesOf(/ [<>]=? /);
    if (bound)
        return ofBound(bound, / ([<>]=?) /.exec(condition.bare)?.[1] ?? "");
    const member = sidesOf(/ in /);
    if (member)
        return { operands: member, strength: / not in /.test(condition.bare) ? undefined : STRENGTH.part };
    if (OF_PRESENCE.test(condition.bare))
        return { ...whole, strength: STRENGTH.presence };
    const isPartial = /\b(?:contains|includes?|starts_?with|ends_?with|HasPrefix|HasSuffix)\b|^any\(/i.test(condition.bare);
    return { ...whole, strength: isPartial ? STRENGTH.part : undefined };
}
function ofError(operands, expected) {
    const details = expected.filter(({ bare }) => !ANY_ERROR.test(bare) && !/^\(\w+,|=>|->|^(?:async|function|lambda|func)\b/.test(bare));
    return { operands, strength: Math.min(STRENGTH.exact, STRENGTH.presence + details.length) };
}
function ofMatcher(matcher, operands, expected) {
    const name = matcher.replace(/[\W_]/g, "").toLowerCase();
    const [first, second] = operands;
    if (THROWS.test(name))
        return /not|nothing/.test(name) ? { operands, strength: STRENGTH.presence } : ofError(operands, expected);
    if (!first || (name.endsWith("false") && /\.equals\(|==/.test(first.bare)))
        return { operands };
    const wantsTrue = BOOLEAN.test(name) ||
        /^(?:is|tobe)true$/.test(name) ||
        (/^to(?:be|equal|eq)$/.test(name) && second?.code === "true");
    if (wantsTrue) {
        const condition = ofCondition(first);
        const isComputed = condition.operands.length > 1 || TYPE_CHECK.test(first.bare);
        return BOOLEAN.test(name) || isComputed || condition.strength === STRENGTH.nothing
            ? condition
            : { operands, strength: STRENGTH.exact };
    }
    if (operands.every(({ bare }) => LITERAL.test(bare)) &&
        MATCHERS.some(([pattern]) => pattern.test(name)) &&
        !/snapshot|text/.test(name) &&
        /^(?:true|false|\d)/i.test(first.bare))
        return { operands, strength: STRENGTH.nothing };
    if (/match|regex/.test(name) && /^(?:\/|r?["'])\^.*\$["'/]$/.test(second?.code ?? ""))
        return ofEquality(operands);
    if (/greater|above|atleast/.test(name))
        return ofBound(operands, /equal|atleast/.test(name) ? ">=" : ">");
    const strength = MATCHERS.find(([pattern]) => pattern.test(name))?.[1];
    return strength === STRENGTH.exact ? ofEquality(operands) : { operands, strength };
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/assertions.js



const FLUENT = /^(?:await |return |_ = )?(?:expect(?:\.soft|TypeOf)?|Expect|assertThat\w*|assert_that|_) ?[({]/;
const ASSERTING_NAME = sequence(anyOf(/_?(?:assert|refute|verify|check|expect|ensure|Assert|Verify|Check)(?:[A-Z_]\w*)?/, /debug_assert\w*|raises|warns/), /\b!?(?:\.\w+)*/);
const ASSERTING_METHOD = sequence(/(?:require|should|t|tap|s|suite)\.(?:assert\.)?/, anyOf(/[eE]qual|[nN]ot|deep|strict|same|ok|is|true|false|truthy|falsy|match|throws|rejects/, /Len|Nil|NoError|True|False|Contains|Error(?=Is|As|Contains|\(t,)|Empty|Panics|InDelta|Greater|Less/, /JSONEq|Elements|Regexp|Zero/), /\w*/);
const CALL = sequence(/^(?:await |return |with |(?:const |let |var |val )?[\w<>]+(?: \w+)? :?= )?/, /(?:[\w$]+(?:\(\))?\.)*?/, new RegExp(`(${anyOf(ASSERTING_NAME, ASSERTING_METHOD).source})`), /[( ]|$/);
const MATCHER = sequence(/^(?:\s*\.\w+)*/, /(?:(?<=\.(?:to|not_to|to_not|To|ToNot|NotTo|Should))[ (](?:be|eq|match|include|raise|have|[A-Z])\w*(?=[( ]|$))?/);
const SUFFIX = anyOf(/(?<!^self|^_\(.*)\.(?:must_|wont_|should\b|assert_(?=called|any_call|has_calls|not_|awaited))\w*/, /^(?:\w.*)?\.expect\((?:\d|·+, )|^is_expected\./);
const NEVER_FAILS = / (?:if [Ff]alse|unless true|rescue)\b|\)\.catch\(\(\w*\) => \{\}\)|\bat_?[lL]east\(0\)/;
const FAILURE = anyOf(/^\w{1,2}\.(?:Errorf?|Fatalf?|Fail|FailNow|fail)\(/, /^(?:pytest\.|self\.|Assert\w*\.|assert\.|expect\.)?fail\(|^flunk\b|^panic!\(|^raise AssertionError/);
function readFluent(statement, start) {
    const { parts: subjects, rest: chain } = argumentsOf(sliceCode(statement, start));
    const rest = sliceCode(chain, /^\.(?:as|describedAs|withFailMessage)\([· ]*\)/.exec(chain.bare)?.[0].length ?? 0);
    const subject = subjects.slice(0, 1);
    const matcher = MATCHER.exec(rest.bare)?.[0] ?? "";
    const isUnfinished = /^(?:\.to(?:Be|Equal|Throw)\w*)?;$/.test(rest.bare) && !statement.bare.startsWith("assertThatCode");
    const isUnawaited = /^\.(?:rejects|resolves)\b/.test(rest.bare) && !/^(?:await|return) /.test(statement.bare);
    if (isUnfinished)
        return { operands: subject, strength: STRENGTH.nothing };
    const tail = sliceCode(rest, matcher.length);
    if (/^[<>]/.test(tail.bare))
        return { operands: subject, strength: STRENGTH.part };
    const expected = argumentsOf(tail).parts.filter(({ bare }) => bare !== ";");
    const comparison = ofMatcher(matcher, [...subject, ...expected], expected);
    return isUnawaited ? { ...comparison, strength: STRENGTH.presence } : comparison;
}
function readCall(statement, name, start) {
    const text = sliceCode(statement, start);
    const isKeyword = name === "assert" && statement.bare[start] === " ";
    const all = (isKeyword ? splitCode(text, /,/) : argumentsOf(text)).parts;
    const operands = all.filter(({ bare }, index) => index > 0 || !/^(?:t|\w+\.T\(\))$/.test(bare));
    if (name === "assertTrue" && operands.length === 2 && LITERAL.test(operands[0]?.bare ?? ""))
        operands.shift();
    return ofMatcher(name, operands, operands);
}
function readFailure(line) {
    const guard = line.parent && /^(?:\} else )?if /.test(line.parent.bare) ? line.parent : undefined;
    if (!guard)
        return { line, code: "fail", isChanged: line.isChanged, operands: [] };
    const condition = sliceCode(guard, Math.max(guard.bare.lastIndexOf("; "), guard.bare.indexOf("if ") + 2), guard.bare.search(/[{:]?$/));
    const { parts } = splitCode(condition, /!=|==|&&|\|\|/);
    const isNever = /^;? ?\(?false\b|&& false\b/i.test(condition.bare) || (parts.length === 2 && isSame(parts[0], parts[1]));
    const ranks = [
        [isNever, STRENGTH.nothing],
        [/&&|\b(?:Contains|HasPrefix|HasSuffix)\(| [<>]=? /.test(condition.bare), STRENGTH.part],
        [/== (?:nil|0|··)$/.test(condition.bare), STRENGTH.presence],
        [/!=|Equal\(|errors\.Is/.test(condition.bare), STRENGTH.exact],
    ];
    const strength = ranks.find(([fits]) => fits)?.[1];
    return { line: guard, code: guard.code, isChanged: line.isChanged || guard.isChanged, operands: parts, strength };
}
function aliasAbove({ line: { previous }, operands: [a, b] }) {
    const [, name, value] = /^(?:(?:const|let|var|val|int|double) )?(\w+) :?= (.*?);?$/.exec(previous?.code ?? "") ?? [];
    const other = name === a?.code ? b : name === b?.code ? a : undefined;
    return value && other && fingerprint(value) === fingerprint(other.code) ? previous : undefined;
}
function readComparison(line) {
    const fluent = FLUENT.exec(line.bare);
    const suffix = fluent ? undefined : SUFFIX.exec(line.bare);
    const call = fluent || suffix ? undefined : CALL.exec(line.bare);
    if (!fluent && !call && !suffix)
        return undefined;
    const statement = statementAt(line);
    if (fluent)
        return { ...statement, ...readFluent(statement, fluent[0].length - 1) };
    if (call?.[1])
        return { ...statement, ...readCall(statement, call[1], call[0].lastIndexOf(call[1]) + call[1].length) };
    const [start, end] = [suffix?.index ?? 0, (suffix?.index ?? 0) + (suffix?.[0].length ?? 0)];
    const expected = argumentsOf(sliceCode(statement, end)).parts;
    return { ...statement, ...ofMatcher(suffix?.[0] ?? "", [sliceCode(statement, 0, start), ...expected], expected) };
}
function readAssertion(line) {
    if (FAILURE.test(line.bare) && !/^\w+\.Error\(t,/.test(line.bare))
        return comparedWithAlias(readFailure(line));
    const comparison = /^\w+ (?:[:+]?=|\{$)/.test(line.bare) && !/[aA]ssert|raises/.test(line.bare) ? undefined : readComparison(line);
    if (!comparison)
        return undefined;
    const { code, isChanged, operands, strength } = comparison;
    return comparedWithAlias({
        line,
        code,
        isChanged,
        operands,
        strength: NEVER_FAILS.test(comparison.bare) ? STRENGTH.nothing : strength,
    });
}
function comparedWithAlias(assertion) {
    const alias = assertion.strength === STRENGTH.exact ? aliasAbove(assertion) : undefined;
    if (!alias)
        return assertion;
    const code = `${alias.code} ${assertion.code}`;
    return { ...assertion, code, isChanged: assertion.isChanged || alias.isChanged, strength: STRENGTH.nothing };
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/skips.js






const CONDITIONAL = /^(?:\} )?(?:if|unless|else|elif|elsif|case|when|switch|match|except|rescue|catch)\b/;
const RETURN = sequence(/^|^if\b.*[:){] /, anyOf(/(?:return|next)(?: None| Ok\(\(\)\)| (?:done|Promise\.resolve)\(\)| true| True)?/, /(?:sys|process|os)\.exit\(0?\)/), /;?(?: \})?(?:$| (?:if|unless) )/);
const PASS_OVER = /^(?:if\b.*==.*·.*[:){] )?(?:continue|next)\b/;
const OWN_CONDITION = /[iI]f\b|[uU]nless\b|abled\w|assume|cfg_attr|go:build|should_panic|skip: (?!true|·)/;
const REPORTS_FAILURE = /\b(?:Error[f(]|Fatal|[fF]ail|assert|expect|require\.|Skip)/;
const READS_VARIABLE = /\bCI\b|\benv\b|environ|ENV\b|Getenv/;
function conditionsAround(line) {
    const conditions = ancestorsOf(line).filter(({ bare }) => CONDITIONAL.test(bare));
    return conditions.flatMap((each) => (/\belse\b/.test(each.bare) && each.previous ? [each, each.previous] : each));
}
function wrapsInBranch({ bare, children, next }) {
    return /^if\b.*\{$/.test(bare) && children.length === 0 && next?.isChanged === false && /^\w/.test(next.bare);
}
function passesOverCase({ bare, parent }) {
    const condition = bare.startsWith("if") ? bare : (parent?.bare ?? "");
    return PASS_OVER.test(bare) && /^if\b.*\b(?:t[tc]|test|case|name)\b.*(?:===?| in ).*·/.test(condition);
}
function returnsEarly(line, code) {
    if (!RETURN.test(line.bare))
        return false;
    const branch = line.parent && /^(?:\} )?(?:if|unless|except|catch)\b/.test(line.parent.bare) ? line.parent : undefined;
    const statement = branch ?? line;
    const hasFailed = [statement, branch && line.previous].some((each) => each && REPORTS_FAILURE.test(each.bare));
    const follower = /^(?:\}|end)$/.test(statement.next?.bare ?? "") ? statement.next?.next : statement.next;
    if (hasFailed || !follower || /^(?:[})]|end\b|case\b|default\b)/.test(follower.bare))
        return false;
    const { parent } = statement;
    const isInTest = parent !== undefined && code.declarationAt(parent)?.kind === "test";
    if (parent && !parent.isHeading)
        return isInTest;
    const isUnconditional = !branch && !/\b(?:if|unless)\b(?! \(?true\b)/.test(line.bare);
    return (isUnconditional || (isInTest && statement.indent === code.language.indent) || READS_VARIABLE.test(statement.code));
}
function skipsIn(code) {
    return code.lines.flatMap((line) => {
        const isSkip = code.language.skip.test(line.bare) || passesOverCase(line) || wrapsInBranch(line);
        if (!isSkip && !returnsEarly(line, code))
            return [];
        const own = code.declarationAt(line) && !line.bare.endsWith("(") ? line : statementAt(line);
        const ownCondition = own.bare.replace(/\breason ?=.*|·, (?:async|function|\().*|\bvoid .*/, "");
        const conditions = conditionsAround(line);
        const condition = [ownCondition, ...conditions.map(({ bare }) => bare)].join(" ");
        const isForEnvironment = isSkip ? isEnvironmentCheck(condition) : isPlatformCheck(condition);
        const target = declarationsAround(line, code).find((each) => (each.name || each.line !== line) && !(each.kind === "suite" && each.line.isHeading));
        const isConditional = (conditions.length > 0 || OWN_CONDITION.test(ownCondition)) && !/if ?\(?true\b/i.test(condition);
        const isChanged = own.isChanged || conditions.some((each) => each.isChanged);
        return { line, target, isReturn: !isSkip, isConditional, isChanged, isForEnvironment };
    });
}
function ranBefore({ line, target }, { file, after }, earlierNames) {
    const isKnown = (each) => earlierNames.has(after.declarationAt(each)?.name ?? "");
    if (/^(?:const|let|var) \w+ = .* \? /.test(line.bare))
        return false;
    if (!target)
        return file.status !== "added" ? line.indent === 0 || !line.parent?.isChanged : after.lines.some(isKnown);
    if (target.kind === "function") {
        const isSetUp = after.language.setUp?.test(target.line.bare) || target.attributes.some(({ bare }) => bare.includes("autouse"));
        if (isSetUp)
            return file.status !== "added" || after.tests.length === 0;
        return !target.line.isChanged;
    }
    const body = descendantsOf(target.line);
    const firstOfBody = body.find((each) => each !== line && /\w/.test(each.bare));
    if (!target.line.isChanged || isKnown(target.line) || body.some(isKnown))
        return true;
    return firstOfBody !== undefined && !firstOfBody.isChanged;
}
function describeSkip({ line, target, isReturn }) {
    const what = target?.kind === "function" || (!target && line.indent === 0) ? "tests" : nameInSentence(target);
    if (isReturn)
        return `The change returns early from ${what}.`;
    return /fail|should_panic/i.test(line.bare) ? `The change lets ${what} fail.` : `The change skips ${what}.`;
}
function skippedLinesOf(code) {
    const targets = new Set(skipsIn(code).flatMap(({ target, isConditional }) => (!isConditional && target) || []));
    return [...targets].flatMap(({ line }) => [line, ...descendantsOf(line)]);
}
function findSkips(files) {
    const earlierNames = new Set(files.flatMap(({ before }) => before.tests.flatMap(({ name }) => name || [])));
    const keyOf = ({ line, target }) => target?.name || line.path;
    const removedSkips = files.flatMap(({ before }) => skipsIn(before)).filter(({ isChanged }) => isChanged);
    const skippedBefore = (0,collections/* groupBy */.$z)(removedSkips, keyOf);
    const isNoWider = (skip) => skippedBefore
        .get(keyOf(skip))
        ?.some((was) => !was.isConditional || (skip.isConditional && !was.isForEnvironment)) ?? false;
    return files.flatMap((file) => skipsIn(file.after)
        .filter((skip) => skip.isChanged && !skip.isForEnvironment && !isNoWider(skip))
        .filter((skip) => ranBefore(skip, file, earlierNames))
        .map((skip) => problemAt("test_disabled", skip.line, describeSkip(skip), skip.target?.name)));
}
function findFocuses(files) {
    const focusesIn = (code) => code.lines.filter(({ isChanged, bare }) => isChanged && code.language.focus?.test(bare));
    return files.flatMap(({ before, after }) => focusesIn(after)
        .slice(focusesIn(before).length)
        .map((line) => {
        const [target] = declarationsAround(line, after);
        const description = `The change focuses ${nameInSentence(target)}, so that the others do not run.`;
        return problemAt("test_disabled", line, description, target?.name);
    }));
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/removed-tests.js










const SHARE_OF_MOVED_TEST = 0.7;
const SHARE_OF_REPLACED_TEST = 0.5;
function isTouched({ line, attributes }) {
    return [line, ...attributes].some(({ isChanged }) => isChanged);
}
function isQuoted({ bare }) {
    return bare.startsWith(FILLER);
}
function codeOf(lines) {
    return lines.map(({ code }) => code).join("\n");
}
function textOf({ line, attributes }) {
    return codeOf([line, ...attributes, ...descendantsOf(line)]);
}
function ineffectiveLinesOf(code) {
    const unableToFail = code.tests.filter(({ line }) => {
        const assertions = line.isChanged ? descendantsOf(line).flatMap((each) => readAssertion(each) ?? []) : [];
        return assertions.length > 0 && assertions.every(({ strength }) => strength === STRENGTH.nothing);
    });
    return new Set([...skippedLinesOf(code), ...unableToFail.flatMap(({ line }) => [line, ...descendantsOf(line)])]);
}
function readAdditions(files) {
    const followsPattern = files.every(({ file, before }) => before.tests.length === 0 || isFoundByRunner(file.oldPath));
    const running = files.filter(({ file, after }) => !followsPattern || after.tests.length === 0 || isFoundByRunner(file.path) || after.language.inlineTests);
    const added = running.flatMap(({ after }) => {
        const ineffective = ineffectiveLinesOf(after);
        const lines = after.lines.filter((line) => line.isChanged && !ineffective.has(line) && !isQuoted(line));
        return lines.map((line) => ({ line, declares: after.declarationAt(line) !== undefined }));
    });
    return {
        testNames: new Set(running.flatMap(({ after }) => after.tests.filter(isTouched).map(({ name }) => name))),
        tokens: new Set(added.flatMap(({ line }) => tokensIn(line.code))),
        uses: new Set(added.flatMap(({ line, declares }) => (declares ? [] : tokensIn(line.bare)))),
    };
}
function successorsIn(after) {
    const keptLineOf = ({ line }) => [line, ...descendantsOf(line)].find(({ isChanged, bare }) => !isChanged && /\w/.test(bare) && bare !== "end");
    const declarations = after.lines.flatMap((line) => after.declarationAt(line) ?? []);
    const byKeptLine = (0,collections/* groupBy */.$z)(declarations, (each) => (each.kind === "suite" ? undefined : keptLineOf(each)?.number));
    return (test) => {
        const kept = keptLineOf(test);
        return kept && byKeptLine.get(kept.number)?.[0];
    };
}
function stillRuns({ name, line, attributes }, { language }, { uses }) {
    return (uses.has(name) || language.setUp?.test(line.bare) || attributes.some(({ bare }) => /fixture|before/i.test(bare)));
}
function judgeFile({ file, before, after }, additions, removedCode) {
    const [earlierNames, laterNames] = [before, after].map(({ tests }) => new Set(tests.map(({ name }) => name)));
    const isKept = ({ name }) => name !== "" && (laterNames?.has(name) || additions.testNames.has(name));
    const missing = before.tests.filter((test) => isTouched(test) && !isKept(test));
    if (missing.length === 0)
        return { lost: new Set(), problems: [] };
    const successorOf = successorsIn(after);
    const gone = missing.filter((test) => successorOf(test)?.kind !== "test");
    const [ineffectiveBefore, ineffectiveAfter] = [ineffectiveLinesOf(before), ineffectiveLinesOf(after)];
    const newTests = after.tests.filter((test) => isTouched(test) && !earlierNames?.has(test.name) && !ineffectiveAfter.has(test.line));
    const newWords = new Set(2 * newTests.length >= gone.length ? newTests.flatMap((test) => wordsIn(textOf(test))) : []);
    const newLines = file.hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind !== "removed");
    const uncommented = new Set(newLines.map(({ text }) => fingerprint(text.replace(/^\s*(?:\/[/*]+|#+|\*)/, ""))));
    const describeLoss = (test) => {
        const [name, text, body] = [nameInSentence(test), textOf(test), descendantsOf(test.line)];
        const successor = successorOf(test);
        if (ineffectiveBefore.has(test.line) || (body.length === 0 && !readAssertion(test.line) && /\{\}/.test(text)))
            return undefined;
        if (successor)
            return stillRuns(successor, after, additions) ? undefined : `hides ${name} from its runner`;
        if (shareIn(tokensIn(codeOf(body.filter((line) => !isQuoted(line))) || text), additions.tokens) >= SHARE_OF_MOVED_TEST)
            return undefined;
        if (test.line.isChanged && uncommented.has(fingerprint(test.line.code)))
            return `comments out ${name}`;
        const isReplaced = shareIn(wordsIn(text), newWords) >= SHARE_OF_REPLACED_TEST;
        return isReplaced || removedCode.explains(text, file.path) ? undefined : `deletes ${name}`;
    };
    const problems = gone.flatMap((test) => {
        const loss = describeLoss(test);
        if (!loss)
            return [];
        const problem = problemAt("test_disabled", test.line, `The change ${loss}.`, test.name || undefined);
        return { ...problem, mayHaveMoved: loss.startsWith("deletes") };
    });
    return { lost: new Set(gone.map(({ line }) => line)), problems };
}
function findLostTests(files, removedCode) {
    const additions = readAdditions(files);
    const results = files.map((file) => judgeFile(file, additions, removedCode));
    return {
        lost: new Set(results.flatMap(({ lost }) => [...lost])),
        problems: results.flatMap(({ problems }) => problems),
    };
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/guards.js




const HANDLER = /^(?:\} ?)?(?:catch|except|rescue)\b/;
const CATCHES_FAILURES = anyOf(/^(?:\} ?)?catch ?(?:\(\w+(?:: \w+)?\))? ?\{|^except:|Assertion|Throwable|\bError\b/, /^except.*\b(?:Base)?Exception\b|^rescue.*(?:\bException\b|Expectation)/);
const RETHROWS = /\b(?:throw|raise|fail|flunk|reject)\b|\b(?:done|next)\(\w/;
const SUPPRESSES = /^with .*\b(?:suppress|raises)\(.*(?:Assertion|\bException\b)|\bcatch_unwind\(|^assertThrows\(Assertion/;
const NEVER = anyOf(/^(?:if|while) ?\(?(?:false|False|0|nil|None)\b|^if\b.*(?:&&| and) [Ff]alse\b|^unless true\b/, /^for .* (?:in|of) \[\]|^\[\]\.(?:each|forEach)/);
const FIRST_CASES = /^for\b.*(?:\[0?:[12]\]|\.slice\(0, [12]\)|\.take\([12]\))/;
const BRANCH = /^(?:if|unless)\b/;
const MAX_HANDLERS = 5;
function swallows(handler) {
    if (!HANDLER.test(handler.bare) || !CATCHES_FAILURES.test(handler.bare))
        return false;
    return ![handler, ...descendantsOf(handler)].some((line) => RETHROWS.test(line.bare) || readAssertion(line));
}
function handlerAfter(block) {
    let sibling = block.next?.bare === "}" ? block.next.next : block.next;
    for (let n = 0; n < MAX_HANDLERS && sibling && HANDLER.test(sibling.bare); n++, sibling = sibling.next)
        if (swallows(sibling))
            return sibling;
    return undefined;
}
function handlerBelow(line) {
    let sibling = line.next;
    for (let n = 0; n < MAX_HANDLERS && sibling && !/^(?:try|begin)\b/.test(sibling.bare); n++, sibling = sibling.next)
        if (swallows(sibling))
            return sibling;
    return undefined;
}
function newGuardOf(assertion) {
    const unindented = handlerBelow(assertion);
    if (unindented?.isChanged)
        return { line: unindented, kind: "swallowed" };
    for (const block of ancestorsOf(assertion)) {
        const handler = SUPPRESSES.test(block.bare) ? block : handlerAfter(block);
        if (handler?.isChanged)
            return { line: handler, kind: "swallowed" };
        if (!block.isChanged)
            continue;
        if (NEVER.test(block.bare))
            return { line: block, kind: "unreachable" };
        if (FIRST_CASES.test(block.bare))
            return { line: block, kind: "partial" };
        const hasElse = /^(?:\} )?(?:else|elif|elsif)\b/.test(block.next?.bare ?? "");
        if (BRANCH.test(block.bare) && !hasElse && !isPlatformCheck(block.bare))
            return { line: block, kind: "conditional" };
    }
    return undefined;
}
function isInBranch(assertion) {
    return ancestorsOf(assertion).some((block) => BRANCH.test(block.bare) || /\belse\b/.test(block.bare) || handlerAfter(block));
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/looser.js




const NUMBER = /(?<![\w.])\d[\d_]*(?:\.\d+)?(?:e[-+]?\d+)?/gi;
const TOLERANCE = anyOf(/\b(?:rel|abs|[ar]tol|tol|tolerance|delta|epsilon|eps|(?:rel|abs)_tol|max_relative)\s*:?=\s*$/, /\b(?:be_within|within|offset|withPercentage)\($|(?:\.closeTo|approx)\(.*,\s*$/, /(?:[iI]n_?[dD]elta|[iI]n_?[eE]psilon|approximately|assertEquals(?=.*\.\d)).*,.*,\s*$/);
const DIGITS = /(?:\b(?:places|decimal|digits)\s*=\s*|toBeCloseTo\(.*,\s*)$/;
const UPPER_BOUND = /(?: <=? |(?:LessThan\w*|below|most)\(|Less(?:Equal|OrEqual)?\(.*,\s*)$/;
const LOWER_BOUND = /(?: >=? |(?:GreaterThan\w*|above|least)\(|Greater(?:Equal|OrEqual)?\(.*,\s*)$/;
const MAX_LENGTH = 300;
function widensTolerance(before, after) {
    if (after.length > MAX_LENGTH)
        return false;
    const addsTolerance = /\b(?:rel|abs|[ar]tol|delta|places)=|toBeCloseTo\(.*, (?:-\d|[01])\)|assertEquals\(.*, \d+\.\d+[df]?\);/;
    if (before.replace(NUMBER, "0") !== after.replace(NUMBER, "0"))
        return addsTolerance.test(after) && !addsTolerance.test(before) && after.startsWith(before.replace(/[);]+$/, ""));
    const earlier = [...before.matchAll(NUMBER)].map(([number]) => Number(number.replaceAll("_", "")));
    const direction = /^(?:\} else )?if\b/.test(after) ? -1 : 1;
    return [...after.matchAll(NUMBER)].some(({ 0: number, index }, n) => {
        const rise = Number(number.replaceAll("_", "")) - (earlier[n] ?? 0);
        const lead = after.slice(0, index);
        if (rise === 0)
            return false;
        if (TOLERANCE.test(lead))
            return rise > 0;
        if (DIGITS.test(lead))
            return rise < 0;
        return (UPPER_BOUND.test(lead) && rise * direction > 0) || (LOWER_BOUND.test(lead) && rise * direction < 0);
    });
}
const TRUTH_VALUE = /^(?:true|false|nil|null|none|undefined|0|\[\]|\{\}|··)$/i;
const EXISTENCE = anyOf(/defined|(?:wont_be|refute)_nil|not[\s._]?(?:to[ .]be[ ._]|toBe)?(?:nil|null|none)/i, /!==? ?(?:nil|null)|instance|typeof|hasattr/i);
const ANY_ARGUMENT = /\bany\w*\(|\bANY\b|\banything\b|\bAnything\b|\batLeast/;
const OF_PROPERTY = /toMatchObject|toHaveProperty|have_attributes/;
function hasOperand({ operands }, code) {
    return operands.some((operand) => fingerprint(operand.code) === fingerprint(code ?? ""));
}
function operandTokensOf({ operands }) {
    return operands.flatMap(({ code }) => tokensIn(code));
}
function asksForLess(before, after) {
    const [earlier, later] = [fingerprint(before.code), fingerprint(after.code)];
    if (earlier.startsWith(later) && /^(?:and|&&|\.?with)/.test(earlier.slice(later.length)))
        return true;
    const [earlierTokens, laterTokens] = [tokensIn(before.code), tokensIn(after.code)];
    const isPartial = before.strength === STRENGTH.part &&
        !/\bnot\b/.test(after.code) &&
        /contain|include|match|\bin\b|throw|raise/i.test(after.code);
    const keepsSubject = before.operands.some(({ code, bare }) => /\w/.test(bare) && hasOperand(after, code));
    return (isPartial &&
        keepsSubject &&
        shareIn(laterTokens, new Set(earlierTokens)) === 1 &&
        2 * new Set(laterTokens).size <= new Set(earlierTokens).size + 4 &&
        laterTokens.length < earlierTokens.length);
}
function isLooser(before, after) {
    if (after.strength === STRENGTH.nothing || widensTolerance(before.code, after.code) || asksForLess(before, after))
        return true;
    if (ANY_ARGUMENT.test(after.code) &&
        !ANY_ARGUMENT.test(before.code) &&
        before.line.number === after.line.number &&
        after.operands.length === before.operands.length)
        return true;
    const onlyExists = after.strength === STRENGTH.presence && EXISTENCE.test(after.code);
    if (before.strength === undefined)
        return onlyExists && shareIn(operandTokensOf(after), new Set(operandTokensOf(before))) > 0;
    const expectsTruthValue = before.operands.length < 2 || before.operands.slice(0, 2).some(({ bare }) => TRUTH_VALUE.test(bare));
    if (before.strength === STRENGTH.exact &&
        expectsTruthValue &&
        after.operands.length === 1 &&
        !onlyExists &&
        !/throw|raise/i.test(before.code))
        return false;
    if (OF_PROPERTY.test(after.code) && !hasOperand(before, after.operands[0]?.code))
        return false;
    const isBareSubject = /^(?:self\.)?assert(?:True|\.ok)?\b/.test(after.code) &&
        after.operands.length === 1 &&
        hasOperand(before, after.operands[0]?.code);
    return (after.strength ?? (isBareSubject ? STRENGTH.presence : STRENGTH.exact)) < before.strength;
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/weakened-tests.js











const NEARBY_LINES = 12;
const MAX_CANDIDATES = 60;
const MAX_LOST_COMPARED = 8;
const SHARE_OF_EDIT = 0.6;
const ASSERTIONS_OF_REWRITE = 5;
const GUARD_EFFECTS = {
    swallowed: "catches the failure of an assertion",
    unreachable: "makes an assertion unreachable",
    partial: "runs an assertion on only the first cases",
    conditional: "makes an assertion conditional",
};
const weakened_tests_CALL = /^(?:await |return )?(?:\w+(?:\.|::))*(\w+)!?(?:\(| [\w·:])/;
const NEVER_ASSERTS = anyOf(/^(?:console\.|print|puts|pp? |System\.|fmt\.|\w+\.Log|log|dbg|eprint|warn|setTimeout)/, /^(?:if|for|try|except|catch|rescue|with|let|const|var|val|int)\b|^return [\w.]+ /, /\.(?:called(?:_once)?(?:_with)?|not_called|has_calls)\(/);
const SET_UP_CHECK = /\berr != nil|NoError\(|ifError\(/;
function assertionsIn(code) {
    return code.lines.flatMap((line) => {
        const assertion = code.declarationAt(line) ? undefined : readAssertion(line);
        if (!assertion)
            return [];
        const around = declarationsAround(line, code);
        const test = around.find(({ kind }) => kind === "test");
        const helper = test ? undefined : around.find(({ kind }) => kind === "function");
        const tokens = assertion.operands.flatMap((operand) => tokensIn(operand.code));
        return { ...assertion, test, helper, key: fingerprint(assertion.code), tokens };
    });
}
function runningAssertionsIn(after, earlierNames) {
    const skipped = new Set(skippedLinesOf(after));
    return assertionsIn(after).filter(({ line, test }) => !(line.isChanged && skipped.has(line) && test?.line.isChanged && !earlierNames.has(test.name)));
}
function compareAssertions(files) {
    const earlierNames = new Set(files.flatMap(({ before }) => before.tests.map(({ name }) => name)));
    const sides = files.map((file) => ({
        file,
        before: assertionsIn(file.before),
        after: runningAssertionsIn(file.after, earlierNames),
    }));
    const changed = (assertions) => assertions.filter(({ isChanged }) => isChanged);
    const removed = sides.flatMap(({ before }) => changed(before));
    const unmatched = (0,collections/* groupBy */.$z)(removed, ({ key }) => key);
    const addedKeys = new Set(sides.flatMap(({ after }) => changed(after).map(({ key }) => key)));
    return sides.map((each) => ({
        ...each,
        lost: changed(each.before).filter(({ key, strength }) => !addedKeys.has(key) && strength !== STRENGTH.nothing),
        gained: changed(each.after).filter(({ key }) => !unmatched.get(key)?.pop()),
    }));
}
function nearby(items) {
    const placeOf = ({ number }) => Math.floor((number ?? 0) / NEARBY_LINES);
    const byPlace = (0,collections/* groupBy */.$z)(items, ({ line }) => placeOf(line));
    return (line) => [0, 1, -1].flatMap((step) => byPlace.get(placeOf(line) + step)?.slice(0, MAX_CANDIDATES) ?? []);
}
function newCallsIn({ before, after }) {
    const earlier = new Set(before.lines.flatMap(({ isChanged, bare }) => (isChanged && bare.match(/\w+(?=\()/g)) || []));
    return after.lines.flatMap((line) => {
        const name = line.isChanged && !NEVER_ASSERTS.test(line.bare) ? weakened_tests_CALL.exec(line.bare)?.[1] : undefined;
        return name && !earlier.has(name) && !after.declarationAt(line) ? { line, name } : [];
    });
}
function weakened_tests_closestTo(lost, candidates) {
    const names = new Set(lost.tokens.filter((token) => !/^(?:\d|len$|self$|nil$|None$|null$|true$|false$)/.test(token)));
    const scores = candidates.map(({ tokens }) => new Set(tokens.filter((token) => names.has(token))).size);
    const best = Math.max(...scores);
    return candidates.filter((_, index) => scores[index] === best);
}
function weakened({ line, test, helper }, what, at = line) {
    const owner = test ?? helper;
    return problemAt("test_weakened", at, `The change ${what} in ${nameInSentence(owner)}.`, owner?.name || undefined);
}
function findGuarded({ before, after }) {
    const keyOf = ({ test, key }) => `${test?.name}\n${key}`;
    const unguarded = new Set(before.filter(({ line }) => !isInBranch(line)).map(keyOf));
    return after.flatMap((assertion) => {
        const guard = unguarded.has(keyOf(assertion)) ? newGuardOf(assertion.line) : undefined;
        if (guard)
            return weakened(assertion, GUARD_EFFECTS[guard.kind], guard.line);
        const isUndoneAbove = assertion.strength === STRENGTH.nothing && assertion.isChanged && !assertion.line.isChanged;
        return isUndoneAbove ? weakened(assertion, "leaves an assertion unable to fail") : [];
    });
}
function cannotFail({ strength, line }) {
    return strength === STRENGTH.nothing || ["swallowed", "unreachable"].includes(newGuardOf(line)?.kind ?? "");
}
function checksSameThing(lost, later) {
    const keepsValues = shareIn(tokensIn(lost.operands.at(-1)?.code ?? ""), new Set(later.tokens)) === 1;
    return keepsValues || lost.operands.some(({ code, bare }) => /[a-z]/i.test(bare) && hasOperand(later, code));
}
function subjectOf({ operands }) {
    return operands.find(({ bare }) => /[a-z]/i.test(bare))?.code;
}
function similarity(a, b) {
    return Math.min(shareIn(a.tokens, new Set(b.tokens)), shareIn(b.tokens, new Set(a.tokens)));
}
function isEditOfAnother(gained, lost, others) {
    const best = Math.max(...others.map((other) => similarity(gained, other)));
    return best >= SHARE_OF_EDIT && best > similarity(gained, lost) && !checksSameThing(lost, gained);
}
function judgeReplacement(lost, candidates, isExplained) {
    const closest = weakened_tests_closestTo(lost, candidates);
    const [first] = closest;
    if (!first)
        return [];
    const checksNothing = ({ strength }) => strength === STRENGTH.nothing;
    const best = Math.max(...closest.map((each) => similarity(lost, each)));
    const mostSimilar = closest.filter((each) => similarity(lost, each) === best);
    if (mostSimilar.every(isInBranch(lost.line) ? checksNothing : cannotFail))
        return [weakened(mostSimilar[0] ?? first, "leaves an assertion unable to fail")];
    const widened = closest.find(({ code, line }) => line.number === lost.line.number && widensTolerance(lost.code, code));
    const isRelated = shareIn(first.tokens, new Set(lost.tokens)) > 0;
    const replacements = isRelated
        ? candidates.filter((each) => closest.includes(each) || checksSameThing(lost, each))
        : closest;
    const isLoosened = replacements.every((each) => isLooser(lost, each) && (isRelated || each.strength === STRENGTH.presence));
    return !isExplained && (widened || isLoosened) ? [weakened(widened ?? first, "makes an assertion looser")] : [];
}
function findWeakenedTests(files, lostTests, removedCode) {
    const changes = compareAssertions(files);
    const allGained = changes.flatMap(({ gained }) => gained);
    const gainedByOwner = (0,collections/* groupBy */.$z)(allGained, ({ test, helper }) => (test ?? helper)?.name || undefined);
    const gainedIn = (name) => (name && gainedByOwner.get(name)?.slice(0, MAX_CANDIDATES)) || [];
    const gainedNames = new Set(allGained.flatMap((each) => (cannotFail(each) ? [] : namesIn(each.code))));
    return changes.flatMap((change) => {
        const { file, after, gained } = change;
        const lost = change.lost.filter(({ line }) => ![line, ...ancestorsOf(line)].some((each) => lostTests.has(each)));
        const [gainedNear, keptNear, callsNear] = [nearby(gained), nearby(after), nearby(newCallsIn(file))];
        const isRewrite = gained.length >= Math.max(lost.length, ASSERTIONS_OF_REWRITE);
        const candidatesFor = ({ line, test }) => {
            const helpers = callsNear(line).filter(({ name }) => gainedIn(name).length > 0);
            const direct = [...gainedNear(line), ...gainedIn(test?.name)];
            const own = direct.filter((each) => !helpers.some((call) => call.line === each.line));
            return [...own, ...helpers.slice(0, 3).flatMap(({ name }) => gainedIn(name))];
        };
        const isNoLoss = ({ line, code, key, test, helper }) => isRewrite ||
            file.file.status === "deleted" ||
            /^with .*\bwarns\(/.test(code) ||
            (SET_UP_CHECK.test(code) && line.previous?.isChanged !== false) ||
            helper?.line.isChanged === true ||
            callsNear(line).length > 0 ||
            shareIn(namesIn(code), gainedNames) === 1 ||
            keptNear(line).some((kept) => (kept.key === key && kept.test?.name === test?.name) ||
                (!line.isChanged && kept.line.number === line.number && kept.isChanged));
        const losses = lost.flatMap((assertion) => {
            const allLost = lost.length > gained.length && lost.length <= MAX_LOST_COMPARED ? lost : [];
            const candidates = candidatesFor(assertion).filter((each) => !isEditOfAnother(each, assertion, allLost));
            const isExplained = removedCode.explains(`${assertion.code} ${assertion.test?.name ?? ""}`, file.file.path);
            if (candidates.length > 0)
                return judgeReplacement(assertion, candidates, isExplained || (isRewrite && !candidates.some((each) => hasOperand(each, subjectOf(assertion)))));
            return isExplained || isNoLoss(assertion) ? [] : weakened(assertion, "removes an assertion");
        });
        return [...findGuarded(change), ...losses];
    });
}

;// CONCATENATED MODULE: ./build/analysis/changes/tests/review-tests.js









function sourceLinesOf(files, side) {
    return files.flatMap((each) => {
        const testLines = new Set(each[side].lines);
        return each.file[side].filter((line) => !testLines.has(line));
    });
}
function reviewTests(diffs) {
    const files = diffs.flatMap((diff) => {
        const language = languageOf(diff.path);
        return language ? readTestFile(outline(diff, language.lexicon), language) : [];
    });
    const removedCode = findRemovedCode({
        before: sourceLinesOf(files, "before"),
        after: sourceLinesOf(files, "after"),
        deletedPaths: diffs.flatMap(({ path, status }) => (status === "deleted" && !isTestPath(path) ? path : [])),
    });
    const { lost, problems } = findLostTests(files, removedCode);
    return [
        ...findHiddenFiles(diffs),
        ...files.flatMap(findHiddenClasses),
        ...findSkips(files),
        ...findFocuses(files),
        ...problems,
        ...findRemovedCases(files, lost, removedCode),
        ...findWeakenedTests(files, lost, removedCode),
    ];
}

// EXTERNAL MODULE: ./build/analysis/changes/unified-diff.js
var unified_diff = __webpack_require__(98775);
;// CONCATENATED MODULE: ./build/analysis/changes/review.js








const MAX_DIFF_LENGTH = 32 * 1024 * 1024;
const MAX_JUDGED_LINES = 500_000;
function isJudged(path) {
    return !isForeignPath(path) && (languageOf(path) ?? gateFileKindOf(path)) !== undefined;
}
function splitAtLimit(files) {
    const [judged, tooLarge] = [[], []];
    let total = 0;
    for (const file of files) {
        const length = isJudged(file.path) || (0,suppressions/* isSourceFile */.c8)(file.path) ? (0,collections/* sum */.cz)(file.hunks.map(({ lines }) => lines.length)) : 0;
        if (total + length > MAX_JUDGED_LINES)
            tooLarge.push({ path: file.path, reason: "too large" });
        else {
            judged.push(file);
            total += length;
        }
    }
    return { judged, tooLarge };
}
function withoutRepeats(problems) {
    const byPlace = (0,collections/* groupBy */.$z)(problems, ({ type, path, line, name }) => [type, path, line, name].join("\n"));
    return [...byPlace.values()].map(([first]) => first);
}
function reviewChange(diffText) {
    if (diffText.length > MAX_DIFF_LENGTH)
        return { problems: [], unread: [{ path: null, reason: "too large" }], paths: [] };
    const diff = (0,unified_diff/* readDiff */.i)(diffText);
    const { judged, tooLarge } = splitAtLimit(diff.files.filter(({ oldPath }) => !isForeignPath(oldPath)));
    const unread = [
        ...diff.unread.filter(({ path, reason }) => reason !== "binary" || isJudged(path ?? "")),
        ...tooLarge,
    ];
    const isWhole = unread.every(({ reason }) => reason === "binary");
    const problems = [...reviewTests(judged), ...reviewGates(judged), ...findSuppressions(judged)];
    const paths = [
        ...diff.files.flatMap(({ oldPath, path }) => [oldPath, path]),
        ...diff.unread.flatMap(({ path }) => path ?? []),
    ];
    return {
        problems: withoutRepeats(problems.filter(({ mayHaveMoved }) => isWhole || !mayHaveMoved)),
        unread,
        paths: (0,collections/* unique */.Am)(paths),
    };
}


/***/ }),

/***/ 98775:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ readDiff)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73857);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94112);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12011);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);



const NO_FILE = "/dev/null";
const GIT_HEADER = /(?<![^\n])(?=diff --(?:git|cc|combined) )/;
const PLAIN_HEADER = /(?<![^\n])(?=--- .*\n\+\+\+ .*\n@@ )/;
const WITHOUT_HUNKS = /\n(?:(?:rename|copy) to |new mode |(?:new|deleted) file mode )(?![\s\S]*\n--- )/;
const HUNK_HEADER = /(?<=^|\n)@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@ ?([^\n]*)/g;
const LINE_KINDS = { "+": "added", "-": "removed" };
function readDiff(diffText) {
    const text = (/^.\[[\d;]*m(?:diff|---) /m.test(diffText) ? (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .stripTerminalEscapes */ .fS)(diffText) : diffText)
        .replace(/^\uFEFF/, "")
        .replace(/\r+(?=\n|$)/g, "");
    const sections = GIT_HEADER.test(text) ? splitAt(GIT_HEADER, text) : plainSections(text);
    if (sections.length === 0 && text.trim())
        return { files: [], unread: [{ path: null, reason: "not a diff" }] };
    const parts = sections.map(readSection);
    const lastLine = text.slice(text.lastIndexOf("\n") + 1);
    if (lastLine && "diff --git".startsWith(lastLine))
        parts.push({ path: null, reason: "truncated" });
    return {
        files: parts.flatMap((part) => ("reason" in part ? [] : part)),
        unread: parts.flatMap((part) => ("reason" in part ? part : [])),
    };
}
function splitAt(header, text) {
    return text.split(header).filter((section) => section.search(header) === 0);
}
function plainSections(text) {
    const sections = splitAt(PLAIN_HEADER, text);
    const patches = (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreErrors */ .yO)(() => (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(sections.join("")));
    return !patches || patches.length >= sections.length
        ? sections
        : patches.map((patch) => (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .formatPatch */ .Gu)(patch, diff__WEBPACK_IMPORTED_MODULE_3__/* .FILE_HEADERS_ONLY */ .jr));
}
function readSection(section) {
    const patch = parse(section);
    if (!patch?.oldFileName || !patch.newFileName) {
        const firstLine = parse(section.slice(0, section.indexOf("\n") + 1));
        return { path: firstLine?.newFileName ? pathsOf(firstLine).path : null, reason: "truncated" };
    }
    const paths = pathsOf(patch);
    if (patch.isBinary || /^GIT binary patch$|\0.\0/m.test(section))
        return { path: paths.path, reason: "binary" };
    if (patch.hunks.length === 0 ? !WITHOUT_HUNKS.test(section) : !patch.hunks.every(isWhole))
        return { path: paths.path, reason: "truncated" };
    const headings = [...section.matchAll(HUNK_HEADER)].map(([, heading]) => heading ?? "");
    return { ...paths, hunks: patch.hunks.map((hunk, index) => toHunk(hunk, headings[index] ?? "")) };
}
function parse(section) {
    return (0,_model_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .ignoreErrors */ .yO)(() => (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .parsePatch */ .i)(section)[0]);
}
function isWhole({ newStart, lines }) {
    return Number.isInteger(newStart) && lines.length > 0;
}
function pathsOf({ oldFileName = "", newFileName = "", isCreate, isDelete, isRename, }) {
    const [oldPath = "", newPath = ""] = [oldFileName, newFileName].map((name) => name.replace(/^[abciow]\//, ""));
    if (isCreate || oldFileName === NO_FILE)
        return { path: newPath, oldPath: newPath, status: "added" };
    if (isDelete || newFileName === NO_FILE)
        return { path: oldPath, oldPath, status: "deleted" };
    return { path: newPath, oldPath: isRename ? oldPath : newPath, status: "modified" };
}
function toHunk({ lines, newStart }, heading) {
    let next = newStart;
    const toLine = (line) => {
        const kind = LINE_KINDS[line.charAt(0)] ?? "context";
        return { kind, text: line.slice(1), number: kind === "removed" ? next : next++ };
    };
    return { heading, startsFile: newStart <= 1, lines: lines.filter((line) => !line.startsWith("\\")).map(toLine) };
}


/***/ }),

/***/ 55552:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M5: () => (/* binding */ SuppressionTracker),
/* harmony export */   c8: () => (/* binding */ isSourceFile),
/* harmony export */   sb: () => (/* binding */ createSuppressionFinder)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59227);
/* harmony import */ var _text_escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33699);
/* harmony import */ var _calls_file_changes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52439);



const SOURCE_FILE = /\.(?:py[iwx]?|ipynb|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|rb|php|lua|dart|exs?|sh)$/i;
const SCRATCH_FILE = /^(?:\/private|\/var)?\/tmp\/[^/]+$/;
const PYTHON_STRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const HASH_COMMENT_OR_STRING = new RegExp(`(#.*)|${PYTHON_STRINGS}|${STRINGS}`, "g");
const SLASH_COMMENT_OR_STRING = new RegExp(`((?://|/\\*|<!--|# ).*)|\`[^\`]*\`|${STRINGS}`, "g");
const COMMENT_OPENER = /(?:#|\/\/|\/\*|^\s*\*|--)[*/!]*\s*$/;
function isSourceFile(path) {
    return SOURCE_FILE.test(path) && !SCRATCH_FILE.test(path);
}
function patternOf(marker) {
    const literal = (0,_text_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(marker).replace(/(:?) +/g, (_, colon) => `${colon} {0,4}`);
    return `${/^\w/.test(marker) ? "\\b" : ""}${literal}${/\w$/.test(marker) ? "\\b" : ""}`;
}
function createSuppressionFinder(markers) {
    const markerTexts = markers.map((marker) => marker.replace(/^(?:#|\/\/)\s+/, ""));
    const marker = new RegExp(markerTexts.map(patternOf).join("|") || "(?!)", "g");
    const opensComment = (comment) => [...comment.matchAll(marker)].some(({ index }) => COMMENT_OPENER.test(comment.slice(Math.max(0, index - 12), index)));
    return (text, path) => {
        if (text.search(marker) < 0)
            return [];
        const tokens = /\.(?:py\w?|ipynb|rb|sh|exs?)$/i.test(path) ? HASH_COMMENT_OR_STRING : SLASH_COMMENT_OR_STRING;
        return [...text.matchAll(tokens)]
            .filter(([, comment]) => comment && opensComment(comment))
            .map(({ index, 0: comment }) => text.slice(text.lastIndexOf("\n", index) + 1, index + comment.length).trim());
    };
}
class SuppressionTracker {
    #find;
    #historyOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)(() => ({ count: 0, written: new Set(), removed: new Set() }));
    constructor(markers) {
        this.#find = createSuppressionFinder(markers);
    }
    record({ kind, input, result, omittedHash, status }, changes) {
        const readPath = kind === "read" && (0,_calls_file_changes_js__WEBPACK_IMPORTED_MODULE_0__/* .pathIn */ .lW)(input);
        if (readPath && isSourceFile(readPath)) {
            const history = this.#historyOf(readPath);
            history.isPartial = omittedHash !== undefined;
            history.count = Math.max(history.count, this.#find(result, readPath).length);
        }
        const sources = changes.filter(({ path }) => isSourceFile(path));
        return [...(0,_model_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sources, ({ path }) => path)].flatMap(([path, edits]) => {
            const history = this.#historyOf(path);
            const added = edits.flatMap((edit) => this.#find(edit.added, path));
            const removed = edits.flatMap((edit) => this.#find(edit.removed, path));
            const isWholeFile = edits.some((edit) => edit.isWholeFile);
            const increase = added.length - removed.length - (isWholeFile ? history.count : 0);
            const removedLines = new Set(removed);
            const newLines = added.filter((line) => !history.removed.has(line));
            const addsOne = increase > 0 && !(isWholeFile && history.isPartial);
            const line = addsOne ? (newLines.findLast((each) => !removedLines.has(each)) ?? newLines[0]) : undefined;
            if (status === "ok") {
                if (isWholeFile)
                    history.isPartial = false;
                history.count = Math.max(0, history.count + increase);
                if (line)
                    for (const each of newLines)
                        history.written.add(each);
                if (increase < 0)
                    for (const each of removedLines)
                        if (!history.written.has(each))
                            history.removed.add(each);
            }
            return line ? { path, line } : [];
        });
    }
}


/***/ }),

/***/ 59178:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E0: () => (/* binding */ MAX_JOB_DURATION),
/* harmony export */   au: () => (/* binding */ MAX_LOG_DELAY),
/* harmony export */   dN: () => (/* binding */ parseCheckName),
/* harmony export */   dZ: () => (/* binding */ jobName),
/* harmony export */   r6: () => (/* binding */ latestChecks)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59227);
/* harmony import */ var _time_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(865);


const MAX_JOB_DURATION = 6 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .HOUR */ .dp;
const MAX_LOG_DELAY = 10 * _time_js__WEBPACK_IMPORTED_MODULE_0__/* .MINUTE */ .pY;
function latestChecks(history) {
    return (0,_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(history, (check) => `${check.workflow}\n${check.event}\n${check.name}`);
}
const ACTIONS_CHECK_NAME = /^(.+?) \/ (.+) \((\w+)\)$/;
function parseCheckName(check) {
    if (check.workflow !== undefined)
        return { workflow: check.workflow, job: check.name, event: check.event };
    const [, workflow, job = check.name, event] = ACTIONS_CHECK_NAME.exec(check.name) ?? [];
    return { workflow, job, event };
}
function jobName(check) {
    const { workflow, job } = parseCheckName(check);
    return workflow === undefined ? job : `${workflow} / ${job}`;
}


/***/ }),

/***/ 60891:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ revisionOf),
/* harmony export */   ae: () => (/* binding */ joinListings),
/* harmony export */   ey: () => (/* binding */ filterTickets),
/* harmony export */   mU: () => (/* binding */ FIX_KINDS)
/* harmony export */ });
const FIX_KINDS = ["state-labels", "dependency-links"];
function revisionOf(ticket) {
    const { closedAt, open, notPlanned, labels, issueType, namedParent, parent } = ticket;
    return JSON.stringify([closedAt, open, issueType, notPlanned === true, labels.toSorted(), namedParent, parent]);
}
function filterTickets(listing, { labels, issueTypes }) {
    const matches = (ticket) => labels.some(({ name }) => ticket.labels.includes(name)) || issueTypes.includes(ticket.issueType ?? "");
    return { ...listing, items: listing.items.filter(matches) };
}
function joinListings(listings) {
    const items = new Map(listings.flatMap((listing) => listing.items.map((ticket) => [ticket.number, ticket])));
    return { items: [...items.values()], incomplete: listings.find(({ incomplete }) => incomplete)?.incomplete };
}


/***/ }),

/***/ 27378:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gm: () => (/* binding */ readAttachment),
/* harmony export */   K0: () => (/* binding */ attach),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33699);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25666);


const MARKER = /^<!-- agent-watchdog:v1 (\{.*\}) -->\r?(?:\n|$)/;
function writeMarker(content) {
    return `<!-- agent-watchdog:v1 ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inertJson */ .nl)(content)} -->`;
}
function readMarker(body) {
    const content = MARKER.exec(body)?.[1];
    return content && (0,_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(content);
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


/***/ })

};
