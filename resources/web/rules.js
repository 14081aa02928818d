"use strict";

/** The game's C++ rules, as WebAssembly. model/rules/web/host.cpp has its verbs. */
class Rules {
  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.exports = /** @type {{memory: WebAssembly.Memory, roomFor(count: number): number, answer(): number,
      _initialize(): void}} */ (instance.exports);
    this.exports._initialize();
  }

  /** @param {Uint8Array} module */
  static async load(module) {
    return new Rules((await WebAssembly.instantiate(module)).instance);
  }

  /**
   * @param {...Argument} request A verb, and what it takes.
   * @returns {unknown}
   */
  ask(...request) {
    const wire = request.flatMap(part => typeof part === "string"
      ? [part.length, ...Array.from(part, letter => letter.charCodeAt(0))]
      : Array.isArray(part) ? part : [Number(part)]);
    const room = this.exports.roomFor(wire.length);
    new Int32Array(this.exports.memory.buffer, room).set(wire);
    const start = this.exports.answer();
    const bytes = new Uint8Array(this.exports.memory.buffer, start);
    return JSON.parse(new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))));
  }
}

/** @type {Uint8Array} */
let rulesModule; // eslint-disable-line prefer-const
/** @type {Rules} */
let rules; // eslint-disable-line prefer-const

/**
 * Asks another copy of the rules, on another thread, so that a long search stops nothing. Where a host allows no
 * workers, it asks this one.
 * @param {Argument[][]} requests
 * @param {(answer: unknown) => void} deliver Gets the last one's answer, or undefined if memory ran out.
 * @returns {() => void} Calls it off.
 */
function askAside(requests, deliver) {
  /** @param {MessageEvent<{module: Uint8Array, requests: Argument[][]}>} message */
  const work = ({data}) => Rules.load(data.module)
    .then(copy => data.requests.map(request => copy.ask(...request)).pop())
    .then(answer => postMessage([answer]), () => postMessage([]));
  const script = URL.createObjectURL(new Blob([`${Rules}\nonmessage = ${work};`], {type: "text/javascript"}));
  const worker = new Worker(script);
  const stop = () => {
    worker.terminate();
    URL.revokeObjectURL(script);
  };
  for (const outcome of ["message", "error"])
    worker.addEventListener(outcome, event => {
      stop();
      deliver(event instanceof MessageEvent ? event.data[0] : requests.map(request => rules.ask(...request)).pop());
    });
  worker.postMessage({module: rulesModule, requests});
  return stop;
}
