// Finds references to issues in the text of an issue or a pull request.
/** Code, hidden comments and quotations, which is where templates and examples put their issue numbers. */
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;

/** `#12`, `owner/name#12`, or the issue's address. */
const REFERENCE =
  /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;

/** Where a line or a sentence starts with one of these, the rest of it, or the list below, names the parent. */
const PARENT_PHRASE =
  /(?:^|\. )[ \t#*_+-]{0,12}(?:this (?:issue |task )?(?:is (?:a )?)?)?(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of|belongs to)[*_:]{0,5}[\s*_:[-]{0,12}(?:(?:the )?epic )?(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;

const CLOSING_PHRASE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(\S{1,300})/gi;

function withoutNonProse(text: string): string {
  return text.replace(NOT_PROSE, " ");
}

/** Returns issue numbers, with `null` for each reference to another repository. */
function referencesIn(text: string, repository: string): (number | null)[] {
  return [...text.matchAll(REFERENCE)].map(([, short, long, number]) =>
    (short ?? long ?? repository).toLowerCase() === repository.toLowerCase() ? Number(number) : null,
  );
}

/** The issues of `repository` that a pull request's title or body refers to. */
export function issuesNamedIn(texts: string[], repository: string): number[] {
  const named = texts.flatMap((text) => referencesIn(withoutNonProse(text), repository));
  return [...new Set(named.filter((number) => number !== null))];
}

/** The issues of `repository` that a commit's message names after a closing keyword, as in `Fixes #12`. */
export function issuesClosedBy(message: string, repository: string): number[] {
  const named = [...message.matchAll(CLOSING_PHRASE)].flatMap(([, target = ""]) => referencesIn(target, repository));
  return named.filter((number) => number !== null);
}

/** The parent, as in `Parent: #12`, `**Epic:** #12` or `Part of #12`. `undefined` if the body names two, or one in another repository. */
export function parentNamedIn(body: string, repository: string): number | undefined {
  const claims = [...withoutNonProse(body).matchAll(PARENT_PHRASE)];
  const [only, ...others] = new Set(claims.flatMap(([, rest = ""]) => referencesIn(rest, repository)));
  return others.length === 0 ? (only ?? undefined) : undefined;
}
