import { catalogueOf } from "../audits/audit.js";
import { type Attempt, failed, NotApplicable } from "../model/errors.js";
import type { Fleet, Outcome, Picture, Response } from "../model/outcome.js";
import { DAY } from "../model/time.js";
import { needsPerson } from "../report/parts.js";
import { respondWith } from "../respond/apply.js";
import { type Board, filedIds, rememberBoard } from "../respond/board.js";
import { alertKey } from "../respond/plan-notices.js";
import { type Responded, rehearse, respond } from "../respond/respond.js";
import type { State } from "../state/schema.js";
import type { Loaded, StateStore } from "../state/store.js";
import { excerpt } from "../text/escape.js";
import { gapNote, stateNote } from "./notes.js";
import { type AuditRun, LONGEST_REASON } from "./run-audit.js";
import type { CycleSetup } from "./setup.js";

const CYCLES_REMEMBERED = 12;
const CYCLES_IN_TREND = 24;
const UNSENT_KEPT = 30 * DAY;

function trendOf({ trend }: State, { findings }: Picture): number[] {
  return [...trend, findings.filter(needsPerson).length].slice(-CYCLES_IN_TREND);
}

function fleetOf(runs: AuditRun[]): Fleet {
  const sessions = runs.flatMap(({ listing }) => listing?.sessions ?? []);
  return {
    sessions: [...new Map(sessions.map((row) => [row.id, row])).values()],
    loops: runs.flatMap(({ listing }) => listing?.loops ?? []),
    cells: runs.flatMap(({ listing }) => listing?.cells ?? []),
  };
}

function nextState(state: State, memory: State["memory"], { tracked, board, picture }: Responded): State {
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
    trend: trendOf(state, picture),
    memory: { ...state.memory, ...memory },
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

/** Responds to what the audits found, and saves state. */
export async function closeCycle(
  setup: CycleSetup,
  loaded: Loaded,
  board: Attempt<Board>,
  runs: AuditRun[],
): Promise<Outcome> {
  const { watch, config, registry, forge, store, now, redact } = setup;
  const { state } = loaded;
  const status = failed(board) ? undefined : board.status;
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

  const filing = writing && !(forge instanceof NotApplicable);
  const responded = await (filing ? respond(situation, board, forge) : rehearse(situation, board));
  const responses = [...runs.flatMap((run) => run.responses ?? []), ...responded.responses];
  const memory = Object.fromEntries(runs.map((run) => [run.result.id, run.memory ?? null]));
  const fixes = runs.flatMap((run) => run.fixes ?? []);
  for (const { id, run } of setup.followUps ?? []) {
    const after = await run({ ...responded, responses, config, fixes, memory: state.memory[id], writing });
    responses.push(...after.responses);
    memory[id] = after.memory ?? null;
  }
  if (store && setup.save) responses.push(await save(store, loaded, nextState(state, memory, responded)));

  const statusIssue = responded.board?.status?.issue;
  return {
    ...responded.picture,
    ...fleetOf(runs),
    trend: trendOf(state, responded.picture),
    public: setup.public === true,
    responses: responses.map((response) => ({ ...response, reason: response.reason && safe(response.reason) })),
    notes,
    statusIssue: statusIssue && { number: statusIssue.number, url: statusIssue.url },
    requests: setup.requests(),
  };
}
