// Finds what a pull request weakens in the watchdog's own config, by comparing the settings before and after it.
import type { ChangeProblem } from "../../../analysis/changes/review.js";
import { type FileDiff, readDiff } from "../../../analysis/changes/unified-diff.js";
import { CONFIG_PATHS } from "../../../config/layers.js";
import { type Weakening, weakenings } from "../../../config/weakenings.js";
import { groupBy } from "../../../model/collections.js";
import { attempt, isError } from "../../../model/errors.js";
import type { Pull, RepositoryFile } from "../../../model/forge.js";
import { decodeText } from "../../../text/decode.js";
import type { Readers } from "../../audit.js";
import type { Context } from "./findings.js";

/** The file as it was where the pull request branched off. The default branch's own copy may have changed since. */
function withDiffUndone({ path, content }: RepositoryFile, { hunks }: FileDiff): RepositoryFile {
  const changes = groupBy(
    hunks.flatMap(({ lines }) => lines),
    ({ number }) => number,
  );
  const lines = [...decodeText(content).split(/\r?\n/), ""].flatMap((text, index) => {
    const here = changes.get(index + 1) ?? [];
    const removed = here.flatMap((line) => (line.kind === "removed" ? line.text : []));
    return here.some(({ kind }) => kind === "added") ? removed : [...removed, text];
  });
  return { path, content: Buffer.from(lines.join("\n")) };
}

/** The changed line that names the most specific part of a dotted key, or else the first changed line. */
function lineOf(key: string, { hunks }: FileDiff): Pick<ChangeProblem, "line" | "excerpt"> {
  const changed = hunks.flatMap(({ lines }) => lines).filter(({ kind }) => kind !== "context");
  const named = key.split(".").flatMap((part) => changed.findLast(({ text }) => text.includes(part)) ?? []);
  const line = named.at(-1) ?? changed[0];
  return { line: line?.number ?? null, excerpt: line?.text.trim() ?? "" };
}

export function configProblemsOf(weakened: Weakening[], file: FileDiff): ChangeProblem[] {
  return weakened.map(({ key, text }) => ({
    type: "gate_loosened",
    path: file.path,
    name: key,
    description: text,
    ...(file.status === "deleted" ? { line: null, excerpt: "" } : lineOf(key, file)),
  }));
}

/** An invalid config weakens nothing, since the watchdog does not take it up. */
export async function readConfigProblems(
  { forge, configOf, severityOf }: Readers,
  { head }: Pull,
  diffText: string,
  paths: string[],
  { now, watch }: Context,
): Promise<ChangeProblem[]> {
  if (!paths.some((path) => CONFIG_PATHS.includes(path))) return [];
  const changed = readDiff(diffText).files.filter(({ path, oldPath }) =>
    [path, oldPath].some((one) => CONFIG_PATHS.includes(one)),
  );
  const after = await forge.file(CONFIG_PATHS, head);
  const edit = changed.find(
    ({ path, oldPath, status }) => path === after?.path && oldPath === path && status === "modified",
  );
  const before = after && edit ? withDiffUndone(after, edit) : await forge.file(CONFIG_PATHS);
  const file = changed.find(({ path, oldPath }) => path === after?.path || oldPath === before?.path);
  const [was, is] = await Promise.all([attempt(configOf(before)), attempt(configOf(after))]);
  if (!file || isError(was) || isError(is)) return [];
  return configProblemsOf(weakenings(was, is, { now, repository: watch.repository, severityOf }), file);
}
