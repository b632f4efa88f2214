import * as z from "zod";
import { attempt, failed } from "../../model/errors.js";
import type { Pull } from "../../model/forge.js";
import { MINUTE } from "../../model/time.js";
import type { Context, Readers } from "../audit.js";
import { readFleet } from "../sessions/fleet.js";

/** Reading a day of every session is dear, so it is done for a new push, and otherwise this seldom. */
const READ_AGAIN_AFTER = 30 * MINUTE;
const LINES_KEPT = 6;

/** What the agents' sessions showed of their work on one pull request. */
export interface Tried {
  at: number;
  head: string;
  /** Whether the lines were written for strangers to read. */
  public: boolean;
  lines: string[];
}

export const triedSchema: z.ZodType<Tried> = z.object({
  at: z.number(),
  head: z.string(),
  public: z.boolean(),
  lines: z.array(z.string()),
});

export interface Struggle {
  pull: Pull;
  /** Its failed pushes. */
  shas: string[];
  known?: Tried;
}

/** By pull request number. Sessions that are absent or down leave what was known. */
export async function readTried(
  readers: Readers,
  context: Context<unknown, unknown>,
  struggles: Struggle[],
): Promise<Map<number, Tried | undefined>> {
  if (struggles.length === 0) return new Map();
  const { now } = context;
  // The comment goes on the watched repository, which may be public although the one with our issues is not.
  const repository = await attempt(readers.forge.repository());
  const isPublic = context.publicIssues || failed(repository) || repository.public;
  const tried = new Map(
    struggles.map(({ pull, known }) => [pull.number, known?.public === isPublic ? known : undefined]),
  );
  const current = ({ pull }: Struggle): boolean => {
    const known = tried.get(pull.number);
    return known?.head === pull.head && Math.abs(now - known.at) < READ_AGAIN_AFTER;
  };
  if (struggles.every(current)) return tried;

  const read = async (): Promise<void> => {
    const { sessions } = readers;
    const { effortOf, triedOn } = await import("./efforts.js");
    const { sifted } = await readFleet(sessions, { ...context, publicIssues: isPublic }, undefined, effortOf);
    for (const { pull, shas } of struggles) {
      const found = triedOn(pull, shas, sifted).slice(-LINES_KEPT);
      const lines = found.length > 0 ? found : (tried.get(pull.number)?.lines ?? []);
      tried.set(pull.number, { at: now, head: pull.head, public: isPublic, lines });
    }
  };
  await attempt(read());
  return tried;
}
