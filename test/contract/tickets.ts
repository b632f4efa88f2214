import { describe, expect, it } from "vitest";
import { named } from "../support/run.js";
import { adapterOn, type Stage, watcherOf } from "../support/stage.js";
import { TICKET_AUDITS, TICKET_LABELS } from "../support/tickets.js";

const ONLY = ["--only", TICKET_AUDITS.join(",")];
const FIX = ["--config", "fix: [state-labels, dependency-links]"];

/** One fault of each type, with healthy issues around them that come close to being one. */
async function plantFaults(stage: Stage) {
  await stage.defineLabels(...TICKET_LABELS);
  // By title alone, "Beta" would come first.
  const early = await stage.defineMilestone("Preview", "2030-01-01T00:00:00Z");
  const late = await stage.defineMilestone("Beta", "2030-06-01T00:00:00Z");
  const planned = (title, type) => stage.fileTicket(title, ["State/Verified", type, "Priority/High"]);
  const [legendary, epic] = [await planned("Legendary", "Type/Legendary"), await planned("Epic", "Type/Epic")];
  await stage.dependOn(legendary, epic);
  const task = async (state, { type = "Type/Task", priority = "Priority/Medium", under = epic, ...details } = {}) => {
    const number = await stage.fileTicket("Work", [state, type, priority].flat().filter(Boolean), {
      milestone: early,
      ...details,
    });
    if (under) await stage.dependOn(under, number);
    return number;
  };
  const close = (number) => stage.editIssue(number, "alice", { open: false }).then(() => number);

  const [lonely, small, finished] = [
    await planned("Lonely", "Type/Epic"),
    await planned("Small", "Type/Epic"),
    await planned("Old", "Type/Epic"),
  ];
  await stage.dependOn(small, legendary);
  await task("State/Verified", { under: small });
  await task("State/In Progress", { under: lonely });
  await close(await task("State/Completed", { under: lonely }));
  await stage.dependOn(await task("State/Verified", { under: null }), finished);
  await stage.setLabels(await close(finished), ["State/Completed", "Type/Epic"]);
  await task("State/Unverified", { priority: null, milestone: undefined });
  await task("State/In Progress", { type: "Type/Bug", milestone: late });
  await task("State/Verified", { type: "Type/Bug", priority: "Priority/Critical" });
  const [reviewed, merged] = [await task("State/In Review"), await task("State/In Review")];
  const pull = await stage.openPull("Under review", { body: `Closes #${reviewed}` });
  await stage.merge(await stage.openPull("A part", { body: `Refs #${merged}` }), "squash");

  const faults = {
    closed_wrong_state: await close(await task("State/In Progress")),
    in_review_but_merged: merged,
    in_review_without_pr: await task("State/In Review"),
    multiple_state_labels: await task(["State/Verified", "State/In Progress"]),
    priority_inversion: await task("State/In Progress", { milestone: late }),
    ci_blocker_waiting: await task("State/Verified", { priority: "Priority/CI-Blocker" }),
    missing_state_label: await task(null),
    missing_type_label: await task("State/Verified", { type: null }),
    missing_priority_label: await task("State/Verified", { priority: null }),
    missing_milestone: await task("State/Verified", { milestone: undefined }),
    missing_parent_epic: await task("State/Verified", { under: null, body: `Parent: #${epic}` }),
    epic_without_legendary: lonely,
    epic_too_small: small,
    no_improvement_tickets: "main",
  };
  return { faults, epic, reviewed, pull };
}

/** What the ticket audits must do on every forge. */
export function ticketContract(newStage: () => Promise<Stage>) {
  describe("tickets", () => {
    it("finds each planted fault and nothing else, and corrects the two that are certain", async () => {
      const stage = await newStage();
      const watcher = watcherOf(stage);
      const { faults, epic, reviewed, pull } = await plantFaults(stage);
      const { closed_wrong_state: closed, missing_parent_epic: orphan, ...others } = faults;
      const listed = (planted) =>
        Object.entries(planted)
          .map((pair) => pair.join(" "))
          .sort();
      const fixes = ({ responses }) =>
        responses
          .filter(({ kind }) => kind.startsWith("fix-"))
          .map(({ status, kind, target }) => `${status} ${kind} ${target}`);
      const labelsOf = async (number) => (await stage.issues()).find((issue) => issue.number === number).labels.sort();
      watcher.wait(31);

      const report = await watcher.check([...ONLY, ...FIX]);
      expect(named(report.findings)).toEqual(listed(faults));
      expect(report.audits.flatMap(({ unchecked }) => unchecked)).toEqual([]);
      expect(fixes(report)).toEqual([`planned fix-labels #${closed}`, `planned fix-link #${orphan}`]);
      expect(await (await adapterOn(stage)).reader.issuesOfPull(pull.number)).toEqual([reviewed]);

      // In the same cycle as its first issues, whose links to these two count as an update of them.
      expect(fixes(await watcher.apply(...ONLY, ...FIX))).toEqual([
        `done fix-labels #${closed}`,
        `done fix-link #${orphan}`,
      ]);
      expect(await labelsOf(closed)).toEqual(["Priority/Medium", "State/Completed", "Type/Task"]);
      expect(await stage.dependenciesOf(epic)).toContain(orphan);
      // By now the watchdog has issues of its own, with no milestone and no Epic.
      expect(named((await watcher.check(ONLY)).findings)).toEqual(listed(others));

      // Someone undoes the correction, and this run has no state to remember it by.
      await stage.setLabels(closed, ["State/In Progress"]);
      expect(fixes(await watcher.check([...ONLY, ...FIX, "--apply"]))).toEqual([`skipped fix-labels #${closed}`]);
      expect(await labelsOf(closed)).toEqual(["State/In Progress"]);
    });

    it("skips them all, with the reason, where the repository has none of the labels", async () => {
      const stage = await newStage();
      await stage.defineLabels("bug", "enhancement");
      await stage.fileTicket("Unlabelled", []);
      const { audits, code } = await watcherOf(stage).check(ONLY);
      expect(audits).toHaveLength(5);
      for (const audit of audits)
        expect(audit).toMatchObject({ status: "skipped", reason: expect.stringContaining("does not use") });
      expect(code).toBe(0);
    });
  });
}
