// Reads settings from lines of JSON, YAML, TOML, INI, XML or code, without needing the whole file.
import { ancestorsOf, type Code, type Line, sliceCode, splitCode } from "../outline.js";

/** One value, or one entry of a list. */
export interface Setting {
  line: Line;
  /** As written. */
  name: string;
  /** The name in lower case and without punctuation, so that `fail-under` and `failUnder` are one key. */
  key: string;
  /** The section and the keys around it, in the same form, as far as the hunk shows them. */
  scope: string;
  /** Without quotes. */
  value: string;
}

const ASSIGNMENT =
  /^(?:- )?(?:["']([^"']+)["']|([\w@./-]+))(?: ?(?::(?!:)|\+?=)\s*|(?<=minimum_coverage|add_filter|exclude|skip) |\((?=["'\d]))/;
const ELEMENT = /^<([\w.-]+)>([^<]*)/;
const SECTION = /^\[\[?([\w.:*, -]+)\]\]?$/;
const FLAG = /(?<![\w-])--([\w-]+)[= ](\d[\d.]*)\b/g;

function toKey(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, "");
}

function nameOn({ code }: Pick<Line, "code">): string | undefined {
  const match = ASSIGNMENT.exec(code) ?? ELEMENT.exec(code) ?? /^(\w+) \{$/.exec(code);
  return match ? (match[1] ?? match[2]) : undefined;
}

function unquote(text: string): string {
  return text.replace(/^(?:- |[\s"'[(])+|(?<![\s"'\]),;])[\s"'\]),;]+$/g, "");
}

/** The pairs that some code holds, with those of the lists and mappings inside it. */
function pairsIn(text: Code, outer: string[]): { names: string[]; value: string }[] {
  const element = ELEMENT.exec(text.code);
  if (element) return element[2] ? [{ names: [...outer, element[1] ?? ""], value: element[2] }] : [];
  const assignment = ASSIGNMENT.exec(text.code);
  const names = assignment ? [...outer, assignment[1] ?? assignment[2] ?? ""] : outer;
  const value = sliceCode(text, assignment?.[0].length ?? 0);
  const isNested = /^[[{]/.test(value.bare);
  const { parts } = splitCode(sliceCode(value, isNested ? 1 : 0), /,/);
  if ((isNested || parts.length > 1) && names.length < 12) return parts.flatMap((part) => pairsIn(part, names));
  return /\w|\*/.test(value.code) && !value.bare.startsWith("<") ? [{ names, value: unquote(value.code) }] : [];
}

export function settingsIn(lines: Line[]): Setting[] {
  let section = "";
  let above: Line | undefined;
  return lines.flatMap((line) => {
    const ancestors = ancestorsOf(line).toReversed();
    if (above?.below !== line) section = "";
    above = line;
    const header = line.indent === 0 ? SECTION.exec(line.code)?.[1] : undefined;
    section = header ?? section;
    if (header) return [];
    const outer = [
      section,
      ...ancestors.flatMap((each) => (each.isHeading && !/[[:={]$/.test(each.code) ? [] : (nameOn(each) ?? []))),
    ];
    const flags = [...line.code.matchAll(FLAG)].map(([, name = "", value = ""]) => ({ names: [name], value }));
    return [...pairsIn(line, outer), ...flags].map(({ names, value }) => {
      const name = names.at(-1) ?? "";
      return {
        line,
        name,
        key: toKey(name.replace(/^SimpleCov\./, "")),
        scope: names.slice(0, -1).map(toKey).join(" "),
        value,
      };
    });
  });
}
