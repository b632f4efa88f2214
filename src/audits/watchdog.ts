// The watchdog's check of itself: reports its config, what it keeps failing to read, and scopes that have stopped.
// A scope is one recurring watchdog job, and its heartbeat is the time at which it last updated its status issue.
import * as z from "zod";
import { section } from "../config/fields.js";
import type { ConfigTrust } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, type Result } from "../model/errors.js";
import { conditionRule, REPOSITORY_UNWATCHED, type RuleDefinition } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { type AuditResult, failureOf, type Heartbeat, isMember } from "../model/outcome.js";
import { inFuture } from "../model/time.js";
import { formatDuration, formatTime } from "../text/format.js";
import {
  type Audit,
  type AuditContext,
  isAnnounced,
  notChecked,
  notRead,
  type RuleResult,
  toJudgement,
} from "./audit.js";
import { CONFIG_RULES, type ConfigChange, type CycleSoFar, changedConfig, invalidConfig } from "./watchdog-config.js";

const UNWATCHED_AFTER_CYCLES = 3;

/** Since when, and for how many cycles in a row, something has failed. */
const streaks = z.record(z.string(), z.object({ since: z.number(), cycles: z.number() }));

const memory = z.object({
  /** The audits that have failed to check, by id. */
  blind: streaks,
  /** The repositories that could not be read at all, by name. */
  unread: streaks.optional(),
  /** By scope: when it was first `expected`, and the time of its latest heartbeat as `heard`. */
  scopes: z.record(z.string(), z.object({ expected: z.number(), heard: z.number().optional() })),
});

type Memory = z.output<typeof memory>;
type Streaks = z.output<typeof streaks>;
type Context = AuditContext<unknown, Memory>;

/** The self-check runs at the end of every cycle, and has no action of its own. */
export const SELF_AUDIT: { id: string; description: string; rules: Record<string, RuleDefinition> } = {
  id: "watchdog",
  description: "The watchdog's config is sound, its audits are able to check, and its other scopes are running",
  rules: {
    audit_blind: conditionRule("medium", "watchdog", {
      title: "An audit cannot check",
      when: "An audit has been unknown for `timing.medium-sightings` cycles in a row",
      remedy:
        "Remove the cause that the finding gives, or turn the audit off. Until then, what it covers is unwatched.",
      countsOwnSightings: true,
    }),
    [REPOSITORY_UNWATCHED]: conditionRule("high", "watchdog", {
      title: "A repository cannot be read",
      when: "A watched repository could not be read at all for three cycles in a row. It mutes that repository's `audit_blind`, and never makes the exit code 1",
      remedy:
        "Check the repository's name, and that the token is valid and has access to it. Until then nothing in it is watched, and no heartbeat is sent.",
    }),
    scope_silent: conditionRule("high", "watchdog", {
      title: "Another watchdog job has stopped",
      when: "A scope in `expect-scopes` has left no heartbeat for the time given there",
      remedy:
        "Check that its runner is online and its schedule is on. If the job is gone for good, take it out of expect-scopes.",
    }),
    ...CONFIG_RULES,
  },
};

interface SelfAuditInput {
  /** The results of the other audits in this part of the cycle. */
  results: AuditResult[];
  /** What the audits of all the parts have found. */
  soFar: CycleSoFar;
  /** Why each repository that could not be read at all could not, by its name. */
  unread: Record<string, string>;
  config: { trust?: ConfigTrust; path?: string; problem?: string; change?: ConfigChange };
  heartbeats(scopes: string[]): Promise<Map<string, Heartbeat>>;
  /** When this scope's status issue was opened. */
  watchingSince?: number;
}

export function selfAudit(input: SelfAuditInput): Audit<unknown, Result<Map<string, Heartbeat>>, Memory> {
  return {
    ...SELF_AUDIT,
    settings: section({}),
    memory,

    async gather(_, context) {
      const scopes = expectedScopes(context);
      return scopes.length === 0 ? new Map() : attempt(input.heartbeats(scopes));
    },

    judge(heartbeats, context) {
      const { memory, now } = context;
      const blind = countFailedCycles(input.results, context);
      const failingAudits = judgeAudits(input, blind, context);
      // The rest is judged once for all the repositories of a cycle.
      if (isMember(context.watch)) return toJudgement(failingAudits, { blind, scopes: {} });
      const unread = countUnreadCycles(input, context);
      const auditResults = [...judgeConfig(input), ...failingAudits, ...findUnwatched(input, unread)];
      if (isError(heartbeats)) {
        const unchecked =
          heartbeats instanceof NotApplicable
            ? notChecked(heartbeats.message, "scope_silent")
            : notRead(heartbeats, "scope_silent");
        return toJudgement([...auditResults, unchecked], { blind, unread, scopes: memory?.scopes ?? {} });
      }
      const remembered = new Map(Object.entries(memory?.scopes ?? {}));
      const scopes = expectedScopes(context).map((scope) => {
        const expected = remembered.get(scope)?.expected ?? (memory ? now : (input.watchingSince ?? now));
        return [scope, { expected, heard: heartbeats.get(scope)?.at ?? remembered.get(scope)?.heard }] as const;
      });
      const scopeResults = scopes.map(([scope, times]) =>
        judgeScope(scope, times, heartbeats.get(scope)?.url, context),
      );
      return toJudgement([...auditResults, ...scopeResults], { blind, unread, scopes: Object.fromEntries(scopes) });
    },
  };
}

