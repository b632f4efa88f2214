// Answers the ticket audits' questions about labels: which ones an issue has, and which ones the repository uses.
import { isTrustedAuthor } from "../../../config/accounts.js";
import { isIgnored } from "../../../config/ignore.js";
import type { Config } from "../../../config/schema.js";
import { memoize, uniqueBy } from "../../../model/collections.js";
import { NotApplicable } from "../../../model/errors.js";
import type { ForgeReader } from "../../../model/forge.js";
import { afterPrefix, normalizeLabel, withoutEmoji } from "../../../model/label-prefixes.js";
import {
  familyMatcher,
  isLabelNamed,
  type LabelFamily,
  patternsOf,
  possibleFamilyMatcher,
  prefixesOf,
  usesFamily,
  withoutOwnLabels,
} from "../../../model/labels.js";
import type { Actor, Ticket, TicketConventions, TicketFilter, TicketLink } from "../../../model/tickets.js";

/** A key under `labels` in the config. */
export type LabelKey = keyof Config["labels"];

/** Something that a rule needs and the repository does not use: any one of some labels, or links between issues. */
export type MissingFeature = { labels: string[] } | "links";

/** A GitHub issue type such as Bug counts as the label `Type/Bug`. Epics group issues, and Legendaries group Epics. */
const ISSUE_TYPE_KEYS: readonly LabelKey[] = ["bug", "epic", "legendary"];

export async function readRepositoryLabels(forge: ForgeReader, config: Config): Promise<RepositoryLabels> {
  const conventions = await forge.conventions();
  if (!conventions.hasIssues) throw new NotApplicable("The repository has issues turned off.");
  return new RepositoryLabels(conventions, config);
}

/** Matches the labels that the config names against one repository's labels and issue types. */
export class RepositoryLabels {
  readonly #normalize = memoize(normalizeLabel);
  readonly #nameMatcher = memoize((name: string) => memoize((label: string) => isLabelNamed(label, name)));
  readonly #prefixes = memoize((family: LabelFamily) => prefixesOf(family, this.config.labels));
  readonly #typeName = memoize((label: string) => this.nameWithin("type", label));
  readonly #possibleMatcher = memoize((family: LabelFamily) =>
    memoize(possibleFamilyMatcher(family, this.config.labels)),
  );
  readonly #familyMatcher = memoize((family: LabelFamily) => memoize(familyMatcher(family, this.config.labels)));

  constructor(
    readonly conventions: TicketConventions,
    private readonly config: Config,
  ) {}

  /** Whether the issue has any of the labels. */
  has({ labels = [], issueType }: Pick<TicketLink, "labels" | "issueType">, ...keys: LabelKey[]): boolean {
    return keys.some((key) => {
      const name = this.config.labels[key];
      if (issueType && ISSUE_TYPE_KEYS.includes(key) && this.#typeName(issueType) === this.#typeName(name)) return true;
      return labels.some(this.#nameMatcher(name));
    });
  }

  /** The issue's labels of one family, such as its states. Two labels with the same normalized name count once. */
  inFamily({ labels }: Pick<Ticket, "labels">, family: LabelFamily): string[] {
    return uniqueBy(labels.filter(this.#familyMatcher(family)), this.#normalize);
  }

  /** Whether the issue surely has no label of the family. */
  lacksFamily({ labels }: Pick<Ticket, "labels">, family: LabelFamily): boolean {
    return !labels.some(this.#possibleMatcher(family));
  }

  /** A label's normalized name without its family's prefix: `todo` for `State/To Do`. */
  nameWithin(family: LabelFamily, label: string): string {
    const [rest] = this.#prefixes(family).flatMap((prefix) => afterPrefix(label, prefix) ?? []);
    return normalizeLabel(rest ?? withoutEmoji(label)).replace(/^.*[/:]/, "");
  }

  /** The filter with which to ask the forge for the issues that have any of the labels. */
  filterFor(...keys: LabelKey[]): TicketFilter {
    const { labels, issueTypes } = this.conventions;
    return {
      labels: labels.filter(({ name }) => this.has({ labels: [name] }, ...keys)),
      issueTypes: issueTypes.filter((issueType) => this.has({ issueType }, ...keys)),
    };
  }

  /**
   * Whether the watchdog filed the issue. That takes a trusted author, and either the watchdog's label or its marker (a
   * hidden comment in the body). If the token may not ask which account it belongs to, the marker alone is enough.
   */
  isOwnIssue(ticket: Ticket): boolean {
    const { self } = this.conventions;
    const isTrusted = this.isOwnAccount(ticket.author);
    return ticket.hasMarker ? isTrusted || self === undefined : isTrusted && this.has(ticket, "watchdog");
  }

  /** Whether the watchdog may have written as this account. */
  isOwnAccount(actor: Actor | undefined): boolean {
    return isTrustedAuthor(actor, this.conventions.self, this.config);
  }

  isIgnored({ author, labels }: Ticket): boolean {
    return isIgnored(this.config.ignore, { author: author?.login, labels });
  }

  /** Whether the issue can have findings. One that cannot may still be another issue's parent or child. */
  isAudited(ticket: Ticket): boolean {
    return !this.isOwnIssue(ticket) && !this.isIgnored(ticket);
  }

  /** Returns the labels' names if the repository uses none of them, and `undefined` if it uses any. */
  missing(...keys: LabelKey[]): MissingFeature | undefined {
    const { labels, issueTypes } = this.filterFor(...keys);
    if (withoutOwnLabels(labels).length + issueTypes.length > 0) return undefined;
    return { labels: keys.map((key) => this.config.labels[key]) };
  }

  missingFamily(family: LabelFamily): MissingFeature | undefined {
    if (usesFamily(this.conventions.labels, family, this.config.labels)) return undefined;
    return { labels: patternsOf(family, this.config.labels) };
  }

  /** Like `missingFamily("state")`, but any two state labels are enough, since those can conflict on an issue. */
  missingStates(): MissingFeature | undefined {
    const labels = withoutOwnLabels(this.conventions.labels).map(({ name }) => name);
    return this.inFamily({ labels }, "state").length > 1 ? undefined : this.missingFamily("state");
  }

  /** Issues can be grouped under Epics only if the repository has both the label and links. */
  missingEpics(): MissingFeature | undefined {
    return this.missing("epic") ?? (this.conventions.supportsLinks ? undefined : "links");
  }
}
