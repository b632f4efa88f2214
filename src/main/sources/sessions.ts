import { combined } from "../../adapters/conversation/combine.js";
import { absolutePath } from "../../adapters/host/paths.js";
import type { Send } from "../../adapters/http/transport.js";
import type { OpenCodeClient } from "../../adapters/opencode/client.js";
import type { SessionReader } from "../../model/session.js";
import type { SourceWiring } from "./wiring.js";

/** Nothing if no server was named. Audits stop earlier than responses, and share what they read between steps. */
export async function openCodeClient(
  { options, secrets, env, transport, share, requests }: SourceWiring,
  purpose: "forAudits" | "forResponses",
): Promise<OpenCodeClient | undefined> {
  if (!options.opencode) return undefined;
  const { OpenCodeClient, cleanServerUrl } = await import("../../adapters/opencode/client.js");
  const http = transport.to({ setting: "opencode" });
  let counted = 0;
  const send: Send = (request) =>
    http[purpose](request).finally(() => {
      requests.opencode += http.requests - counted;
      counted = http.requests;
    });
  return new OpenCodeClient({
    url: cleanServerUrl(options.opencode),
    password: secrets.opencodePassword,
    username: env.OPENCODE_SERVER_USERNAME || undefined,
    send,
    share: purpose === "forAudits" ? share : undefined,
  });
}

export async function openSessions(wiring: SourceWiring): Promise<SessionReader | undefined> {
  const readers: Record<string, SessionReader> = {};
  const client = await openCodeClient(wiring, "forAudits");
  if (client) {
    const { OpenCodeReader } = await import("../../adapters/opencode/reader.js");
    readers.opencode = new OpenCodeReader(client);
  }
  const paths = wiring.options.transcripts.map((path) => absolutePath(path, wiring.cwd, wiring.env.HOME));
  if (paths.length > 0) {
    const { TranscriptReader } = await import("../../adapters/transcripts/reader.js");
    readers.transcripts = new TranscriptReader(paths);
  }
  return Object.keys(readers).length > 0 ? combined(readers) : undefined;
}
