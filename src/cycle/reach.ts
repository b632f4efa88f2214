import type { Audit, Host, Readers } from "../audits/audit.js";
import { type Attempt, failed, NotApplicable } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import type { Loaded } from "../state/store.js";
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

/** Runs one audit with what the cycle can reach. */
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
