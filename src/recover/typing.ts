// The one way in which the watchdog types at an agent. Each key depends on a look, just before, that showed it safe.
import { attempt, isError, Refusal, WatchdogError } from "../model/errors.js";
import { MINUTE } from "../model/time.js";
import { formatDuration } from "../text/format.js";
import {
  holds,
  holdsPartOf,
  type Look,
  look,
  pastesOf,
  type TypingMachine,
  type TypingTarget,
  whyNotEmpty,
} from "./typing/look.js";

export type { TypingMachine, TypingTarget };

/** An agent is in use for this long after somebody attached has pressed a key. */
export const IN_USE_FOR: number = 5 * MINUTE;
/** An agent that gets Enter in the same read as the text takes it for part of a paste. */
const PAUSE_BEFORE_ENTER = 500;
/** Two Escs that come closer together than this are a shortcut of their own. */
const PAUSE_BETWEEN_ESCAPES = 1000;
const POLL_INTERVAL = 150;
/** A look may catch a screen that is half redrawn, so one that fails is repeated this often. */
const LOOKS = { atRest: 3, afterKeys: 30 };

/** Returns what evidence is lacking, or `undefined` if none is. */
type Check = (seen: Look) => string | undefined;

/** Returns the first look that passes the check, and otherwise throws a `Refusal`. */
async function lookFor(check: Check, looks: number, target: TypingTarget, machine: TypingMachine): Promise<Look> {
  const typingPause = target.cell?.typingPause ?? IN_USE_FOR;
  for (let left = looks - 1; ; left--) {
    const seen = await look(target, machine);
    if (seen.typedAt !== undefined && machine.now() - seen.typedAt < typingPause)
      throw new Refusal(`Someone attached to pane ${target.pane} pressed a key within ${formatDuration(typingPause)}.`);
    const lacking = check(seen);
    if (!lacking) return seen;
    if (left === 0) throw new Refusal(lacking);
    await machine.pause(POLL_INTERVAL);
  }
}

/** A blank screen may be a program that is about to draw, so it must be blank at two looks. */
async function lookForEmptyInput(target: TypingTarget, machine: TypingMachine): Promise<Look> {
  const first = await lookFor(whyNotEmpty, LOOKS.atRest, target, machine);
  if (!first.input?.isWholeScreen) return first;
  await machine.pause(PAUSE_BEFORE_ENTER);
  return lookFor(whyNotEmpty, 1, target, machine);
}

/** Sends keys that tmux delivers only if the pane is still as `lookFirst` found it. Returns that look. */
async function send(
  keys: (seen: Look) => string,
  kind: "text" | "key",
  lookFirst: () => Promise<Look>,
  { socket, pane }: TypingTarget,
  machine: TypingMachine,
): Promise<Look> {
  for (let tries = 0; tries < LOOKS.atRest; tries++) {
    const seen = await lookFirst();
    if (await machine.paste(socket, seen.pane, keys(seen), kind === "text", seen.screen)) return seen;
  }
  throw new Refusal(`Pane ${pane} changed each time between the look and the keys.`);
}

/** Throws a `Refusal` unless the agent's own process reads the terminal, its input is empty, and it is not in use. */
export async function requireEmptyInput(target: TypingTarget, machine: TypingMachine): Promise<void> {
  await lookForEmptyInput(target, machine);
}

/** A program may drop an Enter, or take it for a new line. A second one is never sent, since the first may be queued. */
async function requireSent(target: TypingTarget, text: string, machine: TypingMachine): Promise<void> {
  for (let looks = 0; looks < LOOKS.afterKeys; looks++) {
    await machine.pause(POLL_INTERVAL);
    if (!(await inputHolds(target, text, machine))) return;
  }
  throw new WatchdogError("Enter did not send it.");
}

/** Sends one line as a prompt. After a `Refusal` nothing was typed. Any other error says what was left unsent. */
export async function typeLine(target: TypingTarget, text: string, machine: TypingMachine): Promise<void> {
  if (!/^\P{Cc}+$/u.test(text)) throw new Error("a prompt must be one line with no control character");
  const firstPaste = (seen: Look): string => pastesOf(text, seen)[0] ?? text;
  const start = await send(firstPaste, "text", () => lookForEmptyInput(target, machine), target, machine);
  let typed = firstPaste(start);
  const hasArrived: Check = (seen) => {
    if (holds(seen.input, typed) && seen.input?.format === start.input?.format) return undefined;
    return seen.input ? "The input does not show just that text." : whyNotEmpty(seen);
  };
  const lookForText = (): Promise<Look> => lookFor(hasArrived, LOOKS.afterKeys, target, machine);
  const finish = async (): Promise<void> => {
    for (const paste of pastesOf(text, start).slice(1)) {
      await send(() => paste, "text", lookForText, target, machine);
      typed += paste;
    }
    await lookForText();
    await machine.pause(PAUSE_BEFORE_ENTER);
    await send(() => "\r", "key", lookForText, target, machine);
    if (start.input?.format) await requireSent(target, text, machine);
  };
  const problem = await attempt(finish());
  if (isError(problem))
    throw new WatchdogError(
      `The watchdog's text was typed in pane ${target.pane}, and left unsent. ${problem.message}`,
    );
}

/**
 * Interrupts the agent's turn with one Esc. OpenCode asks for a second, and in Vim's insert mode the first only leaves
 * that mode. The second is then sent once the screen offers it.
 */
export async function pressEscape(target: TypingTarget, machine: TypingMachine): Promise<void> {
  const press = (lookFirst: () => Promise<Look>): Promise<Look> =>
    send(() => "\x1b", "key", lookFirst, target, machine);
  const shows = (pattern: RegExp, { screen }: Look): boolean => pattern.test(screen.rows.join("\n"));
  const before = await press(() => lookForEmptyInput(target, machine));
  const format = before.input?.format;
  if (!format || !shows(format.absorbsEscape, before)) return;
  await machine.pause(PAUSE_BETWEEN_ESCAPES);
  const isOffered: Check = (seen) =>
    whyNotEmpty(seen) ?? (shows(format.offersInterrupt, seen) ? undefined : "No turn is under way.");
  const second = await attempt(press(() => lookFor(isOffered, LOOKS.atRest, target, machine)));
  // The turn may have ended meanwhile. The caller finds that out from the agent's own record.
  if (isError(second) && !(second instanceof Refusal)) throw second;
}

/** Whether the input still holds this text, or the first of the pastes that it is typed in, and nothing else. */
export async function inputHolds(target: TypingTarget, text: string, machine: TypingMachine): Promise<boolean> {
  const seen = await attempt(look(target, machine));
  return !isError(seen) && holdsPartOf(seen, text);
}
