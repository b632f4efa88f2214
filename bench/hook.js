// Measures how long an agent waits for the hook before and after a call, as a multiple of an empty Node script's time,
// and whether that grows with the session. It gives CPU time too, which a busy machine disturbs less.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable, record } from "./table.js";

const ROUNDS = 31;
const TARGET = { before: 2.5, after: 4, growth: 1.15 };
const MB = 1_000_000;
const CLI = join(import.meta.dirname, "../dist/cli.js");
const home = mkdtempSync(join(tmpdir(), "watchdog-bench-"));
const [shop, env] = [join(home, "shop"), { HOME: home, PATH: process.env.PATH }];
const inLetters = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
const outputOf = (n) => `PASS src/${inLetters(n)}.test.ts\n`.repeat(80);

/** The lines that each program writes when a session starts, when it makes a call, and when the call ends. */
const FORMATS = {
  claude: {
    start: (sessionId) => [{ type: "user", sessionId, cwd: shop, message: { role: "user", content: "Fix the cart." } }],
    call: (sessionId, id, command) => {
      const content = [{ type: "tool_use", id, name: "Bash", input: { command } }];
      const usage = { input_tokens: 10, output_tokens: 5 };
      const message = { id: `msg_${id}`, role: "assistant", model: "claude-sonnet-4-5", content, usage };
      return { type: "assistant", sessionId, requestId: `req_${id}`, message };
    },
    result: (sessionId, id, content) => ({
      type: "user",
      sessionId,
      message: { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] },
    }),
  },
  codex: {
    start: (id) => [{ type: "session_meta", payload: { id, cwd: shop } }],
    call: (_, id, cmd) => ({
      type: "response_item",
      payload: { type: "function_call", name: "exec_command", call_id: id, arguments: JSON.stringify({ cmd }) },
    }),
    result: (_, id, text) => ({
      type: "response_item",
      payload: { type: "function_call_output", call_id: id, output: `Process exited with code 0\nOutput:\n${text}` },
    }),
  },
};

/** Writes a healthy session of about this size. `next` adds a call to it, and returns the events around that call. */
function startSession(name, bytes, program = "claude") {
  const [format, path] = [FORMATS[program], join(home, `${program === "codex" ? "rollout-" : ""}${name}.jsonl`)];
  const toText = (...lines) => lines.map((line) => `${JSON.stringify({ timestamp: new Date(), ...line })}\n`).join("");
  const testCommand = (n) => `npm test -- src/${inLetters(n)}.test.ts 2>&1 | tail -80`;
  let [calls, text] = [0, toText(...format.start(name))];
  for (; text.length < bytes; calls++)
    text += toText(
      format.call(name, `c${calls}`, testCommand(calls)),
      format.result(name, `c${calls}`, outputOf(calls)),
    );
  writeFileSync(path, text);

  return (command = testCommand(calls)) => {
    const [id, stdout] = [`c${calls}`, outputOf(calls++)];
    const call = { tool_name: "Bash", tool_input: { command }, tool_use_id: id };
    const event = {
      session_id: name,
      transcript_path: path,
      cwd: shop,
      ...call,
      ...(program === "codex" && { turn_id: "t" }),
    };
    appendFileSync(path, toText(format.call(name, id, command)));
    return {
      before: { ...event, hook_event_name: "PreToolUse" },
      after: {
        ...event,
        hook_event_name: "PostToolUse",
        tool_response: program === "codex" ? stdout : { stdout, stderr: "" },
      },
      end: () => appendFileSync(path, toText(format.result(name, id, stdout))),
    };
  };
}

/** The CPU time of the child processes that have ended, in ms. Linux counts it in steps of 10, so only a mean is exact. */
function childCpuTime() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1).split(" ");
  return 10 * (Number(fields[13]) + Number(fields[14]));
}

function timeNode(args, event, expected = /^$/) {
  const options = { cwd: shop, env, input: JSON.stringify(event), encoding: "utf8" };
  const [cpuAtStart, start] = [childCpuTime(), performance.now()];
  const { stdout, stderr } = spawnSync(process.execPath, args, options);
  const time = { elapsed: performance.now() - start, cpu: childCpuTime() - cpuAtStart };
  if (stderr || !expected.test(stdout)) throw new Error(`${args.join(" ")} printed: ${stdout}${stderr}`);
  return time;
}

/** Returns a function that makes one call, and gives the hook's times before and after it. */
function scenario(next, { command, flags = [], isRefused = false } = {}) {
  return (round) => {
    const { before, after, end } = next(command?.(inLetters(round)));
    const args = [CLI, "hook", ...flags];
    const times = {
      before: timeNode(args, before, isRefused ? /"deny"/ : undefined),
      after: isRefused ? undefined : timeNode(args, after),
    };
    end();
    return times;
  };
}

try {
  mkdirSync(shop);
  execFileSync("git", ["init", "-q", "-b", "main"], { cwd: shop, env });
  writeFileSync(join(home, "empty.cjs"), "");
  writeFileSync(join(home, "plain.yml"), "hook: { deny: [direct-push, no-verify] }\n");
  writeFileSync(join(home, "budget.yml"), "budgets: { session: 1000 }\n");
  const large = (name, program) => startSession(name, 50 * MB, program);
  const withConfig = (name) => ({ flags: ["--config-file", join(home, name)] });
  const scenarios = {
    "a test run": scenario(large("tests")),
    "a test run, in Codex": scenario(large("codex", "codex")),
    "a git commit": scenario(large("commits"), { command: (word) => `git add -A && git commit -m "Fix ${word}"` }),
    "a bare git push, refused": scenario(large("pushes"), {
      command: (word) => `git push -o ${word}`,
      isRefused: true,
    }),
    "a test run, with a config": scenario(large("config"), withConfig("plain.yml")),
    "a test run, with a budget": scenario(large("budget"), withConfig("budget.yml")),
  };
  const short = scenario(startSession("short", MB / 2));

  // The runs take turns, so that a busy moment on the machine slows them all alike.
  const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
    empty: { before: timeNode([join(home, "empty.cjs")], {}) },
    short: short(round),
    ...Object.fromEntries(Object.entries(scenarios).map(([name, run]) => [name, run(round)])),
  }));
  const timeOf = (name, phase) => ({
    elapsed: median(rounds.map((round) => round[name][phase].elapsed)),
    cpu: rounds.reduce((total, round) => total + round[name][phase].cpu, 0) / ROUNDS,
  });
  const compare = (label, time, base, target) => {
    record(label, time.elapsed / base.elapsed, target);
    record("  in CPU time", time.cpu / base.cpu, target);
  };
  const empty = timeOf("empty", "before");
  compare("an empty script, ms", empty, { elapsed: 1, cpu: 1 });
  for (const phase of ["before", "after"]) {
    for (const name of Object.keys(scenarios).filter((one) => rounds[0][one][phase])) {
      const target = name.includes("budget") ? undefined : TARGET[phase];
      compare(`${phase} ${name}, times that`, timeOf(name, phase), empty, target);
    }
    const [long, brief] = [timeOf("a test run", phase), timeOf("short", phase)];
    compare(`${phase} a call: 50 MB of transcript against 0.5 MB`, long, brief, TARGET.growth);
  }
} finally {
  rmSync(home, { recursive: true });
}
printTable();
