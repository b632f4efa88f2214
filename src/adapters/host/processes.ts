// Lists this machine's processes, and ends them.
import { readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { once } from "../../model/collections.js";
import { ignoreErrors, WatchdogError } from "../../model/errors.js";
import { isSameProcess, type Process, type ProcessId, processIdOf } from "../../model/machine.js";
import { SECOND } from "../../model/time.js";
import { errorCodeOf } from "./files.js";
import { type Environment, rethrowWithContext, run } from "./run.js";

const COLUMNS = ["pid", "ppid", "pgid", "tpgid", "stat", "tty", "lstart", "args"];
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+(\S+\s+\S+\s+\d+\s+[\d:]+\s+\d{4})\s*(.*)$/s;
const PS_ADVICE = "Check that ps works: on Debian it is in procps.";
const EXIT_TIMEOUT = 2 * SECOND;
const POLL_INTERVAL = 100;

/** The fields that /proc gives exactly, where `ps` joins words or rounds. */
type Detail = Partial<Pick<Process, "argv" | "executable" | "birth">>;

const bootId = once(() => ignoreErrors(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()));

/** On Linux, the start time from `ps` moves when the clock is set, so `birth` is the boot's id and the ticks since. */
function readProcDetail(pid: number): Detail {
  const ticks = readProcFile(pid, "stat")?.split(") ").at(-1)?.split(" ")[19];
  const argv = readProcFile(pid, "cmdline")?.replace(/\0+$/, "");
  return {
    birth: ticks && `${bootId()}+${ticks}`,
    argv: argv ? argv.split("\0") : undefined,
    executable: ignoreErrors(() => readlinkSync(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "")),
  };
}

/** Parses the output of `ps`. `detailOf` is called lazily, since only a few processes are ever examined. */
export function parseProcesses(listing: string, detailOf?: (pid: number) => Detail): Map<number, Process> {
  const processes = new Map<number, Process>();
  for (const line of listing.split("\n").filter(Boolean)) {
    const [, pid, parent, group, foregroundGroup, state, terminal = "", started = "", args = ""] = ROW.exec(line) ?? [];
    if (state === undefined) throw new WatchdogError(`ps gave a line that cannot be read. ${PS_ADVICE}`);
    // Skip zombies. In state `Zl` only the first thread has ended, so the process still runs.
    if (state.startsWith("Z") && !state.includes("l")) continue;
    const detail = once((): Detail => detailOf?.(Number(pid)) ?? { birth: started.replace(/\s+/g, " ") });
    processes.set(Number(pid), {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      terminal: `/dev/${terminal}`,
      foreground: group === foregroundGroup,
      stopped: /^T/i.test(state),
      get startedAt() {
        return Date.parse(`${started} UTC`) || undefined;
      },
      get argv() {
        return detail().argv ?? args.trim().split(" ");
      },
      get executable() {
        return detail().executable ?? this.argv[0] ?? "";
      },
      get tmuxOrigin() {
        return detailOf && variablesOf(Number(pid))?.TMUX?.split(",").slice(-2).join(",");
      },
      get input() {
        return detailOf && ignoreErrors(() => readlinkSync(`/proc/${pid}/fd/0`));
      },
      get birth() {
        return detail().birth;
      },
    });
  }
  return processes;
}

export async function listProcesses({ PATH }: Environment): Promise<Map<number, Process>> {
  const isLinux = process.platform === "linux";
  const env = { PATH, TZ: "UTC", LANG: "C", LC_CTYPE: isLinux ? "C" : "UTF-8" };
  const args = ["-A", "-ww", ...COLUMNS.flatMap((column) => ["-o", `${column}=`])];
  const { code, stdout } = await run("ps", args, { env }).catch(rethrowWithContext("ps", PS_ADVICE));
  const processes = parseProcesses(stdout, isLinux ? readProcDetail : undefined);
  // A listing that lacks even this process is incomplete, and cannot prove that an agent is dead.
  if (code !== 0 || !processes.has(process.pid)) throw new WatchdogError(`ps did not list the processes. ${PS_ADVICE}`);
  return processes;
}

/**
 * Returns the `ids` that still run. Zombies are left out, and so is a reused pid if the id has a start time (`birth`).
 * Take the ids with `processIdOf` before signalling.
 */
export async function stillRunning(ids: ProcessId[], env: Environment): Promise<ProcessId[]> {
  const running = await listProcesses(env);
  return ids.filter((id) => isSameProcess(running.get(id.pid), id));
}

/**
 * Whether any process has this pid. Unlike `stillRunning`, this is synchronous, needs no `ps` and sees other users'
 * hidden processes, so it never throws. A zombie or a reused pid passes, so never send a signal based on this.
 */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return errorCodeOf(error) === "EPERM";
  }
}

