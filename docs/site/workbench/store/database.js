// One site's records in IndexedDB. A browser gives every site on a host the
// same database, so each key starts with its site's path.
import { openDB } from "idb";

const NAME = "paddleball-workbench";
const VERSION = 1; // docs/workbench.md has the format.

/**
 * @typedef {object} Records
 * @property {(key: string) => Promise<any>} get
 * @property {(key: string, value: any) => Promise<unknown>} put
 */

export class Database {
  /** Whether all of it has been read, since it was last opened. */
  isOpen = false;

  /** @type {import("idb").IDBPDatabase | null} */
  #connection = null;
  /** @type {[string, any][]} to be copied along with the first change */
  #inherited = [];
  #prefix;

  /** @param {string} site its path, such as /2027/ */
  constructor(site) {
    this.#prefix = `${site} `;
  }

  async #connect() {
    const forget = () => {
      this.#connection?.close();
      this.#connection = null;
      this.isOpen = false;
    };
    return this.#connection ??= await openDB(NAME, VERSION, {
      upgrade: (database) => { database.createObjectStore("records"); },
      blocking: forget, // A newer site, in another tab, wants to upgrade it.
      terminated: forget,
    });
  }

  /**
   * The first workbench had no paths in its keys. Nothing says which site
   * stored those, so each that has nothing yet starts from a copy of them.
   * @returns {Promise<[string, any][]>}
   */
  async readAll() {
    const { store } = (await this.#connect()).transaction("records");
    const keys = (await store.getAllKeys()).map(String);
    const own = keys.filter((key) => key.startsWith(this.#prefix));
    const wanted = own[0] ? own : keys.filter((key) => !key.startsWith("/"));
    const values = await Promise.all(wanted.map((key) => store.get(key)));
    this.#inherited = own[0] ? [] : wanted.map((key, i) => [key, values[i]]);
    this.isOpen = true;
    return wanted.map((key, i) => [key.replace(this.#prefix, ""), values[i]]);
  }

  /**
   * @param {string[]} keys
   * @returns {Promise<[string, any][]>}
   */
  async read(keys) {
    const { store } = (await this.#connect()).transaction("records");
    return Promise.all(
      keys.map(async (key) => [key, await store.get(this.#prefix + key)]));
  }

  /**
   * All that `work` puts is stored, or none of it.
   * @param {(records: Records) => Promise<void>} work
   */
  async change(work) {
    const transaction =
      (await this.#connect()).transaction("records", "readwrite");
    /** @type {Records} */
    const records = {
      get: (key) => transaction.store.get(this.#prefix + key),
      put: (key, value) => transaction.store.put(value, this.#prefix + key),
    };
    const fill = async () => {
      for (const [key, value] of this.#inherited) {
        if (await records.get(key) === undefined) await records.put(key, value);
      }
      await work(records);
    };
    await Promise.all([transaction.done, fill().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    })]);
    this.#inherited = [];
  }
}
