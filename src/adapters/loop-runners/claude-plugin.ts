// Reads and controls Claude Code's Ralph plugin, which repeats one prompt in a loop, and keeps both in a Markdown file.
import { maxOfKnown } from "../../model/collections.js";
import { WatchdogError } from "../../model/errors.js";
import type { LoopRun } from "../../model/loop.js";
import { HOUR } from "../../model/time.js";
import {
  addNoteToPrompt,
  type ControlMethod,
  hasEndedOrIsGone,
  removeNoteFromPrompt,
  withoutNotes,
} from "./controls.js";
import { Fields } from "./fields.js";
import type { LoopFiles } from "./files.js";
import { promptStartOf } from "./prompt.js";
import type { LoopRunner, SessionRules } from "./runner.js";
import { iterationOfTurn } from "./session-log.js";
import { readTaskList } from "./task-lists.js";

const STATE_FILE = ".claude/ralph-loop.local.md";
/** The state file changes only when a turn ends, and a turn can be long. */
const MAX_TURN_TIME = 2 * HOUR;
/** The plugin reads a counter with no space after the colon, but never advances it. */
const FROZEN_COUNTER = /^iteration:[^ ]/;

/** The plugin escapes nothing, so the front matter is read line by line and not as YAML. */
function splitFrontMatter(text: string): { frontMatter: Fields; prompt: string; counts: boolean } {
  if (text.trim() === "") throw new WatchdogError(`${STATE_FILE} is empty.`);
  const lines = text.trimStart().split("\n");
  const end = lines.findIndex((line, index) => index > 0 && line.trim() === "---");
  if (lines[0]?.trim() !== "---" || end < 0)
    throw new WatchdogError(`${STATE_FILE} does not start with a whole block of front matter between --- lines.`);
  const pairs = lines.slice(1, end).map((line) => {
    const [key = "", ...rest] = line.split(":");
    const value = rest.join(":").trim();
    return [key.trim(), /^(?:null|~)$/i.test(value) ? "" : value.replace(/^(["'])(.*)\1$/, "$2")];
  });
  return {
    frontMatter: new Fields(Object.fromEntries(pairs), STATE_FILE),
    prompt: lines.slice(end + 1).join("\n"),
    counts: !lines.slice(1, end).some((line) => FROZEN_COUNTER.test(line)),
  };
}

/** The loop runs for as long as its state file exists, because the plugin ignores `active: false`. */
function readRun(files: LoopFiles): LoopRun | undefined {
  const text = files.text(STATE_FILE);
  if (text === undefined) return undefined;
  const { frontMatter, prompt, counts } = splitFrontMatter(text);
  const iteration = frontMatter.amount("iteration") ?? frontMatter.throwMissing("iteration");
  return {
    runId: frontMatter.text("started_at") ?? "",
    state: "running",
    startedAt: frontMatter.time("started_at"),
    activeAt: files.modifiedAt(STATE_FILE),
    maxSilence: MAX_TURN_TIME,
    // A frozen counter shows only how far the loop had come, which at 1 says nothing.
    iterations: counts || iteration > 1 ? Math.max(iteration - 1, 0) : undefined,
    history: [],
    promptSize: withoutNotes(prompt).trim().length,
    promptStart: promptStartOf(prompt),
    items: readTaskList(files),
    caps: { iterations: frontMatter.amount("max_iterations") || undefined },
    session: frontMatter.text("session_id"),
  };
}

/** The plugin starts each further iteration in the same session, by sending its prompt back from a Stop hook. */
const sessions: SessionRules = {
  // Without a start time, the session's earlier work would be charged to the loop.
  query: ({ startedAt, promptStart }) => (startedAt === undefined ? undefined : { since: startedAt, promptStart }),
  apply(loop, all) {
    const looping = all.filter(({ repeats }) => repeats);
    const [session, ...others] = looping.length > 0 ? looping : all;
    if (!session || others.length > 0) return {};
    const { id, turns = [], current, repeats, tokens, lastAt } = session;
    // The counter can stand still or be reset by the agent, and a transcript can lack lines, but neither counts too many.
    const iterations = maxOfKnown(loop.iterations, repeats);
    return {
      session: id,
      iterations,
      tokens,
      history: iterations ? turns.slice(-iterations).map(iterationOfTurn) : [],
      waiting: (current ?? turns.at(-1))?.hitUsageLimit,
      warning: current?.error && "Its agent's latest turn ended on an API error",
      activeAt: maxOfKnown(loop.activeAt, lastAt),
    };
  },
};

const moveStateFile: ControlMethod = (target) => ({
  intent: `move ${STATE_FILE} aside`,
  async act({ checkpoint }) {
    await target.files.move(STATE_FILE, `${checkpoint}.ralph-loop.local.md`);
    return `Moved ${STATE_FILE} beside the checkpoint, which ends the loop when the agent's turn does.`;
  },
  tookEffect: () => hasEndedOrIsGone(target),
});

export const claudePlugin: LoopRunner = {
  stateFiles: [STATE_FILE],
  read: readRun,
  sessions,
  traits: {
    missesChanges: true,
    whatToCut: `Move what has been added below the task in ${STATE_FILE} to a file of its own, and leave the front matter as it is`,
  },
  controls: { handoff: addNoteToPrompt(STATE_FILE), stop: moveStateFile },
  cutContext: removeNoteFromPrompt(STATE_FILE),
};
