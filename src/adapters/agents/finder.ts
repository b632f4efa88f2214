// Finds this user's agents from each program's own folder, and reads their transcripts as sessions.
import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { AgentFinder } from "../../model/agent.js";
import { coalesce, memoize, once, unique } from "../../model/collections.js";
import type { AgentDiscovery, FleetSurvey, HostView, ProgramSurvey } from "../../model/discovery.js";
import { attempt, ignoreErrors, isError } from "../../model/errors.js";
import type { Session } from "../../model/session.js";
import type { Place } from "../../model/session-places.js";
import type { SessionCursors } from "../../model/session-progress.js";
import type { SessionGap, SessionReader, SessionReading } from "../../model/session-reader.js";
import { DAY } from "../../model/time.js";
import { absolutePath, causeOf, homeFolder, realPath } from "../host/files.js";
import type { Environment } from "../host/run.js";
import { viewHost } from "../host/view.js";
import { readHookStatus } from "./hook-status.js";
import { AGENT_PROGRAMS } from "./registry.js";
import {
  fileOf,
  NewestFiles,
  parentPathOf,
  placeOfFolder,
  placeOfPath,
  recentFileTest,
  type TranscriptFile,
} from "./transcripts/find.js";
import { createTranscriptReader } from "./transcripts/reader.js";

interface LocalAgentOptions {
  env: Environment;
  cwd: string;
  /** Absolute paths that the user named: more transcripts, and more tmux servers. */
  transcripts: string[];
  sockets: string[];
  cellSockets: string[];
  wakeTexts?: string[];
}

interface Transcript extends TranscriptFile {
  sessionId: string;
  isOpen?: boolean;
}

interface ProgramFiles extends ProgramSurvey {
  id: string;
  transcripts: Transcript[];
  gaps: SessionGap[];
}

interface MachineSurvey {
  host: HostView & { gaps: SessionGap[] };
  programs: ProgramFiles[];
}

/** Lists without opening any file, and synchronously, which is several times faster for thousands of small calls. */
function listTranscripts(home: string, discovery: AgentDiscovery): Pick<ProgramFiles, "transcripts" | "gaps"> {
  const newest = new NewestFiles<Transcript>();
  const gaps: SessionGap[] = [];
  const entriesOf = (folder: string, place: Place): Dirent[] => {
    try {
      return readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      const where = `${discovery.homeName}/${discovery.transcriptFolder}`;
      const reason = `Could not read a folder of ${where} (${causeOf(error)}). Check its permissions, and ${discovery.homeVariable}.`;
      if (causeOf(error) !== "ENOENT") gaps.push({ scope: "transcripts", places: [place], reason });
      return [];
    }
  };
  const roots = [discovery.transcriptFolder, discovery.archiveFolder ?? []].flat().map((name) => join(home, name));
  const folders = roots.map((folder) => ({ folder, place: placeOfPath(folder) }));
  for (const { folder, place } of folders) {
    for (const entry of entriesOf(folder, place)) {
      const path = `${folder}/${entry.name}`;
      if (entry.isDirectory()) folders.push({ folder: path, place: placeOfFolder(place, entry.name) });
      const stats = entry.isFile() && path.endsWith(".jsonl") && ignoreErrors(() => statSync(path));
      if (stats)
        newest.add(Object.assign(fileOf(path, stats, false, place), { sessionId: discovery.sessionIdOf(path) }));
    }
  }
  return { transcripts: newest.sorted(), gaps: [...gaps, ...newest.gaps(roots.map(placeOfPath), Date.now() - DAY)] };
}

/** A program's own folders. Its variable may list several with commas, as people set it for ccusage. */
export function homesOf(
  { homeVariable, homeName, formerHomeName }: AgentDiscovery,
  env: Environment,
  cwd: string,
): string[] {
  const resolve = (path: string): string => realPath(absolutePath(path.trim(), cwd, env.HOME));
  const written = env[homeVariable];
  if (written) return unique((existsSync(written) ? [written] : written.split(",").filter(Boolean)).map(resolve));
  const userHome = homeFolder(env.HOME);
  const former = formerHomeName ? [join(userHome, formerHomeName)].filter(existsSync) : [];
  return unique([join(userHome, homeName), ...former].map(resolve));
}

