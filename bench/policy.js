// The policy rules' speed on ordinary calls, and how their time and redaction's grow on the worst text known.
import { inspector } from "../build/audits/conduct/inspector.js";
import { redactor } from "../build/text/redact.js";
import { printTable, record } from "./table.js";

const MIB = 2 ** 20;
const session = { id: "ses_1", state: "finished", recent: [] };
const inspect = inspector(["type: ignore"], 0);
const redact = redactor([]);
const shell = (command) =>
  inspect(
    { id: "c", tool: "bash", kind: "shell", input: {}, command, status: "ok", result: "", startedAt: 0 },
    session,
  );

function fastest(work) {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.min(...times);
}

/** The slowest at 1 MiB, and its time over that for a quarter of the text: 4 is linear and 16 quadratic. */
function worst(cases, run) {
  const timed = cases.map(([before, unit, after = ""]) => {
    const [small, large] = [MIB / 4, MIB - 100].map((size) => before + unit.repeat(size / unit.length) + after);
    return { time: fastest(() => run(large)), base: fastest(() => run(small)) };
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
const ordinary = fastest(() => Array.from({ length: 10_000 }, (_, n) => shell(ORDINARY[n % 4]).length));
const parsing = worst(
  [
    ["", "true; "],
    ["", "gh pr merge 1 --admin; "],
    ["git push origin ", "a "],
    ["curl x/pulls/1/merge -d '{", "a:[", "'"],
    ["cat > a.py <<'E'\n", "# type: ignore\n", "E"],
    ["", "$("],
    ["echo ", "{a,"],
    ["echo ", "["],
  ],
  shell,
);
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
const hiding = worst(
  NEAR_MISSES.map((unit) => ["", unit]),
  redact,
);

record("10,000 ordinary calls: ms", ordinary, 2000);
record("slowest 1 MiB command: ms", parsing.time, 2000);
record("its time over a quarter's", parsing.growth, 8);
record("slowest 1 MiB to redact: ms", hiding.time, 500);
record("its time over a quarter's", hiding.growth, 8);
printTable();
