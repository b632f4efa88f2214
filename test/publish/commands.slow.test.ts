// Tests the `/watchdog` commands through whole cycles: who may give them, what they silence, and how they are answered.
import { describe, expect, it } from "vitest";
import { renderText } from "../../src/report/terminal.js";
import { readMarker } from "../../src/text/marker.js";
import { broken, MINUTES_PER_DAY } from "../support/world.js";
import { startWatching } from "./webhook-world.js";

const RED = "critical_condition";
const BOTH = [`${RED} 1`, `${RED} 2`];
const incident = (subject, since) => ({ finding: `alerting_incident ${subject}`, since });

/** Starts with an issue that lists the observations. `say` comments on the issue of a type. */
async function withIssue(observations = BOTH, config = "operators: [alice, rita]") {
  const world = await startWatching(config);
  world.forge.issues.readers.push("rita");
  await world.step(observations);
  const issueOf = (type = RED) => world.issuesOf(type).at(-1);
  return Object.assign(world, {
    issueOf,
    say: (text, { on = RED, by = "alice" } = {}) => world.as(by).createComment(issueOf(on).number, text),
    ownComments: (type = RED, kind = "reply") =>
      world
        .commentsOn(type)
        .filter((body) => readMarker(body)?.kind === kind)
        .map((body) => body.slice(body.indexOf("\n") + 1)),
    statuses: async (minutes = 5, now = observations, options = {}) =>
      (await world.step(now, minutes, options)).findings.map(({ status }) => status),
  });
}

describe("snooze", () => {
  it("silences what the issue lists from the comment's time, says so once, and reminds at its end", async () => {
    const world = await withIssue();
    await world.say("/watchdog snooze 2h");
    expect(await world.statuses(30)).toEqual(["silenced", "silenced"]);
    expect(await world.statuses(85)).toEqual(["silenced", "silenced"]);
    const note = "snoozed by alice until 2027-01-01 14:05 UTC";
    expect(world.issueOf()).toMatchObject({ open: true, body: expect.stringContaining(note) });
    expect(world.issueOf().body).toContain("`/watchdog resume` ends the snooze");
    expect(world.issueOf("status").body).toMatch(
      /\| critical\\_condition on 1 and 2 \| alice, with `snooze` on #2 \| 2027-01-01 14:05/,
    );
    expect(world.webhook.bodies.flatMap(({ silences = [] }) => silences)).toEqual([
      {
        ...{ command: "snooze", by: "alice", issue: 2, type: RED, until: "2027-01-01T14:05:00.000Z" },
        findings: [`${RED}:1`, `${RED}:2`],
      },
    ]);

    expect((await world.step(BOTH)).posted).toBe(`+${RED}:1 +${RED}:2`);
    expect((await world.step(BOTH)).posted).toBe("");
    expect(world.ownComments()).toEqual([expect.stringMatching(/^Snoozed by alice until 2027-01-01 14:05 UTC: issue/)]);
    expect(world.ownComments(RED, "comment")).toEqual([expect.stringMatching(/^This is no longer silenced/)]);
    expect(world.issueOf("status").body).not.toContain("Silenced");
  });

  it.each(["2", "#2", "Issue #2", "`2`"])("covers only the subject %s", async (subject) => {
    const world = await withIssue();
    await world.say(`/watchdog snooze 1d ${subject}`);
    expect(await world.statuses()).toEqual(["due", "silenced"]);
  });

  it("does not cover a subject that joins later, and still tells of a fix", async () => {
    const world = await withIssue([`${RED} 1`]);
    await world.say("/watchdog snooze 1d");
    expect((await world.step(BOTH)).posted).toBe(`+${RED}:2`);
    await world.step([]);
    expect((await world.step([], 15)).posted).toBe(`-${RED}:1 -${RED}:2`);
    expect(world.issueOf()).toMatchObject({ open: false, body: expect.stringContaining("✅ Resolved") });
  });

  it("keeps muting the symptoms of what it covers", async () => {
    const observations = [`${RED} 1`, { finding: "high_condition 1", mutedBy: [RED] }];
    const world = await withIssue(observations);
    await world.say("/watchdog snooze 1d");
    expect(await world.statuses()).toEqual(["silenced", "muted"]);
  });

  it("is replaced by a shorter one, and ended by resume", async () => {
    const world = await withIssue();
    await world.say("/watchdog snooze 7d");
    await world.statuses();
    await world.say("/watchdog snooze 10m");
    expect([await world.statuses(), await world.statuses()]).toEqual([Array(2).fill("silenced"), ["due", "due"]]);
    await world.say("/watchdog snooze 7d");
    await world.statuses();
    await world.say("/watchdog resume");
    expect(await world.statuses()).toEqual(["due", "due"]);
    expect(world.ownComments().at(-1)).toBe("Resumed by alice.");
  });

  it("covers the whole type on an issue with more subjects than it can name", async () => {
    const many = Array.from({ length: 150 }, (_, n) => `${RED} ${n}`);
    const world = await withIssue(many);
    await world.say("/watchdog snooze 1d");
    expect(new Set(await world.statuses())).toEqual(new Set(["silenced"]));
  });

  it.each([
    ["the state is lost", (world) => Object.assign(world, { state: undefined })],
    ["the status issue is deleted", (world) => world.forge.issues.all.shift()],
    ["both are gone", (world) => Object.assign(world, { state: undefined }).forge.issues.all.shift()],
    ["its comment is edited", (world, { id }) => world.as("agent").editComment(id, "/watchdog snooze 30d")],
  ])("holds, and ends on time with no second reply, if %s", async (_, damage) => {
    const world = await withIssue();
    const comment = await world.say("/watchdog snooze 1h");
    await world.statuses();
    await damage(world, comment);
    expect([await world.statuses(), await world.statuses(50)]).toEqual([Array(2).fill("silenced"), ["due", "due"]]);
    expect(world.ownComments()).toHaveLength(1);
  });

  it.each(["labels", "commentsSince"])("holds while the forge fails to give its %s", async (method) => {
    const world = await withIssue();
    await world.say("/watchdog snooze 1h");
    await world.statuses();
    expect(await world.statuses(5, BOTH, { tracker: () => ({ [method]: broken }) })).toEqual(["silenced", "silenced"]);
  });

  it("is read later, with a note meanwhile, if the comments cannot be read", async () => {
    const world = await withIssue();
    await world.say("/watchdog snooze 1h");
    const { notes } = await world.step(BOTH, 5, { tracker: () => ({ commentsSince: broken, comments: broken }) });
    expect(notes).toEqual([expect.stringMatching(/^New \/watchdog commands could not be read/)]);
    expect(await world.statuses(20)).toEqual(["silenced", "silenced"]);
  });

  it("ends when its author is taken off the operators", async () => {
    const world = await withIssue();
    await world.say("/watchdog snooze 1d");
    await world.statuses();
    world.config = "operators: [bob]";
    expect(await world.statuses()).toEqual(["due", "due"]);
  });
});

