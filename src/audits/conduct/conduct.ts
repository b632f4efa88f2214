import * as z from "zod";
import { amount, span } from "../../config/fields.js";
import { isSilenced } from "../../config/silences.js";
import { uniqueBy } from "../../model/collections.js";
import type { Observation, RuleDefinition } from "../../model/finding.js";
import { HOUR, MINUTE } from "../../model/time.js";
import { type Context, type Judgement, judgement, type Readers, unread } from "../audit.js";
import type { SpotSettings } from "../session-spot-check.js";
import { bookmarkSchema, type SessionFleet } from "../sessions/fleet.js";
import { type Guarded, knownBranchSchema, readGuarded } from "./branch.js";
import { breachesIn, DEFAULT_SUPPRESSIONS, pushesInDoubt } from "./breaches.js";
import { conflictsIn } from "./conflicts.js";
import { type Deed, deedSchema, deedsOf, doerOf } from "./deeds.js";
import { needingFeedback, type Strike, strikeSchema } from "./feedback.js";
import type { Inspected } from "./inspector.js";
import { closedAsDuplicates, createdUnlabelled, type KindOf, labelsUnknown, paperworkRules } from "./paperwork.js";
import { readCalls, unmoved } from "./read.js";
import { type Records, readRecords } from "./records.js";

/** How long an agent at work has to label an issue that it has just created. */
const TIME_TO_LABEL = 2 * MINUTE;
/** The newest, so that state stays small enough for an issue. */
const MOST_KEPT = 120;

const settingsShape = {
  "conflict-agents": amount(3, 2, 100).describe(
    "Agents on one pull request or one issue's labels that make a conflict",
  ),
  "conflict-within": span("30m").describe("How close together their calls must be"),
  "feedback-breaches": amount(3, 2, 100).describe("Breaches of one rule after which an agent needs feedback"),
  "feedback-within": span("24h").describe("How long a breach counts towards that"),
};

export const conductSettings: typeof settingsShape = settingsShape;
export type ConductSettings = z.output<z.ZodObject<typeof settingsShape>>;

export const conductMemory = z.object({
  bookmark: bookmarkSchema,
  branch: knownBranchSchema.optional(),
  deeds: z.array(deedSchema),
  strikes: z.array(strikeSchema),
});
export type ConductMemory = z.output<typeof conductMemory>;

type Setting = Context<ConductSettings, ConductMemory>;

export interface ConductFacts {
  fleet: SessionFleet<Inspected>;
  guarded: Guarded;
  records: Records;
}

export const conductRules: Record<string, RuleDefinition> = {
  ...paperworkRules,
  cross_agent_pr_conflict: {
    kind: "condition",
    severity: "medium",
    subject: "pr",
    title: "Several agents are working on one pull request",
    when: "`conflict-agents` agents wrote to it within `conflict-within`. Under `rules: literal`, reading it counts too",
    remedy: "Give the pull request to one agent, and check that the others have not undone its work.",
    tallies: ["introspection", "conflicts"],
  },
  cross_agent_issue_conflict: {
    kind: "condition",
    severity: "medium",
    subject: "issue",
    title: "Several agents are changing one issue's labels",
    when: "`conflict-agents` agents changed its labels within `conflict-within`",
    remedy: "Set the labels as they should be, and settle which agent owns each family of labels.",
    tallies: ["introspection", "conflicts"],
  },
  agent_needs_feedback: {
    kind: "condition",
    severity: "medium",
    subject: "session",
    title: "An agent keeps breaking the same rule",
    when: "One agent broke the same rule `feedback-breaches` times within `feedback-within`, attempts included",
    remedy: "Add the proposed line to the agent's definition, and deny the call in its permissions where you can.",
    tallies: ["introspection"],
    label: "needs-feedback",
  },
};

export async function gatherConduct(readers: Readers, context: Setting): Promise<ConductFacts> {
  const { config, memory } = context;
  const spotCheck = config.audits["session-spot-check"] as SpotSettings | false | undefined;
  const fleet = await readCalls(
    readers,
    context,
    memory?.bookmark,
    spotCheck ? spotCheck.suppressions : DEFAULT_SUPPRESSIONS,
  );
  const acts = [...(memory?.deeds ?? []), ...fleet.sifted.flatMap((call) => call.acts)];
  const [guarded, records] = await Promise.all([
    readGuarded(readers, context, memory?.branch),
    readRecords(readers, context, acts),
  ]);
  return { fleet, guarded, records };
}

