export const fixKeys = {} as const;
