// Tests that a part of the cycle whose requests hang leaves every other part its time and its request slots.
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Transport } from "../../src/adapters/http/transport.js";
import { createHeartbeat, createWebhook } from "../../src/adapters/webhook.js";
import { chooseStore } from "../../src/main/action/state-store.js";
import { LIMITS } from "../../src/model/limits.js";
import { loadState } from "../../src/state/store.js";

const PARTS = ["forgeReads", "openCodeReads", "forgeWrites", "webhook", "openCodeWrites", "state", "heartbeat"];
const ANSWER_TIME = 4_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** Returns a function for each part that makes one of its requests. Those of the parts in `hanging` get no answer. */
async function createCycle(hanging: string[]) {
  const fetch = (url, { signal }) =>
    new Promise((resolve, reject) => {
      if (!hanging.includes(new URL(url).pathname.slice(1))) setTimeout(() => resolve(new Response("")), ANSWER_TIME);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  const transport = new Transport(fetch, { now: () => Date.now(), sleep: async () => {} });
  const parts = { forAudits: "openCodeReads", forWrites: "openCodeWrites" };
  const openCode = transport.forService({ setting: "--opencode", parts });
  const post = (http, url) => () => http.forWrites({ url, method: "POST" });
  const webhook = createWebhook("http://chat.invalid/webhook", transport);
  // The status issue takes the state through the same `forWrites` as the other issues.
  const issues = { roomForState: () => LIMITS.issueBody, writeState: post(transport, "http://forge.invalid/state") };
  const watch = { repository: "acme/shop", scope: "default" };
  const store = await chooseStore({ kind: "issue" }, { watch, forge: { issues }, transport });
  const { state } = await loadState(undefined, watch);
  return {
    forgeReads: () => transport.forAudits({ url: "http://forge.invalid/forgeReads" }),
    forgeWrites: post(transport, "http://forge.invalid/forgeWrites"),
    openCodeReads: () => openCode.forAudits({ url: "http://opencode.invalid/openCodeReads" }),
    openCodeWrites: post(openCode, "http://opencode.invalid/openCodeWrites"),
    webhook: () => webhook.post({ headers: {}, body: "" }),
    heartbeat: createHeartbeat("http://monitor.invalid/heartbeat", transport),
    state: () => store.write(state),
  };
}

const outcomeOf = (request: Promise<unknown>) => request.then(() => "done", String);

async function withTimeRunning<T>(work: Promise<T>) {
  await vi.runAllTimersAsync();
  return work;
}

it.each(PARTS)(
  "every other part gets its answer within the cycle, after %s has hung for as long as it may",
  async (sick) => {
    const [cycle, start] = [await createCycle([sick]), Date.now()];
    const failures = [];
    for (let n = 0; n < 12; n++) failures.push(await withTimeRunning(outcomeOf(cycle[sick]())));
    expect(failures.at(-1)).toMatch(/share of the cycle's limit of 240 s/);
    for (const part of PARTS.filter((part) => part !== sick))
      expect([part, await withTimeRunning(outcomeOf(cycle[part]()))]).toEqual([part, "done"]);
    expect(Date.now() - start).toBeLessThanOrEqual(LIMITS.cycleTime);
  },
);

it.each(PARTS)("no other part waits for a slot while 100 requests of %s hang", async (sick) => {
  const cycle = await createCycle([sick]);
  const stuck = Promise.allSettled(Array.from({ length: 100 }, cycle[sick]));
  const outcomes = [];
  for (const part of PARTS) if (part !== sick) outcomeOf(cycle[part]()).then((outcome) => outcomes.push(outcome));
  await vi.advanceTimersByTimeAsync(ANSWER_TIME);
  expect(outcomes).toEqual(Array(PARTS.length - 1).fill("done"));
  await withTimeRunning(stuck);
});

it("ends at the cycle's limit when everything hangs", async () => {
  const [cycle, start] = [await createCycle(PARTS), Date.now()];
  for (const part of PARTS) for (let n = 0; n < 12; n++) await withTimeRunning(outcomeOf(cycle[part]()));
  expect(Date.now() - start).toBe(LIMITS.cycleTime);
});

it("still notifies and saves after work on this machine has overrun the cycle", async () => {
  const cycle = await createCycle([]);
  vi.advanceTimersByTime(2 * LIMITS.cycleTime);
  for (const part of PARTS) expect(await withTimeRunning(outcomeOf(cycle[part]()))).toBe("done");
});
