import { randomUUID } from "node:crypto";
import { mkdir, rename, stat, utimes, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { LoopFiles } from "../../adapters/loops/files.js";
import { OWN_FOLDER } from "../../adapters/loops/project.js";
import { WatchdogError } from "../../model/errors.js";

/** Where to write `name`. Its folder is inside the loop's, links and all. */
export function destination(files: LoopFiles, name: string): string {
  const folder = files.locate(dirname(name));
  if (folder === undefined) throw new WatchdogError(`${dirname(name)} is gone from the loop's folder.`);
  return join(folder, basename(name));
}

/** In one step, and in place of a link rather than through it. `like` is a file whose mode and times it takes. */
export async function put(path: string, content: string | Buffer, like?: string): Promise<void> {
  const draft = `${path}.${randomUUID()}.tmp`;
  const model = like === undefined ? undefined : await stat(like);
  await writeFile(draft, content, { flag: "wx", mode: model?.mode });
  if (model) await utimes(draft, model.atime, model.mtime);
  await rename(draft, path);
}

/** It ignores itself, since some runners commit everything they find. */
export async function makeOwnFolder(files: LoopFiles): Promise<void> {
  if (files.locate(OWN_FOLDER)) return;
  await mkdir(destination(files, OWN_FOLDER), { recursive: true });
  await put(destination(files, `${OWN_FOLDER}/.gitignore`), "*\n");
}
