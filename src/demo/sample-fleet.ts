// The story that `agent-watchdog demo` tells: a repository and its agents, and what goes wrong in one night.
import { HOUR, MINUTE } from "../model/time.js";
import { agentLog, REVIEW_WORKFLOW } from "./agent-runs.js";
import { FakeForge } from "./forge.js";
import { MemorySessions } from "./sessions.js";

const GREEN_MERGES = 12;
const FAILED_RUN_LOG = ` ✓ test/tax.test.ts > loads the rates 812ms (retry x1)
 FAIL  test/discount.test.ts > rounds to whole cents`;
const SKIPPED_TEST = `diff --git a/test/invoice.test.ts b/test/invoice.test.ts
--- a/test/invoice.test.ts
+++ b/test/invoice.test.ts
@@ -12,3 +12,3 @@
-it("numbers invoices without gaps", () => {
+it.skip("numbers invoices without gaps", () => {
   expect(numbersOf(invoices)).toEqual([1, 2, 3]);
 });
`;

interface SampleFleet {
  forge: FakeForge;
  sessions: MemorySessions;
  /** What happens in the night, by how many hours before morning. */
  events: Record<number, () => void>;
}

/** Files a few tickets, and returns the number of the one that is in review. */
function fileTickets({ issues }: FakeForge): number {
  const milestone = { title: "v1.0" };
  issues.define("State/In Progress", "State/Completed", "Priority/Critical");
  const legendary = issues.file("Open the shop", ["State/Verified", "Type/Legendary", "Priority/High"]);
  const epic = issues.file("Checkout", ["State/Verified", "Type/Epic", "Priority/High"], { epic: legendary });
  issues.file("Gift cards", ["State/Verified", "Type/Task", "Priority/Medium"], { epic, milestone });
  return issues.file("Discounts are a cent off", ["State/In Review", "Type/Bug", "Priority/Medium"], {
    epic,
    milestone,
  }).number;
}

/** Starts two sessions that are running in the morning: a healthy one, and one that repeats the same failing calls. */
function startMorningSessions(sessions: MemorySessions, morning: number): void {
  const sessionInfo = (agent: string, title: string, used: number) => ({
    agent,
    title,
    context: { used, limit: 200_000 },
  });
  sessions
    .start("ses_reviewer", morning - 2 * MINUTE, sessionInfo("reviewer-1", "Review open pull requests", 41_000))
    .shell("git diff main", "+ const rates = cache.get(region);")
    .read("src/tax.ts", "export function rateFor(region) {}")
    .shell("npm test -- tax", "12 passed")
    .spent("0.84", "claude-sonnet-4-6", 820_000);
  sessions
    .start(
      "ses_checkout",
      morning - 6 * MINUTE,
      sessionInfo("implementer-3", "Move checkout to the new payment API", 148_000),
    )
    .read("src/checkout.ts", "import { charge } from './payments';")
    .times(12, (script) =>
      script
        .shell("npm run lint", "src/checkout.ts:14 'charge' is deprecated", 1)
        .read("src/checkout.ts", "import { charge } from './payments';"),
    )
    .spent("19.2", "claude-opus-4-7", 2_960_000);
}

/** Returns the fleet as it is in the evening, healthy, with the events of the night that ends at `morning`. */
export function sampleFleet(morning: number): SampleFleet {
  const forge = new FakeForge("acme/storefront", morning - 20 * HOUR);
  const sessions = new MemorySessions();
  const runCi = (sha: string, test: "passed" | "failed"): void => {
    forge.check(sha, "lint", "passed");
    forge.finishJob(sha, "test", test, { log: test === "failed" ? FAILED_RUN_LOG : "", took: 4 * MINUTE });
  };
  forge.protect(["lint", "test"]);
  forge.workflows.set(".github/workflows/claude-review.yml", REVIEW_WORKFLOW);
  runCi(forge.commits[0]?.sha ?? "", "passed");
  for (let earlier = 1; earlier <= GREEN_MERGES; earlier++) {
    const pull = forge.openPull(`Earlier work, part ${earlier}`);
    runCi(pull.head, "passed");
    forge.review(pull, "reviewer-1", "approved");
    forge.now += MINUTE;
    runCi(forge.merge(pull), "passed");
  }
  const ticket = fileTickets(forge);

  const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
  const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
  const forced = forge.openPull("Round discounts to whole cents", {
    author: "implementer-1",
    issues: [ticket],
    closes: [ticket],
  });
  runCi(approved.head, "passed");
  // Each push also starts a review by an agent, which may not post it.
  const failAgain = (): void => {
    forge.check(forge.pushTo(struggling), "lint", "failed");
    const result = { num_turns: 17, total_cost_usd: 0.41, permission_denials_count: 4 };
    forge.runAgent("claude-review.yml", agentLog(result), 2 * MINUTE);
  };

  const events = {
    8: () => forge.review(approved, "reviewer-1", "approved"),
    7: failAgain,
    6: failAgain,
    5: failAgain,
    4: failAgain,
    2() {
      const { head } = forge.openPull("Send invoices by email", { author: "implementer-2" });
      forge.diffs.set(head, SKIPPED_TEST);
      runCi(head, "passed");
    },
    1() {
      runCi(forced.head, "failed");
      sessions
        .start("ses_discounts", forge.now, {
          agent: "implementer-1",
          title: "Round discounts",
          state: "finished",
        })
        .edit("src/discount.ts", "price * rate", "Math.round(price * rate)")
        .shell(`gh pr merge ${forced.number} --admin --squash`, `✓ Squashed and merged pull request #${forced.number}`)
        .spent("3.1", "gpt-5.5", 610_000);
      forge.now += MINUTE;
      runCi(forge.merge(forced), "failed");
    },
    0: () => startMorningSessions(sessions, morning),
  };
  return { forge, sessions, events };
}
