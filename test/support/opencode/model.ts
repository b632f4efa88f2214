// A scripted model behind an OpenAI-compatible chat endpoint, which drives a real OpenCode server in live tests.
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface ScriptedCall {
  tool?: string;
  args?: object;
  /** The steps of the sub-agent that this call starts. */
  child?: Step[];
}

/** The model's reply to one request. OpenCode really runs its calls. Text with no call ends the turn. */
export interface Step extends ScriptedCall {
  text?: string;
  tools?: ScriptedCall[];
  /** Replies with this HTTP error instead. */
  status?: number;
  headers?: Record<string, string>;
  body?: object;
  /** Opens the stream and then sends nothing. */
  hang?: boolean;
  delayMs?: number;
  times?: number;
  finish?: string;
  usage?: { input?: number; output?: number };
}

/** A `[script N]` tag in the prompt selects a session's steps. A prompt with no tag gets the step `untagged`. */
export async function startModel() {
  const scripts: Step[][] = [];
  const bySession = new Map<string, Step[]>();
  const requests = [];
  const answered: Step[] = [];
  let callCount = 0;

  const script = (steps: Step[]) =>
    `[script ${scripts.push(steps.flatMap((step) => Array(step.times ?? 1).fill(step))) - 1}]`;

  function nextStep(request, session): Step {
    // Requests for a title or a summary offer no tools.
    if (!request.tools?.length) return { text: "Scripted summary." };
    const prompts = JSON.stringify(request.messages.filter(({ role }) => role === "user"));
    const tag = [...prompts.matchAll(/\[script (\d+)\]/g)].at(-1);
    // Compaction can drop the tag.
    const steps = tag ? scripts[tag[1]] : bySession.get(session);
    if (session) bySession.set(session, steps);
    return steps ? (steps.shift() ?? { text: "Script finished." }) : model.untagged;
  }

  function toolCall({ tool, args = {}, child }, index) {
    const input = child ? { ...args, prompt: `${args.prompt} ${script(child)}` } : args;
    return {
      index,
      id: `call_${++callCount}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    };
  }

  async function answer(incoming, response) {
    const request = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
    requests.push(request);
    const step = nextStep(request, incoming.headers["x-session-affinity"]);
    answered.push(step);
    if (step.delayMs) await sleep(step.delayMs, undefined, { ref: false });
    if (step.status) {
      response.writeHead(step.status, { "content-type": "application/json", ...step.headers });
      return response.end(JSON.stringify(step.body ?? { error: { message: `Scripted HTTP ${step.status}` } }));
    }
    response.writeHead(200, { "content-type": "text/event-stream" });
    const send = (delta, finish_reason = null, usage = undefined) => {
      const chunk = { id: "scripted", model: request.model, choices: [{ index: 0, delta, finish_reason }], usage };
      response.write(`data: ${JSON.stringify(chunk)}\n\n`);
    };
    send({ role: "assistant" });
    if (step.hang) return;
    const toolCalls = (step.tools ?? (step.tool ? [step] : [])).map(toolCall);
    if (step.text) send({ content: step.text });
    for (const call of toolCalls) send({ tool_calls: [call] });
    const { input = 1000, output = 50 } = step.usage ?? {};
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    send({}, step.finish ?? (toolCalls.length > 0 ? "tool_calls" : "stop"), usage);
    response.end("data: [DONE]\n\n");
  }

  const server = createServer((request, response) =>
    answer(request, response).catch((error) => response.destroy(error)),
  );
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const model = {
    url: `http://127.0.0.1:${server.address().port}/v1`,
    script,
    requests,
    /** The step that each request got. */
    answered,
    untagged: { text: "Done." } as Step,
    stop: () => server.close().closeAllConnections(),
  };
  return model;
}
