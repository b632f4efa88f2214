// Turns the costs that the agent-runs audit read from workflows' logs into charges.
import { type Charge, costOf } from "../../../model/spend.js";
import { shortHash } from "../../../text/hash.js";
import type { RunRecord, WorkflowHistory } from "../agent-runs/memory.js";
import type { Family, Spender } from "./spenders.js";

/** How far a transcript's estimate may be from the log's figure for the two to be taken for one run. */
const MAX_COST_DIFFERENCE = 0.1;

type RunCost = NonNullable<RunRecord["costs"]>[number];

/** A runner may leave the run's transcript where it is watched. Older releases of the action log no session id. */
function isSameWork({ id, lastActiveAt, charges }: Family, run: RunRecord, { session, costUsd }: RunCost): boolean {
  if (session !== undefined) return session === shortHash(id);
  if (lastActiveAt < run.startedAt || lastActiveAt > run.endedAt) return false;
  return Math.abs(Number(costOf(charges) ?? 0) / Number(costUsd) - 1) <= MAX_COST_DIFFERENCE;
}

/** Leaves out the runs that are among `families` with a cost, so that the two count once. A log gives no tokens. */
export function spendersOfWorkflows(histories: WorkflowHistory[], families: Family[]): Spender[] {
  const priced = families.filter(({ charges }) => costOf(charges) !== undefined);
  const chargesOf = (run: RunRecord): Charge[] =>
    (run.costs ?? [])
      .filter((cost) => !priced.some((family) => isSameWork(family, run, cost)))
      .map(({ model, costUsd }) => ({ at: run.endedAt, model, tokens: 0, costUsd, isOwnFigure: true }));
  return histories
    .map(({ workflow: { name }, runs }) => ({ id: name, name, charges: runs.flatMap(chargesOf) }))
    .filter(({ charges }) => charges.length > 0);
}
