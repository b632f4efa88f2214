import type { Block, SessionState } from "../../model/session.js";
import type { Conversation } from "../conversation/conversation.js";
import type { Listed, Message, Waiting } from "./api.js";

/** A request outlives an abort, so it counts only while the call that made it still runs. */
export function blockOf(requests: Waiting[], { running, digest }: Conversation): Block | undefined {
  const blocks = requests.flatMap(({ on, what, callId, input }) => {
    const asking = running.find((call) =>
      callId === undefined
        ? input === undefined || JSON.stringify(input) === JSON.stringify(call.input)
        : call.id === callId,
    );
    const since = asking?.startedAt ?? (callId === undefined && input === undefined ? digest.activeAt : undefined);
    return since === undefined ? [] : [{ on, what, since }];
  });
  return blocks.sort((a, b) => a.since - b.since)[0];
}

/** The server says nothing of a session that it is not running, so its messages must. */
export function restingState(state: SessionState, messages: Message[], { updatedAt }: Listed): SessionState {
  if (state !== "working" && state !== "retrying") return state;
  const prompt = messages.findLastIndex(({ events }) => events[0]?.type === "prompt");
  const reply = messages.findLastIndex(({ reply }) => reply !== undefined);
  // It was started after we asked what is running.
  if ((messages[prompt]?.at ?? 0) > updatedAt) return "working";
  if (messages[reply]?.reply === "open") return "crashed";
  const stopped = messages[reply]?.events.some((event) => event.type === "end" && event.state === "aborted");
  return prompt > reply && !stopped ? "idle" : "aborted";
}
