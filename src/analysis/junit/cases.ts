// Reads the test cases of one JUnit XML file, as a stream.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { WatchdogError } from "../../model/errors.js";
import { KIB } from "../../model/limits.js";
import type { ArtifactFile } from "../../model/runs.js";

const MAX_DEPTH = 200;
const MAX_ATTRIBUTE_LENGTH = 1000;
const ROOTS = ["testsuites", "testsuite"];

export type Outcome = "passed" | "failed" | "retried" | "skipped";

/** One `testcase` element, with what the elements around it say of the runner that wrote it. */
export interface TestCase {
  name: string;
  className: string;
  file: string;
  /** The names of the `testsuite` elements around it, outermost first. */
  suites: string[];
  /** How many `testsuite` elements have begun before it, which tells two of one name apart. */
  suiteNumber: number;
  /** The attributes of the file's root element. */
  root: Attributes;
  outcome: Outcome;
}

type Attributes = Record<string, string | undefined>;

/** Surefire's `rerunFailure` is left out, since it comes only beside a `failure`. */
const OUTCOME_BY_CHILD = new Map<string, Outcome>([
  ["failure", "failed"],
  ["error", "failed"],
  ["flakyFailure", "retried"],
  ["flakyError", "retried"],
  ["skipped", "skipped"],
]);

/** GoogleTest, CTest and behave may give a result only in the `status` attribute. */
function outcomeOfStatus(status = ""): Outcome {
  if (/^(?:fail|error)/i.test(status)) return "failed";
  return /^(?:skip|notrun|disabled|untested|ignored|pending)/i.test(status) ? "skipped" : "passed";
}

function outcomeOf({ status, flaky }: Attributes, children: Set<Outcome | "todo">): Outcome {
  // Node's runner writes a `failure` for a test that is expected to fail, too.
  if (children.has("todo")) return "skipped";
  // Firebase Test Lab keeps the `failure` of a test that passed on a retry, and marks the test.
  if (flaky === "true") return "retried";
  return (["failed", "skipped", "retried"] as const).find((one) => children.has(one)) ?? outcomeOfStatus(status);
}

/** A string from the parser keeps its whole chunk of the file in memory, which a copy does not. */
function copyOf(attribute = ""): string {
  return Buffer.from(attribute.slice(0, MAX_ATTRIBUTE_LENGTH)).toString();
}

/**
 * Calls `onCase` for each test case. XML of another kind has none. Throws if the file is cut or declares entities.
 * The parser is a lenient one, because runners copy control characters from a test's output, which XML forbids.
 */
export async function readCases(file: ArtifactFile, onCase: (testCase: TestCase) => void): Promise<void> {
  const { Parser } = await import("htmlparser2");
  const suites: string[] = [];
  let depth = 0;
  let suiteNumber = 0;
  let root: { attributes: Attributes; isJunit: boolean } | undefined;
  let open: { attributes: Attributes; depth: number; children: Set<Outcome | "todo"> } | undefined;

  const onopentag = (tag: string, attributes: Attributes): void => {
    if (++depth > MAX_DEPTH) throw new WatchdogError(`${file.name} is nested over ${MAX_DEPTH} elements deep.`);
    if (tag === "testsuite") suiteNumber++;
    root ??= { attributes, isJunit: ROOTS.includes(tag) };
    if (open) {
      const outcome = depth === open.depth + 1 && OUTCOME_BY_CHILD.get(tag);
      if (outcome) open.children.add(tag === "skipped" && attributes.type === "todo" ? "todo" : outcome);
    } else if (tag === "testsuite") suites.push(copyOf(attributes.name));
    else if (tag === "testcase") open = { attributes, depth, children: new Set() };
  };
  const onclosetag = (tag: string): void => {
    if (!open && tag === "testsuite") suites.pop();
    if (open?.depth !== depth--) return;
    const { name, classname, file: path } = open.attributes;
    const names = { name: copyOf(name), className: copyOf(classname), file: copyOf(path), suites: [...suites] };
    if (root?.isJunit)
      onCase({ ...names, suiteNumber, root: root.attributes, outcome: outcomeOf(open.attributes, open.children) });
    open = undefined;
  };
  const onprocessinginstruction = (_: string, text: string): void => {
    if (/!ENTITY\s/i.test(text))
      throw new WatchdogError(`${file.name} declares XML entities, which no test runner does. Remove them.`);
  };

  const parser = new Parser({ onopentag, onclosetag, onprocessinginstruction }, { xmlMode: true });
  for await (const text of decode(file.read())) {
    parser.write(text);
    if (root && !root.isJunit) return;
  }
  // The parser is never told that the input has ended, since it would then close the open elements by itself.
  if (!root || depth > 0)
    throw new WatchdogError(`${file.name} is cut short. Let the test runner finish before the report is uploaded.`);
}

async function* decode(chunks: ReturnType<ArtifactFile["read"]>): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    yield decoder.decode(chunk, { stream: true });
  }
}

/** PowerShell saves redirected output as UTF-16, and Java on Windows may declare a Western code page. */
function encodingOf(start: Uint8Array): string {
  const head = Buffer.from(start.subarray(0, KIB)).toString("latin1");
  const isWestern = /^<\?xml[^>]*encoding=["'](?:iso-8859-1|windows-1252|cp1252)["']/i.test(head);
  return getBOMEncoding(start) ?? (isWestern ? "latin1" : "utf-8");
}
