// Changes one top-level member of a JSON object in its text, and leaves every other character as it is.

const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],:]|[^\s"{}[\],:]+/g;

/** Where a member is in the text: from its key's opening quote to the end of its value. */
interface Member {
  key: string;
  start: number;
  end: number;
}

function membersOf(text: string): Member[] {
  const members: Member[] = [];
  let [depth, expectsKey] = [0, true];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === "}" || token === "]") depth--;
    if (depth === 1 && token === ",") expectsKey = true;
    else if (depth === 1 && expectsKey) {
      members.push({ key: JSON.parse(token), start: index, end: index });
      expectsKey = false;
    } else if (depth >= 1) Object.assign(members.at(-1) ?? {}, { end: index + token.length });
    if (token === "{" || token === "[") depth++;
  }
  return members;
}

/** `text` must be a valid JSON object. The value is indented as the other members are. `undefined` removes the member. */
export function withMember(text: string, key: string, value: unknown): string {
  const members = membersOf(text);
  const [first, last] = [members[0], members.at(-1)];
  const [open, close] = [text.indexOf("{") + 1, text.lastIndexOf("}")];
  const splice = (start: number, end: number, inserted = ""): string =>
    text.slice(0, start) + inserted + text.slice(end);
  const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
  const gap = first ? text.slice(open, first.start) : `${lineEnd}  `;
  const indent = /\n([ \t]*)$/.exec(gap)?.[1] ?? "";
  const written = `${JSON.stringify(key)}:${gap && " "}${JSON.stringify(value, null, indent)?.replaceAll("\n", lineEnd + indent)}`;

  // Of two members with one key, a reader takes the later.
  const at = members.findLastIndex((member) => member.key === key);
  const [before, member, after] = [members[at - 1], members[at], members[at + 1]];
  if (!member && value === undefined) return text;
  if (!member)
    return last ? splice(last.end, last.end, `,${gap}${written}`) : splice(open, close, gap + written + lineEnd);
  if (value !== undefined) return splice(member.start, member.end, written);
  if (before) return splice(before.end, member.end);
  return after ? splice(member.start, after.start) : splice(open, close);
}
