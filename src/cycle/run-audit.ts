// Runs audits: hands each one its readers and context, and turns what it observed into redacted findings.
import type { Audit, Judgement, Readers, RecoveryRequest } from "../audits/audit.js";
import { catalogueOf, configSchema } from "../audits/registry.js";
import { selfAudit } from "../audits/watchdog.js";
import { resolveConfig } from "../config/layers.js";
import { overridesFor } from "../config/schema.js";
import { cellFleetOf } from "../fleet/cell-fleet.js";
import { createSessionPass, type SessionConsumer, type SessionPass } from "../fleet/read-sessions.js";
import type { CellCheck } from "../model/cell.js";
import { memoize, once } from "../model/collections.js";
import { attempt, explainError, isError, NotApplicable, type Result } from "../model/errors.js";
import type { Finding, Observation, Resolution, RuleDefinition, Unchecked } from "../model/finding.js";
import { LIMITS } from "../model/limits.js";
import type { AuditResult, ResponseRecord } from "../model/outcome.js";
import { emptyProgress, type SessionProgress } from "../model/session-progress.js";
import type { Pricing } from "../model/spend.js";
import { excerpt, webUrl } from "../text/escape.js";
import { shortHash } from "../text/hash.js";
import { type Redact, redactDeep } from "../text/redact.js";
import { findingId } from "../tracking/finding-ids.js";
import { filedFindingsOf } from "../tracking/own-issues.js";
import { fleetReaderOf, readLoops } from "./fleet.js";
import { type Cycle, mayAct } from "./setup.js";

const MAX_URL_LENGTH = 500;
const MAX_REASON_LENGTH = 600;

/** Plain JSON with no secret in it, because one step of a job may hand it to another. */
export interface AuditRun extends Pick<Judgement<unknown>, "memory" | "rows" | "spend" | "responses" | "fixes"> {
  result: AuditResult;
  findings: Finding[];
  /** By the id of the condition that each has ended. */
  resolutions?: Record<string, Resolution>;
  /** True if the audit's memory (the data that it stores between cycles) did not parse, so that it ran without. */
  lostMemory?: boolean;
  /** How far the audit has now read the sessions. */
  sessionProgress?: SessionProgress;
}

/** An audit's run, with what it asks of recovery. */
export interface JudgedAudit {
  run: AuditRun;
  recovery?: RecoveryRequest;
  /** The run as it stands once its cells have been recovered. */
  withRecoveredCells?(cells: CellCheck): Promise<AuditRun>;
}

export function responsesOf(runs: AuditRun[]): ResponseRecord[] {
  return runs.flatMap(({ responses }) => responses ?? []);
}

export function memoriesOf(runs: Partial<Pick<AuditRun, "result" | "memory">>[]): Record<string, unknown> {
  return Object.fromEntries(runs.map(({ result, memory }) => [result?.id, memory]));
}

export function formatReason(text: string, redact: Redact): string {
  return excerpt(text, redact, MAX_REASON_LENGTH);
}

/** Returns undefined for an address that is too long, holds a secret or is not a web address. */
export function safeUrl(raw: string | undefined, redact: Redact): string | undefined {
  return raw && raw.length <= MAX_URL_LENGTH && redact(raw) === raw ? webUrl(raw) : undefined;
}

/** Runs the cycle's audits in order, with one pass over the sessions for all of them. */
export async function runAudits(cycle: Cycle): Promise<JudgedAudit[]> {
  const audits = cycle.registry.filter(({ id }) => !cycle.only || cycle.only.includes(id));
  const sessionPass = sessionPassFor(cycle, audits);
  // Findings repeat most of their text, and audits share their cursors. Redacting those is the slow part.
  const withMemo = { ...cycle, redact: memoize(cycle.redact) };
  const runs: JudgedAudit[] = [];
  for (const audit of audits) {
    cycle.onAudit?.(audit.id);
    const newMemory = memoriesOf(runs.map(({ run }) => run));
    runs.push(await runAudit({ ...withMemo, newMemory }, audit, sessionPass));
  }
  return runs;
}

/** Runs the watchdog's audit of itself, which judges the results of the other audits. */
export async function runSelfCheck(cycle: Cycle, runs: AuditRun[]): Promise<AuditRun> {
  const { forge, ownIssues, configFile } = cycle;
  const audit = selfAudit({
    results: runs.map(({ result }) => result),
    findings: runs.flatMap(({ findings }) => findings),
    config: {
      trust: cycle.configTrust,
      path: cycle.configOrigin?.path,
      problem: configFile && "problem" in configFile ? configFile.problem : undefined,
      change: cycle.configChange,
    },
    watchingSince: isError(ownIssues) ? undefined : ownIssues.watchStart,
    heartbeats: (scopes) =>
      isError(ownIssues) || isError(forge) ? Promise.reject(ownIssues) : forge.issues.heartbeats(scopes),
  });
  const { run } = await runAudit(cycle, audit);
  return { ...run, result: { ...run.result, selfCheck: true } };
}

