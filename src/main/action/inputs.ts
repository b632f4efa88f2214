import { choice, type Given, type Options, parseOptions } from "../options.js";
import type { Secrets } from "../secrets.js";
import { parseStoreChoice, type StoreChoice } from "./store.js";

export interface Inputs {
  options: Options;
  store: StoreChoice;
  dryRun: boolean;
  token?: string;
  secrets: Secrets;
}

export function secretInputs(given: Given): Secrets {
  return {
    opencodePassword: given("opencode-password"),
    webhookUrl: given("webhook-url"),
    heartbeatUrl: given("heartbeat-url"),
  };
}

export function isDryRun(given: Given): boolean {
  return choice("dry-run", given("dry-run"), ["true", "false"]) === "true";
}

export function parseInputs(given: Given): Inputs {
  const options = parseOptions(given);
  return {
    options,
    store: parseStoreChoice(given("state"), options.stateFile),
    dryRun: isDryRun(given),
    token: given("token"),
    secrets: secretInputs(given),
  };
}
