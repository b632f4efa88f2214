// Finds the forge that a command should talk to, and the token for it.
import type { ForgeSite } from "../../adapters/forge/connection.js";
import {
  detectSiteFromApiUrl,
  detectSiteFromWebRoot,
  GITHUB_COM,
  normalizeApiUrl,
  siteFromApiRoot,
} from "../../adapters/forge/detect.js";
import type { Checkout } from "../../adapters/host/git.js";
import type { Send } from "../../adapters/http/transport.js";
import { TOKEN_NAMES } from "../secrets.js";
import type { Terminal } from "./terminal.js";

/** Tries `--api-url`, then the git remote, then GITHUB_API_URL, and otherwise assumes github.com. */
export async function locateForge(
  apiUrl: string | undefined,
  checkout: Checkout | undefined,
  { env }: Terminal,
  send: Send,
): Promise<ForgeSite & { token?: string }> {
  const findSite = async (): Promise<ForgeSite> => {
    if (apiUrl !== undefined) return detectSiteFromApiUrl(normalizeApiUrl(apiUrl), send);
    if (checkout?.remote) return detectSiteFromWebRoot(checkout.remote.webRoot, send);
    return env.GITHUB_API_URL ? siteFromApiRoot(normalizeApiUrl(env.GITHUB_API_URL)) : GITHUB_COM;
  };
  const site = await findSite();
  if (site.outage) return site;
  return { ...site, token: TOKEN_NAMES[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}
