// Lists a digest's pull requests: the open ones, grouped by what they wait for, and those that were merged.
import type { Digest, DigestPull, OpenPull, PullState } from "../../model/digest.js";
import { cutText, pluralize } from "../../text/format.js";
import { linked, type Markup } from "../markup.js";

const MAX_TITLE_LENGTH = 100;

type Group = PullState | "unread";

/** The groups that wait for a person come first. */
const GROUP_TITLES: Record<Group, string> = {
  ready: "✅ Ready to merge",
  "needs-review": "👀 Waiting for a review",
  unread: "❓ State not known",
  failing: "❌ Waiting for a fix to CI",
  conflicting: "🔀 Waiting for a conflict to be resolved",
  pending: "⏳ Waiting for checks",
  draft: "📝 Draft",
};

function groupOf({ state, isUnread }: OpenPull): Group {
  return isUnread ? "unread" : state;
}

function hasSeveralRepositories({ repositories, open, merged }: Digest): boolean {
  const rows = [...(open ?? []), ...(merged ?? [])];
  return repositories !== undefined || rows.some(({ repository }) => repository !== rows[0]?.repository);
}

/** Returns a function that writes one pull request's line. It names the repository if the digest has several. */
function lineWriter(digest: Digest, markup: Markup): (pull: DigestPull & { note?: string }) => string {
  const namesRepository = hasSeveralRepositories(digest);
  return ({ repository, number, title, author, url, note }) => {
    const name = markup.text(`${namesRepository ? repository : "PR "}#${number}`);
    const description = `${cutText(title, MAX_TITLE_LENGTH)}${author ? ` (${author})` : ""}${note ? `: ${note}` : ""}`;
    return `${linked(markup, name, url)} ${markup.text(description)}`;
  };
}

export function mergedLines(digest: Digest, markup: Markup): string[] {
  return (digest.merged ?? []).toReversed().map(lineWriter(digest, markup));
}

/** Each group has a line for every pull request in it. */
export function openGroups(digest: Digest, markup: Markup): { title: string; lines: string[] }[] {
  const line = lineWriter(digest, markup);
  return Object.entries(GROUP_TITLES)
    .map(([group, title]) => ({ title, lines: (digest.open ?? []).filter((one) => groupOf(one) === group).map(line) }))
    .filter(({ lines }) => lines.length > 0);
}

/** Such as "5 open (1 ready to merge, 2 to review)". It follows the count of merges, which may have named what is counted. */
export function openTotal({ open, merged }: Digest): string | undefined {
  if (!open?.length) return undefined;
  const count = (group: Group, words: string): string[] => {
    const { length } = open.filter((pull) => groupOf(pull) === group);
    return length > 0 ? [`${length} ${words}`] : [];
  };
  const forPeople = [...count("ready", "ready to merge"), ...count("needs-review", "to review")].join(", ");
  const total = merged?.length ? open.length : pluralize(open.length, "pull request");
  return `${total} open${forPeople && ` (${forPeople})`}`;
}
