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
  "watchdog",
] as const;

export interface Subject {
  kind: (typeof SUBJECT_KINDS)[number];
  id: string;
  url?: string;
}

export interface Evidence {
  text: string;
  url?: string;
}

/** The lines of the health report that a finding can count towards. */
export type Tally =
  | "quality"
  | "states"
  | "priority"
  | "pipeline"
  | "supervisors"
  | "links"
  | "introspection"
  | "misbehavior"
  | "stuck"
  | "context"
  | "conflicts"
  | "struggling";

export const ROLES = ["quality-enforcer", "state-reconciler", "test-skipper"] as const;
export type Role = (typeof ROLES)[number];

/** A row of the catalogue, as its audit declares it. */
export interface RuleDefinition {
  /** A condition holds for a while and resolves. An incident happened, and stays until acknowledged. */
  kind: "condition" | "incident";
  severity: Severity;
  subject: Subject["kind"];
  title: string;
  when: string;
  remedy: string;
  tallies: Tally[];
  /** What its issue is always labelled, created if missing. A `high-bug` is a bug of high priority. */
  label?: "ci-blocker" | "bug" | "high-bug" | "needs-feedback";
  /** Post on the status issue, as well as filing an issue or instead of it. */
  alert?: "also" | "only";
  /** Keep one comment current on the pull request that is its subject. */
  commentsOnPull?: boolean;
  /** Its audit has counted the sightings that a MEDIUM condition waits for. */
  counted?: boolean;
  /** The agent to send, if the config names one for this role. */
  dispatch?: Role;
}

export interface Rule extends RuleDefinition {
  type: string;
  audit: string;
}

/** Every rule, by finding type. */
export type Catalogue = ReadonlyMap<string, Rule>;

/** How a finding stands to others, so that one trouble is told once. */
export interface Kinship {
  /** Findings of one type that share a cause are one alert, however many join it. */
  cause?: string;
  /** Another finding speaks for this one, which is reported but notifies nobody. */
  muted?: boolean;
  /** It is muted while its subject has a finding of one of these types, from any audit. */
  mutedBy?: string[];
}

/** What an audit saw. Its text is raw and uncut, and gives times rather than ages so that it stays the same. */
export interface Observation extends Kinship {
  type: string;
  subject: Subject;
  summary: string;
  evidence: Evidence[];
  /** When it began or happened, if the evidence says. */
  since?: number;
  /** In place of the rule's. */
  severity?: Severity;
  /** Tells apart two incidents on one subject. */
  occurrence?: string;
  /** Gives it an issue of its own under this name, apart from others of its type. */
  group?: string;
}

/** An observation with an identity, redacted and cut. This is the form that is stored. */
export interface Finding extends Kinship {
  id: string;
  type: string;
  severity: Severity;
  subject: Subject;
  summary: string;
  evidence: Evidence[];
  since: number;
  group?: string;
}

/** Something an audit could not decide. With no type or subject it covers them all. */
export interface Unchecked {
  type?: string;
  subject?: string;
  reason: string;
  /** A read failed, as opposed to there being nothing to read. */
  failed?: boolean;
}

/** A finding's id begins with its type. */
export function typeOf(id: string): string {
  return id.split(":")[0] ?? "";
}

export function atLeast(severity: Severity, floor: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(floor);
}

/** Worst first, then oldest first. */
export function byUrgency(a: Pick<Finding, "severity" | "since">, b: Pick<Finding, "severity" | "since">): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || a.since - b.since;
}

/** Opens each line of evidence that comes from the agents' sessions, which a pull request's comment lists apart. */
export const TRIED = "Tried";

export function idsOf(findings: Finding[]): string[] {
  return findings.map(({ id }) => id);
}