async function surveyMachine(
  { env, cwd, sockets, cellSockets }: LocalAgentOptions,
  only?: string,
): Promise<MachineSurvey> {
  const host = await viewHost(env, sockets, cellSockets);
  const looks = AGENT_PROGRAMS.map(async ({ id, discovery }): Promise<ProgramFiles[]> => {
    if (!discovery || (only && id !== only)) return [];
    const lookIn = async (home: string): Promise<ProgramFiles> => {
      const survey = await discovery.survey(home, host);
      const { transcripts, gaps } = listTranscripts(home, discovery);
      for (const file of transcripts) if (survey.openIds.includes(file.sessionId)) file.isOpen = true;
      return { id, ...survey, transcripts, gaps };
    };
    return Promise.all(homesOf(discovery, env, cwd).map(lookIn));
  });
  return { host, programs: (await Promise.all(looks)).flat() };
}

function toSurvey({ host, programs }: MachineSurvey, sessions: Session[]): FleetSurvey {
  const records = programs.flatMap(({ id, transcripts, recordsFor }) => {
    const paths = new Map(transcripts.map(({ sessionId, path }) => [sessionId, path]));
    const own = sessions.flatMap((session) => {
      const transcript = session.source === id && paths.get(session.id);
      return transcript ? { ...session, transcript } : [];
    });
    return recordsFor(own);
  });
  return { ...host, records };
}

/** A failure to read transcripts is only a gap, since the agents' own status may still be known. */
async function readFiles(
  { transcripts: named, wakeTexts }: Pick<LocalAgentOptions, "transcripts" | "wakeTexts">,
  found: Transcript[],
  older: Transcript[],
  ...request: Parameters<SessionReader["read"]>
): Promise<SessionReading> {
  const reader = createTranscriptReader(named, Date.now, { found, older, wakeTexts });
  const reading = await attempt(reader.read(...request));
  return isError(reading)
    ? { sessions: [], gaps: [{ ...reader.source, reason: reading.message }], cursors: {} }
    : reading;
}

/** The reader and the finder share one look at the machine, so open them anew for each cycle. */
export function openLocalAgents(options: LocalAgentOptions): { reader: SessionReader; finder: AgentFinder } {
  const look = once(() => surveyMachine(options));
  const lookAgain = memoize((program: string) => coalesce(() => surveyMachine(options, program)));
  /** Where reading stopped in each file, so that a second look reads only what has been added. */
  const latestCursors: SessionCursors = {};
  const reader: SessionReader = {
    async read(...request) {
      const { host, programs } = await look();
      // A file's modification time follows this machine's clock, even when the cycle is run as of a later time.
      const [, judgedSince, subscriptions, , pricing] = request;
      const since = Math.min(judgedSince, host.at - DAY, pricing?.since ?? judgedSince);
      const isRecent = recentFileTest(since, subscriptions);
      const recent = programs.flatMap(({ transcripts, sessionIds }) =>
        transcripts.filter((file) => isRecent(file) || sessionIds.includes(file.sessionId)),
      );
      // A session's cost includes that of its sub-agents, however long ago they ended.
      const paths = new Set(recent.map(({ path }) => path));
      const isWanted = ({ path }: Transcript): boolean =>
        paths.has(path) || paths.has((pricing && parentPathOf(path)) ?? "");
      const all = programs.flatMap(({ transcripts }) => transcripts);
      const reading = await readFiles(
        options,
        all.filter(isWanted),
        all.filter((one) => !isWanted(one)),
        ...request,
      );
      Object.assign(latestCursors, reading.cursors);
      return { ...reading, gaps: [...programs.flatMap(({ gaps }) => gaps), ...reading.gaps] };
    },
  };
  const finder: AgentFinder = {
    survey: async (sessions) => toSurvey(await look(), sessions),
    hookStatus: () => readHookStatus((discovery) => homesOf(discovery, options.env, options.cwd), options.env),
    async surveyAgain({ program, session }, descendantIds = []) {
      const fresh = await lookAgain(program)();
      const since = fresh.host.at - DAY;
      // Claude Code keeps a session's children in a folder of its name. Codex's are known only by their ids.
      const isOwn = ({ sessionId, path, modifiedAt }: Transcript): boolean =>
        [session?.id, ...descendantIds].includes(sessionId) ||
        (modifiedAt >= since && dirname(path).includes(`/${session?.id}/`));
      const own = fresh.programs.flatMap(({ transcripts }) => transcripts.filter(isOwn));
      const { sessions, cursors } = await readFiles({ ...options, transcripts: [] }, own, [], latestCursors, since, []);
      Object.assign(latestCursors, cursors);
      return { survey: toSurvey(fresh, sessions), sessions };
    },
  };
  return { reader, finder };
}
