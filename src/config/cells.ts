// The settings of a cell (a configured agent in tmux): both the `cell` command's flags and the cells file's keys.
import * as z from "zod";
import { cellsWithinLimit } from "../model/cell.js";
import { SECOND } from "../model/time.js";
import { collapseSpaces } from "../text/format.js";
import { booleanField, durationField, integerField, section, stringField } from "./fields.js";

/** In a session's name, tmux turns `.` and `:` into `_`, and expands `#{...}`. The name also goes into file names. */
const name = stringField().refine(
  (value) => /^\w[\w-]{0,99}$/.test(value),
  "expected up to 100 letters, digits, _ and -, with no - first, since tmux would change any other name",
);

/** A file name or a command cannot hold a NUL. `null` is refused because it would be run as a command, and fail. */
const text = stringField()
  .refine((value) => !value.includes("\0"), "expected text with no NUL character")
  .refine((value) => value !== "null", "expected text. To have none, leave it out");

const MAX_WAKE_LENGTH = 400;

/** Line breaks become spaces, since a YAML block or an editor's wrapping adds them and Enter would send half. */
const wakeText = text
  .transform(collapseSpaces)
  .refine((value) => /^\P{Cc}+$/u.test(value), "expected text with no control character")
  .refine((value) => value.length <= MAX_WAKE_LENGTH, `expected at most ${MAX_WAKE_LENGTH} characters`)
  .refine(
    (value) => !/^[!/#?]|(?:^| )[@$]\S*$|\\$/.test(value),
    "expected a plain prompt. Agents take a first !, /, # or ?, a last @word or $word, and a last \\ for a command",
  );

const seconds = z
  .union([integerField(0, 1e9).transform((count) => count * SECOND), durationField("0s").unwrap()], {
    error: "expected whole seconds, or a duration such as 30m",
  })
  .optional();

const settingsShape = {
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
  "no-respawn": booleanField().optional(),
  "wake-text": wakeText.optional(),
  "max-wakes": integerField(0, 100).optional(),
  "a2-max-respawns": integerField(0, 100).optional(),
  "a2-respawn-window-sec": seconds,
  log: text.optional(),
  verbose: booleanField().optional(),
  "dry-run": booleanField().optional(),
  paused: booleanField().optional(),
};

type CellSettings = z.output<z.ZodObject<typeof settingsShape>>;

export type NamedSettings = CellSettings & { name: string };

function refuseTwoProbes(settings: CellSettings, context: z.RefinementCtx): void {
  if (settings["process-name"] !== undefined && settings["liveness-cmd"] !== undefined)
    context.addIssue({ code: "custom", path: ["liveness-cmd"], message: "it cannot go with process-name. Drop one" });
}

export const cellSchema: z.ZodType<NamedSettings> = section({ name, ...settingsShape }).superRefine(refuseTwoProbes);

/** A cell's own `process-name` or `liveness-cmd` replaces whichever of the two is in the defaults. */
export function withDefaults(defaults: CellSettings, own: NamedSettings): NamedSettings {
  const hasOwnProbe = own["process-name"] !== undefined || own["liveness-cmd"] !== undefined;
  return { ...defaults, ...(hasOwnProbe && { "process-name": undefined, "liveness-cmd": undefined }), ...own };
}

interface CellsFile {
  defaults?: CellSettings;
  cells: NamedSettings[];
}

/** Cells may share a session only if their process names tell their agents apart. */
function isSameAgent(a: NamedSettings, b: NamedSettings): boolean {
  const sharesSession =
    a["tmux-socket"] === b["tmux-socket"] && (a["tmux-session"] ?? a.name) === (b["tmux-session"] ?? b.name);
  return sharesSession && (Boolean(a["liveness-cmd"] ?? b["liveness-cmd"]) || a["process-name"] === b["process-name"]);
}

function refuseDuplicates({ defaults = {}, cells }: CellsFile, context: z.RefinementCtx): void {
  const all = cells.map((own) => withDefaults(defaults, own));
  const watched = cellsWithinLimit(all);
  for (const [index, cell] of watched.entries()) {
    const duplicate = watched.slice(0, index).find((other) => other.name === cell.name || isSameAgent(other, cell));
    const message = `another cell has its ${duplicate?.name === cell.name ? "name" : "tmux session"}`;
    if (duplicate) context.addIssue({ code: "custom", path: ["cells", all.indexOf(cell), "name"], message });
  }
}

export const cellsFileSchema: z.ZodType<CellsFile> = section({
  defaults: z.preprocess((value) => value || {}, section(settingsShape).superRefine(refuseTwoProbes)).optional(),
  cells: z.array(cellSchema, "expected a list of cells, such as [{ name: lab }]").min(1, "expected at least one cell"),
}).superRefine(refuseDuplicates);
