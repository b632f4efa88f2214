// Parses the hook's config with the whole schema. The hook's own bundle leaves this to the main one.
import { hookSettingsOf } from "../../config/hook.js";
import { isError } from "../../model/errors.js";
import type { RepositoryFile } from "../../model/forge.js";
import { configOf, fileLayer } from "../load-config.js";
import type { ParsedSettings } from "./settings.js";

export async function parseSettings(
  file: RepositoryFile | undefined,
  inline: string | undefined,
): Promise<ParsedSettings> {
  try {
    const given = inline === undefined ? undefined : { path: "--config", content: Buffer.from(inline) };
    return { settings: hookSettingsOf(configOf([await fileLayer(file), await fileLayer(given)])) };
  } catch (error) {
    if (isError(error)) return { problem: error.message };
    throw error;
  }
}
