import { DISPATCH_PRESET } from "./dispatch.js";
import { SESSIONS_PRESET } from "./sessions.js";

export const PRESET_NAMES = ["default", "cleveragents"] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

/** Each is a config that the user's own is laid over. */
export const PRESETS: Record<PresetName, object> = {
  default: {},
  cleveragents: {
    "require-pull-requests": true,
    "required-checks": ["status-check"],
    findings: {
      no_branch_protection: { "ci-blocker": true },
      status_check_disabled: { "ci-blocker": true },
    },
    ...SESSIONS_PRESET,
    ...DISPATCH_PRESET,
  },
};
