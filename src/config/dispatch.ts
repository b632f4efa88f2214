import * as z from "zod";
import { amount, asSwitch, flag, section, span } from "./fields.js";

const AGENT = "expected the name of an OpenCode agent, or false";

const agent = (work: string) =>
  z
    .preprocess(
      asSwitch,
      z.union(
        [
          z.literal(false),
          z
            .string()
            .trim()
            .regex(/^\w[\w ./-]{0,99}$/, AGENT),
        ],
        AGENT,
      ),
    )
    .optional()
    .describe(`The OpenCode agent that is sent to ${work}; without it, none`);

export const dispatchKeys = {
  dispatch: section({
    "quality-enforcer": agent("mend CI and branch protection"),
    "state-reconciler": agent("correct state labels"),
    "test-skipper": agent("open a pull request that skips a flaky test"),
    "skip-broken-tests": flag()
      .prefault(false)
      .meta({ default: false })
      .describe("Whether the test-skipper is also sent for a test that only fails"),
    "skips-per-day": amount(3, 0, 100).describe("Tests that the test-skipper is sent for in a day"),
    "retry-after": span("1h").describe("How long after an agent stopped another may be sent at the same trouble"),
    "title-prefix": z
      .string("expected text; put it in quotes if it starts with [")
      .trim()
      .max(40, "expected at most 40 characters")
      .default("[watchdog]")
      .describe("What a dispatched session's title starts with"),
  }).prefault({}),
} as const;

/** What the cleveragents preset sets. */
export const DISPATCH_PRESET: object = {
  dispatch: {
    "quality-enforcer": "ca-quality-enforcer",
    "state-reconciler": "ca-state-reconciler",
    "test-skipper": "ca-test-skipper",
    "skip-broken-tests": true,
    "title-prefix": "[CA-AUTO]",
  },
};
