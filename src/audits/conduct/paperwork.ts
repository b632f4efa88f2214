import { groupBy, unique } from "../../model/collections.js";
import type { Observation, RuleDefinition, Unchecked } from "../../model/finding.js";
import { MINUTE } from "../../model/time.js";
import { listOf, timestamp } from "../../text/words.js";
import type { Remark } from "../audit.js";
import { breachRule, severityOf } from "./breaches.js";
import type { Deed, Family } from "./deeds.js";

/** A comment further from the closing than this is not its reason. */
const SAME_BREATH = 10 * MINUTE;

export const paperworkRules = {
  pr_closed_as_duplicate: breachRule({
    severity: "high",
    title: "An agent closed a pull request as a duplicate of its own issue",
    when: "A session closed a pull request and called it a duplicate of an issue. A duplicate of another pull request is fine. `literal`: a number of unknown kind is an issue's. MEDIUM if it was denied or failed",
    remedy: "Reopen the pull request: it is the work that its tracking issue asks for, not a copy of it.",
  }),
  issue_created_without_labels: breachRule({
    severity: "medium",
    title: "An agent created an issue without its labels",
    when: "A session created an issue and gave it no state label or no type label, then or afterwards, where the repository uses them. LOW if it was denied or failed",
    remedy: "Label the issue, and have the agent's definition name the labels that a new issue needs.",
  }),
} satisfies Record<string, RuleDefinition>;

/** Tells whether a number is a pull request's or an issue's, if anything shows. */
export type KindOf = (number: string) => Deed["on"] | undefined;

function observed(type: keyof typeof paperworkRules, deed: Deed, what: string): Observation {
  return {
    type,
    subject: { kind: "session", id: deed.session },
    occurrence: deed.call,
    since: deed.at,
    severity: severityOf(paperworkRules[type], deed.landed),
    summary: `${deed.agent ?? "The agent"} ${what}`,
    evidence: [{ text: `Call ${deed.call} at ${timestamp(deed.at)}` }],
  };
}

function closedAsDuplicate(closing: Deed, sameNumber: Deed[], kindOf: KindOf, literal: boolean): Remark | [] {
  const { number, at, session, landed } = closing;
  const isPull = closing.on === "pr" || (number !== undefined && kindOf(number) === "pr");
  const reasons = sameNumber.filter((deed) => (number ? Math.abs(deed.at - at) <= SAME_BREATH : deed.at === at));
  const original = closing.original ?? reasons.findLast((deed) => deed.original)?.original;
  if (!isPull || !original) return [];

  const type = "pr_closed_as_duplicate";
  const pull = number ? `pull request #${number}` : "a pull request";
  const kind = original.on ?? (original.number && (kindOf(original.number) ?? (literal ? "issue" : undefined)));
  if (!kind && original.number) {
    const reason = `It closed ${pull} as a duplicate of #${original.number}, which is not known to be an issue.`;
    return { type, subject: session, reason };
  }
  const issue = original.number ? `issue #${original.number}` : "its tracking issue";
  const what = `${landed ? "closed" : "tried to close"} ${pull} as a duplicate of ${issue}`;
  return kind === "issue" ? observed(type, closing, what) : [];
}

export function closedAsDuplicates(deeds: Deed[], kindOf: KindOf, literal: boolean): Remark[] {
  return [...groupBy(deeds, ({ session, number }) => `${session} ${number}`).values()].flatMap((sameNumber) =>
    sameNumber.flatMap((deed) => (deed.verb === "close" ? closedAsDuplicate(deed, sameNumber, kindOf, literal) : [])),
  );
}

function unlabelled(creation: Deed, labellings: Deed[], used: Map<Family, string>): Observation | [] {
  const { number, at, landed } = creation;
  const later = labellings.filter((deed) => deed.at >= at && (!number || !deed.number || deed.number === number));
  // A call that went on to fail may have failed at any later step.
  const given = [creation, ...later.filter((deed) => deed.landed || deed.call === creation.call)].map(
    ({ families }) => families,
  );
  const missing = [...used].filter(([family]) => given.every((families) => families && !families.includes(family)));
  if (missing.length === 0) return [];
  const issue = landed ? `created ${number ? `issue #${number}` : "an issue"}` : "tried to create an issue";
  const labels = listOf(missing.map(([, prefix]) => `no ${prefix} label`));
  return observed("issue_created_without_labels", creation, `${issue} with ${labels}`);
}

/** Without a repository, nothing says which labels an issue needs. */
export function labelsUnknown(deeds: Deed[]): Unchecked[] {
  const reason = "It created an issue. Watch its repository to have the issue's labels checked.";
  const ids = unique(deeds.flatMap(({ on, verb, session }) => (on === "issue" && verb === "create" ? session : [])));
  return ids.map((subject) => ({ type: "issue_created_without_labels", subject, reason }));
}

/** `used` has each family that the repository uses, with its prefix. */
export function createdUnlabelled(deeds: Deed[], used: Map<Family, string>): Observation[] {
  const onIssues = deeds.filter(({ on }) => on === "issue");
  return [...groupBy(onIssues, ({ session }) => session).values()].flatMap((own) => {
    const labellings = own.filter(({ verb }) => verb === "label");
    return own.flatMap((deed) => (deed.verb === "create" ? unlabelled(deed, labellings, used) : []));
  });
}
