// The lesson's text, with its links and commands turned to the workbench.
import { turnCommands } from "./commands.js";
import { element, part, showPane } from "./dom.js";

/** @import { Task } from "../course.js" */
/** @import { Commands } from "./commands.js" */

export class Text {
  #pane = part("[data-pane=text]");
  /** @type {HTMLDetailsElement[]} */
  #hints = [];
  /** @type {string[]} the addresses of its pictures, to be given back */
  #pictures = [];
  #commands;

  /** @param {Commands} commands */
  constructor(commands) {
    this.#commands = commands;
  }

  /** @param {Task} task @param {number} hintsSeen */
  show(task, hintsSeen) {
    // Nothing in a template is fetched. This HTML is the site's own.
    const { content } = element("template", { innerHTML: task.html });
    this.#showPictures(content, task);
    this.#turnLinks(content, task);
    turnCommands(content, task, this.#commands);
    for (const code of content.querySelectorAll("code, figcaption")) {
      code.setAttribute("translate", "no");
    }
    this.#hints = [...content.querySelectorAll("details")].filter((fold) =>
      /^Hint \d/.test(fold.querySelector("summary")?.textContent ?? ""));
    this.#hints.forEach((hint, i) => {
      hint.open = i < hintsSeen;
      hint.ontoggle = () => hint.open && this.#commands.seeHints(i + 1);
    });
    this.#pane.replaceChildren(content);
    Paddleball.enhance(this.#pane);
    showPane("text");
    this.#pane.scrollTop = 0;
  }

  /** Unfolds the first hint that is still folded. */
  revealHint() {
    const hint = this.#hints.find(({ open }) => !open) ?? this.#hints.at(-1);
    showPane("text");
    if (hint) hint.open = true;
    hint?.scrollIntoView({ block: "center" });
    hint?.querySelector("summary")?.focus({ preventScroll: true });
  }

  /** @param {DocumentFragment} content @param {Task} task */
  #showPictures(content, task) {
    for (const address of this.#pictures.splice(0)) {
      URL.revokeObjectURL(address);
    }
    for (const image of content.querySelectorAll("img")) {
      const picture = task.course.picture(image.getAttribute("src") ?? "");
      if (!picture) continue;
      image.src = URL.createObjectURL(picture);
      this.#pictures.push(image.src);
    }
  }

  /** @param {DocumentFragment} content @param {Task} task */
  #turnLinks(content, task) {
    for (const link of content.querySelectorAll("a")) {
      const address = link.getAttribute("href") ?? "";
      const target = task.course.tasks.find(({ page }) => page === address);
      const capstone = /^manual-capstone-([\w-]+)\.html$/.exec(address);
      if (target) link.href = `#${target.id}`;
      else if (capstone) link.href = `#games/${capstone[1]}`;
      else if (address.startsWith("#") && !task.course.find(address.slice(1))) {
        link.href = task.page + address;
      }
    }
    // After the #, a word names a task and never a heading.
    for (const named of content.querySelectorAll("[id]")) {
      named.removeAttribute("id");
    }
  }
}
