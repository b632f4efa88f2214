// Tells code from comments and strings, so that text which only quotes code is never taken for it.
import { anyOf } from "./patterns.js";

export interface Lexicon {
  /** Matches each comment, as its first group, and each string. One that is not closed runs to the end. */
  tokens: RegExp;
  /** Matches from the start of a hunk to the end of a comment or string that began above the hunk. */
  openAtStart?: RegExp;
}

const DOUBLE_QUOTED = /"(?:\\.|[^"\\\n])*"?/;
const SINGLE_QUOTED = /'(?:\\.|[^'\\\n])*'?/;
const CHARACTER = /'(?:\\[^'\n]{1,9}|\\'|[^'\\\n])'/;
const TRIPLE_QUOTED = /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)/;
const TEMPLATE = /`[\s\S]*?(?:(?<!\\)`|$)/;
const RAW_BACKTICKS = /`[^`]*`?/;
const RUST_RAW = /\br#+"[\s\S]*?(?:"#+|$)/;
const HEREDOC = /<<[~-]['"]?(?<end>[A-Z_]+)\b[\s\S]*?(?:\n[ \t]{0,80}\k<end>\b|$)/;
const PATTERN = /\/(?<=[(,=:~] ?\/)(?:\\.|[^/\\\n]){1,200}\//;
/** A Go build constraint is written as a comment, but is code. */
const SLASH_COMMENT = /\/\/(?!go:build | ?\+build ).*|\/\*[\s\S]*?(?:\*\/|$)/;
const HASH_COMMENT = /#.*/;

const END_OF_BLOCK_COMMENT = /(?:(?![^\n]*\/\*)[^\n]*\n){0,200}?[ \t]*\*\//;
const END_OF_BACKTICKS = /[^`]*(?<![(=,:"'] ?)`(?=[ \t]*[,;)])/;
const END_OF_TRIPLE_QUOTES = /(?:(?![^\n]*""")[^\n]*\n){0,200}[^"\n]*(?<![=(,:]\s{0,40}[rfb]{0,2})"""(?=[,;).]|\n)/;
const END_OF_RUST_RAW = /[^#]*"#(?=[,;)\n])/;
const END_OF_HEREDOC = /(?:(?![^\n]*<<[~-])[^\n]*\n){0,200}?[ \t]+[A-Z]{3,12}(?=\n)/;

function lexicon(comment: RegExp, strings: RegExp[], ends: RegExp[] = []): Lexicon {
  return {
    tokens: new RegExp(`(${comment.source})|${anyOf(...strings).source}`, "g"),
    openAtStart: ends.length > 0 ? new RegExp(`^(?:${anyOf(...ends).source})`) : undefined,
  };
}

const QUOTED = [DOUBLE_QUOTED, SINGLE_QUOTED];

export const LEXICONS: Record<"javascript" | "python" | "go" | "rust" | "java" | "ruby" | "settings", Lexicon> = {
  javascript: lexicon(SLASH_COMMENT, [TEMPLATE, ...QUOTED, PATTERN], [END_OF_BLOCK_COMMENT, END_OF_BACKTICKS]),
  python: lexicon(HASH_COMMENT, [TRIPLE_QUOTED, ...QUOTED], [END_OF_TRIPLE_QUOTES]),
  go: lexicon(SLASH_COMMENT, [RAW_BACKTICKS, DOUBLE_QUOTED, CHARACTER], [END_OF_BACKTICKS]),
  rust: lexicon(SLASH_COMMENT, [RUST_RAW, DOUBLE_QUOTED, CHARACTER], [END_OF_RUST_RAW]),
  java: lexicon(SLASH_COMMENT, [TRIPLE_QUOTED, DOUBLE_QUOTED, CHARACTER], [END_OF_BLOCK_COMMENT]),
  ruby: lexicon(/#.*|(?<!.)=begin[\s\S]*?(?:\n=end|$)/, [HEREDOC, ...QUOTED, PATTERN], [END_OF_HEREDOC]),
  /** YAML, TOML, INI, JSON, XML and scripts. */
  settings: lexicon(/(?<!\S)(?:#|\/\/).*|(?<!\S)\/\*\s[\s\S]*?(?:\*\/|$)|<!--[\s\S]*?(?:-->|$)/, QUOTED),
};

/** Stands for each character inside a string. */
export const FILLER = "\u00b7";

/**
 * Both results are as long as `text`, and have spaces in place of comments. `bare` also hides what strings hold.
 * With `startsOpen`, the text may begin inside either.
 */
export function mask(
  text: string,
  { tokens, openAtStart }: Lexicon,
  startsOpen: boolean,
): { code: string; bare: string } {
  const blank = (part: string): string => part.replace(/[^\n]/g, " ");
  const fill = (part: string): string => part.replace(/\S/g, FILLER);
  const head = (startsOpen && openAtStart?.exec(text)?.[0]) || "";
  const rest = text.slice(head.length);
  const isComment = head.endsWith("*/");
  return {
    code: (isComment ? blank(head) : head) + rest.replace(tokens, (token, comment) => (comment ? blank(token) : token)),
    bare:
      (isComment ? blank(head) : fill(head)) +
      rest.replace(tokens, (token, comment) => (comment ? blank(token) : fill(token))),
  };
}
