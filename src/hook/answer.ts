// What the hook can answer, and how each program is told. No answer allows a call, so the agent's permissions still apply.
import { REFUSAL_OPENING } from "../model/hook.js";
import type { HookEvent } from "./event.js";

/**
 * `context` adds `text` to what the model reads. `deny` refuses the call, with `text` as the reason. `end-turn` also
 * ends the turn, where the program lets a hook do so. A rule that has nothing to say returns `undefined`.
 */
export interface HookAnswer {
  type: "context" | "deny" | "end-turn";
  text: string;
}

const STRONGEST_FIRST: HookAnswer["type"][] = ["end-turn", "deny", "context"];

/** Joins the answers of the strongest type. */
export function combineAnswers(answers: HookAnswer[]): HookAnswer | undefined {
  const type = STRONGEST_FIRST.find((candidate) => answers.some((answer) => answer.type === candidate));
  const texts = answers.filter((answer) => answer.type === type).map(({ text }) => text);
  return type && { type, text: texts.join("\n\n") };
}

/** The JSON for standard output. After a call there is nothing left to refuse, so the text is added as context. */
export function renderAnswer({ type, text }: HookAnswer, { program, name }: HookEvent): object {
  const reason = `${REFUSAL_OPENING} ${text}`;
  const decision =
    name === "PreToolUse" && type !== "context"
      ? { permissionDecision: "deny", permissionDecisionReason: reason }
      : { additionalContext: text };
  // Codex takes `continue` before a call for an invalid answer, and then runs the call.
  const ending = type === "end-turn" && program === "claude-code" && { continue: false, stopReason: text };
  return { ...ending, hookSpecificOutput: { hookEventName: name, ...decision } };
}
