import { attempt, failed } from "./errors.js";
import type { Listing } from "./forge.js";
import type { Actor, Label } from "./tracker.js";

/** How a repository organises its issues. */
export interface Conventions {
  hasIssues: boolean;
  /** The repository's and its organisation's. */
  labels: Label[];
  /** The names of GitHub's issue types. */
  issueTypes: string[];
  /** Whether one issue can be linked to another. */
  linking: boolean;
  /** Whether reading every open issue in every cycle would take too much of the token's quota. */
  rationed: boolean;
  /** The token's own account, if it may ask. */
  self?: string;
}

export interface Milestone {
  title: string;
  dueAt?: number;
}

/** An issue as the audits see it. Its body is not kept, only what the audits need of it. */
export interface Ticket {
  number: number;
  title: string;
  url: string;
  open: boolean;
  author?: Actor;
  labels: string[];
  issueType?: string;
  milestone?: Milestone;
  createdAt: number;
  updatedAt: number;
  closedAt?: number;
  /** Closed as not planned or as a duplicate, where the forge records why. */
  dropped?: boolean;
  /** Its body starts with the watchdog's marker. */
  marked: boolean;
  /** The issue that its body names as its parent, if it names exactly one. */
  namedParent?: number;
  /** What it is a sub-issue of. Null stands for an issue of another repository. */
  parent?: number | null;
}

/** The issue at the other end of a link. */
export interface Link {
  relation: "parent" | "child" | "dependency";
  /** Absent for an issue of another repository. */
  number?: number;
  open: boolean;
  /** Absent where the forge does not send them along. */
  labels?: string[];
  issueType?: string;
}

/** A pull request that refers to an issue. */
export interface Mention {
  number: number;
  url: string;
  open: boolean;
  mergedAt?: number;
  /** It says that it closes the issue. */
  closes: boolean;
}

export interface TicketHistory {
  mentions: Mention[];
  reopenedAt?: number;
}

/** Issues that have any of these labels or issue types. */
export interface Kind {
  labels: Label[];
  issueTypes: string[];
}

export interface Slice extends Listing<Ticket> {
  /** Where the next one starts. Absent on the last. */
  next?: string;
}

export interface TicketReader {
  conventions(): Promise<Conventions>;
  openTickets(): Promise<Listing<Ticket>>;
  /** As many open issues as one cycle can afford where they are rationed. */
  openTicketsFrom(cursor: string | undefined): Promise<Slice>;
  openTicketsOf(kind: Kind): Promise<Listing<Ticket>>;
  /** Closed issues that were updated at or after `since`. */
  closedTickets(since: number): Promise<Listing<Ticket>>;
  /** The same, though it may hold older ones too. */
  closedTicketsOf(kind: Kind, since: number): Promise<Listing<Ticket>>;
  /** One request each on Gitea and Forgejo, like the two below: ask about few. */
  ticket(number: number): Promise<Ticket | undefined>;
  ticketLinks(number: number): Promise<Link[]>;
  ticketHistory(number: number): Promise<TicketHistory>;
  /** The numbers in this repository that a pull request closes or refers to. One request. */
  issuesOfPull(number: number): Promise<number[]>;
}

/** A label that was put on an issue, or an issue that was linked to it. */
export interface Addition {
  at: number;
  by?: Actor;
  label?: string;
  issue?: number;
}

/** The two corrections, and the fresh reads that come before them. */
export interface TicketEditor extends Pick<TicketReader, "ticket" | "ticketLinks"> {
  additions(number: number): Promise<Addition[]>;
  /** Leaves every other label alone, even one that was added a moment ago. */
  swapLabels(number: number, add: Label, remove: string[]): Promise<void>;
  /** Makes `parent` depend on `child`. */
  addDependency(parent: number, child: number): Promise<void>;
}

export const FIX_KINDS = ["state-labels", "dependency-links"] as const;

/** A correction that the config asks for and an audit is certain of. */
export type Fix = {
  /** The type of the finding that it corrects. */
  type: string;
  issue: number;
  /** `revisionOf` the issue as the audit saw it. */
  revision: string;
} & ({ kind: "state-labels"; add: Label; remove: string[] } | { kind: "dependency-links"; parent: number });

/** What a correction goes by. Not `updatedAt`, which moves when one of the watchdog's issues links to this one. */
export function revisionOf({ closedAt, open, dropped, labels, issueType, namedParent, parent }: Ticket): string {
  return JSON.stringify([closedAt, open, issueType, dropped === true, labels.toSorted(), namedParent, parent]);
}

function isOfKind(ticket: Pick<Link, "labels" | "issueType">, { labels, issueTypes }: Kind): boolean {
  return labels.some(({ name }) => ticket.labels?.includes(name)) || issueTypes.includes(ticket.issueType ?? "");
}

export function onlyOfKind(listing: Listing<Ticket>, kind: Kind): Listing<Ticket> {
  return { ...listing, items: listing.items.filter((ticket) => isOfKind(ticket, kind)) };
}

export function joinListings(listings: Listing<Ticket>[]): Listing<Ticket> {
  const items = new Map(listings.flatMap((listing) => listing.items.map((ticket) => [ticket.number, ticket])));
  return { items: [...items.values()], gap: listings.find(({ gap }) => gap)?.gap };
}

/** A list that could not be read at all is one whose gap starts at the top. */
export async function orGap<T>(read: Promise<Listing<T>>): Promise<Listing<T>> {
  const listing = await attempt(read);
  return failed(listing) ? { items: [], gap: listing } : listing;
}
