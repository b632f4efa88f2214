// The tests that the audits of issues ("tickets") must pass on every forge.
// An Epic is an issue that groups tasks, and a Legendary is an issue that groups Epics.
import { describe, expect, it } from "vitest";
import { named } from "../support/run.js";
import { connectAdapter, createWatchdogCli, type TestRepository } from "../support/test-repository.js";
import { TICKET_AUDITS, TICKET_LABELS } from "../support/tickets.js";

const ONLY_TICKET_AUDITS = ["--only", TICKET_AUDITS.join(",")];
const ENABLE_FIXES = ["--config", "fix: [state-labels, dependency-links]"];

/** Creates one faulty issue for each finding type, and healthy issues that come close to being faulty. */
async function createFaultyIssues(testRepo: TestRepository) {
  await testRepo.defineLabels(...TICKET_LABELS);
  // The titles sort the other way round, so the test shows that milestones are ordered by due date.
  const early = await testRepo.defineMilestone("Preview", "2030-01-01T00:00:00Z");
  const late = await testRepo.defineMilestone("Beta", "2030-06-01T00:00:00Z");
  const createPlanned = (title, type) => testRepo.fileTicket(title, ["State/Verified", type, "Priority/High"]);
  const [legendary, epic] = [
    await createPlanned("Legendary", "Type/Legendary"),
    await createPlanned("Epic", "Type/Epic"),
  ];
  await testRepo.dependOn(legendary, epic);
  const createTask = async (
    state,
    { type = "Type/Task", priority = "Priority/Medium", parent = epic, ...details } = {},
  ) => {
    const number = await testRepo.fileTicket("Work", [state, type, priority].flat().filter(Boolean), {
      milestone: early,
      ...details,
    });
    if (parent) await testRepo.dependOn(parent, number);
    return number;
  };
  const close = (number) => testRepo.editIssue(number, "alice", { open: false }).then(() => number);

  const [withoutLegendary, small, finished] = [
    await createPlanned("Lonely", "Type/Epic"),
    await createPlanned("Small", "Type/Epic"),
    await createPlanned("Old", "Type/Epic"),
  ];
  await testRepo.dependOn(small, legendary);
  await createTask("State/Verified", { parent: small });
  await createTask("State/In Progress", { parent: withoutLegendary });
  await close(await createTask("State/Completed", { parent: withoutLegendary }));
  await testRepo.dependOn(await createTask("State/Verified", { parent: null }), finished);
  await testRepo.setLabels(await close(finished), ["State/Completed", "Type/Epic"]);
  await createTask("State/Unverified", { priority: null, milestone: undefined });
  await createTask("State/In Progress", { type: "Type/Bug", milestone: late });
  await createTask("State/Verified", { type: "Type/Bug", priority: "Priority/Critical" });
  const [reviewed, merged] = [await createTask("State/In Review"), await createTask("State/In Review")];
  const pull = await testRepo.openPull("Under review", { body: `Closes #${reviewed}` });
  await testRepo.merge(await testRepo.openPull("A part", { body: `Refs #${merged}` }), "squash");

  const fixed = await createTask("State/In Progress");
  await testRepo.merge(await testRepo.openPull("All of it", { body: `Closes #${fixed}` }), "squash");

  const faults = {
    closed_wrong_state: fixed,
    in_review_but_merged: merged,
    in_review_without_pr: await createTask("State/In Review"),
    multiple_state_labels: await createTask(["State/Verified", "State/In Progress"]),
    priority_inversion: await createTask("State/In Progress", { milestone: late }),
    ci_blocker_waiting: await createTask("State/Verified", { priority: "Priority/CI-Blocker" }),
    missing_state_label: await createTask(null),
    missing_type_label: await createTask("State/Verified", { type: null }),
    missing_priority_label: await createTask("State/Verified", { priority: null }),
    missing_milestone: await createTask("State/Verified", { milestone: undefined }),
    missing_parent_epic: await createTask("State/Verified", { parent: null, body: `Parent: #${epic}` }),
    epic_without_legendary: withoutLegendary,
    epic_too_small: small,
    no_improvement_tickets: "main",
  };
  return { faults, epic, reviewed, pull };
}

