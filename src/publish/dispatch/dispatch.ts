// The step of publishing that sends OpenCode agents to work on findings, and reports how each dispatch went.
import type { Config } from "../../config/schema.js";
import { groupBy } from "../../model/collections.js";
import { DISPATCH_TITLE_MARK } from "../../model/dispatch.js";
import { attempt, explainError, isError } from "../../model/errors.js";
import { type DispatchRole, idsOf } from "../../model/finding.js";
import type { CycleSummary, ReportedFinding, ResponseRecord } from "../../model/outcome.js";
import { type RecoveryResult, responseFields } from "../../model/recovery.js";
import { DAY } from "../../model/time.js";
import { dispatchPrompt } from "../../report/dispatch.js";
import type { DispatchRecord } from "../../state/schema.js";
import { findingId } from "../../tracking/finding-ids.js";
import type { PublishInput } from "../input.js";
import { type Dispatch, type DispatchContext, readDispatches } from "./history.js";
import { needsAgent, planRole } from "./plan.js";
import { awaitAnswer, checkAgentExists, type DispatchRequest, openSession, sendPrompt } from "./start.js";

export const NO_SERVER = "No OpenCode server was given. Pass --opencode URL, or set the action's opencode input.";

export interface DispatchResult {
  responses: ResponseRecord[];
  records: DispatchRecord[];
  agentsStarted: number;
  /** The findings for which no more agents are sent, and why. */
  needsHuman: { finding: ReportedFinding; reason: string }[];
}

function responseFor(role: DispatchRole, findings: string[], result: RecoveryResult, config: Config): ResponseRecord {
  const fields = responseFields(result);
  // A dispatch is `done` only once its agent has answered.
  const status = result.outcome === "requested" ? "planned" : fields.status;
  return { kind: "dispatch", target: agentFor(role, config), findings, ...fields, status };
}

function agentFor(role: DispatchRole, config: Config): string {
  return config.dispatch[role] || role;
}

function resultOf({ session, stage, reason }: Dispatch): RecoveryResult {
  if (stage === "answered") return { outcome: "verified", detail: `The agent answered in session ${session}.` };
  if (stage === "failed") {
    const advice = "Check the agent's model and provider in OpenCode.";
    return { outcome: "failed", detail: `Session ${session} ended with no answer (${reason}). ${advice}` };
  }
  return { outcome: "requested", detail: `Session ${session} has its prompt, but has not answered yet.` };
}

