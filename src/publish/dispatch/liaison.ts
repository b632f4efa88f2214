// Tells the liaison, the supervisor that deals with people, of each finding that needs one. It is told once.
import type { Config } from "../../config/schema.js";
import { type Dispatcher, type ProjectSession, parseDispatchTitle } from "../../model/dispatch.js";
import { attempt, explainError, isError } from "../../model/errors.js";
import { DISPATCH_ROLES, idsOf } from "../../model/finding.js";
import type { CycleSummary, ReportedFinding, ResponseRecord } from "../../model/outcome.js";
import { type RecoveryResult, responseFields } from "../../model/recovery.js";
import { DAY, HOUR } from "../../model/time.js";
import { isNoticeOf, liaisonPrompt } from "../../report/dispatch.js";
import type { PublishInput } from "../input.js";
import { NO_SERVER } from "./dispatch.js";

const LIAISON = "human-liaison";
/** The name, with any prefix such as `ca-`. In a title it may follow a tag or a colon, but no other words. */
const LIAISON_NAME = /(?:^|[\]:]\s*)(?:\w{1,20}-)?human[-_ ]liaison$/i;
const MAX_FINDINGS_PER_NOTICE = 50;
/** A supervisor that is started again gets a new session, and an earlier one may hold the notice. */
const MAX_SESSIONS_READ = 5;
/** The server's clock may be behind the forge's, by which a finding is dated. */
const CLOCK_ERROR = HOUR;
/** The findings for which recovery may halt an agent, which is then sent nothing more. */
const HALTING_TYPES = ["budget_exceeded", "looping_supervisor", "stuck_supervisor"];

export interface LiaisonResult {
  responses: ResponseRecord[];
  /** The ids of the unresolved findings of which the liaison has been told. */
  liaisonTold: string[];
}

/** `result` is left out if there was nothing to do. */
type Notice = { told: ReportedFinding[]; about?: ReportedFinding[]; result?: RecoveryResult };

function isLiaison({ agent = "", title = "" }: ProjectSession): boolean {
  return !parseDispatchTitle(title) && [agent, title].some((name) => LIAISON_NAME.test(name.trim()));
}

/** A fleet that expects no liaison is not reminded in every cycle that it has none. */
function unreachable(detail: string, { supervisors }: Config): Notice {
  const isExpected = supervisors.some((name) => LIAISON_NAME.test(name));
  return { told: [], result: isExpected ? { outcome: "refused", detail } : undefined };
}

function mayBeHalted({ id }: ProjectSession, { findings }: CycleSummary, { agents }: Config): boolean {
  const coversSession = ({ type, subject }: ReportedFinding): boolean =>
    HALTING_TYPES.includes(type) && (subject.id === id || subject.kind === "watchdog");
  return agents.recover.includes("halt") && findings.some(coversSession);
}

async function namedIn(
  sessions: ProjectSession[],
  findings: ReportedFinding[],
  repository: string,
  dispatcher: Dispatcher,
): Promise<ReportedFinding[]> {
  const since = Math.min(...findings.map((finding) => finding.since)) - CLOCK_ERROR;
  const prompts = (await Promise.all(sessions.map(({ id }) => dispatcher.ownPrompts(id, since)))).flat();
  return findings.filter((finding) => prompts.some((prompt) => isNoticeOf(prompt, finding, repository)));
}

/** Never sends the prompt again after an error. If it arrived all the same, the next cycle finds it in the session. */
async function sendNotice(
  session: ProjectSession,
  findings: ReportedFinding[],
  { info: { repository }, repositoryUrl }: PublishInput,
  dispatcher: Dispatcher,
): Promise<RecoveryResult> {
  await dispatcher.followUp(session.id, liaisonPrompt(findings, repository, repositoryUrl));
  for await (const _ of dispatcher.poll()) {
    const recorded = await attempt(namedIn([session], findings, repository, dispatcher));
    if (isError(recorded)) break;
    if (recorded.length > 0) return { outcome: "verified", detail: `Session ${session.id} was told.` };
  }
  return { outcome: "requested", detail: `Session ${session.id} has accepted the notice, but does not show it yet.` };
}

/** State may have been lost, so the liaison's own sessions are asked first what they have been told. */
async function notify(due: ReportedFinding[], input: PublishInput, summary: CycleSummary): Promise<Notice> {
  const { config, mayWrite } = input;
  const { dispatcher } = input.notifiers;
  if (!dispatcher) return unreachable(NO_SERVER, config);
  const sessions = (await dispatcher.projectSessions(summary.at - DAY)).filter(isLiaison).slice(0, MAX_SESSIONS_READ);
  const [latest] = sessions;
  if (!latest) return unreachable(`No session of ${LIAISON} was active in the last day. Start one.`, config);
  const told = await namedIn(sessions, due, summary.repository, dispatcher);
  const about = due.filter((finding) => !told.includes(finding)).slice(0, MAX_FINDINGS_PER_NOTICE);
  if (about.length === 0) return { told };
  const unsent = (outcome: RecoveryResult["outcome"], detail: string): Notice => ({
    told,
    about,
    result: { outcome, detail },
  });
  if (mayBeHalted(latest, summary, config))
    return unsent("waiting", `Session ${latest.id} is stuck or over a budget, and is told once that has ended.`);
  if (await dispatcher.isBlocked(latest))
    return unsent("waiting", `Session ${latest.id} waits for an answer, and is told once it has one.`);
  if (!mayWrite) return unsent("planned", `Would tell session ${latest.id}.`);
  return { told: [...told, ...about], about, result: await sendNotice(latest, about, input, dispatcher) };
}

/** Makes no request unless dispatch is on and a finding is due of which the liaison is not known to have been told. */
export async function tellLiaison(input: PublishInput, summary: CycleSummary): Promise<LiaisonResult> {
  const { state, config } = input;
  const unresolved = idsOf([...summary.findings, ...summary.lingeringFindings]);
  const earlier = (state.liaisonTold ?? []).filter((id) => unresolved.includes(id));
  const due = summary.findings.filter(
    ({ id, rule, status }) => rule.tellsLiaison && status === "due" && !earlier.includes(id),
  );
  if (due.length === 0 || !DISPATCH_ROLES.some((role) => config.dispatch[role]))
    return { responses: [], liaisonTold: earlier };
  const notice = await notify(due, input, summary).catch(
    (error): Notice => ({ told: [], result: { outcome: "failed", detail: explainError(error) } }),
  );
  const { told, about = due, result } = notice;
  return {
    responses: result ? [{ kind: "dispatch", target: LIAISON, findings: idsOf(about), ...responseFields(result) }] : [],
    liaisonTold: [...earlier, ...idsOf(told)],
  };
}
