import { getOctokit } from "@actions/github";
import DataLoader from "dataloader";
import * as z from "zod";
import { chunks } from "../../model/collections.js";
import { attempt, failed, WatchdogError } from "../../model/errors.js";
import type { Listing } from "../../model/forge.js";
import { type Access, unshared } from "../connection.js";
import { ensureAccepted, type Purpose, parse, refusal, rows } from "../http/replies.js";
import { type Bounds, listPages, type Page } from "../paging.js";
import { type Answer, askAlone, type GraphqlError, graphqlReply, joiner, type Part, type Post } from "./documents.js";

/** The next version drops fields of pull requests. */
const API_VERSION = "2022-11-28";
/** A query costs a point at least, and a hundred lists cost no more than that. */
const BATCH = 100;
/** A batch up to this size shares its request with others. A larger one that fails is tried again in such parts. */
const SMALL_BATCH = 25;
export const PAGE = 100;
export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";

/** A query below `repository`. Each variable is given as its GraphQL type and its value. */
export interface Query<T> {
  fields: string;
  schema: z.ZodType<T>;
  needs: string;
  variables?: Part["variables"];
  fragments?: string;
  /** Light enough to share one request with others like it that are asked side by side. */
  joins?: boolean;
}

export function connection<T>(node: z.ZodType<T>): z.ZodType<Page<T, string>> {
  return z
    .object({ nodes: rows(node), pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }) })
    .transform(({ nodes, pageInfo }) => ({
      items: nodes,
      next: (pageInfo.hasNextPage && pageInfo.endCursor) || undefined,
    }));
}

export function nodes<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return z.object({ nodes: rows(node) }).transform((list) => list.nodes);
}

/** A reply nested under `keys`, unwrapped. */
export function under<T>(keys: string[], inner: z.ZodType<T>): z.ZodType<T> {
  return keys.reduceRight((schema, key) => z.object({ [key]: schema }).transform((outer) => outer[key] as T), inner);
}

export function commitField(sha: string, fields: string): string {
  return `object(oid: ${JSON.stringify(sha)}) { ... on Commit { ${fields} } }`;
}

export class GitHubClient {
  readonly #access: Access;
  readonly #host: string;
  readonly #octokit: ReturnType<typeof getOctokit> | undefined;

  constructor(access: Access) {
    this.#access = access;
    this.#host = new URL(access.apiUrl).host;
    this.#octokit = access.token
      ? getOctokit(access.token, { baseUrl: access.apiUrl, userAgent: "agent-watchdog" })
      : undefined;
  }

  /** `route` is a method and a path below the repository, such as "GET /branches/{branch}". */
  async rest<T>(route: string, schema: z.ZodType<T>, needs: string, parameters: object = {}): Promise<T> {
    return this.#shared([route, parameters], schema, async () =>
      parse(schema, await this.#request(this.#inRepositoryRoute(route), parameters, needs), this.#host),
    );
  }

