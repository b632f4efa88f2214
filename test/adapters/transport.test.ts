import { connect } from "node:net";
import nock from "nock";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { networkFetch } from "../../src/adapters/http/network.js";
import { Transport } from "../../src/adapters/http/transport.js";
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

it("has at most eight requests in flight", async () => {
  let [flying, most] = [0, 0];
  const http = transport(async () => {
    most = Math.max(most, ++flying);
    await new Promise(setImmediate);
    flying--;
    return new Response("");
  });
  await Promise.all(Array.from({ length: 30 }, () => http.forAudits({ url })));
  expect(most).toBe(8);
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
