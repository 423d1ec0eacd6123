// What Compare shows, and how its address says so: #FROM..TO&whole&size=24.
"use strict";

Paddleball.views = {
  read(address) {
    // A skip link that is opened in a tab of its own names no lesson.
    const [pair, ...options] = address.replace(/^main$/, "").split("&");
    const names = pair.split(/^\d+-\d+$/.test(pair) ? "-" : "..");
    const lessons = Paddleball.sources.lessons;
    const found = names.map((name) => lessons.find(({ slug, title }) =>
      slug === name || /^\d+$/.test(name) && parseInt(title, 10) === +name));
    const first = lessons.find((each) => this.before(each)?.follows);
    const lost = pair && (names.length > 2 ? pair
      : names.find((_, i) => !found[i]));

    // One name is the step into that lesson.
    const to = found.at(-1) ?? found[0] ?? first ?? lessons[0];
    const from = found.at(-1) && found.at(-2) || this.before(to) || to;
    const size = Number(options.join("&").match(/\bsize=(\d+)/)?.[1]);
    return {
      from, to, whole: options.includes("whole"),
      size: size >= 10 && size <= 40 ? size : null,
      problem: pair && lost !== undefined
        ? `There is no lesson “${lost}”. An address looks like #12..13.` : "",
    };
  },

  write({ from, to, whole, size }) {
    return `#${from.slug}..${to.slug}${whole ? "&whole" : ""}` +
      (size ? `&size=${size}` : "");
  },

  before(lesson) {
    return Paddleball.sources.lessons.find((l) => l.slug === lesson.follows);
  },

  after(lesson) {
    return Paddleball.sources.lessons.find((l) => l.follows === lesson.slug);
  },

  // A single step stays one, even along a branch.
  shifted(view, by) {
    const isStep = view.to.follows === view.from.slug;
    const [from, to] = by < 0
      ? [this.before(view.from), this.before(view.to)]
      : [isStep ? view.to : this.after(view.from), this.after(view.to)];
    return from && to ? { ...view, from, to } : null;
  },

  trail: [],

  // Where the course branches, one arrow still undoes the other.
  walked(view, by) {
    const last = this.trail.at(-1);
    if (last?.reached.from !== view.from || last.reached.to !== view.to) {
      this.trail = [];
    } else if (last.by === -by) {
      this.trail.pop();
      return { ...view, from: last.left.from, to: last.left.to };
    }
    const reached = this.shifted(view, by);
    if (reached) this.trail.push({ left: view, by, reached });
    return reached;
  },

  async markup({ from, to }) {
    await Paddleball.load(`compare/${from.slug}.js`);
    const { lines, pairs } = Paddleball.sources;
    return pairs[from.slug][to.slug].map((index) => lines[index]).join("\n");
  },
};
