import { appendFileSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { readFleet } from "../../src/audits/sessions/fleet.js";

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

/** Lines as Claude Code writes them. */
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

/** One audit's view, cycle after cycle, with its bookmark passing through JSON as state does. */
export function follower(newReader, scene = {}) {
  let bookmark: string | undefined;
  return async (changes = {}) => {
    const whole = { now: Date.now(), publicIssues: false, watch: { repository: "" }, ...scene, ...changes };
    const fleet = await readFleet(newReader(), whole, bookmark && JSON.parse(bookmark), (call) => [call]);
    bookmark = JSON.stringify(fleet.bookmark);
    const commands = fleet.sifted.map(({ command, status }) => (status === "ok" ? command : `${command} (${status})`));
    const reasons = fleet.unchecked.map(({ reason }) => reason).join("\n");
    return { ...fleet, session: fleet.sessions[0], commands, reasons, stored: bookmark };
  };
}
