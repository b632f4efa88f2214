// Finds the id by which Gitea's API knows a workflow run, from the number in the run's web address.
import * as z from "zod";
import { memoize } from "../../model/collections.js";
import { ignoreNotFound, WatchdogError } from "../../model/errors.js";
import { listOf, nested } from "../forge/client.js";
import { parseRunNumber } from "../forge/runs.js";
import type { GiteaClient } from "./client.js";

const MAX_RUN_LOOKUPS = 160;
/** Offsets from a task's id to try as job ids. Jobs get ids sooner, so theirs run ahead, or behind after reruns. */
const JOB_ID_OFFSETS = [...Array(80).keys(), -1, -2, -3, -4, -5];

const runSchema = z.object({ id: z.number(), html_url: z.string() });

interface KnownRun {
  id: number;
  number: number;
}

/** The ways to find a first run to search from. */
interface SearchHints {
  /** The id of the run that the watchdog is in. */
  ownRunId?: number;
  /** Returns the id of one of the repository's latest tasks. */
  readTaskId(): Promise<number | undefined>;
}

/**
 * Finds a run's id from its number. A run's web address has its number within the repository, but the API takes its id,
 * which counts the runs of the whole server. Only the list of runs gives both, and Gitea shows that list only to the
 * repository's owner. Any reader may ask for a single run, though, and ids rise with numbers. So, starting from one
 * known run, a few requests find the id of another.
 */
export class RunSearch {
  readonly #knownRuns: KnownRun[] = [];
  readonly #triedIds = new Set<number>();
  #lookups = 0;
  #canListRuns = true;
  /** Searches run one at a time, so that each can start from the runs that the previous search found. */
  #previousSearch: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly client: GiteaClient,
    private readonly hints: SearchHints,
  ) {}

  /** Returns undefined if there is no such run. */
  findId(sha: string, number: number): Promise<number | undefined> {
    const search = this.#previousSearch.then(() => this.#search(sha, number));
    this.#previousSearch = search.catch(() => undefined);
    return search;
  }

  async #search(sha: string, number: number): Promise<number | undefined> {
    const knownId = (): number | undefined => this.#knownRuns.find((run) => run.number === number)?.id;
    if (knownId() === undefined && this.#canListRuns) this.#canListRuns = await this.#tryListing(sha);
    if (this.#knownRuns.length === 0 && !this.#canListRuns) await this.#findFirstRun(number);
    while (knownId() === undefined && this.#knownRuns.length > 0) {
      const id = this.#guessId(number);
      if (id === undefined) break;
      await this.#tryRunId(id);
    }
    return knownId();
  }

  /** Remembers the runs of a commit. Returns false if the token may not list runs. */
  readonly #tryListing: (sha: string) => Promise<boolean> = memoize(async (head_sha: string) => {
    const query = { head_sha, page: 1, limit: await this.client.pageSize() };
    const read = this.client.json("/actions/runs", nested(["workflow_runs"], listOf(runSchema)), { query });
    const runs = await ignoreNotFound(read, [403, 404]);
    for (const { id, html_url } of runs ?? []) this.#remember(id, html_url);
    return runs !== undefined;
  });

  async #findFirstRun(number: number): Promise<void> {
    const { ownRunId, readTaskId } = this.hints;
    // The number is tried as an id, because the two are equal on a server with one repository and on later versions.
    for (const id of ownRunId ? [ownRunId, number] : [number])
      if (this.#knownRuns.length === 0) await this.#tryRunId(id);
    const taskId = this.#knownRuns.length === 0 ? await readTaskId() : undefined;
    // Either a run is known by now, or the repository has no task and so has never had a run.
    if (taskId === undefined) return;
    for (const id of JOB_ID_OFFSETS.map((offset) => taskId + offset)) {
      if (this.#knownRuns.length > 0 || id < 1) break;
      const job = await this.#lookUp(`/actions/jobs/${id}`, z.object({ run_id: z.number(), html_url: z.string() }));
      if (job) this.#remember(job.run_id, job.html_url);
    }
    if (this.#knownRuns.length === 0) throw runNotFoundError();
  }

  /** Returns the next id to try, moving away from the nearest known run. Ids differ by at least as much as numbers. */
  #guessId(number: number): number | undefined {
    const bound = (run: KnownRun): number => run.id + number - run.number;
    const lowest = Math.max(1, ...this.#knownRuns.filter((run) => run.number < number).map(bound));
    const highest = Math.min(...this.#knownRuns.filter((run) => run.number > number).map(bound));
    const [nearest] = this.#knownRuns.toSorted((a, b) => Math.abs(a.number - number) - Math.abs(b.number - number));
    const step = nearest && nearest.number > number ? -1 : 1;
    let id = step > 0 ? lowest : highest;
    while (this.#triedIds.has(id)) id += step;
    return id >= lowest && id <= highest ? id : undefined;
  }

  async #tryRunId(id: number): Promise<void> {
    const run = await this.#lookUp(`/actions/runs/${id}`, runSchema);
    this.#triedIds.add(id);
    if (run) this.#remember(run.id, run.html_url);
  }

  #lookUp<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
    if (++this.#lookups > MAX_RUN_LOOKUPS) throw runNotFoundError();
    return ignoreNotFound(this.client.json(path, schema));
  }

  #remember(id: number, url: string): void {
    const number = parseRunNumber(url);
    if (number !== undefined) this.#knownRuns.push({ id, number });
  }
}

function runNotFoundError(): WatchdogError {
  return new WatchdogError(
    "The run that holds a failing job's log was not found: Gitea lists runs only to the repository's owner. Use the owner's token, or run the watchdog as a job of this repository.",
  );
}
