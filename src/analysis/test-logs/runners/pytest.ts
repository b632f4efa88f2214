// Reads pytest's short summary and verbose lines, also with xdist, rerunfailures, sugar and subtests.
import { captures, countLines, hasLine, type RunnerOutput, sumCounts } from "./output.js";

const START = /^=+ test session starts =|^Test session starts \(/;
const SUMMARY = /^(?:=+ )?(\d+ (?:failed|passed)\b.{0,200}) in \d+\.\d+s/;
const SUGAR_SUMMARY = /^Results \(\d[^()]{0,30}\):$/;
const STOPPED = /^!{3,} |^_+ ERROR collecting |^INTERNALERROR>|^(?:=+ xdist: )?maximum crashed workers reached/;

/** A node id up to its parameters. A space counts as part of the path only after its first folder. */
const TEST = String.raw`[^\s:/]{0,300}(?:/[^:]{1,300})?\.\w{1,8}::[^\s\[]{1,300}`;
const OUTCOME = "(PASSED|FAILED|ERROR|RERUN|SKIPPED|XFAIL)";
const OUTCOME_FIRST = new RegExp(String.raw`^(?:\[gw\d+\] (?:\[[ \d%/]+\] )?)?${OUTCOME} (${TEST})(.*)$`);
/** A subtest is described between its outcome and the id of its test. */
const SUBTEST =
  /^(?:\[gw\d+\] (?:\[[ \d%/]+\] )?)?(?:[[(].{0,300}?[\])] SUBFAIL|SUBFAIL(?:ED)?(?: ?[[(].{0,300}?[\])])?) (?![[(])(?=[^:]{1,300}::)/;
const OUTCOME_LAST = / (?:(PASSED|FAILED|ERROR|RERUN)|SUBFAIL(?:ED)?(?:[[(].{0,300}[\])])?)(?: +\[[ \d%/]+\])?$/;
/** A skip is followed by its reason. */
const SKIP_LAST = / (SKIPPED|XFAIL)(?: \(.{0,300}\))?(?: +\[[ \d%/]+\])?$/;
/** With `-vv`, an inherited test is followed by the file that defines it. xdist may add a group after the parameters. */
const WHOLE_ID = new RegExp(String.raw`^(${TEST}(?:\[.*\](?:@[^\s\]]+)?)?)(?: <- \S+)?$`);
const PARAMETERS_END = /\](?:@[^\s\]]{1,100})?(?= - |$)/g;
const MESSAGE = /^ - (?:[\w.]+(?::|$)|assert )|^[^[\]]*(?:\[|$)/;

/**
 * Parameters may hold anything, even the `] - ` that comes before the error's message. They end where the rest of
 * the line looks like an error, or at least closes no bracket that it did not open.
 */
function parametersIn(rest: string): string | undefined {
  if (!rest.startsWith("[")) return rest === "" || rest.startsWith(" - ") ? "" : undefined;
  const ends = [...rest.matchAll(PARAMETERS_END)].map(({ index, 0: text }) => index + text.length);
  const end = ends.find((index) => MESSAGE.test(rest.slice(index))) ?? ends[0];
  // A very long line has been cut before the end of its parameters.
  return end !== undefined || rest.endsWith("…") ? rest.slice(0, end) : undefined;
}

function resultIn(line: string): { outcome: string; id: string } | undefined {
  const first = OUTCOME_FIRST.exec(line.replace(SUBTEST, "FAILED "));
  if (first) {
    const [, outcome = "", test, rest = ""] = first;
    const parameters = parametersIn(rest);
    return parameters === undefined ? undefined : { outcome, id: test + parameters };
  }
  const last = OUTCOME_LAST.exec(line) ?? SKIP_LAST.exec(line);
  const id = last && WHOLE_ID.exec(line.slice(0, last.index))?.[1];
  return id ? { outcome: last[1] ?? "FAILED", id } : undefined;
}

export function parsePytest(lines: string[]): RunnerOutput {
  const results = lines.filter((line) => line.includes("::")).flatMap((line) => resultIn(line) ?? []);
  const idsWith = (...outcomes: string[]): string[] =>
    results.filter(({ outcome }) => outcomes.includes(outcome)).map(({ id }) => id);
  const [failed, passed] = [idsWith("FAILED", "ERROR"), idsWith("PASSED")];
  const summaries = captures(lines, SUMMARY);
  const finished = summaries.length + countLines(lines, SUGAR_SUMMARY);
  const failureCount = sumCounts(summaries, /\b(\d+) (?:failed|errors?)\b/g);
  const partial = countLines(lines, START) > finished || hasLine(lines, STOPPED);
  // A test that was run again has passed if the log says so, or if every failure is named.
  const namesEveryFailure = finished > 0 && !partial && failed.length >= failureCount;
  const passing = new Set(passed);
  const retried = idsWith("RERUN").filter((id) => namesEveryFailure || passing.has(id));
  return { failed, passed, retried, skipped: idsWith("SKIPPED", "XFAIL"), finished, failureCount, partial };
}
