// Separates the text of a pane that was captured with its colours and styles from the hints in it.
import type { Screen } from "../../model/screen.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the codes for styles, links and character sets
const PIECE = /\x1b\[([\d;:]*)m|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|[\x0e\x0f]|([^\x0e\x0f\x1b]+)/g;
/** One parameter of a style code. The numbers of a colour belong to it, and are not styles. */
const STYLE_PARAMETER = /[345]8;(?:5;\d+|2;\d+;\d+;\d+)|[^;]+/g;

type Style = { isDim: boolean; isInverse: boolean };
const PLAIN: Style = { isDim: false, isInverse: false };
const STYLE_CHANGES: Record<string, Partial<Style>> = {
  0: PLAIN,
  2: { isDim: true },
  7: { isInverse: true },
  22: { isDim: false },
  27: { isInverse: false },
};

function styledRuns(capture: string): (Style & { text: string })[] {
  const style = { ...PLAIN };
  return [...capture.matchAll(PIECE)].flatMap(([, code, text]) => {
    if (code !== undefined)
      for (const parameter of code.match(STYLE_PARAMETER) ?? ["0"]) Object.assign(style, STYLE_CHANGES[parameter]);
    return text === undefined ? [] : [{ ...style, text }];
  });
}

/** Parses the output of `capture-pane -e`. */
export function parseCapture(capture: string): Pick<Screen, "rows" | "rowsWithoutHints"> {
  const runs = styledRuns(capture);
  const withoutHints = runs.map(({ text, isDim, isInverse }, index) => {
    const next = runs[index + 1];
    // A program that draws its own cursor inverts the first letter of the hint, and does not dim it.
    const startsHint = isInverse && text.length === 1 && next?.isDim && /^.*\S/.test(next.text);
    return isDim || startsHint ? text.replace(/[^\n]/g, " ") : text;
  });
  const rowsOf = (texts: string[]): string[] => texts.join("").split("\n");
  return { rows: rowsOf(runs.map(({ text }) => text)), rowsWithoutHints: rowsOf(withoutHints) };
}
