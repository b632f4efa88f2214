// Compares what sessions, the last hour and the last day have cost with the config's budgets.
import Big from "big.js";
import type { Budgets } from "../../../config/spend.js";
import type { Evidence, Observation } from "../../../model/finding.js";
import { type Charge, costOf, isEstimate, type Money, type SpendShare } from "../../../model/spend.js";
import { DAY, HOUR } from "../../../model/time.js";
import { formatDollars } from "../../../text/format.js";
import type { Family, Spender } from "./spenders.js";
import { chargesSince, sharesByAgent, sharesByModel } from "./totals.js";

const NEARING_SHARE = "0.8";
const MAX_SHARES_SHOWN = 5;

const PERIODS = {
  hour: { length: HOUR, name: "The last 60 minutes" },
  day: { length: DAY, name: "The last 24 hours" },
} as const;

/** `what` is the subject of a sentence on the cost, and `key` the budget's key in the config. */
function compare(
  charges: Charge[],
  budget: Money,
  what: string,
  key: keyof Budgets,
): Pick<Observation, "type" | "summary"> | undefined {
  const cost = new Big(costOf(charges) ?? 0);
  if (cost.lt(new Big(budget).times(NEARING_SHARE))) return undefined;
  const spent = `${what} cost ${charges.some(isEstimate) ? "an estimated " : ""}${formatDollars(cost.toFixed())}`;
  const limit = `the budget of ${formatDollars(budget)} (budgets.${key})`;
  if (cost.gte(budget)) return { type: "budget_exceeded", summary: `${spent}, which uses up ${limit}` };
  const percent = cost.times(100).div(budget).round(0, Big.roundDown);
  return { type: "budget_nearing", summary: `${spent}, which is ${percent}% of ${limit}` };
}

function describeShares(shares: (SpendShare & { name?: string })[]): Evidence[] {
  return shares.slice(0, MAX_SHARES_SHOWN).map(({ key, name = key, costUsd }) => ({
    text: `${name}: ${costUsd === undefined ? "no price" : formatDollars(costUsd)}`,
  }));
}

export function judgeSessionBudget({ id, name, charges }: Family, budget: Money): Observation | undefined {
  const verdict = compare(charges, budget, "It has", "session");
  if (!verdict) return undefined;
  const summary = name === id ? verdict.summary : `${verdict.summary}: ${name}`;
  return { ...verdict, summary, subject: { kind: "session", id }, evidence: describeShares(sharesByModel(charges)) };
}

export function judgePeriodBudget(
  spenders: Spender[],
  key: keyof typeof PERIODS,
  budget: Money,
  now: number,
): Observation | undefined {
  const since = now - PERIODS[key].length;
  const dated = spenders.filter(({ isUndated }) => !isUndated);
  const verdict = compare(
    dated.flatMap(({ charges }) => chargesSince(charges, since, now)),
    budget,
    PERIODS[key].name,
    key,
  );
  return (
    verdict && {
      ...verdict,
      subject: { kind: "watchdog", id: key },
      evidence: describeShares(sharesByAgent(dated, since, now)),
    }
  );
}
