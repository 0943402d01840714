/** Fetches the large files. They are compressed already, so no server need be. */

const FAILED = "The game could not be downloaded. Check your connection.";

export const FOLDER = new URL(".", location.href).pathname;

export class Downloads {
  /**
   * @param {Download[]} all
   * @param {(share: number) => void} report
   */
  constructor(all, report) {
    this.total = all.reduce((sum, download) => sum + download.size, 0);
    this.arrived = 0;
    this.report = report;
    this.unpacked = cacheOf(all).catch(() => undefined);
  }

  /** @param {Download} download */
  async fetch({ url, size }) {
    const chunks = [];
    try {
      const response = await fetch(url);
      if (!response.ok || !response.body) throw new Error(`${url} answers ${response.status}.`);
      const reader = response.body.getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        chunks.push(part.value);
        this.#count(part.value.length);
      }
      const whole = new Blob(chunks);
      if (whole.size !== size) throw new Error(`${url} has ${whole.size} bytes, not ${size}.`);
      return whole;
    } catch (cause) {
      throw new Error(FAILED, { cause });
    }
  }

  /** @param {Download} download */
  async fetchGzip(download) {
    const packed = await this.fetch(download);
    return new Response(packed.stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }

  /**
   * Unpacking takes a second on a phone, so the result is kept for the next visit.
   * @param {Download} download
   * @param {(packed: ArrayBuffer) => Promise<Uint8Array<ArrayBuffer>>} inflate
   */
  async fetchXz(download, inflate) {
    const cache = await this.unpacked;
    const key = `${download.url}.unpacked`;
    const kept = await cache?.match(key).then((response) => response?.arrayBuffer()).catch(() => undefined);
    if (kept) {
      this.#count(download.size);
      return new Uint8Array(kept);
    }
    const bytes = await inflate(await (await this.fetch(download)).arrayBuffer());
    cache?.put(key, new Response(bytes)).catch(console.warn);
    return bytes;
  }

  /** @param {string} url From the page's folder. */
  module(url) {
    return import(new URL(url, location.href).href).catch((cause) => {
      throw new Error(FAILED, { cause });
    });
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.arrived += bytes;
    this.report(Math.min(1, this.arrived / this.total));
  }
}

/**
 * Without HTTPS there is none. What an older export has left in it is dropped.
 * @param {Download[]} all
 */
async function cacheOf(all) {
  const cache = await caches.open(`popdrop-unpacked|${FOLDER}`);
  for (const request of await cache.keys()) {
    if (!all.some(({ url }) => request.url.includes(url))) cache.delete(request);
  }
  return cache;
}

/**
 * An archive is a line of JSON with each file's path and size, and then their contents.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @returns {Archive}
 */
export function unpack(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(sizes.map(([path, size]) => [path, bytes.subarray(end, (end += size))]));
}
