// Asks the forge about the repositories that `init --repository` names, and says what watching them from here takes.
import { attempt, isError } from "../../../model/errors.js";
import type { Label } from "../../../model/labels.js";
import { formatList } from "../../../text/format.js";
import type { Survey } from "./survey.js";

/** One set of label names serves the whole config, so with several repositories none is proposed. */
export async function labelsOfWatched(watched: string[], survey: Survey): Promise<Label[] | undefined> {
  const [only, ...others] = watched;
  if (only === undefined) return survey.labels;
  const labels = others.length === 0 && survey.labelsOf ? await attempt(survey.labelsOf(only)) : undefined;
  return isError(labels) ? undefined : labels;
}

async function stepOnUnread(watched: string[], { readerOf }: Survey): Promise<string[]> {
  if (!readerOf) return [];
  const answers = await Promise.all(watched.map((name) => attempt(readerOf(name).repository())));
  const unread = watched.filter((_, index) => isError(answers[index]));
  if (unread.length === 0) return [];
  return [
    `Check ${formatList(unread, unread.length)}, which init could not read. Correct the name in the workflow, or give the token's account access.`,
  ];
}

export async function stepsOnWatched(watched: string[], survey: Survey): Promise<string[]> {
  if (watched.length === 0) return [];
  const place =
    survey.forge === "GitHub"
      ? 'the environment "watchdog", and limit that environment to the default branch'
      : "this repository";
  const token = `Add the secret WATCHDOG_TOKEN to ${place}. The token must read ${formatList(watched)}, and write issues there.`;
  const fleet = [
    "Register a self-hosted runner for this repository on the agents' host, as the user that the agents run as.",
    "In the workflow, remove the sources that the host does not have (agents, opencode, cells, loops), and correct the others.",
    "Add the secret WATCHDOG_HEARTBEAT_URL, the address of a service that tells you when its pings stop.",
  ];
  return [...(await stepOnUnread(watched, survey)), token, ...(watched.length > 1 ? fleet : [])];
}
