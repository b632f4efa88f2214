import * as z from "zod";
import { section } from "../config/fields.js";
import { NotApplicable } from "../model/errors.js";
import { type Audit, judgement } from "./audit.js";

export const labelsAndLinks: Audit = {
  id: "labels-and-links",
  description: "Not built yet",
  settings: section({}),
  memory: z.null(),
  rules: {},
  gather: () => Promise.reject(new NotApplicable("It is not built yet.")),
  judge: () => judgement([], null),
};
