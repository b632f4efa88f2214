import * as z from "zod";
import { amount, section, span } from "../config/fields.js";
import { failed } from "../model/errors.js";
import { type Audit, type Context, judgement, unread } from "./audit.js";
import { type Facts, readFacts } from "./pulls/facts.js";
import { approvedUnmerged, ciFailing, struggling, unreviewed } from "./pulls/remarks.js";
import { streakSchema } from "./pulls/streak.js";
import { triedSchema } from "./pulls/tried.js";

const settings = section({
  "unreviewed-after": span("24h").describe("How long a ready pull request may go without a review"),
  "approved-unmerged-after": span("6h").describe("How long an approved pull request may wait"),
  "ci-failing-after": span("2h").describe("How long a pull request's CI may fail"),
  "failed-attempts": amount(3, 1, 20).describe("Failed pushes, after the first failure, that mean it is struggling"),
});

/** By pull request number. */
const memory = z.record(z.string(), streakSchema.and(z.object({ tried: triedSchema.optional() })));

export type Setting = Context<z.output<typeof settings>, z.output<typeof memory>>;

export const prPipeline: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "pr-pipeline",
  description: "Pull requests get reviewed, pass CI and get merged",
  watches: ["sessions"],
  settings,
  memory,
  rules: {
    pr_unreviewed: {
      kind: "condition",
      severity: "medium",
      subject: "pr",
      title: "A pull request is waiting for a review",
      when: "Ready for `unreviewed-after` with no review. Drafts are exempt; a request, or the author's own comment, is no review",
      remedy: "Review it, or check that the agent that reviews is running. Mark it as a draft if it is not ready.",
      tallies: ["pipeline"],
    },
    pr_approved_unmerged: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "An approved pull request is not being merged",
      when: "It has had the approvals it needs for `approved-unmerged-after`, and is neither a draft nor in a merge queue",
      remedy: "Merge it, or clear what blocks it: a conflict, a failing check, or a merging agent that has stopped.",
      tallies: ["pipeline"],
    },
    pr_ci_failing: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "CI keeps failing on a pull request",
      when: "A required check has failed on its head for `ci-failing-after`, and does not also fail on the default branch",
      remedy: "Read the failing run and push a fix, or close the pull request if it is abandoned.",
      tallies: ["pipeline"],
    },
    struggling_pr: {
      kind: "condition",
      severity: "high",
      subject: "pr",
      title: "Repeated attempts to fix a pull request have failed",
      when: "After its first failure, `failed-attempts` more pushes failed, with no passing one between",
      remedy: "Have a person read the failures and tell the agent what it is missing, or take the pull request over.",
      tallies: ["pipeline", "struggling"],
      commentsOnPull: true,
    },
  },

  gather: readFacts,

  judge(facts, context) {
    const remarks = facts.pulls.flatMap((one) => [
      unreviewed(one, context),
      approvedUnmerged(one, facts.approvalsNeeded, context),
      ciFailing(one, facts, context),
      struggling(one, facts, context),
    ]);
    const streaks = facts.pulls.flatMap(({ pull, verdict, streak }) => {
      const kept =
        failed(verdict) || failed(streak)
          ? context.memory?.[pull.number]
          : streak && { ...streak, tried: facts.tried.get(pull.number) };
      return kept ? [[pull.number, kept] as const] : [];
    });
    return judgement([...remarks, facts.gap && unread(facts.gap)], Object.fromEntries(streaks));
  },
};
