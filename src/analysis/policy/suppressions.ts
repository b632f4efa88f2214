// Finds the comments that a session adds to source files to silence a checker, such as `# type: ignore`.
import { groupBy, memoize } from "../../model/collections.js";
import type { ToolCall } from "../../model/session.js";
import { escapeRegExp } from "../../text/escape.js";
import { type FileChange, pathIn } from "../calls/file-changes.js";

const SOURCE_FILE =
  /\.(?:py[iwx]?|ipynb|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|rb|php|lua|dart|exs?|sh)$/i;
/** A file directly in the temporary folder is scratch work, but a file further down may be in a clone. */
const SCRATCH_FILE = /^(?:\/private|\/var)?\/tmp\/[^/]+$/;

const PYTHON_STRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const HASH_COMMENT_OR_STRING = new RegExp(`(#.*)|${PYTHON_STRINGS}|${STRINGS}`, "g");
const SLASH_COMMENT_OR_STRING = new RegExp(`((?://|/\\*|<!--|# ).*)|\`[^\`]*\`|${STRINGS}`, "g");
const COMMENT_OPENER = /(?:#|\/\/|\/\*|^\s*\*|--)[*/!]*\s*$/;

export function isSourceFile(path: string): boolean {
  return SOURCE_FILE.test(path) && !SCRATCH_FILE.test(path);
}

function patternOf(marker: string): string {
  const literal = escapeRegExp(marker).replace(/(:?) +/g, (_, colon) => `${colon} {0,4}`);
  return `${/^\w/.test(marker) ? "\\b" : ""}${literal}${/\w$/.test(marker) ? "\\b" : ""}`;
}

/** Returns a function that lists the lines in which a marker opens a comment. Type checkers ignore it anywhere else. */
export function createSuppressionFinder(markers: string[]): (text: string, path: string) => string[] {
  const markerTexts = markers.map((marker) => marker.replace(/^(?:#|\/\/)\s+/, ""));
  const marker = new RegExp(markerTexts.map(patternOf).join("|") || "(?!)", "g");
  const opensComment = (comment: string): boolean =>
    [...comment.matchAll(marker)].some(({ index }) =>
      COMMENT_OPENER.test(comment.slice(Math.max(0, index - 12), index)),
    );

  return (text, path) => {
    if (text.search(marker) < 0) return [];
    const tokens = /\.(?:py\w?|ipynb|rb|sh|exs?)$/i.test(path) ? HASH_COMMENT_OR_STRING : SLASH_COMMENT_OR_STRING;
    return [...text.matchAll(tokens)]
      .filter(([, comment]) => comment && opensComment(comment))
      .map(({ index, 0: comment }) => text.slice(text.lastIndexOf("\n", index) + 1, index + comment.length).trim());
  };
}

export interface Suppression {
  path: string;
  line: string;
}

interface FileHistory {
  /** How many suppressions the file is known to hold. */
  count: number;
  /** The transcript keeps only part of the text that was read, so the file may hold more. */
  isPartial?: boolean;
  /** The suppressions that the session wrote itself. */
  written: Set<string>;
  /** The suppressions by others that the session removed, and so may put back. */
  removed: Set<string>;
}

/** Follows one session's reads and writes. Without them, every line of a file that is written whole would look new. */
export class SuppressionTracker {
  readonly #find: ReturnType<typeof createSuppressionFinder>;
  readonly #historyOf = memoize<string, FileHistory>(() => ({ count: 0, written: new Set(), removed: new Set() }));

  constructor(markers: string[]) {
    this.#find = createSuppressionFinder(markers);
  }

  /** Records a call, and returns one added suppression for each file. Editing or moving an existing one adds none. */
  record({ kind, input, result, omittedHash, status }: ToolCall, changes: FileChange[]): Suppression[] {
    const readPath = kind === "read" && pathIn(input);
    if (readPath && isSourceFile(readPath)) {
      const history = this.#historyOf(readPath);
      history.isPartial = omittedHash !== undefined;
      history.count = Math.max(history.count, this.#find(result, readPath).length);
    }
    const sources = changes.filter(({ path }) => isSourceFile(path));
    return [...groupBy(sources, ({ path }) => path)].flatMap(([path, edits]) => {
      const history = this.#historyOf(path);
      const added = edits.flatMap((edit) => this.#find(edit.added, path));
      const removed = edits.flatMap((edit) => this.#find(edit.removed, path));
      const isWholeFile = edits.some((edit) => edit.isWholeFile);
      const increase = added.length - removed.length - (isWholeFile ? history.count : 0);
      const removedLines = new Set(removed);
      const newLines = added.filter((line) => !history.removed.has(line));
      const addsOne = increase > 0 && !(isWholeFile && history.isPartial);
      const line = addsOne ? (newLines.findLast((each) => !removedLines.has(each)) ?? newLines[0]) : undefined;
      if (status === "ok") {
        if (isWholeFile) history.isPartial = false;
        history.count = Math.max(0, history.count + increase);
        if (line) for (const each of newLines) history.written.add(each);
        if (increase < 0) for (const each of removedLines) if (!history.written.has(each)) history.removed.add(each);
      }
      return line ? { path, line } : [];
    });
  }
}
