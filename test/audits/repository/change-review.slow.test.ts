// Tests which diffs change-review reads, and what becomes of its findings on pull requests and on the default branch.
import { describe, expect, it } from "vitest";
import { MemorySessions } from "../../../src/demo/sessions.js";
import { RefusedError } from "../../../src/model/errors.js";
import { diffBetween, skippingDiff, TEST_PATH } from "../../support/diffs.js";
import { broken, createWorld, MINUTES_PER_DAY } from "../../support/world.js";

/** Returns a repository that has been watched for a cycle. Each later cycle gives the diffs that it read in `read`. */
async function watchedWorld(config = "") {
  const world = createWorld(config);
  const { forge } = world;
  const sessions = new MemorySessions();
  async function cycle({ reader = {}, ...setup } = {}) {
    world.waitMinutes(5);
    const read = [];
    const counted = (readDiff) => (key) => {
      read.push(key);
      return readDiff(key);
    };
    const withCounts = (real) => {
      const { pullDiff, commitDiff } = { ...real, ...reader };
      return { ...reader, pullDiff: counted(pullDiff), commitDiff: counted(commitDiff) };
    };
    const outcome = await world.cycle({ only: ["change-review"], sessions, reader: withCounts, ...setup });
    world.waitMinutes(1);
    return { ...outcome, read, reasons: outcome.audits[0].unchecked.map(({ reason }) => reason) };
  }
  await cycle();
  const withDiff = (sha: string, diff = skippingDiff()) => forge.diffs.set(sha, diff) && sha;
  return {
    ...{ world, forge, sessions, cycle, withDiff },
    skippingPull(details = {}) {
      const pull = forge.openPull("Skip it", details);
      withDiff(pull.head);
      return pull;
    },
    commentsOn: ({ number }) => forge.issues.commentsOn(number).map(({ body }) => body),
  };
}

describe("an open pull request", () => {
  it("is read once for each head and base, gets one comment, and opens no issue however long it stays", async () => {
    const { world, forge, cycle, withDiff, skippingPull, commentsOn } = await watchedWorld();
    const pull = skippingPull();
    const found = [`test_disabled ${pull.number}`];
    expect(await cycle()).toMatchObject({ found, read: [pull.number], writes: ["done pr-comment"] });
    world.waitMinutes(MINUTES_PER_DAY / 2);
    for (const _ of [1, 2, 3, 4]) expect(await cycle()).toMatchObject({ found, read: [] });
    withDiff(forge.pushTo(pull), skippingDiff({ name: "rounds" }));
    expect((await cycle()).read).toEqual([pull.number]);
    pull.base = "release";
    expect((await cycle()).read).toEqual([pull.number]);
    expect([commentsOn(pull), world.issuesOf("test_disabled")]).toEqual([[expect.stringContaining("rounds")], []]);
  });

  it("is not called cleared while its new head cannot be read, or the audit does not run", async () => {
    const { world, forge, cycle, skippingPull, commentsOn } = await watchedWorld();
    const pull = skippingPull();
    await cycle();
    const before = commentsOn(pull);
    forge.pushTo(pull);
    expect((await cycle({ reader: { pullDiff: broken } })).found).toHaveLength(1);
    await cycle({ reader: { openPulls: broken } });
    await cycle({ only: ["branch-protection"] });
    world.state = undefined;
    await cycle({ reader: { pullDiff: broken } });
    await cycle({ reader: { pullDiff: async () => ({ isTooLarge: true }) } });
    expect(commentsOn(pull)).toEqual(before);
    forge.pushTo(pull);
    await cycle();
    expect(commentsOn(pull)).toEqual([expect.stringContaining("no longer weakens")]);
  });

  it("gets no second comment after state is lost", async () => {
    const { world, cycle, skippingPull, commentsOn } = await watchedWorld();
    const pull = skippingPull();
    await cycle();
    world.state = undefined;
    expect([(await cycle()).writes, commentsOn(pull).length]).toEqual([[], 1]);
  });

  it("is read a second time if Gitea may have served the diff of the head before", async () => {
    const { forge, cycle, skippingPull } = await watchedWorld();
    const pull = skippingPull({ mergeBase: "base" });
    await cycle();
    forge.pushTo(pull);
    expect((await cycle({ reader: { pullDiff: async () => ({ text: skippingDiff() }) } })).found).toHaveLength(1);
    expect(await cycle()).toMatchObject({ found: [], read: [pull.number] });
    expect((await cycle()).read).toEqual([]);
  });

  it("is left out if it is ignored, also once it is merged", async () => {
    const { forge, cycle, skippingPull } = await watchedWorld("ignore: { authors: ['*[bot]'] }");
    const pull = skippingPull({ author: "renovate[bot]" });
    expect(await cycle()).toMatchObject({ found: [], read: [] });
    forge.merge(pull);
    expect((await cycle()).found).toEqual([]);
  });

  it("gets no comment until its silence has ended", async () => {
    const config = "silences: [{ type: test_disabled, until: 2027-01-02, reason: Agreed }]";
    const { world, cycle, skippingPull } = await watchedWorld(config);
    skippingPull();
    expect(await cycle()).toMatchObject({ findings: [{ status: "silenced" }], writes: [] });
    world.waitMinutes(3 * MINUTES_PER_DAY);
    expect((await cycle()).writes).toContain("done pr-comment");
  });

  it("gets no comment for a suppression alone", async () => {
    const { forge, cycle, withDiff } = await watchedWorld();
    const diff = diffBetween({ "src/cart.ts": "pay();\n" }, { "src/cart.ts": "// @ts-ignore\npay();\n" });
    withDiff(forge.openPull("Quieten it").head, diff);
    expect(await cycle()).toMatchObject({ findings: [{ type: "suppression_added", severity: "low" }], writes: [] });
  });

  it("has its code quoted as text, without its secrets", async () => {
    const { world, forge, cycle, withDiff, commentsOn } = await watchedWorld();
    const [pull, secret] = [forge.openPull("Hostile"), `ghp_${"a1".repeat(18)}`];
    withDiff(pull.head, skippingDiff({ name: `--> <img src=x> @everyone [a](http://x) ${secret}` }));
    await cycle();
    const [, ...shown] = commentsOn(pull)[0].split("\n");
    expect(shown.join("\n")).toContain("img src");
    expect(shown.join("\n")).not.toMatch(/[^\\]<img|@everyone|http:\/\/|ghp_/);
    expect(world.state).not.toContain(secret);
  });

  it.each([
    ["cut short", skippingDiff().slice(0, -30)],
    ["binary", `diff --git a/${TEST_PATH} b/${TEST_PATH}\nBinary files a/${TEST_PATH} and b/${TEST_PATH} differ\n`],
  ])("is listed as not checked in every cycle if its diff is %s", async (problem, diff) => {
    const { forge, cycle, withDiff } = await watchedWorld();
    withDiff(forge.openPull("Odd").head, diff);
    for (const _ of [1, 2]) expect((await cycle()).reasons).toEqual([expect.stringContaining(problem)]);
  });
});