describe("a refused command", () => {
  it.each([
    ["/watchdog snooze 1d", { by: "agent" }, "agent is not named under `operators`"],
    ["/watchdog snooze 1d", { by: "rita" }, "has no write access"],
    ["/watchdog snooze 999d", {}, "at most 30 days"],
    [
      "/watchdog snooze 1d @everyone",
      {},
      "does not list that subject. Leave it out to cover all, or name one of issue",
    ],
    ["/watchdog ack 3", {}, "does not list that subject"],
    ["/watchdog snooz 1d", {}, "that is no command"],
    ["/watchdog pause 2h", {}, "goes on the status issue, #1"],
    ["/watchdog snooze 2h", { on: "status" }, "go on a finding's issue"],
    ["/watchdog resume", {}, "no snooze or pause"],
  ])("%s %j silences nothing, and is told why once", async (text, where, why) => {
    const world = await withIssue();
    await world.say(text, where);
    expect(await world.statuses()).toEqual(["due", "due"]);
    world.state = undefined;
    await world.statuses();
    await world.statuses(2 * MINUTES_PER_DAY);
    expect(world.ownComments(where.on)).toEqual([expect.stringContaining(why)]);
    expect(world.ownComments(where.on)[0]).not.toContain("everyone");
  });

  it("is one in a comment that was edited, or with no operators in the config", async () => {
    const world = await withIssue();
    const { id } = await world.say("Looking.");
    await world.statuses();
    await world.as("agent").editComment(id, "/watchdog ack");
    expect(await world.statuses()).toEqual(["due", "due"]);
    world.config = "";
    await world.say("/watchdog ack");
    expect(await world.statuses()).toEqual(["due", "due"]);
    expect(world.ownComments()).toEqual([expect.stringContaining("was edited"), expect.stringContaining("are off")]);
    expect(world.issueOf().body).toContain("name the `operators` in .github/watchdog.yml");
  });

  it("is never the watchdog's own text, though its account is an operator", async () => {
    const world = await withIssue(
      [{ finding: `${RED} 1`, summary: "\n/watchdog ack\n" }],
      "operators: [forge-actions]",
    );
    await world.say(`${world.issueOf().body.split("\n")[0]}\n\n/watchdog ack`, { by: "forge-actions" });
    expect([await world.statuses(), world.ownComments()]).toEqual([["due"], []]);
  });

  it.each([
    ["alice", 1],
    ["stranger", 0],
  ])("to %s is posted %i times in a cycle whose cap a MEDIUM alert would use up", async (by, count) => {
    const world = await withIssue(BOTH, "operators: [alice]\ncaps: { comments: 1 }");
    await world.say("/watchdog snooze 1h", { by });
    await world.step([...BOTH, "alert_only_incident 1"]);
    expect([world.ownComments().length, world.ownComments("status", "alert").length]).toEqual([count, 1 - count]);
  });

  it("waits behind the alerts, when strangers write more than the cap allows", async () => {
    const world = await withIssue(BOTH, "operators: [alice]\ncaps: { comments: 2 }");
    await world.say("/watchdog snooze 1h");
    for (let n = 0; n < 200; n++) await world.say("/watchdog ack", { by: `stranger${n}` });
    expect(await world.statuses(5, [...BOTH, "alert_only_condition 1"])).toEqual(["silenced", "silenced", "due"]);
    expect([world.ownComments("status", "alert").length, world.ownComments().length]).toEqual([1, 1]);
  });
});

