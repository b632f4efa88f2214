// Answers Codex's "Hooks need review" dialog as a person would, since Codex runs no hook until that is done.
import { readFileSync } from "node:fs";
import type { Rig } from "./rig.js";

export async function trustHookInCodex(rig: Rig, timeoutMs?: number) {
  const person = rig.start({ name: "trust", program: "codex" });
  function answer() {
    // Codex drops a key that comes just after it has drawn the dialog, so each is sent until it has had its effect.
    const screen = person.screen();
    if (/› 1\. Review hooks/.test(screen)) person.keys("2");
    if (/› 2\. Trust all/.test(screen)) person.keys("Enter");
    return readFileSync(`${rig.env.CODEX_HOME}/config.toml`, "utf8").split("trusted_hash").length > 2;
  }
  await rig.until(answer, "Codex to store the trust", timeoutMs);
  rig.tmux("set-option", "-s", "exit-empty", "off");
  rig.tmux("kill-session", "-t", "=trust");
}
