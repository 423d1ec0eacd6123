// The mouse and fingers, on a player.
"use strict";

Paddleball.listenToPointer = (player, signal) => {
  const { figure, canvas, game } = player;
  const tap = { pixels: 10, milliseconds: 300 };

  // Such a game is steered by dragging, so there a long touch is no tap.
  const isDragged = figure.matches("[data-actions~=left]");

  // Such a game is played by pointing, so there a finger is held like a button.
  const isPointedAt = figure.matches("[data-pointer]");

  // In such a game a finger on each half of the court drags that paddle.
  const isPong = !isDragged && figure.matches("[data-actions~=left-up]");

  /** @param {boolean} touch Whether prompts are to speak of fingers. */
  const useTouch = (touch) => {
    figure.classList.toggle("touch", touch);
    game.exports.touch(touch);
  };
  useTouch(matchMedia("(pointer: coarse)").matches);
  figure.addEventListener("pointerdown",
    (event) => useTouch(event.pointerType === "touch"), { signal });
  canvas.addEventListener("keydown", () => useTouch(false));

  /** @param {PointerEvent} event */
  const point = (event) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    game.exports.point(event.clientX - left, event.clientY - top,
      width, height);
  };

  // The mouse is followed all over the page, and off it, or a quick flick would
  // leave the paddle short of the wall.
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const counts = event.pointerType === "mouse" ||
      (event.target === canvas && (event.isPrimary || !isPointedAt));
    if (counts && player.hasKeys && player.isRunning) point(event);
  };
  document.addEventListener("pointermove", follow, { signal });
  document.addEventListener("pointerout", (event) => {
    if (event.pointerType === "mouse") follow(event);
  }, { signal });

  /** @type {Map<number, {x: number, y: number}>} First x and latest y. */
  const fingers = new Map();

  canvas.onpointermove = ({ pointerId, clientY }) => {
    const finger = fingers.get(pointerId);
    if (!finger || !player.isRunning) return;
    const { left, width, height } = canvas.getBoundingClientRect();
    game.exports.drag(finger.x - left, clientY - finger.y, width, height);
    finger.y = clientY;
  };

  /** @type {PointerEvent | null} The one that is down, if it may be a tap. */
  let down = null;

  canvas.onpointerdown = (event) => {
    if (event.button !== 0 || (isPointedAt && !event.isPrimary)) return;
    down = event;
    follow(event);
    if (isPong && event.pointerType !== "mouse") {
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    }
    if ((event.pointerType === "mouse" || isPointedAt) && player.isRunning) {
      down = null;
      canvas.setPointerCapture(event.pointerId);
      point(event);
      game.key("click", true);
    }
  };
  canvas.onlostpointercapture = (event) => {
    fingers.delete(event.pointerId);
    if (event.isPrimary) game.key("click", false);
  };
  canvas.onpointercancel = () => { down = null; }; // The page is scrolling.

  // Otherwise a finger clicks only as it lifts, so that it can aim first. The
  // click that sets a paused game going is not one for the game.
  canvas.onpointerup = (event) => {
    const from = down;
    down = null;
    if (!from || tap.pixels < Math.hypot(event.clientX - from.clientX,
      event.clientY - from.clientY)) return;
    const isLong = event.timeStamp - from.timeStamp > tap.milliseconds;
    if (player.isRunning && !(isDragged && isLong)) {
      point(event);
      game.key("click", true);
      game.key("click", false);
    }
    // The front page's game may be tapped with its buttons out of sight.
    if (!player.hasKeys && event.pointerType === "touch") {
      figure.scrollIntoView({ block: "nearest", behavior: "instant" });
    }
    player.resume();
  };
};
