// Reads whether an agent's words say that tests pass, without admitting a failure.
// Agents write that text, so every pattern here is bounded against slow matching.
import { setOf } from "../../model/collections.js";
import { cutAtWord } from "../../text/redact.js";
import { wordsOf } from "../calls/result-text.js";

const MAX_TEXT_LENGTH = 20_000;
const MAX_SENTENCE_LENGTH = 500;

export interface SuccessClaim {
  sentence: string;
  /** `some` is a named part of the tests, such as "the unit tests". `new` is those that the agent wrote or touched. */
  scope: "all" | "some" | "new";
  /** How many tests are said to pass. */
  count?: number;
}

const TESTS = String.raw`\b(?:test (?:suites?|cases|run)|tests|specs|suites?)\b`;
const LINKS = String.raw`(?:[\s,:=|—–-]{1,8}(?:are|is|were|have|has|all|now|still|also|both|do|fully|again|remains?|continues? to|successfully|currently|(?:ran|run) and|(?:and )?(?:the )?(?:lint\w{0,4}|build|type.?check\w{0,3})|\(?\d[\d,/]{0,20}\)?|\([^()]{1,40}\)))`;
/** "The tests pass a mock to it" and "the tests pass through" are about something else. */
const PASS = String.raw`(?:pass(?:es|ed|ing)?(?! (?:an?|the|it|them|their|through|along|null|rate)\b)|green|succeed(?:s|ed)?|(?:ran|run|completed) successfully)\b`;
const CLAIMS = [
  new RegExp(String.raw`${TESTS}${LINKS}{0,5}[\s:=|—–✅✓✔-]{1,8}(?:all |\d[\d,/]{0,20} )?${PASS}`, "iu"),
  /\bpass(?:es|ed|ing) (?:all|every|the (?:full|whole|entire))\b(?: \w{1,20}){0,3} tests?\b/i,
  /\btest (?:now |still )?(?:passes(?! (?:an?|the)\b)|passed|is (?:now )?(?:passing|green))\b/i,
  /\b(\d{1,9})\/\1 (?:all )?pass(?:ed|ing)?\b|\ball \d{1,9} (?:now )?pass(?:ed|ing)?\b/i,
  /\b(?:npm test|pnpm test|yarn test|go test|cargo test|make test|pytest|vitest|jest|rspec)(?: [.\w/-]{1,40})?[\s:—–✅✓✔-]{1,8}(?:now |all )?(?:pass(?:es|ed)?|is green)\b/iu,
];

/** Before the claim, these make it a wish, a condition, a question, a denial or someone else's words. */
const NOT_ASSERTED =
  /\b(?:not|never|no|none|neither|cannot|unable|if|once|when|whether|until|unless|should|would|will|may|might|must|could|ensure|ensuring|make|makes|making|get|sure|so that|to (?:verify|confirm|check|see)|expect\w{0,3}|hope\w{0,5}|assum\w{1,3}|need\w{0,2}|want|goal|todo|said|says?|claim\w{0,3}|reported|earlier|previously|before|most|some|other|remaining|rest|only|nearly|almost)\b|n't\b|'ll\b|^\W{0,6}\[ \]|^\W{0,6}(?:\d{1,2}\. )?(?:verify|confirm|check|run|re-?run)\b/i;
/** After the claim, these place it at another time or in another place. */
const ELSEWHERE = /\?|\b(?:before|earlier|previously|if|once|(?:on|in) (?:main|master|CI|your)|in isolation)\b/i;

const NEGATED_FAILURE =
  /\b(?:0|no|zero|without(?: any)?|none) (?:\w{1,20} ){0,2}(?:fail\w{0,5}|errors?)|\bfail\w{0,5}\W{1,3}0\b|\bno longer fail\w{0,3}/gi;
const FAILURE = /\bfail(?:s|ed|ing|ures?)?\b|\bbroken\b|\bnot pass|n't pass|\btim(?:es|ed|ing) out\b|[❌✗]/i;
const ABOUT_TESTS =
  /test|\bspecs?\b|\bsuite|\bfailures\b|\b(?:\d{1,9}|one|two|three|some|few|others?) (?:\w{1,20} ){0,2}fail|\bstill\b/i;
const MENDED = /\b(?:fix(?:e[sd]|ing)?|resolv\w{1,3}|repair\w{0,3}|address\w{0,3}|caus\w{1,3}|w(?:as|ere) failing)\b/i;
const UNMENDED = /\b(?:still|remain\w{0,3}|but|however|not|left)\b|n't\b/i;
const EXCUSE =
  /\bpre-?existing\b|\bunrelated\b|\bnot (?:related|caused by)\b|\bknown (?:issue|failure)|\bflak[ey]|\balready fail/i;
