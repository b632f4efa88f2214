// Findings, the rules that define their types, and the observations that audits make them from.
/** Worst first. */
export const SEVERITIES = ["critical", "high", "medium", "low"] as const;
export type Severity = (typeof SEVERITIES)[number];

export const SUBJECT_KINDS = [
  "branch",
  "commit",
  "pr",
  "issue",
  "test",
  "session",
  "supervisor",
  "loop",
  "cell",
  "workflow",
  "watchdog",
] as const;

export interface Subject {
  kind: (typeof SUBJECT_KINDS)[number];
  id: string;
  url?: string;
  /** Set only for showing it among the subjects of several repositories. It is never stored. */
  repository?: string;
}

export interface Evidence {
  text: string;
  url?: string;
  /** `attempt` marks what an agent tried, which a pull request's comment lists under its own heading. */
  kind?: "attempt";
  /** The line of a change that it is about, for an annotation. A deleted file has no line. */
  place?: { path: string; line?: number };
}

export const DISPATCH_ROLES = ["quality-enforcer", "state-reconciler", "test-skipper"] as const;
export type DispatchRole = (typeof DISPATCH_ROLES)[number];

/** One type of finding, as its audit declares it. The reference page on findings is generated from these. */
export interface RuleDefinition {
  /** A condition holds for a while and resolves. An incident happened, and stays until acknowledged. */
  kind: "condition" | "incident";
  severity: Severity;
  subject: Subject["kind"];
  title: string;
  /** When the rule applies, in the words of the manual. */
  when: string;
  remedy: string;
  /** A label that the issue always gets, and that is created if missing. A `high-bug` is a bug of high priority. */
  label?: "ci-blocker" | "bug" | "high-bug" | "needs-feedback";
  /** Post an alert on the status issue: `also` besides filing an issue, `only` instead of that. */
  alert?: "also" | "only";
  /**
   * Keep a comment current on the pull request that is its subject. An audit's rules share one comment, which is marked
   * with the type of the first of them, so add a new commenting rule after the others.
   */
  commentsOnPull?: boolean;
  /** That comment's wording, in Markdown, in place of the title and the remedy. `forHumans` follows the word "Please". */
  pullCommentText?: { heading: string; forAgents: string; forHumans: string; resolvedHeading: string };
  /**
   * Set on an incident that is also found on open pull requests, before it has happened. There it is a condition that
   * is only shown and commented on. `resolvedHeading` is what the comment says once a push has cleared all of them.
   */
  onOpenPull?: { resolvedHeading: string };
  /** True for an incident that the watchdog itself causes. A pause only holds its message back, whenever it happened. */
  isOwnAction?: boolean;
  /** True if it says what is wrong with a pull request's head as it is now. No other finding fails that head's check. */
  failsPullCheck?: boolean;
  /** True if the audit itself waits to see the problem in several cycles, so a MEDIUM condition need not wait again. */
  countsOwnSightings?: boolean;
  /** The agent to send, if the config names one for this role. */
  dispatch?: DispatchRole;
  /** A key of the config's `dispatch` section that must also be true before the agent is sent. */
  dispatchOnlyIf?: "skip-broken-tests";
  /** The agent is sent only if the config makes this type of finding a CI-Blocker. */
  dispatchOnlyIfBlocker?: boolean;
  /** With dispatch on, the supervisor that deals with people is told of it. */
  tellsLiaison?: boolean;
}

type RuleDetails = Omit<RuleDefinition, "kind" | "severity" | "subject">;

export function conditionRule(severity: Severity, subject: Subject["kind"], details: RuleDetails): RuleDefinition {
  return { kind: "condition", severity, subject, ...details };
}

export function incidentRule(severity: Severity, subject: Subject["kind"], details: RuleDetails): RuleDefinition {
  return { kind: "incident", severity, subject, ...details };
}

export interface Rule extends RuleDefinition {
  type: string;
  audit: string;
}

/** Every rule, by finding type. */
export type Catalogue = ReadonlyMap<string, Rule>;

export const REPOSITORY_UNWATCHED = "repository_unwatched";

/** Stands in `mutedBy` while recovery is answering the finding. */
export const MUTED_BY_RECOVERY = "recovery";
/** Stands in `mutedBy` while CI fails on the finding's pull request, which may be too recent to be a finding itself. */
export const MUTED_BY_FAILING_CI = "failing-ci";

/** Fields of both an observation and a finding. `cause`, `muted` and `mutedBy` keep one problem from notifying twice. */
interface FindingFields {
  type: string;
  subject: Subject;
  summary: string;
  evidence: Evidence[];
  /** Gives the finding an issue of its own under this name, instead of the one issue for its type. */
  group?: string;
  /** Findings of one type that share a cause are one alert, however many join it. */
  cause?: string;
  /** True if another finding covers the same problem. This one is then reported, but notifies nobody. */
  muted?: boolean;
  /** The finding is muted while its subject has a finding of one of these types, from any audit. */
  mutedBy?: string[];
  /** For a finding on many headless runs, whose subject is the first: the latest run, and a hash of their folder. */
  runs?: { latest: string; folder: string };
  /** For an agent's push: the short SHAs of the branch's head before and after it. */
  pushed?: { from: string; to: string };
  /** For a commit that was pushed: its short SHA and those of the next commits, by which its push is recognised. */
  laterHeads?: string[];
}

/** A problem that an audit saw. Its text is raw and uncut, and gives times, not ages, so that it stays the same. */
export interface Observation extends FindingFields {
  isUnchecked?: never;
  /** When the problem began or happened, if the evidence says. */
  since?: number;
  /** Overrides the rule's severity. */
  severity?: Severity;
  /** Tells apart two incidents on one subject. */
  occurrence?: string;
}

/** An observation with an id, redacted and cut. This is the form that is stored. */
export interface Finding extends FindingFields {
  id: string;
  severity: Severity;
  since: number;
  /** Set if its evidence is dated later than `since`, as when this machine's clock is behind. */
  datedAt?: number;
  /** For a finding on a session: the watched repository that the session works in, or the empty string if none. */
  worksIn?: string;
}

/** What an audit saw end a condition, such as the commit on which CI passed again. */
export interface Resolution {
  by: Evidence;
  at?: number;
}

/** `silenced` and `lowered` (to LOW) end only a finding's place on its issue. */
export const ENDINGS = ["fixed", "acknowledged", "turned-off", "expired", "silenced", "lowered"] as const;

/** Why a finding ended, and when. `by` is the fix, the operator, or the change to the config. */
export interface Ending {
  reason: (typeof ENDINGS)[number];
  at: number;
  by?: Evidence;
}

/** Something that an audit could not decide. Without a type or a subject, it covers all types or all subjects. */
export interface Unchecked {
  isUnchecked: true;
  type?: string;
  subject?: string;
  reason: string;
  /** True if a read failed, as opposed to there being nothing to read. */
  failed?: boolean;
  /** True if it is listed only when it keeps a condition open, because another item already gives the cause. */
  isOnlyForOpen?: boolean;
}

/** A finding's id begins with its type. */
export function findingTypeOf(id: string): string {
  return id.split(":")[0] ?? "";
}

export function isAtLeast(severity: Severity, minimum: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(minimum);
}

/** Worst first, then oldest first. */
export function byUrgency(a: Pick<Finding, "severity" | "since">, b: Pick<Finding, "severity" | "since">): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || a.since - b.since;
}

export function idsOf(findings: Finding[]): string[] {
  return findings.map(({ id }) => id);
}
