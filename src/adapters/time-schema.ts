// The schema of a time in the data that the adapters store.
import * as z from "zod";

/** A time within the range that `Date` can print. */
export const timeSchema: z.ZodType<number> = z.number().min(-8e15).max(8e15);
