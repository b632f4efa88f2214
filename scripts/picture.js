// Draws docs/report.png, the README's picture of the demo's summary. Needs Chromium, and a font with emoji.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import MarkdownIt from "markdown-it";

const FINDINGS_SHOWN = 3;
const STYLE = `
  body { font: 14px/1.45 system-ui, sans-serif; color: #1f2328; margin: 20px 28px; }
  main { display: grid; grid-template-columns: 1fr 1fr; gap: 36px; }
  h2 { border-bottom: 1px solid #d1d9e0; padding-bottom: 6px; } h3, h4 { margin: 16px 0 8px; } p, ul { margin: 6px 0; }
  a { color: #0969da; text-decoration: none; } code { background: #eff1f3; border-radius: 4px; padding: 1px 4px; font-size: 11px; }
  table { border-collapse: collapse; font-size: 13px; } td, th { border: 1px solid #d1d9e0; padding: 3px 9px; text-align: left; }`;

// The demo's night ends now, so the clock is set to the morning of the README's other samples.
const clock = `data:text/javascript,Date.now=()=>${Date.parse("2027-01-05T07:00:00Z")}`;
const demo = ["--import", clock, "dist/cli.js", "demo", "--format", "markdown"];
const summary = execFileSync(process.execPath, demo, { encoding: "utf8" });
const [head, findings, ...sections] = summary.split(/^(?=### )/m);
const html = (parts) => new MarkdownIt({ html: true }).render(parts.join(""));
const left = html(findings.split(/^(?=#### )/m).slice(0, FINDINGS_SHOWN + 1));
const right = html(sections.filter((section) => /^### (?:Agents|Loops|Cells)/.test(section)));

const folder = mkdtempSync(join(tmpdir(), "watchdog-picture-"));
const page = join(folder, "report.html");
writeFileSync(
  page,
  `<meta charset="utf-8"><style>${STYLE}</style>${html([head])}<main><div>${left}</div><div>${right}</div></main>`,
);
const offline = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
];
const picture = [`--screenshot=${resolve("docs/report.png")}`, "--window-size=1600,790", "--hide-scrollbars"];
execFileSync(
  "chromium",
  ["--headless", "--no-sandbox", "--disable-gpu", `--user-data-dir=${folder}`, ...offline, ...picture, page],
  { stdio: "ignore" },
);
rmSync(folder, { recursive: true, force: true });
