import type { Config } from "../../config/schema.js";
import { unique } from "../../model/collections.js";
import { NotApplicable } from "../../model/errors.js";
import type { Evidence, Observation, Unchecked } from "../../model/finding.js";
import { revisionOf, type Ticket } from "../../model/tickets.js";
import { listOf } from "../../text/words.js";
import type { Obstacle } from "./vocabulary.js";

/** Which of an audit's rules are worth reading for. */
export interface InForce<Type extends string> {
  on(type: Type): boolean;
  skipped: Unchecked[];
}

function explain(obstacles: Obstacle[]): string {
  const labels = unique(obstacles.flatMap((obstacle) => (obstacle === "links" ? [] : obstacle.labels)));
  const list = [labels.slice(0, -1).join(", "), labels.at(-1)].filter(Boolean).join(" or ");
  const [noun, them] = labels.length > 1 || list.endsWith("*") ? ["labels", "them"] : ["label", "it"];
  const sentences = [
    list &&
      `The repository does not use the ${noun} ${list}. Create ${them}, or name yours under labels in the config.`,
    obstacles.includes("links") && "Issue dependencies are turned off, or this server has none.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/** `obstacles` says for each rule why it does not apply, if it does not. With none that applies, the audit is skipped. */
export function rulesInForce<Type extends string>(
  obstacles: Record<Type, Obstacle | undefined>,
  config: Config,
): InForce<Type> {
  const wanted = Object.entries<Obstacle | undefined>(obstacles).filter(([type]) => config.findings[type] !== false);
  const barred = wanted.flatMap(([type, obstacle]) => (obstacle ? { type, obstacle } : []));
  if (wanted.length === 0) throw new NotApplicable("Its findings are turned off in the config.");
  if (barred.length === wanted.length) throw new NotApplicable(explain(barred.map(({ obstacle }) => obstacle)));
  return {
    on: (type) => !obstacles[type] && config.findings[type] !== false,
    skipped: barred.map(({ type, obstacle }) => ({ type, reason: explain([obstacle]) })),
  };
}

export function about(ticket: Ticket, type: string, what: string, ...evidence: Evidence[]): Observation {
  return {
    type,
    subject: { kind: "issue", id: String(ticket.number), url: ticket.url },
    summary: `${what}: ${ticket.title}`,
    evidence,
  };
}

export function labelsOf({ labels, url }: Ticket): Evidence {
  return { text: labels.length > 0 ? `It has ${listOf(labels.toSorted(), 8)}` : "It has no labels", url };
}

/** What every fix says of its subject. */
export function fixOf(ticket: Ticket, type: string): { type: string; issue: number; revision: string } {
  return { type, issue: ticket.number, revision: revisionOf(ticket) };
}