  /** Octokit would go by the content type, which a blob store does not get right. */
  async download(route: string, needs: string, parameters: object, tail?: number): Promise<Uint8Array> {
    const stream = await this.#request(this.#inRepositoryRoute(route), parameters, needs, {
      parseSuccessResponseBody: false,
      tail,
    });
    return new Uint8Array(await new Response(stream as ReadableStream).arrayBuffer());
  }

  restList<T>(
    route: string,
    page: z.ZodType<T[]>,
    needs: string,
    bounds: Bounds<T>,
    parameters: object = {},
  ): Promise<Listing<T>> {
    return listPages<T, number>(async (number = 1) => {
      const items = await this.rest(route, page, needs, { ...parameters, per_page: PAGE, page: number });
      return { items, next: items.length >= PAGE ? number + 1 : undefined };
    }, bounds);
  }

  viewer(): Promise<string | undefined> {
    const login = under(["login"], z.string()).optional();
    return this.#shared(["viewer"], login, async () => {
      const { data } = await this.#joined({ field: "viewer { login }", needs: "metadata: read" });
      return login.safeParse(data).data;
    });
  }

  query<T>(query: Query<T>): Promise<T> {
    return this.#shared([query.fields, query.variables, query.fragments], query.schema, async () => {
      const { data, errors } = await this.#inRepository(query);
      if (errors[0]) throw this.#failure(errors[0], query.needs);
      return parse(query.schema, data, this.#host);
    });
  }

  /** `fields` pages one connection with `after: $after`. */
  queryList<T>(query: Query<Page<T, string>>, bounds: Bounds<T>): Promise<Listing<T>> {
    return listPages(
      (after?: string) => this.query({ ...query, variables: { ...query.variables, after: ["String", after] } }),
      bounds,
    );
  }

  /** Asks for many things of one shape in few queries. An error under one spoils only that one. Memoised unless `fresh`. */
  batched<Key, T>(
    query: Omit<Query<T>, "fields" | "joins"> & { field(key: Key): string; fresh?: boolean },
  ): (key: Key) => Promise<T> {
    const load = async (keys: readonly Key[], joins = keys.length <= SMALL_BATCH): Promise<(T | Error)[]> => {
      const fields = keys.map((key, index) => `k${index}: ${query.field(key)}`).join("\n");
      const answer = await attempt(this.#inRepository({ ...query, fields, joins }));
      // GitHub gives up on a query after ten seconds.
      if ((failed(answer) || !answer.data) && keys.length > SMALL_BATCH)
        return (await Promise.all(chunks(keys, SMALL_BATCH).map((few) => load(few, false)))).flat();
      if (failed(answer)) throw answer;
      const { data, errors } = answer;
      return keys.map((_, index) => {
        const error = errors.find(({ path }) => !path?.[1] || path[1] === `k${index}`);
        if (error) return this.#failure(error, query.needs);
        try {
          return parse(under([`k${index}`], query.schema), data, this.#host);
        } catch (malformed) {
          return malformed as Error;
        }
      });
    };
    const loader = new DataLoader((keys: readonly Key[]) => load(keys), { maxBatchSize: BATCH, cache: !query.fresh });
    return (key) => this.#shared([query.field(key), query.fragments], query.schema, () => loader.load(key));
  }

  #shared<T>(request: unknown[], schema: z.ZodType<T>, load: () => Promise<T>): Promise<T> {
    const { share = unshared, repository } = this.#access;
    return share([repository, ...request], schema, load);
  }

  #inRepositoryRoute(route: string): string {
    return route.replace(" ", ` /repos/${this.#access.repository}`);
  }

  #inRepository({ fields, variables, fragments, needs, joins }: Query<unknown>): Promise<Answer> {
    const [owner, name] = this.#access.repository.split("/");
    const part: Part = {
      field: `repository(owner: $owner, name: $name) { ${fields} }`,
      variables: { owner: ["String!", owner], name: ["String!", name], ...variables },
      fragments,
      needs,
    };
    return joins ? this.#joined(part) : askAlone(this.#post, part);
  }

  /** Through `request`, because Octokit's own GraphQL call throws on a reply that is only partly an error. */
  readonly #post: Post = async (document, needs) => {
    const url = `${this.#access.apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`;
    return parse(graphqlReply, await this.#request(`POST ${url}`, document, needs, { repeatable: true }), this.#host);
  };

  readonly #joined = joiner(this.#post);

  async #request(
    route: string,
    parameters: object,
    needs: string,
    { repeatable, tail, ...options }: { repeatable?: boolean; tail?: number; parseSuccessResponseBody?: boolean } = {},
  ): Promise<unknown> {
    if (!this.#octokit) throw refusal(401, undefined, this.#purpose(needs));
    const fetch = async (
      url: string,
      init: { method: string; headers: Record<string, string>; body?: string },
    ): Promise<Response> => {
      const { method, headers, body } = init;
      const reply = ensureAccepted(
        await this.#access.send({ url, method, headers, body, repeatable, tail }),
        this.#purpose(needs),
      );
      return new Response(reply.bytes.length > 0 ? reply.bytes : null, {
        status: reply.status,
        headers: reply.headers,
      });
    };
    try {
      const headers = { "x-github-api-version": API_VERSION };
      return (await this.#octokit.request(route, { ...parameters, headers, request: { ...options, fetch } })).data;
    } catch (error) {
      const { cause } = error as Error;
      throw failed(cause) ? cause : error;
    }
  }

  #purpose(needs: string): Purpose {
    const { repository, token } = this.#access;
    return { host: this.#host, repository, hasToken: Boolean(token), needs: `"${needs}"` };
  }

  #failure({ type, message }: GraphqlError, needs: string): WatchdogError {
    if (type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES") return refusal(403, message, this.#purpose(needs));
    if (type === "NOT_FOUND") return refusal(404, message, this.#purpose(needs));
    const cure = type?.startsWith("RATE_LIMIT")
      ? "Run less often, or use a token with its own quota."
      : "The next cycle tries again.";
    return new WatchdogError(`${this.#host} could not answer a query (${message}). ${cure}`);
  }
}

export const ACTOR = "__typename login";

/** GraphQL leaves off the "[bot]" that REST and the web pages add. */
export const actorLogin: z.ZodType<string | undefined> = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor?.__typename === "Bot" ? actor.login.replace(/(\[bot\])?$/, "[bot]") : actor?.login));
