import { isTrustedAuthor } from "../../config/accounts.js";
import type { Config } from "../../config/schema.js";
import { memoise, uniqueBy } from "../../model/collections.js";
import { NotApplicable } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { chosenLabels, type Family, familyTest, patternsOf, usesFamily } from "../../model/labels.js";
import type { Conventions, Kind, Link, Ticket } from "../../model/tickets.js";
import { plainLabel } from "../../model/tracker.js";

/** A key under `labels` in the config. */
export type Term = keyof Config["labels"];

/** What a rule needs and the repository does not use: one of some labels, or links between issues. */
export type Obstacle = { labels: string[] } | "links";

type Labelled = Pick<Link, "labels" | "issueType">;

/** GitHub's issue type of the same name, less the prefix, stands in for these labels. */
const ISSUE_TYPES: readonly Term[] = ["bug", "epic", "legendary"];

/** `wontdo` of `State/Won't Do`. */
export function stemOf(label: string): string {
  return plainLabel(label).replace(/^.*[/:]|['’]/g, "");
}

/** What the config's labels mean in one repository. */
export class Vocabulary {
  readonly conventions: Conventions;
  readonly #config: Config;
  readonly #plain = memoise(plainLabel);
  readonly #stem = memoise(stemOf);
  readonly #familyTest = memoise((family: Family) => memoise(familyTest(family, this.#config.labels)));

  constructor(conventions: Conventions, config: Config) {
    this.conventions = conventions;
    this.#config = config;
  }

  /** Whether it has any of them. */
  has({ labels = [], issueType }: Labelled, ...terms: Term[]): boolean {
    return terms.some((term) => {
      const name = this.#config.labels[term];
      if (issueType && ISSUE_TYPES.includes(term) && this.#stem(issueType) === this.#stem(name)) return true;
      return labels.some((label) => this.#plain(label) === this.#plain(name));
    });
  }

  /** Two labels with one name are one. */
  labelsIn({ labels }: Pick<Ticket, "labels">, family: Family): string[] {
    return uniqueBy(labels.filter(this.#familyTest(family)), (label) => this.#plain(label));
  }

  kindOf(...terms: Term[]): Kind {
    const { labels, issueTypes } = this.conventions;
    return {
      labels: labels.filter(({ name }) => this.has({ labels: [name] }, ...terms)),
      issueTypes: issueTypes.filter((issueType) => this.has({ issueType }, ...terms)),
    };
  }

  /** The label stands in for a marker that someone deleted. If the token may not ask whose it is, the marker has to do. */
  isOwn(ticket: Ticket): boolean {
    const { self } = this.conventions;
    const trusted = isTrustedAuthor(ticket.author, self, this.#config);
    return ticket.marked ? trusted || self === undefined : trusted && this.has(ticket, "watchdog");
  }

  /** Nothing if the repository uses one of them. */
  lacks(...terms: Term[]): Obstacle | undefined {
    const { labels, issueTypes } = this.kindOf(...terms);
    if (chosenLabels(labels).length + issueTypes.length > 0) return undefined;
    return { labels: terms.map((term) => this.#config.labels[term]) };
  }

  lacksFamily(family: Family): Obstacle | undefined {
    if (usesFamily(this.conventions.labels, family, this.#config.labels)) return undefined;
    return { labels: patternsOf(family, this.#config.labels) };
  }

  /** Two states can clash even where they are too few to be a family. */
  lacksStates(): Obstacle | undefined {
    const labels = chosenLabels(this.conventions.labels).map(({ name }) => name);
    return this.labelsIn({ labels }, "state").length > 1 ? undefined : this.lacksFamily("state");
  }

  lacksLinks(): Obstacle | undefined {
    return this.conventions.linking ? undefined : "links";
  }
}

export async function readVocabulary(forge: ForgeReader, config: Config): Promise<Vocabulary> {
  const conventions = await forge.conventions();
  if (!conventions.hasIssues) throw new NotApplicable("The repository has issues turned off.");
  return new Vocabulary(conventions, config);
}
