/** Pictures. A browser decodes only in its own time, so a game's art is decoded before Python asks. */

import { withBytes } from "./arrays.js";

const PICTURE = /\.(svg|png|jpe?g|jfif|webp|gif|avif|bmp)$/i;

/** A canvas that is read back after every use. */
export function scratchCanvas() {
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  return /** @type {CanvasRenderingContext2D} */ (context);
}

export class Pictures {
  /** @type {Map<string, HTMLImageElement>} */
  #images = new Map();
  /** @type {Set<Promise<unknown>>} */
  #coming = new Set();
  #scratch = scratchCanvas();

  /**
   * Whatever their names, the export has made each an SVG or a WebP.
   * @param {Archive} files
   */
  load(files) {
    const pictures = [...files].filter(([path]) => PICTURE.test(path));
    return Promise.all(
      pictures.map(([path, content]) => {
        const type = content[0] === "<".charCodeAt(0) ? "image/svg+xml" : "image/webp";
        return this.#decode(path, URL.createObjectURL(new Blob([content], { type })));
      }),
    );
  }

  /**
   * @param {string} path
   * @param {string} url
   */
  #decode(path, url) {
    const image = new Image();
    this.#images.set(path, image);
    image.src = url;
    const done = new Promise((resolve) => (image.onload = image.onerror = resolve));
    this.#coming.add(done);
    return done.then(() => this.#coming.delete(done));
  }

  /** Resolves once all that has been asked for is there. */
  settled() {
    return Promise.all(this.#coming);
  }

  /**
   * How high a picture is at a width: 0 if it could not be decoded, and -1 while it is on its way.
   * A path that is not among the game's files is an address on the site.
   * @param {string} path
   * @param {number} width
   */
  height(path, width) {
    if (!this.#images.has(path)) this.#decode(path, path);
    const image = /** @type {HTMLImageElement} */ (this.#images.get(path));
    if (!image.complete) return -1;
    return image.naturalWidth ? Math.max(1, Math.round((width * image.naturalHeight) / image.naturalWidth)) : 0;
  }

  /**
   * Fills an array with premultiplied RGBA.
   * @param {string} path
   * @param {number} width
   * @param {number} height
   * @param {PyArray} pixels
   */
  draw(path, width, height, pixels) {
    Object.assign(this.#scratch.canvas, { width, height });
    this.#scratch.imageSmoothingQuality = "high";
    this.#scratch.drawImage(/** @type {HTMLImageElement} */ (this.#images.get(path)), 0, 0, width, height);
    const drawn = this.#scratch.getImageData(0, 0, width, height).data;
    for (let at = 0; at < drawn.length; at += 4) {
      const opacity = drawn[at + 3] / 255;
      drawn[at] *= opacity;
      drawn[at + 1] *= opacity;
      drawn[at + 2] *= opacity;
    }
    withBytes(pixels, (bytes) => bytes.set(drawn));
  }
}
