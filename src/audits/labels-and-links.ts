import * as z from "zod";
import { section } from "../config/fields.js";
import type { Fix, Ticket } from "../model/tickets.js";
import { type Audit, judgement, type Remark, unread } from "./audit.js";
import { type Orphan, type Parentage, readingsSchema, readParentage } from "./tickets/parents.js";
import { about, fixOf, type InForce, labelsOf, rulesInForce } from "./tickets/rules.js";
import { closeSweep, readSweep, roundSchema, type Sweep } from "./tickets/sweep.js";
import { readVocabulary, type Vocabulary } from "./tickets/vocabulary.js";

const ORPHAN = "missing_parent_epic";

const settings = section({});
const memory = z.object({ round: roundSchema.optional(), closedEpics: readingsSchema.default([]) });

type Lack = "missing_state_label" | "missing_type_label" | "missing_priority_label" | "missing_milestone";

interface Facts {
  words: Vocabulary;
  rules: InForce<Lack | typeof ORPHAN>;
  sweep: Sweep;
  /** The swept issues that are not ours. */
  tickets: Ticket[];
  parentage: Parentage;
}

function isOrdinary(ticket: Ticket, words: Vocabulary): boolean {
  return !words.has(ticket, "epic", "legendary");
}

function lacks(ticket: Ticket, { words, rules }: Facts): Remark[] {
  const stateless = words.labelsIn(ticket, "state").length === 0;
  const verified = !stateless && !words.has(ticket, "unverified");
  const tests: [Lack, string, boolean][] = [
    ["missing_state_label", "No state label", stateless],
    ["missing_type_label", "No type label", !ticket.issueType && words.labelsIn(ticket, "type").length === 0],
    ["missing_priority_label", "No priority label", verified && words.labelsIn(ticket, "priority").length === 0],
    ["missing_milestone", "No milestone", verified && !ticket.milestone && isOrdinary(ticket, words)],
  ];
  return tests
    .filter(([type, , lacking]) => lacking && rules.on(type))
    .map(([type, what]) => about(ticket, type, what, labelsOf(ticket)));
}

function orphan({ ticket, doubt }: Orphan): Remark {
  if (doubt) return { type: ORPHAN, subject: String(ticket.number), ...doubt };
  const { namedParent, url } = ticket;
  const text = namedParent ? `Its body names issue ${namedParent} as its parent` : "No Epic is linked to it";
  return about(ticket, ORPHAN, "No parent Epic", { text, url });
}

function linksToAdd({ orphans, openEpics }: Parentage): Fix[] {
  return orphans.flatMap(({ ticket, doubt }): Fix | [] => {
    const parent = ticket.namedParent;
    if (doubt || !parent || !openEpics.has(parent)) return [];
    return { ...fixOf(ticket, ORPHAN), kind: "dependency-links", parent };
  });
}

export const labelsAndLinks: Audit<z.output<typeof settings>, Facts, z.output<typeof memory>> = {
  id: "labels-and-links",
  description: "Each open issue has its labels, its milestone and its Epic",
  settings,
  memory,
  rules: {
    missing_state_label: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An issue has no state label",
      when: "It is open and has no `State/` label",
      remedy: "Give it a State/ label, and check that whatever files issues sets one.",
      tallies: ["links"],
    },
    missing_type_label: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "An issue has no type label",
      when: "It is open and has neither a `Type/` label nor, on GitHub, an issue type",
      remedy: "Give it a Type/ label, and check that whatever files issues sets one.",
      tallies: ["links"],
    },
    missing_priority_label: {
      kind: "condition",
      severity: "low",
      subject: "issue",
      title: "A verified issue has no priority label",
      when: "It is open, in a state past unverified, and has no `Priority/` label",
      remedy: "Give it a Priority/ label.",
      tallies: ["links"],
    },
    missing_milestone: {
      kind: "condition",
      severity: "medium",
      subject: "issue",
      title: "A verified issue has no milestone",
      when: "It is open, in a state past unverified, no Epic or Legendary, and on no milestone",
      remedy: "Put it on a milestone. If you do not plan by milestones, set findings: { missing_milestone: false }.",
      tallies: ["links"],
    },
    missing_parent_epic: {
      kind: "condition",
      severity: "low",
      subject: "issue",
      title: "An issue has no parent Epic",
      when: "It is open, no Epic or Legendary, and neither a sub-issue of an Epic nor linked to one by a dependency in either direction",
      remedy: "Link it to its Epic. With fix: [dependency-links] the watchdog does so if the body names the parent.",
      tallies: ["links"],
    },
  },

  async gather({ forge }, { config, memory, now }) {
    const words = await readVocabulary(forge, config);
    const rules = rulesInForce(
      {
        missing_state_label: words.lacksFamily("state"),
        missing_type_label: words.lacksFamily("type"),
        missing_priority_label: words.lacksFamily("priority") ?? words.lacksFamily("state"),
        missing_milestone: words.lacksFamily("state"),
        missing_parent_epic: words.lacks("epic") ?? words.lacksLinks(),
      },
      config,
    );
    const sweep = await readSweep(forge, words, memory?.round);
    const tickets = sweep.items.filter((ticket) => !words.isOwn(ticket));
    const ordinary = tickets.filter((ticket) => isOrdinary(ticket, words));
    const recall = { closedEpics: memory?.closedEpics ?? [], now };
    const parentage = await readParentage(forge, words, rules.on(ORPHAN) ? ordinary : [], recall);
    return { words, rules, sweep, tickets, parentage };
  },

  judge(facts, { config, standing }) {
    const { rules, sweep, tickets, parentage } = facts;
    const said = [
      ...tickets.flatMap((ticket) => lacks(ticket, facts)),
      ...parentage.orphans.map(orphan),
      parentage.gap && unread(parentage.gap, ORPHAN),
      ...rules.skipped,
    ];
    const { remarks, round } = closeSweep(sweep, said, standing);
    const fixes = config.fix.includes("dependency-links") ? linksToAdd(parentage) : [];
    return { ...judgement(remarks, { round, closedEpics: parentage.closedEpics }), fixes };
  },
};
