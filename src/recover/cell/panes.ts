import type { Pane, Process, View } from "../../model/cell-machine.js";
import { groupBy } from "../../model/collections.js";
import { isBareShell } from "../programs.js";

/** A pane and what runs in it, parents first. */
export interface Occupied {
  pane: Pane;
  processes: Process[];
}

type Index = Record<"byParent" | "byGroup", Map<number, Process[]>> & { byTerminal: Map<string, Process[]> };

/** Many cells look at one listing. */
const indexes = new WeakMap<View["processes"], Index>();

function indexOf({ processes }: Pick<View, "processes">): Index {
  const index = indexes.get(processes) ?? {
    byParent: groupBy(processes.values(), ({ parent }) => parent),
    byGroup: groupBy(processes.values(), ({ group }) => group),
    byTerminal: groupBy(processes.values(), ({ terminal }) => terminal),
  };
  indexes.set(processes, index);
  return index;
}

export function withDescendants(roots: Process[], view: Pick<View, "processes">): Process[] {
  const found = new Set(roots);
  for (const { pid } of found) for (const child of indexOf(view).byParent.get(pid) ?? []) found.add(child);
  return [...found];
}

/** An orphan has lost its parent, but keeps the pane's process group or terminal. */
function processesIn(pane: Pane, view: View): Process[] {
  const { byGroup, byTerminal } = indexOf(view);
  const root = view.processes.get(pane.pid);
  const grouped = byGroup.get(pane.pid) ?? [];
  // A dead pane's pid and terminal may be someone else's by now.
  if (pane.dead) return root ? [] : withDescendants(grouped, view);
  const tree = withDescendants(root ? [root] : [], view);
  return withDescendants([...tree, ...grouped, ...(byTerminal.get(pane.terminal) ?? [])], view);
}

export function allPanes({ server }: View): Pane[] {
  return server.state === "up" ? server.panes : [];
}

export function panesOf(session: string, view: View): Occupied[] {
  return allPanes(view)
    .filter((pane) => pane.session === session)
    .map((pane) => ({ pane, processes: processesIn(pane, view) }));
}

/** What has the keyboard, unless that is a shell's prompt. */
export function foregroundOf({ pane, processes }: Occupied): Process[] {
  const front = processes.filter(({ foreground, terminal }) => foreground && terminal === pane.terminal);
  const atPrompt = front.some((process) => process.pid === process.group && isBareShell(process));
  return pane.dead || atPrompt ? [] : front.filter((process) => !isBareShell(process));
}

/** A window may be shared with other sessions, where someone else may be attached. */
export function lastTyping(panes: Occupied[], view: View): number | undefined {
  const ids = new Set(panes.map(({ pane }) => pane.id));
  const times = allPanes(view).flatMap(({ id, typedAt }) => (ids.has(id) && typedAt !== undefined ? [typedAt] : []));
  return times.length > 0 ? Math.max(...times) : undefined;
}
