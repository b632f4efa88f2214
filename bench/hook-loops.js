// Replays recorded runs through the hook's rule on loops, and counts those that it would tell, refuse and end.
// A recorded agent goes on as it did, so the replay is of one that ignores every warning. After `npm run bundle`:
//
//   node bench/hook-loops.js [--corpus CORPUS_FOLDER] [TRANSCRIPT_FOLDER...] [--list]

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { eventsOfLine } from "../build/adapters/agents/registry.js";
import { refuse, tell } from "../build/hook/loops/steps.js";
import { TurnBuilder } from "../build/hook/loops/turn.js";
import { REFUSAL_OPENING } from "../build/model/hook.js";
import { isMapping, parseJson } from "../build/text/json.js";
import { readCorpus, transcriptOf } from "./detection/corpus.js";

const MAX_HEALTHY_STOPPED = 0.01;
const REFUSED = { status: "denied", result: REFUSAL_OPENING };

/** Returns the hook's first answer of each type, and how many calls the run made. */
function replay(transcript) {
  const turn = new TurnBuilder({});
  const [answers, refusedIds] = [{}, new Set()];
  let [told, calls, now] = [undefined, 0, 0];
  const apply = (step) => {
    told = step.told;
    if (step.answer) answers[step.answer.type] ??= `call ${calls}: ${step.answer.text}`;
    return step.answer;
  };
  for (const line of transcript.split("\n").map(parseJson).filter(isMapping))
    for (const event of eventsOfLine(line, ++now, turn.about)) {
      const isRefused = event.type === "result" && refusedIds.has(event.id);
      // When the hook runs after a call, the transcript does not yet have that call's result.
      if (event.type === "result" && !isRefused) apply(tell(turn.calls, told, now));
      turn.take({ at: now, ...event, ...(isRefused && { result: REFUSED }) }, 0);
      if (event.type !== "call" || event.fromSubagent) continue;
      calls++;
      const next = turn.calls.find(({ id }) => id === event.call.id);
      if (told && next && apply(refuse(turn.calls, next, told))) refusedIds.add(next.id);
    }
  return { answers, calls };
}

function corpusSets(folder) {
  const runs = readCorpus(folder);
  const asFile = (run) => ({ name: run.id, read: () => transcriptOf("s", { run, steps: run.steps }, Date.now()) });
  return ["healthy", "stuck"].map((label) => [label, runs.filter((run) => run.label === label).map(asFile)]);
}

function folderSet(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".jsonl"));
  return [basename(folder), names.map((name) => ({ name, read: () => readFileSync(join(folder, name), "utf8") }))];
}

const options = { corpus: { type: "string" }, list: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const sets = [...(values.corpus ? corpusSets(values.corpus) : []), ...positionals.map(folderSet)];
if (sets.length === 0) {
  console.error("Usage: node bench/hook-loops.js [--corpus CORPUS_FOLDER] [TRANSCRIPT_FOLDER...] [--list]");
  process.exit(2);
}
const rows = sets.map(([set, files]) => {
  const row = { runs: 0, calls: 0, told: 0, stopped: 0, ended: 0 };
  for (const { name, read } of files) {
    const { answers, calls } = replay(read());
    if (calls === 0) continue;
    row.runs++;
    row.calls += calls;
    row.told += Number("context" in answers);
    row.stopped += Number("deny" in answers || "end-turn" in answers);
    row.ended += Number("end-turn" in answers);
    if (values.list && set !== "stuck") for (const answer of Object.entries(answers)) console.log(name, ...answer);
  }
  if (set !== "stuck" && row.stopped > MAX_HEALTHY_STOPPED * row.runs) process.exitCode = 1;
  return [set, row];
});
console.table(Object.fromEntries(rows));
