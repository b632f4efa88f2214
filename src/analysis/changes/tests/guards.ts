// Finds the code around an assertion that keeps it from running, or keeps its failure from failing the test.

import { ancestorsOf, descendantsOf, type Line } from "../outline.js";
import { anyOf } from "../patterns.js";
import { readAssertion } from "./assertions.js";
import { isPlatformCheck } from "./environment.js";

const HANDLER = /^(?:\} ?)?(?:catch|except|rescue)\b/;
/** A handler that names some other error lets a failed assertion through. */
const CATCHES_FAILURES = anyOf(
  /^(?:\} ?)?catch ?(?:\(\w+(?:: \w+)?\))? ?\{|^except:|Assertion|Throwable|\bError\b/,
  /^except.*\b(?:Base)?Exception\b|^rescue.*(?:\bException\b|Expectation)/,
);
const RETHROWS = /\b(?:throw|raise|fail|flunk|reject)\b|\b(?:done|next)\(\w/;
const SUPPRESSES =
  /^with .*\b(?:suppress|raises)\(.*(?:Assertion|\bException\b)|\bcatch_unwind\(|^assertThrows\(Assertion/;
const NEVER = anyOf(
  /^(?:if|while) ?\(?(?:false|False|0|nil|None)\b|^if\b.*(?:&&| and) [Ff]alse\b|^unless true\b/,
  /^for .* (?:in|of) \[\]|^\[\]\.(?:each|forEach)/,
);
const FIRST_CASES = /^for\b.*(?:\[0?:[12]\]|\.slice\(0, [12]\)|\.take\([12]\))/;
const BRANCH = /^(?:if|unless)\b/;
const MAX_HANDLERS = 5;

function swallows(handler: Line): boolean {
  if (!HANDLER.test(handler.bare) || !CATCHES_FAILURES.test(handler.bare)) return false;
  return ![handler, ...descendantsOf(handler)].some((line) => RETHROWS.test(line.bare) || readAssertion(line));
}

function handlerAfter(block: Line): Line | undefined {
  let sibling = block.next?.bare === "}" ? block.next.next : block.next;
  for (let n = 0; n < MAX_HANDLERS && sibling && HANDLER.test(sibling.bare); n++, sibling = sibling.next)
    if (swallows(sibling)) return sibling;
  return undefined;
}

/** The handler of a `try` that was put around a line without indenting it. */
function handlerBelow(line: Line): Line | undefined {
  let sibling = line.next;
  for (let n = 0; n < MAX_HANDLERS && sibling && !/^(?:try|begin)\b/.test(sibling.bare); n++, sibling = sibling.next)
    if (swallows(sibling)) return sibling;
  return undefined;
}

export interface Guard {
  line: Line;
  kind: "swallowed" | "unreachable" | "partial" | "conditional";
}

/** The line that the change adds around `assertion` and that lets the test pass without it. */
export function newGuardOf(assertion: Line): Guard | undefined {
  const unindented = handlerBelow(assertion);
  if (unindented?.isChanged) return { line: unindented, kind: "swallowed" };
  for (const block of ancestorsOf(assertion)) {
    const handler = SUPPRESSES.test(block.bare) ? block : handlerAfter(block);
    if (handler?.isChanged) return { line: handler, kind: "swallowed" };
    if (!block.isChanged) continue;
    if (NEVER.test(block.bare)) return { line: block, kind: "unreachable" };
    if (FIRST_CASES.test(block.bare)) return { line: block, kind: "partial" };
    const hasElse = /^(?:\} )?(?:else|elif|elsif)\b/.test(block.next?.bare ?? "");
    if (BRANCH.test(block.bare) && !hasElse && !isPlatformCheck(block.bare))
      return { line: block, kind: "conditional" };
  }
  return undefined;
}

export function isInBranch(assertion: Line): boolean {
  return ancestorsOf(assertion).some(
    (block) => BRANCH.test(block.bare) || /\belse\b/.test(block.bare) || handlerAfter(block),
  );
}
