import { createHash } from "node:crypto";

/** Seeded dice. Each `stream` has its own, so that a change in what the watchdog does leaves the others' throws alone. */
export function chance(seed: number, stream: string) {
  let thrown = 0;
  const next = () => createHash("md5").update(`${seed} ${stream} ${thrown++}`).digest().readUInt32BE() / 2 ** 32;
  const between = (least: number, most: number) => least + Math.floor(next() * (most - least + 1));
  return {
    between,
    happens: (odds = 0) => odds > 0 && next() < odds,
    pick: <T>(items: T[]): T => items[between(0, items.length - 1)],
  };
}
