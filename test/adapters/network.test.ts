// Tests the choice of a proxy, and requests over real connections, to stand-ins for proxies and servers on loopback.
import { once } from "node:events";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { networkFetch } from "../../src/adapters/http/network.js";
import { proxyFor } from "../../src/adapters/http/proxy.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { serve } from "../support/server.js";

const PROXY = "http://proxy.invalid:3128";

afterEach(() => void vi.unstubAllEnvs());

describe("choosing a proxy", () => {
  const chosen = (url: string, env: object) => proxyFor(new URL(url), env)?.origin;

  it.each([
    ["https", { HTTPS_PROXY: PROXY }, PROXY],
    ["https", { HTTP_PROXY: PROXY }, undefined],
    ["http", { HTTPS_PROXY: PROXY }, undefined],
    ["https", { https_proxy: ` ${PROXY}/ `, HTTPS_PROXY: "http://other.invalid" }, PROXY],
    ["https", { https_proxy: "", HTTPS_PROXY: "proxy.invalid:3128" }, PROXY],
    ["https", { ALL_PROXY: PROXY }, PROXY],
    ["http", { ALL_PROXY: "http://other.invalid", HTTP_PROXY: PROXY }, PROXY],
    ["https", { ALL_PROXY: "socks5h://proxy.invalid:1080" }, undefined],
  ])("for %s with %j, it is %s", (scheme, env, expected) => {
    expect(chosen(`${scheme}://git.corp.example`, env)).toBe(expected);
  });

  it.each(["localhost:4096", "127.0.0.1", "127.8.0.1", "[::1]:4096", "[::ffff:127.0.0.1]", "0.0.0.0:4096"])(
    "never uses one for %s",
    (host) => expect(chosen(`http://${host}`, { HTTP_PROXY: PROXY })).toBeUndefined(),
  );

  it.each([
    ["git.corp.example", "corp.example", true],
    ["git.corp.example", ".corp.example", true],
    ["git.corp.example", "*.corp.example", true],
    ["git.corp.example", "a.example, GIT.Corp.example ,,b.example", true],
    ["git.corp.example", "a.example corp.example:443", true],
    ["git.corp.example", "*", true],
    ["192.0.2.7:3000", "192.0.2.7", true],
    ["[2001:db8::7]", "2001:db8::7", true],
    ["git.corp.example", "corp.example:8443", false],
    ["git.notcorp.example", "corp.example", false],
    ["corp.example", ".corp.example", false],
    ["127.0.0.1.corp.example", ",", false],
  ])("%s with NO_PROXY=%s goes directly: %s", (host, NO_PROXY, isDirect) => {
    expect(chosen(`https://${host}`, { HTTPS_PROXY: PROXY, NO_PROXY })).toBe(isDirect ? undefined : PROXY);
  });

  it.each([
    ["CORP%5Cme:p%40ss%23", "CORP\\me:p@ss#"],
    ["me:100%", "me:100%"],
    ["me:p@ss", "me:p@ss"],
    ["token", "token:"],
  ])("signs in with %s as %s", (written, sent) => {
    const { authorization } = proxyFor(new URL("https://a.example"), { HTTPS_PROXY: `${written}@proxy.invalid:3128` });
    expect(authorization).toBe(`Basic ${btoa(sent)}`);
  });

  it.each(["socks5://me:hunter2@p.invalid", "http://me:hunter2#@p.invalid", "http://CORP\\me:hunter2@p.invalid"])(
    "refuses %s by the variable's name, and shows no password",
    (https_proxy) =>
      expect(() => chosen("https://a.example", { https_proxy })).toThrow(/^https_proxy (?!.*hunter2).*HTTP/i),
  );
});

const send = (url: string) => new Transport(networkFetch, { now: Date.now, sleep: async () => {} }).forAudits({ url });

/** Starts a server, and makes it the proxy for every address. */
async function startProxy(answer, credentials = "") {
  const proxy = await serve(answer);
  onTestFinished(proxy.close);
  for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, proxy.url.replace("//", `//${credentials}`));
  vi.stubEnv("no_proxy", "other.invalid");
  return proxy;
}

describe("through a proxy", () => {
  it("asks for an http address without a tunnel, signed in and not from the cache", async () => {
    const requests = [];
    await startProxy((request) => requests.push(request) && { status: 204 }, "me:p%40ss@");
    expect((await send("http://forge.invalid:3000/x?y")).status).toBe(204);
    expect(requests.map(({ url }) => url.href)).toEqual(["http://forge.invalid:3000/x?y"]);
    expect(requests[0].headers).toMatchObject({
      host: "forge.invalid:3000",
      "proxy-authorization": `Basic ${btoa("me:p@ss")}`,
      "cache-control": "no-cache",
    });
  });

  it.each([
    [{ status: 407, bytes: "Sign in" }, /http_proxy answered 407.*NAME:PASSWORD/],
    [{ status: 403, headers: { "x-squid-error": "ERR_ACCESS_DENIED 0" } }, /http_proxy answered 403.*NO_PROXY/],
    [{ status: 502, headers: { "proxy-status": "gate; error=dns_error" } }, /http_proxy answered 502/],
  ])("tells the proxy's own %j from the server's answer", async (answer, message) => {
    await startProxy(() => answer);
    await expect(send("http://forge.invalid")).rejects.toThrow(message);
  });

  it.each([
    ["HTTP/1.1 407 Proxy Authentication Required\r\n\r\n", /https_proxy answered 407.*NAME:PASSWORD/],
    ["HTTP/1.1 403 Forbidden\r\n\r\n", /https_proxy answered 403.*NO_PROXY/],
    ["", /proxy in https_proxy failed: the other side closed/],
  ])("asks for a tunnel three times if the proxy answers %j, and says so", async (answer, message) => {
    let tunnels = 0;
    (await startProxy(() => ({ status: 500 }))).server.on("connect", (_, socket) => ++tunnels && socket.end(answer));
    await expect(send("https://forge.invalid")).rejects.toThrow(message);
    expect(tunnels).toBe(3);
  });

  it.each(["http", "https"])("blames the proxy for %s if it is down", async (scheme) => {
    await (await startProxy(() => ({ status: 500 }))).close();
    await expect(send(`${scheme}://forge.invalid`)).rejects.toThrow(`${scheme}_proxy failed: ECONNREFUSED`);
  });

  it("stops waiting for a tunnel when it is told to", async () => {
    const controller = new AbortController();
    (await startProxy(() => ({ status: 500 }))).server.on("connect", (_, socket) => {
      onTestFinished(() => void socket.destroy());
      controller.abort();
    });
    await expect(networkFetch("https://forge.invalid", { signal: controller.signal })).rejects.toThrow(/aborted/);
  });
});

it("reaches a port that browsers block, names itself, and reads a compressed reply", async () => {
  const server = createServer(({ headers }, reply) =>
    reply.writeHead(200, { "content-encoding": headers["accept-encoding"] }).end(gzipSync(headers["user-agent"])),
  );
  await once(server.listen(6566, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  expect(String((await send("http://127.0.0.1:6566")).bytes)).toBe("agent-watchdog");
});

it.each([{}, { "content-encoding": "gzip" }])("fails on a reply with %j that is cut short", async (headers) => {
  const { server, url, close } = await serve(() => new Promise(() => {}));
  onTestFinished(close);
  server.on("request", (_, reply) => reply.writeHead(200, headers).write(gzipSync("[]"), () => reply.destroy()));
  await expect(send(url)).rejects.toThrow(/Could not reach/);
});
