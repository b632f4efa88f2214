import { readFileSync, readlinkSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { isSame, type Process } from "../../model/cell-machine.js";
import { once } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";
import { blaming, type Environment, run } from "./run.js";

const COLUMNS = ["pid", "ppid", "pgid", "tpgid", "stat", "tty", "lstart", "args"];
const ROW = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(-?\d+)\s+(\S+)\s+(\S+)\s+(\S+\s+\S+\s+\d+\s+[\d:]+\s+\d{4})\s*(.*)$/s;
const CURE = "Check that ps works: on Debian it is in procps.";
const TIME_TO_END = 2 * SECOND;
const POLL = 100;

/** What the kernel says exactly, where `ps` joins words or rounds. */
type Detail = Partial<Pick<Process, "argv" | "executable" | "birth">>;

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const bootId = once(() => orNothing(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()));

/** The start time that `ps` gives on Linux moves when the clock is set, so it is no birth there. */
function fromProc(pid: number): Detail {
  const read = (file: string): string | undefined => orNothing(() => readFileSync(`/proc/${pid}/${file}`, "utf8"));
  const ticks = read("stat")?.split(") ").at(-1)?.split(" ")[19];
  const argv = read("cmdline")?.replace(/\0+$/, "");
  return {
    birth: ticks && `${bootId()}+${ticks}`,
    argv: argv ? argv.split("\0") : undefined,
    executable: orNothing(() => readlinkSync(`/proc/${pid}/exe`).replace(/ \(deleted\)$/, "")),
  };
}

/** `detailOf` is asked only about the few processes that are looked at. */
export function parseProcesses(listing: string, detailOf?: (pid: number) => Detail): Map<number, Process> {
  const processes = new Map<number, Process>();
  for (const line of listing.split("\n").filter(Boolean)) {
    const [, pid, parent, group, keyboard, state, terminal = "", started = "", args = ""] = ROW.exec(line) ?? [];
    if (state === undefined) throw new WatchdogError(`ps gave a line that cannot be read. ${CURE}`);
    // With `l`, only its first thread has ended.
    if (state.startsWith("Z") && !state.includes("l")) continue;
    const detail = once((): Detail => detailOf?.(Number(pid)) ?? { birth: started.replace(/\s+/g, " ") });
    processes.set(Number(pid), {
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      terminal: `/dev/${terminal}`,
      foreground: group === keyboard,
      stopped: /^T/i.test(state),
      get argv() {
        return detail().argv ?? args.trim().split(" ");
      },
      get executable() {
        return detail().executable ?? this.argv[0] ?? "";
      },
      get birth() {
        return detail().birth;
      },
    });
  }
  return processes;
}

export async function listProcesses({ PATH }: Environment): Promise<Map<number, Process>> {
  const linux = process.platform === "linux";
  const env = { PATH, TZ: "UTC", LANG: "C", LC_CTYPE: linux ? "C" : "UTF-8" };
  const args = ["-A", "-ww", ...COLUMNS.flatMap((column) => ["-o", `${column}=`])];
  const { code, stdout } = await run("ps", args, { env }).catch(blaming("ps", CURE));
  const processes = parseProcesses(stdout, linux ? fromProc : undefined);
  // A listing that lacks even this process proves nobody dead.
  if (code !== 0 || !processes.has(process.pid)) throw new WatchdogError(`ps did not list the processes. ${CURE}`);
  return processes;
}

/** Asks, waits, and then insists. A hang-up alone would leave a process that ignores it as a twin. */
export async function endProcesses(doomed: Process[], env: Environment): Promise<void> {
  const ids = doomed.map(({ pid, birth }) => ({ pid, birth }));
  if (ids.some(({ pid }) => pid === process.pid))
    throw new WatchdogError("The watchdog runs inside the agent that it would end. Run it from outside the cell.");
  const survivors = async (): Promise<number[]> => {
    const running = await listProcesses(env);
    return ids.filter((id) => isSame(running.get(id.pid), id)).map(({ pid }) => pid);
  };
  let left = await survivors();
  for (const signals of [["SIGTERM", "SIGCONT"], ["SIGKILL"]]) {
    for (const signal of signals) for (const pid of left) orNothing(() => process.kill(pid, signal));
    for (const deadline = Date.now() + TIME_TO_END; left.length > 0 && Date.now() < deadline; ) {
      await pause(POLL);
      left = await survivors();
    }
  }
  if (left.length > 0) throw new WatchdogError(`Process ${left[0]} would not end, so no new agent was started.`);
}
