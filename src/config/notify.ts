import { list, section, word } from "./fields.js";

const mention = word()
  .refine((name) => /^@?[\w.-]+(?:\/[\w.-]+)?$/.test(name), 'expected an account or team, such as "@ops"')
  .transform((name) => name.replace(/^@?/, "@"));

export const notifyKeys = {
  notify: section({
    mention: list(mention).describe("Who is mentioned on HIGH and CRITICAL findings"),
  }).prefault({}),
} as const;
