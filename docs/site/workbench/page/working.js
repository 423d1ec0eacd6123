// The strip that shows what is under way, with a progress bar and Stop.
import { part } from "./dom.js";

/**
 * @param {string} text or "" once the work is over
 * @param {number} [share] from 0 to 1, if it is known
 */
export function showWork(text, share) {
  const strip = part(".working");
  if (!text && strip.contains(document.activeElement)) {
    part(".actions [name=run]").focus({ preventScroll: true });
  }
  strip.hidden = !text;
  part(".working span").textContent = text;
  const bar = part(".working progress");
  if (share === undefined) bar.removeAttribute("value");
  else bar.setAttribute("value", String(share));
}

/** @param {number} bytes @param {number} total */
export function showDownload(bytes, total) {
  const [done, all] = [bytes, total].map((size) => Math.round(size / 1e6));
  showWork(bytes < total
    ? `Fetching the compiler, once: ${done} of ${all} MB`
    : "Starting the compiler…", bytes < total ? bytes / total : undefined);
}
