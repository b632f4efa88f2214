/** The variables that the CLI takes a token from, for each kind of forge. The first that is set wins. */
export const TOKEN_NAMES = {
  github: ["WATCHDOG_TOKEN", "GITHUB_TOKEN", "GH_TOKEN"],
  gitea: ["WATCHDOG_TOKEN", "FORGEJO_TOKEN"],
};
