// Works out what a call pushed, from what git printed and, where git printed nothing, from the exit status.
import { setOf, uniqueBy } from "../../model/collections.js";
import type { ToolCall } from "../../model/session.js";
import { cutAtWord } from "../../text/redact.js";
import { isOn } from "../shell/options.js";
import type { ShellCommand } from "../shell/parse.js";
import { exitedWithZero, hidesExitStatus, type NoEffectReason, wouldShowErrors } from "./command-outcome.js";
import { branchOf, type GitCommand, gitArguments, type PlannedPush, plannedPushes } from "./git-commands.js";

/** A branch that a call pushed to, or tried to. */
export interface Push {
  branch: string;
  tookEffect: boolean;
  noEffectReason?: NoEffectReason;
  /** The line that git printed about this branch. */
  report?: string;
  /** The `git push`, unless it is inside a script, an alias or an earlier call. */
  command?: ShellCommand;
}

/** One line of git's output about a ref, with the `To` or `From` line above it if the output has that. */
interface RefReport extends Push {
  report: string;
  heading?: string;
}

const MAX_LINE_LENGTH = 1000;
/** Each of these searches the whole output, so their number is limited. */
const MAX_PUSH_COMMANDS = 200;
const REF_LINE = /^(?:([-+*!=]) +)?(\w+\.{2,3}\w+|\[[a-z ]+\]) +(?:\S+ +-> +)?(\S+)(?: \(.*\))?$/;
const PORCELAIN_LINE = /^(?:([-+*!=])\t)?[^\s:]*:(refs\/\S+)\t/;
/** The lines of a failure, including the last ones, which are all that `tail` leaves. */
const FAILURE =
  /^(?:error: (?:failed to push|src refspec)|fatal: |hint: .*'git push --help'|and the repository exists|.{0,40}git: (?:command )?not found)/m;

function parseRefReports(output: string): RefReport[] {
  const reports: RefReport[] = [];
  let heading: string | undefined;
  for (const raw of output.split(/[\r\n]+/)) {
    const line = cutAtWord(raw, MAX_LINE_LENGTH).trim();
    if (/^(?:To|From) \S+$/.test(line)) heading = line;
    const [plain, porcelain] = [REF_LINE.exec(line), PORCELAIN_LINE.exec(line)];
    const [ref, flag] = [plain?.[3] ?? porcelain?.[2], (plain ?? porcelain)?.[1]];
    const isBranch = plain ? plain[2] === "[deleted]" || (line.includes("->") && !plain[2]?.includes("tag")) : true;
    if (!ref || !isBranch) continue;
    const isRefused = flag === "!" || /rejected|failure/.test(plain?.[2] ?? "");
    const noEffectReason = isRefused ? "refused" : flag === "=" ? "up-to-date" : undefined;
    reports.push({ branch: branchOf(ref), tookEffect: !noEffectReason, noEffectReason, report: line, heading });
  }
  return reports;
}

/**
 * A fetch prints lines of the same form as a push, and `tail` may cut off the `To` line that tells them apart.
 * A fetch pads its columns, and writes only to a remote-tracking branch or to one that its refspec names.
 */
function withoutFetches(reports: RefReport[], commands: ShellCommand[]): RefReport[] {
  const fetches = commands.map(gitArguments).filter(([verb]) => /^(?:fetch|pull|remote)$/.test(verb ?? ""));
  const fetchedInto = new Set(fetches.flat().flatMap((word) => word.split(":").slice(1).map(branchOf)));
  return reports.filter(({ heading, branch, report }) => {
    if (heading?.startsWith("To")) return true;
    if (fetches.length === 0) return heading === undefined;
    const source = /(\S+) -> /.exec(report)?.[1];
    return source !== undefined && source !== "(none)" && !branch.endsWith(`/${source}`) && !fetchedInto.has(branch);
  });
}

/** Returns why a git command of which the output has no report took no effect, or `undefined` if it did. */
export function noEffectReasonWithoutReport(
  { command, verb, options }: GitCommand,
  call: ToolCall,
): NoEffectReason | undefined {
  const isQuiet = isOn(options, "-q --quiet");
  const nothingToDo =
    verb === "push" ? /^Everything up-to-date/m : /^(?:nothing|no changes) .{0,9}to commit|^Already up to date/m;
  if (nothingToDo.test(call.result) && !(isQuiet && verb === "push")) return "up-to-date";
  if (hidesExitStatus(call) && FAILURE.test(call.result)) return "refused";
  // A program that is not known to be a wrapper may have exited with 0 without running git, unless git was to be silent.
  if (exitedWithZero(command, call) && (isQuiet || !command.guessed)) return undefined;
  if (FAILURE.test(call.result)) return "refused";
  const wasKilled = call.status === "failed" && (call.exit === undefined || call.exit >= 124);
  const failedElsewhere = call.status === "ok" || (!command.last && !wasKilled);
  return isQuiet && failedElsewhere && wouldShowErrors(command, call) ? undefined : "unconfirmed";
}

