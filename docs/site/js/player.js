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
    toggles = [];
    hint = element("span", { className: "hint" });

    // The controls come before any game, so that starting one moves nothing.
    constructor(figure) {
      this.figure = figure;
      figure.append(this.pads(), this.toolbar());
      this.enable(false);
    }

    enable(enabled) {
      for (const button of this.figure
        .querySelectorAll(".pads button, .toolbar button")) {
        button.disabled = !enabled;
      }
    }

    show(game) {
      const { figure } = this;
      const canvas = element("canvas", { tabIndex: 0, ariaLabel: "The game" });
      figure.querySelector(".screen").replaceChildren(canvas, this.hint);
      figure.game = game;
      this.enable(true);

      const listening = new AbortController();
      Object.assign(this, { game, canvas,
        shot: new Paddleball.SlowShot(figure, game),
        sight: Paddleball.watchSight(canvas, () => this.leave(),
          listening.signal) });
      Paddleball.listenToKeys(canvas, game);
      Paddleball.listenToPointer(this, listening.signal);
      canvas.onfocus = () => this.setFocus(true);
      canvas.onblur = () => this.setFocus(false);
      requestAnimationFrame((now) => this.frame(canvas, listening, now, now));
    }

    // Losing the focus pauses the game, and getting it back does not undo that.
    setFocus(focused) {
      this.game.audible = focused;
      if (focused) Game.allowSound();
      this.game.exports.focus(focused);
    }

    get hasKeys() {
      return document.activeElement === this.canvas;
    }

    get isRunning() {
      const { paused, frame, frames } = this.game.status;
      return !paused && frame !== frames;
    }

    takeKeys() {
      this.canvas.focus({ preventScroll: true });
    }

    resume() {
      const { frame, frames } = this.game.status;
      this.takeKeys();
      if (frame === frames) this.game.tap("restart");
      this.game.exports.pause(false);
    }

    // A window that has lost the focus itself is told of no blur.
    leave() {
      if (!this.hasKeys) return;
      this.canvas.blur();
      this.setFocus(false);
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
          // A reader who came by Tab keeps their place among the buttons,
          // until they set the game going.
          const resumes = job === "pause" && !this.isRunning;
          if (event.detail > 0 || resumes) this.takeKeys();
          this.game.tap(job);
        };
        if (isOn) this.toggles.push([button, isOn]);
      }
      if (document.fullscreenEnabled) {
        const button = bar.appendChild(this.button("", "Full screen", ""));
        button.onclick = () => {
          if (document.fullscreenElement) document.exitFullscreen();
          else this.figure.requestFullscreen();
          this.takeKeys();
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
        Object.assign(button,
          { ariaLabel: `${job}, ${label} ${key}`, tabIndex: -1 });
        button.onpointerdown = (event) => {
          if (button.disabled) return;
          this.resume();
          button.setPointerCapture(event.pointerId);
          this.game.hold(job, true);
        };
        button.onlostpointercapture = () => this.game.hold(job, false);
        button.onpointercancel = () => this.leave(); // It was a swipe.
        button.oncontextmenu = (event) => event.preventDefault();
      }
      return pads;
    }

    frame(canvas, listening, now, before) {
      if (!canvas.isConnected) return listening.abort();
      try {
        if (this.sight.share > 0) this.play((now - before) / 1000);
        requestAnimationFrame(
          (next) => this.frame(canvas, listening, next, now));
      } catch (error) {
        Paddleball.report(this.figure, error);
      }
    }

    play(seconds) {
      const { game, canvas } = this;
      if (this.hasKeys) Paddleball.readGamepads(game);
      this.shot.advance(seconds);
      game.paint(canvas);
      this.figure.classList.toggle("playing", this.hasKeys && this.isRunning);
      const { status } = game;
      for (const [button, isOn] of this.toggles) {
        button.ariaPressed = Boolean(isOn(status));
      }
    }
  }

  Paddleball.addControls = (figure) => figure.player ??= new Player(figure);
}
