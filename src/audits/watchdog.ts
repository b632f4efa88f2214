// The watchdog's check of itself: reports its config, audits that keep failing to check, and scopes that have stopped.
// A scope is one recurring watchdog job, and its heartbeat is the time at which it last updated its status issue.
import * as z from "zod";
import { section } from "../config/fields.js";
import type { ConfigTrust } from "../model/config-origin.js";
import { attempt, isError, NotApplicable, type Result } from "../model/errors.js";
import { conditionRule, type Finding, type RuleDefinition } from "../model/finding.js";
import { type AuditResult, failureOf, type Heartbeat } from "../model/outcome.js";
import { inFuture } from "../model/time.js";
import { formatDuration, formatTime } from "../text/format.js";
import { type Audit, type AuditContext, isFiled, notChecked, notRead, type RuleResult, toJudgement } from "./audit.js";
import { CONFIG_RULES, type ConfigChange, changedConfig, invalidConfig } from "./watchdog-config.js";

const memory = z.object({
  /** By audit id: since when, and for how many cycles in a row, the audit has failed to check. */
  blind: z.record(z.string(), z.object({ since: z.number(), cycles: z.number() })),
  /** By scope: when it was first `expected`, and the time of its latest heartbeat as `heard`. */
  scopes: z.record(z.string(), z.object({ expected: z.number(), heard: z.number().optional() })),
});

type Memory = z.output<typeof memory>;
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
  /** The results of the cycle's other audits. */
  results: AuditResult[];
  findings: Finding[];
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
      const auditResults = [...judgeConfig(input), ...judgeAudits(input.results, blind, context)];
      if (isError(heartbeats)) {
        const unchecked =
          heartbeats instanceof NotApplicable
            ? notChecked(heartbeats.message, "scope_silent")
            : notRead(heartbeats, "scope_silent");
        return toJudgement([...auditResults, unchecked], { blind, scopes: memory?.scopes ?? {} });
      }
      const remembered = new Map(Object.entries(memory?.scopes ?? {}));
      const scopes = expectedScopes(context).map((scope) => {
        const expected = remembered.get(scope)?.expected ?? (memory ? now : (input.watchingSince ?? now));
        return [scope, { expected, heard: heartbeats.get(scope)?.at ?? remembered.get(scope)?.heard }] as const;
      });
      const scopeResults = scopes.map(([scope, times]) =>
        judgeScope(scope, times, heartbeats.get(scope)?.url, context),
      );
      return toJudgement([...auditResults, ...scopeResults], { blind, scopes: Object.fromEntries(scopes) });
    },
  };
}

function judgeConfig({ config, results, findings }: SelfAuditInput): RuleResult[] {
  const { trust, path = "", problem, change } = config;
  if (trust === "unreachable") return [notChecked("The config could not be fetched.", "config_invalid")];
  if (problem !== undefined) return [invalidConfig(path, problem)];
  return [change && changedConfig(change, { results, findings })];
}

/** Several scopes may share one config, whose `expect-scopes` then lists this scope too. */
function expectedScopes({ config, watch }: Context): string[] {
  return Object.keys(config["expect-scopes"]).filter((scope) => scope !== watch.scope.toLowerCase());
}

function countFailedCycles(results: AuditResult[], { config, memory, filedFindings, now }: Context): Memory["blind"] {
  const threshold = config.timing["medium-sightings"];
  const streaks = { ...memory?.blind };
  for (const result of results) {
    const { id } = result;
    // After lost state, an issue shows that the count had already reached the threshold.
    const previous = streaks[id] ?? { since: now, cycles: isFiled(filedFindings, "audit_blind", id) ? threshold : 0 };
    if (failureOf(result) === undefined) delete streaks[id];
    else streaks[id] = { since: previous.since, cycles: Math.min(previous.cycles + 1, threshold) };
  }
  return streaks;
}

function judgeAudits(results: AuditResult[], streaks: Memory["blind"], context: Context): RuleResult[] {
  const { config, filedFindings } = context;
  const type = "audit_blind";
  const findings = results.flatMap((result): RuleResult | [] => {
    const streak = streaks[result.id];
    if (!streak || streak.cycles < config.timing["medium-sightings"]) return [];
    return {
      type,
      subject: { kind: "watchdog", id: result.id },
      summary: `The ${result.id} audit has not been able to check for several cycles.`,
      evidence: [{ text: failureOf(result) ?? "" }],
      since: streak.since,
    };
  });
  const filedIds = filedFindings.filter((finding) => finding.type === type).map(({ subject }) => subject.id);
  const notRun = filedIds.filter((id) => config.audits[id] && !results.some((result) => result.id === id));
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
