// Compares the repository's config with the one that the last cycle ran under.
import { catalogueOf } from "../audits/registry.js";
import { changeReview } from "../audits/repository/change-review/audit.js";
import type { ConfigChange } from "../audits/watchdog-config.js";
import { CONFIG_PATHS } from "../config/layers.js";
import type { Config, Silence } from "../config/schema.js";
import { versionOf } from "../config/version.js";
import { type AuditedFinding, type Weakening, weakenings } from "../config/weakenings.js";
import { unique } from "../model/collections.js";
import type { ConfigVersion } from "../model/config-origin.js";
import { attempt, isError } from "../model/errors.js";
import type { Catalogue, Finding, Severity } from "../model/finding.js";
import { redactDeep } from "../text/redact.js";
import { Silences } from "../tracking/silences.js";
import { type ConfigHistory, readConfigHistory } from "./config-history.js";
import type { LoadedCycle, LoadedMember, ValidConfigFile } from "./setup.js";

const CHANGED = "config_changed";

/** The findings that earlier cycles left open, each with its audit. */
function openFindings(cycle: LoadedCycle): (Finding & AuditedFinding)[] {
  const catalogue = catalogueOf(cycle.registry);
  return [cycle, ...(cycle.members ?? [])].flatMap((part) => openFindingsIn(part, catalogue));
}

function openFindingsIn(part: LoadedCycle | LoadedMember, catalogue: Catalogue): (Finding & AuditedFinding)[] {
  const {
    ownIssues,
    loaded: { state },
  } = part;
  const issues = isError(ownIssues) ? [] : [...ownIssues.issues.values()].filter(({ open }) => open);
  return [...issues.flatMap(({ issueState }) => issueState.details), ...(state.history?.open ?? []), ...state.incidents]
    .filter(({ id }) => state.conditions[id]?.clearSince === undefined)
    .map((finding) => ({ ...finding, audit: catalogue.get(finding.type)?.audit ?? "" }));
}

function weakeningsFrom(earlier: Config, { config, registry, watch, now }: LoadedCycle): Weakening[] {
  const catalogue = catalogueOf(registry);
  const severityOf = (type: string): Severity | undefined => catalogue.get(type)?.severity;
  return weakenings(earlier, config, { now, repository: watch.repository, severityOf });
}

/** With state lost, an open issue on something that the config hides is the sign that the config has changed. */
function hidesOpenFinding(file: ValidConfigFile, cycle: LoadedCycle): boolean {
  const open = openFindings(cycle);
  const defaults = open.length > 0 && file.resolve(versionOf(undefined, {}));
  return defaults ? weakeningsFrom(defaults, cycle).some(({ hides }) => open.some(hides)) : false;
}

/** A change is reported even if its commits cannot be read. */
async function readHistory(
  { reader, version }: ValidConfigFile,
  stored: ConfigVersion | undefined,
): Promise<ConfigHistory | undefined> {
  const known = [version.path, stored?.path].flatMap((path) => path ?? []);
  const paths = unique([...CONFIG_PATHS.filter((path) => known.includes(path)), ...known]);
  const history = reader && (await attempt(readConfigHistory(reader, paths, stored?.hash)));
  return isError(history) ? undefined : history;
}

async function findChange(file: ValidConfigFile, cycle: LoadedCycle): Promise<ConfigChange | undefined> {
  const stored = cycle.loaded.state.config;
  if (stored ? stored.hash === file.version.hash : !hidesOpenFinding(file, cycle)) return undefined;
  const history = await readHistory(file, stored);
  const version = stored ?? (history?.isComplete ? await file.parse(history.before) : undefined);
  const earlier = version && file.resolve(version, cycle.watch.repository);
  if (!earlier) return undefined;
  return {
    earlier,
    earlierSilences: Silences.of(earlier, [], cycle.watch.repository, cycle.now),
    weakenings: weakeningsFrom(earlier, cycle),
    commits: history?.commits ?? [],
    hasAllCommits: history?.isComplete ?? false,
    name: `${file.version.path ?? version.path}@${file.version.hash.slice(0, 7)}`,
    occurrence: String(cycle.number),
    openFindings: openFindings(cycle),
  };
}

/** What the config says about `config_changed` applies to the next change, and never to one that is already reported. */
function withoutSettingsOnChanges(config: Config): Config {
  const silences = config.silences.filter(({ type, subject }) => type !== CHANGED || subject !== undefined);
  return { ...config, silences, findings: { ...config.findings, [CHANGED]: {} } };
}

/** The cycle that first sees a change reviews its commits under the earlier config, so that none can excuse itself. */
function withEarlierReview(config: Config, earlier: Config): Config {
  const { id, rules } = changeReview;
  const turnedOn = Object.keys(rules).filter((type) => earlier.findings[type] !== false);
  // A commit cannot know its own hash, so a silence that names a subject is a later decision.
  const isNewExcuse = ({ type = "", subject }: Silence): boolean =>
    type in rules && subject === undefined && !earlier.silences.some((old) => old.type === type && !old.subject);
  return {
    ...config,
    audits: { ...config.audits, [id]: config.audits[id] || earlier.audits[id] },
    findings: {
      ...config.findings,
      ...Object.fromEntries(turnedOn.map((type) => [type, earlier.findings[type] ?? {}])),
    },
    silences: config.silences.filter((silence) => !isNewExcuse(silence)),
  };
}

/** Adds to the cycle how its config has changed, and the version of it that the next cycle is to find in state. */
export async function withConfigChange(cycle: LoadedCycle): Promise<LoadedCycle> {
  const { configFile: file, configOrigin, loaded, redact } = cycle;
  const config = withoutSettingsOnChanges(cycle.config);
  if (!file || !("version" in file)) return { ...cycle, config };
  const configChange = await findChange(file, cycle);
  const [latest] = configChange?.commits ?? [];
  const stored = loaded.state.config?.hash === file.version.hash ? loaded.state.config : undefined;
  const commit = latest ? { sha: latest.sha, url: latest.url } : stored?.commit;
  return {
    ...cycle,
    config: configChange ? withEarlierReview(config, configChange.earlier) : config,
    members: cycle.members?.map((member) => {
      const earlier = configChange?.earlier.resolveFor?.(member.watch.repository) ?? configChange?.earlier;
      return earlier ? { ...member, config: withEarlierReview(member.config, earlier) } : member;
    }),
    configChange,
    configOrigin: configOrigin && { ...configOrigin, commit },
    configToKeep: { ...file.version, settings: redactDeep(file.version.settings, redact), commit },
  };
}

/** The cycle that reports a change tells people as the earlier config says, so that the change cannot stop its report. */
export function configForPublishing({ config, configChange }: LoadedCycle, findings: Finding[]): Config {
  const isReported = findings.some(({ type, severity }) => type === CHANGED && severity !== "low");
  if (!configChange || !isReported) return config;
  const { notify, caps, operators } = configChange.earlier;
  return { ...config, notify: { ...notify, format: config.notify.format }, caps, operators };
}
