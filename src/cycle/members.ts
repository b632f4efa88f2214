// Divides a cycle over several repositories into parts: a member for each repository, and the rest for the host.
// Each part has its own issues, state and config, and goes through the same steps as a cycle over one repository.
import type { Audit } from "../audits/audit.js";
import { attempt, isError, NotApplicable, type Result } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import { isMember } from "../model/outcome.js";
import { memberState } from "../state/members.js";
import { emptyState, type State } from "../state/schema.js";
import type { LoadedState } from "../state/store.js";
import { filedIds, type OwnIssues } from "../tracking/own-issues.js";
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

/** The status issue must have been loaded first, since each member has a part of it. */
export async function loadMember(setup: MemberSetup, loaded: LoadedState): Promise<LoadedMember> {
  const state = memberState(loaded.state, setup.watch.repository) ?? emptyState(setup.watch);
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

/**
 * Returns a function that gives the part which files a finding of the host: the repository that its session works in, or
 * else one that has it on an issue from the time when it was watched alone.
 */
export function ownerFinder(cycle: Cycle): (finding: Pick<Finding, "id" | "worksIn">) => Cycle {
  const members = membersOf(cycle);
  const filedBy = new Map(
    members.flatMap((member) =>
      [...filedIds(isError(member.ownIssues) ? undefined : member.ownIssues)].map((id) => [id, member]),
    ),
  );
  return ({ id, worksIn }) => members.find(({ watch }) => watch.repository === worksIn) ?? filedBy.get(id) ?? cycle;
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
