// The `diff` command: judges one change by the rules of the change-review audit. It needs no forge and changes nothing.
import * as z from "zod";
import { findCheckout } from "../../adapters/host/git.js";
import { fileAt, type GitRange } from "../../adapters/host/git-diff.js";
import { type ChangeProblem, type ChangeReview, reviewChange, type UnreadPart } from "../../analysis/changes/review.js";
import { type FileDiff, readDiff } from "../../analysis/changes/unified-diff.js";
import { type Audit, notChecked, notRead, type RuleResult, toJudgement } from "../../audits/audit.js";
import { AUDITS, catalogueOf } from "../../audits/registry.js";
import { configProblemsOf } from "../../audits/repository/change-review/own-config.js";
import { changeRules, describeUnread, toObservations } from "../../audits/repository/change-review/rules.js";
import { CONFIG_PATHS } from "../../config/layers.js";
import type { Config } from "../../config/schema.js";
import { weakenings } from "../../config/weakenings.js";
import { runCycle } from "../../cycle/cycle.js";
import { attempt, isError, NotApplicable, UsageError } from "../../model/errors.js";
import type { Severity, Subject } from "../../model/finding.js";
import type { CycleOutcome } from "../../model/outcome.js";
import { renderChange } from "../../report/change.js";
import { createRedactor } from "../../text/redact.js";
import { EXIT_CODE } from "../exit-codes.js";
import { configOf, fileLayer } from "../load-config.js";
import { secretValues } from "../secrets.js";
import { exitCodeOf, parseCheckFlags } from "./check.js";
import { type Change, readChange } from "./diff-source.js";
import { parseFormat, printOutcome, wantsColor } from "./output.js";
import type { Flags, Terminal } from "./terminal.js";

const AUDIT_ID = "change-review";

const CURES: Record<UnreadPart["reason"], string> = {
  truncated: "Save it again whole, or give a git range.",
  binary: "Look at the file yourself.",
  "too large": "Give a smaller range.",
  "not a diff": "Make one with git diff or diff -u.",
};

/** The config of a commit, or without one of the working tree, for the repository that the checkout's remote names. */
async function configAt({ folder }: GitRange, commit: string | undefined): Promise<Config> {
  return configOf([await fileLayer(fileAt(folder, commit, CONFIG_PATHS))], findCheckout(folder)?.remote?.repository);
}

/** An invalid config weakens nothing, since the watchdog does not take it up. */
async function findWeakenedConfig({ range, text }: Change, before: Config, now: number): Promise<ChangeProblem[]> {
  const isConfig = ({ path, oldPath }: FileDiff): boolean => [path, oldPath].some((one) => CONFIG_PATHS.includes(one));
  const file = readDiff(text).files.findLast(isConfig);
  const after = range && file && (await attempt(configAt(range, range.head)));
  if (!range || !file || !after || isError(after)) return [];
  const severityOf = (type: string): Severity | undefined => catalogueOf(AUDITS).get(type)?.severity;
  const repository = findCheckout(range.folder)?.remote?.repository;
  return configProblemsOf(weakenings(before, after, { now, repository, severityOf }), file);
}

function uncheckedParts({ unread, paths }: ChangeReview, { range }: Change): RuleResult[] {
  const config = range ? undefined : paths.find((path) => CONFIG_PATHS.includes(path));
  return [
    ...unread.map((part) => notRead({ message: `${describeUnread(part)}. ${CURES[part.reason]}` })),
    config ? notChecked(`The diff shows only part of ${config}. To judge it, give a git range.`) : undefined,
  ];
}

/** Hands results that are already made to a cycle, which applies the config, redacts them and builds the report. */
function auditOf(results: RuleResult[], nothingChecked: boolean): Audit {
  return {
    id: AUDIT_ID,
    description: "",
    settings: z.unknown(),
    memory: z.null(),
    rules: changeRules,
    gather: async () => undefined,
    judge: () => ({ ...toJudgement(results, null), nothingChecked }),
  };
}

async function judge(change: Change, terminal: Terminal): Promise<CycleOutcome> {
  const now = (terminal.now ?? Date.now)();
  const review = reviewChange(change.text);
  if (review.unread[0]?.reason === "not a diff")
    throw new UsageError(`There is no unified diff in ${change.name}. ${CURES["not a diff"]}`);
  const baseConfig = change.judgedAt && (await attempt(configAt(change.judgedAt, change.judgedAt.base)));
  const config = baseConfig && !isError(baseConfig) ? baseConfig : configOf([]);
  const problems = [...review.problems, ...(await findWeakenedConfig(change, config, now))];
  const subject: Subject = { kind: "branch", id: change.name };
  const results = [...toObservations(problems, subject), ...uncheckedParts(review, change)];
  const outcome = await runCycle({
    watch: { repository: "", scope: "default" },
    // The scopes that the config expects are on a forge, which is not read here.
    config: { ...config, "expect-scopes": configOf([])["expect-scopes"] },
    registry: [auditOf(results, review.unread.length > 0)],
    forge: new NotApplicable("No repository is watched."),
    notes: isError(baseConfig) ? [`The base's config is invalid, so the defaults are used. ${baseConfig.message}`] : [],
    apply: false,
    save: false,
    now,
    redact: createRedactor(secretValues(terminal.env)),
    requests: () => ({ forge: 0, opencode: 0 }),
  });
  // There is no later cycle for a finding to wait for.
  const findings = outcome.findings.map((one) => (one.status === "waiting" ? { ...one, status: "due" as const } : one));
  return { ...outcome, findings };
}

export async function diff(target: string | undefined, flags: Flags, terminal: Terminal): Promise<number> {
  const { failOn = "medium" } = parseCheckFlags(flags);
  const format = parseFormat(flags);
  const outcome = await judge(await readChange(target, terminal), terminal);
  if (format === "text") terminal.out(renderChange(outcome, wantsColor(terminal)));
  else printOutcome(outcome, format, terminal);
  const exitCode = exitCodeOf(outcome, failOn);
  const isIncomplete = outcome.audits.some(({ unchecked }) => unchecked.some(({ failed }) => failed));
  return exitCode === EXIT_CODE.fine && isIncomplete ? EXIT_CODE.incomplete : exitCode;
}
