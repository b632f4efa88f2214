import { memoryLoops } from "../../src/adapters/memory/loops.js";
import { catalogueOf } from "../../src/audits/audit.js";
import { AUDITS } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { configSchema } from "../../src/config/schema.js";
import { runCycle } from "../../src/cycle/cycle.js";
import { cellHost } from "../../src/recover/cells.js";
import { objection } from "../../src/recover/loop/decide.js";
import { Comments } from "../../src/respond/comments.js";
import { Desk } from "../../src/respond/desk.js";
import { redactor } from "../../src/text/redact.js";

/** The first three are under their defaults, so that a small fleet reaches them often. */
export const CAPS = { issues: 3, comments: 4, fixes: 5, "dispatches-per-episode": 3, "dispatches-per-day": 12 };

const CONFIG = `
require-pull-requests: true
required-checks: [build, test]
operators: [operator]
fix: [dependency-links]
loops: { max-cost: 50, intervene: [terminate] }
dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper, skip-broken-tests: true }
caps: ${JSON.stringify(CAPS)}
`;
const schema = configSchema(AUDITS);
const config = resolveConfig(schema, [parseLayer(schema, "the simulation", CONFIG)]);
const catalogue = catalogueOf(AUDITS);

function readerFor(run, forge) {
  const { line, ...reader } = forge.reader();
  const answers = new Map();
  // Like the real ones, it asks for each thing once.
  const once = Object.entries(run.wire("repository", reader)).map(([verb, ask]) => {
    const remembering = (...args) => {
      const key = JSON.stringify([verb, args]);
      if (!answers.has(key)) answers.set(key, ask(...args));
      return answers.get(key);
    };
    return [verb, remembering];
  });
  const { page } = run.wire("repository", { page: async () => {} });
  return {
    ...Object.fromEntries(once),
    async *line() {
      let depth = 0;
      for await (const commit of line()) {
        if (depth++ % 10 === 0) await page();
        yield commit;
      }
    },
  };
}

function loopsFor(run, { all }) {
  const garbled = (loop) => ({ ...loop, state: "unknown", reason: "Not JSON", history: [], iterations: undefined });
  const seen = () => [...all.values()].map((loop) => (run.down.includes("loop files") ? garbled(loop) : loop));
  const reader = memoryLoops(seen());
  const { stop } = run.wire("loops", { stop: async (id) => all.set(id, { ...all.get(id), state: "terminated" }) });
  const carryOut = async (order) => {
    const detail = objection(
      order,
      seen().find(({ id }) => id === order.loop.id),
    );
    if (detail) return { outcome: "refused", detail };
    if (order.dryRun) return { outcome: "planned", detail: order.reason };
    return stop(order.loop.id).then(
      () => ({ outcome: "verified", detail: "It stopped." }),
      ({ message }) => ({ outcome: "failed", detail: message }),
    );
  };
  return { reader: { ...reader, ...run.wire("loops", reader, ["search"]) }, control: { carryOut } };
}

function machineFor(run, machine, locks) {
  const verbs = ["modifiedAt", "view", "screen", "readHistory", "writeHistory", "paste", "end", "launch"];
  return Object.assign(Object.create(machine), run.wire("cells", machine, verbs), run.wire("probe", machine, ["ask"]), {
    now: () => ++machine.time + run.skew,
    pause: (time) => machine.pause(time),
    async locked({ name }, _patient, work) {
      if (locks.get(name)?.over === false) return undefined;
      locks.set(name, run);
      return work().finally(() => locks.delete(name));
    },
  });
}

/** Gives what starts the real cycle as `run`, with every audit, dispatch, fixes, the webhook and the heartbeat on. */
export function watchdogOver({ forge, sessions, loops, cells, server }, state) {
  const watch = { repository: forge.name, scope: "default" };
  const locks = new Map();
  return (run) => {
    const { tickets, self, ...issues } = forge.tracker();
    const tracker = { ...run.wire("tracker", issues), self, tickets: run.wire("tracker", tickets) };
    const desk = new Desk({ tracker, watch, config, catalogue });
    const dispatching = run.wire("server", server, ["agents", "sessions", "progress", "create", "prompt", "discard"]);
    return runCycle({
      ...{ watch, config, registry: AUDITS, apply: true, save: true },
      forge: { reader: readerFor(run, forge), desk, pulls: new Comments(tracker, watch, config), elsewhere: false },
      sessions: run.wire("sessions", sessions.reader, ["read"]),
      loops: loopsFor(run, loops),
      cells: cellHost(cells.machine.cells, machineFor(run, cells.machine, locks)),
      fixTracker: tracker,
      outlets: {
        dispatcher: { ...dispatching, looks: server.looks },
        webhook: { format: "json", ...run.wire("webhook", { post: async () => {} }) },
        heartbeat: run.wire("heartbeat", { beat: async () => {} }).beat,
      },
      store: state.storeFor(run, watch, desk),
      now: run.startedAt + run.skew,
      redact: redactor([]),
      requests: () => ({ forge: 0, opencode: 0 }),
    }).then(
      (outcome) => Object.assign(run, { outcome }),
      (error) => Object.assign(run, { error }),
    );
  };
}
