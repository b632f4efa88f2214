// Reports a hook that is installed and lets calls through without judging them (`hook_failing`).
import { unique } from "../../../model/collections.js";
import type { Observation } from "../../../model/finding.js";
import type { HookStatus, InstalledHook } from "../../../model/hook.js";
import { HOUR, inFuture } from "../../../model/time.js";
import { formatList } from "../../../text/format.js";
import { notChecked, type RuleResult } from "../../audit.js";

/** One failure may be one odd call, or a person who tried the command by hand. */
const MIN_FAILURES = 2;
const MAX_OTHER_CAUSES = 3;

const TYPE = "hook_failing";
const SUBJECT = { kind: "watchdog", id: "hook" } as const;

/** `causes` are sentences, the latest first. */
type Problem = Pick<Observation, "summary" | "since"> & { causes: string[] };

/** A command that cannot start records nothing, so this is known from the settings alone. */
function findMissingFiles(installed: InstalledHook[]): Problem | undefined {
  const broken = installed.filter(({ missing }) => missing.length > 0);
  if (broken.length === 0) return undefined;
  const programs = formatList(unique(broken.map(({ program }) => program)));
  return {
    summary: `The hook cannot start in ${programs}, because Node or agent-watchdog has moved`,
    causes: broken.flatMap(({ missing }) =>
      missing.map((path) => `${path} is gone. Run \`agent-watchdog hook install\` again.`),
    ),
  };
}

/** A record from a clock that was ahead must neither hide the failures that follow it, nor outlast a later success. */
function findFailures({ failures, lastSuccessAt = 0 }: HookStatus, now: number): Problem | undefined {
  const after = inFuture(lastSuccessAt, now) ? now - HOUR : lastSuccessAt;
  const latest = failures.filter(({ at }) => at > after && !inFuture(at, now));
  const since = latest[0]?.at;
  if (since === undefined || latest.length < MIN_FAILURES) return undefined;
  return { summary: "The hook has been failing open", since, causes: latest.map(({ message }) => message).reverse() };
}

/** The causes name paths, and so are left out where strangers can read them. */
export function judgeHook(status: HookStatus | undefined, isPublic: boolean, now: number): RuleResult[] {
  if (!status) return [];
  const { installed, unread } = status;
  const problem = installed.length > 0 && (findMissingFiles(installed) ?? findFailures(status, now));
  if (!problem) return unread.map((reason) => notChecked(reason, TYPE, SUBJECT.id));
  const [cause, ...others] = isPublic
    ? ["Run `agent-watchdog agents` on that machine to see why."]
    : unique(problem.causes);
  const evidence = others.slice(0, MAX_OTHER_CAUSES).map((text) => ({ text }));
  return [{ type: TYPE, subject: SUBJECT, summary: `${problem.summary}. ${cause}`, since: problem.since, evidence }];
}
