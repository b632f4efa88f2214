// Connects the real cycle to the simulated fleet, so that each of its calls goes through a run's injected faults.
import { AUDITS, catalogueOf } from "../../src/audits/registry.js";
import { runCycle } from "../../src/cycle/cycle.js";
import { fakeLoopReader } from "../../src/demo/loops.js";
import { chooseConfig } from "../../src/main/choose-config.js";
import { judgeConfigFile } from "../../src/main/load-config.js";
import { memoize } from "../../src/model/collections.js";
import { RefusedError, WatchdogError } from "../../src/model/errors.js";
import { CommentClient } from "../../src/publish/comments.js";
import { IssueClient } from "../../src/publish/issues/client.js";
import { cellHost } from "../../src/recover/cells/cell-host.js";
import { loopControl } from "../../src/recover/loops/control.js";
import { createRedactor } from "../../src/text/redact.js";
import { agentSourcesFor } from "./agent-host.js";
import { CONFIG_PATH } from "./operators.js";
import { sessionsFor } from "./session-sources.js";
import { AGENT_RECORDS } from "./transcripts.js";

/**
 * The caps on issues, comments and fixes are lower than their defaults, so that a small fleet reaches them often. The
 * one on issues must still let the backlog of a long pause through in `CATCH_UP_CYCLES`.
 */
export const CAPS = { issues: 4, comments: 4, fixes: 5, "dispatches-per-episode": 3, "dispatches-per-day": 12 };

const CONFIG = `
require-pull-requests: true
required-checks: [build, test]
operators: [operator]
fix: [dependency-links]
budgets: { session: 20 }
agents: { recover: [steer, retry, resume, halt] }
digest: { at: "07:00", timezone: Europe/Berlin }
loops: { max-cost: 50, intervene: [terminate] }
dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper, skip-broken-tests: true }
caps: ${JSON.stringify(CAPS)}
`;
const catalogue = catalogueOf(AUDITS);
export const FINDING_TYPES = [...catalogue.keys()];

const configFile = (added: string) => ({ path: CONFIG_PATH, content: Buffer.from(CONFIG + added) });
const readingOf = memoize((added: string) => judgeConfigFile(configFile(added)));

/** The config cannot be fetched while the whole forge is down. `copy` is the host's own copy of the last good one. */
async function configFor(run, reader, operators, copy) {
  const { isForgeDown } = run;
  if (isForgeDown) run.failedSources.add("repository").add("tracker");
  const reading = isForgeDown ? new WatchdogError("It does not answer.") : await readingOf(operators.configAt());
  const choices = { reading, reader, copy, overrides: [], overriddenBy: [], readFromState: async () => undefined };
  return { ...(await chooseConfig(choices)), forgeError: isForgeDown ? reading : undefined };
}

function readerFor(run, forge, operators) {
  const { firstParentCommits, ...reader } = {
    ...forge.reader(),
    file: async (_paths, sha) => configFile(operators.configAt(sha)),
  };
  const replies = new Map();
  // Cache each reply for the run, as the real forge readers do.
  const cachedMethods = Object.entries(run.intercept("repository", reader)).map(([method, request]) => {
    const cachedRequest = (...args) => {
      const key = JSON.stringify([method, args]);
      if (!replies.has(key)) replies.set(key, request(...args));
      return replies.get(key);
    };
    return [method, cachedRequest];
  });
  // Commits come in pages of ten, and the request for each page can fail.
  const { page } = run.intercept("repository", { page: async () => {} });
  return {
    ...Object.fromEntries(cachedMethods),
    async *firstParentCommits() {
      let depth = 0;
      for await (const commit of firstParentCommits()) {
        if (depth++ % 10 === 0) await page();
        yield commit;
      }
    },
  };
}

