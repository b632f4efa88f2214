import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { WatchdogError } from "../model/errors.js";

/** A file that comes with the package. This module is two folders deep, as source and in the bundle. */
export function readShipped(path: string): string {
  const file = join(dirname(fileURLToPath(import.meta.url)), ...["..", ".."], path);
  try {
    return readFileSync(file, "utf8");
  } catch {
    throw new WatchdogError(
      `This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`,
    );
  }
}
