import type { History, Machine, Pane, Place, Process, Respawn, View } from "../../model/cell-machine.js";
import { attempt, failed, WatchdogError } from "../../model/errors.js";
import { SECOND } from "../../model/time.js";
import { isBareShell, isEditor, likeness, mightRun } from "../programs.js";
import type { Agent } from "./agent.js";
import { someoneIsTyping } from "./decide.js";
import { type Evidence, type Liveness, livenessOf } from "./liveness.js";
import { known, remembering, type Sight } from "./observe.js";
import { panesOf, withDescendants } from "./panes.js";

/** A cancelled job is killed 10 s after its first signal. */
const BUDGET = 7 * SECOND;
/** An agent has come up once it has stayed alive this long. */
const SETTLE = 2 * SECOND;
const POLL = 400;
const RESPAWNS_KEPT = 100;

export interface Launch {
  command: string;
  folder: string;
}

function seen({ view }: Sight): View {
  if (failed(view)) throw view;
  return view;
}

/** Never this process's own folder, which in a job is a workspace that is about to be deleted. */
function folderFor(sight: Sight, machine: Machine): string {
  const { cell, history } = sight;
  const [first] = panesOf(cell.session, seen(sight));
  return cell.cwd || known(history).agent?.folder || first?.pane.sessionFolder || machine.home;
}

/** Fails if a respawn could not work, before anything is touched. */
export async function prepare(sight: Sight, machine: Machine): Promise<Launch> {
  const { cell } = sight;
  const launch = { command: cell.respawnCmd ?? "", folder: folderFor(sight, machine) };
  await machine.checkLaunch(cell, launch.command, launch.folder, seen(sight).server.state === "up");
  return launch;
}

/** The agent's job and all that it started. A shell that it was started from is spared, with its other jobs. */
function remainsOf({ process, processes }: Agent, view: View): Process[] {
  const job = processes.filter((one) => one.group === process.group && !isBareShell(one));
  const leader = view.processes.get(process.group);
  return withDescendants(leader && isBareShell(leader) ? [process] : job, view);
}

/** The pane of something that still runs, may be the agent after all, and is not ours to end. */
function possibleTwin(sight: Sight): Pane | undefined {
  const { cell, history } = sight;
  const { respawnCmd = "", livenessCmd, processName } = cell;
  const last = known(history).respawns.at(-1);
  const looksLikeIt = (process: Process): boolean =>
    livenessCmd === undefined
      ? !respawnCmd.includes(processName) && mightRun(process, respawnCmd)
      : mightRun(process, respawnCmd) || likeness(process, "claude") > 1;
  return panesOf(cell.session, seen(sight)).find(({ pane, processes }) => {
    const neverShowed = last?.cameUp === false && last.pane?.id === pane.id && last.pane.pid === pane.pid;
    return processes.some(
      (process) => !isEditor(process) && (neverShowed ? !isBareShell(process) : looksLikeIt(process)),
    );
  })?.pane;
}

/** Only a probe can condemn a process that still runs. Without one, nothing is ever ended. */
async function clearTheWay(sight: Sight, machine: Machine): Promise<void> {
  const { cell, agent } = sight;
  if (!agent?.identified) {
    const twin = possibleTwin(sight);
    if (!twin) return;
    const setting = cell.livenessCmd === undefined ? "process-name" : "liveness-cmd";
    throw new WatchdogError(
      `What may be the agent already runs in pane ${twin.id}. Correct ${setting}, or close that pane.`,
    );
  }
  if (someoneIsTyping(sight)) throw new WatchdogError("The agent still runs and someone is typing, so it was left.");
  await machine.end(cell.socket, agent.pane, remainsOf(agent, seen(sight)));
}

