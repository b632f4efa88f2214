import * as z from "zod";
import { memoise, once } from "../../model/collections.js";
import { attempt, WatchdogError } from "../../model/errors.js";
import type { Branch, ForgeReader } from "../../model/forge.js";
import { type Access, emptyRepository, type OwnJob } from "../connection.js";
import { firstParentLine } from "../paging.js";
import { githubChecks } from "./checks.js";
import { GitHubClient } from "./client.js";
import { readArrivals, readHistory } from "./commits.js";
import { readClassicApprovals, readProtection } from "./protection.js";
import { githubPulls } from "./pulls.js";
import { githubRuns } from "./runs.js";
import { githubTickets } from "./tickets.js";

const repositoryReply = z.object({
  nameWithOwner: z.string(),
  url: z.string(),
  isPrivate: z.boolean(),
  defaultBranchRef: z.object({ name: z.string(), target: z.object({ oid: z.string() }) }).nullable(),
});

export function githubReader(access: Access, own: OwnJob): ForgeReader {
  const client = new GitHubClient(access);
  const approvals = once(() => readClassicApprovals(client));
  const repository = once(async () => {
    const fields = "nameWithOwner url isPrivate defaultBranchRef { name target { oid } }";
    const query = { fields, schema: repositoryReply, needs: "contents: read", joins: true };
    // Asked for now, the approvals cost no request of their own.
    return (await Promise.all([client.query(query), attempt(approvals())]))[0];
  });
  const branch = async (): Promise<Branch> => {
    const { url, defaultBranchRef } = await repository();
    if (!defaultBranchRef) throw emptyRepository(access.repository);
    const { name, target } = defaultBranchRef;
    return { name, head: target.oid, url: `${url}/commits/${encodeURIComponent(name)}` };
  };
  const blob = client.batched({
    field: (expression: string) => `object(expression: ${JSON.stringify(expression)}) { ... on Blob { text } }`,
    schema: z.object({ text: z.string().nullish() }).nullable(),
    needs: "contents: read",
  });

  return {
    async repository() {
      const { url, defaultBranchRef, isPrivate } = await repository();
      return { url, defaultBranch: defaultBranchRef?.name ?? "", public: !isPrivate };
    },

    branch,

    async file(paths) {
      const head = (await repository()).defaultBranchRef?.target.oid;
      if (!head) return undefined;
      const blobs = await Promise.all(paths.map((path) => blob(`${head}:${path}`)));
      const index = blobs.findIndex((one) => one !== null);
      const [path, text] = [paths[index], blobs[index]?.text];
      if (path === undefined) return undefined;
      if (typeof text !== "string") throw new WatchdogError(`${path} is not a text file. Save it as UTF-8.`);
      return { path, content: Buffer.from(text) };
    },

    protection: once(async () => readProtection(client, (await branch()).name, (await repository()).url, approvals)),
    line: firstParentLine(
      async () => (await branch()).head,
      memoise((sha) => readHistory(client, sha)),
    ),
    arrivals: async (line) => readArrivals(client, line, (await branch()).name, (await repository()).nameWithOwner),
    ...githubChecks(client, own),
    ...githubPulls(client, access.repository),
    ...githubTickets(client, access.repository),
    ...githubRuns(client, own, branch),
  };
}
