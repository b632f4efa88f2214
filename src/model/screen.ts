// What a tmux pane shows, and how an agent program's input is read from that.

/** A pane's visible text. It may hold secrets, so it must reach no report or log. */
export interface Screen {
  rows: string[];
  /** The same rows with spaces in place of dim text, which programs use for hints. */
  rowsWithoutHints: string[];
  cursor: { x: number; y: number; isVisible: boolean };
  /** Differs once the cursor has moved or another command has taken over, so that keys can depend on this screen. */
  stamp: string;
}

/** The settings of a pane's terminal. `isRaw` means that its program gets each key, rather than whole lines. */
export interface TerminalMode {
  echoes: boolean;
  isRaw: boolean;
}

/** What a program's input looks like, and how it takes keys. */
export interface InputFormat {
  /**
   * The text in the input, with a line for each row. Returns `undefined` unless the input is seen, has the keyboard and
   * would send its text as a prompt.
   */
  read(screen: Screen): string | undefined;
  /** A longer paste is shown as a placeholder, so that its text cannot be checked. */
  maxPaste?: number;
  /** Whether the input may have scrolled, so that `text` is only the end of what it holds. */
  mayHaveScrolled(text: string, screen: Screen): boolean;
  /** Matches a screen on which the first Esc interrupts nothing, but prepares for a second. */
  absorbsEscape: RegExp;
  /** Matches a screen that offers to interrupt a turn. */
  offersInterrupt: RegExp;
  /** Matches each count of tokens that rises while a reply arrives. */
  tokenCounts?: RegExp;
}
