/** Mouse, fingers, keys and gamepads, as news for Python. Places are in the canvas's pixels. */

/** @type {Record<string, string>} */
const COMMANDS = {
  Escape: "back",
  Space: "act",
  Enter: "act",
  NumpadEnter: "act",
  Tab: "switch",
  KeyX: "secondary",
  F3: "overlay",
  PageUp: "page_up",
  PageDown: "page_down",
  Home: "home",
  End: "end",
};
/** @type {Record<string, number[]>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  Numpad4: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  Numpad6: [1, 0],
  ArrowUp: [0, -1],
  KeyW: [0, -1],
  Numpad8: [0, -1],
  ArrowDown: [0, 1],
  KeyS: [0, 1],
  Numpad2: [0, 1],
};
/** By the numbers of the standard gamepad: A, B, X, Y, the shoulders and Start. */
const BUTTONS = { 0: "act", 1: "back", 2: "secondary", 3: "switch", 4: "switch", 5: "switch", 9: "back" };
const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
const DEAD_ZONE = 0.45;
/** Canvas units for a wheel's pixel, line and page. */
const WHEEL_STEPS = [0.6, 20, 400];

/** The gamepads that are connected. A frame may be forbidden to ask. */
export function gamepads() {
  try {
    return navigator.getGamepads().flatMap((pad) => pad ?? []);
  } catch {
    return [];
  }
}

export class Input {
  /** @type {Set<number>} The pointers that are down. */
  #down = new Set();
  /** @type {string[]} */
  #arrows = [];
  /** @type {Set<string>} */
  #padButtons = new Set();
  #padDirection = "0,0";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(...news: News) => void} tell
   */
  constructor(canvas, tell) {
    this.canvas = canvas;
    this.tell = tell;
    canvas.addEventListener("pointerdown", (event) => this.#press(event));
    canvas.addEventListener("pointermove", (event) => {
      this.#point(event, this.#down.has(event.pointerId) ? "drag" : "hover");
    });
    canvas.addEventListener("pointerup", (event) => this.#lift(event, "release"));
    canvas.addEventListener("pointercancel", (event) => this.#lift(event, "cancel"));
    canvas.addEventListener("wheel", (event) => {
      tell("wheel", event.deltaY * WHEEL_STEPS[event.deltaMode], ...this.#place(event));
    }, { passive: true });
    // These would scroll, zoom, select, or open a menu or a magnifier.
    for (const kind of ["wheel", "contextmenu", "touchstart", "gesturestart", "dblclick"]) {
      canvas.addEventListener(kind, (event) => event.preventDefault(), { passive: false });
    }
    canvas.addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", ({ code }) => {
      if (this.#arrows.includes(code)) this.#hold(this.#arrows.filter((arrow) => arrow !== code));
    });
  }

  /** Gamepads send no events, so each frame asks. */
  poll() {
    const pads = gamepads();
    const before = this.#padButtons;
    this.#padButtons = new Set();
    for (const pad of pads) {
      for (const [number, command] of Object.entries(BUTTONS)) {
        if (!pad.buttons[Number(number)]?.pressed) continue;
        this.#padButtons.add(`${pad.index} ${number}`);
        if (!before.has(`${pad.index} ${number}`)) this.tell("command", command);
      }
    }
    const direction = pads.map(tiltOf).find(([x, y]) => x || y) ?? [0, 0];
    if (String(direction) !== this.#padDirection) this.tell("steer", ...direction, false);
    this.#padDirection = String(direction);
  }

  /** Forgets the keys that are held: their release will go elsewhere. */
  letGo() {
    this.#hold([]);
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.canvas.focus();
    if (event.button === 2) this.tell("command", "secondary");
    if (event.button !== 0) return;
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.#down.add(event.pointerId);
    this.#point(event, "press");
  }

  /**
   * @param {PointerEvent} event
   * @param {string} action
   */
  #lift(event, action) {
    if (this.#down.delete(event.pointerId)) this.#point(event, action);
  }

  /**
   * @param {PointerEvent} event
   * @param {string} action
   */
  #point(event, action) {
    if (event.pointerType !== "touch") this.tell("point", action, ...this.#place(event));
    else if (action !== "hover") this.tell("touch", event.pointerId, action, ...this.#place(event));
  }

  /** @param {MouseEvent} event */
  #place({ clientX, clientY }) {
    const density = this.canvas.width / this.canvas.clientWidth;
    return [clientX * density, clientY * density];
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    const { code } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !(code in COMMANDS || code in DIRECTIONS)) return;
    event.preventDefault();
    if (event.repeat) return;
    if (code in COMMANDS) this.tell("command", COMMANDS[code]);
    else this.#hold([...this.#arrows, code]);
  }

  /** @param {string[]} arrows */
  #hold(arrows) {
    const resumed = arrows.length < this.#arrows.length;
    this.#arrows = arrows;
    this.tell("steer", ...(DIRECTIONS[arrows.at(-1) ?? ""] ?? [0, 0]), resumed);
  }
}

/**
 * The direction of the pad or the left stick. Only the stronger axis counts.
 * @param {Gamepad} pad
 */
function tiltOf({ axes, buttons }) {
  /** @param {number} button */
  const held = (button) => Number(buttons[button]?.pressed ?? false);
  const x = held(RIGHT) - held(LEFT) || (axes[0] ?? 0);
  const y = held(DOWN) - held(UP) || (axes[1] ?? 0);
  if (Math.max(Math.abs(x), Math.abs(y)) < DEAD_ZONE) return [0, 0];
  return Math.abs(x) >= Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y)];
}
