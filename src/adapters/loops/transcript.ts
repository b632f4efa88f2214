import { open } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import pLimit from "p-limit";
import { memoise, once, sumOfKnown, uniqueBy } from "../../model/collections.js";
import { LIMITS, MIB } from "../../model/limits.js";
import type { Iteration, Loop } from "../../model/loop.js";
import { parseJson } from "../../text/json.js";
import type { Happening } from "../conversation/events.js";
import { type Fields, fields, moment, prose, text } from "../conversation/loose.js";
import { claudeCodeEvents } from "../transcripts/claude-code.js";
import { findTranscripts, type TranscriptFile, unreadable } from "../transcripts/find.js";
import { linesOf } from "../transcripts/lines.js";
import { isWithin } from "./files.js";
import { isUsageLimit, latest } from "./history.js";

/** How the plugin's prompt comes back to the agent when an iteration ends. */
const NEXT_ITERATION = /^\s*Stop hook feedback/;
const HEAD_BYTES = MIB;

export interface TranscriptPlaces {
  /** The `transcripts` that were given. */
  paths: string[];
  /** Claude Code's own folder, usually `~/.claude`. */
  claudeHome?: string;
}

interface Tally {
  turns: Iteration[];
  /** The turn under way, once the agent has answered in it. */
  current?: Iteration;
  tokens: Map<unknown, number>;
  lastAt?: number;
}

async function* rowsOf({ path, size }: TranscriptFile, most: number): AsyncGenerator<Fields> {
  const file = await open(path);
  try {
    for await (const lines of linesOf(file, 0, Math.min(size, most)))
      for (const { bytes } of lines) yield fields(parseJson(bytes?.toString() ?? ""));
  } finally {
    await file.close();
  }
}

async function ownerOf(file: TranscriptFile): Promise<{ session?: string; folder?: string }> {
  for await (const row of rowsOf(file, HEAD_BYTES))
    if (text(row.sessionId) && row.message && !row.isSidechain)
      return { session: text(row.sessionId), folder: text(row.cwd) };
  return {};
}

/** A loop that names no session takes any in its folder. Of several, none is taken for the loop's. */
async function mainFile(
  loop: Loop,
  files: TranscriptFile[],
  owners: typeof ownerOf,
): Promise<TranscriptFile | undefined> {
  const named = files.find(({ path }) => basename(path) === `${loop.session}.jsonl`);
  if (loop.session && named) return named;
  const matches: TranscriptFile[] = [];
  for (const file of files.filter(({ modifiedAt }) => modifiedAt >= (loop.startedAt ?? 0))) {
    const { session, folder = "" } = await owners(file);
    if (loop.session ? session === loop.session : isWithin(loop.path, folder)) matches.push(file);
  }
  return matches.length === 1 ? matches[0] : undefined;
}

/** An iteration failed if its turn ended on an API error. A tool call that fails is part of the work. */
function take(tally: Tally, event: Happening, at: number): void {
  if (event.type === "usage" && event.usage.tokens !== undefined)
    tally.tokens.set(event.usage.reply ?? tally.tokens.size, event.usage.tokens);
  if (event.type === "reply") tally.current = { errors: [] };
  if (event.type === "failure") {
    const { message, status, kind } = event.error;
    // The message itself is transcript text, which a finding must not quote.
    const errors = [`Its turn ended on an API error (${status ?? kind})`];
    tally.current = status === 429 || isUsageLimit(message) ? { errors: [], waited: true } : { errors };
  }
  if (event.type === "prompt" && tally.current) {
    tally.turns.push({ ...tally.current, endedAt: at });
    tally.current = undefined;
  }
}

async function tallyOf(file: TranscriptFile, since: number): Promise<Tally> {
  const tally: Tally = { turns: [], tokens: new Map() };
  for await (const row of rowsOf(file, LIMITS.transcriptBytes)) {
    const at = moment(row.timestamp);
    if (at === undefined || at < since) continue;
    tally.lastAt = latest(tally.lastAt, at);
    const boundary = row.type === "user" && NEXT_ITERATION.test(prose(fields(row.message).content));
    const events: Happening[] = boundary ? [{ type: "prompt" }] : (claudeCodeEvents(row, at, {}) ?? []);
    for (const event of events) take(tally, event, at);
  }
  return tally;
}

async function merged(loop: Loop, main: TranscriptFile, children: TranscriptFile[]): Promise<Loop> {
  const tallies: Tally[] = [];
  for (const file of [main, ...children]) tallies.push(await tallyOf(file, loop.startedAt ?? 0));
  const tokens = sumOfKnown(tallies.flatMap(({ tokens }) => [...tokens.values()]));
  if (main.size > LIMITS.transcriptBytes) {
    const flaw = `Its transcript is over the limit of ${LIMITS.transcriptBytes / MIB} MiB, so only the tokens before that are counted.`;
    return { ...loop, tokens, activeAt: latest(loop.activeAt, main.modifiedAt), flaws: [...loop.flaws, flaw] };
  }
  const { turns = [], current } = tallies[0] ?? {};
  return {
    ...loop,
    tokens,
    history: loop.iterations ? turns.slice(-loop.iterations) : [],
    waiting: (current ?? turns.at(-1))?.waited,
    activeAt: tallies.reduce((at, { lastAt }) => latest(at, lastAt), loop.activeAt),
  };
}

/** Adds to a plugin's loop the tokens, failures and signs of life that its session's transcript shows since it started. */
export function transcriptReader({ paths, claudeHome }: TranscriptPlaces): (loop: Loop) => Promise<Loop> {
  const [given, owners, fewAtATime] = [once(() => findTranscripts(paths)), memoise(ownerOf), pLimit(LIMITS.inFlight)];

  async function withTranscript(loop: Loop): Promise<Loop> {
    // With no start, the session's earlier work would be charged to the loop.
    if (loop.startedAt === undefined) return loop;
    const usual = claudeHome ? [join(claudeHome, "projects", loop.path.replace(/[^a-z\d]/gi, "-"))] : [];
    const found = [...(await findTranscripts(usual)).files, ...(await given()).files];
    const files = uniqueBy(found, (file) => file.path);
    const main = await mainFile(loop, files, owners);
    if (!main) return loop;
    const children = files.filter(({ path }) => path.startsWith(main.path.replace(/(?:\.jsonl)?$/i, sep)));
    return merged(loop, main, children);
  }

  return (loop) =>
    fewAtATime(withTranscript, loop).catch((error) => {
      return { ...loop, flaws: [...loop.flaws, unreadable("its transcript", error).message] };
    });
}
