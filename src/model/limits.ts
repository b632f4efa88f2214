// The most that the watchdog reads, holds or writes of each thing. docs/internals/limits.md explains each.
import { SECOND } from "./time.js";

export const KIB = 1024;
export const MIB: number = 1024 * KIB;

export const LIMITS = {
  openIssues: 20_000,
  closedIssues: 2_000,
  links: 1_000,
  openPulls: 2_000,
  mergedPulls: 2_000,
  checks: 1_000,
  reviews: 1_000,
  newCommits: 1_000,
  labels: 5_000,
  comments: 5_000,
  hierarchyDepth: 16,
  sessions: 5_000,
  newMessages: 5_000,
  childDepth: 16,
  transcriptFiles: 50_000,
  transcriptBytes: 4096 * MIB,
  lineBytes: 32 * MIB,
  logTailBytes: 8 * MIB,
  commandBytes: MIB,
  commandNesting: 32,
  loops: 1_000,
  loopFileBytes: 32 * MIB,
  searchDepth: 8,
  cells: 200,
  replyBytes: 64 * MIB,
  configBytes: 256 * KIB,
  configAliases: 100,
  requestTime: 30 * SECOND,
  cycleTime: 240 * SECOND,
  inFlight: 8,
  history: 1_000,
  stateBytes: 16 * MIB,
  stateInIssue: 40_000,
  issueBody: 60_000,
  excerpt: 300,
} as const;
