// Hands the audits' runs to publishing, each in the part of the cycle that files it.
import { catalogueOf } from "../audits/registry.js";
import { groupBy } from "../model/collections.js";
import { isConfigInvalid } from "../model/config-origin.js";
import { attempt, isError } from "../model/errors.js";
import type { Finding } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import type { PublishInput } from "../publish/input.js";
import type { Part } from "../publish/part.js";
import { withoutDuplicates } from "../tracking/duplicates.js";
import { filedFindingsOf } from "../tracking/own-issues.js";
import { auditsMisledBy, clockJumpOf, forgeTimeOf } from "./clock.js";
import { configForPublishing } from "./config-change.js";
import { formatReason } from "./findings.js";
import { memberName, membersOf, ownerFinder, partsOf, unreadRepositories } from "./members.js";
import { notesOn, repeatNote } from "./notes.js";
import { type AuditRun, runsOf } from "./run-audit.js";
import type { Cycle } from "./setup.js";

type Shared = Pick<
  PublishInput,
  "readDigest" | "notes" | "isPauseInDoubt" | "clockJump" | "forgeTime" | "misledAudits"
> &
  Pick<PublishInput["info"], "unread">;

async function readRepositoryUrl({ forge }: Cycle): Promise<string | undefined> {
  const repository = isError(forge) || isError(forge.reader) ? undefined : await attempt(forge.reader.repository());
  return isError(repository) ? undefined : repository?.url;
}

async function partOf(cycle: Cycle, runs: AuditRun[], findings: Finding[], shared: Shared): Promise<Part> {
  const { watch, forge, loaded, configOrigin, configTrust, filedIn } = cycle;
  const { unread, ...rest } = shared;
  const input: PublishInput = {
    ...rest,
    info: {
      ...{ ...watch, configOrigin, configTrust, filedIn, unread },
      at: cycle.now,
      cycle: cycle.number,
      catalogue: catalogueOf(cycle.registry),
      audits: runs.map(({ result }) => result),
      silences: cycle.silences.inForce,
    },
    findings,
    resolutions: Object.assign({}, ...runs.map(({ resolutions }) => resolutions)),
    commands: cycle.commands,
    silences: cycle.silences,
    fixes: runs.flatMap(({ fixes }) => fixes ?? []),
    fixTracker: isConfigInvalid(configTrust) ? undefined : cycle.fixTracker,
    state: loaded.state,
    isStateUnreadable: loaded.found === "unreadable",
    repeatNote: () => repeatNote(cycle),
    store: cycle.save ? cycle.store : undefined,
    config: configForPublishing(cycle, findings),
    filesElsewhere: !isError(forge) && forge.filesElsewhere,
    repositoryUrl: await readRepositoryUrl(cycle),
    notifiers: cycle.notifiers ?? {},
    mayWrite: cycle.mayWrite,
  };
  return { input, earlier: cycle.ownIssues, forge };
}

/** Each member also gets the results of the host's audits, since it files their findings on its own sessions. */
export async function partsToPublish(
  cycle: Cycle,
  runs: AuditRun[],
  readDigest: PublishInput["readDigest"],
): Promise<[Part, Part[]]> {
  const own = runsOf(cycle, runs);
  const hostRuns = own.filter(({ result }) => HOST_AUDITS.includes(result.id));
  const ofHost = new Set(hostRuns.flatMap(({ findings }) => findings));
  const findings = withoutDuplicates(
    own.flatMap((run) => run.findings),
    own.flatMap(({ rows }) => rows?.agents ?? []),
    own.flatMap(({ rows }) => rows?.loops ?? []),
    partsOf(cycle).flatMap(({ ownIssues }) => filedFindingsOf(ownIssues)),
  );
  const ownerOf = ownerFinder(cycle);
  const byOwner = groupBy(findings, (finding) => (ofHost.has(finding) ? memberName(ownerOf(finding)) : undefined));
  const causes = Object.entries(unreadRepositories(cycle));
  const unread = Object.fromEntries(causes.map(([name, cause]) => [name, formatReason(cause, cycle.redact)]));
  const jump = clockJumpOf(cycle);
  const clock = { clockJump: jump, forgeTime: forgeTimeOf(cycle), misledAudits: auditsMisledBy(jump, cycle.registry) };
  const isPauseInDoubt = isError(cycle.ownIssues) || cycle.commandsError !== undefined;
  const shared = { readDigest, unread, isPauseInDoubt, notes: notesOn(cycle, runs), ...clock };
  const members = membersOf(cycle).map((member) => {
    const memberRuns = runsOf(member, runs);
    const all = [...memberRuns.flatMap((run) => run.findings), ...(byOwner.get(memberName(member)) ?? [])];
    return partOf(member, [...hostRuns, ...memberRuns], all, shared);
  });
  return Promise.all([partOf(cycle, own, byOwner.get(undefined) ?? [], shared), Promise.all(members)]);
}
