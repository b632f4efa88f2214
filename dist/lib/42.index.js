export const id = 42;
export const ids = [42];
export const modules = {

/***/ 92219:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LQ: () => (/* binding */ STARTING_FOLDERS),
/* harmony export */   ZL: () => (/* binding */ UNKNOWN_FOLDERS),
/* harmony export */   bX: () => (/* binding */ stepInto),
/* harmony export */   o4: () => (/* binding */ UNKNOWN_FOLDER),
/* harmony export */   pB: () => (/* binding */ ELSEWHERE),
/* harmony export */   sL: () => (/* binding */ foldersAfter)
/* harmony export */ });
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26804);

const UNKNOWN_FOLDER = ["$(…)"];
const ELSEWHERE = "$(elsewhere)";
const STARTING_FOLDERS = { current: [], previous: UNKNOWN_FOLDER, stack: [] };
const UNKNOWN_FOLDERS = { ...STARTING_FOLDERS, current: UNKNOWN_FOLDER };
const MAX_STEPS = 32;
function stepInto(steps, path) {
    if (path === ELSEWHERE || (/^[/~]/.test(path) && steps[0] !== ELSEWHERE))
        return [path];
    return steps.length < MAX_STEPS ? [...steps, path] : UNKNOWN_FOLDER;
}
function foldersAfter(folders, program, args) {
    if (program !== "cd" && program !== "pushd" && program !== "popd")
        return folders;
    const { current, previous, stack } = folders;
    if (program === "popd")
        return { current: stack.at(-1) ?? UNKNOWN_FOLDER, previous: current, stack: stack.slice(0, -1) };
    const [path = program === "cd" ? "~" : "-"] = (0,_options_js__WEBPACK_IMPORTED_MODULE_0__/* .parseArgs */ .Zy)(args, "").operands;
    return {
        current: path === "-" ? previous : stepInto(current, path),
        previous: current,
        stack: program === "pushd" ? [...stack.slice(-MAX_STEPS), current] : stack,
    };
}


/***/ }),

/***/ 26804:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mp: () => (/* binding */ isOn),
/* harmony export */   Zy: () => (/* binding */ parseArgs),
/* harmony export */   sm: () => (/* binding */ valuesOf)
/* harmony export */ });
/* harmony import */ var _model_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59227);

const flagSetOf = (0,_model_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)((names) => new Set(names.split(" ")));
function parseArgs(args, valueFlags, stopAtOperand = false) {
    const takesValue = flagSetOf(valueFlags);
    const { operands, flags } = { operands: [], flags: [] };
    let at = 0;
    for (; at < args.length; at++) {
        const arg = args[at] ?? "";
        if (arg === "--")
            return { flags, operands: operands.concat(args.slice(at + 1)) };
        if (!arg.startsWith("-") || arg === "-") {
            if (stopAtOperand)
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
function valuesOf({ flags }, names) {
    return flags.filter(([name]) => flagSetOf(names).has(name)).map(([, value]) => value);
}
function isOn(options, names) {
    return valuesOf(options, names).some((value) => value !== "false");
}


/***/ }),

/***/ 46042:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  a: () => (/* binding */ parseShell)
});

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./build/model/limits.js
var limits = __webpack_require__(69688);
// EXTERNAL MODULE: ./build/model/collections.js
var collections = __webpack_require__(59227);
;// CONCATENATED MODULE: ./build/analysis/shell/exit-path.js

