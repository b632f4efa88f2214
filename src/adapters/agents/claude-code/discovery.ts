// Finds Claude Code's agents from the file that each of its processes keeps in `sessions/PID.json`.
// A process removes its file when it exits or a person ends it, so a file that outlives its process shows a crash.
import { existsSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import {
  type AgentDiscovery,
  type AgentRecord,
  type HostView,
  type OwnSession,
  type OwnStatus,
  type PaneLink,
  paneLink,
} from "../../../model/discovery.js";
import { ignoreErrors } from "../../../model/errors.js";
import { KIB, MIB } from "../../../model/limits.js";
import { hasTerminal, type Process } from "../../../model/machine.js";
import { isUnfinished } from "../../../model/session.js";
import { DAY } from "../../../model/time.js";
import { parseJson } from "../../../text/json.js";
import { causeOf, isMissing, readBoundedFile, readEdge } from "../../host/files.js";
import { folderOf, hasExited } from "../../host/processes.js";
import { asNumber, asObject, asString, asTime, type JsonObject } from "../json-access.js";

const program = "claude-code";
const MAX_FILE_BYTES = 64 * KIB;
/** A copy of the whole system prompt may follow the record of an exit. */
const TAIL_BYTES = MIB;
/** Claude Code may never remove a crashed process's file, so one this old is no longer listed. */
const LISTED_AFTER_GONE = 7 * DAY;
const WAITING_ON = new Map<unknown, "permission" | "dialog">([
  ["permission prompt", "permission"],
  ["dialog open", "dialog"],
]);

function statusOf({ status, waitingFor, statusUpdatedAt }: JsonObject): OwnStatus | undefined {
  if (status === "busy" || status === "idle") return { is: status };
  // The turn has ended, and a command that it started in the background still runs.
  if (status === "shell") return { is: "idle" };
  if (status !== "waiting") return undefined;
  return { is: "waiting", on: WAITING_ON.get(waitingFor) ?? "question", since: asTime(statusUpdatedAt) };
}

/** A folder may be shared with a container or another machine, whose pids mean nothing here. */
function isFromElsewhere({ pidDomain }: JsonObject): boolean {
  const [, machine, namespace] = /^linux:(\w*):(pid:\[\d+\])$/.exec(asString(pidDomain) ?? "") ?? [];
  if (namespace === undefined) return false;
  const ownMachine = ignoreErrors(() => readFileSync("/etc/machine-id", "utf8").trim());
  const isOtherMachine = Boolean(machine && ownMachine && machine !== ownMachine);
  return isOtherMachine || namespace !== ignoreErrors(() => readlinkSync("/proc/self/ns/pid"));
}

function isNamedClaude({ executable, argv }: Process): boolean {
  return [executable, ...argv.slice(0, 2)].some((path) => /(?:^|\/)claude(?:-code)?(?:$|[/.])/.test(path));
}

/** How sure it is that the process wrote the file. It is `undefined` if the pid has been reused. */
function certaintyOf(process: Process, { procStart }: JsonObject): "sure" | "likely" | undefined {
  const { birth = "" } = process;
  const start = String(procStart ?? "").replace(/\s+/g, " ");
  if (start && birth.split("+").at(-1) === start) return "sure";
  // On Linux, `birth` is `BOOT_ID+TICKS`. If the file gives other ticks, the pid was reused. If it gives a start time in
  // another form, or none, only the program's name can decide.
  if (/^\d+$/.test(start) && birth.includes("+")) return undefined;
  return isNamedClaude(process) ? "likely" : undefined;
}

/** The file names its pane as `SESSION:@WINDOW.%PANE`, without the socket, and each server numbers its own panes. */
function lastPaneOf({ tmux }: JsonObject, pid: number, { panes }: HostView): PaneLink | undefined {
  const named = panes.filter(({ session, window, id }) => `${session}:${window}.${id}` === tmux);
  const own = panes.find((pane) => pane.dead && pane.pid === pid && asString(tmux)?.endsWith(`.${pane.id}`));
  if (own) return paneLink(own, "sure");
  return named.length === 1 && named[0] ? paneLink(named[0], "likely") : undefined;
}

function readRecord(folder: string, name: string, host: HostView): AgentRecord | undefined {
  const [path, label, pid] = [join(folder, name), `sessions/${name}`, Number.parseInt(name, 10)];
  const unknown = (cause: string): AgentRecord => ({
    program,
    presence: "unknown",
    cause,
    process: { pid, certainty: "likely" },
  });
  let file: JsonObject;
  try {
    if (host.at - statSync(path).mtimeMs > LISTED_AFTER_GONE && hasExited(pid)) return undefined;
    file = asObject(parseJson(readBoundedFile(path, MAX_FILE_BYTES).toString()));
  } catch (error) {
    return isMissing(error)
      ? undefined
      : unknown(`Could not read ${label} (${causeOf(error)}). Check its permissions.`);
  }
  const [id, status] = [asString(file.sessionId), statusOf(file)];
  const unknownFormat = `${label} is damaged, or in a newer format. Update agent-watchdog.`;
  if (!id || asNumber(file.pid) !== pid) return unknown(unknownFormat);

  const headless = asString(file.entrypoint)?.startsWith("sdk");
  const about = { program, session: { id, certainty: "sure" }, directory: asString(file.cwd), headless } as const;
  const unknownSession = (cause: string): AgentRecord => ({ ...about, presence: "unknown", cause });
  if (isFromElsewhere(file))
    return unknownSession("It was started in another container or on another machine. Run the watchdog there.");
  if (!host.processes) return unknownSession("The processes could not be listed. Check that ps works.");
  const process = host.processes.get(pid);
  if (process) {
    const certainty = certaintyOf(process, file);
    if (!certainty) return unknownSession(`Its pid ${pid} is now another process's. Delete the stale ${label}.`);
    const running = { ...about, process: { pid, birth: process.birth, certainty } };
    if (!status && file.status !== undefined) return { ...running, presence: "unknown", cause: unknownFormat };
    return { ...running, presence: "running", status };
  }
  if (!hasExited(pid)) return unknownSession(`Process ${pid} has only just started, or is another user's.`);
  // The process may have exited in good order since its file was read.
  if (!existsSync(path)) return undefined;
  if (!status && file.status !== undefined) return unknownSession(unknownFormat);
  return {
    ...about,
    presence: "killed",
    status,
    process: { pid, certainty: "sure" },
    lastPane: lastPaneOf(file, pid, host),
  };
}

/**
 * Until its start-up dialogs have been answered, a process has only a file `PID.HASH.key` in the folder. That file may
 * hold a secret, so only its name is used.
 */
async function readStartingRecords(names: string[], host: HostView): Promise<AgentRecord[]> {
  const pids = new Set(names.flatMap((name) => /^(\d{1,9})\.\w+\.key$/.exec(name)?.[1] ?? []));
  const starting = [...pids]
    .filter((pid) => !names.includes(`${pid}.json`))
    .flatMap((pid) => host.processes?.get(Number(pid)) ?? [])
    .filter((process) => hasTerminal(process) && isNamedClaude(process));
  return Promise.all(
    starting.map(async ({ pid, birth }) => ({
      program,
      presence: "running",
      process: { pid, birth, certainty: "likely" },
      directory: await folderOf(pid),
    })),
  );
}

async function readRecords(home: string, host: HostView): Promise<AgentRecord[]> {
  const folder = join(home, "sessions");
  try {
    const names = readdirSync(folder);
    const pidFiles = names.filter((name) => /^\d{1,9}\.json$/.test(name));
    const started = pidFiles.flatMap((name) => readRecord(folder, name, host) ?? []);
    return [...started, ...(await readStartingRecords(names, host))];
  } catch (error) {
    if (causeOf(error) === "ENOENT") return [];
    const cause = `Could not read Claude Code's sessions folder (${causeOf(error)}). Check its permissions.`;
    return [{ program, presence: "unknown", cause }];
  }
}

/**
 * A process that exits in good order writes its cost after its last prompt and reply. The results of the calls that the
 * exit cut off may come later still.
 */
function readEnding({ transcript }: OwnSession): { isOrderly: boolean; headless: boolean } {
  const tail = ignoreErrors(() => readEdge(transcript, "end", TAIL_BYTES)) ?? "";
  const lines = tail.split("\n").filter((line) => !line.includes('"type":"tool_result"'));
  const last = (pattern: RegExp): string => lines.findLast((line) => pattern.test(line)) ?? "";
  return {
    isOrderly: last(/"type":"(?:user|assistant|cost-state)"/).includes('"type":"cost-state"'),
    headless: last(/"entrypoint":"/).includes('"entrypoint":"sdk'),
  };
}

/** The record of a session that no running process has. `left` is the record from a file that a process left behind. */
function recordWithoutProcess(session: OwnSession, left: AgentRecord | undefined): AgentRecord | undefined {
  if (!left && !isUnfinished(session.state)) return undefined;
  const { isOrderly, headless } = readEnding(session);
  const about = { program, session: { id: session.id, certainty: "sure" }, headless } as const;
  // A session that crashed may since have been resumed, and ended by a person.
  if (isOrderly) return { ...about, presence: "exited" };
  return left ?? { ...about, presence: "unknown", cause: "No process has this session, and no exit is recorded." };
}

export const claudeCodeDiscovery: AgentDiscovery = {
  homeVariable: "CLAUDE_CONFIG_DIR",
  homeName: ".claude",
  formerHomeName: ".config/claude",
  transcriptFolder: "projects",
  sessionIdOf: (transcript) => basename(transcript, ".jsonl"),

  async survey(home, host) {
    const records = await readRecords(home, host);
    const recordsOf = (id: string): AgentRecord[] => records.filter(({ session }) => session?.id === id);
    return {
      sessionIds: records.flatMap(({ session }) => session?.id ?? []),
      openIds: records.flatMap(({ session, presence }) => (presence === "running" && session?.id) || []),
      recordsFor(sessions) {
        const unheld = sessions.filter(
          ({ id, parentId }) => !parentId && recordsOf(id).every(({ presence }) => presence === "killed"),
        );
        const others = records.filter(({ session }) => !unheld.some(({ id }) => id === session?.id));
        return [...others, ...unheld.flatMap((one) => recordWithoutProcess(one, recordsOf(one.id).at(-1)) ?? [])];
      },
    };
  },
};
