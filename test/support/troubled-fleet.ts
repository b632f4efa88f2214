// Builds a problem into everything that the watchdog reads (repository, transcripts, OpenCode, agent loops and tmux),
// and runs the real cycle on it.
import { realpathSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { runCycle } from "../../src/cycle/cycle.js";
import { MemoryMachine } from "../../src/demo/cells.js";
import { openRepository } from "../../src/main/connect-forge.js";
import { judgeConfigFile, optionLayers } from "../../src/main/load-config.js";
import { flagName } from "../../src/main/option-table.js";
import { parseOptions } from "../../src/main/options.js";
import { connect } from "../../src/main/wiring.js";
import { cellHost } from "../../src/recover/cells/cell-host.js";
import { fileStore } from "../../src/state/file-store.js";
import { issueStore } from "../../src/state/issue-store.js";
import { createRedactor } from "../../src/text/redact.js";
import { fakeGitHub, JOB_TOKEN } from "./github/fake.js";
import { memoryDispatcher } from "./notifiers.js";
import { fakeOpenCode } from "./opencode/fake.js";
import { scratch } from "./run.js";
import {
  addLoopingSession,
  addRepositoryProblems,
  type TextFor,
  writeProblemLoops,
  writeProblemTranscripts,
} from "./troubles.js";

const MINUTE = 60_000;
const placeName: TextFor = (place) => place;

export const TROUBLED_CONFIG = `
budgets: { day: 1000 }
require-pull-requests: true
supervisors: [architect]
caps: { issues: 100, comments: 100 }
timing: { medium-sightings: 1, medium-after: 0s }
fix: [state-labels]
loops: { intervene: [handoff] }
expect-scopes: { host: 90m }
dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper }
`;

/** Finds the agent of the session `stuck` in a tmux pane, on a machine that is suspended between any two cycles. */
function agentFinder(clock: { now: number }) {
  const [machine, startedAt] = [new MemoryMachine(clock.now), clock.now];
  const process = { pid: machine.open("work", "claude").pid, certainty: "sure" };
  const records = [
    { program: "claude-code", presence: "running", process, session: { id: "stuck", certainty: "sure" } },
  ];
  const host = { processes: machine.processes, panes: machine.panes, records, gaps: [] };
  const survey = async () => ({ ...host, at: clock.now, suspendedFor: clock.now - startedAt });
  return { survey, hookStatus: () => undefined };
}

/** `repo` must be an empty repository on the fake GitHub. The caller must close `opencode`. */
export async function troubledFleet({ repo, apiUrl }, folder: string, now: number, options = {}) {
  const { agentText = placeName, privateText = agentText, secrets = [] } = options;
  const clock = { now };
  repo.clock = () => clock.now;
  const pull = addRepositoryProblems(repo, now, agentText);
  const [transcripts, loops, stateFile] = ["transcripts", "loops", "state.json"].map((name) => join(folder, name));
  writeProblemTranscripts(transcripts, now, pull.number, agentText, privateText);
  writeProblemLoops(loops, now, agentText);
  const opencode = await fakeOpenCode(1);
  addLoopingSession(opencode, now, privateText);

  const machine = new MemoryMachine(now);
  machine.add("dead", 90 * MINUTE, undefined, { respawnCmd: `claude ${privateText("respawn")}` });
  machine.add("asking", 90 * MINUTE, `claude ${privateText("arguments")}`);
  machine.screens.set(machine.panes[0].id, [privateText("pane"), "Do you want to proceed?", "❯ 1. Yes", "  2. No"]);

  const agents = options.findsAgents ? agentFinder(clock) : undefined;
  const dispatcher = memoryDispatcher(clock);
  const messages = [];
  const webhook = { format: "json", post: async (message) => void messages.push(message) };
  const sources = { opencode: opencode.url, transcripts, loops };

  /** Runs a cycle `minutes` after `now`. `inputs` are the CLI's options, by name. */
  async function cycle(minutes: number, inputs = {}) {
    machine.time = clock.now = now + minutes * MINUTE;
    const options = parseOptions((name) => ({ ...sources, config: TROUBLED_CONFIG, ...inputs })[name], flagName);
    const transport = new Transport(networkFetch);
    const target = { kind: "github", apiUrl, token: JOB_TOKEN };
    const names = options.repositories.length > 0 ? options.repositories : [repo.name];
    const watched = await Promise.all(names.map((repository) => openRepository({ ...target, repository }, transport)));
    const [overrides, readConfig] = [await optionLayers(options), () => judgeConfigFile(undefined)];
    const connected = await connect(
      { watched, home: watched[0], overrides, readConfig, now: clock.now },
      {
        ...{ options, transport, secrets: {}, redact: createRedactor([JOB_TOKEN, ...secrets]), env: {}, cwd: folder },
        inJob: false,
      },
    );
    const host = {
      cells: cellHost(machine.cells, machine),
      ...(agents && { agents }),
      notifiers: { webhook, dispatcher },
    };
    const store = inputs.state === "issue" ? issueStore(connected.forge.issues) : fileStore(stateFile);
    return runCycle({ ...connected, ...host, store, apply: true, save: true, now: clock.now });
  }

  /** Opens the status issue before the problems began, because the watchdog files no incident older than that issue. */
  const beginWatching = (inputs = {}) => cycle(-31 * 60, { only: "improvement-flow", ...inputs });

  return {
    repo,
    folder,
    pull,
    sources,
    stateFile,
    opencode,
    machine,
    dispatcher,
    messages,
    clock,
    cycle,
    beginWatching,
  };
}

/** Returns a troubled fleet on a fake GitHub of its own, and closes its servers when the test ends. */
export async function fleetForTest(options = {}, now = Date.now()) {
  const github = await fakeGitHub({ empty: true });
  const forge = { repo: github.repo, apiUrl: github.testRepo.apiUrl };
  const fleet = await troubledFleet(forge, realpathSync(scratch()), now, options);
  onTestFinished(fleet.opencode.close);
  return { ...fleet, github };
}