const WHOLE_SCRIPT = { conditional: false, dependent: false, decidesExit: true };
const BRANCHING = (0,collections/* setOf */.s4)("If Case For While Select ArithmeticFor");
const PREPARATIONS = (0,collections/* setOf */.s4)("cd pushd export set unset echo sleep source .");
function pathsInChain({ commands, operators }, outer) {
    const [firstOr, lastOr] = [operators.indexOf("||"), operators.lastIndexOf("||")];
    const firstThatMayFail = commands.findIndex((each) => each.type !== "Command" || (each.name !== undefined && !PREPARATIONS.has(each.name.value)));
    return (index) => ({
        conditional: outer.conditional || (firstOr >= 0 && index > firstOr),
        dependent: outer.dependent || (firstThatMayFail >= 0 && index > firstThatMayFail) || (firstOr >= 0 && index > firstOr),
        decidesExit: outer.decidesExit && (lastOr < 0 || index > lastOr + 1),
    });
}
function pathsInside(node, outer, options) {
    const { conditional, dependent } = outer;
    const deciding = (decides) => ({
        conditional,
        dependent,
        decidesExit: outer.decidesExit && decides,
    });
    switch (node.type) {
        case "AndOr":
            return pathsInChain(node, outer);
        case "Script":
        case "CompoundList":
            return (index) => deciding(index === node.commands.length - 1 || (options.errexit && node.commands[index]?.command.type !== "AndOr"));
        case "Pipeline": {
            const isNegated = node.prefixes.some(({ type }) => type === "Negation");
            return (index) => deciding(!isNegated && (options.pipefail || index === node.commands.length - 1));
        }
        case "Statement":
            return () => deciding(!node.background);
        case "For": {
            const mayBeEmpty = node.wordlist?.every(({ text }) => /[$`]/.test(text)) ?? true;
            return () => ({ conditional: true, dependent: dependent || mayBeEmpty, decidesExit: false });
        }
        default:
            return (index) => BRANCHING.has(node.type)
                ? { conditional: true, dependent: dependent || index > 0, decidesExit: false }
                : deciding(node.type === "Subshell" || node.type === "BraceGroup");
    }
}

// EXTERNAL MODULE: ./build/analysis/shell/folders.js
var shell_folders = __webpack_require__(92219);
// EXTERNAL MODULE: ./build/analysis/shell/options.js
var options = __webpack_require__(26804);
// EXTERNAL MODULE: ./build/analysis/shell/printed-text.js
var printed_text = __webpack_require__(62578);
;// CONCATENATED MODULE: ./build/analysis/shell/words.js

function expandParts(parts, shell) {
    return parts.map((part) => expandPart(part, shell)).join("");
}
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
            return (part.script && shell.visit(part.script)?.trimEnd()) ?? "$(…)";
        default:
            (0,parser/* forEachChild */.dK)(part, (child) => void shell.visit(child));
            if (part.type !== "ParameterExpansion" || part.text !== `\${${part.parameter}}`)
                return part.text;
            return shell.variable(part.parameter) ?? part.text;
    }
}
function expandWord(word, shell) {
    return word.parts ? expandParts(word.parts, shell) : word.value;
}
function expandArgument(word, shell) {
    const value = expandWord(word, shell);
    return /^\$\{?\w+\}?$/.test(word.text) ? value.split(/\s+/).filter(Boolean) : [value];
}
function expandHereDoc({ body }, shell) {
    return body.parts ? expandParts(body.parts, shell) : body.text;
}

// EXTERNAL MODULE: ./build/analysis/shell/wrappers.js
var shell_wrappers = __webpack_require__(42496);
;// CONCATENATED MODULE: ./build/analysis/shell/parse.js








const TOO_LONG = `is over the limit of ${limits/* LIMITS */.b1.commandBytes / limits/* MIB */.D6} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${limits/* LIMITS */.b1.commandNesting}`;
const MAX_EXPANDED_LENGTH = 32 * limits/* LIMITS */.b1.commandBytes;
const FUNCTION_CALL_COST = 1024;
const MAX_ENVIRONMENT = 32;
const NESTING = new Set(["Subshell", "BraceGroup", ...BRANCHING]);
const IN_SAME_SHELL = new Set(["eval", "source", ".", "builtin", "command"]);
const OUTERMOST_SCOPE = {
    ...WHOLE_SCRIPT,
    concurrent: false,
    background: false,
    redirected: false,
    wrappers: [],
    settings: [],
    depth: 0,
    stdin: undefined,
};
class ScriptLimitError extends Error {
}
function withSettings(environment, settings) {
    if (settings.length === 0)
        return environment;
    const pairs = settings.flatMap((setting) => {
        const equals = setting.indexOf("=");
        return equals > 0 ? [[setting.slice(0, equals), setting.slice(equals + 1)]] : [];
    });
    return new Map([...environment, ...pairs].slice(-MAX_ENVIRONMENT));
}
class ScriptWalker {
    readFromDisk;
    script = { commands: [], writes: [] };
    #variables = new Map();
    #functions = new Map();
    #files = new Map();
    #assigned = [];
    #state = {
        errexit: false,
        pipefail: false,
        exported: new Map(),
        mayHaveExited: false,
        mayHaveSucceeded: false,
    };
    #folders = shell_folders/* STARTING_FOLDERS */.LQ;
    #totalCost = 0;
    constructor(readFromDisk) {
        this.readFromDisk = readFromDisk;
    }
    walkSource(text, scope) {
        if (text.split("$(").length - text.split(")").length > limits/* LIMITS */.b1.commandNesting)
            throw new ScriptLimitError(TOO_DEEP);
        return this.#visit((0,parser/* parse */.qg)(this.#chargeText(text)), scope);
    }
    #chargeText(text) {
        this.#charge(text?.length ?? 0);
        return text;
    }
    #charge(cost) {
        this.#totalCost += cost;
        if (this.#totalCost > MAX_EXPANDED_LENGTH)
            throw new ScriptLimitError(`${TOO_LONG} once expanded`);
    }
    #nestedScope(scope) {
        if (scope.depth >= limits/* LIMITS */.b1.commandNesting)
            throw new ScriptLimitError(TOO_DEEP);
        return { ...scope, depth: scope.depth + 1 };
    }
    #inSubshell(visit) {
        const folders = this.#folders;
        const printed = visit();
        this.#folders = folders;
        return printed;
    }
    #expander(scope) {
        return {
            variable: (name) => this.#chargeText(this.#variables.get(name)),
            visit: (node) => this.#inSubshell(() => this.#visit(node, { ...this.#nestedScope(scope), stdin: undefined, decidesExit: false, redirected: true })),
        };
    }
    #visit(node, scope) {
        switch (node.type) {
            case "Command":
                return this.#visitCommand(node, scope);
            case "Function":
                return void this.#functions.set(node.name.value, node.body);
            case "Pipeline": {
                const pathOf = pathsInside(node, scope, this.#state);
                return node.commands.reduce((stdin, command, index) => {
                    const visit = () => this.#visit(command, { ...scope, ...pathOf(index), stdin, concurrent: scope.concurrent || index > 0 });
                    return node.commands.length > 1 ? this.#inSubshell(visit) : visit();
                }, scope.stdin);
            }
            case "Redirected":
                return this.#withRedirects(node.redirects, scope, (inner) => this.#visit(node.command, inner));
            case "Script":
                if (!node.errors?.length)
                    break;
                if (node.errors.some(({ message }) => message.includes("nesting")))
                    throw new ScriptLimitError(TOO_DEEP);
                this.script.unreadable ??= "is not valid shell";
                return undefined;
            case "For":
                this.#variables.delete(node.name.value);
        }
        const inner = NESTING.has(node.type) ? this.#nestedScope(scope) : scope;
        const assigned = this.#assigned.length;
        const stateBefore = node.type === "Subshell" && { ...this.#state };
        const pathOf = pathsInside(node, inner, this.#state);
        const background = scope.background || (node.type === "Statement" && node.background);
        const concurrent = scope.concurrent || background;
        const printed = [];
        const foldersBefore = this.#folders;
        (0,parser/* forEachChild */.dK)(node, (child) => {
            const folders = this.#folders;
            const { conditional, dependent, decidesExit } = pathOf(printed.length);
            printed.push(this.#visit(child, { ...inner, conditional, dependent, decidesExit, concurrent, background }));
            const mayBeSkipped = BRANCHING.has(node.type) || (conditional && !scope.conditional);
            if (mayBeSkipped && this.#folders.current !== folders.current)
                this.#folders = shell_folders/* UNKNOWN_FOLDERS */.ZL;
        });
        if (stateBefore || (node.type === "Statement" && node.background))
            this.#folders = foldersBefore;
        if (stateBefore) {
            for (const name of this.#assigned.splice(assigned))
                this.#variables.delete(name);
            Object.assign(this.#state, stateBefore);
        }
        return printed.length === 0 || printed.includes(undefined) ? undefined : this.#chargeText(printed.join(""));
    }
    #withRedirects(redirects, scope, visitBody) {
        if (redirects.length === 0)
            return visitBody(scope);
        const shell = this.#expander(scope);
        let { stdin } = scope;
        let outputFile;
        for (const redirect of redirects) {
            if (redirect.type === "HereDoc") {
                stdin = expandHereDoc(redirect, shell);
                continue;
            }
            const target = redirect.target ? expandWord(redirect.target, shell) : "";
            const { descriptor, operator } = redirect;
            const isStdout = !descriptor || ("value" in descriptor && descriptor.value === 1);
            if (operator === "<<<")
                stdin = `${target}\n`;
            else if (operator === "<")
                stdin = this.#readData(target);
            else if (isStdout && /^&?>[>|]?$/.test(operator))
                outputFile = { path: target, appends: operator.endsWith(">>") };
        }
        const redirected = scope.redirected || redirects.some(({ operator }) => /^&?>[>|]?$/.test(operator));
        const printed = visitBody({ ...scope, stdin, redirected });
        if (!outputFile)
            return printed;
        this.#writeFile(outputFile.path, printed, outputFile.appends);
        return "";
    }
    #readFile(path) {
        return this.#chargeText(this.#files.get(path.replace(/^\.\//, "")));
    }
    #readData(path) {
        const isOnDisk = this.readFromDisk && !this.#files.has(path.replace(/^\.\//, ""));
        return isOnDisk ? this.#chargeText(this.readFromDisk(path, this.#folders.current)) : this.#readFile(path);
    }
    #writeFile(path, text, appends) {
        const name = path.replace(/^\.\//, "");
        if (text === undefined)
            return void this.#files.set(name, undefined);
        this.script.writes.push({ path, text: this.#chargeText(text), appends });
        this.#files.set(name, (appends ? (this.#files.get(name) ?? "") : "") + text);
    }
    #assign(node, scope, persists) {
        const shell = this.#expander(scope);
        const value = node.value.type === "Word" ? expandWord(node.value, shell) : void shell.visit(node.value);
        if (persists) {
            this.#variables.set(node.name, scope.conditional || node.append || node.index ? undefined : value);
            this.#assigned.push(node.name);
        }
        return `${node.name}=${value ?? ""}`;
    }
    #visitCommand(node, scope) {
        this.#charge(node.end - node.pos);
        const own = node.prefix.flatMap((each) => each.type === "Assignment" ? this.#assign(each, scope, !node.name) : []);
        const outer = own.length > 0 ? { ...scope, settings: [...scope.settings, ...own].slice(-MAX_ENVIRONMENT) } : scope;
        const shell = this.#expander(scope);
        const argv = (node.name ? [node.name, ...node.args] : []).flatMap((word) => word.type === "Word" ? expandArgument(word, shell) : this.#assign(word, scope, true));
        return this.#withRedirects(node.redirects, outer, (inner) => (argv.length > 0 ? this.#visitArgv(argv, inner) : ""));
    }
    #visitArgv(argv, scope) {
        for (const word of argv)
            this.#chargeText(word);
        const [path = "", ...args] = argv;
        const program = (0,shell_wrappers/* programNameOf */.ZW)(path);
        const read = (file) => (file === "-" ? scope.stdin : this.#readFile(file));
        const body = this.#functions.get(path);
        if (body)
            return this.#callFunction(path, body, scope);
        const wrapped = (0,shell_wrappers/* unwrap */.oA)(program, args);
        if (wrapped.length === 0 && this.#isShellFile(path))
            wrapped.push({ file: path });
        const [first] = wrapped;
        if (first && (!("file" in first) || read(first.file) !== undefined)) {
            const repeated = program === "find" && { dependent: true, decidesExit: false };
            const inner = { ...this.#nestedScope(scope), ...repeated, wrappers: [...scope.wrappers, path] };
            const visit = () => {
                this.#enter((0,shell_wrappers/* folderOfWrapper */.b)(program, args));
                return wrapped.map((each) => this.#visitWrapped(program, each, inner, read)).at(-1);
            };
            return IN_SAME_SHELL.has(program) ? visit() : this.#inSubshell(visit);
        }
        const inputs = new Map();
        for (const file of new Set(["-", ...args.map((arg) => arg.replace(/^(?:[\w-]+=@?|@)/, ""))])) {
            const text = file === "-" || file === "/dev/stdin" ? scope.stdin : this.#readData(file);
            if (text !== undefined)
                inputs.set(file, text);
        }
        const { conditional, concurrent, background, redirected, wrappers } = scope;
        const { exported, errexit, mayHaveExited, mayHaveSucceeded } = this.#state;
        this.script.commands.push({
            program,
            path,
            wrappers,
            args,
            inputs,
            environment: withSettings(exported, scope.settings),
            folder: this.#folders.current,
            conditional,
            dependent: scope.dependent || errexit || mayHaveExited,
            decidesExit: scope.decidesExit && !mayHaveSucceeded,
            concurrent,
            background,
            redirected,
        });
        this.#runBuiltin(program, args);
        if (program === "tee") {
            const { operands, flags } = (0,options/* parseArgs */.Zy)(args, "");
            for (const file of operands)
                this.#writeFile(file, scope.stdin, flags.length > 0);
        }
        return this.#chargeText((0,printed_text/* printedBy */.e_)(program, args, inputs));
    }
    #enter(path) {
        if (path !== undefined)
            this.#folders = { ...this.#folders, current: (0,shell_folders/* stepInto */.bX)(this.#folders.current, path) };
    }
    #visitWrapped(wrapper, wrapped, scope, read) {
        if ("argv" in wrapped)
            return this.#visitArgv(wrapped.argv, { ...scope, settings: [...scope.settings, ...(wrapped.settings ?? [])] });
        const stateBefore = { ...this.#state };
        const isSameShell = ["eval", "source", "."].includes(wrapper);
        if (!isSameShell)
            Object.assign(this.#state, { errexit: false, pipefail: false });
        const printed = "script" in wrapped
            ? this.walkSource(wrapped.script, scope)
            : this.walkSource(read(wrapped.file) ?? "", { ...scope, stdin: undefined });
        if (!isSameShell)
            Object.assign(this.#state, stateBefore);
        return printed;
    }
    #runBuiltin(program, args) {
        this.#folders = (0,shell_folders/* foldersAfter */.sL)(this.#folders, program, args);
        const state = this.#state;
        if (program === "read" || program === "unset") {
            for (const name of args)
                this.#variables.delete(name);
            state.exported = new Map([...state.exported].filter(([name]) => !args.includes(name)));
        }
        else if (program === "export") {
            const settings = args.map((arg) => (arg.includes("=") ? arg : `${arg}=${this.#variables.get(arg) ?? ""}`));
            state.exported = withSettings(state.exported, settings);
        }
        else if (program === "set") {
            for (const [at, arg] of args.entries()) {
                if (/^[-+][a-z]{0,9}e/.test(arg))
                    state.errexit = arg.startsWith("-");
                if (arg === "errexit" || arg === "pipefail")
                    state[arg] = args[at - 1]?.startsWith("-") ?? false;
            }
        }
        else if (program === "exit" || program === "return") {
            state.mayHaveExited = true;
            state.mayHaveSucceeded ||= !/^[1-9]/.test(args[0] ?? "");
        }
    }
    #callFunction(name, body, scope) {
        this.#charge(FUNCTION_CALL_COST);
        this.#functions.delete(name);
        const printed = this.#visit(body, scope);
        this.#functions.set(name, body);
        return printed;
    }
    #isShellFile(path) {
        const text = path.includes("/") ? this.#readFile(path) : undefined;
        return text !== undefined && (!text.startsWith("#!") || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text));
    }
}
function parseShell(source, readFile) {
    const unreadableScript = (unreadable) => ({ commands: [], writes: [], unreadable });
    if (source.length > limits/* LIMITS */.b1.commandBytes)
        return unreadableScript(TOO_LONG);
    const walker = new ScriptWalker(readFile);
    try {
        walker.walkSource(source, OUTERMOST_SCOPE);
        const last = walker.script.commands.at(-1);
        if (last)
            last.last = true;
        return walker.script;
    }
    catch (error) {
        if (error instanceof ScriptLimitError)
            return unreadableScript(error.message);
        if (error instanceof RangeError)
            return unreadableScript(TOO_DEEP);
        throw error;
    }
}


