// The texts that the watchdog sends to agents, and how it recognises them when it reads a session.

/** Typed at an idle agent. It may reach the wrong program, so it has no shell syntax, menu digit or leading command. */
export const WAKE_TEXT =
  "This is a watchdog wake. You have shown no progress for a while. Please look for waiting work and continue.";

/** Follows the words that tell an agent what it has been repeating. */
export const LOOP_ADVICE =
  "Do not do the same again. Work out why it does not help, and try another approach. If there is none, stop and say what blocks you.";

export const DISPATCH_PROMPT_OPENING = "agent-watchdog sends you as the";

export const NOTICE_PROMPT_OPENING = "agent-watchdog, an automatic monitor, has a notice for you";

const RECOVERY_PROMPT_OPENING = "This is agent-watchdog, an automatic monitor, with reference ";

/** `words` are our own, and never an agent's or a tool's. `reference` finds the prompt in the agent's record. */
export function recoveryPrompt(reference: string, words: string): string {
  return `${RECOVERY_PROMPT_OPENING}${reference}. ${words}`;
}

/** The reference that a prompt from `recoveryPrompt` holds. */
export function referenceIn(text: string): string | undefined {
  return new RegExp(`^\\s*${RECOVERY_PROMPT_OPENING}(\\w{1,16})\\.`).exec(text)?.[1];
}

/** Only the start of the text counts, because a person may quote one of our prompts. */
export function isWatchdogPrompt(text: string): boolean {
  return [WAKE_TEXT, DISPATCH_PROMPT_OPENING, NOTICE_PROMPT_OPENING, RECOVERY_PROMPT_OPENING].some((opening) =>
    text.trimStart().startsWith(opening),
  );
}
