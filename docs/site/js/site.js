// What every page needs first. These are plain scripts that share one global,
// because a browser refuses modules on a page opened from file://.
"use strict";

const Paddleball = {
  packed: {}, // each play/NAME.js leaves its WebAssembly here

  // A script that is asked for twice is loaded once, unless it failed.
  scripts: new Map(),
  load(address) {
    if (!this.scripts.has(address)) {
      this.scripts.set(address, new Promise((resolve, reject) => {
        const script = this.element("script", { src: address });
        script.onload = resolve;
        script.onerror = () => {
          this.scripts.delete(address);
          reject(new Error(`${address} could not be loaded`));
        };
        document.head.append(script);
      }));
    }
    return this.scripts.get(address);
  },

  element(tag, properties = {}, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },

  report(figure, error) {
    figure.querySelector(".notice")?.remove();
    figure.append(this.element("p", { className: "notice", role: "alert" },
      `This cannot run: ${error.message}.`));
  },
};

// The theme is set before the page is drawn, so that it never flashes.
{
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = null;
  try {
    chosen = localStorage.getItem("paddleball-theme");
  } catch { /* Storage may be turned off; then a choice lasts one page. */ }

  const apply = () => {
    root.className = `${chosen ?? (system.matches ? "dark" : "light")}-mode`;
  };
  apply();
  system.addEventListener("change", apply);

  addEventListener("DOMContentLoaded", () => {
    document.querySelector(".theme").onclick = () => {
      chosen = root.className === "dark-mode" ? "light" : "dark";
      apply();
      try {
        localStorage.setItem("paddleball-theme", chosen);
      } catch { /* As above. */ }
    };
  });
}

addEventListener("DOMContentLoaded", () => {
  const sideBar = document.querySelector(".side-bar");
  const menu = document.querySelector(".menu");
  const showCurrent = () => {
    const link = sideBar.querySelector("[aria-current]");
    sideBar.scrollTop = link ? link.offsetTop - sideBar.clientHeight / 2 : 0;
  };
  const setMenu = (open) => {
    menu.ariaExpanded = document.body.classList.toggle("menu-open", open);
    showCurrent();
  };
  showCurrent();
  menu.onclick = () => setMenu(menu.ariaExpanded !== "true");
  document.querySelector("main").addEventListener("click", () => {
    if (menu.ariaExpanded === "true") setMenu(false);
  });

  // Compare and the workbench keep their state in the address.
  document.querySelector(".skip").onclick = (event) => {
    event.preventDefault();
    const main = document.querySelector("main");
    main.tabIndex = -1;
    main.onblur = () => main.removeAttribute("tabindex");
    main.focus();
  };

  // A link to something that is folded away unfolds it.
  const unfold = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (!target?.closest("details")) return;
    Paddleball.unfold(target);
    target.scrollIntoView();
  };
  unfold();
  addEventListener("hashchange", unfold);
  addEventListener("click", ({ target }) => {
    if (target.closest("a")?.href === location.href) unfold();
  });

  // "On this page" marks the section that is being read.
  const links = [...document.querySelectorAll(".on-page a")];
  addEventListener("scroll", () => {
    const current = links.findLast((link) => document
      .getElementById(link.getAttribute("href").slice(1))
      .getBoundingClientRect().top < innerHeight / 3);
    for (const link of links) link.classList.toggle("here", link === current);
  }, { passive: true });
});
