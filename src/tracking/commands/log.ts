// Keeps the log of commands: adds what a new comment does, and gives the silences and acknowledgements that it holds.
import type { Config } from "../../config/schema.js";
import { namesSubject } from "../../config/silences.js";
import type {
  CommandComment,
  CommandEffect,
  CommandLog,
  CommandRefusal,
  Listed,
  SilenceEffect,
} from "../../model/command.js";
import { type Finding, idsOf, type Rule } from "../../model/finding.js";
import type { Silence } from "../../model/silence.js";
import { DAY } from "../../model/time.js";
import { subjectName } from "../../report/parts.js";
import { findingFromId } from "../finding-ids.js";
import type { OwnIssue } from "../own-issues.js";
import type { Command } from "./parse.js";

const MAX_IDS = 100;
/** How many comments are kept that silence nothing any more, and how many ended pauses besides. */
const MAX_SPENT_COMMENTS = 30;
const MAX_ENDED_PAUSES = 10;
/** A comment that silences nothing is kept this long after it was read, to be answered. */
const KEPT_FOR = DAY;

/** The issue that a command is on: one that lists findings, or else the status issue. */
export type CommandTarget = { issue: OwnIssue; rule: Rule } | "status";

function isSilence(effect: CommandEffect): effect is SilenceEffect {
  return effect.verb === "snooze" || effect.verb === "pause";
}

function endOf({ until, endedAt = until }: SilenceEffect): number {
  return Math.min(until, endedAt);
}

/** The id by which the notification log knows a comment, or one of its commands. */
export function commandId({ id }: CommandComment, index = 0): string {
  return `command:${id}:${index}`;
}

export function isCommandId(id: string): boolean {
  return id.startsWith("command:");
}

export function listedFindings({ issueState: { ids, details }, createdAt }: OwnIssue, rule: Rule): Finding[] {
  const known = new Map(details.map((finding) => [finding.id, finding]));
  return ids.map((id) => known.get(id) ?? findingFromId(id, rule, createdAt));
}

