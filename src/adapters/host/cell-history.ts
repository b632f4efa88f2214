// Keeps the wakes and respawns of each cell (a configured agent in tmux) in a JSON file beside the cell's log.
import { dirname, join } from "node:path";
import * as z from "zod";
import type { Cell } from "../../model/cell.js";
import { WatchdogError } from "../../model/errors.js";
import type { CellHistory } from "../../model/machine.js";
import { SECOND } from "../../model/time.js";
import { parseJson } from "../../text/json.js";
import {
  type FileFormat,
  formatVersioned,
  newerFileError,
  type Parsed,
  parseVersioned,
  VersionedFile,
} from "./versioned-file.js";

const VERSION = 1;

const time = z.number().min(0).max(8e15);
const processId = { pid: z.int().positive(), birth: z.string().optional() };

/** The fields are described at `CellHistory`. */
const historySchema = z.object({
  wakes: z.array(
    z.object({
      at: time,
      progressAt: z.number(),
      fileTime: z.number().optional(),
      calls: z.object({ session: z.string(), count: z.number() }).optional(),
    }),
  ),
  respawns: z.array(
    z.object({
      at: time,
      endedAt: time.optional(),
      cameUp: z.boolean().optional(),
      pane: z.object({ id: z.string(), ...processId, pid: z.int() }).optional(),
    }),
  ),
  server: z.object({ socket: z.string(), ...processId }).optional(),
  agent: z.object({ ...processId, parent: z.int().optional(), pane: z.string(), folder: z.string() }).optional(),
  screen: z.object({ digest: z.string(), since: time }).optional(),
  lostAt: time.optional(),
});

/** swarph, the watchdog whose command line `cell` follows, stores only a list of respawn times in seconds. */
function parseSwarphRespawns(text: string): Parsed<CellHistory> {
  const seconds = z.array(time.max(8e12)).safeParse(parseJson(text)).data;
  if (!seconds) return "corrupt";
  return { wakes: [], respawns: seconds.map((at) => ({ at: at * SECOND, endedAt: at * SECOND })) };
}

const FORMAT: FileFormat<CellHistory> = {
  name: "history",
  writeAdvice: "Put the log in a folder that can be written.",
  folderMode: 0o700,
  parse: (text) => parseVersioned(text, VERSION, historySchema),
};

/** Names of cells and sessions cannot hold a dot, so no two cells share a file. */
export function historyPath({ log, name, session }: Cell): string {
  return join(dirname(log), `cell.${name}.${session}.json`);
}

function readAt(path: string, format: FileFormat<CellHistory>): CellHistory | undefined {
  const history = new VersionedFile(path, format).read();
  if (history === "newer") throw newerFileError(FORMAT, path);
  if (history !== "corrupt") return history;
  throw new WatchdogError(`The history ${path} is corrupt, so the cell is not respawned. Delete it to start afresh.`);
}

/** Falls back on swarph's file, so that on a host that has just moved from swarph its respawns still count. */
export async function readHistory(cell: Cell): Promise<CellHistory> {
  const swarphPath = join(dirname(cell.log), `a2-respawns-${cell.name}-${cell.session}.json`);
  const history = readAt(historyPath(cell), FORMAT) ?? readAt(swarphPath, { ...FORMAT, parse: parseSwarphRespawns });
  return history ?? { wakes: [], respawns: [] };
}

export async function writeHistory(cell: Cell, history: CellHistory): Promise<void> {
  const path = historyPath(cell);
  const text = formatVersioned(VERSION, history);
  if (!(await new VersionedFile(path, FORMAT).replace(text))) throw newerFileError(FORMAT, path);
}

export function withLock<T>(cell: Cell, shouldWait: boolean, work: () => Promise<T>): Promise<T | undefined> {
  return new VersionedFile(historyPath(cell), FORMAT).withLock(shouldWait, work);
}
