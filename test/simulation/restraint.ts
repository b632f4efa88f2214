/** Nothing destructive follows from an unknown. */
export function restraint({ fleet, posts, check }) {
  const { truth, server, cells } = fleet;
  const rule = (name, holds, subject) => check("doubt", name, holds, subject);

  const byVerb = {
    editIssue: ({ post, args }) => rule("only its own issues are edited", post !== undefined, args[0]),
    deleteComment: ({ args }) => rule("only its own comments are deleted", posts.wrote(args[0]), args[0]),
    // No agent in this fleet is ever condemned by its probe, so none that runs may be ended.
    end: ({ args }) => rule("no live agent is ended", false, args[1].session),
    launch: ({ args: [{ name }] }) => rule("only a dead agent is respawned", cells.agentsOf(name).length === 1, name),
    stop({ run, at, args: [id] }) {
      const failing = truth.heldWithin(`loop_failing:${id}`, run.startedAt, at);
      rule("only a loop that was seen to fail is stopped", failing && !run.down.includes("loop files"), id);
    },
    prompt({ run, at, args }) {
      for (const id of Object.keys(server.all.find((session) => session.id === args[0]).ticket.episodes)) {
        const seen = truth.heldWithin(id, run.startedAt, at) && !run.down.includes("repository");
        rule("an agent is sent only at what was seen", seen || truth.incidents.has(id), id);
      }
    },
  };

  return {
    onWrite: (write) => byVerb[write.verb]?.(write),

    afterRun({ id, recall, saving, writes, down, outcome, error }) {
      if (recall === "newer") rule("state from a newer version means no write", writes.length === 0 && !saving, id);
      if (recall === "unreadable") rule("state that could not be read is not saved over", !saving, id);
      if (down.includes("probe") && outcome)
        rule(
          "a broken probe condemns nobody",
          !outcome.cells.some(({ name, life }) => name === "dormant" && life === "dead"),
          id,
        );
      const defect =
        error?.stack ??
        [...(outcome?.audits ?? []), ...(outcome?.responses ?? [])].find(({ reason }) =>
          reason?.startsWith("Internal error"),
        )?.reason;
      rule("no fault ends in an internal error", defect === undefined, defect);
    },
  };
}
