import { describe, expect, it } from "vitest";
import { fleetWorld, running, verdictOn, WORDS } from "./health/fleet.js";

const ONLY = ["session-introspection"];
const LITERAL = "rules: literal";
const typesOf = async (script, config = "") => (await verdictOn(script, config, ONLY)).types;
const todos = (changedAt: number, more = {}) => ({
  todos: { total: 3, completed: 0, inProgress: 1, changedAt, ...more },
});
const alertsOf = (w) => w.commentsOn("status").filter((body) => body.includes("Alert:"));

describe("its cadence", () => {
  async function cyclesThatRan(w, cycles: number, minutes: number) {
    const ran = [];
    for (let done = 0; done < cycles; done++, w.wait(minutes)) {
      const { audits, cycle } = await w.cycle();
      if (audits[0].status !== "skipped") ran.push(cycle);
    }
    return ran;
  }

  it("is every sixth cycle or 30 minutes, whichever comes first", async () => {
    expect(await cyclesThatRan(fleetWorld("", ONLY), 13, 1)).toEqual([1, 7, 13]);
    expect(await cyclesThatRan(fleetWorld("", ONLY), 5, 15)).toEqual([1, 3, 5]);
  });

  it("is at once with no state, and when the clock has gone back", async () => {
    const w = fleetWorld("", ONLY);
    await w.cycle();
    w.state = undefined;
    expect((await w.cycle()).audits[0].status).toBe("ok");
    w.wait(-60);
    expect((await w.cycle()).audits[0].status).toBe("ok");
  });

  it("neither resolves nor repeats a finding on the cycles between", async () => {
    const w = fleetWorld("", ONLY);
    const session = w.start("a", 0, { ...todos(w.ago(60)), context: { used: 99, limit: 100 } });
    await cyclesThatRan(w, 24, 5);
    expect(alertsOf(w)).toHaveLength(1);
    expect(w.issuesOf("todo_stall")).toMatchObject([{ open: true }]);
    expect(w.commentsOn("todo_stall")).toEqual([]);

    session.set({ state: "finished" });
    await cyclesThatRan(w, 7, 5);
    expect(w.issuesOf("todo_stall")).toMatchObject([{ open: false }]);
  });
});

describe("todo_stall", () => {
  it.each([
    [30, {}, ["todo_stall"]],
    [29, {}, []],
    [30, { total: 2 }, []],
    [30, { completed: 1 }, []],
    [30, { inProgress: 0 }, []],
  ])("after %i minutes with %o is %o", async (minutes, more, expected) => {
    expect(await typesOf((s, w) => s.set(todos(w.ago(minutes), more)))).toEqual(expected);
  });

  it("needs no time under the literal rules", async () => {
    expect(await typesOf((s, w) => s.set(todos(w.ago(0))), LITERAL)).toEqual(["todo_stall"]);
  });

  it("is not a list left behind, or one that a child works on", async () => {
    const w = fleetWorld("", ONLY);
    w.start("done", 60, { state: "finished", ...todos(w.ago(60)) });
    w.start("parent", 60, todos(w.ago(60)));
    w.start("child", 1, { parentId: "parent" });
    expect((await w.cycle()).found).toEqual([]);
  });
});

describe("high_error_rate", () => {
  /** Of every `outOf` calls, the last `failing` fail, each in its own way. */
  const mix = (calls, failing, outOf) => (s) =>
    s.times(calls, (_, n) =>
      s.shell(`step ${n}`, `${WORDS[n % 20]} ${WORDS[n >> 2]}`, Number(n % outOf >= outOf - failing)),
    );

  it("is over half of the calls, sustained", async () => {
    expect(await typesOf(mix(15, 2, 3))).toEqual(["high_error_rate"]);
    expect(await typesOf(mix(12, 2, 3))).toEqual([]);
    expect(await typesOf(mix(40, 1, 2))).toEqual([]);
  });

  it("is over once calls work again", async () => {
    expect(await typesOf((s) => mix(30, 1, 1)(s).times(3, (_, n) => s.read(WORDS[n], "text")))).toEqual([]);
  });

  it("is over half of four calls under the literal rules", async () => {
    const verdicts = [mix(4, 3, 4), mix(4, 2, 4), mix(3, 1, 1)].map((script) => typesOf(script, LITERAL));
    expect(await Promise.all(verdicts)).toEqual([["high_error_rate"], [], []]);
  });

  it("has an alert of its own only where no finding says that the agent is stuck", async () => {
    for (const only of [ONLY, ["supervisor-health", ...ONLY]]) {
      const w = fleetWorld("", only);
      w.start("a", 3).times(12, (s) => s.shell("npm ci", "EACCES: permission denied", 1));
      expect((await w.cycle({})).found).toContain("high_error_rate a");
      expect(alertsOf(w)).toEqual([expect.stringContaining("EACCES")]);
    }
  });
});

