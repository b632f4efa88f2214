import * as z from "zod";
import { section } from "../config/fields.js";
import { NotApplicable } from "../model/errors.js";
import { type Audit, judgement } from "./audit.js";

export const ticketStates: Audit = {
  id: "ticket-states",
  description: "Not built yet",
  settings: section({}),
  memory: z.null(),
  rules: {},
  gather: () => Promise.reject(new NotApplicable("It is not built yet.")),
  judge: () => judgement([], null),
};
