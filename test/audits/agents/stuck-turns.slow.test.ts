// Tests which agents count as stuck across turns, across headless runs and over hours of polls, from their own files.
import { describe, expect, it } from "vitest";
import { WAKE_TEXT } from "../../../src/model/prompts.js";
import { withoutDuplicates } from "../../../src/tracking/duplicates.js";
import { recordedWorld, times } from "./recorded-sessions.js";
import { WORDS } from "./support.js";

const [LOOPING, STUCK, ZOMBIE] = ["looping_supervisor", "stuck_supervisor", "zombie_supervisor"];
const FAILURE = "FAIL tax: expected 42, got 41";
const RUNNING = "Chunk ID: a1\nWall time: 30.0 seconds\nProcess running with session ID 7\nOutput:\n";
const goal = (n: number) => `<goal_context>Keep working towards the goal. Tokens used: ${n * 913}</goal_context>`;
const notification = (text: string) => `<task-notification>${text}</task-notification>`;

const checkFinishedWork = (run) => run.sh("cat PLAN.md", "Everything is done.").sh("npm test", "12 passed");
const failAlike = (run) => run.edit("tax.ts", "rate = 41").sh("npm test", FAILURE, 1);
const patch = (path = "/srv/shop/cart.ts") => ({ type: "file_change", changes: [{ path, kind: "update" }] });
const command = (text: string, aggregated_output: string, exit_code = 0) => ({
  type: "command_execution",
  ...{ command: `/bin/bash -lc '${text}'`, aggregated_output, exit_code },
});

/** A Codex thread that is prompted once by a person, and then `count` times by its goal. */
function pursueGoal(w, count: number, turn) {
  const session = w.codex();
  times(count + 1, (n) => {
    session.prompt(n === 0 ? "Finish the order migration." : goal(n));
    turn(session, n);
  });
  return session;
}

function pollFor(w, session, minutes: number, output = (_n: number) => "") {
  times(minutes / 2, (n) => {
    w.wait(118);
    session.call("write_stdin", { session_id: 7, chars: "" }, RUNNING + output(n));
  });
}

function startTests(w) {
  const session = w.codex();
  session.prompt("Run the integration tests.");
  session.call("exec_command", { cmd: "mvn verify" }, RUNNING);
  return session;
}

function tryUnapproved(w, count: number) {
  const session = w.claude().prompt();
  times(count, (n) => session.call("Bash", { command: `${WORDS[n]} --test` }, "This command requires approval", true));
}

