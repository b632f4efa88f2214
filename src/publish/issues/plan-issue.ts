// Plans the writes that bring one issue in line with its findings: opening, updating, reopening or closing it.
import type { Finding } from "../../model/finding.js";
import { LIMITS } from "../../model/limits.js";
import { issueBody, issueComment, issueTitle } from "../../report/issue.js";
import { firstHalf } from "../../state/packing.js";
import { composePost, type IssueState, isSamePost, issueStateSchema } from "../../state/post-state.js";
import { commentKey } from "../../tracking/notification-log.js";
import { issueKey } from "../../tracking/own-issues.js";
import { type CommentItem, commentWrite, type PlanContext, type Write } from "../writes.js";
import { fitIds, MAX_SHOWN, nextIssueState } from "./issue-state.js";
import { labelsForState, openingLabels } from "./labels.js";
import { decide, type IssueInput, isFlapping } from "./step.js";

/** Composes the issue's body, showing fewer findings until it fits. */
function composeIssue(input: IssueInput, state: IssueState, isOpen: boolean, context: PlanContext): string {
  const { rule, group, listed, issue } = input;
  const { watch, config, configPath, now } = context;
  const silenced = listed.flatMap(({ finding, silence }) => (silence ? [[finding.id, silence] as const] : []));
  const view = {
    ...{ rule, watch, config, configPath, isOpen, now },
    total: state.ids.length + (state.long?.unnamed ?? 0),
    flapping: isFlapping(state, config, now),
    silences: new Map(silenced),
    closedBy: issue?.closing?.change,
  };
  for (let kept = fitIds(state); ; ) {
    const marker = { type: rule.type, group, findings: kept.ids.slice(0, MAX_SHOWN) };
    // Parsing puts the keys in one order, so that an equal ledger gives equal text.
    const body = composePost(watch, marker, issueBody({ ...kept, ...view }), issueStateSchema.parse(kept));
    if (body.length <= LIMITS.issueBody || kept.details.length + kept.cleared.length === 0) return body;
    kept = { ...kept, details: firstHalf(kept.details), cleared: firstHalf(kept.cleared) };
  }
}

/** Plans the comment that announces the findings in `joined`, since an edit of the body notifies nobody. */
function planComment(input: IssueInput, number: number, state: IssueState, { watch, config }: PlanContext): Write {
  const items = input.listed.flatMap(({ finding, status }): CommentItem | [] => {
    const revision = state.joined[finding.id];
    if (revision === undefined) return [];
    const notification = { receiver: { issue: number, revision }, id: finding.id };
    return { notification, token: commentKey(notification), finding, isHeld: status !== "due" };
  });
  const marker = { type: input.rule.type, group: input.group, kind: "comment" };
  const render = (findings: Finding[]): string => issueComment(findings, state, config);
  return commentWrite(watch, { kind: "comment", number, marker, items, render });
}

export function planIssue(input: IssueInput, context: PlanContext): Write[] {
  const { rule, group, listed, issue } = input;
  const { config, labels: definedLabels, now } = context;
  const decision = decide(input, config, now);
  const { step, added } = decision;
  if (step === "leave") return [];

  const old = issue?.issueState ?? issueStateSchema.parse({ ids: [] });
  const ledger = nextIssueState(input, old, decision, now);
  const isEdit = step === "update" || step === "acknowledge";
  const body = composeIssue(input, ledger, isEdit ? issue?.open === true : step !== "close", context);
  const findings = listed.length > 0 ? listed.map(({ finding }) => finding) : old.details;
  if (!issue) {
    const title = issueTitle(rule, group, context.watch, context.filesElsewhere);
    const labels = openingLabels(rule, findings[0]?.severity ?? rule.severity, definedLabels, config);
    const key = issueKey({ type: rule.type, group });
    return [{ kind: "open-issue", verb: "create", target: key, key, findings, cap: "issues", title, body, labels }];
  }

  const edit = { verb: "edit", target: `#${issue.number}`, number: issue.number, findings, body } as const;
  if (step === "close") {
    const labels = labelsForState("completed", issue.labels, definedLabels, config);
    return [{ ...edit, kind: "close-issue", open: false, labels }];
  }
  const comment = planComment(input, issue.number, ledger, context);
  if (!isEdit) {
    const labels = labelsForState("unverified", issue.labels, definedLabels, config);
    return [{ ...edit, kind: "reopen-issue", cap: "issues", open: true, labels }, comment];
  }
  // An operator who closes the issue just before this write has not seen the added findings, so the write reopens it.
  const open = added.length > 0 || undefined;
  const update: Write[] = isSamePost(body, issue.body) ? [] : [{ ...edit, kind: "update-issue", open }];
  return issue.open ? [...update, comment] : update;
}
