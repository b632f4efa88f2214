// Tests which labels form a family, given the names in the config.
import { expect, it } from "vitest";
import { labelsSection } from "../../../src/config/labels.js";
import { familyMatcher, isLabelNamed } from "../../../src/model/labels.js";
import { ticketWorld } from "../../support/tickets.js";

const states = (...names: string[]) =>
  Object.fromEntries(
    names.map((name, index) => [["in-progress", "in-review", "completed", "unverified"][index], name]),
  );

it.each([
  ["state", states("status: doing"), ["Status:Blocked", "🚧 status: blocked"], ["status page", "area: status"]],
  ["state", states("S-doing"), ["S-blocked", "s - blocked"], ["Security", "S3", "server-side"]],
  ["state", states("S-waiting-on-author", "S-waiting-on-review", "S-waiting-on-merge"), ["S-blocked"], []],
  ["state", states("[Status] Doing"), ["[Status] Blocked"], ["[Type] Bug", "status"]],
  ["state", states("status_doing"), ["status_blocked"], ["statusbar"]],
  ["state", states("bot-doing", "bot-review", "bot-done"), ["bot-todo"], ["bots", "bottleneck"]],
  ["state", states("in progress", "in review", "done"), ["In-Review"], ["in parser", "invalid"]],
  ["state", states("needs-work", "needs-review"), ["needs work"], ["needs-docs"]],
  ["state", states("🏗 status: doing"), ["⛔️ status: dropped", ":zzz: status: paused"], ["🏗 aspect: build"]],
  ["state", states("🚦 doing", "🚦 review"), ["🚦 blocked"], ["🐛 bug", "blocked"]],
  ["state", states("\u2699\ufe0f doing", "👀 review"), ["\u2699 doing"], ["👀 help wanted"]],
  ["state", { ...states("ai:state:doing"), bug: "ai:type:bug" }, ["ai:state:todo"], ["ai:type:chore", "ai:fast"]],
  ["state", { ...states("ai:doing"), watchdog: "ai:watchdog" }, ["ai:todo"], ["ai:watchdog"]],
  ["type", { bug: "type::bug" }, ["type::feature"], ["typescript"]],
  ["type", { bug: "bug :bug:" }, [], ["bug :fire:", "bug: minor"]],
  ["type", { epic: "v2 epic", bug: "a bug" }, [], ["v1", "a question"]],
  ["priority", { critical: "P0" }, ["P3", "p4: someday"], ["Performance", "p2p", "P"]],
  ["priority", { critical: "sev1-outage", high: "sev2-degraded" }, ["sev3-minor"], ["several"]],
  ["priority", { critical: "🔴", high: "🟠" }, ["🟠"], ["🟢"]],
])("the %s family of %j has %j, and not %j", (family, names, members, others) => {
  expect([...members, ...others].filter(familyMatcher(family, labelsSection.parse(names)))).toEqual(members);
});

async function findingsWith(labels, ...issues: string[][]) {
  const config = JSON.stringify({ labels, findings: { missing_milestone: false, missing_parent_epic: false } });
  const { fileIssue, audit } = ticketWorld(["labels-and-links", "ticket-states"], config, Object.values(labels));
  for (const names of issues) fileIssue(names);
  return (await audit()).found;
}

it("judges issues by families whose prefix ends in a hyphen", async () => {
  const labels = { ...states("S-doing", "S-review", "S-done", "S-new"), bug: "C-bug" };
  const issues = [["S-blocked", "C-feature"], ["S-blocked", "S-doing", "C-bug"], ["S-new"]];
  expect(await findingsWith(labels, ...issues)).toEqual(["missing_type_label 3", "multiple_state_labels 2"]);
});

it("takes an unnamed label whose prefix two families share as neither a second state nor a missing one", async () => {
  const labels = { ...states("ai:doing", "ai:review"), bug: "ai:bug" };
  const issues = [["ai:doing", "ai:chore"], ["ai:todo", "ai:bug"], ["ai:bug"]];
  expect(await findingsWith(labels, ...issues)).toEqual(["missing_state_label 3"]);
});

it("knows a label by its name without its emoji, unless the config's name has one", async () => {
  const { fileIssue, audit } = ticketWorld("ticket-states", "", ["State/In Review 👀"]);
  fileIssue(["State/In Review 👀"]);
  expect((await audit()).found).toEqual(["in_review_without_pr 1"]);
  expect(isLabelNamed("🟡 priority", "🔴 priority")).toBe(false);
});

it("does not call a label missing where only its separator differs", async () => {
  const labels = { ...states("status/doing"), high: "priority/P1" };
  const issues = [["status/doing", "priority:P0"], ["status-todo"], ["statusbar"]];
  expect(await findingsWith(labels, ...issues)).toEqual(["missing_state_label 3"]);
});

it("asks for no type or priority where the only such label shares the states' prefix", async () => {
  const labels = { ...states("ai:doing", "ai:review"), epic: "ai:epic", critical: "ai:urgent" };
  expect(await findingsWith(labels, ["ai:doing"])).toEqual([]);
});
