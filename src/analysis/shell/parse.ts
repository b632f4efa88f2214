// Lists the commands that a shell script would run and the text that it would write, without running it.
import { type Assignment, type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { LIMITS, MIB } from "../../model/limits.js";
import { BRANCHING, type ExitPath, pathsInside, type ShellOptions, WHOLE_SCRIPT } from "./exit-path.js";
import {
  type FolderSteps,
  foldersAfter,
  type ShellFolders,
  STARTING_FOLDERS,
  stepInto,
  UNKNOWN_FOLDERS,
} from "./folders.js";
import { parseArgs } from "./options.js";
import { printedBy } from "./printed-text.js";
import { type Expander, expandArgument, expandHereDoc, expandWord } from "./words.js";
import { folderOfWrapper, programNameOf, unwrap, type Wrapped } from "./wrappers.js";

/** A command's input, where the script spells it out: stdin under `-`, and each file that an argument names. */
export type CommandInputs = ReadonlyMap<string, string>;

/** Returns the text of a file that was there before the script ran. */
export type ReadFile = (path: string, folder: FolderSteps) => string | undefined;

/** A program that a script runs, without wrappers such as `sudo`. */
export interface ShellCommand extends ExitPath {
  /** The program's name, without its folder. */
  program: string;
  /** The program as the script writes it, with any folder. */
  path: string;
  /** The wrappers that run the program, such as `sudo` or `bash`, as written and outermost first. */
  wrappers: string[];
  args: string[];
  inputs: CommandInputs;
  /** The variables that the script exports, or sets for this command alone. */
  environment: ReadonlyMap<string, string>;
  /** The folder that the command runs in. */
  folder: FolderSteps;
  /** Some of the command's output goes to a file or into a substitution, so the call's result lacks it. */
  redirected?: boolean;
  /** The command is started with `&`, so it may outlast the script. */
  background?: boolean;
  /** No other command follows in the script. */
  last?: boolean;
  /** The command was found among the arguments of a program that may not run it. */
  guessed?: boolean;
  /** The command is started with `&` or reads from a pipe, so it runs at the same time as another. */
  concurrent?: boolean;
}

export interface ShellScript {
  commands: ShellCommand[];
  /** Text that the script spells out and sends to a file, in order. */
  writes: { path: string; text: string; appends: boolean }[];
  /** Why some or all of the script could not be parsed, as a phrase such as "is not valid shell". */
  unreadable?: string;
}

/** The text that a command prints, or `undefined` if the script does not show it. */
type Printed = string | undefined;

interface Scope extends ExitPath, Pick<ShellCommand, "concurrent" | "background" | "redirected" | "wrappers"> {
  /** The `NAME=value` words before the command and its wrappers. */
  settings: string[];
  depth: number;
  stdin?: string;
}

const TOO_LONG = `is over the limit of ${LIMITS.commandBytes / MIB} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.commandNesting}`;
/** Variables, files and `eval` can lengthen a script, so all the text that passes through the walk is counted. */
const MAX_EXPANDED_LENGTH = 32 * LIMITS.commandBytes;
/** A function call counts as this many characters, since functions can repeat a short command any number of times. */
const FUNCTION_CALL_COST = 1024;
/** Each command has its own copy of the environment, so only the latest variables are kept. */
const MAX_ENVIRONMENT = 32;
const NESTING = new Set(["Subshell", "BraceGroup", ...BRANCHING]);
const IN_SAME_SHELL = new Set(["eval", "source", ".", "builtin", "command"]);

/** This scope sets every field, because copying an object is several times slower if that adds one. */
const OUTERMOST_SCOPE: Scope = {
  ...WHOLE_SCRIPT,
  concurrent: false,
  background: false,
  redirected: false,
  wrappers: [],
  settings: [],
  depth: 0,
  stdin: undefined,
};

/** Ends the walk of a script that is too long or too deep. Its message becomes the script's `unreadable`. */
class ScriptLimitError extends Error {}

/** What a script has changed in its shell so far. A subshell's changes end with it. */
interface ShellState extends ShellOptions {
  exported: ReadonlyMap<string, string>;
  /** An `exit` has been passed: with any status, or with one that may be 0. */
  mayHaveExited: boolean;
  mayHaveSucceeded: boolean;
}

function withSettings(environment: ReadonlyMap<string, string>, settings: string[]): ReadonlyMap<string, string> {
  if (settings.length === 0) return environment;
  const pairs = settings.flatMap((setting): [string, string][] => {
    const equals = setting.indexOf("=");
    return equals > 0 ? [[setting.slice(0, equals), setting.slice(equals + 1)]] : [];
  });
  return new Map([...environment, ...pairs].slice(-MAX_ENVIRONMENT));
}

/** Walks a syntax tree as a shell would run it, and keeps track of the variables, functions and files that it sets. */
class ScriptWalker {
  readonly script: ShellScript = { commands: [], writes: [] };
  readonly #variables = new Map<string, string | undefined>();
  readonly #functions = new Map<string, SyntaxNode>();
  /** The files that the script writes. The text is `undefined` if the script does not show it. */
  readonly #files = new Map<string, string | undefined>();
  /** The names of variables in the order of assignment, so that a subshell's can be forgotten when it ends. */
  readonly #assigned: string[] = [];
  readonly #state: ShellState = {
    errexit: false,
    pipefail: false,
    exported: new Map(),
    mayHaveExited: false,
    mayHaveSucceeded: false,
  };
  #folders: ShellFolders = STARTING_FOLDERS;
  #totalCost = 0;

  constructor(private readonly readFromDisk?: ReadFile) {}

  walkSource(text: string, scope: Scope): Printed {
    // The parser takes quadratic time on substitutions that are never closed, so refuse many of them beforehand.
    if (text.split("$(").length - text.split(")").length > LIMITS.commandNesting) throw new ScriptLimitError(TOO_DEEP);
    return this.#visit(parse(this.#chargeText(text)), scope);
  }

  #chargeText<T extends string | undefined>(text: T): T {
    this.#charge(text?.length ?? 0);
    return text;
  }

  #charge(cost: number): void {
    this.#totalCost += cost;
    if (this.#totalCost > MAX_EXPANDED_LENGTH) throw new ScriptLimitError(`${TOO_LONG} once expanded`);
  }

  #nestedScope(scope: Scope): Scope {
    if (scope.depth >= LIMITS.commandNesting) throw new ScriptLimitError(TOO_DEEP);
    return { ...scope, depth: scope.depth + 1 };
  }

  /** A `cd` in another process ends with that process. */
  #inSubshell(visit: () => Printed): Printed {
    const folders = this.#folders;
    const printed = visit();
    this.#folders = folders;
    return printed;
  }

  #expander(scope: Scope): Expander {
    return {
      variable: (name) => this.#chargeText(this.#variables.get(name)),
      visit: (node) =>
        this.#inSubshell(() =>
          this.#visit(node, { ...this.#nestedScope(scope), stdin: undefined, decidesExit: false, redirected: true }),
        ),
    };
  }

  #visit(node: SyntaxNode, scope: Scope): Printed {
    switch (node.type) {
      case "Command":
        return this.#visitCommand(node, scope);
      case "Function":
        return void this.#functions.set(node.name.value, node.body);
      case "Pipeline": {
        const pathOf = pathsInside(node, scope, this.#state);
        return node.commands.reduce((stdin, command, index) => {
          const visit = (): Printed =>
            this.#visit(command, { ...scope, ...pathOf(index), stdin, concurrent: scope.concurrent || index > 0 });
          return node.commands.length > 1 ? this.#inSubshell(visit) : visit();
        }, scope.stdin);
      }
      case "Redirected":
        return this.#withRedirects(node.redirects, scope, (inner) => this.#visit(node.command, inner));
      case "Script":
        if (!node.errors?.length) break;
        if (node.errors.some(({ message }) => message.includes("nesting"))) throw new ScriptLimitError(TOO_DEEP);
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
    const printed: Printed[] = [];
    const foldersBefore = this.#folders;
    forEachChild(node, (child) => {
      const folders = this.#folders;
      const { conditional, dependent, decidesExit } = pathOf(printed.length);
      printed.push(this.#visit(child, { ...inner, conditional, dependent, decidesExit, concurrent, background }));
      const mayBeSkipped = BRANCHING.has(node.type) || (conditional && !scope.conditional);
      if (mayBeSkipped && this.#folders.current !== folders.current) this.#folders = UNKNOWN_FOLDERS;
    });
    if (stateBefore || (node.type === "Statement" && node.background)) this.#folders = foldersBefore;
    if (stateBefore) {
      for (const name of this.#assigned.splice(assigned)) this.#variables.delete(name);
      Object.assign(this.#state, stateBefore);
    }
    return printed.length === 0 || printed.includes(undefined) ? undefined : this.#chargeText(printed.join(""));
  }

  #withRedirects(redirects: readonly Redirection[], scope: Scope, visitBody: (scope: Scope) => Printed): Printed {
    if (redirects.length === 0) return visitBody(scope);
    const shell = this.#expander(scope);
    let { stdin } = scope;
    let outputFile: { path: string; appends: boolean } | undefined;
    for (const redirect of redirects) {
      if (redirect.type === "HereDoc") {
        stdin = expandHereDoc(redirect, shell);
        continue;
      }
      const target = redirect.target ? expandWord(redirect.target, shell) : "";
      const { descriptor, operator } = redirect;
      const isStdout = !descriptor || ("value" in descriptor && descriptor.value === 1);
      if (operator === "<<<") stdin = `${target}\n`;
      else if (operator === "<") stdin = this.#readData(target);
      else if (isStdout && /^&?>[>|]?$/.test(operator)) outputFile = { path: target, appends: operator.endsWith(">>") };
    }
    const redirected = scope.redirected || redirects.some(({ operator }) => /^&?>[>|]?$/.test(operator));
    const printed = visitBody({ ...scope, stdin, redirected });
    if (!outputFile) return printed;
    this.#writeFile(outputFile.path, printed, outputFile.appends);
    return "";
  }

  #readFile(path: string): string | undefined {
    return this.#chargeText(this.#files.get(path.replace(/^\.\//, "")));
  }

  /** Only data is read from the disk. A script there is never followed. */
  #readData(path: string): string | undefined {
    const isOnDisk = this.readFromDisk && !this.#files.has(path.replace(/^\.\//, ""));
    return isOnDisk ? this.#chargeText(this.readFromDisk(path, this.#folders.current)) : this.#readFile(path);
  }

  #writeFile(path: string, text: string | undefined, appends: boolean): void {
    const name = path.replace(/^\.\//, "");
    if (text === undefined) return void this.#files.set(name, undefined);
    this.script.writes.push({ path, text: this.#chargeText(text), appends });
    this.#files.set(name, (appends ? (this.#files.get(name) ?? "") : "") + text);
  }

  #assign(node: Assignment, scope: Scope, persists: boolean): string {
    const shell = this.#expander(scope);
    const value = node.value.type === "Word" ? expandWord(node.value, shell) : void shell.visit(node.value);
    if (persists) {
      this.#variables.set(node.name, scope.conditional || node.append || node.index ? undefined : value);
      this.#assigned.push(node.name);
    }
    return `${node.name}=${value ?? ""}`;
  }

  #visitCommand(node: Command, scope: Scope): Printed {
    this.#charge(node.end - node.pos);
    const own = node.prefix.flatMap((each) =>
      each.type === "Assignment" ? this.#assign(each, scope, !node.name) : [],
    );
    const outer = own.length > 0 ? { ...scope, settings: [...scope.settings, ...own].slice(-MAX_ENVIRONMENT) } : scope;
    const shell = this.#expander(scope);
    const argv = (node.name ? [node.name, ...node.args] : []).flatMap((word) =>
      word.type === "Word" ? expandArgument(word, shell) : this.#assign(word, scope, true),
    );
    return this.#withRedirects(node.redirects, outer, (inner) => (argv.length > 0 ? this.#visitArgv(argv, inner) : ""));
  }

  #visitArgv(argv: string[], scope: Scope): Printed {
    for (const word of argv) this.#chargeText(word);
    const [path = "", ...args] = argv;
    const program = programNameOf(path);
    const read = (file: string): string | undefined => (file === "-" ? scope.stdin : this.#readFile(file));

    const body = this.#functions.get(path);
    if (body) return this.#callFunction(path, body, scope);
    const wrapped = unwrap(program, args);
    if (wrapped.length === 0 && this.#isShellFile(path)) wrapped.push({ file: path });
    const [first] = wrapped;
    if (first && (!("file" in first) || read(first.file) !== undefined)) {
      // `find` runs its commands for each match, if there is one, and ignores their exit status.
      const repeated = program === "find" && { dependent: true, decidesExit: false };
      const inner = { ...this.#nestedScope(scope), ...repeated, wrappers: [...scope.wrappers, path] };
      const visit = (): Printed => {
        this.#enter(folderOfWrapper(program, args));
        return wrapped.map((each) => this.#visitWrapped(program, each, inner, read)).at(-1);
      };
      return IN_SAME_SHELL.has(program) ? visit() : this.#inSubshell(visit);
    }

    const inputs = new Map<string, string>();
    for (const file of new Set(["-", ...args.map((arg) => arg.replace(/^(?:[\w-]+=@?|@)/, ""))])) {
      const text = file === "-" || file === "/dev/stdin" ? scope.stdin : this.#readData(file);
      if (text !== undefined) inputs.set(file, text);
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
      const { operands, flags } = parseArgs(args, "");
      for (const file of operands) this.#writeFile(file, scope.stdin, flags.length > 0);
    }
    return this.#chargeText(printedBy(program, args, inputs));
  }

  #enter(path: string | undefined): void {
    if (path !== undefined) this.#folders = { ...this.#folders, current: stepInto(this.#folders.current, path) };
  }

  #visitWrapped(wrapper: string, wrapped: Wrapped, scope: Scope, read: (file: string) => string | undefined): Printed {
    if ("argv" in wrapped)
      return this.#visitArgv(wrapped.argv, { ...scope, settings: [...scope.settings, ...(wrapped.settings ?? [])] });
    const stateBefore = { ...this.#state };
    const isSameShell = ["eval", "source", "."].includes(wrapper);
    if (!isSameShell) Object.assign(this.#state, { errexit: false, pipefail: false });
    const printed =
      "script" in wrapped
        ? this.walkSource(wrapped.script, scope)
        : this.walkSource(read(wrapped.file) ?? "", { ...scope, stdin: undefined });
    if (!isSameShell) Object.assign(this.#state, stateBefore);
    return printed;
  }

  /** Follows the shell's own commands that change its folder, variables or options, or end it. */
  #runBuiltin(program: string, args: string[]): void {
    this.#folders = foldersAfter(this.#folders, program, args);
    const state = this.#state;
    if (program === "read" || program === "unset") {
      for (const name of args) this.#variables.delete(name);
      state.exported = new Map([...state.exported].filter(([name]) => !args.includes(name)));
    } else if (program === "export") {
      const settings = args.map((arg) => (arg.includes("=") ? arg : `${arg}=${this.#variables.get(arg) ?? ""}`));
      state.exported = withSettings(state.exported, settings);
    } else if (program === "set") {
      for (const [at, arg] of args.entries()) {
        if (/^[-+][a-z]{0,9}e/.test(arg)) state.errexit = arg.startsWith("-");
        if (arg === "errexit" || arg === "pipefail") state[arg] = args[at - 1]?.startsWith("-") ?? false;
      }
    } else if (program === "exit" || program === "return") {
      state.mayHaveExited = true;
      state.mayHaveSucceeded ||= !/^[1-9]/.test(args[0] ?? "");
    }
  }

  #callFunction(name: string, body: SyntaxNode, scope: Scope): Printed {
    this.#charge(FUNCTION_CALL_COST);
    this.#functions.delete(name);
    const printed = this.#visit(body, scope);
    this.#functions.set(name, body);
    return printed;
  }

  #isShellFile(path: string): boolean {
    const text = path.includes("/") ? this.#readFile(path) : undefined;
    return text !== undefined && (!text.startsWith("#!") || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text));
  }
}

/** Lists a script's commands and writes. Comments, quoted text and here-documents are not taken for commands. */
export function parseShell(source: string, readFile?: ReadFile): ShellScript {
  const unreadableScript = (unreadable: string): ShellScript => ({ commands: [], writes: [], unreadable });
  if (source.length > LIMITS.commandBytes) return unreadableScript(TOO_LONG);
  const walker = new ScriptWalker(readFile);
  try {
    walker.walkSource(source, OUTERMOST_SCOPE);
    const last = walker.script.commands.at(-1);
    if (last) last.last = true;
    return walker.script;
  } catch (error) {
    if (error instanceof ScriptLimitError) return unreadableScript(error.message);
    // A long chain of operators in arithmetic or a test makes a tree deep enough to overflow the stack.
    if (error instanceof RangeError) return unreadableScript(TOO_DEEP);
    throw error;
  }
}
