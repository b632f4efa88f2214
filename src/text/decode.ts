// Turns the content of a text file into a string, whichever system saved it.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** Reads UTF-8, or the UTF-16 with a byte-order mark that Windows tools save, and drops the mark. */
export function decodeBytes(content: Uint8Array): string {
  return new TextDecoder(getBOMEncoding(content) ?? "utf-8").decode(content);
}

/** As `decodeBytes`, and ends lines in `\n`. */
export function decodeText(content: string | Uint8Array): string {
  return (typeof content === "string" ? content : decodeBytes(content)).replace(/\r\n?/g, "\n");
}
