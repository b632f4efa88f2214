import DataLoader from "dataloader";
import * as z from "zod";
import { unique } from "../../model/collections.js";

/** More would risk the ten seconds that GitHub gives a query. */
const PARTS_JOINED = 5;

export interface GraphqlError {
  type?: string;
  message: string;
  path?: unknown[] | null;
}

interface GraphqlReply {
  data?: Record<string, unknown> | null;
  errors: GraphqlError[];
}

export const graphqlReply: z.ZodType<GraphqlReply> = z.object({
  data: z.record(z.string(), z.unknown()).nullish(),
  errors: z
    .array(z.object({ type: z.string().optional(), message: z.string(), path: z.array(z.unknown()).nullish() }))
    .default([]),
});

/** One top-level field of a query. Each variable is given as its GraphQL type and its value. */
export interface Part {
  field: string;
  variables?: Record<string, [type: string, value: unknown]>;
  fragments?: string;
  needs: string;
}

export interface Answer {
  data: unknown;
  errors: GraphqlError[];
}

export type Post = (document: { query: string; variables: object }, needs: string) => Promise<GraphqlReply>;

function send(post: Post, parts: readonly Part[]): Promise<GraphqlReply> {
  const variables = parts.flatMap((part) => Object.entries(part.variables ?? {}));
  const declared = variables.map(([name, [type]]) => `$${name}: ${type}`).join(", ");
  const fields = parts.map(({ field }) => field).join("\n");
  const fragments = unique(parts.flatMap((part) => part.fragments ?? [])).join("\n");
  return post(
    {
      query: `query${declared && `(${declared})`} { ${fields} } ${fragments}`,
      variables: Object.fromEntries(variables.map(([name, [, value]]) => [name, value])),
    },
    unique(parts.map(({ needs }) => needs)).join(" and "),
  );
}

export async function askAlone(post: Post, part: Part): Promise<Answer> {
  const { data, errors } = await send(post, [part]);
  return { data: Object.values(data ?? {})[0], errors };
}

function aliased({ field, variables = {}, ...same }: Part, index: number): Part {
  return {
    ...same,
    field: `p${index}: ${field.replace(/\$\w+/g, (name) => `${name}${index}`)}`,
    variables: Object.fromEntries(Object.entries(variables).map(([name, given]) => [`${name}${index}`, given])),
  };
}

/** Sends the parts that are asked for side by side as one query. Their text must hold no `$` but a variable's. */
export function joiner(post: Post): (part: Part) => Promise<Answer> {
  const load = async (parts: readonly Part[]): Promise<Answer[]> => {
    const reply = parts.length > 1 ? await send(post, parts.map(aliased)) : undefined;
    const data = reply?.data;
    // With no data at all, there is no telling which part was at fault.
    if (!data) return Promise.all(parts.map((part) => askAlone(post, part)));
    return parts.map((_, index) => ({
      data: data[`p${index}`],
      errors: reply.errors.filter(({ path }) => (path?.[0] ?? `p${index}`) === `p${index}`),
    }));
  };
  const loader = new DataLoader(load, {
    cache: false,
    maxBatchSize: PARTS_JOINED,
    batchScheduleFn: (dispatch) => setImmediate(dispatch),
  });
  return (part) => loader.load(part);
}
