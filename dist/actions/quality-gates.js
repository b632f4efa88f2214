import { action } from "../lib/index.js";

await action("quality-gates");
