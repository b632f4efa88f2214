/** The audits that judge the host as a whole, and so run once in a cycle however many repositories it watches. */
export const HOST_AUDITS: readonly string[] = ["cells", "loops", "supervisor-health", "spend"];
