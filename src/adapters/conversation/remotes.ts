import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { parseRemote } from "../host/git-checkout.js";

const LARGEST_FILE = 2 ** 20;

function smallFile(path: string): string | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= LARGEST_FILE ? readFileSync(path, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

function gitFolder(directory: string): string | undefined {
  const dotGit = join(directory, ".git");
  if (!existsSync(dotGit)) return dirname(directory) === directory ? undefined : gitFolder(dirname(directory));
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
  const folder = directory && isAbsolute(directory) && existsSync(directory) ? gitFolder(directory) : undefined;
  const sections = (folder && smallFile(join(folder, "config")))?.split(/^[ \t]*\[/m) ?? [];
  return sections
    .filter((section) => section.startsWith("remote "))
    .flatMap((section) => repositoryAt(/^[ \t]*url[ \t]*=[ \t]*"?([^\s"]+)/m.exec(section)?.[1]) ?? []);
}
