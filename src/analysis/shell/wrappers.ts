// Finds the command inside a wrapper such as `sudo`, `timeout`, `ssh` or `bash -c`.
import { ELSEWHERE } from "./folders.js";
import { isOn, parseArgs, valuesOf } from "./options.js";

/** The thing that a wrapper runs: a command with any `NAME=value` before it, a script, or a file (`-` is stdin). */
export type Wrapped = { argv: string[]; settings?: string[] } | { script: string } | { file: string };

interface Wrapper {
  valueFlags?: string;
  /** How many operands come before the command. */
  ownOperands?: number;
  /** With one of these flags, the wrapper runs no command. */
  noRunFlags?: string;
  /** The flags whose value is a shell script. */
  scriptFlags?: string;
  /** The wrapper joins its operands and hands them to a shell. */
  usesShell?: boolean;
  /** The flags whose value is the folder that the command runs in. */
  folderFlags?: string;
}

const CONTAINER = { valueFlags: "-e -u -w --env --env-file --user --workdir", ownOperands: 1 };

const WRAPPERS = new Map<string, Wrapper>([
  [
    "sudo",
    {
      valueFlags: "-u -g -h -p -C -D -R -T -U --user --group --chdir",
      noRunFlags: "-l -v -e --list",
      folderFlags: "-D --chdir",
    },
  ],
  ["doas", { valueFlags: "-u -C" }],
  [
    "env",
    {
      valueFlags: "-u -C -S --unset --chdir --split-string",
      scriptFlags: "-S --split-string",
      folderFlags: "-C --chdir",
    },
  ],
  ["command", { noRunFlags: "-v -V" }],
  ["exec", { valueFlags: "-a" }],
  ["time", { valueFlags: "-f -o --format --output" }],
  ["nice", { valueFlags: "-n --adjustment" }],
  ["ionice", { valueFlags: "-c -n" }],
  ["stdbuf", { valueFlags: "-i -o -e" }],
  ["timeout", { valueFlags: "-k -s --kill-after --signal", ownOperands: 1 }],
  ["gtimeout", { valueFlags: "-k -s --kill-after --signal", ownOperands: 1 }],
  ["flock", { valueFlags: "-w -E --timeout", ownOperands: 1 }],
  ["xargs", { valueFlags: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter" }],
  ["sshpass", { valueFlags: "-p -f -d" }],
  ["eval", { usesShell: true }],
  ["watch", { valueFlags: "-n --interval", usesShell: true }],
  ["ssh", { valueFlags: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", ownOperands: 1, usesShell: true }],
  ["docker exec", CONTAINER],
  ["podman exec", CONTAINER],
  ["uv run", { valueFlags: "-p --python --with --project --directory --group --extra", folderFlags: "--directory" }],
  ["direnv exec", { ownOperands: 1 }],
  ...["builtin", "nohup", "setsid", "chronic", "unbuffer", "caffeinate", "poetry run", "pipenv run", "bundle exec"].map(
    (name): [string, Wrapper] => [name, {}],
  ),
]);

export const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash"]);

function unwrapShell(args: string[]): Wrapped | undefined {
  const options = parseArgs(args, "-o -O --rcfile --init-file", true);
  const [first] = options.operands;
  if (isOn(options, "-n --version --help")) return undefined;
  if (isOn(options, "-c")) return { script: first ?? "" };
  return { file: isOn(options, "-s") ? "-" : (first ?? "-") };
}

function unwrapWith(wrapper: Wrapper, args: string[]): Wrapped | undefined {
  const { valueFlags = "", ownOperands = 0, noRunFlags, scriptFlags, usesShell } = wrapper;
  const options = parseArgs(args, valueFlags, true);
  if (noRunFlags && isOn(options, noRunFlags)) return undefined;
  const afterOwn = options.operands.slice(ownOperands);
  // `ssh` takes its options after the host too.
  const rest = usesShell && ownOperands > 0 ? parseArgs(afterOwn, valueFlags, true).operands : afterOwn;
  const script = scriptFlags && valuesOf(options, scriptFlags)[0];
  if (script) return { script: [script, ...rest].join(" ") };
  if (rest[0] === "-c") return { script: rest[1] ?? "" };
  if (usesShell) return rest.length > 0 ? { script: rest.join(" ") } : { file: "-" };
  const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word));
  return start < 0
    ? undefined
    : { argv: rest.slice(start), settings: [...valuesOf(options, "-e --env"), ...rest.slice(0, start)] };
}

function unwrapFind(args: string[]): Wrapped[] {
  const commands: Wrapped[] = [];
  let argv: string[] | undefined;
  for (const arg of args) {
    if (!argv) argv = /^-(?:exec|ok)(?:dir)?$/.test(arg) ? [] : undefined;
    else if (arg !== ";" && (arg !== "+" || argv.at(-1) !== "{}")) argv.push(arg);
    else {
      if (argv.length > 0) commands.push({ argv });
      argv = undefined;
    }
  }
  return commands;
}

/** A program's name, without its folder. */
export function programNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.exe$/, "");
}

/** Returns what the wrapper runs, which is nothing if the program is not a wrapper. */
export function unwrap(program: string, args: string[]): Wrapped[] {
  if (program === "source" || program === ".") return [{ file: args[0] ?? "" }];
  if (program === "find") return unwrapFind(args);
  if (program === "su") return [{ script: valuesOf(parseArgs(args, "-c -s --command"), "-c --command")[0] ?? "" }];
  const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
  const wrapper = twoWords ?? WRAPPERS.get(program);
  const wrapped = SHELLS.has(program)
    ? unwrapShell(args)
    : wrapper && unwrapWith(wrapper, twoWords ? args.slice(1) : args);
  return wrapped ? [wrapped] : [];
}

/** These programs run a command on another machine, in a container, or in folders of their own choice. */
const RUNS_ELSEWHERE = /^(?:ssh|su|find|docker(?:-compose)?|podman|kubectl|vagrant|gcloud|chroot|lerna|parallel)$/;

/** The path from the wrapper's own folder to the one that its command runs in, if they differ. */
export function folderOfWrapper(program: string, args: string[]): string | undefined {
  if (RUNS_ELSEWHERE.test(program)) return ELSEWHERE;
  const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
  const { valueFlags = "", folderFlags } = twoWords ?? WRAPPERS.get(program) ?? {};
  return folderFlags && valuesOf(parseArgs(twoWords ? args.slice(1) : args, valueFlags, true), folderFlags).at(-1);
}
