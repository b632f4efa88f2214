import { HOME } from "../../model/project.js";

export const OWN_ACTION = `${HOME}@v1`;

const USES = /(uses: )(?:https:\/\/\S+?\/)?[\w-]+\/agent-watchdog(\/actions\/[\w-]+)?@v1/g;

/** `copy` is OWNER/NAME@REF, perhaps after a forge's address. */
export function calling(copy: string, workflow: string): string {
  const at = copy.lastIndexOf("@");
  return workflow.replace(USES, (_, key, path = "") => `${key}${copy.slice(0, at)}${path}${copy.slice(at)}`);
}

/** A template's opening comment tells how to copy it, which is done once `init` has written it. */
export function withoutPreamble(workflow: string): string {
  return workflow.replace(/^(?:#.*\n)+/, "");
}
