// The hook's rules on loops. The judging is done after a call, so a call usually starts with one small file read and written.
import { asNumber, asObject } from "../../adapters/agents/json-access.js";
import { hookRecords, type RecordFile } from "../../adapters/host/hook-records.js";
import type { HookContext, HookRule } from "../rule.js";
import type { Told } from "./steps.js";

/** No event follows a call that was denied. So after this many calls with none, the judging is done before a call. */
const MAX_UNJUDGED_CALLS = 5;

/** What is kept for one agent. Parallel calls may overwrite each other's, which at worst repeats a message. */
interface LoopRecord {
  /** The byte of its transcript at which its latest calls begin. */
  tail?: number;
  /** How many calls have started since its turn was last judged. */
  unjudged?: number;
  told?: Told;
}

/** Each sub-agent has a record of its own. */
function recordFileOf({ event: { sessionId, agentId, transcriptPath }, env }: HookContext): RecordFile | undefined {
  if (!sessionId || !transcriptPath) return undefined;
  return hookRecords(env).sessionFile(agentId ? `${sessionId}-${agentId}` : sessionId, "loop.json");
}

function readRecord(file: RecordFile): LoopRecord {
  const { tail, unjudged, told } = asObject(file.read());
  const [firstAt, lastAt] = [asNumber(asObject(told).firstAt), asNumber(asObject(told).lastAt)];
  return {
    tail: Number.isSafeInteger(tail) ? Math.max(0, Number(tail)) : undefined,
    unjudged: asNumber(unjudged),
    told: firstAt === undefined || lastAt === undefined ? undefined : { firstAt, lastAt },
  };
}

const loadJudge = () => import("./judge.js");

export const tellOfLoop: HookRule = async (context) => {
  const file = context.settings.loops === "off" || context.event.isInterrupt ? undefined : recordFileOf(context);
  if (!file) return undefined;
  const { judgeTurn, judgeInvalidCall } = await loadJudge();
  const judge = context.event.name === "PostToolBatch" ? judgeInvalidCall : judgeTurn;
  const { answer, ...record } = await judge(context, readRecord(file));
  file.replace(record);
  return answer;
};

export const refuseRepeat: HookRule = async (context) => {
  const file = context.settings.loops === "off" ? undefined : recordFileOf(context);
  if (!file) return undefined;
  const { tail, told, unjudged = 0 } = readRecord(file);
  const mayRefuse = told !== undefined && context.settings.loops === "stop";
  if (!mayRefuse && unjudged < MAX_UNJUDGED_CALLS) {
    file.replace({ tail, told, unjudged: unjudged + 1 });
    return undefined;
  }
  const { judgeCall, judgeTurn } = await loadJudge();
  const { answer, ...record } = await (mayRefuse
    ? judgeCall(context, { tail, told })
    : judgeTurn(context, { tail, told }));
  file.replace(record);
  return answer;
};
