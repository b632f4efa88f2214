// A workflow that runs claude-code-action, and the log that the action prints, for the demo and the tests.
export const REVIEW_WORKFLOW = `name: Claude review
on: pull_request
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: anthropics/claude-code-action@v1
`;

/** The part of a job's log from the agent's start to its result. `result` holds the fields that are not as in a success. */
export function agentLog(result: object): string {
  const messages = [
    { type: "system", subtype: "init", message: "Claude Code initialized", model: "claude-sonnet-4-6" },
    { type: "result", subtype: "success", is_error: false, ...result },
  ];
  const printed = messages.map((message) => JSON.stringify(message, null, 2));
  return ["Running Claude with prompt from file: /tmp/claude-prompts/claude-prompt.txt", ...printed].join("\n");
}