/** Each script fills a `recordedWorld`. */
const STUCK_AGENTS = {
  "one failing call in each automatic turn": [
    STUCK,
    (w) =>
      pursueGoal(w, 8, (s) => {
        s.call("update_goal", { status: "blocked" }, "execution error: the pre-tool hook could not start");
        s.say("The hook stops every tool, so I cannot mark the goal.");
      }).prompt(goal(9)),
  ],
  "the same reply in each automatic turn, seen between two": [
    LOOPING,
    (w) => pursueGoal(w, 8, (s) => s.say("I cannot go on until someone approves cancelling the old orders.")),
  ],
  "a few words of filler in each automatic turn": [
    LOOPING,
    (w) => pursueGoal(w, 8, (s, n) => s.say(["Continuing.", "Phase 9 remains active.", "继续处理中"][n % 3])),
  ],
  "a plan that is reworded in each automatic turn": [
    LOOPING,
    (w) =>
      pursueGoal(w, 8, (s, n) => {
        s.call("update_plan", { plan: [{ step: WORDS[n], status: "pending" }] }, "Plan updated");
        s.say("Continuing.");
      }),
  ],
  "a hook that refuses every stop, in other words each time": [
    LOOPING,
    (w) => {
      const session = w.claude().prompt();
      times(7, (n) =>
        session.say(`I am still waiting for the ${WORDS[n]}.`).refuseStop(`The ${WORDS[n]} is not done.`),
      );
    },
  ],
  "other edits of one file after each refusal, with the same failure": [
    STUCK,
    (w) => {
      const session = w.claude().prompt();
      times(7, (n) => session.edit("tax.ts", WORDS[n]).sh("npm test", FAILURE, 1).say("It still fails.").refuseStop());
    },
  ],
  "a script that types the same prompt as soon as the agent stops": [
    LOOPING,
    (w) => {
      const session = w.claude();
      times(8, () => checkFinishedWork(session.prompt("Do the next task.")).say("There is none."));
    },
  ],
  "18 different commands that nobody is there to approve": [STUCK, (w) => tryUnapproved(w, 18)],
  "three hours of empty polls": [ZOMBIE, (w) => pollFor(w, startTests(w), 180)],
  "a stream with no clock whose sleeps add up to hours": [
    ZOMBIE,
    (w) => w.codexRun("a", Array(15).fill(command("sleep 600; gh pr checks 4", "build pending"))),
  ],
  "an error that only moves down a line": [
    LOOPING,
    (w) => {
      const session = w.claude().prompt();
      times(8, (n) => {
        session.sh(`sed -i '${n + 20},${n + 21}s/^/    /' cart.py`);
        session.sh("pytest", `File "cart.py", line ${n + 20}\nIndentationError: unexpected indent`, 2);
      });
    },
  ],
  "commands that only print a new word each time": [
    LOOPING,
    (w) => {
      const session = w.claude().prompt();
      times(14, (n) => session.sh(`echo marker${n}`, `marker${n}`));
    },
  ],
  "a log of eight runs that only check finished work": [
    LOOPING,
    (w) => times(8, (n) => w.claudeRun("loop.jsonl", `run-${n}`, checkFinishedWork)),
  ],
  "the output of a background job, read 15 times with no news": [
    LOOPING,
    (w) => {
      const session = w.claude().prompt();
      times(15, () => session.sh("cat /tmp/tasks/b1.output", "Loading the data"));
    },
  ],
  "runs that only note that there is nothing to do, and commit the note": [
    LOOPING,
    (w) =>
      times(6, (n) => {
        const run = checkFinishedWork(w.claude(`run-${n}`).prompt()).edit("progress.txt", `Checked ${WORDS[n]}`);
        run.sh(`git commit -am ${WORDS[n]} && git push`, `[main a${n}] ${WORDS[n]}`).say("All tasks are complete.");
      }),
  ],
  "three runs that each repeat many reads": [
    LOOPING,
    (w) =>
      times(3, (n) => w.claudeRun("loop.jsonl", `run-${n}`, (run) => times(7, (at) => run.sh(`cat ${at}`, WORDS[at])))),
  ],
  "a file for each of eight runs that only check finished work": [
    LOOPING,
    (w) => times(8, (n) => w.claudeRun(`${n}.jsonl`, `run-${n}`, checkFinishedWork)),
  ],
  "one session that is resumed into a new file for each run": [
    LOOPING,
    (w) => times(8, (n) => w.claudeRun(`${n}.jsonl`, "resumed", () => {}, "There is no task in PROMPT.md.")),
  ],
  "runs that make the same edit and fail alike": [
    STUCK,
    (w) => times(8, (n) => failAlike(w.claude(`run-${n}`).prompt()).say("It still fails.")),
  ],
  "runs that each go round in circles by themselves": [
    STUCK,
    (w) =>
      times(6, (n) => {
        const run = w.claude(`run-${n}`).prompt();
        times(3, () => failAlike(run));
        if (n < 5) run.say("It still fails.");
      }),
  ],
  "Codex runs that edit one file and fail alike": [
    STUCK,
    (w) => times(6, (n) => w.codexRun(`run-${n}`, [patch(), command("npm test", FAILURE, 1)], "It still fails.")),
  ],
};

