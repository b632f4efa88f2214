// Defines the config keys about money: `budgets` and `prices`.
import * as z from "zod";
import type { ModelPrice, Money } from "../model/spend.js";
import { dollarsField, section } from "./fields.js";

export interface Budgets {
  session?: Money;
  hour?: Money;
  day?: Money;
}

const budget = (what: string) => dollarsField().optional().describe(`US dollars that ${what}. If not set, no limit`);

const price = (kind: string) => dollarsField({ allowsZero: true }).describe(`US dollars for a million tokens ${kind}`);

const modelPrice = section({
  input: price("of input"),
  output: price("of output"),
  "cache-read": price("read from the cache. If not set, the table's price, or else that of input").optional(),
  "cache-write": price("written to the cache. If not set, the table's price, or else that of input").optional(),
});

export const spendKeys: {
  budgets: z.ZodType<Budgets, unknown>;
  prices: z.ZodType<Record<string, ModelPrice>, unknown>;
} = {
  budgets: section({
    session: budget("one session may cost, with its children"),
    hour: budget("all that is watched may cost in 60 minutes"),
    day: budget("all that is watched may cost in 24 hours"),
  }).prefault({}),
  prices: z
    .record(z.string(), modelPrice, "expected models and prices, such as { my-model: { input: 3, output: 15 } }")
    .transform((prices) => Object.fromEntries(Object.entries(prices).map(([name, one]) => [name.toLowerCase(), one])))
    .prefault({})
    .describe("Prices for the models that the built-in table lacks or prices wrongly, by the model's name"),
};
