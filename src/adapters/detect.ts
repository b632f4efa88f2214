import * as z from "zod";
import { attempt, failed, UsageError } from "../model/errors.js";
import { hasCredentials, parseWebUrl, rootOf } from "../text/url.js";
import type { Adapter, Site } from "./connection.js";
import { jsonOf } from "./http/replies.js";
import type { Reply, Send } from "./http/transport.js";

export const GITHUB_COM: Site = { kind: "github", apiUrl: "https://api.github.com" };

/** Sent with no token, since which token is right depends on the answer. */
async function probe(send: Send, url: string): Promise<Reply | undefined> {
  const reply = await attempt(send({ url, repeatable: false }));
  return failed(reply) ? undefined : reply;
}

async function giteaAt(send: Send, root: string): Promise<Site | undefined> {
  const reply = await probe(send, `${root}/api/v1/version`);
  const version = z.object({ version: z.string() });
  const signInFirst = z.object({ message: z.string().regex(/signed in user/) });
  return reply && version.or(signInFirst).safeParse(jsonOf(reply)).success
    ? { kind: "gitea", apiUrl: `${root}/api/v1` }
    : undefined;
}

export function cleanApiUrl(text: string): string {
  const url = parseWebUrl(text);
  if (!url) {
    throw new UsageError("api-url is not a web address. Give the API root, such as https://forge.example/api/v1.");
  }
  if (hasCredentials(url)) throw new UsageError("api-url holds credentials. Remove them, and set WATCHDOG_TOKEN.");
  return rootOf(url);
}

/** For an address that is known to be an API root. */
export function siteByShape(apiUrl: string): Site {
  return { kind: apiUrl.endsWith("/api/v1") ? "gitea" : "github", apiUrl };
}

/** Forgives the forge's front page in place of its API root. */
export async function siteOfApiUrl(apiUrl: string, send: Send): Promise<Site> {
  const { hostname } = new URL(apiUrl);
  if (hostname === "github.com") return GITHUB_COM;
  if (/\/api\/v[13]$/.test(apiUrl) || /^api\.(?:github\.com|.+\.ghe\.com)$/.test(hostname)) return siteByShape(apiUrl);
  return (await giteaAt(send, apiUrl)) ?? siteByShape(apiUrl);
}

/** A host that the user did not name gets a token only after it has shown which forge it is. */
export async function siteOfWebRoot(root: string, send: Send): Promise<Site> {
  const { hostname } = new URL(root);
  if (["github.com", "www.github.com", "ssh.github.com"].includes(hostname)) return GITHUB_COM;
  if (hostname.endsWith(".ghe.com")) return { kind: "github", apiUrl: `https://api.${hostname}` };
  const gitea = await giteaAt(send, root);
  if (gitea) return gitea;
  const meta = await probe(send, `${root}/api/v3/meta`);
  if (meta?.headers.has("x-github-enterprise-version")) return { kind: "github", apiUrl: `${root}/api/v3` };
  throw new UsageError(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}

/** Gitea lacks Forgejo's own routes, which at most ask to sign in. */
export async function isForgejo({ apiUrl }: Site, send: Send): Promise<boolean> {
  return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}

export async function adapterFor({ kind }: Site): Promise<Adapter> {
  return kind === "github" ? (await import("./github/adapter.js")).github : (await import("./gitea/adapter.js")).gitea;
}
