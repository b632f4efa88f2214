// Tests the config's digest section, as people type it.
import { expect, it } from "vitest";
import { AUDITS, configSchema } from "../../src/audits/registry.js";
import { resolveConfig } from "../../src/config/layers.js";
import { parseLayer } from "../../src/config/load.js";

const schema = configSchema(AUDITS);
const digestOf = (text: string) => resolveConfig(schema, [parseLayer(schema, "test", text)]).digest;

it.each([
  ["7:00", 420],
  ["07:00", 420],
  ['"07:00"', 420],
  ["07:00:00", 420],
  ["0:00", 0],
  ["23:59", 1439],
  ["7am", 420],
  ["7:30 PM", 1170],
  ["12am", 0],
  ["12:15 p.m.", 735],
])("reads at: %s", (text, minutes) => {
  expect(digestOf(`digest:\n  at: ${text}`).at).toBe(minutes);
  expect(digestOf(`digest: { at: ${text}, timezone: utc }`).at).toBe(minutes);
});

it.each(["7", "420", "24:00", "07:60", "7.30", "13pm", "07:00 CET", "0 7 * * *", "[7]"])("refuses at: %s", (text) => {
  expect(() => digestOf(`digest:\n  at: ${text}`)).toThrow(/line 2: digest\.at.*such as 07:00/);
});

it.each([
  ["Berlin", "Europe/Berlin."],
  ["Europe/Berln", "Europe/Berlin."],
  ["America/New York", "America/New_York."],
  ...["BST", "EST", "CET", "UTC+2", "+02:00", "Mars/Olympus"].map((name) => [
    name,
    "Europe/Berlin or America/New_York.",
  ]),
])("refuses the time zone %s, and suggests %s", (name, suggestion) => {
  expect(() => digestOf(`digest:\n  timezone: ${name}`)).toThrow(`in the form Area/City, such as ${suggestion}`);
});

it.each(["UTC", "europe/berlin", "Asia/Kolkata", "Europe/Kyiv", "US/Pacific", "America/Argentina/Buenos_Aires"])(
  "takes the time zone %s, which alone turns nothing on",
  (timezone) => expect(digestOf(`digest: { timezone: ${timezone} }`)).toEqual({ timezone }),
);
