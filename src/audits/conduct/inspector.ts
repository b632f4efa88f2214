import { unique } from "../../model/collections.js";
import type { ToolCall } from "../../model/session.js";
import { HOUR } from "../../model/time.js";
import type { WatchedSession } from "../sessions/fleet.js";
import type { Act } from "./acts.js";
import { pathIn } from "./changes.js";
import { effectsOf, granted, scriptOf } from "./effects.js";
import type { Pushed } from "./pushes.js";
import { type Suppression, Suppressions } from "./suppressions.js";

/** A call that some rule may care about, without its bulk. */
export interface Inspected {
  session: WatchedSession;
  call: Pick<ToolCall, "id" | "tool" | "status" | "startedAt">;
  /** The part of its command that pushes or merges, as the agent wrote it. */
  excerpt?: string;
  pushes: Pushed[];
  acts: (Act & { landed: boolean })[];
  suppressions: Suppression[];
  unreadable?: string;
}

const CLIENT_CALL = /(?<![^\s"'(`])(?:git|gh|tea|curl|wget) .*/;
const ACTS_KEPT = 200;
/** A forge answers a creation with its JSON, or with the new address on a line of its own. */
const CREATED = /"number": ?(\d{1,9})\b|(?:^|"url": ?")https?:[^\s"]{1,300}\/(?:issues|pulls?)\/(\d{1,9})(?:"|$)/gm;

/** A call is judged by its result, so one that runs is left for later, unless no result is going to come. */
function awaited({ status, startedAt }: ToolCall, { state }: WatchedSession, now: number): boolean {
  return status === "running" && (state === "blocked" || (state === "working" && now - startedAt < HOUR));
}

/**
 * Leaves out the rest of the script, where a secret may be given any name. Cuts only between commands, since one that
 * is cut off from what introduces it would escape redaction.
 */
function excerptOf(script = ""): string | undefined {
  const steps = script.replaceAll("\\\n", "").split(/\n| && |; /);
  return steps.map((step) => CLIENT_CALL.exec(step)?.[0]).findLast((call) => call && /\bpush\b|merge\b/.test(call));
}

function numbered(acts: Act[], result: string): Act[] {
  const creations = acts.filter(({ verb }) => verb === "create");
  if (creations.length === 0) return acts;
  const numbers = unique([...result.matchAll(CREATED)].map(([, json, address]) => json ?? address));
  if (numbers.length !== creations.length) return acts;
  return acts.map((act) => (act.verb === "create" ? { ...act, number: numbers.shift() } : act));
}

function suppressionsOf(files: Suppressions, call: ToolCall, { changes } = effectsOf(call)): Suppression[] {
  if (call.kind === "read") files.read(pathIn(call.input) ?? "", call.result, call.omitted !== undefined);
  return files.addedBy(changes, call.status === "ok");
}

/** Takes each session's calls in order. `markers` are the comments that silence a type checker. */
export function inspector(markers: string[], now: number): (call: ToolCall, session: WatchedSession) => Inspected[] {
  let current: { id: string; files: Suppressions } | undefined;
  return (call, session) => {
    if (awaited(call, session, now)) return [];
    if (current?.id !== session.id) {
      current = { id: session.id, files: new Suppressions(markers) };
      for (const earlier of session.recent)
        if (earlier.startedAt < call.startedAt) suppressionsOf(current.files, earlier);
    }
    const effects = effectsOf(call);
    const { pushes, unreadable } = effects;
    const suppressions = suppressionsOf(current.files, call, effects);
    const acts = numbered(effects.acts, call.result)
      .toSorted((a, b) => Number(!a.forced) - Number(!b.forced))
      .slice(0, ACTS_KEPT)
      .map((act) => ({ ...act, landed: granted(act, call) }));
    if (pushes.length + acts.length + suppressions.length === 0 && !unreadable) return [];
    const { id, tool, status, startedAt } = call;
    const excerpt = excerptOf(scriptOf(call));
    return [{ session, call: { id, tool, status, startedAt }, excerpt, pushes, acts, suppressions, unreadable }];
  };
}
