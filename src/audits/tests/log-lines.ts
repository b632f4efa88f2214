import { wholeWords } from "../../text/redact.js";

/** No runner's line of interest is longer, and no pattern is tried on more. */
const LONGEST_LINE = 1000;

const TIMESTAMP = /^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]{8,20}(?:Z|[+-]\d\d:\d\d) ?/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: terminal escapes are what it removes
const ESCAPE = /\x1b(?:\[[0-?]{0,40}[@-~]|\][^\x07\x1b]{0,500}(?:\x07|\x1b\\))/g;
/** GitHub shows a step's script in this colour before it runs it. */
const SCRIPT = "\x1b[36;1m";
/** What a problem matcher, BuildKit, Compose, act, Turborepo or pnpm puts before each line of a command. */
const WRAPPER =
  /^(?:##\[(?:error|group)\]|::group::|#\d+ \d+\.\d+ |[\w.-]{1,60}-\d+ {1,20}\| |\| (?!(?:PASS|FAIL|SKIP) \|)|[\w@/.-]{1,80}[: ]test[\w:-]{0,30}: )/;

function shown(raw: string): string {
  const line = wholeWords(raw, LONGEST_LINE).replace(TIMESTAMP, "");
  if (line.startsWith(SCRIPT)) return "";
  const text = line.replace(ESCAPE, "").replace(/\r{1,2}$/, "");
  // After a carriage return, a terminal writes over what came before.
  return text
    .slice(text.lastIndexOf("\r") + 1)
    .replace(WRAPPER, "")
    .trimEnd();
}

/** The lines of a CI log as the test runner wrote them, without colours or blank lines. */
export function linesOf(log: string): string[] {
  return log.split(/\n+/).map(shown).filter(Boolean);
}
