import { createRequire } from "node:module";

const { parse } = createRequire(import.meta.url)("graphql");

const MOST_NODES = 500_000;

/**
 * What a query costs, by GitHub's published rule: a request for each connection, as if every page above it were
 * full, and a point for each hundred requests, but at least one. It refuses a query that could give too many nodes.
 */
export function pointsOf(query: string) {
  const { definitions } = parse(query);
  const total = { requests: 0, nodes: 0 };
  const walk = ({ selectionSet }, parents: number) => {
    for (const selection of selectionSet?.selections ?? []) {
      const page = selection.arguments?.find(({ name }) => ["first", "last"].includes(name.value));
      const size = Number(page?.value.value ?? 1);
      if (page) {
        total.requests += parents;
        total.nodes += parents * size;
      }
      const spread = selection.kind === "FragmentSpread";
      walk(spread ? definitions.find(({ name }) => name?.value === selection.name.value) : selection, parents * size);
    }
  };
  walk(definitions[0], 1);
  if (!(total.nodes <= MOST_NODES))
    throw new Error(`It could give ${total.nodes} nodes, more than GitHub allows: ${query}`);
  return Math.max(1, Math.round(total.requests / 100));
}
