import { groupBy, memoise } from "../model/collections.js";
import { typeOf } from "../model/finding.js";
import { listOf } from "../text/words.js";
import { firstHalf, packedLength, packQuickly } from "./packing.js";
import type { State, Told } from "./schema.js";

/** Something that state can do without, at a cost. None of the costs is to say or do a thing twice. */
interface Ballast {
  name: string;
  content: unknown;
  without(state: State): State;
}

/** Without half of its details or, if they weigh more, without the ids of its commonest type. */
export function lightened(told: Told): Told {
  const { ids, details, crowded } = told;
  const [commonest] = [...groupBy(ids, typeOf)].sort(([, a], [, b]) => b.length - a.length);
  if (!commonest || (details.length > 0 && packedLength(details) > packedLength(ids)))
    return { ...told, details: firstHalf(details) };
  const [type] = commonest;
  return {
    ...told,
    ids: ids.filter((id) => typeOf(id) !== type),
    details: details.filter((finding) => finding.type !== type),
    crowded: [...crowded, type],
  };
}

function ballastOf({ memory, conditions, told, incidents, dispatches }: State): Ballast[] {
  const memories = Object.entries(memory).map(([id, content]): Ballast => {
    const without = (state: State): State => ({ ...state, memory: { ...state.memory, [id]: null } });
    return { name: `what ${id} remembers`, content, without };
  });
  return [
    ...memories,
    {
      name: "how long the least urgent findings have held",
      content: conditions,
      without: (state) => ({ ...state, conditions: Object.fromEntries(firstHalf(Object.entries(conditions))) }),
    },
    {
      name: "some of what the webhook was told",
      content: told && [...told.ids, ...told.details],
      without: (state) => ({ ...state, told: told && lightened(told) }),
    },
    { name: "its own record of dispatches", content: dispatches, without: (state) => ({ ...state, dispatches: [] }) },
    {
      name: "the evidence of incidents that are not filed yet",
      content: incidents.flatMap(({ evidence }) => evidence),
      without: (state) => ({ ...state, incidents: incidents.map((one) => ({ ...one, evidence: [] })) }),
    },
  ];
}

function weightOf(content: unknown): number {
  return content && Object.keys(content).length > 0 ? packQuickly(content).length : 0;
}

/**
 * Packs state into `room` characters, dropping its heaviest part until it fits. Nothing if it cannot, as when the
 * incidents that wait to be filed are too many: those are never dropped.
 */
export function packWithin(state: State, room: number): { packed: string; shed?: string } | undefined {
  const whole = packQuickly(state);
  if (whole.length <= room) return { packed: whole };
  const weigh = memoise(weightOf);
  const names = new Set<string>();
  // The copies of our issues go first and unremarked, since the issues themselves hold the same.
  for (let kept: State = { ...state, issues: [] }; ; ) {
    const [heaviest] = ballastOf(kept)
      .map((one) => ({ ...one, weight: weigh(one.content) }))
      .sort((a, b) => b.weight - a.weight);
    const packed = (heaviest?.weight ?? 0) > room ? undefined : packQuickly(kept);
    if (packed && packed.length <= room) return { packed, shed: kept.shed };
    if (!heaviest?.weight) return undefined;
    names.add(heaviest.name);
    kept = { ...heaviest.without(kept), shed: listOf([...names].sort()) };
  }
}
