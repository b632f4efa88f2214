// Finds the `/watchdog` commands in the text of a comment.
import { durationField } from "../../config/fields.js";
import type { CommandRefusal } from "../../model/command.js";
import { DAY } from "../../model/time.js";
import { commandLines } from "../../text/command-lines.js";

export const MAX_SILENCE: number = 30 * DAY;
const MAX_COMMANDS_IN_COMMENT = 10;
/** `1 day 12 hours 30 minutes` has six words. */
const MAX_DURATION_WORDS = 6;
const COMMAND = /^\/watchdog(?: (\S+)(?: (.*))?)?$/i;

export type Command =
  | { verb: "snooze"; duration: number; subject?: string }
  | { verb: "pause"; duration: number }
  | { verb: "ack"; subject?: string }
  | { verb: "resume" }
  | { verb: "refused"; why: CommandRefusal };

const duration = durationField("1h");

/** Splits words into the longest duration that they start with, and the rest. */
function splitDuration(words: string[]): { length: number; rest: string } | undefined {
  for (let count = Math.min(words.length, MAX_DURATION_WORDS); count > 0; count--) {
    const length = duration.safeParse(words.slice(0, count).join(" ")).data;
    if (length) return { length, rest: words.slice(count).join(" ") };
  }
  return undefined;
}

function withDuration(verb: "snooze" | "pause", text: string): Command {
  const { length, rest } = splitDuration(text.replace(/^for /i, "").split(" ")) ?? {};
  if (!length) return { verb: "refused", why: "bad-duration" };
  if (length > MAX_SILENCE) return { verb: "refused", why: "too-long" };
  if (verb === "snooze") return { verb, duration: length, subject: rest || undefined };
  return rest ? { verb: "refused", why: "unknown-command" } : { verb, duration: length };
}

function parseLine(line: string): Command | [] {
  const match = COMMAND.exec(line);
  if (!match) return [];
  const [verb, rest = ""] = [match[1]?.toLowerCase(), match[2]];
  if (verb === "snooze" || verb === "pause") return withDuration(verb, rest);
  if (verb === "ack") return { verb, subject: rest || undefined };
  return verb === "resume" && !rest ? { verb } : { verb: "refused", why: "unknown-command" };
}

/** A command is a line of its own. One that is mistyped is returned as refused. */
export async function parseCommands(body: string): Promise<Command[]> {
  return (await commandLines(body)).flatMap(parseLine).slice(0, MAX_COMMANDS_IN_COMMENT);
}
