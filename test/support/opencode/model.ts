import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

export interface ScriptedCall {
  tool?: string;
  args?: object;
  /** The steps of the sub-agent that this call starts. */
  child?: Step[];
}

/** The answer to one request of OpenCode's. It really runs the calls. Words with no call end the turn. */
export interface Step extends ScriptedCall {
  text?: string;
  tools?: ScriptedCall[];
  /** An error from the provider. */
  status?: number;
  headers?: Record<string, string>;
  body?: object;
  /** A stream that opens and stays silent. */
  hang?: boolean;
  delayMs?: number;
  times?: number;
  finish?: string;
  usage?: { input?: number; output?: number };
}

/** An OpenAI-compatible chat endpoint. A tag in the prompt binds a session to its steps; with none, it says `untagged`. */
export async function startModel() {
  const scripts: Step[][] = [];
  const bySession = new Map<string, Step[]>();
  const requests = [];
  let calls = 0;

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
      id: `call_${++calls}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    };
  }

  async function answer(incoming, response) {
    const request = JSON.parse(Buffer.concat(await incoming.toArray()).toString());
    requests.push(request);
    const step = nextStep(request, incoming.headers["x-session-affinity"]);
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
    const made = (step.tools ?? (step.tool ? [step] : [])).map(toolCall);
    if (step.text) send({ content: step.text });
    for (const call of made) send({ tool_calls: [call] });
    const { input = 1000, output = 50 } = step.usage ?? {};
    const usage = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    send({}, step.finish ?? (made.length > 0 ? "tool_calls" : "stop"), usage);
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
    untagged: { text: "Done." } as Step,
    stop: () => server.close().closeAllConnections(),
  };
  return model;
}