function placeFor({ cell, agent, history }: Sight, view: View): Place {
  const panes = panesOf(cell.session, view).map(({ pane }) => pane);
  const dead = panes.filter((pane) => pane.dead);
  const pane =
    dead.find(({ id }) => id === (agent?.pane.id ?? known(history).agent?.pane)) ??
    dead.find(({ startCommand }) => startCommand.includes(cell.processName)) ??
    dead[0];
  return pane ? { kind: "pane", id: pane.id } : { kind: panes.length > 0 ? "window" : "session" };
}

async function probe(
  { cell }: Sight,
  history: History,
  deadline: number,
  machine: Machine,
): Promise<Evidence & Liveness> {
  const within = Math.max(SECOND, deadline - machine.now());
  const answer = cell.livenessCmd ? await attempt(machine.ask(cell.livenessCmd, cell.base, within)) : undefined;
  const evidence = { cell, history, answer, view: await attempt(machine.view(cell.socket)), at: machine.now() };
  return { ...evidence, ...livenessOf(evidence) };
}

/** Gives the pane that it started, or nothing if the server brought the agent along. */
async function start(sight: Sight, { command, folder }: Launch, machine: Machine): Promise<Respawn["pane"]> {
  const { cell } = sight;
  if (seen(sight).server.state === "up") await clearTheWay(sight, machine);
  else {
    await machine.startServer(cell);
    const panes = panesOf(cell.session, await machine.view(cell.socket));
    if (panes.some(({ processes }) => processes.some((process) => !isBareShell(process)))) return undefined;
    await machine.checkLaunch(cell, command, folder, true);
  }
  const view = await machine.view(cell.socket);
  const back = panesOf(cell.session, view).some(({ processes }) =>
    processes.some((process) => cell.livenessCmd === undefined && likeness(process, cell.processName) > 0),
  );
  return back ? undefined : machine.launch(cell, command, folder, placeFor(sight, view));
}

/** Gives the look that found it up. */
async function verify(sight: Sight, history: History, attempted: Respawn, machine: Machine): Promise<Sight> {
  const [launchedAt, deadline] = [machine.now(), attempted.at + BUDGET];
  let alive: Sight | undefined;
  for (;;) {
    await machine.pause(POLL);
    const look = { ...sight, agent: undefined, ...(await probe(sight, history, deadline, machine)) };
    const late = look.at >= deadline;
    // A slow probe that the deadline cut short takes nothing back.
    if (late && alive && failed(look.answer)) return alive;
    alive = look.life === "alive" ? (alive ?? look) : undefined;
    if (alive && (late || look.at - alive.at >= SETTLE)) return look;
    if (alive) continue;
    const { pane } = attempted;
    const exited = pane && !failed(look.view) && !look.view.processes.has(pane.pid);
    // Under a probe, the command may only have asked something else to start the agent.
    if (exited && (sight.answer === undefined || look.at - launchedAt >= SETTLE))
      throw new WatchdogError("respawn-cmd exited at once. Run it by hand to see why.");
    if (late) throw new WatchdogError(`The agent did not come up within ${BUDGET / SECOND} s. Look at its pane.`);
  }
}

/** A2. The attempt is recorded before anything is touched, so it counts towards the breaker whatever happens. */
export async function respawn(sight: Sight, launch: Launch, machine: Machine): Promise<number> {
  const { cell } = sight;
  const before = remembering(sight);
  const last = before.respawns.at(-1);
  // Until another is started, a pane whose agent never showed stays the one to watch.
  const attempted: Respawn = { at: machine.now(), pane: last?.cameUp === false ? last.pane : undefined };
  const history = { ...before, wakes: [], respawns: [...before.respawns, attempted].slice(-RESPAWNS_KEPT) };
  await machine.writeHistory(cell, history);
  const ending = async (): Promise<Sight> => {
    attempted.pane = await start(sight, launch, machine);
    return verify(sight, history, attempted, machine);
  };
  const up = await attempt(ending());
  Object.assign(attempted, { endedAt: machine.now(), cameUp: !failed(up) });
  await machine.writeHistory(cell, failed(up) ? history : remembering(up));
  if (failed(up)) throw up;
  return attempted.at;
}
