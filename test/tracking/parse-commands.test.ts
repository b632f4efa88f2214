// Tests which lines of a comment are commands, and what they say.
import { expect, it } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/model/time.js";
import { parseCommands } from "../../src/tracking/commands/parse.js";

const snooze = (duration, subject = undefined) => [{ verb: "snooze", duration, subject }];
const refused = (why) => [{ verb: "refused", why }];

it.each([
  ["/watchdog snooze 1d", snooze(DAY)],
  ["On it.\r\n\r\n/Watchdog SNOOZE 2 Hours\r\nThanks\r\n", snooze(2 * HOUR)],
  ["  /watchdog\u00a0snooze\tfor 1h 30m.", snooze(90 * MINUTE)],
  ["/watchdog snooze 1 day 12 hours PR #12", snooze(36 * HOUR, "PR #12")],
  ["/watchdog snooze 30d 12", snooze(30 * DAY, "12")],
  ["/watchdog snooze 1d tests/a.py::__init__[x*y]", snooze(DAY, "tests/a.py::__init__[x*y]")],
  ["/watchdog snooze 1w\n--\nSent from my phone", snooze(7 * DAY)],
  ["> It is red\n\n/watchdog ack main", [{ verb: "ack", subject: "main" }]],
  ["/watchdog resume\n/watchdog pause 2h", [{ verb: "resume" }, { verb: "pause", duration: 2 * HOUR }]],
  ["/watchdog snooze 999d", refused("too-long")],
  ["/watchdog pause 31 days", refused("too-long")],
  ...["snooze", "snooze 2", "snooze 0h", "snooze -1d", "snooze 1 month", "pause forever"].map((text) => [
    `/watchdog ${text}`,
    refused("bad-duration"),
  ]),
  ...["", " snoze 1d", " pause 2h main", " resume main"].map((text) => [
    `/watchdog${text}`,
    refused("unknown-command"),
  ]),
])("reads %j", async (body, expected) => {
  expect(await parseCommands(body)).toEqual(expected);
});

it.each([
  "> /watchdog ack",
  "> She wrote:\n/watchdog ack",
  "```\n/watchdog ack\n```",
  "````md\n```\n/watchdog ack\n```\n````",
  "~~~\r\n/watchdog ack\r\n",
  "    /watchdog ack",
  "`/watchdog ack`",
  "Try `this:\n/watchdog ack\n` if you like",
  "- Steps:\n\n  /watchdog ack",
  "<!--\n\n/watchdog ack\n\n-->",
  "<pre>\n\n/watchdog ack\n</pre>",
  "<blockquote>\n\n/watchdog ack\n\n</blockquote>",
  "You could write /watchdog ack here",
  "/watchdog.yml is the file",
])("finds no command in %j", async (body) => {
  expect(await parseCommands(body)).toEqual([]);
});
