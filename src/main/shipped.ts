// Reads a file that comes with the package, such as a workflow template.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { WatchdogError } from "../model/errors.js";

/** `path` is relative to the package's root. This module is two folders below the root, both in src/ and in dist/. */
export function shippedPath(path: string): string {
  // The spread keeps the bundler from treating the path as an asset to copy.
  return join(dirname(fileURLToPath(import.meta.url)), ...["..", ".."], path);
}

export function readShipped(path: string): string {
  const file = shippedPath(path);
  try {
    return readFileSync(file, "utf8");
  } catch {
    throw new WatchdogError(
      `This copy of agent-watchdog lacks ${file}. Use a whole clone or package, not dist/ alone.`,
    );
  }
}
