import { SECOND } from "../model/time.js";
import { count } from "../text/words.js";
import type { Terminal } from "./terminal.js";

const WIPE_LINE = "\r\x1b[K";

export interface Progress {
  show(doing: string): void;
  end(): void;
}

/** One line on stderr, rewritten in place. A short run shows none, and neither does one that no person watches. */
export function progressOn({ interactive, err }: Terminal, requests: () => number): Progress {
  const started = Date.now();
  let [doing, shown] = ["Connecting", false];
  const draw = (): void => {
    const seconds = Math.floor((Date.now() - started) / SECOND);
    if (seconds < 1) return;
    shown = true;
    err(`${WIPE_LINE}${doing}… ${seconds} s${requests() > 0 ? `, ${count(requests(), "request")}` : ""}`);
  };
  const timer = interactive?.err ? setInterval(draw, SECOND / 4).unref() : undefined;
  return {
    show(now) {
      doing = now;
    },
    end() {
      clearInterval(timer);
      if (shown) err(WIPE_LINE);
    },
  };
}
