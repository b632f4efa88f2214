import type { Remark } from "../audit.js";
import type { Setting } from "../session-introspection.js";
import type { Fleet } from "../sessions.js";
import { exhaustion } from "./exhaustion.js";
import { errorRateByEvidence, errorRateByTheLetter, sleepRatio, todoStall } from "./rates.js";
import { waitsOnChild } from "./sleep.js";
import { Family, judgeEach } from "./standing.js";

export function vitals(fleet: Pick<Fleet, "sessions">, { config, settings, now }: Setting): (Remark | undefined)[] {
  const literal = config.rules === "literal";
  const family = new Family(fleet);
  return judgeEach(fleet, now, (session) => {
    const waiting = waitsOnChild(session, family, now);
    return [
      exhaustion(session, settings, literal),
      (literal ? errorRateByTheLetter : errorRateByEvidence)(session, settings["error-percent"]),
      waiting ? undefined : sleepRatio(session, settings["sleep-percent"], settings["sleep-calls"], literal),
      waiting ? undefined : todoStall(session, settings.todos, literal ? 0 : settings["todo-stall-after"], now),
    ];
  });
}
