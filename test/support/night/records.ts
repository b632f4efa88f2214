// Reads what an agent was sent from its program's own record, with none of the watchdog's code.

export const INTERRUPT = "(an interrupt)";

const textsOf = (content): string[] =>
  typeof content === "string" ? [content] : content.flatMap(({ text }) => text ?? []);

/** Each takes one entry of a record, and returns the prompts and interrupts in it. */
const INPUTS_IN = {
  claude: ({ type, isMeta, message, attachment }) => {
    if (attachment?.type === "queued_command") return textsOf(attachment.prompt);
    if (type !== "user" || isMeta) return [];
    return textsOf(message.content).map((text) => (text.startsWith("[Request interrupted") ? INTERRUPT : text));
  },
  codex: ({ type, payload }) => {
    if (payload.type === "turn_aborted") return [INTERRUPT];
    // Codex also sends its own context as a user's message, in tags.
    const isPrompt = type === "response_item" && payload.role === "user";
    return isPrompt ? textsOf(payload.content).filter((text) => !text.startsWith("<")) : [];
  },
  opencode: ({ info, parts }) => {
    if (info.error?.name === "MessageAbortedError") return [INTERRUPT];
    return info.role === "user" ? textsOf(parts) : [];
  },
};

/** Every prompt and interrupt after the task that the agent was started with. A prompt's random reference is masked. */
export function inputsAfterTask(program: keyof typeof INPUTS_IN, record: object[]): string[] {
  const [_task, ...inputs] = record.flatMap(INPUTS_IN[program]);
  return inputs.map((text) => text.replace(/(?<=with reference )\w{8}/, "REFERENCE"));
}
