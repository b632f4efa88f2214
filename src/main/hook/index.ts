// The entry point of the hook's own bundle. It uses file descriptors, since loading Node's streams would slow every call.
import { fstatSync, readSync, statSync, writeSync } from "node:fs";
import { errorCodeOf } from "../../adapters/host/files.js";
import { runHook } from "../../hook/run.js";
import { ignoreErrors, WatchdogError } from "../../model/errors.js";
import { KIB, LIMITS, MIB } from "../../model/limits.js";
import { readSettings, type SettingsSource } from "./settings.js";

/** What the hook needs of the main bundle, which it loads only for a person or for a config that it has not seen. */
interface MainBundle {
  cli(): Promise<void>;
  parseHookSettings: SettingsSource["parse"];
}

/** A pipe that another process has made non-blocking fails with EAGAIN until it is ready. */
function whenReady<T>(work: () => T): T {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (errorCodeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

/** Reads to the end even past the limit, so that the agent's write does not fail. */
function readInput(): string {
  const [buffer, parts] = [Buffer.allocUnsafe(64 * KIB), [] as Buffer[]];
  const read = (): number => whenReady(() => readSync(0, buffer));
  let total = 0;
  for (let length = read(); length > 0; length = read()) {
    total += length;
    if (total <= LIMITS.lineBytes) parts.push(Buffer.from(buffer.subarray(0, length)));
  }
  if (total > LIMITS.lineBytes)
    throw new WatchdogError(
      `The event is over the limit of ${LIMITS.lineBytes / MIB} MiB, so its call was not judged.`,
    );
  return Buffer.concat(parts).toString();
}

function write(descriptor: number, text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
}

async function isAtTerminal(): Promise<boolean> {
  return ignoreErrors(() => fstatSync(0).isCharacterDevice()) === true && (await import("node:tty")).isatty(0);
}

export async function hook(loadMain: () => Promise<MainBundle>): Promise<void> {
  if (await isAtTerminal()) return (await loadMain()).cli();
  const { env, argv } = process;
  const source: SettingsSource = {
    args: argv.slice(3),
    env,
    buildId: () => `${statSync(argv[1] ?? "").ctimeMs}`,
    parse: async (file, inline) => (await loadMain()).parseHookSettings(file, inline),
  };
  const { out, err } = await runHook({ readInput, readSettings: () => readSettings(source), env, now: Date.now() });
  ignoreErrors(() => write(1, out));
  ignoreErrors(() => write(2, err));
}
