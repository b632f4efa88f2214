// Holds the part of reading a diff that is the same on every forge.
import { MAX_DIFF_LENGTH } from "../../analysis/changes/review.js";
import { ignoreNotFound } from "../../model/errors.js";
import type { ForgeDiff } from "../../model/forge.js";

/** GitHub answers 406 above 20,000 lines or 300 files, and 422 if it gives up working the diff out. */
const TOO_LARGE_STATUSES = [406, 422];

/** `download` is asked for one byte more than the limit, to show if the diff is longer. */
export async function downloadDiff(download: (maxBytes: number) => Promise<Uint8Array>): Promise<ForgeDiff> {
  const bytes = await ignoreNotFound(download(MAX_DIFF_LENGTH + 1), TOO_LARGE_STATUSES);
  return !bytes || bytes.length > MAX_DIFF_LENGTH ? { isTooLarge: true } : { text: new TextDecoder().decode(bytes) };
}
