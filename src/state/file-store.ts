// Keeps state in a file on this machine, and beside it a record of the last digest that was sent to the webhook.
import { VersionedFile } from "../adapters/host/versioned-file.js";
import { ignoreErrors } from "../model/errors.js";
import { parseJson } from "../text/json.js";
import { type SentDigest, sentDigestSchema } from "./schema.js";
import { type DigestRecord, parseState, type StateStore, serializeState } from "./store.js";

const WRITE_ADVICE = "Check the path and its permissions.";

export function fileStore(path: string): StateStore {
  const file = new VersionedFile(path, { name: "state file", writeAdvice: WRITE_ADVICE, parse: parseState });
  return {
    location: path,
    digestRecord: digestRecordIn(`${path}.digest`),

    async read() {
      const text = file.readText();
      return text === undefined ? [] : [text];
    },

    async write(state) {
      // A higher sequence in the file means that an overlapping run has got further, so its state is kept.
      const replace = (): Promise<boolean> =>
        file.replace(serializeState(state), (current) => current.sequence > state.sequence);
      if ((await file.withLock(true, replace)) === undefined) throw file.writeError("another run holds its lock");
      return undefined;
    },
  };
}

function digestRecordIn(path: string): DigestRecord {
  const parse = (text: string): Partial<SentDigest> => sentDigestSchema.safeParse(parseJson(text)).data ?? {};
  const file = new VersionedFile(path, { name: "file", writeAdvice: WRITE_ADVICE, parse });
  return {
    // If the file cannot be read, `sendOnce` says so when a digest is due.
    read: () => sentDigestSchema.safeParse(ignoreErrors(() => file.read())).data,

    async sendOnce(digest, send) {
      const wasSentNow = await file.withLock(true, async () => {
        const earlier = file.readText() ?? "";
        if (parse(earlier).day === digest.day) return false;
        // The record is written first, or a full disk would have the digest sent in every cycle.
        await file.replace(JSON.stringify(digest));
        await send().catch(async (error) => {
          await file.replace(earlier);
          throw error;
        });
        return true;
      });
      if (wasSentNow === undefined) throw file.writeError("another run holds its lock");
      return wasSentNow;
    },
  };
}
