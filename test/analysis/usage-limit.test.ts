import { expect, test } from "vitest";
import { isUsageOrRateLimit, limitInOutput, usageLimitIn } from "../../src/analysis/usage-limit.js";

const WRITTEN_AT = Date.parse("2026-12-30T22:28:24Z");

test.each([
  ["You've hit your limit · resets 3pm (UTC)", "2026-12-31T15:00Z"],
  ["You've hit your 5-hour limit · resets 10:28pm (UTC)", "2026-12-30T22:28Z"],
  ["You've hit your session limit - resets 12:20am (Europe/Zurich)", "2026-12-30T23:20Z"],
  ["You've hit your limit · resets 12pm (Asia/Kolkata)", "2026-12-31T06:30Z"],
  ["You've hit your weekly limit · resets Jan 3, 7am (America/New_York)", "2027-01-03T12:00Z"],
  ["You've hit your weekly limit · resets Mar 14 at 7am (America/New_York)", "2027-03-14T11:00Z"],
  ["You've hit your 5-hour limit · resets Jan 1, 2027, 10:01am (UTC)", "2027-01-01T10:01Z"],
  ["Weekly limit reached ∙ resets Mon 09:30 (UTC)", "2027-01-04T09:30Z"],
  ["You're out of extra usage · resets 11pm (UTC)", "2026-12-30T23:00Z"],
  ["Claude AI usage limit reached|1798761600", "2027-01-01T00:00Z"],
  ["You've hit your usage limit. Try again in 2 days 1 hour 5 minutes.", "2027-01-01T23:33:24Z"],
  ["5 hour usage limit reached. It will reset in less than a minute.", "2026-12-30T22:29:24Z"],
  ['{"type":"usage_limit_reached","resets_at":1798761600}', "2027-01-01T00:00Z"],
])("reads the reset time of %s", (text, time) => {
  expect(usageLimitIn(text, WRITTEN_AT)).toEqual({ resetsAt: Date.parse(time) });
});

test.each([
  ["try again at 11:28 PM.", new Date(2026, 11, 30, 23, 28)],
  ["try again at Jan 1st, 2027 12:27 AM.", new Date(2027, 0, 1, 0, 27)],
])("Codex's %s is in this machine's zone", (text, time) => {
  const writtenAt = new Date(2026, 11, 30, 20).getTime();
  expect(usageLimitIn(`You’ve hit your usage limit. Upgrade, or ${text}`, writtenAt)?.resetsAt).toBe(time.getTime());
});

test.each(["The usage limit has been reached", "You've hit your limit · resets 3pm (Mars/Olympus)"])(
  "%s is a limit with no known reset",
  (text) => expect(usageLimitIn(text, WRITTEN_AT)).toEqual({}),
);

test.each([
  ["Rate limit reached. Please try again in 30s.", true],
  ["429 Too Many Requests", true],
  ["You've hit your monthly spend limit.", true],
  ["API Error: Server is temporarily limiting requests (not your usage limit) · Rate limited", true],
  ["Approaching usage limit · resets 3pm", false],
  ["Your credit balance is too low", false],
  ["Context limit reached", false],
])("%s is no usage limit", (text, isWaitedOutByLoops) => {
  expect(usageLimitIn(text, WRITTEN_AT)).toBeUndefined();
  expect(isUsageOrRateLimit(text)).toBe(isWaitedOutByLoops);
});

test.each([
  "Claude AI usage limit reached|1800000000",
  "You've hit your limit · resets 3pm (Europe/Berlin)",
  "5-hour limit reached ∙ resets 3pm",
  "Starting\n\u001b[31m[2027-01-31T18:00:00] ERROR: You’ve hit your usage limit. Try again in 4 days.",
  'API Error: 429 {"type":"error","error":{"type":"rate_limit_error","message":"Slow down"}}',
  "anthropic.RateLimitError: Error code: 429 - {'type': 'error', 'error': {'type': 'rate_limit_error'}}",
  "stream error: exceeded retry limit, last status: 429 Too Many Requests",
  "Error: Rate limit reached for gpt-5 in organization org-1",
  "The agent exited with 1: Rate limit exceeded",
])("the output %j reports a limit", (output) => expect(limitInOutput(output)).toBe("reported"));

test.each([
  "FAILED tests/test_api.py::test_rate_limit_exceeded - AssertionError",
  "● limiter › rejects once the rate limit exceeded",
  "test limiter::rate_limit_exceeded ... FAILED",
  "rspec ./spec/api_spec.rb:12 # API blocks when rate limited",
  "1) Rate limit exceeded: answers 429",
  'Error: expected 200 "OK", got 429 "Too Many Requests"',
  "AssertionError: Rate limit exceeded",
  "src/quota.ts(3,1): error TS2304: Cannot find name 'usageLimit'.",
  "Error: Cannot find module '@upstash/ratelimit'",
])("the output %j is about no limit of the agent's", (output) => expect(limitInOutput(output)).toBeUndefined());

test.each([
  "The agent hit a usage limit",
  "Rate limit exceeded banner is shown twice",
  `Three reviews were cut off with "You've hit your session limit"`,
])("the output %j may be about a limit", (output) => expect(limitInOutput(output)).toBe("possible"));
