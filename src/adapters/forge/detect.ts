// Works out from an address which kind of forge is there, and loads the adapter for that kind.
import * as z from "zod";
import { attempt, isError, UsageError } from "../../model/errors.js";
import { hasCredentials, parseWebUrl, rootOf } from "../../text/url.js";
import { parseJsonBody } from "../http/replies.js";
import { API_URL_OPTION, type HttpReply, type Send } from "../http/transport.js";
import type { ForgeAdapter, ForgeSite } from "./connection.js";

export const GITHUB_COM: ForgeSite = { kind: "github", apiUrl: "https://api.github.com" };

export function normalizeApiUrl(text: string): string {
  const url = parseWebUrl(text);
  if (!url) throw new UsageError(`${API_URL_OPTION} is not a web address such as https://forge.example/api/v1.`);
  if (hasCredentials(url)) throw new UsageError(`${API_URL_OPTION} holds credentials. Use WATCHDOG_TOKEN instead.`);
  return rootOf(url);
}

/** Tells the kind of forge from the path alone, for an address that is known to be an API root. */
export function siteFromApiRoot(apiUrl: string): ForgeSite {
  return { kind: apiUrl.endsWith("/api/v1") ? "gitea" : "github", apiUrl };
}

/** Accepts the forge's front page as well as its API root, because users often give that by mistake. */
export async function detectSiteFromApiUrl(apiUrl: string, send: Send): Promise<ForgeSite> {
  const { hostname } = new URL(apiUrl);
  if (hostname === "github.com") return GITHUB_COM;
  const isApiRoot = /\/api\/v[13]$/.test(apiUrl) || /^api\.(?:github\.com|.+\.ghe\.com)$/.test(hostname);
  return (!isApiRoot && (await detectGitea(send, apiUrl))) || siteFromApiRoot(apiUrl);
}

/** Probes a git remote's host. The user did not name that host, so it gets no token until its kind is known. */
export async function detectSiteFromWebRoot(root: string, send: Send): Promise<ForgeSite> {
  const { hostname } = new URL(root);
  if (["github.com", "www.github.com", "ssh.github.com"].includes(hostname)) return GITHUB_COM;
  if (hostname.endsWith(".ghe.com")) return { kind: "github", apiUrl: `https://api.${hostname}` };
  let outage: string | undefined;
  const sendAndNote: Send = async (request) => {
    const reply = await attempt(send(request));
    if (isError(reply)) {
      outage ??= reply.message;
      throw reply;
    }
    if (reply.status >= 500) outage ??= `${hostname} answered ${reply.status}, a fault on its side.`;
    return reply;
  };
  const gitea = await detectGitea(sendAndNote, root);
  if (gitea) return gitea;
  const meta = await probe(sendAndNote, `${root}/api/v3/meta`);
  if (meta?.headers.has("x-github-enterprise-version")) return { kind: "github", apiUrl: `${root}/api/v3` };
  const advice = "That host is the git remote's. If the forge is elsewhere, give --api-url.";
  if (outage) return { kind: "gitea", apiUrl: `${root}/api/v1`, outage: `${outage} ${advice}` };
  throw new UsageError(`The git remote's host, ${root}, did not answer as GitHub, Forgejo or Gitea. Give --api-url.`);
}

/** Gitea answers 404 for Forgejo's own routes. Forgejo answers them, or asks the caller to sign in. */
export async function isForgejo({ apiUrl }: ForgeSite, send: Send): Promise<boolean> {
  return (await probe(send, apiUrl.replace(/\/v1$/, "/forgejo/v1/version")))?.status !== 404;
}

export async function loadForgeAdapter({ kind }: ForgeSite): Promise<ForgeAdapter> {
  return kind === "github"
    ? (await import("../github/adapter.js")).github
    : (await import("../gitea/adapter.js")).gitea;
}

async function detectGitea(send: Send, root: string): Promise<ForgeSite | undefined> {
  const reply = await probe(send, `${root}/api/v1/version`);
  const version = z.object({ version: z.string() });
  const signInRequired = z.object({ message: z.string().regex(/signed in user/) });
  const isGitea = reply && version.or(signInRequired).safeParse(parseJsonBody(reply)).success;
  return isGitea ? { kind: "gitea", apiUrl: `${root}/api/v1` } : undefined;
}

/** A probe carries no token, because its answer decides which token is the right one. */
async function probe(send: Send, url: string): Promise<HttpReply | undefined> {
  const reply = await attempt(send({ url, canRetry: false }));
  return isError(reply) ? undefined : reply;
}
