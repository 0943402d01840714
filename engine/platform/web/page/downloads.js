/** Fetches the large files. They are compressed already, so no server need be. */

const FAILED = "The game could not be downloaded. Check your connection.";

export class Downloads {
  /**
   * @param {Download[]} all
   * @param {(share: number) => void} report
   */
  constructor(all, report) {
    this.total = all.reduce((sum, download) => sum + download.size, 0);
    this.arrived = 0;
    this.report = report;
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
        this.arrived += part.value.length;
        this.report(Math.min(1, this.arrived / this.total));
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

  /** @param {string} url From the page's folder. */
  module(url) {
    return import(new URL(url, location.href).href).catch((cause) => {
      throw new Error(FAILED, { cause });
    });
  }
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
