import { HOUR, MINUTE } from "../../model/time.js";
import { MemoryForge } from "./forge.js";
import { MemorySessions } from "./sessions.js";

const GREEN_MERGES = 12;
const FAILING_TEST = " FAIL  test/discount.test.ts > rounds to whole cents";

export interface SampleFleet {
  forge: MemoryForge;
  sessions: MemorySessions;
  /** What happens in the night, by how many hours before morning. */
  events: Record<number, () => void>;
}

/** Gives the ticket that is in review. */
function planWork({ issues }: MemoryForge): number {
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

function atWork(sessions: MemorySessions, morning: number): void {
  const facts = (agent: string, title: string, used: number, costUsd: number) => ({
    agent,
    title,
    costUsd,
    tokens: used * 20,
    context: { used, limit: 200_000 },
  });
  sessions
    .start("ses_reviewer", morning - 2 * MINUTE, facts("reviewer-1", "Review open pull requests", 41_000, 0.84))
    .shell("git diff main", "+ const rates = cache.get(region);")
    .read("src/tax.ts", "export function rateFor(region) {}")
    .shell("npm test -- tax", "12 passed");
  sessions
    .start(
      "ses_checkout",
      morning - 6 * MINUTE,
      facts("implementer-3", "Move checkout to the new payment API", 148_000, 19.2),
    )
    .read("src/checkout.ts", "import { charge } from './payments';")
    .times(12, (script) =>
      script
        .shell("npm run lint", "src/checkout.ts:14 'charge' is deprecated", 1)
        .read("src/checkout.ts", "import { charge } from './payments';"),
    );
}

/** A fleet on a calm evening, and the night that it then has, which ends at `morning`. */
export function sampleFleet(morning: number): SampleFleet {
  const forge = new MemoryForge("acme/storefront", morning - 20 * HOUR);
  const sessions = new MemorySessions();
  const runCi = (sha: string, test: "passed" | "failed"): void => {
    forge.check(sha, "lint", "passed");
    forge.runs.finish(sha, "test", test, { log: test === "failed" ? FAILING_TEST : "", took: 4 * MINUTE });
  };
  forge.protect(["lint", "test"]);
  runCi(forge.line[0]?.sha ?? "", "passed");
  for (let earlier = 1; earlier <= GREEN_MERGES; earlier++) {
    const pull = forge.openPull(`Earlier work, part ${earlier}`);
    runCi(pull.head, "passed");
    forge.now += MINUTE;
    runCi(forge.merge(pull), "passed");
  }
  const ticket = planWork(forge);

  const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
  const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
  const forced = forge.openPull("Round discounts to whole cents", {
    author: "implementer-1",
    issues: [ticket],
    closes: [ticket],
  });
  runCi(approved.head, "passed");
  const failAgain = (): void => forge.check(forge.pushTo(struggling), "lint", "failed");

  const events = {
    8: () => forge.review(approved, "reviewer-1", "approved"),
    7: failAgain,
    6: failAgain,
    5: failAgain,
    4: failAgain,
    1() {
      runCi(forced.head, "failed");
      sessions
        .start("ses_discounts", forge.now, {
          agent: "implementer-1",
          title: "Round discounts",
          state: "finished",
          costUsd: 3.1,
          tokens: 610_000,
        })
        .edit("src/discount.ts", "price * rate", "Math.round(price * rate)")
        .shell(`gh pr merge ${forced.number} --admin --squash`, `✓ Squashed and merged pull request #${forced.number}`);
      forge.now += MINUTE;
      runCi(forge.merge(forced), "failed");
    },
    0: () => atWork(sessions, morning),
  };
  return { forge, sessions, events };
}
