// Prices requests with the rates that a session's record holds. The table of prices takes longer to load than the rest
// of the hook takes to run, so it is asked about each model only once in half an hour.
import type { ModelPrice as TableRates } from "@pydantic/genai-prices";
import { dollarsAt, loadRates } from "../../adapters/agents/spend/prices.js";
import { once } from "../../model/collections.js";
import type { RequestUsage } from "../../model/session-events.js";
import type { Pricing } from "../../model/spend.js";
import { MINUTE } from "../../model/time.js";

/** The table's rates change only on the hour or the half hour. */
const PERIOD = 30 * MINUTE;
const MAX_KEPT = 12;

/** By period, model and tier, oldest first. A model with no price has `null`. */
export type KnownRates = Record<string, TableRates | null>;

export class Rates {
  readonly #known: Map<string, TableRates | null>;
  readonly #loadTable: () => ReturnType<typeof loadRates>;

  constructor(known: KnownRates, pricing: Pick<Pricing, "prices">) {
    this.#known = new Map(Object.entries(known));
    this.#loadTable = once(() => loadRates(pricing));
  }

  /** Returns dollars, or `undefined` if the model has no price. */
  async price(request: RequestUsage, at: number): Promise<number | undefined> {
    const key = `${Math.floor(at / PERIOD)} ${request.model} ${request.serviceTier}`;
    if (!this.#known.has(key)) this.#known.set(key, (await this.#loadTable())(request, at) ?? null);
    const rates = this.#known.get(key);
    return rates ? dollarsAt(rates, request) : undefined;
  }

  toKeep(): KnownRates {
    return Object.fromEntries([...this.#known].slice(-MAX_KEPT));
  }
}
