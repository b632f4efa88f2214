import { getProxyForUrl } from "proxy-from-env";
import { fetch, ProxyAgent } from "undici";
import { memoise } from "../../model/collections.js";
import type { Fetch } from "./transport.js";

const agentFor = memoise((proxy: string) => (proxy ? new ProxyAgent(proxy) : undefined));

/** The real network, through HTTPS_PROXY or HTTP_PROXY unless NO_PROXY names the host. */
export const networkFetch: Fetch = (url, init) =>
  fetch(url, { ...(init as object), dispatcher: agentFor(getProxyForUrl(url)) }) as unknown as Promise<Response>;
