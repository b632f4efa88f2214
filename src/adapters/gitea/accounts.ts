import type * as z from "zod";
import { orAbsent } from "../../model/errors.js";
import type { Actor } from "../../model/tracker.js";
import { type GiteaClient, user } from "./client.js";

const ACTIONS_USER_ID = -2;

export function toActor(account: z.output<typeof user>): Actor | undefined {
  // Every deleted account is the same ghost, with another negative id.
  if (!account || (account.id < 0 && account.id !== ACTIONS_USER_ID)) return undefined;
  return { login: account.login, kind: account.id === ACTIONS_USER_ID ? "actions" : "user" };
}

/** A token without the read:user scope may not ask who it is. */
export async function readSelf(client: GiteaClient): Promise<string | undefined> {
  return (await orAbsent(client.json("//user", user), [403]))?.login;
}
