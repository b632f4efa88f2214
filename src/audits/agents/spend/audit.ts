// The spend audit: adds up what agents have cost, and reports budgets and subscriptions' limits that are running out.
import * as z from "zod";
import { section } from "../../../config/fields.js";
import { ignoreEvents, type SessionFleet } from "../../../fleet/read-sessions.js";
import type { UnreadSession } from "../../../fleet/unread-sessions.js";
import { machineTimeZone } from "../../../model/calendar.js";
import { NotApplicable } from "../../../model/errors.js";
import { conditionRule, type Unchecked } from "../../../model/finding.js";
import type { Loop } from "../../../model/loop.js";
import { UNKNOWN_MODEL } from "../../../model/spend.js";
import { DAY, inFuture } from "../../../model/time.js";
import { formatList, pluralize } from "../../../text/format.js";
import { type Audit, keepOpen, notChecked, type RuleResult, toJudgement } from "../../audit.js";
import { AUDIT_ID as AGENT_RUNS, memorySchema as runsSchema, type WorkflowHistory } from "../agent-runs/memory.js";
import { memorySchema as loopsSchema } from "../loops/memory.js";
import { judgePeriodBudget, judgeSessionBudget } from "./budgets.js";
import { findNearQuotas } from "./quota.js";
import { type Family, familiesOf, type Spender, withLoops } from "./spenders.js";
import { chargesSince, spendSince, unpricedModels } from "./totals.js";
import { spendersOfWorkflows } from "./workflows.js";

const settings = section({});

/** The keys of the budgets that were set, if any was. */
const memory = z.object({ budgets: z.array(z.string()) }).nullable();

interface Facts {
  /** Absent if only loops or workflows are watched. */
  fleet?: SessionFleet;
  loops: Loop[];
  /** True if a loop that was running up a cost could not be read. */
  hidesLoops: boolean;
  workflows: WorkflowHistory[];
}

const rules = {
  budget_nearing: conditionRule("medium", "session", {
    title: "Spending is near a budget",
    when: "A session with its children, the last 60 minutes or the last 24 hours has cost 80% of its entry in `budgets`",
    remedy: "Check that the work is worth its cost. If it is, raise that entry of `budgets`.",
    alert: "only",
  }),
  budget_exceeded: conditionRule("high", "session", {
    title: "A budget is used up",
    when: "The same, at 100%. It replaces `budget_nearing`",
    remedy: "Stop the agents that are spending it, or raise that entry of `budgets`.",
    alert: "only",
  }),
  quota_nearing: conditionRule("low", "watchdog", {
    title: "A subscription's usage limit is nearly reached",
    when: "A window of the limit is 90% used, where the agent's program records that",
    remedy: "Run fewer agents until the reset, or expect them to wait for it.",
    alert: "only",
  }),
};

/** What the totals leave out. With a budget that is a failure, since money may be spent past it unseen. */
function uncounted(
  families: Family[],
  spenders: Spender[],
  since: number,
  now: number,
  hasBudget: boolean,
): Unchecked[] {
  const unpriced = unpricedModels(spenders.flatMap(({ charges }) => chargesSince(charges, since, now)));
  const names = formatList(
    unpriced.map((model) => (model === UNKNOWN_MODEL ? `"${model}" (no model is recorded)` : model)),
  );
  const noPrice = `There is no price for ${names}, so no budget counts that use. Add it under prices in the config.`;
  const sessions = families.flatMap((family) => (family.lastActiveAt >= since ? family.sessions : []));
  const gaps = sessions.flatMap(({ name, spend }) => [
    spend?.unusable &&
      `The cost of ${name} leaves out ${pluralize(spend.unusable, "record")} whose usage is missing, negative or absurd.`,
    spend?.charges.some(({ at }) => inFuture(at, now)) &&
      `Some of the cost of ${name} is dated in the future, and is in no period's total. Check the agent machine's clock.`,
  ]);
  const reasons = [hasBudget && unpriced.length > 0 && noPrice, ...gaps];
  return reasons.flatMap((reason) => (reason ? { ...notChecked(reason, undefined, "costs"), failed: hasBudget } : []));
}

/** Several repositories may each have a workflow of the same name. */
function withRepository(history: WorkflowHistory, repository: string | undefined): WorkflowHistory {
  const { workflow } = history;
  return repository ? { ...history, workflow: { ...workflow, name: `${repository} ${workflow.name}` } } : history;
}

