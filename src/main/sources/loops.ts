import { join } from "node:path";
import { absolutePath } from "../../adapters/host/paths.js";
import type { LoopSource } from "../../adapters/loops/reader.js";
import type { LoopControl, LoopReader } from "../../model/loop.js";
import type { Options } from "../options.js";
import type { Surroundings } from "./wiring.js";

interface Wiring extends Pick<Surroundings, "env" | "cwd" | "redact" | "discovering"> {
  options: Pick<Options, "loops" | "transcripts" | "stateFile">;
  inJob?: boolean;
}

interface Loops {
  reader: LoopReader;
  control: LoopControl;
}

export async function loopsAt({ options, env, cwd, redact, inJob, discovering }: Wiring): Promise<Loops> {
  const { loopReader, readLoops } = await import("../../adapters/loops/reader.js");
  const { requireLoopPath } = await import("../../adapters/loops/find.js");
  const absolute = (path: string): string => absolutePath(path, cwd, env.HOME);
  const source: LoopSource = {
    paths: options.loops.map(absolute),
    given: !discovering,
    transcripts: {
      paths: options.transcripts.map(absolute),
      claudeHome: env.CLAUDE_CONFIG_DIR || (env.HOME && join(env.HOME, ".claude")),
    },
    redact,
    stateFile: options.stateFile && absolute(options.stateFile),
  };
  // In a recurring check, a path that has gone may be a loop that ended, and must not stop the rest being watched.
  if (!inJob && !source.stateFile) source.paths.forEach(requireLoopPath);
  const control: LoopControl = {
    async carryOut(order) {
      const { carryOut } = await import("../../recover/loops.js");
      return carryOut(order, { read: async (loop) => (await readLoops([loop], source))[0], redact, now: Date.now });
    },
  };
  return { reader: loopReader(source), control };
}

export async function openLoops(wiring: Wiring): Promise<Loops | undefined> {
  return wiring.options.loops.length > 0 ? loopsAt(wiring) : undefined;
}
