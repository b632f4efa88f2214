// Reads behave's closing list of failing scenarios.
import { countLines, hasLine, type RunnerOutput } from "./output.js";

const HEADING = /^(?:Failing|Errored) scenarios:$/;
const SCENARIO = /^ +(\S.{0,300}?\.feature):\d+ +(\S.*)$/;

/** A scenario's line number is left out, as it moves with every edit above it. */
export function parseBehave(lines: string[]): RunnerOutput {
  const tests: string[] = [];
  let isInList = false;
  for (const line of lines) {
    const scenario: RegExpExecArray | null = isInList ? SCENARIO.exec(line) : null;
    if (scenario) tests.push(`${scenario[1]}: ${scenario[2]}`);
    isInList = scenario !== null || HEADING.test(line);
  }
  const stoppedEarly = /^\d+ (?:features?|scenarios?) passed, .* untested$|^ABORTED/;
  return {
    failed: tests,
    finished: countLines(lines, /^\d+ scenarios? passed, /),
    partial: hasLine(lines, stoppedEarly),
  };
}
