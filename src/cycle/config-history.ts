// Finds the commits of the default branch that changed the config file, by reading the file at a few commits.
import { hashOfFile } from "../config/version.js";
import { memoize } from "../model/collections.js";
import type { Commit, ForgeReader, RepositoryFile } from "../model/forge.js";

/** How far back a change is looked for. One request lists this many commits. */
const MAX_COMMITS = 50;

export interface ConfigCommit extends Commit {
  /** The account that the forge says merged or pushed it. A commit's author is no evidence, as anyone can fake that. */
  landedBy?: string;
}

export interface ConfigHistory {
  /** The commits that changed the file since the earlier version, newest first. */
  commits: ConfigCommit[];
  /** False if the earlier version was not reached, so that other commits may have changed the file too. */
  isComplete: boolean;
  /** The file as it was before those commits. */
  before?: RepositoryFile;
}

async function recentCommits(reader: ForgeReader): Promise<Commit[]> {
  const commits: Commit[] = [];
  for await (const commit of reader.firstParentCommits()) if (commits.push(commit) >= MAX_COMMITS) break;
  return commits;
}

async function withLandedBy(reader: ForgeReader, commits: Commit[], depths: number[]): Promise<ConfigCommit[]> {
  const origins = depths.length > 0 ? await reader.commitOrigins(commits.slice(0, Math.max(...depths) + 1)) : [];
  return commits.flatMap((commit, depth) => {
    const { merge, push } = origins[depth] ?? {};
    return depths.includes(depth) ? { ...commit, landedBy: merge ? merge.mergedBy : push?.login } : [];
  });
}

/** `earlierHash` names the version to go back to. Without it, only the latest change is looked for. */
export async function readConfigHistory(
  reader: ForgeReader,
  paths: string[],
  earlierHash?: string,
): Promise<ConfigHistory> {
  const commits = await recentCommits(reader);
  const fileAt = memoize((depth: number) => reader.file(paths, commits[depth]?.sha));
  const hashAt = async (depth: number): Promise<string> => hashOfFile(await fileAt(depth));
  const isEarlier = async (depth: number): Promise<boolean> =>
    earlierHash === undefined ? (await hashAt(depth)) !== (await hashAt(0)) : (await hashAt(depth)) === earlierHash;

  /** The depths, from `newest` up to but not including `oldest`, at which the file differs from its parent's. */
  const changesBetween = async (newest: number, oldest: number): Promise<number[]> => {
    if ((await hashAt(newest)) === (await hashAt(oldest))) return [];
    if (oldest === newest + 1) return [newest];
    const middle = Math.floor((newest + oldest) / 2);
    return [...(await changesBetween(newest, middle)), ...(await changesBetween(middle, oldest))];
  };

  const last = commits.length - 1;
  let oldest = Math.min(1, last);
  while (oldest < last && !(await isEarlier(oldest))) oldest = Math.min(oldest * 2, last);
  // The steps may have gone past the earlier version, to changes from before it.
  const changes = await changesBetween(0, oldest);
  const first = (await Promise.all(changes.map((depth) => isEarlier(depth + 1)))).indexOf(true);
  const depths = first < 0 ? changes : changes.slice(0, first + 1);
  return {
    commits: await withLandedBy(reader, commits, depths),
    isComplete: first >= 0,
    before: await fileAt((depths.at(-1) ?? -1) + 1),
  };
}
