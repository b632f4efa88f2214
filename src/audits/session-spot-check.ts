import * as z from "zod";
import { list, section, word } from "../config/fields.js";
import { type Audit, judgement } from "./audit.js";
import { type Guarded, knownBranchSchema, readGuarded } from "./conduct/branch.js";
import {
  breachesIn,
  DEFAULT_SUPPRESSIONS,
  pushesElsewhere,
  pushesInDoubt,
  spotRules,
  unreadCommands,
} from "./conduct/breaches.js";
import type { Inspected } from "./conduct/inspector.js";
import { readCalls, unmoved } from "./conduct/read.js";
import { bookmarkSchema, type SessionFleet } from "./sessions/fleet.js";

const settings = section({
  suppressions: list(word())
    .prefault(DEFAULT_SUPPRESSIONS)
    .meta({ default: DEFAULT_SUPPRESSIONS })
    .describe("The comments that an agent may not add to a source file, by their first words"),
});

export type SpotSettings = z.output<typeof settings>;

const memory = z.object({ bookmark: bookmarkSchema, branch: knownBranchSchema.optional() });

interface Facts {
  fleet: SessionFleet<Inspected>;
  guarded: Guarded;
}

export const sessionSpotCheck: Audit<SpotSettings, Facts, z.output<typeof memory>> = {
  id: "session-spot-check",
  description: "No agent forces a merge, pushes to the default branch or silences the type checker",
  watches: ["sessions"],
  settings,
  memory,
  rules: spotRules,

  async gather(readers, context) {
    const fleet = await readCalls(readers, context, context.memory?.bookmark, context.settings.suppressions);
    return { fleet, guarded: await readGuarded(readers, context, context.memory?.branch) };
  },

  judge({ fleet, guarded }, { memory, now }) {
    const calls = fleet.sifted;
    const doubts = pushesInDoubt(calls, guarded);
    const remarks = [
      ...breachesIn(calls, guarded),
      ...doubts,
      ...pushesElsewhere(calls),
      ...unreadCommands(calls),
      ...fleet.unchecked,
    ];
    const bookmark = doubts.length > 0 ? unmoved(memory?.bookmark, now) : fleet.bookmark;
    return { ...judgement(remarks, { bookmark, branch: guarded.known }), listing: { sessions: fleet.rows } };
  },
};
