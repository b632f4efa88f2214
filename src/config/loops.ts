import * as z from "zod";
import { amount, list, oneOf, section, span, whole } from "./fields.js";

function decimal(error: string): z.ZodType<string, unknown> {
  return z
    .preprocess(
      (value) => (typeof value === "object" ? value : String(value).trim().replace(/^\$/, "")),
      z.string(error).regex(/^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/, error),
    )
    .meta({ type: ["number", "string"] });
}

const growth = decimal("expected a factor such as 1.5").refine((text) => Number(text) >= 1, "expected 1 or more");

export const loopKeys = {
  loops: section({
    "max-cost": decimal("expected dollars above 0, such as 50 or 12.50")
      .optional()
      .describe("US dollars that one run may cost"),
    "max-iterations": whole(1, 1e9).optional().describe("Iterations that one run may finish"),
    "max-tokens": whole(1, 1e15).optional().describe("Tokens that one run may use, cached ones included"),
    "max-duration": span("1h").unwrap().optional().describe("How long one run may last"),
    intervene: list(oneOf(["handoff", "terminate"])).describe(
      "What may be done to a loop: `handoff`, `terminate` or both; without them it only reports",
    ),
    "max-handoffs": amount(3, 1, 100).describe("Handoffs that one run is given in a day"),
    "nudge-after": amount(1, 1, 50).describe("Iterations without progress that are worth a note"),
    "escalate-after": amount(2, 1, 50).describe("Iterations without progress that need a person"),
    "stuck-after": amount(3, 1, 50).describe("Iterations without progress that mean it is stuck"),
    "spiral-after": amount(2, 1, 50).describe("Iterations running with errors that are a spiral"),
    "failing-errors": amount(3, 1, 1000).describe("Errors since the last clean iteration that mean it is failing"),
    growth: growth
      .prefault("1.5")
      .meta({ default: 1.5 })
      .describe("The factor by which cost or prompt size must grow over three iterations"),
    "returns-over": amount(6, 2, 50).describe("Iterations whose two halves are compared for diminishing returns"),
    "stale-after": span("1h").describe("How long a running loop may be silent, if its runner's own waits are shorter"),
    "halted-for": span("24h").describe("How long a bad ending is reported"),
  }).prefault({}),
};
