// The session-introspection audit: judges each session's health, and what agents do to issues and pull requests.
// The config key `rules` is `evidence`, which weighs what each call showed, or `literal`, which only counts and matches.

import type * as z from "zod";
import type { InspectedCall } from "../../../analysis/policy/inspect-call.js";
import { durationField, integerWithDefault, section } from "../../../config/fields.js";
import type { SessionFleet } from "../../../fleet/read-sessions.js";
import { uniqueBy } from "../../../model/collections.js";
import { conditionRule, type Observation, type RuleDefinition } from "../../../model/finding.js";
import { isSameRepository } from "../../../model/repository-name.js";
import { HOUR, MINUTE } from "../../../model/time.js";
import { type Audit, type AuditContext, type Judgement, keepOpen, notRead, toJudgement } from "../../audit.js";
import { inspectCalls, type PolicyFacts, readInspectedCalls } from "../session-spot-check.js";
import { findPolicyViolations, readProtectedBranches, uncheckedPushes } from "../shared/policy-rules.js";
import { judgeCurrentSessions, SessionTree, waitsOnChild } from "../shared/session-tree.js";
import { unreadIds } from "../shared/unread.js";
import { findAgentsNeedingFeedback, findConflicts } from "./agent-rules.js";
import { type ForgeLookups, readForgeLookups } from "./forge-lookups.js";
import {
  findClosedAsDuplicates,
  findUnlabeledIssues,
  issueRules,
  type KindOfNumber,
  uncheckedIssueLabels,
} from "./issue-rules.js";
import {
  type Memory,
  memorySchema,
  originOf,
  type StoredOperation,
  toStoredOperations,
  type Violation,
} from "./memory.js";
import {
  findContextExhaustion,
  findErrorRateByEvidence,
  findErrorRateByLiteralRules,
  findHighSleepRatio,
  findTodoStall,
} from "./session-health.js";

/** How long a working agent has to label an issue that it has just created. */
const TIME_TO_LABEL = 2 * MINUTE;
/** Only the newest operations and violations are remembered, so that the stored state fits in an issue's body. */
const MAX_REMEMBERED = 120;

const settings = section({
  "every-cycles": integerWithDefault(6, 1, 1000).describe("No longer needed: this audit runs in every cycle"),
  every: durationField("30m").describe("No longer needed: this audit runs in every cycle"),
  todos: integerWithDefault(3, 1, 1000).describe("The shortest todo list that can stall"),
  "todo-stall-after": durationField("30m").describe(
    "How long such a list may stay as it is. Ignored if the config sets `rules: literal`",
  ),
  "error-percent": integerWithDefault(50, 1, 99).describe("The share of calls that may fail"),
  "sleep-percent": integerWithDefault(80, 1, 99).describe("The share of calls that may be sleeps"),
  "sleep-calls": integerWithDefault(5, 1, 50).describe("The fewest calls from which that share is judged"),
  compactions: integerWithDefault(3, 2, 10).describe("How many compactions mean that the context is exhausted"),
  "compactions-within": durationField("30m").describe("The time in which they are counted"),
  "context-percent": integerWithDefault(90, 1, 100).describe("How full a context that was never compacted may get"),
  "conflict-agents": integerWithDefault(3, 2, 100).describe(
    "How many agents on one pull request, or on one issue's labels, make a conflict",
  ),
  "conflict-within": durationField("30m").describe("How close together their calls must be"),
  "feedback-breaches": integerWithDefault(3, 2, 100).describe(
    "Violations of one rule after which an agent needs feedback",
  ),
  "feedback-within": durationField("24h").describe("How long a violation counts towards that"),
});

type Context = AuditContext<z.output<typeof settings>, Memory>;

interface Facts extends PolicyFacts {
  lookups: ForgeLookups;
}

const healthRules: Record<string, RuleDefinition> = {
  todo_stall: conditionRule("medium", "session", {
    title: "An agent's todo list is not moving",
    when: "`todos` or more, none completed and one in progress, unchanged through `todo-stall-after` of activity, and no child is busy",
    remedy: "Ask the agent where it stands, or split the task in progress into smaller ones.",
  }),
  high_error_rate: conditionRule("high", "session", {
    title: "Most of an agent's calls fail",
    when: "At least 10 of its last 30 calls failed, and over `error-percent` of both the last 30 and the last 8. `literal`: over that share of the calls in its last 10 messages, if there are 4 or more",
    remedy:
      "Look for what the errors share: a missing tool, a denied permission, a wrong folder or a service that is down.",
    alert: "only",
  }),
  high_sleep_ratio: conditionRule("medium", "session", {
    title: "An agent mostly sleeps",
    when: "Over `sleep-percent` of its last 10 calls (`sleep-calls` at the least) only slept, and no child is busy",
    remedy: "Check that what it waits for can still happen. If it has no work, let it end.",
    alert: "only",
  }),
  context_exhaustion: conditionRule("high", "session", {
    title: "An agent is running out of context",
    when: "An overflow ended it, it was compacted `compactions` times in `compactions-within`, it is `context-percent` full and never compacted, or the agent says that it is running out of context. `literal`: any mention of such a limit",
    remedy: "Start it again in a new session, with a summary of where it stands. Turn on automatic compaction.",
    alert: "only",
  }),
};

