import { WatchdogError } from "../../model/errors.js";
import type { Run } from "../../model/loop.js";
import { HOUR } from "../../model/time.js";
import { readChecklist } from "./checklist.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";

export const PLUGIN_STATE = ".claude/ralph-loop.local.md";

/** The file changes only when a turn ends, and a turn can be long. */
const LONGEST_TURN = 2 * HOUR;

/** The plugin escapes nothing, so the block is read line by line and not as YAML. */
function splitFrontMatter(text: string): { head: Fields; prompt: string } {
  if (text.trim() === "") throw new WatchdogError(`${PLUGIN_STATE} is empty.`);
  const lines = text.trimStart().split("\n");
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === "---");
  if (lines[0]?.trim() !== "---" || end < 0)
    throw new WatchdogError(`${PLUGIN_STATE} does not start with a whole block of front matter between --- lines.`);
  const pairs = lines.slice(1, end).map((line) => {
    const [key = "", ...rest] = line.split(":");
    const value = rest.join(":").trim();
    return [key.trim(), /^(?:null|~)$/i.test(value) ? "" : value.replace(/^(["'])(.*)\1$/, "$2")];
  });
  return { head: new Fields(Object.fromEntries(pairs), PLUGIN_STATE), prompt: lines.slice(end + 1).join("\n") };
}

/** It runs for as long as its file exists: the plugin ignores `active: false`. */
export function readClaudePlugin(files: LoopFiles): Run | undefined {
  const text = files.text(PLUGIN_STATE);
  if (text === undefined) return undefined;
  const { head, prompt } = splitFrontMatter(text);
  return {
    run: head.text("started_at") ?? "",
    state: "running",
    startedAt: head.time("started_at"),
    activeAt: files.modifiedAt(PLUGIN_STATE),
    longestWait: LONGEST_TURN,
    iterations: Math.max((head.amount("iteration") ?? head.missing("iteration")) - 1, 0),
    history: [],
    promptSize: prompt.trim().length,
    items: readChecklist(files),
    caps: { iterations: head.amount("max_iterations") || undefined },
    session: head.text("session_id"),
  };
}
