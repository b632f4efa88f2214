// The `watch` command: runs a cycle again and again, until it is told to stop.
import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { absolutePath, causeOf, followLinks, lockFile, stateFolder } from "../../adapters/host/files.js";
import { durationField } from "../../config/fields.js";
import { explainError, UsageError } from "../../model/errors.js";
import { DAY, SECOND } from "../../model/time.js";
import { createRedactor } from "../../text/redact.js";
import { EXIT_CODE } from "../exit-codes.js";
import { DEFAULT_EVERY, invalidValue } from "../option-table.js";
import type { Options } from "../options.js";
import { secretValues } from "../secrets.js";
import { exitCodeOf, namesSource, parseCheckFlags, runCheck } from "./check.js";
import { parseFormat } from "./output.js";
import type { Flags, Terminal } from "./terminal.js";
import { openDisplay } from "./watch-display.js";

function parseInterval(text: string): number {
  const interval = durationField(DEFAULT_EVERY).safeParse(text).data;
  if (interval !== undefined && interval >= SECOND && interval <= DAY) return interval;
  throw invalidValue("--every DURATION", text, "a duration from 1s to 24h with its unit, such as 30s or 5m");
}

/** Each pair of a repository and a scope has a file of its own. A list of several may change, and keeps one file. */
export function defaultStateFile({ repositories, scope }: Options, { env }: Terminal): string {
  const watched = repositories.length > 1 ? ["several"] : repositories.flatMap((one) => one.toLowerCase().split("/"));
  const name = ["watch", scope, ...watched].join("+");
  return join(stateFolder(env), `${name}.json`);
}

/** Two watches with one state file would each take the other's events as seen. Returns the function that unlocks. */
async function lockStateFile(path: string, { err }: Terminal): Promise<() => Promise<void>> {
  const target = followLinks(path);
  const lock = async (shouldWait: boolean) => {
    try {
      await mkdir(dirname(target), { recursive: true, mode: 0o700 });
      return await lockFile(`${target}.watch`, shouldWait);
    } catch (error) {
      throw new UsageError(
        `Could not write beside the state file ${path} (${causeOf(error)}). Pass --state-file FILE in a folder that you can write to.`,
      );
    }
  };
  const atOnce = await lock(false);
  if (atOnce) return atOnce;
  // A watch that was killed leaves its lock behind, and that expires within the wait.
  err("Waiting to see whether another watch still uses the state file.\n");
  const afterWait = await lock(true);
  if (afterWait) return afterWait;
  throw new UsageError(
    `Another watch keeps its state in ${path}. Stop it, or give this one its own --scope NAME or --state-file FILE.`,
  );
}

/** Returns the exit code that `check` would give for the last round, except that `--fail-on` defaults to `never`. */
export async function watch(flags: Flags, terminal: Terminal): Promise<number> {
  const given = parseCheckFlags(flags);
  const format = parseFormat(flags);
  const every = String(flags.every ?? DEFAULT_EVERY);
  const interval = parseInterval(every);
  const stateFile = absolutePath(given.stateFile ?? defaultStateFile(given, terminal), terminal.cwd, terminal.env.HOME);
  const options = { ...given, agents: given.agents || !namesSource(given), stateFile };
  const apply = flags.apply === true;
  const redact = createRedactor(secretValues(terminal.env));

  const unlock = await lockStateFile(stateFile, terminal);
  const stop = terminal.stopSignal?.();
  const status = `Watching every ${every}${apply ? "" : ", and only reporting without --apply"}.`;
  const display = openDisplay(terminal, format, status);
  let exitCode: number | undefined;
  try {
    do {
      const startedAt = performance.now();
      const now = (terminal.now ?? Date.now)();
      try {
        const outcome = await runCheck(options, terminal, { now, apply, isQuiet: exitCode !== undefined });
        display.show(outcome);
        exitCode = exitCodeOf(outcome, options.failOn ?? "never");
      } catch (error) {
        // A mistake at the start is for the user to correct now. Later, a config that someone breaks may be mended.
        if (exitCode === undefined) throw error;
        display.showError(redact(explainError(error)), now);
        exitCode = error instanceof UsageError ? EXIT_CODE.usage : EXIT_CODE.incomplete;
      }
      const wait = Math.max(interval - (performance.now() - startedAt), 0);
      await (terminal.pause?.(wait) ?? sleep(wait, undefined, { signal: stop }).catch(() => {}));
    } while (!stop?.aborted);
    return exitCode;
  } finally {
    display.close();
    await unlock();
  }
}
