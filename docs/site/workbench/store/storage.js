// Dated records in the database, behind a copy in memory. The copy is what the
// page reads, so the workbench carries on when the browser will not save.
import { Database } from "./database.js";
import { Journal } from "./journal.js";

/** @import { Records } from "./database.js" */

/**
 * Says what else to store when two tabs have changed one record.
 * @typedef {(key: string, older: any, newer: any) => [string, any][]} Settle
 */

/** @typedef {[key: string, value: any, date?: number]} Change */

const DATES = "dates/";
const LONG_AGO = 1; // The first workbench kept no dates.

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

export class Storage {
  /** @type {Map<string, any>} */
  records = new Map();
  /** @type {Error | null} why the last save failed */
  failure = null;
  /** Whether what is unsaved would outlast this tab. */
  isJournalled = true;
  /** Called when records arrive from another tab, or a save has ended. */
  onchange = () => {};

  /** @type {Map<string, any>} what each unsaved record was before */
  #unsaved = new Map();
  #queue = Promise.resolve();
  #database;
  #journal;
  #otherTabs;
  #settle;

  /** @param {string} site its path @param {Settle} settle */
  constructor(site, settle) {
    this.#database = new Database(site);
    this.#journal = new Journal(site);
    this.#settle = settle;
    this.#otherTabs = new BroadcastChannel(`paddleball-workbench ${site}`);
    this.#otherTabs.onmessage = ({ data }) => this.#sync(data);
  }

  /** The keys of the records that are only in memory. */
  get unsaved() {
    return [...this.#unsaved.keys()].filter((key) => !key.startsWith(DATES));
  }

  /** @param {string} key @returns {number} */
  dateOf(key) {
    return this.records.get(DATES + key) ?? LONG_AGO;
  }

  async open() {
    await this.#sync([]);
    for (const { changes, forget } of this.#journal.others()) {
      if (this.#unsaved.size > 0) break; // The rest wait for better times.
      for (const [key, value, before] of changes) {
        this.records.set(key, value);
        this.#unsaved.set(key, before ?? undefined);
      }
      await this.write([]);
      if (this.isJournalled) forget();
    }
  }

  /**
   * Saves all of these, or none of them. A change with no date is later than
   * what it replaces, whatever the clock says.
   * @param {Change[]} changes
   */
  write(changes) {
    for (const [key, value, date] of changes) {
      this.#set(key, value);
      this.#set(DATES + key,
        date ?? Math.max(Date.now(), this.dateOf(key) + 1));
    }
    this.#keepJournal();
    return this.#sync([]);
  }

  /** @param {string} key @param {any} value */
  #set(key, value) {
    if (!this.#unsaved.has(key)) this.#unsaved.set(key, this.records.get(key));
    this.records.set(key, value);
  }

  #keepJournal() {
    this.isJournalled = this.#journal.keep([...this.#unsaved].map(
      ([key, before]) => [key, this.records.get(key), before]));
  }

  /**
   * Reads these keys afresh, and saves whatever is unsaved.
   * @param {string[]} keys
   */
  #sync(keys) {
    return this.#queue = this.#queue.then(async () => {
      try {
        const database = this.#database;
        for (const [key, value] of
          await (database.isOpen ? database.read(keys) : database.readAll())) {
          if (!this.#unsaved.has(key)) this.records.set(key, value);
        }
        if (this.#unsaved.size > 0) await this.#save();
        this.failure = null;
      } catch (error) {
        this.failure = /** @type {Error} */ (error);
      }
      this.onchange();
    });
  }

  async #save() {
    const sent = new Map([...this.#unsaved.keys()].map(
      (key) => [key, this.records.get(key)]));
    const stored = new Map(sent);
    await this.#database.change(async (records) => {
      for (const key of sent.keys()) {
        if (key.startsWith(DATES)) continue;
        for (const pair of await this.#clash(key, sent, records)) {
          stored.set(...pair);
        }
      }
      for (const [key, value] of stored) await records.put(key, value);
    });
    const rewritten = [...stored.keys()].filter((key) =>
      this.#unsaved.has(key) && this.records.get(key) !== sent.get(key));
    for (const [key, value] of stored) {
      if (rewritten.includes(key)) {
        this.#unsaved.set(key, sent.get(key));
      } else {
        this.records.set(key, value);
        this.#unsaved.delete(key);
      }
    }
    this.#keepJournal();
    this.#otherTabs.postMessage([...stored.keys()]);
  }

  /**
   * What to store instead, if another tab has changed the record meanwhile.
   * @param {string} key
   * @param {Map<string, any>} sent
   * @param {Records} records
   * @returns {Promise<[string, any][]>}
   */
  async #clash(key, sent, records) {
    const [theirs, ours] = [await records.get(key), sent.get(key)];
    if (!theirs || same(theirs, this.#unsaved.get(key)) || same(theirs, ours)) {
      return [];
    }
    const date = await records.get(DATES + key);
    return date > sent.get(DATES + key)
      ? [[key, theirs], [DATES + key, date], ...this.#settle(key, ours, theirs)]
      : this.#settle(key, theirs, ours);
  }
}
