// Recovers agents side by side: brings each one's log up to date, takes the action that it needs, and gives a verdict.
import { isDeepStrictEqual } from "node:util";
import { lookAt } from "../../fleet/link.js";
import type {
  AgentAttempt,
  AgentHost,
  AgentLog,
  AgentLook,
  AgentRecovery,
  AgentRecoveryRequest,
  AgentResult,
  AgentVerdict,
  Sighting,
} from "../../model/agent-recovery.js";
import { attempt, explainError, isError } from "../../model/errors.js";
import type { Finding } from "../../model/finding.js";
import type { RecoveryOptions } from "../../model/recovery.js";
import { MINUTE } from "../../model/time.js";
import { runRecovery } from "../runner.js";
import { type Case, isHeldAfterLoss, readLog, recoveryOf } from "./attempt.js";
import { type Choice, chooseAction, findingsAbout, reasonToHalt } from "./choose.js";
import { isPending, openAttempts, settled, standingHalt } from "./episode.js";
import { verdictOn } from "./verdict.js";

/** A sighting of an unchanged agent is renewed this often, so that most cycles write nothing. */
const SIGHTING_RENEWED_AFTER = 5 * MINUTE;

/** Returns the sighting to keep: a new one of a running agent, or else the one that the log has. */
async function sightingOf({ look: { agent }, log: { sighting }, host, now }: Case): Promise<Sighting | undefined> {
  const hasOwnProcess = agent.process !== undefined && agent.presence === "running" && !agent.headless;
  const isOnlyOnServer = agent.server !== undefined && agent.presence === "running" && !hasOwnProcess;
  // A session that has ended its turn on a server may later be taken up by another process.
  if (isOnlyOnServer && agent.state === "idle") return undefined;
  if (!hasOwnProcess && !(isOnlyOnServer && agent.state === "working")) return sighting;
  const isSameProcess = sighting?.pid === agent.process?.pid;
  if (sighting && isSameProcess && Math.abs(now() - sighting.at) < SIGHTING_RENEWED_AFTER) return sighting;
  const seen = { at: now(), pid: agent.process?.pid };
  if (!hasOwnProcess) return seen;
  const launch = await attempt(host.launchOf(agent));
  // An agent that dies while it is looked at must not cost its last good sighting.
  if (isError(launch)) return isSameProcess && sighting?.launch ? sighting : { ...seen, obstacle: launch.message };
  return { ...seen, launch };
}

/** Changes the log under its lock, unless another run holds it. Nothing is locked if there is nothing to change. */
async function updateLog(subject: Case, change: (log: AgentLog) => AgentLog): Promise<void> {
  const { host, look } = subject;
  const asStored = (log: unknown): unknown => JSON.parse(JSON.stringify(log));
  if (isDeepStrictEqual(asStored(change(subject.log)), asStored(host.logs.read(look.agent.id)))) return;
  await host.logs.withLock(look.agent.id, false, async () => {
    subject.log = change(readLog(subject));
    await host.logs.write(look.agent.id, subject.log);
  });
}

/** Settles the attempt that an earlier run left pending, and returns its result if that is now known. */
async function settlePending(subject: Case): Promise<AgentResult[]> {
  const { host, look, log } = subject;
  if (!log.attempts.some(isPending)) return [];
  const settle = async (): Promise<AgentAttempt[]> => {
    // The run that made the attempt may have finished since this cycle read the agent.
    subject.look = (await host.lookAgain(look)) ?? look;
    const before = readLog(subject);
    const attempts = before.attempts.map((one) => (isPending(one) ? settled(one, subject.look, subject.now()) : one));
    subject.log = { ...before, attempts };
    await host.logs.write(look.agent.id, subject.log);
    return attempts.filter((one) => !before.attempts.includes(one));
  };
  return ((await host.logs.withLock(look.agent.id, true, settle)) ?? []).map(({ action, finding, failure }) => ({
    ...{ action, finding },
    outcome: failure === undefined ? "verified" : "failed",
    detail: failure ?? "Its record now shows that the earlier attempt took effect.",
  }));
}

