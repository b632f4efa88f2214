// Guards this process against its surroundings: a removed working folder, broken streams and work that never ends.
import { writeSync } from "node:fs";
import { isAbsolute } from "node:path";
import { explainError, ignoreErrors, WatchdogError } from "../model/errors.js";
import { SECOND } from "../model/time.js";
import { plainLine } from "../text/escape.js";
import { createRedactor } from "../text/redact.js";
import { secretValues } from "./secrets.js";

/** If the folder has been removed, returns a path that does not exist, so that only relative paths fail. */
export function workingFolder(): string {
  const { PWD = "" } = process.env;
  return ignoreErrors(() => process.cwd()) ?? (isAbsolute(PWD) ? PWD : "/(the removed working folder)");
}

/** Node would print a stack and exit 1, which means a finding. This prints one line, and exits with `code`. */
export function failPlainly(code: number): void {
  const fail = (error: unknown): never => {
    const line = plainLine(createRedactor(secretValues(process.env))(explainError(error)));
    ignoreErrors(() => writeSync(2, `agent-watchdog: ${line}\n`));
    process.exit(code);
  };
  // This comes before the listener in dist/cli.js, which cannot redact.
  process.prependListener("uncaughtException", fail);
  process.stdout.on("error", ({ code: cause }: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is not an error.
    if (cause !== "EPIPE") fail(new WatchdogError(`The output could not be written (${cause}). Check where it goes.`));
  });
  // A note that cannot be shown changes no result.
  process.stderr.on("error", () => {});
}

/** Once the output is written, ends the process even if an abandoned connection or upload is still open. */
export async function endAfterOutput(): Promise<void> {
  const pending = [process.stdout, process.stderr].filter((stream) => stream.writableLength > 0);
  await Promise.all(pending.map((stream) => new Promise((resolve) => stream.write("", resolve))));
  setTimeout(() => process.exit(), SECOND / 4).unref();
}
