import * as z from "zod";
import { SECOND } from "../model/time.js";
import { flag, section, span, whole, word } from "./fields.js";

/** tmux turns `.` and `:` into `_`, and expands `#{...}`. The name is part of a file's, too. */
const name = word().refine(
  (value) => /^\w[\w-]{0,99}$/.test(value),
  "expected up to 100 letters, digits, _ and -, with no - first, since tmux would change any other name",
);

/** A file name or a command cannot hold a NUL. */
const text = word().refine((value) => !value.includes("\0"), "expected text with no NUL character");

const seconds = z
  .union([whole(0, 1e9).transform((count) => count * SECOND), span("0s").unwrap()], {
    error: "expected whole seconds, or a duration such as 30m",
  })
  .optional();

/** The `cell` command's flags, which are also the cells file's keys. */
const shared = {
  cursor: text.optional(),
  "activity-marker": text.optional(),
  "tmux-session": name.optional(),
  "tmux-socket": text.optional(),
  "tmux-start-cmd": text.optional(),
  threshold: seconds,
  "pane-activity-threshold": seconds,
  "process-name": text.optional(),
  "liveness-cmd": text.optional(),
  "pending-cmd": text.optional(),
  "respawn-cmd": text.optional(),
  cwd: text.optional(),
  "no-respawn": flag().optional(),
  "max-wakes": whole(0, 100).optional(),
  "a2-max-respawns": whole(0, 100).optional(),
  "a2-respawn-window-sec": seconds,
  log: text.optional(),
  verbose: flag().optional(),
  "dry-run": flag().optional(),
  paused: flag().optional(),
};

export type CellSettings = z.output<z.ZodObject<typeof shared>>;

export type NamedSettings = CellSettings & { name: string };

function oneProbe(settings: CellSettings, context: z.RefinementCtx): void {
  if (settings["process-name"] !== undefined && settings["liveness-cmd"] !== undefined)
    context.addIssue({ code: "custom", path: ["liveness-cmd"], message: "it cannot go with process-name. Drop one" });
}

export const cellSchema: z.ZodType<NamedSettings> = section({ name, ...shared }).superRefine(oneProbe);

/** A cell's own way of probing replaces the default one, whichever each is. */
export function withDefaults(defaults: CellSettings, own: NamedSettings): NamedSettings {
  const probes = own["process-name"] !== undefined || own["liveness-cmd"] !== undefined;
  return { ...defaults, ...(probes && { "process-name": undefined, "liveness-cmd": undefined }), ...own };
}

interface CellsFile {
  defaults?: CellSettings;
  cells: NamedSettings[];
}

/** Two cells in one session would each take the other's agent for their own. */
function allDifferent({ defaults = {}, cells }: CellsFile, context: z.RefinementCtx): void {
  const taken = new Set<string>();
  for (const [index, own] of cells.entries()) {
    const cell = withDefaults(defaults, own);
    const agent = [cell["tmux-socket"], cell["tmux-session"] ?? cell.name, cell["process-name"]].join("\n");
    const clash = taken.has(cell.name) ? "name" : taken.has(agent) ? "tmux session" : undefined;
    if (clash)
      context.addIssue({ code: "custom", path: ["cells", index, "name"], message: `another cell has its ${clash}` });
    taken.add(cell.name).add(agent);
  }
}

export const cellsFileSchema: z.ZodType<CellsFile> = section({
  defaults: section(shared).superRefine(oneProbe).optional(),
  cells: z.array(cellSchema, "expected a list of cells, such as [{ name: lab }]").min(1, "expected at least one cell"),
}).superRefine(allDifferent);