/** Sends SIGTERM, and later SIGKILL. Closing the pane sends only SIGHUP, which an agent may ignore and survive. */
export async function endProcesses(targets: Process[], env: Environment): Promise<void> {
  const ids = targets.map(processIdOf);
  if (ids.some(({ pid }) => pid === process.pid))
    throw new WatchdogError("The watchdog runs inside the agent that it would end. Start the watchdog elsewhere.");
  let survivors = await stillRunning(ids, env);
  // A stopped process handles SIGTERM only once SIGCONT has resumed it.
  for (const signals of [["SIGTERM", "SIGCONT"], ["SIGKILL"]]) {
    for (const signal of signals) for (const { pid } of survivors) ignoreErrors(() => process.kill(pid, signal));
    for (const deadline = Date.now() + EXIT_TIMEOUT; survivors.length > 0 && Date.now() < deadline; ) {
      await pause(POLL_INTERVAL);
      survivors = await stillRunning(ids, env);
    }
  }
  if (survivors[0]) throw new WatchdogError(`Process ${survivors[0].pid} would not end, so no new agent was started.`);
}

/** A process's working directory, or `undefined` if it cannot be read. */
export async function folderOf(pid: number): Promise<string | undefined> {
  if (process.platform === "linux") return ignoreErrors(() => readlinkSync(`/proc/${pid}/cwd`));
  const args = ["-a", "-d", "cwd", "-p", String(pid), "-Fn"];
  const result = await run("lsof", args, { env: { PATH: process.env.PATH } }).catch(() => undefined);
  return result?.stdout.match(/^n(.+)$/m)?.[1];
}

/** The paths of the files that a process has open, or `undefined` if they cannot be read, as for another user's. */
export async function openFilesOf(pid: number): Promise<string[] | undefined> {
  if (process.platform === "linux") {
    const descriptors = ignoreErrors(() => readdirSync(`/proc/${pid}/fd`));
    return descriptors?.flatMap((fd) => ignoreErrors(() => readlinkSync(`/proc/${pid}/fd/${fd}`)) ?? []);
  }
  const result = await run("lsof", ["-p", String(pid), "-Fn"], { env: { PATH: process.env.PATH } }).catch(() => {});
  return result?.stdout.match(/(?<=^n).+$/gm) ?? undefined;
}

/** The environment that a process was started with. It is `undefined` for another user's process, and outside Linux. */
export function variablesOf(pid: number): Environment | undefined {
  const text = readProcFile(pid, "environ");
  return text === undefined ? undefined : Object.fromEntries(text.split("\0").map((entry) => entry.split(/=(.*)/s, 2)));
}

/** Whether a lock file exists, and no process holds a lock on it. Only Linux can tell, so elsewhere it is false. */
export function isAbandonedLock(path: string): boolean {
  const isAbandoned = (): boolean =>
    !readFileSync("/proc/locks", "utf8").includes(`:${statSync(path, { bigint: true }).ino} `);
  return ignoreErrors(isAbandoned) ?? false;
}

/** Whether no process has this pid now, or only a zombie. A listing may be out of date, or hide other users' processes. */
export function hasExited(pid: number): boolean {
  return !isRunning(pid) || /\) Z [^)]*$/.test(readProcFile(pid, "stat") ?? "");
}

/** The signal that ended a process whose parent has not yet collected its status. Only Linux shows it. */
export function signalOfZombie(pid: number): number | undefined {
  // The fields after the name start with the state, and the fiftieth of them is the status that `wait` would give.
  const status = /\) Z (?:[^ )]+ ){48}(\d+)[^)]*$/.exec(readProcFile(pid, "stat") ?? "")?.[1];
  return Number(status) & 0x7f || undefined;
}

function readProcFile(pid: number, name: string): string | undefined {
  return ignoreErrors(() => readFileSync(`/proc/${pid}/${name}`, "utf8"));
}
