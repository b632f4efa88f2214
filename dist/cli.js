#!/usr/bin/env node
const loadMain = () => import("./lib/index.js");

async function runMain(entry) {
  const failUnfinished = () => {
    throw new Error("the command stopped before it had finished");
  };
  process.once("beforeExit", failUnfinished);
  await (await loadMain())[entry]();
  process.off("beforeExit", failUnfinished);
}

const [command, ...args] = process.argv.slice(2);
const isForPerson = (arg) => ["install", "uninstall", "help", "-h", "--help"].includes(arg);
const isHookEvent = command === "hook" && !args.some(isForPerson);

// Node would exit 1, which means a finding. This covers the hook, and a bundle that cannot be loaded.
process.on("uncaughtException", (error) => {
  try {
    const cause = String(error?.message ?? error).split("\n")[0];
    require("node:fs").writeSync(2, `agent-watchdog: Could not run (${cause}). If reinstalling does not help, please report it.\n`);
  } finally {
    process.exit(isHookEvent ? 0 : command === "cell" ? 4 : 3);
  }
});

if (isHookEvent) require("./hook/index.cjs").hook(loadMain);
else runMain("cli");
