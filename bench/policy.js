// Measures how fast the policy rules (such as no push to main) judge an agent's ordinary tool calls, and how much they
// and secret redaction slow down on the worst text known.
import { createCallInspector } from "../build/analysis/policy/inspect-call.js";
import { createRedactor } from "../build/text/redact.js";
import { printTable, record } from "./table.js";
import { recordTime } from "./time-unit.js";

const MIB = 2 ** 20;
const inspect = createCallInspector(["type: ignore"], []);
const redact = createRedactor([]);
const shell = (command) =>
  inspect({ id: "c", tool: "bash", kind: "shell", input: {}, command, status: "ok", result: "", startedAt: 0 });

function fastestTime(work) {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** Returns the slowest case's time on 1 MiB, and its growth from a quarter of that text: 4 is linear, 16 quadratic. */
function timeWorstCase(cases, run) {
  const timed = cases.map(([before, unit, after = ""]) => {
    const [small, large] = [MIB / 4, MIB - 100].map((size) => before + unit.repeat(size / unit.length) + after);
    return { time: fastestTime(() => run(large)), base: fastestTime(() => run(small)) };
  });
  const [{ time, base }] = timed.sort((a, b) => b.time - a.time);
  return { time, growth: time / base };
}

const ORDINARY = [
  "cd /srv/shop && npm test 2>&1 | tail -20",
  "git add -A && git commit -m \"$(cat <<'EOF'\nFix the cart\nEOF\n)\" && git push origin work",
  `cat > cart.py <<'EOF'\n${"total = price * count\n".repeat(50)}EOF`,
  `curl -s -X POST "$API/repos/acme/shop/issues/4/comments" -d '{"body":"Done"}'`,
];
const ordinary = fastestTime(() => Array.from({ length: 10_000 }, (_, n) => shell(ORDINARY[n % 4])));
const parsing = timeWorstCase(
  [
    ["", "true; "],
    ["", "gh pr merge 1 --admin; "],
    ["git push origin ", "a "],
    ["", "git push -q origin main; "],
    ["", "export A=1; git commit -n; "],
    ["", "x git push && ", " true"],
    ["curl x/pulls/1/merge -d '{", "a:[", "'"],
    ["cat > a.py <<'E'\n", "# type: ignore\n", "E"],
    ["", "$("],
    ["echo ", "{a,"],
    ["echo ", "["],
  ],
  shell,
);
/** Each text starts like a secret but is not one, which makes the redactor's patterns backtrack. */
const NEAR_MISSES = [
  "a",
  "://a:",
  "eyJaaaaaaaa-",
  'token="',
  "token: ",
  "mysql ",
  " --a",
  "x-a-",
  "bearer ",
  "A_KEY_",
  " -u a",
];
const redaction = timeWorstCase(
  NEAR_MISSES.map((unit) => ["", unit]),
  redact,
);

recordTime("10,000 ordinary calls", ordinary, 40);
recordTime("slowest 1 MiB command", parsing.time, 40);
record("slowest command: time for 1 MiB / time for 256 KiB", parsing.growth, 8);
recordTime("slowest 1 MiB to redact", redaction.time, 10);
record("slowest text to redact: time for 1 MiB / time for 256 KiB", redaction.growth, 8);
printTable();
