// The project's version, and the repository that it is published in.
export const VERSION = "0.1.0";

/** Every `uses:` line in the docs is generated from this. */
export const PROJECT_REPOSITORY = "OWNER/agent-watchdog";

/** The reference in those lines. It is a branch, since a plain copy of the repository has no tags. */
export const PROJECT_REF = "main";