/***/ }),

/***/ 62578:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e_: () => (/* binding */ printedBy),
/* harmony export */   x7: () => (/* binding */ expandEscapes)
/* harmony export */ });
/* unused harmony exports CURRENT_BRANCH, TOP_FOLDER, printsCurrentBranch */
/* harmony import */ var _model_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69688);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26804);


const CURRENT_BRANCH = "$(branch)";
const TOP_FOLDER = "$(toplevel)";
const ESCAPES = { n: "\n", t: "\t" };
function expandEscapes(text) {
    return text.replace(/\\([nt\\"])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function echo(args) {
    const first = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
    const [flags, words] = first < 0 ? [args, []] : [args.slice(0, first), args.slice(first)];
    const text = words.join(" ");
    return `${flags.some((flag) => flag.includes("e")) ? expandEscapes(text) : text}\n`;
}
function printf([format = "", ...values]) {
    const template = expandEscapes(format);
    let [text, used, usedBefore] = ["", 0, -1];
    while (used > usedBefore && (usedBefore < 0 || used < values.length) && text.length < _model_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b1.commandBytes) {
        usedBefore = used;
        text += template.replace(/%[sdbq%]/g, (specifier) => (specifier === "%%" ? "%" : (values[used++] ?? "")));
    }
    return text;
}
function jq(args) {
    if (!args.some((arg) => /^-[a-z]{0,3}n[a-z]{0,3}$|^--null-input$/.test(arg)))
        return undefined;
    const values = new Map(args.flatMap((arg, at) => (arg === "--arg" ? [[`$${args[at + 1]}`, args[at + 2]]] : [])));
    const fill = (name) => {
        const value = values.get(name);
        return values.delete(name) ? JSON.stringify(value ?? "") : name;
    };
    return args.findLast((arg) => arg.trimStart().startsWith("{"))?.replace(/\$\w+/g, fill);
}
function printsCurrentBranch(args) {
    return (args.length < 5 &&
        /^(?:branch --show-current|rev-parse --abbrev-ref (?:HEAD|@)|symbolic-ref (?:-q )?--short (?:-q )?HEAD)$/.test(args.join(" ")));
}
function git(args) {
    if (printsCurrentBranch(args))
        return `${CURRENT_BRANCH}\n`;
    return args.length === 2 && args[1] === "--show-toplevel" ? `${TOP_FOLDER}\n` : undefined;
}
function printedBy(program, args, inputs) {
    if (program === "echo")
        return echo(args);
    if (program === "printf")
        return printf(args[0] === "--" ? args.slice(1) : args);
    if (program === "jq")
        return jq(args);
    if (program === "git")
        return git(args);
    if (program === "tee")
        return inputs.get("-");
    if (program !== "cat")
        return undefined;
    const { operands } = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(args, "");
    return operands.length > 1 ? undefined : inputs.get(operands[0] ?? "-");
}


/***/ }),

/***/ 42496:
/***/ (function (__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OF: () => (/* binding */ SHELLS),
/* harmony export */   ZW: () => (/* binding */ programNameOf),
/* harmony export */   b: () => (/* binding */ folderOfWrapper),
/* harmony export */   oA: () => (/* binding */ unwrap)
/* harmony export */ });
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92219);
/* harmony import */ var _options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26804);


