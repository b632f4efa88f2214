// The branch-protection audit: checks that the default branch is protected, requires checks and approvals,
// and has not been weakened.

import * as z from "zod";
import { integerWithDefault, section } from "../../../config/fields.js";
import { unique } from "../../../model/collections.js";
import { isError, NotApplicable, type Result } from "../../../model/errors.js";
import { conditionRule, incidentRule } from "../../../model/finding.js";
import type { Branch, Protection } from "../../../model/forge.js";
import { formatList, pluralize } from "../../../text/format.js";
import { type Audit, isAnnounced, notChecked, notRead, type RuleResult, toJudgement } from "../../audit.js";
import { patternRequires } from "../shared-ci/check-names.js";
import { readConfiguredChecks } from "../shared-ci/verdict.js";
import { branchSubject } from "../subjects.js";
import { type CiSample, findLosses, type Losses, lastRequirementsSchema, readCiSamples } from "./losses.js";

const HIDDEN_FROM_TOKEN = "The token cannot see this part of classic branch protection. Move the rule to a ruleset.";

const settings = section({
  "min-approvals": integerWithDefault(1, 0, 100).describe("How many approvals protection must require"),
});

/** Stored between cycles. `had` holds the `presentKeys` of every `Safeguard` that was ever seen in place. */
const memory = z.object({ had: z.array(z.string()), last: lastRequirementsSchema });

interface Facts {
  branch: Branch;
  protection: Protection;
  /** The checks that the config requires. */
  wanted: string[];
  samples: Result<CiSample[]>;
}

export const branchProtection: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "branch-protection",
  description: "The default branch is protected, and requires checks and approvals",
  settings,
  memory,
  rules: {
    no_branch_protection: conditionRule("critical", "branch", {
      title: "The default branch is not protected",
      when: "No rule covers the default branch",
      remedy: "Add a protection rule or ruleset for the branch that requires a pull request and passing checks.",
      dispatch: "quality-enforcer",
    }),
    status_check_disabled: conditionRule("critical", "branch", {
      title: "Branch protection requires no checks",
      when: "A rule covers the default branch, but requires no checks",
      remedy: "Turn on required status checks in the branch's protection rule.",
      dispatch: "quality-enforcer",
    }),
    required_check_missing: conditionRule("high", "branch", {
      title: "Branch protection lacks a required check",
      when: "A check in `required-checks` is not required by protection",
      remedy: "Add the check to the branch's protection rule, or take it out of required-checks.",
      dispatch: "quality-enforcer",
      dispatchOnlyIfBlocker: true,
    }),
    approvals_not_required: conditionRule("high", "branch", {
      title: "Branch protection requires too few approvals",
      when: "Protection requires fewer approvals than `min-approvals`",
      remedy: "Require approvals in the branch's protection rule, or lower audits.branch-protection.min-approvals.",
      dispatch: "quality-enforcer",
      dispatchOnlyIfBlocker: true,
    }),
    protection_weakened: incidentRule("high", "branch", {
      title: "Branch protection was weakened",
      when: "Since the last cycle, protection has lost a required check that CI still runs, or a required approval, and no other finding reports that",
      remedy: "Restore the rule, and look at what was merged meanwhile. Close this issue if the change was meant.",
    }),
  },

  async gather({ forge }, { config, memory }) {
    const [branch, protection] = await Promise.all([forge.branch(), forge.protection()]);
    if (!protection.available) throw new NotApplicable("This repository's plan does not offer branch protection.");
    const wanted = await readConfiguredChecks(forge, config);
    return { branch, protection, wanted, samples: await readCiSamples(forge, protection, memory?.last) };
  },

  judge(facts, { config, settings, memory, announced, now }) {
    const { branch, protection, wanted, samples } = facts;
    const safeguards = safeguardsOf(protection, wanted, settings["min-approvals"]);
    const isExpected = config["require-pull-requests"] === true;
    const wasAnnounced = (type: string): boolean => isAnnounced(announced, type, branch.name);
    // A safeguard that is not expected and was never there is LOW, and gets no issue. So if `memory` is lost, an issue
    // proves that its safeguard was once in place.
    const had =
      memory?.had ?? safeguards.flatMap((one) => (wasAnnounced(one.type) && !isExpected ? one.missingKeys : []));

    const results = safeguards.map(({ type, inPlace, missingKeys, summary, cause }): RuleResult => {
      if (inPlace) return undefined;
      if (cause) return wasAnnounced(type) ? notChecked(`Cannot be judged until ${cause} is fixed.`, type) : undefined;
      if (inPlace === null) return notChecked(HIDDEN_FROM_TOKEN, type);
      const wasRemoved = missingKeys.some((key) => had.includes(key));
      return {
        type,
        subject: branchSubject(branch),
        severity: isExpected || wasRemoved ? undefined : "low",
        summary: wasRemoved ? `${summary} This was in place in an earlier cycle.` : summary,
        evidence: [{ text: "Protection settings", url: protection.url }],
      };
    });
    const alerts = toJudgement(results, null).findings.filter(
      ({ type, severity }) => severity !== "low" && config.findings[type] !== false,
    );
    const losses = findLosses(facts, memory?.last, now);
    const unreported = withoutReported(
      losses,
      alerts.map(({ type }) => type),
      wanted,
    );
    const weakened = [
      judgeLosses(unreported, facts, memory?.last?.since),
      isError(samples) ? notRead(samples, "protection_weakened") : undefined,
    ];
    const everHad = unique([...had, ...safeguards.flatMap(({ presentKeys }) => presentKeys)]);
    return toJudgement([...results, ...weakened], { had: everHad, last: losses.next });
  },
};

