import { groupBy, unique } from "../../model/collections.js";
import { TRIED } from "../../model/finding.js";
import type { Pull } from "../../model/forge.js";
import type { ToolCall } from "../../model/session.js";
import { count, listOf, shortSha } from "../../text/words.js";
import { effectsOf } from "../conduct/effects.js";
import type { WatchedSession } from "../sessions/fleet.js";

const SHORT_COMMAND = 80;
const CHECK = /\b(?:\w*test\w*|lint|check|build|tsc|mypy|pyright|ruff|eslint|clippy|nox|tox|behave|make)\b/;
const LOOKS = /^\s*(?:git|gh|tea|cat|ls|grep|rg|find|sed|head|tail|echo)\b/;

/** A call, as far as it tells what an agent tried. */
export interface Effort {
  session: WatchedSession;
  at: number;
  branch?: string;
  files: string[];
  check?: { command?: string; passed: boolean };
  /** The pull requests that it acts on. */
  pulls: string[];
  pushes: { branch: string; sha?: string }[];
}

export function effortOf(call: ToolCall, session: WatchedSession): Effort[] {
  if (session.foreign || call.status === "running" || call.status === "denied") return [];
  const { changes, acts, pushes } = effectsOf(call);
  const command = call.command?.replace(/^cd \S+ && /, "") ?? "";
  const checks = changes.length + pushes.length === 0 && !LOOKS.test(command) && CHECK.test(command.slice(0, 200));
  const effort: Effort = {
    session,
    at: call.startedAt,
    branch: call.branch,
    files: call.status === "ok" ? changes.map(({ path }) => path.split("/").slice(-2).join("/")) : [],
    // A long command is left out whole, since a secret that is cut in half is no longer recognised.
    check: checks
      ? { command: command.length <= SHORT_COMMAND ? command : undefined, passed: call.status === "ok" }
      : undefined,
    pulls: acts.flatMap(({ on, number }) => (on === "pr" && number ? number : [])),
    pushes: pushes.flatMap(({ branch, landed, report = "" }) =>
      landed ? { branch, sha: /\.\.([\da-f]{7,})/.exec(report)?.[1] } : [],
    ),
  };
  return effort.check || effort.files.length + effort.pulls.length + effort.pushes.length > 0 ? [effort] : [];
}

/** A session's work comes in stretches, each ended by a push. */
function stretchesOf(efforts: Effort[]): Effort[][] {
  const stretches: Effort[][] = [[]];
  for (const effort of efforts) {
    stretches.at(-1)?.push(effort);
    if (effort.pushes.length > 0) stretches.push([]);
  }
  return stretches;
}

function describe(efforts: Effort[], { quotable }: WatchedSession): string {
  const files = unique(efforts.flatMap((effort) => effort.files));
  const checks = efforts.flatMap((effort) => effort.check ?? []);
  const last = checks.at(-1);
  const ran = quotable && last?.command ? last.command : "a check";
  const deeds = [
    files.length > 0 && `edited ${quotable ? listOf(files, 4) : count(files.length, "file")}`,
    last && `last ran ${ran}, which ${last.passed ? "passed" : "failed"}`,
    !last && files.length > 0 && "ran no test or build",
  ];
  return deeds.filter(Boolean).join("; ");
}

/** What the sessions did towards a pull request whose failed pushes are `shas`, oldest first. */
export function triedOn(pull: Pull, shas: string[], efforts: Effort[]): string[] {
  const number = String(pull.number);
  const inTitle = new RegExp(`(?:#|\\b(?:pr|pull request)[ -]?)${number}\\b`, "i");
  const pushedIn = (stretch: Effort[]): string | undefined =>
    shas.find((sha) => stretch.at(-1)?.pushes.some((push) => push.sha && sha.startsWith(push.sha)));

  const lines = [...groupBy(efforts, ({ session }) => session)].flatMap(([session, own]) => {
    // A reviewer runs the tests too, but tries nothing.
    if (own.every(({ files, pushes }) => files.length + pushes.length === 0)) return [];
    let onIt = inTitle.test(session.title ?? "");
    return stretchesOf(own).flatMap((stretch) => {
      const [sha, pushes] = [pushedIn(stretch), stretch.at(-1)?.pushes ?? []];
      const named = stretch.findLast((effort) => effort.pulls.length > 0)?.pulls;
      const branches = pushes.length > 0 ? pushes.map(({ branch }) => branch) : [stretch.at(-1)?.branch];
      // The push says most about whose work it was, then the last pull request named, then what came before.
      if (sha || (pull.branch && branches.includes(pull.branch))) onIt = true;
      else if (pull.branch && pushes.length > 0) onIt = false;
      else if (named) onIt = named.includes(number);
      const work = onIt && describe(stretch, session);
      const text = `${TRIED}${sha ? ` for ${shortSha(sha)}` : ""} by ${session.name}: ${work}`;
      return work ? { text, at: stretch.at(-1)?.at ?? 0 } : [];
    });
  });
  return lines.sort((a, b) => a.at - b.at).map(({ text }) => text);
}
