import * as z from "zod";
import { groupBy } from "../../model/collections.js";
import { isActive, LOOP_FORMATS, type Loop } from "../../model/loop.js";
import { type LoopWatch, watchSchema } from "./watching.js";

const entrySchema = z.object({
  id: z.string(),
  /** The id that it would have with no namesake. */
  plainId: z.string(),
  format: z.enum(LOOP_FORMATS),
  path: z.string(),
  file: z.string(),
  active: z.boolean(),
  iterations: z.number().optional(),
  cost: z.string().optional(),
  goneAt: z.number().optional(),
  watch: watchSchema.optional(),
});

/** By each loop's key. */
export const memorySchema = z.record(z.string(), entrySchema);

export type Entry = z.output<typeof entrySchema>;
export type Memory = z.output<typeof memorySchema>;

/** A loop keeps the id it had. Newcomers that share a name get their key added to it. */
export function idsOf(loops: Loop[], memory: Memory): Map<string, string> {
  const kept = loops.flatMap(({ key, id, state }) => {
    const entry = memory[key];
    return entry && (entry.plainId === id || state === "unknown") ? [[key, entry.id] as const] : [];
  });
  const ids = new Map(kept);
  const taken = new Set(ids.values());
  const newcomers = loops.filter(({ key }) => !ids.has(key));
  for (const [id, namesakes] of groupBy(newcomers, ({ id }) => id)) {
    for (const { key } of namesakes) ids.set(key, namesakes.length > 1 || taken.has(id) ? `${id}-${key}` : id);
  }
  return ids;
}

export function entryOf(loop: Loop, id: string, watch: LoopWatch | undefined): Entry {
  const { format, path, file, iterations, cost } = loop;
  return { id, plainId: loop.id, format, path, file, active: isActive(loop), iterations, cost, watch };
}

/** A loop whose runner removed its state. Only ralph-tui does that for nothing but success. */
export function vanished(key: string, { id, format, path, file, iterations, cost, goneAt }: Entry): Loop {
  const ending: Pick<Loop, "state" | "reason"> =
    format === "ralph-tui"
      ? { state: "completed" }
      : { state: "terminated", reason: "It ended and its state file is gone, so the cause is not known" };
  return {
    ...ending,
    key,
    id,
    format,
    path,
    file,
    iterations,
    cost,
    activeAt: goneAt,
    run: "",
    history: [],
    caps: {},
    flaws: [],
  };
}
