// The config key `ignore`, which leaves pull requests and issues out of the pull request and ticket audits.
import type * as z from "zod";
import { memoize } from "../model/collections.js";
import { escapeRegExp } from "../text/escape.js";
import { listField, section, stringField } from "./fields.js";

export interface Ignore {
  authors: string[];
  labels: string[];
  branches: string[];
}

export const ignoreSection: z.ZodType<Ignore, unknown> = section({
  authors: listField(stringField()).describe(
    "Accounts whose pull requests and issues are left out of the pull request and ticket audits, as names or globs",
  ),
  labels: listField(stringField()).describe("Labels that leave a pull request or an issue out, as names or globs"),
  branches: listField(stringField()).describe("Head branches whose pull requests are left out, as names or globs"),
}).prefault({});

/** Only `*` and `?` are special, so that the brackets of `*[bot]` are plain text. */
const compileGlob = memoize((glob: string): RegExp => {
  const source = glob.replace(/\*+|\?|[^*?]+/g, (part) =>
    part === "?" ? "." : part.startsWith("*") ? ".*" : escapeRegExp(part),
  );
  return new RegExp(`^${source}$`, "i");
});

/** In any letter case. */
export function matchesGlob(glob: string, name: string): boolean {
  return compileGlob(glob).test(name);
}

/** Several values may be typed as one string. The whole string is kept too, since a label may contain a comma. */
function globsOf(values: string[]): string[] {
  return values.flatMap((value) => [value, ...value.split(/\s*[,\n]\s*/)]);
}

function anyMatches(values: string[], names: string[]): boolean {
  return globsOf(values).some((glob) => names.some((name) => matchesGlob(glob, name)));
}

/** One GitHub app is `dependabot` on the web, `dependabot[bot]` in the API and `app/dependabot` in a search. */
function spellingsOf(login: string): string[] {
  const app = /^(.+)\[bot\]$/.exec(login)?.[1];
  return (app ? [login, app, `app/${app}`] : [login]).flatMap((name) => [name, `@${name}`]);
}

export function isIgnored(ignore: Ignore, item: { author?: string; labels: string[]; branch?: string }): boolean {
  return (
    anyMatches(ignore.authors, item.author ? spellingsOf(item.author) : []) ||
    anyMatches(ignore.labels, item.labels) ||
    anyMatches(ignore.branches, item.branch ? [item.branch] : [])
  );
}