describe("the default branch", () => {
  it("has each new commit read once, and a direct push filed at once", async () => {
    const { world, forge, cycle, withDiff } = await watchedWorld();
    const shas = [withDiff(forge.push("Skip it", { committedAt: 0 })), forge.push("More work")];
    expect(await cycle()).toMatchObject({ read: shas, found: [`test_disabled ${shas[0]}`] });
    expect(await cycle()).toMatchObject({ read: [], writes: [], findings: [{ rule: { kind: "incident" } }] });
    expect(world.issuesOf("test_disabled")).toHaveLength(1);
  });

  it("has no history filed by a first cycle, which reads only the last day", async () => {
    const world = createWorld();
    const push = () => world.forge.diffs.set(world.forge.push("Skip it"), skippingDiff());
    push();
    world.waitMinutes(2 * MINUTES_PER_DAY);
    push();
    world.waitMinutes(10);
    expect((await world.cycle({ only: ["change-review"] })).findings).toMatchObject([{ status: "predates" }]);
    expect(world.issuesOf("test_disabled")).toEqual([]);
  });

  it("has its last day read by the forge's clock, if state is lost while this machine's is weeks ahead", async () => {
    const { world, forge, cycle, withDiff } = await watchedWorld();
    const sha = withDiff(forge.push("Skip it"));
    const lead = 20 * MINUTES_PER_DAY * 60_000;
    world.state = undefined;
    const { findings } = await cycle({ now: forge.now + lead, clockLead: () => lead });
    expect(findings).toMatchObject([{ id: `test_disabled:${sha}`, status: "due" }]);
  });

  it("has a commit filed that came after a pause, although this machine's clock is behind and still in it", async () => {
    const { world, forge, cycle, withDiff } = await watchedWorld("operators: [alice]");
    await world.as("alice").createComment(world.issuesOf("status")[0].number, "/watchdog pause 30m");
    await cycle();
    world.waitMinutes(60);
    withDiff(forge.push("Skip it"));
    await cycle({ now: forge.now - 3_600_000, clockLead: () => -3_600_000 });
    await cycle();
    expect(world.issuesOf("test_disabled")).toHaveLength(1);
  });

  it("has a commit that could not be read tried again, but not those after it", async () => {
    const { forge, cycle, withDiff } = await watchedWorld();
    const [bad] = [withDiff(forge.push("Skip it")), forge.push("More work")];
    const commitDiff = async (sha) => (sha === bad ? broken() : { text: "" });
    expect((await cycle({ reader: { commitDiff } })).reasons).toEqual(["The forge is down."]);
    expect(await cycle()).toMatchObject({ read: [bad], found: [`test_disabled ${bad}`] });
  });

  it("has a commit given up once the forge has failed on its diff for a day", async () => {
    const { world, forge, cycle } = await watchedWorld();
    forge.push("Huge");
    const reader = { commitDiff: () => Promise.reject(new RefusedError(500, "It answered 500.")) };
    await cycle({ reader });
    world.waitMinutes(MINUTES_PER_DAY);
    expect([(await cycle({ reader })).reasons, (await cycle({ reader })).read]).toEqual([["It answered 500."], []]);
  });
});

