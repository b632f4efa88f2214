// Makes REST and GraphQL requests about one GitHub repository, combining small queries into one to save quota.
import { getOctokit } from "@actions/github";
import DataLoader from "dataloader";
import * as z from "zod";
import { attempt, isError, RefusedError, WatchdogError } from "../../model/errors.js";
import type { Listing } from "../../model/listing.js";
import type { Actor } from "../../model/tickets.js";
import { ForgeClient, type ListLimit, listOf, listPages, nested, type Page, parseReply } from "../forge/client.js";
import { GATEWAY_TIMEOUTS, type HttpRequest } from "../http/transport.js";
import { adaptiveBatches, type BatchSizes, TooHeavyError } from "./batches.js";
import {
  type GraphqlError,
  graphqlReplySchema,
  isTooHeavy,
  type PartResult,
  type PostQuery,
  partCombiner,
  type QueryPart,
  sendAlone,
  sendParts,
  TIMED_OUT,
  withHiddenParents,
} from "./graphql.js";

/** The version is pinned because the next one drops fields of pull requests. */
const API_VERSION = "2022-11-28";
/** Every query costs at least one point of the quota, and a query for a hundred lists costs no more than that. */
const BATCH_SIZES = { first: 100, max: 100 };
/** Finds the page size in the fields of a query that pages through a connection. */
const PAGE_SIZE_ARGUMENT = /(?<=\b(?:first|last): )\d+(?=, (?:after|before): \$)/;
/** The fields through which an issue leads to an issue or pull request that may be in another repository. */
const LINK_FIELDS: unknown[] = ["subIssues", "blockedBy", "blocking", "source", "closers", "closingIssuesReferences"];

export const PAGE_SIZE = 100;
export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
export const ACTOR_FIELDS = "__typename login";

/** A GraphQL query for fields of the repository. */
interface Query<T> extends Omit<QueryPart, "field"> {
  fields: string;
  schema: z.ZodType<T>;
  /** Whether the query is cheap enough to share one request with other such queries that are made concurrently. */
  canCombine?: boolean;
  /** Whether the fields belong to the root of the schema, as `node` does, instead of to the repository. */
  atRoot?: boolean;
}

/** A GraphQL query for one field per key, such as one issue per number. */
interface BatchQuery<Key, T> extends Omit<Query<T>, "fields" | "canCombine"> {
  field(key: Key): string;
  /** Results are memoised unless this is true. */
  alwaysFetch?: boolean;
  /** How many keys go in one query, for a field that takes GitHub long to resolve. */
  sizes?: BatchSizes;
}

export class GitHubClient extends ForgeClient {
  readonly #octokit = this.access.token
    ? getOctokit(this.access.token, { baseUrl: this.access.apiUrl, userAgent: "agent-watchdog" })
    : undefined;
  /** The page size to which each query was reduced, by its fields. */
  readonly #pageSizes = new Map<string, number>();

  /** A fine-grained personal token has no permission for checks. */
  readonly hasFineGrainedToken: boolean = this.access.token?.startsWith("github_pat_") ?? false;

