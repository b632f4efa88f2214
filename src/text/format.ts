// Formats counts, lists, times, numbers and money for people to read.
export function pluralize(n: number, singular: string, plural = `${singular}s`): string {
  return `${n} ${n === 1 ? singular : plural}`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function formatList(items: string[], maxItems = 5): string {
  const shown = items.length > maxItems ? [...items.slice(0, maxItems), `${items.length - maxItems} more`] : items;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}

export function formatDuration(milliseconds: number): string {
  const minutes = Math.floor(milliseconds / 60_000);
  if (minutes < 1) return "under a minute";
  if (minutes < 120) return `${minutes} min`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h` : `${Math.floor(minutes / (24 * 60))} days`;
}

export function formatTime(time: number): string {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

/** "Thu 31 Dec", for a time from `wallClock`. */
export function formatLocalDate(wallClock: number): string {
  return new Date(wallClock).toUTCString().replace(/^(\w+), 0?(\d+ \w+).*/, "$1 $2");
}

/** "Thu 31 Dec 07:00", for a time from `wallClock`. */
export function formatLocalTime(wallClock: number): string {
  return `${formatLocalDate(wallClock)} ${new Date(wallClock).toISOString().slice(11, 16)}`;
}

export function shortSha(sha: string): string {
  return sha.slice(0, 7);
}

/** A cost that would round to $0.00 is shown as "under $0.01", so that it does not look free. */
export function formatDollars(amount: string | number): string {
  const value = Number(amount);
  if (value > 0 && value < 0.005) return "under $0.01";
  return `$${value.toLocaleString("en-US", { minimumFractionDigits: 2, maximumFractionDigits: 2 })}`;
}

/** With commas between thousands, and at most two decimals. */
export function formatNumber(figure: string | number): string {
  return Number(figure).toLocaleString("en-US", { maximumFractionDigits: 2 });
}

const BARS = "▁▂▃▄▅▆▇█";
const UNKNOWN = "·";

/** A bar for each value, scaled to the largest. Only zero gets the lowest bar, and null gets a dot. */
export function sparkline(values: (number | null)[]): string {
  const largest = Math.max(...values.map((value) => value ?? 0));
  const bar = (value: number): string => BARS.charAt(value > 0 ? Math.ceil((value / largest) * (BARS.length - 1)) : 0);
  return values.map((value) => (value === null ? UNKNOWN : bar(value))).join("");
}

export function collapseSpaces(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** At most `length` characters. It never cuts between the two halves of an emoji. */
export function cutText(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : text;
}

/** Names a commit or a pull request as the cause of something, for a link. */
export function commitChange(sha: string, url: string | undefined): { text: string; url?: string } {
  return { text: `commit ${shortSha(sha)}`, url };
}

export function pullChange(number: number, url: string): { text: string; url: string } {
  return { text: `pull request #${number}`, url };
}
