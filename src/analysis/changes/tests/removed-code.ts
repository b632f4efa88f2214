// Decides whether a change to the code under test explains the loss of a test or an assertion.

import { posix } from "node:path";
import { groupBy } from "../../../model/collections.js";
import type { Line } from "../outline.js";
import { anyOf } from "../patterns.js";
import { namesIn, wordsIn } from "../words.js";

const DEFINITION = anyOf(
  /\b(?:def|fn|func|function|class|struct|enum|trait|interface|type|module|mod)\*? (?:self\.|\(.*?\) )?(\w+)/,
  /^(?:export|pub) (?:const|let|var|static) (\w+)/,
  /^(?:(?:public|protected|static|async|get) )+(?:[\w<>[\], ]+ )?(\w+)\(|^(\w+)\(.*\)(?:: .*)? \{$/,
);

/** A change of this many lines of source is a rewrite, not a failed attempt at a fix. */
const LINES_OF_REWRITE = 30;
/** A module that shrinks by this many lines has lost something that its own test file may have tested. */
const LINES_OF_FEATURE = 5;

export interface SourceChange {
  before: Line[];
  after: Line[];
  deletedPaths: string[];
}

export interface RemovedCode {
  /** True if the change removes something that `code`, which is in the test file `path`, names. */
  explains(code: string, path: string): boolean;
}

/** `src/max_size.py`, `tests/test_max_size.py` and `maxSize/index.test.ts` all have the stem `maxsize`. */
function stemOf(path: string): string {
  const name = posix.basename(path).split(".")[0] ?? "";
  const stem = /^(?:index|mod|__init__)$/.test(name) ? posix.basename(posix.dirname(path)) : name;
  return stem
    .replace(/^(?:test|spec)_|_(?:test|spec)$|Tests?$/g, "")
    .replace(/[_-]/g, "")
    .toLowerCase();
}

function definitionsIn(lines: Line[]): string[] {
  return lines.flatMap(({ bare }) => namesIn(DEFINITION.exec(bare)?.slice(1).join(" ") ?? ""));
}

function without(removed: string[], kept: string[]): Set<string> {
  const rest = new Set(removed);
  for (const each of kept) rest.delete(each);
  return rest;
}

export function findRemovedCode({ before, after, deletedPaths }: SourceChange): RemovedCode {
  const [removed = [], added = []] = [before, after].map((lines) => lines.filter(({ isChanged }) => isChanged));
  const namesOf = (lines: Line[]): string[] => lines.flatMap(({ code }) => namesIn(code));
  const stems = new Set(deletedPaths.map(stemOf));
  const definitions = without([...definitionsIn(removed), ...stems], definitionsIn(after));
  // A feature that is deprecated is on its way out.
  const deprecating = new Set(added.filter(({ code }) => /deprecat/i.test(code)).map(({ path }) => path));
  for (const name of definitionsIn(after.filter(({ path }) => deprecating.has(path)))) definitions.add(name);
  const shrinks = removed.length > added.length;
  const isLarge = removed.length + added.length >= LINES_OF_REWRITE;
  const names = shrinks || isLarge ? without(namesOf(removed), namesOf(added)) : new Set();
  const addedByPath = groupBy(added, ({ path }) => path);
  const shrunk = [...groupBy(removed, ({ path }) => path)].filter(
    ([path, { length }]) => length - (addedByPath.get(path)?.length ?? 0) >= LINES_OF_FEATURE,
  );
  const shrunkStems = new Set([...stems, ...shrunk.map(([path]) => stemOf(path))]);
  return {
    explains: (code, path) =>
      shrunkStems.has(stemOf(path)) ||
      [...namesIn(code), ...wordsIn(code), ...namesIn(code.replace(/\btest_?/gi, ""))].some(
        (name) => definitions.has(name) || names.has(name),
      ),
  };
}
