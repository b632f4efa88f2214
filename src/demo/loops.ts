// Provides made-up Ralph loops (agents run again and again on one task) that need no files, for the demo and the tests.
import { countNewItems, withTotals } from "../adapters/loop-runners/iterations.js";
import { RUNNERS } from "../adapters/loop-runners/registry.js";
import { WatchdogError } from "../model/errors.js";
import type { Iteration, Loop, LoopReader } from "../model/loop.js";
import type { LoopControl, LoopFolder, LoopMachine } from "../model/loop-control.js";
import type { Process } from "../model/machine.js";
import { MINUTE } from "../model/time.js";
import { loopControl } from "../recover/loops/control.js";

const ITERATION_TIME = 9 * MINUTE;

/** A running loop in the watchdog's own `status.json` format, whose last iteration ended a minute before `now`. */
export function fakeLoop(id: string, now: number, iterations: Iteration[], overrides: Partial<Loop> = {}): Loop {
  const endOf = (index: number): number => now - MINUTE - (iterations.length - 1 - index) * ITERATION_TIME;
  const history = iterations.map((iteration, index) => ({ errors: [], endedAt: endOf(index), ...iteration }));
  const path = `/srv/loops/${id}`;
  const done = countNewItems(history);
  const run = withTotals({
    runId: "",
    state: "running",
    startedAt: endOf(-1),
    activeAt: now - MINUTE,
    iterations: history.length,
    history,
    items: { done },
    caps: { iterations: 1000 },
  });
  const location = { format: "native", path, file: `${path}/status.json` } as const;
  return { ...run, ...location, id, key: id, traits: RUNNERS.native.traits, readErrors: [], ...overrides };
}

export function fakeLoopReader(loops: Loop[]): LoopReader {
  return {
    search: async () => ({ loops, gaps: [], searchedPaths: ["/srv/loops"] }),
    addSessions: async (loop) => ({ loop }),
    isProcessGone: async () => undefined,
    isGone: ({ path }) => !loops.some((loop) => loop.path === path),
    traitsOf: (format) => RUNNERS[format].traits,
    snapshotProject: async () => undefined,
  };
}

/** Holds loops, their files and their processes in memory. Nothing here obeys a request unless its user makes it. */
export class MemoryLoopMachine implements LoopMachine {
  readonly hostname = "demo";
  /** By id. */
  readonly loops: Map<string, Loop> = new Map();
  /** By absolute path. */
  readonly files: Map<string, string> = new Map();
  readonly running: Map<number, Process & { folder: string }> = new Map();
  readonly #locked = new Set<string>();

  constructor(readonly clock: { now: number }) {}

  /** Adds a loop or replaces it, with a `status.json` that shows the native format. */
  add(loop: Loop): void {
    this.loops.set(loop.id, loop);
    this.files.set(loop.file, JSON.stringify({ loop_id: loop.id }));
  }

  now(): number {
    return this.clock.now;
  }

  async pause(): Promise<void> {}

  async read({ id }: Loop): Promise<Loop | undefined> {
    return this.loops.get(id);
  }

  /** Every write goes through here. With no `content`, it removes the file. */
  async setFile(path: string, content?: string): Promise<void> {
    if (content === undefined) this.files.delete(path);
    else this.files.set(path, content);
  }

  filesOf({ path }: Loop): LoopFolder {
    const text = (name: string): string | undefined => this.files.get(`${path}/${name}`);
    const write = (name: string, content?: string | Buffer): Promise<void> =>
      this.setFile(`${path}/${name}`, content?.toString());
    return {
      text,
      write,
      rewrite: write,
      exists: (name) => text(name) !== undefined,
      bytes: (name) => (text(name) === undefined ? undefined : Buffer.from(text(name) ?? "")),
      modifiedAt: () => undefined,
      names: (folder) => [...this.files.keys()].flatMap((file) => file.split(`${path}/${folder}/`)[1] ?? []),
      create: (name, content) =>
        text(name) === undefined ? write(name, content) : Promise.reject(new WatchdogError(`${name} exists.`)),
      append: (name, added) => write(name, text(name) + added),
      move: (from, to) => write(to, text(from)).then(() => write(from)),
    };
  }

  async withLock<T>({ id }: Loop, work: () => Promise<T>): Promise<T | undefined> {
    if (this.#locked.has(id)) return undefined;
    this.#locked.add(id);
    return work().finally(() => this.#locked.delete(id));
  }

  async processes(): Promise<Map<number, Process>> {
    return new Map(this.running);
  }

  async worksIn({ pid }: Process, { path }: Loop): Promise<boolean> {
    return this.running.get(pid)?.folder === path;
  }

  async signal({ pid }: { pid: number }): Promise<void> {
    this.running.delete(pid);
  }
}

/** One healthy loop, and one that costs more with each iteration and has begun to fail. */
export function sampleLoopSource(now: number): { reader: LoopReader; control: LoopControl } {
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
  const withFiles = (iterations: Iteration[]): Iteration[] =>
    iterations.map((iteration) => ({ ...iteration, changed: Boolean(iteration.items?.length) }));
  const loops = [
    fakeLoop("checkout-flow", now, withFiles(steady), { task: "SHOP-212", caps: { cost: "50", iterations: 20 } }),
    fakeLoop("schema-migration", now, withFiles(degrading), { task: "SHOP-230", caps: { cost: "25", iterations: 10 } }),
  ];
  const machine = new MemoryLoopMachine({ now });
  for (const loop of loops) machine.add(loop);
  return { reader: fakeLoopReader(loops), control: loopControl(machine, String) };
}
