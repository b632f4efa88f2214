// Turns a hunk into the code as it was before and after, nested by indentation. A hunk is too little for a parser.
import { memoize } from "../../model/collections.js";
import { FILLER, type Lexicon, mask } from "./lexicons.js";
import type { DiffLine, FileDiff, Hunk } from "./unified-diff.js";

/** Code in two forms of equal length, so that a position found in `bare` can be read in `code`. */
export interface Code {
  /** Without comments. */
  code: string;
  /** Without comments, and with filler in place of strings. */
  bare: string;
}

/** A line that has code on it, trimmed. */
export interface Line extends Code {
  path: string;
  /** The line's number in the new file, or that of its place there. */
  number: number | null;
  indent: number;
  /** The change adds or removes the line, or moves it into or out of a comment or a string. */
  isChanged: boolean;
  /** The nearest line above that is indented less. At the top of a hunk this is the hunk's heading. */
  parent?: Line;
  children: Line[];
  /** The lines before and after it among its parent's children. */
  previous?: Line;
  next?: Line;
  /** The next line of the hunk, whatever its indentation. */
  below?: Line;
  /** The line is a hunk's heading, so an unknown number of lines lie between it and its children. */
  isHeading?: boolean;
}

export interface Sides<T> {
  before: T;
  after: T;
}

export interface OutlinedFile extends FileDiff, Sides<Line[]> {}

/** No rule needs more of a line or a statement, and these limits keep the time linear in the size of the diff. */
const MAX_LINE_LENGTH = 1000;
const MAX_STATEMENT_LINES = 40;
const MAX_STATEMENT_LENGTH = 2000;
const MAX_DEPTH = 24;

export function outline(file: FileDiff, lexicon: Lexicon): OutlinedFile {
  const hunks = file.hunks.map((hunk) => outlineHunk(file, hunk, lexicon));
  return { ...file, before: hunks.flatMap(({ before }) => before), after: hunks.flatMap(({ after }) => after) };
}

function outlineHunk({ path, status }: FileDiff, hunk: Hunk, lexicon: Lexicon): Sides<Line[]> {
  const linesWithout = (kind: DiffLine["kind"]): DiffLine[] => hunk.lines.filter((line) => line.kind !== kind);
  const textOf = (lines: DiffLine[]): string => lines.map(({ text }) => `${text.slice(0, MAX_LINE_LENGTH)}\n`).join("");
  // Both sides begin at the same place, so a quote that only one of them has is one that opens.
  const startsOpen =
    !hunk.startsFile &&
    [linesWithout("added"), linesWithout("removed")].every((lines) => lexicon.openAtStart?.test(textOf(lines)));
  const maskSide = (without: DiffLine["kind"]): Map<DiffLine, Code> => {
    const lines = linesWithout(without);
    const masked = mask(textOf(lines), lexicon, startsOpen);
    const [code, bare] = [masked.code.split("\n"), masked.bare.split("\n")];
    return new Map(lines.map((line, index) => [line, { code: code[index] ?? "", bare: bare[index] ?? "" }]));
  };
  const toLines = (side: Map<DiffLine, Code>, other: Map<DiffLine, Code>): Line[] => {
    const lines = [...side].flatMap(([line, code]) => {
      const isChanged = other.get(line)?.bare !== code.bare;
      return toLine(code, path, status === "deleted" ? null : Math.max(1, line.number), isChanged) ?? [];
    });
    const heading = toLine(mask(hunk.heading, lexicon, false), path, null, false);
    return nest(lines, heading && { ...heading, isHeading: true });
  };
  const [before, after] = [maskSide("added"), maskSide("removed")];
  return { before: toLines(before, after), after: toLines(after, before) };
}

function toLine({ code, bare }: Code, path: string, number: number | null, isChanged: boolean): Line | undefined {
  const [indent, end] = [code.search(/\S/), code.trimEnd().length];
  if (indent < 0) return undefined;
  return {
    code: code.slice(indent, end),
    bare: bare.slice(indent, end),
    path,
    number,
    indent,
    isChanged,
    children: [],
  };
}

