// A week of a fleet and its faults for each seed, through the real cycle. Even seeds keep state in artifacts, and odd
// ones in the status issue. Usage: node bench/week.js [SEED...]
import { loadSimulation } from "./simulation/copy.js";
import { printTable, record } from "./table.js";

const LOG_SHOWN = 60;
const seeds = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2, 3];
if (!seeds.every(Number.isInteger)) {
  console.error("usage: node bench/week.js [SEED...]");
  process.exit(2);
}

const { Simulation, WEEK, EXERCISES } = await loadSimulation();
const times = new Map(EXERCISES.map((name) => [name, 0]));
for (const seed of seeds) {
  const { faults, checks, violations, log } = await new Simulation(seed).play(WEEK);
  for (const [name, count] of Object.entries({ ...faults, ...checks })) times.set(name, (times.get(name) ?? 0) + count);
  record(`Invariants broken in ${WEEK} cycles, seed ${seed}`, violations.length, 0);
  if (violations.length === 0) continue;
  const first = log.findIndex((line) => line.includes("VIOLATION"));
  console.error(log.slice(Math.max(0, first - LOG_SHOWN), first + 1).join("\n"), violations);
}
console.table([...times].sort().map(([exercised, count]) => ({ exercised, times: count })));
record("Faults and checks that were never exercised", [...times.values()].filter((count) => count === 0).length, 0);
printTable();
