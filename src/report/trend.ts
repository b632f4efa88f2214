import type { Outcome } from "../model/outcome.js";
import { sparkline } from "../text/sparkline.js";

/** Nothing on a first cycle, or while every recent one was quiet. */
export function trendLine({ trend }: Outcome): string | undefined {
  const most = Math.max(...trend);
  if (trend.length < 2 || most === 0) return undefined;
  return `Findings that needed a person, last ${trend.length} cycles: ${sparkline(trend)} (now ${trend.at(-1)}, at most ${most})`;
}
