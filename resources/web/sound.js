"use strict";

/** The effects, which the exporter has synthesised. A sample is a byte: the square root of its level. */
class Speaker {
  /** @param {Int8Array} samples */
  constructor(samples) {
    this.samples = samples;
    /** @type {AudioContext | null} */
    this.context = null;
    /** @type {Map<string, AudioBuffer>} */
    this.buffers = new Map();
    // A browser lets sound begin only at a gesture.
    for (const gesture of ["keydown", "pointerup"])
      addEventListener(gesture, () => this.wake(), {capture: true});
  }

  wake() {
    if (progress.data.isMuted)
      return;
    this.context = this.context || new AudioContext();
    if (this.context.state !== "running")
      this.context.resume().catch(() => null);
  }

  /** @param {string} name The stem of a file in resources/music/effects. */
  play(name) {
    const place = pack.sounds[name];
    if (!place || progress.data.isMuted || !this.context || this.context.state !== "running")
      return;
    const buffer = this.buffers.get(name) || this.decode(...place);
    this.buffers.set(name, buffer);
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start();
  }

  /**
   * @param {number} start
   * @param {number} length
   */
  decode(start, length) {
    const buffer = new AudioBuffer({length, sampleRate: pack.sampleRate});
    const levels = buffer.getChannelData(0);
    for (let index = 0; index < length; ++index)
      levels[index] = this.samples[start + index] * Math.abs(this.samples[start + index]) / 127 ** 2;
    return buffer;
  }
}

/** @type {Speaker} */
let speaker; // eslint-disable-line prefer-const
