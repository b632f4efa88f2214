import { forgeContract } from "../contract/suite.js";
import { forgejoFacade } from "../support/gitea/forgejo.js";
import { giteaStage } from "../support/gitea/stage.js";

forgeContract(async (options) => ({ ...(await giteaStage(options)), apiUrl: await forgejoFacade(15) }));
