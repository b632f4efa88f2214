import * as z from "zod";
import { WEBHOOK_FORMATS } from "../model/notification.js";
import { list, oneOf, section, severity, span, word } from "./fields.js";

const mention = word()
  .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
  .transform((name) => name.replace(/^@?/, "@"));

export const notifyKeys = {
  notify: section({
    mention: list(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
    "min-severity": severity
      .prefault("high")
      .meta({ default: "high" })
      .describe("The least severe findings that go to the webhook"),
    format: oneOf(WEBHOOK_FORMATS)
      .optional()
      .describe("json, slack, discord or ntfy; without it, json unless the webhook is on one of those services"),
  }).prefault({}),
  "expect-scopes": z
    .record(z.string(), span("90m").unwrap(), "expected scopes and durations, such as { host: 90m }")
    .transform((scopes) => Object.fromEntries(Object.entries(scopes).map(([name, time]) => [name.toLowerCase(), time])))
    .prefault({})
    .describe("Other scopes, and how long each may go without a heartbeat, such as `{ host: 90m }`"),
} as const;