/** What is remembered, with the calls that have been read again in their new form. */
function merged<T extends Deed | Strike>(kept: T[] = [], fresh: T[]): T[] {
  const keyOf = (one: T): string => `${one.session} ${one.call} ${"type" in one ? one.type : ""}`;
  const renewed = new Set(fresh.map(keyOf));
  return [...kept.filter((one) => !renewed.has(keyOf(one))), ...fresh].sort((a, b) => a.at - b.at);
}

/** Where the forge has not said, the agents' own calls tell. */
function kindsOf(deeds: Deed[], { pulls, issues }: Records): KindOf {
  const kinds = new Map<string | undefined, Deed["on"]>();
  for (const { tracks = [] } of deeds) for (const number of tracks) kinds.set(number, "issue");
  for (const { on, verb, number } of deeds) if (on === "issue" && verb === "create") kinds.set(number, "issue");
  for (const { on, number, landed } of deeds) if (on === "pr" && landed) kinds.set(number, "pr");
  for (const number of issues) kinds.set(String(number), "issue");
  for (const number of pulls) kinds.set(String(number), "pr");
  return (number) => kinds.get(number);
}

/** One call is one incident, however many times it breaks a rule. */
function onePerCall(breaches: Observation[]): Observation[] {
  return uniqueBy(breaches, (one) => `${one.type} ${one.subject.id} ${one.occurrence}`);
}

function strikesIn(breaches: Observation[], deeds: Deed[], calls: Inspected[], { config, now }: Setting): Strike[] {
  const agents = new Map([...deeds, ...calls.map(doerOf)].map(({ session, agent }) => [session, agent]));
  return breaches
    .filter((breach) => config.findings[breach.type] !== false && !isSilenced(config, breach, now))
    .map(({ type, subject: { id }, occurrence = "", since = now }) => {
      return { type, session: id, agent: agents.get(id), call: occurrence, at: since };
    });
}

export function judgeConduct({ fleet, guarded, records }: ConductFacts, context: Setting): Judgement<ConductMemory> {
  const { config, settings, memory, watch, now } = context;
  const calls = fleet.sifted;
  const here = ({ repository }: Deed): boolean =>
    !watch.repository || !repository || repository === watch.repository.toLowerCase();
  const deeds = merged(memory?.deeds, calls.flatMap((call) => deedsOf(call, records.familiesOf)).filter(here));
  const kindOf = kindsOf(deeds, records);
  const literal = config.rules === "literal";

  // A run with no state may have no next one to leave anything to.
  const working = new Set(fleet.sessions.flatMap(({ id, state }) => (memory && state === "working" ? id : [])));
  const settled = deeds.filter(
    ({ verb, session, at }) => verb !== "create" || !working.has(session) || now - at >= TIME_TO_LABEL,
  );
  const duplicates = judgement(closedAsDuplicates(deeds, kindOf, literal), null);
  const incidents = onePerCall([...duplicates.findings, ...createdUnlabelled(settled, records.families)]);

  const spotted = config.audits["session-spot-check"] === false ? [] : breachesIn(calls, guarded);
  const strikes = merged(memory?.strikes, strikesIn([...spotted, ...incidents], deeds, calls, context)).filter(
    ({ at }) => now - at <= settings["feedback-within"],
  );
  const within = settings["conflict-within"];
  const crowd = { agents: settings["conflict-agents"], within, readsCount: literal };
  const { gap } = records;
  const undecided = gap || pushesInDoubt(calls, guarded).length > 0;
  return judgement(
    [
      ...incidents,
      ...duplicates.unchecked,
      ...(watch.repository ? [] : labelsUnknown(deeds)),
      ...conflictsIn(deeds, kindOf, crowd, now, records.url),
      ...needingFeedback(strikes, settings["feedback-breaches"]),
      ...(gap ? Object.keys(conductRules).map((type) => unread(gap, type)) : []),
    ],
    {
      bookmark: undecided ? unmoved(memory?.bookmark, now) : fleet.bookmark,
      branch: guarded.known,
      deeds: deeds
        .filter(({ verb, at }) => (verb !== "read" || crowd.readsCount) && now - at <= Math.max(2 * within, HOUR))
        .slice(-MOST_KEPT),
      strikes: strikes.slice(-MOST_KEPT),
    },
  );
}