/** Leaves out each loss that a finding of one of the `alerting` types already reports. */
function withoutReported(losses: Losses, alerting: string[], wantedChecks: string[]): Losses {
  const isReportedBy = (type: string): boolean => alerting.includes(type) || alerting.includes("no_branch_protection");
  const isReported = (pattern: string): boolean =>
    isReportedBy("status_check_disabled") ||
    (isReportedBy("required_check_missing") && wantedChecks.some((wanted) => patternRequires(pattern, wanted)));
  return {
    ...losses,
    checks: losses.checks.filter((pattern) => !isReported(pattern)),
    approvals: isReportedBy("approvals_not_required") ? undefined : losses.approvals,
  };
}

/** `requiredSince` tells one loss from a later one of the same check, and is the same if a cycle is repeated. */
function judgeLosses({ checks, approvals }: Losses, { branch, protection }: Facts, requiredSince = 0): RuleResult {
  const sentences = [
    checks.length > 0 && `Protection no longer requires ${formatList(checks)}.`,
    approvals && `The required approvals fell from ${approvals.from} to ${approvals.to}.`,
  ];
  const summary = sentences.filter(Boolean).join(" ");
  if (!summary) return undefined;
  return {
    type: "protection_weakened",
    subject: branchSubject(branch),
    occurrence: `${requiredSince} ${summary}`,
    summary,
    evidence: [{ text: "Protection settings", url: protection.url }],
  };
}

/** One thing that branch protection should do, and the finding to report if it does not. */
interface Safeguard {
  type: string;
  /** Null if the token cannot see it. */
  inPlace: boolean | null;
  /** A key for each part that is in place. Each required check is a part. Other safeguards have just one part. */
  presentKeys: string[];
  /** A key for each part that is missing, if the safeguard is not in place. */
  missingKeys: string[];
  summary: string;
  /** The type of a broader finding that explains this one, and is reported instead. */
  cause?: string;
}

function safeguardsOf(protection: Protection, wantedChecks: string[], wantedApprovals: number): Safeguard[] {
  const { exists, requiresChecks, checks, approvals } = protection;
  const onePart = (type: string, inPlace: boolean | null, summary: string, cause?: string): Safeguard => {
    return { type, inPlace, presentKeys: inPlace ? [type] : [], missingKeys: [type], summary, cause };
  };
  const presentChecks = wantedChecks.filter((wanted) => checks.some((pattern) => patternRequires(pattern, wanted)));
  const missingChecks = wantedChecks.filter((wanted) => !presentChecks.includes(wanted));
  const cause = exists ? undefined : "no_branch_protection";
  return [
    onePart("no_branch_protection", exists, "No protection rule covers the branch."),
    onePart("status_check_disabled", requiresChecks, "Protection requires no status checks.", cause),
    {
      type: "required_check_missing",
      inPlace: missingChecks.length === 0 || (requiresChecks === null ? null : false),
      presentKeys: presentChecks.map((name) => `check ${name}`),
      missingKeys: missingChecks.map((name) => `check ${name}`),
      summary: `Protection does not require ${formatList(missingChecks)}.`,
      cause: cause ?? (requiresChecks === false ? "status_check_disabled" : undefined),
    },
    onePart(
      "approvals_not_required",
      wantedApprovals === 0 || (approvals === null ? null : approvals >= wantedApprovals),
      `Protection requires ${pluralize(approvals ?? 0, "approval")}, and should require ${wantedApprovals}.`,
      cause,
    ),
  ];
}
