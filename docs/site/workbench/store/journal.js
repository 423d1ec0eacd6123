// What a tab has not stored yet. Closing it or reloading can cut a transaction
// short, but localStorage is written at once, and the next page reads it.

/** @typedef {[key: string, value: any, before: any][]} Changes */

export class Journal {
  #family;
  #name;

  /** @param {string} site */
  constructor(site) {
    this.#family = `paddleball-workbench ${site} `;
    this.#name = `${this.#family}${Date.now()} ${Math.random()}`;
  }

  /**
   * @param {Changes} changes in place of those before
   * @returns {boolean} whether they are safe
   */
  keep(changes) {
    try {
      if (changes.length === 0) localStorage.removeItem(this.#name);
      else localStorage.setItem(this.#name, JSON.stringify(changes));
      return true;
    } catch {
      return false;
    }
  }

  /** Those of the site's other tabs, the latest first. */
  others() {
    try {
      return Object.keys(localStorage)
        .filter((name) => name.startsWith(this.#family) && name !== this.#name)
        .sort().reverse().map((name) => ({
          /** @type {Changes} */
          changes: JSON.parse(localStorage.getItem(name) ?? "[]"),
          forget: () => localStorage.removeItem(name),
        }));
    } catch {
      return [];
    }
  }
}
