// Finds the settings under `repositories` that are about the host or the whole cycle, and not about one repository.
import { unique } from "../model/collections.js";
import { entriesFor } from "./repositories.js";
import type { Config } from "./schema.js";
import { flatten } from "./settings.js";

const FLEET_WIDE_KEY =
  /^(?:status-issue|notify\.format|digest|expect-scopes|supervisors|agents|hook|budgets|prices|loops|audits\.(?:cells|loops|supervisor-health|spend))(?=\.|$)/;

/** The keys that the repository's entries set, but that cannot differ between the repositories of one cycle. */
export function fleetWideKeysIn(config: Config, repository: string): string[] {
  const keys = entriesFor(config.repositories, repository).flatMap((entry) => [...flatten(entry).keys()]);
  return unique(keys.flatMap((key) => FLEET_WIDE_KEY.exec(key)?.[0] ?? []));
}
