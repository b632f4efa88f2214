// Lists the faults and checks that a simulated week must reach at least once, so that it cannot pass by testing too little.
import { TROUBLES } from "./agent.js";

const faultAfter = (fault: string, methods: string[]) => methods.map((method) => `${fault} after ${method}`);
const NETWORK_WRITES = ["createIssue", "editIssue", "createComment", "post", "create", "prompt"];

const FAULTS = [
  ...["late run", "dropped run", "overlapping run", "switch between overlapping runs"],
  ...faultAfter("crash", [...NETWORK_WRITES, "writeHistory", "launch", "setFile", "writeLog", "sendKeys"]),
  ...faultAfter("502", NETWORK_WRITES),
  ...["refused write", "rate limit", "failing page", "outage", "clock ahead", "clock behind", "flap"],
  ...["hanging reads", "hanging writes", "missing source", "clock days ahead"],
  ...["state lost", "state stale", "state corrupt", "state newer", "state unreadable"],
  ...["closed by an agent", "closed by an operator", "text rewritten", "marker deleted", "label taken off"],
  ...["snooze", "ack", "pause", "resume"].flatMap((verb) => [`${verb} by an operator`, `${verb} by an agent`]),
  ...["config silences a type", "config turns a type off", "config is invalid"],
  ...["agent fails", "agent ignores", "agent thinks"],
  ...Object.keys(TROUBLES).map((trouble) => `agent ${trouble}`),
  ...["agent is finished", "agent is asking", "agent is blocked", "agent in use"],
  ...["agent changes before the lock", "agent restarts after a halt"],
];

const CHECKS = [
  "duplicates: a new issue is the only one of its kind",
  "duplicates: an open issue has no duplicate",
  "duplicates: a comment is not a repeat",
  "duplicates: a dispatch is not a repeat",
  "duplicates: a webhook post is not a repeat",
  "duplicates: a digest is not a repeat",
  "caps: issues in a cycle that reached their cap",
  "caps: comments in a cycle that reached their cap",
  "caps: fixes in a cycle that reached their cap",
  "caps: dispatches in a day",
  "caps: dispatches in an episode",
  "caps: one live agent in a role",
  "caps: respawns in an hour",
  "incidents: an incident is published",
  "incidents: the webhook gets an incident while the forge hangs",
  "detection: flaky_test is found in the next cycle",
  "detection: protection_weakened is found in the next cycle",
  "detection: the webhook hears of a repository that cannot be read",
  "convergence: a LOW condition is shown",
  "safety: a forge that hangs uses up no other part's time",
  "resolution: a resolved finding was seen to be over",
  "safety: a broken probe does not mark an agent as dead",
  "safety: only a dead agent is respawned",
  "safety: only a loop that was seen to fail is stopped",
  "safety: a loop's run is asked to stop only once",
  "safety: state from a newer version means no write",
  "safety: state that could not be read is not overwritten",
  ...["steer", "retry", "resume", "halt"].map((action) => `recovery: a ${action} is only for its own trouble`),
  ...Object.keys(TROUBLES).map((trouble) => `recovery: an agent that ${trouble} is noticed`),
  "recovery: an episode gets at most three attempts",
  "recovery: no retry comes before the reset",
  "recovery: an agent that needs a steer gets one",
  "recovery: an agent that needs a retry gets one",
  "recovery: an agent over its budget is halted, even under a pause",
  "silences: nothing is sent or done under a snooze",
  "silences: nothing is sent or done under a pause",
  "silences: nothing is sent or done under a config",
  "silences: nothing is sent or done under a command, even during faults",
  "silences: nothing is closed or corrected under an invalid config",
  "silences: a command gets one reply",
  "convergence: a condition that holds is published",
  "convergence: an open issue lists no condition that is over",
];

/** The keys of `Simulation.faultCounts` and `Simulation.checkCounts` that bench/week.js requires. */
export const REQUIRED_COVERAGE = [...FAULTS, ...CHECKS];
