import { isMapping } from "../../text/json.js";

// Agents' formats change between releases, so a field of the wrong type reads as absent and spoils nothing around it.

export type Fields = Record<string, unknown>;

export function fields(value: unknown): Fields {
  return isMapping(value) ? value : {};
}

export function records(value: unknown): Fields[] {
  return Array.isArray(value) ? value.filter(isMapping) : [];
}

export function text(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

export function number(value: unknown): number | undefined {
  return typeof value === "number" && Number.isFinite(value) ? value : undefined;
}

export function sum(...values: unknown[]): number {
  return values.reduce<number>((total, value) => total + (number(value) ?? 0), 0);
}

/** An ISO time or epoch milliseconds, within what `Date` can print. */
export function moment(value: unknown): number | undefined {
  return typeof value === "string" || typeof value === "number" ? number(new Date(value).getTime()) : undefined;
}

/** A string, or the text of a list of blocks. */
export function prose(content: unknown): string {
  const blocks = records(content).flatMap((block) => text(block.text) ?? []);
  return text(content) ?? blocks.join("\n");
}