/** Such a line carries on the statement above it, as `):` ends a signature of several lines. */
function continuesStatement({ bare }: Line): boolean {
  return /^[)\]]|^\{$/.test(bare);
}

function nest(lines: Line[], heading: Line | undefined): Line[] {
  const open = heading ? [heading] : [];
  lines.forEach((line, index) => {
    line.below = lines[index + 1];
    // The text of a long string may be unindented, and ends no block.
    const isQuoted = line.indent === 0 && line.bare.startsWith(FILLER) && open.length > 1;
    const isInside = isQuoted || continuesStatement(line);
    let closed: Line | undefined;
    while (!isQuoted && (open.at(-1)?.indent ?? -1) >= line.indent + (isInside ? 1 : 0)) closed = open.pop();
    line.parent = open.at(-1);
    line.parent?.children.push(line);
    if (closed && !closed.isHeading && !isInside) [line.previous, closed.next] = [closed, line];
    if (!isInside && open.length < MAX_DEPTH) open.push(line);
  });
  return lines;
}

/** Nearest first. */
export function ancestorsOf({ parent }: Line): Line[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

export function descendantsOf({ children }: Line): Line[] {
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

export interface Statement extends Code {
  lines: Line[];
  isChanged: boolean;
}

function depthOf(bare: string): number {
  return (bare.match(/[([{]/g)?.length ?? 0) - (bare.match(/[)\]}]/g)?.length ?? 0);
}

/** The line, and those below it until its brackets close and its chain of calls ends. */
export function statementAt(first: Line): Statement {
  const lines = [first];
  let [depth, length] = [depthOf(first.bare), first.code.length];
  for (let line = first; line.below && lines.length < MAX_STATEMENT_LINES; line = line.below) {
    const goesOn =
      /(?:[\\.]|&&|\|\|)$/.test(line.bare) || (line.bare.endsWith(",") && line.below.indent > first.indent);
    if (depth <= 0 && !goesOn && !line.below.bare.startsWith(".")) break;
    length += line.below.code.length;
    if (length > MAX_STATEMENT_LENGTH) break;
    lines.push(line.below);
    depth += depthOf(line.below.bare);
  }
  const join = (form: keyof Code): string => lines.map((line) => line[form]).join(" ");
  return { code: join("code"), bare: join("bare"), lines, isChanged: lines.some(({ isChanged }) => isChanged) };
}

export function sliceCode({ code, bare }: Code, start: number, end?: number): Code {
  const part = code.slice(start, end);
  const from = start + Math.max(0, part.search(/\S/));
  const to = start + part.trimEnd().length;
  return { code: code.slice(from, to), bare: bare.slice(from, to) };
}

const orBracket = memoize((source: string) => new RegExp(`[()[\\]{}]|${source}`, "g"));

/** Splits at each `separator` that is outside brackets, up to a bracket that closes one opened before `text`. */
export function splitCode(text: Code, separator: RegExp): { parts: Code[]; rest: Code } {
  const parts: Code[] = [];
  let [start, end, depth] = [0, text.bare.length, 0];
  for (const { 0: token, index } of text.bare.matchAll(orBracket(separator.source))) {
    if ("([{".includes(token)) depth++;
    else if (")]}".includes(token)) depth--;
    else if (depth === 0) {
      parts.push(sliceCode(text, start, index));
      start = index + token.length;
    }
    if (depth < 0) {
      end = index;
      break;
    }
  }
  return { parts: [...parts, sliceCode(text, start, end)].filter(({ code }) => code), rest: sliceCode(text, end + 1) };
}

/** The same for code that differs only in layout, the kind of quotes, or a last comma. */
export function fingerprint(code: string): string {
  return code.replace(/[\s;,()]/g, "").replace(/['`]/g, '"');
}
