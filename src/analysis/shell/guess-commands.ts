// Finds the git and forge commands that a program which is not a known wrapper seems to run, as in `mise exec -- git push`.
import { setOf } from "../../model/collections.js";
import { quoteForShell } from "../../text/escape.js";
import { type FolderSteps, stepInto, UNKNOWN_FOLDER } from "./folders.js";
import { inlineCodeOf, scriptsInCode } from "./inline-code.js";
import { parseShell, type ShellCommand } from "./parse.js";
import { folderOfWrapper, programNameOf, SHELLS } from "./wrappers.js";

const CLIENTS = setOf("git gh tea fj");
/** These programs take their arguments as text, and run none of them. */
const RUNS_NOTHING = setOf(
  "echo printf grep egrep rg ag man tldr help which type alias command test [ ls cat : true false",
);
const MAX_GUESSES = 100;

/** The commands of a script that `outer` runs in `folder`. They run only if `outer` does, and with its variables. */
export function parseInside(outer: ShellCommand, script: string, folder: FolderSteps): ShellCommand[] {
  return parseShell(script).commands.map((inner) => ({
    ...inner,
    guessed: true,
    environment: new Map([...outer.environment, ...inner.environment]),
    folder: inner.folder.reduce(stepInto, folder),
    conditional: outer.conditional || inner.conditional,
    dependent: outer.dependent || inner.dependent,
    decidesExit: outer.decidesExit && inner.decidesExit,
    redirected: outer.redirected || inner.redirected,
    background: outer.background || inner.background,
    last: outer.last && inner.last,
  }));
}

/** Code may skip a command or ignore its failure, so the script's exit status says nothing about it. */
function commandsInCode(outer: ShellCommand): ShellCommand[] {
  const code = inlineCodeOf(outer);
  const scripts = scriptsInCode(code);
  const folder = scripts.length > 0 && /cwd|chdir/.test(code) ? UNKNOWN_FOLDER : outer.folder;
  return scripts.flatMap((script) =>
    parseInside({ ...outer, dependent: true, decidesExit: false, last: false }, script, folder),
  );
}

function commandsInArguments(outer: ShellCommand): ShellCommand[] {
  const { program, args } = outer;
  if (CLIENTS.has(program) || RUNS_NOTHING.has(program)) return [];
  const start = args.findIndex((arg) => CLIENTS.has(programNameOf(arg)) || SHELLS.has(programNameOf(arg)));
  if (start < 0) return commandsInCode(outer);
  // A container takes its variables as arguments, as in `-e HUSKY=0`.
  const settings = args.slice(0, start).filter((arg) => /^\w+=/.test(arg));
  const script = ["env", ...settings, ...args.slice(start)].map(quoteForShell).join(" ");
  const path = folderOfWrapper(program, args);
  return parseInside(outer, script, path === undefined ? outer.folder : stepInto(outer.folder, path));
}

/** Returns `commands`, each followed by those that its arguments seem to hold. No list of wrappers is ever complete. */
export function guessCommands(commands: ShellCommand[]): ShellCommand[] {
  let guesses = 0;
  return commands.flatMap((command) => {
    const inner = guesses < MAX_GUESSES ? commandsInArguments(command) : [];
    guesses += Math.min(inner.length, 1);
    return [command, ...inner];
  });
}
