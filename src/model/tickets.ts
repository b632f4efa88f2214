// Defines how audits read tickets (other people's issues), and the two automatic fixes that may be made to them.
import type { Label } from "./labels.js";
import type { Listing } from "./listing.js";

export interface Actor {
  login: string;
  /** `actions` is the forge's own Actions account. */
  kind: "user" | "bot" | "actions";
}

/** How a repository organises its issues. */
export interface TicketConventions {
  hasIssues: boolean;
  /** The labels of the repository and of its organisation. */
  labels: Label[];
  /** The names of GitHub's issue types. */
  issueTypes: string[];
  /** Whether one issue can be linked to another. */
  supportsLinks: boolean;
  /** Whether reading every open issue in every cycle would take too much of the token's quota. */
  hasTooManyIssues: boolean;
  /** The token's own account, if the token may read it. */
  self?: string;
}

export interface Milestone {
  title: string;
  dueAt?: number;
}

/** The fields that a `Ticket` and an `Issue` share. */
export interface IssueFields {
  number: number;
  title: string;
  url: string;
  open: boolean;
  author?: Actor;
  createdAt: number;
  closedAt?: number;
}

/** An issue as the audits see it. The body is not kept; `hasMarker`, `namedParent` and `taskList` are taken from it. */
export interface Ticket extends IssueFields {
  labels: string[];
  issueType?: string;
  milestone?: Milestone;
  updatedAt: number;
  /** Whether the issue was closed as not planned or as a duplicate. Only GitHub records this. */
  notPlanned?: boolean;
  /** Whether the body starts with the marker, a hidden comment that the watchdog puts in the issues that it files. */
  hasMarker: boolean;
  /** The issue that the body names as the parent, if it names exactly one. */
  namedParent?: number;
  /** The issues in the body's task list, if it has any. Null stands for an issue in another repository. */
  taskList?: (number | null)[];
  /** The parent of a sub-issue. Null means that the parent is in another repository. */
  parent?: number | null;
}

/** The issue at the other end of a link. */
export interface TicketLink {
  relation: "parent" | "child" | "dependency";
  /** Undefined for an issue in another repository. */
  number?: number;
  open: boolean;
  /** Undefined if the forge does not send the labels with the link. */
  labels?: string[];
  issueType?: string;
}

/** A pull request that refers to an issue. */
export interface Mention {
  number: number;
  url: string;
  open: boolean;
  mergedAt?: number;
  /** Whether the pull request says that it closes the issue. */
  closes: boolean;
  /** When it first referred to the issue, if the forge says. */
  at?: number;
}

export interface TicketHistory {
  mentions: Mention[];
  reopenedAt?: number;
}

/** Matches issues that have any of these labels or issue types. */
export interface TicketFilter {
  labels: Label[];
  issueTypes: string[];
}

export interface TicketPage extends Listing<Ticket> {
  /** The cursor of the next page. Undefined on the last page. */
  next?: string;
}

export interface TicketReader {
  conventions(): Promise<TicketConventions>;
  openTickets(): Promise<Listing<Ticket>>;
  /** Returns as many open issues as one cycle can afford, for a repository with `hasTooManyIssues`. */
  openTicketsFrom(cursor: string | undefined): Promise<TicketPage>;
  openTicketsOf(filter: TicketFilter): Promise<Listing<Ticket>>;
  /** Returns the closed issues that were updated at or after `since`. */
  closedTickets(since: number): Promise<Listing<Ticket>>;
  /** Like `closedTickets` with a filter, but the result may include older issues too. */
  closedTicketsOf(filter: TicketFilter, since: number): Promise<Listing<Ticket>>;
  /** On Gitea and Forgejo, this method and the next four cost requests for each issue, so call them sparingly. */
  ticket(number: number): Promise<Ticket | undefined>;
  ticketLinks(number: number): Promise<TicketLink[]>;
  ticketHistory(number: number): Promise<TicketHistory>;
  ticketAdditions(number: number): Promise<TicketAddition[]>;
  /** Whether a change on the default branch closed the issue and meant to, or a person closed it as completed. */
  wasClosedAsDone(number: number): Promise<boolean>;
  /** Returns the issues of this repository that a pull request closes or refers to. Costs one request. */
  issuesOfPull(number: number): Promise<number[]>;
}

/** An event on an issue's timeline: a label was added, or another issue was linked to it. */
export interface TicketAddition {
  at: number;
  by?: Actor;
  label?: string;
  issue?: number;
}

/** Makes the two kinds of fix. The reads are not memoised, so that a fix can check the issue again first. */
export interface TicketEditor extends Pick<TicketReader, "ticket" | "ticketLinks"> {
  additions(number: number): Promise<TicketAddition[]>;
  /** Adds at most one label and removes others. All other labels stay, even a label that was added a moment ago. */
  swapLabels(number: number, add: Label | undefined, remove: string[]): Promise<void>;
  /** Makes `parent` depend on `child`. */
  addDependency(parent: number, child: number): Promise<void>;
}

export const FIX_KINDS = ["state-labels", "dependency-links"] as const;

/** A change to an issue that the config's `fix` key allows, and that an audit is certain about. */
export type Fix = {
  /** The type of the finding that the fix corrects. */
  type: string;
  issue: number;
  /** The result of `revisionOf` for the issue as the audit read it. */
  revision: string;
  /** Whether it takes back an earlier fix. That does not have to wait for the next day. */
  isUndo?: boolean;
} & ({ kind: "state-labels"; add?: Label; remove: string[] } | { kind: "dependency-links"; parent: number });

/** Encodes the fields that a fix depends on. `updatedAt` is left out, as the watchdog's own mentions change it. */
export function revisionOf(ticket: Ticket): string {
  const { closedAt, open, notPlanned, labels, issueType, namedParent, parent } = ticket;
  return JSON.stringify([closedAt, open, issueType, notPlanned === true, labels.toSorted(), namedParent, parent]);
}

export function filterTickets(listing: Listing<Ticket>, { labels, issueTypes }: TicketFilter): Listing<Ticket> {
  const matches = (ticket: Ticket): boolean =>
    labels.some(({ name }) => ticket.labels.includes(name)) || issueTypes.includes(ticket.issueType ?? "");
  return { ...listing, items: listing.items.filter(matches) };
}

export function joinListings(listings: Listing<Ticket>[]): Listing<Ticket> {
  const items = new Map(listings.flatMap((listing) => listing.items.map((ticket) => [ticket.number, ticket])));
  return { items: [...items.values()], incomplete: listings.find(({ incomplete }) => incomplete)?.incomplete };
}
