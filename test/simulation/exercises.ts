const after = (fault: string, verbs: string[]) => verbs.map((verb) => `${fault} after ${verb}`);
const SHARED_WRITES = ["createIssue", "editIssue", "createComment", "post", "create", "prompt"];

/** What a week has to exercise to count: each kind of fault, and each check that needs an occasion. */
export const EXERCISES = [
  ...["late run", "dropped run", "overlapping run", "turn passed between overlapping runs"],
  ...after("crash", [...SHARED_WRITES, "writeHistory", "launch"]),
  ...after("502", SHARED_WRITES),
  ...["refused write", "rate limit", "failing page", "outage", "clock ahead", "clock behind", "flap"],
  ...["lost", "stale", "corrupt", "newer", "unreadable"].map((how) => `state ${how}`),
  ...["closed by an agent", "closed by an operator", "text rewritten", "marker deleted", "label taken off"],
  ...["agent fails", "agent ignores", "agent thinks"],
  ...["a new issue is the only one of its kind", "an open issue has no twin", "a comment says something new"].map(
    (check) => `duplicates: ${check}`,
  ),
  ...["a dispatch is not a repeat", "the webhook is told once"].map((check) => `duplicates: ${check}`),
  ...["issues", "comments", "fixes"].map((cap) => `caps: ${cap} in a cycle that reached their cap`),
  ...["dispatches in a day", "dispatches in an episode", "one live agent in a role", "respawns in an hour"].map(
    (check) => `caps: ${check}`,
  ),
  "incidents: an incident has been told",
  "resolution: what resolves was seen to be over",
  "doubt: a broken probe condemns nobody",
  "doubt: only a dead agent is respawned",
  "doubt: only a loop that was seen to fail is stopped",
  "doubt: state from a newer version means no write",
  "doubt: state that could not be read is not saved over",
  "convergence: what is true is told",
  "convergence: an open issue lists nothing that is over",
];
