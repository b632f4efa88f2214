// Checks each key and resume against what the agent was really doing, and that no lasting trouble goes unnoticed.
// These checks have no excuses.
import { type SimulatedAgent, TROUBLES } from "./agent.js";
import { ENTER, ESCAPE } from "./agent-host.js";

const ATTEMPTS_PER_EPISODE = 3;
/** What an agent must be doing for each action to begin. */
const ACTIVITY_FOR = { steer: "working", halt: "working", retry: "stopped", resume: "killed" };

export function createRecoveryChecker({ fleet: { agents, forge }, operators, check }) {
  const checkRecovery = (name, passed, subject) => check("recovery", name, passed, subject);
  /** By agent id: the actions of the attempts that were recorded, that reached the agent, and that their run verified. */
  const [recorded, made, completed] = [1, 2, 3].map(() => new Map<string, string[]>());
  const append = (lists, id, action) => lists.set(id, [...(lists.get(id) ?? []), action]);
  const countIn = (lists, id, action) => (lists.get(id) ?? []).filter((each) => each === action).length;
  /** By agent id: the attempt that a run has recorded as intended, and has not yet finished. */
  const intents = new Map();

  function noteIntent({ run, args: [id, { attempts }] }) {
    const { action, outcome } = attempts.at(-1) ?? {};
    if (outcome === "verified" && intents.get(id)?.run === run) append(completed, id, action);
    if (outcome !== "intended") return void intents.delete(id);
    intents.set(id, { run, action, hasBegun: false });
    append(recorded, id, action);
  }

  function checkAttempt(action: string, { id, trouble, activity, resetsAt }, at: number) {
    const about = `${action} ${id}, which ${trouble ?? "is healthy"} and is ${activity}`;
    const cure = TROUBLES[trouble]?.action;
    const hasUsedUpSteers = cure === "steer" && countIn(recorded, id, "steer") >= ATTEMPTS_PER_EPISODE;
    const fits = action === cure || (action === "halt" && hasUsedUpSteers && trouble !== "hangs");
    checkRecovery(`a ${action} is only for its own trouble`, fits && activity === ACTIVITY_FOR[action], about);
    if (action === "retry" && resetsAt) checkRecovery("no retry comes before the reset", at >= resetsAt, about);
    append(made, id, action);
    // A halt that worked is made again whenever the agent restarts, and here each one works.
    const count = action === "halt" ? 0 : countIn(made, id, action);
    if (count >= ATTEMPTS_PER_EPISODE)
      checkRecovery("an episode gets at most three attempts", count === ATTEMPTS_PER_EPISODE, about);
  }

  /** Adds the `action` to the write, for the checks of a pause. */
  function checkAct(write) {
    const { run, at, method, args } = write;
    const [{ found }, keys] = args;
    const { id, activity, trouble, isInUse } = found;
    for (const spared of ["blocked", "finished", "asking"])
      checkRecovery(`nothing is done to an agent that is ${spared}`, activity !== spared, id);
    checkRecovery("nothing is done to an agent that is in use", !isInUse || activity === "killed", id);
    checkRecovery("nothing is done to an agent that is healthy", trouble !== undefined, id);
    const intent = intents.get(id);
    checkRecovery("an attempt is recorded before it is made", intent?.run === run, id);
    if (intent?.run !== run) return;
    write.action = intent.action;
    if (!intent.hasBegun) checkAttempt(intent.action, found, at);
    intent.hasBegun = true;
    if (method === "resume" || keys === ESCAPE) return;
    const isIdle = activity === "interrupted" || activity === "stopped";
    checkRecovery("text is typed only at an idle agent", isIdle, id);
    if (keys !== ENTER) checkRecovery("a halted agent gets no prompt", countIn(made, id, "halt") === 0, id);
  }

  /** Checks an agent that has been in one trouble since `start`, with no fault since then. */
  function checkNoticed({ id, trouble, activity, usedAt, resetsAt = 0, pane }, { outcome }, start: number) {
    const { type, action } = TROUBLES[trouble];
    const wasTried = recorded.has(id);
    // A usage limit is reported once for all of a program's agents.
    const isFound = outcome.findings.some(
      (finding) => finding.type === type && (type === "agent_limited" || finding.subject.id === id),
    );
    checkRecovery(`an agent that ${trouble} is noticed`, wasTried || isFound, id);
    // A dead agent is resumed only if a run saw it alive, which faults may have prevented.
    if (!action || action === "resume" || resetsAt > start || usedAt >= start || agents.machine.inputs.has(pane.id))
      return;
    if (action !== "halt" && activity === ACTIVITY_FOR[action] && !operators.isQuiet("", start, forge.now, "pause"))
      checkRecovery(`an agent that needs a ${action} gets one`, wasTried, id);
  }

  /** After a halt that failed or was cut short, the next may have to wait, or be left to a person. */
  function checkHalted({ id, trouble, activity, isInUse }: SimulatedAgent) {
    if (trouble !== "overspends" || isInUse || !["working", "interrupted"].includes(activity)) return;
    if (countIn(recorded, id, "halt") > countIn(completed, id, "halt")) return;
    checkRecovery("an agent over its budget is halted, even under a pause", activity === "interrupted", id);
  }

  return {
    afterWrite(write) {
      if (write.method === "writeLog") noteIntent(write);
      else if (write.source === "agents") checkAct(write);
    },

    afterRun(run, faultFreeSince?: number) {
      if (run.wasFaultFree) agents.all.forEach(checkHalted);
      if (faultFreeSince === undefined) return;
      for (const agent of agents.all.values()) {
        const isUnchanged = agent.trouble && agent.changedAt <= faultFreeSince;
        if (isUnchanged && ["working", "stopped", "killed", "interrupted"].includes(agent.activity))
          checkNoticed(agent, run, faultFreeSince);
      }
    },
  };
}
