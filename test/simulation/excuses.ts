// Names every exception that the simulation's checks make. bench/week.js prints how often each was used.

/** The known limits of the product. docs/internals/benchmarks.md lists these by the same names. */
const LIMITS = {
  "finding-lost": "A finding was gone from both its issue and state, so no record of it was left.",
  "left-look-back": "An incident left the look-back while state was lost, and nothing else could find it.",
  "orphaned-issue": "An issue could no longer be found or recognised, so the watchdog cannot know that it exists.",
  "before-status-issue": "An incident is older than every issue that can still be recognised, and so than the watch.",
  "own-issue-as-ticket": "An own issue lost its marker and its label, so the ticket audits take it for anyone's.",
  "overwritten-listing": "A run took off a finding that an overlapping run had just added. No write is conditional.",
  "test-under-failing-branch": "A fixed test stays open while the branch fails again and no log names a test.",
  "post-in-faulty-run": "The last post came from a run with faults, which may not know that it arrived.",
  "post-in-overlap": "Overlapping runs each posted, and a webhook cannot be asked what it got.",
  "post-record-lost": "The log of posts was gone from both the status issue and state.",
  "post-record-stale": "The log of posts was gone from the status issue, and stale state took a relapse as sent.",
  "post-record-unreadable": "The issues could not be read, and they alone showed that the post had been sent.",
  "comment-record-lost": "The record of an earlier comment was gone from both its issue and state.",
  "dispatch-record-lost": "The start of an episode was gone from both its issue and state, so it looked new.",
  "wrong-clock": "A run's clock was wrong, so a wait or a cap's period seemed to be over.",
};

/** What the manual says that the product does on purpose. */
const INTENDED = {
  acknowledged: "An operator has acknowledged the finding, or an agent has closed its issue twice.",
  flapping: "The condition flaps, so its resolution is held back.",
  "retired-issue": "Another issue has taken the place of this one.",
  "full-status-issue": "A new status issue replaces one that is full.",
  "issue-in-overlap": "Overlapping runs each created the issue. A later run must close the duplicate.",
  "clean-up-put-off": "The run could not remove a duplicate issue. The next one that can must do so.",
  "incident-put-off": "The run met a fault or a cap. A later run must publish the incident.",
  "closed-during-run": "An issue was closed after the run had read it as open, so reopening it is outside the cap.",
  "new-episode": "The condition ended and began again, so it is a new problem.",
  "reopening-comment": "An agent closed the issue, and the comment says why it was reopened.",
  "moved-finding": "The finding is now on another issue, whose readers have not seen the earlier comment.",
  "silence-ended": "A finding is announced again after a snooze or a silence.",
};

/** What the simulation cannot judge, because `Truth` does not record it. */
const NOT_JUDGED = {
  "finding-about-fault": "The finding is about an injected fault, such as an outage.",
  "resolution-not-judged": "The simulation does not know which source shows that the condition is over.",
  "episode-not-known": "The finding is optional or not simulated, so the start of its episode is not known.",
};

export const EXCUSES = { limit: LIMITS, intended: INTENDED, "not judged": NOT_JUDGED };

type ExcuseName = keyof typeof LIMITS | keyof typeof INTENDED | keyof typeof NOT_JUDGED;

/**
 * Returns whether one of the excuses applies, and counts the first that does. Call it only for a check that would fail
 * without it, so that an excuse which is never counted is one that was never needed.
 */
export type Excuse = (applying: Partial<Record<ExcuseName, unknown>>) => boolean;

export function createExcuses(): { counts: Record<string, number>; excuse: Excuse } {
  const counts = Object.fromEntries(
    Object.values(EXCUSES).flatMap((kind) => Object.keys(kind).map((name) => [name, 0])),
  );
  const excuse: Excuse = (applying) => {
    const names = Object.keys(applying);
    const unknown = names.find((name) => !(name in counts));
    if (unknown) throw new Error(`The excuse "${unknown}" is not in test/simulation/excuses.ts.`);
    const used = names.find((name) => applying[name]);
    if (used) counts[used]++;
    return used !== undefined;
  };
  return { counts, excuse };
}
