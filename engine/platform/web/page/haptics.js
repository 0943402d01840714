/** Shakes the phone and the gamepads. Times are in milliseconds. */

import { gamepads } from "./input.js";

const HEAVY = 0.5; // From this strength on, a gamepad's strong motor joins in.

export class Haptics {
  /** @type {{strength: number, duration: number, delay: number}[]} */
  #pulses = [];

  /**
   * @param {number} strength
   * @param {number} duration
   * @param {number} delay
   */
  add(strength, duration, delay) {
    if (strength > 0) this.#pulses.push({ strength, duration, delay });
  }

  /** Plays a frame's pulses as one pattern, since each call ends the one before. */
  play() {
    const pulses = this.#pulses.splice(0).sort((a, b) => a.delay - b.delay);
    if (!pulses.length) return;
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(patternOf(pulses));
    for (const { strength, duration, delay } of pulses) {
      const effect = { duration, weakMagnitude: strength, strongMagnitude: strength >= HEAVY ? strength : 0 };
      setTimeout(() => gamepads().forEach((pad) => pad.vibrationActuator?.playEffect("dual-rumble", effect)), delay);
    }
  }
}

/**
 * On, off, on and so forth. Pulses that overlap are joined.
 * @param {{duration: number, delay: number}[]} pulses In order.
 */
function patternOf(pulses) {
  const pattern = [0];
  let end = 0;
  for (const { duration, delay } of pulses) {
    if (delay > end) pattern.push(delay - end, duration);
    else pattern[pattern.length - 1] += Math.max(0, delay + duration - end);
    end = Math.max(end, delay + duration);
  }
  return pattern.map(Math.round);
}
