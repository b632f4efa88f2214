// The `report` command: runs one cycle that changes nothing, and prints the digest of a period.
import { durationField } from "../../config/fields.js";
import { runDigestCycle } from "../../cycle/cycle.js";
import type { Digest } from "../../model/digest.js";
import { digestJson } from "../../report/digest/json.js";
import { digestMarkdown } from "../../report/digest/markdown.js";
import { digestText } from "../../report/digest/terminal.js";
import { plainLine, printableJson } from "../../text/escape.js";
import { EXIT_CODE } from "../exit-codes.js";
import { DEFAULT_SINCE, invalidValue } from "../option-table.js";
import { exitCodeOf, namesSource, parseCheckFlags, withCycleSetup } from "./check.js";
import { type Format, parseFormat, wantsColor } from "./output.js";
import { type Flags, nowOf, type Terminal } from "./terminal.js";
import { defaultStateFile } from "./watch.js";

function parsePeriod(text: string): number {
  const period = durationField(DEFAULT_SINCE).safeParse(text).data;
  if (period) return period;
  throw invalidValue("--since DURATION", text, "a duration above zero with its unit, such as 12h or 7d");
}

function printDigest(digest: Digest, format: Format, terminal: Terminal): void {
  if (format === "text") terminal.out(digestText(digest, wantsColor(terminal), terminal.size?.()?.columns));
  else terminal.out(format === "json" ? `${printableJson(digestJson(digest), 2)}\n` : digestMarkdown(digest));
  if (format !== "json") return;
  // The JSON report has no field for these, so they go to stderr.
  const gaps = digest.gaps.map(({ affected, reason }) => `${affected}: ${reason}`);
  for (const note of [...gaps, ...digest.notes]) terminal.err(`${plainLine(note)}\n`);
}

export async function report(flags: Flags, terminal: Terminal): Promise<number> {
  const given = parseCheckFlags(flags);
  const format = parseFormat(flags);
  const now = nowOf(flags, terminal);
  const since = Math.max(now - parsePeriod(String(flags.since ?? DEFAULT_SINCE)), 0);
  const agents = given.agents || !namesSource(given);
  const stateFile = given.stateFile ?? (agents ? defaultStateFile(given, terminal) : undefined);
  const run = { now, hidesLaterEvents: flags.now !== undefined };

  const digest = await withCycleSetup({ ...given, agents, stateFile }, terminal, run, (setup) =>
    runDigestCycle(setup, since),
  );
  printDigest(digest, format, terminal);
  const exitCode = exitCodeOf(digest, given.failOn ?? "never");
  return exitCode === EXIT_CODE.fine && digest.gaps.some(({ failed }) => failed) ? EXIT_CODE.incomplete : exitCode;
}
