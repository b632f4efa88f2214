// Makes API requests about one repository on Gitea or Forgejo, and reads the facts that the whole adapter needs.
import * as z from "zod";
import { memoize, once } from "../../model/collections.js";
import { ignoreNotFound, WatchdogError } from "../../model/errors.js";
import { LIMITS } from "../../model/limits.js";
import type { Listing } from "../../model/listing.js";
import type { Actor } from "../../model/tickets.js";
import { ForgeClient, type ListLimit, listPages, nested, parseReply } from "../forge/client.js";
import { parseJsonBody } from "../http/replies.js";
import type { HttpReply } from "../http/transport.js";

const MAX_PAGE_SIZE = 50;
const ACTIONS_USER_ID = -2;

/** Keeps the server from working out each commit's statistics, files and signature. */
export const BARE_COMMITS = { stat: false, files: false, verification: false } as const;

type Query = Record<string, string | number | boolean>;

interface RequestOptions {
  method?: string;
  query?: Query;
  body?: object;
  /** Asks for only this many bytes from the end of the reply. */
  tail?: number;
}

const settingsSchema = z.object({
  html_url: z.string(),
  default_branch: z.string(),
  empty: z.boolean(),
  private: z.boolean().default(false),
  archived: z.boolean().default(false),
  has_pull_requests: z.boolean(),
  has_actions: z.boolean().default(true),
  has_issues: z.boolean().default(true),
  internal_tracker: z.object({ enable_issue_dependencies: z.boolean() }).nullish(),
});

/** A path is relative to the repository, or to the API root if it starts with two slashes. */
export class GiteaClient extends ForgeClient {
  readonly settings: () => Promise<z.output<typeof settingsSchema>> = once(() => this.json("", settingsSchema));

  /** The server silently shortens a page that is over its limit, and a short page would look like the last one. */
  readonly pageSize: () => Promise<number> = once(async () => {
    const read = this.json("//settings/api", nested(["max_response_items"], z.int().min(1)));
    return Math.min(MAX_PAGE_SIZE, (await ignoreNotFound(read, [403, 404])) ?? MAX_PAGE_SIZE);
  });

  readonly #version = once(() => this.json("//version", nested(["version"], z.string())));

  readonly hasRunsApi: () => Promise<boolean> = async () => versionHasRunsApi(await this.#version());

  /** Forgejo's version ends in the version of Gitea that it is compatible with. */
  readonly isForgejo: () => Promise<boolean> = async () => (await this.#version()).includes("+gitea-");

  /** Returns the login of the token's account, or undefined if there is no token or it lacks the read:user scope. */
  async readSelf(): Promise<string | undefined> {
    return this.access.token ? (await ignoreNotFound(this.json("//user", userSchema), [403]))?.login : undefined;
  }

  async send(path: string, { method = "GET", query, body, tail }: RequestOptions = {}): Promise<HttpReply> {
    const { apiUrl, repository, token, send } = this.access;
    if (token && /^(?:gh[pousr]_|github_pat_)/.test(token)) {
      throw new WatchdogError(
        `The token is a GitHub token, so it was not sent to ${this.host}. Use a token that was created on that forge.`,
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
    return this.ensureSuccess(reply, requiredScope(path, method));
  }

  async json<T>(path: string, schema: z.ZodType<T>, options?: RequestOptions): Promise<T> {
    return this.cached([path, options], schema, async () =>
      parseReply(schema, parseJsonBody(await this.send(path, options)), this.host),
    );
  }

  async list<T>(
    path: string,
    schema: z.ZodType<T[]>,
    limit: ListLimit<NoInfer<T>>,
    query: Query = {},
  ): Promise<Listing<T>> {
    const pageSize = await this.pageSize();
    const readPage = memoize((page: number) =>
      this.cached([path, query, page], z.object({ items: schema, total: z.number() }), async () => {
        const reply = await this.send(path, { query: { ...query, page, limit: pageSize } });
        const total = Number(reply.headers.get("x-total-count")) || 0;
        return { items: parseReply(schema, parseJsonBody(reply), this.host), total };
      }),
    );
    return listPages<T, number>(async (page = 1) => {
      const { items, total } = await readPage(page);
      const lastPage = Math.ceil(Math.min(total, limit.max + 1) / pageSize);
      // Later pages are fetched ahead, concurrently. A page's failure is reported when the loop reaches that page.
      for (let ahead = page + 1; ahead <= Math.min(lastPage, page + LIMITS.inFlight); ahead++)
        readPage(ahead).catch(() => undefined);
      // Both tests are needed: hidden items shorten a page, and on some routes the total counts only one page.
      return { items, next: items.length >= pageSize || page * pageSize < total ? page + 1 : undefined };
    }, limit);
  }
}

function requiredScope(path: string, method: string): string {
  const area = /^\/(?:issues|labels)/.test(path) ? "issue" : path.startsWith("//orgs") ? "organization" : "repository";
  return `the ${method === "GET" ? "read" : "write"}:${area} scope`;
}

/** The API for runs, artifacts and logs came with Gitea 1.25 and Forgejo 16. Forgejo went from version 1.21 to 7. */
export function versionHasRunsApi(version: string): boolean {
  const [major = 0, minor = 0] = version.split(/\D+/).filter(Boolean).map(Number);
  return major >= 16 || (major === 1 && minor >= 25);
}

export const userSchema: z.ZodType<{ id: number; login: string } | null | undefined> = z
  .object({ id: z.number(), login: z.string() })
  .nullish();

export function toActor(user: z.output<typeof userSchema>): Actor | undefined {
  // Every deleted account is shown as the same "Ghost" user, whose id is negative too.
  if (!user || (user.id < 0 && user.id !== ACTIONS_USER_ID)) return undefined;
  return { login: user.login, kind: user.id === ACTIONS_USER_ID ? "actions" : "user" };
}
