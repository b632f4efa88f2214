import { homedir } from "node:os";
import { resolve } from "node:path";

/** No shell expands the `~` of an action's input or of a path in a file. */
export function absolutePath(path: string, from: string, home: string = homedir()): string {
  return resolve(
    from,
    path.replace(/^~(?=$|\/)/, () => home),
  );
}
