import { isTrustedAuthor } from "../../config/accounts.js";
import type { Config } from "../../config/schema.js";
import { memoise } from "../../model/collections.js";
import { NotApplicable } from "../../model/errors.js";
import type { ForgeReader } from "../../model/forge.js";
import { chosenLabels, type Family, familyTest, prefixesOf, usesFamily } from "../../model/labels.js";
import type { Conventions, Kind, Link, Ticket } from "../../model/tickets.js";
import { plainLabel } from "../../model/tracker.js";

/** A key under `labels` in the config. */
export type Term = keyof Config["labels"];

type Labelled = Pick<Link, "labels" | "issueType">;

/** GitHub's issue type of the same name, less the prefix, stands in for these labels. */
const ISSUE_TYPES: readonly Term[] = ["bug", "epic", "legendary"];

/** `wontdo` of `State/Won't Do`. */
export function stemOf(label: string): string {
  return plainLabel(label).replace(/^.*[/:]|['’_-]/g, "");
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
    return [...new Map(labels.filter(this.#familyTest(family)).map((label) => [this.#plain(label), label])).values()];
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

  /** Why a rule that needs one of these does not apply. Nothing if it does. */
  lacks(...terms: Term[]): string | undefined {
    const { labels, issueTypes } = this.kindOf(...terms);
    if (chosenLabels(labels).length + issueTypes.length > 0) return undefined;
    return `The repository does not use the label ${terms.map((term) => this.#config.labels[term]).join(" or ")}.`;
  }

  lacksFamily(family: Family): string | undefined {
    if (usesFamily(this.conventions.labels, family, this.#config.labels)) return undefined;
    return `The repository does not use ${prefixesOf(family, this.#config.labels).join(" or ") || family} labels.`;
  }

  lacksLinks(): string | undefined {
    return this.conventions.linking ? undefined : "Issue dependencies are turned off, or this server has none.";
  }
}

export async function readVocabulary(forge: ForgeReader, config: Config): Promise<Vocabulary> {
  const conventions = await forge.conventions();
  if (!conventions.hasIssues) throw new NotApplicable("The repository has issues turned off.");
  return new Vocabulary(conventions, config);
}
