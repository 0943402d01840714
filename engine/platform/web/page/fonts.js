/** Glyphs. A font is known by its file's path, and the system's by the empty one. */

import { withBytes } from "./arrays.js";
import { scratchCanvas } from "./pictures.js";

const FONT = /\.([ot]t[fc]|woff2?)$/i;
const MEASURING_PIXELS = 512;

export class Fonts {
  /** @type {Map<string, string>} */
  #families = new Map();
  #scratch = scratchCanvas();

  /**
   * A font that the browser refuses has no glyphs, and the next one stands in for it.
   * @param {Archive} files
   */
  load(files) {
    const fonts = [...files].filter(([path]) => FONT.test(path));
    return Promise.all(
      fonts.map(([path, content]) => {
        const face = new FontFace(`popdrop${this.#families.size}`, content);
        this.#families.set(path, face.family);
        return face.load().then(() => document.fonts.add(face), console.warn);
      }),
    );
  }

  /**
   * If a font lacks a glyph, its size depends on which font comes after.
   * @param {string} path
   * @param {string} character
   */
  has(path, character) {
    const sizes = ["serif", "monospace"].map((next) => {
      const size = this.#measure(path, character, MEASURING_PIXELS, next);
      return `${size.width} ${size.actualBoundingBoxRight}`;
    });
    return !path || sizes[0] === sizes[1];
  }

  /**
   * In ems.
   * @param {string} path
   * @param {string} character
   */
  advance(path, character) {
    return this.#measure(path, character, MEASURING_PIXELS).width / MEASURING_PIXELS;
  }

  /**
   * Draws a glyph for `read`. Returns its left and top from the pen, its width and its height.
   * @param {string} path
   * @param {string} character
   * @param {number} pixels
   * @param {number} stroke
   */
  draw(path, character, pixels, stroke) {
    const context = this.#scratch;
    const size = this.#measure(path, character, pixels);
    const [left, right, up, down] = [
      size.actualBoundingBoxLeft,
      size.actualBoundingBoxRight,
      size.actualBoundingBoxAscent,
      size.actualBoundingBoxDescent,
    ].map((reach) => Math.ceil(reach + stroke) + 2);
    const font = context.font; // Resizing forgets it.
    Object.assign(context.canvas, { width: left + right, height: up + down });
    Object.assign(context, { font, lineWidth: 2 * stroke, lineJoin: "round" });
    context.fillText(character, left, up);
    if (stroke) context.strokeText(character, left, up);
    return [-left, -up, left + right, up + down];
  }

  /**
   * Fills an array with the opacity of the glyph that was drawn last.
   * @param {number} width
   * @param {number} height
   * @param {PyArray} mask
   */
  read(width, height, mask) {
    const drawn = this.#scratch.getImageData(0, 0, width, height).data;
    withBytes(mask, (bytes) => bytes.forEach((_, at) => (bytes[at] = drawn[4 * at + 3])));
  }

  /**
   * @param {string} path
   * @param {string} character
   * @param {number} pixels
   */
  #measure(path, character, pixels, next = "sans-serif") {
    const family = this.#families.get(path);
    this.#scratch.font = family ? `${pixels}px ${family}, ${next}` : `bold ${pixels}px ${next}`;
    return this.#scratch.measureText(character);
  }
}
