import { basename } from "node:path";
import type { Process } from "../../model/cell-machine.js";

const SHELL = /^(?:(?:a|ba|da|k|mk|pdk|z|c|tc|fi|ya|xon|elvi)?sh|nu|pwsh)(?:[-.\d]*)$/;
const INTERPRETER = /^(?:node(?:js)?|bun|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua)[-.\d]*$/i;
/** With these, what follows is a program's text and not its path. */
const INLINE_SHELL = /^-[a-z]*c[a-z]*$/;
const INLINE_CODE = /^(?:-[cep]|--eval|--print)(?:=|$)/;
const SHELL_VALUED = new Set(["-o", "-O", "--rcfile", "--init-file"]);
const INTERPRETER_VALUED = new Set(["-r", "--require", "--import", "--loader", "--env-file", "-W", "-X", "-I"]);

/** So many things run these that having one in common says nothing. */
const COMMONPLACE = new Set(
  "cat docker env less make npm npx pnpm podman script sleep ssh sudo tail tee timeout tmux uv uvx watch yarn".split(
    " ",
  ),
);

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

/** Whether it runs a program that `command` names. */
export function runs(process: Process, command: string | undefined): boolean {
  const program = scriptOf(process).path ?? process.argv[0] ?? "";
  const name = basename(program);
  if (!command || !name || COMMONPLACE.has(name) || SHELL.test(name) || INTERPRETER.test(name)) return false;
  return command
    .split(/[\s;&|()<>'"]+/)
    .some((word) => (word.startsWith("/") && program.startsWith("/") ? word === program : basename(word) === name));
}
