import { type Assignment, type Command, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { LIMITS, MIB } from "../../model/limits.js";
import { parseOptions } from "./options.js";
import { printedBy } from "./printed.js";
import { type Expander, expandArgument, expandHereDoc, expandWord } from "./words.js";
import { unwrap } from "./wrappers.js";

/** What a script spells out of a command's input: stdin as `-`, and each file that it names, with or without an `@`. */
export type Inputs = ReadonlyMap<string, string>;

/** A program that a script runs, with any wrappers peeled off. */
export interface ShellCommand {
  /** Without its folder. */
  program: string;
  args: string[];
  inputs: Inputs;
  /** It stands in a branch or a loop, or after `||`, so it may not have run. */
  conditional: boolean;
}

export interface ShellScript {
  commands: ShellCommand[];
  /** Text that the script spells out and sends to a file, in order. */
  writes: { path: string; text: string; appends: boolean }[];
  /** Why some or all of it was not read. */
  unreadable?: string;
}

interface Place {
  depth: number;
  conditional: boolean;
  stdin?: string;
}

const TOO_LONG = `is over the limit of ${LIMITS.commandBytes / MIB} MiB`;
const TOO_DEEP = `is nested deeper than the limit of ${LIMITS.commandNesting}`;
/** Variables, files and `eval` can multiply a script, so all the text that passes through the walk is counted. */
const MOST_EXPANDED = 32 * LIMITS.commandBytes;
/** Functions that call each other can run one short command any number of times. */
const CALL_COST = 1024;
const BRANCHING = new Set(["If", "Case", "For", "While", "Select", "ArithmeticFor"]);
const NESTING = new Set(["Subshell", "BraceGroup", ...BRANCHING]);

class OverLimit extends Error {}

class Walk {
  readonly script: ShellScript = { commands: [], writes: [] };
  readonly #variables = new Map<string, string | undefined>();
  readonly #functions = new Map<string, SyntaxNode>();
  readonly #files = new Map<string, string>();
  /** In order, so that a subshell's can be forgotten when it ends. */
  readonly #assigned: string[] = [];
  #spent = 0;

  source(text: string, place: Place): string | undefined {
    // The parser reads the rest of the text again for each substitution that is never closed.
    if (text.split("$(").length - text.split(")").length > LIMITS.commandNesting) throw new OverLimit(TOO_DEEP);
    return this.#visit(parse(this.#spend(text)), place);
  }

  #spend<T extends string | undefined>(text: T): T {
    this.#charge(text?.length ?? 0);
    return text;
  }

  #charge(cost: number): void {
    this.#spent += cost;
    if (this.#spent > MOST_EXPANDED) throw new OverLimit(`${TOO_LONG} once expanded`);
  }

  #deeper(place: Place): Place {
    if (place.depth >= LIMITS.commandNesting) throw new OverLimit(TOO_DEEP);
    return { ...place, depth: place.depth + 1 };
  }

  #expander(place: Place): Expander {
    return {
      variable: (name) => this.#spend(this.#variables.get(name)),
      run: (node) => this.#visit(node, { ...this.#deeper(place), stdin: undefined }),
    };
  }

  /** Gives what the node prints, where that is known. */
  #visit(node: SyntaxNode, place: Place): string | undefined {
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
        if (!node.errors?.length) break;
        if (node.errors.some(({ message }) => message.includes("nesting"))) throw new OverLimit(TOO_DEEP);
        this.script.unreadable ??= "is not valid shell";
        return undefined;
      case "For":
        this.#variables.delete(node.name.value);
    }
    const inner = NESTING.has(node.type) ? this.#deeper(place) : place;
    const assigned = this.#assigned.length;
    const firstOr = node.type === "AndOr" ? node.operators.indexOf("||") : -1;
    const printed: (string | undefined)[] = [];
    forEachChild(node, (child) => {
      const conditional = inner.conditional || BRANCHING.has(node.type) || (firstOr >= 0 && printed.length > firstOr);
      printed.push(this.#visit(child, { ...inner, conditional }));
    });
    if (node.type === "Subshell") for (const name of this.#assigned.splice(assigned)) this.#variables.delete(name);
    return printed.length === 0 || printed.includes(undefined) ? undefined : this.#spend(printed.join(""));
  }

  #redirected(
    redirects: readonly Redirection[],
    place: Place,
    run: (place: Place) => string | undefined,
  ): string | undefined {
    const shell = this.#expander(place);
    let { stdin } = place;
    let sink: { path: string; appends: boolean } | undefined;
    for (const redirect of redirects) {
      if (redirect.type === "HereDoc") {
        stdin = expandHereDoc(redirect, shell);
        continue;
      }
      const target = redirect.target ? expandWord(redirect.target, shell) : "";
      const isStdout = !redirect.descriptor || ("value" in redirect.descriptor && redirect.descriptor.value === 1);
      if (redirect.operator === "<<<") stdin = `${target}\n`;
      else if (redirect.operator === "<") stdin = this.#file(target);
      else if (isStdout && /^&?>[>|]?$/.test(redirect.operator))
        sink = { path: target, appends: redirect.operator.endsWith(">>") };
    }
    const printed = run({ ...place, stdin });
    if (!sink) return printed;
    this.#write(sink.path, printed, sink.appends);
    return "";
  }

  #file(path: string): string | undefined {
    return this.#spend(this.#files.get(path.replace(/^\.\//, "")));
  }

  #write(path: string, text: string | undefined, appends: boolean): void {
    const name = path.replace(/^\.\//, "");
    if (text === undefined) return void this.#files.delete(name);
    this.script.writes.push({ path, text: this.#spend(text), appends });
    this.#files.set(name, (appends ? (this.#files.get(name) ?? "") : "") + text);
  }

  #assign(node: Assignment, place: Place, lasts: boolean): string {
    const shell = this.#expander(place);
    const value = node.value.type === "Word" ? expandWord(node.value, shell) : void shell.run(node.value);
    if (lasts) {
      this.#variables.set(node.name, place.conditional || node.append || node.index ? undefined : value);
      this.#assigned.push(node.name);
    }
    return `${node.name}=${value ?? ""}`;
  }

  #command(node: Command, place: Place): string | undefined {
    this.#charge(node.end - node.pos);
    for (const prefix of node.prefix) if (prefix.type === "Assignment") this.#assign(prefix, place, !node.name);
    const shell = this.#expander(place);
    const argv = (node.name ? [node.name, ...node.args] : []).flatMap((word) =>
      word.type === "Word" ? expandArgument(word, shell) : this.#assign(word, place, true),
    );
    return this.#redirected(node.redirects, place, (inner) => (argv.length > 0 ? this.#run(argv, inner) : ""));
  }

  #run(argv: string[], place: Place): string | undefined {
    for (const word of argv) this.#spend(word);
    const [path = "", ...args] = argv;
    const program = path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$/, "");
    const read = (file: string): string | undefined => (file === "-" ? place.stdin : this.#file(file));

    const body = this.#functions.get(path);
    if (body) return this.#call(path, body, place);
    const wrapped = unwrap(program, args) ?? (this.#isShellFile(path) ? { file: path } : undefined);
    if (wrapped && "argv" in wrapped) return this.#run(wrapped.argv, this.#deeper(place));
    const source = wrapped && ("script" in wrapped ? wrapped.script : read(wrapped.file));
    if (source !== undefined) {
      const stdin = wrapped && "script" in wrapped ? place.stdin : undefined;
      return this.source(source, { ...this.#deeper(place), stdin });
    }

    const inputs = new Map<string, string>();
    for (const file of new Set(["-", ...args.map((arg) => arg.replace(/^(?:[\w-]+=@?|@)/, ""))])) {
      const text = read(file);
      if (text !== undefined) inputs.set(file, text);
    }
    this.script.commands.push({ program, args, inputs, conditional: place.conditional });
    if (program === "read" || program === "unset") for (const name of args) this.#variables.delete(name);
    if (program === "tee") {
      const { operands, flags } = parseOptions(args, "");
      for (const file of operands) this.#write(file, place.stdin, flags.length > 0);
    }
    return this.#spend(printedBy(program, args, inputs));
  }

  #call(name: string, body: SyntaxNode, place: Place): string | undefined {
    this.#charge(CALL_COST);
    this.#functions.delete(name);
    const printed = this.#visit(body, place);
    this.#functions.set(name, body);
    return printed;
  }

  #isShellFile(path: string): boolean {
    const text = path.includes("/") ? this.#file(path) : undefined;
    return text !== undefined && (!text.startsWith("#!") || /^#!.{0,40}\b(?:ba|z|da)?sh\b/.test(text));
  }
}

/** Every command that a shell script runs, in order. Comments, quoted text and here-documents are not commands. */
export function commandsIn(source: string): ShellScript {
  const unread = (unreadable: string): ShellScript => ({ commands: [], writes: [], unreadable });
  if (source.length > LIMITS.commandBytes) return unread(TOO_LONG);
  const walk = new Walk();
  try {
    walk.source(source, { depth: 0, conditional: false });
    return walk.script;
  } catch (error) {
    if (error instanceof OverLimit) return unread(error.message);
    // A long chain of operators in arithmetic or a test is a deep tree that no bracket announces.
    if (error instanceof RangeError) return unread(TOO_DEEP);
    throw error;
  }
}