/** A loop's lock is free again once the run that holds it has ended, as it would be after a crash. */
function loopsFor(run, machine, locks) {
  const asSeen = (loop) =>
    run.downSources.includes("loop files")
      ? { ...loop, state: "unknown", reason: "Not JSON", history: [], iterations: undefined }
      : loop;
  const reader = fakeLoopReader([...machine.loops.values()].map(asSeen));
  const { read, ...methods } = run.intercept("loops", machine, ["read", "setFile", "processes", "signal"]);
  const ownMachine = Object.assign(Object.create(machine), methods, {
    now: () => machine.now() + run.clockSkew,
    read: (loop) => read(loop).then(asSeen),
    async withLock({ id }, work) {
      if (locks.get(id)?.hasEnded === false) return undefined;
      locks.set(id, run);
      return work().finally(() => locks.delete(id));
    },
  });
  return {
    reader: { ...reader, ...run.intercept("loops", reader, ["search"]) },
    control: loopControl(ownMachine, String),
  };
}

/** A cell's lock is free again once the run that holds it has ended, as it would be after a crash. */
function machineFor(run, machine, locks) {
  const methods = ["modifiedAt", "snapshot", "screen", "readHistory", "writeHistory", "paste", "end", "launch"];
  return Object.assign(
    Object.create(machine),
    run.intercept("cells", machine, methods),
    run.intercept("probe", machine, ["probe"]),
    {
      now: () => ++machine.time + run.clockSkew,
      pause: (time) => machine.pause(time),
      async withLock({ name }, _shouldWait, work) {
        if (locks.get(name)?.hasEnded === false) return undefined;
        locks.set(name, run);
        return work().finally(() => locks.delete(name));
      },
    },
  );
}

/** Returns a function that starts a cycle for a run, with every audit, recovery, dispatch, fixes, the webhook and the heartbeat. */
export function createWatchdog(fleet, stateStorage, operators, countFault) {
  const { forge, sessions, agents, loops, cells, dispatcher } = fleet;
  const watch = { repository: forge.name, scope: "default" };
  const redact = memoize(createRedactor([]));
  const [locks, loopLocks] = [new Map(), new Map()];
  const copy = {
    version: undefined,
    read: () => copy.version,
    keep: async (version) => void Object.assign(copy, { version }),
  };
  /** It throws at once for a session that another run has deleted, so that the call does not count as a write. */
  const prompt = (id, ...rest) => {
    if (!dispatcher.all.some((session) => session.id === id)) throw new RefusedError(404, "No such session.");
    return dispatcher.prompt(id, ...rest);
  };
  return async (run) => {
    const reader = readerFor(run, forge, operators);
    const { forgeError, ...chosen } = await configFor(run, reader, operators, copy);
    const { config } = chosen;
    const { tickets, self, ...issues } = forge.tracker();
    const tracker = { ...run.intercept("tracker", issues), self, tickets: run.intercept("tracker", tickets) };
    const issueClient = new IssueClient({ tracker, watch, config, catalogue });
    const dispatchMethods = run.intercept("dispatcher", { ...dispatcher, prompt }, [
      "agents",
      "sessions",
      "progress",
      "create",
      "prompt",
      "discard",
    ]);
    return runCycle({
      ...{ ...chosen, watch, registry: AUDITS, apply: true, save: true },
      forge: forgeError ?? {
        reader,
        issues: issueClient,
        pulls: new CommentClient(tracker, watch, config),
        filesElsewhere: false,
      },
      sessions: sessionsFor(run, { ...sessions.sources, [AGENT_RECORDS]: agents.transcripts }, countFault),
      ...agentSourcesFor(run, agents, forge, countFault),
      loops: loopsFor(run, loops.machine, loopLocks),
      cells: cellHost(cells.machine.cells, machineFor(run, cells.machine, locks)),
      fixTracker: tracker,
      notifiers: {
        dispatcher: { ...dispatchMethods, poll: dispatcher.poll, projectSessions: dispatcher.projectSessions },
        webhook: { format: "json", ...run.intercept("webhook", { post: async () => {} }) },
        heartbeat: run.intercept("heartbeat", { beat: async () => {} }).beat,
      },
      store: stateStorage.storeFor(run, watch, issueClient),
      now: run.startedAt + run.clockSkew,
      clockLead: () => (run.hasForgeAnswered ? run.clockSkew : undefined),
      redact,
      requests: () => ({ forge: 0, opencode: 0 }),
    }).then(
      (outcome) => Object.assign(run, { outcome }),
      (error) => Object.assign(run, { error }),
    );
  };
}