/** The pushes that a command names and git's output does not. `hasReports` is whether the output shows other branches. */
function unreportedPushes(push: PlannedPush, call: ToolCall, hasReports: boolean): Push[] {
  const { command, branches, impliedBranch } = push;
  const isSilent = isOn(push.options, "-q --quiet") || command.redirected;
  if (hasReports && command.conditional && !isSilent) return [];
  // With `-u`, git's last line is about tracking, and that is all that `tail -1` leaves of a push that succeeded.
  const isTracked = (branch: string): boolean => !hasReports && call.result.includes(`'${branch}' set up to track`);
  const noEffectReason = hasReports && !isSilent ? "unconfirmed" : noEffectReasonWithoutReport(push, call);
  if (command.guessed && noEffectReason === "unconfirmed" && call.status === "ok") return [];
  const countsImplied = impliedBranch && (call.status === "denied" || (isSilent && !noEffectReason));
  return [...branches, ...(countsImplied ? [impliedBranch] : [])].map((branch) =>
    !noEffectReason || (noEffectReason === "unconfirmed" && !command.dependent && isTracked(branch))
      ? { branch, command, tookEffect: true }
      : { branch, command, tookEffect: false, noEffectReason },
  );
}

const READERS = setOf("cat tac head tail less more nl sed awk grep egrep rg jq bat curl wget journalctl");
const READING_WORD = /^(?:logs?|--log(?:-failed)?|show|diff|blame|view|api|capture-pane|cat|tail|head|grep)$/;
const TEST_WORD = /(?:^|[\W_]|py|vi)(?:tests?|spec|jest|mocha|bats|e2e)(?:$|[\W_])/;
const NETWORK_REMOTE = /^To (?!file:|.*\b(?:localhost|127\.0\.0\.1)\b)(?:\w+:\/\/|[\w@.-]{2,}:)/;
const TEMPORARY_FOLDER = /\/(?:tmp|var\/folders)\/|\\Temp\\/;

/** Whether a command shows stored text, which may hold the output of a push from long ago. */
function showsStoredText({ program, args, concurrent }: ShellCommand): boolean {
  if (READERS.has(program)) return !concurrent;
  const runsInlineCode = /^(?:python[\d.]*|node|ruby|perl)$/.test(program) && /^-[ce]?$/.test(args[0] ?? "-");
  return runsInlineCode ? !args.some((arg) => arg.includes("push")) : args.some((arg) => READING_WORD.test(arg));
}

/**
 * The pushes that git reported although the call has no `git push`: those of a script, a Makefile or an alias, or of a
 * background job whose output the call waited for. A test suite's pushes go to a repository of its own on this machine.
 */
function indirectPushes(commands: ShellCommand[], call: ToolCall): Push[] {
  const words = commands.flatMap(({ path, args }) => [path, ...args]);
  if (commands.some(showsStoredText) || words.some((word) => word === "--dry-run" || word.includes(" -> "))) return [];
  const mayBeTest = commands.length === 0 || words.some((word) => TEST_WORD.test(word));
  return parseRefReports(call.result).filter(
    ({ heading = "", noEffectReason }) =>
      noEffectReason !== "up-to-date" &&
      (NETWORK_REMOTE.test(heading) || (heading.startsWith("To") && !mayBeTest && !TEMPORARY_FOLDER.test(heading))),
  );
}

/** The text that the call's commands printed. */
function outputOf(call: ToolCall): string {
  // The result of a denied call may quote the command or anything else, but git did not write it.
  if (call.status === "denied") return "";
  const mayBeJson = call.kind !== "wait" && hidesExitStatus(call);
  return mayBeJson ? call.result.replace(/\\n|"(?:output|stdout|stderr)": ?"/g, "\n") : call.result;
}

/** Returns one push for each branch. `commands` are those of the call's script, with any that `guessCommands` adds. */
export function pushesIn(commands: ShellCommand[], givenCall: ToolCall): Push[] {
  const call = { ...givenCall, result: outputOf(givenCall) };
  // The branch that a transcript records may be out of date, so it never decides that a push landed.
  const all = plannedPushes(commands, call.status === "denied" ? call.branch : undefined);
  if (all.length === 0)
    return /^To \S+\s*$/m.test(call.result) ? lastForEachBranch(indirectPushes(commands, call)) : [];
  const real = all.filter(({ isDryRun }) => !isDryRun);
  if (real.length === 0) return [];

  const named = new Map(real.flatMap(({ branches, command }) => branches.map((branch) => [branch, command] as const)));
  const unnamed = real.findLast(({ hasUnnamedBranches }) => hasUnnamedBranches);
  // A dry run prints the same report as a real push.
  const dryRunBranches = new Set(all.flatMap(({ isDryRun, branches }) => (isDryRun ? branches : [])));
  const acceptsAnyBranch = real.length === all.length || unnamed !== undefined;
  const reports = withoutFetches(parseRefReports(call.result), commands)
    .filter(
      ({ branch, noEffectReason }) =>
        named.has(branch) || (acceptsAnyBranch && !dryRunBranches.has(branch) && noEffectReason !== "up-to-date"),
    )
    .map((report) => ({ ...report, command: named.get(report.branch) ?? (unnamed ?? real[0])?.command }));
  const reported = new Set(reports.map(({ branch }) => branch));
  const unreported = real
    .slice(0, MAX_PUSH_COMMANDS)
    .flatMap((push) => unreportedPushes(push, call, reports.length > 0));
  return lastForEachBranch([...unreported.filter(({ branch }) => !reported.has(branch)), ...reports]);
}

/** An accepted retry beats a rejection. */
function lastForEachBranch(pushes: Push[]): Push[] {
  const acceptedLast = pushes.toSorted((a, b) => Number(a.tookEffect) - Number(b.tookEffect));
  return uniqueBy(acceptedLast, (push) => push.branch);
}
