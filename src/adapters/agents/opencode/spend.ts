// Works out what an OpenCode session has spent, from the cost and the tokens that its server records for each reply.
import Big from "big.js";
import { type Charge, costOf, type Pricing, type SessionSpend, toMoney, UNKNOWN_MODEL } from "../../../model/spend.js";
import { type Ledger, spendIn } from "../spend/ledger.js";
import { updateLedger } from "../spend/update-ledger.js";
import { isUsableCost, UsageLog } from "../spend/usage-log.js";
import type { ListedSession, OpenCodeApi } from "./api.js";
import { type History, readMessages } from "./history.js";

/** `history` holds what is new since `stored`. A fork's copied messages belong to the session that it was made from. */
export function addHistory(
  stored: Ledger | undefined,
  { usage }: Pick<History, "usage">,
  { forkedAt = 0 }: ListedSession,
  pricing: Pricing,
): Promise<Ledger> {
  const log = new UsageLog();
  for (const event of usage) if (event.at >= forkedAt) log.take(event.usage, event.at);
  return updateLedger(stored, log, pricing);
}

/** Makes the ledger anew, from the messages back to `since`. It also says whether there were too many to read. */
export async function recount(
  api: OpenCodeApi,
  listed: ListedSession,
  since: number,
  pricing: Pricing,
): Promise<{ ledger: Ledger; cutShort: boolean }> {
  const history = await readMessages(api, listed.id, undefined, since);
  return { ledger: await addHistory(undefined, history, listed, pricing), cutShort: Boolean(history.offset.arrears) };
}

/**
 * Old messages are not fetched, and a reply that is being written is not counted yet, but the server's total for the
 * session has both. The difference belongs to the session, and to no period.
 */
export function spendOf({ costUsd = 0, forkedAt }: ListedSession, ledger: Ledger | undefined): SessionSpend {
  const spend = ledger ? spendIn(ledger) : { charges: [] };
  if (forkedAt !== undefined || !isUsableCost(costUsd)) return spend;
  const rest = new Big(toMoney(costUsd)).minus(costOf(spend.charges.filter(({ isOwnFigure }) => isOwnFigure)) ?? 0);
  const earlier: Charge = { at: 0, model: UNKNOWN_MODEL, tokens: 0, costUsd: rest.toFixed(), isOwnFigure: true };
  return rest.gt(0) ? { ...spend, charges: [earlier, ...spend.charges] } : spend;
}
