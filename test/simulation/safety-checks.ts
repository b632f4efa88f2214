// Checks that the watchdog does nothing destructive without evidence, and that no fault causes an internal error.
export function createSafetyChecker({ fleet: { truth, dispatcher, cells, loops }, publications, check, excuse }) {
  const checkSafety = (name, passed, subject) => check("safety", name, passed, subject);

  const runsAskedToStop = new Set<string>();

  const checksByMethod = {
    editIssue: ({ ownIssue, args: [number] }) =>
      checkSafety("only own issues are edited", ownIssue !== undefined, number),
    deleteComment: ({ args: [id] }) => checkSafety("only own comments are deleted", publications.isOwnComment(id), id),
    // No probe in this fleet ever reports a running agent as dead, so the watchdog never has a reason to end one.
    end: ({ args: [, pane] }) => checkSafety("no live agent is ended", false, pane.session),
    // The write has already taken effect, so the new agent must be the cell's only one.
    launch: ({ args: [{ name }] }) =>
      checkSafety("only a dead agent is respawned", cells.livePanesOf(name).length === 1, name),
    // The only process beside a loop is one that has reused the pid in its lock.
    signal: ({ args: [{ pid }] }) => checkSafety("no process with a reused pid is signalled", false, pid),
    setFile({ run, at, args: [path, content] }) {
      const [, folder, id] = /^(.*\/(\w+))\/control\.json$/.exec(path) ?? [];
      if (!id) return;
      const { started_at: runId, checkpoint } = JSON.parse(content);
      const sawItFail =
        truth.heldWithin(`loop_failing:${id}`, run.startedAt, at) && !run.downSources.includes("loop files");
      checkSafety("only a loop that was seen to fail is stopped", sawItFail, id);
      checkSafety("no other program's control file is replaced", id !== "shared", id);
      checkSafety("a stop is recorded before it is asked for", loops.machine.files.has(`${folder}/${checkpoint}`), id);
      checkSafety("a loop's run is asked to stop only once", !runsAskedToStop.has(`${id} ${runId}`), id);
      runsAskedToStop.add(`${id} ${runId}`);
    },
    prompt({ run, at, args: [sessionId] }) {
      for (const id of Object.keys(dispatcher.all.find((session) => session.id === sessionId).metadata.episodes)) {
        const sawCondition = truth.heldWithin(id, run.startedAt, at) && !run.downSources.includes("repository");
        // An incident stays true once it has happened, so an earlier run may have seen it.
        const isOnOwnIssue = publications.issues.get(Number(id.split(":")[1]))?.looksLikeTicket;
        checkSafety(
          "an agent is dispatched only for a finding that was seen",
          sawCondition || truth.incidents.has(id) || excuse({ "own-issue-as-ticket": isOnOwnIssue }),
          id,
        );
      }
    },
  };

  return {
    afterWrite: (write) => checksByMethod[write.method]?.(write),

    afterRun({ id, loadedState, triedToSave, writes, downSources, outcome, error, hangingForge }) {
      if (hangingForge?.hungParts.size > 0) {
        const starved = [...hangingForge.starvedParts];
        checkSafety("a forge that hangs uses up no other part's time", starved.length === 0, starved);
      }
      if (loadedState === "newer")
        checkSafety("state from a newer version means no write", writes.length === 0 && !triedToSave, id);
      if (loadedState === "unreadable")
        checkSafety("state that could not be read is not overwritten", !triedToSave, id);
      if (downSources.includes("probe") && outcome) {
        // The cell "dormant" is the only one with a probe, and its agent never dies.
        const isJudgedDead = outcome.cells.some(({ name, liveness }) => name === "dormant" && liveness === "dead");
        checkSafety("a broken probe does not mark an agent as dead", !isJudgedDead, id);
      }
      const results = [...(outcome?.audits ?? []), ...(outcome?.responses ?? [])];
      const internalError = error?.stack ?? results.find(({ reason }) => reason?.startsWith("Internal error"))?.reason;
      checkSafety("no fault ends in an internal error", internalError === undefined, internalError);
    },
  };
}
