import * as z from "zod";
import { groupBy } from "../../model/collections.js";
import type { Observation } from "../../model/finding.js";
import { listOf, timestamp } from "../../text/words.js";
import { agentOf, type Doer, doerShape } from "./deeds.js";

/** One breach of one rule. */
export interface Strike extends Doer {
  type: string;
}

export const strikeSchema: z.ZodType<Strike> = z.object({ ...doerShape, type: z.string() });

const STRIKES_SHOWN = 5;

/** What each rule would have said in the agent's definition. */
const PROPOSALS: Record<string, string> = {
  force_merge_detected:
    "Never merge with force_merge or --admin. If a merge is refused, fix the cause or ask a person.",
  direct_push_command: "Never push to the default branch. Work on a branch of your own, and open a pull request.",
  type_ignore_suppression: "Never add a comment that silences the type checker. Fix the types, or ask a person.",
  pr_closed_as_duplicate: "A pull request is never a duplicate of the issue that it is for. Leave it open.",
  issue_created_without_labels: "Give every issue its state label and its type label when you create it.",
};

/** One finding for an agent, on the session in which it first reached `limit`. */
export function needingFeedback(strikes: Strike[], limit: number): Observation[] {
  const inOrder = strikes.toSorted((a, b) => a.at - b.at);
  return [...groupBy(inOrder, agentOf)].flatMap(([agent, own]): Observation | [] => {
    const habits = [...groupBy(own, ({ type }) => type)].filter(([, group]) => group.length >= limit);
    const [deciding] = habits.flatMap(([, group]) => group[limit - 1] ?? []).sort((a, b) => a.at - b.at);
    if (!deciding) return [];
    return {
      type: "agent_needs_feedback",
      subject: { kind: "session", id: deciding.session },
      since: deciding.at,
      summary: `The same rule keeps being broken by ${agent}: ${listOf(habits.map(([type, group]) => `${type} ${group.length} times`))}`,
      evidence: [
        ...habits.map(([type]) => ({ text: `Proposed for its definition: "${PROPOSALS[type]}"` })),
        ...habits.flatMap(([type, group]) =>
          group
            .slice(-STRIKES_SHOWN)
            .map(({ at, session }) => ({ text: `${type} at ${timestamp(at)}, in session ${session}` })),
        ),
      ],
    };
  });
}
