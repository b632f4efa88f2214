import type { Iteration, Loop, LoopControl, LoopReader } from "../../model/loop.js";
import { MINUTE } from "../../model/time.js";
import { countNewItems, withTotals } from "../loops/history.js";

const ITERATION_TIME = 9 * MINUTE;

/** A running loop in the native format, whose last iteration ended a minute before `now`. */
export function memoryLoop(id: string, now: number, iterations: Iteration[], more: Partial<Loop> = {}): Loop {
  const endOf = (index: number): number => now - MINUTE - (iterations.length - 1 - index) * ITERATION_TIME;
  const history = iterations.map((iteration, index) => ({ errors: [], endedAt: endOf(index), ...iteration }));
  const path = `/srv/loops/${id}`;
  const done = countNewItems(history);
  const run = withTotals({
    run: "",
    state: "running",
    startedAt: endOf(-1),
    activeAt: now - MINUTE,
    iterations: history.length,
    history,
    items: { done },
    caps: { iterations: 1000 },
  });
  return { ...run, id, key: id, format: "native", path, file: `${path}/status.json`, flaws: [], ...more };
}

export function memoryLoops(loops: Loop[]): LoopReader {
  return {
    search: async () => ({ loops, gaps: [], places: ["/srv/loops"] }),
    isGone: ({ path }) => !loops.some((loop) => loop.path === path),
    lookAtProject: async () => undefined,
  };
}

/** One healthy loop, and one that costs more with each iteration and has begun to fail. */
function sampleLoops(now: number): LoopReader {
  const steady = [
    { cost: "1.10", items: ["cart totals", "coupon codes"] },
    { cost: "1.35", items: ["tax rules"] },
    { cost: "0.95", items: ["address form", "postcode lookup"] },
    { cost: "1.20", items: ["order summary"] },
    { cost: "1.05", items: ["receipt mail", "refunds"] },
  ];
  const degrading = [
    { cost: "1.20", items: ["orders table", "customers table"] },
    { cost: "1.40", items: ["invoices table"] },
    { cost: "2.10", items: ["foreign keys"] },
    { cost: "3.30", items: ["indexes"] },
    { cost: "4.40", items: [], errors: ["Backfill timed out on orders"] },
    { cost: "5.80", items: [], errors: ["Backfill deadlocked with the index build"] },
  ];
  return memoryLoops([
    memoryLoop("checkout-flow", now, steady, { task: "SHOP-212", caps: { cost: "50", iterations: 20 } }),
    memoryLoop("schema-migration", now, degrading, { task: "SHOP-230", caps: { cost: "25", iterations: 10 } }),
  ]);
}

/** The sample loops as a cycle's source. */
export function memoryLoopSource(now: number): { reader: LoopReader; control: LoopControl } {
  const control: LoopControl = { carryOut: async () => ({ outcome: "refused", detail: "It is only a sample." }) };
  return { reader: sampleLoops(now), control };
}
