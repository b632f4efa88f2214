// Defines the adapter for a runner (a program that runs an agent in a Ralph loop), and controls that several share.
import { withDescendants } from "../../fleet/panes.js";
import { programOf } from "../../fleet/programs.js";
import { Refusal } from "../../model/errors.js";
import { hasEnded, type Loop, type LoopAction, type LoopRun, type RunnerTraits } from "../../model/loop.js";
import { type Process, processIdOf } from "../../model/machine.js";
import { formatList } from "../../text/format.js";
import { replaceFile } from "../host/files.js";
import { folderOf, stillRunning } from "../host/processes.js";
import type { LoopFiles } from "./files.js";
import type { SessionLog } from "./session-log.js";

/** How to detect, read and control the loops of one runner. File names are relative to the loop's folder. */
export interface LoopRunner {
  /** Any one of these files marks a loop of this runner. */
  stateFiles: string[];
  /** For a state file with a common name: whether this runner wrote it. A loop is expected at a path the user gave. */
  recognizes?(text: string, isLoopExpected: boolean, name: string): boolean;
  /** For a file that no runner recognises, in a folder that the user named: why it was not read, if that matters. */
  whyNotRead?(text: string): string | undefined;
  /** Returns undefined if the state files are gone, and throws if they cannot be read. */
  read(files: LoopFiles): LoopRun | undefined;
  /** For a runner whose own files leave out something that its agent's sessions show. */
  sessions?: SessionRules;
  /** For a runner that records neither its pid nor its end. */
  isProcessGone?(loop: Loop): Promise<boolean>;
  /** The file that the runner writes when an iteration ends, if that is not its state file. */
  iterationEndFile?(loop: Loop): string;
  /** Path prefixes, besides the state files and those that `isProjectFile` knows, whose changes are not progress. */
  bookkeepingFiles?: string[];
  /** The loop's folder may lie anywhere, so it is taken for the project only if it is the root of a checkout. */
  mayLieOutsideProject?: boolean;
  traits: RunnerTraits;
  /** Only the actions that the runner itself supports. */
  controls: Partial<Record<LoopAction, ControlMethod>>;
}

export interface SessionRules {
  /** Returns undefined if the sessions are not needed, or cannot be told from earlier work. */
  query(loop: Loop): SessionQuery | undefined;
  /** Returns what they add to the loop. They are the one that the loop names, or else all in its folder, oldest first. */
  apply(loop: Loop, sessions: SessionLog[]): Partial<LoopRun>;
}

export interface SessionQuery {
  /** Events before this time are not the loop's. */
  since: number;
  /** The first words of the prompt that the runner sends. */
  promptStart?: string;
  /** Only this many of the newest sessions are needed. */
  maxSessions?: number;
  /** The agent may be started anywhere in the checkout that the loop's folder is part of. */
  mayStartAbove?: boolean;
}

/** Prepares an action without changing anything. Throws a `Refusal` if the action must not be taken. */
export type ControlMethod = (target: ControlTarget) => ControlStep | Promise<ControlStep>;

export interface ControlTarget {
  /** The loop as it was read just now. */
  loop: Loop;
  files: LoopFiles;
  action: LoopAction;
  isAutomatic: boolean;
}

/** An action that is ready to be taken. */
export interface ControlStep {
  /** Whether the same request was already made, and the runner has not yet read it. */
  isPending?: boolean;
  /** The runner's file to copy beside the checkpoint before acting. */
  backupFile?: string;
  /** Returns a sentence that says what was done. `checkpoint` names the file that records a handoff or a stop. */
  act(input: { reason: string; now: number; checkpoint?: string; note: string }): Promise<string>;
  /** Left out if the effect cannot be seen. `loop` is undefined if its files are gone. */
  tookEffect?(loop: Loop | undefined): boolean | Promise<boolean>;
  /** Returns a sentence on anything that the action left behind once it took effect. */
  describeLeftovers?(): Promise<string | undefined>;
}

const [NOTE_START, NOTE_END] = ["<!-- agent-watchdog handoff -->", "<!-- end of handoff -->"];
const EARLIER_NOTE = new RegExp(`\\n${NOTE_START}\\n[^<]*${NOTE_END}\\n`);

export function hasEndedOrIsGone(loop: Loop | undefined): boolean {
  return !loop || hasEnded(loop);
}

/** Hands off by adding a note to a prompt file that is reread in each iteration. A new note replaces the last one. */
export function addNoteToPrompt(...promptFiles: string[]): ControlMethod {
  return ({ files }) => {
    const name = promptFiles.find((candidate) => files.locate(candidate));
    if (!name) throw new Refusal(`A handoff adds a note to ${promptFiles[0]}, which does not exist.`);
    return {
      backupFile: name,
      async act({ note }) {
        const [path, bytes] = [files.locate(name), files.bytes(name)];
        if (!path || !bytes) throw new Refusal(`${name} has just been removed.`);
        // Decoding as Latin-1 lets every byte of the user's prompt survive the edit.
        const prompt = Buffer.from(bytes.toString("latin1").replace(EARLIER_NOTE, ""), "latin1");
        const content = Buffer.concat([prompt, Buffer.from(`\n${NOTE_START}\n${note}\n${NOTE_END}\n`)]);
        // The file keeps its modification time, because that time is read as the loop's last activity.
        await replaceFile(path, content, { attributesFrom: path });
        return `Added a handoff note to ${name}, for its next iteration.`;
      },
    };
  };
}

/** A pid in a file may be stale or forged, so a process counts only if it runs `program` in the loop's own folder. */
export async function findRunnerProcesses(files: LoopFiles, among: Process[], program: RegExp): Promise<Process[]> {
  const matches = among.filter((candidate) => program.test(programOf(candidate)));
  const folders = await Promise.all(matches.map(({ pid }) => folderOf(pid)));
  return matches.filter((_, index) => folders[index] !== undefined && folders[index] === files.locate("."));
}

/** A stop that signals the runner's process alone. Any of its descendants that survive are reported, not killed. */
export function stopBySignal(runner: Process, signal: NodeJS.Signals, processes: Map<number, Process>): ControlStep {
  const runnerId = processIdOf(runner);
  const treeIds = withDescendants([runner], { processes }).map(processIdOf);
  return {
    async act() {
      process.kill(runner.pid, signal);
      return `Sent ${signal} to process ${runner.pid}.`;
    },
    tookEffect: async () => (await stillRunning([runnerId], process.env)).length === 0,
    async describeLeftovers() {
      const pids = (await stillRunning(treeIds, process.env)).map(({ pid }) => String(pid));
      return pids.length > 0 ? `Processes that it started still run: ${formatList(pids)}.` : undefined;
    },
  };
}
