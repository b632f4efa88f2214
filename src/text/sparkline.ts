const BARS = "▁▂▃▄▅▆▇█";
const UNKNOWN = "·";

/** A bar for each value, scaled to the largest. Only zero gets the lowest bar, and null gets a dot. */
export function sparkline(values: (number | null)[]): string {
  const top = Math.max(...values.map((value) => value ?? 0));
  const bar = (value: number): string => BARS.charAt(value > 0 ? Math.ceil((value / top) * (BARS.length - 1)) : 0);
  return values.map((value) => (value === null ? UNKNOWN : bar(value))).join("");
}
