import type { Config } from "../../config/schema.js";
import { unique } from "../../model/collections.js";
import { NotApplicable } from "../../model/errors.js";
import type { Evidence, Observation, Unchecked } from "../../model/finding.js";
import { revisionOf, type Ticket } from "../../model/tickets.js";
import { listOf } from "../../text/words.js";

/** Which of an audit's rules are worth reading for. */
export interface InForce<Type extends string> {
  on(type: Type): boolean;
  skipped: Unchecked[];
}

/** `obstacles` says for each rule why it does not apply, if it does not. With none that applies, the audit is skipped. */
export function rulesInForce<Type extends string>(
  obstacles: Record<Type, string | undefined>,
  config: Config,
): InForce<Type> {
  const rules = Object.entries<string | undefined>(obstacles);
  const skipped = rules.flatMap(([type, reason]) => (reason ? { type, reason } : []));
  if (skipped.length === rules.length) throw new NotApplicable(unique(skipped.map(({ reason }) => reason)).join(" "));
  return { on: (type) => !obstacles[type] && config.findings[type] !== false, skipped };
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
