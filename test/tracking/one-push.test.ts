// Tests that an agent's push to the default branch alerts once, although its session and the forge both show it.
import { expect, it } from "vitest";
import { WatchdogError } from "../../src/model/errors.js";
import { fleetWorld } from "../audits/agents/support.js";

async function watched(config = "") {
  const world = fleetWorld(`require-pull-requests: true\n${config}`, ["quality-gates", "session-spot-check"]);
  await world.cycle();
  world.waitMinutes(5);
  const head = () => world.forge.commits[0].sha.slice(0, 8);
  return Object.assign(world, {
    /** `land` makes the commits, and returns the head that git reports if that is not the forge's. */
    agentPushes(land: () => string | undefined) {
      const [from, to] = [head(), land() ?? head()];
      const command = "git push origin main";
      const result = `To forge.example:acme/shop.git\n   ${from}..${to}  main -> main`;
      world.start("a", 0).call({ tool: "bash", kind: "shell", input: { command }, command, result });
    },
    commitsFiled: () => world.issuesOf("direct_push_to_master").flatMap(({ body }) => body.match(/(?<=: )By \w+/g)),
  });
}

it.each([
  ["in the same cycle", 5],
  ["once the commits have settled", 1],
])("files the push and not its commits, %s, but does file the commits around it", async (_, minutes) => {
  const world = await watched();
  world.forge.push("By alice");
  world.agentPushes(() => void [1, 2, 3].map(() => world.forge.push("By agent")));
  world.forge.push("By bob");
  for (const wait of [minutes, 5, 5]) {
    world.waitMinutes(wait);
    await world.cycle();
  }
  expect(world.issuesOf("direct_push_command")).toHaveLength(1);
  expect(world.commitsFiled().sort()).toEqual(["By alice", "By bob"]);
});

it("does not file the commit once the push is acknowledged, even after an outage", async () => {
  const world = await watched();
  world.agentPushes(() => void world.forge.push("By agent"));
  world.waitMinutes(5);
  await world.cycle();
  await world.as("alice").editIssue(world.issuesOf("direct_push_command")[0].number, { open: false });
  for (const setup of [
    {},
    {
      reader: () => ({
        firstParentCommits: () => {
          throw new WatchdogError("Down.");
        },
      }),
    },
    {},
  ]) {
    world.waitMinutes(5);
    await world.cycle(setup);
  }
  expect([world.issuesOf("direct_push_command")[0].open, world.commitsFiled()]).toEqual([false, []]);
});

it("files a commit that follows the same head, if the agent's push went to another remote", async () => {
  const world = await watched();
  world.agentPushes(() => "abcdef12");
  world.forge.push("By bob");
  world.waitMinutes(5);
  await world.cycle();
  expect(world.commitsFiled()).toEqual(["By bob"]);
});

it.each([
  "findings: { direct_push_command: false }",
  "findings: { direct_push_command: { severity: medium } }",
  "silences: [{ type: direct_push_command }]",
])("files the commit if the push does not alert, under %s", async (config) => {
  const world = await watched(config);
  world.agentPushes(() => void world.forge.push("By agent"));
  world.waitMinutes(5);
  await world.cycle();
  expect(world.commitsFiled()).toEqual(["By agent"]);
});
