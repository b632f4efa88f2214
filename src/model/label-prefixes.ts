// Works out the prefix that some label names share, such as `State/`, `S-` or the `P` of `P1`, and which labels have it.

/** An emoji, or its short code such as `:bug:`. */
const EMOJI =
  /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]|\u200d|\ufe0f|(?<![\w:]):[\w+-]+:(?!:)/gu;

/** A separator, or the place between the letters and the number of a name such as `P1`. */
const PREFIX_END = /[\s/:._|=>\])-]+|(?<=^\p{L}+)(?=\d+(?![\p{L}\d]))/gu;

/** Ordinary phrases share a first word too, as `in progress` and `in review` do, so two names are not enough. */
const MIN_NAMES_SHARING_A_WORD = 3;

/** Label names are compared without regard to case, spaces, hyphens, underscores or an emoji's invisible modifier. */
export function normalizeLabel(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+|\ufe0f/g, "");
}

/** Many projects give each label an emoji of its own, before the prefix that they share. */
export function withoutEmoji(name: string): string {
  return name.replace(EMOJI, "").trim();
}

function leadingEmoji(name: string): string | undefined {
  const [first] = name.matchAll(EMOJI);
  return first?.index === 0 ? first[0] : undefined;
}

/** Returns what follows the prefix in a label, in lower case, or `undefined` if the label does not have that prefix. */
export function afterPrefix(label: string, prefix: string): string | undefined {
  if (withoutEmoji(prefix) === "")
    return leadingEmoji(label) === prefix ? withoutEmoji(label).toLowerCase() : undefined;
  // A hyphen or a space is significant where it ends the prefix: `S-` does not start `Security`.
  const keepSeparator = (text: string): string => text.toLowerCase().replace(/\s*([^\p{L}\d\s])\s*/gu, "$1");
  const normalize = /[/:]\s*$/.test(prefix) ? normalizeLabel : keepSeparator;
  const [name, start] = [normalize(withoutEmoji(label)), normalize(prefix)];
  if (!name.startsWith(start)) return undefined;
  const rest = name.slice(start.length);
  return /\p{L}$/u.test(prefix) && !/^\d+(?![\p{L}\d])/u.test(rest) ? undefined : rest;
}

/**
 * Returns the beginnings of `name` that may be the prefix of its family, shortest first. `names` holds all of the family's
 * configured names, and `familyWords` the words that can only mean this family, such as `status`.
 */
export function possiblePrefixes(name: string, names: string[], familyWords: readonly string[]): string[] {
  const countSharing = (prefix: string): number => names.filter((one) => afterPrefix(one, prefix) !== undefined).length;
  const text = withoutEmoji(name);
  const beginnings = [...text.matchAll(PREFIX_END)].map((match) => text.slice(0, match.index + match[0].length));
  const prefixes = beginnings.filter((prefix) => {
    const word = prefix.toLowerCase().replace(/[^\p{L}\d]/gu, "");
    if (word === "" || prefix === text) return false;
    if (/[/:]\s*$/.test(prefix) || /^[a-z] ?[._-]/i.test(prefix) || familyWords.includes(word)) return true;
    const isNumbered = /\p{L}$/u.test(prefix);
    return countSharing(prefix) >= (isNumbered ? 2 : MIN_NAMES_SHARING_A_WORD);
  });
  const emoji = leadingEmoji(name);
  const emojiPrefix = emoji && countSharing(emoji) > 1 ? [emoji] : [];
  return [...prefixes.map((prefix) => prefix.replace(/(?<=[/:])\s+$/, "")), ...emojiPrefix];
}
