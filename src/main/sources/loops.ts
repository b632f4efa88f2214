import type { LoopControl, LoopReader } from "../../model/loop.js";
import type { SourceWiring } from "./wiring.js";

export async function openLoops(
  _wiring: SourceWiring,
): Promise<{ reader: LoopReader; control: LoopControl } | undefined> {
  return undefined;
}
