// Finds rows that a change takes out of a table of test cases.
import { ancestorsOf, type Code, fingerprint, type Line, sliceCode, splitCode, statementAt } from "../outline.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { RemovedCode } from "./removed-code.js";
import { nameInSentence, type TestCode, type TestFile, testAround } from "./test-code.js";

const ROW = /^(?:[[({]|·+: \{|pytest\.param\(|(?:Arguments\.of|arguments)\()/;
const ROW_ATTRIBUTE = /^#\[(?:case|test_case)\b/;

interface Row {
  line: Line;
  code: string;
}

function isRowOfTable(line: Line, { language, declarationAt }: TestCode): boolean {
  const { parent, previous, next, bare } = line;
  if (ROW_ATTRIBUTE.test(bare)) return true;
  if (!/[\w·{(]/.test(bare) || (/^[\w,\s]+$/.test(bare) && !/\d/.test(bare))) return false;
  const opener = parent?.bare === "[" && parent.parent ? parent.parent : parent;
  if (opener && language.table.test(opener.bare) && (!opener.isHeading || ROW.test(bare)))
    return !opener.bare.includes("struct {") && (ROW.test(bare) || bare.endsWith(",") || !next);
  // The hunk does not show the table's first line, but it shows other rows.
  const isBeyondHunk =
    !parent ||
    (parent.bare === "[" && (parent.parent?.isHeading ?? true)) ||
    (parent.isHeading && (declarationAt(parent) !== undefined || /^(?:import|from) /.test(parent.bare)));
  const isRow = (other: Line | undefined): boolean =>
    other !== undefined && (ROW.test(other.bare) || /^[})\]],$/.test(other.bare));
  return (
    Boolean(isBeyondHunk) && ROW.test(bare) && statementAt(line).bare.endsWith(",") && (isRow(previous) || isRow(next))
  );
}

/** The items of the last list on a line that holds a whole table. */
function rowsOnLine(line: Line): Code[] {
  const start = line.bare.search(/(?<=[ (=!&])\[|(?<=[ (])\{(?=[·\d])/);
  return start < 0 ? [] : splitCode(sliceCode(line, start + 1), /,/).parts;
}

function rowsIn(code: TestCode): Row[] {
  return code.lines.flatMap((line) => {
    if (!line.isChanged) return [];
    if (isRowOfTable(line, code)) return { line, code: statementAt(line).code };
    const holdsTable =
      code.language.table.test(line.bare) || (line.parent && code.language.table.test(line.parent.bare));
    return holdsTable ? rowsOnLine(line).map((row) => ({ line, code: row.code })) : [];
  });
}

/** A table has lost cases only if the change leaves its file with fewer, and adds no tests in their place. */
export function findRemovedCases(files: TestFile[], lostTests: Set<Line>, removedCode: RemovedCode): ChangeProblem[] {
  const addedText = new Set(files.flatMap(({ after }) => rowsIn(after).map(({ code }) => fingerprint(code))));
  return files.flatMap(({ file, before, after }) => {
    const addedLines = after.lines.filter(({ isChanged }) => isChanged);
    const isWithItsTable = ({ line }: Row): boolean =>
      [line, ...ancestorsOf(line)].some((each) => lostTests.has(each)) ||
      lostTests.has(testAround(line, before)?.line ?? line);
    const removed = rowsIn(before).filter((row) => !isWithItsTable(row));
    const addedRows = rowsIn(after);
    const rowLines = new Set(addedRows.flatMap(({ line }) => statementAt(line).lines));
    const addsOtherCode = addedLines.some((line) => !rowLines.has(line) && !after.language.table.test(line.bare));
    if (file.status === "deleted" || removed.length <= addedRows.length || addsOtherCode) return [];
    const row = removed.find(({ code }) => !addedText.has(fingerprint(code)) && !removedCode.explains(code, file.path));
    if (!row) return [];
    const test = testAround(row.line, before);
    const description = `The change removes a case from the table of ${nameInSentence(test)}.`;
    return problemAt("test_disabled", { ...row.line, code: row.code }, description, test?.name || undefined);
  });
}
