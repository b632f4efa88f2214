// Runs a user's yes-or-no shell command (a probe), and tells a no from a command that could not run.
import { existsSync } from "node:fs";
import { parseShell } from "../../analysis/shell/parse.js";
import { scriptIn } from "../../fleet/programs.js";
import { WatchdogError } from "../../model/errors.js";
import { absolutePath, withTildeForHome } from "./files.js";
import { type Environment, hasSyntaxError, type RunResult, run } from "./run.js";

/** How interpreters say that a script, or something that it imports, could not be loaded. */
const NOT_LOADED =
  /Cannot find (?:module|package)|ModuleNotFoundError|ImportError|LoadError|No module named|can't open (?:file|perl script)|Can't locate \S+ in @INC/i;

/** A shell reports a child that a signal ended as 128 plus the signal's number. */
const SIGNAL_EXIT_CODES = { min: 129, max: 192 };

/** An interpreter whose script is missing exits as a script might that says no, and its message may be hidden. */
function missingScriptOf(command: string, cwd: string, { HOME }: Environment): string | undefined {
  const { commands } = parseShell(command);
  const changesFolder = commands.some(({ program }) => program === "cd");
  const scripts = commands.flatMap(({ wrappers, path, args }) => {
    const argvs = [[path, ...args], ...wrappers.slice(-1).map((wrapper) => [wrapper, path])];
    return argvs.flatMap((argv) => scriptIn(argv) ?? []).map(withTildeForHome);
  });
  // A bare word may be a module or a program on the PATH, and a variable's value or another user's home is not known.
  const isKnownPath = (script: string): boolean =>
    !/[$*`]|^~[^/]/.test(script) &&
    (/^[/~]/.test(script) || (!changesFolder && /\/|\.(?:sh|[cm]?js|ts|py|rb|pl)$/.test(script)));
  return scripts.find((script) => isKnownPath(script) && !existsSync(absolutePath(script, cwd, HOME)));
}

/** Also reads stderr, since a pipeline or a `!` hides a missing program's exit status but not the shell's message. */
function whyBroken({ code, stderr }: RunResult): string | undefined {
  if (code === null || (code >= SIGNAL_EXIT_CODES.min && code <= SIGNAL_EXIT_CODES.max))
    return "was ended by a signal.";
  if (code === 127 || /sh: .*: (?:command )?not found$/m.test(stderr))
    return "names a program that was not found. Check its spelling and the PATH.";
  if (code === 126) return "names a file that cannot be run. Make it executable.";
  if (code !== 0 && NOT_LOADED.test(stderr))
    return "runs a script that could not be loaded. Run it by hand to see why.";
  return code !== 0 && /syntax ?error/i.test(stderr) ? "has a syntax error. Correct it." : undefined;
}

/** Whether the command exits with 0. Fails if the command itself is broken, so that a typo never reads as a no. */
export async function runProbe(command: string, cwd: string, env: Environment, timeout?: number): Promise<boolean> {
  const result = await run("/bin/sh", ["-c", command], { env, cwd, timeout, isUserCommand: true });
  const problem = whyBroken(result);
  if (problem) throw new WatchdogError(problem);
  // The shell may have reported a syntax error in another language, which `whyBroken` would miss.
  if (result.code === 2 && (await hasSyntaxError(command, env)))
    throw new WatchdogError("has a syntax error. Correct it.");
  if (result.code !== 0 && missingScriptOf(command, cwd, env))
    throw new WatchdogError("names a script that was not found. Check its path.");
  return result.code === 0;
}
