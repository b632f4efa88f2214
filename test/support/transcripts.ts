// Helpers that write agents' transcript files, and that read sessions from cycle to cycle as the watchdog does.
import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { createSessionPass } from "../../src/fleet/read-sessions.js";
import { emptyProgress, mergeProgress } from "../../src/model/session-progress.js";

export function writeLines(path: string, ...lines: unknown[]) {
  mkdirSync(dirname(path), { recursive: true });
  appendFileSync(
    path,
    lines
      .flat(2)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join(""),
  );
  return path;
}

/** Returns builders for transcript lines as Claude Code writes them. Every line gets the fields in `common`. */
export function claudeLines(common = {}) {
  let count = 0;
  const line = (type: string, more = {}) => ({
    type,
    sessionId: "s1",
    cwd: "/srv/repo",
    gitBranch: "work",
    timestamp: new Date().toISOString(),
    ...common,
    ...more,
  });
  const reply = (block, message = {}, more = {}) =>
    line("assistant", {
      message: { id: `msg_${++count}`, content: [block], stop_reason: "tool_use", ...message },
      ...more,
    });
  const use = (id: string, name: string, input: object) => reply({ type: "tool_use", id, name, input });
  const result = (id: string, content: unknown, is_error = false, more = {}) =>
    line("user", { message: { content: [{ type: "tool_result", tool_use_id: id, content, is_error }] }, ...more });
  const call = (name: string, input: object, output: unknown = "", isError = false, more = {}) => {
    const id = `toolu_${count}`;
    return [use(id, name, input), result(id, output, isError, more)];
  };
  return {
    ...{ line, reply, use, result, call },
    prompt: (content = "Work.", more = {}) => line("user", { message: { content }, ...more }),
    bash: (command: string, output = "", isError = false) => call("Bash", { command }, output, isError),
    say: (text: string, stop_reason: string | null = "end_turn", more = {}) =>
      reply({ type: "text", text }, { stop_reason }, more),
  };
}

const everyEvent = () => (event) => ({ event });

/**
 * Returns a function that reads the sessions for one cycle, and keeps its progress as JSON between calls.
 * That function returns what the first of `audits` received, and under `by` what each audit received. With `steps`,
 * each audit has a reader of its own, as in a workflow job with a step for each audit. The audits in `staysBehind`
 * do not save their progress, so they receive the same events again.
 */
export function sessionCycles(createReader, defaults = {}) {
  let stored = JSON.stringify(emptyProgress());
  return async ({ steps = undefined, audits = Object.keys(steps ?? { a: 0 }), staysBehind = [], ...changes } = {}) => {
    const options = { now: Date.now(), publicIssues: false, repository: "", ...defaults, ...changes };
    const { now, prices = {}, since, repository } = options;
    options.repositories = repository ? [repository] : [];
    options.pricing = { now, prices, since };
    const before = JSON.parse(stored);
    const passOf = (ids, reader) =>
      createSessionPass(reader, Object.fromEntries(ids.map((id) => [id, everyEvent])), before, options);
    const sharedPass = steps ? undefined : passOf(audits, createReader());
    const [by, records] = [{}, [before]];
    for (const id of audits) {
      const pass = sharedPass ?? passOf([id], steps[id]());
      const fleet = await pass.read(id);
      records.push(await pass.progressOf(id, staysBehind.includes(id)));
      const events = fleet.results.map(({ event }) => event);
      const calls = events.flatMap(({ call }) => call ?? []);
      const commands = calls.map(({ command, status }) => (status === "ok" ? command : `${command} (${status})`));
      const reasons = fleet.unchecked.map(({ reason }) => reason).join("\n");
      by[id] = { ...fleet, session: fleet.sessions[0], events, calls, commands, reasons };
    }
    stored = JSON.stringify(mergeProgress(records));
    return { ...by[audits[0]], by, stored };
  };
}