export function ticketContract(createRepository: () => Promise<TestRepository>) {
  describe("tickets", () => {
    it("finds each faulty issue and no other, and fixes the two whose correction is certain", async () => {
      const testRepo = await createRepository();
      const watchdog = createWatchdogCli(testRepo);
      const { faults, epic, reviewed, pull } = await createFaultyIssues(testRepo);
      const { closed_wrong_state: closed, missing_parent_epic: orphan, ...others } = faults;
      const findingNames = (planted) =>
        Object.entries(planted)
          .map((pair) => pair.join(" "))
          .sort();
      const fixes = ({ responses }) =>
        responses
          .filter(({ kind }) => kind.startsWith("fix-"))
          .map(({ status, kind, target }) => `${status} ${kind} ${target}`);
      const labelsOf = async (number) =>
        (await testRepo.issues()).find((issue) => issue.number === number).labels.sort();
      watchdog.waitMinutes(31);

      const report = await watchdog.check([...ONLY_TICKET_AUDITS, ...ENABLE_FIXES]);
      expect(named(report.findings)).toEqual(findingNames(faults));
      expect(report.audits.flatMap(({ unchecked }) => unchecked)).toEqual([]);
      expect(fixes(report)).toEqual([`planned fix-labels #${closed}`, `planned fix-link #${orphan}`]);
      expect(await (await connectAdapter(testRepo)).reader.issuesOfPull(pull.number)).toEqual([reviewed]);

      // The watchdog's first issues are opened in this cycle too.
      // Their links update the two tickets, which must not block the fixes.
      expect(fixes(await watchdog.apply(...ONLY_TICKET_AUDITS, ...ENABLE_FIXES))).toEqual([
        `done fix-labels #${closed}`,
        `done fix-link #${orphan}`,
      ]);
      expect(await labelsOf(closed)).toEqual(["Priority/Medium", "State/Completed", "Type/Task"]);
      expect(await testRepo.dependenciesOf(epic)).toContain(orphan);
      // By now the watchdog has issues of its own, with no milestone and no Epic.
      expect(named((await watchdog.check(ONLY_TICKET_AUDITS)).findings)).toEqual(findingNames(others));

      // Someone undoes the correction, and this run has no state to remember it by.
      await testRepo.setLabels(closed, ["State/In Progress"]);
      expect(fixes(await watchdog.check([...ONLY_TICKET_AUDITS, ...ENABLE_FIXES, "--apply"]))).toEqual([
        `skipped fix-labels #${closed}`,
      ]);
      expect(await labelsOf(closed)).toEqual(["State/In Progress"]);
    });

    it("takes its completed label off a reopened issue, and reports an issue that is behind its pull request", async () => {
      const testRepo = await createRepository();
      const watchdog = createWatchdogCli(testRepo);
      await testRepo.defineLabels("State/In Progress", "State/In Review", "State/Completed");
      const reopened = await testRepo.fileTicket("Work", ["State/In Progress"]);
      const labels = async () => (await testRepo.issues()).find(({ number }) => number === reopened).labels;
      await testRepo.merge(await testRepo.openPull("All of it", { body: `Fixes #${reopened}` }), "squash");
      await watchdog.apply("--only", "ticket-states", ...ENABLE_FIXES);
      expect(await labels()).toEqual(["State/Completed"]);
      await testRepo.editIssue(reopened, "alice", { open: true });
      await watchdog.apply("--only", "ticket-states", ...ENABLE_FIXES);
      expect(await labels()).toEqual([]);

      const quoted = await testRepo.fileTicket("Other work", ["State/In Review"]);
      await testRepo.openPull("The rest", { body: `Closes #${reopened}` });
      await testRepo.openPull("Bump pad", { body: `<blockquote>\n\nFixes #${quoted}\n\n</blockquote>` });
      watchdog.waitMinutes(7 * 60);
      expect(named((await watchdog.check(["--only", "ticket-states"])).findings)).toEqual([
        `in_review_without_pr ${quoted}`,
        `state_behind_pr ${reopened}`,
      ]);
    });

    it("skips every ticket audit, with the reason, if the repository has none of the labels", async () => {
      const testRepo = await createRepository();
      await testRepo.defineLabels("bug", "enhancement");
      await testRepo.fileTicket("Unlabelled", []);
      const { audits, code } = await createWatchdogCli(testRepo).check(ONLY_TICKET_AUDITS);
      expect(audits).toHaveLength(TICKET_AUDITS.length);
      for (const audit of audits)
        expect(audit).toMatchObject({ status: "skipped", reason: expect.stringContaining("does not use") });
      expect(code).toBe(0);
    });
  });
}