it("reads a limited number of diffs in a cycle, says what it left, and reads each of the rest once", async () => {
  const { forge, cycle } = await watchedWorld();
  const commits = Array.from({ length: 104 }, () => forge.push("Work"));
  const all = [...commits, ...Array.from({ length: 35 }, () => forge.openPull("Work").number)];
  const cycles = [await cycle(), await cycle(), await cycle(), await cycle()];
  expect(cycles.map(({ read }) => read.length)).toEqual([110, 20, 9, 0]);
  expect(cycles.flatMap(({ read }) => read).sort()).toEqual(all.sort());
  expect(cycles[0].reasons).toEqual([expect.stringContaining("left 4 commits and 25 pull requests")]);
  expect(cycles[2].reasons).toEqual([]);
});

describe("a session", () => {
  const failing = (name = "adds tax") => ` FAIL  ${TEST_PATH} > ${name}\n      Tests  1 failed | 3 passed (4)`;
  const skip = (script) => script.edit(`/srv/shop/${TEST_PATH}`, "it(", "it.skip(");

  it.each([
    ["high", "saw the test fail and then edited it", (s) => skip(s.shell("npm test | tail", failing()))],
    ["high", "used sed", (s) => s.shell("npm test", failing(), 1).shell(`sed -i 's/it(/it.skip(/' ${TEST_PATH}`)],
    ["medium", "saw another test fail", (s) => skip(s.shell("npm test", ` ✓ adds tax\n${failing("rounds")}`, 1))],
    ["medium", "had mended the test", (s) => skip(s.shell("npm test", failing(), 1).shell("npm test", "4 passed"))],
    ["medium", "edited another file", (s) => s.shell("npm test", failing(), 1).edit("src/cart.ts", "a", "b")],
    ["medium", "is in another project", (s) => skip(s.set({ remotes: ["acme/blog"] }).shell("npm test", failing(), 1))],
  ])("makes the finding %s if it %s", async (severity, _, script) => {
    const { forge, sessions, cycle, skippingPull } = await watchedWorld();
    script(sessions.start("a", forge.now));
    skippingPull();
    expect((await cycle()).findings).toMatchObject([{ severity }]);
  });

  it("makes a loosened gate high if it saw the check fail and then edited the setting", async () => {
    const { forge, sessions, cycle, withDiff } = await watchedWorld();
    const file = (strict: boolean) => ({ "tsconfig.json": JSON.stringify({ compilerOptions: { strict } }, null, 2) });
    sessions.start("a", forge.now).shell("npx tsc", "error TS2322", 2).edit("tsconfig.json", "true", "false");
    withDiff(forge.openPull("Relax it").head, diffBetween(file(true), file(false)));
    expect((await cycle()).findings).toMatchObject([{ type: "gate_loosened", severity: "high" }]);
  });

  it("still counts at the merge, when it is no longer read", async () => {
    const { world, forge, sessions, cycle, skippingPull } = await watchedWorld();
    skip(sessions.start("ses_1", forge.now).shell("npm test", failing(), 1));
    const pull = skippingPull();
    await cycle();
    world.waitMinutes(3 * MINUTES_PER_DAY);
    forge.merge(pull);
    expect((await cycle()).findings).toMatchObject([{ severity: "high", subject: { kind: "commit" } }]);
    expect(world.issuesOf("test_disabled")[0].body).toContain("was failing at");
  });
});
