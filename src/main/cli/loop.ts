// Runs the `loop` commands on Ralph loops (agents run repeatedly): `report`, `pause`, `resume`, `handoff` and `stop`.
import { findCheckout } from "../../adapters/host/git.js";
import { isProblemSilenced, rowOf, uncheckedOf } from "../../audits/agents/loops/assess.js";
import { describeGap, gatherLoops } from "../../audits/agents/loops/audit.js";
import { problemsOf } from "../../audits/agents/loops/problems.js";
import { LOOP_RULES } from "../../audits/agents/loops/rules.js";
import { durationField } from "../../config/fields.js";
import type { Config } from "../../config/schema.js";
import { unique } from "../../model/collections.js";
import { UsageError } from "../../model/errors.js";
import { isActive, type Loop, type LoopSearch } from "../../model/loop.js";
import type { LoopAction } from "../../model/loop-control.js";
import { renderLoopReport } from "../../report/loops.js";
import { plainLine } from "../../text/escape.js";
import { formatList } from "../../text/format.js";
import { createRedactor } from "../../text/redact.js";
import { Silences } from "../../tracking/silences.js";
import { EXIT_CODE } from "../exit-codes.js";
import { configOf, localLayer, optionLayers } from "../load-config.js";
import { openLoops } from "../loop-source.js";
import { flagName } from "../option-table.js";
import { parseOptions } from "../options.js";
import { secretValues } from "../secrets.js";
import { type Flags, nowOf, type Terminal } from "./terminal.js";

async function loadConfig(flags: Flags, cwd: string): Promise<Config> {
  const options = parseOptions((name) => flags[name] as string | undefined, flagName);
  const file = await localLayer(options, findCheckout(cwd), cwd);
  return configOf([file ?? {}, ...(await optionLayers(options))]);
}

function parseTimes(flags: Flags, terminal: Terminal): { now: number; since?: number } {
  const { since } = flags;
  const now = nowOf(flags, terminal);
  if (since === undefined) return { now };
  const length = durationField("24h").safeParse(since).data;
  if (!length)
    throw new UsageError(`--since is "${since}", but must be a duration with its unit, such as 90m, 24h or 7d.`);
  return { now, since: Math.max(now - length, 0) };
}

export async function reportLoops(paths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { env, cwd } = terminal;
  const { now, since } = parseTimes(flags, terminal);
  const config = await loadConfig(flags, cwd);
  const context = { now, config, silences: Silences.of(config, [], "", now) };
  const redact = createRedactor(secretValues(env));
  const discovering = paths.length === 0;
  const options = { loops: discovering ? [cwd] : paths, transcripts: [] };
  const { reader } = openLoops({ options, env, cwd, redact, discovering });
  const { watchedLoops, gaps } = await gatherLoops(reader, now);
  const entries = watchedLoops.map(({ loop }) => {
    const problems = problemsOf(loop, context);
    const issues = problems.map((problem) => ({
      ...problem,
      remedy: LOOP_RULES[problem.type].remedy,
      silenced: isProblemSilenced(loop, problem, context),
    }));
    const unchecked = unique(uncheckedOf(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
    return { loop, row: rowOf(loop, problems, context), issues, unchecked };
  });
  terminal.out(renderLoopReport(entries, gaps.map(describeGap), redact, since));
}

/** Prefers a loop at the path to those below it, and within one folder an active loop to one that has ended. */
function pickLoop({ loops, searchedPaths }: LoopSearch): Loop {
  const prefer = (all: Loop[], isPreferred: (loop: Loop) => boolean): Loop[] =>
    all.some(isPreferred) ? all.filter(isPreferred) : all;
  const candidates = prefer(loops, ({ path }) => searchedPaths.includes(path));
  const [loop, ...others] =
    unique(candidates.map(({ path }) => path)).length === 1 ? prefer(candidates, isActive) : candidates;
  if (!loop) throw new UsageError(`There is no loop in ${searchedPaths[0]}. Give a loop's folder or its state file.`);
  if (others.length === 0) return loop;
  const files = formatList([loop, ...others].map(({ file }) => file));
  throw new UsageError(`There is more than one loop in ${searchedPaths[0]}. Give one of ${files}.`);
}

export async function runLoopAction(action: LoopAction, path: string, terminal: Terminal): Promise<number> {
  const { env, cwd } = terminal;
  // An unset shell variable must not mean the working directory.
  if (path.trim() === "") throw new UsageError("The path is empty. Give a loop's folder or its state file.");
  const redact = createRedactor(secretValues(env));
  const { reader, control } = openLoops({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
  const loop = pickLoop(await reader.search());
  const { outcome, detail, checkpoint } = await control.command(action, loop);
  const toLine = (line: string): string => `${plainLine(redact(line))}\n`;
  if (outcome === "verified" || outcome === "requested") {
    terminal.out(toLine(`Loop ${loop.id}: ${detail}`) + (checkpoint ? toLine(`Checkpoint: ${checkpoint}`) : ""));
    return EXIT_CODE.fine;
  }
  terminal.err(toLine(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
  return outcome === "refused" ? EXIT_CODE.usage : EXIT_CODE.incomplete;
}