const HEALTHY_AGENTS = {
  "a person who asks for the same check again": (w) => {
    const session = w.claude();
    for (const word of WORDS.slice(0, 9))
      session.prompt(`And with ${word}?`).sh("npm test", FAILURE, 1).say("It fails.");
  },
  "a person who does so in the same words, after a minute each time": (w) => {
    const session = w.claude();
    times(9, () => {
      w.wait(60);
      session.prompt("again").sh("npm test", FAILURE, 1).say("It fails.");
    });
  },
  "a person's prompt after a loop": (w) => pursueGoal(w, 8, (s) => s.say("Blocked.")).prompt("I approve. Go on."),
  "a loop that ended an hour ago": (w) => {
    pursueGoal(w, 8, (s) => s.say("Blocked."));
    w.wait(3600);
  },
  "a loop that a person has interrupted": (w) => {
    const session = w.claude().prompt();
    times(7, () => session.say("Done.").refuseStop());
    session.interrupt();
  },
  "automatic turns that each do new work and give the same answer": (w) => {
    const session = w.claude().prompt();
    times(9, (n) => checkFinishedWork(session.edit("cart.ts", WORDS[n])).say("Done.").refuseStop());
  },
  "runs that work around one old failure": (w) =>
    times(9, (n) => w.claude(`run-${n}`).prompt().edit(`${WORDS[n]}.ts`, "x").sh("tsc", "a.ts: error", 2).say("Done.")),
  "a countdown in a job's log, and then a few reads with no news": (w) => {
    const session = w.claude().prompt();
    times(20, (n) => session.sh("grep remaining train.txt | tail -1", `remaining: ${99 - n}s`));
    times(10, () => session.sh("grep score train.log"));
  },
  "automatic turns that each run the next batch": (w) =>
    pursueGoal(w, 9, (s, n) => {
      s.call("exec_command", { cmd: "./next-batch" }, `Migrated batch ${n}`);
      s.say("Done.");
    }),
  "notifications that are each acknowledged in the same words": (w) => {
    const session = w.claude().prompt();
    times(9, (n) => session.say("Noted.").prompt(notification(`Epoch ${n} is done`)));
  },
  "a check on a timetable that finds nothing": (w) => {
    const session = w.claude().prompt();
    times(20, () => {
      session.say("No new pull requests.");
      w.wait(600);
      session.prompt("Look for pull requests.", { promptSource: "system" }).sh("gh pr list", "none");
    });
  },
  "the watchdog's wakes, with the same answer to each": (w) => {
    const session = w.claude().prompt().say("Done.");
    times(9, () => session.prompt(WAKE_TEXT).sh("gh issue list", "none").say("There is no work."));
  },
  "runs that each review other files and only take notes": (w) =>
    times(8, (n) => {
      const run = w.claude(`run-${n}`).prompt().sh("cat PROMPT.md", "Review the next files.");
      times(3, (at) => run.sh(`cat ${n}/${at}.ts`, `${WORDS[n]} ${WORDS[at]}`));
      run.edit("progress.md", WORDS[n]).say("Done.");
    }),
  "11 different commands that nobody is there to approve": (w) => tryUnapproved(w, 11),
  "ten minutes of empty polls": (w) => pollFor(w, startTests(w), 10),
  "three hours of polls that show progress now and then": (w) =>
    pollFor(w, startTests(w), 180, (n) => (n % 20 === 0 ? `Suite ${n} passed` : "")),
  "errors of one kind, fixed one after another down a file": (w) => {
    const session = w.claude().prompt();
    times(8, (n) => session.edit("a.yml", WORDS[n]).sh("yamllint a.yml", `a.yml:${n * 40}:1 error: bad indent`, 1));
  },
  "edits with no diff": (w) => w.codexRun("a", Array(8).fill(patch())),
  "edits with no diff, with a look at the status after each": (w) =>
    w.codexRun(
      "a",
      Array(12)
        .fill([patch(), command("git status --short", " M cart.ts")])
        .flat(),
    ),
  "Codex runs that each edit the same file and pass": (w) =>
    times(8, (n) => w.codexRun(`run-${n}`, [patch(), command("npm test", "ok")], "Done.")),
  "parallel runs that have all begun with the same read": (w) =>
    times(8, (n) => w.codexRun(`run-${n}`, [command("cat AGENTS.md", "Be brief.")])),
  "the same run in eight folders": (w) =>
    times(8, (n) => failAlike(w.claude(`run-${n}`, `/srv/${n}`).prompt()).say("No.")),
  "runs that answer other questions about one file": (w) =>
    times(8, (n) => w.claude(`run-${n}`).prompt(`What is ${WORDS[n]}?`).sh("cat a.md", "trees").say("A tree.")),
  "streams of runs that each give another word": (w) =>
    times(8, (n) => w.claudeRun(`${n}.jsonl`, `run-${n}`, () => {}, WORDS[n])),
  "hourly runs that find nothing to do": (w) =>
    times(8, (n) => {
      w.wait(3600);
      w.claudeRun(`${n}.jsonl`, `run-${n}`, checkFinishedWork);
    }),
};