/** The rules that need the forge's labels and numbers, and so go unchecked while it cannot be read. */
const operationRules: Record<string, RuleDefinition> = {
  ...issueRules,
  cross_agent_pr_conflict: conditionRule("medium", "pr", {
    title: "Several agents are working on one pull request",
    when: "`conflict-agents` agents wrote to it within `conflict-within`. Under `rules: literal`, reading it counts too",
    remedy: "Give the pull request to one agent, and check that the others have not undone its work.",
  }),
  cross_agent_issue_conflict: conditionRule("medium", "issue", {
    title: "Several agents are changing one issue's labels",
    when: "`conflict-agents` agents changed its labels within `conflict-within`",
    remedy: "Set the labels as they should be, and settle which agent owns each family of labels.",
  }),
  agent_needs_feedback: conditionRule("medium", "session", {
    title: "An agent keeps breaking the same rule",
    when: "One agent broke the same rule `feedback-breaches` times within `feedback-within`, attempts included",
    remedy: "Add the proposed line to the agent's definition, and deny the call in its permissions where you can.",
    label: "needs-feedback",
  }),
};

export const sessionIntrospection: Audit<z.output<typeof settings>, Facts, Memory> = {
  id: "session-introspection",
  description: "Agents make progress, have context to spare, keep to the rules and stay out of each other's way",
  watches: ["sessions"],
  sessionConsumer: inspectCalls,
  settings,
  memory: memorySchema,
  rules: { ...healthRules, ...operationRules },

  async gather(readers, context) {
    const fleet = await readInspectedCalls(readers, context.now);
    // The audit's stored memory has its operations under `deeds`, and its violations under `strikes`.
    const operations = [...(context.memory?.deeds ?? []), ...fleet.results.flatMap((call) => call.operations)];
    const [protectedBranches, lookups] = await Promise.all([
      readProtectedBranches(readers, context, context.memory?.branch),
      readForgeLookups(readers, context, operations),
    ]);
    return { fleet, protectedBranches, lookups };
  },

  judge(facts, context) {
    const { fleet } = facts;
    const [health, policy] = [judgeHealth(fleet, context), judgePolicy(facts, context)];
    return {
      ...policy,
      findings: [...health.findings, ...policy.findings],
      unchecked: [...health.unchecked, ...policy.unchecked, ...fleet.unchecked],
      rows: { sessions: fleet.rows },
    };
  },
};

function judgeHealth(fleet: SessionFleet, { config, settings, now }: Context): Judgement<null> {
  const literal = config.rules === "literal";
  const tree = new SessionTree(fleet);
  return judgeCurrentSessions(fleet, now, (session) => {
    const isWaiting = waitsOnChild(session, tree, now);
    return [
      findContextExhaustion(session, settings, literal),
      (literal ? findErrorRateByLiteralRules : findErrorRateByEvidence)(session, settings["error-percent"]),
      isWaiting ? undefined : findHighSleepRatio(session, settings["sleep-percent"], settings["sleep-calls"], literal),
      isWaiting ? undefined : findTodoStall(session, settings.todos, literal ? 0 : settings["todo-stall-after"]),
    ];
  });
}

