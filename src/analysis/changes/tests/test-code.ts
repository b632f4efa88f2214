// Finds the tests, suites and functions that one side of a file's diff shows.
import { memoize } from "../../../model/collections.js";
import { isTestPath, type Language } from "../languages.js";
import { FILLER } from "../lexicons.js";
import { ancestorsOf, type Line, type OutlinedFile, type Sides, statementAt } from "../outline.js";

export interface Declaration {
  kind: "test" | "suite" | "function";
  /** Empty for a test that has no name. */
  name: string;
  line: Line;
  /** The decorators, annotations or attributes above it. */
  attributes: Line[];
}

/** One side of a file's test code. */
export interface TestCode {
  language: Language;
  lines: Line[];
  tests: Declaration[];
  declarationAt(line: Line): Declaration | undefined;
}

export interface TestFile extends Sides<TestCode> {
  file: OutlinedFile;
}

const MAX_ATTRIBUTES = 20;

function isAttribute({ bare }: Line): boolean {
  return /^(?:@|#\[)/.test(bare);
}

function attributesOf(line: Line): Line[] {
  const attributes = isAttribute(line) ? [line] : [];
  for (let above = line.previous; above && isAttribute(above); above = above.previous)
    if (attributes.push(above) > MAX_ATTRIBUTES) break;
  return attributes;
}

/** The first string of the statement, or for `test.each(…)("name")` the first after the table. */
function titleAt(line: Line): string {
  const hasTitle = /^[\w. ]+[ (]·/.test(line.bare) && !line.bare.includes(".each");
  const { code, bare } = hasTitle ? line : statementAt(line);
  const start = /^[\w.]+\.(?:each|for|skipIf|runIf)\b/.test(bare) ? bare.search(/[)·]\( ?·/) + 1 : 0;
  const match = new RegExp(`^[^{]*?(${FILLER}[${FILLER} ]*${FILLER})`).exec(bare.slice(start));
  if (!match?.[1]) return /describe[ (]([A-Z][\w:]*)/.exec(code)?.[1] ?? "";
  const end = start + match[0].length;
  return code.slice(end - match[1].length + 1, end - 1);
}

function readDeclaration(line: Line, language: Language): Declaration | undefined {
  for (const kind of ["test", "suite", "function"] as const) {
    const match = language[kind]?.exec(line.bare);
    if (!match) continue;
    const attributes = attributesOf(line);
    const isMarked =
      kind === "function" &&
      !/\b(?:private|static)\b/.test(line.bare) &&
      attributes.some(({ bare }) => language.testAttribute?.test(bare));
    return { kind: isMarked ? "test" : kind, name: match.groups?.name ?? titleAt(line), line, attributes };
  }
  return undefined;
}

/** The declarations around a line, nearest first, beginning with the one that it makes or is an attribute of. */
export function declarationsAround(line: Line, { declarationAt }: TestCode): Declaration[] {
  return [line, ...ancestorsOf(line)].flatMap((each) => {
    let target: Line | undefined = each;
    for (let n = 0; n < MAX_ATTRIBUTES && target && isAttribute(target) && !declarationAt(target); n++)
      target = target.next;
    return (target && declarationAt(target)) ?? [];
  });
}

export function testAround(line: Line, code: TestCode): Declaration | undefined {
  return declarationsAround(line, code).find(({ kind }) => kind === "test");
}

/** Names a test or suite in a sentence, as in `the test "adds"`. */
export function nameInSentence(declaration: Pick<Declaration, "kind" | "name"> | undefined): string {
  return declaration?.name ? `the ${declaration.kind} "${declaration.name}"` : "a test";
}

/** In a source file, only the lines of its inline tests are test code. */
export function readTestFile(file: OutlinedFile, language: Language): TestFile {
  const readSide = (allLines: Line[]): TestCode => {
    const declarationAt = memoize((line: Line) => readDeclaration(line, language));
    const code: TestCode = { language, lines: allLines, tests: [], declarationAt };
    const isInline = (line: Line): boolean =>
      [line, isAttribute(line) ? (line.next ?? line) : line, ...ancestorsOf(line)].some(({ bare }) =>
        language.inlineTests?.test(bare),
      ) || testAround(line, code) !== undefined;
    const isTestFile = isTestPath(file.oldPath) || isTestPath(file.path);
    const lines = isTestFile ? allLines : language.inlineTests ? allLines.filter(isInline) : [];
    const tests = lines.flatMap((line) => declarationAt(line) ?? []).filter(({ kind }) => kind === "test");
    return { ...code, lines, tests };
  };
  return { file, before: readSide(file.before), after: readSide(file.after) };
}
