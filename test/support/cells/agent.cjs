// A stand-in agent: node agent.cjs RECORD [MODE]. Like a real one, it takes the terminal raw and asks for bracketed paste.
// On SIGUSR2 it runs the script RECORD.child on its terminal, as an agent does with an editor.
const { spawnSync } = require("node:child_process");
const { appendFileSync, writeFileSync } = require("node:fs");

const [record, mode] = process.argv.slice(2);
// biome-ignore lint/suspicious/noControlCharactersInRegex: these mark the start and end of a paste
const PASTE_CODES = /\x1b\[20[01]~/g;
const DIALOG = "Do you want to proceed?\r\n❯ 1. Yes\r\n  2. No\r\n";
const RULE = "─".repeat(40);
/** Each ends with the cursor after the prompt mark. */
const PROMPTS = { asks: DIALOG, boxed: `${RULE}\r\n\r\n${RULE}\x1b[A\r❯ ` };
const prompt = PROMPTS[mode] ?? "> ";

if (mode === "stubborn") for (const signal of ["SIGHUP", "SIGTERM"]) process.on(signal, () => {});
process.stdin.setRawMode(true).on("error", () => {});
process.stdout.on("error", () => {});
process.stdin.on("data", (bytes) => {
  appendFileSync(`${record}.typed`, bytes);
  const text = String(bytes).replace(PASTE_CODES, "").replaceAll("\x1b", "");
  if (mode === "asks-late") process.stdout.write(`\r\n${DIALOG}`);
  else if (mode !== "silent") process.stdout.write(text.replaceAll("\r", `\r\n\r\n${prompt}`));
});
process.on("SIGUSR2", () => {
  process.stdin.setRawMode(false);
  process.stdout.write("\x1b[?2004l\r\n\r\n");
  spawnSync("/bin/sh", [`${record}.child`], { stdio: "inherit" });
});
// It ends by itself if a test forgets it.
setTimeout(() => process.exit(), 300_000);

writeFileSync(`${record}.json`, JSON.stringify({ env: process.env, cwd: process.cwd() }));
process.stdout.write(`\x1b[?2004hPANE-TEXT\r\n${prompt}`, () => appendFileSync(`${record}.pids`, `${process.pid}\n`));
