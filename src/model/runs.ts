export type RunReader = Record<never, never>;
