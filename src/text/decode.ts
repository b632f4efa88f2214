/** As UTF-8, or as the UTF-16 with a mark that Windows tools save. The mark is dropped, and every line ends in `\n`. */
export function decodeText(content: string | Uint8Array): string {
  const text = typeof content === "string" ? content : new TextDecoder(encodingOf(content)).decode(content);
  return text.replace(/\r\n?/g, "\n");
}

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}
