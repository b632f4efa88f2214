// What every benchmark prints: its figures beside their targets. A miss makes the exit code 1.

const rows = [];

/** `most` is the target, if there is one. */
export function record(name, exact, most) {
  const [figure, target] = [Math.round(exact * 100) / 100, most === undefined ? "" : `at most ${most}`];
  rows.push({ name, figure, target, result: most === undefined ? "" : exact <= most ? "pass" : "FAIL" });
}

export function printTable() {
  console.table(rows);
  if (rows.some(({ result }) => result === "FAIL")) process.exitCode = 1;
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
