import { groupBy, memoise } from "../../model/collections.js";
import { regexLiteral } from "../../text/quote.js";
import type { Change } from "./changes.js";

const SOURCE_FILE =
  /\.(?:py[iwx]?|ipynb|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|swift|c|cc|cpp|h|hpp|cs|rb|php|lua|dart|exs?|sh)$/i;
/** A file straight in the temporary folder is scratch work. One further down may be in a clone. */
const SCRATCH_FILE = /^(?:\/private|\/var)?\/tmp\/[^/]+$/;

const PYTHON_STRINGS = /"""[\s\S]*?"""|'''[\s\S]*?'''/.source;
const STRINGS = /"[^"\\\n]*(?:\\.[^"\\\n]*){0,9999}"?|'[^'\\\n]*(?:\\.[^'\\\n]*){0,9999}'?/.source;
const HASH_TOKENS = new RegExp(`(#.*)|${PYTHON_STRINGS}|${STRINGS}`, "g");
const SLASH_TOKENS = new RegExp(`((?://|/\\*|<!--|# ).*)|\`[^\`]*\`|${STRINGS}`, "g");
const COMMENT_OPENER = /(?:#|\/\/|\/\*|^\s*\*|--)[*/!]*\s*$/;

function isSourceFile(path: string): boolean {
  return SOURCE_FILE.test(path) && !SCRATCH_FILE.test(path);
}

/** Finds the lines of a source text that silence a checker. */
type Finder = (text: string, path: string) => string[];

function patternOf(marker: string): string {
  const literal = regexLiteral(marker).replace(/(:?) +/g, (_, colon) => `${colon} {0,4}`);
  return `${/^\w/.test(marker) ? "\\b" : ""}${literal}${/\w$/.test(marker) ? "\\b" : ""}`;
}

/** A marker counts where it opens a comment, as checkers demand: not in a string, and not in prose about it. */
function finderOf(markers: string[]): Finder {
  const bare = markers.map((marker) => marker.replace(/^(?:#|\/\/)\s+/, ""));
  const marker = new RegExp(bare.map(patternOf).join("|") || "(?!)", "g");
  const opensComment = (comment: string): boolean =>
    [...comment.matchAll(marker)].some(({ index }) =>
      COMMENT_OPENER.test(comment.slice(Math.max(0, index - 12), index)),
    );

  return (text, path) => {
    if (text.search(marker) < 0) return [];
    const tokens = text.matchAll(/\.(?:py\w?|ipynb|rb|sh|exs?)$/i.test(path) ? HASH_TOKENS : SLASH_TOKENS);
    return [...tokens]
      .filter(([, comment]) => comment && opensComment(comment))
      .map(({ index, 0: comment }) => text.slice(text.lastIndexOf("\n", index) + 1, index + comment.length).trim());
  };
}

export interface Suppression {
  path: string;
  line: string;
}

interface FileHistory {
  /** How many it is known to hold. */
  held: number;
  /** The transcript keeps only part of what was read, so it may hold more. */
  partial?: boolean;
  /** The lines that the session wrote, and those of others that it took out and so may put back. */
  written: Set<string>;
  taken: Set<string>;
}

/** Follows one session's reads and writes, since a file written whole is otherwise new in every line. */
export class Suppressions {
  readonly #find: Finder;
  readonly #historyOf = memoise<string, FileHistory>(() => ({ held: 0, written: new Set(), taken: new Set() }));

  constructor(markers: string[]) {
    this.#find = finderOf(markers);
  }

  read(path: string, text: string, partial: boolean): void {
    if (!isSourceFile(path)) return;
    const history = this.#historyOf(path);
    history.partial = partial;
    history.held = Math.max(history.held, this.#find(text, path).length);
  }

  /** What one call's changes add. Editing or moving a line that had one adds none. */
  addedBy(changes: Change[], landed: boolean): Suppression[] {
    const sources = changes.filter(({ path }) => isSourceFile(path));
    return [...groupBy(sources, ({ path }) => path)].flatMap(([path, edits]) => {
      const history = this.#historyOf(path);
      const added = edits.flatMap((edit) => this.#find(edit.added, path));
      const removed = edits.flatMap((edit) => this.#find(edit.removed, path));
      const whole = edits.some((edit) => edit.whole);
      const gain = added.length - removed.length - (whole ? history.held : 0);
      const old = new Set(removed);
      const unseen = added.filter((line) => !history.taken.has(line));
      const line =
        gain > 0 && !(whole && history.partial) ? (unseen.findLast((one) => !old.has(one)) ?? unseen[0]) : undefined;
      if (landed) {
        if (whole) history.partial = false;
        history.held = Math.max(0, history.held + gain);
        if (line) for (const one of unseen) history.written.add(one);
        if (gain < 0) for (const one of old) if (!history.written.has(one)) history.taken.add(one);
      }
      return line ? { path, line } : [];
    });
  }
}
