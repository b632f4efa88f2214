import type { Finding } from "../model/finding.js";
import type { ResponseKind, Watch } from "../model/outcome.js";
import { composePost, type Marker } from "../state/ledger.js";
import type { LabelWish } from "./labels.js";

/** One thing that a comment tells. It is told once. */
export interface News {
  /** Kept in the status ledger once it is told. */
  key: string;
  /** Written in the comment's marker, for when the ledger was not. */
  token: string;
  finding?: Finding;
}

/** Composes a comment from whichever of its news is still untold. */
export function telling(
  watch: Watch,
  marker: Pick<Marker, "type" | "group" | "kind">,
  text: (findings: Finding[]) => string,
): (news: News[]) => string {
  return (news) => {
    const findings = news.flatMap(({ finding }) => finding ?? []);
    const named = { findings: findings.map(({ id }) => id), tokens: news.map(({ token }) => token) };
    return composePost(watch, { ...marker, ...named }, text(findings));
  };
}

interface Common {
  kind: ResponseKind;
  target: string;
  /** Most urgent first. */
  findings: Finding[];
  /** The cap that it counts against, if it notifies anyone. */
  cap?: "issues" | "comments";
}

export type Write = Common &
  (
    | { verb: "create"; key: string; title: string; body: string; labels: LabelWish }
    | { verb: "edit"; number: number; body: string; open?: boolean; labels?: LabelWish }
    /** With no number, on the status issue. */
    | { verb: "tell"; number?: number; news: News[]; compose(news: News[]): string }
    /** With no digest, the trouble is over, and a comment that is missing stays so. */
    | { verb: "keep-comment"; number: number; type: string; body: string; digest?: string }
  );
