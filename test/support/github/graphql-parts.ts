import { createRequire } from "node:module";

const { GraphQLError } = createRequire(import.meta.url)("graphql");

export function refuse(type: string, message: string): never {
  throw new GraphQLError(message, { extensions: { type } });
}

/** As on GitHub, a page needs a size of at most 100, unless only the total is asked for. */
export function connection(items, { first, last, after }, view = (item) => item) {
  const start = last ? Math.max(0, items.length - last) : Number(after ?? 0);
  const page = () => {
    if (!((first ?? last) <= 100)) throw new Error("A connection needs first or last, of at most 100.");
    return items.slice(start, start + (first ?? last));
  };
  return {
    totalCount: items.length,
    nodes: () => page().map(view),
    edges: () => page().map((item, index) => ({ node: view(item), cursor: String(start + index + 1) })),
    pageInfo: () => ({ hasNextPage: start + page().length < items.length, endCursor: String(start + page().length) }),
  };
}

export function actor(login: string | null) {
  return login && { __typename: login.endsWith("[bot]") ? "Bot" : "User", login: login.replace("[bot]", "") };
}

export function numbered(items, view) {
  return ({ number }) => {
    const found = items.find((item) => item.number === number);
    return found
      ? view(found)
      : refuse("NOT_FOUND", `Could not resolve to an issue or pull request with the number of ${number}.`);
  };
}
