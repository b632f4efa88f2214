import { realpathSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { MemoryMachine } from "../../src/adapters/memory/cells.js";
import { runCycle } from "../../src/cycle/cycle.js";
import { givenLayers } from "../../src/main/config.js";
import { connect, readerFor } from "../../src/main/connect.js";
import { parseOptions } from "../../src/main/options.js";
import { cellHost } from "../../src/recover/cells.js";
import { fileStore } from "../../src/state/file-store.js";
import { issueStore } from "../../src/state/issue-store.js";
import { redactor } from "../../src/text/redact.js";
import { fakeGitHub, JOB_TOKEN } from "./github/fake.js";
import { fakeOpenCode } from "./opencode/fake.js";
import { memoryDispatcher } from "./outlets.js";
import { scratch } from "./run.js";
import { type Say, troubleLoops, troubleOpenCode, troubleRepository, troubleTranscripts } from "./troubles.js";

const MINUTE = 60_000;
const plainly: Say = (place) => place;

export const TROUBLED_CONFIG = `
require-pull-requests: true
supervisors: [architect]
caps: { issues: 100, comments: 100 }
timing: { medium-sightings: 1, medium-after: 0s }
fix: [state-labels]
loops: { intervene: [handoff] }
expect-scopes: { host: 90m }
dispatch: { quality-enforcer: enforcer, state-reconciler: reconciler, test-skipper: skipper }
`;

/**
 * Every kind of source, each in trouble at `now`, and the real cycle over them. `repo` is an empty one on the fake
 * GitHub. The caller closes `opencode`.
 */
export async function troubledFleet({ repo, apiUrl }, folder: string, now: number, options = {}) {
  const { say = plainly, hush = say, secrets = [] } = options;
  const clock = { now };
  repo.clock = () => clock.now;
  const pull = troubleRepository(repo, now, say);
  const [transcripts, loops, stateFile] = ["transcripts", "loops", "state.json"].map((name) => join(folder, name));
  troubleTranscripts(transcripts, now, pull.number, say, hush);
  troubleLoops(loops, now, say);
  const opencode = await fakeOpenCode(1);
  troubleOpenCode(opencode, now, hush);

  const machine = new MemoryMachine(now);
  machine.add("dead", 90 * MINUTE, undefined, { respawnCmd: `claude ${hush("respawn")}` });
  machine.add("asking", 90 * MINUTE, `claude ${hush("arguments")}`);
  machine.screens.set(machine.panes[0].id, [hush("pane"), "Do you want to proceed?", "❯ 1. Yes", "  2. No"]);

  const dispatcher = memoryDispatcher(clock);
  const messages = [];
  const webhook = { format: "json", post: async (message) => void messages.push(message) };
  const sources = { opencode: opencode.url, transcripts, loops };

  /** `minutes` from `now`. `given` are inputs, by name. */
  async function cycle(minutes: number, given = {}) {
    machine.time = clock.now = now + minutes * MINUTE;
    const options = parseOptions((name) => ({ ...sources, config: TROUBLED_CONFIG, ...given })[name]);
    const transport = new Transport(networkFetch);
    const target = { kind: "github", apiUrl, repository: repo.name, token: JOB_TOKEN };
    const repository = { target, reader: await readerFor(target, transport, {}) };
    const connected = await connect(
      { repository, given: await givenLayers(options), readFileLayer: async () => ({}) },
      {
        ...{ options, transport, secrets: {}, redact: redactor([JOB_TOKEN, ...secrets]), env: {}, cwd: folder },
        inJob: false,
      },
    );
    const host = { cells: cellHost(machine.cells, machine), outlets: { webhook, dispatcher } };
    const store = given.state === "issue" ? issueStore(connected.forge.desk) : fileStore(stateFile);
    return runCycle({ ...connected, ...host, store, apply: true, save: true, now: clock.now });
  }

  /** Opens the status issue before the trouble began, so that incidents are filed. */
  const beginWatching = () => cycle(-31 * 60, { only: "improvement-flow" });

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

export async function fleetForTest(options = {}, now = Date.now()) {
  const github = await fakeGitHub({ empty: true });
  const where = { repo: github.repo, apiUrl: github.stage.apiUrl };
  const fleet = await troubledFleet(where, realpathSync(scratch()), now, options);
  onTestFinished(fleet.opencode.close);
  return { ...fleet, github };
}
