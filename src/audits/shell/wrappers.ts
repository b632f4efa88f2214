import { isOn, parseOptions, valuesOf } from "./options.js";

/** What a program runs on behalf of its caller: another command, shell source, or the source in a file (`-` is stdin). */
export type Wrapped = { argv: string[] } | { script: string } | { file: string };

interface Wrapper {
  /** Its flags that take a value. */
  valued?: string;
  /** How many operands stand before the command. */
  skips?: number;
  /** With one of these flags it runs nothing. */
  inert?: string;
  /** Flags whose value is shell source. */
  source?: string;
  /** It joins its operands and hands them to a shell. */
  joins?: boolean;
}

const CONTAINER = { valued: "-e -u -w --env --env-file --user --workdir", skips: 1 };

const WRAPPERS = new Map<string, Wrapper>([
  ["sudo", { valued: "-u -g -h -p -C -D -R -T -U --user --group --chdir", inert: "-l -v -e --list" }],
  ["doas", { valued: "-u -C" }],
  ["env", { valued: "-u -C -S --unset --chdir --split-string", source: "-S --split-string" }],
  ["command", { inert: "-v -V" }],
  ["exec", { valued: "-a" }],
  ["time", { valued: "-f -o --format --output" }],
  ["nice", { valued: "-n --adjustment" }],
  ["ionice", { valued: "-c -n" }],
  ["stdbuf", { valued: "-i -o -e" }],
  ["timeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
  ["gtimeout", { valued: "-k -s --kill-after --signal", skips: 1 }],
  ["flock", { valued: "-w -E --timeout", skips: 1 }],
  ["xargs", { valued: "-a -d -E -I -L -n -P -s --max-args --max-procs --delimiter" }],
  ["sshpass", { valued: "-p -f -d" }],
  ["eval", { joins: true }],
  ["watch", { valued: "-n --interval", joins: true }],
  ["ssh", { valued: "-b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W", skips: 1, joins: true }],
  ["docker exec", CONTAINER],
  ["podman exec", CONTAINER],
  ["uv run", { valued: "-p --python --with --project --directory --group --extra" }],
  ["direnv exec", { skips: 1 }],
  ...["builtin", "nohup", "setsid", "chronic", "unbuffer", "caffeinate", "poetry run", "pipenv run", "bundle exec"].map(
    (name): [string, Wrapper] => [name, {}],
  ),
]);

const SHELLS = new Set(["sh", "bash", "zsh", "dash", "ksh", "ash"]);

function inShell(args: string[]): Wrapped | undefined {
  const options = parseOptions(args, "-o -O --rcfile --init-file", true);
  const [first] = options.operands;
  if (isOn(options, "-n --version --help")) return undefined;
  if (isOn(options, "-c")) return { script: first ?? "" };
  return { file: isOn(options, "-s") ? "-" : (first ?? "-") };
}

function inWrapper({ valued = "", skips = 0, inert, source, joins }: Wrapper, args: string[]): Wrapped | undefined {
  const options = parseOptions(args, valued, true);
  if (inert && isOn(options, inert)) return undefined;
  const rest = options.operands.slice(skips);
  const script = source && valuesOf(options, source)[0];
  if (script) return { script: [script, ...rest].join(" ") };
  if (rest[0] === "-c") return { script: rest[1] ?? "" };
  if (joins) return rest.length > 0 ? { script: rest.join(" ") } : { file: "-" };
  const start = rest.findIndex((word) => !/^(?:\w+=|--?$)/.test(word));
  return start < 0 ? undefined : { argv: rest.slice(start) };
}

function inFind(args: string[]): Wrapped | undefined {
  const start = args.findIndex((arg) => arg === "-exec" || arg === "-execdir") + 1;
  const end = args.findIndex((arg, at) => at > start && (arg === ";" || arg === "+"));
  return start > 0 && end > 0 ? { argv: args.slice(start, end) } : undefined;
}

/** Nothing if the program does its own work. */
export function unwrap(program: string, args: string[]): Wrapped | undefined {
  if (SHELLS.has(program)) return inShell(args);
  if (program === "source" || program === ".") return { file: args[0] ?? "" };
  if (program === "find") return inFind(args);
  if (program === "su") return { script: valuesOf(parseOptions(args, "-c -s --command"), "-c --command")[0] ?? "" };
  const twoWords = WRAPPERS.get(`${program} ${args[0]}`);
  const wrapper = twoWords ?? WRAPPERS.get(program);
  return wrapper && inWrapper(wrapper, twoWords ? args.slice(1) : args);
}
