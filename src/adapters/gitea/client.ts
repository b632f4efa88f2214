import * as z from "zod";
import { once } from "../../model/collections.js";
import { orAbsent, WatchdogError } from "../../model/errors.js";
import type { Listing } from "../../model/forge.js";
import { type Access, unshared } from "../connection.js";
import { ensureAccepted, jsonOf, parse } from "../http/replies.js";
import type { Reply } from "../http/transport.js";
import { type Bounds, listPages, type Page } from "../paging.js";

const USUAL_PAGE = 50;

type Query = Record<string, string | number | boolean>;

interface Call {
  method?: string;
  query?: Query;
  body?: object;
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

  async send(path: string, { method = "GET", query, body }: Call = {}): Promise<Reply> {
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
      ...(body && { "content-type": "application/json" }),
    };
    const reply = await send({ url: url.href, method, headers, body: body && JSON.stringify(body) });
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
    const readPage = async (page: number): Promise<Page<T, number>> => {
      const reply = await this.send(path, { query: { ...query, page, limit } });
      const items = parse(schema, jsonOf(reply), this.#host);
      const more = items.length >= limit || page * limit < Number(reply.headers.get("x-total-count"));
      return { items, next: more ? page + 1 : undefined };
    };
    return listPages<T, number>(
      (page = 1) => this.#shared([path, query, page], z.object({ items: schema }), () => readPage(page)),
      bounds,
    );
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
