// Tells from a process's command line what kind of program it is, and whether it is a given agent's program.
import { basename } from "node:path";
import { parseShell, type ShellCommand } from "../analysis/shell/parse.js";
import { memoize, unique } from "../model/collections.js";
import type { Process } from "../model/machine.js";

const SHELL = /^(?:(?:a|ba|da|k|mk|pdk|z|c|tc|fi|ya|xon|elvi)?sh|nu|pwsh)(?:[-.\d]*)$/;
const INTERPRETER = /^(?:node(?:js)?|bun|deno|tsx|ts-node|python|pypy|ruby|perl|php|lua)[-.\d]*$/i;
/** After an `inline` option comes a program's text rather than its path. A `takesValue` option uses the next word. */
const SHELL_OPTIONS = { inline: /^-[a-z]*c[a-z]*$/, takesValue: ["-o", "-O", "--rcfile", "--init-file"] };
const INTERPRETER_OPTIONS = {
  inline: /^(?:-[cep]|--eval|--print)(?:=|$)/,
  takesValue: ["-r", "--require", "--import", "--loader", "--env-file", "-W", "-X", "-I"],
};

/** Programs that people leave running beside an agent, and that only wait or display. */
const IDLE_PROGRAM = /^(?:cat|htop|less|sleep|tail|tee|top|watch)$/;
const EDITOR = /^(?:g?vim?(?:\.\w+)?|view|nvim|nano|pico|emacs[-\w.]*|hx|helix|kak|micro)$/;
/** These pass keys on to another terminal, where the watchdog cannot see what reads them. */
const TERMINAL_WRAPPER =
  /^(?:asciinema|docker|dtach|expect|kubectl|mosh-client|podman|rlwrap|screen|script|socat|ssh|su|sudo|tmux|unbuffer|zellij)$/;
/** These take a line as a command or a search, as does an interpreter that has no script. */
const COMMAND_READER = /^(?:bc|gdb|ghci|ipython\d?|irb|less|lldb|man|mongosh|more|mysql|psql|R|redis-cli|sqlite3)$/;
/** So many programs are started through these that two commands may share one and be unrelated. */
const LAUNCHER = /^(?:docker|env|make|npm|npx|pnpm|podman|script|ssh|sudo|timeout|tmux|uvx?|yarn)$/;
/** These run their command on another machine or in a container, so a process here of the same name is not it. */
const REMOTE_LAUNCHER = /^(?:docker|podman|ssh)$/;
/** Words that may come before a command's program: an option, a variable, a time limit, or a launcher's verb. */
const BEFORE_PROGRAM = /^(?:-|\w+=|[\d.]+[smhd]?$|(?:run|exec|nohup|nice)$)/;
/** The shell runs these itself, so they are neither the agent nor a program that runs beside it. */
const BUILTIN = /^(?:cd|echo|export|printf|wait)$/;
/** The end of a shell loop, branch or function, in which the last command need not be the main one. */
const BLOCK_END = /[;\n]\s*(?:done\b|fi\b|esac\b|\})/;

type CommandLine = Pick<Process, "executable" | "argv">;

/** The name that a process was started by, without the dash that marks a login shell, and its executable. */
function pathsOf({ executable, argv: [calledAs = ""] }: CommandLine): string[] {
  return [calledAs.replace(/^-/, ""), executable];
}

function isA(kind: RegExp, process: CommandLine): boolean {
  return pathsOf(process).some((path) => kind.test(basename(path)));
}

/** The file that a shell or an interpreter runs, or `isInline` if it was given the program's text instead. */
function scriptOf(process: CommandLine): { path?: string; isInline?: true } {
  const isShell = isA(SHELL, process);
  if (!isShell && !isA(INTERPRETER, process)) return {};
  const { inline, takesValue } = isShell ? SHELL_OPTIONS : INTERPRETER_OPTIONS;
  for (const [index, word] of process.argv.entries()) {
    if (index === 0 || takesValue.includes(process.argv[index - 1] ?? "")) continue;
    if (inline.test(word)) return { isInline: true };
    if (isShell && word === "-s") return {};
    if (!word.startsWith("-") && word !== "run") return { path: word };
  }
  return {};
}

