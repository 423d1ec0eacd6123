// Calls from the page to a worker, which is ended if it stops answering.

const TICK = 250; // milliseconds

export class Stalled extends Error {}

/**
 * The worker's side.
 * @param {Record<string, (argument: any) => unknown>} jobs
 */
export function answer(jobs) {
  onmessage = async ({ data: { job, argument } }) => {
    try {
      postMessage({ result: await jobs[job](argument) });
    } catch (error) {
      postMessage({ error: String(error) });
    }
  };
}

/**
 * From a worker: news of its job, which also shows that it is getting on.
 * @param {unknown} news
 */
export function tell(news) {
  postMessage({ news });
}

/**
 * From a worker: the end of what its job has printed, in case it never
 * answers. This is no sign of progress.
 * @param {string} printed
 */
export function murmur(printed) {
  postMessage({ printed });
}

/**
 * From a worker: waits for the browser, whose time is not the program's.
 * @template Result
 * @param {Promise<Result>} work
 */
export async function excused(work) {
  postMessage({ isExcused: true });
  try {
    return await work;
  } finally {
    postMessage({ isExcused: false });
  }
}

/** The page's side. It takes one call at a time. */
export class Thread {
  /** What the worker has murmured, since it last said anything else. */
  printed = "";

  #worker;
  /** @type {Error | null} */
  #ended = null;
  /** @type {(error: Error) => void} */
  #reject = () => {};

  /** @param {string} address */
  constructor(address) {
    this.#worker = new Worker(address, { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message ?? `${address} could not be loaded`));
    };
  }

  get hasEnded() {
    return this.#ended !== null;
  }

  /** @param {Error} why which any call that is under way fails with */
  end(why = new Error("it was stopped")) {
    this.#worker.terminate();
    this.#reject(this.#ended ??= why);
  }

  /**
   * @param {string} job
   * @param {unknown} argument
   * @param {number} seconds how long it may go without news; it has twelve
   *   times this in all
   * @param {(news: any) => void} [hear]
   * @returns {Promise<any>}
   */
  call(job, argument, seconds, hear) {
    if (this.#ended) return Promise.reject(this.#ended);
    // Ticks are counted, so that time asleep or in the background is not.
    const patience = seconds * 1000 / TICK;
    let [quiet, total] = [0, 0];
    const timer = setInterval(() => {
      if (++quiet > patience || ++total > 12 * patience) {
        this.end(new Stalled("it stopped making progress"));
      }
    }, TICK);
    return new Promise((resolve, reject) => {
      this.#reject = reject;
      this.#worker.onmessage = ({ data }) => {
        this.printed = data.printed ?? "";
        if ("printed" in data) return;
        quiet = data.isExcused ? -Infinity : 0;
        if ("isExcused" in data) return;
        if ("news" in data) hear?.(data.news);
        else if ("error" in data) this.end(new Error(data.error));
        else resolve(data.result);
      };
      this.#worker.postMessage({ job, argument });
    }).finally(() => clearInterval(timer));
  }
}
