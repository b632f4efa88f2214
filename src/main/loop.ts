import { findCheckout } from "../adapters/host/git-checkout.js";
import { blindSpotsOf, rowOf, signsOf, silenced } from "../audits/loops/assess.js";
import { LOOP_RULES } from "../audits/loops/rules.js";
import { describeGap, gatherLoops } from "../audits/loops.js";
import { span } from "../config/fields.js";
import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import { UsageError } from "../model/errors.js";
import { isActive, type Loop, type LoopAction, type LoopSearch } from "../model/loop.js";
import { renderLoopReport } from "../report/loop-report.js";
import { plain } from "../text/escape.js";
import { redactor } from "../text/redact.js";
import { listOf } from "../text/words.js";
import { nowOf } from "./clock.js";
import { configOf, givenLayers, localLayer } from "./config.js";
import { EXIT } from "./failure.js";
import { parseOptions } from "./options.js";
import { secretValues } from "./secrets.js";
import { loopsAt } from "./sources/loops.js";
import type { Flags, Terminal } from "./terminal.js";

async function configFor(flags: Flags, cwd: string): Promise<Config> {
  const options = parseOptions((name) => flags[name] as string | undefined);
  const file = await localLayer(options, findCheckout(cwd), cwd);
  return configOf([file ?? {}, ...(await givenLayers(options))]);
}

function timesOf(flags: Flags, terminal: Terminal): { now: number; since?: number } {
  const { since } = flags;
  const now = nowOf(flags, terminal);
  if (since === undefined) return { now };
  const length = span("24h").safeParse(since).data;
  if (!length)
    throw new UsageError(`since is "${since}", but must be a duration with its unit, such as 90m, 24h or 7d.`);
  return { now, since: Math.max(now - length, 0) };
}

export async function reportLoops(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { env, cwd } = terminal;
  const { now, since } = timesOf(flags, terminal);
  const context = { now, config: await configFor(flags, cwd) };
  const redact = redactor(secretValues(env));
  const discovering = paths.length === 0;
  const options = { loops: discovering ? [cwd] : paths, transcripts: [] };
  const { reader } = await loopsAt({ options, env, cwd, redact, discovering });
  const { watched, gaps } = await gatherLoops(reader, { memory: undefined, now });
  const entries = watched.map(({ loop }) => {
    const signs = signsOf(loop, context);
    const issues = signs.map((sign) => ({
      ...sign,
      remedy: LOOP_RULES[sign.type].remedy,
      silenced: silenced(loop, sign, context),
    }));
    const unchecked = unique(blindSpotsOf(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
    return { loop, row: rowOf(loop, signs, context), issues, unchecked };
  });
  terminal.out(renderLoopReport(entries, gaps.map(describeGap), redact, since));
}

/** The loop at the path rather than one below it, and one that runs rather than what another runner left there. */
function theLoop({ loops, places }: LoopSearch): Loop {
  const narrowed = (all: Loop[], keep: (loop: Loop) => boolean): Loop[] => (all.some(keep) ? all.filter(keep) : all);
  const here = narrowed(loops, ({ path }) => places.includes(path));
  const [loop, ...others] = unique(here.map(({ path }) => path)).length === 1 ? narrowed(here, isActive) : here;
  if (!loop) throw new UsageError(`There is no loop in ${places[0]}. Give a loop's folder or its state file.`);
  if (others.length === 0) return loop;
  const files = listOf([loop, ...others].map(({ file }) => file));
  throw new UsageError(`There is more than one loop in ${places[0]}. Give one of ${files}.`);
}

export async function steerLoop(action: LoopAction, path: string, terminal: Terminal): Promise<number> {
  const { env, cwd } = terminal;
  // An unset shell variable must not mean the working directory.
  if (path.trim() === "") throw new UsageError("The path is empty. Give a loop's folder or its state file.");
  const redact = redactor(secretValues(env));
  const { reader, control } = await loopsAt({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
  const loop = theLoop(await reader.search());
  const { outcome, detail, checkpoint } = await control.carryOut({ action, loop, reason: "A person asked for it" });
  const say = (line: string): string => `${plain(redact(line))}\n`;
  if (outcome === "verified" || outcome === "requested") {
    terminal.out(say(`Loop ${loop.id}: ${detail}`) + (checkpoint ? say(`Checkpoint: ${checkpoint}`) : ""));
    return EXIT.fine;
  }
  terminal.err(say(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
  return outcome === "failed" ? EXIT.incomplete : EXIT.usage;
}