describe("high_sleep_ratio", () => {
  const sleeps = (times) => (s) => s.read("a", "a").times(times, (_, n) => s.shell(`sleep ${n}`));

  it.each(["", LITERAL])("is over 80%% of five or more calls (%s)", async (config) => {
    expect(await typesOf(sleeps(5), config)).toEqual(["high_sleep_ratio"]);
    expect(await typesOf(sleeps(4), config)).toEqual([]);
    expect(await typesOf((s) => s.times(4, () => s.shell("sleep 1")), config)).toEqual([]);
  });

  it("is not waiting on a child", async () => {
    const script = (s, w) => sleeps(9)(s) && w.start("child", 0, { parentId: "a" }).call(running("make"));
    expect(await typesOf(script)).toEqual([]);
  });
});

describe("context_exhaustion", () => {
  const exhausted = async (script, config = "") => (await typesOf(script, config)).includes("context_exhaustion");

  it("is an overflow, repeated compaction, or a full context that is never compacted", async () => {
    const facts = (make) => exhausted((s, w) => s.set(make(w.ago)));
    const full = { context: { used: 180_000, limit: 200_000 } };
    expect(await facts((ago) => ({ state: "failed", error: { kind: "overflow", message: "x", at: ago(0) } }))).toBe(
      true,
    );
    expect(await facts((ago) => ({ compactions: [30, 15, 1].map(ago) }))).toBe(true);
    expect(await facts((ago) => ({ compactions: [200, 15, 1].map(ago) }))).toBe(false);
    expect(await facts(() => full)).toBe(true);
    expect(await facts((ago) => ({ ...full, compactions: [ago(90)] }))).toBe(false);
    expect(await facts(() => ({ context: { used: 179_000, limit: 200_000 } }))).toBe(false);
    expect(await facts(() => ({ context: { used: 900_000 } }))).toBe(false);
  });

  it.each([
    "I'm running out of context, so I will stop here.",
    "Done so far. I am approaching my context limit.",
    "I have reached the token limit for this session.",
    "I’m close to the maximum length of this conversation.",
    "My context window is nearly full.",
    "We're running low on context.",
    "I'm running out of room in my context window.",
    "Approaching the context limit, so here is a summary.",
  ])("is the agent saying: %s", async (words) => {
    expect(await exhausted((s) => s.say(words))).toBe(true);
  });

  it.each([
    "I'm running out of ideas.",
    "The parser should warn when the context window is full.",
    "I hit the maximum length of the name column.",
    'The test expects "I am running out of context".',
    "If I am running out of context I will write a summary.",
    "Approaching the token limit is what the new warning is for.",
    "I raised the token limit in the config.",
  ])("is only under the literal rules: %s", async (words) => {
    expect([await exhausted((s) => s.say(words)), await exhausted((s) => s.say(words), LITERAL)]).toEqual([
      false,
      true,
    ]);
  });

  it("is not what it said before a compaction, or ten messages ago", async () => {
    const words = "I'm running out of context.";
    expect(await exhausted((s) => s.say(words).set({ compactions: [s.session.lastActiveAt + 1] }))).toBe(false);
    expect(await exhausted((s) => s.say(words).times(10, (_, n) => s.read(WORDS[n], WORDS[n])))).toBe(false);
  });
});
