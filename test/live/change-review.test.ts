// Runs the tests of change-review against real Gitea, and against the stand-in for Forgejo in front of it.
import { describe } from "vitest";
import { changesContract, skippedTestContract } from "../contract/changes.js";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { createGiteaRepository } from "../support/gitea/test-repository.js";

describe("Gitea", () => changesContract(createGiteaRepository));

describe("Forgejo", () =>
  skippedTestContract(async () => ({ ...(await createGiteaRepository()), apiUrl: await forgejoFacade(15) })));
