// The config key `repositories`, whose entries are laid over the rest of the config for the repositories that they name.
import * as z from "zod";
import { section } from "./fields.js";
import { matchesGlob } from "./ignore.js";

/** The settings as they are written, by the repository's name or a glob of names. */
export type RepositoryEntries = Record<string, Record<string, unknown>>;

const NAME_OR_GLOB = /^(?:\*|[\w.*?-]+\/[\w.*?-]+)$/;
const NAME_ERROR = 'expected a repository as OWNER/NAME, such as acme/shop, or a glob, such as "acme/*"';
const LIST_ERROR =
  "expected OWNER/NAME with settings under it. To choose the repositories to watch, use --repository or the repository input";

/** `keys` are those that an entry takes. The JSON Schema refers to its own root for them, so as to list them once. */
export function repositoriesField(keys: z.ZodRawShape): z.ZodType<RepositoryEntries, unknown> {
  return z
    .record(
      z.string().regex(NAME_OR_GLOB),
      z.lazy(() => section(keys)),
      { error: ({ code }) => (code === "invalid_key" ? NAME_ERROR : LIST_ERROR) },
    )
    .prefault({})
    .meta({
      description: "Settings for one repository, by OWNER/NAME or a glob. An entry takes every other key",
      additionalProperties: { allOf: [{ $ref: "#" }], not: { required: ["repositories"] } },
    });
}

export function isGlob(name: string): boolean {
  return /[*?]/.test(name);
}

/** The entries that apply to the repository, the weakest first: the globs as they are written, and then its own name. */
export function entriesFor(entries: RepositoryEntries, repository: string | undefined): RepositoryEntries[string][] {
  return Object.entries(entries)
    .filter(([name]) => repository && matchesGlob(name, repository))
    .sort(([a], [b]) => Number(isGlob(b)) - Number(isGlob(a)))
    .map(([, entry]) => entry);
}
