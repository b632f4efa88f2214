import * as z from "zod";
import { section } from "../config/fields.js";
import { type Attempt, attempt, failed, NotApplicable } from "../model/errors.js";
import { type AuditResult, failureOf, type Heartbeat } from "../model/outcome.js";
import { OWN_AUDIT } from "../model/own-audit.js";
import { inFuture } from "../model/time.js";
import { duration, timestamp } from "../text/words.js";
import { type Audit, type Context, judgement, type Remark, stands, unread } from "./audit.js";

const memory = z.object({
  /** By audit id: the present run of cycles in which it was unknown. */
  blind: z.record(z.string(), z.object({ since: z.number(), cycles: z.number() })),
  /** By scope: when it was first expected, and its latest heartbeat. */
  scopes: z.record(z.string(), z.object({ expected: z.number(), heard: z.number().optional() })),
});

type Memory = z.output<typeof memory>;
type Own = Context<unknown, Memory>;

/** What the cycle knows of itself once the other audits have run. */
export interface SelfKnowledge {
  results: AuditResult[];
  heartbeats(scopes: string[]): Promise<Map<string, Heartbeat>>;
  /** When this scope's status issue was opened. */
  watchingSince?: number;
}

function blindRuns(results: AuditResult[], { config, memory, standing, now }: Own): Memory["blind"] {
  const enough = config.timing["medium-sightings"];
  const runs = { ...memory?.blind };
  for (const result of results) {
    const { id } = result;
    const before = runs[id] ?? { since: now, cycles: stands(standing, "audit_blind", id) ? enough : 0 };
    if (failureOf(result) === undefined) delete runs[id];
    else runs[id] = { since: before.since, cycles: Math.min(before.cycles + 1, enough) };
  }
  return runs;
}

function judgeSight(results: AuditResult[], runs: Memory["blind"], { config, standing }: Own): Remark[] {
  const type = "audit_blind";
  const found = results.flatMap((result): Remark | [] => {
    const run = runs[result.id];
    if (!run || run.cycles < config.timing["medium-sightings"]) return [];
    return {
      type,
      subject: { kind: "watchdog", id: result.id },
      summary: `The ${result.id} audit has not been able to check for several cycles.`,
      evidence: [{ text: failureOf(result) ?? "" }],
      since: run.since,
    };
  });
  const notRun = standing.filter(
    (one) => one.type === type && !results.some(({ id }) => id === one.subject.id) && config.audits[one.subject.id],
  );
  return [...found, ...notRun.map(({ subject }) => ({ type, subject: subject.id, reason: "That audit did not run." }))];
}

function judgeScope(
  scope: string,
  { expected, heard }: Memory["scopes"][string],
  url: string | undefined,
  { config, now }: Own,
): Remark | undefined {
  const type = "scope_silent";
  const allowed = config["expect-scopes"][scope] ?? 0;
  if (heard !== undefined && inFuture(heard, now))
    return { type, subject: scope, reason: `Its heartbeat is in the future, at ${timestamp(heard)}. Check its clock.` };
  const silentSince = heard ?? expected;
  if (now - silentSince <= allowed)
    return heard === undefined ? { type, subject: scope, reason: "It has left no heartbeat yet." } : undefined;
  const silence =
    heard === undefined
      ? `Scope ${scope} has never left a heartbeat in the issues here`
      : `The last heartbeat of scope ${scope} was at ${timestamp(heard)}`;
  return {
    type,
    subject: { kind: "watchdog", id: scope, url },
    summary: `${silence}, and one is expected within ${duration(allowed)}.`,
    evidence: [],
    since: silentSince + allowed,
  };
}

/** Scopes may share a config, which then names each of them to itself. */
function expectedScopes({ config, watch }: Own): string[] {
  return Object.keys(config["expect-scopes"]).filter((scope) => scope !== watch.scope.toLowerCase());
}

export function ownAudit(known: SelfKnowledge): Audit<unknown, Attempt<Map<string, Heartbeat>>, Memory> {
  return {
    ...OWN_AUDIT,
    settings: section({}),
    memory,

    async gather(_, context) {
      const scopes = expectedScopes(context);
      return scopes.length === 0 ? new Map() : attempt(known.heartbeats(scopes));
    },

    judge(heartbeats, context) {
      const { memory, now } = context;
      const blind = blindRuns(known.results, context);
      const sight = judgeSight(known.results, blind, context);
      if (failed(heartbeats)) {
        const gap = { ...unread(heartbeats, "scope_silent"), failed: !(heartbeats instanceof NotApplicable) };
        return judgement([...sight, gap], { blind, scopes: memory?.scopes ?? {} });
      }
      const scopes = expectedScopes(context).map((scope) => {
        const before = new Map(Object.entries(memory?.scopes ?? {})).get(scope);
        const expected = before?.expected ?? (memory ? now : (known.watchingSince ?? now));
        return [scope, { expected, heard: heartbeats.get(scope)?.at ?? before?.heard }] as const;
      });
      const silent = scopes.map(([scope, record]) => judgeScope(scope, record, heartbeats.get(scope)?.url, context));
      return judgement([...sight, ...silent], { blind, scopes: Object.fromEntries(scopes) });
    },
  };
}
