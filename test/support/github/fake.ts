// Gives a test its own fake GitHub with one repository.
import { expect, onTestFinished } from "vitest";
import type { TestRepository } from "../test-repository.js";
import type { Repository } from "./repository.js";
import { startGitHub } from "./servers.js";

export { FINE_GRAINED_TOKEN, JOB_TOKEN } from "./servers.js";

const REVIEW_STATES = { approve: "APPROVED", changes: "CHANGES_REQUESTED", comment: "COMMENTED" };

/** The test fails at its end if any request or reply did not match GitHub's published schemas. */
export async function fakeGitHub({ empty = false } = {}) {
  const { fake, api, results, jobsOn } = await startGitHub();
  onTestFinished(async () => {
    await Promise.all([api.close(), results.close()]);
    expect([...api.errors, ...results.errors]).toEqual([]);
  });

  const repo = fake.addRepository("acme/shop");
  if (!empty) repo.push("Initial commit");

  return Object.assign(fake, { repo, job: jobsOn(repo), testRepo: asTestRepository(fake, repo, api.url) });
}

function asTestRepository(fake: { offset: number }, repo: Repository, apiUrl: string): TestRepository {
  return {
    kind: "github",
    apiUrl,
    repository: repo.name,
    token: "watcher-token-0123",
    mergeStyles: ["merge", "squash", "rebase"],
    now: repo.clock,
    async tick() {
      fake.offset += 1000;
    },
    async push(title, files) {
      Object.assign(repo.files, files);
      return repo.push(title);
    },
    async protect({ checks = [], approvals = 0 }) {
      const required_status_checks = checks.map((context) => ({ context }));
      const reviews = {
        dismiss_stale_reviews_on_push: false,
        require_code_owner_review: false,
        require_last_push_approval: false,
        required_review_thread_resolution: false,
      };
      repo.rules = [
        { type: "non_fast_forward" },
        checks.length > 0 && {
          type: "required_status_checks",
          parameters: { required_status_checks, strict_required_status_checks_policy: false },
        },
        checks.length + approvals > 0 && {
          type: "pull_request",
          parameters: { ...reviews, required_approving_review_count: approvals },
        },
      ].filter(Boolean);
    },
    status: async (sha, name, state) => void repo.checkRun(sha, name, state === "pending" ? null : state.toUpperCase()),
    openPull: async (title, options) => repo.openPull(title, options),
    pushTo: async (pull, options) => repo.pushTo(pull, options?.force, options?.files),
    labelPull: async (pull, label) => void Object.assign(pull, { labels: [label] }),
    async markReady(pull) {
      pull.draft = false;
      pull.timeline.push({ type: "READY_FOR_REVIEW_EVENT", createdAt: repo.stamp() });
    },
    async review(pull, author, verdict) {
      if (verdict === "request") pull.timeline.push({ type: "REVIEW_REQUESTED_EVENT", createdAt: repo.stamp() });
      else
        pull.reviews.push({
          id: String(repo.nextId()),
          author,
          state: REVIEW_STATES[verdict],
          submittedAt: repo.stamp(),
        });
    },
    merge: async (pull, style) => repo.merge(pull, style),
    defineLabels: async (...names) => void repo.labels.push(...names.map((name) => ({ name }))),
    issues: async () =>
      repo.issues.map(({ parent, subIssues, blockedBy, blocking, ...issue }) => structuredClone(issue)),
    comments: async (number) => repo.comments.filter((comment) => comment.number === number).map(({ body }) => body),
    createIssue: async (by, title, body) => repo.createIssue(by, title, body).number,
    defineMilestone: async (title, dueOn = null) => ({ title, dueOn }),
    async fileTicket(title, labels, { body = "", milestone = null } = {}) {
      return Object.assign(repo.createIssue("alice", title, body, labels), { milestone }).number;
    },
    setLabels: async (number, labels) => void repo.editIssue(number, "alice", { labels }),
    dependOn: async (issue, blocker) => repo.addDependency(repo.issue(issue), repo.issue(blocker)),
    dependenciesOf: async (number) => repo.issue(number).blockedBy.map((blocker) => blocker.number),
    editIssue: async (number, by, change) => void repo.editIssue(number, by, change),
  };
}
