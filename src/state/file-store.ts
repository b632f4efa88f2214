// Keeps state in a file on this machine. Beside it are a record of the last digest that was sent to the webhook and,
// while state cannot be saved, a note of why.
import { rm, writeFile } from "node:fs/promises";
import { VersionedFile } from "../adapters/host/versioned-file.js";
import { attempt, ignoreErrors, isError, messageOf } from "../model/errors.js";
import { parseJson } from "../text/json.js";
import { type SentDigest, type State, sentDigestSchema } from "./schema.js";
import { type DigestRecord, parseState, type StateStore, serializeState } from "./store.js";

const WRITE_ADVICE = "Check the path and its permissions.";

export function fileStore(path: string): StateStore {
  const format = { name: "state file", writeAdvice: WRITE_ADVICE, parse: parseState };
  const file = new VersionedFile(path, format);
  const notePath = `${file.target}.unsaved`;
  const removeNote = (): Promise<void> => rm(notePath, { force: true }).catch(() => {});
  /** The note is made anew, so that nothing is written through a link or to a device. */
  const writeNote = (text: string): Promise<void> =>
    removeNote().then(() => writeFile(notePath, text, { flag: "wx", mode: 0o600 }));

  async function save(state: State): Promise<void> {
    // A higher sequence in the file means that an overlapping run has got further, so its state is kept.
    const replace = (): Promise<boolean> =>
      file.replace(serializeState(state), (current) => current.sequence > state.sequence);
    if ((await file.withLock(true, replace)) === undefined) throw file.writeError("another run holds its lock");
  }

  return {
    location: path,
    digestRecord: digestRecordIn(`${file.target}.digest`),

    async read() {
      const text = file.readText();
      return text === undefined ? [] : [text];
    },

    async write(state) {
      await save(state).catch(async (error) => {
        await writeNote(messageOf(error)).catch(() => {});
        throw error;
      });
      await removeNote();
      return undefined;
    },

    async whyUnsaved() {
      const note = ignoreErrors(() => new VersionedFile(notePath, format).readText());
      // A full disk has room for an empty file, but not for its text.
      if (note !== undefined) return note || file.writeError({ code: "ENOSPC" }).message;
      // A folder that cannot be written holds no note at all, so this tries to write one.
      const tryWriting = (): Promise<void> =>
        writeNote("A run ended before it had saved its state.")
          .finally(removeNote)
          .catch((error) => Promise.reject(file.writeError(error)));
      const result = await attempt(file.withLock(false, tryWriting));
      return isError(result) ? result.message : undefined;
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
