// Tests the HTTP layer. `forAudits` sends the requests that read, and `forWrites` those that publish.
// time-shares.test.ts tests how they divide the time of one cycle (one run of the watchdog).
import nock from "nock";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { Transport } from "../../src/adapters/http/transport.js";
import { LIMITS } from "../../src/model/limits.js";

const FORGE = "http://127.0.0.1:1";
const url = `${FORGE}/x`;
const OPENCODE = { setting: "opencode", parts: { forAudits: "openCodeReads", forWrites: "openCodeWrites" } };

/** Uses the global `fetch`, which nock intercepts, and a clock that advances only when the transport sleeps. */
function createTransport(fetchFunction = (...args) => fetch(...args)) {
  const clock = {
    time: 0,
    now: () => clock.time,
    sleep: async (milliseconds) => void Object.assign(clock, { time: clock.time + milliseconds }),
  };
  return Object.assign(new Transport(fetchFunction, clock), { clock });
}

// Importing nock patches Node's HTTP clients, which the test files that run later in this process need unpatched.
beforeAll(() => void (nock.isActive() || nock.activate()));
afterAll(() => nock.restore());
afterEach(() => {
  nock.cleanAll();
  vi.useRealTimers();
});

it("learns from the replies' dates how far its clock is ahead, and is not misled by an old reply", async () => {
  const http = createTransport();
  http.clock.time = 90_000;
  const leads = [http.clockLead];
  for (const time of [30_000, 0]) {
    nock(FORGE)
      .get("/x")
      .reply(200, "", { date: new Date(time).toUTCString() });
    await http.forAudits({ url });
    leads.push(http.clockLead);
  }
  expect(leads).toEqual([undefined, 60_000, 60_000]);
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
    expect((await createTransport().forAudits({ url })).status).toBe(200);
  });

  it("gives up on a read after three tries, and never repeats a write", async () => {
    nock(FORGE).persist().get("/x").reply(500).post("/x").reply(502);
    const http = createTransport();
    expect([(await http.forAudits({ url })).status, http.requests]).toEqual([500, 3]);
    expect([(await http.forWrites({ url, method: "POST" })).status, http.requests]).toEqual([502, 4]);
  });

  it.each([
    [{ errors: [{ message: "You have exceeded a secondary rate limit." }] }, { "retry-after": "30" }, 30_000],
    [{ errors: [{ message: "You have exceeded a secondary rate limit." }] }, {}, 60_000],
    [{ data: { errors: "An issue about a secondary rate limit" } }, {}, 0],
  ])("waits as asked when GraphQL answers 200 with %j and the headers %j", async (body, headers, wait) => {
    nock(FORGE).post("/graphql").reply(200, body, headers).post("/graphql").reply(200, { data: {} });
    const http = createTransport();
    await http.forAudits({ url: `${FORGE}/graphql`, method: "POST", canRetry: true });
    expect([http.clock.time, http.requests]).toEqual([wait, wait ? 2 : 1]);
  });

  it("stops waiting for an answer after 30 seconds", async () => {
    vi.useFakeTimers();
    const hangingFetch = (_, { signal }) =>
      new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const outcome = expect(createTransport(hangingFetch).forWrites({ url, method: "POST" })).rejects.toThrow(
      /no answer in 30 s.*Check --api-url/,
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
  ])("waits as long as a %i reply with %j %s asks", async (status, headers, body, seconds) => {
    nock(FORGE).get("/x").reply(status, body, headers).get("/x").reply(200);
    const http = createTransport();
    expect((await http.forAudits({ url })).status).toBe(200);
    expect(http.clock.time).toBe(seconds * 1000);
  });

  it("sends no more requests after being asked to wait longer than a cycle lasts", async () => {
    nock(FORGE).get("/x").reply(429, "", { "retry-after": "1800" });
    const http = createTransport();
    for (const send of [http.forAudits, http.forWrites])
      await expect(send({ url })).rejects.toThrow(/rate limiting this token for 29 min/);
    expect(http.requests).toBe(1);
  });

  it("reserves the end of the quota for writes", async () => {
    nock(FORGE).persist().get("/x").reply(200, "", { "x-ratelimit-remaining": "49" });
    const lowOnQuota = createTransport();
    await lowOnQuota.forAudits({ url });
    await expect(lowOnQuota.forAudits({ url })).rejects.toThrow(/kept for writes/);
    expect((await lowOnQuota.forWrites({ url })).status).toBe(200);
  });
});

describe("redirects", () => {
  const headers = { authorization: "token secret" };

  it("keeps the token on the same host, and drops it for every request after another host", async () => {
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
    expect((await createTransport().forAudits({ url, headers })).status).toBe(200);
  });

  it("does not follow a write to another host, and stops at a redirect loop", async () => {
    nock(FORGE)
      .persist()
      .post("/x")
      .reply(307, "", { location: "http://127.0.0.1:2/z" })
      .get("/x")
      .reply(302, "", { location: "/x" });
    await expect(createTransport().forWrites({ url, method: "POST", headers })).rejects.toThrow(
      /redirected to http:\/\/127.0.0.1:2/,
    );
    await expect(createTransport().forAudits({ url })).rejects.toThrow(/in a loop/);
  });
});

