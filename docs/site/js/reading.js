// Folds and diagrams.
"use strict";

{
  const { element } = Paddleball;
  const key = "paddleball-show-change";

  const isWanted = () => {
    try {
      return localStorage.getItem(key) === "yes";
    } catch {
      return false; // Storage may be turned off.
    }
  };

  /** Our change stays folded, but not for a reader who always wants it. Even
   * they get it on paper only by asking on this page.
   * @param {HTMLDetailsElement} fold */
  const offerToKeepOpen = (fold) => {
    const always = element("input", { type: "checkbox", checked: isWanted() });
    const printed = element("input", { type: "checkbox" });
    /** @param {boolean} asked */
    const print = (asked) => {
      printed.checked = asked;
      fold.toggleAttribute("data-unasked", !asked);
    };
    always.onchange = () => {
      print(!always.checked);
      try {
        localStorage.setItem(key, always.checked ? "yes" : "no");
      } catch { /* Then the choice lasts for one page. */ }
    };
    printed.onchange = () => print(printed.checked);
    print(false);
    fold.open ||= always.checked;
    fold.firstElementChild?.addEventListener("click", () => print(true));
    fold.firstElementChild?.after(element("div", { className: "choices" },
      element("label", { className: "always" },
        always, " Always show this, in every lesson"),
      element("label", { className: "on-paper" }, printed, " Print it")));
  };

  /** On a narrow page, shows a diagram at its full size, to be swiped along.
   * @param {HTMLImageElement} picture */
  const offerToEnlarge = (picture) => {
    const frame = element("span", { className: "picture-frame" });
    const button = element("button", { className: "enlarge" }, "Enlarge");
    picture.replaceWith(frame, button);
    frame.append(picture);
    button.onclick = picture.onclick = () => {
      const isLarge = frame.classList.toggle("large");
      button.textContent = isLarge ? "Fit to the page" : "Enlarge";
      frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
    };
  };

  Paddleball.unfold = (target) => {
    for (let part = target; part; part = part.parentElement) {
      if (part instanceof HTMLDetailsElement) part.open = true;
    }
  };

  Paddleball.enhance = (root) => {
    Paddleball.addCopyButtons(root);
    Paddleball.fitToWidth(root);
    for (const fold of root.querySelectorAll("details")) {
      if (fold.matches(".ours")) offerToKeepOpen(fold);
    }
    for (const picture of root.querySelectorAll("img")) {
      if (picture.matches(":not(a) > .picture")) offerToEnlarge(picture);
    }
  };
  Paddleball.enhance(document);
}
