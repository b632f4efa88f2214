// Runs real cycles and the real agent recovery on agents in memory. The live tests run it on the real programs.
import { MemorySessions } from "../../src/demo/sessions.js";
import { linkAgain } from "../../src/fleet/link.js";
import { Refusal } from "../../src/model/errors.js";
import { referenceIn } from "../../src/model/prompts.js";
import { agentRecovery } from "../../src/recover/agents/recovery.js";
import { memoryWebhook } from "../support/notifiers.js";
import { createWorld } from "../support/world.js";

export const ALL_ACTIONS = "agents: { recover: [steer, retry, resume, halt] }";
const MINUTE = 60_000;

/** `acts` lists what reached an agent, as "interrupt ID", "prompt ID" or "launch ID". */
export function recoveryWorld(config = ALL_ACTIONS) {
  const world = createWorld(config);
  const [sessions, webhook] = [new MemorySessions(), memoryWebhook()];
  const [scripts, records, logs, locks] = [new Map(), new Map(), new Map(), new Map()];
  const [acts, prompts] = [[] as string[], [] as string[]];
  /** `deaf` agents record no prompt. `beforeCall` runs before each call to the machine, and may kill the run. */
  const trouble = {
    ...{ inUse: new Set(), deaf: new Set(), thinking: new Set() },
    beforeCall: async (_name: string, _run: object) => {},
  };
  world.notifiers = { webhook };
  const now = () => world.forge.now;
  const survey = async () => ({ at: now(), records: [...records.values()], panes: [], gaps: [] });

  function receive(id: string, text: string) {
    prompts.push(text);
    if (!trouble.deaf.has(id))
      scripts
        .get(id)
        .at(now())
        .say("")
        .set({ state: "working", error: undefined, recoveryReference: referenceIn(text) });
  }

  function requireUnused({ agent }) {
    if (trouble.inUse.has(agent.id)) throw new Refusal("Unsent text waits in /home/alice/pane.");
  }

  function hostFor(run) {
    const step =
      (name: string, work) =>
      async (...args) => {
        await trouble.beforeCall(name, run);
        return work(...args);
      };
    return {
      now,
      pause: async () => {},
      logs: {
        read: (id) => (logs.get(id) === "corrupt" ? "corrupt" : JSON.parse(logs.get(id) ?? '{"attempts":[]}')),
        write: step("write", (id, log) => logs.set(id, JSON.stringify(log))),
        async withLock(id, shouldWait, work) {
          while (locks.has(id) && !locks.get(id).isKilled) {
            if (!shouldWait) return undefined;
            await new Promise(setImmediate);
          }
          locks.set(id, run);
          return work().finally(() => locks.delete(id));
        },
        removeOld: async () => {},
      },
      lookAgain: step("look", async ({ agent }) =>
        linkAgain(agent, { survey: await survey(), sessions: [...scripts.values()].map((one) => one.session) }, now()),
      ),
      isReceivingReply: async ({ agent }) => trouble.thinking.has(agent.id),
      prepareInterrupt: step("prepare", (look, _fleet, targets) => {
        requireUnused(look);
        return step("interrupt", () => {
          acts.push(`interrupt ${look.agent.id}`);
          for (const { id } of targets) scripts.get(id).set({ state: "aborted" });
        });
      }),
      preparePrompt: step("prepare", (look) => {
        requireUnused(look);
        return step("prompt", (text) => acts.push(`prompt ${look.agent.id}`) && receive(look.agent.id, text));
      }),
      launchOf: step("look", () => ({ flags: [] })),
      prepareResume: step("prepare", ({ agent: { id, process } }) =>
        step("launch", (text) => {
          acts.push(`launch ${id}`);
          if (!trouble.deaf.has(id))
            Object.assign(records.get(id), { presence: "running", process: { ...process, pid: process.pid + 1 } });
          receive(id, text);
          return { place: "in its pane", hasExited: async () => false };
        }),
      ),
    };
  }

  /** Starts a Claude Code agent, or with `parentId` a sub-agent, and returns what makes it misbehave. */
  function start(id: string, fields = {}) {
    const script = sessions.start(id, now() - MINUTE, {
      source: "claude-code",
      personPromptedAt: now() - MINUTE,
      ...fields,
    });
    scripts.set(id, script);
    const links = { process: { pid: 100 * scripts.size, certainty: "sure" }, session: { id, certainty: "sure" } };
    if (!fields.parentId) records.set(id, { program: "claude-code", presence: "running", ...links });
    const working = { state: "working", error: undefined };
    const calls = (count: number, make) =>
      script.set(working).times(count, (_, n) => make(script.at(now()), script.calls.length + n));
    return {
      script,
      loop: (count = 6) => calls(count, (one) => one.shell("cat secret-plan.txt", "the same old text")),
      work: (count = 6) => calls(count, (one, n) => one.edit(`file${n}.ts`, `old ${n}`, `new ${n}`)),
      fail: (error: object) =>
        script
          .at(now())
          .say("")
          .set({ state: "failed", error: { kind: "provider", message: "", at: now(), ...error } }),
      die: () => Object.assign(records.get(id), { presence: "killed" }),
      hearFromPerson: () =>
        script
          .at(now())
          .prompt()
          .set({ ...working, personPromptedAt: now() }),
    };
  }

  /** Waits, and runs a cycle. `results` has each response on an agent as "STATUS ACTION", or "verified ACTION". */
  async function cycle(minutesLater = 0, setup = {}, run = {}) {
    world.waitMinutes(minutesLater);
    const sources = {
      sessions,
      agents: { survey, hookStatus: () => undefined },
      agentRecovery: agentRecovery(hostFor(run)),
    };
    const outcome = await world.cycle({ only: ["supervisor-health", "spend"], ...sources, ...setup });
    const responses = outcome.responses.filter(({ kind }) => kind.endsWith("-agent"));
    const results = responses.map(
      ({ kind, status, verified }) => `${verified ? "verified" : status} ${kind.split("-")[0]}`,
    );
    return { ...outcome, results, reason: responses[0]?.reason };
  }

  const notified = () => webhook.bodies.flatMap((body) => body.new.map(({ type, subject }) => `${type} ${subject.id}`));
  return { world, start, cycle, acts, prompts, logs, trouble, webhook, notified, now };
}
