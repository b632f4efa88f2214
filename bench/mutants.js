// Shows that the simulation can fail: each mutant breaks one rule in a copy of the real code, and must be caught by the
// invariant for that rule. Usage: node bench/mutants.js [RULE]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSimulation } from "./simulation/copy.js";
import { MUTANTS } from "./simulation/mutants.js";
import { printTable, record } from "./table.js";

const SEED = 2;
/** Two days. */
const CYCLES = 576;
const chosen = MUTANTS.filter(({ rule }) => rule === (process.argv[2] ?? rule));
if (chosen.length === 0) {
  console.error(`usage: node bench/mutants.js [${[...new Set(MUTANTS.map(({ rule }) => rule))].join("|")}]`);
  process.exit(2);
}

function mutate(src, { name, file, from, to }) {
  const [before, after, ...more] = readFileSync(join(src, file), "utf8").split(from);
  if (after === undefined || more.length > 0)
    throw new Error(`The mutant "${name}" no longer applies: ${file} must have "${from}" exactly once.`);
  writeFileSync(join(src, file), before + to + after);
}

const rows = [];
const copies = await Promise.all(chosen.map((mutant) => loadSimulation((src) => mutate(src, mutant))));
for (const [index, { name, rule }] of chosen.entries()) {
  const { Simulation } = copies[index];
  const simulation = new Simulation(SEED);
  const caught = () => simulation.violations.find((violation) => violation.rule === rule);
  await simulation.play(CYCLES, caught);
  rows.push({ mutant: name, rule, "caught by": caught()?.check ?? "NOTHING", cycle: caught()?.cycle });
  console.error(
    `${index + 1} of ${chosen.length}: ${name}: ${caught() ? `caught in cycle ${caught().cycle}` : "survives"}`,
  );
}
console.table(rows);

const { Simulation } = await loadSimulation();
const cycles = Math.max(...rows.map(({ cycle = 0 }) => cycle)) + 1;
const { violations } = await new Simulation(SEED).play(cycles);
record(`Invariants that the real code breaks in those ${cycles} cycles`, violations.length, 0);
record(`Mutants that survive, of ${rows.length}`, rows.filter(({ cycle }) => cycle === undefined).length, 0);
printTable();