function uncountedRuns({ workflow, costGap }: WorkflowHistory): Unchecked | [] {
  return costGap ? notChecked(`The cost of ${workflow.name} is incomplete. ${costGap}`, undefined, "costs") : [];
}

/** A report on the state of a watchdog that has budgets must not call them met because it was given another config. */
function budgetsLeftOut(remembered: string[], keys: string[]): Unchecked[] {
  const reason = "The watchdog that keeps this state has a budget that this config lacks. Pass the same config.";
  return remembered.every((key) => keys.includes(key))
    ? []
    : ["budget_nearing", "budget_exceeded"].map((type) => notChecked(reason, type));
}

/**
 * A session that could not be read may be what keeps the hour or the day over its budget. A source in which none was
 * ever seen, such as a folder that does not exist, had no part in that.
 */
function uncheckedPeriods(fleet: SessionFleet | undefined, periods: string[]): Unchecked[] {
  const gap = fleet?.hidesSessions && fleet.unchecked.find(({ failed }) => failed);
  return gap ? periods.map((period) => ({ ...gap, subject: period })) : [];
}

function unreadQuotas({ source, quotaWindows }: UnreadSession): Unchecked[] {
  return quotaWindows.map((window) => keepOpen(`${source} ${window}`, "quota_nearing"));
}

export const spend: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "spend",
  description: "Agents stay within their budgets, and their subscriptions have room left",
  watches: ["sessions", "loops"],
  sessionConsumer: ignoreEvents,
  settings,
  memory,
  rules,

  async gather(readers) {
    const found = await readers.namedLoops();
    const loops = found.filter(({ cost }) => cost !== undefined);
    const readKeys = new Set(found.flatMap(({ key, state }) => (state === "unknown" ? [] : key)));
    const hidesLoops = (await readers.memoriesOf("loops"))
      .flatMap(({ memory }) => Object.entries(loopsSchema.safeParse(memory).data ?? {}))
      .some(([key, { active, cost, goneAt }]) => active && cost && goneAt === undefined && !readKeys.has(key));
    const histories = (await readers.memoriesOf(AGENT_RUNS)).flatMap(({ repository, memory }) =>
      (runsSchema.safeParse(memory).data?.workflows ?? []).map((history) => withRepository(history, repository)),
    );
    const workflows = histories.filter(({ workflow, runs, costGap }) => workflow.logsResult && (runs[0] || costGap));
    const fleet = await readers.sessions.readNew(ignoreEvents).catch((error: unknown) => {
      if (error instanceof NotApplicable && loops.length + workflows.length > 0) return undefined;
      throw error;
    });
    return { fleet, loops, hidesLoops, workflows };
  },

  judge({ fleet, loops, hidesLoops, workflows }, context) {
    const { config, now, since = now - DAY } = context;
    const { budgets } = config;
    const keys = Object.entries(budgets).flatMap(([key, budget]) => (budget ? key : []));
    const sessions = fleet ? [...fleet.sessions, ...fleet.unknownSessions] : [];
    const families = familiesOf(sessions);
    const spenders = [...withLoops(families, loops), ...spendersOfWorkflows(workflows, families)];
    const current = families.filter(({ lastActiveAt }) => now - lastActiveAt <= DAY);
    const periods = (["hour", "day"] as const).filter((key) => budgets[key]);
    const results: RuleResult[] = [
      ...current.map((family) => (budgets.session ? judgeSessionBudget(family, budgets.session) : undefined)),
      ...periods.map((key) => judgePeriodBudget(spenders, key, budgets[key] ?? "", now)),
      ...findNearQuotas(sessions, now),
      ...uncounted(families, spenders, since, now, keys.length > 0),
      ...(context.since === undefined ? [] : budgetsLeftOut(context.memory?.budgets ?? [], keys)),
      ...uncheckedPeriods(fleet, periods),
      ...(hidesLoops ? periods.map((period) => keepOpen(period)) : []),
      ...(fleet?.unread.flatMap(unreadQuotas) ?? []),
      ...workflows.flatMap(uncountedRuns),
      ...(fleet?.unchecked ?? []),
    ];
    return {
      ...toJudgement(results, keys.length > 0 ? { budgets: keys } : null),
      spend: spendSince(spenders, since, now, config.digest.timezone ?? machineTimeZone()),
      rows: { sessions: fleet?.rows },
      recovery: { agents: fleet },
    };
  },
};
