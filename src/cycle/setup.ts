import type { Audit } from "../audits/audit.js";
import type { Config } from "../config/schema.js";
import type { CellHost } from "../model/cell.js";
import type { Attempt } from "../model/errors.js";
import type { ForgeReader } from "../model/forge.js";
import type { LoopControl, LoopReader } from "../model/loop.js";
import type { Outcome, Watch } from "../model/outcome.js";
import type { SessionReader } from "../model/session.js";
import type { Tracker } from "../model/tracker.js";
import type { Hands } from "../respond/apply.js";
import type { Outlets } from "../respond/respond.js";
import type { StateStore } from "../state/store.js";
import type { Redact } from "../text/redact.js";

export interface Forge extends Hands {
  /** `NotApplicable` when the forge only gets the issues. */
  reader: Attempt<ForgeReader>;
  /** Whether the issues go to another repository than the watched one. */
  elsewhere: boolean;
}

/** What is watched besides the repository: each one, why it cannot be used, or nothing if it was not asked for. */
export interface Sources {
  sessions?: Attempt<SessionReader>;
  loops?: Attempt<{ reader: LoopReader; control: LoopControl }>;
  cells?: Attempt<CellHost>;
}

export interface CycleSetup extends Sources {
  watch: Watch;
  config: Config;
  registry: readonly Audit[];
  only?: string[];
  /** Or why it cannot be used, which is `NotApplicable` when no repository is watched. */
  forge: Attempt<Forge>;
  /** Whether strangers can read the issues or the report. */
  public?: boolean;
  /** What the reader should know of how the cycle was set up. */
  notes?: string[];
  /** The watched repository's, where the corrections that the config asks for are made. */
  fixTracker?: Tracker;
  outlets?: Outlets;
  /** One step's look at its own findings, which leaves all else to the step that ends the cycle. */
  preview?: boolean;
  store?: StateStore;
  /** Whether to write to the forge and act on the host, and whether to write to the store. */
  apply: boolean;
  save: boolean;
  now: number;
  redact: Redact;
  requests(): Outcome["requests"];
  /** Told of each audit as it starts. */
  onAudit?(id: string): void;
}