/** Never throws. An audit that does not finish keeps the memory and the place in the sessions that it had. */
export async function runAudit(
  cycle: Cycle,
  audit: Audit,
  sessionPass = sessionPassFor(cycle, [audit]),
): Promise<JudgedAudit> {
  const { watch, config, redact, now } = cycle;
  const { id, judgeRecovered } = audit;
  const storedMemory = cycle.loaded.state.memory[id];
  const unfinished = (status: "skipped" | "unknown", reason: string): JudgedAudit => {
    const result = {
      id,
      status,
      reason: formatReason(reason, redact),
      unchecked: [],
      isTurnedOff: config.audits[id] === false,
    };
    return { run: { result, findings: [], memory: storedMemory } };
  };
  const settings = config.audits[id];
  if (settings === false) return unfinished("skipped", "Turned off under `audits` in the config.");

  try {
    const parsedMemory = audit.memory.safeParse(storedMemory);
    const lostMemory = storedMemory !== undefined && storedMemory !== null && !parsedMemory.success;
    const context = {
      ...{ watch, config, settings, redact, now, since: cycle.since, silences: cycle.silences, pull: cycle.pull },
      isAfterAgentStep: cycle.isAfterAgentStep,
      memory: parsedMemory.data,
      filedFindings: filedFindingsOf(cycle.ownIssues),
      acting: mayAct(cycle),
      publicIssues: cycle.public === true,
    };
    const runOf = async (judgement: Judgement<unknown>): Promise<AuditRun> => {
      const readsSessions = audit.sessionConsumer && cycle.sessions && !isError(cycle.sessions);
      // An audit may judge its other sources when the sessions cannot be read. It then keeps its place in them.
      const progress = readsSessions && (await attempt(sessionPass().progressOf(id, judgement.needsEventsAgain)));
      return { ...toRun(audit, judgement, progress && !isError(progress) ? progress : undefined, cycle), lostMemory };
    };
    const judgement = audit.judge(await audit.gather(readersOf(cycle, id, sessionPass), context), context);
    const withRecoveredCells = judgeRecovered && ((cells: CellCheck) => runOf(judgeRecovered(cells, context)));
    return { run: await runOf(judgement), recovery: judgement.recovery, withRecoveredCells };
  } catch (error) {
    return unfinished(error instanceof NotApplicable ? "skipped" : "unknown", explainError(error));
  }
}

function toRun(
  { id, rules }: Audit,
  judgement: Judgement<unknown>,
  sessionProgress: SessionProgress | undefined,
  cycle: Cycle,
): AuditRun {
  const { config, redact } = cycle;
  const { memory = null, rows, spend, fixes, reviewedPulls } = judgement;
  const isTurnedOn = ({ type = "" }: { type?: string }): boolean => config.findings[type] !== false;
  const findings = judgement.findings.filter(isTurnedOn).map((one) => toFinding(one, rules[one.type], cycle));
  const responses = judgement.responses?.map((response) => withFindingIds(response, findings));
  const unchecked = judgement.unchecked.filter(isTurnedOn).map(({ subject, reason, ...rest }) => ({
    ...rest,
    subject: subject && excerpt(subject, redact, LIMITS.excerpt),
    reason: formatReason(reason, redact),
  }));
  const resolutions = judgement.resolutions?.map(({ type, subject, by, at }) => [
    findingId(type, subject),
    { by: { text: excerpt(by.text, redact, LIMITS.excerpt), url: safeUrl(by.url, redact) }, at },
  ]);
  return {
    resolutions: resolutions && Object.fromEntries(resolutions),
    result: { id, ...statusOf(findings, unchecked, judgement.nothingChecked), unchecked, reviewedPulls },
    findings,
    ...redactDeep({ memory, sessionProgress, rows, spend, responses, fixes }, redact),
  };
}

export function requireSource<T>(source: Result<T> | undefined): T {
  if (source === undefined) throw new NotApplicable("The audit's source is not watched.");
  if (isError(source)) throw source;
  return source;
}

/** Sessions are read when the first of the audits asks for them, and not at all if none does. */
function sessionPassFor(cycle: Cycle, audits: Audit[]): () => SessionPass {
  const { memory, sessions } = cycle.loaded.state;
  const consumers: Record<string, SessionConsumer<unknown>> = {};
  const positions = { ...sessions.audits };
  for (const { id, sessionConsumer, memory: schema } of audits) {
    if (!sessionConsumer || cycle.config.audits[id] === false) continue;
    consumers[id] = sessionConsumer;
    // An audit whose memory was dropped or damaged reads the last day again, to rebuild it.
    if (!schema.safeParse(memory[id]).success) delete positions[id];
  }
  const pricing = { prices: cycle.config.prices, now: cycle.now, since: cycle.since };
  return once(() => openSessionPass(cycle, consumers, { ...sessions, audits: positions }, pricing));
}

