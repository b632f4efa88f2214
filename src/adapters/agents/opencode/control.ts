// Looks again at one session of an OpenCode server, interrupts it and prompts it.
import type { AgentChannel } from "../../../model/agent.js";
import type { Session } from "../../../model/session.js";
import type { SessionCursors } from "../../../model/session-progress.js";
import { DAY } from "../../../model/time.js";
import type { OpenCodeClient } from "./client.js";
import { connectApi, createOpenCodeReader } from "./reader.js";

export interface OpenCodeControl extends AgentChannel {
  /** Reads the session and its descendants as they are now. */
  readAgain(sessionId: string): Promise<Session[]>;
}

/** A client caches what it reads, so `openClient` must give a new one each time. */
export function openCodeControl(openClient: () => OpenCodeClient): OpenCodeControl {
  const cursors: SessionCursors = {};
  return {
    async readAgain(sessionId) {
      const reading = await createOpenCodeReader(openClient(), sessionId).read(cursors, Date.now() - DAY, []);
      Object.assign(cursors, reading.cursors);
      return reading.sessions;
    },
    async interrupt(sessions) {
      const api = await connectApi(openClient());
      for (const { id } of sessions) await api.interrupt(id);
    },
    async prompt({ id }, text) {
      await (await connectApi(openClient())).followUp(id, text);
    },
  };
}
