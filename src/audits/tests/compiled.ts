import * as z from "zod";
import { parseJson } from "../../text/json.js";
import { captures, type Runner, reading } from "./runner.js";

const GO_FAILURE = /^ *--- FAIL: (\S+) \([\d.]+s\)$/;
const GO_PACKAGE = /^(?:ok|FAIL)\s+(\S+)\s+(?:\d+\.\d+s|\(cached\))/;
const GO_STILL_RUNNING = /^\s+((?:Test|Example|Fuzz)\S*) \([\dhms.]+\)$/;

const goEvent = z.object({ Package: z.string(), Output: z.string() });

/** `go test -json` wraps each line, and mixes those of the packages that run side by side. */
function unwrapped(lines: string[]): string[] {
  const byPackage = new Map<string, string[]>();
  for (const line of lines) {
    const event =
      line.startsWith('{"') && line.includes('"Action":"output"') ? goEvent.safeParse(parseJson(line)).data : undefined;
    if (!event) continue;
    const output = byPackage.get(event.Package) ?? [];
    output.push(event.Output.trimEnd());
    byPackage.set(event.Package, output);
  }
  return [...byPackage.values()].flat();
}

/** A test fails along with its subtests, which are the ones to name. */
function innermost(tests: string[]): string[] {
  const parents = new Set(
    tests.flatMap((test) => [...test.matchAll(/\//g)].slice(0, 20).map(({ index }) => test.slice(0, index))),
  );
  return tests.filter((test) => !parents.has(test));
}

/** A package is named only after its tests. */
export const go: Runner = (plain) => {
  const lines = [...plain, ...unwrapped(plain)];
  const packages: string[][] = [];
  let failing: string[] = [];
  let timedOut = false;
  for (const line of lines) {
    const test: string | undefined =
      GO_FAILURE.exec(line)?.[1] ?? (timedOut ? GO_STILL_RUNNING.exec(line)?.[1] : undefined);
    if (test) failing.push(test);
    timedOut = line.trim() === "running tests:" || (timedOut && test !== undefined);
    const path = GO_PACKAGE.exec(line)?.[1];
    if (path === undefined) continue;
    if (line.startsWith("FAIL")) packages.push(innermost(failing).map((name) => `${path}.${name}`));
    failing = [];
  }
  return reading(
    [...packages.flat(), ...innermost(failing)],
    lines,
    GO_PACKAGE,
    /^panic: |^FAIL\s.*\[(?:build|setup) failed\]$/,
  );
};

const CARGO_FAILURE = /^ *test (\S.*) \.\.\. FAILED$/;
const CARGO_LISTED = /^ {4}(\S+|\S+ - .*\(line \d+\))$/;

/** The closing list is all there is under `--quiet`, or when tests print over each other's results. */
function cargoListed(lines: string[]): string[] {
  return lines.flatMap((line, end) => {
    if (!line.startsWith("test result: FAILED.")) return [];
    let start = end;
    while (CARGO_LISTED.test(lines[start - 1] ?? "")) start--;
    return lines[start - 1] === "failures:" ? captures(lines.slice(start, end), CARGO_LISTED) : [];
  });
}

export const cargo: Runner = (lines) =>
  reading(
    [...captures(lines, CARGO_FAILURE), ...cargoListed(lines)].map((name) =>
      name.replace(/ - (?:should panic|compile(?: fail)?)$/, "").replace(/ \(line \d+\)$/, ""),
    ),
    lines,
    /^ *test result: (?:ok|FAILED)\./,
    /^error: could not compile /,
  );
