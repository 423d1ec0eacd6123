// Any two lessons side by side. The address ends #FROM..TO, for sharing.
"use strict";

{
  const { lessons } = Paddleball.sources;
  const { views } = Paddleball;
  const form = document.querySelector(".pickers");
  const comparison = document.querySelector(".comparison");
  const notice = document.querySelector(".notice");
  const { from, to, whole, size, tally } = form.elements;
  const view = () => views.read(location.hash.slice(1));

  const show = async (shown) => {
    const pair = `${shown.from.slug}..${shown.to.slug}`;
    if (comparison.dataset.pair === pair) return;
    let html = "", problem = "";
    try {
      html = await views.markup(shown);
    } catch (error) {
      problem = `${error.message}. Reload the page to try again.`;
    }
    if (views.write(shown) !== views.write(view())) return;
    comparison.innerHTML = html;
    comparison.dataset.pair = problem ? "" : pair;
    if (problem) notice.textContent = problem;
    Paddleball.fitToWidth(comparison);
    scrollTo(0, 0);
    const [added, removed] = [".new", ".old"].map((side) =>
      comparison.querySelectorAll(`.changed ${side} p`).length);
    tally.innerHTML = problem ? "" : `<span aria-hidden="true">` +
      `<ins>+${added}</ins> <del>−${removed}</del></span>`;
    if (problem) return;
    tally.append(Paddleball.element("span", { className: "spoken" },
      `From ${shown.from.title} to ${shown.to.title}. ` +
      `Lines added: ${added}. Lines removed: ${removed}.`));
  };

  const readAddress = () => {
    const shown = view();
    from.value = shown.from.slug;
    to.value = shown.to.slug;
    whole.checked = shown.whole;
    comparison.style.fontSize = shown.size ? `${shown.size}px` : "";
    size.value = parseFloat(getComputedStyle(comparison).fontSize);
    notice.textContent = shown.problem;
    for (const button of form.querySelectorAll("[data-shift]")) {
      button.ariaDisabled = !views.shifted(shown, button.dataset.shift);
    }
    for (const link of document.querySelectorAll("a[href^='compare.html']")) {
      link.setAttribute("href", `compare.html${location.hash}`);
    }
    show(shown);
  };

  const choose = () => {
    location.hash = views.write({ ...view(), whole: whole.checked,
      from: lessons[from.selectedIndex], to: lessons[to.selectedIndex] });
  };

  const shift = (by) => {
    const next = views.walked(view(), by);
    if (next) location.hash = views.write(next);
  };

  for (const list of [from, to]) {
    list.append(...lessons.map(({ slug, title }) => new Option(title, slug)));
    list.onchange = choose;
  }
  for (const button of form.querySelectorAll("[data-shift]")) {
    button.onclick = () => shift(Number(button.dataset.shift));
  }
  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const typing = event.target.closest("dialog, [type=range]");
    if (by && !event.altKey && !event.metaKey && !typing) {
      event.preventDefault();
      shift(by);
    }
  });
  addEventListener("hashchange", readAddress);
  addEventListener("pageshow", readAddress);
  whole.onchange = choose;
  size.oninput = () =>
    location.replace(views.write({ ...view(), size: size.value }));
  readAddress();
}
