// Runs the `loop` commands on Ralph loops (agents run repeatedly): `report`, `pause`, `resume`, `handoff` and `stop`.
import { recommendationFor } from "../../audits/agents/loops/advice.js";
import { isProblemSilenced, rowOf, uncheckedOf } from "../../audits/agents/loops/assess.js";
import { describeGap, gatherLoops, HANDOFF_TYPES } from "../../audits/agents/loops/audit.js";
import { problemsOf } from "../../audits/agents/loops/problems.js";
import { durationField } from "../../config/fields.js";
import type { Config } from "../../config/schema.js";
import { unique } from "../../model/collections.js";
import { UsageError } from "../../model/errors.js";
import { hasEnded, isActive, type Loop, type LoopSearch } from "../../model/loop.js";
import type { LoopAction } from "../../model/loop-control.js";
import { renderLoopReport } from "../../report/loops.js";
import { plainLine } from "../../text/escape.js";
import { formatList } from "../../text/format.js";
import { createRedactor, type Redact } from "../../text/redact.js";
import { Silences } from "../../tracking/silences.js";
import { EXIT_CODE } from "../exit-codes.js";
import { configOf, localLayer, optionLayers } from "../load-config.js";
import { openLoops } from "../loop-source.js";
import { flagName } from "../option-table.js";
import { parseOptions } from "../options.js";
import { secretValues } from "../secrets.js";
import { checkoutAround } from "./checkout.js";
import { idFinder, type LoopPlaces, usualPlaces } from "./find-loops.js";
import { type Flags, nowOf, type Terminal } from "./terminal.js";

async function loadConfig(flags: Flags, terminal: Terminal): Promise<Config> {
  const options = parseOptions((name) => flags[name] as string | undefined, flagName);
  const file = await localLayer(options, checkoutAround(terminal, false), terminal.cwd);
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

async function placesToReport(idsOrPaths: string[], terminal: Terminal, redact: Redact): Promise<LoopPlaces> {
  if (idsOrPaths.length === 0) return usualPlaces(terminal);
  const findById = idFinder(terminal, redact);
  const paths = idsOrPaths.map(async (one) => (await findById(one))?.map(({ file }) => file) ?? one);
  return { paths: (await Promise.all(paths)).flat(), gaps: [] };
}

export async function reportLoops(idsOrPaths: string[], flags: Flags, terminal: Terminal): Promise<void> {
  const { env, cwd } = terminal;
  const { now, since } = parseTimes(flags, terminal);
  const config = await loadConfig(flags, terminal);
  const context = { now, config, silences: Silences.of(config, [], "", now) };
  const redact = createRedactor(secretValues(env));
  const places = await placesToReport(idsOrPaths, terminal, redact);
  const options = { loops: places.paths, transcripts: [] };
  const { reader } = openLoops({ options, env, cwd, redact, discovering: idsOrPaths.length === 0 });
  const { watchedLoops, gaps } = await gatherLoops(reader, now);
  const entries = watchedLoops.map(({ loop }) => {
    const problems = problemsOf(loop, context);
    const issues = problems.map((problem) => ({
      ...problem,
      advice: recommendationFor(loop, problem.type),
      silenced: isProblemSilenced(loop, problem, context),
    }));
    const unchecked = unique(uncheckedOf(loop, [], now).flatMap(({ type, reason }) => (type ? reason : [])));
    return { loop, row: rowOf(loop, problems, context), issues, unchecked };
  });
  terminal.out(renderLoopReport(entries, [...places.gaps, ...gaps.map(describeGap)], redact, since));
}

function prefer(all: Loop[], isPreferred: (loop: Loop) => boolean): Loop[] {
  return all.some(isPreferred) ? all.filter(isPreferred) : all;
}

/** Returns the path to the one loop that is meant. Of several with one id, that is the only one that has not ended. */
async function pathOf(idOrPath: string, terminal: Terminal, redact: Redact): Promise<string> {
  const matches = await idFinder(terminal, redact)(idOrPath);
  const files = prefer(matches ?? [], (loop) => !hasEnded(loop)).map(({ file }) => file);
  if (files.length > 1)
    throw new UsageError(`More than one loop has the id ${idOrPath}. Give one of ${formatList(files)}.`);
  return files[0] ?? idOrPath;
}

/**
 * What a handoff would answer. The command reads no config, so where a handoff can cut a prompt, any steady growth
 * counts. A loop that has stopped getting anywhere counts as stuck.
 */
function handoffCauses(loop: Loop): string[] {
  const config = configOf([{ rules: loop.traits.dropsContextOnHandoff ? "literal" : "evidence" }]);
  const now = Date.now();
  return problemsOf(loop, { now, config, silences: Silences.of(config, [], "", now) })
    .filter(({ type, level }) => HANDOFF_TYPES.includes(type) || (type === "loop_no_progress" && level === "escalate"))
    .map(({ type }) => type);
}

/** Prefers a loop at the path to those below it, and within one folder an active loop to one that has ended. */
function pickLoop({ loops, searchedPaths }: LoopSearch): Loop {
  const candidates = prefer(loops, ({ path }) => searchedPaths.includes(path));
  const [loop, ...others] =
    unique(candidates.map(({ path }) => path)).length === 1 ? prefer(candidates, isActive) : candidates;
  if (!loop) throw new UsageError(`There is no loop in ${searchedPaths[0]}. Give a loop's folder or its state file.`);
  if (others.length === 0) return loop;
  const files = formatList([loop, ...others].map(({ file }) => file));
  throw new UsageError(`There is more than one loop in ${searchedPaths[0]}. Give one of ${files}.`);
}

export async function runLoopAction(action: LoopAction, idOrPath: string, terminal: Terminal): Promise<number> {
  const { env, cwd } = terminal;
  // An unset shell variable must not mean the working directory.
  if (idOrPath.trim() === "") throw new UsageError("The path is empty. Give a loop's id, folder or state file.");
  const redact = createRedactor(secretValues(env));
  const path = await pathOf(idOrPath, terminal, redact);
  const { reader, control } = openLoops({ options: { loops: [path], transcripts: [] }, env, cwd, redact });
  const loop = pickLoop(await reader.search());
  const causes = action === "handoff" ? handoffCauses(loop) : [];
  const { outcome, detail, checkpoint } = await control.command(action, loop, causes);
  const toLine = (line: string): string => `${plainLine(redact(line))}\n`;
  if (outcome === "verified" || outcome === "requested") {
    terminal.out(toLine(`Loop ${loop.id}: ${detail}`) + (checkpoint ? toLine(`Checkpoint: ${checkpoint}`) : ""));
    return EXIT_CODE.fine;
  }
  terminal.err(toLine(`agent-watchdog: Cannot ${action} loop ${loop.id}. ${detail}`));
  return outcome === "refused" ? EXIT_CODE.usage : EXIT_CODE.incomplete;
}
