import * as z from "zod";
import { memoise } from "../../model/collections.js";
import { orAbsent, WatchdogError } from "../../model/errors.js";
import { rows } from "../http/replies.js";
import { runNumber } from "../runs.js";
import type { GiteaClient } from "./client.js";

// A run's page has its number in the repository, while the API takes its id, which counts the runs of the whole server.
// Only the list of runs gives both, and Gitea shows that to the repository's owner alone. Any reader may ask for one
// run, though, and ids rise with numbers. So from one known run, the id of another is a few requests away.

const LOOKUPS_PER_CYCLE = 160;
/** Jobs are counted as they are made and tasks as jobs start, so a job's id is a little above its task's, or below after reruns. */
const JOB_OFFSETS = [...Array(80).keys(), -1, -2, -3, -4, -5];

interface KnownRun {
  id: number;
  number: number;
}

const run = z.object({ id: z.number(), html_url: z.string() });
const job = z.object({ run_id: z.number(), html_url: z.string() });

export interface Leads {
  /** The id of the run that the watchdog is in. */
  ownRun?: number;
  /** The id of one of the repository's latest tasks. */
  task(): Promise<number | undefined>;
}

export class RunSearch {
  readonly #client: GiteaClient;
  readonly #leads: Leads;
  readonly #known: KnownRun[] = [];
  readonly #asked = new Set<number>();
  #lookups = 0;
  #listsRuns = true;
  /** Searches take turns, so that each starts from what the last one found. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(client: GiteaClient, leads: Leads) {
    this.#client = client;
    this.#leads = leads;
  }

  /** Nothing if there is no such run. */
  idOf(sha: string, number: number): Promise<number | undefined> {
    const found = this.#turn.then(() => this.#find(sha, number));
    this.#turn = found.catch(() => undefined);
    return found;
  }

  async #find(sha: string, number: number): Promise<number | undefined> {
    const found = (): number | undefined => this.#known.find((one) => one.number === number)?.id;
    if (found() === undefined && this.#listsRuns) this.#listsRuns = await this.#list(sha);
    if (this.#known.length === 0 && !this.#listsRuns) await this.#findAny(number);
    while (found() === undefined && this.#known.length > 0) {
      const id = this.#nextGuess(number);
      if (id === undefined) break;
      await this.#askForRun(id);
    }
    return found();
  }

  readonly #list: (sha: string) => Promise<boolean> = memoise(async (head_sha: string) => {
    const page = z.object({ workflow_runs: rows(run) });
    const query = { head_sha, page: 1, limit: await this.#client.pageSize() };
    const listed = await orAbsent(this.#client.json("/actions/runs", page, { query }), [403, 404]);
    for (const { id, html_url } of listed?.workflow_runs ?? []) this.#learn(id, html_url);
    return listed !== undefined;
  });

  async #findAny(number: number): Promise<void> {
    const { ownRun, task } = this.#leads;
    // On a server with one repository, and on later versions, the two are the same.
    for (const id of ownRun ? [ownRun, number] : [number]) if (this.#known.length === 0) await this.#askForRun(id);
    const near = this.#known.length === 0 ? await task() : undefined;
    // With no task, nothing has ever run here.
    if (near === undefined) return;
    for (const id of JOB_OFFSETS.map((offset) => near + offset)) {
      if (this.#known.length > 0 || id < 1) break;
      const one = await this.#lookUp(`/actions/jobs/${id}`, job);
      if (one) this.#learn(one.run_id, one.html_url);
    }
    if (this.#known.length === 0) throw notFound();
  }

  /** Walks from the nearest known run. Each run between the two takes up an id at least. */
  #nextGuess(number: number): number | undefined {
    const bound = ({ id, number: its }: KnownRun): number => id + number - its;
    const lowest = Math.max(1, ...this.#known.filter((one) => one.number < number).map(bound));
    const highest = Math.min(...this.#known.filter((one) => one.number > number).map(bound));
    const [nearest] = this.#known.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number));
    const step = nearest && nearest.number > number ? -1 : 1;
    let id = step > 0 ? lowest : highest;
    while (this.#asked.has(id)) id += step;
    return id >= lowest && id <= highest ? id : undefined;
  }

  async #askForRun(id: number): Promise<void> {
    const one = await this.#lookUp(`/actions/runs/${id}`, run);
    this.#asked.add(id);
    if (one) this.#learn(one.id, one.html_url);
  }

  #lookUp<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
    if (++this.#lookups > LOOKUPS_PER_CYCLE) throw notFound();
    return orAbsent(this.#client.json(path, schema));
  }

  #learn(id: number, url: string): void {
    const number = runNumber(url);
    if (number !== undefined) this.#known.push({ id, number });
  }
}

function notFound(): WatchdogError {
  return new WatchdogError(
    "The run that holds a failing job's log was not found: Gitea lists runs only to the repository's owner. Use the owner's token, or run the watchdog as a job of this repository.",
  );
}
