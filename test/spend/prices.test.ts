// Tests the price of one request, and the config keys about money.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { calcPrice, waitForUpdate } from "@pydantic/genai-prices";
import fc from "fast-check";
import { expect, it } from "vitest";
import { loadPrices, TABLE_VERSION } from "../../src/adapters/agents/spend/prices.js";
import { AUDITS, configSchema } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";
import { costOf, spreadOver } from "../../src/model/spend.js";
import { ROOT } from "../support/run.js";

const schema = configSchema(AUDITS);
const configOf = (yaml: string) => resolveConfig(schema, [parseLayer(schema, "the config", yaml)]);

async function priceOf(model: string, counts, { config = "", date = "2026-12-01" } = {}) {
  const price = await loadPrices({ prices: configOf(config).prices, now: 0 });
  return price({ model, input: 0, output: 0, cacheRead: 0, cacheWrite: 0, ...counts }, Date.parse(date));
}

it("names the version of the table that is installed, so that an update prices stored sessions again", () => {
  const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(TABLE_VERSION).toBe(devDependencies["@pydantic/genai-prices"]);
});

it("agrees with the library's own sum, for any model, date and counts", async () => {
  const providers = (await waitForUpdate()).filter(({ id }) =>
    ["anthropic", "openai", "deepseek", "google"].includes(id),
  );
  const models = providers.flatMap((one) => one.models.map(({ id }) => id));
  const priced = models.filter((id) => calcPrice({}, id)?.model_price.input_mtok !== undefined);
  const price = await loadPrices({ prices: {}, now: 0 });
  const count = fc.nat(150_000);
  const counts = fc.record({ input: count, output: count, cacheRead: count, cacheWrite: count, oneHour: count });
  const times = fc.integer({ min: Date.parse("2025-01-01"), max: Date.parse("2027-06-01") });
  const agrees = fc.property(fc.constantFrom(...priced), counts, times, (model, { oneHour, ...request }, at) => {
    const cacheWrite = request.cacheWrite + oneHour;
    const usage = {
      ...{ input_tokens: request.input + request.cacheRead + cacheWrite, output_tokens: request.output },
      ...{ cache_read_tokens: request.cacheRead, cache_write_tokens: cacheWrite, cache_write_1h_tokens: oneHour },
    };
    const expected = calcPrice(usage, model, { timestamp: new Date(at) }).total_price;
    expect(price({ ...request, model, cacheWrite, cacheWriteOneHour: oneHour }, at)).toBeCloseTo(expected, 8);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

it.each([
  ["claude-opus-4-7[1m]", {}, 0.5],
  ["claude-opus-4-6-thinking", {}, 0.5],
  ["claude-opus-4-6-fast", {}, 3],
  ["claude-sonnet-4-5@20250929", {}, 0.3],
  ["us.anthropic.claude-sonnet-4-5-20250929-v1:0", {}, 0.33],
  ["anthropic/claude-sonnet-4.5", {}, 0.3],
  ["my-gateway/gpt-5.5", {}, 0.5],
  ["gpt-5.5", { serviceTier: "priority" }, 1.25],
  ["claude-sonnet-4-6", { webSearches: 3 }, 0.33],
])("prices 100,000 tokens of input to %s %o", async (model, more, dollars) => {
  expect(await priceOf(model, { input: 100_000, ...more })).toBeCloseTo(dollars, 8);
});

it.each(["codex-auto-review", "claude-haiku-4-5-fast", "constructor", ""])("has no price for %j", async (model) => {
  expect(await priceOf(model, { input: 100 })).toBeUndefined();
});

it("takes the price of the request's date", async () => {
  expect(await priceOf("gpt-5.6-sol", { input: 100_000 }, { date: "2026-08-20T23:59Z" })).toBeCloseTo(0.5, 8);
  expect(await priceOf("gpt-5.6-sol", { input: 100_000 }, { date: "2026-08-21T00:00Z" })).toBeCloseTo(0.4, 8);
});

it.each([
  ["a model that the table lacks", "Local-1.5", "{ input: 2, output: 10, cache-read: 0.5, cache-write: $3 }", 15.5],
  ["one with no cache prices at the price of input", "local", "{ input: 2, output: 10 }", 16],
  ["a listed model with the table's cache prices", "claude-haiku-4-5", "{ input: 2, output: 10 }", 13.35],
  ["a free model", "local", "{ input: 0, output: 0 }", 0],
])("prices %s from the config", async (_, model, price, dollars) => {
  const counts = { input: 1e6, output: 1e6, cacheRead: 1e6, cacheWrite: 1e6 };
  expect(await priceOf(model, counts, { config: `prices: { ${model}: ${price} }` })).toBeCloseTo(dollars, 8);
});

it.each([
  ...["5", "$5", "5 USD", "5usd", "USD 5", "US$5", "$ 5", "5$", "5 dollars", "5\u00a0USD"].map((text) => [text, "5"]),
  ["$1,200.50", "1200.50"],
  [".5", "0.5"],
])("takes %j as a budget", (text, dollars) => {
  expect(configOf(`budgets:\n  day: ${text}`).budgets).toEqual({ day: dollars });
});

it.each(["0", "-5", "1,50", "0,500", "5 EUR", "€5", "5k", "1e3", "[5]"])("refuses %j as a budget", (text) => {
  expect(() => configOf(`budgets:\n  day: ${text}`)).toThrow(/budgets\.day.*expected US dollars above 0, such as 50/);
});

it("refuses a price that lacks a kind of token, or misspells one", () => {
  expect(() => configOf("prices: { m: { input: 1 } }")).toThrow(/output/);
  expect(() => configOf("prices: { m: { input: 1, output: 1, cache_read: 1 } }")).toThrow(/cache-read/);
});

it("spreads a total over any charges without losing or making a fraction of a cent", () => {
  const dollars = fc.nat(1e9).map((n) => String(n / 1000));
  const charge = fc.record({ tokens: fc.nat(1e6), costUsd: fc.option(dollars, { nil: undefined }) });
  const isExact = fc.property(fc.array(charge, { minLength: 1 }), dollars, (charges, total) => {
    const spread = spreadOver(charges, total);
    expect(costOf(spread)).toBe(total);
    expect(spread.every(({ costUsd }) => Number(costUsd) >= 0)).toBe(true);
  });
  fc.assert(isExact, { seed: 1 });
});
