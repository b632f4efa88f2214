// Sets up each of several watched repositories as a member of one cycle.
import { fleetWideKeysIn } from "../config/fleet-wide-keys.js";
import { CONFIG_PATHS } from "../config/layers.js";
import type { Config } from "../config/schema.js";
import { hashOfFile } from "../config/version.js";
import type { MemberSetup } from "../cycle/setup.js";
import { attempt, isError, type WatchdogError } from "../model/errors.js";
import type { WatchScope } from "../model/outcome.js";
import { isSameRepository } from "../model/repository-name.js";
import type { Tracker } from "../model/tracker.js";
import { withSharedReads } from "../publish/issues/shared-reads.js";
import { formatList } from "../text/format.js";
import { connectForge, type ForgeSetup, type OpenRepository } from "./connect-forge.js";
import type { RunContext } from "./sources.js";

interface MembersInput {
  watch: WatchScope;
  watched: OpenRepository[];
  /** The repository of the status issue, and the connection to it. */
  home: OpenRepository;
  homeSetup: ForgeSetup;
  configFor(repository: string): Config;
  /** The repository that the config was read from, if any. */
  configRepository?: string;
  /** Set if the config is not known, since it may silence what would be filed. */
  filingError?: WatchdogError;
  now: number;
}

async function presentNameOf({ target, reader }: OpenRepository): Promise<string> {
  const info = await attempt(reader.repository());
  return isError(info) ? target.repository : new URL(info.url).pathname.split("/").slice(-2).join("/");
}

/** A repository that is listed under a former name and under its present one is watched under the present one. */
export async function withoutFormerNames(
  watched: OpenRepository[],
): Promise<{ kept: OpenRepository[]; notes: string[] }> {
  const named = await Promise.all(
    watched.map(async (one) => ({ one, name: one.target.repository, present: await presentNameOf(one) })),
  );
  const renamed = named.filter(({ name, present }) => !isSameRepository(name, present));
  const doubled = renamed.filter(({ present }) => named.some(({ name }) => isSameRepository(name, present)));
  return {
    kept: named.flatMap((entry) => (doubled.includes(entry) ? [] : entry.one)),
    notes: renamed.map(({ name, present }) => `${name} is now called ${present}. List it under that name alone.`),
  };
}

async function unusedConfigOf({ reader }: OpenRepository): Promise<MemberSetup["unusedConfig"]> {
  const file = await attempt(reader.file(CONFIG_PATHS));
  return file && !isError(file) ? { path: file.path, hash: hashOfFile(file) } : undefined;
}

async function connectMember(
  watched: OpenRepository,
  input: MembersInput & { homeTracker?: Tracker },
  context: RunContext,
): Promise<MemberSetup> {
  const { home, homeSetup, configFor, configRepository = "", filingError, now } = input;
  const { repository } = watched.target;
  const filing =
    context.options.issuesRepository || isSameRepository(repository, home.target.repository) ? home : watched;
  const [watch, config] = [{ ...input.watch, repository }, configFor(repository)];
  const parent = { client: isError(homeSetup.forge) ? undefined : homeSetup.forge.issues, now };
  const sharedTracker = filing === home ? input.homeTracker : undefined;
  const setup = await connectForge({ watched, filing, watch, config, parent, sharedTracker }, context);
  const info = await attempt(watched.reader.repository());
  const ignored = fleetWideKeysIn(config, repository);
  const homeInfo = await attempt(home.reader.repository());
  const isExposed = !isError(info) && !info.public && !isError(homeInfo) && homeInfo.public;
  const notes = [
    isExposed &&
      `${repository} is private, but the status issue shows its findings, and is in the public ${home.target.repository}. Name a private repository in ${context.options.nameOf("issues-repository")}.`,
    !isError(info) &&
      info.isArchived &&
      `${repository} is archived, so nothing can be filed in it. Take it off the list.`,
    ignored.length > 0 &&
      `${formatList(ignored)} under \`repositories\` has no effect on ${repository}, since it applies to the whole cycle. Move it to the top level.`,
  ];
  return {
    ...{ ...setup, watch, config, filingError, filedIn: filing.target.repository, isOverBudget: watched.isOverBudget },
    fixTracker: filingError ? undefined : setup.fixTracker,
    notes: [...(setup.notes ?? []), ...notes.flatMap((note) => note || [])],
    unusedConfig:
      isError(info) || isSameRepository(repository, configRepository) ? undefined : await unusedConfigOf(watched),
  };
}

export function connectMembers(input: MembersInput, context: RunContext): Promise<MemberSetup[]> {
  const { forge } = input.homeSetup;
  const homeTracker = isError(forge) ? undefined : withSharedReads(forge.issues.options.tracker);
  return Promise.all(input.watched.map((watched) => connectMember(watched, { ...input, homeTracker }, context)));
}
