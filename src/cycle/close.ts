import { catalogueOf } from "../audits/audit.js";
import { ownAudit } from "../audits/watchdog.js";
import { uniqueBy } from "../model/collections.js";
import { type Attempt, attempt, failed, NotApplicable } from "../model/errors.js";
import { type Fleet, type Outcome, type Response, sawNothing } from "../model/outcome.js";
import { respondWith } from "../respond/apply.js";
import { type Board, standingOn } from "../respond/board.js";
import { correct } from "../respond/fixes.js";
import { type Outlets, respond, type Situation } from "../respond/respond.js";
import type { State } from "../state/schema.js";
import type { Loaded, StateStore } from "../state/store.js";
import { excerpt } from "../text/escape.js";
import { nextState, trendOf } from "./next-state.js";
import { notesOn } from "./notes.js";
import { auditIn } from "./reach.js";
import { type AuditRun, LONGEST_REASON } from "./run-audit.js";
import type { CycleSetup } from "./setup.js";

function fleetOf(runs: AuditRun[]): Fleet {
  const sessions = runs.flatMap(({ listing }) => listing?.sessions ?? []);
  return {
    sessions: uniqueBy(sessions, (row) => row.id),
    loops: runs.flatMap(({ listing }) => listing?.loops ?? []),
    cells: runs.flatMap(({ listing }) => listing?.cells ?? []),
  };
}

function auditItself(setup: CycleSetup, loaded: Loaded, board: Attempt<Board>, runs: AuditRun[]): Promise<AuditRun> {
  const { forge } = setup;
  const audit = ownAudit({
    results: runs.map(({ result }) => result),
    watchingSince: failed(board) ? undefined : board.status?.ledger.since,
    heartbeats: (scopes) => (failed(board) || failed(forge) ? Promise.reject(board) : forge.desk.heartbeats(scopes)),
  });
  return auditIn({ ...setup, onAudit: undefined }, audit, loaded, standingOn(board));
}

async function homeOf({ forge }: CycleSetup): Promise<string | undefined> {
  const repository = failed(forge) || failed(forge.reader) ? undefined : await attempt(forge.reader.repository());
  return failed(repository) ? undefined : repository?.url;
}

async function situationOf(
  setup: CycleSetup,
  loaded: Loaded,
  board: Attempt<Board>,
  runs: AuditRun[],
): Promise<Situation> {
  const { watch, config, registry, forge, now, redact } = setup;
  const { state } = loaded;
  const writing = setup.apply && loaded.found !== "newer";
  const cycle = Math.max(state.sequence, (failed(board) ? 0 : board.status?.ledger.cycle) ?? 0) + 1;
  const audits = runs.map(({ result }) => ({ ...result, ranAt: state.ran[result.id] }));
  return {
    frame: { ...watch, at: now, cycle, catalogue: catalogueOf(registry), audits },
    seen: runs.flatMap(({ findings }) => findings),
    fixes: runs.flatMap((run) => run.fixes ?? []),
    state,
    stateUnread: loaded.found === "unreadable",
    config,
    notes: notesOn(setup, loaded, board, writing).map((note) => excerpt(note, redact, LONGEST_REASON)),
    elsewhere: !failed(forge) && forge.elsewhere,
    home: await homeOf(setup),
    outlets: (!setup.preview && setup.outlets) || {},
    writing,
  };
}

function save(store: StateStore, loaded: Loaded, state: State): Promise<Response> {
  return respondWith({ kind: "save-state", target: store.place, findings: [] }, async () => {
    // A failed read is not missing state, and what may be there is not ours to replace.
    if (loaded.found === "unreadable") throw loaded.error;
    if (loaded.found === "newer") return { status: "skipped", reason: "It is from a newer version." };
    return { reason: await store.write(state) };
  });
}

/** Silence is the signal, so a cycle that saw nothing or lost a write keeps it. */
async function beat({ heartbeat }: Outlets, writing: boolean, good: boolean): Promise<Response[]> {
  if (!heartbeat) return [];
  const base: Omit<Response, "status"> = { kind: "heartbeat", target: "the heartbeat URL", findings: [] };
  if (!good) return [{ ...base, status: "skipped", reason: "A write failed, or no audit could check." }];
  return [writing ? await respondWith(base, async () => void (await heartbeat())) : { ...base, status: "planned" }];
}

/** Responds to what the audits found, and saves state. */
export async function closeCycle(
  setup: CycleSetup,
  loaded: Loaded,
  board: Attempt<Board>,
  audited: AuditRun[],
): Promise<Outcome> {
  const { forge, store, redact } = setup;
  const runs = setup.preview ? audited : [...audited, await auditItself(setup, loaded, board, audited)];
  const situation = await situationOf(setup, loaded, board, runs);
  const { state, config, fixes, outlets, writing } = situation;

  const responded = await respond(situation, board, forge);
  const responses = [...runs.flatMap((run) => run.responses ?? []), ...responded.responses];
  const memory: State["memory"] = Object.fromEntries(runs.map((run) => [run.result.id, run.memory ?? null]));
  if (setup.fixTracker && !setup.preview) {
    const { tracked, picture } = responded;
    const fixed = await correct(setup.fixTracker, {
      fixes,
      tracked,
      memory: state.memory.fixes,
      config,
      writing,
      now: picture.at,
    });
    responses.push(...fixed.responses);
    memory.fixes = fixed.memory;
  }
  if (store && setup.save) {
    const earlier = failed(board) ? undefined : board;
    const next = nextState(state, responded, { earlier, runs, memory, forgeless: forge instanceof NotApplicable });
    responses.push(await save(store, loaded, next));
  }
  const good = !sawNothing(responded.picture.audits) && !responses.some(({ status }) => status === "failed");
  responses.push(...(await beat(outlets, writing, good)));

  const statusIssue = responded.board?.status?.issue;
  return {
    ...responded.picture,
    ...fleetOf(runs),
    trend: trendOf(state, responded.picture),
    public: setup.public === true,
    responses: responses.map((one) => ({ ...one, reason: one.reason && excerpt(one.reason, redact, LONGEST_REASON) })),
    notes: situation.notes,
    statusIssue: statusIssue && { number: statusIssue.number, url: statusIssue.url },
    requests: setup.requests(),
  };
}
