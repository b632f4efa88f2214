import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { MIB } from "../../model/limits.js";
import { parseRemote } from "./git-checkout.js";

const LARGEST_FILE = MIB;

function smallFile(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_FILE ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** The nearest folder, from this one up, that has a `.git`. */
export function checkoutOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutOf(dirname(folder));
}

function gitFolder(directory: string): string {
  const dotGit = join(directory, ".git");
  const linked = smallFile(dotGit)?.match(/^gitdir: (.+)/)?.[1];
  if (!linked) return dotGit;
  const own = resolve(directory, linked.trim());
  return resolve(own, smallFile(join(own, "commondir"))?.trim() ?? ".");
}

export function repositoryAt(address: string | undefined): string | undefined {
  return address ? parseRemote(address)?.repository : undefined;
}

/** If the folder is on this machine. Its files are read directly, as git would refuse another user's checkout. */
export function remotesOf(directory: string | undefined): string[] {
  const checkout = directory && isAbsolute(directory) && existsSync(directory) ? checkoutOf(directory) : undefined;
  const sections = (checkout && smallFile(join(gitFolder(checkout), "config")))?.split(/^[ \t]*\[/m) ?? [];
  return sections
    .filter((section) => section.startsWith("remote "))
    .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
}
