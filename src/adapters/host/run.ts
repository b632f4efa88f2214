// Runs a program with a time limit.
import { spawn } from "node:child_process";
import { ignoreErrors, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { SECOND } from "../../model/time.js";

const MAX_TIMEOUT = 5 * SECOND;
const MAX_STDERR_LENGTH = 8192;
/** How long to wait for the last of a user's command's stderr after it has exited. */
const STDERR_GRACE = 50;

export type Environment = Record<string, string | undefined>;

export interface RunResult {
  /** `null` if a signal ended the program. */
  code: number | null;
  stdout: string;
  stderr: string;
}

interface RunOptions {
  env: Environment;
  cwd?: string;
  input?: string;
  /** If set, stdout is dropped, and a child that the command leaves holding a pipe is not waited for. */
  isUserCommand?: boolean;
  /** A time limit in milliseconds. `MAX_TIMEOUT` applies if it is shorter. */
  timeout?: number;
}

/** Fails if the program cannot start or takes too long. The message lacks a subject: see `rethrowWithContext`. */
export function run(program: string, args: string[], options: RunOptions): Promise<RunResult> {
  const { env, cwd = "/", input, isUserCommand } = options;
  const timeout = Math.min(options.timeout ?? MAX_TIMEOUT, MAX_TIMEOUT);
  return new Promise((resolve, reject) => {
    const stdio = [input === undefined ? "ignore" : "pipe", isUserCommand ? "ignore" : "pipe", "pipe"] as const;
    // The child gets a process group of its own, so that a timeout can end all that it started.
    const child = spawn(program, args, { env, cwd, detached: true, stdio: [...stdio] });
    const result: RunResult = { code: null, stdout: "", stderr: "" };
    const finish = (problem?: string): void => {
      clearTimeout(timer);
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
      if (problem) reject(new WatchdogError(problem));
      else resolve(result);
    };
    const abandon = (problem: string): void => {
      const { pid, exitCode, signalCode } = child;
      // The child may have just ended by itself.
      if (pid && exitCode === null && signalCode === null) ignoreErrors(() => process.kill(-pid, "SIGKILL"));
      finish(problem);
    };
    const timer = setTimeout(() => abandon(`did not answer within ${Math.round(timeout / SECOND)} s.`), timeout);

    child.stdin?.on("error", () => {}).end(input);
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      result.stdout += text;
      if (result.stdout.length > LIMITS.replyBytes) abandon("wrote more than can be read.");
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      result.stderr = (result.stderr + text).slice(0, MAX_STDERR_LENGTH);
    });
    child.on("error", ({ code }: NodeJS.ErrnoException) => finish(`could not be started (${code}).`));
    child.on("exit", (code) => {
      result.code = code;
      if (isUserCommand) setTimeout(() => setImmediate(finish), STDERR_GRACE).unref();
    });
    child.on("close", () => finish());
  });
}

/** For `.catch` after `run`: puts the program's name before the error's message, and advice after it. */
export function rethrowWithContext(subject: string, advice: string): (error: Error) => never {
  return (error) => {
    throw new WatchdogError(`${subject} ${error.message} ${advice}`);
  };
}

export async function hasSyntaxError(command: string, env: Environment): Promise<boolean> {
  return (await run("/bin/sh", ["-n", "-c", command], { env, isUserCommand: true })).code !== 0;
}
