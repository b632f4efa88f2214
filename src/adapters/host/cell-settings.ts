import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { cellsFileSchema, type NamedSettings, withDefaults } from "../../config/cells.js";
import type { Cell } from "../../model/cell.js";
import { once } from "../../model/collections.js";
import { messageOf, UsageError } from "../../model/errors.js";
import { HOUR, MINUTE } from "../../model/time.js";
import { shellQuoted } from "../../text/quote.js";
import { findProgram } from "./launch.js";
import { absolutePath } from "./paths.js";
import type { Environment } from "./run.js";
import { readSettingsFile } from "./settings-file.js";

/** Where tmux itself would look. */
function defaultSocket({ TMUX, TMUX_TMPDIR }: Environment): string {
  return TMUX?.split(",")[0] || join(TMUX_TMPDIR || "/tmp", `tmux-${process.getuid?.()}`, "default");
}

/** Fills in the defaults, which are swarph's. Relative paths start at `base`. */
export function cellMaker(base: string, env: Environment): (settings: NamedSettings) => Cell {
  const home = env.HOME || homedir();
  const path = (given: string): string => absolutePath(given, base, home);
  const temporary = (file: string): string => join(env.TMPDIR || "/tmp", file);
  const swarph = once(() => findProgram(env.SWARPH_BIN || "swarph", env));
  const spawn = (name: string): string | undefined => {
    const program = swarph();
    return program && `${shellQuoted(path(program))} spawn ${name}`;
  };
  return ({ name, ...given }) => ({
    name,
    session: given["tmux-session"] ?? name,
    socket: path(given["tmux-socket"] ?? defaultSocket(env)),
    cursor: path(given.cursor ?? temporary(`${name}-cursor.json`)),
    activityMarker: path(given["activity-marker"] ?? temporary(`${name}-claude-active.txt`)),
    log: path(given.log ?? join(env.XDG_STATE_HOME || "~/.local/state", "swarph/watchdog.log")),
    base,
    cwd: given.cwd && path(given.cwd),
    processName: given["process-name"] ?? "claude",
    livenessCmd: given["liveness-cmd"],
    pendingCmd: given["pending-cmd"],
    respawnCmd: given["respawn-cmd"] ?? spawn(name),
    tmuxStartCmd: given["tmux-start-cmd"],
    staleAfter: given.threshold ?? 30 * MINUTE,
    quietAfter: given["pane-activity-threshold"] ?? 10 * MINUTE,
    maxWakes: given["max-wakes"] ?? 3,
    maxRespawns: given["a2-max-respawns"] ?? 3,
    respawnWindow: given["a2-respawn-window-sec"] ?? HOUR,
    noRespawn: given["no-respawn"] ?? false,
    dryRun: given["dry-run"] ?? false,
    verbose: given.verbose ?? false,
    paused: given.paused ?? false,
  });
}

async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return await readSettingsFile(path);
  } catch (error) {
    throw new UsageError(`Could not read the cells file ${path} (${messageOf(error)}). Check the path.`);
  }
}

export async function readCellsFile(path: string, env: Environment): Promise<Cell[]> {
  // The `cell` command has no need of a YAML parser.
  const { parseLayer } = await import("../../config/load.js");
  // An empty probe that fell back on the default would judge every other agent dead.
  const written = parseLayer(cellsFileSchema, path, await readBytes(path), { keepBlanks: true });
  const { defaults = {}, cells } = cellsFileSchema.parse(written);
  return cells.map((own) => withDefaults(defaults, own)).map(cellMaker(dirname(path), env));
}
