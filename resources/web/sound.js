"use strict";

/** The effects, which the exporter has synthesised. A sample is a byte: the square root of its level. */
class Speaker {
  /** @param {Int8Array} samples */
  constructor(samples) {
    this.samples = samples;
    /** @type {AudioContext | null} */
    this.context = null;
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
    const [start, length] = place;
    const buffer = this.context.createBuffer(1, length, pack.sampleRate);
    buffer.getChannelData(0).set(
      Float32Array.from(this.samples.subarray(start, start + length), root => root * Math.abs(root) / 127 ** 2));
    const source = new AudioBufferSourceNode(this.context, {buffer});
    source.connect(this.context.destination);
    source.start();
  }
}

/** @type {Speaker} */
let speaker; // eslint-disable-line prefer-const
