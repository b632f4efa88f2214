// Says where recovery leaves an agent's findings: which it is answering, and which it has handed to a person.
import type { AgentAttempt, AgentResult, AgentVerdict } from "../../model/agent-recovery.js";
import type { Finding } from "../../model/finding.js";
import { formatTime } from "../../text/format.js";
import { type AgentContext, wasLogLostRecently } from "./context.js";
import { activeHalt, callsOf, hasActedSince, isLoop, isOverBudget, isOverdue, isPending } from "./episode.js";

interface Cycle {
  findings: Finding[];
  results: AgentResult[];
  isKeptIdle: boolean;
  judgedTypes: string[];
}

/** The findings that recovery is answering. A halt fixes nothing, so the finding that led to it always notifies. */
function answeredIds(attempts: AgentAttempt[], { findings, results, isKeptIdle }: Cycle): string[] {
  if (isKeptIdle || attempts.some(({ outcome }) => outcome === "failed")) return [];
  const isUnderWay =
    results.length > 0
      ? results.every(({ outcome }) => ["verified", "requested", "waiting"].includes(outcome))
      : attempts.some(isPending);
  return isUnderWay ? findings.filter((finding) => !isOverBudget(finding)).map(({ id }) => id) : [];
}

/** An interrupted agent shows no trouble any more, so without this a halt or a half-done steer would go unreported. */
function handedOver({ look, log: { attempts }, now }: AgentContext): AgentVerdict["handedOver"] {
  const [halt, last] = [activeHalt(attempts, look), attempts.at(-1)];
  if (halt && !isOverBudget(halt.finding) && halt.outcome === "verified")
    return { finding: halt.finding, summary: "It was halted, since steering did not end its loop. Prompt it to go on" };
  if (!last || isOverBudget(last.finding) || hasActedSince(last, look)) return undefined;
  const { action, finding, outcome, failure = "", calls } = last;
  if (outcome === "failed") return { finding, summary: `An attempt to ${action} it failed. ${failure}` };
  // An answer in words alone is no sign of work, and may say what blocks the agent.
  const hasGivenUp = isLoop(finding) && look.agent.state === "idle" && callsOf(look) <= calls && isOverdue(last, now());
  return hasGivenUp
    ? { finding, summary: "It was steered out of a loop, and has only replied since. Read its answer" }
    : undefined;
}

export function verdictOn(context: AgentContext, cycle: Cycle): AgentVerdict {
  const { look, log } = context;
  const { results, isKeptIdle, judgedTypes } = cycle;
  const answering = answeredIds(log.attempts, cycle);
  const handed = handedOver(context);
  const wasTried = results.some(({ outcome }) => outcome === "planned" || outcome === "failed");
  const isBeingRecovered = wasTried || answering.length > 0 || log.attempts.some(isPending);
  const lostAt = wasLogLostRecently(log, context.now()) ? log.lostAt : undefined;
  return {
    agent: look.agent,
    results,
    answering,
    handedOver: handed && judgedTypes.includes(handed.finding.type) ? handed : undefined,
    isHalted: activeHalt(log.attempts, look) !== undefined && look.agent.state === "idle",
    leaveAlone: isKeptIdle ? "Its agent is halted." : isBeingRecovered ? "Its agent is being recovered." : undefined,
    warning:
      lostAt === undefined
        ? undefined
        : `Its attempt log was found corrupt at ${formatTime(lostAt)}, and is kept with the ending .corrupt. Its earlier attempts are not known, so it gets no prompt for an hour.`,
  };
}