const CONTAINER = { valueFlags: "-e -u -w --env --env-file --user --workdir", ownOperands: 1 };
const WRAPPERS = new Map([
    [
        "sudo",
        {
            valueFlags: "-u -g -h -p -C -D -R -T -U --user --group --chdir",
            noRunFlags: "-l -v -e --list",
            folderFlags: "-D --chdir",
        },
    ],
    ["doas", { valueFlags: "-u -C" }],
    [
        "env",
        {
            valueFlags: "-u -C -S --unset --chdir --split-string",
            scriptFlags: "-S --split-string",
            folderFlags: "-C --chdir",
        },
    ],
    ["command", { noRunFlags: "-v -V" }],
    ["exec", { valueFlags: "-a" }],
    ["time", { valueFlags: "-f -o --format --output" }],
    ["nice", { valueFlags: "-n --adjustment" }],
    ["ionice", { valueFlags: "-c -n" }],
    ["stdbuf", { valueFlags: "-i -o -e" }],
    ["timeout", { valueFlags: "-k -s --kill-after --signal", ownOperands: 1 }],
    ["gtimeout", { valueFlags: "-k -s --kill-after --signal", ownOperands: 1 }],
    ["flock", { valueFlags: "-w -E --timeout", ownOperands: 1 }],
    ["xargs", { valueFlags: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter" }],
    ["sshpass", { valueFlags: "-p -f -d" }],
    ["eval", { usesShell: true }],
    ["watch", { valueFlags: "-n --interval", usesShell: true }],
    ["ssh", { valueFlags: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", ownOperands: 1, usesShell: true }],
    ["docker exec", CONTAINER],
    ["podman exec", CONTAINER],
    ["uv run", { valueFlags: "-p --python --with --project --directory --group --extra", folderFlags: "--directory" }],
    ["direnv exec", { ownOperands: 1 }],
    ...["builtin", "nohup", "setsid", "chronic", "unbuffer", "caffeinate", "poetry run", "pipenv run", "bundle exec"].map((name) => [name, {}]),
]);
const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash"]);
function unwrapShell(args) {
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(args, "-o -O --rcfile --init-file", true);
    const [first] = options.operands;
    if ((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, "-n --version --help"))
        return undefined;
    if ((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, "-c"))
        return { script: first ?? "" };
    return { file: (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, "-s") ? "-" : (first ?? "-") };
}
function unwrapWith(wrapper, args) {
    const { valueFlags = "", ownOperands = 0, noRunFlags, scriptFlags, usesShell } = wrapper;
    const options = (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(args, valueFlags, true);
    if (noRunFlags && (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .isOn */ .Mp)(options, noRunFlags))
        return undefined;
    const afterOwn = options.operands.slice(ownOperands);
    const rest = usesShell && ownOperands > 0 ? (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(afterOwn, valueFlags, true).operands : afterOwn;
    const script = scriptFlags && (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, scriptFlags)[0];
    if (script)
        return { script: [script, ...rest].join(" ") };
    if (rest[0] === "-c")
        return { script: rest[1] ?? "" };
    if (usesShell)
        return rest.length > 0 ? { script: rest.join(" ") } : { file: "-" };
    const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word));
    return start < 0
        ? undefined
        : { argv: rest.slice(start), settings: [...(0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, "-e --env"), ...rest.slice(0, start)] };
}
function unwrapFind(args) {
    const commands = [];
    let argv;
    for (const arg of args) {
        if (!argv)
            argv = /^-(?:exec|ok)(?:dir)?$/.test(arg) ? [] : undefined;
        else if (arg !== ";" && (arg !== "+" || argv.at(-1) !== "{}"))
            argv.push(arg);
        else {
            if (argv.length > 0)
                commands.push({ argv });
            argv = undefined;
        }
    }
    return commands;
}
function programNameOf(path) {
    return path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$/, "");
}
function unwrap(program, args) {
    if (program === "source" || program === ".")
        return [{ file: args[0] ?? "" }];
    if (program === "find")
        return unwrapFind(args);
    if (program === "su")
        return [{ script: (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(args, "-c -s --command"), "-c --command")[0] ?? "" }];
    const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
    const wrapper = twoWords ?? WRAPPERS.get(program);
    const wrapped = SHELLS.has(program)
        ? unwrapShell(args)
        : wrapper && unwrapWith(wrapper, twoWords ? args.slice(1) : args);
    return wrapped ? [wrapped] : [];
}
const RUNS_ELSEWHERE = /^(?:ssh|su|find|docker(?:-compose)?|podman|kubectl|vagrant|gcloud|chroot|lerna|parallel)$/;
function folderOfWrapper(program, args) {
    if (RUNS_ELSEWHERE.test(program))
        return _folders_js__WEBPACK_IMPORTED_MODULE_0__/* .ELSEWHERE */ .pB;
    const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
    const { valueFlags = "", folderFlags } = twoWords ?? WRAPPERS.get(program) ?? {};
    return folderFlags && (0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)((0,_options_js__WEBPACK_IMPORTED_MODULE_1__/* .parseArgs */ .Zy)(twoWords ? args.slice(1) : args, valueFlags, true), folderFlags).at(-1);
}


/***/ })

};
