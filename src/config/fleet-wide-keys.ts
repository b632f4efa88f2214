// Finds the settings under `repositories` that are about the host or the whole cycle, and not about one repository.

import { unique } from "../model/collections.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { entriesFor } from "./repositories.js";
import type { Config } from "./schema.js";
import { flatten } from "./settings.js";

const FLEET_WIDE_KEYS = [
  ...["status-issue", "notify.format", "digest", "expect-scopes"],
  ...["supervisors", "agents", "hook", "budgets", "prices", "loops"],
  ...HOST_AUDITS.map((id) => `audits.${id}`),
];

/** The keys that the repository's entries set, but that cannot differ between the repositories of one cycle. */
export function fleetWideKeysIn(config: Config, repository: string): string[] {
  const keys = entriesFor(config.repositories, repository).flatMap((entry) => [...flatten(entry).keys()]);
  return unique(keys.flatMap((key) => FLEET_WIDE_KEYS.filter((name) => `${key}.`.startsWith(`${name}.`))));
}
