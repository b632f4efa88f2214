// A scripted model that the real Claude Code and Codex can talk to. Each step of a script answers one request.
import { once } from "node:events";
import http from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface Step {
  /** A reply, which ends the turn unless the step also calls a tool. */
  text?: string;
  /** A shell command, which the agent really runs, in a scratch repository. */
  sh?: string;
  /** Any tool, by the program's own name for it. */
  tool?: string;
  namespace?: string;
  args?: object | string;
  /** Several calls in one message. */
  tools?: Step[];
  /** Starts a sub-agent with these steps. */
  child?: Step[];
  error?: "overloaded" | "rate_limit" | "usage_limit" | "auth" | "credit" | "overflow";
  /** In how many seconds a `usage_limit` resets. */
  resetIn?: number;
  /** Any other HTTP error. */
  status?: number;
  body?: object;
  headers?: Record<string, string>;
  /** A stream that opens and then stays silent. */
  hang?: boolean;
  /** With `hang`, for Claude Code: the stream goes on sending thoughts. */
  thinks?: boolean;
  delayMs?: number;
  /** How many requests the step answers. */
  times?: number;
  usage?: { input?: number; output?: number; cached?: number };
}

const anthropicError = (status: number, type: string, message: string, headers?: object) => ({
  status,
  headers,
  body: { type: "error", error: { type, message } },
});

