// The line that says what went wrong, or that the bot is out of reach.

import { $, write } from "./dom.js";

const NOTICE_MS = 4000;
let fading = 0;

/** @param {string} text @param {"passing" | "offline" | "final"} kind */
export function notice(text, kind = "passing") {
  clearTimeout(fading);
  write($("notice"), text);
  document.body.dataset.notice = kind;
  if (kind === "passing") fading = setTimeout(() => write($("notice"), ""), NOTICE_MS);
}
