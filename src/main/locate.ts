import type { Site } from "../adapters/connection.js";
import { cleanApiUrl, GITHUB_COM, siteByShape, siteOfApiUrl, siteOfWebRoot } from "../adapters/detect.js";
import type { Checkout } from "../adapters/host/git-checkout.js";
import type { Send } from "../adapters/http/transport.js";
import { TOKEN_NAMES } from "./secrets.js";
import type { Terminal } from "./terminal.js";

/** The forge that a command means, and the token from the environment that goes with it. */
export async function locateForge(
  apiUrl: string | undefined,
  checkout: Checkout | undefined,
  { env }: Terminal,
  send: Send,
): Promise<Site & { token?: string }> {
  const findSite = async (): Promise<Site> => {
    if (apiUrl !== undefined) return siteOfApiUrl(cleanApiUrl(apiUrl), send);
    if (checkout?.remote) return siteOfWebRoot(checkout.remote.webRoot, send);
    return env.GITHUB_API_URL ? siteByShape(cleanApiUrl(env.GITHUB_API_URL)) : GITHUB_COM;
  };
  const site = await findSite();
  return { ...site, token: TOKEN_NAMES[site.kind].map((name) => env[name]?.trim()).find(Boolean) };
}
