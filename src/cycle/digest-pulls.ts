// Reads the pull requests that a digest lists for one repository: those that were merged, and those that are open.
import { readOpenStates } from "../audits/repository/pr-pipeline/open-state.js";
import { groupBy } from "../model/collections.js";
import type { DigestGap, DigestPull, Period } from "../model/digest.js";
import { isError, NotApplicable, type WatchdogError } from "../model/errors.js";
import type { Pull } from "../model/forge.js";
import { LIMITS } from "../model/limits.js";
import { type Listing, listingOrIncomplete } from "../model/listing.js";
import { excerpt } from "../text/escape.js";
import { formatList } from "../text/format.js";
import { formatReason, safeUrl } from "./findings.js";
import type { Cycle } from "./setup.js";

function toDigestPull(pull: Pick<Pull, "number" | "title" | "author" | "url">, { watch, redact }: Cycle): DigestPull {
  return {
    repository: watch.repository ?? "",
    number: pull.number,
    title: excerpt(pull.title, redact, LIMITS.excerpt),
    author: pull.author && excerpt(pull.author, redact, LIMITS.excerpt),
    url: safeUrl(pull.url, redact) ?? "",
  };
}

/** A list is null if nothing of it could be read, since an empty one would say that there are none. */
function listOrNull<T>(items: T[], { incomplete }: Listing<unknown>): T[] | null {
  return incomplete && items.length === 0 ? null : items;
}

export async function readPulls(cycle: Cycle, since: number): Promise<Pick<Period, "merged" | "open" | "gaps">> {
  const { forge, config, now, redact } = cycle;
  const reader = isError(forge) ? forge : forge.reader;
  if (reader instanceof NotApplicable) return { gaps: [] };
  const gapsFor = (affected: string, error?: WatchdogError): DigestGap[] =>
    error ? [{ affected, reason: formatReason(error.message, redact), failed: true }] : [];
  if (isError(reader)) return { merged: null, open: null, gaps: gapsFor("Merged and open pull requests", reader) };

  const [mergedListing, openListing] = await Promise.all([
    listingOrIncomplete(reader.mergedPulls(since)),
    readOpenStates(reader, config),
  ]);
  const merged = mergedListing.items
    .filter(({ mergedAt }) => mergedAt <= now)
    .sort((a, b) => a.mergedAt - b.mergedAt || a.number - b.number)
    .map((pull) => ({ ...toDigestPull(pull, cycle), mergedAt: pull.mergedAt }));
  const judged = openListing.items.toSorted((a, b) => a.pull.number - b.pull.number);
  const open = judged.map(({ pull, state, note, unread }) => ({
    ...toDigestPull(pull, cycle),
    state,
    note: note && excerpt(note, redact, LIMITS.excerpt),
    isUnread: unread !== undefined,
  }));
  const unreadGaps = [...groupBy(judged, ({ unread }) => unread?.message ?? "").values()].flatMap((group) =>
    gapsFor(`The state of ${formatList(group.map(({ pull }) => `PR #${pull.number}`))}`, group[0].unread),
  );
  return {
    merged: listOrNull(merged, mergedListing),
    open: listOrNull(open, openListing),
    gaps: [
      ...gapsFor("Merged pull requests", mergedListing.incomplete),
      ...gapsFor("Open pull requests", openListing.incomplete),
      ...unreadGaps,
    ],
  };
}
