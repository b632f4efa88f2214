// Defines the config keys under `loops`, which set the limits for Ralph loops (agents run again and again on one task).
import * as z from "zod";
import {
  dollarsField,
  durationField,
  enumField,
  integerField,
  integerWithDefault,
  listField,
  section,
} from "./fields.js";

function positiveDecimalField(error: string): z.ZodType<string, unknown> {
  return z
    .preprocess(
      (value) => (typeof value === "object" ? value : String(value).trim().replace(/^\$/, "")),
      z.string(error).regex(/^(?=.*[1-9])\d{1,12}(?:\.\d{1,12})?$/, error),
    )
    .meta({ type: ["number", "string"] });
}

const growthField = positiveDecimalField("expected a factor such as 1.5").refine(
  (text) => Number(text) >= 1,
  "expected 1 or more",
);

const loops = section({
  "max-cost": dollarsField().optional().describe("US dollars that one run may cost"),
  "max-iterations": integerField(1, 1e9).optional().describe("Iterations that one run may finish"),
  "max-tokens": integerField(1, 1e15).optional().describe("Tokens that one run may use, cached ones included"),
  "max-duration": durationField("1h").unwrap().optional().describe("How long one run may last"),
  intervene: listField(enumField(["handoff", "terminate"])).describe(
    "What may be done to a loop: `handoff`, `terminate` or both; without them it only reports",
  ),
  "max-handoffs": integerWithDefault(3, 1, 100).describe("Handoffs that one run is given in a day"),
  "nudge-after": integerWithDefault(1, 1, 50).describe("Iterations without progress that are worth a note"),
  "escalate-after": integerWithDefault(2, 1, 50).describe("Iterations without progress that need a person"),
  "stuck-after": integerWithDefault(3, 1, 50).describe("Iterations without progress that mean it is stuck"),
  "spiral-after": integerWithDefault(2, 1, 50).describe("Consecutive iterations with errors that make an error spiral"),
  "failing-errors": integerWithDefault(3, 1, 1000).describe(
    "Errors since the last clean iteration that mean it is failing",
  ),
  growth: growthField
    .prefault("1.5")
    .meta({ default: 1.5 })
    .describe("The factor by which cost or prompt size must grow over three iterations"),
  "returns-over": integerWithDefault(6, 2, 50).describe(
    "Iterations whose two halves are compared for diminishing returns",
  ),
  "stale-after": durationField("1h").describe(
    "How long a running loop may be silent, if its runner's own waits are shorter",
  ),
  "halted-for": durationField("24h").describe("How long a bad ending is reported"),
}).prefault({});

export const loopKeys: { loops: typeof loops } = { loops };