function openSessionPass(
  cycle: Cycle,
  consumers: Record<string, SessionConsumer<unknown>>,
  progress: SessionProgress,
  pricing?: Pricing,
): SessionPass {
  const { sessions, watch, config, now, public: publicIssues = false } = cycle;
  const options = { repository: watch.repository, publicIssues, config, now, pricing, readFleet: fleetReaderOf(cycle) };
  return createSessionPass(requireSource(sessions), consumers, progress, options);
}

/** These are getters so that a source that cannot be used stops only the audits that ask for it. */
function readersOf(cycle: Cycle, auditId: string, sessionPass: () => SessionPass): Readers {
  return {
    get forge() {
      return requireSource(requireSource(cycle.forge).reader);
    },
    async configOf(file) {
      const { parseLayer } = await import("../config/load.js");
      const schema = configSchema(cycle.registry);
      return resolveConfig(schema, file ? [parseLayer(schema, file.path, file.content)] : []);
    },
    severityOf: (type) => catalogueOf(cycle.registry).get(type)?.severity,
    get loops() {
      return requireSource(cycle.loops).reader;
    },
    get cells() {
      return requireSource(cycle.cells);
    },
    namedLoops: () => readLoops(cycle),
    async heartbeats(scopes) {
      requireSource(cycle.ownIssues);
      return requireSource(cycle.forge).issues.heartbeats(scopes);
    },
    memoryOf: (id) => (cycle.config.audits[id] ? (cycle.newMemory?.[id] ?? cycle.loaded.state.memory[id]) : undefined),
    async fleet() {
      // Cells are recovered from their own evidence even if no session can be read.
      const fleet = cycle.agents && (await attempt(sessionPass().readFleet()));
      return cycle.agents && fleet && !isError(fleet) ? cellFleetOf(fleet, cycle.agents) : undefined;
    },
    hookStatus: () => cycle.agents?.hookStatus(),
    sessions: {
      readNew: async () => sessionPass().read(auditId),
      readLastDay: async (consumer, isPublic) =>
        openSessionPass({ ...cycle, public: isPublic }, { [auditId]: consumer }, emptyProgress()).read(auditId),
    },
  };
}

/** All text that leaves an audit in a finding is redacted and cut here, since agents may have written it. */
export function toFinding(
  observation: Observation,
  rule: RuleDefinition | undefined,
  { config, redact, now }: Cycle,
): Finding {
  const { type, summary, evidence, occurrence, group, cause } = observation;
  if (!rule) throw new Error(`the audit has no rule for ${type}`);
  const text = (raw: string): string => excerpt(raw, redact, LIMITS.excerpt);
  const url = (raw?: string): string | undefined => safeUrl(raw, redact);
  const subject = {
    kind: observation.subject.kind,
    id: text(observation.subject.id),
    url: url(observation.subject.url),
  };
  return {
    id: findingId(type, subject.id, occurrence && redact(occurrence)),
    type,
    severity: overridesFor(config, type).severity ?? observation.severity ?? rule.severity,
    subject,
    summary: text(summary),
    evidence: evidence.slice(0, LIMITS.evidence).map((one) => ({
      text: text(one.text),
      url: url(one.url),
      kind: one.kind,
      place: one.place && { ...one.place, path: text(one.place.path) },
    })),
    since: Math.min(observation.since ?? now, now),
    datedAt: rule.kind === "incident" && (observation.since ?? now) > now ? observation.since : undefined,
    group: group && text(group),
    cause: cause && shortHash(cause),
    muted: observation.muted || undefined,
    mutedBy: observation.mutedBy,
    runs: observation.runs && { ...observation.runs, latest: text(observation.runs.latest) },
  };
}

/** An audit does not know the ids of its findings, so its responses name them by subject and type. */
export function withFindingIds(response: ResponseRecord, findings: Finding[]): ResponseRecord {
  const { target, findings: types } = response;
  const answered = findings.filter(
    ({ type, subject }) => subject.id === target && (!types.length || types.includes(type)),
  );
  return { ...response, findings: answered.map(({ id }) => id) };
}

function statusOf(
  findings: Finding[],
  unchecked: Unchecked[],
  nothingChecked = false,
): Pick<AuditResult, "status" | "reason"> {
  if (findings.length > 0) return { status: "findings" };
  const cause = unchecked.find(({ failed }) => failed) ?? unchecked[0];
  if (!nothingChecked || !cause) return { status: "ok" };
  return { status: cause.failed ? "unknown" : "skipped", reason: cause.reason };
}
