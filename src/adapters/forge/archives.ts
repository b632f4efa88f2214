// Opens a downloaded artifact or archive of logs, and unpacks its files as streams.
import { isError, messageOf, WatchdogError } from "../../model/errors.js";
import type { ArtifactFile } from "../../model/runs.js";

/** An artifact is a zip archive, except that GitHub serves one of a single file as it is, if it was uploaded that way. */
export async function* filesOfArtifact(name: string, bytes: Uint8Array): AsyncIterable<ArtifactFile> {
  const isBareReport = /\.xml$/i.test(name) && String.fromCharCode(...bytes.subarray(0, 2)) !== "PK";
  if (isBareReport) yield { name, size: bytes.length, read: () => [bytes] };
  else yield* filesOfZip(bytes);
}

/** Yields the files of a zip archive. Only those that are read are unpacked. */
export async function* filesOfZip(bytes: Uint8Array): AsyncIterable<ArtifactFile> {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const { fromBufferPromise } = await import("yauzl");
  try {
    // No file is written, so a path that yauzl would refuse to decode does no harm.
    const zip = await fromBufferPromise(buffer, { decodeStrings: false });
    for await (const entry of zip.eachEntry()) {
      // The stream fails as soon as it is longer than the archive says, so `size` can be trusted as a limit.
      const read = async function* (): AsyncIterable<Uint8Array> {
        try {
          yield* await zip.openReadStreamPromise(entry);
        } catch (error) {
          throw damagedError(error);
        }
      };
      yield { name: String(entry.fileName), size: entry.uncompressedSize, read };
    }
  } catch (error) {
    throw isError(error) ? error : damagedError(error);
  }
}

function damagedError(error: unknown): WatchdogError {
  return new WatchdogError(`Its archive is cut or damaged (${messageOf(error)}). Run the job again.`);
}
