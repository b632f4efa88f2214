// Moves state between the forms for one repository and for several, when the list of watched repositories changes.
import { HOST_AUDITS } from "../model/host-audits.js";
import type { WatchScope } from "../model/outcome.js";
import { isSameRepository } from "../model/repository-name.js";
import { emptyState, type History, type State } from "./schema.js";

function memoryOf({ memory }: State, isOfHost: boolean): State["memory"] {
  return Object.fromEntries(Object.entries(memory).filter(([id]) => HOST_AUDITS.includes(id) === isOfHost));
}

/** The parts of state that belong to the whole cycle, and to no repository. */
function sharedParts({ sequence, recent, trend, sessions, digestSent, config, account }: State): Partial<State> {
  return { sequence, recent, trend, sessions, digestSent, config, account };
}

/** A repository's `history`, with the recoveries and the waits between cycles that `host` has recorded. */
function withHostHistory(history: History | undefined, host: History | undefined): History | undefined {
  return history && { ...history, recovered: host?.recovered ?? [], pauses: host?.pauses ?? [] };
}

export function memberState({ members }: State, repository: string): State | undefined {
  return members?.[repository.toLowerCase()];
}

/** Returns the state in the form for `watch`, or `undefined` if it holds nothing of a repository in `watch`. */
export function regroupState(state: State, watch: WatchScope): State | undefined {
  if (state.scope !== watch.scope) return undefined;
  const empty = emptyState(watch);
  if (watch.repositories?.some((name) => isSameRepository(name, state.repository))) {
    const member = { ...state, memory: memoryOf(state, false), sessions: empty.sessions, config: undefined };
    const members = {
      [state.repository.toLowerCase()]: { ...member, history: withHostHistory(state.history, undefined) },
    };
    const history = state.history && { ...state.history, open: [], resolved: [] };
    return { ...empty, ...sharedParts(state), memory: memoryOf(state, true), history, members };
  }
  const member = memberState(state, watch.repository);
  if (!member) return undefined;
  // A member's place in the sessions is under a key of its own, so its audits read the last day again.
  const sessions = { ...state.sessions, audits: {} };
  const memory = { ...member.memory, ...memoryOf(state, true) };
  return {
    ...member,
    ...sharedParts(state),
    sessions,
    memory,
    history: withHostHistory(member.history, state.history),
  };
}
