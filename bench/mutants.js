// Shows that the simulation in test/simulation can fail: each mutant breaks one rule in a copy of the real code, and
// must be caught by the invariant for that rule. Usage: node bench/mutants.js [RULE]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadSimulation } from "./simulation/copy.js";
import { MUTANTS } from "./simulation/mutants.js";
import { printTable, record } from "./table.js";

/** The seeds are tried in turn, because one seed may go for days without the fault that a mutant needs. */
const SEEDS = [2, 3];
/** A mutant that is not caught in two simulated days, with any of the seeds, has survived. */
const MAX_CYCLES = 576;
const selectedMutants = MUTANTS.filter(({ rule }) => rule === (process.argv[2] ?? rule));
if (selectedMutants.length === 0) {
  console.error(`usage: node bench/mutants.js [${[...new Set(MUTANTS.map(({ rule }) => rule))].join("|")}]`);
  process.exit(2);
}

function applyEdit(src, name, [file, from, to]) {
  const [before, after, ...more] = readFileSync(join(src, file), "utf8").split(from);
  if (after === undefined || more.length > 0)
    throw new Error(`The mutant "${name}" no longer applies: ${file} must have "${from}" exactly once.`);
  writeFileSync(join(src, file), before + to + after);
}

function mutate(src, { name, edits }) {
  for (const edit of edits) applyEdit(src, name, edit);
}

/** Returns the first violation of `rule`, with the seed that led to it. */
async function findViolation(Simulation, rule) {
  for (const seed of SEEDS) {
    const simulation = new Simulation(seed);
    const find = () => simulation.violations.find((violation) => violation.rule === rule);
    await simulation.play(MAX_CYCLES, find);
    if (find()) return { ...find(), seed };
  }
  return {};
}

const rows = [];
const copies = await Promise.all(selectedMutants.map((mutant) => loadSimulation((src) => mutate(src, mutant))));
for (const [index, { name, rule }] of selectedMutants.entries()) {
  const { check, seed, cycle } = await findViolation(copies[index].Simulation, rule);
  rows.push({ mutant: name, rule, "caught by": check ?? "NOTHING", seed, cycle });
  console.error(`${index + 1} of ${selectedMutants.length}: ${name}: ${check ? "caught" : "survives"}`);
}
console.table(rows);

const { Simulation } = await loadSimulation();
for (const seed of SEEDS) {
  const cycles = Math.max(0, ...rows.flatMap((row) => (row.seed === seed ? row.cycle + 1 : [])));
  if (cycles === 0) continue;
  const { violations } = await new Simulation(seed).play(cycles);
  record(`Invariants that the real code breaks in those ${cycles} cycles of seed ${seed}`, violations.length, 0);
}
record(`Mutants that survive, of ${rows.length}`, rows.filter(({ cycle }) => cycle === undefined).length, 0);
printTable();
