export const dispatchKeys = {} as const;

/** What the cleveragents preset sets. */
export const DISPATCH_PRESET: object = {};
