// Defines how a runner (a program that runs an agent in a Ralph loop) is controlled, and the ways that several share.
import { withDescendants } from "../../fleet/panes.js";
import { programOf } from "../../fleet/programs.js";
import { Refusal } from "../../model/errors.js";
import { hasEnded, type Loop } from "../../model/loop.js";
import type { LoopAction, LoopFolder, LoopMachine } from "../../model/loop-control.js";
import { isSameProcess, type Process, type ProcessId, processIdOf } from "../../model/machine.js";
import { SECOND } from "../../model/time.js";
import { formatList } from "../../text/format.js";
import { parseJson } from "../../text/json.js";
import { Fields } from "./fields.js";

/** Prepares an action without changing anything. Throws a `Refusal` that names the evidence that is lacking. */
export type ControlMethod = (target: ControlTarget) => ControlStep | Promise<ControlStep>;

export interface ControlTarget {
  /** The loop as it was read just now. */
  loop: Loop;
  files: LoopFolder;
  machine: LoopMachine;
  action: LoopAction;
  isAutomatic: boolean;
}

/** An action that is ready to be taken. */
export interface ControlStep {
  /** What `act` does, in words that follow "Would". */
  intent: string;
  /** Whether the same request was already made, and the runner has not yet read it. Left out if that cannot be seen. */
  isPending?: boolean;
  /** The runner's file to copy beside the checkpoint before acting. */
  backupFile?: string;
  /** Returns a sentence that says what was done. `checkpoint` names the file that records a handoff or a stop. */
  act(input: { reason: string; now: number; checkpoint?: string; note: string }): Promise<string>;
  /** Left out if the effect cannot be seen. */
  tookEffect?(): Promise<boolean>;
  /** Returns a sentence on anything that the action left behind once it took effect. */
  describeLeftovers?(): Promise<string | undefined>;
}

const [NOTE_START, NOTE_END] = ["<!-- agent-watchdog handoff -->", "<!-- end of handoff -->"];
/** ralph-orchestrator copies each note into its scratchpad, under this heading. */
const GUIDANCE_HEADING = "\\n### HUMAN GUIDANCE [^\\n]{0,60}\\n";
/** An editor may have changed the line ends since, or dropped the last one. */
const EARLIER_NOTES = new RegExp(`(?:${GUIDANCE_HEADING})?\\r?\\n${NOTE_START}[^<]*${NOTE_END}(?:\\r?\\n)?`, "g");
/** `ps` gives a start time in whole seconds, counted from a boot time that is rounded too. */
const START_TIME_ERROR = SECOND;

/** A file that is missing, or that holds no JSON object, has no fields. */
export function fieldsOf(files: LoopFolder, name: string): Fields {
  return new Fields(parseJson(files.text(name) ?? ""), name);
}

export async function hasEndedOrIsGone({ machine, loop }: ControlTarget): Promise<boolean> {
  const current = await machine.read(loop);
  return !current || hasEnded(current);
}

export async function isInState({ machine, loop }: ControlTarget, state: Loop["state"]): Promise<boolean> {
  return (await machine.read(loop))?.state === state;
}

/** Marks a note, so that it can be found and removed later. */
export function markedNote(note: string): string {
  return `${NOTE_START}\n${note}\n${NOTE_END}`;
}

export function hasNote(files: LoopFolder, name: string): boolean {
  const text = files.text(name) ?? "";
  return withoutNotes(text) !== text;
}

export function withoutNotes(prompt: string): string {
  return prompt.replace(EARLIER_NOTES, "");
}

export async function replaceNotes(files: LoopFolder, name: string, replacement: string): Promise<void> {
  const bytes = files.bytes(name);
  if (!bytes) throw new Refusal(`${name} has just been removed.`);
  // Decoding as Latin-1 lets every byte of the user's prompt survive the edit.
  const prompt = Buffer.from(withoutNotes(bytes.toString("latin1")), "latin1");
  // The file keeps its modification time, because that time is read as the loop's last activity.
  await files.rewrite(name, Buffer.concat([prompt, Buffer.from(replacement)]));
}

/** Hands off by adding a note to a prompt file that is reread in each iteration. A new note replaces the last one. */
export function addNoteToPrompt(...promptFiles: string[]): ControlMethod {
  return ({ files }) => {
    const name = promptFiles.find((candidate) => files.exists(candidate));
    if (!name) throw new Refusal(`A handoff adds a note to ${promptFiles[0]}, which does not exist.`);
    return {
      intent: `add a handoff note to ${name}`,
      backupFile: name,
      async act({ note }) {
        await replaceNotes(files, name, `\n${markedNote(note)}\n`);
        return `Added a handoff note to ${name}, for its next iteration.`;
      },
    };
  };
}

/** For a loop whose growing prompt the watchdog cannot shorten. */
export function refuseToCut({ loop }: ControlTarget): never {
  const advice = loop.traits.whatToCut ?? "Shorten it where the loop runs";
  throw new Refusal(`Its prompt keeps growing, and a handoff's note would only add to it. ${advice}.`);
}

/** Shortens a prompt file by the watchdog's own note. The rest may be the user's instructions, so it is never cut. */
export function removeNoteFromPrompt(name: string): ControlMethod {
  return (target) => {
    if (!hasNote(target.files, name)) refuseToCut(target);
    return {
      intent: `remove the earlier handoff note from ${name}`,
      backupFile: name,
      async act() {
        await replaceNotes(target.files, name, "");
        return `Removed the earlier handoff note from ${name}, and kept a copy. ${target.loop.traits.whatToCut}.`;
      },
    };
  };
}

/** The processes among those given that run `program` in the loop's own folder. That alone permits no signal. */
export async function findRunnerProcesses(
  { machine, loop }: ControlTarget,
  among: Process[],
  program: RegExp,
): Promise<Process[]> {
  const matches = among.filter((candidate) => program.test(programOf(candidate)));
  const worksThere = await Promise.all(matches.map((match) => machine.worksIn(match, loop)));
  return matches.filter((_, index) => worksThere[index]);
}

/** Whether the process is known to have started in a period that its runner's files record. */
export function startedWithin({ startedAt }: Process, { from = 0, to }: { from?: number; to: number }): boolean {
  return startedAt !== undefined && from <= startedAt && startedAt <= to + START_TIME_ERROR;
}

/** A stop that signals the runner's process alone. Any of its descendants that survive are reported, not killed. */
export function stopBySignal(
  { machine }: ControlTarget,
  runner: Process,
  signal: "SIGINT" | "SIGTERM",
  processes: Map<number, Process>,
): ControlStep {
  const runnerId = processIdOf(runner);
  const treeIds = withDescendants([runner], { processes }).map(processIdOf);
  const survivorsOf = async (ids: ProcessId[]): Promise<string[]> => {
    const running = await machine.processes();
    return ids.filter((id) => isSameProcess(running.get(id.pid), id)).map(({ pid }) => String(pid));
  };
  return {
    intent: `send ${signal} to process ${runner.pid}`,
    async act() {
      await machine.signal(runnerId, signal);
      return `Sent ${signal} to process ${runner.pid}.`;
    },
    tookEffect: async () => (await survivorsOf([runnerId])).length === 0,
    async describeLeftovers() {
      const pids = await survivorsOf(treeIds);
      return pids.length > 0 ? `Processes that it started still run: ${formatList(pids)}.` : undefined;
    },
  };
}
