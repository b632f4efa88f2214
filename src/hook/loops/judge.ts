// Reads an agent's turn, and takes the next step on its loop.
import type { HookContext } from "../rule.js";
import { type LoopStep, refuse, type Told, tell } from "./steps.js";
import { readTurn, readTurnUpToCall } from "./turn.js";

type Judged = LoopStep & { tail: number };

export async function judgeTurn({ event, now }: HookContext, known: { tail?: number; told?: Told }): Promise<Judged> {
  const { calls, tail } = await readTurn(event, known.tail);
  return { ...tell(calls, known.told, now), tail };
}

/** A call is never refused on a transcript that may lack an edit or a prompt. */
export async function judgeCall({ event }: HookContext, known: { tail?: number; told: Told }): Promise<Judged> {
  const { calls, next, tail } = await readTurnUpToCall(event, known.tail);
  return { ...(next ? refuse(calls, next, known.told) : { told: known.told }), tail };
}

/** An invalid call is not shown to the hook before it fails. So it cannot be refused, but the turn can be ended after it. */
export async function judgeInvalidCall(context: HookContext, known: { tail?: number; told?: Told }): Promise<Judged> {
  const { told } = known;
  const judged = told && context.settings.loops === "stop" ? await judgeCall(context, { ...known, told }) : undefined;
  return judged?.answer?.type === "end-turn" ? judged : judgeTurn(context, known);
}
