import { existsSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { once } from "../../model/collections.js";
import { explain } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Loop, LoopFormat, LoopPlace, LoopReader, ProjectLook, Run } from "../../model/loop.js";
import { SECOND } from "../../model/time.js";
import { excerpt } from "../../text/escape.js";
import type { Redact } from "../../text/redact.js";
import { isMissing } from "../host/files.js";
import { sha256 } from "../sha256.js";
import { readClaudePlugin } from "./claude-plugin.js";
import { LoopFiles } from "./files.js";
import { findLoops } from "./find.js";
import { withTotals } from "./history.js";
import { NATIVE_CONTROL, readNative } from "./native.js";
import { readOpenRalphWiggum } from "./open-ralph-wiggum.js";
import { snapshot } from "./project.js";
import { readRalphClaudeCode } from "./ralph-claude-code.js";
import { readRalphOrchestrator } from "./ralph-orchestrator.js";
import { readRalphTui } from "./ralph-tui.js";
import type { TranscriptPlaces } from "./transcript.js";

const READERS: Record<LoopFormat, (files: LoopFiles) => Run | undefined> = {
  native: readNative,
  "ralph-claude-code": readRalphClaudeCode,
  "ralph-orchestrator": readRalphOrchestrator,
  "open-ralph-wiggum": readOpenRalphWiggum,
  "claude-plugin": readClaudePlugin,
  "ralph-tui": readRalphTui,
};

/** Most runners write in place, so a file may be caught half-written. */
const REREAD_AFTER = 150;
const LONGEST_ID = 100;
/** Past this, progress is unknown for a cycle, so that huge checkouts do not hold up other audits. */
const FINGERPRINT_TIME = LIMITS.cycleTime / 4;
/** A change this soon after an iteration ended may be the runner tidying up. */
const TURNOVER = 5 * SECOND;

export interface LoopSource {
  /** Absolute. */
  paths: string[];
  /** False when nobody said that they hold a loop. */
  given: boolean;
  transcripts: TranscriptPlaces;
  redact: Redact;
  /** The watchdog's own, whose changes are not a loop's work. */
  stateFile?: string;
}

function readRun(files: LoopFiles, format: LoopFormat): Run | undefined {
  try {
    const run = READERS[format](files);
    return run && withTotals(run);
  } catch (error) {
    return { run: "", state: "unknown", reason: explain(error), history: [], caps: {} };
  }
}

function readOnce({ format, path, file }: LoopPlace, redact: Redact): Loop | undefined {
  const files = new LoopFiles(path);
  const run = readRun(files, format);
  const key = sha256(`${format} ${path}`, 10);
  const id = excerpt(run?.name ?? basename(path), redact, LONGEST_ID) || key;
  const [task, reason] = [run?.task, run?.reason].map((text) => text && excerpt(text, redact, LIMITS.excerpt));
  return run && { ...run, task, reason, format, path, file, id, key, flaws: [...new Set(files.flaws)] };
}

/** Those whose files are gone are left out. One that cannot be read has the state `unknown`. */
export async function readLoops(places: LoopPlace[], { redact, transcripts }: LoopSource): Promise<Loop[]> {
  const transcriptReader = once(async () => (await import("./transcript.js")).transcriptReader(transcripts));
  const loops = places.map(async (place) => {
    let loop = readOnce(place, redact);
    if (loop?.state === "unknown") loop = await sleep(REREAD_AFTER).then(() => readOnce(place, redact));
    return loop?.format === "claude-plugin" && loop.state !== "unknown" ? (await transcriptReader())(loop) : loop;
  });
  return (await Promise.all(loops)).filter((loop) => loop !== undefined);
}

function isGone({ file }: LoopPlace): boolean {
  try {
    statSync(file);
    return false;
  } catch (error) {
    return isMissing(error);
  }
}

async function lookAtProject({ format, path, file, run }: Loop, stateFile?: string): Promise<ProjectLook | undefined> {
  // A native loop's folder may lie anywhere, so it is taken for the project only if it is a checkout itself.
  if (format === "native" && !existsSync(join(path, ".git"))) return undefined;
  const own = [...(format === "native" ? [file, join(path, NATIVE_CONTROL)] : []), ...(stateFile ? [stateFile] : [])];
  const seen = await snapshot(path, (name) => own.some((prefix) => name.startsWith(prefix)));
  if (!seen) return undefined;
  const files = new LoopFiles(path);
  // The file that the runner writes as an iteration ends. ralph-orchestrator's run is named after it.
  const turnedAt = files.optional(() => files.modifiedAt(format === "ralph-orchestrator" ? run : file));
  return { fingerprint: seen.fingerprint, headStart: turnedAt !== undefined && seen.changedAt > turnedAt + TURNOVER };
}

export function loopReader(source: LoopSource): LoopReader {
  const { paths, given, stateFile } = source;
  const firstLook = once(() => performance.now());
  return {
    async search(known = []) {
      const { places, gaps } = findLoops(paths, given, new Set(known));
      return { loops: await readLoops(places, source), gaps, places: paths };
    },

    isGone,

    async lookAtProject(loop) {
      return performance.now() - firstLook() > FINGERPRINT_TIME ? undefined : lookAtProject(loop, stateFile);
    },
  };
}
