// Says whether the learner's work is saved, why not, and whether it will last.
import { button, part } from "./dom.js";

/** @import { Workspace } from "../store/workspace.js" */

/** @type {Record<string, string>} by the name of the browser's error */
const CAUSES = {
  QuotaExceededError: "this browser's storage is full",
  VersionError: "a newer version of the workbench has been opened in this " +
    "browser; reload the page",
};

let hasAsked = false;

/**
 * Even a promise is no use on a computer that is wiped at sign-out, and no
 * page can tell that it is on one. So a pass always asks for a download.
 * @param {Workspace} workspace
 */
async function showCaution(workspace) {
  const count = workspace.passesAtRisk;
  let isPromised = false; // not to clear it for room
  try {
    // Firefox puts the question to the learner, so wait for work to keep.
    if (count > 0 && !hasAsked) {
      hasAsked = true;
      navigator.storage.persist().then(() => showCaution(workspace), () => {});
    }
    isPromised = await navigator.storage.persisted();
  } catch { /* Over plain HTTP there is nobody to ask. */ }
  const text = [
    isPromised ? "" : "This browser may clear what it has saved.",
    count > 0 ? `${count} ${count > 1 ? "passes are" : "pass is"} only here: ` +
      "download a copy." : isPromised ? "" : "Download a copy now and then.",
  ].join(" ").trim();
  if (part(".caution").textContent !== text) {
    part(".caution").textContent = text;
  }
  part(".keeping").classList.toggle("due", count > 0);
}

/** @param {Workspace} workspace @param {() => void} download */
export function showSaving(workspace, download) {
  const { failure, unsaved } = workspace.storage;
  showCaution(workspace);
  part(".saved").textContent =
    failure ? "Not saved" : unsaved[0] ? "Saving…" : "Saved in this browser";
  const banner = part(".trouble");
  const cause = failure &&
    (CAUSES[failure.name] ?? "this browser has blocked or lost its storage");
  const text = cause ? `Your work is not being saved: ${cause}. Download it ` +
    "before you close this page. " : "";
  if (text !== (banner.firstChild?.textContent ?? "")) {
    banner.replaceChildren(...text ? [text, button("Download", download)] : []);
  }
  banner.hidden = !text;
}
