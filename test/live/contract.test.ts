import { forgeContract } from "../contract/suite.js";
import { giteaStage } from "../support/gitea/stage.js";

forgeContract(giteaStage);
