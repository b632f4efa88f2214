import type { SessionReader } from "../../model/session.js";
import type { SourceWiring } from "./wiring.js";

export async function openSessions(_wiring: SourceWiring): Promise<SessionReader | undefined> {
  return undefined;
}
