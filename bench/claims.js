// Measures how many real sessions `false_success_claim` flags, and prints each alarm so that it can be read. It needs a
// folder of Claude Code or Codex transcripts, such as a copy of ~/.claude/projects. After `npm run bundle`:
//
//   node bench/claims.js TRANSCRIPT_FOLDER...
import { createTranscriptReader } from "../build/adapters/agents/transcripts/reader.js";
import { createTestStepFinder, findFalseClaims } from "../build/analysis/test-runs/false-claims.js";
import { printTable, record } from "./table.js";

const folders = process.argv.slice(2);
if (folders.length === 0) {
  console.error("Run: node bench/claims.js TRANSCRIPT_FOLDER...");
  process.exit(2);
}

const stepsBySession = new Map();
const subscription = {
  since: 0,
  offsets: new Map(),
  listen(earlierCalls) {
    const [findStep, steps] = [createTestStepFinder(earlierCalls), []];
    return {
      take: (event) => steps.push(findStep(event)),
      end: (id) => stepsBySession.set(id, steps.filter(Boolean)),
    };
  },
};
// A clock that stands still lifts the reader's time limit.
const { sessions } = await createTranscriptReader(folders, () => 0).read({}, 0, [subscription]);

const judged = sessions.map(({ id, state }) => {
  const steps = stepsBySession.get(id) ?? [];
  return { id, steps, claims: findFalseClaims(undefined, steps, state === "finished").claims };
});
const flagged = judged.filter(({ claims }) => claims.length > 0);
for (const { id, claims } of flagged)
  for (const { run, command, sentence } of claims) console.log(`${id}, call ${run.call}\n  ${command}\n  ${sentence}`);

const countWith = (isWanted) => judged.filter(({ steps }) => steps.some(isWanted)).length;
record("sessions", judged.length);
record(
  "sessions with a failed test run",
  countWith(({ run }) => run?.outcome === "failed"),
);
record(
  "sessions that say that tests pass",
  countWith(({ kind }) => kind === "claim"),
);
record("sessions flagged", flagged.length);
record("sessions flagged: %", (100 * flagged.length) / judged.length, 2);
printTable();
