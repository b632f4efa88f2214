// Adds our hook to the settings file of Claude Code or Codex, or takes it out. Both programs use one shape for hooks.
import { accessSync, constants, lstatSync, statSync } from "node:fs";
import { chmod } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { unique } from "../../model/collections.js";
import { messageOf, UsageError, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import { quoteForShell } from "../../text/escape.js";
import { isMapping } from "../../text/json.js";
import { withMember } from "../../text/json-member.js";
import { causeOf, isMissing, readBoundedFile, realPath, replaceFile, writeAdviceFor } from "../host/files.js";
import { asObject, asString, type JsonObject } from "./json-access.js";

/** A shell comment ends the installed command, so that it is recognised wherever the program was installed. */
const MARKER = "# agent-watchdog";
const TIMEOUT_SECONDS = 30;

export function hookCommand(words: string[]): string {
  return [...words.map((word) => (/^[\w/.-]+$/.test(word) ? word : quoteForShell(word))), MARKER].join(" ");
}

function isOurs(handler: unknown): boolean {
  const command = asString(asObject(handler).command) ?? "";
  return command.endsWith(MARKER) || /^(?:\S*\/)?agent-watchdog hook(?: --[^;&|]*)?$/.test(command);
}

/** Each event has a list of groups, and each group a list of handlers under `hooks`. */
type Hooks = Record<string, unknown>;

function handlersOf(group: unknown): unknown[] {
  const { hooks } = asObject(group);
  return Array.isArray(hooks) ? hooks : [];
}

/** A handler of ours keeps its place and its group's matcher. Codex trusts each hook by its place in the list. */
function withHandler(groups: unknown[], command: string | undefined): unknown[] {
  const kept = command && groups.flatMap(handlersOf).find(isOurs);
  const edited = groups.flatMap((group) => {
    if (!handlersOf(group).some(isOurs)) return [group];
    const hooks = handlersOf(group).flatMap((one) =>
      one === kept ? { ...asObject(one), command } : isOurs(one) ? [] : [one],
    );
    return hooks.length > 0 ? [{ ...asObject(group), hooks }] : [];
  });
  return command && !kept ? [...edited, { hooks: [{ type: "command", command, timeout: TIMEOUT_SECONDS }] }] : edited;
}

function withOurHook(hooks: Hooks, events: string[], command: string | undefined): Hooks {
  const all = { ...hooks, ...Object.fromEntries(events.map((event) => [event, hooks[event] ?? []])) };
  const entries = Object.entries(all).flatMap(([event, groups]) => {
    if (!Array.isArray(groups)) return [[event, groups]];
    const edited = withHandler(groups, events.includes(event) ? command : undefined);
    return edited.length === 0 && groups.length > 0 ? [] : [[event, edited]];
  });
  return Object.fromEntries(entries);
}

function leftAlone(path: string, problem: string, cure: string): UsageError {
  return new UsageError(`${path} ${problem}, so it was left as it is. ${cure}`);
}

/** Returns `undefined` if there is no file. */
function readText(path: string): string | undefined {
  let content: ReturnType<typeof readBoundedFile>;
  try {
    content = readBoundedFile(path, LIMITS.stateBytes);
  } catch (error) {
    if (!isMissing(error)) throw leftAlone(path, `could not be read (${causeOf(error)})`, "Check its permissions.");
    if (!lstatSync(path, { throwIfNoEntry: false })) return undefined;
    throw leftAlone(path, "is a link to a file that does not exist", "Create that file, or remove the link.");
  }
  if (typeof content === "string") throw leftAlone(path, "is too large, or is not a regular file", "Move it away.");
  const text = content.toString();
  if (text.includes("\0") || !content.equals(Buffer.from(text)))
    throw leftAlone(path, "is not UTF-8", "Save it as UTF-8.");
  return text;
}

function parseSettings(path: string, text: string, events: string[]): JsonObject {
  let settings: unknown;
  try {
    settings = JSON.parse(text.replace(/^\uFEFF/, " "));
  } catch (error) {
    // The parser's own message may quote the file, which can hold keys.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : "";
    throw leftAlone(path, `is not valid JSON${where}`, "Correct it: JSON allows no comments or trailing commas.");
  }
  if (!isMapping(settings)) throw leftAlone(path, "does not hold a JSON object", "Correct it.");
  const hooks = settings.hooks ?? {};
  if (!isMapping(hooks)) throw leftAlone(path, 'has a "hooks" that is not an object', "Correct it.");
  const bad = events.find((event) => !Array.isArray(hooks[event] ?? []));
  if (bad) throw leftAlone(path, `has a "hooks.${bad}" that is not a list`, "Correct it.");
  return settings;
}

/** Writes through a symbolic link, as a dotfiles manager makes, and keeps the file's mode. */
async function writeText(path: string, text: string): Promise<void> {
  try {
    const target = realPath(path);
    const mode = statSync(target, { throwIfNoEntry: false })?.mode;
    if (mode !== undefined) accessSync(target, constants.W_OK);
    await replaceFile(target, text, { mode: mode ?? 0o600 });
    if (mode !== undefined) await chmod(target, mode);
  } catch (error) {
    const advice = writeAdviceFor(error, "Check its permissions.");
    throw new WatchdogError(`Could not write ${path} (${causeOf(error)}), so it is as it was. ${advice}`);
  }
}

/** The commands of our hook that a settings file has. Throws if the file cannot be read. */
export function installedCommands(path: string): string[] {
  const text = readText(path);
  const hooks = text?.trim() ? asObject(parseSettings(path, text, []).hooks) : {};
  const ours = Object.values(hooks).flat().flatMap(handlersOf).filter(isOurs);
  return unique(ours.flatMap((handler) => asString(asObject(handler).command) ?? []));
}

interface SettingsChange {
  change: "added" | "updated" | "removed" | "none";
  /** The file has Claude Code's switch that turns every hook off. */
  disablesHooks: boolean;
}

/** Makes `command` our hook for these events, and for no others. With no `command`, it removes our hook. */
export async function setHook(path: string, events: string[], command?: string): Promise<SettingsChange> {
  const found = readText(path);
  const text = found?.trim() ? found : "{}\n";
  const settings = parseSettings(path, text, events);
  const [before, disablesHooks] = [asObject(settings.hooks), settings.disableAllHooks === true];
  const after = withOurHook(before, command ? events : [], command);
  if (isDeepStrictEqual(before, after)) return { change: "none", disablesHooks };
  await writeText(path, withMember(text, "hooks", Object.keys(after).length > 0 ? after : undefined));
  const wasThere = Object.values(before).flat().flatMap(handlersOf).some(isOurs);
  return { change: !command ? "removed" : wasThere ? "updated" : "added", disablesHooks };
}
