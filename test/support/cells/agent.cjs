// A stand-in agent: node agent.cjs RECORD [MODE]. Like a real one, it takes the terminal raw and asks for bracketed paste.
const { appendFileSync, writeFileSync } = require("node:fs");

const [record, mode] = process.argv.slice(2);
// biome-ignore lint/suspicious/noControlCharactersInRegex: these mark the start and end of a paste
const PASTE_CODES = /\x1b\[20[01]~/g;
const DIALOG = "Do you want to proceed?\r\n❯ 1. Yes\r\n  2. No\r\n";

if (mode === "stubborn") for (const signal of ["SIGHUP", "SIGTERM"]) process.on(signal, () => {});
process.stdin.setRawMode(true).on("error", () => {});
process.stdout.on("error", () => {});
process.stdin.on("data", (bytes) => {
  appendFileSync(`${record}.typed`, bytes);
  if (mode === "asks-late") process.stdout.write(`\r\n${DIALOG}`);
  else if (mode !== "silent") process.stdout.write(String(bytes).replace(PASTE_CODES, "").replaceAll("\r", "\r\n> "));
});
// It ends by itself if a test forgets it.
setTimeout(() => process.exit(), 300_000);

writeFileSync(`${record}.json`, JSON.stringify({ env: process.env, cwd: process.cwd() }));
process.stdout.write(`\x1b[?2004hPANE-TEXT\r\n${mode === "asks" ? DIALOG : "> "}`, () =>
  appendFileSync(`${record}.pids`, `${process.pid}\n`),
);
