import { action } from "../lib/index.js";

await action("session-spot-check");