function judgeConfig({ config, soFar }: SelfAuditInput): RuleResult[] {
  const { trust, path = "", problem, change } = config;
  if (trust === "unreachable") return [notChecked("The config could not be fetched.", "config_invalid")];
  if (problem !== undefined) return [invalidConfig(path, problem)];
  return [change && changedConfig(change, soFar)];
}

/** Several scopes may share one config, whose `expect-scopes` then lists this scope too. */
function expectedScopes({ config, watch }: Context): string[] {
  if (isMember(watch)) return [];
  return Object.keys(config["expect-scopes"]).filter((scope) => scope !== watch.scope.toLowerCase());
}

/** Adds a cycle to a streak. After lost state, an announced finding shows that the streak had reached the threshold. */
function withOneMoreCycle(
  streak: Streaks[string] | undefined,
  threshold: number,
  wasAnnounced: boolean,
  now: number,
): Streaks[string] {
  const { since, cycles } = streak ?? { since: now, cycles: wasAnnounced ? threshold : 0 };
  return { since, cycles: Math.min(cycles + 1, threshold) };
}

function countFailedCycles(results: AuditResult[], { config, memory, announced, now }: Context): Streaks {
  const threshold = config.timing["medium-sightings"];
  const streaks = { ...memory?.blind };
  for (const result of results) {
    const { id } = result;
    if (failureOf(result) === undefined) delete streaks[id];
    else streaks[id] = withOneMoreCycle(streaks[id], threshold, isAnnounced(announced, "audit_blind", id), now);
  }
  return streaks;
}

function countUnreadCycles({ unread }: SelfAuditInput, { memory, announced, now }: Context): Streaks | undefined {
  const entries = Object.keys(unread).map((name) => {
    const wasAnnounced = isAnnounced(announced, REPOSITORY_UNWATCHED, name);
    return [name, withOneMoreCycle(memory?.unread?.[name], UNWATCHED_AFTER_CYCLES, wasAnnounced, now)];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function findUnwatched({ unread }: SelfAuditInput, streaks: Streaks = {}): RuleResult[] {
  return Object.entries(streaks).map(([name, { since, cycles }]) => {
    const [type, reason = ""] = [REPOSITORY_UNWATCHED, unread[name]];
    // A finding that has not resolved yet must not do so while its repository is unread again.
    if (cycles < UNWATCHED_AFTER_CYCLES) return notChecked(reason, type, name);
    const summary = `${name} could not be read in ${UNWATCHED_AFTER_CYCLES} or more cycles in a row. ${reason}`;
    return { type, subject: { kind: "watchdog", id: name }, summary, evidence: [], since };
  });
}

function judgeAudits({ results, unread }: SelfAuditInput, streaks: Streaks, context: Context): RuleResult[] {
  const { config, announced, watch } = context;
  const type = "audit_blind";
  const findings = results.flatMap((result): RuleResult | [] => {
    const streak = streaks[result.id];
    if (!streak || streak.cycles < config.timing["medium-sightings"]) return [];
    // With several repositories, the host's part has none of its own, but its audits may read one of them.
    const isFromUnread = watch.repository
      ? watch.repository in unread
      : Object.values(unread).includes(failureOf(result) ?? "");
    return {
      type,
      subject: { kind: "watchdog", id: result.id },
      summary: `The ${result.id} audit has not been able to check for several cycles.`,
      evidence: [{ text: failureOf(result) ?? "" }],
      since: streak.since,
      ...(isFromUnread && !HOST_AUDITS.includes(result.id) && { muted: true, mutedBy: [REPOSITORY_UNWATCHED] }),
    };
  });
  const announcedIds = announced.filter((finding) => finding.type === type).map(({ subject }) => subject.id);
  const notRun = announcedIds.filter((id) => config.audits[id] && !results.some((result) => result.id === id));
  return [...findings, ...notRun.map((id) => notChecked("That audit did not run.", type, id))];
}

function judgeScope(
  scope: string,
  { expected, heard: lastHeartbeat }: Memory["scopes"][string],
  url: string | undefined,
  { config, now }: Context,
): RuleResult {
  const type = "scope_silent";
  const maxSilence = config["expect-scopes"][scope] ?? 0;
  if (lastHeartbeat !== undefined && inFuture(lastHeartbeat, now))
    return notChecked(`Heartbeat in the future (${formatTime(lastHeartbeat)}). Check that job's clock.`, type, scope);
  const deadline = (lastHeartbeat ?? expected) + maxSilence;
  if (now <= deadline)
    return lastHeartbeat === undefined ? notChecked("The scope has no heartbeat yet.", type, scope) : undefined;
  const problem =
    lastHeartbeat === undefined
      ? `Scope ${scope} has never left a heartbeat in the issues here`
      : `The last heartbeat of scope ${scope} was at ${formatTime(lastHeartbeat)}`;
  const summary = `${problem}, and one is expected within ${formatDuration(maxSilence)}.`;
  return { type, subject: { kind: "watchdog", id: scope, url }, summary, evidence: [], since: deadline };
}
