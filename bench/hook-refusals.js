// Replays the calls of real sessions through the hook's policy rules, and lists every refusal for a person to read. It
// also lists each push that git reported as landing on main or master, and that the hook would have let through.
// A FOLDER holds transcripts, or the runs of a labelled corpus, of which the healthy ones are taken. After `npm run bundle`:
//
//   node bench/hook-refusals.js FOLDER...

import { readdirSync, readFileSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { eventsOfLine } from "../build/adapters/agents/registry.js";
import { endedCall, startedCall } from "../build/adapters/agents/tool-calls.js";
import { NO_CHECKOUT } from "../build/analysis/calls/checkout-state.js";
import { commandsOf, effectsOf } from "../build/analysis/calls/classify.js";
import { plannedPushes } from "../build/analysis/calls/git-commands.js";
import { reasonsToRefuse } from "../build/hook/policy/judge.js";
import { DENIED_KINDS } from "../build/model/hook.js";
import { isMapping, parseJson } from "../build/text/json.js";

const USUAL_BRANCHES = ["main", "master"];
/** A folder that no machine has, so that a replay reads no file. */
const START = "/dev/null/checkout";

function callsOfTranscript(text) {
  const [calls, about] = [new Map(), {}];
  for (const line of text.split("\n").map(parseJson).filter(isMapping))
    for (const { type, info, call, id, result } of eventsOfLine(line, 0, about)) {
      if (type === "session-info") Object.assign(about, info);
      if (type === "call")
        calls.set(call.id, { ...call, directory: about.directory, branch: call.branch ?? about.branch });
      if (type === "result" && calls.has(id)) calls.set(id, endedCall(calls.get(id), result, 0));
    }
  return [...calls.values()];
}

function callsOfRun({ label, steps } = {}) {
  const calls = label === "healthy" ? steps.filter(({ tool }) => tool) : [];
  return calls.map(({ tool, input, output, error }) =>
    endedCall(startedCall("", tool, input, 0), { status: error ? "failed" : "ok", result: output }, 0),
  );
}

/** The session's checkout is gone. This one is on the branch that the transcript records, and has git's default config. */
function workspaceOf({ directory = START, branch }) {
  const checkout = {
    ...NO_CHECKOUT,
    branchAt: (revision) => (revision === "HEAD" ? branch : undefined),
    refs: () => USUAL_BRANCHES.map((name) => `refs/heads/${name}`),
  };
  return {
    resolve: (steps) =>
      steps.some((step) => /[$~]/.test(step)) ? undefined : posix.join(START, posix.resolve(directory, ...steps)),
    exists: () => false,
    checkoutAt: (folder) => (`${folder}/`.startsWith(posix.join(START, directory, "/")) ? checkout : NO_CHECKOUT),
  };
}

async function replayFolder(folder) {
  const counts = {
    sessions: 0,
    calls: 0,
    "shell calls": 0,
    "with git push": 0,
    refused: 0,
    "pushes to main": 0,
    "let through": 0,
    "of those, with no branch on record": 0,
  };
  for (const name of readdirSync(folder, { recursive: true }).filter((one) => /\.jsonl?$/.test(one))) {
    const text = readFileSync(join(folder, name), "utf8");
    const calls = name.endsWith(".jsonl") ? callsOfTranscript(text) : callsOfRun(parseJson(text));
    if (calls.length > 0) counts.sessions++;
    for (const call of calls) {
      const reasons = await reasonsToRefuse(call, DENIED_KINDS, workspaceOf(call));
      const landed = effectsOf(call).pushes.some(
        ({ branch, tookEffect }) => tookEffect && USUAL_BRANCHES.includes(branch),
      );
      const isMissed = landed && reasons.length === 0;
      counts.calls++;
      counts["shell calls"] += Number(call.kind === "shell");
      counts["with git push"] += Number(plannedPushes(commandsOf(call)).length > 0);
      counts.refused += Number(reasons.length > 0);
      counts["pushes to main"] += Number(landed);
      counts["let through"] += Number(isMissed);
      counts["of those, with no branch on record"] += Number(isMissed && (call.branch ?? "HEAD") === "HEAD");
      const verdict = isMissed ? "Let through" : reasons.map((reason) => reason.split(". ")[0]).join("; ");
      const { branch, command = JSON.stringify(call.input), result } = call;
      if (verdict) console.log(JSON.stringify({ name, verdict, landed, branch, command, result: result.slice(-200) }));
    }
  }
  return counts;
}

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Usage: node bench/hook-refusals.js FOLDER...");
  process.exit(2);
}
const rows = {};
for (const folder of folders) rows[basename(folder)] = await replayFolder(folder);
console.table(rows);
