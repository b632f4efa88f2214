import { unique } from "../model/collections.js";
import type { Picture } from "../model/outcome.js";
import { DAY } from "../model/time.js";
import { needsPerson } from "../report/parts.js";
import { type Board, filedIds, rememberBoard } from "../respond/board.js";
import { alertKey } from "../respond/plan-notices.js";
import type { Responded } from "../respond/respond.js";
import type { Tracked } from "../respond/track.js";
import type { State } from "../state/schema.js";
import type { AuditRun } from "./run-audit.js";

const CYCLES_REMEMBERED = 12;
const CYCLES_IN_TREND = 24;
const UNSENT_KEPT = 30 * DAY;
const JUST_FILED_KEPT = 20;
/** With no forge nobody can acknowledge an incident, so it is shown for this long. */
const SHOWN_WITHOUT_FORGE = DAY;

export function trendOf({ trend }: State, { findings }: Picture): number[] {
  return [...trend, findings.filter(needsPerson).length].slice(-CYCLES_IN_TREND);
}

/** The incidents that some place has yet to get. */
function unsent({ tracked, board, picture, owed }: Responded, forgeless: boolean): Tracked[] {
  const [filed, alerted, untold] = [filedIds(board), new Set(board?.status?.ledger.sent), new Set(owed)];
  return tracked.filter(({ finding: { id, since }, rule, handling }) => {
    const age = picture.at - since;
    if (rule.kind !== "incident" || age >= UNSENT_KEPT) return false;
    if (untold.has(id)) return true;
    if (handling !== "due") return false;
    if (forgeless) return age < SHOWN_WITHOUT_FORGE;
    return !(rule.alert === "only" ? alerted.has(alertKey(id)) : filed.has(id));
  });
}

/** An overlapping run may yet write over what this one filed, so it is kept until a later cycle finds it there. */
function justFiled({ tracked, board }: Responded, earlier: Board | undefined): Tracked[] {
  const [filed, before] = [filedIds(board), filedIds(earlier)];
  return tracked
    .filter(({ finding: { id }, rule }) => rule.kind === "incident" && filed.has(id) && !before.has(id))
    .slice(0, JUST_FILED_KEPT);
}

interface Audited {
  /** As it was before the audits. */
  earlier?: Board;
  runs: AuditRun[];
  memory: State["memory"];
  forgeless: boolean;
}

export function nextState(state: State, responded: Responded, { earlier, runs, memory, forgeless }: Audited): State {
  const { tracked, board, picture, told, dispatches, swept = state.swept } = responded;
  const ran = runs.filter(({ result }) => result.status === "ok" || result.status === "findings");
  return {
    ...state,
    sequence: picture.cycle,
    recent: [...state.recent, picture.at].slice(-CYCLES_REMEMBERED),
    trend: trendOf(state, picture),
    ran: { ...state.ran, ...Object.fromEntries(ran.map(({ result }) => [result.id, picture.at])) },
    memory: { ...state.memory, ...memory },
    conditions: Object.fromEntries(tracked.flatMap(({ finding, clock }) => (clock ? [[finding.id, clock]] : []))),
    incidents: unique([...unsent(responded, forgeless), ...justFiled(responded, earlier)]).map(
      ({ finding }) => finding,
    ),
    issues: board ? rememberBoard(board) : state.issues,
    told,
    dispatches,
    swept,
    shed: undefined,
  };
}
