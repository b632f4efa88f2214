// Defines the config's `hook` section, and picks out of a config the settings that the hook uses.
import type * as z from "zod";
import { DEFAULT_HOOK_SETTINGS, DENIED_KINDS, type HookSettings, LOOP_MODES } from "../model/hook.js";
import { enumField, listField, section, withDefault } from "./fields.js";
import type { Budgets } from "./spend.js";

type HookSection = Pick<HookSettings, "deny" | "loops">;

const { deny, loops } = DEFAULT_HOOK_SETTINGS;

export const hookSection: z.ZodType<HookSection, unknown> = section({
  deny: listField(enumField(DENIED_KINDS), /[\s,]/)
    .unwrap()
    .prefault(deny)
    .meta({ default: deny })
    .describe("What the hook refuses: force-merge, direct-push, no-verify. If not set, all three"),
  loops: withDefault(enumField(LOOP_MODES), loops).describe(
    "What the hook does about a loop: stop advises, refuses and then ends the turn; advise only advises; off does nothing",
  ),
}).prefault({});

interface HookKeys extends Pick<HookSettings, "prices"> {
  hook: HookSection;
  budgets: Budgets;
  "require-pull-requests"?: boolean;
}

export function hookSettingsOf(config: HookKeys): HookSettings {
  const allowsPushes = config["require-pull-requests"] === false;
  return {
    deny: config.hook.deny.filter((kind) => kind !== "direct-push" || !allowsPushes),
    loops: config.hook.loops,
    sessionBudget: config.budgets.session,
    prices: config.prices,
  };
}
