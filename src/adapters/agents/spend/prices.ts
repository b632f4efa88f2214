// Prices requests to models, from the config and from the table of @pydantic/genai-prices, which needs no network.
import type { PriceCalculation, PriceOptions, ModelPrice as TableRates } from "@pydantic/genai-prices";
import { memoize, once } from "../../../model/collections.js";
import type { RequestUsage } from "../../../model/session-events.js";
import { type ModelPrice, type Pricing, UNKNOWN_MODEL } from "../../../model/spend.js";
import { MINUTE } from "../../../model/time.js";
import { shortHash } from "../../../text/hash.js";

/** The version of the table in package.json. Stored costs are worked out again when it changes. */
export const TABLE_VERSION = "0.1.13";

const MILLION = 1e6;
/** Anthropic charges this many times the input price for a cache write that lasts an hour. */
const ONE_HOUR_CACHE_FACTOR = 2;

/** Returns dollars, or undefined if the model has no price. */
export type PriceRequest = (request: RequestUsage, at: number) => number | undefined;

/** The table takes longer to load than many commands take to run, so only a request to be priced loads it. */
const loadTable = once(() => import("@pydantic/genai-prices"));

/** Changes whenever the same request might be priced otherwise. */
export function pricesHash({ prices }: Pick<Pricing, "prices">): string {
  return shortHash(TABLE_VERSION, prices).slice(0, 6);
}

/** The names and providers under which the table may list a model, best first. */
function listingsOf(model: string): [string, string?][] {
  // Only OpenRouter's list has the rates of Claude's fast mode. Anthropic's would match the name at the standard rate.
  if (/^claude-.*-fast$/.test(model)) return [[`anthropic/${model.replace(/(\d)-(\d)/, "$1.$2")}`, "openrouter"]];
  return [[model], [model, "aws"], [model, "openrouter"], [model.slice(model.lastIndexOf("/") + 1)]];
}

function ratesOfConfig(price: ModelPrice, listed: TableRates | undefined): TableRates {
  const rate = (dollars: string | undefined) => (dollars === undefined ? undefined : Number(dollars));
  return {
    input_mtok: Number(price.input),
    output_mtok: Number(price.output),
    cache_read_mtok: rate(price["cache-read"]) ?? listed?.cache_read_mtok,
    cache_write_mtok: rate(price["cache-write"]) ?? listed?.cache_write_mtok,
    cache_write_1h_mtok: ONE_HOUR_CACHE_FACTOR * Number(price.input),
  };
}

/** The library's `calcPrice` gives the same result, but checks the rates anew in each call, at 100 times the cost. */
export function dollarsAt(rates: TableRates, request: RequestUsage): number {
  const { input, output, cacheRead, cacheWrite, cacheWriteOneHour = 0, webSearches = 0 } = request;
  const promptSize = input + cacheRead + cacheWrite;
  const rateOf = (rate: TableRates[string]): number | undefined =>
    typeof rate === "object" ? (rate.tiers.findLast(({ start }) => promptSize > start)?.price ?? rate.base) : rate;
  const inputRate = rateOf(rates.input_mtok) ?? 0;
  const writeRate = rateOf(rates.cache_write_mtok) ?? inputRate;
  const forTokens =
    input * inputRate +
    output * (rateOf(rates.output_mtok) ?? 0) +
    cacheRead * (rateOf(rates.cache_read_mtok) ?? inputRate) +
    (cacheWrite - cacheWriteOneHour) * writeRate +
    cacheWriteOneHour * (rateOf(rates.cache_write_1h_mtok) ?? writeRate);
  return forTokens / MILLION + (webSearches * (rateOf(rates.web_searches_kcount) ?? 0)) / 1000;
}

/**
 * Returns a function that gives the start of the period in which a time lies and a model's rates stay the same. A few
 * models are cheaper at night, and the rest change their rates only on the dates that the table gives.
 */
function periodsOf(listing: PriceCalculation | undefined): (at: number) => number {
  const { prices, price_variants = [] } = listing?.model ?? {};
  const constraints = [...(Array.isArray(prices) ? prices : []), ...price_variants].flatMap(
    (one) => one.constraint ?? [],
  );
  const starts = constraints.flatMap((one) => (one.type === "start_date" ? Date.parse(one.start_date) : []));
  if (starts.length < constraints.length) return (at) => Math.floor(at / MINUTE) * MINUTE;
  starts.sort((a, b) => a - b);
  return (at) => starts.findLast((start) => start <= at) ?? 0;
}

const pricers = new WeakMap<Pricing, Promise<PriceRequest>>();

/** All the sessions of a cycle share one result, which remembers the rates that it has looked up. */
export function loadPrices(pricing: Pricing): Promise<PriceRequest> {
  const pricer = pricers.get(pricing) ?? createPricer(pricing);
  pricers.set(pricing, pricer);
  return pricer;
}

async function createPricer(pricing: Pricing): Promise<PriceRequest> {
  const ratesFor = await loadRates(pricing);
  return (request, at) => {
    const rates = ratesFor(request, at);
    return rates && dollarsAt(rates, request);
  };
}

/** Returns a function that gives a request's rates, as plain JSON, or undefined if its model has no price. */
export async function loadRates({
  prices,
}: Pick<Pricing, "prices">): Promise<(request: RequestUsage, at: number) => TableRates | undefined> {
  const { calcPrice } = await loadTable();
  const findListing = (model: string, options: PriceOptions): PriceCalculation | undefined => {
    for (const [name, providerId] of listingsOf(model)) {
      const listing = calcPrice({}, name, { ...options, providerId });
      // The table also lists models whose price it does not know.
      if (listing?.model_price.input_mtok !== undefined) return listing;
    }
    return undefined;
  };
  const ratesOf = memoize((name: string) => {
    const model = name.toLowerCase();
    const configured = Object.hasOwn(prices, model) ? prices[model] : undefined;
    const periodOf = periodsOf(findListing(model, {}));
    const ratesFrom = memoize((tier: string | undefined) =>
      memoize((start: number) => {
        const priceContext = tier ? { service_tier: tier } : undefined;
        const listed = findListing(model, { timestamp: new Date(start), priceContext })?.model_price;
        return configured ? ratesOfConfig(configured, listed) : listed;
      }),
    );
    return (at: number, tier?: string) => ratesFrom(tier)(periodOf(at));
  });
  return (request, at) => ratesOf(request.model ?? UNKNOWN_MODEL)(at, request.serviceTier);
}
