export type TicketReader = Record<never, never>;

/** A correction that an audit is certain of. */
export type Fix = { issue: number };
