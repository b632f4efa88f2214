import { MemorySessions } from "../../../src/adapters/memory/sessions.js";
import { world } from "../../support/world.js";

export const MINUTE = 60_000;

/** The real cycle over sessions in memory. `start` begins a session that many minutes ago. */
export function fleetWorld(config = "", only = ["supervisor-health", "session-introspection"]) {
  const w = world(config);
  const sessions = new MemorySessions();
  const { cycle } = w;
  return Object.assign(w, {
    sessions,
    ago: (minutes: number) => w.forge.now - minutes * MINUTE,
    start: (id = "a", minutes = 10, facts = {}) => sessions.start(id, w.forge.now - minutes * MINUTE, facts),
    cycle: (setup = {}) => cycle({ only, sessions, ...setup }),
  });
}

/** What one cycle finds in a single session that `script` writes, and that was active just now. */
export async function verdictOn(script, config = "", only = undefined) {
  const w = fleetWorld(config, only);
  const session = w.start("a", 0, { title: "worker" });
  script(session, w);
  w.forge.now = Math.max(w.forge.now, session.session.lastActiveAt);
  const { findings } = await w.cycle();
  return { types: findings.map(({ type }) => type).sort(), findings };
}

export const running = (command: string) => ({
  tool: "bash",
  kind: "shell",
  input: { command },
  command,
  status: "running",
});

export const grep = (session, pattern: string, result = "No files found") =>
  session.call({ tool: "grep", kind: "search", input: { pattern }, result });

export const WORDS =
  "oak elm fir ash yew bay box fig lime pine pear plum teak palm beech birch cedar hazel larch maple".split(" ");
