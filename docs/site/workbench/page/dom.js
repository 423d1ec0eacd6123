// Small helpers for the page. Text only ever goes in as text.

/**
 * An element that docs/site/html/workbench.html is known to have.
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} selector
 * @returns {T}
 */
export const part = (selector) =>
  /** @type {T} */ (document.querySelector(`.bench ${selector}`));

/** @type {HTMLInputElement} */
export const flagsBox = part("[name=flags]");

/** @type {Paddleball["element"]} A browser must not translate any code. */
export const element = (tag, properties, ...children) => Object.assign(
  Paddleball.element(tag, properties, ...children),
  tag === "pre" || tag === "code" ? { translate: false } : {});

/** On a narrow screen the page scrolls. @param {Element} wanted */
export const bringIntoView = (wanted) =>
  wanted.scrollIntoView({ block: "nearest", behavior: "instant" });

/**
 * The second click of a double click would act on what the first has brought.
 * @param {() => unknown} action
 */
export const once = (action) => (/** @type {MouseEvent} */ { detail }) => {
  if (detail < 2) action();
};

/** @param {string} label @param {() => unknown} action */
export const button = (label, action) =>
  element("button", { onclick: once(action) }, label);

/** Has the browser download it. @param {string} name @param {Blob} content */
export function saveAs(name, content) {
  const href = URL.createObjectURL(content);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Makes the arrow keys, Home and End move along a list of tabs.
 * @param {HTMLElement} list
 */
export function steerTabs(list) {
  list.onkeydown = (event) => {
    const tabs = [...list.querySelectorAll("button")]
      .filter(({ hidden }) => !hidden);
    const at = tabs.findIndex((tab) => tab === event.target);
    const next = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[
      event.key];
    if (next === undefined) return;
    event.preventDefault();
    const tab = tabs.at(next % tabs.length);
    tab?.click();
    tab?.focus();
  };
}

/**
 * @param {Element} list of tabs
 * @param {string} value of the one to select
 */
export function selectTab(list, value) {
  for (const tab of list.querySelectorAll("button")) {
    tab.setAttribute("aria-selected", String(tab.value === value));
    tab.tabIndex = tab.value === value ? 0 : -1;
  }
}

/** @type {Map<Element, number>} how far each hidden pane had scrolled */
const places = new Map();

/**
 * @param {"text" | "game" | "difference"} name of a pane beside the editor
 * @param {boolean} [isWanted] now, so that the page may scroll to it
 */
export function showPane(name, isWanted = true) {
  selectTab(part(".study [role=tablist]"), name);
  for (const pane of part(".study").querySelectorAll("[data-pane]")) {
    const isAway = pane.getAttribute("data-pane") !== name;
    if (!pane.matches(".away")) places.set(pane, pane.scrollTop);
    pane.classList.toggle("away", isAway);
    if (!isAway) pane.scrollTop = places.get(pane) ?? 0;
  }
  if (isWanted) bringIntoView(part(".study"));
}
