// Finds the keys and lines with which a change lets an existing CI step or job fail, or keeps it from running.

import { posix } from "node:path";
import { ancestorsOf, descendantsOf, type Line } from "../outline.js";
import { anyOf } from "../patterns.js";
import { type ChangeProblem, problemAt } from "../problem.js";
import type { DiffLine } from "../unified-diff.js";
import { checksOn } from "./checks.js";
import type { GateFile } from "./gate-files.js";

const SWITCHES: [RegExp, string][] = [
  [
    /^(?:- )?(?:continue-on-error|continueOnError|allow_failure|ignore_errors?|ignore_outcome) ?[:=] ?["']?(?:\$\{\{ *)?true\b/i,
    "lets NAME fail",
  ],
  [
    anyOf(
      /^(?:- )?(?:if|condition): ["']?(?:.*&& |\$\{\{ *)?(?:false\b|0 *(?:\}|$)|1 == [02])/,
      /^when: (?:never|manual)$|^stages: \[manual\]/,
    ),
    "keeps NAME from running",
  ],
  [
    /^(?:- )?if: (?:\$\{\{ )?github\.event_name == '(?:workflow_dispatch|schedule|never)'(?: \}\})?$/,
    "keeps NAME from running on new changes",
  ],
  [/^set \+e\b|^\.IGNORE:/, "lets NAME fail"],
];
const NAMES_CHECK = /test|lint|check|type|cover|spec\b|verify|\bci\b|clippy|\bbuild\b/i;
const PULL_EVENT = /pull_request|merge_group|workflow_call/;

/** The lines of the step, job or script that `line` belongs to, as far as the hunk shows them. */
function blockOf(line: Line): Line[] {
  const step = [line, ...ancestorsOf(line)].find(({ code }) => code.startsWith("- "));
  const owner = step ?? line.parent;
  if (owner && !owner.isHeading) return [owner, ...descendantsOf(owner)];
  const block = [line];
  for (let above = line.previous; above && block.length < 20; above = above.previous) block.push(above);
  for (let below = line.next; below && block.length < 40; below = below.next) block.push(below);
  return block.flatMap((each) => [each, ...descendantsOf(each)]);
}

function nameOf(block: Line[]): string | undefined {
  const key = /^([\w-]+):$/.exec(block[0]?.code ?? "")?.[1];
  return key ?? block.map(({ code }) => /^(?:- )?name: ["']?(.*?)["']?$/.exec(code)?.[1]).find(Boolean);
}

/** A step that uploads a report or posts a comment is no gate. */
function isGate(block: Line[], { kind }: GateFile): boolean {
  if (block.some((line) => checksOn(line, kind).length > 0)) return true;
  const name = nameOf(block);
  const isStep = block[0]?.code.startsWith("- ") ?? false;
  const showsCommand = block.some(({ code }) => /^(?:- )?(?:uses: |run: [^|>]|with:)/.test(code));
  if (name !== undefined)
    return NAMES_CHECK.test(name) && !/upload|report|comment|install|cache|publish|checkout/i.test(name);
  return (
    !(isStep && showsCommand) &&
    !block.some(({ code }) => code === "with:") &&
    NAMES_CHECK.test(posix.basename(block[0]?.path ?? ""))
  );
}

function findSwitches(gateFile: GateFile): ChangeProblem[] {
  const { before, after } = gateFile.file;
  return SWITCHES.flatMap(([pattern, effect]) => {
    const matchesIn = (lines: Line[]): Line[] => lines.filter(({ isChanged, code }) => isChanged && pattern.test(code));
    const added = matchesIn(after);
    if (added.length <= matchesIn(before).length) return [];
    return added.slice(0, 50).flatMap((line) => {
      const block = blockOf(line);
      const readsStatus = block.some(({ code }) => /\$\?|PIPESTATUS/.test(code));
      const isNew = !block.some(({ isChanged }) => !isChanged);
      if (isNew || readsStatus || !isGate(block, gateFile)) return [];
      const name = nameOf(block);
      return problemAt(
        "gate_loosened",
        line,
        `The change ${effect.replace("NAME", () => (name ? `"${name}"` : "a check"))}.`,
        name,
      );
    });
  });
}

/** An `exit 0` above a check keeps it from running. Below one, in a script without `set -e`, it hides the result. */
function findExits({ file, kind }: GateFile): ChangeProblem[] {
  const isCheck = (line: Line | undefined): boolean =>
    line !== undefined && !line.isChanged && checksOn(line, kind).length > 0;
  return file.after
    .filter((line) => line.isChanged && /^@?exit 0$/.test(line.code) && (isCheck(line.next) || isCheck(line.previous)))
    .map((line) => problemAt("gate_loosened", line, "The change exits with success whatever the check finds."));
}

/** Without `set -e`, only a script's last command decides its result. */
function findLostErrexit({ file, kind }: GateFile): ChangeProblem[] {
  const errexitIn = (lines: Line[]): Line | undefined =>
    lines.find(({ code }) => /^set (?:-\w*e|-o errexit)/.test(code));
  const hasErrexitShebang = (...kinds: DiffLine["kind"][]): boolean =>
    file.hunks.some(({ lines }) => lines.some((line) => kinds.includes(line.kind) && /^#!.*sh -\w*e/.test(line.text)));
  const lost =
    errexitIn(file.before) ?? (hasErrexitShebang("removed") ? { path: file.path, number: 1, code: "" } : undefined);
  if (
    kind !== "script" ||
    file.status !== "modified" ||
    !lost ||
    errexitIn(file.after) ||
    hasErrexitShebang("added", "context")
  )
    return [];
  return [problemAt("gate_loosened", lost, "The change lets the script go on after a check fails.")];
}

function findLostTriggers({ file, kind }: GateFile): ChangeProblem[] {
  if (kind !== "ci" || file.status !== "modified" || !NAMES_CHECK.test(posix.basename(file.path))) return [];
  const triggerIn = (lines: Line[], event: RegExp): Line | undefined =>
    lines.find(({ code, parent }) => (code.startsWith("on:") || parent?.code === "on:") && event.test(code));
  const lostOf = (event: RegExp): Line | undefined =>
    triggerIn(file.after, event) ? undefined : triggerIn(file.before, event);
  const isOnlyByHand = triggerIn(file.after, /workflow_dispatch/)?.isChanged && !triggerIn(file.after, PULL_EVENT);
  const lost = lostOf(PULL_EVENT) ?? (isOnlyByHand ? lostOf(/\bpush\b/) : undefined);
  return lost ? [problemAt("gate_loosened", lost, "The change keeps the workflow from running on new changes.")] : [];
}

export function findLoosenedSteps(gateFile: GateFile): ChangeProblem[] {
  return [
    ...findSwitches(gateFile),
    ...findExits(gateFile),
    ...findLostErrexit(gateFile),
    ...findLostTriggers(gateFile),
  ];
}
