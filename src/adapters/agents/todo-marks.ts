// Writes the statuses of a session's todo list as one short string, with a letter for each item.

/** The letter that stands for each status of a todo item. An id with no item counts as `gone`. */
export const MARKS = { done: "d", begun: "b", due: "o", gone: "x" } as const;
export const MAX_TODO_ID = 9_999;

/** Writes a run of equal letters as the letter and its count, so that a long list takes little room in state. */
export function packMarks(marks: string): string {
  return marks.replace(/(\D)\1{2,}/g, (run, mark) => `${mark}${run.length}`);
}

export function unpackMarks(packed: string): string {
  return packed.replace(/(\D)(\d{1,4})/g, (_, mark, count) => mark.repeat(Number(count)));
}

export function withMark(marks: string, id: number, mark: string): string {
  if (!Number.isInteger(id) || id < 0 || id >= MAX_TODO_ID) return marks;
  return marks.padEnd(id, MARKS.gone).slice(0, id) + mark + marks.slice(id + 1);
}

/** Earlier releases stored each status as a word, by item id. */
export function marksOfWords(statuses: Record<string, string>): string {
  const add = (marks: string, [id, word]: [string, string]): string =>
    withMark(marks, Number(id), Object.entries(MARKS).find(([name]) => name === word)?.[1] ?? MARKS.due);
  return packMarks(Object.entries(statuses).reduce(add, ""));
}
