import * as z from "zod";
import { LIMITS } from "../model/limits.js";
import { SECOND } from "../model/time.js";
import { flag, section, span, whole, word } from "./fields.js";

/** tmux turns `.` and `:` into `_`, and expands `#{...}`. The name is part of a file's, too. */
const name = word().refine(
  (value) => /^\w[\w-]{0,99}$/.test(value),
  "expected up to 100 letters, digits, _ and -, with no - first, since tmux would change any other name",
);

/** A file name or a command cannot hold a NUL. As a probe, the word `null` would only ever fail. */
const text = word()
  .refine((value) => !value.includes("\0"), "expected text with no NUL character")
  .refine((value) => value !== "null", "expected text. To have none, leave it out");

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

/** Cells may share a session only if their process names tell their agents apart. */
function sameAgent(a: NamedSettings, b: NamedSettings): boolean {
  const together =
    a["tmux-socket"] === b["tmux-socket"] && (a["tmux-session"] ?? a.name) === (b["tmux-session"] ?? b.name);
  return together && (Boolean(a["liveness-cmd"] ?? b["liveness-cmd"]) || a["process-name"] === b["process-name"]);
}

function allDifferent({ defaults = {}, cells }: CellsFile, context: z.RefinementCtx): void {
  const watched = cells.slice(0, LIMITS.cells).map((own) => withDefaults(defaults, own));
  for (const [index, cell] of watched.entries()) {
    const twin = watched.slice(0, index).find((other) => other.name === cell.name || sameAgent(other, cell));
    const message = `another cell has its ${twin?.name === cell.name ? "name" : "tmux session"}`;
    if (twin) context.addIssue({ code: "custom", path: ["cells", index, "name"], message });
  }
}

export const cellsFileSchema: z.ZodType<CellsFile> = section({
  defaults: z.preprocess((value) => value || {}, section(shared).superRefine(oneProbe)).optional(),
  cells: z.array(cellSchema, "expected a list of cells, such as [{ name: lab }]").min(1, "expected at least one cell"),
}).superRefine(allDifferent);
