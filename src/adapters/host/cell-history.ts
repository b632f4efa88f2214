import { copyFile, mkdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Cell } from "../../model/cell.js";
import type { History } from "../../model/cell-machine.js";
import { failed, messageOf, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { SECOND } from "../../model/time.js";
import { parseJson } from "../../text/json.js";
import { codeOf, lockFile, replaceFile } from "./files.js";

const VERSION = 1;

const time = z.number().min(0).max(8e15);
const processId = { pid: z.int().positive(), birth: z.string().optional() };

const historySchema = z.object({
  version: z.literal(VERSION),
  wakes: z.array(z.object({ at: time, progressAt: z.number() })),
  respawns: z.array(
    z.object({
      at: time,
      endedAt: time.optional(),
      cameUp: z.boolean().optional(),
      pane: z.object({ id: z.string(), pid: z.int() }).optional(),
    }),
  ),
  server: z.object({ socket: z.string(), ...processId }).optional(),
  agent: z.object({ ...processId, pane: z.string(), folder: z.string() }).optional(),
  screen: z.object({ digest: z.string(), since: time }).optional(),
  lostAt: time.optional(),
});

/** No name has a dot, so no two cells share a file. */
export function historyPath({ log, name, session }: Cell): string {
  return join(dirname(log), `cell.${name}.${session}.json`);
}

/** `undefined` for no file, and `null` for one that is not JSON. */
async function readJson(path: string): Promise<unknown> {
  try {
    const about = await stat(path);
    if (!about.isFile() || about.size > LIMITS.stateBytes) return null;
    return parseJson(await readFile(path, "utf8")) ?? null;
  } catch (error) {
    if (codeOf(error) === "ENOENT") return undefined;
    throw new WatchdogError(`Could not read the history ${path} (${messageOf(error)}). Check its permissions.`);
  }
}

function corrupt(path: string): WatchdogError {
  return new WatchdogError(`The history ${path} is corrupt, so the cell is not respawned. Delete it to start afresh.`);
}

function refuseNewer(content: unknown, path: string): void {
  if (z.object({ version: z.number().gt(VERSION) }).safeParse(content).success)
    throw new WatchdogError(`The history ${path} is from a newer agent-watchdog. Upgrade this one.`);
}

/** On a host that has just moved from swarph, its respawns still count. */
async function fromSwarph({ log, name, session }: Cell): Promise<History> {
  const path = join(dirname(log), `a2-respawns-${name}-${session}.json`);
  const content = await readJson(path);
  const seconds = z.array(time.max(8e12)).default([]).safeParse(content).data;
  if (!seconds) throw corrupt(path);
  return { wakes: [], respawns: seconds.map((at) => ({ at: at * SECOND, endedAt: at * SECOND })) };
}

export async function readHistory(cell: Cell): Promise<History> {
  const path = historyPath(cell);
  const content = await readJson(path);
  if (content === undefined) return fromSwarph(cell);
  refuseNewer(content, path);
  const parsed = historySchema.safeParse(content).data;
  if (!parsed) throw corrupt(path);
  const { version: _, ...history } = parsed;
  return history;
}

function unwritable(path: string, error: unknown): WatchdogError {
  if (failed(error)) return error;
  return new WatchdogError(
    `Could not write the history ${path} (${messageOf(error)}). Put the log in a folder that can be written.`,
  );
}

export async function writeHistory(cell: Cell, history: History): Promise<void> {
  const path = historyPath(cell);
  try {
    const current = await readJson(path);
    refuseNewer(current, path);
    if (current !== undefined && !historySchema.safeParse(current).success) await copyFile(path, `${path}.corrupt`);
    await replaceFile(path, `${JSON.stringify({ version: VERSION, ...history }, null, 2)}\n`);
  } catch (error) {
    throw unwritable(path, error);
  }
}

export async function locked<T>(cell: Cell, patient: boolean, work: () => Promise<T>): Promise<T | undefined> {
  const path = historyPath(cell);

  let release: () => Promise<void>;
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    release = await lockFile(path, patient);
  } catch (error) {
    if (codeOf(error) === "ELOCKED") return undefined;
    throw unwritable(path, error);
  }
  try {
    return await work();
  } finally {
    await release();
  }
}
