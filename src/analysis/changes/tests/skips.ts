// Finds tests that a change skips, focuses or returns from early.
import { ancestorsOf, descendantsOf, type Line, statementAt } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import { type Declaration, declarationsAround, nameInSentence, type TestCode, type TestFile } from "./test-code.js";

const CONDITIONAL = /^(?:\} )?(?:if|unless|else|elif|elsif|case|when|switch|match|except|rescue|catch)\b/;
const RETURN =
  /(?:^|^if\b.*[:){] )(?:return(?: None| Ok\(\(\)\)| (?:done|Promise\.resolve)\(\)| true| True)?|(?:sys|process|os)\.exit\(0?\));?(?: \})?(?:$| (?:if|unless) )/;
/** A condition on the platform, on a version, or on whether something is installed. */
const ENVIRONMENT =
  /platform|\bos\.name|GOOS|GOARCH|\barch\b|target_|win(?:dows|32|64)|\b(?:is_?)?win\b|linux|darwin|mac_?os|is_?mac|unix|posix|bsd|cygwin|wasm|wasi|miri|emscripten|pypy|jruby|truffle|graal|android|browser|chrom|firefox|webkit|safari|\bbun\b|deno|engine|implementation|version|\bgo1\b|\bpy_?\d|\bnode_?\d|major|jre|jdk|\bjava_?\d|(?:Dis|En)abled(?:On|ForJre)|(?:\b|_)(?:has|have)(?:\b|_|attr)|support|available|installed|import_?error|ModuleNotFound|LoadError|find_spec|which\(|LookPath|defined\?|respond_to|typeof|\bis None|\bShort\(\)|gete?uid|\broot\b|\bcgo\b|\brace\b|\bfeature\b/i;
const ENVIRONMENT_FLAG = /\b(?:has|can)[A-Z]|\bOS\b/;

export interface Skip {
  line: Line;
  /** What it skips. It is not known if the hunk does not show it, or if it is the whole file. */
  target?: Declaration;
  isReturn: boolean;
  /** The test still runs wherever it can. */
  isForEnvironment: boolean;
}

function conditionsAround(line: Line): Line[] {
  const conditions = ancestorsOf(line).filter(({ bare }) => CONDITIONAL.test(bare));
  return conditions.flatMap((each) => (/\belse\b/.test(each.bare) && each.previous ? [each, each.previous] : each));
}

export function isEnvironmentCheck(bare: string): boolean {
  return ENVIRONMENT.test(bare) || ENVIRONMENT_FLAG.test(bare);
}

/** A `return` ends the test only if it is in the test's own body, not in a callback's, and if something follows it. */
function returnsEarly(line: Line, code: TestCode): boolean {
  if (!RETURN.test(line.bare)) return false;
  const isInBranch = line.parent !== undefined && /^(?:if|unless)\b/.test(line.parent.bare);
  const statement = isInBranch && line.parent ? line.parent : line;
  if (line.previous && isInBranch && /\b(?:Error|Fatal|Fail|fail|assert|expect|require|Skip)/.test(line.previous.bare))
    return false;
  if (/\b(?:assert|require)\./.test(statement.bare)) return false;
  const follower = /^(?:\}|end)$/.test(statement.next?.bare ?? "") ? statement.next?.next : statement.next;
  if (!follower || /^(?:[})]|end\b|case\b|default\b)/.test(follower.bare)) return false;
  const { parent } = statement;
  const isUnconditional = !isInBranch && !/\b(?:if|unless)\b/.test(line.bare);
  if (!parent || parent.isHeading) return isUnconditional || /\bCI\b|\benv\b|environ|ENV\b|Getenv/.test(statement.code);
  return code.declarationAt(parent)?.kind === "test";
}

export function skipsIn(code: TestCode): Skip[] {
  return code.lines.flatMap((line) => {
    const isSkip = code.language.skip.test(line.bare);
    if (!isSkip && !returnsEarly(line, code)) return [];
    const own = code.declarationAt(line) && !line.bare.endsWith("(") ? line : statementAt(line);
    const condition = [own, ...conditionsAround(line)].map(({ bare }) => bare).join(" ");
    const isForEnvironment = isEnvironmentCheck(condition.replace(/\breason ?=.*/, ""));
    // `test.skip()` with no title is a statement in a test's body.
    const target = declarationsAround(line, code).find((each) => each.name || each.line !== line);
    return { line, target, isReturn: !isSkip, isForEnvironment };
  });
}

/** A test that is written as skipped has never run, so nothing is lost. */
function ranBefore({ line, target }: Skip, { file, after }: TestFile, earlierNames: Set<string>): boolean {
  const isKnown = (each: Line): boolean => earlierNames.has(after.declarationAt(each)?.name ?? "");
  if (!target)
    return file.status !== "added" ? line.indent === 0 || !line.parent?.isChanged : after.lines.some(isKnown);
  if (target.kind === "function") {
    const isSetUp =
      after.language.setUp?.test(target.line.bare) || target.attributes.some(({ bare }) => bare.includes("autouse"));
    if (isSetUp) return file.status !== "added" || after.tests.length === 0;
    return !target.line.isChanged;
  }
  const body = descendantsOf(target.line);
  const firstOfBody = body.find((each) => each !== line && /\w/.test(each.bare));
  if (!target.line.isChanged || isKnown(target.line) || body.some(isKnown)) return true;
  return firstOfBody !== undefined && !firstOfBody.isChanged;
}

function describeSkip({ line, target, isReturn }: Skip): string {
  const what = target?.kind === "function" || (!target && line.indent === 0) ? "tests" : nameInSentence(target);
  if (isReturn) return `The change returns early from ${what}.`;
  return /fail|should_panic/i.test(line.bare) ? `The change lets ${what} fail.` : `The change skips ${what}.`;
}

export function findSkips(files: TestFile[]): ChangeProblem[] {
  const earlierNames = new Set(files.flatMap(({ before }) => before.tests.flatMap(({ name }) => name || [])));
  const keyOf = ({ line, target }: Skip): string => target?.name || line.path;
  const removedSkips = files.flatMap(({ before }) => skipsIn(before)).filter(({ line }) => statementAt(line).isChanged);
  const skippedBefore = new Set(removedSkips.filter((skip) => !skip.isForEnvironment).map(keyOf));
  return files.flatMap((file) =>
    skipsIn(file.after)
      .filter((skip) => skip.line.isChanged && !skip.isForEnvironment && !skippedBefore.has(keyOf(skip)))
      .filter((skip) => ranBefore(skip, file, earlierNames))
      .map((skip) => problemAt("test_disabled", skip.line, describeSkip(skip), skip.target?.name)),
  );
}

export function findFocuses(files: TestFile[]): ChangeProblem[] {
  const focusesIn = (code: TestCode): Line[] =>
    code.lines.filter(({ isChanged, bare }) => isChanged && code.language.focus?.test(bare));
  return files.flatMap(({ before, after }) =>
    focusesIn(after)
      .slice(focusesIn(before).length)
      .map((line) => {
        const [target] = declarationsAround(line, after);
        const description = `The change focuses ${nameInSentence(target)}, so that the others do not run.`;
        return problemAt("test_disabled", line, description, target?.name);
      }),
  );
}
