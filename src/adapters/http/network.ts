import { getProxyForUrl } from "proxy-from-env";
import { memoise, once } from "../../model/collections.js";
import type { Fetch } from "./transport.js";

/** Loaded at the first request, since a check of files or of tmux makes none. */
const connect = once(async () => {
  const { fetch, ProxyAgent } = await import("undici");
  return { fetch, agentFor: memoise((proxy: string) => (proxy ? new ProxyAgent(proxy) : undefined)) };
});

/** The real network, through HTTPS_PROXY or HTTP_PROXY unless NO_PROXY names the host. */
export const networkFetch: Fetch = async (url, init) => {
  const { fetch, agentFor } = await connect();
  return (await fetch(url, { ...(init as object), dispatcher: agentFor(getProxyForUrl(url)) })) as unknown as Response;
};
