import { captures, type Runner, reading } from "./runner.js";

// A test's parameters may hold anything, " - " included, which also leads in the message.
const NODE_ID = String.raw`([^\s:]{1,300}\.\w{1,8}::[^\s\[]{1,300}(?:\[.*?\])?)`;
const PYTEST_SUMMARY_LINE = new RegExp(String.raw`^(?:\[gw\d+\] \[ *\d+%\] )?(?:FAILED|ERROR) ${NODE_ID}(?: - .*)?$`);
const PYTEST_VERBOSE_LINE = new RegExp(String.raw`^${NODE_ID} (?:FAILED|ERROR)(?: +\[[ \d%/]+\])?$`);

export const pytest: Runner = (lines) =>
  reading(
    [...captures(lines, PYTEST_SUMMARY_LINE), ...captures(lines, PYTEST_VERBOSE_LINE)],
    lines,
    /^(?:=+ )?\d+ (?:failed|passed)\b.* in \d+\.\d+s/,
    /^!{3,} |^_+ ERROR collecting /,
  );

const BEHAVE_HEADING = /^(?:Failing|Errored) scenarios:$/;
const BEHAVE_SCENARIO = /^ +(\S.{0,300}?\.feature):\d+ +(\S.*)$/;

/** A scenario's line number is left out, as it moves with every edit above it. */
export const behave: Runner = (lines) => {
  const tests: string[] = [];
  let listing = false;
  for (const line of lines) {
    const scenario: RegExpExecArray | null = listing ? BEHAVE_SCENARIO.exec(line) : null;
    if (scenario) tests.push(`${scenario[1]}: ${scenario[2]}`);
    listing = scenario !== null || BEHAVE_HEADING.test(line);
  }
  return reading(
    tests,
    lines,
    /^\d+ scenarios? passed, /,
    /^\d+ (?:features?|scenarios?) passed, .* untested$|^ABORTED/,
  );
};

const ROBOT_WIDTH = 70;
const ROBOT_RULE = /^={20,}$/;
const ROBOT_DASHES = /^-{20,}$/;
const ROBOT_RESULT = /\| (?:PASS|FAIL|SKIP) \|$/;
const ROBOT_TOTALS = /^\d+ (?:critical )?(?:test|task)s?(?: total)?, \d+ passed, \d+ failed/;

/** Without the documentation, the padding and what follows it. */
function nameIn(line: string): string {
  return (
    line
      .replace(ROBOT_RESULT, "")
      .split(/ :: | {2}/, 1)[0]
      ?.trim() ?? ""
  );
}

/** Rules divide the output into a block for each suite's start, each test, and each suite's end. */
function robotBlocks(lines: string[]): { lines: string[]; underlined: boolean }[] {
  const blocks = [];
  let start = 0;
  for (const [end, line] of lines.entries()) {
    const underlined = ROBOT_RULE.test(line);
    if (!underlined && !ROBOT_DASHES.test(line)) continue;
    blocks.push({ lines: lines.slice(start, end), underlined });
    start = end + 1;
  }
  return [...blocks, { lines: lines.slice(start), underlined: false }];
}

function robotVerbose(all: string[]): string[] {
  if (!all.some((line) => ROBOT_RULE.test(line) || ROBOT_TOTALS.test(line))) return [];
  let suite = "";
  return robotBlocks(all).flatMap(({ lines, underlined }) => {
    const [first = ""] = lines;
    const at = lines.findIndex((line) => ROBOT_RESULT.test(line));
    const result = lines[at];
    if (!result && underlined && lines.length === 1) suite = `${nameIn(first)}.`;
    // A suite's result looks like a test's, but has totals after it.
    if (!result?.endsWith("| FAIL |") || lines.slice(at).some((line) => ROBOT_TOTALS.test(line))) return [];
    // What a test prints lands after its padded name, and pushes its result onto a line of its own.
    const line = result === "| FAIL |" ? first : result;
    // With no suite above it, only its padding tells it from a row of some table.
    return suite || line.length >= ROBOT_WIDTH ? suite + nameIn(line) : [];
  });
}

function robotDotted(lines: string[]): string[] {
  return lines.flatMap((line, index) => {
    const isHeading = line.startsWith("FAIL: ") && /^[-=]{78,}$/.test(lines[index - 1] ?? "");
    // Python's unittest has the same heading, between shorter rules.
    return isHeading ? line.slice("FAIL: ".length) : [];
  });
}

export const robot: Runner = (lines) =>
  reading(
    [...robotVerbose(lines), ...robotDotted(lines)],
    lines,
    /^Output: +\S/,
    /^(?:Failure occurred and exit-on-failure|Test execution stopped due to|Parent suite setup failed)/,
  );
