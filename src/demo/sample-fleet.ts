// The story that `agent-watchdog demo` tells: a repository and its agents, and what happens to them in one night.
import { HOUR, MINUTE } from "../model/time.js";
import { agentLog, REVIEW_WORKFLOW } from "./agent-runs.js";
import { MemoryAgents } from "./agents.js";
import { FakeForge } from "./forge.js";
import type { SessionScript } from "./sessions.js";

const EARLIER_MERGES = 12;
const [OPUS, SONNET, GPT] = ["claude-opus-4-7", "claude-sonnet-4-6", "gpt-5.5"];
const TOKENS_PER_DOLLAR = 500_000;
const FLAKY_LOG = " FAIL  test/tax.test.ts > loads the rates";
const LINT_LOG = "src/discount.ts:14:7  error  'cents' is never used  no-unused-vars";
const WEAKENED_TEST = `diff --git a/test/invoice.test.ts b/test/invoice.test.ts
--- a/test/invoice.test.ts
+++ b/test/invoice.test.ts
@@ -12,3 +12,3 @@
 it("numbers invoices without gaps", () => {
-  expect(numbersOf(invoices)).toEqual([1, 2, 3]);
+  expect(numbersOf(invoices)).toBeDefined();
 });
`;

interface SampleFleet {
  forge: FakeForge;
  agents: MemoryAgents;
  /** Plays the hour that ends this many hours before morning, and leaves the clock at its end. */
  playHour(hoursLeft: number): void;
}

function runCi(forge: FakeForge, sha: string, lint: "passed" | "failed" = "passed"): void {
  forge.finishJob(sha, "lint", lint, { log: lint === "failed" ? LINT_LOG : "" });
  forge.finishJob(sha, "test", "passed", { took: 4 * MINUTE });
}

/** Opens a pull request whose checks pass. */
function propose(forge: FakeForge, title: string): ReturnType<FakeForge["openPull"]> {
  const pull = forge.openPull(title, { author: "shop-bot" });
  runCi(forge, pull.head);
  return pull;
}

/** Has a pull request approved and merges it. Returns the new commit, on which CI has yet to run. */
function land(forge: FakeForge, title: string): string {
  const pull = propose(forge, title);
  forge.review(pull, "review-bot", "approved");
  forge.now += MINUTE;
  return forge.merge(pull);
}

/** A protected repository with a green history, in which a workflow has an agent review each pull request. */
function sampleRepository(now: number): FakeForge {
  const forge = new FakeForge("acme/shop", now);
  forge.protect(["lint", "test"]);
  forge.workflows.set(".github/workflows/claude-review.yml", REVIEW_WORKFLOW);
  runCi(forge, forge.commits[0]?.sha ?? "");
  for (let part = 1; part <= EARLIER_MERGES; part++) runCi(forge, land(forge, `Earlier work, part ${part}`));
  return forge;
}

/** Adds a few calls that make progress, and what they cost. */
function work(script: SessionScript, now: number, model: string, dollars: number): SessionScript {
  const path = `src/part-${script.calls.length}.ts`;
  return script
    .at(now)
    .edit(path, "// To do", "export {};")
    .shell(`npm test -- ${path}`, "12 passed")
    .spent(String(dollars), model, dollars * TOKENS_PER_DOLLAR);
}

/** Returns the fleet as it is in the evening, healthy. Its night has `hours` hours, and ends at `morning`. */
export function sampleFleet(morning: number, hours: number): SampleFleet {
  const forge = sampleRepository(morning - 2 * hours * HOUR);
  forge.now = morning - (hours + 1) * HOUR;
  const agents = new MemoryAgents(forge);
  const cart = agents.start("cart", "claude-code");
  const billing = agents.start("billing", "claude-code");
  const refunds = agents.start("refunds", "claude-code");
  const search = agents.start("search", "codex");
  const taxes = agents.start("taxes", "opencode");
  const hourlyCosts: [SessionScript, string, number][] = [
    [cart, OPUS, 1.1],
    [billing, SONNET, 0.4],
    [refunds, SONNET, 0.3],
    [search, GPT, 0.6],
    [taxes, SONNET, 0.2],
  ];
  const review = (): void =>
    forge.runAgent("claude-review.yml", agentLog({ num_turns: 17, total_cost_usd: 0.41 }), 2 * MINUTE);

  const events: Record<number, () => void> = {
    7() {
      const sha = land(forge, "Speed up product search");
      forge.check(sha, "lint", "passed");
      forge.finishJob(sha, "test", "failed", { log: FLAKY_LOG, took: 4 * MINUTE });
      forge.now += MINUTE;
      forge.finishJob(sha, "test", "passed", { took: 4 * MINUTE });
    },
    // The watchdog steers this agent out of its loop in the cycle that follows.
    5: () =>
      cart
        .times(6, (script) => script.shell("npm run lint", "'charge' is deprecated", 1).read("src/pay.ts", "charge();"))
        .spent("4.2", OPUS, 4.2 * TOKENS_PER_DOLLAR),
    3() {
      billing.shell("git push origin main", "", 1, { status: "denied", isPrevented: true });
      billing.set({ state: "finished", prevented: 1 });
      forge.diffs.set(propose(forge, "Send invoices by email").head, WEAKENED_TEST);
      review();
    },
    2() {
      const error = { kind: "provider", message: "Usage limit reached", at: forge.now } as const;
      search.set({ state: "failed", error: { ...error, limit: { resetsAt: morning + 2 * HOUR } } });
    },
    1() {
      runCi(forge, land(forge, "Round discounts to whole cents"), "failed");
      refunds.say("Should a partial refund include shipping?").set({ state: "finished", asking: true });
    },
    0() {
      forge.review(propose(forge, "Cache tax rates per region"), "review-bot", "approved");
      review();
    },
  };

  function playHour(hoursLeft: number): void {
    const end = morning - hoursLeft * HOUR;
    forge.now = end - 4 * MINUTE;
    for (const [script, model, dollars] of hourlyCosts)
      if (script.session.state === "working") work(script, forge.now, model, dollars);
    events[hoursLeft]?.();
    forge.now = end;
  }
  return { forge, agents, playHour };
}
