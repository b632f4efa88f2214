import * as z from "zod";
import { once } from "../../model/collections.js";
import { orAbsent, RefusedError, UsageError, WatchdogError } from "../../model/errors.js";
import { hasCredentials, parseWebUrl, rootOf } from "../../text/url.js";
import { type Share, unshared } from "../connection.js";
import { jsonOf } from "../http/replies.js";
import type { Send } from "../http/transport.js";

const ADDRESS = "opencode must be the address that `opencode serve` prints, such as http://127.0.0.1:4096";
const SET_PASSWORD = "Set OPENCODE_SERVER_PASSWORD, or the action's opencode-password input";

export interface OpenCodeAccess {
  url: string;
  password?: string;
  username?: string;
  send: Send;
  share?: Share;
}

export function cleanServerUrl(text: string): string {
  const url = parseWebUrl(text);
  if (!url) throw new UsageError(`${ADDRESS}.`);
  if (hasCredentials(url)) throw new UsageError(`opencode holds credentials. Remove them. ${SET_PASSWORD}.`);
  return rootOf(url);
}

export function route(path: string, query: Record<string, string | number | undefined>): string {
  const pairs = Object.entries(query).flatMap(([key, value]) =>
    value === undefined ? [] : `${encodeURIComponent(key)}=${encodeURIComponent(value)}`,
  );
  return `${path}?${pairs.join("&")}`;
}

/** No message of its quotes a reply: the server gives out provider keys in clear. */
export class OpenCodeClient {
  readonly host: string;
  readonly #access: OpenCodeAccess;
  readonly #reads = new Map<string, Promise<unknown>>();

  constructor(access: OpenCodeAccess) {
    this.#access = access;
    this.host = new URL(access.url).host;
  }

  /** 1.x has early `/api` routes too, but not this one. */
  readonly generation: () => Promise<1 | 2> = once(async () => {
    const versioned = z.unknown().transform((body) => z.object({ version: z.string() }).safeParse(body).success);
    if (await orAbsent(this.get("/api/info", versioned))) return 2;
    if (await orAbsent(this.get("/global/health", versioned))) return 1;
    throw new WatchdogError(
      `${this.host} answers, but not as OpenCode's API. ${ADDRESS}, with no login page before it.`,
    );
  });

  /** Made once in a cycle. What `schema` leaves out is kept nowhere. */
  async get<T>(path: string, schema: z.ZodType<T>): Promise<T> {
    return (await this.page(path, schema)).body;
  }

  /** Likewise, with the cursor that 1.x sends in a header. */
  page<T>(path: string, schema: z.ZodType<T>): Promise<{ body: T; next?: string }> {
    const { share = unshared, url, password } = this.#access;
    const load = async (): Promise<{ body: T; next?: string }> => {
      const { json, headers } = await this.#exchange("GET", path);
      return { body: this.#parse(schema, json, path), next: headers.get("x-next-cursor") ?? undefined };
    };
    const read =
      this.#reads.get(path) ??
      share([url, password, path], z.object({ body: schema, next: z.string().optional() }), load);
    this.#reads.set(path, read);
    return read as ReturnType<typeof load>;
  }

  /** Made every time, and only a GET is ever sent again. An empty reply is `undefined`. */
  async call<T>(method: "GET" | "POST" | "DELETE", path: string, schema: z.ZodType<T>, body?: object): Promise<T> {
    return this.#parse(schema, (await this.#exchange(method, path, body)).json, path);
  }

  async #exchange(method: string, path: string, body?: object): Promise<{ json: unknown; headers: Headers }> {
    const { url, password, username = "opencode", send } = this.#access;
    const headers = {
      accept: "application/json",
      ...(body && { "content-type": "application/json" }),
      ...(password && { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` }),
    };
    const reply = await send({ url: url + path, method, headers, body: body && JSON.stringify(body) });
    if (reply.status >= 300) throw this.#refusal(reply.status, `${method} ${withoutQuery(path)}`);
    const json = jsonOf(reply);
    if (json !== undefined || reply.bytes.length === 0) return { json, headers: reply.headers };
    const what = reply.headers.get("content-type")?.includes("html") ? "a web page" : "something that is not JSON";
    // Both generations answer a route that they lack with their web page, and status 200.
    throw new RefusedError(404, `${this.host} answered ${withoutQuery(path)} with ${what}. ${ADDRESS}.`);
  }

  #refusal(status: number, request: string): RefusedError {
    const { host } = this;
    if (status === 401 || status === 403) {
      const problem = this.#access.password ? "rejected the password" : "needs a password";
      const user = "and OPENCODE_SERVER_USERNAME if its user is not opencode";
      return new RefusedError(status, `OpenCode at ${host} ${problem}. ${SET_PASSWORD}, to the server's, ${user}.`);
    }
    const advice = status >= 500 ? "See the server's log. The next cycle tries again" : ADDRESS;
    return new RefusedError(status, `OpenCode at ${host} answered ${request} with ${status}. ${advice}.`);
  }

  #parse<T>(schema: z.ZodType<T>, json: unknown, path: string): T {
    const parsed = schema.safeParse(json);
    if (parsed.success) return parsed.data;
    throw new WatchdogError(
      `${this.host} answered ${withoutQuery(path)} in a form that neither OpenCode 1.x nor 2.x uses. Check opencode, and the server's version.`,
    );
  }
}

function withoutQuery(path: string): string {
  return path.replace(/\?.*/, "");
}