/** The file that a command runs, if its program is a shell or an interpreter. */
export function scriptIn(argv: string[]): string | undefined {
  return scriptOf({ executable: argv[0] ?? "", argv }).path;
}

/** The process's script if it has one, else the name that it was started by. */
export function programOf(process: Process): string {
  return scriptOf(process).path ?? process.argv[0] ?? "";
}

/** Whether the process is a shell with no script, which runs whatever is typed at it. */
export function isInteractiveShell(process: Process): boolean {
  const { path, isInline } = scriptOf(process);
  return isA(SHELL, process) && path === undefined && !isInline;
}

export function isEditor(process: Process): boolean {
  return isA(EDITOR, process);
}

/** Whether the process is a shell that runs a script or a command, and so may have been started to launch an agent. */
export function isShellScript(process: Process): boolean {
  return isA(SHELL, process) && !isInteractiveShell(process);
}

/** Whether the process is known to take a typed line for something other than a prompt. */
export function takesCommands(process: Process): boolean {
  const { path, isInline } = scriptOf(process);
  const isRepl = isA(INTERPRETER, process) && !hasChangedTitle(process) && path === undefined && !isInline;
  const isOfKind = (kind: RegExp): boolean => isA(kind, process) || kind.test(basename(path ?? ""));
  return isRepl || isInteractiveShell(process) || [EDITOR, TERMINAL_WRAPPER, COMMAND_READER].some(isOfKind);
}

/** Whether `child` is another process of its parent's program, as is the native Codex under its Node.js launcher. */
export function isSameProgram(parent: Process, child: Process): boolean {
  const name = basename(programOf(parent)).replace(/\.\w+$/, "");
  const isWorker = child.executable === parent.executable && scriptOf(child).isInline === true;
  return isWorker || nameMatchScore(child, name) >= NAME_MATCH.inFileName;
}

/** Whether the process is a shell that takes its commands from a person or from its command line, and not from a file. */
export function isShellWithoutScript(process: Process): boolean {
  return isA(SHELL, process) && scriptOf(process).path === undefined;
}

/** Whether the process does no work of its own: a shell with no script file, or a program such as `tail`. */
export function isIdleProcess(process: Process): boolean {
  return isShellWithoutScript(process) || isA(IDLE_PROGRAM, process);
}

/** Whether the process is an interpreter that has set its own title, and so no longer shows its script. */
export function hasChangedTitle({ executable, argv: [calledAs = ""] }: Process): boolean {
  return INTERPRETER.test(basename(executable)) && !INTERPRETER.test(basename(calledAs));
}

/** Where `name` is found in a path: nowhere, in a folder's name, in the file's name, or as the whole file name. */
export const NAME_MATCH = { none: 0, inFolder: 1, inFileName: 2, exact: 3 } as const;

/** The best `NAME_MATCH` among the paths of the process's executable and script. */
export function nameMatchScore(process: Process, name: string): number {
  const scores = [...pathsOf(process), scriptOf(process).path ?? ""].map((path) => {
    if (basename(path).includes(name)) return basename(path) === name ? NAME_MATCH.exact : NAME_MATCH.inFileName;
    return path.includes(name) ? NAME_MATCH.inFolder : NAME_MATCH.none;
  });
  return Math.max(...scores);
}

/** Whether `pgrep -f NAME` might match. A name written as a pattern is not evaluated, so it might match any program. */
export function mightMatchName(process: Process, name: string): boolean {
  if (process.argv.join(" ").toLowerCase().includes(name.toLowerCase())) return true;
  return /[\\^$*+?()[\]{}|]/.test(name) && !isInteractiveShell(process);
}

function isGeneric(path: string): boolean {
  return [IDLE_PROGRAM, LAUNCHER, SHELL, INTERPRETER].some((kind) => kind.test(basename(path)));
}

function firstProgramIn(words: string[]): string | undefined {
  return words.find((word) => !isGeneric(word) && !BEFORE_PROGRAM.test(word));
}

