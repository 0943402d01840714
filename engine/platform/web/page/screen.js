/** The canvas, and the loop that calls Python for each frame. */

import { Graphics } from "./graphics.js";
import { Haptics } from "./haptics.js";
import { Input } from "./input.js";

const SHORTEST_FRAME = 10; // milliseconds. A 120 Hz screen gets every second frame.
const RESTING_FRAME = 48;
const MOST_DENSITY = 3;
const RECOVERY = 8000; // How long a lost context may stay away.
const NO_WEBGL = "This game needs WebGL2, which this browser lacks or has switched off.";
const LOST = "The graphics have stopped, and the browser has not brought them back. Your game is saved.";

export class Screen {
  #canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  /** @type {News[]} */
  #news = [];
  #input = new Input(this.#canvas, (...news) => this.#news.push(news));
  #haptics = new Haptics();
  /** @type {((news: string, seconds?: number) => string) | undefined} */
  #step;
  #resting = false;
  #drawnAt = 0;
  #size = "";
  #fullScreen = false;
  /** @type {{resolve(value?: unknown): void, reject(error: unknown): void}} */
  #first = { resolve() {}, reject() {} };
  firstFrame = new Promise((resolve, reject) => (this.#first = { resolve, reject }));

  /** @param {(error: unknown) => void} fail */
  constructor(fail) {
    const gl = this.#canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error(NO_WEBGL);
    this.graphics = new Graphics(gl);
    this.fail = fail;
    this.#watchContext(gl);
    this.#watchPage();
  }

  /** @param {(news: string, seconds?: number) => string} step */
  run(step) {
    this.#step = step;
    this.#news = this.#news.filter(([kind]) => kind === "lost" || kind === "restored"); // The rest met the cover.
    this.#canvas.focus();
    requestAnimationFrame((now) => this.#frame(now));
  }

  /**
   * @param {string} title
   * @param {boolean} fullScreen
   */
  adjust(title, fullScreen) {
    document.title = title;
    this.#fullScreen = fullScreen;
    this.#followFullScreen();
  }

  /**
   * @param {number} strength
   * @param {number} seconds
   * @param {number} delay
   */
  rumble(strength, seconds, delay) {
    this.#haptics.add(strength, 1000 * seconds, 1000 * delay);
  }

  /** @param {number} now */
  #frame(now) {
    this.#input.poll();
    const least = this.#resting && !this.#news.length ? RESTING_FRAME : SHORTEST_FRAME;
    if (now - this.#drawnAt >= least && !document.hidden) {
      this.#drawnAt = now;
      this.#fit();
      this.#tell(now / 1000);
      this.#haptics.play();
    }
    if (this.#step) requestAnimationFrame((next) => this.#frame(next));
  }

  /**
   * Gives Python the news, and with a time has it make a frame.
   * @param {number} [seconds]
   */
  #tell(seconds) {
    if (!this.#step) return;
    try {
      const state = this.#step(JSON.stringify(this.#news.splice(0)), seconds);
      this.#resting = state === "resting";
      if (state === "ended") this.#step = undefined;
      if (seconds !== undefined) this.#first.resolve();
    } catch (error) {
      this.#step = undefined;
      this.#first.reject(error);
      this.fail(error);
    }
  }

  /** One pixel of the canvas for each of the screen. */
  #fit() {
    const canvas = this.#canvas;
    const longest = Math.max(canvas.clientWidth, canvas.clientHeight);
    const density = Math.min(devicePixelRatio, MOST_DENSITY, this.graphics.largestTexture / longest);
    const inset = document.getElementById("safe-area")?.offsetHeight ?? 0;
    const size = [canvas.clientWidth, canvas.clientHeight, inset].map((side) => Math.round(side * density));
    const [width, height] = [Math.max(1, size[0]), Math.max(1, size[1])];
    if (String(size) !== this.#size) {
      this.#size = String(size);
      Object.assign(canvas, { width, height });
      this.#news.unshift(["size", width, height, size[2]]);
    }
  }

  /** Pauses and saves now: no more frames may come. */
  #interrupt() {
    this.#input.letGo();
    this.#news.push(["command", "blur"]);
    this.#tell();
  }

  /** A browser grants it only just after a touch or a key. */
  #followFullScreen() {
    if (!document.fullscreenEnabled || this.#fullScreen === Boolean(document.fullscreenElement)) return;
    if (!this.#fullScreen) document.exitFullscreen();
    else if (navigator.userActivation?.isActive) document.documentElement.requestFullscreen().catch(console.warn);
  }

  /** @param {WebGL2RenderingContext} gl */
  #watchContext(gl) {
    let waiting = 0;
    this.#canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault(); // This asks for it to be restored.
      this.#news.push(["lost"]);
      this.#interrupt();
      waiting = setInterval(() => document.hidden || this.fail(new Error(LOST)), RECOVERY);
    });
    this.#canvas.addEventListener("webglcontextrestored", () => {
      clearInterval(waiting);
      this.graphics = new Graphics(gl);
      this.#news.push(["restored"]);
    });
  }

  #watchPage() {
    document.addEventListener("visibilitychange", () => document.hidden && this.#interrupt());
    addEventListener("pagehide", () => this.#interrupt(), { capture: true });
    addEventListener("blur", () => this.#interrupt());
    addEventListener("pageshow", (event) => event.persisted && location.reload()); // It has let go of its save.
    addEventListener("pointerup", () => this.#followFullScreen());
    document.addEventListener("fullscreenchange", () => {
      if (this.#fullScreen && !document.fullscreenElement) {
        this.#fullScreen = false; // The player has left it, so the setting follows.
        this.#news.push(["command", "full_screen"]);
      }
    });
  }
}
