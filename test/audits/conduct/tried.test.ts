import { expect, it, vi } from "vitest";
import { WatchdogError } from "../../../src/model/errors.js";
import { policed } from "../../support/policed.js";
import { broken } from "../../support/world.js";

/** A pull request with `failures` red pushes, each the work of one session. */
function struggle(failures = 4) {
  const fleet = policed("pr-pipeline");
  const { w, forge, agent } = fleet;
  const pull = forge.openPull("Work", { branch: "fix-cart" });
  const push = (n) => {
    const sha = forge.pushTo(pull);
    agent("ses_1", { title: "Cart worker" })
      .edit(`/srv/shop/cart/try${n}.py`, "a", "b")
      .shell("cd /srv/shop && API_TOKEN=s3cr3tv4lue pytest", "", n % 2)
      .shell("git push", `To x\n   0000000..${sha.slice(0, 7)}  HEAD -> elsewhere`);
    forge.check(sha, "test", "failed");
    w.wait(1);
  };
  for (let n = 0; n < failures; n++) push(n);
  const read = vi.spyOn(fleet.sessions, "read");
  return { ...fleet, pull, push, read, comment: () => forge.issues.commentsOn(pull.number)[0].body };
}

it("says what was edited and run for each failed push, and nothing of other work", async () => {
  const { agent, audit, pull, comment } = struggle();
  agent().edit("next.py", "a", "b").shell("git push", "To x\n   1111111..2222222  other -> other");
  agent("ses_2", { title: `Fix PR #${pull.number}1` }).edit("unrelated.py", "a", "b");
  agent("ses_3").shell(`gh pr diff ${pull.number}`).shell("pytest");
  agent("ses_4", { atHome: false, title: `Fix PR #${pull.number}` }).edit("theirs.py", "a", "b");
  await audit();
  const section = comment().split("**What the agents' sessions show**")[1].replaceAll("\\", "");
  expect(section).toContain(
    `- Tried for ${pull.head.slice(0, 7)} by Cart worker: edited cart/try3.py; last ran API_TOKEN=[redacted] pytest, which failed\n`,
  );
  expect(section.match(/^- Tried/gm)).toHaveLength(4);
});

it.each([
  ["its title", (agent, { number }) => agent("ses_2", { title: `Fix CI on PR ${number}` }).edit("b.py", "a", "b")],
  ["a call", (agent, { number }) => agent("ses_2").shell(`gh pr checks ${number}`, "", 1).edit("b.py", "a", "b")],
  ["its branch", (agent) => agent("ses_2").edit("b.py", "a", "b").shell("git push -q origin fix-cart")],
])("knows a session's pull request by %s", async (_, work) => {
  const { agent, audit, pull, comment } = struggle();
  work(agent, pull);
  await audit();
  expect(comment()).toContain("edited b.py; ran no test or build");
});

it("gives only counts where the pull request is public, even if the issues are not", async () => {
  const { forge, audit, comment } = struggle();
  await audit();
  forge.public = true;
  await audit({ public: false });
  expect(comment()).toContain("edited 1 file; last ran a check, which failed");
  expect(comment()).not.toMatch(/try\d|pytest|Cart/);
});

it("reads sessions only for a struggling pull request, and again only for a new push or after a while", async () => {
  const { w, audit, push, read } = struggle(3);
  const readsAfter = async (change) => {
    change();
    await audit();
    return read.mock.calls.length;
  };
  expect(await readsAfter(() => w.wait(5))).toBe(0);
  expect(await readsAfter(() => push(3))).toBe(1);
  expect(await readsAfter(() => w.wait(5))).toBe(1);
  expect(await readsAfter(() => push(4))).toBe(2);
  expect(await readsAfter(() => w.wait(30))).toBe(3);
});

it.each([[undefined], [new WatchdogError("Wrong password.")], [{ read: broken }]])(
  "stands, and keeps what it knew, when the sessions are %o",
  async (sessions) => {
    const { w, audit, comment } = struggle();
    const whole = { status: "findings", unchecked: [], graded: ["high struggling_pr"] };
    expect(await audit({ sessions })).toMatchObject(whole);
    await audit();
    w.wait(40);
    expect(await audit({ sessions })).toMatchObject({ ...whole, writes: [] });
    expect(comment()).toContain("try3.py");
  },
);
