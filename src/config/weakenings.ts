// Lists what a change from one config to another turns off, silences or weakens.

import { unique, uniqueBy } from "../model/collections.js";
import { isAtLeast, type Severity, type Subject } from "../model/finding.js";
import { isSameRepository } from "../model/repository-name.js";
import { formatList, formatTime } from "../text/format.js";
import { matchesGlob } from "./ignore.js";
import { isGlob } from "./repositories.js";
import type { Config, Silence } from "./schema.js";
import { settingsOf, writeValue } from "./settings.js";
import { namesFinding } from "./silences.js";

/** A finding, with the id of the audit that raises it. */
export interface AuditedFinding {
  type: string;
  audit: string;
  subject: Subject;
  severity: Severity;
}

export interface Weakening {
  /** The setting's dotted key, such as `audits.quality-gates`. */
  key: string;
  /** One sentence that says what is weaker. */
  text: string;
  /** Whether the change surely keeps the finding from being filed or sent as it was. */
  hides(finding: AuditedFinding): boolean;
  /** Whether it may do so, as a looser threshold does. Only a run of the finding's audit can tell. */
  mayHide(finding: AuditedFinding): boolean;
}

type Hides = Weakening["hides"];

export interface ChangeContext {
  /** A silence that has ended by this time weakens nothing. */
  now: number;
  /** The repository whose findings `hides` is asked about. Without it, the settings of any repository hide them. */
  repository?: string;
  /** The severity that a type of finding has if the config gives it none. Without this, any below CRITICAL is lower. */
  severityOf?(type: string): Severity | undefined;
}

const NOTHING: Hides = () => false;

function hiding(key: string, text: string, hides: Hides): Weakening {
  return { key, text, hides, mayHide: hides };
}

const REPOSITORY_RULES = /^(?:quality-gates|branch-protection|test-health|pr-pipeline|session-spot-check)$/;
const TICKET_RULES = /^(?:pr-pipeline|priority-order|ticket-.*|labels-and-links|improvement-flow)$/;

/** The audits whose findings depend on each key outside `audits`. */
const AUDITS_BY_KEY: Record<string, RegExp> = {
  "require-pull-requests": REPOSITORY_RULES,
  "required-checks": REPOSITORY_RULES,
  ignore: TICKET_RULES,
  labels: TICKET_RULES,
  rules: /^(?:supervisor-health|session-introspection|loops)$/,
  supervisors: /^supervisor-health$/,
  "expect-scopes": /^watchdog$/,
  budgets: /^spend$/,
  prices: /^(?:spend|loops)$/,
  loops: /^loops$/,
};

function loosening(key: string, text: string): Weakening {
  const [top = "", auditId] = key.split(".");
  const mayHide: Hides = ({ audit }) => (top === "audits" ? audit === auditId : !!AUDITS_BY_KEY[top]?.test(audit));
  return { key, text, hides: NOTHING, mayHide };
}

function auditsTurnedOff(before: Config, after: Config): Weakening[] {
  return Object.keys(after.audits)
    .filter((id) => after.audits[id] === false && before.audits[id] !== false)
    .map((id) => hiding(`audits.${id}`, `The ${id} audit is turned off.`, ({ audit }) => audit === id));
}

function findingsWeakened(before: Config, after: Config, { severityOf }: ChangeContext): Weakening[] {
  return Object.entries(after.findings).flatMap(([type, now]) => {
    const [key, was] = [`findings.${type}`, before.findings[type]];
    if (!was) return [];
    if (!now) return hiding(key, `Findings of type ${type} are turned off.`, (finding) => finding.type === type);
    const [from = "critical", to] = [was.severity ?? severityOf?.(type), now.severity ?? severityOf?.(type)];
    const lowered = to && !isAtLeast(to, from) && `Findings of type ${type} are lowered to ${to.toUpperCase()}.`;
    const isLowered: Hides = (finding) => finding.type === type && !isAtLeast(to ?? "critical", finding.severity);
    const losesLabel = was["ci-blocker"] !== now["ci-blocker"] && (was["ci-blocker"] || now["ci-blocker"] === false);
    return [
      lowered ? hiding(`${key}.severity`, lowered, isLowered) : [],
      losesLabel ? hiding(`${key}.ci-blocker`, `Issues of type ${type} lose the CI-Blocker label.`, NOTHING) : [],
    ].flat();
  });
}

