// Holds the silences of the config and of commands as one value, and matches findings against them.

import type { Config } from "../config/schema.js";
import { namesFinding } from "../config/silences.js";
import type { Finding } from "../model/finding.js";
import type { Trouble } from "../model/recovery.js";
import { isSameRepository } from "../model/repository-name.js";
import type { Silence } from "../model/silence.js";
import { findingId } from "./finding-ids.js";

/** A finding, or what is known of one before it has an id. */
type Target = Trouble & Partial<Pick<Finding, "id" | "group" | "since" | "datedAt">>;

function matches(silence: Silence, target: Target, watched: string): boolean {
  const { repository, group, ids } = silence;
  return (
    (silence.source === "pause" || namesFinding(silence, target)) &&
    (group === undefined || group === target.group) &&
    (repository === undefined || isSameRepository(repository, watched)) &&
    (ids === undefined || ids.includes(target.id ?? findingId(target.type, target.subject.id)))
  );
}

export class Silences {
  /** Those of the config come first. */
  readonly inForce: Silence[];

  constructor(
    private readonly all: Silence[],
    /** The repository of a target that names none. */
    private readonly repository: string,
    private readonly now: number,
  ) {
    this.inForce = all.filter(({ until = Infinity }) => until > now);
  }

  static of(config: Config, fromCommands: Silence[], repository: string, now: number): Silences {
    const fromConfig = config.silences.map((silence): Silence => ({ ...silence, source: "config" }));
    return new Silences([...fromConfig, ...fromCommands], repository, now);
  }

  /** Returns the silence that covers the target now. */
  covering(target: Target, repository: string = this.repository): Silence | undefined {
    return this.inForce.find((silence) => matches(silence, target, repository));
  }

  /** Returns the timed silence during which an incident happened. It covers that incident even after its end. */
  during(incident: Target, repository: string = this.repository): Silence | undefined {
    const since = incident.datedAt ?? incident.since ?? this.now;
    return this.all.find((silence) => {
      const { source, from = -Infinity, until = -Infinity } = silence;
      return source !== "snooze" && from <= since && since < until && matches(silence, incident, repository);
    });
  }

  /** Returns the snoozes that have ended, as silences that still cover what they did. */
  endedSnoozes(): Silences {
    const ended = this.all.filter((silence) => silence.source === "snooze" && !this.inForce.includes(silence));
    return new Silences(ended, this.repository, -Infinity);
  }

  only(isKept: (silence: Silence) => boolean): Silences {
    return new Silences(this.all.filter(isKept), this.repository, this.now);
  }

  /** For choosing which of several findings on one trouble is to alert. A snooze of that one must not wake another. */
  ofConfig(): Silences {
    return this.only(({ source }) => source === "config");
  }
}
