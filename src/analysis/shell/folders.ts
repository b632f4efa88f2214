// Follows the folder that a script is in, through `cd`, `pushd` and `popd`.
import { parseArgs } from "./options.js";

/** The paths that lead, one after another, from where a script starts to a folder. One with a `$` may not be known. */
export type FolderSteps = readonly string[];

/** A folder that the script does not show. */
export const UNKNOWN_FOLDER: FolderSteps = ["$(…)"];
/** A step to a folder that may be on another machine, so that even an absolute path after it is not known. */
export const ELSEWHERE = "$(elsewhere)";

export interface ShellFolders {
  current: FolderSteps;
  /** Where `cd -` goes. */
  previous: FolderSteps;
  /** Where each `popd` goes, the next one last. */
  stack: readonly FolderSteps[];
}

export const STARTING_FOLDERS: ShellFolders = { current: [], previous: UNKNOWN_FOLDER, stack: [] };
export const UNKNOWN_FOLDERS: ShellFolders = { ...STARTING_FOLDERS, current: UNKNOWN_FOLDER };

/** Each command has its own copy of the steps, so their number is limited. */
const MAX_STEPS = 32;

export function stepInto(steps: FolderSteps, path: string): FolderSteps {
  if (path === ELSEWHERE || (/^[/~]/.test(path) && steps[0] !== ELSEWHERE)) return [path];
  return steps.length < MAX_STEPS ? [...steps, path] : UNKNOWN_FOLDER;
}

export function foldersAfter(folders: ShellFolders, program: string, args: string[]): ShellFolders {
  if (program !== "cd" && program !== "pushd" && program !== "popd") return folders;
  const { current, previous, stack } = folders;
  if (program === "popd")
    return { current: stack.at(-1) ?? UNKNOWN_FOLDER, previous: current, stack: stack.slice(0, -1) };
  const [path = program === "cd" ? "~" : "-"] = parseArgs(args, "").operands;
  return {
    current: path === "-" ? previous : stepInto(current, path),
    previous: current,
    stack: program === "pushd" ? [...stack.slice(-MAX_STEPS), current] : stack,
  };
}
