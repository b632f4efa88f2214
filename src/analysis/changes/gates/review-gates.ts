// Runs the rules on gates over all the files of a change, since a step or a setting may move from one to another.
import { languageOf } from "../languages.js";
import { LEXICONS } from "../lexicons.js";
import { outline } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { FileDiff } from "../unified-diff.js";
import { findLoosenedCommands } from "./commands.js";
import { type GateFile, gateFileKindOf } from "./gate-files.js";
import { findLoweredSettings } from "./settings.js";
import { findTestFilters } from "./test-filters.js";
import { findLoosenedSteps } from "./workflows.js";

function findHiddenWorkflow({ oldPath, path }: FileDiff): ChangeProblem[] {
  if (gateFileKindOf(oldPath) !== "ci" || gateFileKindOf(path) === "ci") return [];
  const description = `The change renames ${oldPath} to a path from which it does not run.`;
  return [problemAt("gate_loosened", { path, number: null, code: "" }, description)];
}

/** A Rust crate sets its lints in its own source. */
function findLostDenial({ path, status, hunks }: FileDiff): ChangeProblem[] {
  const denials = hunks
    .flatMap(({ lines }) => lines)
    .filter(({ text }) => /^#!\[(?:deny|forbid)\(.*\bwarnings\b/.test(text));
  const [lost] = denials;
  if (!lost || status !== "modified" || denials.some(({ kind }) => kind !== "removed")) return [];
  return [problemAt("gate_loosened", { path, number: lost.number, code: lost.text }, "The change lets warnings pass.")];
}

export function reviewGates(diffs: FileDiff[]): ChangeProblem[] {
  const files = diffs.flatMap((diff): GateFile[] => {
    const kind = gateFileKindOf(diff.path);
    return kind ? [{ kind, file: outline(diff, languageOf(diff.path)?.lexicon ?? LEXICONS.settings) }] : [];
  });
  const withCommands = files.filter(({ kind }) => kind === "ci" || kind === "script" || kind === "project");
  return [
    ...diffs.flatMap(findHiddenWorkflow),
    ...diffs.flatMap(findLostDenial),
    ...withCommands.flatMap(findLoosenedSteps),
    ...files.flatMap(findTestFilters),
    ...findLoosenedCommands(withCommands),
    ...findLoweredSettings(files, new Set(diffs.flatMap(({ path, status }) => (status === "added" ? path : [])))),
  ];
}
