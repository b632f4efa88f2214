import { world } from "./world.js";

export const TICKET_AUDITS = [
  "ticket-states",
  "priority-order",
  "labels-and-links",
  "ticket-hierarchy",
  "improvement-flow",
];

export const TICKET_LABELS = [
  ...["Unverified", "Verified", "In Progress", "In Review", "Completed"].map((name) => `State/${name}`),
  ...["Bug", "Task", "Epic", "Legendary"].map((name) => `Type/${name}`),
  ...["Critical", "High", "Medium", "CI-Blocker"].map((name) => `Priority/${name}`),
  "MoSCoW/Must Have",
  "needs feedback",
];

/** A world in which only `audits` run, with the corrections wired in and the repository's labels defined. */
export function ticketWorld(audits: string | string[], config = "", labels = TICKET_LABELS) {
  const w = world(config);
  const { issues } = w.forge;
  issues.define(...labels);
  return {
    w,
    forge: w.forge,
    issues,
    file: (names: string[], details = {}) => issues.file("Some work", names, details),
    /** `editor` is given the real one, and returns the methods to replace. */
    async audit({ editor = () => ({}), ...options } = {}) {
      const tracker = w.forge.tracker();
      const fixTracker = { ...tracker, tickets: { ...tracker.tickets, ...editor(tracker.tickets) } };
      const outcome = await w.cycle({ only: [audits].flat(), fixTracker, ...options });
      const fixes = outcome.responses.filter(({ kind }) => kind.startsWith("fix-"));
      return { ...outcome, ...outcome.audits[0], fixes: fixes.map(({ status, target }) => `${status} ${target}`) };
    },
  };
}

export const labelsOn = (issue) => issue.labels.map(({ name }) => name);