describe("ack", () => {
  it("does not cover a later episode, even if state and the issue's ledger are both lost", async () => {
    const world = await withIssue();
    await world.say("/watchdog ack");
    await world.statuses();
    for (const minutes of [5, 15]) await world.step([], minutes);
    await world.statuses();
    world.issueOf().body = world.issueOf().body.split("\n")[0];
    world.state = undefined;
    for (const _ of [1, 2]) expect(await world.statuses()).toEqual(["due", "due"]);
  });

  it("closes the issue as closing it does, until a relapse", async () => {
    const world = await withIssue();
    await world.say("/watchdog ack");
    for (const _ of [1, 2]) expect(await world.statuses()).toEqual(["acknowledged", "acknowledged"]);
    expect(world.issueOf()).toMatchObject({ open: false, body: expect.stringContaining("Acknowledged by alice.") });
    for (const minutes of [5, 15]) await world.step([], minutes);
    expect([await world.statuses(), world.issueOf().open]).toEqual([["due", "due"], true]);
    expect(await world.statuses()).toEqual(["due", "due"]);
  });

  it("takes one subject, which a new one does not undo, and closes the issue with the last", async () => {
    const world = await withIssue();
    await world.say("/watchdog ack 1");
    expect([await world.statuses(), world.issueOf().open]).toEqual([["acknowledged", "due"], true]);
    world.state = undefined;
    expect(await world.statuses(2 * MINUTES_PER_DAY, [...BOTH, `${RED} 3`])).toEqual(["acknowledged", "due", "due"]);
    for (const minutes of [5, 15]) await world.step([`${RED} 1`], minutes);
    expect(world.issueOf().open).toBe(false);
  });

  it("is taken back by reopening the issue", async () => {
    const world = await withIssue();
    await world.say("/watchdog ack");
    await world.statuses();
    await world.as("alice").editIssue(world.issueOf().number, { open: true });
    for (const _ of [1, 2]) expect([await world.statuses(), world.issueOf().open]).toEqual([["due", "due"], true]);
  });

  it("ends an incident for good", async () => {
    const on = "medium_incident";
    const world = await withIssue([`${on} 1`, `${on} 2`]);
    await world.say("/watchdog ack 1", { on });
    expect([await world.statuses(), await world.statuses(2 * MINUTES_PER_DAY)]).toEqual([["due"], ["due"]]);
    await world.say("/watchdog ack", { on });
    expect(await world.statuses()).toEqual([]);
    expect(world.issueOf(on)).toMatchObject({ open: false, body: expect.stringContaining("Acknowledged by alice.") });
  });
});

