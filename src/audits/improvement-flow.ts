import * as z from "zod";
import { section, span } from "../config/fields.js";
import type { Listing, Repository } from "../model/forge.js";
import { joinListings, orGap, type Ticket } from "../model/tickets.js";
import { DAY, inFuture } from "../model/time.js";
import { duration } from "../text/words.js";
import { type Audit, judgement, type Remark, unread } from "./audit.js";
import { rulesInForce } from "./tickets/rules.js";
import { readOpenWith } from "./tickets/sweep.js";
import { readVocabulary } from "./tickets/vocabulary.js";

const TYPE = "no_improvement_tickets";

/** What ticket-states reads by default, unless it reads in turns. Asking for the same costs no request. */
const CLOSED_LOOK_BACK = 7 * DAY;

const settings = section({
  "expected-every": span("24h").describe("How long the agents may go without proposing an improvement"),
});

interface Facts {
  repository: Repository;
  /** Those that were created within `expected-every`, open or closed. */
  proposals: Listing<Ticket>;
}

export const improvementFlow: Audit<z.output<typeof settings>, Facts, null> = {
  id: "improvement-flow",
  description: "The agents keep proposing improvements",
  settings,
  memory: z.null(),
  rules: {
    [TYPE]: {
      kind: "condition",
      severity: "low",
      subject: "branch",
      title: "No improvement has been proposed lately",
      when: "No issue with the needs-feedback label was created within `expected-every`. The watchdog's own do not count",
      remedy: "Check that the agents that propose changes to the specification and to other agents are running.",
      tallies: [],
    },
  },

  async gather({ forge }, { config, settings, now }) {
    const words = await readVocabulary(forge, config);
    rulesInForce({ [TYPE]: words.lacks("needs-feedback") }, config);
    const start = now - settings["expected-every"];
    const isProposal = (ticket: Ticket): boolean =>
      ticket.createdAt >= start && words.has(ticket, "needs-feedback") && !words.isOwn(ticket);
    const open = await readOpenWith(forge, words, "needs-feedback");
    const closedSince = Math.max(0, words.conventions.rationed ? start : Math.min(start, now - CLOSED_LOOK_BACK));
    const closed = open.items.some(isProposal) ? [] : [await orGap(forge.closedTickets(closedSince))];
    const { items, gap } = joinListings([open, ...closed]);
    return { repository: await forge.repository(), proposals: { items: items.filter(isProposal), gap } };
  },

  judge({ repository: { defaultBranch, url }, proposals: { items, gap } }, { config, settings, now }) {
    const remark = (): Remark | undefined => {
      if (items.some(({ createdAt }) => !inFuture(createdAt, now))) return;
      if (items.length > 0) return { type: TYPE, reason: "The latest proposal is dated in the future." };
      if (gap) return unread(gap);
      return {
        type: TYPE,
        subject: { kind: "branch", id: defaultBranch, url },
        summary: `No "${config.labels["needs-feedback"]}" issue was created in the last ${duration(settings["expected-every"])}.`,
        evidence: [{ text: "The repository's issues", url: `${url}/issues` }],
      };
    };
    const judged = judgement([remark()], null);
    return { ...judged, blind: judged.unchecked.length > 0 };
  },
};
