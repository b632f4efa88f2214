// Names the config that a cycle ran under, for every kind of report.
import { type ConfigOrigin, type ConfigTrust, isConfigInvalid } from "../model/config-origin.js";
import type { CycleSummary } from "../model/outcome.js";
import { formatList, shortSha } from "../text/format.js";

type ConfigFacts = Pick<CycleSummary, "configOrigin" | "configTrust">;

const PLACES: Record<ConfigOrigin["source"], string> = {
  "default-branch": " on the default branch",
  checkout: " in the local checkout",
  untracked: " in the local checkout, where git does not track it",
  file: "",
  defaults: "",
};

const TROUBLES: Record<ConfigTrust, string> = {
  current: "",
  unreachable: ", which could not be fetched",
  "last-good": ", which is invalid, so its last good version is used",
  none: ", which is invalid, so the defaults are used",
};

/** Every forge's folder is searched for the config, so this path serves where there is no file yet. */
const USUAL_PATH = ".github/watchdog.yml";

/** The file in which a person is to change the config. A path on this machine is not shown, since it is private. */
export function configPathOf({ configOrigin }: ConfigFacts): string {
  const { source, path = USUAL_PATH } = configOrigin ?? {};
  return source === "file" ? path.replace(/^.*[\\/]/, "") : path;
}

/** A line such as "Config: .github/watchdog.yml on the default branch". */
export function configLine({ configOrigin, configTrust = "current" }: ConfigFacts): string | undefined {
  if (!configOrigin) return undefined;
  const { source, path = source === "defaults" ? "no file, so the defaults" : "the file", commit } = configOrigin;
  const changed = commit ? `, last changed in ${shortSha(commit.sha)}` : "";
  const overridden = configOrigin.overrides.length > 0 ? `; overridden by ${formatList(configOrigin.overrides)}` : "";
  return `Config: ${path}${PLACES[source]}${changed}${TROUBLES[configTrust]}${overridden}`;
}

export function configJson({ configOrigin, configTrust = "current" }: ConfigFacts): object | null {
  if (!configOrigin) return null;
  const { source, path = null, commit, overrides } = configOrigin;
  return { source, path, commit: commit?.sha ?? null, overridden: overrides.length > 0, status: configTrust };
}

/** A line for each mistake in the config, to say why a run failed. */
export function configProblems({ findings, configTrust }: CycleSummary): string[] {
  const finding = findings.find(({ type }) => type === "config_invalid");
  if (finding) return [finding.summary, ...finding.evidence.map(({ text }) => text)];
  return isConfigInvalid(configTrust) ? ["The config is invalid. To see why, run `agent-watchdog config`."] : [];
}
