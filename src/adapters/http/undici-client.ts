// Sends a request with undici. It uses `request`, because `fetch` refuses ports that forges use, such as 10080.
import { pipeline, type Readable } from "node:stream";
import { constants, createGunzip } from "node:zlib";
import { type Dispatcher, Headers, Pool, ProxyAgent, request } from "undici";
import { LIMITS } from "../../model/limits.js";
import { ProxyError } from "./failures.js";
import { type ProxySetting, proxyFor } from "./proxy.js";
import type { Fetch } from "./transport.js";

const DEFAULT_HEADERS = { accept: "*/*", "accept-encoding": "gzip", "user-agent": "agent-watchdog" };

const proxyAgents = new Map<string, ProxyAgent>();

/**
 * Opens tunnels as undici does, but fails with a `ProxyError`. undici's own error for a proxy that hangs up makes it
 * connect again at once, without end.
 */
function tunnelClient(origin: URL, options: object, { variable }: ProxySetting): Dispatcher {
  const pool = new Pool(origin, { ...options, headersTimeout: LIMITS.requestTime });
  const connect = pool.connect.bind(pool);
  return Object.assign(pool, {
    async connect(target: Dispatcher.ConnectOptions) {
      const tunnel = await connect(target).catch((cause) => Promise.reject(new ProxyError(variable, { cause })));
      if (tunnel.statusCode === 200) return tunnel;
      tunnel.socket.on("error", () => {}).destroy();
      throw new ProxyError(variable, { status: tunnel.statusCode });
    },
  });
}

function agentFor(proxy: ProxySetting): ProxyAgent {
  const key = JSON.stringify(proxy);
  const agent =
    proxyAgents.get(key) ??
    new ProxyAgent({
      uri: proxy.origin,
      token: proxy.authorization,
      // An http address is requested from the proxy, since most proxies open tunnels only to port 443.
      proxyTunnel: false,
      clientFactory: (origin, options) => tunnelClient(origin, options, proxy),
    });
  proxyAgents.set(key, agent);
  return agent;
}

/** undici heeds the signal only once it is connected, which a silent proxy can put off. */
function untilAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    signal.addEventListener("abort", () => reject(signal.reason));
    work.then(resolve, reject);
  });
}

/** Without a tunnel, the connection is to the proxy. undici gives the proxy's 407 only in a message. */
function asProxyError(cause: Error, { variable }: ProxySetting): ProxyError {
  if (cause instanceof ProxyError) return cause;
  return new ProxyError(variable, cause.message.endsWith("(407)") ? { status: 407 } : { cause });
}

/** Squid marks its own error pages with a header, and RFC 9209 defines one for other proxies. */
function isProxyErrorPage(status: number, headers: Headers): boolean {
  return status >= 400 && (headers.has("x-squid-error") || /;\s*error=/.test(headers.get("proxy-status") ?? ""));
}

/** The flush setting accepts an empty body that claims to be compressed. Errors reach whoever reads the result. */
function decompress(body: Readable, headers: Headers): Readable {
  if (!/^(?:x-)?gzip$/i.test(headers.get("content-encoding") ?? "")) return body;
  return pipeline(body, createGunzip({ finishFlush: constants.Z_SYNC_FLUSH }), () => {});
}

export const sendRequest: Fetch = async (address, { method = "GET", headers: given, body, signal }) => {
  const url = new URL(address);
  const proxy = proxyFor(url, process.env);
  const forwarder = url.protocol === "http:" ? proxy : undefined;
  // A proxy that sees the request could answer from its cache, with stale checks or for a heartbeat that never arrived.
  const defaults = { ...DEFAULT_HEADERS, ...(forwarder && { "cache-control": "no-cache" }) };
  const options = {
    ...{ method: method as Dispatcher.HttpMethod, body, signal },
    headers: { ...defaults, ...Object.fromEntries(new Headers(given)) },
    dispatcher: proxy && agentFor(proxy),
  };
  const reply = await untilAborted(request(url, options), signal).catch((error) => {
    throw forwarder ? asProxyError(error, forwarder) : error;
  });
  const { statusCode: status } = reply;
  const headers = new Headers(Object.entries(reply.headers).map(([name, value]) => [name, [value].flat().join(", ")]));
  if (forwarder && isProxyErrorPage(status, headers)) {
    await reply.body.dump();
    throw new ProxyError(forwarder.variable, { status });
  }
  return { status, headers: headers as globalThis.Headers, body: decompress(reply.body, headers) };
};
