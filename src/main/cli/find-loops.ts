// Decides where the `loop` commands look for Ralph loops: at a path, for an id, or in the usual places.
import { existsSync, readdirSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { openLocalAgents } from "../../adapters/agents/finder.js";
import { absolutePath } from "../../adapters/host/files.js";
import { checkoutOf } from "../../adapters/host/git.js";
import { stateFilesIn } from "../../adapters/loop-runners/find.js";
import { once, unique } from "../../model/collections.js";
import { ignoreErrors, UsageError } from "../../model/errors.js";
import type { Loop } from "../../model/loop.js";
import { DAY } from "../../model/time.js";
import { formatList } from "../../text/format.js";
import type { Redact } from "../../text/redact.js";
import { openLoops } from "../loop-source.js";
import type { Terminal } from "./terminal.js";

/** CODITECT keeps a folder for each of its loops here, below the user's home. */
const CODITECT_LOOPS = "PROJECTS/.coditect-data/ralph-loops";
/** Text that starts like this is never taken for an id. */
const PATH_START = /^(?:[/~]|\.\.?(?:\/|$))/;

export interface LoopPlaces {
  paths: string[];
  /** Why some agents, and so their loops, may have been missed. */
  gaps: string[];
}

function coditectFiles(home: string): string[] {
  const folder = join(home, CODITECT_LOOPS);
  const names = ignoreErrors(() => readdirSync(folder).sort()) ?? [];
  return names.map((name) => join(folder, name, "status.json")).filter((file) => existsSync(file));
}

/** The folder, and those above it in its checkout. */
function foldersUpToCheckout(folder: string, checkout = checkoutOf(folder) ?? folder): string[] {
  return folder === checkout ? [folder] : [folder, ...foldersUpToCheckout(dirname(folder), checkout)];
}

/** Between two iterations a loop may have no agent running, so the last day's sessions count too. */
async function placesOfAgents({ env, cwd }: Terminal): Promise<LoopPlaces> {
  const { reader, finder } = openLocalAgents({ env, cwd, transcripts: [], sockets: [], cellSockets: [] });
  const { sessions, gaps } = await reader.read({}, Date.now() - DAY, []);
  const { records } = await finder.survey(sessions);
  const directories = unique([...records, ...sessions].flatMap(({ directory }) => directory ?? []));
  const folders = directories.filter((one) => isAbsolute(one)).flatMap((one) => foldersUpToCheckout(one));
  return {
    paths: unique(folders).flatMap(stateFilesIn),
    gaps: gaps.flatMap(({ reason, harmless }) => (harmless ? [] : `Some agents' loops may be missing. ${reason}`)),
  };
}

/** The working directory, CODITECT's folder, and the folders that this user's agents work in. */
export async function usualPlaces(terminal: Terminal): Promise<LoopPlaces> {
  const { env, cwd } = terminal;
  if (!env.HOME) return { paths: [cwd], gaps: [] };
  const { paths, gaps } = await placesOfAgents(terminal);
  return { paths: [cwd, ...coditectFiles(env.HOME), ...paths], gaps: unique(gaps) };
}

/** Returns a function that gives the loops with an id, or `undefined` if its argument is to be read as a path. */
export function idFinder(terminal: Terminal, redact: Redact): (argument: string) => Promise<Loop[] | undefined> {
  const { env, cwd } = terminal;
  const loopsIn = async (loops: string[], discovering: boolean): Promise<Loop[]> =>
    (await openLoops({ options: { loops, transcripts: [] }, env, cwd, redact, discovering }).reader.search()).loops;
  const usualLoops = once(async () => loopsIn((await usualPlaces(terminal)).paths, true));
  return async (argument) => {
    if (PATH_START.test(argument)) return undefined;
    const exists = existsSync(absolutePath(argument, cwd, env.HOME));
    if (exists && (await loopsIn([argument], false)).length > 0) return undefined;
    const known = await usualLoops();
    // A report adds the key to the id of loops that have the same name.
    const matches = known.filter(({ id, key }) => argument === id || argument === `${id}-${key}`);
    if (matches.length > 0) return matches;
    if (exists || argument.includes("/")) return undefined;
    const others = known.length > 0 ? ` Those found are ${formatList(unique(known.map(({ id }) => id)))}.` : "";
    throw new UsageError(
      `No loop with the id ${argument} was found, and that path does not exist.${others} For a loop that \`agent-watchdog loop report\` does not list, give its folder.`,
    );
  };
}
