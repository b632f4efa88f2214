// Builds the messages of a headless run of Claude Code, as its stream and claude-code-action's execution file hold them.
export const CUT_OFF = { subtype: "error_max_turns", is_error: true, errors: ["Reached maximum number of turns (1)"] };

/** The run makes one call. `result` has the fields that are not as in a success, and is null for a run that has none. */
export function headlessRun(result: object | null = {}, options = {}) {
  const { id = "run-1", cwd = "/srv/shop", minutesAgo = 0, command = "ls", output = "README.md" } = options;
  const common = { session_id: id, timestamp: new Date(Date.now() - minutesAgo * 60_000).toISOString() };
  const usage = { input_tokens: 1000, output_tokens: 100 };
  const call = { type: "tool_use", id: `toolu_${id}`, name: "Bash", input: { command } };
  const reply = { id: `msg_${id}`, role: "assistant", model: "claude-sonnet-4-6", content: [call], usage };
  const answer = { role: "user", content: [{ type: "tool_result", tool_use_id: call.id, content: output }] };
  const ending = { subtype: "success", is_error: false, total_cost_usd: 0.4, usage, ...result, type: "result" };
  return [
    { type: "system", subtype: "init", cwd, model: reply.model },
    { type: "assistant", message: reply, parent_tool_use_id: null },
    { type: "user", message: answer, parent_tool_use_id: null },
    ...(result ? [ending] : []),
  ].map((message) => ({ ...message, ...common }));
}
