// Takes one look at an agent's pane, and says what its input holds or what evidence for typing there is lacking.
import { AGENT_PROGRAMS } from "../../adapters/agents/registry.js";
import { whyCannotType } from "../../fleet/agent-process.js";
import { allPanes, lastTypedAt, type PaneProcesses, withProcesses } from "../../fleet/panes.js";
import { Refusal } from "../../model/errors.js";
import { isSameProcess, type Machine, type Pane, type ProcessId } from "../../model/machine.js";
import type { InputFormat, Screen } from "../../model/screen.js";
import type { SessionSource } from "../../model/session.js";
import { showsDialog } from "./dialogs.js";
import { readAfterPromptMark, readWholeScreen } from "./plain-input.js";

export interface TypingTarget {
  socket: string;
  /** The pane's id, such as `%3`. */
  pane: string;
  /** The agent's own process, with its start time. */
  process: ProcessId;
  /** If it is not known, the input of any known program counts. */
  program?: SessionSource;
  /** Only for the wake of a configured cell, whose agent may have a plainer input than any known program. */
  cell?: {
    processName: string;
    /** Whether the process is surely the agent. Only then does a bare prompt mark count as an input. */
    isIdentified: boolean;
    /** How long after a key press a person counts as typing. */
    typingPause: number;
  };
}

export type TypingMachine = Pick<Machine, "now" | "pause" | "snapshot" | "screen" | "terminalMode" | "paste">;

export interface Input {
  /** It may be a person's, so it must reach no report or log. */
  text: string;
  format?: InputFormat;
  mayHaveScrolled?: boolean;
  /** True if no input is drawn, so that `text` is all that the screen shows. */
  isWholeScreen?: boolean;
}

export interface Look {
  pane: Pane;
  screen: Screen;
  /** Unset if no input is seen. */
  input?: Input;
  /** When somebody who is attached last pressed a key. */
  typedAt?: number;
}

/** The input on a screen. The caller has made sure that the agent's process reads the terminal. */
export async function readInput(
  { program, cell }: TypingTarget,
  pane: Pane,
  screen: Screen,
  machine: Pick<TypingMachine, "terminalMode">,
): Promise<Input | undefined> {
  for (const { id, input: format } of AGENT_PROGRAMS) {
    const text = (program ?? id) === id ? format.read(screen) : undefined;
    if (text !== undefined) return { text, format, mayHaveScrolled: format.mayHaveScrolled(text, screen) };
  }
  if (!cell || showsDialog(screen)) return undefined;
  const { echoes, isRaw } = await machine.terminalMode(pane);
  // A terminal that takes whole lines and does not echo them is asking for a password.
  const mayHaveMark = program === undefined && cell.isIdentified && (echoes || isRaw);
  const text = mayHaveMark ? readAfterPromptMark(screen, cell.processName) : undefined;
  if (text !== undefined) return { text };
  return echoes ? { text: readWholeScreen(screen), isWholeScreen: true } : undefined;
}

function requireReader(target: TypingTarget, found: PaneProcesses): void {
  const process = found.processes.find((one) => isSameProcess(one, target.process));
  if (!process) throw new Refusal(`The agent's process, ${target.process.pid}, does not run in pane ${target.pane}.`);
  const obstacle = whyCannotType({ ...found, process });
  if (obstacle) throw new Refusal(obstacle);
}

/** Throws a `Refusal` unless the agent's own process reads the pane's terminal. */
export async function look(target: TypingTarget, machine: TypingMachine): Promise<Look> {
  const snapshot = await machine.snapshot(target.socket);
  const pane = allPanes(snapshot).find(({ id }) => id === target.pane);
  if (!pane) throw new Refusal(`Pane ${target.pane} is gone.`);
  const found = withProcesses(pane, snapshot);
  requireReader(target, found);
  const screen = await machine.screen(target.socket, pane);
  const input = await readInput(target, pane, screen, machine);
  return { pane, screen, input, typedAt: lastTypedAt([found], snapshot) };
}

/** Whether the input holds `text` and nothing else, wherever its rows wrap. */
export function holds(input: Input | undefined, text: string): boolean {
  if (!input) return false;
  const [shown, expected] = [input.text, text].map((one) => one.replace(/\s+/g, "")) as [string, string];
  return shown === expected || (input.mayHaveScrolled === true && shown !== "" && expected.endsWith(shown));
}

/** Splits text into pastes that the program shows in full. None starts or ends at a space, which might be trimmed. */
export function pastesOf(text: string, { input }: Pick<Look, "input">): string[] {
  const most = input?.format?.maxPaste;
  return (most && text.match(new RegExp(`.{1,${most}}$|.{1,${most}}(?<=\\S)(?=\\S)|.{1,${most}}`, "gu"))) || [text];
}

/** Whether the input holds what has been typed of the text after any of its pastes. */
export function holdsPartOf(seen: Pick<Look, "input">, text: string): boolean {
  return pastesOf(text, seen).some((_, index, all) => holds(seen.input, all.slice(0, index + 1).join("")));
}

/** Returns why the input does not count as empty, or `undefined` if it does. */
export function whyNotEmpty({ pane, screen, input }: Pick<Look, "pane" | "screen" | "input">): string | undefined {
  if (input?.text === "") return undefined;
  if (input && !input.isWholeScreen) return `Unsent text waits in pane ${pane.id}. Send it or clear it.`;
  return showsDialog(screen)
    ? `It waits at a dialog in pane ${pane.id}. Answer it.`
    : `No empty input is seen in pane ${pane.id}. Close any menu, view or mode that is open there.`;
}
