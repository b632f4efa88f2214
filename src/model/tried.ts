/** Opens each line of evidence that comes from the agents' sessions, which a pull request's comment lists apart. */
export const TRIED = "Tried";