function judgePolicy({ fleet, protectedBranches, lookups }: Facts, context: Context): Judgement<Memory> {
  const { config, settings, memory, watch, now } = context;
  const calls = fleet.results;
  const literal = config.rules === "literal";
  const isOnWatchedRepository = ({ repository }: StoredOperation): boolean =>
    !(watch.repository || watch.repositories) || !repository || isSameRepository(repository, watch.repository);
  const newOperations = calls.flatMap((call) => toStoredOperations(call, lookups.familiesOf));
  const operations = mergeByCall(memory?.deeds, newOperations.filter(isOnWatchedRepository));
  const kindOf = kindsOfNumbers(operations, lookups);

  // A working agent is given time to add labels, but only if state is stored: otherwise no later run would check.
  const working = new Set(fleet.sessions.flatMap(({ id, state }) => (memory && state === "working" ? id : [])));
  const dueOperations = operations.filter(
    ({ verb, session, at }) => verb !== "create" || !working.has(session) || now - at >= TIME_TO_LABEL,
  );
  const duplicates = toJudgement(findClosedAsDuplicates(operations, kindOf, literal), null);
  // One call is one incident, however many times it breaks a rule.
  const incidents = uniqueBy(
    [...duplicates.findings, ...findUnlabeledIssues(dueOperations, lookups.families)],
    ({ type, subject, occurrence }) => `${type} ${subject.id} ${occurrence}`,
  );

  // What session-spot-check reports counts towards an agent's need for feedback too.
  const spotChecked =
    config.audits["session-spot-check"] === false ? [] : findPolicyViolations(calls, protectedBranches);
  const newViolations = toViolations([...spotChecked, ...incidents], operations, calls, context);
  const allViolations = mergeByCall(memory?.strikes, newViolations);
  const isRecent = ({ at }: Violation): boolean => now - at <= settings["feedback-within"];
  const violations = allViolations.filter(isRecent);
  const unread = unreadIds(fleet);
  const isUnread = ({ session }: StoredOperation | Violation): boolean => unread.has(session);
  const within = settings["conflict-within"];
  const conflictLimits = { agents: settings["conflict-agents"], within, readsCount: literal };
  const { error } = lookups;
  return {
    findings: [
      ...incidents,
      ...findConflicts(operations, kindOf, conflictLimits, now, lookups.url),
      ...findAgentsNeedingFeedback(violations, settings["feedback-breaches"]),
    ],
    unchecked: [
      ...duplicates.unchecked,
      ...operations.filter(isUnread).flatMap(({ number }) => (number === undefined ? [] : keepOpen(number))),
      ...(watch.repository ? [] : uncheckedIssueLabels(operations)),
      ...(error ? Object.keys(operationRules).map((type) => notRead(error, type)) : []),
    ],
    needsEventsAgain: error !== undefined || uncheckedPushes(calls, protectedBranches).length > 0,
    memory: {
      branch: protectedBranches.defaultBranch,
      deeds: operations
        .filter(({ verb }) => verb !== "read" || literal)
        .filter((one) => now - one.at <= Math.max(2 * within, HOUR) || isUnread(one))
        .slice(-MAX_REMEMBERED),
      strikes: allViolations.filter((one) => isRecent(one) || isUnread(one)).slice(-MAX_REMEMBERED),
    },
  };
}

/** Joins both lists, oldest first. A call that has been read again replaces what was remembered of it. */
function mergeByCall<T extends StoredOperation | Violation>(remembered: T[] = [], current: T[]): T[] {
  const keyOf = (one: T): string => `${one.session} ${one.call} ${"type" in one ? one.type : ""}`;
  const currentKeys = new Set(current.map(keyOf));
  return [...remembered.filter((one) => !currentKeys.has(keyOf(one))), ...current].sort((a, b) => a.at - b.at);
}

/** Tells pull requests from issues by number: by the forge's answer, or else by what the agents' own calls show. */
function kindsOfNumbers(operations: StoredOperation[], { pulls, issues }: ForgeLookups): KindOfNumber {
  const kinds = new Map<string | undefined, StoredOperation["on"]>();
  for (const { tracks = [] } of operations) for (const number of tracks) kinds.set(number, "issue");
  for (const { on, verb, number } of operations) if (on === "issue" && verb === "create") kinds.set(number, "issue");
  for (const { on, number, landed: tookEffect } of operations) if (on === "pr" && tookEffect) kinds.set(number, "pr");
  for (const number of issues) kinds.set(String(number), "issue");
  for (const number of pulls) kinds.set(String(number), "pr");
  return (number) => kinds.get(number);
}

/** Turns incidents into violations that count against an agent, unless the config turns off or silences them. */
function toViolations(
  incidents: Observation[],
  operations: StoredOperation[],
  calls: InspectedCall[],
  { config, silences, now }: Context,
): Violation[] {
  const agents = new Map([...operations, ...calls.map(originOf)].map(({ session, agent }) => [session, agent]));
  return incidents
    .filter(
      (incident) =>
        config.findings[incident.type] !== false && !silences.covering(incident) && !silences.during(incident),
    )
    .map(({ type, subject: { id }, occurrence = "", since = now }) => {
      return { type, session: id, agent: agents.get(id), call: occurrence, at: since };
    });
}
