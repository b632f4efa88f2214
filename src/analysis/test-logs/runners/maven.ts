// Reads the output of Maven's Surefire and Failsafe plugins.
import { hasLine, NO_OUTPUT, type RunnerOutput } from "./output.js";

const SIGN = /^\[(?:INFO|ERROR)\] |^Tests run: \d/;
const LEVEL = /^\[(?:INFO|WARN(?:ING)?|ERROR)\] ?/;
const CLASS = /^Tests run: .{1,200} <<< (?:FAILURE|ERROR)! -{1,2} in (\S.*)$/;
const FAILURE = /^(\S.*?)(?: --| ) Time elapsed: [\d.,]+ s(?:ec)? +<<< (?:FAILURE|ERROR)!$/;
const SUMMARY = /^Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/;
const FLAKES_HEADING = /^(?:Flakes|Flaked tests):$/;
const STOPPED = /^\[ERROR\] (?:COMPILATION ERROR|Crashed tests:)/;
const CLASS_AFTER_METHOD = /\(((?:\w+\.)*[A-Z][\w$]*)\)$/;

/** By its version and JUnit's, Surefire prints `Class.method`, `method(Class)`, both at once, or only the method. */
function nameOf(text: string, testClass: string): string {
  const [suffix, owner = testClass] = CLASS_AFTER_METHOD.exec(text) ?? [];
  // What looks like a class may be the type of the method's parameter.
  const isOwner = suffix !== undefined && (owner.includes(".") || owner === testClass);
  const [method, prefix] = isOwner ? [text.slice(0, -suffix.length), `${owner}.`] : [text, `${testClass}.`];
  const hasClass = isOwner ? method.startsWith(prefix) : /^[\w$]+\.[\w$]/.test(method);
  return hasClass || prefix === "." ? method : prefix + method;
}

export function parseMaven(lines: string[]): RunnerOutput {
  if (!hasLine(lines, SIGN)) return NO_OUTPUT;
  const [failures, retried]: [string[], string[]] = [[], []];
  let [testClass, finished, isInFlakes, hasSetUpFailed] = ["", 0, false, false];
  for (const line of lines) {
    const text = line.replace(LEVEL, "");
    testClass = CLASS.exec(text)?.[1] ?? testClass;
    const failure = text.endsWith("!") && !text.startsWith("Tests run: ") && FAILURE.exec(text)?.[1];
    // A class that could not be set up is reported under its own name.
    if (failure === testClass) hasSetUpFailed = true;
    else if (failure) failures.push(nameOf(failure, testClass));
    if (SUMMARY.test(text)) finished++;
    if (isInFlakes && /^[\w$]+[.(]/.test(text)) retried.push(nameOf(text, ""));
    isInFlakes = FLAKES_HEADING.test(text) || (isInFlakes && !SUMMARY.test(text));
  }
  const flakes = new Set(retried);
  return {
    failed: failures.filter((name) => !flakes.has(name)),
    retried,
    finished,
    partial: hasSetUpFailed || hasLine(lines, STOPPED),
    // A failure stops the modules and phases that follow, and `skipAfterFailureCount` shows only as skipped tests.
    mayHaveStopped: failures.length > 0 || hasLine(lines, /^\[(?:INFO\] BUILD FAILURE|ERROR\] Failed to execute goal)/),
  };
}
