import type { Config } from "../config/schema.js";
import { unique } from "../model/collections.js";
import { atLeast, byUrgency, type Finding, idsOf, typeOf } from "../model/finding.js";
import type { Webhook } from "../model/notification.js";
import type { AuditResult, Picture, Reported, Response } from "../model/outcome.js";
import { renderNotification } from "../report/notification.js";
import type { Told } from "../state/schema.js";
import { respondWith } from "./apply.js";
import { type Board, issueKey, issueOf } from "./board.js";
import { digest, sketchOf } from "./ids.js";
import { isFlapping } from "./plan-issue.js";
import { withoutEchoes } from "./plan-notices.js";
import { isTurnedOff, sightOf, type Tracked } from "./track.js";

const DETAILS_KEPT = 100;
const PAST_KEPT = 200;
const NOTHING_TOLD: Told = { at: 0, ids: [], details: [], past: [], crowded: [] };

export interface NotifyInput {
  tracked: Tracked[];
  /** After this cycle's writes, so that a message can link to a new issue. */
  picture: Picture;
  /** The audits as they ended, our own included. */
  audits: AuditResult[];
  /** Before the writes. */
  board?: Board;
  /** What state remembers. */
  told?: Told;
  config: Config;
  writing: boolean;
}

export interface Notified {
  responses: Response[];
  /** Nothing until there is something to remember. */
  told?: Told;
  /** The ids of new findings that the webhook has yet to get. */
  owed: string[];
}

/** The later of the two records. If state's went its own way from an older one, each knows what the other does not. */
function latestOf(inState: Told | undefined, inLedger: Told | undefined): Told | undefined {
  if (inState?.basis !== undefined && inLedger && inLedger.at > inState.basis) {
    const both = [inState, inLedger];
    return {
      at: Math.max(inState.at, inLedger.at) + 1,
      ids: unique(both.flatMap(({ ids }) => ids)),
      details: [...inState.details, ...inLedger.details.filter(({ id }) => !inState.ids.includes(id))],
      past: unique(both.flatMap(({ past }) => past)),
      crowded: unique(both.flatMap(({ crowded }) => crowded)),
    };
  }
  return [inState, inLedger]
    .flatMap((one) => (one?.at ? one : []))
    .sort((a, b) => b.at - a.at || a.crowded.length - b.crowded.length)[0];
}

/** What was told, with its gaps filled in such a way that nothing is told twice. */
function toldSoFar({ tracked, board, told }: NotifyInput): Told {
  const ledger = board?.status?.ledger;
  const latest = latestOf(told, ledger?.told);
  const idsWhere = (wanted: (finding: Finding) => unknown): string[] =>
    tracked.flatMap((one) => (isWorthTelling(one, "low") && wanted(one.finding) ? one.finding.id : []));
  if (latest)
    return { ...latest, ids: [...latest.ids, ...idsWhere(({ type }) => latest.crowded.includes(type))], crowded: [] };
  // Someone has wiped the status issue's ledger, so the other issues are all that shows what was sent.
  return ledger?.heartbeat === 0 ? { ...NOTHING_TOLD, at: 1, ids: idsWhere(issueOf(board)) } : NOTHING_TOLD;
}

function isWorthTelling({ finding, handling }: Tracked, floor: Finding["severity"]): boolean {
  return atLeast(finding.severity, floor) && (handling === "due" || handling === "shown");
}

function freshIn({ tracked, picture, config }: NotifyInput, told: Told): Reported[] {
  const [ids, past] = [new Set(told.ids), new Set(told.past)];
  const isTold = ({ id }: Finding): boolean => ids.has(id) || past.has(digest(id));
  const worthy = withoutEchoes(tracked, isTold).filter((one) => isWorthTelling(one, config.notify["min-severity"]));
  const fresh = new Set(worthy.flatMap(({ finding }) => (isTold(finding) ? [] : finding.id)));
  return picture.findings.filter(({ id }) => fresh.has(id));
}

/** Of what was told: the conditions that were seen to end, and what is to be dropped without a word. */
function endedIn(
  { tracked, picture, audits, board, config }: NotifyInput,
  told: Told,
): { resolved: Reported[]; gone: string[] } {
  const handlings = new Map(tracked.map(({ finding, handling }) => [finding.id, handling]));
  const details = new Map(told.details.map((finding) => [finding.id, finding]));
  const looked = sightOf(audits);
  const resolved: Reported[] = [];
  const gone: string[] = [];
  for (const id of told.ids) {
    const [rule, handling] = [picture.catalogue.get(typeOf(id)), handlings.get(id)];
    if (!rule || isTurnedOff(rule, config) || handling === "silenced" || (rule.kind === "incident" && !handling)) {
      gone.push(id);
    } else if (!handling && looked(id, rule)) {
      const finding = details.get(id) ?? sketchOf(id, rule, told.at);
      const issue = board?.issues.get(issueKey(finding));
      if (issue && isFlapping(issue.ledger, config, picture.at)) continue;
      resolved.push({ ...finding, rule, handling: "due", issue: issue && { number: issue.number, url: issue.url } });
    }
  }
  return { resolved: resolved.sort(byUrgency), gone };
}

function brief({ id, type, severity, subject, summary, since, group }: Finding): Finding {
  return { id, type, severity, subject, summary, evidence: [], since, group };
}

function amended(told: Told, added: Reported[], removed: string[], { catalogue, at }: Picture): Told {
  if (added.length + removed.length === 0) return told;
  const leaving = new Set(removed);
  const incidents = removed.filter((id) => catalogue.get(typeOf(id))?.kind === "incident");
  const conditions = added.filter(({ rule }) => rule.kind === "condition");
  return {
    ...told,
    // It must rise even if the clock is put back.
    at: Math.max(at, told.at + 1),
    ids: [...told.ids.filter((id) => !leaving.has(id)), ...added.map(({ id }) => id)],
    details: [...told.details.filter(({ id }) => !leaving.has(id)), ...conditions.map(brief)]
      .sort(byUrgency)
      .slice(0, DETAILS_KEPT),
    past: [...told.past, ...incidents.map((id) => digest(id))].slice(-PAST_KEPT),
  };
}

/** Posts one message with all that is new or resolved. What does not get through is tried again in the next cycle. */
export async function notify(input: NotifyInput, webhook: Webhook | undefined): Promise<Notified> {
  if (!webhook) return { responses: [], told: input.told, owed: [] };
  const { picture, config, writing } = input;
  const known = toldSoFar(input);
  const before = { ...known, basis: input.board ? undefined : (known.basis ?? known.at) };
  const fresh = freshIn(input, before);
  const { resolved, gone } = endedIn(input, before);
  const base = { kind: "webhook", target: "the webhook", findings: idsOf([...fresh, ...resolved]) } as const;
  const post = async (): Promise<undefined> => {
    await webhook.post(renderNotification({ ...picture, fresh, resolved }, config.notify.format ?? webhook.format));
  };

  const responses: Response[] = [];
  if (base.findings.length > 0)
    responses.push(writing ? await respondWith(base, post) : { ...base, status: "planned" });
  return responses[0]?.status === "done"
    ? { responses, told: amended(before, fresh, [...gone, ...idsOf(resolved)], picture), owed: [] }
    : { responses, told: amended(before, [], gone, picture), owed: idsOf(fresh) };
}
