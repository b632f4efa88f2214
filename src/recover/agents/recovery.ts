// Recovers agents side by side: brings each one's log up to date, takes the action that it needs, and gives a verdict.
import { looksOf } from "../../fleet/link.js";
import type {
  AgentHost,
  AgentLog,
  AgentLook,
  AgentRecovery,
  AgentRecoveryRequest,
  AgentVerdict,
} from "../../model/agent-recovery.js";
import { attempt, explainError, isError, type Result } from "../../model/errors.js";
import type { Finding } from "../../model/finding.js";
import type { RecoveryOptions } from "../../model/recovery.js";
import { runRecovery } from "../runner.js";
import { recoveryOf } from "./attempt.js";
import { type Choice, chooseAction, findingsAbout, isRecoverable, reasonToHalt } from "./choose.js";
import { type AgentContext, readLog, settlePending, updateLog, wasLogLostRecently } from "./context.js";
import { activeHalt, isPending, openAttempts } from "./episode.js";
import { sightingOf } from "./sighting.js";
import { verdictOn } from "./verdict.js";

/** A silence holds recovery back if it covers the finding, or names the agent or its cell. */
function withAgentSilences(options: RecoveryOptions, { agent }: AgentLook): RecoveryOptions {
  const names = [
    { kind: "session", id: agent.id } as const,
    ...(agent.cell ? [{ kind: "cell", id: agent.cell.id } as const] : []),
  ];
  return {
    ...options,
    silenceOf(trouble) {
      const silences = [trouble.subject, ...names].flatMap(
        (subject) => options.silenceOf({ ...trouble, subject }) ?? [],
      );
      return silences.find(({ source }) => source === "config") ?? silences[0];
    },
  };
}

/** A snooze or a pause does not stop a halt, since a budget must hold all the same. */
function forHalt(options: RecoveryOptions): RecoveryOptions {
  const silenceOf: RecoveryOptions["silenceOf"] = (trouble) => {
    const silence = options.silenceOf(trouble);
    return silence?.source === "config" ? silence : undefined;
  };
  return { ...options, silenceOf };
}

/** Returns what to do now, and whether the agent is to be kept from working. */
function decide(
  { look, log: { attempts } }: AgentContext,
  findings: Finding[],
  { actions }: AgentRecoveryRequest,
  options: RecoveryOptions,
): { choice?: Choice; isKeptIdle: boolean } {
  const unsilenced = findings.filter((finding) => !forHalt(options).silenceOf(finding));
  const haltFor = actions.includes("halt") ? reasonToHalt(look, unsilenced, attempts) : undefined;
  const isKeptIdle = haltFor !== undefined || activeHalt(attempts, look) !== undefined;
  if (attempts.some(isPending)) return { isKeptIdle };
  if (!isKeptIdle) return { choice: chooseAction(look, findings, actions), isKeptIdle };
  const mustHalt = haltFor && look.agent.state === "working";
  return { choice: mustHalt ? { action: "halt", finding: haltFor } : undefined, isKeptIdle };
}

/** Stores a new sighting, and whatever `tidy` makes of the rest of the log. */
async function storeSighting(
  context: AgentContext,
  mayResume: boolean,
  tidy: (log: AgentLog) => AgentLog,
): Promise<Result<void>> {
  const sighting = mayResume ? await sightingOf(context) : undefined;
  const change = sighting === context.log.sighting ? {} : { sighting };
  return attempt(updateLog(context, (log) => ({ ...tidy(log), ...change })));
}

async function recoverAgent(
  context: AgentContext,
  request: AgentRecoveryRequest,
  options: RecoveryOptions,
): Promise<AgentVerdict> {
  const { actions, judgedTypes, mayTakeNotes } = request;
  const judged = context.look;
  const findings = findingsAbout(judged, request);
  const results = options.acting ? await settlePending(context) : [];
  const withoutEnded = (log: AgentLog): AgentLog => ({
    ...log,
    attempts: openAttempts(log.attempts, { look: judged, findings, judgedTypes, now: context.now() }),
    lostAt: wasLogLostRecently(log, context.now()) ? log.lostAt : undefined,
  });
  const stored = context.log;
  Object.assign(context, { look: judged, log: withoutEnded(stored) });

  const { choice, isKeptIdle } = decide(context, findings, request, options);
  // An attempt that was settled just now may have changed the agent since it was judged.
  if (choice && results.length === 0) {
    const allowed = choice.action === "halt" ? forHalt(options) : options;
    results.push({ ...choice, ...(await runRecovery(recoveryOf(choice, context, stored), allowed, context)) });
  }
  const verdict = verdictOn(context, { findings, results, isKeptIdle, judgedTypes });
  if (actions.length === 0 || !mayTakeNotes) return verdict;

  const tidy = options.acting && !choice ? withoutEnded : (log: AgentLog): AgentLog => log;
  const noted = await storeSighting(context, actions.includes("resume"), tidy);
  return isError(noted) ? { ...verdict, warning: noted.message } : verdict;
}

export function agentRecovery(host: AgentHost): AgentRecovery {
  return {
    async recover(given, options) {
      const request = { ...given, findings: given.findings.filter(isRecoverable) };
      const { agents: fleet } = request;
      const now = options.acting ? host.now : (): number => request.now;
      const recoverOne = async (look: AgentLook): Promise<AgentVerdict> => {
        try {
          const context = { look, fleet, host, now, pause: host.pause };
          return await recoverAgent({ ...context, log: readLog(context) }, request, withAgentSilences(options, look));
        } catch (error) {
          const warning = request.actions.length > 0 ? explainError(error) : undefined;
          return { agent: look.agent, results: [], answering: [], warning };
        }
      };
      const verdicts = await Promise.all(looksOf(request).map(recoverOne));
      if (options.acting && request.actions.length > 0) await host.logs.removeOld(fleet.map(({ id }) => id));
      return verdicts;
    },
  };
}
