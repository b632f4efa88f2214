import * as z from "zod";
import { memoise, once } from "../../model/collections.js";
import { orAbsent, WatchdogError } from "../../model/errors.js";
import type { Listing } from "../../model/forge.js";
import { LIMITS } from "../../model/limits.js";
import { type Access, unshared } from "../connection.js";
import { ensureAccepted, jsonOf, parse } from "../http/replies.js";
import type { Reply } from "../http/transport.js";
import { type Bounds, listPages } from "../paging.js";

const USUAL_PAGE = 50;

type Query = Record<string, string | number | boolean>;

interface Call {
  method?: string;
  query?: Query;
  body?: object;
  /** Only this many bytes from the end are wanted. */
  tail?: number;
}

function scopeFor(path: string, method: string): string {
  const area = /^\/(?:issues|labels)/.test(path) ? "issue" : path.startsWith("//orgs") ? "organization" : "repository";
  return `the ${method === "GET" ? "read" : "write"}:${area} scope`;
}

/** Paths are below the repository, or below the API root if they start with two slashes. */
export class GiteaClient {
  readonly #access: Access;
  readonly #host: string;

  constructor(access: Access) {
    this.#access = access;
    this.#host = new URL(access.apiUrl).host;
  }

  /** The server silently cuts a larger page, which would then look like the last one. */
  readonly pageSize: () => Promise<number> = once(async () => {
    const settings = await orAbsent(
      this.json("//settings/api", z.object({ max_response_items: z.int().min(1) })),
      [403, 404],
    );
    return Math.min(USUAL_PAGE, settings?.max_response_items ?? USUAL_PAGE);
  });

  async send(path: string, { method = "GET", query, body, tail }: Call = {}): Promise<Reply> {
    const { apiUrl, repository, token, send } = this.#access;
    if (token && /^(?:gh[pousr]_|github_pat_)/.test(token)) {
      throw new WatchdogError(
        `The token is a GitHub token, so it was not sent to ${this.#host}. Give one made on that forge.`,
      );
    }
    const url = new URL(path.startsWith("//") ? apiUrl + path.slice(1) : `${apiUrl}/repos/${repository}${path}`);
    for (const [name, value] of Object.entries(query ?? {})) url.searchParams.set(name, String(value));
    const headers = {
      accept: "application/json",
      "user-agent": "agent-watchdog",
      ...(token && { authorization: `token ${token}` }),
      ...(tail && { range: `bytes=-${tail}` }),
      ...(body && { "content-type": "application/json" }),
    };
    const reply = await send({ url: url.href, method, headers, body: body && JSON.stringify(body), tail });
    return ensureAccepted(reply, {
      host: this.#host,
      repository,
      hasToken: Boolean(token),
      needs: scopeFor(path, method),
    });
  }

  async json<T>(path: string, schema: z.ZodType<T>, call?: Call): Promise<T> {
    return this.#shared([path, call], schema, async () =>
      parse(schema, jsonOf(await this.send(path, call)), this.#host),
    );
  }

  /** Neither sign of a further page can be trusted alone: hidden rows shorten a page, and some totals count one page. */
  async list<T>(path: string, schema: z.ZodType<T[]>, bounds: Bounds<T>, query: Query = {}): Promise<Listing<T>> {
    const limit = await this.pageSize();
    const readPage = memoise((page: number) =>
      this.#shared([path, query, page], z.object({ items: schema, total: z.number() }), async () => {
        const reply = await this.send(path, { query: { ...query, page, limit } });
        return {
          items: parse(schema, jsonOf(reply), this.#host),
          total: Number(reply.headers.get("x-total-count")) || 0,
        };
      }),
    );
    return listPages<T, number>(async (page = 1) => {
      const { items, total } = await readPage(page);
      const lastPage = Math.ceil(Math.min(total, bounds.limit + 1) / limit);
      // Later pages are fetched side by side. One that fails is reported when its turn comes.
      for (let ahead = page + 1; ahead <= Math.min(lastPage, page + LIMITS.inFlight); ahead++)
        readPage(ahead).catch(() => undefined);
      return { items, next: items.length >= limit || page * limit < total ? page + 1 : undefined };
    }, bounds);
  }

  #shared<T>(request: unknown[], schema: z.ZodType<T>, load: () => Promise<T>): Promise<T> {
    const { share = unshared, repository } = this.#access;
    return share([repository, ...request], schema, load);
  }
}

export function encodePath(path: string): string {
  return path.split("/").map(encodeURIComponent).join("/");
}

export const user: z.ZodType<{ id: number; login: string } | null | undefined> = z
  .object({ id: z.number(), login: z.string() })
  .nullish();
