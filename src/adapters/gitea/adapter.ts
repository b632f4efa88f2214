import type { Adapter } from "../connection.js";
import { giteaReader } from "./reader.js";
import { giteaShelf } from "./shelf.js";
import { giteaTracker } from "./tracker.js";

export const gitea: Adapter = { reader: giteaReader, tracker: giteaTracker, shelf: giteaShelf };