/** Besides its id, a subject may be named as its issue shows it, such as `PR #12`, in any case and in quotes. */
function isNamed(typed: string, finding: Finding): boolean {
  const { subject } = finding;
  const name = typed.replace(/^([`"'“])(.+)[`"'”]$/, "$2");
  const shownAs = [subject.id, subjectName(finding)].map((text) => text.toLowerCase());
  return namesSubject(name, subject) || shownAs.includes(name.toLowerCase());
}

type Times = Pick<CommandComment, "at" | "readAt">;

/** An old comment is read again after the log is lost. It must not cover the findings that have joined the issue since. */
function wasMeant({ since }: Finding, { at, readAt }: Times): boolean {
  return readAt - at < KEPT_FOR || since <= at;
}

function listedFor(subject: string | undefined, target: CommandTarget, times: Times): Listed | CommandRefusal {
  if (target === "status") return "needs-finding-issue";
  const { type, group } = target.issue;
  const listed = listedFindings(target.issue, target.rule).filter((finding) => wasMeant(finding, times));
  if (listed.length === 0) return "nothing-listed";
  if (subject === undefined) return { type, group, ids: listed.length > MAX_IDS ? undefined : idsOf(listed) };
  const named = listed.filter((finding) => isNamed(subject, finding));
  return named.length > 0 ? { type, group, ids: idsOf(named).slice(0, MAX_IDS) } : "unknown-subject";
}

function effectOf(command: Command, target: CommandTarget, times: Times): CommandEffect {
  const { at } = times;
  if (command.verb === "refused" || command.verb === "resume") return command;
  if (command.verb === "pause")
    return target === "status"
      ? { verb: "pause", until: at + command.duration }
      : { verb: "refused", why: "needs-status-issue" };
  const listed = listedFor(command.subject, target, times);
  if (typeof listed === "string") return { verb: "refused", why: listed };
  return command.verb === "ack"
    ? { verb: "ack", ...listed }
    : { verb: "snooze", ...listed, until: at + command.duration };
}

/** Whether a command ends an earlier silence: by `resume` on the same issue, or by silencing the same things anew. */
function ends(effect: CommandEffect, target: CommandTarget, earlier: SilenceEffect): boolean {
  if (earlier.verb === "pause") return target === "status" && (effect.verb === "resume" || effect.verb === "pause");
  if (target === "status" || earlier.type !== target.issue.type || earlier.group !== target.issue.group) return false;
  if (effect.verb !== "snooze") return effect.verb === "resume";
  return effect.ids === undefined || earlier.ids?.every((id) => effect.ids?.includes(id)) === true;
}

/** Returns the comments with one more, whose commands are carried out in order. */
export function withComment(
  earlier: CommandComment[],
  header: Omit<CommandComment, "effects">,
  commands: Command[],
  target: CommandTarget,
): CommandComment[] {
  const added: CommandComment = { ...header, effects: [] };
  const comments = [...structuredClone(earlier), added];
  for (const command of commands) {
    const effect = effectOf(command, target, header);
    const ended = comments
      .flatMap(({ effects }) => effects.filter(isSilence))
      .filter((silence) => endOf(silence) > header.at && ends(effect, target, silence));
    for (const silence of ended) silence.endedAt = header.at;
    const hasNoEffect = effect.verb === "resume" && ended.length === 0;
    added.effects.push(hasNoEffect ? { verb: "refused", why: "nothing-to-resume" } : effect);
  }
  return comments;
}

/** Whether the comment has an `ack` that its issue does not yet record, as when an invalid config keeps it from closing. */
function hasPendingAck({ id, effects }: CommandComment, target: CommandTarget | undefined): boolean {
  if (!target || target === "status" || !target.issue.open || target.issue.isLedgerLost) return false;
  return id > (target.issue.issueState.lastAck ?? 0) && effects.some(({ verb }) => verb === "ack");
}

/** Drops the comments that no longer matter. An ended pause still covers the incidents that happened during it. */
export function pruneComments(
  comments: CommandComment[],
  now: number,
  targetOf: (issue: number) => CommandTarget | undefined,
): CommandComment[] {
  // A day is added so that a clock which is hours ahead does not drop a silence that is still in force.
  const maySilence = ({ effects }: CommandComment): boolean =>
    effects.some((effect) => isSilence(effect) && endOf(effect) + KEPT_FOR > now);
  const spent = comments.filter((comment) => !maySilence(comment));
  const kept = new Set([
    ...comments.filter(maySilence),
    ...spent.filter(({ readAt }) => now - readAt < KEPT_FOR).slice(-MAX_SPENT_COMMENTS),
    ...spent.filter((comment) => hasPendingAck(comment, targetOf(comment.issue))).slice(-MAX_SPENT_COMMENTS),
    ...spent.filter(({ effects }) => effects.some(({ verb }) => verb === "pause")).slice(-MAX_ENDED_PAUSES),
  ]);
  return comments.filter((comment) => kept.has(comment));
}

/** Returns the comments that are still worth an answer. */
export function commentsToAnswer({ comments }: CommandLog, now: number): CommandComment[] {
  return comments.filter(({ readAt }) => now - readAt < KEPT_FOR);
}

/** The commands of someone who has been taken off `operators` no longer count. */
function ofOperators({ comments }: CommandLog, { operators }: Config): CommandComment[] {
  return comments.filter(({ by }) => operators.includes(by.toLowerCase()));
}

export function silencesIn(log: CommandLog, config: Config): Silence[] {
  return ofOperators(log, config).flatMap((comment) =>
    comment.effects.flatMap((effect, index): Silence | [] => {
      if (!isSilence(effect)) return [];
      const { verb: source, endedAt, ...covered } = effect;
      const { at: from, by, issue } = comment;
      return { ...covered, source, from, until: endOf(effect), by, issue, id: commandId(comment, index) };
    }),
  );
}

export interface Acknowledgement extends Pick<Listed, "ids"> {
  by: string;
  issue: number;
  commentId: number;
  at: number;
}

export function acknowledgementsIn(log: CommandLog, config: Config): Acknowledgement[] {
  return ofOperators(log, config).flatMap(({ id: commentId, by, issue, at, effects }) =>
    effects.flatMap((effect) => (effect.verb === "ack" ? { ids: effect.ids, by, issue, commentId, at } : [])),
  );
}
