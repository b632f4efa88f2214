import { action } from "../lib/index.js";

await action("pr-pipeline");
