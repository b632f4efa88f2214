import type { Ticket } from "../model/tickets.js";
import { readMarker } from "../text/marker.js";
import { parentNamedIn } from "../text/references.js";

/** All that is kept of an issue's body. */
export function factsOfBody(body: string, repository: string): Pick<Ticket, "marked" | "namedParent"> {
  return { marked: readMarker(body) !== undefined, namedParent: parentNamedIn(body, repository) };
}
