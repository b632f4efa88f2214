// Renders the reply to a comment with `/watchdog` commands. It never repeats what was typed.

import type { CommandComment, CommandEffect, CommandRefusal } from "../model/command.js";
import type { Finding } from "../model/finding.js";
import { escapeMarkdown } from "../text/escape.js";
import { formatList, formatTime } from "../text/format.js";
import { paragraphs, subjectName } from "./parts.js";

interface ReplyContext {
  /** What the comment's issue lists. */
  listed: Finding[];
  statusIssue?: number;
  configPath: string;
}

const USAGE =
  "Write `/watchdog snooze 1d` or `/watchdog ack` on a finding's issue, each with one subject or none. Write `/watchdog pause 2h` on the status issue, or `/watchdog resume` on either.";

function namesOf(findings: Finding[]): string {
  return escapeMarkdown(formatList(findings.map(subjectName)));
}

function refusalText(why: CommandRefusal, by: string, { listed, statusIssue, configPath }: ReplyContext): string {
  const operators = `\`operators\` in ${escapeMarkdown(configPath)}`;
  const onStatus = statusIssue === undefined ? "the status issue" : `the status issue, #${statusIssue}`;
  const texts: Record<CommandRefusal, string> = {
    "no-operators": `commands are off, because agents often hold a person's token. Name who may give them under ${operators}, and then comment again.`,
    "not-operator": `${by || "its author"} is not named under ${operators}.`,
    "no-write-access": `${by} is an operator, but has no write access to this repository.`,
    edited: "the comment was edited, which others can do too. Write the command in a new comment.",
    "unknown-command": `that is no command. ${USAGE}`,
    "bad-duration": "it needs a duration with its unit, such as `30m`, `2h` or `1d`.",
    "too-long": `a command silences for at most 30 days. For longer, add to \`silences\` in ${escapeMarkdown(configPath)}.`,
    "unknown-subject": `this issue does not list that subject. Leave it out to cover all, or name one of ${namesOf(listed) || "them"}.`,
    "nothing-listed": "this issue lists no finding now.",
    "needs-finding-issue":
      "`snooze` and `ack` go on a finding's issue. To silence everything, write `/watchdog pause 2h` here.",
    "needs-status-issue": `\`pause\` goes on ${onStatus}. To silence only this issue, write \`/watchdog snooze 1d\` here.`,
    "nothing-to-resume": `no snooze or pause that was given here is in force. A pause is ended on ${onStatus}.`,
  };
  return `Not done: ${texts[why]}`;
}

function effectText(effect: CommandEffect, by: string, context: ReplyContext): string {
  if (effect.verb === "refused") return refusalText(effect.why, by, context);
  if (effect.verb === "resume") return `Resumed by ${by}.`;
  if (effect.verb === "pause")
    return `Paused by ${by} until ${formatTime(effect.until)}. Until then nothing is filed, sent or recovered, but an agent that is over its budget is still halted. \`/watchdog resume\` ends it sooner.`;
  const { ids } = effect;
  const what = namesOf(context.listed.filter(({ id }) => ids?.includes(id))) || "what this issue lists";
  if (effect.verb === "ack") return `Acknowledged by ${by}: ${what}.`;
  return `Snoozed by ${by} until ${formatTime(effect.until)}: ${what}. \`/watchdog resume\` ends it sooner.`;
}

export function commandReply({ by, effects }: CommandComment, context: ReplyContext): string {
  return paragraphs(...new Set(effects.map((effect) => effectText(effect, escapeMarkdown(by), context))));
}
