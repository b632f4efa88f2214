import type { Actor } from "../model/tracker.js";
import type { Config } from "./schema.js";

export function isSelf(actor: Actor, self: string | undefined): boolean {
  return actor.login.toLowerCase() === self?.toLowerCase();
}

/** Anyone can copy a marker, so it counts only from these. */
export function isTrustedAuthor(actor: Actor | undefined, self: string | undefined, config: Config): boolean {
  if (!actor) return false;
  return (
    actor.kind === "actions" || isSelf(actor, self) || config["trusted-authors"].includes(actor.login.toLowerCase())
  );
}

/** Gitea and Forgejo have no bot accounts, only this habit of naming them. */
const NAMED_AS_BOT = /[-_]bot$/i;

export function isOperator(actor: Actor | undefined, self: string | undefined, config: Config): boolean {
  if (!actor) return false;
  if (config.operators.length > 0) return config.operators.includes(actor.login.toLowerCase());
  return actor.kind === "user" && !NAMED_AS_BOT.test(actor.login) && !isSelf(actor, self);
}
