import { WatchdogError } from "../../model/errors.js";
import { type Environment, type Ran, run } from "./run.js";

/** A shell reports a child that a signal ended as 128 and the signal's number. */
const SIGNALLED = { least: 129, most: 192 };

export async function hasSyntaxError(command: string, env: Environment): Promise<boolean> {
  return (await run("/bin/sh", ["-n", "-c", command], { env, foreign: true })).code !== 0;
}

/** A pipeline or a `!` hides the status of a missing program, but not the shell's complaint. */
function faultOf({ code, stderr }: Ran): string | undefined {
  if (code === null || (code >= SIGNALLED.least && code <= SIGNALLED.most)) return "was ended by a signal.";
  if (code === 127 || /sh: .*: (?:command )?not found$/m.test(stderr))
    return "names a program that was not found. Check its spelling and the PATH.";
  if (code === 126) return "names a file that cannot be run. Make it executable.";
  return code !== 0 && /syntax ?error/i.test(stderr) ? "has a syntax error. Correct it." : undefined;
}

/** Yes for 0 and no for any other status, unless the probe itself is broken. What it prints goes nowhere. */
export async function ask(command: string, cwd: string, env: Environment, within?: number): Promise<boolean> {
  const ran = await run("/bin/sh", ["-c", command], { env, cwd, within, foreign: true });
  const fault = faultOf(ran);
  if (fault) throw new WatchdogError(fault);
  // The shell may have complained in another language.
  if (ran.code === 2 && (await hasSyntaxError(command, env)))
    throw new WatchdogError("has a syntax error. Correct it.");
  return ran.code === 0;
}
