"use strict";

const chunkSide = 400;
const mostChunks = 60;

/**
 * Something that seldom changes, such as a door or a house.
 * @typedef {object} Fitting
 * @property {Rect} rect It paints nothing outside.
 * @property {string} look It is painted again only when this changes.
 * @property {(pen: CanvasRenderingContext2D) => void} paint
 */

/** @typedef {{rect: Rect, bare: HTMLCanvasElement, pen: CanvasRenderingContext2D}} Chunk Its place is in pixels. */

/** A level's backdrop and its fittings at one scale, kept in chunks that are painted as the camera reaches them. */
class Scenery {
  /**
   * @param {Level} level
   * @param {number} scale
   */
  constructor(level, scale) {
    this.level = level;
    this.scale = scale;
    /** @type {Map<string, Chunk>} The one that has gone longest unused is first. */
    this.chunks = new Map();
    /** @type {number[] | null} That of the first view, where the chunks begin, so that it takes the fewest. */
    this.corner = null;
    /** @type {Fitting[]} */
    this.fittings = [];
  }

  /** @param {Fitting[]} fittings The same ones each time, in the same order. */
  furnish(fittings) {
    const changed = fittings.filter(({look}, index) => this.fittings[index] && this.fittings[index].look !== look);
    this.fittings = fittings;
    for (const area of changed.map(({rect}) => this.inPixels(rect)))
      this.chunks.forEach(chunk => overlap(chunk.rect, area) && this.dress(chunk, area));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Rect} area Of its canvas.
   * @param {number[]} shift Where the scene's origin is there.
   */
  paint(pen, [left, top, width, height], [shiftX, shiftY]) {
    const corner = this.corner = this.corner || [left - shiftX, top - shiftY];
    const [firstX, firstY] = [left - shiftX, top - shiftY]
      .map((pixel, axis) => corner[axis] + Math.floor((pixel - corner[axis]) / chunkSide) * chunkSide);
    for (let y = firstY; y + shiftY < top + height; y += chunkSide)
      for (let x = firstX; x + shiftX < left + width; x += chunkSide)
        pen.drawImage(this.chunkAt(x, y).pen.canvas, x + shiftX, y + shiftY);
    while (this.chunks.size > mostChunks + width * height / chunkSide ** 2)
      this.chunks.delete(this.chunks.keys().next().value);
  }

  /**
   * @param {Rect} rect
   * @returns {Rect}
   */
  inPixels(rect) {
    const [x, y, width, height] = rect.map(side => Math.floor(side * this.scale));
    return [x, y, width + 2, height + 2];
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  chunkAt(x, y) {
    const key = String([x, y]);
    let chunk = this.chunks.get(key);
    if (!chunk) {
      const [bare, pen] = [0, 1].map(() => newCanvas(chunkSide, chunkSide, {alpha: false}));
      bare.setTransform(this.scale, 0, 0, this.scale, -x, -y);
      paintSketch(bare, backdropOf(this.level));
      chunk = {rect: [x, y, chunkSide, chunkSide], bare: bare.canvas, pen};
      this.dress(chunk, chunk.rect);
    }
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    return chunk;
  }

  /**
   * @param {Chunk} chunk
   * @param {Rect} area In pixels.
   */
  dress({rect: [x, y], bare, pen}, area) {
    pen.save();
    pen.beginPath();
    pen.rect(area[0] - x, area[1] - y, area[2], area[3]);
    pen.clip();
    pen.drawImage(bare, 0, 0);
    pen.setTransform(this.scale, 0, 0, this.scale, -x, -y);
    for (const {rect, paint} of this.fittings)
      if (overlap(this.inPixels(rect), area))
        paint(pen);
    pen.restore();
  }
}
