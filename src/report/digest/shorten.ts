// Cuts a digest to the room that a comment or a chat message has, the least important parts first.
import type { Item, Section } from "./sections.js";

function withFewerDetails(item: Item, maxDetails: number): Item {
  const { text, details, count = 1 } = item;
  if (!details) return item;
  return {
    text: maxDetails === 0 && count > 1 ? `${text} (${count})` : text,
    count,
    details: details.slice(0, maxDetails),
  };
}

function* cutItems(sections: Section[], fewest: number): Generator<void> {
  for (const section of sections.toReversed()) {
    while (section.maxItems > fewest) {
      section.maxItems--;
      yield;
    }
  }
}

function* cutDetails(sections: Section[], maxDetails: number): Generator<void> {
  for (const { items, maxItems } of sections.toReversed()) {
    for (const [index, item] of [...items.slice(0, maxItems).entries()].reverse()) {
      items[index] = withFewerDetails(item, maxDetails);
      yield;
    }
  }
}

/** Changes `sections` a little before each yield. Every kind of thing that needs a person is named until the last step. */
function* cutStepByStep(sections: Section[]): Generator<void> {
  yield* cutDetails(sections, 3);
  yield* cutItems(sections.slice(1), 3);
  yield* cutDetails(sections, 1);
  yield* cutItems(sections.slice(1), 1);
  yield* cutDetails(sections, 0);
  yield* cutItems(sections, 0);
}

/** Returns the longest rendering that fits. `render` is given the sections that are left, and a line on those that are not. */
export function fitSections(
  whole: Section[],
  maxBytes: number,
  render: (sections: Section[], omitted?: string) => string,
): string {
  const sections = whole.map(({ title, items, maxItems }) => ({
    title,
    items: [...items],
    maxItems: Math.min(maxItems, items.length),
  }));
  const steps = cutStepByStep(sections);
  for (;;) {
    const omitted = sections.flatMap(({ title, maxItems }) => (maxItems === 0 ? title : []));
    const text = render(
      sections.filter(({ maxItems }) => maxItems > 0),
      omitted.length > 0 ? `No room for: ${omitted.join(" · ")}` : undefined,
    );
    if (Buffer.byteLength(text) <= maxBytes || steps.next().done) return text;
  }
}
