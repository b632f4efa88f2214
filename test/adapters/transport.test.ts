import { connect } from "node:net";
import nock from "nock";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
import { LIMITS } from "../../src/model/limits.js";
import { serve } from "../support/server.js";

const FORGE = "http://127.0.0.1:1";
const url = `${FORGE}/x`;

/** nock sees the global fetch. The clock moves only by sleeping. */
function transport(fetchFunction = (...args) => fetch(...args)) {
  const clock = {
    time: 0,
    now: () => clock.time,
    sleep: async (milliseconds) => void Object.assign(clock, { time: clock.time + milliseconds }),
  };
  return Object.assign(new Transport(fetchFunction, clock), { clock });
}

afterEach(() => {
  nock.cleanAll();
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

describe("retries", () => {
  it("tries a read three times, through a reset and a 502", async () => {
    nock(FORGE)
      .get("/x")
      .replyWithError(Object.assign(new Error("reset"), { code: "ECONNRESET" }))
      .get("/x")
      .reply(502)
      .get("/x")
      .reply(200);
    expect((await transport().forAudits({ url })).status).toBe(200);
  });

  it("gives up on a read after three, and never repeats a write", async () => {
    nock(FORGE).persist().get("/x").reply(500).post("/x").reply(502);
    const http = transport();
    expect([(await http.forAudits({ url })).status, http.requests]).toEqual([500, 3]);
    expect([(await http.forResponses({ url, method: "POST" })).status, http.requests]).toEqual([502, 4]);
  });

  it("stops waiting for an answer after 30 seconds", async () => {
    vi.useFakeTimers();
    const hang = (_, { signal }) =>
      new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const outcome = expect(transport(hang).forResponses({ url, method: "POST" })).rejects.toThrow(
      /no answer in 30 s.*Check api-url/,
    );
    await vi.advanceTimersByTimeAsync(30_000);
    await outcome;
  });
});

describe("rate limits", () => {
  it.each([
    [429, { "retry-after": "7" }, "", 7],
    [403, { "retry-after": new Date(20_000).toUTCString() }, "", 20],
    [403, { "x-ratelimit-remaining": "0", "x-ratelimit-reset": "30" }, "", 30],
    [403, {}, '{"message":"You have exceeded a secondary rate limit"}', 60],
  ])("waits as a %i with %j %s asks", async (status, headers, body, seconds) => {
    nock(FORGE).get("/x").reply(status, body, headers).get("/x").reply(200);
    const http = transport();
    expect((await http.forAudits({ url })).status).toBe(200);
    expect(http.clock.time).toBe(seconds * 1000);
  });

  it("sends nothing more once told to wait longer than a cycle can", async () => {
    nock(FORGE).get("/x").reply(429, "", { "retry-after": "1800" });
    const http = transport();
    for (const send of [http.forAudits, http.forResponses])
      await expect(send({ url })).rejects.toThrow(/rate limiting this token for 29 min/);
    expect(http.requests).toBe(1);
  });

  it("keeps the last of the quota and of the time for writes", async () => {
    nock(FORGE).persist().get("/x").reply(200, "", { "x-ratelimit-remaining": "49" });
    const short = transport();
    await short.forAudits({ url });
    await expect(short.forAudits({ url })).rejects.toThrow(/kept for writes/);
    const late = transport();
    late.clock.time = 200_000;
    await expect(late.forAudits({ url })).rejects.toThrow(/limit of 240 s/);
    for (const http of [short, late]) expect((await http.forResponses({ url })).status).toBe(200);
  });
});

describe("redirects", () => {
  const headers = { authorization: "token secret" };

  it("keeps the token on the same host, and drops it for good on another", async () => {
    nock(FORGE, { reqheaders: headers })
      .get("/x")
      .reply(301, "", { location: "/y" })
      .get("/y")
      .reply(302, "", { location: "http://127.0.0.1:2/z" });
    nock("http://127.0.0.1:2", { badheaders: ["authorization"] })
      .get("/z")
      .reply(302, "", { location: "/end" })
      .get("/end")
      .reply(200);
    expect((await transport().forAudits({ url, headers })).status).toBe(200);
  });

  it("sends no write elsewhere, and ends a loop", async () => {
    nock(FORGE)
      .persist()
      .post("/x")
      .reply(307, "", { location: "http://127.0.0.1:2/z" })
      .get("/x")
      .reply(302, "", { location: "/x" });
    await expect(transport().forResponses({ url, method: "POST", headers })).rejects.toThrow(
      /redirected to http:\/\/127.0.0.1:2/,
    );
    await expect(transport().forAudits({ url })).rejects.toThrow(/in a loop/);
  });
});

it("stops reading a reply that never ends", async () => {
  const endless = async () =>
    new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) }));
  await expect(transport(endless).forAudits({ url })).rejects.toThrow(/limit of 64 MiB/);
});

it("has at most eight requests in flight, over all services", async () => {
  let [flying, most] = [0, 0];
  const http = transport(async () => {
    most = Math.max(most, ++flying);
    await new Promise(setImmediate);
    flying--;
    return new Response("");
  });
  const services = [http, http.to({ setting: "opencode" })];
  await Promise.all(Array.from({ length: 300 }, (_, n) => services[n % 2].forAudits({ url })));
  expect(most).toBe(8);
});

