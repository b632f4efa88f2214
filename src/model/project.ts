export const VERSION = "0.1.0";

/** Where the project is published. Every `uses:` line in the docs is generated from this. */
export const HOME = "OWNER/agent-watchdog";
