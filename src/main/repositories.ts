// Reads the list of repositories that a flag or an input names.
import { repositoryAt } from "../adapters/host/git.js";
import { isSameRepository } from "../model/repository-name.js";
import { invalidValue } from "./option-table.js";

const REPOSITORY = /^\w[\w.-]*\/(?!\.\.?$)[\w.-]+$/;

/** `text` is OWNER/NAME, or the repository's address for the web or for git. */
export function parseRepository(option: string, text: string): string {
  const name = text.includes(":") ? repositoryAt(text) : text;
  if (name !== undefined && REPOSITORY.test(name)) return name;
  // An address may hold a password.
  throw invalidValue(option, text.replace(/\/\/.*@/, "//"), "OWNER/NAME, such as acme/shop");
}

/** The names may be set apart by commas or lines. Forges ignore case, so a repository keeps its first spelling. */
export function parseRepositories(option: string, text: string | undefined): string[] {
  if (text === undefined) return [];
  const entries = text.split(/[,\n]/).flatMap((entry) => entry.trim().replace(/^- +/, "") || []);
  const names = (entries.length > 0 ? entries : [text]).map((entry) => parseRepository(option, entry));
  return names.filter((name, index) => names.findIndex((other) => isSameRepository(other, name)) === index);
}
