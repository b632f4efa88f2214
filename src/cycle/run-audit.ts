// Runs audits: hands each one its readers and context, and collects its findings, memory and result.

import pLimit from "p-limit";
import type { Audit, Judgement, RecoveryRequest } from "../audits/audit.js";
import { selfAudit } from "../audits/watchdog.js";
import type { CellCheck } from "../model/cell.js";
import { memoize } from "../model/collections.js";
import { attempt, explainError, isError, NotApplicable } from "../model/errors.js";
import { type Finding, findingTypeOf, type Observation, type Resolution, type Unchecked } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { LIMITS } from "../model/limits.js";
import type { AuditResult, ResponseRecord } from "../model/outcome.js";
import type { WatchedSession } from "../model/session.js";
import type { SessionProgress } from "../model/session-progress.js";
import { excerpt } from "../text/escape.js";
import { redactDeep } from "../text/redact.js";
import { findingId } from "../tracking/finding-ids.js";
import { nowForForgeOf, timeFor } from "./clock.js";
import { formatReason, safeUrl, toFinding, withFindingIds } from "./findings.js";
import {
  announcedIn,
  auditKey,
  memberName,
  openIdsIn,
  ownerFinder,
  partsOf,
  runsIn,
  unreadRepositories,
} from "./members.js";
import { listedUnchecked } from "./open-conditions.js";
import { readersOf, type SharedReads, sessionPassFor } from "./readers.js";
import { type Cycle, type Member, mayAct } from "./setup.js";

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
  /** True if the cycle's time or the token's quota ran out before its repository had been read. */
  isOverBudget?: boolean;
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

export function memoriesOf(runs: { result: AuditResult; memory?: unknown }[]): Record<string, unknown> {
  return Object.fromEntries(runs.map(({ result, memory }) => [auditKey(result.id, result.repository), memory]));
}

export function storedMemoryOf(cycle: Cycle, { id, repository }: AuditResult): unknown {
  return (cycle.members?.find(({ watch }) => watch.repository === repository) ?? cycle).loaded.state.memory[id];
}

/** The runs of one part of the cycle. */
export function runsOf(part: Cycle, runs: AuditRun[]): AuditRun[] {
  return runs.filter(({ result }) => result.repository === memberName(part));
}

/** Runs the cycle's audits in order, with one pass over the sessions for all of them. Members run side by side. */
export async function runAudits(cycle: Cycle): Promise<JudgedAudit[]> {
  const audits = cycle.registry.filter(({ id }) => !cycle.only || cycle.only.includes(id));
  const sessionPass = sessionPassFor(cycle, audits);
  // Findings repeat most of their text, and audits share their cursors. Redacting those is the slow part.
  const [whole = cycle, ...members] = partsOf({ ...cycle, redact: memoize(cycle.redact) });
  const runPart = async (part: Cycle, shared: SharedReads): Promise<JudgedAudit[]> => {
    const runs: JudgedAudit[] = [];
    for (const audit of audits.filter((one) => runsIn(one, part))) {
      cycle.onAudit?.(audit.id);
      const newMemory = { ...cycle.newMemory, ...memoriesOf(runs.map(({ run }) => run)) };
      runs.push(await runAudit({ ...part, newMemory }, audit, shared));
    }
    const isOverBudget = cycle.members?.find(({ watch }) => watch === part.watch)?.isOverBudget() || undefined;
    return runs.map((judged) => ({ ...judged, run: { ...judged.run, isOverBudget } }));
  };

  const limit = pLimit(LIMITS.inFlight);
  const turnOf = ({ loaded }: Cycle): number => loaded.state.turn ?? 0;
  const inTurn = members.toSorted((a, b) => turnOf(a) - turnOf(b));
  const started = new Map(inTurn.map((member) => [member, limit(() => runPart(member, { sessionPass }))]));
  const ofMembers = Promise.all(members.map((member) => started.get(member) ?? [])).then((all) => all.flat());
  const memberMemory = ofMembers.then((judged) => memoriesOf(judged.map(({ run }) => run)));
  return [...(await runPart(whole, { sessionPass, memberMemory })), ...(await ofMembers)];
}

/** Runs the watchdog's audit of itself for each part of the cycle. It judges the results of the other audits. */
export function runSelfChecks(cycle: Cycle, runs: AuditRun[]): Promise<AuditRun[]> {
  const { forge, ownIssues, configFile } = cycle;
  const input = {
    soFar: { results: runs.map(({ result }) => result), findings: runs.flatMap(({ findings }) => findings) },
    unread: unreadRepositories(cycle),
    config: {
      trust: cycle.configTrust,
      path: cycle.configOrigin?.path,
      problem: configFile && "problem" in configFile ? configFile.problem : undefined,
      change: cycle.configChange,
    },
    watchingSince: isError(ownIssues) ? undefined : ownIssues.watchStart,
    heartbeats: (scopes: string[]) =>
      isError(ownIssues) || isError(forge) ? Promise.reject(ownIssues) : forge.issues.heartbeats(scopes),
  };
  const checkPart = async (part: Cycle): Promise<AuditRun> => {
    const audit = selfAudit({ ...input, results: runsOf(part, runs).map(({ result }) => result) });
    const { run } = await runAudit(part, audit, { sessionPass: sessionPassFor(part, []) });
    return { ...run, result: { ...run.result, selfCheck: true } };
  };
  return Promise.all(partsOf(cycle).map(checkPart));
}

