// Keeps state in a file on this machine, and beside it the date of the last digest that was sent to the webhook.
import { VersionedFile } from "../adapters/host/versioned-file.js";
import { parseState, type StateStore, serializeState } from "./store.js";

export function fileStore(path: string): StateStore {
  const writeAdvice = "Check the path and its permissions.";
  const file = new VersionedFile(path, { name: "state file", writeAdvice, parse: parseState });
  return {
    location: path,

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

    async sendDigestOnce(day, send) {
      const record = new VersionedFile(`${path}.digest`, { name: "file", writeAdvice, parse: (text) => ({ text }) });
      const wasSentNow = await record.withLock(true, async () => {
        const lastDay = record.readText() ?? "";
        if (lastDay.trim() === day) return false;
        // The date is written first, or a full disk would have the digest sent in every cycle.
        await record.replace(`${day}\n`);
        await send().catch(async (error) => {
          await record.replace(lastDay);
          throw error;
        });
        return true;
      });
      if (wasSentNow === undefined) throw record.writeError("another run holds its lock");
      return wasSentNow;
    },
  };
}
