// Divides a cycle over several repositories into parts: a member for each repository, and the rest for the host.
// Each part has its own issues, state and config, and goes through the same steps as a cycle over one repository.
import type { Audit } from "../audits/audit.js";
import { uniqueBy } from "../model/collections.js";
import { attempt, isError, NotApplicable, type Result } from "../model/errors.js";
import { type Finding, idsOf } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { isMember } from "../model/outcome.js";
import { isSameRepository } from "../model/repository-name.js";
import { memberState } from "../state/members.js";
import { emptyState, type State, type WebhookLog } from "../state/schema.js";
import type { LoadedState } from "../state/store.js";
import { filedFindingsOf, filedIds, type OwnIssues } from "../tracking/own-issues.js";
import type { Cycle, CycleSetup, LoadedMember, MemberSetup } from "./setup.js";

export async function loadOwnIssues(
  { forge }: Pick<CycleSetup, "forge">,
  state: State,
  account?: string,
): Promise<Result<OwnIssues>> {
  if (isError(forge)) return forge;
  forge.issues.trustAccount(account);
  return attempt(forge.issues.load(state.issues));
}

/** Returns the state that was stored under an earlier name of the member's repository, if the forge confirms one. */
async function stateUnderFormerName(
  { watch, forge }: MemberSetup,
  { members = {} }: State,
): Promise<State | undefined> {
  if (isError(forge)) return undefined;
  for (const state of Object.values(members)) {
    const isListed = watch.repositories?.some((name) => isSameRepository(name, state.repository));
    if (!isListed && (await attempt(forge.issues.isFormerName(state.repository))) === true)
      return { ...state, repository: watch.repository };
  }
  return undefined;
}

/** The status issue must have been loaded first, since each member has a part of it. */
export async function loadMember(setup: MemberSetup, loaded: LoadedState): Promise<LoadedMember> {
  const stored = memberState(loaded.state, setup.watch.repository) ?? (await stateUnderFormerName(setup, loaded.state));
  const state = stored ?? emptyState(setup.watch);
  const ownIssues = setup.filingError ?? (await loadOwnIssues(setup, state, loaded.state.account));
  return { ...setup, loaded: { ...loaded, state }, ownIssues };
}

/** Each member as a cycle of its own. */
export function membersOf(cycle: Cycle): Cycle[] {
  return (cycle.members ?? []).map((member) => ({
    ...{ ...cycle, ...member, members: undefined, configToKeep: undefined },
    // Its findings also go on the status issue and into the report.
    public: cycle.public || member.public,
  }));
}

/** The whole cycle first. */
export function partsOf(cycle: Cycle): Cycle[] {
  return [cycle, ...membersOf(cycle)];
}

/** The name of a member's repository. Any other part has none. */
export function memberName({ watch }: Pick<CycleSetup, "watch">): string | undefined {
  return isMember(watch) ? watch.repository : undefined;
}

/** Tells one audit's runs for several repositories apart. It is stored with the audit's place in the sessions. */
export function auditKey(id: string, repository: string | undefined): string {
  return repository === undefined ? id : `${id}@${repository.toLowerCase()}`;
}

/** An audit that judges sessions against their repository also runs for the host, on those that work in none. */
export function runsIn({ id, sessionConsumer }: Audit, { watch }: Cycle): boolean {
  if (!watch.repositories) return true;
  return isMember(watch) ? !HOST_AUDITS.includes(id) : HOST_AUDITS.includes(id) || sessionConsumer !== undefined;
}

/** The status issue's and state's copies of what the webhook got. */
function webhookLogsOf({ loaded, ownIssues }: Pick<Cycle, "loaded" | "ownIssues">): WebhookLog[] {
  const inStatus = isError(ownIssues) ? undefined : ownIssues.status?.statusState.told;
  return [inStatus, loaded.state.told].flatMap((log) => log ?? []);
}

/** The findings that a part's issues list, and then the other conditions that its webhook takes to be open. */
export function announcedIn(part: Cycle): Finding[] {
  const filed = filedFindingsOf(part.ownIssues);
  const onIssues = new Set(idsOf(filed));
  const sent = webhookLogsOf(part).flatMap(({ details }) => details.filter(({ id }) => !onIssues.has(id)));
  return [...filed, ...uniqueBy(sent, ({ id }) => id)];
}

/**
 * The ids of the findings that a part had open when the cycle began, with the incidents that were filed or sent. The
 * watchdog's own issues show these even after state is lost.
 */
export function openIdsIn({ loaded, ownIssues }: Pick<Cycle, "loaded" | "ownIssues">): string[] {
  const issues = isError(ownIssues) ? undefined : ownIssues;
  const { unfiled = {} } = issues?.status?.statusState ?? {};
  const sent = webhookLogsOf({ loaded, ownIssues }).flatMap(({ ids }) => ids);
  return [...Object.keys(loaded.state.conditions), ...Object.keys(unfiled), ...filedIds(issues), ...sent];
}

/**
 * Returns a function that gives the part which files a finding of the host. A new finding goes to the repository that
 * its session works in. An open one stays in its part even if the list of repositories changes, because that part would
 * otherwise resolve it, and the other would announce it again.
 */
export function ownerFinder(cycle: Cycle): (finding: Pick<Finding, "id" | "worksIn">) => Cycle {
  const members = membersOf(cycle);
  const openIn = new Map([cycle, ...members].flatMap((part) => openIdsIn(part).map((id) => [id, part])));
  return ({ id, worksIn }) => openIn.get(id) ?? members.find(({ watch }) => watch.repository === worksIn) ?? cycle;
}

/** Why each watched repository that could not be read at all could not, by its name. */
export function unreadRepositories(cycle: Cycle): Record<string, string> {
  const entries = [cycle, ...(cycle.members ?? [])].flatMap(({ watch, forge }) => {
    const reader = isError(forge) ? forge : forge.reader;
    const isUnread = watch.repository && isError(reader) && !(reader instanceof NotApplicable);
    return isUnread ? [[watch.repository, reader.message]] : [];
  });
  return Object.fromEntries(entries);
}
