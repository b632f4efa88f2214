import { HOUR, MINUTE } from "../../model/time.js";
import { MemoryForge } from "./forge.js";

/** A repository on a calm evening, and the night that its agents then have, which ends at `morning`. */
export function sampleForge(morning: number): { forge: MemoryForge; passTheNight(): void } {
  const forge = new MemoryForge("acme/storefront", morning - 72 * HOUR);
  const hoursBefore = (hours: number): void => {
    forge.now = morning - hours * HOUR;
  };
  const runCi = (sha: string, test: "passed" | "failed"): void => {
    forge.check(sha, "lint", "passed");
    forge.check(sha, "test", test);
  };
  forge.protect(["lint", "test"]);
  runCi(forge.line[0]?.sha ?? "", "passed");

  hoursBefore(30);
  runCi(forge.openPull("Paginate the order history", { author: "implementer-1" }).head, "passed");
  hoursBefore(11);
  const approved = forge.openPull("Cache tax rates per region", { author: "implementer-2" });
  runCi(approved.head, "passed");
  const struggling = forge.openPull("Move checkout to the new payment API", { author: "implementer-3" });
  const forced = forge.openPull("Round discounts to whole cents", { author: "implementer-1" });
  hoursBefore(10);

  const passTheNight = (): void => {
    hoursBefore(9);
    forge.review(approved, "reviewer-1", "approved");
    for (const hours of [7, 6, 5, 4]) {
      hoursBefore(hours);
      forge.check(forge.pushTo(struggling), "lint", "failed");
    }
    hoursBefore(3);
    runCi(forced.head, "failed");
    forge.now += 5 * MINUTE;
    runCi(forge.merge(forced), "failed");
    hoursBefore(1);
    runCi(forge.push("Quick fix for the rounding test", { login: "implementer-1" }), "failed");
    hoursBefore(0);
  };
  return { forge, passTheNight };
}
