// How text is escaped and marked up for each place that shows it: a forge, a terminal, Slack, Discord or ntfy.
import { escapeMarkdown, plainLine, webUrl, ZERO_WIDTH_SPACE } from "../text/escape.js";

export interface Markup {
  /** Escapes text. The other methods take text that is already escaped. */
  text(raw: string): string;
  bold(text: string): string;
  link(text: string, url: string): string;
}

export interface ChatMarkup extends Markup {
  /** Slack and Discord count characters, of which a text never has more than it has bytes. */
  maxBytes: number;
}

/** Leaves the text as it is if there is no usable address. */
export function linked(markup: Markup, text: string, url: string | undefined): string {
  const target = webUrl(url);
  return target ? markup.link(text, target) : text;
}

/** Breaks up mentions and links, which chat services find even in bare text. */
export function escapeForChat(raw: string): string {
  return plainLine(raw).replace(/@|<(?=[!#])|:(?=\/\/)|www(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);
}

export const MARKDOWN: Markup = {
  text: escapeMarkdown,
  bold: (text) => `**${text}**`,
  link: (text, url) => `[${text}](${url})`,
};

export const PLAIN_TEXT: Markup = { text: plainLine, bold: (text) => text, link: (text) => text };

export const SLACK: ChatMarkup = {
  maxBytes: 3_500,
  // Slack has no escape for its emphasis marks, but heeds them only at the edge of a word.
  text: (raw) =>
    escapeForChat(raw)
      .replaceAll("&", "&amp;")
      .replaceAll("<", "&lt;")
      .replaceAll(">", "&gt;")
      .replace(/[*~`]|(?<!\w)_|_(?!\w)/g, `${ZERO_WIDTH_SPACE}$&${ZERO_WIDTH_SPACE}`),
  bold: (text) => `*${text}*`,
  link: (text, url) => `<${url.replaceAll("&", "&amp;")}|${text}>`,
};

export const DISCORD: ChatMarkup = {
  ...MARKDOWN,
  maxBytes: 2_000,
  // Discord shows the backslashes of escapes inside a link's text, so such a text stands beside its link.
  link: (text, url) => (text.includes("\\") ? `${text} ([link](<${url}>))` : `[${text}](<${url}>)`),
};

export const NTFY: ChatMarkup = {
  maxBytes: 4_000,
  text: escapeForChat,
  bold: (text) => text,
  link: (text, url) => `${text} ${url}`,
};
