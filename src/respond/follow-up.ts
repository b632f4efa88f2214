import type { Config } from "../config/schema.js";
import type { Response } from "../model/outcome.js";
import type { Fix } from "../model/tickets.js";
import type { Responded } from "./respond.js";

export interface Aftermath extends Responded {
  config: Config;
  /** What the audits offer to correct. */
  fixes: Fix[];
  /** What this follow-up left last time, not yet parsed. */
  memory: unknown;
  /** False when the cycle only says what it would do. */
  writing: boolean;
}

/** A response that comes after the issues, and before state is saved. It never throws. */
export interface FollowUp {
  /** Its key in the state's memory, which it shares with the audits. */
  id: string;
  run(aftermath: Aftermath): Promise<{ responses: Response[]; memory: unknown }>;
}
