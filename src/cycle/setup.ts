// What a cycle is given by the command or action that runs it, and what it has loaded before its audits run.
import type { Audit } from "../audits/audit.js";
import type { ConfigChange } from "../audits/watchdog-config.js";
import type { Config } from "../config/schema.js";
import type { AgentFinder } from "../model/agent.js";
import type { AgentRecovery } from "../model/agent-recovery.js";
import type { CellHost } from "../model/cell-host.js";
import type { CommandLog } from "../model/command.js";
import type { ConfigOrigin, ConfigTrust, ConfigVersion } from "../model/config-origin.js";
import type { Result, WatchdogError } from "../model/errors.js";
import type { ForgeReader, RepositoryFile } from "../model/forge.js";
import type { LoopReader } from "../model/loop.js";
import type { LoopControl } from "../model/loop-control.js";
import type { CycleOutcome, WatchScope } from "../model/outcome.js";
import type { SessionReader } from "../model/session-reader.js";
import type { Tracker } from "../model/tracker.js";
import type { ForgeWriters } from "../publish/apply.js";
import type { Notifiers } from "../publish/input.js";
import type { LoadedState, StateStore } from "../state/store.js";
import type { Redact } from "../text/redact.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import type { Silences } from "../tracking/silences.js";

interface ConnectedForge extends ForgeWriters {
  /** `NotApplicable` when issues are filed on the forge but no repository is watched. */
  reader: Result<ForgeReader>;
  /** Whether the issues go to another repository than the watched one. */
  filesElsewhere: boolean;
}

/** Agents' sessions, Ralph loops, and cells (agents in tmux). An error says why one is unusable, or not asked for. */
export interface Sources {
  sessions?: Result<SessionReader>;
  /** Present if this user's agents are to be found. Their transcripts are among `sessions`. */
  agents?: AgentFinder;
  loops?: Result<{ reader: LoopReader; control: LoopControl }>;
  cells?: Result<CellHost>;
  agentRecovery?: AgentRecovery;
}

/** The repository's config as this cycle read it, and the means to compare it with an earlier version. */
export interface ValidConfigFile {
  version: ConfigVersion;
  /** The repository that holds the file, if it was read from a forge. */
  reader?: ForgeReader;
  /** Both return `undefined` for a config that is invalid. `resolve` adds this run's overrides. */
  parse(file: RepositoryFile | undefined): Promise<ConfigVersion | undefined>;
  resolve(version: ConfigVersion, repository?: string): Config | undefined;
}

/** The fields in which one of several repositories differs from the whole cycle. */
export interface MemberSetup
  extends Pick<CycleSetup, "watch" | "config" | "forge" | "fixTracker" | "public" | "notes"> {
  /** The repository that gets its issues. */
  filedIn: string;
  /** Why none of its findings may be filed, although it can be read. */
  filingError?: WatchdogError;
  /** A config file of its own, which this cycle does not use. */
  unusedConfig?: { path: string; hash: string };
  /** Whether a read has been refused so far because the cycle's time or the token's quota ran out. */
  isOverBudget(): boolean;
}

export interface CycleSetup extends Sources {
  watch: WatchScope;
  /** With several repositories, one for each. The rest of the setup is then that of the host and the status issue. */
  members?: MemberSetup[];
  /** The repository that gets the issues, if several are watched. */
  filedIn?: string;
  /** The config in force. */
  config: Config;
  /** `current` if it is not set. */
  configTrust?: ConfigTrust;
  /** Where the config is from. Its `commit` is added as the cycle starts. */
  configOrigin?: ConfigOrigin;
  /** Set if the config is the repository's and was read. `problem` has a line for each mistake in it. */
  configFile?: ValidConfigFile | { problem: string };
  registry: readonly Audit[];
  /** The ids of the audits to run. All of the registry runs by default. */
  only?: string[];
  /** An error says why the forge cannot be used. It is `NotApplicable` when no repository was named. */
  forge: Result<ConnectedForge>;
  /** Whether strangers can read the issues or the report. */
  public?: boolean;
  /** The watched repository's pull request that started the run, if one did. */
  pull?: number;
  /** Remarks for the report on how the cycle was set up. */
  notes?: string[];
  /** The watched repository's tracker, where the fixes that the config asks for are made. */
  fixTracker?: Tracker;
  notifiers?: Notifiers;
  store?: StateStore;
  /** Whether to write to the forge and act on this machine. */
  apply: boolean;
  /** Whether to write state to the store. */
  save: boolean;
  now: number;
  /** How far this machine's clock is ahead of the forge's, or `undefined` while the forge has not answered. */
  clockLead?(): number | undefined;
  /** The start of a report's period. With it, `spend` covers that period, and transcripts of any age are priced. */
  since?: number;
  /** True under `actions/agent-run`, where every session is a run that is over. */
  isAfterAgentStep?: boolean;
  redact: Redact;
  requests(): CycleOutcome["requests"];
  /** Called as each audit starts, to show progress. */
  onAudit?(id: string): void;
}

export type Member = MemberSetup & Pick<Cycle, "loaded" | "ownIssues"> & CycleSilences;

export interface Cycle extends CycleSetup {
  members?: Member[];
  loaded: LoadedState;
  /** The watchdog's own issues, as they were before any audit ran. */
  ownIssues: Result<OwnIssues>;
  /** The commands in comments, with those that are new. If the comments could not be read, `commandsError` says why. */
  commands: CommandLog;
  commandsError?: WatchdogError;
  /** Those of the config and of the commands. */
  silences: Silences;
  /** The memory of each audit that has already run in this cycle, by `auditKey`. */
  newMemory?: Record<string, unknown>;
  /** Counts the cycles of this scope, from 1. */
  number: number;
  /** Like `apply`, but false if a newer version wrote the state, whose records this version might contradict. */
  mayWrite: boolean;
  /** Set if the repository's config differs from the last cycle's. */
  configChange?: ConfigChange;
  /** The last good config for the next cycle, if this one has read a good one. */
  configToKeep?: ConfigVersion;
}

/** The fields of a cycle that are set last, since they depend on the config in force. */
export type CycleSilences = Pick<Cycle, "commands" | "commandsError" | "silences">;
export type LoadedMember = Omit<Member, keyof CycleSilences>;
export type LoadedCycle = Omit<Cycle, keyof CycleSilences | "members"> & { members?: LoadedMember[] };

/** Whether the cycle may act on this machine. With no config to go by, its budgets and silences are unknown. */
export function mayAct({ mayWrite, configTrust }: Cycle): boolean {
  return mayWrite && configTrust !== "none";
}
