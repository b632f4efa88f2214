// The agent-runs audit: reports agents in Actions, and headless runs, that fail or achieve nothing.
import type * as z from "zod";
import { section } from "../../../config/fields.js";
import { ignoreEvents, type SessionFleet } from "../../../fleet/read-sessions.js";
import { machineTimeZone } from "../../../model/calendar.js";
import { attempt, isError, NotApplicable, type Result } from "../../../model/errors.js";
import { conditionRule, type Observation, type Unchecked } from "../../../model/finding.js";
import { DAY } from "../../../model/time.js";
import {
  type Audit,
  type AuditContext,
  keepOpen,
  notChecked,
  notRead,
  type Readers,
  type RuleResult,
  toJudgement,
} from "../../audit.js";
import { ofUnreadFolders } from "../shared/unread.js";
import { spendSince } from "../spend/totals.js";
import { spendersOfWorkflows } from "../spend/workflows.js";
import {
  describeUnread,
  type ForgeFacts,
  gatherWorkflows,
  periodStart,
  relevantRuns,
  type WorkflowFacts,
} from "./gather.js";
import { AUDIT_ID, type Memory, memorySchema, type RunRecord, type WorkflowHistory } from "./memory.js";
import { judgeHeadlessRuns } from "./transcript-rules.js";
import { FAILED, FRUITLESS, judgeWorkflow } from "./workflow-rules.js";

const settings = section({});

const NO_AGENT = "No workflow on the default branch runs claude-code-action, codex-action, OpenCode or Copilot.";
const NO_LOGS =
  "This forge's API has no job logs, which came with Gitea 1.25 and Forgejo 16. Agents' runs are judged by their conclusion alone.";

type Context = AuditContext<z.output<typeof settings>, Memory>;

/** Either source may be unwatched or broken while the other is judged. */
interface Facts {
  forge: Result<ForgeFacts>;
  fleet: Result<SessionFleet>;
  /** True if another scope alerts on the workflows. */
  isCoveredElsewhere: boolean;
}

const rules = {
  [FAILED]: conditionRule("high", "workflow", {
    title: "An agent's runs are failing",
    when: "A workflow's latest agent runs errored, were cut off or never started the agent, even if the job is green. Also a headless run that ends so, until a later run in its folder succeeds: LOW, unless it is an execution file or under `actions/agent-run`",
    remedy:
      "If the agent was cut off, raise that limit or narrow its task. If it errored or never started, read the run's log, and check its key, credit and permissions.",
  }),
  [FRUITLESS]: conditionRule("medium", "workflow", {
    title: "An agent is paid for and delivers nothing",
    when: "Three paid runs in a row were denied tools, and left no comment, review or push",
    remedy:
      "Allow the tools that its prompt needs, with `--allowedTools` in `claude_args`, and give the job permission to write what it posts.",
  }),
};

/** Workflow runs are dated by the forge, and transcripts by this machine. */
function onForgeTime(context: Context): Context {
  return { ...context, now: context.nowForForge };
}

function costGapOf(facts: WorkflowFacts, context: Context): string | undefined {
  const { workflow, runs, unread, listGap, error } = facts;
  const isInPeriod = ({ endedAt }: { endedAt: number }): boolean => endedAt >= periodStart(context);
  if (!workflow.logsResult) return undefined;
  if (unread.some(isInPeriod)) return error?.message ?? describeUnread(facts, context);
  const hasNoFigure = ({ verdict }: RunRecord): boolean => ["unknown", "no-result", "timed-out"].includes(verdict);
  return listGap?.message ?? (runs.filter(isInPeriod).some(hasNoFigure) ? "Some runs logged no cost." : undefined);
}

function toHistory(facts: WorkflowFacts, context: Context): WorkflowHistory {
  const { workflow, runs, readAt } = facts;
  const kept = relevantRuns<RunRecord>(runs, workflow, context);
  return { workflow, runs: kept, readAt, costGap: costGapOf(facts, context) };
}

/** A source that cannot be read leaves its own findings open, and lets those of the other source resolve. */
function uncheckedSource(source: Error, kind: "workflow" | "session", context: Context): Unchecked[] {
  if (source instanceof NotApplicable) return [];
  const { workflows = [], firstFailures = {} } = context.memory ?? {};
  const remembered =
    kind === "workflow" ? workflows.map(({ workflow }) => workflow.name) : Object.values(firstFailures);
  const open = context.announced.filter(({ type, subject }) => type in rules && subject.kind === kind);
  const subjects = new Set([...remembered, ...open.map(({ subject }) => subject.id)]);
  return [...(subjects.size > 0 ? subjects : [`${kind}s`])].map((subject) => notRead(source, undefined, subject));
}

