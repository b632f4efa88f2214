import { isSelf } from "../config/accounts.js";
import type { Config } from "../config/schema.js";
import type { Actor } from "../model/tracker.js";

/** Gitea and Forgejo have no bot accounts, only this habit of naming them. */
const NAMED_AS_BOT = /[-_]bot$/i;

export function isOperator(actor: Actor | undefined, self: string | undefined, config: Config): boolean {
  if (!actor) return false;
  if (config.operators.length > 0) return config.operators.includes(actor.login.toLowerCase());
  return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}
