// Sends HTTP requests to an OpenCode server, finds out its generation (1.x or 2.x), and explains what goes wrong.

import * as z from "zod";
import { once } from "../../../model/collections.js";
import { ignoreNotFound, RefusedError, UsageError, WatchdogError } from "../../../model/errors.js";
import { hasCredentials, parseWebUrl, rootOf } from "../../../text/url.js";
import { basicAuthorization } from "../../http/basic-auth.js";
import { noCache, parseJsonBody, type ReplyCache } from "../../http/replies.js";
import type { Send } from "../../http/transport.js";

const OPTION = "--opencode (or the action's opencode input)";
const EXPECTED_ADDRESS = `${OPTION} must be the address that \`opencode serve\` prints, such as http://127.0.0.1:4096`;
const SET_PASSWORD = "Set OPENCODE_SERVER_PASSWORD, or the action's opencode-password input";

interface OpenCodeClientOptions {
  url: string;
  password?: string;
  username?: string;
  send: Send;
  replyCache?: ReplyCache;
}

export function cleanServerUrl(text: string): string {
  const url = parseWebUrl(text);
  if (!url) throw new UsageError(`${EXPECTED_ADDRESS}.`);
  if (hasCredentials(url)) throw new UsageError(`${OPTION} holds credentials. Remove them. ${SET_PASSWORD}.`);
  return rootOf(url);
}

export function route(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
  );
  return `${path}?${pairs.join("&")}`;
}

/** Error messages never quote a reply, because the server's replies can hold provider API keys in clear text. */
export class OpenCodeClient {
  readonly host: string;
  readonly #options: OpenCodeClientOptions;
  readonly #reads = new Map<string, Promise<unknown>>();

  constructor(options: OpenCodeClientOptions) {
    this.#options = options;
    this.host = new URL(options.url).host;
  }

  /** The server's major version. 1.x has some `/api` routes too, but only 2.x has `/api/info`. */
  readonly generation: () => Promise<1 | 2> = once(async () => {
    const hasVersion = z.unknown().transform((body) => z.object({ version: z.string() }).safeParse(body).success);
    if (await ignoreNotFound(this.getCached("/api/info", hasVersion))) return 2;
    if (await ignoreNotFound(this.getCached("/global/health", hasVersion))) return 1;
    throw new WatchdogError(
      `${this.host} answers, but not as OpenCode's API. ${EXPECTED_ADDRESS}, with no login page in front of the server.`,
    );
  });

  /** Requests each path once in a cycle. Only the fields in `schema` are cached, so API keys are not. */
  async getCached<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return (await this.getCachedPage(path, schema)).body;
  }

  /** Like `getCached`, but also returns the next page's cursor, which 1.x sends in a header. */
  getCachedPage<T>(path: string, schema: z.ZodType<T>): Promise<{ body: T; next?: string }> {
    const { replyCache = noCache, url, password } = this.#options;
    const load = async (): Promise<{ body: T; next?: string }> => {
      const { json, headers } = await this.#request("GET", path);
      return { body: this.#parse(schema, json, path), next: headers.get("x-next-cursor") ?? undefined };
    };
    const read =
      this.#reads.get(path) ??
      replyCache([url, password, path], z.object({ body: schema, next: z.string().optional() }), load);
    this.#reads.set(path, read);
    return read as ReturnType<typeof load>;
  }

  /** Sends the request without caching. Only a GET is retried. An empty reply gives `undefined`. */
  async call<T>(method: "GET" | "POST" | "DELETE", path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    return this.#parse(schema, (await this.#request(method, path, body)).json, path);
  }

  async #request(method: string, path: string, body?: object): Promise<{ json: unknown; headers: Headers }> {
    const { url, password, username = "opencode", send } = this.#options;
    const headers = {
      accept: "application/json",
      ...(body && { "content-type": "application/json" }),
      ...(password && { authorization: basicAuthorization(`${username}:${password}`) }),
    };
    const reply = await send({ url: url + path, method, headers, body: body && JSON.stringify(body) });
    if (reply.status >= 300) throw this.#refusal(reply.status, `${method} ${withoutQuery(path)}`);
    const json = parseJsonBody(reply);
    if (json !== undefined || reply.bytes.length === 0) return { json, headers: reply.headers };
    const received = reply.headers.get("content-type")?.includes("html") ? "a web page" : "something that is not JSON";
    // Both generations answer a route that they lack with their web page, and status 200.
    throw new RefusedError(404, `${this.host} answered ${withoutQuery(path)} with ${received}. ${EXPECTED_ADDRESS}.`);
  }

  #refusal(status: number, request: string): RefusedError {
    const { host } = this;
    if (status === 401 || status === 403) {
      const problem = this.#options.password ? "rejected the password" : "needs a password";
      const advice = `${SET_PASSWORD}, to the server's password. If its user is not opencode, set OPENCODE_SERVER_USERNAME`;
      return new RefusedError(status, `OpenCode at ${host} ${problem}. ${advice}.`);
    }
    const advice = status >= 500 ? "See the server's log. The next cycle tries again" : EXPECTED_ADDRESS;
    return new RefusedError(status, `OpenCode at ${host} answered ${request} with ${status}. ${advice}.`);
  }

  #parse<T>(schema: z.ZodType<T>, json: unknown, path: string): T {
    const parsed = schema.safeParse(json);
    if (parsed.success) return parsed.data;
    throw new WatchdogError(
      `${this.host} answered ${withoutQuery(path)} in a form that neither OpenCode 1.x nor 2.x uses. Check ${OPTION}, and the server's version.`,
    );
  }
}

function withoutQuery(path: string): string {
  return path.replace(/\?.*/, "");
}
