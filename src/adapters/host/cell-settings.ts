// Builds cells (configured agents in tmux) from flags or from the cells file, with every default and path resolved.
import { dirname, join } from "node:path";
import { cellsFileSchema, type NamedSettings, withDefaults } from "../../config/cells.js";
import type { Cell } from "../../model/cell.js";
import { once } from "../../model/collections.js";
import { messageOf, UsageError } from "../../model/errors.js";
import { WAKE_TEXT } from "../../model/prompts.js";
import { HOUR, MINUTE } from "../../model/time.js";
import { quoteForShell } from "../../text/escape.js";
import { AGENT_PROGRAMS, DEFAULT_PROGRAM } from "../agents/registry.js";
import { findProgram } from "./executables.js";
import { absolutePath, readSettingsFile } from "./files.js";
import type { Environment } from "./run.js";
import { defaultSocket } from "./tmux.js";

const OTHER_PROCESS_NAMES = AGENT_PROGRAMS.flatMap((program) =>
  program === DEFAULT_PROGRAM ? [] : program.processName,
);

/** Returns a function that adds the defaults, which match those of the swarph watchdog. Paths resolve from `base`. */
export function createCellResolver(base: string, env: Environment): (settings: NamedSettings) => Cell {
  const path = (written: string): string => absolutePath(written, base, env.HOME);
  const temporary = (file: string): string => join(env.TMPDIR || "/tmp", file);
  const findSwarph = once(() => findProgram(env.SWARPH_BIN || "swarph", env));
  const swarphSpawn = (name: string): string | undefined => {
    const program = findSwarph();
    return program && `${quoteForShell(path(program))} spawn ${name}`;
  };
  return ({ name, ...settings }) => ({
    name,
    session: settings["tmux-session"] ?? name,
    socket: path(settings["tmux-socket"] ?? defaultSocket(env)),
    cursorFile: path(settings.cursor ?? temporary(`${name}-cursor.json`)),
    activityMarker: path(settings["activity-marker"] ?? temporary(`${name}-claude-active.txt`)),
    log: path(settings.log ?? join(env.XDG_STATE_HOME || "~/.local/state", "swarph/watchdog.log")),
    commandFolder: base,
    cwd: settings.cwd && path(settings.cwd),
    processName: settings["process-name"] ?? DEFAULT_PROGRAM.processName,
    otherProcessNames: settings["process-name"] === undefined ? OTHER_PROCESS_NAMES : [],
    likelyProgram: DEFAULT_PROGRAM,
    livenessCmd: settings["liveness-cmd"],
    pendingCmd: settings["pending-cmd"],
    respawnCmd: settings["respawn-cmd"] ?? swarphSpawn(name),
    tmuxStartCmd: settings["tmux-start-cmd"],
    staleAfter: settings.threshold ?? 30 * MINUTE,
    quietAfter: settings["pane-activity-threshold"] ?? 10 * MINUTE,
    wakeText: settings["wake-text"] ?? WAKE_TEXT,
    maxWakes: settings["max-wakes"] ?? 3,
    maxRespawns: settings["a2-max-respawns"] ?? 3,
    respawnWindow: settings["a2-respawn-window-sec"] ?? HOUR,
    noRespawn: settings["no-respawn"] ?? false,
    dryRun: settings["dry-run"] ?? false,
    verbose: settings.verbose ?? false,
    paused: settings.paused ?? false,
  });
}

export async function readCellsFile(path: string, env: Environment): Promise<Cell[]> {
  const content = await readSettingsFile(path).catch((error) => {
    throw new UsageError(`Could not read the cells file ${path} (${messageOf(error)}). Check the path.`);
  });
  // Imported here so that the `cell` command, which reads no file, does not load the YAML parser.
  const { parseLayer } = await import("../../config/load.js");
  // A blank `process-name` must be an error. If it fell back on the default, any other program would be judged dead.
  const written = parseLayer(cellsFileSchema, path, content, { keepBlanks: true });
  const { defaults = {}, cells } = cellsFileSchema.parse(written);
  return cells.map((own) => withDefaults(defaults, own)).map(createCellResolver(dirname(path), env));
}
