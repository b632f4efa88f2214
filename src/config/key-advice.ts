// Says what to do about a key that the config does not have: a guess only if it is close, else where that setting lives.
import { closest, distance } from "fastest-levenshtein";
import { formatList } from "../text/format.js";

/** The part of JSON Schema that says which keys an object has. */
export interface SchemaNode {
  properties?: Record<string, SchemaNode>;
  /** The schema of each value in a mapping whose keys the user chooses. */
  additionalProperties?: SchemaNode;
  items?: SchemaNode;
  anyOf?: SchemaNode[];
  /** With `not`, says that an object takes the keys of the root, but for some. */
  allOf?: { $ref: string }[];
  not?: { required: string[] };
  enum?: string[];
  type?: string | string[];
}

/** Returns advice on a key that is a setting, but is not set in this file. */
export type AdviceOnKey = (key: string) => string | undefined;

const MAX_TYPOS = 3;
const MAX_PLACES = 3;
/** More keys than this are not listed, as the list would hide the message. */
const MAX_LISTED = 30;
const SWITCH_KEYS = /^(?:(?:en|dis)abled?|active|on|off|skip)$/;

/** The keys of an object's schema, also if the object is a list's item or one choice in "true, false, or settings". */
export function keysOf(node: SchemaNode | undefined): Record<string, SchemaNode> {
  return node?.properties ?? node?.items?.properties ?? node?.anyOf?.find((one) => one.properties)?.properties ?? {};
}

function followReference(root: SchemaNode, node: SchemaNode | undefined): SchemaNode | undefined {
  if (node?.allOf?.[0]?.$ref !== "#") return node;
  const allowed = Object.entries(keysOf(root)).filter(([key]) => !node.not?.required.includes(key));
  return { properties: Object.fromEntries(allowed) };
}

export function schemaAt(root: SchemaNode, path: string[]): SchemaNode | undefined {
  return path.reduce<SchemaNode | undefined>(
    (node, key) => followReference(root, keysOf(node)[key] ?? node?.additionalProperties),
    root,
  );
}

function lettersOf(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/[\s_-]/);
}

/** The choice that `word` is a misspelling of: one in four of its letters may be wrong, or two may be swapped. */
export function misspelt(word: string, choices: string[]): string | undefined {
  const byLetters = new Map(choices.map((choice) => [lettersOf(choice), choice]));
  const typed = lettersOf(word);
  const nearest = closest(typed, [...byLetters.keys()]) ?? "";
  const isSwapped = [...typed].sort().join() === [...nearest].sort().join();
  const allowed = Math.min(MAX_TYPOS, Math.max(isSwapped ? 2 : 1, Math.floor(typed.length / 4)));
  return distance(typed, nearest) <= allowed ? byLetters.get(nearest) : undefined;
}

/** The only choice that has every word of `word`, as `quality-enforcer` has `enforcer`. */
function shortened(word: string, choices: string[]): string | undefined {
  const longer = choices.filter((choice) => wordsOf(word).every((part) => wordsOf(choice).includes(part)));
  return longer.length === 1 ? longer[0] : undefined;
}

/** The path of every key in the schema, the shallowest first. */
function allPaths(root: SchemaNode): string[][] {
  const paths: string[][] = [[]];
  for (const path of paths) paths.push(...Object.keys(keysOf(schemaAt(root, path))).map((key) => [...path, key]));
  return paths.slice(1);
}

function adviceOnPlace(root: SchemaNode, key: string): string | undefined {
  const paths = allPaths(root);
  if (key.includes(".") && paths.some((path) => `.${path.join(".")}`.endsWith(`.${key}`)))
    return `Write each part on a line of its own, indented under the one before, or as ${key
      .split(".")
      .reduceRight((inner, part) => `${part}: { ${inner} }`)
      .replace(" }", ": … }")}.`;
  const places = paths.filter((path) => lettersOf(path.at(-1) ?? "") === lettersOf(key));
  if (places.length === 0) return undefined;
  const names = places.map((path) => (path.length > 1 ? `under ${path.slice(0, -1).join(".")}` : "at the top level"));
  return `That key belongs ${names.slice(0, MAX_PLACES).join(", or ")}. Check its indentation.`;
}

function adviceOnSwitch(node: SchemaNode | undefined, parent: string[], key: string): string | undefined {
  if (!SWITCH_KEYS.test(key.toLowerCase()) || !node?.anyOf?.some(({ type }) => type === "boolean")) return undefined;
  return `To turn it off, write "${parent.at(-1)}: false". It is on otherwise.`;
}

export function listChoices(choices: string[], what: string): string {
  if (choices.length === 0) return `It takes no ${what}.`;
  if (choices.length > MAX_LISTED) return `The reference lists the ${what}, such as ${choices[0]}.`;
  return `The ${what} allowed here are ${formatList(choices, MAX_LISTED)}.`;
}

/** `parent` is the path of the mapping in which `key` was written. */
export function adviceOnKey(root: SchemaNode, parent: string[], key: string, elsewhere?: AdviceOnKey): string {
  const node = schemaAt(root, parent);
  const allowed = Object.keys(keysOf(node));
  const guess = (name: string | undefined): string | undefined => name && `Did you mean "${name}"?`;
  return (
    guess(misspelt(key, allowed)) ??
    adviceOnSwitch(node, parent, key) ??
    adviceOnPlace(root, key) ??
    elsewhere?.(key) ??
    guess(shortened(key, allowed)) ??
    listChoices(allowed, "keys")
  );
}
