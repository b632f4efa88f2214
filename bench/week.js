// Runs the simulation in test/simulation for a week with each seed, and counts the invariants that are broken.
// An even seed keeps state in artifacts, and an odd seed keeps it in the status issue.
// With --cycles, each seed runs that many cycles instead. Many short runs find violations sooner than one week does.
// Usage: node bench/week.js [--cycles=COUNT] [SEED...]
import { loadSimulation } from "./simulation/copy.js";
import { printTable, record } from "./table.js";

const LOG_LINES_SHOWN = 60;
const args = process.argv.slice(2);
const cyclesGiven = /^--cycles=([1-9]\d*)$/.exec(args[0] ?? "")?.[1];
const seedsGiven = args.slice(cyclesGiven ? 1 : 0).map(Number);
const seeds = seedsGiven.length > 0 ? seedsGiven : [2, 3, 4, 5];
if (!seeds.every(Number.isInteger)) {
  console.error("usage: node bench/week.js [--cycles=COUNT] [SEED...]");
  process.exit(2);
}

const { Simulation, CYCLES_IN_WEEK, EXCUSES, FINDING_TYPES, REQUIRED_COVERAGE, SIMULATED_TYPES } =
  await loadSimulation();
const cycles = Number(cyclesGiven ?? CYCLES_IN_WEEK);
const counts = new Map(REQUIRED_COVERAGE.map((name) => [name, 0]));
const excuses = Object.entries(EXCUSES).flatMap(([kind, reasons]) =>
  Object.keys(reasons).map((excuse) => ({ excuse, kind, used: 0 })),
);
const typesThatHappened = new Set();
for (const seed of seeds) {
  const { faultCounts, checkCounts, excuseCounts, violations, log, fleet } = await new Simulation(seed).play(cycles);
  for (const [name, count] of Object.entries({ ...faultCounts, ...checkCounts }))
    counts.set(name, (counts.get(name) ?? 0) + count);
  for (const id of [...fleet.truth.episodes.keys(), ...fleet.truth.incidents.keys()])
    typesThatHappened.add(id.split(":")[0]);
  for (const row of excuses) row.used += excuseCounts[row.excuse];
  record(`Invariants broken in ${cycles} cycles, seed ${seed}`, violations.length, 0);
  if (violations.length === 0) continue;
  const firstViolation = log.findIndex((line) => line.includes("VIOLATION"));
  console.error(log.slice(Math.max(0, firstViolation - LOG_LINES_SHOWN), firstViolation + 1).join("\n"), violations);
}
console.table([...counts].sort().map(([exercised, count]) => ({ exercised, times: count })));
console.table(excuses);
const covered = FINDING_TYPES.filter((type) => type in SIMULATED_TYPES);
const neverHappened = covered.filter((type) => !typesThatHappened.has(type));
console.log(`The truth covers ${covered.length} of the ${FINDING_TYPES.length} finding types.`);
console.log(`Not covered: ${FINDING_TYPES.filter((type) => !covered.includes(type)).join(", ")}`);
console.log(`Covered, but did not happen in these runs: ${neverHappened.join(", ") || "none"}`);
const neverExercised = neverHappened.length + [...counts.values()].filter((count) => count === 0).length;
// A shorter run is not expected to reach the rare faults.
if (cycles >= CYCLES_IN_WEEK) record("Faults, checks and covered types that were never exercised", neverExercised, 0);
printTable();
