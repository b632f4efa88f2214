// Gives a log's lines as the test runners wrote them, without colours or anything that CI and task runners added.
import { stripTerminalEscapes } from "../../text/escape.js";
import { cutAtWord } from "../../text/redact.js";

/** No line that a parser looks for is longer, and cutting the rest keeps the patterns fast. */
const MAX_LINE_LENGTH = 1000;

/** The time that a forge puts before each line of a job's log. */
export const TIMESTAMP: RegExp = /^\uFEFF?(\d{4}-\d\d-\d\dT[\d:.]{8,20}(?:Z|[+-]\d\d:\d\d)) ?/;
/** GitHub shows a step's script in this colour before it runs it. */
const SCRIPT_COLOR = "\x1b[36;1m";
/** What a problem matcher, a group of lines or act puts before a line. */
const MARKER = /^(?:##\[(?:error|warning|notice|group)\]|::group::|\|(?: (?!(?:PASS|FAIL|SKIP) \|)|$)){1,2}/;
/** The prefix of a BuildKit step, a Compose service, or a test script under Turborepo or pnpm. */
const KNOWN_PREFIX = /^(?:(#\d+) \d+\.\d+|([\w.-]{1,60}[-_]\d+) {1,20}\||([\w@/.-]{1,80}[: ]test[\w:-]{0,30}):)(?: |$)/;
/** The shapes of other prefixes: `[name]`, `name |`, `package:task:`, `folder/package task:` and `@scope/package:`. */
const POSSIBLE_PREFIX =
  /^(?:\[(?!INFO|WARN|ERROR|gw\d)[^\]]{1,60}\](?::| {1,20}\|(?! (?:PASS|FAIL|SKIP) \|))?|[\w.-]{1,60} {1,20}\||[\w@/.-]{1,80}:[a-z][\w:-]{0,30}:|[\w@.-]{1,40}\/[\w@/.-]{1,80}(?: [a-z][\w:-]{0,30})?:)(?: |$)/;
/** A runner prints blank lines, indented lines or rules. A test's name that looks like a prefix has none after it. */
const LAYOUT = /^(?:$|\s+[^\s|]|[=-]{3})/;
/** A task runner may run in a container, and a container under act. */
const MAX_PREFIXES = 3;

export function cleanLines(rawLines: string[]): string[] {
  let lines = rawLines.map(plainText);
  for (let depth = 0; depth < MAX_PREFIXES; depth++) {
    const stripped = withoutPrefixes(lines);
    if (!stripped) break;
    lines = stripped;
  }
  // After a carriage return, a terminal writes over what came before.
  return lines.map((line) => line.slice(line.lastIndexOf("\r") + 1)).filter(Boolean);
}

function plainText(raw: string): string {
  const line = cutAtWord(raw, MAX_LINE_LENGTH).replace(TIMESTAMP, "");
  if (line.startsWith(SCRIPT_COLOR)) return "";
  return stripTerminalEscapes(line).trimEnd().replace(MARKER, "");
}

function textAfter(prefix: RegExpExecArray): string {
  return prefix.input.slice(prefix[0].length).replace(TIMESTAMP, "").replace(MARKER, "");
}

/**
 * Removes one prefix from each line that has one, and puts the lines of each task together, since tasks that run side
 * by side mix theirs. Returns nothing if no line has a prefix.
 */
function withoutPrefixes(lines: string[]): string[] | undefined {
  const prefixes = lines.map((line) => KNOWN_PREFIX.exec(line) ?? POSSIBLE_PREFIX.exec(line));
  const tasks = new Map<string, string[]>();
  for (const prefix of prefixes) {
    const isPrefix = prefix && (KNOWN_PREFIX.test(prefix.input) || LAYOUT.test(textAfter(prefix)));
    if (isPrefix) tasks.set(taskOf(prefix), []);
  }
  if (tasks.size === 0) return undefined;
  const plain: string[] = [];
  lines.forEach((line, index) => {
    const prefix = prefixes[index];
    const task = prefix && tasks.get(taskOf(prefix));
    if (task) task.push(textAfter(prefix));
    else plain.push(line);
  });
  return [plain, ...tasks.values()].flat();
}

function taskOf([whole, step, service, script]: RegExpExecArray): string {
  return step ?? service ?? script ?? whole.trimEnd();
}
