import type * as z from "zod";
import { section } from "../config/fields.js";
import { NotApplicable, WatchdogError } from "../model/errors.js";
import type { Unchecked } from "../model/finding.js";
import { isActive, type Loop, type LoopReader } from "../model/loop.js";
import { DAY } from "../model/time.js";
import { listOf } from "../text/words.js";
import { type Audit, type Context, judgement } from "./audit.js";
import { blindSpotsOf, observationsOf, rowOf, signsOf } from "./loops/assess.js";
import { intervene, type Watched } from "./loops/intervene.js";
import { entryOf, idsOf, type Memory, memorySchema, vanished } from "./loops/memory.js";
import { LOOP_RULES } from "./loops/rules.js";
import { advance, type LoopWatch, watchOfRun, withWatch } from "./loops/watching.js";

/** How long a loop stays listed after its file has gone. */
const GONE_SHOWN = DAY;

const settings = section({});

type Setting = Context<z.output<typeof settings>, Memory>;

interface Facts {
  watched: Watched[];
  gaps: Unchecked[];
  memory: Memory;
}

async function look(reader: LoopReader, loop: Loop, last: LoopWatch | undefined): Promise<LoopWatch | undefined> {
  if (!isActive(loop) || loop.iterations === undefined) return undefined;
  const earlier = watchOfRun(loop, last);
  return earlier?.iterations === loop.iterations ? earlier : advance(loop, earlier, await reader.lookAtProject(loop));
}

export async function gatherLoops(
  reader: LoopReader,
  { memory = {}, now }: Pick<Setting, "memory" | "now">,
): Promise<Facts & { places: string[] }> {
  const { loops, gaps, places } = await reader.search(Object.values(memory).map(({ file }) => file));
  const facts: Facts = { watched: [], gaps: [], memory: {} };
  const explained = new Set<string | undefined>();
  const ids = idsOf(loops, memory);
  for (const found of loops) {
    const [id = found.id, earlier] = [ids.get(found.key), memory[found.key]];
    const watch = await look(reader, found, earlier?.watch);
    facts.watched.push({ loop: { ...withWatch(found, watch), id, name: found.id }, watch });
    facts.memory[found.key] = found.state === "unknown" && earlier ? earlier : entryOf(found, id, watch);
  }
  for (const [key, entry] of Object.entries(memory).filter(([key]) => !ids.has(key))) {
    const { goneAt = now } = entry;
    if (reader.isGone(entry)) {
      if (!entry.active || now - goneAt >= GONE_SHOWN) continue;
      facts.memory[key] = { ...entry, goneAt, watch: undefined };
      explained.add(entry.path).add(entry.file);
      facts.watched.push({ loop: vanished(key, { ...entry, goneAt }) });
    } else if (gaps.some(({ folder = "" }) => entry.path.startsWith(folder))) {
      facts.memory[key] = entry;
      facts.gaps.push({ subject: entry.id, reason: "The search did not reach it." });
    }
  }
  // A path that is missing because its loop ended is no gap.
  for (const { folder, ...gap } of gaps) if (!explained.has(folder)) facts.gaps.push({ subject: folder, ...gap });
  return { ...facts, places };
}

export function describeGap({ subject, reason }: Unchecked): string {
  return subject === undefined || reason.includes(subject) ? reason : `${subject}: ${reason}`;
}

export const loops: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: "loops",
  description: "Ralph loops make progress within their budgets. Its keys are under `loops`",
  watches: ["loops"],
  settings,
  memory: memorySchema,
  rules: LOOP_RULES,

  async gather(readers, context) {
    const { places, ...facts } = await gatherLoops(readers.loops, context);
    const failure = facts.gaps.find(({ failed }) => failed);
    if (failure && facts.watched.length === 0) throw new WatchdogError(describeGap(failure));
    // A filed finding resolves only if the audit runs.
    if (facts.watched.length > 0 || context.standing.some(({ subject }) => subject.kind === "loop")) return facts;
    const unsearched = facts.gaps.slice(0, 1).map((gap) => ` ${describeGap(gap)}`);
    throw new NotApplicable(`No loop was found in ${listOf(places)}.${unsearched.join("")}`);
  },

  judge({ watched, gaps, memory }, context) {
    const assessed = watched.map(({ loop }) => ({ loop, signs: signsOf(loop, context) }));
    const remarks = assessed.flatMap(({ loop, signs }) => [
      ...observationsOf(loop, signs, context),
      ...blindSpotsOf(loop, context.standing, context.now),
    ]);
    const rows = assessed.map(({ loop, signs }) => rowOf(loop, signs, context));
    return { ...judgement([...remarks, ...gaps], memory), listing: { loops: rows } };
  },

  async act(judged, { watched }, context, host) {
    if (context.config.loops.intervene.length === 0) return judged;
    const responses = await Promise.all(watched.map((one) => intervene(one, context, host.loops)));
    return { ...judged, responses: responses.filter((response) => response !== undefined) };
  },
};
