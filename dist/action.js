const loadMain = () => import("./lib/index.js");

async function runMain(entry) {
  const failUnfinished = () => {
    throw new Error("the command stopped before it had finished");
  };
  process.once("beforeExit", failUnfinished);
  await (await loadMain())[entry]();
  process.off("beforeExit", failUnfinished);
}

runMain("action");
