// Works out which processes run in each tmux pane.
import { groupBy, maxOfKnown, reachableFrom } from "../model/collections.js";
import type { HostSnapshot, Pane, Process } from "../model/machine.js";
import { isInteractiveShell } from "./programs.js";

/** A pane and what runs in it, parents first. */
export interface PaneProcesses {
  pane: Pane;
  processes: Process[];
}

type Index = Record<"byParent" | "byGroup", Map<number, Process[]>> & { byTerminal: Map<string, Process[]> };

/** Many cells share one snapshot, so its processes are indexed only once. */
const indexes = new WeakMap<HostSnapshot["processes"], Index>();

function indexOf({ processes }: Pick<HostSnapshot, "processes">): Index {
  const index = indexes.get(processes) ?? {
    byParent: groupBy(processes.values(), ({ parent }) => parent),
    byGroup: groupBy(processes.values(), ({ group }) => group),
    byTerminal: groupBy(processes.values(), ({ terminal }) => terminal),
  };
  indexes.set(processes, index);
  return index;
}

export function withDescendants(roots: Process[], snapshot: Pick<HostSnapshot, "processes">): Process[] {
  const found = reachableFrom(roots, ({ pid }) => indexOf(snapshot).byParent.get(pid));
  return [...found];
}

/** The pane's process tree, and any orphans, which have lost their parent but keep the pane's group or terminal. */
function processesIn(pane: Pane, snapshot: HostSnapshot): Process[] {
  const { byGroup, byTerminal } = indexOf(snapshot);
  const root = snapshot.processes.get(pane.pid);
  const grouped = byGroup.get(pane.pid) ?? [];
  // A dead pane's pid and terminal may be someone else's by now.
  if (pane.dead) return root ? [] : withDescendants(grouped, snapshot);
  const tree = withDescendants(root ? [root] : [], snapshot);
  return withDescendants([...tree, ...grouped, ...(byTerminal.get(pane.terminal) ?? [])], snapshot);
}

export function allPanes({ server }: HostSnapshot): Pane[] {
  return server.state === "up" ? server.panes : [];
}

export function withProcesses(pane: Pane, snapshot: HostSnapshot): PaneProcesses {
  return { pane, processes: processesIn(pane, snapshot) };
}

export function panesOf(session: string, snapshot: HostSnapshot): PaneProcesses[] {
  return allPanes(snapshot)
    .filter((pane) => pane.session === session)
    .map((pane) => withProcesses(pane, snapshot));
}

/** The processes that get what is typed in the pane. There are none if a shell's prompt would get it. */
export function foregroundOf({ pane, processes }: PaneProcesses): Process[] {
  const foreground = processes.filter((one) => one.foreground && one.terminal === pane.terminal);
  const isAtPrompt = foreground.some((process) => process.pid === process.group && isInteractiveShell(process));
  return pane.dead || isAtPrompt ? [] : foreground.filter((process) => !isInteractiveShell(process));
}

/** Looks in every session, since a window may be shared with another session where someone is attached. */
export function lastTypedAt(panes: PaneProcesses[], snapshot: HostSnapshot): number | undefined {
  const ids = new Set(panes.map(({ pane }) => pane.id));
  return maxOfKnown(...allPanes(snapshot).map(({ id, typedAt }) => (ids.has(id) ? typedAt : undefined)));
}
