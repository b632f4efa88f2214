import { deflateRawSync, inflateRawSync } from "node:zlib";
import { deflateSync } from "fflate";
import { LIMITS } from "../model/limits.js";

/** Not zlib, whose output varies between builds of Node: an unchanged issue must pack to the same text. */
export function pack(json: string): string {
  return Buffer.from(deflateSync(Buffer.from(json), { level: 9 })).toString("base64");
}

/** Several times as fast, for what is written anew in every cycle. */
export function packQuickly(data: unknown): string {
  return deflateRawSync(JSON.stringify(data)).toString("base64");
}

export function packedLength(data: unknown): number {
  return pack(JSON.stringify(data)).length;
}

export function firstHalf<T>(items: T[]): T[] {
  return items.slice(0, Math.floor(items.length / 2));
}

/** Damaged or oversized input gives the empty string, which no reader takes for valid. */
export function unpack(packed: string): string {
  try {
    return inflateRawSync(Buffer.from(packed, "base64"), { maxOutputLength: LIMITS.stateBytes }).toString();
  } catch {
    return "";
  }
}
