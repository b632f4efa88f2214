import { basename } from "node:path";
import type { Process } from "../model/cell-machine.js";

const SHELL = /^(?:(?:a|ba|da|k|mk|pdk|z|c|tc|fi|ya|xon|elvi)?sh|nu|pwsh)(?:[-.\d]*)$/;
const INTERPRETER = /^(?:node(?:js)?|bun|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua)[-.\d]*$/i;
/** With these, what follows is a program's text and not its path. */
const INLINE_SHELL = /^-[a-z]*c[a-z]*$/;
const INLINE_CODE = /^(?:-[cep]|--eval|--print)(?:=|$)/;
const SHELL_VALUED = new Set(["-o", "-O", "--rcfile", "--init-file"]);
const INTERPRETER_VALUED = new Set(["-r", "--require", "--import", "--loader", "--env-file", "-W", "-X", "-I"]);

/** What people leave running beside an agent. */
const ONLOOKER = /^(?:cat|htop|less|sleep|tail|tee|top|watch)$/;
/** It may hold a person's unsaved work, so it is never taken for an agent that has no name to go by. */
const EDITOR = /^(?:g?vim?(?:\.\w+)?|view|nvim|nano|pico|emacs[-\w.]*|hx|helix|kak|micro)$/;
/** So many things run through these that having one in common says nothing. */
const LAUNCHER = /^(?:docker|env|make|npm|npx|pnpm|podman|script|ssh|sudo|timeout|tmux|uvx?|yarn)$/;
/** What may stand before a command's program: an option, a variable, a time limit, or a launcher's verb. */
const PREAMBLE = /^(?:-|\w+=|[\d.]+[smhd]?$|(?:run|nohup|nice)$)/;

/** A login shell's name starts with a dash. */
function pathsOf({ executable, argv: [called = ""] }: Process): string[] {
  return [called.replace(/^-/, ""), executable];
}

function isA(kind: RegExp, process: Process): boolean {
  return pathsOf(process).some((path) => kind.test(basename(path)));
}

/** The file that a shell or an interpreter runs. `inline` if it was given the text instead. */
function scriptOf(process: Process): { path?: string; inline?: true } {
  const shell = isA(SHELL, process);
  if (!shell && !isA(INTERPRETER, process)) return {};
  const [inline, valued] = shell ? [INLINE_SHELL, SHELL_VALUED] : [INLINE_CODE, INTERPRETER_VALUED];
  for (const [index, word] of process.argv.entries()) {
    if (index === 0 || valued.has(process.argv[index - 1] ?? "")) continue;
    if (inline.test(word)) return { inline: true };
    if (shell && word === "-s") return {};
    if (!word.startsWith("-") && word !== "run") return { path: word };
  }
  return {};
}

/** A shell that runs whatever is typed at it. */
export function isBareShell(process: Process): boolean {
  const { path, inline } = scriptOf(process);
  return isA(SHELL, process) && path === undefined && !inline;
}

/** How well the executable's or the script's path has `name`: 3 as its file's name, 2 in it, 1 in a folder, or 0. */
export function likeness(process: Process, name: string): number {
  const scores = [...pathsOf(process), scriptOf(process).path ?? ""].map((path) =>
    basename(path) === name ? 3 : basename(path).includes(name) ? 2 : path.includes(name) ? 1 : 0,
  );
  return Math.max(...scores);
}

/** Whether `pgrep -f` might match it. A name written as a pattern is not tried, so it might match any program. */
export function mightMatch(process: Process, name: string): boolean {
  if (process.argv.join(" ").toLowerCase().includes(name.toLowerCase())) return true;
  return /[\\^$*+?()[\]{}|]/.test(name) && !isBareShell(process);
}

export function isEditor(process: Process): boolean {
  return isA(EDITOR, process);
}

export function isOnlooker(process: Process): boolean {
  return isBareShell(process) || (scriptOf(process).inline === true && isA(SHELL, process)) || isA(ONLOOKER, process);
}

/** An interpreter that has set its own title, and so no longer shows its script. */
export function isRetitled({ executable, argv: [called = ""] }: Process): boolean {
  return INTERPRETER.test(basename(executable)) && !INTERPRETER.test(basename(called));
}

/** The words of the part that starts the agent: the last, but for a log's `tee` or a shell that keeps the pane open. */
function mainPart(command: string): string[] {
  const parts = command
    .split(/[;|\n]|&&/)
    .map((part) => part.split(/[\s&()<>'"]+/).filter((word) => word && word !== "exec"));
  const isAside = ([first = "", ...rest]: string[]): boolean =>
    !first ||
    ONLOOKER.test(basename(first)) ||
    (SHELL.test(basename(first)) && rest.every((word) => word.startsWith("-")));
  return parts.findLast((part) => !isAside(part)) ?? [];
}

function isGeneric(path: string): boolean {
  return [ONLOOKER, LAUNCHER, SHELL, INTERPRETER].some((kind) => kind.test(basename(path)));
}

/** The script if it has one, else the executable as it was called. */
export function programOf(process: Process): string {
  return scriptOf(process).path ?? process.argv[0] ?? "";
}

function isAmong(words: string[], process: Process): boolean {
  const program = programOf(process);
  if (!program || isGeneric(program)) return false;
  return words.some((word) =>
    word.startsWith("/") && program.startsWith("/") ? word === program : basename(word) === basename(program),
  );
}

/** Whether it runs the program that `command` starts. */
export function runs(process: Process, command = ""): boolean {
  const program = mainPart(command).find((word) => !isGeneric(word) && !PREAMBLE.test(word));
  return program !== undefined && isAmong([program], process);
}

/** Whether `command` names its program at all: as what a wrapper starts, or only as an argument. */
export function mightRun(process: Process, command = ""): boolean {
  return isAmong(mainPart(command), process);
}