/** The command's outermost wrapper or else its program, leaving out `exec` and shells. */
function outermostOf({ wrappers, path }: ShellCommand): string | undefined {
  return [...wrappers, path].find((word) => word !== "exec" && !SHELL.test(basename(word)));
}

/** Whether a command only accompanies the agent, like a log's `tee` or a shell that keeps the pane open. */
function isHelper(command: ShellCommand): boolean {
  const outermost = outermostOf(command);
  return outermost ? IDLE_PROGRAM.test(basename(outermost)) : command.args.every((word) => word.startsWith("-"));
}

function splitWords(text: string): string[] {
  return text.match(/[^\s;&|()<>'"]+/g) ?? [];
}

/** The words of a command that may start the agent, and the program that it surely starts on this machine. */
type AgentCommand = { words: string[]; program?: string };

function describeCommand(command: ShellCommand, scriptWords: string[]): AgentCommand {
  const argv = [...command.wrappers, command.path, ...command.args];
  // An argument may itself be a command line, as in `script -c "grok --resume"`. A variable's value does not count.
  const words = argv.flatMap(splitWords).filter((word) => scriptWords.some((one) => basename(one) === basename(word)));
  const program = firstProgramIn(words);
  const isRemote = command.wrappers.some((wrapper) => REMOTE_LAUNCHER.test(basename(wrapper)));
  // An argument that holds several commands, as in `script -c "backup; grok"`, is not parsed.
  if (isRemote || /[;&|\n]/.test(firstProgramIn(argv) ?? "")) return { words };
  // A wrapper's option, as in `sudo -u lab grok`, can make the program another user's or another folder's.
  const [start] = splitWords(outermostOf(command) ?? command.path);
  const isDirect = scriptWords.some((word, at) => word === start && firstProgramIn(scriptWords.slice(at)) === program);
  return { words, program: isDirect ? program : undefined };
}

/**
 * The commands of `script` that may start the agent: the last that is not a helper or, if programs run side by side,
 * all of them. A match may be killed, so none is guessed if the script ends in a loop, branch or function.
 */
const agentCommandsOf = memoize((script: string): AgentCommand[] => {
  const commands = parseShell(script).commands.filter((command) => !isHelper(command));
  const last = commands.at(-1);
  if (!last || BLOCK_END.test(script.slice(script.lastIndexOf(last.program)))) return [];
  // In `$(which grok) --resume`, only the command inside the substitution names the program.
  if (firstProgramIn([last.path, ...last.args])?.startsWith("$(")) return [{ words: commands.at(-2)?.args ?? [] }];
  const programs = commands.filter(({ program }) => !BUILTIN.test(program));
  const candidates = programs.some(({ concurrent }) => concurrent) ? programs : [last];
  return candidates.map((command) => describeCommand(command, splitWords(script)));
});

/** Whether `script` runs several programs side by side, as in `tunnel & grok`, so that none is surely the agent. */
export function hasSidecar(script = ""): boolean {
  return unique(agentCommandsOf(script).map(({ words }) => firstProgramIn(words))).length > 1;
}

function isProgramOf(process: Process, word = ""): boolean {
  const program = programOf(process);
  if (!program || isGeneric(program)) return false;
  return word.startsWith("/") && program.startsWith("/") ? word === program : basename(word) === basename(program);
}

/** Whether the process runs a program that the shell command `script` starts on this machine, and may be its agent. */
export function isStartedBy(process: Process, script = ""): boolean {
  return agentCommandsOf(script).some(({ program }) => isProgramOf(process, program));
}

/** Whether `script` names the process's program where it starts the agent, even if only as an argument. */
export function isMentionedBy(process: Process, script = ""): boolean {
  return agentCommandsOf(script).some(({ words }) => words.some((word) => isProgramOf(process, word)));
}

/** Whether any command of `script` names the process's program. */
export function isAnywhereIn(process: Process, script = ""): boolean {
  return splitWords(script).some((word) => isProgramOf(process, word));
}
