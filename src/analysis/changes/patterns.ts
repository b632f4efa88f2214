// Lets a long pattern be written in parts, each on a line of its own.

/** Matches what any of the patterns does. It takes the flags of the first. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"), patterns[0]?.flags);
}

/** Matches a whole text that is one of the words, which are patterns with spaces between them. */
export function oneOf(...words: string[]): RegExp {
  return new RegExp(`^(?:${words.join("|").replaceAll(" ", "|")})$`);
}

/** Matches the patterns one after the other. It takes the flags of the first. */
export function sequence(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => `(?:${source})`).join(""), patterns[0]?.flags);
}
