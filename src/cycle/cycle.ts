import { type Audit, catalogueOf, type Readers } from "../audits/audit.js";
import type { Config } from "../config/schema.js";
import { type Attempt, attempt, failed } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { Outcome, Response, Watch } from "../model/outcome.js";
import { DAY } from "../model/time.js";
import { type Hands, respondWith } from "../respond/apply.js";
import { filedIds, rememberBoard } from "../respond/board.js";
import { alertKey } from "../respond/plan-notices.js";
import { type Responded, rehearse, respond } from "../respond/respond.js";
import type { State } from "../state/schema.js";
import { type Loaded, loadState, type StateStore } from "../state/store.js";
import { excerpt } from "../text/escape.js";
import type { Redact } from "../text/redact.js";
import { gapNote, stateNote } from "./notes.js";
import { type AuditRun, LONGEST_REASON, runAudit } from "./run-audit.js";

const CYCLES_REMEMBERED = 12;
const UNSENT_KEPT = 30 * DAY;

export interface Forge extends Hands {
  reader: ForgeReader;
  /** Whether the issues go to another repository than the watched one. */
  elsewhere: boolean;
}

export interface CycleSetup {
  watch: Watch;
  config: Config;
  registry: readonly Audit[];
  only?: string[];
  /** Or why it cannot be used. */
  forge: Attempt<Forge>;
  store?: StateStore;
  /** Whether to write to the forge, and whether to write to the store. */
  apply: boolean;
  save: boolean;
  now: number;
  redact: Redact;
  requests(): Outcome["requests"];
}

function nextState(state: State, runs: AuditRun[], { tracked, board, picture }: Responded): State {
  const filed = filedIds(board);
  const sent = new Set(board?.status?.ledger.sent);
  const unsent = tracked.filter(({ finding: { id, since }, rule, handling }) => {
    const delivered = rule.alert === "only" ? sent.has(alertKey(id)) : filed.has(id);
    return rule.kind === "incident" && handling === "due" && !delivered && picture.at - since < UNSENT_KEPT;
  });
  return {
    ...state,
    sequence: picture.cycle,
    recent: [...state.recent, picture.at].slice(-CYCLES_REMEMBERED),
    memory: { ...state.memory, ...Object.fromEntries(runs.map(({ result, memory }) => [result.id, memory ?? null])) },
    conditions: Object.fromEntries(tracked.flatMap(({ finding, clock }) => (clock ? [[finding.id, clock]] : []))),
    incidents: unsent.map(({ finding }) => finding),
    issues: board ? rememberBoard(board) : state.issues,
  };
}

function save(store: StateStore, loaded: Loaded, state: State): Promise<Response> {
  return respondWith({ kind: "save-state", target: store.place, findings: [] }, async () => {
    // A failed read is not missing state, and what may be there is not ours to replace.
    if (loaded.found === "unreadable") throw loaded.error;
    if (loaded.found === "newer") return { status: "skipped", reason: "It is from a newer version." };
    await store.write(state);
    return undefined;
  });
}

/** Load state, audit, respond, save. Whatever goes wrong on the way is in the outcome. */
export async function runCycle(setup: CycleSetup): Promise<Outcome> {
  const { watch, config, registry, only, forge, store, now, redact } = setup;
  const loaded = await loadState(store, watch);
  const { state } = loaded;
  const board = failed(forge) ? forge : await attempt(forge.desk.open(state.issues));
  const status = failed(board) ? undefined : board.status;

  const readers: Readers = {
    get forge() {
      if (failed(forge)) throw forge;
      return forge.reader;
    },
  };
  const standing = failed(board) ? [] : [...board.issues.values()].flatMap(({ ledger }) => ledger.details);
  const runs: AuditRun[] = [];
  for (const audit of registry.filter(({ id }) => !only || only.includes(id))) {
    runs.push(await runAudit(audit, { readers, config, memory: state.memory[audit.id], standing, redact, now }));
  }

  const writing = setup.apply && loaded.found !== "newer";
  const safe = (text: string): string => excerpt(text, redact, LONGEST_REASON);
  const notes = [
    stateNote(loaded, store, status !== undefined),
    loaded.found === "unreadable" && !setup.save ? `State could not be read. ${loaded.error.message}` : undefined,
    failed(board) && !failed(forge) && !writing
      ? `The watchdog's own issues could not be read. ${board.message}`
      : undefined,
    gapNote(state.recent, now),
  ].flatMap((note) => (note ? safe(note) : []));
  const cycle = Math.max(state.sequence, status?.ledger.cycle ?? 0) + 1;
  const frame = {
    ...watch,
    at: now,
    cycle,
    catalogue: catalogueOf(registry),
    audits: runs.map(({ result }) => result),
  };
  const situation = {
    frame,
    seen: runs.flatMap(({ findings }) => findings),
    state,
    config,
    notes,
    elsewhere: !failed(forge) && forge.elsewhere,
  };

  const responded = await (writing ? respond(situation, board, forge) : rehearse(situation, board));
  const saved = store && setup.save ? [await save(store, loaded, nextState(state, runs, responded))] : [];
  const statusIssue = responded.board?.status?.issue;
  return {
    ...responded.picture,
    responses: [...responded.responses, ...saved].map((response) => ({
      ...response,
      reason: response.reason && safe(response.reason),
    })),
    notes,
    statusIssue: statusIssue && { number: statusIssue.number, url: statusIssue.url },
    requests: setup.requests(),
  };
}
