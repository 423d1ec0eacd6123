// Starts the game of a shared page, after the scripts of the site's player.
"use strict";

{
  /** @param {string} selector */
  const find = (selector) =>
    /** @type {HTMLElement} */ (document.querySelector(selector));
  const BAD_FILE = 8;

  /**
   * A learner's game may ask more of the system than a lesson does.
   * @type {ModuleLoader}
   */
  const load = async (name, page, words) => {
    /** @type {LoadedModule} */
    const module = await Paddleball.Module.load(name, {
      ...page,
      clock_time_get: (_clock, _precision, address) => {
        module.view(BigUint64Array, address, 1)[0] =
          BigInt(Date.now()) * 1_000_000n;
        return 0;
      },
      random_get: (address, length) => {
        crypto.getRandomValues(module.view(Uint8Array, address, length));
        return 0;
      },
      fd_prestat_get: () => BAD_FILE, // There are no files to open.
      fd_seek: () => BAD_FILE,
      fd_close: () => BAD_FILE,
    }, words);
    return module;
  };

  const [figure, begin] = [find(".player"), find(".begin")];
  Paddleball.packed.game = find("#game").textContent;
  find(".about").onclick = () => document.querySelector("dialog")?.showModal();
  // A browser allows sound only after a click or a key.
  begin.onclick = () => Paddleball.addControls(figure).resume();
  Paddleball.play(figure, { focus: false, flags: "--paused", load })
    .then(() => {
      begin.hidden = false;
      begin.focus();
      const { canvas } = Paddleball.addControls(figure);
      canvas?.addEventListener("focus", () => { begin.hidden = true; });
      canvas?.addEventListener("blur", () => { begin.hidden = false; });
    });
}