/** What differs between the two programs' wire protocols. */
const WIRE = {
  claude: {
    session: (req) => req.headers["x-claude-code-session-id"],
    prompts: (body) =>
      body.messages
        .filter((message) => message.role === "user")
        .flatMap(({ content }) => (typeof content === "string" ? content : content.map((block) => block.text ?? ""))),
    // Titles offer no tools. Summaries and suggestions do, and are known by their wording.
    aside: (body, last) => !body.tools?.length || /create a detailed summary of|\[SUGGESTION MODE/.test(last),
    sh: (command, args) => ({ tool: "Bash", args: { command, ...args } }),
    child: (prompt, args) => ({
      tool: "Agent",
      args: { description: "Scripted child", subagent_type: "general-purpose", prompt, ...args },
    }),
    error: (resetAt) => ({
      overloaded: anthropicError(529, "overloaded_error", "Overloaded"),
      rate_limit: anthropicError(429, "rate_limit_error", "This request would exceed your organization's rate limit.", {
        "retry-after": "30",
      }),
      // Claude Code reads these headers only under { subscription: true }.
      usage_limit: anthropicError(429, "rate_limit_error", "This request would exceed your account's rate limit.", {
        "anthropic-ratelimit-unified-status": "rejected",
        "anthropic-ratelimit-unified-reset": `${resetAt}`,
        "anthropic-ratelimit-unified-representative-claim": "five_hour",
      }),
      auth: anthropicError(401, "authentication_error", "invalid x-api-key"),
      credit: anthropicError(
        400,
        "invalid_request_error",
        "Your credit balance is too low to access the Anthropic API.",
      ),
      overflow: anthropicError(400, "invalid_request_error", "prompt is too long: 1210000 tokens > 1000000 maximum"),
    }),
    // After a stream has timed out, Claude Code asks again without streaming.
    whole({ id, model, text, calls, usage }) {
      const content = [
        ...(text ? [{ type: "text", text }] : []),
        ...calls.map((call, n) => ({ type: "tool_use", id: `toolu_${id}_${n}`, name: call.tool, input: call.args })),
      ];
      const counts = { input_tokens: usage.input, cache_read_input_tokens: usage.cached, output_tokens: usage.output };
      return {
        id: `msg_${id}`,
        type: "message",
        role: "assistant",
        model,
        content,
        stop_reason: calls.length ? "tool_use" : "end_turn",
        usage: counts,
      };
    },
    stream(send, { id, model, text, calls, usage, hang }) {
      const counts = {
        input_tokens: usage.input,
        cache_read_input_tokens: usage.cached,
        cache_creation_input_tokens: 0,
        output_tokens: 1,
      };
      send("message_start", {
        message: {
          id: `msg_${id}`,
          type: "message",
          role: "assistant",
          model,
          content: [],
          stop_reason: null,
          usage: counts,
        },
      });
      if (hang) return;
      const blocks = calls.map((call, n) => [
        { type: "tool_use", id: `toolu_${id}_${n}`, name: call.tool, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(call.args) },
      ]);
      if (text)
        blocks.unshift([
          { type: "text", text: "" },
          { type: "text_delta", text },
        ]);
      blocks.forEach(([content_block, delta], index) => {
        send("content_block_start", { index, content_block });
        send("content_block_delta", { index, delta });
        send("content_block_stop", { index });
      });
      send("message_delta", {
        delta: { stop_reason: calls.length ? "tool_use" : "end_turn" },
        usage: { output_tokens: usage.output },
      });
      send("message_stop", {});
    },
  },
  codex: {
    session: (req, body) => req.headers["thread-id"] ?? body.prompt_cache_key,
    prompts: (body) =>
      body.input
        .filter((item) => item.role === "user")
        .flatMap(({ content }) => content.map((block) => block.text ?? "")),
    aside: (body, last) => Boolean(body.text?.format) || /CONTEXT CHECKPOINT COMPACTION/.test(last),
    sh: (cmd, args) => ({ tool: "exec_command", args: { cmd, ...args } }),
    child: (message, args) => ({ tool: "spawn_agent", namespace: "multi_agent_v1", args: { message, ...args } }),
    error: (resetAt) => ({
      overloaded: {
        status: 503,
        body: { error: { type: "server_error", code: "server_is_overloaded", message: "The server is overloaded." } },
      },
      rate_limit: { failed: { code: "rate_limit_exceeded", message: "Rate limit reached. Please try again in 30s." } },
      usage_limit: {
        status: 429,
        headers: {
          "x-codex-primary-used-percent": "100",
          "x-codex-primary-window-minutes": "300",
          "x-codex-primary-reset-at": `${resetAt}`,
        },
        body: {
          error: {
            type: "usage_limit_reached",
            message: "The usage limit has been reached",
            plan_type: "plus",
            resets_at: resetAt,
          },
        },
      },
      auth: {
        status: 401,
        body: {
          error: { type: "invalid_request_error", code: "invalid_api_key", message: "Incorrect API key provided." },
        },
      },
      credit: { failed: { code: "insufficient_quota", message: "You exceeded your current quota." } },
      overflow: {
        failed: { code: "context_length_exceeded", message: "Your input exceeds the context window of this model." },
      },
    }),
    stream(send, { id, text, calls, usage, hang, failed }) {
      const response = { id: `resp_${id}` };
      send("response.created", { response });
      if (hang) return;
      if (failed) return send("response.failed", { response: { ...response, error: failed } });
      const items = calls.map(({ tool, namespace, args }, n) => ({
        name: tool,
        namespace,
        call_id: `call_${id}_${n}`,
        ...(typeof args === "string"
          ? { type: "custom_tool_call", input: args }
          : { type: "function_call", arguments: JSON.stringify(args) }),
      }));
      if (text)
        items.unshift({
          type: "message",
          id: `msg_${id}`,
          role: "assistant",
          content: [{ type: "output_text", text }],
        });
      for (const item of items) send("response.output_item.done", { item });
      const input = usage.input + usage.cached;
      const counts = {
        input_tokens: input,
        input_tokens_details: { cached_tokens: usage.cached },
        output_tokens: usage.output,
        total_tokens: input + usage.output,
      };
      send("response.completed", { response: { ...response, usage: counts } });
    },
  },
};

/** Serves Anthropic's Messages API and OpenAI's Responses API. A tag in the prompt binds a session to its steps. */
export async function startModel() {
  const scripts: Step[][] = [];
  const bySession = new Map();
  const requests = [];
  const script = (steps: Step[]) =>
    `[script ${scripts.push(steps.flatMap((step) => Array(step.times ?? 1).fill(step))) - 1}]`;

  async function answer(req: http.IncomingMessage, res: http.ServerResponse) {
    const route = new URL(req.url, "http://model").pathname;
    const wire = { "/v1/messages": WIRE.claude, "/v1/responses": WIRE.codex }[route];
    if (!wire || req.method !== "POST") return res.writeHead(404).end();
    const body = JSON.parse(Buffer.concat(await req.toArray()));
    const prompts = wire.prompts(body);
    const session = wire.session(req, body);
    const aside = wire.aside(body, prompts.at(-1) ?? "");
    const tag = [...prompts.join("\n").matchAll(/\[script (\d+)\]/g)].at(-1)?.[1] ?? bySession.get(session); // compaction can drop the tag
    if (!aside && !bySession.has(session)) bySession.set(session, tag);
    let step = aside
      ? { text: "Scripted summary.", usage: { input: 0, output: 0 } }
      : (scripts[tag]?.shift() ?? { text: "Script finished." });
    const id = requests.push({ at: Date.now(), session, aside, step, headers: req.headers, body });
    if (step.error)
      step = { ...step, ...wire.error(Math.round(Date.now() / 1000) + (step.resetIn ?? 3600))[step.error] };
    if (step.delayMs) await sleep(step.delayMs, undefined, { ref: false });
    if (step.status)
      return res
        .writeHead(step.status, { "content-type": "application/json", ...step.headers })
        .end(JSON.stringify(step.body ?? {}));
    const call = (one) =>
      one.sh ? wire.sh(one.sh, one.args) : one.child ? wire.child(`Do your part. ${script(one.child)}`, one.args) : one;
    const calls = (step.tools ?? [step]).map(call).filter((one) => one.tool);
    const reply = {
      ...step,
      id,
      model: body.model,
      calls,
      usage: { input: 1000, output: 50, cached: 0, ...step.usage },
    };
    if (!body.stream)
      return (
        step.hang || res.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(wire.whole(reply)))
      );
    res.writeHead(200, { "content-type": "text/event-stream", "request-id": `req_${id}`, ...step.headers });
    const send = (type, data) => res.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    wire.stream(send, reply);
    if (!step.hang) res.end();
    if (!step.thinks) return;
    send("content_block_start", { index: 0, content_block: { type: "thinking", thinking: "" } });
    const delta = { type: "thinking_delta", thinking: "There is more to consider. ".repeat(8) };
    const timer = setInterval(() => send("content_block_delta", { index: 0, delta }), 1000);
    res.on("close", () => clearInterval(timer));
  }

  const server = http.createServer((req, res) => answer(req, res).catch((error) => res.destroy(error)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    script,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}
