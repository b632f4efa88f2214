// Prices what one read of a session has found, and adds it to the session's ledger.
import Big from "big.js";
import { groupBy, sumOfKnown, uniqueBy } from "../../../model/collections.js";
import { type RequestUsage, type RunUsage, tokensIn } from "../../../model/session-events.js";
import { type Charge, costOf, type Pricing, tokensOf, toMoney, UNKNOWN_MODEL } from "../../../model/spend.js";
import { chargesIn, type Ledger, type PaidRun, packCharges, roundChargeTime } from "./ledger.js";
import { loadPrices, type PriceRequest, pricesHash } from "./prices.js";
import { isUsable, isUsableCost, type LoggedRequest, type UsageLog } from "./usage-log.js";

const MAX_MODEL_NAME_LENGTH = 100;
const MAX_QUOTAS = 4;

/** A charge whose cost is still the floating-point number that pricing gives. */
type Draft = Omit<Charge, "costUsd"> & { dollars?: number };

/** A process that answers several prompts reports a running total, which pays for exactly this run and the last. */
export function continuesTotal(earlier: PaidRun | undefined, run: PaidRun | undefined): earlier is PaidRun {
  if (!earlier || !run || run.tokens === 0) return false;
  return run.paidTokens >= earlier.paidTokens + run.tokens && run.costUsd >= earlier.costUsd;
}

/** OpenCode gives a cost of 0 for a model whose price it does not know, and for a subscription. */
function ownCostOf({ costUsd = 0 }: RequestUsage): number | undefined {
  return costUsd > 0 && isUsableCost(costUsd) ? costUsd : undefined;
}

function draftOf({ request, counted, at }: LoggedRequest, price: PriceRequest | undefined): Draft {
  const dollarsOf = (usage: RequestUsage): number | undefined => ownCostOf(usage) ?? price?.(usage, at);
  const earlier = counted && isUsable(counted) ? counted : undefined;
  const dollars = dollarsOf(request);
  return {
    at,
    model: request.model?.slice(0, MAX_MODEL_NAME_LENGTH) || UNKNOWN_MODEL,
    tokens: Math.max(0, tokensIn(request) - (earlier ? tokensIn(earlier) : 0)),
    dollars: dollars && Math.max(0, dollars - ((earlier && dollarsOf(earlier)) ?? 0)),
    isOwnFigure: ownCostOf(request) !== undefined,
  };
}

/** Adds up the charges, and the drafts of new ones, that differ in nothing but their amounts. */
function combine(charges: (Charge & Draft)[], pricing: Pricing): Charge[] {
  const groups = groupBy(
    charges,
    ({ at, model, costUsd, dollars, isCovered, isOwnFigure }) =>
      `${roundChargeTime(at, pricing)} ${(costUsd ?? dollars) === undefined} ${!isCovered} ${!isOwnFigure} ${model}`,
  );
  return [...groups.values()].map((group) => {
    const [{ at, model, isCovered, isOwnFigure }] = group;
    const dollars = sumOfKnown(group.map((one) => one.dollars));
    const costUsd = costOf([
      ...group.filter((one) => one.costUsd),
      { costUsd: dollars === undefined ? undefined : toMoney(dollars) },
    ]);
    return { at: roundChargeTime(at, pricing), model, tokens: tokensOf(group), costUsd, isCovered, isOwnFigure };
  });
}

/** Adds a headless run's cost to the ledger's figure. Returns the tokens that the run has used. */
function addRun(ledger: Ledger, costUsd: number, { tokens, paidTokens = 0, familyTokens }: RunUsage): number {
  const run = { costUsd, paidTokens, tokens };
  const before = continuesTotal(ledger.lastRun, run) ? ledger.lastRun : { costUsd: 0, paidTokens: 0 };
  const runTokens = familyTokens ?? (paidTokens > 0 ? paidTokens - before.paidTokens : undefined);
  const { figure = { costUsd: "0", tokens: 0 } } = ledger;
  if (!ledger.figure && paidTokens > 0) ledger.firstRun = run;
  ledger.lastRun = paidTokens > 0 ? run : undefined;
  ledger.figure = {
    costUsd: new Big(figure.costUsd).plus(toMoney(costUsd - before.costUsd)).toFixed(),
    tokens: runTokens === undefined || figure.tokens === undefined ? undefined : figure.tokens + runTokens,
  };
  return familyTokens ?? tokens;
}

export async function updateLedger(stored: Ledger | undefined, log: UsageLog, pricing: Pricing): Promise<Ledger> {
  const isNew = ({ request, counted, isCopy }: LoggedRequest): boolean => request !== counted && !isCopy;
  const needsPrices = log.requests.some((one) => isNew(one) && ownCostOf(one.request) === undefined);
  const price = needsPrices ? await loadPrices(pricing) : undefined;
  const ledger: Ledger = { ...(stored ?? { prices: pricesHash(pricing), models: [], charges: [] }) };
  const hasCopies = log.requests.some(({ isCopy, counted, request }) => isCopy && !counted && !request.isSubagent);
  if (hasCopies || log.hasCopiedLines) ledger.isFork = true;
  const storedCharges = chargesIn(ledger);
  const covered: Draft[] = storedCharges.filter(({ isCovered }) => isCovered);
  let uncovered: Draft[] = storedCharges.filter(({ isCovered }) => !isCovered);
  let unusable = ledger.unusable ?? 0;

  for (const entry of log.entries) {
    if ("request" in entry) {
      if (!isNew(entry)) continue;
      if (isUsable(entry.request)) uncovered.push(draftOf(entry, price));
      else unusable++;
      continue;
    }
    const { costUsd } = "run" in entry ? entry.run : entry.total;
    if (costUsd !== undefined && !isUsableCost(costUsd)) unusable++;
    // A program says 0 for a model whose price it does not know.
    if (!costUsd || !isUsableCost(costUsd)) continue;
    if ("total" in entry) ledger.figure = { costUsd: toMoney(costUsd), tokens: entry.total.tokens };
    // A stream gives its replies before their counts are final, and may give nothing but the run's result.
    const tokens = "run" in entry ? addRun(ledger, costUsd, entry.run) - tokensOf(uncovered) : 0;
    const model = uncovered.at(-1)?.model ?? ("run" in entry && entry.run.model?.slice(0, MAX_MODEL_NAME_LENGTH));
    if (tokens > 0 || (covered.length + uncovered.length === 0 && !ledger.isFork))
      uncovered.push({ at: entry.at, model: model || UNKNOWN_MODEL, tokens: Math.max(tokens, 0) });
    for (const draft of uncovered) covered.push({ ...draft, isCovered: true });
    uncovered = [];
  }
  const quotas = uniqueBy([...(ledger.quotas ?? []), ...log.quotas.values()], ({ limit }) => limit).slice(-MAX_QUOTAS);
  return {
    ...ledger,
    ...packCharges(combine([...covered, ...uncovered], pricing)),
    unusable: unusable || undefined,
    quotas: quotas.length > 0 ? quotas : undefined,
  };
}
