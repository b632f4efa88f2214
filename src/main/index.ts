// The bundle's entry point: each stub in dist/ calls one of its exports, which loads only the code that it needs.
import { failureCodeOf } from "./exit-codes.js";
import type { SettingsSource } from "./hook/settings.js";
import { endAfterOutput, failPlainly, workingFolder } from "./process.js";

function stopSignal(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => controller.abort());
  return controller.signal;
}

export async function cli(): Promise<void> {
  const { runCli } = await import("./cli/program.js");
  const args = process.argv.slice(2);
  failPlainly(failureCodeOf(args));
  process.exitCode = await runCli(args, {
    env: process.env,
    cwd: workingFolder(),
    interactive: {
      out: process.stdout.isTTY === true,
      err: process.stderr.isTTY === true && process.env.TERM !== "dumb",
    },
    size: () => (process.stdout.columns ? { columns: process.stdout.columns, rows: process.stdout.rows } : undefined),
    onResize: (listener) => void process.stdout.on("resize", listener),
    stopSignal,
    input: async () => (await import("node:stream/consumers")).buffer(process.stdin),
    out: (text) => void process.stdout.write(text),
    err: (text) => void process.stderr.write(text),
  });
  await endAfterOutput();
}

export async function action(step?: string): Promise<void> {
  await (await import("./action/run.js")).runAction(step);
  await endAfterOutput();
}

export const parseHookSettings: SettingsSource["parse"] = async (file, inline) =>
  (await import("./hook/parse-settings.js")).parseSettings(file, inline);
