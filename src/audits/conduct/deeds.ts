import * as z from "zod";
import type { Act } from "./acts.js";
import type { Inspected } from "./inspector.js";

/** The label families that a new issue needs. */
export const FAMILIES = ["state", "type"] as const;
export type Family = (typeof FAMILIES)[number];

/** Who made a call, and when. */
export interface Doer {
  session: string;
  /** The name of its agent definition, where it has one that may be shown. */
  agent?: string;
  call: string;
  at: number;
}

/** An act as memory keeps it, so that two cycles can each see half of something. It holds no transcript text. */
export interface Deed extends Doer, Pick<Act, "on" | "verb" | "number" | "repository"> {
  landed: boolean;
  /** The label families that it gave. Nothing if its labels are not known. */
  families?: Family[];
  /** What its text calls the pull request a duplicate of. */
  original?: { on?: Act["on"]; number?: string };
  /** The issues that a new pull request says it is for. */
  tracks?: string[];
}

export const doerShape = { session: z.string(), agent: z.string().optional(), call: z.string(), at: z.number() };

const on = z.enum(["pr", "issue"]);

export const deedSchema: z.ZodType<Deed> = z.object({
  ...doerShape,
  on,
  verb: z.enum(["create", "merge", "close", "label", "write", "read"]),
  number: z.string().optional(),
  repository: z.string().optional(),
  landed: z.boolean(),
  families: z.array(z.enum(FAMILIES)).optional(),
  original: z.object({ on: on.optional(), number: z.string().optional() }).optional(),
  tracks: z.array(z.string()).optional(),
});

const DUPLICATE = /(\b(?:not|isn't|no)\b[^.\n]{0,12})?\b(?:duplicate[sd]?|dupe?)\b(?=((?:[^.\n]|\.(?=\w)){0,160}))/gi;
const REFERENCE = /(?:#|\/(issues|pulls?)\/|\b(issue|pr) )(\d{1,9})\b/i;
const APPOSITION = /^[ ,(]{1,3}(?:which is )?(?:the |its )?tracking issue/i;
const TRACKS = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?|implements|tracking issue):? #(\d{1,9})\b/gi;

export function originalIn(text: string): Deed["original"] {
  for (const [, denial, rest = ""] of text.matchAll(DUPLICATE)) {
    const reference = REFERENCE.exec(rest);
    const end = reference ? reference.index + reference[0].length : rest.length;
    const words = rest.slice(0, end) + (APPOSITION.exec(rest.slice(end))?.[0] ?? "");
    // "Duplicate code, see #4" names no original.
    if (denial || !/^\W*(?:(?:of|with|by|the|its|tracking|issue|tracked|already)\b|#?\d)/i.test(words)) continue;
    const isPull = /\b(?:prs?|pulls?)\b(?!(?: request)?['’]s)/i.test(words);
    return { on: isPull ? "pr" : /\b(?:issues?|ticket)\b/i.test(words) ? "issue" : undefined, number: reference?.[3] };
  }
  return undefined;
}

/** OpenCode's own agents do every kind of work, so their names do not tell one agent from another. */
const STOCK_AGENTS = new Set(["build", "plan", "general", "explore", "general-purpose"]);

export function doerOf({ session, call }: Inspected): Doer {
  const own = session.agent && !STOCK_AGENTS.has(session.agent.toLowerCase());
  const shown = session.quotable || session.name === session.agent;
  return { session: session.id, agent: own && shown ? session.agent : undefined, call: call.id, at: call.startedAt };
}

/** Sessions of one agent definition are one agent. */
export function agentOf({ agent, session }: Doer): string {
  return agent ?? `session ${session}`;
}

export function deedsOf(inspected: Inspected, familiesOf: (labels: string[]) => Family[] | undefined): Deed[] {
  const { foreign, remotes } = inspected.session;
  const own = remotes.length === 1 ? remotes[0]?.toLowerCase() : undefined;
  const acts = inspected.acts.filter(({ repository }) => repository !== undefined || !foreign);
  return acts.map(({ on, verb, number, repository, landed, labels, text = "" }) => ({
    ...doerOf(inspected),
    on,
    verb,
    number,
    repository: repository ?? own,
    landed,
    families: labels && familiesOf(labels),
    original: verb === "create" || verb === "read" ? undefined : originalIn(text),
    tracks:
      on === "pr" && verb === "create" ? [...text.matchAll(TRACKS)].slice(0, 10).map(([, n]) => `${n}`) : undefined,
  }));
}
