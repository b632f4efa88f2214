import { spawn } from "node:child_process";
import { WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { SECOND } from "../../model/time.js";

const PATIENCE = 5 * SECOND;
const STDERR_KEPT = 8192;
/** How long a user's command's last words may take to arrive. */
const LINGER = 50;

export type Environment = Record<string, string | undefined>;

export interface Ran {
  /** `null` if a signal ended it. */
  code: number | null;
  stdout: string;
  stderr: string;
}

interface Options {
  env: Environment;
  cwd?: string;
  input?: string;
  /** A user's command: its output is dropped, and a child that it leaves holding a pipe is not waited for. */
  foreign?: boolean;
  /** Less time than the usual. */
  within?: number;
}

/** Fails, with words that follow the program's name, if it cannot start or takes too long. */
export function run(program: string, args: string[], options: Options): Promise<Ran> {
  const { env, cwd = "/", input, foreign, within = PATIENCE } = options;
  const patience = Math.min(within, PATIENCE);
  return new Promise((resolve, reject) => {
    const stdio = [input === undefined ? "ignore" : "pipe", foreign ? "ignore" : "pipe", "pipe"] as const;
    // In a group of its own, so that a timeout can end all of it.
    const child = spawn(program, args, { env, cwd, detached: true, stdio: [...stdio] });
    const ran: Ran = { code: null, stdout: "", stderr: "" };
    const finish = (problem?: string): void => {
      clearTimeout(timer);
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
      if (problem) reject(new WatchdogError(problem));
      else resolve(ran);
    };
    const abandon = (problem: string): void => {
      try {
        if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
      } catch {
        // It has just ended by itself.
      }
      finish(problem);
    };
    const timer = setTimeout(() => abandon(`did not answer within ${Math.round(patience / SECOND)} s.`), patience);

    child.stdin?.on("error", () => {}).end(input);
    child.stdout?.setEncoding("utf8").on("data", (text: string) => {
      ran.stdout += text;
      if (ran.stdout.length > LIMITS.replyBytes) abandon("wrote more than can be read.");
    });
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      ran.stderr = (ran.stderr + text).slice(0, STDERR_KEPT);
    });
    child.on("error", ({ code }: NodeJS.ErrnoException) => finish(`could not be started (${code}).`));
    child.on("exit", (code) => {
      ran.code = code;
      if (foreign) setTimeout(() => setImmediate(finish), LINGER).unref();
    });
    child.on("close", () => finish());
  });
}

/** Puts a subject before one of `run`'s failures, and a cure after it. */
export function blaming(subject: string, cure: string): (error: Error) => never {
  return (error) => {
    throw new WatchdogError(`${subject} ${error.message} ${cure}`);
  };
}
