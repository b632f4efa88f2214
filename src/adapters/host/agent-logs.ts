// Keeps what recovery remembers about each agent in a private file of its own, in the user's state folder.

import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { AGENT_ACTIONS, type AgentLog, type AgentLogs } from "../../model/agent-recovery.js";
import { ignoreErrors } from "../../model/errors.js";
import { SEVERITIES, SUBJECT_KINDS } from "../../model/finding.js";
import { ATTEMPT_OUTCOMES } from "../../model/recovery.js";
import { DAY } from "../../model/time.js";
import { timeSchema } from "../time-schema.js";
import { stateFolder } from "./files.js";
import type { Environment } from "./run.js";
import { type FileFormat, formatVersioned, newerFileError, parseVersioned, VersionedFile } from "./versioned-file.js";

const VERSION = 1;
const KEPT_FOR = 7 * DAY;

const words = z.array(z.string());

/** The fields are described at `AgentLog`. */
const logSchema = z.object({
  attempts: z.array(
    z.object({
      action: z.enum(AGENT_ACTIONS),
      at: timeSchema,
      outcome: z.enum(ATTEMPT_OUTCOMES),
      finding: z.object({
        id: z.string(),
        type: z.string(),
        subject: z.object({ kind: z.enum(SUBJECT_KINDS), id: z.string() }),
        severity: z.enum(SEVERITIES),
        since: timeSchema,
      }),
      reference: z.string(),
      calls: z.number(),
      promptedUpTo: timeSchema,
      failure: z.string().optional(),
    }),
  ),
  sighting: z
    .object({
      at: timeSchema,
      pid: z.int().optional(),
      launch: z
        .object({
          socket: z.string(),
          tmuxSession: z.string(),
          pane: z.object({ id: z.string(), pid: z.int() }),
          folder: z.string(),
          command: words.min(1),
          flags: words,
          path: z.string(),
          surroundings: z.record(z.string(), z.string()),
        })
        .optional(),
      obstacle: z.string().optional(),
    })
    .optional(),
  lostAt: timeSchema.optional(),
});

const FORMAT: FileFormat<AgentLog> = {
  name: "attempt log",
  writeAdvice: "Set XDG_STATE_HOME to a folder that can be written.",
  folderMode: 0o700,
  parse: (text) => parseVersioned(text, VERSION, logSchema),
};

export function agentLogs(env: Environment): AgentLogs {
  // This is a function, because a user with no home can run any check that recovers no agent.
  const folder = (): string => join(stateFolder(env), "recovery");
  // An id comes from the agent's own files, so it may hold anything.
  const nameOf = (agentId: string): string => `${agentId.replace(/[^\w-]/g, "_").slice(0, 200)}.json`;
  const fileOf = (agentId: string): VersionedFile<AgentLog> =>
    new VersionedFile(join(folder(), nameOf(agentId)), FORMAT);

  return {
    read(agentId) {
      const log = fileOf(agentId).read() ?? { attempts: [] };
      if (log === "newer") throw newerFileError(FORMAT, nameOf(agentId));
      return log;
    },
    async write(agentId, log) {
      const text = formatVersioned(VERSION, log);
      if (!(await fileOf(agentId).replace(text))) throw newerFileError(FORMAT, nameOf(agentId));
    },
    withLock: (agentId, shouldWait, work) => fileOf(agentId).withLock(shouldWait, work),
    async removeOld(agentIds) {
      const current = new Set(agentIds.map(nameOf));
      const others = ignoreErrors(() => readdirSync(folder()))?.filter((name) => !current.has(name)) ?? [];
      for (const path of others.map((name) => join(folder(), name)))
        ignoreErrors(() => path.endsWith(".json") && Date.now() - statSync(path).mtimeMs > KEPT_FOR && rmSync(path));
    },
  };
}
