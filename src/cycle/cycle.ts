import type { Audit, Host, Readers } from "../audits/audit.js";
import { type Attempt, attempt, failed, NotApplicable } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import type { Outcome } from "../model/outcome.js";
import type { Board } from "../respond/board.js";
import { type Loaded, loadState } from "../state/store.js";
import { closeCycle } from "./close.js";
import { type AuditRun, runAudit } from "./run-audit.js";
import type { CycleSetup } from "./setup.js";

function take<T>(source: Attempt<T> | undefined, absent: string): T {
  if (source === undefined) throw new NotApplicable(absent);
  if (failed(source)) throw source;
  return source;
}

function reach({ forge, sessions, loops, cells }: CycleSetup): { readers: Readers; host: Host } {
  const noLoops = "No loops are watched. Name a folder with loops.";
  return {
    readers: {
      get forge() {
        if (failed(forge)) throw forge;
        if (failed(forge.reader)) throw forge.reader;
        return forge.reader;
      },
      get sessions() {
        return take(sessions, "No agent sessions are watched. Give opencode or transcripts.");
      },
      get loops() {
        return take(loops, noLoops).reader;
      },
    },
    host: {
      get cells() {
        return take(cells, "No cells are watched. Name their file with cells.");
      },
      get loops() {
        return take(loops, noLoops).control;
      },
    },
  };
}

/** Our own issues, as they are before any audit. */
export async function openBoard({ forge }: CycleSetup, { state }: Loaded): Promise<Attempt<Board>> {
  return failed(forge) ? forge : attempt(forge.desk.open(state.issues));
}

export function standingOn(board: Attempt<Board>): Finding[] {
  return failed(board) ? [] : [...board.issues.values()].flatMap(({ ledger }) => ledger.details);
}

export function auditIn(setup: CycleSetup, audit: Audit, loaded: Loaded, standing: Finding[]): Promise<AuditRun> {
  const { watch, config, redact, now } = setup;
  setup.onAudit?.(audit.id);
  return runAudit(audit, {
    ...reach(setup),
    watch,
    config,
    memory: loaded.state.memory[audit.id],
    standing,
    acting: setup.apply && loaded.found !== "newer",
    publicIssues: setup.public === true,
    redact,
    cycle: loaded.state.sequence + 1,
    now,
  });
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
