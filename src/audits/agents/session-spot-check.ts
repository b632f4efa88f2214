// The session-spot-check audit: reports forced merges, direct pushes, skipped git hooks, silenced type errors and
// false claims that tests pass.
import * as z from "zod";
import { type CallInspection, createCallInspector, isAwaitingResult } from "../../analysis/policy/inspect-call.js";
import { createTestStepFinder, type TestStep } from "../../analysis/test-runs/false-claims.js";
import { listField, section, stringField } from "../../config/fields.js";
import type { SessionConsumer, SessionFleet } from "../../fleet/read-sessions.js";
import { type Audit, type Readers, toJudgement } from "../audit.js";
import { claimRules, judgeClaims, testHistoriesSchema } from "./shared/claim-rules.js";
import {
  defaultBranchSchema,
  findPolicyViolations,
  type ProtectedBranches,
  policyRules,
  readProtectedBranches,
  uncheckedCommands,
  uncheckedForeignPushes,
  uncheckedPushes,
} from "./shared/policy-rules.js";
import { ofUnreadSessions } from "./shared/unread.js";

const ID = "session-spot-check";
const DEFAULT_SUPPRESSIONS = ["type: ignore", "pyright: ignore", "@ts-ignore", "@ts-nocheck"];

const settings = section({
  suppressions: listField(stringField())
    .prefault(DEFAULT_SUPPRESSIONS)
    .meta({ default: DEFAULT_SUPPRESSIONS })
    .describe("The comments that an agent may not add to a source file, by their first words"),
});

const memory = z.object({ branch: defaultBranchSchema.optional(), tests: testHistoriesSchema.optional() });

export interface PolicyFacts {
  fleet: SessionFleet<CallInspection>;
  protectedBranches: ProtectedBranches;
}

interface Facts extends PolicyFacts {
  steps: Parameters<typeof judgeClaims>[0];
}

/** session-introspection uses this consumer too, so that each call is inspected once for both audits. */
export const inspectCalls: SessionConsumer<{ inspection?: CallInspection; step?: TestStep }> = (start) => {
  const { suppressions } = settings.parse(start.config.audits[ID] || {});
  const inspect = createCallInspector(suppressions, start.earlierCalls);
  const findStep = createTestStepFinder(start.earlierCalls);
  return (event) => {
    const [inspection, step] = [event.type === "call" ? inspect(event.call) : undefined, findStep(event)];
    return inspection || step ? { inspection, step } : undefined;
  };
};

/** Reads the new calls that a policy rule may apply to, for an audit whose consumer is `inspectCalls`. */
export async function readInspectedCalls({ sessions }: Readers, now: number): Promise<SessionFleet<CallInspection>> {
  const fleet = await sessions.readNew(inspectCalls);
  const calls = fleet.results.flatMap(({ inspection, session }) => (inspection ? { ...inspection, session } : []));
  return { ...fleet, results: calls.filter((call) => !isAwaitingResult(call, now)) };
}

export const sessionSpotCheck: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: ID,
  description:
    "No agent forces a merge, pushes to the default branch, skips git's hooks, silences the type checker or says that failing tests pass",
  watches: ["sessions"],
  sessionConsumer: inspectCalls,
  settings,
  memory,
  rules: { ...policyRules, ...claimRules },

  async gather(readers, context) {
    const fleet = await readInspectedCalls(readers, context.now);
    const { results } = await readers.sessions.readNew(inspectCalls);
    const steps = results.flatMap(({ step, session }) => (step ? { step, session } : []));
    return { fleet, steps, protectedBranches: await readProtectedBranches(readers, context, context.memory?.branch) };
  },

  judge({ fleet, steps, protectedBranches }, { memory, now }) {
    const calls = fleet.results;
    const undecidedPushes = uncheckedPushes(calls, protectedBranches);
    const violations = findPolicyViolations(calls, protectedBranches);
    const unchecked = [
      ...undecidedPushes,
      ...uncheckedForeignPushes(calls, protectedBranches),
      ...uncheckedCommands(calls),
    ];
    const claims = judgeClaims(steps, memory?.tests, now);
    const needsEventsAgain = undecidedPushes.length > 0;
    // Events that come again must meet the history as it was before them.
    const tests = needsEventsAgain ? memory?.tests : { ...ofUnreadSessions(memory?.tests, fleet), ...claims.histories };
    const results = [...violations, ...claims.findings, ...unchecked, ...fleet.unchecked];
    return {
      ...toJudgement(results, { branch: protectedBranches.defaultBranch, tests }),
      rows: { sessions: fleet.rows },
      needsEventsAgain,
    };
  },
};