it("stops reading a reply that never ends", async () => {
  const endlessFetch = async () =>
    new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 20)) }));
  await expect(createTransport(endlessFetch).forAudits({ url })).rejects.toThrow(/limit of 64 MiB/);
});

it("has at most eight requests in flight to each service", async () => {
  let [inFlight, peak] = [0, 0];
  const http = createTransport(async () => {
    peak = Math.max(peak, ++inFlight);
    await new Promise(setImmediate);
    inFlight--;
    return new Response("");
  });
  const services = [http, http.forService(OPENCODE)];
  await Promise.all(Array.from({ length: 300 }, (_, n) => services[n % 2].forAudits({ url })));
  expect(peak).toBe(16);
});

describe("limits", () => {
  const MIB = 2 ** 20;
  const streamingFetch = (mebibytes: number) => async () => {
    let sent = 0;
    const pull = (stream) => (sent < mebibytes ? stream.enqueue(new Uint8Array(MIB).fill(++sent)) : stream.close());
    return new Response(new ReadableStream({ pull }));
  };
  /** Returns a `fetch` that sends its headers at once, and its body only after `delay`. */
  const slowFetch =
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
    expect((await createTransport(streamingFetch(64)).forAudits({ url })).bytes.length).toBe(LIMITS.replyBytes);
    const http = createTransport(streamingFetch(65));
    await expect(http.forAudits({ url })).rejects.toThrow(/limit of 64 MiB/);
    expect(http.requests).toBe(1);
  });

  it("keeps the end of a reply of any length when asked to", async () => {
    const { bytes } = await createTransport(streamingFetch(200)).forAudits({ url, tail: MIB + 1 });
    expect([bytes.length, bytes[0], bytes[1]]).toEqual([MIB + 1, 199, 200]);
  });

  it.each([
    [0, 29_900, "200"],
    [0, 600_000, "no answer in 30 s"],
    [230_000, 14_900, "200"],
    [230_000, 20_000, "limit of 240 s"],
  ])("%i ms into the cycle, a body that takes %i ms gives %s", async (elapsed, delay, expected) => {
    vi.useFakeTimers();
    const http = new Transport(slowFetch(delay), { now: () => Date.now(), sleep: async () => {} });
    vi.advanceTimersByTime(elapsed);
    const outcome = http.forAudits({ url }).then(({ status }) => String(status), String);
    await vi.advanceTimersByTimeAsync(30_000);
    expect(await outcome).toContain(expected);
  });

  it("gives up on a host that has stopped answering, and leaves the rest of the cycle's time to other hosts", async () => {
    vi.useFakeTimers();
    const fetch = (address, init) => slowFetch(address.startsWith(FORGE) ? 600_000 : 0)(address, init);
    const http = new Transport(fetch, { now: () => Date.now(), sleep: async () => {} });
    const stuck = Promise.allSettled(Array.from({ length: 100 }, () => http.forAudits({ url })));
    const other = http.forService(OPENCODE).forAudits({ url: "http://127.0.0.1:2" });
    await vi.advanceTimersByTimeAsync(61_000);
    expect((await other).status).toBe(200);
    for (const { reason } of await stuck) expect(reason.message).toContain("no answer in 30 s");
    const write = http.forWrites({ url, method: "POST" }).catch(String);
    const before = http.requests;
    await vi.advanceTimersByTimeAsync(30_000);
    await write;
    expect([before, http.requests]).toEqual([15, 16]);
  });
});

describe("other services", () => {
  const WEBHOOK = {
    setting: "WATCHDOG_WEBHOOK_URL",
    alias: "the webhook",
    parts: { forAudits: "webhook", forWrites: "webhook" },
  };
  const failingFetch = async (address) => Promise.reject(new TypeError(`cannot fetch ${address}`));

  it("names the service's own setting, and counts its requests separately", async () => {
    const forge = createTransport(failingFetch);
    const opencode = forge.forService(OPENCODE);
    await expect(opencode.forAudits({ url })).rejects.toThrow(/reach 127.0.0.1:1 .* Check opencode,/);
    expect([forge.requests, opencode.requests]).toEqual([0, 3]);
  });

  it.each([
    ["it is unreachable", "http://127.0.0.1:1/secret", failingFetch],
    ["it is not a valid address", "secret", failingFetch],
    ["it redirects", "http://127.0.0.1:1/secret", async () => Response.redirect("http://127.0.0.1:2/secret", 307)],
    ["it redirects in a loop", "http://127.0.0.1:1/secret", async (address) => Response.redirect(address, 307)],
    ["it is rate limited", "http://127.0.0.1:1/secret", async () => new Response("", { status: 429 })],
  ])("shows no part of a secret address when %s", async (_, address, fetchFunction) => {
    const error = await createTransport(fetchFunction)
      .forService(WEBHOOK)
      .forWrites({ url: address, method: "POST" })
      .catch(String);
    expect(error).toMatch(/webhook/i);
    expect(error).not.toMatch(/secret|127|api-url/);
  });
});
