// A button on each listing. It copies what a reader would type: the commands
// without their output, and a diff as the file should be afterwards.
"use strict";

for (const listing of document.querySelectorAll(".listing, div.fragment")) {
  const rows = listing.querySelectorAll(
    ".row:not(.removed, .output, .gap), div.line");
  if (rows.length === 0) continue;

  const button = Paddleball.element("button", { className: "copy" }, "Copy");
  button.onclick = async () => {
    const lines = [...rows].map((row) => row.textContent.trimEnd());
    const ending = listing.matches(".terminal") ? "" : "\n";
    try {
      await navigator.clipboard.writeText(lines.join("\n") + ending);
      button.textContent = "Copied";
    } catch {
      // A page served over plain HTTP has no clipboard.
      getSelection().selectAllChildren(rows[0].parentNode);
      button.textContent = "Press Ctrl+C";
    }
    setTimeout(() => { button.textContent = "Copy"; }, 1500);
  };
  listing.append(button);
}
