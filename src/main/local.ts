import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Checkout } from "../adapters/host/git-checkout.js";
import { isoMoment } from "../config/fields.js";
import { CONFIG_PATHS, type Layer } from "../config/layers.js";
import { UsageError } from "../model/errors.js";
import { fileLayer, readLocalConfig } from "./config.js";
import type { Options } from "./options.js";
import type { Flags } from "./terminal.js";

// The clock and the config file of a command that is run by hand.

export function parseNow({ now, apply }: Flags): number | undefined {
  if (typeof now !== "string") return undefined;
  if (apply)
    throw new UsageError("--now cannot go with --apply, since issues must carry the real time. Drop one of them.");
  if (isoMoment().safeParse(now).success) return Date.parse(now);
  throw new UsageError(`now is "${now}", but must be an ISO time with its zone, such as 2027-01-31T18:00:00Z.`);
}

export async function localLayer(
  { configFile }: Options,
  checkout: Checkout | undefined,
  cwd: string,
): Promise<Layer | undefined> {
  const inCheckout =
    checkout && CONFIG_PATHS.map((path) => join(checkout.folder, path)).find((path) => existsSync(path));
  const path = configFile === undefined ? inCheckout : resolve(cwd, configFile);
  return path === undefined ? undefined : fileLayer(await readLocalConfig(path));
}
