import * as z from "zod";
import { amount, section } from "../config/fields.js";
import { unique } from "../model/collections.js";
import { NotApplicable } from "../model/errors.js";
import type { Branch, Protection } from "../model/forge.js";
import { count, listOf } from "../text/words.js";
import { type Audit, judgement, type Remark, stands } from "./audit.js";
import { demands } from "./ci/names.js";

const settings = section({
  "min-approvals": amount(1, 0, 100).describe("How many approvals protection must require"),
});

/** Each safeguard that was ever seen in place, by the name in `Safeguard.keys`. */
const memory = z.object({ had: z.array(z.string()) });

interface Safeguard {
  type: string;
  /** Null if it cannot be seen. */
  inPlace: boolean | null;
  /** What is remembered of it: the parts now in place, and the parts now lacking. */
  keys: { present: string[]; lacking: string[] };
  summary: string;
  /** The type of a finding that explains this one. */
  cause?: string;
}

function safeguards(protection: Protection, wantedChecks: string[], wantedApprovals: number): Safeguard[] {
  const { exists, requiresChecks, checks, approvals } = protection;
  const whole = (type: string, inPlace: boolean | null, summary: string, cause?: string): Safeguard => ({
    type,
    inPlace,
    keys: { present: inPlace ? [type] : [], lacking: [type] },
    summary,
    cause,
  });
  const demanded = wantedChecks.filter((wanted) => checks.some((pattern) => demands(pattern, wanted)));
  const lacking = wantedChecks.filter((wanted) => !demanded.includes(wanted));
  const unprotected = exists ? undefined : "no_branch_protection";
  return [
    whole("no_branch_protection", exists, "No protection rule covers the branch."),
    whole("status_check_disabled", requiresChecks, "Protection requires no status checks.", unprotected),
    {
      type: "required_check_missing",
      inPlace: lacking.length === 0 || (requiresChecks === null ? null : false),
      keys: { present: demanded.map((name) => `check ${name}`), lacking: lacking.map((name) => `check ${name}`) },
      summary: `Protection does not require ${listOf(lacking)}.`,
      cause: unprotected ?? (requiresChecks === false ? "status_check_disabled" : undefined),
    },
    whole(
      "approvals_not_required",
      wantedApprovals === 0 || (approvals === null ? null : approvals >= wantedApprovals),
      `Protection requires ${count(approvals ?? 0, "approval")}, and should require ${wantedApprovals}.`,
      unprotected,
    ),
  ];
}

export const branchProtection: Audit<
  z.output<typeof settings>,
  { branch: Branch; protection: Protection },
  z.output<typeof memory>
> = {
  id: "branch-protection",
  description: "The default branch is protected, and requires checks and approvals",
  settings,
  memory,
  rules: {
    no_branch_protection: {
      kind: "condition",
      severity: "critical",
      subject: "branch",
      title: "The default branch is not protected",
      when: "No rule covers the default branch",
      remedy: "Add a protection rule or ruleset for the branch that requires a pull request and passing checks.",
      tallies: ["quality"],
      dispatch: "quality-enforcer",
    },
    status_check_disabled: {
      kind: "condition",
      severity: "critical",
      subject: "branch",
      title: "Branch protection requires no checks",
      when: "A rule covers the default branch, but requires no checks",
      remedy: "Turn on required status checks in the branch's protection rule.",
      tallies: ["quality"],
      dispatch: "quality-enforcer",
    },
    required_check_missing: {
      kind: "condition",
      severity: "high",
      subject: "branch",
      title: "Branch protection lacks a required check",
      when: "A check in `required-checks` is not required by protection",
      remedy: "Add the check to the branch's protection rule, or take it out of required-checks.",
      tallies: ["quality"],
    },
    approvals_not_required: {
      kind: "condition",
      severity: "high",
      subject: "branch",
      title: "Branch protection requires too few approvals",
      when: "Protection requires fewer approvals than `min-approvals`",
      remedy: "Require approvals in the branch's protection rule, or lower audits.branch-protection.min-approvals.",
      tallies: ["quality"],
    },
  },

  async gather({ forge }) {
    const [branch, protection] = await Promise.all([forge.branch(), forge.protection()]);
    if (!protection.offered) throw new NotApplicable("This repository's plan does not offer branch protection.");
    return { branch, protection };
  },

  judge({ branch, protection }, { config, settings, memory, standing }) {
    const all = safeguards(protection, config["required-checks"], settings["min-approvals"]);
    const expected = config["require-pull-requests"] === true;
    const filed = (type: string): boolean => stands(standing, type, branch.name);
    // With state lost, an issue that would not have been filed at LOW is the proof that the safeguard was once there.
    const had = memory?.had ?? all.flatMap(({ type, keys }) => (filed(type) && !expected ? keys.lacking : []));

    const remarks = all.map(({ type, inPlace, keys, summary, cause }): Remark | undefined => {
      if (inPlace) return undefined;
      if (cause) return filed(type) ? { type, reason: `Cannot be judged while ${cause} holds.` } : undefined;
      if (inPlace === null) {
        return {
          type,
          reason: "The token cannot see this part of classic branch protection. Move the rule to a ruleset.",
        };
      }
      const removed = keys.lacking.some((key) => had.includes(key));
      return {
        type,
        subject: { kind: "branch", id: branch.name, url: branch.url },
        severity: expected || removed ? undefined : "low",
        summary: removed ? `${summary} This was in place in an earlier cycle.` : summary,
        evidence: [{ text: "Protection settings", url: protection.url }],
      };
    });
    return judgement(remarks, { had: unique([...had, ...all.flatMap(({ keys }) => keys.present)]) });
  },
};
