import type { Adapter } from "../connection.js";
import { githubReader } from "./reader.js";
import { githubShelf } from "./shelf.js";
import { githubTracker } from "./tracker.js";

export const github: Adapter = { reader: githubReader, tracker: githubTracker, shelf: githubShelf };
