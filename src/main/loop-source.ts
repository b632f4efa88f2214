// Builds the objects that read and control Ralph loops (agents run repeatedly), for a cycle and the `loop` commands.
import { join } from "node:path";
import { createTranscriptReader } from "../adapters/agents/transcripts/reader.js";
import { absolutePath } from "../adapters/host/files.js";
import type { Environment } from "../adapters/host/run.js";
import { requireLoopPath } from "../adapters/loop-runners/find.js";
import { localLoopMachine } from "../adapters/loop-runners/machine.js";
import { type LoopReaderOptions, loopReader, readLoops } from "../adapters/loop-runners/reader.js";
import type { Loop, LoopReader } from "../model/loop.js";
import type { LoopControl } from "../model/loop-control.js";
import { loopControl } from "../recover/loops/control.js";
import type { Redact } from "../text/redact.js";
import type { Options } from "./options.js";

export interface LoopSourceInput {
  options: Pick<Options, "loops" | "transcripts" | "stateFile">;
  env: Environment;
  cwd: string;
  redact: Redact;
  /** True in a workflow job, which is taken to be a recurring check. */
  inJob?: boolean;
  /** True if the user named nothing to watch. `options.loops` is then the working directory, which may hold no loop. */
  discovering?: boolean;
}

export function openLoops(input: LoopSourceInput): { reader: LoopReader; control: LoopControl } {
  const { options, env, cwd, redact, inJob, discovering } = input;
  const absolute = (path: string): string => absolutePath(path, cwd, env.HOME);
  const source: LoopReaderOptions = {
    paths: options.loops.map(absolute),
    pathsAreExplicit: !discovering,
    sessions: {
      paths: options.transcripts.map(absolute),
      claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && join(env.HOME, ".claude")),
      openReader: (transcript) => createTranscriptReader([transcript]),
    },
    redact,
    stateFile: options.stateFile && absolute(options.stateFile),
  };
  // In a recurring check, a missing path may be a loop that has ended, which must not stop the others being watched.
  if (!inJob && !source.stateFile) source.paths.forEach(requireLoopPath);
  const reader = loopReader(source);
  const read = async (loop: Loop): Promise<Loop | undefined> => {
    const [current] = await readLoops([loop], redact);
    return current && (await reader.addSessions(current)).loop;
  };
  return { reader, control: loopControl(localLoopMachine(read), redact) };
}