/** Handles the roles (such as test-skipper) one at a time, so that the caps count the agents just started. */
async function dispatchRoles(
  findingsByRole: [DispatchRole, ReportedFinding[]][],
  isRelevant: (record: DispatchRecord) => boolean,
  { state, repositoryUrl, mayWrite }: PublishInput,
  context: DispatchContext,
): Promise<DispatchResult> {
  const { repository, config, now, dispatcher } = context;
  const sessions = await dispatcher.sessions(DISPATCH_TITLE_MARK);
  const listedIds = sessions.map(({ id }) => id);
  const earlier = await readDispatches(state.dispatches, sessions, isRelevant, context);
  let history = earlier;
  const prompted: Dispatch[] = [];
  const responses: ResponseRecord[] = [];
  const needsHuman: DispatchResult["needsHuman"] = [];

  function updateHistory(latest: Dispatch): Dispatch {
    history = [...history.filter(({ session }) => session !== latest.session), latest];
    return latest;
  }

  /** Returns nothing if the prompt was sent, since its result is known only after the wait for an answer. */
  async function startAgent(request: DispatchRequest): Promise<RecoveryResult | undefined> {
    await checkAgentExists(request, dispatcher);
    if (!mayWrite) return { outcome: "planned", detail: `Would start a session for the ${request.role} role.` };
    const opened = await openSession(request, history, listedIds, context);
    if (!opened) return { outcome: "waiting", detail: "An overlapping run has just sent an agent." };
    updateHistory(opened);
    const prompt = dispatchPrompt(request.role, request.findings, repository, repositoryUrl);
    await sendPrompt(opened.session, request.agent, prompt, dispatcher);
    prompted.push(updateHistory({ ...opened, stage: "prompted" }));
    return undefined;
  }

  for (const [role, findings] of findingsByRole) {
    const { accepted, refused } = planRole(role, findings, { history, config, now });
    for (const group of groupBy(refused, ({ detail }) => detail).values())
      responses.push(responseFor(role, idsOf(group.map(({ finding }) => finding)), group[0], config));
    needsHuman.push(
      ...refused.filter((one) => one.needsHuman).map(({ finding, detail }) => ({ finding, reason: detail })),
    );
    const [worst, ...others] = accepted;
    if (!worst) continue;
    const result = await startAgent({ role, agent: agentFor(role, config), findings: [worst, ...others] }).catch(
      (error): RecoveryResult => ({ outcome: "failed", detail: explainError(error) }),
    );
    if (result) responses.push(responseFor(role, idsOf(accepted), result, config));
  }

  const awaited = (await Promise.all(prompted.map((entry) => awaitAnswer(entry, dispatcher)))).map(updateHistory);
  const lateOutcomes = earlier.filter(({ stage, storedStage }) => storedStage === "prompted" && stage !== "prompted");
  // A session that another run has created but not yet prompted is not stored, or our next cycle would delete it.
  const toStore = history.filter((entry) => entry.stage !== "created" || entry.storedStage || !earlier.includes(entry));
  const outcomes = [...lateOutcomes, ...awaited].map((entry) =>
    responseFor(entry.role, Object.keys(entry.episodes ?? {}), resultOf(entry), config),
  );
  return {
    responses: [...outcomes, ...responses],
    records: toStore.map(({ busy, activeAt, storedStage, reason, ...record }) => record),
    agentsStarted: awaited.filter(({ stage }) => stage !== "failed").length,
    needsHuman,
  };
}

/**
 * Sends an agent for each role that has work. Makes no request if there is no work and no answer is outstanding.
 * `summary` is taken after this cycle's issues were written, so that a prompt can link to a new issue.
 */
export async function dispatch(input: PublishInput, summary: CycleSummary): Promise<DispatchResult> {
  const { state, fixes, config } = input;
  const { dispatcher } = input.notifiers;
  const { repository, catalogue, findings, lingeringFindings, at: now } = summary;
  // A finding that the watchdog fixes itself needs no agent.
  const fixableIds = new Set(fixes.map(({ type, issue }) => findingId(type, String(issue))));
  const candidates = findings.filter((finding) => needsAgent(finding, config, now) && !fixableIds.has(finding.id));
  const findingsByRole = [...groupBy(candidates, ({ rule }) => rule.dispatch as DispatchRole)];
  const unresolvedIds = new Set(idsOf([...findings, ...lingeringFindings]));
  // A dispatch matters while it counts towards the day's caps, or while one of its findings may be unresolved.
  const isRelevant = ({ at, episodes }: DispatchRecord): boolean =>
    Math.abs(now - at) < DAY ||
    (episodes ? Object.keys(episodes).some((id) => unresolvedIds.has(id)) : candidates.length > 0);
  const records = state.dispatches.filter(isRelevant);
  const noneSent = (outcome: RecoveryResult["outcome"], detail: string): DispatchResult => {
    const responses = findingsByRole.map(([role, group]) =>
      responseFor(role, idsOf(group), { outcome, detail }, config),
    );
    return { responses, records, agentsStarted: 0, needsHuman: [] };
  };
  if (!dispatcher) return noneSent("refused", NO_SERVER);
  if (candidates.length === 0 && !records.some(({ stage }) => stage === "prompted")) return noneSent("refused", "");
  const context = { repository, catalogue, config, now, dispatcher };
  // Only reading the history can fail here. A failure to start an agent becomes that role's response.
  const result = await attempt(dispatchRoles(findingsByRole, isRelevant, input, context));
  return isError(result) ? noneSent("failed", result.message) : result;
}
