// Refuses a call that breaks a policy rule, going by the files and checkouts on this machine.
import { openWorkspace } from "../../adapters/host/workspace.js";
import { once } from "../../model/collections.js";
import type { HookAnswer } from "../answer.js";
import type { HookContext } from "../rule.js";
import { reasonsToRefuse } from "./judge.js";
import { NOTHING_RAN } from "./reasons.js";
import { startFolderOf } from "./start-folder.js";

export async function refuseByPolicy({ event, settings, env }: HookContext): Promise<HookAnswer | undefined> {
  const workspace = openWorkspace(
    once(() => startFolderOf(event)),
    env,
  );
  const reasons = await reasonsToRefuse(event.call, settings.deny, workspace, event.cwd);
  return reasons.length > 0 ? { type: "deny", text: [...reasons, NOTHING_RAN].join(" ") } : undefined;
}
