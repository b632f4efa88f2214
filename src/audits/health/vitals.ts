import type { Remark } from "../audit.js";
import type { Setting } from "../session-introspection.js";
import type { SessionFleet } from "../sessions/fleet.js";
import { exhaustion } from "./exhaustion.js";
import { errorRateByEvidence, errorRateByTheLetter, sleepRatio, todoStall } from "./rates.js";
import { waitsOnChild } from "./sleep.js";
import { judgeEach, SessionTree } from "./standing.js";

export function vitals(
  fleet: Pick<SessionFleet, "sessions">,
  { config, settings, now }: Setting,
): (Remark | undefined)[] {
  const literal = config.rules === "literal";
  const tree = new SessionTree(fleet);
  return judgeEach(fleet, now, (session) => {
    const waiting = waitsOnChild(session, tree, now);
    return [
      exhaustion(session, settings, literal),
      (literal ? errorRateByTheLetter : errorRateByEvidence)(session, settings["error-percent"]),
      waiting ? undefined : sleepRatio(session, settings["sleep-percent"], settings["sleep-calls"], literal),
      waiting ? undefined : todoStall(session, settings.todos, literal ? 0 : settings["todo-stall-after"], now),
    ];
  });
}
