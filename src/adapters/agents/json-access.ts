// Reads fields of unchecked JSON. Agents' formats change between releases, so a field of the wrong type counts as absent.
import { isMapping } from "../../text/json.js";

export type JsonObject = Record<string, unknown>;

export function asObject(value: unknown): JsonObject {
  return isMapping(value) ? value : {};
}

export function asObjects(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isMapping) : [];
}

export function asString(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

export function sumNumbers(...values: unknown[]): number {
  return values.reduce<number>((total, value) => total + (asNumber(value) ?? 0), 0);
}

/** A count that must be there. Anything else gives NaN, so that it is reported and not taken for 0. */
export function asCount(value: unknown): number {
  return asNumber(value) ?? Number.NaN;
}

/** Accepts an ISO time or epoch milliseconds, within the range that `Date` can print. */
export function asTime(value: unknown): number | undefined {
  return typeof value === "string" || typeof value === "number" ? asNumber(new Date(value).getTime()) : undefined;
}

/** Returns a string as it is, or the joined texts of a list of content blocks. */
export function textOfContent(content: unknown): string {
  const blocks = asObjects(content).flatMap((block) => asString(block.text) ?? []);
  return asString(content) ?? blocks.join("\n");
}
