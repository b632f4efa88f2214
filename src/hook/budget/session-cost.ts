// Adds up what a session and its sub-agents have cost, from the lines that their transcripts have gained, and compares
// that with the budget.
import { dirname } from "node:path";
import { asObject, asString } from "../../adapters/agents/json-access.js";
import { markCopies } from "../../adapters/agents/spend/copies.js";
import { pricesHash } from "../../adapters/agents/spend/prices.js";
import { isUsable } from "../../adapters/agents/spend/usage-log.js";
import { hookRecords, type RecordFile } from "../../adapters/host/hook-records.js";
import { sum, unique } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import { MIB } from "../../model/limits.js";
import { type Money, toMoney, UNKNOWN_MODEL } from "../../model/spend.js";
import { cutText, formatDollars, formatList } from "../../text/format.js";
import { isMapping, parseJson } from "../../text/json.js";
import type { HookAnswer } from "../answer.js";
import type { HookContext } from "../rule.js";
import { subagentFolderOf, transcriptAt, transcriptPathsIn } from "../transcripts.js";
import { type KnownRates, Rates } from "./rates.js";
import { readUsage, type UsageCursor, type UsageReading } from "./usage.js";

/** Claude Code may start a session's first calls before it has written its transcript. */
const MAX_CALLS_WITHOUT_TRANSCRIPT = 5;
const MAX_MODEL_NAME_LENGTH = 100;

/** Each cost is stored with the offset that it covers. So if parallel calls overwrite each other, none counts twice. */
interface CostRecord {
  /** The `pricesHash` under which the costs were worked out. */
  prices: string;
  rates: KnownRates;
  /** By the transcript's path. */
  cursors: Record<string, UsageCursor>;
  unpriced: string[];
  callsWithoutTranscript: number;
}

function isCursor(value: unknown): boolean {
  const { about, offset, tail, dollars } = asObject(value);
  return isMapping(about) && [offset, tail, dollars].every((count) => typeof count === "number" && count >= 0);
}

/** A record that is damaged, or was made under other prices, is made again from the transcripts. */
function readRecord(file: RecordFile, prices: string): CostRecord {
  const stored = asObject(file.read());
  const { rates, cursors, unpriced, callsWithoutTranscript } = stored;
  const isWhole =
    isMapping(rates) &&
    isMapping(cursors) &&
    Object.values(cursors).every(isCursor) &&
    Array.isArray(unpriced) &&
    typeof callsWithoutTranscript === "number";
  return isWhole && stored.prices === prices
    ? (stored as unknown as CostRecord)
    : { prices, rates: {}, cursors: {}, unpriced: [], callsWithoutTranscript: 0 };
}

function sessionFileOf({ event, env }: HookContext, name: string): RecordFile {
  return hookRecords(env).sessionFile(event.sessionId ?? event.transcriptPath ?? "", name);
}

/** The paths of a Codex session's transcripts. They are appended, so that parallel calls lose none. */
const familyFileOf = (context: HookContext): RecordFile => sessionFileOf(context, "family.jsonl");

export function noteSpawnedAgent(context: HookContext): void {
  const { response, transcriptPath } = context.event;
  const id = asString(asObject(typeof response === "string" ? parseJson(response) : response).agent_id);
  const path = id && transcriptPath && transcriptPathsIn(dirname(transcriptPath)).find((one) => one.includes(id));
  if (path) familyFileOf(context).append({ path });
}

function familyPathsOf(context: HookContext): string[] {
  const { program, transcriptPath: path } = context.event;
  if (!path) return [];
  if (program === "claude-code") return [path, ...transcriptPathsIn(subagentFolderOf(path), true)];
  const file = familyFileOf(context);
  const noted = file.lastLines(MIB).flatMap((line) => asString(line.path) ?? []);
  if (!noted.includes(path)) file.append({ path });
  return unique([...noted, path]);
}

/** Adds the cost of the new requests to the reading's cursor. Returns the models among them that have no price. */
async function addCosts({ requests, cursor }: UsageReading, rates: Rates): Promise<string[]> {
  const unpriced = new Set<string>();
  for (const { request, counted, isCopy, at } of requests) {
    if (isCopy || request === counted || !isUsable(request)) continue;
    const dollars = await rates.price(request, at);
    const paid = counted && isUsable(counted) ? await rates.price(counted, at) : 0;
    if (dollars === undefined) unpriced.add(cutText(request.model || UNKNOWN_MODEL, MAX_MODEL_NAME_LENGTH));
    else cursor.dollars += Math.max(0, dollars - (paid ?? 0));
  }
  return [...unpriced];
}

async function updateRecord(stored: CostRecord, context: HookContext): Promise<CostRecord> {
  const { program } = context.event;
  const files = familyPathsOf(context).flatMap((path) => transcriptAt(path) ?? []);
  const readings = new Map<string, UsageReading>();
  for (const file of files) readings.set(file.path, await readUsage(file, program, stored.cursors[file.path]));
  if (program === "claude-code") markCopies([...readings.values()]);
  const rates = new Rates(stored.rates, context.settings);
  const [cursors, unpriced] = [{ ...stored.cursors }, [...stored.unpriced]];
  for (const [path, reading] of readings) {
    unpriced.push(...(await addCosts(reading, rates)));
    cursors[path] = reading.cursor;
  }
  const callsWithoutTranscript = files.length > 0 ? 0 : stored.callsWithoutTranscript + 1;
  return { ...stored, rates: rates.toKeep(), cursors, unpriced: unique(unpriced), callsWithoutTranscript };
}

/** What cannot be priced stops nothing. It is thrown, so that it is recorded as a failure of the hook. */
function requireWholeCost({ unpriced, callsWithoutTranscript }: CostRecord): void {
  if (unpriced.length > 0)
    throw new WatchdogError(
      `budgets.session cannot be kept, because there is no price for ${formatList(unpriced, 3)}. Add one under prices in the hook's config.`,
    );
  if (callsWithoutTranscript > MAX_CALLS_WITHOUT_TRANSCRIPT)
    throw new WatchdogError(
      "budgets.session cannot be kept, because the session has no transcript. Run the agent without --no-session-persistence or --ephemeral.",
    );
}

export async function judgeBudget(context: HookContext, budget: Money): Promise<HookAnswer | undefined> {
  const file = sessionFileOf(context, "cost.json");
  const record = await updateRecord(readRecord(file, pricesHash(context.settings)), context);
  file.replace(record);
  const cost = toMoney(sum(Object.values(record.cursors).map(({ dollars }) => dollars)));
  if (Number(cost) < Number(budget)) return void requireWholeCost(record);
  const text = `This session has cost an estimated ${formatDollars(cost)}, which uses up its budget of ${formatDollars(budget)} (budgets.session). Make no more calls. Say what is done and what is left, and stop. Only a person may raise the budget.`;
  return { type: "end-turn", text };
}
