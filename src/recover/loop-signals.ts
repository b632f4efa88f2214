import { hostname } from "node:os";
import { listProcesses } from "../adapters/host/processes.js";
import { WIGGUM_STATE } from "../adapters/loops/open-ralph-wiggum.js";
import { TUI_SESSION } from "../adapters/loops/ralph-tui.js";
import { descendantsOf, folderOf, scriptOf } from "../adapters/loops/runner-process.js";
import type { Process } from "../model/cell-machine.js";
import { listOf } from "../text/words.js";
import { type Means, Refusal, type Step, type Target } from "./loop-step.js";

const WIGGUM = /(?:^|\/)ralph(?:\.[cm]?[jt]s)?$/;
const WIGGUM_ERRAND = /^--(?:status|add-context|clear-context|list-tasks|add-task|remove-task)$/;
const TUI = /(?:^|\/)ralph-tui(?:$|[./])/;

async function liveProcesses(): Promise<Process[]> {
  return [...(await listProcesses(process.env)).values()];
}

/** A pid in a file may be stale or forged, so a process counts only if it is the runner and works in this folder. */
async function runnersIn({ files }: Target, candidates: Process[], script: RegExp): Promise<Process[]> {
  const named = candidates.filter((one) => script.test(scriptOf(one)));
  const folders = await Promise.all(named.map(({ pid }) => folderOf(pid)));
  return named.filter((_, index) => folders[index] !== undefined && folders[index] === files.locate("."));
}

function signalling(pid: number, signal: NodeJS.Signals, all: Process[], keep: string): Step {
  const stillThere = async (pids: number[]): Promise<number[]> =>
    (await liveProcesses()).map((one) => one.pid).filter((one) => pids.includes(one));
  return {
    keep,
    async act() {
      process.kill(pid, signal);
      return `Sent ${signal} to process ${pid}.`;
    },
    obeyed: async () => (await stillThere([pid])).length === 0,
    async aftermath() {
      const survivors = (await stillThere(descendantsOf(pid, all))).map(String);
      return survivors.length > 0 ? `Processes that it started still run: ${listOf(survivors)}.` : undefined;
    },
  };
}

export const interruptWiggum: Means = async (target) => {
  const all = await liveProcesses();
  const looping = all.filter(({ argv }) => !argv.some((word) => WIGGUM_ERRAND.test(word)));
  const found = await runnersIn(target, looping, WIGGUM);
  // A launcher script has the real runner as its child.
  const [runner, ...others] = found.filter(({ pid }) => !found.some(({ parent }) => parent === pid));
  if (!runner || others.length > 0)
    throw new Refusal(
      `open-ralph-wiggum stops only on SIGINT, and ${runner ? "more than one" : "no"} ralph process of this user works in its folder. Press Ctrl+C where it runs.`,
    );
  return signalling(runner.pid, "SIGINT", all, WIGGUM_STATE);
};

export const terminateTui: Means = async (target) => {
  const lock = target.files.json(".ralph-tui/ralph.lock");
  if (lock?.text("hostname") !== hostname())
    throw new Refusal(
      "ralph-tui stops on SIGTERM, but no lock file says that it runs on this host. Stop it where it runs.",
    );
  const all = await liveProcesses();
  const locking = all.filter(({ pid }) => pid === lock.amount("pid"));
  const [runner] = await runnersIn(target, locking, TUI);
  if (!runner)
    throw new Refusal("The pid in ralph.lock is not a ralph-tui working in this folder, so it was sent no signal.");
  return signalling(runner.pid, "SIGTERM", all, TUI_SESSION);
};