describe("across turns and runs", () => {
  it.each(Object.entries(STUCK_AGENTS))("one finding is raised for %s", async (_, [type, script]) => {
    const w = recordedWorld();
    script(w);
    expect((await w.look()).types).toEqual([type]);
    // Nothing is new in the second cycle, so the finding rests on what the first one stored.
    expect((await w.look()).types).toEqual([type]);
  });

  it.each(Object.entries(HEALTHY_AGENTS))("none is raised for %s", async (_, script) => {
    const w = recordedWorld();
    script(w);
    expect((await w.look()).types).toEqual([]);
  });

  it("says what repeats", async () => {
    const w = recordedWorld();
    const session = w.claude().prompt();
    times(7, () => failAlike(session).say("The rounding defeats me.").refuseStop());
    const [{ summary, evidence }] = (await w.look()).findings;
    expect(summary).toMatch(
      /^A hook keeps refusing to let it stop, and 7 automatic turns in a row ended on the same error/,
    );
    expect(evidence.map(({ text }) => text)).toEqual([
      `Bash npm test → exit 1: ${FAILURE}`,
      "Its last answer: The rounding defeats me.",
    ]);
  });

  it("gives a loop of runs one id while it grows, and none once a run does new work", async () => {
    const w = recordedWorld();
    const seen = [];
    for (let n = 0; n < 14; n++) {
      failAlike(w.claude(`run-${n}`).prompt()).say("It still fails.");
      seen.push(...(await w.look()).findings);
    }
    expect(seen.map(({ id }) => id)).toEqual(Array(10).fill(`${STUCK}:run-0`));
    expect(seen.at(-1).summary).toMatch(/^14 runs in a row ended on the same error/);
    w.claude("fixed").prompt().edit("tax.ts", "rate = 42").sh("npm test", "12 passed").say("Fixed.");
    expect((await w.look()).types).toEqual([]);
  });

  it("leaves a loop of runs to the Ralph loop in its folder, if that has a finding for it", async () => {
    const w = recordedWorld();
    times(6, (n) => checkFinishedWork(w.claude(`run-${n}`).prompt()).say("Done."));
    const [ofRuns] = (await w.look()).findings;
    const ofLoop = { ...ofRuns, id: "b", type: "stuck_loop", subject: { kind: "loop", id: "shop" }, runs: undefined };
    const keptWithLoopIn = (path: string) => withoutDuplicates([ofRuns, ofLoop], [], [{ id: "shop", path }], []);
    expect(keptWithLoopIn("/srv/shop")).toEqual([ofLoop]);
    expect(keptWithLoopIn("/srv/blog")).toEqual([ofRuns, ofLoop]);
  });

  it("counts turns and polls that are spread over cycles", async () => {
    const w = recordedWorld();
    const [polling, refused] = [startTests(w), w.claude("b").prompt()];
    for (let n = 0; n < 4; n++) {
      expect((await w.look()).types).not.toContain(ZOMBIE);
      pollFor(w, polling, 36);
    }
    for (let n = 0; n < 5; n++) {
      refused.say("Done.").refuseStop().sh("npm test", "12 passed");
      await w.look();
    }
    refused.say("Done.");
    expect((await w.look()).types.sort()).toEqual([LOOPING, ZOMBIE]);
  });

  it("does not take a stall for an unmoving todo list too", async () => {
    const w = recordedWorld();
    const todos = ["in_progress", "pending", "pending"].map((status, n) => ({ content: WORDS[n], status }));
    w.claude().prompt().call("TodoWrite", { todos }, "ok");
    w.wait(40 * 60);
    expect((await w.look()).types).toEqual(["session_stalled"]);
  });
});

it("does not take one turn for a loop of turns when it is read again and again", async () => {
  const w = recordedWorld();
  const session = w.claude().prompt();
  times(6, (n) => session.edit(`${WORDS[n]}.ts`, WORDS[n]));
  for (let cycle = 0; cycle < 9; cycle++) {
    expect((await w.look()).types).toEqual([]);
    const state = JSON.parse(w.world.state);
    w.world.state = JSON.stringify({ ...state, sessions: { cursors: {}, audits: {} } });
  }
});

describe("after the watchdog's own prompt", () => {
  function interruptedLoop() {
    const w = recordedWorld();
    const session = w.claude().prompt();
    times(6, () => session.sh("npm test", FAILURE, 1));
    return { w, session: session.interrupt().prompt(WAKE_TEXT) };
  }

  it("an agent that repeats its call once more is still stuck, and one that finds something new is not", async () => {
    const { w, session } = interruptedLoop();
    session.sh("npm test", FAILURE, 1);
    expect((await w.look()).types).toEqual([STUCK]);
    times(3, (n) => session.sh(`cat ${WORDS[n]}.ts`, `The source of ${WORDS[n]}`));
    expect((await w.look()).types).toEqual([]);
  });

  it("a bare reply leaves the loop unchecked, so that its finding does not resolve", async () => {
    const { w, session } = interruptedLoop();
    session.say("I will try another way.");
    const { audits } = await w.look();
    expect(audits[0].unchecked.map(({ type, subject }) => `${type} ${subject}`)).toEqual([
      `${LOOPING} a`,
      `${STUCK} a`,
    ]);
  });

  it("a supervisor that only replies is still idle", async () => {
    const w = recordedWorld("supervisors: [reviewer]");
    const session = w.claude().prompt("Review.", { agentName: "reviewer" }).say("Done.");
    w.wait(3600);
    session.prompt(WAKE_TEXT).say("I am here.");
    expect((await w.look()).types).toEqual(["missing_supervisor"]);
    session.prompt(WAKE_TEXT).sh("gh pr review 4 --comment -b Fine").say("Reviewed.");
    expect((await w.look()).types).toEqual([]);
  });
});
