// Reads a unified diff one file at a time, so that a damaged part costs only its own file.
import { FILE_HEADERS_ONLY, formatPatch, parsePatch, type StructuredPatch } from "diff";
import { ignoreErrors } from "../../model/errors.js";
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
const GIT_HEADER = /(?<![^\n])(?=diff --(?:git|cc|combined) )/;
const PLAIN_HEADER = /(?<![^\n])(?=--- .*\n\+\+\+ .*\n@@ )/;
/** Only a file that is renamed, copied, empty or given another mode has no hunk. */
const WITHOUT_HUNKS = /\n(?:(?:rename|copy) to |new mode |(?:new|deleted) file mode )(?![\s\S]*\n--- )/;
const HUNK_HEADER = /(?<=^|\n)@@ -\d+(?:,\d+)? \+\d+(?:,\d+)? @@ ?([^\n]*)/g;
const LINE_KINDS: Record<string, DiffLine["kind"]> = { "+": "added", "-": "removed" };

export function readDiff(diffText: string): Diff {
  const text = (/^.\[[\d;]*m(?:diff|---) /m.test(diffText) ? stripTerminalEscapes(diffText) : diffText)
    .replace(/^\uFEFF/, "")
    .replace(/\r+(?=\n|$)/g, "");

  const sections = GIT_HEADER.test(text) ? splitAt(GIT_HEADER, text) : plainSections(text);
  if (sections.length === 0 && text.trim()) return { files: [], unread: [{ path: null, reason: "not a diff" }] };
  const parts = sections.map(readSection);
  const lastLine = text.slice(text.lastIndexOf("\n") + 1);
  if (lastLine && "diff --git".startsWith(lastLine)) parts.push({ path: null, reason: "truncated" });
  return {
    files: parts.flatMap((part) => ("reason" in part ? [] : part)),
    unread: parts.flatMap((part) => ("reason" in part ? part : [])),
  };
}

function splitAt(header: RegExp, text: string): string[] {
  return text.split(header).filter((section) => section.search(header) === 0);
}

/** Without git's headers, a changed line may look like the start of a file. Then only the lines' counts tell. */
function plainSections(text: string): string[] {
  const sections = splitAt(PLAIN_HEADER, text);
  const patches = ignoreErrors(() => parsePatch(sections.join("")));
  return !patches || patches.length >= sections.length
    ? sections
    : patches.map((patch) => formatPatch(patch, FILE_HEADERS_ONLY));
}

function readSection(section: string): FileDiff | UnreadPart {
  const patch = parse(section);
  if (!patch?.oldFileName || !patch.newFileName) {
    const firstLine = parse(section.slice(0, section.indexOf("\n") + 1));
    return { path: firstLine?.newFileName ? pathsOf(firstLine).path : null, reason: "truncated" };
  }
  const paths = pathsOf(patch);
  if (patch.isBinary || /^GIT binary patch$|\0.\0/m.test(section)) return { path: paths.path, reason: "binary" };
  if (patch.hunks.length === 0 ? !WITHOUT_HUNKS.test(section) : !patch.hunks.every(isWhole))
    return { path: paths.path, reason: "truncated" };
  const headings = [...section.matchAll(HUNK_HEADER)].map(([, heading]) => heading ?? "");
  return { ...paths, hunks: patch.hunks.map((hunk, index) => toHunk(hunk, headings[index] ?? "")) };
}

function parse(section: string): StructuredPatch | undefined {
  return ignoreErrors(() => parsePatch(section)[0]);
}

function isWhole({ newStart, lines }: StructuredPatch["hunks"][number]): boolean {
  return Number.isInteger(newStart) && lines.length > 0;
}

function pathsOf({
  oldFileName = "",
  newFileName = "",
  isCreate,
  isDelete,
  isRename,
}: StructuredPatch): Omit<FileDiff, "hunks"> {
  const [oldPath = "", newPath = ""] = [oldFileName, newFileName].map((name) => name.replace(/^[abciow]\//, ""));
  if (isCreate || oldFileName === NO_FILE) return { path: newPath, oldPath: newPath, status: "added" };
  if (isDelete || newFileName === NO_FILE) return { path: oldPath, oldPath, status: "deleted" };
  // Only git says that a file was renamed. Other tools compare a copy, or the same file in another folder.
  return { path: newPath, oldPath: isRename ? oldPath : newPath, status: "modified" };
}

function toHunk({ lines, newStart }: StructuredPatch["hunks"][number], heading: string): Hunk {
  let next = newStart;
  const toLine = (line: string): DiffLine => {
    const kind = LINE_KINDS[line.charAt(0)] ?? "context";
    return { kind, text: line.slice(1), number: kind === "removed" ? next : next++ };
  };
  return { heading, startsFile: newStart <= 1, lines: lines.filter((line) => !line.startsWith("\\")).map(toLine) };
}
