export const sessionKeys = {} as const;

/** What the cleveragents preset sets. */
export const SESSIONS_PRESET: object = {};
