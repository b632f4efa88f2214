// Finds the change that the `diff` command's argument names: a git range, a file, or standard input.
import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { absolutePath, causeOf } from "../../adapters/host/files.js";
import { defaultRange, diffOf, type GitRange, parseRange, untrackedDiffOf } from "../../adapters/host/git-diff.js";
import { isJudged, MAX_DIFF_LENGTH } from "../../analysis/changes/review.js";
import { readDiff } from "../../analysis/changes/unified-diff.js";
import { CONFIG_PATHS } from "../../config/layers.js";
import { ignoreErrors, UsageError } from "../../model/errors.js";
import { decodeBytes } from "../../text/decode.js";
import { checkoutAround } from "./checkout.js";
import type { Terminal } from "./terminal.js";

export interface Change {
  /** What the user called it. */
  name: string;
  text: string;
  /** Set if the change is a git range. */
  range?: GitRange;
  /** The checkout and commit whose config judges the change, if there is one. */
  judgedAt?: GitRange;
}

function isWanted(path: string): boolean {
  return isJudged(path) || CONFIG_PATHS.includes(path);
}

function readRange(name: string, range: GitRange): Change {
  const usual = diffOf(range);
  const hidden = readDiff(usual).unread.flatMap(({ path }) => (path && isWanted(path) ? path : []));
  const tracked = hidden.length > 0 ? diffOf(range, hidden) : usual;
  return { name, text: tracked + (range.head ? "" : untrackedDiffOf(range, isWanted)), range, judgedAt: range };
}

async function readFile(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: 4 * MAX_DIFF_LENGTH }));
  } catch (error) {
    throw new UsageError(`Could not read the diff ${path} (${causeOf(error)}). Give a file or a git range.`);
  }
}

export async function readChange(target: string | undefined, terminal: Terminal): Promise<Change> {
  const { cwd, input } = terminal;
  if (target?.trim() === "") throw new UsageError("The range or file is empty. Give one, or leave it out.");
  const folder = checkoutAround(terminal, target === undefined)?.folder;
  if (target === undefined) {
    if (folder) return readRange("working tree", defaultRange(folder));
    throw new UsageError(
      "This is not a git checkout. Run this in one, or give a diff as a file, or as - to read it in.",
    );
  }
  const path = absolutePath(target, cwd);
  const range = folder && target !== "-" ? parseRange(folder, target) : undefined;
  if (range) return readRange(target, range);
  if (target !== "-" && !existsSync(path))
    throw new UsageError(
      `${target} is neither a file nor a range that git knows here. Check the path, or fetch the commits.`,
    );
  const bytes = target === "-" ? await input?.() : await readFile(path);
  const judgedAt = folder ? ignoreErrors(() => defaultRange(folder)) : undefined;
  return { name: target === "-" ? "standard input" : target, text: decodeBytes(bytes ?? new Uint8Array()), judgedAt };
}
