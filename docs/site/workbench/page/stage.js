// The pane in which a game runs: the usual player, and what the game prints.
import { LIMITS } from "../running/limits.js";
import { StandIn } from "../running/stand-in.js";
import { Stalled, Thread } from "../thread.js";
import { element, part, showPane } from "./dom.js";

/** @import { Reply } from "../running/game.js" */
/** @import { Accident } from "../running/mishaps.js" */
/** @import { Job } from "../running/worker.js" */

/**
 * @typedef {object} Showing
 * @property {string} whose game it is
 * @property {string} flags
 * @property {DOMStringMap} [controls] that the player should offer
 * @property {DOMStringMap} [shot] as js/slow-shot.js reads it
 * @property {() => boolean} [isBusy] whether they have gone back to typing
 */

const KEPT_OUTPUT = 50_000; // the last characters

/**
 * The run that failed a check, up to the frame that was judged. A short one is
 * slowed down, so that the eye can follow it.
 * @param {{flags: string, steps: number}} failure
 * @returns {Showing}
 */
export function showingOf({ flags, steps }) {
  const seconds = steps / Number(/--fps (\S+)/.exec(flags)?.[1] ?? 60);
  const slowdown = [1, 4].find((times) => times * seconds >= 1) ?? 16;
  const shot = { shot: `${steps}`, slowdown: `${slowdown}`, stop: "" };
  return { whose: "Your game", flags, shot: steps > 0 ? shot : {} };
}

/** An image runs no script. @param {string} svg from --picture */
const pictureOf = (svg) => element("img", {
  src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt: "The last frame",
});

export class Stage {
  /** Called when the game gives the keys back. */
  onleave = () => {};

  #stage = part(".stage");
  #printed = part(".printed");
  /** @type {Thread | null} */
  #thread = null;
  #address;
  /** @type {Player | undefined} */
  #player;
  #wasRunning = false;

  /** @param {string} address of the worker that runs programs */
  constructor(address) {
    this.#address = address;
    this.#stage.onkeydown = ({ key }) => {
      if (key === "Escape" && document.activeElement === document.body) {
        this.onleave();
      }
    };
  }

  get hasGame() {
    return !!this.#player?.canvas?.isConnected;
  }

  /** Before the keys are taken from it, which pauses it. */
  notePlay() {
    if (this.#player?.hasKeys) this.#wasRunning = this.#player.isRunning;
  }

  takeKeys() {
    showPane("game");
    if (this.#wasRunning) this.#player?.resume();
    else this.#player?.takeKeys();
  }

  clear(caption = "Press Run to play your game here.") {
    this.#thread?.end();
    this.#thread = null;
    this.#stage.replaceChildren();
    this.#printed.replaceChildren();
    part(".caption").textContent = caption;
  }

  /**
   * @param {Showing} showing
   * @param {Job} job
   * @param {(accident: Accident) => Promise<Node | string>} explain is called
   *   if the program ends
   */
  async play({ whose, flags, shot = {}, controls, isBusy }, job, explain) {
    this.clear([
      whose, shot.stop === undefined ? "" : `as far as frame ${shot.shot}`,
      Number(shot.slowdown) > 1 ? `${shot.slowdown} times slower` : "",
      flags && `with ${flags}`,
    ].filter(Boolean).join(", "));
    showPane("game", !isBusy?.());
    const thread = this.#thread = new Thread(this.#address);

    /** @param {string} name @param {unknown} argument */
    const send = async (name, argument) => {
      /** @type {Reply} */
      const reply = await thread.call(name, argument, LIMITS.seconds)
        .catch((error) => ({
          printed: thread.printed,
          ending: error instanceof Stalled ? { stalled: true }
            : { trap: error.message },
        }));
      if (thread !== this.#thread) return null;
      // The last line of a refusal is shown in place of the game.
      this.#print(reply.ending?.status === 2
        ? reply.printed.trimEnd().split("\n").slice(0, -1).join("\n")
        : reply.printed);
      if (!reply.ending) return reply;
      thread.end();
      const last = reply.picture ? pictureOf(reply.picture)
        : await explain({ ...reply.ending, printed: reply.printed });
      if (thread === this.#thread) this.#showLast(last);
      return null;
    };

    const first = await send("start", job);
    if (!first) return;
    const figure = element("figure", { className: "player" },
      element("div", { className: "screen" }));
    Object.assign(figure.dataset, shot, controls);
    this.#stage.append(figure);
    this.#player = Paddleball.addControls(figure);
    this.#wasRunning = false;
    await Paddleball.play(figure, {
      focus: !isBusy?.(), flags: "",
      load: async (_, page) =>
        new StandIn(page, first, (calls) => send("play", calls)),
    });
  }

  /** @param {Node | string} last in place of the player */
  #showLast(last) {
    const hadKeys = this.#stage.contains(document.activeElement);
    this.#stage.replaceChildren(last);
    if (hadKeys) this.onleave();
  }

  /** @param {string} text */
  #print(text) {
    if (!text) return;
    const box = this.#printed;
    box.textContent = (box.textContent + text).slice(-KEPT_OUTPUT);
    box.scrollTop = box.scrollHeight;
  }
}
