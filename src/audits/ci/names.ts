import { memoise } from "../../model/collections.js";
import type { Check } from "../../model/forge.js";
import { regexLiteral } from "../../text/quote.js";

// Gitea and Forgejo name an Actions check "WORKFLOW / JOB (EVENT)", so one job has a different name on a
// pull request than on the branch, and people configure it by the job's name alone.
const EVENT = / \((?:push|pull_request\w*)\)$/;
const WORKFLOW = /^.*? \/ /;

/** These are not path globs: `*` crosses slashes, and brackets like those in "(push)" are plain text. */
const compile = memoise((glob: string): RegExp => {
  const source = glob.replace(/\*+|\?|\{([^{}]*)\}|\[(!?)((?:\w|a-z|A-Z|0-9)+)\]|./gs, (token, options, not, set) => {
    if (options !== undefined) return `(?:${options.split(",").map(regexLiteral).join("|")})`;
    if (set !== undefined) return `[${not ? "^" : ""}${set}]`;
    return token === "?" ? "." : token.startsWith("*") ? ".*" : regexLiteral(token);
  });
  return new RegExp(`^${source}$`);
});

function fits(pattern: string, name: string): boolean {
  return pattern === name || compile(pattern).test(name);
}

export function withoutEvent(name: string): string {
  return name.replace(EVENT, "");
}

/** The checks that a required name or glob stands for: those it names exactly, else the same job on another event. */
export function checksNamed(pattern: string, checks: Check[]): Check[] {
  const exact = checks.filter(({ name }) => fits(pattern, name));
  if (exact.length > 0) return exact;
  const job = withoutEvent(pattern);
  return checks.filter(({ name }) =>
    [withoutEvent(name), withoutEvent(name).replace(WORKFLOW, "")].some((one) => fits(job, one)),
  );
}

/** Whether a pattern in branch protection would demand the check that the config calls `wanted`. */
export function demands(pattern: string, wanted: string): boolean {
  const job = withoutEvent(wanted);
  const workflow = WORKFLOW.exec(pattern)?.[0] ?? "CI / ";
  const names = [job, workflow + job].flatMap((name) => [name, `${name} (push)`, `${name} (pull_request)`]);
  return names.some((name) => fits(pattern, name) || fits(name, pattern));
}