/** A public repository keeps the findings of the host that it had open when it was watched alone, and files them. */
function hasPublicIssues({ id, rules }: Audit, cycle: Cycle): boolean {
  const getsIssue = (type: string): boolean => type in rules && rules[type]?.alert !== "only";
  const filesInPublic = (member: Member): boolean =>
    member.public === true && openIdsIn(member).map(findingTypeOf).some(getsIssue);
  return cycle.public === true || (HOST_AUDITS.includes(id) && cycle.members?.some(filesInPublic) === true);
}

/** Never throws. An audit that does not finish keeps the memory and the place in the sessions that it had. */
async function runAudit(cycle: Cycle, audit: Audit, shared: SharedReads): Promise<JudgedAudit> {
  const { watch, config, redact } = cycle;
  const now = timeFor(audit, cycle);
  const { id, judgeRecovered } = audit;
  const storedMemory = cycle.loaded.state.memory[id];
  const unfinished = (status: "skipped" | "unknown", reason: string): JudgedAudit => {
    const result = {
      id,
      repository: memberName(cycle),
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
      nowForForge: nowForForgeOf(cycle),
      isAfterAgentStep: cycle.isAfterAgentStep,
      memory: parsedMemory.data,
      announced: (HOST_AUDITS.includes(id) ? partsOf(cycle) : [cycle]).flatMap(announcedIn),
      acting: mayAct(cycle),
      publicIssues: hasPublicIssues(audit, cycle),
    };
    const runOf = async (judgement: Judgement<unknown>): Promise<AuditRun> => {
      const read = await sessionsReadBy(audit, judgement, cycle, shared);
      return { ...toRun(audit, judgement, read, cycle), lostMemory };
    };
    const judgement = audit.judge(await audit.gather(readersOf(cycle, id, shared), context), context);
    const withRecoveredCells = judgeRecovered && ((cells: CellCheck) => runOf(judgeRecovered(cells, context)));
    return { run: await runOf(judgement), recovery: judgement.recovery, withRecoveredCells };
  } catch (error) {
    return unfinished(error instanceof NotApplicable ? "skipped" : "unknown", explainError(error));
  }
}

interface SessionsRead {
  sessions?: WatchedSession[];
  sessionProgress?: SessionProgress;
}

/** An audit may judge its other sources when the sessions cannot be read. It then keeps its place in them. */
async function sessionsReadBy(
  { id, sessionConsumer }: Audit,
  { needsEventsAgain }: Judgement<unknown>,
  cycle: Cycle,
  { sessionPass }: SharedReads,
): Promise<SessionsRead> {
  if (!sessionConsumer || !cycle.sessions || isError(cycle.sessions)) return {};
  const progress = await attempt(sessionPass().progressOf(auditKey(id, memberName(cycle)), needsEventsAgain));
  return isError(progress) ? {} : { sessionProgress: progress, sessions: (await sessionPass().readFleet()).sessions };
}

/** A finding of the host is judged under the config of the repository that will file it. */
function findingsOf(
  { id, rules }: Audit,
  observations: Observation[],
  sessions: WatchedSession[],
  cycle: Cycle,
): Finding[] {
  const ownerOf = HOST_AUDITS.includes(id) ? ownerFinder(cycle) : () => cycle;
  const places = new Map(sessions.map((session) => [session.id, session.repository ?? ""]));
  const watchesRepository = cycle.watch.repository || cycle.watch.repositories;
  return observations.flatMap((observation) => {
    const { type, subject } = observation;
    const worksIn = watchesRepository && subject.kind === "session" ? places.get(subject.id) : undefined;
    const owner = ownerOf({ id: findingId(type, subject.id), worksIn });
    const isTurnedOff = owner.config.findings[type] === false || owner.config.audits[id] === false;
    return isTurnedOff ? [] : { ...toFinding(observation, rules[type], owner), worksIn };
  });
}

function toRun(audit: Audit, judgement: Judgement<unknown>, read: SessionsRead, cycle: Cycle): AuditRun {
  const { config, redact } = cycle;
  const { sessions = [], sessionProgress } = read;
  const { memory = null, rows, spend, fixes, reviewedPulls } = judgement;
  const isTurnedOn = ({ type = "" }: { type?: string }): boolean => config.findings[type] !== false;
  const findings = findingsOf(audit, judgement.findings, sessions, cycle);
  const responses = judgement.responses?.map((response) => withFindingIds(response, findings));
  const unchecked = listedUnchecked(judgement.unchecked.filter(isTurnedOn), audit, cycle).map(
    ({ subject, reason, isOnlyForOpen: _, ...rest }) => ({
      ...rest,
      subject: subject && excerpt(subject, redact, LIMITS.excerpt),
      reason: formatReason(reason, redact),
    }),
  );
  const resolutions = judgement.resolutions?.map(({ type, subject, by, at }) => [
    findingId(type, subject),
    { by: { text: excerpt(by.text, redact, LIMITS.excerpt), url: safeUrl(by.url, redact) }, at },
  ]);
  return {
    resolutions: resolutions && Object.fromEntries(resolutions),
    result: {
      ...{ id: audit.id, repository: memberName(cycle), unchecked, reviewedPulls },
      ...statusOf(findings, unchecked, judgement),
    },
    findings,
    ...redactDeep({ memory, sessionProgress, rows, spend, responses, fixes }, redact),
  };
}

function statusOf(
  findings: Finding[],
  unchecked: Unchecked[],
  { nothingChecked, skipReason }: Judgement<unknown>,
): Pick<AuditResult, "status" | "reason"> {
  if (findings.length > 0) return { status: "findings" };
  const cause = unchecked.find(({ failed }) => failed) ?? unchecked[0];
  const reason = cause?.reason ?? skipReason;
  if (!nothingChecked || reason === undefined) return { status: "ok" };
  return { status: cause?.failed ? "unknown" : "skipped", reason };
}
