import { absolutePath } from "../../adapters/host/paths.js";
import type { CellHost } from "../../model/cell.js";
import type { SourceWiring } from "./wiring.js";

export async function openCells({ options, env, cwd, inJob }: SourceWiring): Promise<CellHost | undefined> {
  if (options.cells === undefined) return undefined;
  const [{ readCellsFile }, { localMachine }, { cellHost }] = await Promise.all([
    import("../../adapters/host/cell-settings.js"),
    import("../../adapters/host/machine.js"),
    import("../../recover/cells.js"),
  ]);
  const cells = await readCellsFile(absolutePath(options.cells, cwd, env.HOME), env);
  const echo = (line: string): unknown => process.stderr.write(line);
  return cellHost(cells, localMachine(env, inJob, echo));
}