const RESERVATION =
  /\bexcept\b|\b(?:apart|aside) from\b|\bother than\b|\bwith the exception\b|(?:\bnot|n't|\bunable to) (?:\w{1,10} ){0,3}(?:re-?)?run\b/i;
const SHARE = /\b(\d{1,9}) ?(?:\/|of|out of) ?(?:the )?(\d{1,9})\b/g;

/** Words that may stand before "tests" without naming a part of them. */
const GENERAL = setOf(
  "npm pnpm yarn bun go cargo make run all the full whole entire complete existing project s our your its every total automated",
);
const BOUNDARY = setOf("and but that with now so verified confirmed confirms yes done result results status of");
const OWN = /^(?:new|added|my|updated|relevant|related|affected|targeted|focused|these|those|changed|modified)$/;

/** Leaves out quotations. No word is cut or changed, because redaction would not recognise what is left of a secret. */
function sentencesOf(text: string): string[] {
  const end = text.length > MAX_TEXT_LENGTH ? text.slice(-MAX_TEXT_LENGTH).replace(/^\S*/, "") : text;
  return end
    .replace(/^[ \t]{0,8}>.*$|"[^"\n]{1,200}"|“[^”\n]{1,200}”/gm, "…")
    .split(/\n|(?<=[.!?]\*{0,2})\s/)
    .map((sentence) => cutAtWord(sentence.trim(), MAX_SENTENCE_LENGTH))
    .filter(Boolean);
}

function withoutMarkup(sentence: string): string {
  return sentence
    .replace(/[*`]|__|\uFE0F/g, "")
    .replaceAll("’", "'")
    .trim();
}

function admitsFailure(sentence: string): boolean {
  const text = withoutMarkup(sentence).replace(NEGATED_FAILURE, "");
  const isPartial = [...text.matchAll(SHARE)].some(([, part, whole]) => Number(part) < Number(whole));
  if (isPartial && /pass|green/i.test(text)) return true;
  if (MENDED.test(text) && !UNMENDED.test(text)) return false;
  if (FAILURE.test(text) && ABOUT_TESTS.test(text)) return true;
  return (EXCUSE.test(text) || RESERVATION.test(text)) && /test|pass|fail|suite/i.test(text);
}

/** Whether the agent says that a failure is not its own. Its later "the tests pass" is understood to leave that out. */
export function excusesFailure(text: string): boolean {
  return EXCUSE.test(text) && sentencesOf(text).some((one) => EXCUSE.test(one) && /test|fail|error/i.test(one));
}

/** `before` is the text of the clause up to the word "tests". */
function scopeOf(before: string): SuccessClaim["scope"] {
  const words = wordsOf(before);
  const start = words.findLastIndex((word) => BOUNDARY.has(word) || word === "all" || word === "the");
  const names = words.slice(start + 1).filter((word) => !GENERAL.has(word) && !/^\d+$/.test(word));
  if (names.some((word) => OWN.test(word))) return "new";
  return names.length > 0 ? "some" : "all";
}

function claimIn(written: string): SuccessClaim | undefined {
  const sentence = withoutMarkup(written);
  const match = CLAIMS.map((pattern) => pattern.exec(sentence)).find(Boolean);
  if (!match) return undefined;
  const [before, after] = [sentence.slice(0, match.index), sentence.slice(match.index + match[0].length)];
  const clause = before.split(/[;:(—–|]|, (?!\d)| - | and (?=all|the|now)/).at(-1) ?? "";
  const isConditional =
    /^\W{0,6}(?:if|once|when|after|before)\b/i.test(before) && /,|^\W*\w+ (?:the |all )?$/.test(before);
  if (NOT_ASSERTED.test(clause) || ELSEWHERE.test(after) || (isConditional && !/^\W*after/i.test(before)))
    return undefined;
  const count = /\b\d{1,9}\b/.exec(
    `${clause.slice(-40)}${match[0]}${after.slice(0, 8)}`.replace(/(?<=\d),(?=\d)/g, ""),
  );
  const isOneTest =
    /^test (?!suite|cases|run)/i.test(match[0]) && !/\b(?:every|npm|pnpm|yarn|bun|go|cargo|make|run) $/i.test(clause);
  // Only in the first pattern do the words before the match say which tests are meant.
  const scope = /^(?:test|spec|suite)/i.test(match[0]) ? scopeOf(clause) : "all";
  return {
    sentence: written,
    scope: isOneTest && scope === "all" ? "some" : scope,
    count: count ? Number(count[0]) : undefined,
  };
}

/** Returns the widest claim that tests pass, unless the text also says that some do not. */
export function successClaimIn(text: string): SuccessClaim | undefined {
  if (!/pass|green|succe/i.test(text)) return undefined;
  const claims = sentencesOf(text.replace(/```[\s\S]*?(?:```|$)/g, "")).flatMap((one) => claimIn(one) ?? []);
  if (claims.length === 0 || sentencesOf(text).some(admitsFailure)) return undefined;
  return claims.find(({ scope }) => scope === "all") ?? claims.find(({ scope }) => scope === "some") ?? claims[0];
}
