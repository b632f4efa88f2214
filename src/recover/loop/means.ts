import { appendFile, rename, writeFile } from "node:fs/promises";
import { PLUGIN_STATE } from "../../adapters/loops/claude-plugin.js";
import { NATIVE_CONTROL, NATIVE_STATUS } from "../../adapters/loops/native.js";
import { hasEnded, type Loop, type LoopAction, type LoopFormat } from "../../model/loop.js";
import { interruptWiggum, terminateTui } from "./signals.js";
import { type Means, Refusal, type Target } from "./step.js";
import { destination, put } from "./writing.js";

const STOP_FILE = ".ralph/stop-requested";
const WIGGUM_CONTEXT = ".ralph/ralph-context.md";
const [NOTE_START, NOTE_END] = ["<!-- agent-watchdog handoff -->", "<!-- end of handoff -->"];
const EARLIER_NOTE = new RegExp(`\\n${NOTE_START}\\n[^<]*${NOTE_END}\\n`);

function ended(loop: Loop | undefined): boolean {
  return !loop || hasEnded(loop);
}

/** What `control.json` asks of this run. One that is broken or meant for another run asks nothing. */
function pendingControl({ files, loop }: Target): string | undefined {
  return files.optional(() => {
    const control = files.json(NATIVE_CONTROL);
    return (control?.text("started_at") ?? "") === loop.run ? control?.word("action") : undefined;
  });
}

const writeControl: Means = (target) => {
  const { loop, files, action, automatic } = target;
  const waiting = pendingControl(target);
  if (action !== "stop" && (waiting === "stop" || (waiting === "pause" && automatic)))
    throw new Refusal(`It has yet to take up a request to ${waiting}. Remove ${NATIVE_CONTROL} to withdraw that.`);
  return {
    pending: waiting === action && action !== "handoff",
    keep: NATIVE_STATUS,
    async act({ reason, now, checkpoint, note }) {
      const control = {
        version: 1,
        action,
        started_at: loop.run || null,
        requested_at: new Date(now).toISOString(),
        reason,
        checkpoint,
        prompt: action === "handoff" ? note : undefined,
      };
      await put(destination(files, NATIVE_CONTROL), `${JSON.stringify(control, null, 2)}\n`);
      return `Asked it to ${action === "handoff" ? "hand off" : action} through ${NATIVE_CONTROL}.`;
    },
    obeyed(after) {
      if (action === "handoff") return after?.state === "handoff" || !pendingControl(target);
      return action === "stop" ? ended(after) : after?.state === (action === "pause" ? "paused" : "running");
    },
  };
};

/** For a runner that reads its prompt file anew for each iteration. A later note replaces the earlier. */
function addToPrompt(...names: string[]): Means {
  return ({ files }) => {
    const name = names.find((one) => files.locate(one));
    if (!name) throw new Refusal(`It is steered through ${names[0]}, which does not exist.`);
    return {
      keep: name,
      async act({ note }) {
        const [path, bytes] = [files.locate(name), files.bytes(name)];
        if (!path || !bytes) throw new Refusal(`${name} has just been removed.`);
        // As Latin-1, every byte of the user's prompt survives the edit.
        const prompt = Buffer.from(bytes.toString("latin1").replace(EARLIER_NOTE, ""), "latin1");
        // Its time stays, as that is how we tell that the loop is alive.
        await put(path, Buffer.concat([prompt, Buffer.from(`\n${NOTE_START}\n${note}\n${NOTE_END}\n`)]), path);
        return `Added a handoff note to ${name}, for its next iteration.`;
      },
    };
  };
}

const removePluginFile: Means = ({ files }) => ({
  async act({ checkpoint }) {
    await rename(destination(files, PLUGIN_STATE), destination(files, `${checkpoint}.ralph-loop.local.md`));
    return `Moved ${PLUGIN_STATE} beside the checkpoint, which ends the loop when the agent's turn does.`;
  },
  obeyed: ended,
});

function createFile(name: string, obeyed: (loop: Loop | undefined) => boolean): Means {
  return ({ files }) => ({
    pending: files.locate(name) !== undefined,
    async act() {
      await put(destination(files, name), "");
      return `Created ${name}.`;
    },
    obeyed,
  });
}

const appendGuidance: Means = ({ files, loop }) => {
  // A run of ralph-orchestrator is known by the name of its event log.
  const log = files.locate(loop.run);
  if (!log) throw new Refusal(`It is steered through ${loop.run}, which does not exist yet.`);
  return {
    async act({ note, now }) {
      const row = JSON.stringify({ ts: new Date(now).toISOString(), topic: "human.guidance", payload: note });
      await appendFile(log, `${/[^\n]$/.test(files.text(loop.run)?.slice(-1) ?? "") ? "\n" : ""}${row}\n`);
      return `Added guidance to ${loop.run}, which it must acknowledge before it can complete.`;
    },
  };
};

const writeContext: Means = ({ files }) => {
  if (files.locate(WIGGUM_CONTEXT))
    throw new Refusal(
      `${WIGGUM_CONTEXT} is in use, and what is added to it now would be deleted unread. Try again after this iteration.`,
    );
  return {
    async act({ note }) {
      await writeFile(destination(files, WIGGUM_CONTEXT), `${note}\n`, { flag: "wx" });
      return `Wrote a handoff note to ${WIGGUM_CONTEXT}, for its next iteration.`;
    },
  };
};

/** Only what each runner itself supports. */
export const MEANS: Record<LoopFormat, Partial<Record<LoopAction, Means>>> = {
  native: { pause: writeControl, resume: writeControl, handoff: writeControl, stop: writeControl },
  "ralph-claude-code": { handoff: addToPrompt(".ralph/PROMPT.md", "PROMPT.md") },
  "ralph-orchestrator": {
    resume: createFile(".ralph/resume-requested", (loop) => loop?.state === "running"),
    handoff: appendGuidance,
    stop: createFile(STOP_FILE, ended),
  },
  "open-ralph-wiggum": { handoff: writeContext, stop: interruptWiggum },
  "claude-plugin": { handoff: addToPrompt(PLUGIN_STATE), stop: removePluginFile },
  "ralph-tui": { stop: terminateTui },
};
