import type { Actor } from "../../model/tracker.js";

export function toActor(login: string | undefined): Actor | undefined {
  if (login === undefined) return undefined;
  return { login, kind: login === "github-actions[bot]" ? "actions" : login.endsWith("[bot]") ? "bot" : "user" };
}
