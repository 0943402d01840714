/**
 * Saves, in local storage. A tab claims one by writing its own id beside it.
 *
 * A claim counts while its tab answers the roll call, so a killed tab locks nobody out. A tab that
 * was frozen meanwhile finds its claim gone, and writes no more. Web Locks would need HTTPS, which
 * `serve --lan` does not have, and cannot answer at once.
 */

const ROLL_CALL = 1000; // milliseconds
const MOST_MISSED = 3;

export class SaveStorage {
  #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  /** @type {Map<string, number>} The last roll call that each other tab answered. */
  #heard = new Map();
  /** Calls are counted, not timed: while this tab is busy loading, it hears nothing. */
  #calls = 0;
  /** @type {Set<string>} */
  #claims = new Set();

  /** @param {string} shelf What keeps this export apart from others on its origin. */
  constructor(shelf) {
    this.files = `popdrop|${shelf}|`;
    this.owners = `popdrop-owner|${shelf}|`;
    const tabs = new BroadcastChannel(this.files);
    tabs.onmessage = ({ data: { id, asking } }) => {
      this.#heard.set(id, this.#calls);
      if (asking) tabs.postMessage({ id: this.#id });
    };
    const ask = () => tabs.postMessage({ id: this.#id, asking: ++this.#calls });
    ask();
    setInterval(ask, ROLL_CALL);
    addEventListener("pagehide", () => this.#claims.forEach((name) => this.release(name)));
  }

  /** @param {string} name */
  read(name) {
    return open()?.getItem(this.files + name) ?? undefined;
  }

  /**
   * Returns why it failed, or empty text.
   * @param {string} name
   * @param {string} text
   */
  write(name, text) {
    const storage = open();
    if (!storage) return "this browser blocks storage";
    if (this.#claims.has(name) && this.#ownerOf(name) !== this.#id) return "another tab has taken it over";
    try {
      storage.setItem(this.files + name, text);
      return "";
    } catch {
      return "this browser's storage is full";
    }
  }

  /** @param {string} name */
  remove(name) {
    open()?.removeItem(this.files + name);
  }

  names() {
    const keys = Object.keys(open() ?? {});
    return keys.filter((key) => key.startsWith(this.files)).map((key) => key.slice(this.files.length));
  }

  /**
   * Returns false if another tab has it.
   * @param {string} name
   */
  claim(name) {
    const heard = this.#heard.get(this.#ownerOf(name) ?? "") ?? -Infinity;
    if (this.#calls - heard <= MOST_MISSED) return false;
    try {
      open()?.setItem(this.owners + name, this.#id);
      this.#claims.add(name);
    } catch {
      // Storage is full, which writing will say.
    }
    return true;
  }

  /** @param {string} name */
  release(name) {
    if (this.#claims.delete(name) && this.#ownerOf(name) === this.#id) open()?.removeItem(this.owners + name);
  }

  /** @param {string} name */
  #ownerOf(name) {
    return open()?.getItem(this.owners + name);
  }
}

/** Local storage, unless the browser blocks it. */
function open() {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}