  /** `route` is a method and a path below the repository, such as "GET /branches/{branch}". */
  async rest<T>(route: string, schema: z.ZodType<T>, permission: string, parameters: object = {}): Promise<T> {
    return this.cached([route, parameters], schema, async () =>
      parseReply(schema, await this.#request(this.#fullRoute(route), parameters, permission), this.host),
    );
  }

  /** Makes a request whose reply is not needed. */
  async write(route: string, permission: string, parameters: object): Promise<void> {
    await this.rest(route, z.unknown(), permission, parameters);
  }

  restList<T>(
    route: string,
    pageSchema: z.ZodType<T[]>,
    permission: string,
    limit: ListLimit<NoInfer<T>>,
    parameters: object,
  ): Promise<Listing<T>> {
    return listPages<T, number>(async (page = 1) => {
      const items = await this.rest(route, pageSchema, permission, { ...parameters, per_page: PAGE_SIZE, page });
      return { items, next: items.length >= PAGE_SIZE ? page + 1 : undefined };
    }, limit);
  }

  /** Returns raw bytes. Octokit would decode by content type, which the blob store does not set correctly. */
  async download(route: string, permission: string, parameters: object, tail?: number): Promise<Uint8Array> {
    const options = { parseSuccessResponseBody: false, tail };
    const stream = await this.#request(this.#fullRoute(route), parameters, permission, options);
    return new Uint8Array(await new Response(stream as ReadableStream).arrayBuffer());
  }

  /** Returns the login of the token's account. */
  viewer(): Promise<string | undefined> {
    const schema = nested(["login"], z.string()).optional();
    return this.cached(["viewer"], schema, async () => {
      const permission = "metadata: read";
      const { data, errors } = await this.#sendCombined({ field: "viewer { login }", permission });
      const timeout = errors.find(isTooHeavy);
      if (timeout) throw this.#queryError(timeout, permission);
      return schema.safeParse(data).data;
    });
  }

  /** If the query pages with `first: N, after: $cursor` and is too heavy for GitHub, it returns a shorter page. */
  query<T>(query: Query<T>): Promise<T> {
    return this.cached([query.fields, query.variables, query.fragments], query.schema, async () => {
      const fullSize = Number(PAGE_SIZE_ARGUMENT.exec(query.fields)?.[0] ?? 1);
      for (;;) {
        const size = this.#pageSizes.get(query.fields) ?? fullSize;
        const fields = query.fields.replace(PAGE_SIZE_ARGUMENT, String(size));
        const { data, errors } = await this.#sendQuery({ ...query, fields, canShrink: size > 1 });
        if (size > 1 && errors.some(isTooHeavy)) this.#pageSizes.set(query.fields, Math.floor(size / 2));
        else if (errors[0]) throw this.#queryError(errors[0], query.permission);
        else return parseReply(query.schema, data, this.host);
      }
    });
  }

  /** Reads every page of one connection. `query.fields` must page through it with `after: $after`. */
  queryList<T>(query: Query<Page<T, string>>, limit: ListLimit<NoInfer<T>>): Promise<Listing<T>> {
    return listPages(
      (after?: string) => this.query({ ...query, variables: { ...query.variables, after: ["String", after] } }),
      limit,
    );
  }

  /** Returns a reader for one key. Concurrent calls share a query, and an error for one key fails only that key. */
  batched<Key, T>(query: BatchQuery<Key, T>): (key: Key) => Promise<T> {
    const { sizes = BATCH_SIZES, permission } = query;
    const send = async (keys: Key[], isReduced: boolean): Promise<(T | Error)[]> => {
      const fields = keys.map((key, index) => `k${index}: ${query.field(key)}`).join("\n");
      const options = { canCombine: !isReduced && keys.length <= sizes.first / 4, canShrink: keys.length > 1 };
      const result = await attempt(this.#sendQuery({ ...query, fields, ...options }));
      return keys.map((_, index) => {
        if (isError(result)) return result;
        const error = result.errors.find(({ path }) => !result.data || !path?.[1] || path[1] === `k${index}`);
        if (error) return this.#queryError(error, permission);
        try {
          return parseReply(nested([`k${index}`], query.schema), result.data, this.host);
        } catch (parseError) {
          return parseError as Error;
        }
      });
    };
    const loader = new DataLoader<Key, T>(adaptiveBatches(send, sizes), { cache: !query.alwaysFetch });
    return (key) => this.cached([query.field(key), query.fragments], query.schema, () => loader.load(key));
  }

  #fullRoute(route: string): string {
    return route.replace(" ", ` /repos/${this.repository}`);
  }

  async #sendQuery({ fields, variables, canCombine, atRoot, ...rest }: Query<unknown>): Promise<PartResult> {
    if (atRoot) {
      const { data, errors } = await sendParts(this.#postQuery, [{ ...rest, field: fields, variables }]);
      // An error's path gets the depth that it would have below the repository.
      return { data, errors: errors.map((error) => ({ ...error, path: error.path && ["root", ...error.path] })) };
    }
    const [owner, name] = this.repository.split("/");
    const part: QueryPart = {
      ...rest,
      field: `repository(owner: $owner, name: $name) { ${fields} }`,
      variables: { owner: ["String!", owner], name: ["String!", name], ...variables },
    };
    return canCombine ? this.#sendCombined(part) : sendAlone(this.#postQuery, part);
  }

  /** Avoids Octokit's own GraphQL call, which throws on a reply that holds both data and errors. */
  readonly #postQuery: PostQuery = async (document, { permission, canShrink }) => {
    const route = `POST ${this.access.apiUrl.replace(/\/api\/v3$/, "/api")}/graphql`;
    const reply = await attempt(this.#request(route, document, permission, { canRetry: true, canShrink }));
    if (reply instanceof RefusedError && GATEWAY_TIMEOUTS.includes(reply.status))
      return { errors: [{ type: TIMED_OUT, message: `it answered ${reply.status}` }] };
    if (isError(reply)) throw reply;
    return withHiddenParents(parseReply(graphqlReplySchema, reply, this.host));
  };

  readonly #sendCombined = partCombiner(this.#postQuery);

  /** Lets Octokit build the request, and sends it through the cycle's transport. */
  async #request(
    route: string,
    parameters: object,
    permission: string,
    {
      canRetry,
      canShrink,
      tail,
      ...options
    }: Pick<HttpRequest, "canRetry" | "canShrink" | "tail"> & { parseSuccessResponseBody?: boolean } = {},
  ): Promise<unknown> {
    if (!this.#octokit) throw this.refusedError(401, `"${permission}"`);
    const fetch = async (url: string, init: { method: string; headers: Record<string, string>; body?: string }) => {
      const { method, headers, body } = init;
      const reply = await this.access.send({ url, method, headers, body, canRetry, canShrink, tail });
      const { bytes, status } = this.ensureSuccess(reply, `"${permission}"`);
      return new Response(bytes.length > 0 ? bytes : null, { status, headers: reply.headers });
    };
    try {
      const headers = { "x-github-api-version": API_VERSION };
      return (await this.#octokit.request(route, { ...parameters, headers, request: { ...options, fetch } })).data;
    } catch (error) {
      // Octokit wraps an error that `fetch` throws.
      const { cause } = error as Error;
      throw isError(cause) ? cause : error;
    }
  }

  #queryError(error: GraphqlError, permission: string): WatchdogError {
    const { type, message, path } = error;
    if (isTooHeavy(error)) {
      return new TooHeavyError(
        `${this.host} could not answer even the smallest query (${message}). The next cycle tries again. If this lasts, see whether GitHub reports an outage.`,
      );
    }
    if (type === "FORBIDDEN" && path?.some((key) => LINK_FIELDS.includes(key))) {
      return new RefusedError(
        403,
        `The token may not read a linked issue or pull request. Give it "${permission}" on ${this.repository}, and on any other repository that is linked.`,
      );
    }
    if (type === "FORBIDDEN" || type === "INSUFFICIENT_SCOPES")
      return this.refusedError(403, `"${permission}"`, message);
    if (type === "NOT_FOUND") return this.refusedError(404, `"${permission}"`, message);
    const advice = type?.startsWith("RATE_LIMIT")
      ? "Run less often, or use a token with its own quota."
      : "The next cycle tries again.";
    return new WatchdogError(`${this.host} could not answer a query (${message}). ${advice}`);
  }
}

export function commitField(sha: string, fields: string): string {
  return `object(oid: ${JSON.stringify(sha)}) { ... on Commit { ${fields} } }`;
}

/** Parses one page of a GraphQL connection that was queried with `PAGE_INFO`. */
export function connection<T>(node: z.ZodType<T>): z.ZodType<Page<T, string>> {
  const pageInfo = z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() });
  return z.object({ nodes: listOf(node), pageInfo }).transform((page) => ({
    items: page.nodes,
    next: (page.pageInfo.hasNextPage && page.pageInfo.endCursor) || undefined,
  }));
}

/** Parses a GraphQL connection of which only one page is wanted. */
export function nodes<T>(node: z.ZodType<T>): z.ZodType<T[]> {
  return nested(["nodes"], listOf(node));
}

/** Parses `ACTOR_FIELDS` into a login. GraphQL omits the "[bot]" suffix that REST and the web pages show. */
export const loginSchema: z.ZodType<string | undefined> = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor?.__typename === "Bot" ? actor.login.replace(/(\[bot\])?$/, "[bot]") : actor?.login));

export const actorSchema: z.ZodType<Actor | undefined> = loginSchema.transform(toActor);

/** Parses a user as the REST API gives it. */
export const restActorSchema: z.ZodType<Actor | undefined> = z
  .object({ login: z.string() })
  .nullable()
  .transform((user) => toActor(user?.login));

function toActor(login: string | undefined): Actor | undefined {
  if (login === undefined) return undefined;
  return { login, kind: login === "github-actions[bot]" ? "actions" : login.endsWith("[bot]") ? "bot" : "user" };
}