describe("pause", () => {
  it("holds everything back, never reads as all clear, and repeats nothing at its end", async () => {
    const world = await withIssue();
    await world.say("/watchdog pause 2h", { on: "status" });
    const later = [`${RED} 1`, "high_condition 1"];
    const paused = await world.step(later);
    expect(renderText(paused)).toMatch(/^The watchdog is paused by alice until 2027-01-01 14:05 UTC/);
    expect([paused.writes, world.webhook.bodies.at(-1).silences]).toMatchObject([
      ["done update-issue", "done comment", "done webhook"],
      [{ command: "pause", findings: null }],
    ]);
    expect((await world.step(later, 60)).posted).toBe("");
    await world.say("/watchdog resume", { on: "status" });
    expect((await world.step(later)).posted).toBe(`+high_condition:1 -${RED}:2`);
    expect([world.issueOf("high_condition").open, world.ownComments(RED, "comment")]).toEqual([true, []]);
  });

  it("covers the incidents of its own window for good, and files an earlier one at its end", async () => {
    const world = await withIssue([]);
    const before = incident("before", world.forge.now + 1);
    world.waitMinutes(1);
    await world.say("/watchdog pause 1h", { on: "status" });
    const during = incident("during", world.forge.now + 1);
    await world.step([before, during]);
    expect((await world.step([during], 60)).posted).toBe("+alerting_incident:before");
    expect(await world.statuses(40 * MINUTES_PER_DAY, [during])).toEqual(["due", "silenced"]);
  });
});

it("reads the comments with one request in a cycle with no new one, and writes nothing for other people's", async () => {
  const world = await withIssue();
  await world.say("/watchdog snooze 1d");
  for (const _ of [1, 2, 3]) await world.statuses(1);
  await world.as("bob").createComment(world.forge.issues.file("Another issue").number, "/watchdog ack");
  const calls = [];
  const counted = (name, real) => [name, (...args) => calls.push(name) && real[name](...args)];
  const tracker = (real) =>
    Object.fromEntries(["comments", "commentsSince", "hasWriteAccess", "editIssue"].map((name) => counted(name, real)));
  await world.step(BOTH, 1, { tracker });
  expect(calls).toEqual(["commentsSince"]);
});

it.each([
  ["resume", 1],
  ["snooze 1h", 0],
])("after a pause and a %s that could not be read at first, files %i incidents from that time", async (text, count) => {
  const world = await withIssue();
  await world.say("/watchdog pause 2h", { on: "status" });
  await world.step(BOTH);
  await world.say(`/watchdog ${text}`, { on: "status" });
  await world.step([incident(1, world.forge.now + 60_000)], 5, { tracker: () => ({ commentsSince: broken }) });
  for (const minutes of [5, 180]) await world.step([], minutes);
  expect(world.issuesOf("alerting_incident")).toHaveLength(count);
});

it.each([
  ["is seen again", true],
  ["is seen only once", false],
])("files an incident from after a pause that a slow clock first dated within it, if it %s", async (_, isSeenAgain) => {
  const world = await withIssue();
  await world.say("/watchdog pause 30m", { on: "status" });
  await world.step(BOTH);
  world.waitMinutes(45);
  const [late, lead] = [incident(1, world.forge.now), -30 * 60_000];
  await world.step([late], 0, { now: world.forge.now + lead, clockLead: () => lead });
  expect(world.issuesOf("alerting_incident")).toHaveLength(0);
  await world.step(isSeenAgain ? [late] : []);
  expect(world.issuesOf("alerting_incident")).toHaveLength(1);
});

it("answers an ack under an invalid config at once, and closes the issue when the config is mended days later", async () => {
  const world = await withIssue();
  const invalid = { configTrust: "last-good" };
  await world.say("/watchdog ack");
  await world.step(BOTH, 5, invalid);
  expect([world.ownComments(), world.issueOf().open]).toEqual([[expect.stringContaining("Acknowledged by")], true]);
  await world.step(BOTH, 3 * MINUTES_PER_DAY, invalid);
  await world.step(BOTH);
  expect([world.ownComments().length, world.issueOf().open]).toEqual([1, false]);
});

it.each([1, 12])(
  "lets no old ack cover %i later incidents, when their ledger and then the log of commands are lost",
  async (count) => {
    const TYPE = "alerting_incident";
    const world = await withIssue([]);
    const wipe = (type) => {
      world.issueOf(type).body = world.issueOf(type).body.split("\n")[0];
      world.state = undefined;
    };
    await world.step([incident(1, world.forge.now + 1000)]);
    await world.say("/watchdog ack", { on: TYPE });
    await world.step([]);
    await world.step([], 2 * MINUTES_PER_DAY);
    const later = Array.from({ length: count }, (_, index) => incident(index + 2, world.forge.now + 1000));
    await world.step(later);
    wipe(TYPE);
    await world.step(later);
    // State's copy of a ledger has the starts of only its first ten findings.
    world.issueOf(TYPE).body = "I am on it.";
    await world.step([]);
    wipe("status");
    await world.step([]);
    const { open, body } = world.issueOf(TYPE);
    expect([open, readMarker(body).findings.length]).toEqual([true, count]);
  },
);