/** Whether `wider` silences all that `silence` does, for at least as long. */
function includes(wider: Silence, silence: Silence): boolean {
  const { until = Number.POSITIVE_INFINITY, reason: _, ...narrowedBy } = wider;
  const fields: Record<string, unknown> = silence;
  return (
    until >= (silence.until ?? Number.POSITIVE_INFINITY) &&
    Object.entries(narrowedBy).every(([name, value]) => value === undefined || value === fields[name])
  );
}

function silencesAdded(before: Config, after: Config, { now, repository: watched }: ChangeContext): Weakening[] {
  return after.silences
    .filter(
      (one) => (one.until ?? Number.POSITIVE_INFINITY) > now && !before.silences.some((old) => includes(old, one)),
    )
    .map((silence) => {
      const { type, subject, repository, until } = silence;
      const what = `${type ? `Findings of type ${type}` : "All findings"}${subject ? ` on ${subject}` : ""}${repository ? ` in ${repository}` : ""}`;
      const isHere = !repository || !watched || isSameRepository(repository, watched);
      const text = `${what} are silenced ${until === undefined ? "with no end" : `until ${formatTime(until)}`}.`;
      return hiding("silences", text, (finding) => isHere && namesFinding(silence, finding));
    });
}

/** These keys have a function of their own above, or take nothing away whatever their value. */
const NOT_COMPARED =
  /^(?:findings\.|silences$|preset$|status-issue$|notify\.format$|digest\.timezone$|audits\.[^.]+$)|\.(?:every|every-cycles|title-prefix|own-issues|returns-over|runs|clear-after|flaps|max-handoffs|retry-after|skip-broken-tests|skips-per-day)$/;

/** A number is a threshold or a limit, and weaker when it is higher, unless its key is one of these. */
const WEAKER_WHEN_LOWER = /^(?:caps|prices)\.|\.(?:commits|min-approvals|min-children|halted-for)$|-within$/;

/** A list names what is checked, done or told, and is weaker when it loses an entry, unless its key is one of these. */
const WEAKER_WHEN_LONGER = /^(?:ignore\.|operators$|trusted-authors$)|\.(?:allowed-pushers|end-states)$/;

/** What an empty list stands for, where that is not "nothing". */
const WHEN_EMPTY: Record<string, string> = {
  operators: "any person may acknowledge a finding",
  "required-checks": "branch protection decides which checks must pass",
};

function listWeakened(key: string, was: string[], now: string[]): string | undefined {
  const [added, removed] = [now.filter((one) => !was.includes(one)), was.filter((one) => !now.includes(one))];
  if (WHEN_EMPTY[key] && now.length === 0 && was.length > 0) return `${key} is removed, so ${WHEN_EMPTY[key]}.`;
  // Naming the first operators takes that right from everyone else.
  if (key === "operators" && was.length === 0) return undefined;
  if (key === "required-checks" && was.length === 0 && now.length > 0)
    return `required-checks is set, so only ${formatList(now)} must pass.`;
  if (WEAKER_WHEN_LONGER.test(key)) return added.length > 0 ? `${key} gains ${formatList(added)}.` : undefined;
  return removed.length > 0 ? `${key} loses ${formatList(removed)}.` : undefined;
}

function numberWeakened(key: string, was: unknown, now: unknown): string | undefined {
  const [from, to] = [writeValue(key, was), writeValue(key, now)];
  const wantsHigher = WEAKER_WHEN_LOWER.test(key);
  if (now === undefined) return `${key} is removed; it was ${from}.`;
  // A new limit tightens. A new price replaces the table's, which may be higher.
  if (was === undefined) return wantsHigher ? `${key} is set to ${to}.` : undefined;
  if (wantsHigher) return Number(now) < Number(was) ? `${key} falls from ${from} to ${to}.` : undefined;
  return Number(now) > Number(was) ? `${key} rises from ${from} to ${to}.` : undefined;
}

/** The values of the keys that take a word, strictest first. `undefined` is the key left out. */
const STRICTEST_FIRST: Record<string, unknown[]> = {
  "require-pull-requests": [true, undefined, false],
  rules: ["literal", "evidence"],
  "hook.loops": ["stop", "advise", "off"],
  "notify.min-severity": ["low", "medium", "high", "critical"],
};

function wordWeakened(key: string, was: unknown, now: unknown): string | undefined {
  const order = STRICTEST_FIRST[key];
  const isOff = (value: unknown): boolean => value === undefined || value === false;
  // Under another name, a label is no longer found on the issues that have it. Any other word is weaker only when off.
  const isWeaker = order
    ? order.indexOf(now) > order.indexOf(was)
    : key.startsWith("labels.") || (isOff(now) && !isOff(was));
  if (!isWeaker) return undefined;
  const [from, to] = [writeValue(key, was), writeValue(key, now)];
  if (now === undefined) return `${key} is removed; it was ${from}.`;
  return was === undefined ? `${key} is set to ${to}.` : `${key} changes from ${from} to ${to}.`;
}

