// The bundle's one entry. Each stub in dist/ calls one of these, and loads only what it needs.

export async function cli(): Promise<void> {
  const { runCli } = await import("./cli.js");
  // A reader such as `head` may close the pipe early, which is no fault.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
  process.exitCode = await runCli(process.argv.slice(2), {
    env: process.env,
    cwd: process.cwd(),
    interactive: {
      out: process.stdout.isTTY === true,
      err: process.stderr.isTTY === true && process.env.TERM !== "dumb",
    },
    out: (text) => void process.stdout.write(text),
    err: (text) => void process.stderr.write(text),
  });
}

export async function action(step?: string): Promise<void> {
  await (await import("./action/run.js")).runAction(step);
}