describe("limits", () => {
  const MIB = 2 ** 20;
  const streaming = (mebibytes: number) => async () => {
    let sent = 0;
    const pull = (stream) => (sent < mebibytes ? stream.enqueue(new Uint8Array(MIB).fill(++sent)) : stream.close());
    return new Response(new ReadableStream({ pull }));
  };
  /** Sends its headers at once, and its body only after `delay`. */
  const slow =
    (delay: number) =>
    async (_, { signal }) => {
      const start = (stream) => {
        const timer = setTimeout(() => stream.close(), delay);
        signal.addEventListener("abort", () => {
          clearTimeout(timer);
          stream.error(signal.reason);
        });
      };
      return new Response(new ReadableStream({ start }));
    };

  it("reads a reply of 64 MiB, and does not ask again for a larger one", async () => {
    expect((await transport(streaming(64)).forAudits({ url })).bytes.length).toBe(LIMITS.replyBytes);
    const http = transport(streaming(65));
    await expect(http.forAudits({ url })).rejects.toThrow(/limit of 64 MiB/);
    expect(http.requests).toBe(1);
  });

  it("keeps the end of a reply of any length when asked to", async () => {
    const { bytes } = await transport(streaming(200)).forAudits({ url, tail: MIB + 1 });
    expect([bytes.length, bytes[0], bytes[1]]).toEqual([MIB + 1, 199, 200]);
  });

  it.each([
    [0, 29_900, "200"],
    [0, 600_000, "no answer in 30 s"],
    [230_000, 9_900, "200"],
    [230_000, 20_000, "limit of 240 s"],
    [239_900, 0, "200"],
    [240_000, 0, "limit of 240 s"],
  ])("%i ms into the cycle, a body that takes %i ms gives %s", async (elapsed, delay, expected) => {
    vi.useFakeTimers();
    const http = new Transport(slow(delay), { now: () => Date.now(), sleep: async () => {} });
    vi.advanceTimersByTime(elapsed);
    const outcome = http.forResponses({ url, method: "POST" }).then(({ status }) => String(status), String);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await outcome).toContain(expected);
  });

  it("gives up on a host that has stopped answering, and leaves the cycle's time to others", async () => {
    vi.useFakeTimers();
    const fetch = (address, init) => slow(address.startsWith(FORGE) ? 600_000 : 0)(address, init);
    const http = new Transport(fetch, { now: () => Date.now(), sleep: async () => {} });
    const stuck = Promise.allSettled(Array.from({ length: 100 }, () => http.forAudits({ url })));
    const other = http.to({ setting: "opencode" }).forAudits({ url: "http://127.0.0.1:2" });
    await vi.advanceTimersByTimeAsync(61_000);
    expect((await other).status).toBe(200);
    for (const { reason } of await stuck) expect(reason.message).toContain("no answer in 30 s");
    const write = http.forResponses({ url, method: "POST" }).catch(String);
    const before = http.requests;
    await vi.advanceTimersByTimeAsync(30_000);
    await write;
    expect([before, http.requests]).toEqual([15, 16]);
  });
});

describe("other services", () => {
  const WEBHOOK = { setting: "WATCHDOG_WEBHOOK_URL", alias: "the webhook" };
  const refuse = async (address) => Promise.reject(new TypeError(`cannot fetch ${address}`));

  it("names the service's own setting, and counts its requests apart", async () => {
    const forge = transport(refuse);
    const opencode = forge.to({ setting: "opencode" });
    await expect(opencode.forAudits({ url })).rejects.toThrow(/reach 127.0.0.1:1 .* Check opencode,/);
    expect([forge.requests, opencode.requests]).toEqual([0, 3]);
  });

  it("shares the cycle's deadline", async () => {
    const forge = transport(refuse);
    forge.clock.time = LIMITS.cycleTime;
    await expect(forge.to(WEBHOOK).forResponses({ url })).rejects.toThrow(/limit of 240 s/);
  });

  it.each([
    ["it is unreachable", "http://127.0.0.1:1/secret", refuse],
    ["it is no address", "secret", refuse],
    ["it redirects", "http://127.0.0.1:1/secret", async () => Response.redirect("http://127.0.0.1:2/secret", 307)],
    ["it redirects in a loop", "http://127.0.0.1:1/secret", async (address) => Response.redirect(address, 307)],
    ["it is rate limited", "http://127.0.0.1:1/secret", async () => new Response("", { status: 429 })],
  ])("shows no part of a secret address when %s", async (_, address, fetchFunction) => {
    const error = await transport(fetchFunction)
      .to(WEBHOOK)
      .forResponses({ url: address, method: "POST" })
      .catch(String);
    expect(error).toMatch(/webhook/i);
    expect(error).not.toMatch(/secret|127|api-url/);
  });
});

it("goes through HTTP_PROXY, unless NO_PROXY names the host", async () => {
  const [forge, proxy] = [await serve(() => ({ status: 204 })), await serve(() => ({ status: 500 }))];
  const tunnels = [];
  proxy.server.on("connect", (_, socket) => {
    const upstream = connect(Number(new URL(forge.url).port), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    tunnels.push(socket);
    socket.pipe(upstream).pipe(socket);
  });
  onTestFinished(async () => {
    for (const socket of tunnels) socket.destroy();
    await Promise.all([forge.close(), proxy.close()]);
  });
  vi.stubEnv("http_proxy", proxy.url);
  for (const [bypass, used] of [
    ["127.0.0.1", 0],
    ["other.example", 1],
  ]) {
    vi.stubEnv("no_proxy", bypass);
    expect((await new Transport(networkFetch).forAudits({ url: forge.url })).status).toBe(204);
    expect(tunnels).toHaveLength(used);
  }
});
