// "Play it here": a lesson on a canvas, with buttons for its controls.
"use strict";

{
  const { element, Game } = Paddleball;

  // The job, its button's label, its key, and the part of the status it sets.
  const lectureControls = [
    ["pause", "Pause", "P", (status) => status.paused],
    ["back", "Back", ","],
    ["step", "Step", "."],
    ["slow", "Slow", "T", (status) => status.slowdown > 1],
    ["restart", "Restart", "R"],
    ["overlay", "Overlay", "O", (status) => status.overlay],
    ["mute", "Mute", "M", (status) => status.muted],
  ];

  // In the order that they stand in under two thumbs.
  const actions = [
    ["left-up", "▲", "W"], ["left-down", "▼", "S"], ["left", "◀", "A"],
    ["serve", "Serve", "Space"],
    ["right", "▶", "D"], ["right-up", "▲", "↑"], ["right-down", "▼", "↓"],
  ];

  class Player {
    canvas = element("canvas", { tabIndex: 0, ariaLabel: "The game" });
    toggles = [];
    visible = true;
    wasPlaying = false; // when it lost the focus

    constructor(figure, game) {
      Object.assign(this, { figure, game });
      figure.game = game;
      figure.querySelector(".screen").append(this.canvas,
        element("span", { className: "hint" }, "Click to play"));
      figure.querySelector(".start")?.remove();
      figure.append(this.pads(), this.toolbar());

      Paddleball.listenToKeys(this.canvas, game);
      Paddleball.listenToPointer(this.canvas, game);
      this.canvas.onfocus = () => this.setFocus(true);
      this.canvas.onblur = () => this.setFocus(false);
      new IntersectionObserver((changes) => {
        this.visible = changes.at(-1).isIntersecting;
      }).observe(this.canvas);
      requestAnimationFrame((now) => this.frame(now, now));
    }

    setFocus(focused) {
      const { game } = this;
      game.audible = focused;
      if (focused) Game.allowSound();
      else this.wasPlaying = !game.status.paused;
      game.exports.focus(focused);
      if (focused && this.wasPlaying) game.tap("pause");
    }

    // Pressing one leaves the keys with the game.
    button(job, label, key) {
      const button = element("button", { value: job }, label, " ",
        element("kbd", {}, key));
      button.onmousedown = (event) => event.preventDefault();
      return button;
    }

    toolbar() {
      const bar = element("div", { className: "toolbar" });
      for (const [job, label, key, isOn] of lectureControls) {
        const button = bar.appendChild(this.button(job, label, key));
        button.onclick = (event) => {
          this.wasPlaying = false;
          // A reader who came by Tab keeps their place among the buttons.
          if (event.detail > 0) this.canvas.focus({ preventScroll: true });
          this.game.tap(job);
        };
        if (isOn) this.toggles.push([button, isOn]);
      }
      if (document.fullscreenEnabled) {
        const button = bar.appendChild(this.button("", "Full screen", ""));
        button.onclick = () => {
          if (document.fullscreenElement) document.exitFullscreen();
          else this.figure.requestFullscreen();
          this.canvas.focus();
        };
      }
      return bar;
    }

    pads() {
      const used = this.figure.dataset.actions.split(" ");
      const pads = element("div", { className: "pads" });
      for (const [job, label, key] of actions) {
        if (!used.includes(job)) continue;
        const button = pads.appendChild(this.button(job, label, key));
        Object.assign(button, { ariaLabel: job, tabIndex: -1 });
        button.onpointerdown = (event) => {
          this.canvas.focus({ preventScroll: true });
          button.setPointerCapture(event.pointerId);
          this.game.hold(job, true);
        };
        button.onlostpointercapture = () => this.game.hold(job, false);
        button.oncontextmenu = (event) => event.preventDefault();
      }
      return pads;
    }

    frame(now, before) {
      if (!this.figure.isConnected) return;
      try {
        if (this.visible) this.play((now - before) / 1000);
        requestAnimationFrame((next) => this.frame(next, now));
      } catch (error) {
        Paddleball.report(this.figure, error);
      }
    }

    play(seconds) {
      const { game, canvas } = this;
      if (document.activeElement === canvas) Paddleball.readGamepads(game);
      game.exports.advance(seconds);
      game.paint(canvas);
      const { status } = game;
      for (const [button, isOn] of this.toggles) {
        button.ariaPressed = Boolean(isOn(status));
      }
    }
  }

  const start = async (figure, { focus, flags = figure.dataset.flags }) => {
    const button = figure.querySelector(".start") ?? {};
    button.disabled = true;
    if (focus) Game.allowSound();
    try {
      const game = await Game.start(figure.dataset.lesson, flags);
      const { canvas } = new Player(figure, game);
      if (focus) canvas.focus();
    } catch (error) {
      button.disabled = false;
      Paddleball.report(figure, error);
    }
  };

  const stillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  for (const figure of document.querySelectorAll(".player")) {
    figure.querySelector(".start").onclick =
      () => start(figure, { focus: true });
    if ("demo" in figure.dataset && !stillness) start(figure, { focus: false });
  }

  // A command's button opens a player under its listing, with its flags.
  for (const button of document.querySelectorAll("button.run")) {
    button.onclick = () => {
      const listing = button.closest(".listing");
      if (listing.nextElementSibling?.matches(".player")) {
        listing.nextElementSibling.remove();
      }
      const figure = element("figure", { className: "player" },
        element("div", { className: "screen" }));
      Object.assign(figure.dataset, button.dataset);
      listing.after(figure);
      figure.scrollIntoView({ block: "nearest" });
      start(figure, { focus: true });
    };
  }
}
