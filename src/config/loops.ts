export const loopKeys = {} as const;