function judgeForge(forge: Facts["forge"], context: Context): RuleResult[] {
  if (isError(forge)) return uncheckedSource(forge, "workflow", context);
  const wantsLogs = !forge.hasLogs && forge.workflows.some(({ workflow }) => workflow.logsResult);
  const results = forge.workflows.flatMap((facts) => judgeWorkflow(facts, context));
  return [...results, wantsLogs ? notChecked(NO_LOGS, FRUITLESS) : undefined];
}

/** The shipped workflows for a host and for a repository both run this audit, and only the second is to alert. */
async function isCoveredElsewhere(readers: Readers, forge: Facts["forge"], context: Context): Promise<boolean> {
  const hasFinding = judgeForge(forge, context).some((result) => result && !result.isUnchecked);
  if (context.watch.scope !== "host" || !hasFinding) return false;
  const heartbeats = await attempt(readers.heartbeats(["default"]));
  return !isError(heartbeats) && context.now - (heartbeats.get("default")?.at ?? 0) < DAY;
}

/** After the agent's own step, a transcript that is missing or holds no session means that the agent never ran. */
function findMissingRun(fleet: Facts["fleet"]): Observation | undefined {
  // A gap about no one session is a path that could not be read at all.
  const gap = isError(fleet)
    ? fleet.message
    : fleet.unchecked.find(({ failed, subject }) => failed && subject === "transcripts")?.reason;
  if (!isError(fleet) && gap === undefined && fleet.rows.length > 0) return undefined;
  const summary = "The agent left no transcript, so it never started or was killed before it wrote one.";
  return { type: FAILED, subject: { kind: "workflow", id: "step" }, summary, evidence: gap ? [{ text: gap }] : [] };
}

export const agentRuns: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: AUDIT_ID,
  description: "Agents that run in Actions or headless start, finish and deliver something",
  watches: ["sessions"],
  sessionConsumer: ignoreEvents,
  settings,
  memory: memorySchema,
  rules,

  async gather(readers, context) {
    const forgeContext = onForgeTime(context);
    const forge = await attempt((async () => gatherWorkflows(readers.forge, forgeContext))());
    const fleet = await attempt(readers.sessions.readNew(ignoreEvents));
    if (isError(forge) && isError(fleet) && !context.isAfterAgentStep)
      throw forge instanceof NotApplicable ? fleet : forge;
    return { forge, fleet, isCoveredElsewhere: await isCoveredElsewhere(readers, forge, forgeContext) };
  },

  judge({ forge, fleet, isCoveredElsewhere: muted }, context) {
    const { config, memory, now, since = periodStart(context) } = context;
    const forgeContext = onForgeTime(context);
    const before = memory?.firstFailures ?? {};
    const headless = isError(fleet) ? undefined : judgeHeadlessRuns(fleet.sessions, before, context);
    const unread = isError(fleet) ? before : ofUnreadFolders(before, fleet);
    const results = [
      ...judgeForge(forge, forgeContext).map((one) => (one && !one.isUnchecked ? { ...one, muted } : one)),
      ...(isError(fleet) ? uncheckedSource(fleet, "session", context) : fleet.unchecked),
      ...(headless?.findings ?? []),
      ...Object.values(unread).map((id) => keepOpen(id, FAILED)),
      context.isAfterAgentStep ? findMissingRun(fleet) : undefined,
    ];
    const next: Memory = {
      search: isError(forge) ? memory?.search : forge.search,
      workflows: isError(forge)
        ? (memory?.workflows ?? [])
        : forge.workflows.map((one) => toHistory(one, forgeContext)),
      firstFailures: { ...unread, ...headless?.firstFailures },
    };
    const judgement = toJudgement(results, next);
    const hasVerdict = ({ workflow: { name } }: WorkflowFacts): boolean =>
      !judgement.unchecked.some(({ type, subject }) => type === undefined && subject === name);
    // A finding resolves only in an audit that has checked something, even once its workflow is gone.
    const hadWorkflows = memory?.workflows.length || context.announced.some(({ type }) => type in rules);
    const isAnyChecked =
      !isError(forge) && (forge.workflows.length > 0 ? forge.workflows.some(hasVerdict) : hadWorkflows);
    const nothingChecked = isError(fleet) && !isAnyChecked;
    const spenders = spendersOfWorkflows(next.workflows, []);
    return {
      ...judgement,
      nothingChecked,
      skipReason: NO_AGENT,
      spend:
        spenders.length > 0 ? spendSince(spenders, since, now, config.digest.timezone ?? machineTimeZone()) : undefined,
      rows: { sessions: isError(fleet) ? undefined : fleet.rows },
    };
  },
};
