import { type Attempt, attempt, failed } from "../model/errors.js";
import type { Outcome } from "../model/outcome.js";
import { type Board, standingOn } from "../respond/board.js";
import { type Loaded, loadState } from "../state/store.js";
import { closeCycle } from "./close.js";
import { auditIn } from "./reach.js";
import type { AuditRun } from "./run-audit.js";
import type { CycleSetup } from "./setup.js";

/** Our own issues, as they are before any audit. */
export async function openBoard({ forge }: CycleSetup, { state }: Loaded): Promise<Attempt<Board>> {
  return failed(forge) ? forge : attempt(forge.desk.open(state.issues));
}

/** Load state, audit, respond, save. Whatever goes wrong on the way is in the outcome. A job may take these steps one by one. */
export async function runCycle(setup: CycleSetup): Promise<Outcome> {
  const { watch, registry, only, store } = setup;
  const loaded = await loadState(store, watch);
  const board = await openBoard(setup, loaded);
  const standing = standingOn(board);
  const runs: AuditRun[] = [];
  for (const audit of registry.filter(({ id }) => !only || only.includes(id))) {
    runs.push(await auditIn(setup, audit, loaded, standing));
  }
  return closeCycle(setup, loaded, board, runs);
}
