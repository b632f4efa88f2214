// Implements `LoopMachine`, the I/O for controlling Ralph loops, with this host's real files, processes and clock.
import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { WatchdogError } from "../../model/errors.js";
import type { Loop } from "../../model/loop.js";
import type { LoopMachine } from "../../model/loop-control.js";
import { causeOf, lockFile } from "../host/files.js";
import { folderOf, listProcesses, stillRunning } from "../host/processes.js";
import { LoopFiles, OWN_FOLDER, throwWriteError } from "./files.js";

async function withLock<T>({ path }: Loop, work: () => Promise<T>): Promise<T | undefined> {
  const files = new LoopFiles(path);
  await files.createOwnFolder();
  const release = await lockFile(files.pathForWriting(`${OWN_FOLDER}/control`)).catch((error) =>
    throwWriteError(OWN_FOLDER, error),
  );
  return release && work().finally(release);
}

export function localLoopMachine(read: LoopMachine["read"]): LoopMachine {
  return {
    hostname: hostname(),
    now: Date.now,
    pause: (time) => sleep(time),
    read,
    filesOf: ({ path }) => new LoopFiles(path),
    withLock,
    processes: () => listProcesses(process.env),
    async worksIn({ pid }, { path }) {
      const folder = await folderOf(pid);
      return folder !== undefined && folder === new LoopFiles(path).locate(".");
    },
    async signal(id, signal) {
      if (id.birth === undefined || (await stillRunning([id], process.env)).length === 0)
        throw new WatchdogError(`Process ${id.pid} has just ended, so no signal was sent.`);
      try {
        process.kill(id.pid, signal);
      } catch (error) {
        throw new WatchdogError(`Process ${id.pid} could not be signalled (${causeOf(error)}). Stop it by hand.`);
      }
    },
  };
}