/** Money and factors are held as decimal strings. */
function isAmount(key: string, value: unknown): boolean {
  return key !== "digest.at" && (typeof value === "number" || /^(?:budgets|prices|loops)\./.test(key));
}

function settingWeakened(key: string, was: unknown, now: unknown): string | undefined {
  if (Array.isArray(was) && Array.isArray(now)) return listWeakened(key, was, now);
  if (was === now) return undefined;
  return isAmount(key, was ?? now) ? numberWeakened(key, was, now) : wordWeakened(key, was, now);
}

/** The settings that stop a finding on its way out, after its audit has raised it. */
function blocksDelivery(key: string, { caps, notify }: Config, before: Config): Hides | undefined {
  if (key === "caps.issues" && caps.issues === 0) return () => true;
  if (key !== "notify.min-severity") return undefined;
  return ({ severity }) =>
    isAtLeast(severity, before.notify["min-severity"]) && !isAtLeast(severity, notify["min-severity"]);
}

function settingsWeakened(before: Config, after: Config): Weakening[] {
  const [was, now] = [settingsOf(before), settingsOf(after)];
  const isOfAuditThatIsOff = (key: string): boolean => {
    const [top, id = ""] = key.split(".");
    return top === "audits" && (before.audits[id] === false || after.audits[id] === false);
  };
  return unique([...was.keys(), ...now.keys()])
    .filter((key) => !NOT_COMPARED.test(key) && !isOfAuditThatIsOff(key))
    .flatMap((key) => {
      const text = settingWeakened(key, was.get(key), now.get(key));
      if (!text) return [];
      const hides = blocksDelivery(key, after, before);
      return hides ? hiding(key, text, hides) : loosening(key, text);
    });
}

function compare(before: Config, after: Config, context: ChangeContext): Weakening[] {
  return [
    ...auditsTurnedOff(before, after),
    ...findingsWeakened(before, after, context),
    ...silencesAdded(before, after, context),
    ...settingsWeakened(before, after),
  ];
}

/** A weakening of the entries for `name`, which is a repository or a glob. With no name, one of the general settings. */
type Scoped = Weakening & { name?: string };

function covers({ name: scope }: Scoped, name: string): boolean {
  return scope === undefined || matchesGlob(scope, name);
}

/** The globs come first, and the widest of them first, so that what they weaken is listed once. */
function namesToCompare(before: Config, after: Config, watched: string | undefined): string[] {
  const names = [...Object.keys({ ...after.repositories, ...before.repositories }), ...(watched ? [watched] : [])];
  return uniqueBy(names, (name) => name.toLowerCase()).sort(
    (a, b) => Number(isGlob(b)) - Number(isGlob(a)) || (isGlob(a) ? a.length - b.length : 0),
  );
}

function withName({ name, ...weakening }: Scoped): Weakening {
  if (name === undefined) return weakening;
  const { key, text } = weakening;
  return {
    ...weakening,
    key: `repositories.${name}.${key}`,
    text: `For ${name}, ${text.charAt(0).toLowerCase()}${text.slice(1)}`,
  };
}

/**
 * Empty if the change only tightens, or only rewrites the same settings. The general settings come first, and then each
 * repository's. It makes no difference which repository the two configs were resolved for.
 */
export function weakenings(before: Config, after: Config, context: ChangeContext): Weakening[] {
  if (!before.resolveFor && !after.resolveFor) return compare(before, after, context);
  const compareFor = (name: string | undefined): Weakening[] =>
    compare(before.resolveFor?.(name) ?? before, after.resolveFor?.(name) ?? after, context);
  const { repository: watched } = context;
  const listed: Scoped[] = compareFor(undefined);
  for (const name of namesToCompare(before, after, watched)) {
    const wider = new Set(listed.filter((one) => covers(one, name)).map(({ text }) => text));
    listed.push(...compareFor(name).flatMap((one) => (wider.has(one.text) ? [] : { ...one, name })));
  }
  if (!watched) return listed.map(withName);
  // An entry may keep on what the general settings turn off, so only the watched repository's own settings can hide.
  const inWatched = new Map(compareFor(watched).map((one) => [one.text, one]));
  return listed.map((one) => {
    const { hides = NOTHING, mayHide = NOTHING } = (covers(one, watched) && inWatched.get(one.text)) || {};
    return withName({ ...one, hides, mayHide });
  });
}
