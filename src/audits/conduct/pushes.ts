import { unique, uniqueBy } from "../../model/collections.js";
import { wholeWords } from "../../text/redact.js";
import type { ShellCommand } from "../shell/commands.js";
import { isOn, parseOptions } from "../shell/options.js";

/** A branch that a call pushed to, or tried to. */
export interface Pushed {
  branch: string;
  landed: boolean;
  /** git's own line about it. */
  report?: string;
}

interface Push {
  /** The destinations that the command spells out. */
  branches: string[];
  /** It has others, which only its result can tell. */
  open: boolean;
  dry: boolean;
  conditional: boolean;
}

const GIT_VALUED = "-C -c --git-dir --work-tree --namespace --config-env";
const PUSH_VALUED = "-o --push-option --repo --receive-pack --exec";
const LONGEST_LINE = 1000;
const REF_LINE = /^(?:([-+*!=]) +)?(\w+\.{2,3}\w+|\[[a-z ]+\]) +(?:\S+ +-> +)?(\S+)(?: \(.*\))?$/;
const PORCELAIN_LINE = /^(?:([-+*!=])\t)?[^\s:]*:(refs\/\S+)\t/;
const FAILURE = /^(?:error: (?:failed to push|src refspec)|fatal: )/m;

export function gitCommand({ program, args }: ShellCommand): string[] {
  return program === "git" ? parseOptions(args, GIT_VALUED, true).operands : [];
}

function branchOf(ref: string): string {
  return ref.replace(/^(?:refs\/)?heads\//, "");
}

function pushOf(command: ShellCommand): Push | [] {
  const [verb, ...args] = gitCommand(command);
  if (verb !== "push") return [];
  const options = parseOptions(args, PUSH_VALUED);
  if (isOn(options, "-h --help")) return [];
  const refspecs = options.operands.slice(1).filter((_, at, all) => all[at] !== "tag" && all[at - 1] !== "tag");
  const destinations = refspecs.map((refspec) =>
    branchOf(refspec.slice(refspec.lastIndexOf(":") + 1).replace("+", "")),
  );
  const branches = destinations.filter((name) => !/^(?:HEAD|@|)$|[$*`{]|^refs\//.test(name));
  const open = refspecs.length === 0 || branches.length < refspecs.length;
  return { branches, open, dry: isOn(options, "-n --dry-run"), conditional: command.conditional };
}

/** A fetch prints lines of the same shape, but under `From` where a push has `To`. */
function reportsIn(output: string, fetches: boolean): Pushed[] {
  const reports: Pushed[] = [];
  let pushing = !fetches;
  for (const raw of output.split(/[\r\n]/)) {
    const line = wholeWords(raw, LONGEST_LINE).trim();
    if (/^(?:To|From) \S+$/.test(line)) pushing = line.startsWith("To");
    const [plain, porcelain] = [REF_LINE.exec(line), PORCELAIN_LINE.exec(line)];
    const ref = plain?.[3] ?? porcelain?.[2];
    const isBranch = plain ? plain[2] === "[deleted]" || (line.includes("->") && !plain[2]?.includes("tag")) : true;
    if (!pushing || !ref || !isBranch || (plain ?? porcelain)?.[1] === "=") continue;
    const refused = (plain ?? porcelain)?.[1] === "!" || /rejected|failure/.test(plain?.[2] ?? "");
    reports.push({ branch: branchOf(ref), landed: !refused, report: line });
  }
  return reports;
}

/** Where a script's pushes went. git's report decides; without one, the command and whether the call `succeeded`. */
export function pushesIn(commands: ShellCommand[], output: string, succeeded: boolean): Pushed[] {
  const all = commands.flatMap(pushOf);
  const real = all.filter(({ dry }) => !dry);
  if (real.length === 0) return [];
  const named = new Set(real.flatMap(({ branches }) => branches));
  const fetches = commands.some((command) => /^(?:fetch|pull)$/.test(gitCommand(command)[0] ?? ""));
  // A dry run reports as a real one does.
  const rehearsed = new Set(all.flatMap(({ dry, branches }) => (dry ? branches : [])));
  const anyBranch = real.length === all.length || real.some(({ open }) => open);
  const reports = reportsIn(output, fetches).filter(
    ({ branch }) => named.has(branch) || (anyBranch && !rehearsed.has(branch)),
  );

  const ran = real.filter(({ conditional }) => !conditional || reports.length === 0);
  const landed = succeeded && !FAILURE.test(output);
  const unreported = unique(ran.flatMap(({ branches }) => branches)).map((branch) => ({ branch, landed }));
  const worstLast = [...unreported, ...reports.sort((a, b) => Number(a.landed) - Number(b.landed))];
  return uniqueBy(worstLast, (pushed) => pushed.branch);
}
