// Reads a unified diff one file at a time, so that a damaged part costs only its own file.
import { parsePatch, type StructuredPatch } from "diff";
import { stripTerminalEscapes } from "../../text/escape.js";
import type { UnreadPart } from "./problem.js";

export interface DiffLine {
  kind: "added" | "removed" | "context";
  text: string;
  /** The line's number in the new file. A removed line has that of the line which now stands in its place. */
  number: number;
}

export interface Hunk {
  /** The line that git quotes after the second `@@`: the nearest unindented one above the hunk. */
  heading: string;
  startsFile: boolean;
  lines: DiffLine[];
}

export interface FileDiff {
  /** The path after the change, or the last path of a deleted file. */
  path: string;
  oldPath: string;
  status: "added" | "deleted" | "modified";
  hunks: Hunk[];
}

export interface Diff {
  files: FileDiff[];
  unread: UnreadPart[];
}

const NO_FILE = "/dev/null";
const GIT_HEADER = /^(?=diff --(?:git|cc|combined) )/m;
const PLAIN_HEADER = /^(?=--- .*\n\+\+\+ .*\n@@ )/m;
const HUNK_HEADER = /(?<=^|\n)@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@ ?([^\n]*)/g;
const LINE_KINDS: Record<string, DiffLine["kind"]> = { "+": "added", "-": "removed" };

export function readDiff(diffText: string): Diff {
  const text = (/^.\[[\d;]*m(?:diff|---) /m.test(diffText) ? stripTerminalEscapes(diffText) : diffText)
    .replace(/^\uFEFF/, "")
    .replace(/\r+(?=\n|$)/g, "");
  const header = GIT_HEADER.test(text) ? GIT_HEADER : PLAIN_HEADER;
  const sections = text.split(header).filter((section) => section.search(header) === 0);
  if (sections.length === 0 && text.trim()) return { files: [], unread: [{ path: null, reason: "not a diff" }] };
  const parts = sections.map(readSection);
  return {
    files: parts.flatMap((part) => ("reason" in part ? [] : part)),
    unread: parts.flatMap((part) => ("reason" in part ? part : [])),
  };
}

function readSection(section: string): FileDiff | UnreadPart {
  const patch = parse(section);
  if (!patch?.oldFileName || !patch.newFileName) {
    const firstLine = parse(section.slice(0, section.indexOf("\n") + 1));
    return { path: firstLine?.newFileName ? pathsOf(firstLine).path : null, reason: "truncated" };
  }
  const paths = pathsOf(patch);
  if (patch.isBinary || /^GIT binary patch$|\0.\0/m.test(section)) return { path: paths.path, reason: "binary" };
  const headings = [...section.matchAll(HUNK_HEADER)].map(([, heading]) => heading ?? "");
  return { ...paths, hunks: patch.hunks.map((hunk, index) => toHunk(hunk, headings[index] ?? "")) };
}

function parse(section: string): StructuredPatch | undefined {
  try {
    return parsePatch(section)[0];
  } catch {
    return undefined;
  }
}

function pathsOf({ oldFileName = "", newFileName = "", isCreate, isDelete }: StructuredPatch): Omit<FileDiff, "hunks"> {
  const [oldPath = "", newPath = ""] = [oldFileName, newFileName].map((name) => name.replace(/^[abciow]\//, ""));
  if (isCreate || oldFileName === NO_FILE) return { path: newPath, oldPath: newPath, status: "added" };
  if (isDelete || newFileName === NO_FILE) return { path: oldPath, oldPath, status: "deleted" };
  return { path: newPath, oldPath, status: "modified" };
}

function toHunk({ lines, newStart }: StructuredPatch["hunks"][number], heading: string): Hunk {
  let next = newStart;
  const toLine = (line: string): DiffLine => {
    const kind = LINE_KINDS[line.charAt(0)] ?? "context";
    return { kind, text: line.slice(1), number: kind === "removed" ? next : next++ };
  };
  return { heading, startsFile: newStart <= 1, lines: lines.filter((line) => !line.startsWith("\\")).map(toLine) };
}
