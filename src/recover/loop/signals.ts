import { hostname } from "node:os";
import { listProcesses } from "../../adapters/host/processes.js";
import { WIGGUM_STATE } from "../../adapters/loops/open-ralph-wiggum.js";
import { lockHolder } from "../../adapters/loops/ralph-orchestrator.js";
import { TUI_SESSION } from "../../adapters/loops/ralph-tui.js";
import { folderOf } from "../../adapters/loops/runner-process.js";
import type { Process } from "../../model/cell-machine.js";
import { listOf } from "../../text/words.js";
import { withDescendants } from "../cell/panes.js";
import { programOf } from "../programs.js";
import { type Means, Refusal, type Step, type Target } from "./step.js";

const WIGGUM = /(?:^|\/)ralph(?:\.[cm]?[jt]s)?$/;
const WIGGUM_ERRAND = /^--(?:status|add-context|clear-context|list-tasks|add-task|remove-task)$/;
const TUI = /(?:^|\/)ralph-tui(?:$|[./])/;

/** A pid in a file may be stale or forged, so a process counts only if it is the runner and works in this folder. */
async function runnersIn({ files }: Target, candidates: Process[], script: RegExp): Promise<Process[]> {
  const named = candidates.filter((one) => script.test(programOf(one)));
  const folders = await Promise.all(named.map(({ pid }) => folderOf(pid)));
  return named.filter((_, index) => folders[index] !== undefined && folders[index] === files.locate("."));
}

function signalling(runner: Process, signal: NodeJS.Signals, processes: Map<number, Process>, keep: string): Step {
  const { pid } = runner;
  const stillThere = async (some: Process[]): Promise<Process[]> => {
    const running = await listProcesses(process.env);
    return some.filter((one) => running.has(one.pid));
  };
  return {
    keep,
    async act() {
      process.kill(pid, signal);
      return `Sent ${signal} to process ${pid}.`;
    },
    obeyed: async () => (await stillThere([runner])).length === 0,
    async aftermath() {
      const survivors = (await stillThere(withDescendants([runner], { processes }))).map((one) => String(one.pid));
      return survivors.length > 0 ? `Processes that it started still run: ${listOf(survivors)}.` : undefined;
    },
  };
}

export const interruptWiggum: Means = async (target) => {
  const all = await listProcesses(process.env);
  const looping = [...all.values()].filter(({ argv }) => !argv.some((word) => WIGGUM_ERRAND.test(word)));
  const found = await runnersIn(target, looping, WIGGUM);
  const holder = lockHolder(target.files);
  if (found.some(({ pid }) => pid === holder))
    throw new Refusal(
      `The ralph that works in its folder is ralph-orchestrator. Remove ${WIGGUM_STATE}, which was left behind.`,
    );
  // A launcher script has the real runner as its child.
  const [runner, ...others] = found.filter(({ pid }) => !found.some(({ parent }) => parent === pid));
  if (!runner || others.length > 0)
    throw new Refusal(
      `open-ralph-wiggum stops only on SIGINT, and ${runner ? "more than one" : "no"} ralph process of this user works in its folder. Press Ctrl+C where it runs.`,
    );
  return signalling(runner, "SIGINT", all, WIGGUM_STATE);
};

export const terminateTui: Means = async (target) => {
  const lock = target.files.json(".ralph-tui/ralph.lock");
  if (lock?.text("hostname") !== hostname())
    throw new Refusal(
      "ralph-tui stops on SIGTERM, but no lock file says that it runs on this host. Stop it where it runs.",
    );
  const all = await listProcesses(process.env);
  const locking = [...all.values()].filter(({ pid }) => pid === lock.amount("pid"));
  const [runner] = await runnersIn(target, locking, TUI);
  if (!runner)
    throw new Refusal("The pid in ralph.lock is not a ralph-tui working in this folder, so it was sent no signal.");
  return signalling(runner, "SIGTERM", all, TUI_SESSION);
};
