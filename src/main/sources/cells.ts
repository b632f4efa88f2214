import type { CellHost } from "../../model/cell.js";
import type { SourceWiring } from "./wiring.js";

export async function openCells(_wiring: SourceWiring): Promise<CellHost | undefined> {
  return undefined;
}
