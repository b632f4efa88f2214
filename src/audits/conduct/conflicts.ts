import { groupBy, unique } from "../../model/collections.js";
import type { Observation } from "../../model/finding.js";
import { listOf, timestamp } from "../../text/words.js";
import { agentOf, type Deed } from "./deeds.js";
import type { KindOf } from "./paperwork.js";

export interface Crowd {
  agents: number;
  within: number;
  /** Whether looking at a pull request counts as touching it. */
  readsCount: boolean;
}

const DOINGS: Record<Deed["verb"], string> = {
  create: "opened it",
  merge: "merged it",
  close: "closed it",
  label: "changed its labels",
  write: "commented on it or changed it",
  read: "read it",
};

/** Each agent's latest deed, in the latest stretch that had enough agents and ended no longer ago than it is long. */
function crowdIn(deeds: Deed[], { agents, within }: Crowd, now: number): Deed[] | undefined {
  const latest = new Map<string, Deed>();
  let crowd: Deed[] | undefined;
  for (const deed of deeds.toSorted((a, b) => a.at - b.at)) {
    latest.set(agentOf(deed), deed);
    for (const [agent, { at }] of latest) if (deed.at - at > within) latest.delete(agent);
    if (latest.size >= agents && now - deed.at <= within) crowd = [...latest.values()];
  }
  return crowd;
}

/** A call that names no repository is taken to mean the one that the others name, if they agree. */
function byRepository(deeds: Deed[]): Deed[][] {
  const named = unique(deeds.flatMap(({ repository }) => repository ?? []));
  return named.length < 2 ? [deeds] : [...groupBy(deeds, ({ repository }) => repository).values()];
}

export function conflictsIn(deeds: Deed[], kindOf: KindOf, crowd: Crowd, now: number, url?: string): Observation[] {
  const touches = deeds.filter(
    ({ landed, verb }) => landed && verb !== "create" && (verb !== "read" || crowd.readsCount),
  );
  return [...groupBy(touches, ({ number }) => number)].flatMap(([number, all]): Observation | [] => {
    if (number === undefined) return [];
    const kind = kindOf(number) ?? "issue";
    const counted = kind === "pr" ? all : all.filter(({ verb }) => verb === "label");
    const found = byRepository(counted)
      .flatMap((group) => [crowdIn(group, crowd, now)])
      .find(Boolean);
    if (!found) return [];
    const what = kind === "pr" ? "worked on this pull request" : "changed this issue's labels";
    return {
      type: `cross_agent_${kind}_conflict`,
      // Both forges send this address on to the pull request, if it is one.
      subject: { kind, id: number, url: url && `${url}/issues/${number}` },
      since: Math.min(...found.map(({ at }) => at)),
      summary: `${found.length} agents ${what} at once: ${listOf(found.map(agentOf))}`,
      evidence: found.map((deed) => ({ text: `${agentOf(deed)} ${DOINGS[deed.verb]} at ${timestamp(deed.at)}` })),
    };
  });
}
