// Helpers that write transcripts with usage in them, and that run the CLI on those from cycle to cycle.
import { readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { MINUTE } from "../../src/model/time.js";
import { cli, named, scratch } from "../support/run.js";
import { writeLines } from "../support/transcripts.js";

/** The time at which the tests start. Their files are written now, so their lines must be dated near it. */
export const NOW = Math.floor(Date.now() / MINUTE) * MINUTE;
export const ago = (minutes: number) => new Date(NOW - minutes * MINUTE).toISOString();

/** This model costs $1 a million tokens of input, $5 of output, $0.10 of cache reads and $1.25 of cache writes. */
export const HAIKU = "claude-haiku-4-5";
export const worth = (dollars: number) => ({ input_tokens: Math.round(dollars * 1e6), output_tokens: 0 });

let count = 0;

/** A line of a Claude Code transcript with a reply, which is new unless `id` is an earlier one's. */
export function reply(usage, { id = `msg_${++count}`, model = HAIKU, minutesAgo = 5, ...more } = {}) {
  const message = { id, model, role: "assistant", content: [{ type: "text", text: "Done." }], stop_reason: "end_turn" };
  const common = { sessionId: "s1", cwd: "/srv/shop", uuid: `line-${++count}`, timestamp: ago(minutesAgo) };
  return { type: "assistant", requestId: `req_${id}`, ...common, message: { ...message, usage }, ...more };
}

export const childReply = (usage, agentId = "a1", more = {}) => reply(usage, { isSidechain: true, agentId, ...more });

export const nested = ({ sessionId, timestamp, agentId, message, requestId }) => ({
  ...{ type: "progress", sessionId, timestamp },
  data: { type: "agent_progress", agentId, message: { type: "assistant", message, requestId } },
});

/** What Claude Code appends when its process ends. */
export const costState = (totalCostUSD, inputTokens, more = {}) => ({
  ...{ type: "cost-state", sessionId: "s1", totalCostUSD },
  ...{ modelUsage: { [HAIKU]: { inputTokens } }, ...more },
});

/** Builds the lines of a Codex rollout. `request` takes the input with its cached part, as Codex counts it. */
export function codexLines(model = "gpt-5.5", header = {}, minutesAgo = 5) {
  const total = { input_tokens: 0, cached_input_tokens: 0, output_tokens: 0 };
  const line = (type, payload, timestamp = ago(minutesAgo)) => ({ timestamp, type, payload });
  const status = (payload, timestamp?) => line("event_msg", payload, timestamp);
  return {
    ...{ line, status },
    start: [
      line("session_meta", { id: "c1", cwd: "/srv/shop", ...header }),
      status({ type: "task_started" }),
      ...(model ? [line("turn_context", { model })] : []),
    ],
    request(input_tokens, cached_input_tokens = 0, output_tokens = 0, more = {}, timestamp?) {
      const last = { input_tokens, cached_input_tokens, output_tokens };
      for (const key of Object.keys(total)) total[key] += last[key];
      const info = { total_token_usage: { ...total }, last_token_usage: { ...last, ...more } };
      return status({ type: "token_count", info }, timestamp);
    },
  };
}

/** A folder of transcripts. `check` keeps its state between calls, and `report` covers ten years by default. */
export function transcripts(config = "", args = ["--only", "spend"]) {
  const [folder, stateFile] = [scratch(), join(scratch(), "state.json")];
  async function run(command: string[], { minutesLater = 0, ...options } = {}) {
    const flags = ["--transcripts", folder, "--config", options.config ?? config, "--format", "json", ...args];
    const { stdout, code } = await cli([...command, ...flags], { now: () => NOW + minutesLater * MINUTE });
    const json = JSON.parse(stdout);
    const audit = json.audits.find(({ id }) => id === "spend");
    return {
      ...{ ...json, code, total: json.spend?.totalUsd, found: named(json.findings) },
      costs: Object.fromEntries(json.sessions.map(({ id, costUsd }) => [id, costUsd])),
      reasons: audit.unchecked.map(({ reason }) => reason).join("\n"),
    };
  }
  return {
    ...{ folder, stateFile },
    write: (name: string, ...lines) => writeLines(join(folder, name), ...lines),
    age: (name: string, minutes: number) =>
      utimesSync(join(folder, name), new Date(ago(minutes)), new Date(ago(minutes))),
    check: (options?) => run(["check", "--state-file", stateFile], options),
    report: (since = "3650d", options?) => run(["report", "--since", since], options),
    state: () => JSON.parse(readFileSync(stateFile, "utf8")),
    loseState: () => rmSync(stateFile),
  };
}
