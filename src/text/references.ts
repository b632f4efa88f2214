// Finds references to issues in the text of an issue or a pull request.
/** Code, hidden comments and quotations, which is where templates and examples put their issue numbers. */
const NOT_PROSE = /```[\s\S]*?(?:```|$)|~~~[\s\S]*?(?:~~~|$)|<!--[\s\S]*?(?:-->|$)|`[^`\n]*`|(?<=^|\n) {0,3}>[^\n]*/g;

/** The HTML elements that can hold quoted text. A `details` element comes with the start of its summary. */
const QUOTING_TAG = /<(\/?)(blockquote|pre|code|details)(?:\s[^<>]{0,200})?>(?:\s{0,20}<summary>([^<]{0,200}))?/gi;

/** Dependabot's summaries name the kind of notes, and Renovate's name the project that they come from. */
const RELEASE_NOTES_SUMMARY = /^\s*(?:release notes|change ?log|commits|[\w.-]+\/[\w.-]+(?: \(.*\))?)\s*$/i;
const RELEASE_NOTES_HEADING = /(?:^|\n)#+ release notes\s*$/i;

/** A link in HTML or Markdown. The forge follows its address, and finds no reference in its text. */
const LINK =
  /<a\s[^<>]{0,200}?href=["'](https?:[^"'\s<>]{1,500})[^<>]{0,200}>[^\n]{0,500}?<\/a>|\[[^[\]\n]{0,300}\]\((https?:[^\s()]{1,500})[^()\n]{0,200}\)/gi;

/** A line such as `[#12]: https://…`, which gives each `[#12]` in the text its address. */
const LINK_DEFINITION = /^\[(#\d{1,9})\]: *(https?:\S+)/gm;

/** `#12`, `owner/name#12`, or the issue's address. */
const REFERENCE =
  /(?<![\w&/.-])(?:([\w.-]{1,100}\/[\w.-]{1,100})?#|https?:\/\/\S{1,200}?\/([\w.-]{1,100}\/[\w.-]{1,100})\/issues\/)([1-9]\d{0,8})(?!\w)/g;

/** In "Parent: #1, Related: #2", the next field starts here. */
const NEXT_FIELD = /[,;|] {0,4}[*_]{0,2}(?!parent|epic)[a-z][a-z ]{0,20}[*_]{0,2}:(?!\/\/)/i;

/** Where a line or a sentence starts with one of these, the rest of it, or the list below, names the parent. */
const PARENT_PHRASE =
  /(?:^|\. )[ \t#*_+-]{0,12}(?:this (?:issue |task )?(?:is (?:a )?)?)?(?:parent(?: (?:epic|issue))?|epic|(?:part|child|sub-?issue) of|belongs to)[*_:]{0,5}[\s*_:[-]{0,12}(?:(?:the )?epic )?(?=#|https?:|[\w.-]{1,100}\/)(.*(?:\r?\n[-*+] (?:#|https?:).*){0,9})/gim;

const CLOSING_PHRASE = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):? +(\S{1,300})/gi;

/** A closing keyword that its sentence denies, as in "does not fix #12". The forge closes the issue all the same. */
const DENIED_CLOSING =
  /(?:\b(?:not|cannot|never|partially|partly)|n['’]t)[*_]{0,2} (?:(?:yet|fully|completely) )?(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)\b/gi;

/** "Fixes" before the address of a comment answers that comment only. The forge closes the whole issue all the same. */
const COMMENT_ADDRESS = /\/issues\/\d{1,9}#issuecomment-/g;

/** GitHub once kept task lists in fences of this kind, which are not code. */
const TASK_LIST_FENCE = /^```\[tasklist\]([\s\S]*?)(?:^```|(?![\s\S]))/gm;
const TASK = /^[ \t]{0,40}(?:[-*+]|\d{1,9}[.)])[ \t]{1,4}\[[ xX]\][ \t]+(.*)/gm;

const HEADING = /^ {0,3}(#{1,6}) (.*)/;

/** Under these headings, an issue that starts a list's item or a table's cell is a child, and needs no checkbox. */
const CHILDREN_HEADING = /^\W{0,4}(?:sub-?(?:issues|tasks)|child(?:ren| issues)|tasks|stories|phase \d)/i;
const PLAIN_ITEM = /^([ \t]{0,40}(?:[-*+]|\d{1,9}[.)]) )(?=\S{0,200}#\d|https?:)/gm;
const TABLE_ROW = /^ {0,3}\|.*/gm;
const STARTS_WITH_ISSUE = /^\s*(?:\S{0,200}#\d|https?:\S{1,300}\/issues\/\d)/;

/** Under these headings, even an item with a checkbox is an issue that this one relates to, and not a part of it. */
const RELATED_HEADING =
  /^\W{0,4}(?:prerequisites|dependencies|depends on|blocked by|blockers|related|references|out of scope)(?: issues| work)?\W*$/i;

/** Under these headings, some planning tools number the items `#1`, `#2` and so on. */
const CRITERIA_HEADING = /^(?:acceptance criteria|definition of done)/i;

/** The references that a task starts with. Any later one is part of that issue's title, or of a remark on it. */
const LEADING_REFERENCES = /^(?:[*_~]{0,2}(?:\S{0,200}#\d+|https?:\S+\/issues\/\d+)[*_~]{0,2}(?:,? and |[:,.]? |,))+/;

/** What follows these words in a task is an issue that it relates to, and not the task itself. */
const REMARK =
  /\b(?:(?:depends|blocked|waiting|waits) (?:on|by|for)|blocks|requires|needs|after|see|per|from|related to):? (?=\S*#\d|https?:)/i;

/** Removes each outermost element that quotes something. One that is never closed runs to the end of the text. */
function withoutQuotingElements(text: string): string {
  const kept: string[] = [];
  let [start, depth, openName] = [0, 0, ""];
  for (const { 0: tag, 1: slash, 2: tagName = "", 3: summary = "", index } of text.matchAll(QUOTING_TAG)) {
    const name = tagName.toLowerCase();
    if (depth > 0) {
      if (name === openName) depth += slash ? -1 : 1;
      start = index + tag.length;
      continue;
    }
    const before = text.slice(Math.max(0, index - 40), index);
    const isQuoting = name !== "details" || RELEASE_NOTES_SUMMARY.test(summary) || RELEASE_NOTES_HEADING.test(before);
    if (slash || !isQuoting) continue;
    kept.push(text.slice(start, index));
    [depth, openName] = [1, name];
  }
  return [...kept, depth > 0 ? "" : text.slice(start)].join(" ");
}

function withLinksAsAddresses(text: string): string {
  const addresses = new Map([...text.matchAll(LINK_DEFINITION)].map(([, name, address]) => [name, address]));
  return text
    .replace(LINK, (_, html, markdown) => `${html ?? markdown} `)
    .replace(/\[(#\d{1,9})\]/g, (link, name) => addresses.get(name)?.concat(" ") ?? link);
}

/** Returns what the author says, without what they quote. */
function withoutNonProse(text: string): string {
  return withLinksAsAddresses(withoutQuotingElements(text.replace(NOT_PROSE, " ")));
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

/** The issues of `repository` that a pull request's title or body, in its author's own words, says it closes. */
export function issuesMeantToClose(texts: string[], repository: string): number[] {
  const claims = texts.map((text) => withoutNonProse(text).replace(DENIED_CLOSING, " ").replace(COMMENT_ADDRESS, " "));
  return [...new Set(claims.flatMap((text) => issuesClosedBy(text, repository)))];
}

/**
 * Says whether the forge took more from a change's texts than their author meant: a reference to `issue` that is only
 * `quoted`, or a closing keyword that is `disowned` by being quoted or denied. A link made in another way is neither.
 */
export function falseReferenceIn(
  texts: string[],
  issue: number,
  repository: string,
): "quoted" | "disowned" | undefined {
  const whole = texts.join("\n");
  if (!referencesIn(whole, repository).includes(issue)) return undefined;
  if (!issuesNamedIn(texts, repository).includes(issue)) return "quoted";
  const hasKeyword = issuesClosedBy(whole, repository).includes(issue);
  return hasKeyword && !issuesMeantToClose(texts, repository).includes(issue) ? "disowned" : undefined;
}

/** `headings` holds the section's own heading and then those that it lies under, innermost first. */
interface Section {
  text: string;
  headings: string[];
}

function sectionsOf(markdown: string): Section[] {
  const byLevel: string[] = [];
  return markdown.split(/^(?= {0,3}#{1,6} )/m).map((text) => {
    const [, marks, heading = ""] = HEADING.exec(text) ?? [];
    if (marks) {
      byLevel.length = marks.length;
      byLevel.push(heading);
    }
    return { text, headings: byLevel.filter(Boolean).reverse() };
  });
}

/** A row stands for the first issue that starts a cell. Later cells hold such things as its dependencies. */
function rowAsTask(row: string): string {
  return `- [ ] ${row.split("|").find((cell) => STARTS_WITH_ISSUE.test(cell)) ?? "none"}`;
}

function tasksIn({ text, headings }: Section): string[] {
  const deciding = headings.find((heading) => CHILDREN_HEADING.test(heading) || RELATED_HEADING.test(heading));
  if (deciding && RELATED_HEADING.test(deciding)) return [];
  const list = deciding ? text.replace(PLAIN_ITEM, "$1[ ] ").replace(TABLE_ROW, rowAsTask) : text;
  const tasks = [...list.matchAll(TASK)].map(([, task = ""]) => task);
  return CRITERIA_HEADING.test(headings[0] ?? "")
    ? tasks.filter((task, index) => !task.startsWith(`#${index + 1} `))
    : tasks;
}

/** The issues that the items of a task list stand for, as in `- [ ] #12`, with `null` for each in another repository. */
export function taskListIn(body: string, repository: string): (number | null)[] {
  if (!/#\d|\/issues\/\d/.test(body)) return [];
  return sectionsOf(withoutNonProse(body.replace(TASK_LIST_FENCE, "$1")))
    .flatMap(tasksIn)
    .flatMap((task) =>
      referencesIn(LEADING_REFERENCES.exec(`${task} `)?.[0] ?? task.split(REMARK, 1)[0] ?? "", repository),
    );
}

/** The parent, as in `Parent: #12`, `**Epic:** #12` or `Part of #12`. `undefined` if the body names two, or one in another repository. */
export function parentNamedIn(body: string, repository: string): number | undefined {
  const claims = [...withoutNonProse(body).matchAll(PARENT_PHRASE)];
  const [only, ...others] = new Set(
    claims.flatMap(([, rest = ""]) => referencesIn(rest.split(NEXT_FIELD, 1)[0] ?? "", repository)),
  );
  return others.length === 0 ? (only ?? undefined) : undefined;
}