/** A silence holds recovery back if it covers the finding, or names the agent or its cell. */
function withAgentSilences(options: RecoveryOptions, { agent }: AgentLook): RecoveryOptions {
  const names = [
    { kind: "session", id: agent.id } as const,
    ...(agent.cell ? [{ kind: "cell", id: agent.cell.id } as const] : []),
  ];
  return {
    ...options,
    isSilenced: (trouble) => [trouble.subject, ...names].some((subject) => options.isSilenced({ ...trouble, subject })),
  };
}

/** Returns what to do now, and whether the agent is to be kept from working. */
function decide(
  { look, log: { attempts } }: Case,
  findings: Finding[],
  { actions }: AgentRecoveryRequest,
  { isSilenced }: RecoveryOptions,
): { choice?: Choice; isKeptIdle: boolean } {
  const unsilenced = findings.filter((finding) => !isSilenced(finding));
  const haltFor = actions.includes("halt") ? reasonToHalt(look, unsilenced, attempts) : undefined;
  const isKeptIdle = haltFor !== undefined || standingHalt(attempts, look) !== undefined;
  if (attempts.some(isPending)) return { isKeptIdle };
  if (!isKeptIdle) return { choice: chooseAction(look, findings, actions), isKeptIdle };
  const mustHalt = haltFor && look.agent.state === "working";
  return { choice: mustHalt ? { action: "halt", finding: haltFor } : undefined, isKeptIdle };
}

async function recoverAgent(
  subject: Case,
  request: AgentRecoveryRequest,
  options: RecoveryOptions,
): Promise<AgentVerdict> {
  const { actions, judgedTypes, mayTakeNotes } = request;
  const judged = subject.look;
  const findings = findingsAbout(judged, request);
  const results = options.acting ? await settlePending(subject) : [];
  const withoutEnded = (log: AgentLog): AgentLog => ({
    ...log,
    attempts: openAttempts(log.attempts, { look: judged, findings, judgedTypes, now: subject.now() }),
    lostAt: isHeldAfterLoss(log, subject.now()) ? log.lostAt : undefined,
  });
  const stored = subject.log;
  Object.assign(subject, { look: judged, log: withoutEnded(stored) });

  // An attempt that was settled just now may have changed the agent since it was judged.
  const { choice, isKeptIdle } = decide(subject, findings, request, options);
  if (choice && results.length === 0)
    results.push({
      ...choice,
      ...(await runRecovery(recoveryOf(choice, subject, stored), options, {
        now: subject.now,
        pause: subject.host.pause,
      })),
    });
  const verdict = verdictOn(subject, { findings, results, isKeptIdle, judgedTypes });

  if (actions.length === 0 || !mayTakeNotes) return verdict;
  const sighting = actions.includes("resume") ? await sightingOf(subject) : undefined;
  const isNew = sighting !== subject.log.sighting;
  const noted = await attempt(
    updateLog(subject, (log) => ({
      ...(options.acting && !choice ? withoutEnded(log) : log),
      ...(isNew && { sighting }),
    })),
  );
  return isError(noted) ? { ...verdict, warning: noted.message } : verdict;
}

export function agentRecovery(host: AgentHost): AgentRecovery {
  return {
    async recover(request, options) {
      const { agents: fleet } = request;
      const now = options.acting ? host.now : (): number => request.now;
      const recoverOne = async (look: AgentLook): Promise<AgentVerdict> => {
        try {
          const subject = { look, fleet, host, now };
          return await recoverAgent({ ...subject, log: readLog(subject) }, request, withAgentSilences(options, look));
        } catch (error) {
          const warning = request.actions.length > 0 ? explainError(error) : undefined;
          return { agent: look.agent, results: [], answering: [], warning };
        }
      };
      const looks = fleet.flatMap(({ id }) => lookAt(id, request) ?? []);
      const verdicts = await Promise.all(looks.map(recoverOne));
      if (options.acting && request.actions.length > 0) await host.logs.removeOld(fleet.map(({ id }) => id));
      return verdicts;
    },
  };
}
