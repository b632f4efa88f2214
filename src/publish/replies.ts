// Plans the one reply that each comment with `/watchdog` commands gets.

import type { CommandLog } from "../model/command.js";
import type { Catalogue } from "../model/finding.js";
import { commandReply } from "../report/commands.js";
import { STATUS } from "../state/post-state.js";
import { commandId, commentsToAnswer, listedFindings } from "../tracking/commands/log.js";
import { commentKey } from "../tracking/notification-log.js";
import type { OwnIssues } from "../tracking/own-issues.js";
import { commentWrite, type PlanContext, type Write } from "./writes.js";

export function planReplies(commands: CommandLog, own: OwnIssues, catalogue: Catalogue, context: PlanContext): Write[] {
  const { watch, config, configPath, forgeTime } = context;
  const statusIssue = own.status?.shared ? undefined : own.status?.issue.number;
  return commentsToAnswer(commands, forgeTime).flatMap((comment) => {
    const issue = [...own.issues.values()].find(({ number }) => number === comment.issue);
    const rule = issue && catalogue.get(issue.type);
    if (!issue && comment.issue !== statusIssue) return [];
    const notification = { receiver: "reply", id: commandId(comment) } as const;
    const write = commentWrite(watch, {
      kind: "comment",
      number: comment.issue,
      marker: { type: issue?.type ?? STATUS, group: issue?.group, kind: "reply" },
      items: [{ notification, token: commentKey(notification) }],
      render: () => commandReply(comment, { listed: rule ? listedFindings(issue, rule) : [], statusIssue, configPath }),
    });
    return { ...write, isAwaited: config.operators.includes(comment.by.toLowerCase()) };
  });
}
