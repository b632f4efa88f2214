// Collects all that the watchdog says during the night, on the webhook and on the forge, with names in place of random ids.
import { onTestFinished } from "vitest";
import { readMarker } from "../../../src/text/marker.js";
import { serve } from "../server.js";
import type { Fleet } from "./fleet.js";

/** The end of an incident's id, which tells it from others on the same subject. */
const OCCURRENCE = /:(?:~[0-9a-f]{12}|\d{13})\b/g;

/** Matches an id where Markdown has escaped it, or a table has cut it short. */
const shownAs = (id: string) => new RegExp(`${id.slice(0, 32).replace("_", "\\\\?_")}(?:${id.slice(32)})?`, "g");

export type Listener = Awaited<ReturnType<typeof listenTo>>;

export async function listenTo({ ids, forge }: Fleet) {
  const bodies: string[] = [];
  const receiver = await serve(({ body }) => ({ status: 200, json: bodies.push(body.toString()) }));
  onTestFinished(async () => void (await receiver.close()));

  function withNames(text: string): string {
    const repositories = Object.entries(forge.repositories).map(([name, { repository }]) => [name, repository]);
    return [...Object.entries(ids), ...repositories]
      .reduce((named, [name, id]) => named.replace(shownAs(id), name), text)
      .replace(/\b[0-9a-f]{40}\b/g, "COMMIT")
      .replace(OCCURRENCE, "");
  }

  const messages = () => bodies.map((body) => JSON.parse(withNames(body)));

  /** Every issue, and every comment on an issue or a pull request. `what` is its place, its kind and its findings. */
  async function postsIn(name: string, testRepo) {
    const describe = (kind: string, body: string) => {
      const text = withNames(body);
      const marker = readMarker(text);
      const about = marker?.findings?.join(" ") || marker?.type;
      return { what: `${name}: ${marker?.kind ?? kind} ${about}`, text };
    };
    const [issues, comments] = await Promise.all([testRepo.issues(), testRepo.api("GET", "/issues/comments?limit=50")]);
    return [
      ...issues.map(({ open, body }) => describe(open ? "issue" : "closed issue", body)),
      ...comments.map(({ body }) => describe("comment", body)),
    ];
  }

  return {
    url: receiver.url,
    withNames,
    messages,
    /** For each message about findings, "+ID" for each that is new and "-ID" for each that has resolved. */
    news: (): string[][] =>
      messages()
        .filter(({ digest }) => !digest)
        .map((message) =>
          [...message.new.map(({ id }) => `+${id}`), ...message.resolved.map(({ id }) => `-${id}`)].sort(),
        ),
    digests: () => messages().flatMap(({ digest }) => digest ?? []),
    posts: async () =>
      (await Promise.all(Object.entries(forge.repositories).map(([name, one]) => postsIn(name, one)))).flat(),
  };
}
