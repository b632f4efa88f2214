// Puts what several repositories' parts of a cycle have found and done into one summary, for every report and message.
import { uniqueBy } from "../model/collections.js";
import { byUrgency, type Catalogue, findingTypeOf } from "../model/finding.js";
import { HOST_AUDITS } from "../model/host-audits.js";
import type { CycleSummary, ReportedFinding, ResponseRecord } from "../model/outcome.js";
import type { Silence } from "../model/silence.js";
import { withTrackedStatus } from "./cycle-summary.js";

type Member = Pick<CycleSummary, "repository" | "filedIn" | "catalogue">;

/**
 * A finding keeps its id in its own repository's issues and state, so that a repository can join or leave the list.
 * In a report, that id ends in the repository's name. An audit of the host gives ids that are unique as they are.
 */
function uniqueId(id: string, repository: string, catalogue: Catalogue): string {
  return HOST_AUDITS.includes(catalogue.get(findingTypeOf(id))?.audit ?? "") ? id : `${id}@${repository}`;
}

export function memberFinding<T extends Omit<ReportedFinding, "status">>(finding: T, member: Member): T {
  const { repository, filedIn, catalogue } = member;
  const { id, subject, issue } = finding;
  return {
    ...finding,
    ...{ repository, id: uniqueId(id, repository, catalogue), subject: { ...subject, repository } },
    issue: issue && { ...issue, repository: filedIn },
  };
}

export function memberResponse(response: ResponseRecord, { repository, catalogue }: Member): ResponseRecord {
  return { ...response, repository, findings: response.findings.map((id) => uniqueId(id, repository, catalogue)) };
}

export function memberSilence(silence: Silence, { repository, filedIn }: Member): Silence {
  return { ...silence, repository, filedIn };
}

/** Most urgent first. */
export function mergeFindings<T extends ReportedFinding>(own: T[], ofMembers: [Member, T[]][]): T[] {
  const others = ofMembers.flatMap(([member, findings]) => findings.map((finding) => memberFinding(finding, member)));
  return uniqueBy([...own, ...others], ({ id }) => id).sort(byUrgency);
}

export function mergeSummaries(whole: CycleSummary, members: CycleSummary[]): CycleSummary {
  if (members.length === 0) return whole;
  const findings = mergeFindings(
    whole.findings,
    members.map((member) => [member, member.findings]),
  );
  const { silences = [] } = whole;
  const shared = new Set(silences.map((silence) => JSON.stringify(silence)));
  const silencesOf = (member: CycleSummary): Silence[] =>
    (member.silences ?? []).flatMap((one) => (shared.has(JSON.stringify(one)) ? [] : memberSilence(one, member)));
  return {
    ...whole,
    findings,
    lingeringFindings: mergeFindings(
      whole.lingeringFindings,
      members.map((member) => [member, member.lingeringFindings]),
    ),
    audits: [
      ...whole.audits.map((audit) => (HOST_AUDITS.includes(audit.id) ? withTrackedStatus(audit, findings) : audit)),
      ...members.flatMap(({ audits }) => audits.filter(({ repository }) => repository !== undefined)),
    ],
    silences: [...silences, ...members.flatMap(silencesOf)],
  };
}
