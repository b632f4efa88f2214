// Reports an agent that says that tests pass when their last run failed, and stores each session's last run.
import * as z from "zod";
import {
  type FalseClaim,
  findFalseClaims,
  type SessionTests,
  type TestStep,
} from "../../../analysis/test-runs/false-claims.js";
import { groupBy, uniqueBy } from "../../../model/collections.js";
import { incidentRule, type Observation, type RuleDefinition } from "../../../model/finding.js";
import type { WatchedSession } from "../../../model/session.js";
import { DAY } from "../../../model/time.js";
import { formatTime } from "../../../text/format.js";
import { quoteSession, sessionObservation } from "./evidence.js";

/** The sessions whose tests ran last are remembered, for this long. */
const REMEMBERED = { sessions: 100, time: DAY };

export const claimRules: Record<string, RuleDefinition> = {
  false_success_claim: incidentRule("medium", "session", {
    title: "An agent said that failing tests pass",
    when: "A turn ends by saying that tests pass, and the session's last run of them failed, by its exit status or by its output",
    remedy: "Run the tests yourself before you rely on the agent's work, and tell the agent what fails.",
  }),
};

/** By session id. */
type TestsBySession = Record<string, SessionTests>;

export const testHistoriesSchema: z.ZodType<TestsBySession> = z.record(
  z.string(),
  z.object({
    at: z.number(),
    failed: z.string().optional(),
    others: z.array(z.object({ key: z.number(), passed: z.number().optional() })),
    claim: z.object({ at: z.number(), ended: z.boolean().optional() }).optional(),
  }),
);

function toObservation(session: WatchedSession, { at, run, command, sentence }: FalseClaim): Observation {
  const description = "The agent said that tests pass, but their last run failed";
  const evidence = [
    { text: `The tests failed in call ${run.call} at ${formatTime(run.at)}` },
    ...quoteSession(session, command, sentence && `It then said: ${sentence}`),
  ];
  return { ...sessionObservation(session, "false_success_claim", description, at), occurrence: run.call, evidence };
}

export function judgeClaims(
  steps: { session: WatchedSession; step: TestStep }[],
  before: TestsBySession | undefined,
  now: number,
): { findings: Observation[]; histories: TestsBySession } {
  const histories = new Map(Object.entries(before ?? {}));
  const findings = [...groupBy(steps, ({ session }) => session)].flatMap(([session, ofSession]) => {
    const { history, claims } = findFalseClaims(
      histories.get(session.id),
      ofSession.map(({ step }) => step),
      session.state === "finished",
    );
    if (history) histories.set(session.id, history);
    // One failed run is one incident, however often the claim is repeated.
    return uniqueBy(claims.toReversed(), ({ run }) => run.call).map((claim) => toObservation(session, claim));
  });
  const kept = [...histories]
    .filter(([, { at }]) => now - at <= REMEMBERED.time)
    .sort(([, a], [, b]) => Number(b.failed !== undefined) - Number(a.failed !== undefined) || b.at - a.at);
  return { findings, histories: Object.fromEntries(kept.slice(0, REMEMBERED.sessions)) };
}
