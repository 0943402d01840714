/** Baked sounds, through Web Audio. It mixes as `engine/audio/mixer.py` does. */

const RATE = 44100;
const MUSIC_FADE = 0.5; // seconds
const MOST_EFFECTS = 24;
const SEAM = 2048; // Frames over which the end of a loop is blended into its start.
const KNEE = 0.7; // Louder peaks are rounded off.
const HEADROOM = 4;
const INDEX = "/app/popdrop/_bundled/baked/sounds.json";

/** A sound that is being fetched, or is ready. */
class Clip {
  /** @type {AudioBuffer | undefined} */
  buffer;
  #abort = new AbortController();

  /**
   * @param {AudioContext} context
   * @param {BakedSound} baked
   */
  constructor(context, baked) {
    this.loop = baked.loop;
    this.ready = this.#load(context, baked.url).catch((error) => this.#abort.signal.aborted || console.warn(error));
  }

  cancel() {
    this.#abort.abort();
  }

  /**
   * @param {AudioContext} context
   * @param {string} url
   */
  async #load(context, url) {
    const response = await fetch(url, { signal: this.#abort.signal });
    const buffer = await context.decodeAudioData(await response.arrayBuffer());
    if (this.loop) mendSeam(buffer, ...this.loop);
    this.buffer = buffer;
  }
}

/**
 * A song is baked with its own end before it and its start after, so that it loops whatever a
 * decoder adds. The two copies of the seam were compressed apart, and differ a little.
 * @param {AudioBuffer} buffer
 * @param {number} start
 * @param {number} length
 */
function mendSeam(buffer, start, length) {
  for (let channel = 0; channel < buffer.numberOfChannels; channel++) {
    const samples = buffer.getChannelData(channel);
    for (let back = Math.min(SEAM, length); back > 0; back--) {
      const at = start - back;
      samples[at + length] += (samples[at] - samples[at + length]) * (1 - back / SEAM);
    }
  }
}

export class Sound {
  #context = new AudioContext({ sampleRate: RATE });
  #music = this.#context.createGain();
  #effects = this.#context.createGain();
  /** @type {Record<string, BakedSound>} */
  #baked = {};
  /** @type {Set<AudioBufferSourceNode>} */
  #sounding = new Set();
  /** @type {Clip | undefined} */
  #wanted;
  /** @type {{source: AudioBufferSourceNode, fader: GainNode} | undefined} */
  #song;
  #touched = false;

  constructor() {
    const context = this.#context;
    const mix = new GainNode(context, { gain: 1 / HEADROOM });
    this.#music.connect(mix);
    this.#effects.connect(mix);
    mix.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination);
    // A browser lets sound start only from one of these, and a phone call may stop it again.
    for (const kind of ["pointerdown", "pointerup", "touchend", "keydown", "gamepadconnected"]) {
      addEventListener(kind, () => this.#follow(true), { capture: true });
    }
    document.addEventListener("visibilitychange", () => this.#follow(this.#touched));
    this.#follow(false);
  }

  /** @param {Archive} files */
  index(files) {
    this.#baked = JSON.parse(new TextDecoder().decode(files.get(INDEX)));
  }

  /** @param {string} name */
  load(name) {
    if (!this.#baked[name]) console.warn(`The sound ${name} was not baked.`);
    return new Clip(this.#context, this.#baked[name] ?? { url: "data:," });
  }

  /**
   * Starts an effect, and returns its seconds. One that cannot be heard now is skipped.
   * @param {Clip} clip
   * @param {number} speed
   * @param {number[]} gains Left and right.
   */
  play({ buffer }, speed, ...gains) {
    if (!buffer || !this.#touched || document.hidden) return 0;
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate: speed });
    const [sides, joined] = [context.createChannelSplitter(2), context.createChannelMerger(2)];
    source.connect(sides);
    gains.forEach((gain, side) => sides.connect(new GainNode(context, { gain }), side).connect(joined, 0, side));
    joined.connect(this.#effects);
    source.onended = () => {
      this.#sounding.delete(source);
      joined.disconnect();
    };
    source.start();
    this.#sounding.add(source);
    [...this.#sounding].slice(0, -MOST_EFFECTS).forEach((oldest) => oldest.stop());
    return buffer.duration / speed;
  }

  /**
   * Fades the music out, and another in once it is ready.
   * @param {Clip} [clip]
   */
  loop(clip) {
    const context = this.#context;
    const silentAt = context.currentTime + (this.#song && context.state === "running" ? MUSIC_FADE : 0);
    this.#song?.fader.gain.cancelScheduledValues(0).setTargetAtTime(0, context.currentTime, MUSIC_FADE / 6);
    this.#song?.source.stop(silentAt);
    this.#song = undefined;
    this.#wanted = clip;
    clip?.ready.then(() => {
      if (clip === this.#wanted && !this.#song) this.#begin(clip, Math.max(silentAt, context.currentTime));
    });
  }

  /**
   * @param {number} music
   * @param {number} effects
   */
  setVolumes(music, effects) {
    this.#music.gain.value = music;
    this.#effects.gain.value = effects;
  }

  close() {
    this.loop();
  }

  /**
   * @param {Clip} clip
   * @param {number} time
   */
  #begin({ buffer, loop }, time) {
    if (!buffer || !loop) return;
    const [loopStart, loopEnd] = [loop[0] / RATE, (loop[0] + loop[1]) / RATE];
    const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true, loopStart, loopEnd });
    const fader = new GainNode(this.#context, { gain: 0 });
    fader.gain.setValueAtTime(0, time).linearRampToValueAtTime(1, time + MUSIC_FADE);
    source.connect(fader).connect(this.#music);
    source.onended = () => fader.disconnect();
    source.start(time, loopStart);
    this.#song = { source, fader };
  }

  /**
   * It sounds from the first touch, while the page is in sight.
   * @param {boolean} touched
   */
  #follow(touched) {
    this.#touched = touched;
    if (touched && !document.hidden) this.#context.resume();
    else this.#context.suspend();
  }
}

function limiterCurve() {
  const room = 0.98 - KNEE;
  return Float32Array.from({ length: 4097 }, (_, step) => {
    const level = (step / 2048 - 1) * HEADROOM;
    const quiet = Math.max(-KNEE, Math.min(KNEE, level));
    return quiet + room * Math.tanh((level - quiet) / room);
  });
}
