"use strict";

const largestScale = 1.75;
const closeUp = 1.45;
const shortestSwipe = 24;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @typedef {(pen: CanvasRenderingContext2D, share: number) => void} Flourish */

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function between(from, to, share) {
  return to.map((value, axis) => from[axis] + (value - from[axis]) * share);
}

/**
 * A game's canvas: its camera, its animations and its pointer.
 *
 * The game paints itself whole on each frame, and asks glide() where each thing has got to, so an animation never
 * delays an input. Frames are drawn only while something moves.
 */
class Stage {
  /** @param {Level} level */
  constructor(level) {
    this.level = level;
    /** @type {Game | null} */
    this.game = null;
    this.pen = newCanvas(1, 1, {alpha: false});
    this.canvas = this.pen.canvas;
    /** @type {boolean | null} Null until the player chooses. */
    this.prefersWhole = null;
    this.showsWhole = true;
    this.onFramed = (/** @type {boolean} */ _hasCloseUp) => {};
    this.scale = 0;
    /** @type {{top: number, shift: number[]}[]} One for each point that it follows, in pixels. */
    this.views = [];
    this.scenery = new Scenery(level, 0);
    this.isFurnished = false;
    /** @type {Map<string, {from: number[], to: number[], start: number}>} */
    this.glides = new Map();
    /** @type {{start: number, length: number, paint: Flourish}[]} */
    this.flourishes = [];
    this.now = performance.now();
    this.frame = 0;
    this.watcher = new ResizeObserver(() => this.resize());
  }

  /** @param {Game} game */
  begin(game) {
    this.game = game;
    this.watcher.observe(this.canvas);
    this.listenTo(game);
  }

  end() {
    this.game = null;
    this.watcher.disconnect();
  }

  resize() {
    const [width, height] = [this.canvas.clientWidth, this.canvas.clientHeight]
      .map(side => Math.max(1, Math.round(side * pixelRatio())));
    Object.assign(this.canvas, {width, height});
    this.reframe();
  }

  reframe() {
    if (!this.game)
      return;
    const [, , width, height] = this.level.bounds;
    const whole = Math.min(this.canvas.width / width, this.canvas.height / height, largestScale * pixelRatio());
    const smallest = this.game.smallestScale * pixelRatio();
    const hasCloseUp = whole < 1.2 * smallest;
    this.showsWhole = !hasCloseUp || (this.prefersWhole === null ? whole >= smallest : this.prefersWhole);
    this.scale = this.showsWhole ? whole : closeUp * smallest;
    this.scenery = new Scenery(this.level, this.scale);
    this.isFurnished = false;
    this.onFramed(hasCloseUp);
    this.draw();
  }

  refurnish() {
    this.isFurnished = false;
    this.update();
  }

  update() {
    this.frame = this.frame || requestAnimationFrame(() => {
      this.frame = 0;
      if (this.game)
        this.game.advance();
      this.draw();
    });
  }

  /**
   * Where something is by now, on its way to some figures.
   * @param {string} key
   * @param {number[]} to
   * @param {number} length In milliseconds.
   * @param {number} stride It jumps any farther than this.
   */
  glide(key, to, length, stride = Infinity) {
    let glide = this.glides.get(key) || {from: to, to, start: -Infinity};
    const share = () => stillness.matches ? 1 : 1 - (1 - Math.min(1, (this.now - glide.start) / length)) ** 2;
    if (to.some((value, axis) => value !== glide.to[axis])) {
      const isFar = Math.hypot(...to.map((value, axis) => value - glide.to[axis])) > stride;
      glide = {from: isFar ? to : between(glide.from, glide.to, share()), to, start: this.now};
    }
    this.glides.set(key, glide);
    if (share() < 1)
      this.update();
    return between(glide.from, to, share());
  }

  /**
   * @param {number} length In milliseconds.
   * @param {Flourish} paint
   */
  flourish(length, paint) {
    if (!stillness.matches)
      this.flourishes.push({start: performance.now(), length, paint});
    this.update();
  }

  /**
   * @param {string} sprite
   * @param {number[]} from
   * @param {number[]} to
   * @param {number} length
   */
  toss(sprite, from, to, length) {
    this.flourish(length, (pen, share) => {
      const [x, y] = between(from, to, share);
      paintAt(pen, sprite, [x, y - 200 * share * (1 - share)], {opacity: Math.min(1, 4 * (1 - share))});
    });
  }

  /**
   * @param {number[]} point
   * @param {string} color
   */
  ripple([x, y], color) {
    this.flourish(450, (pen, share) => {
      Object.assign(pen, {strokeStyle: color, lineWidth: 8, globalAlpha: 1 - share});
      pen.setLineDash([]);
      pen.beginPath();
      pen.arc(x, y, 20 + 70 * share, 0, 2 * Math.PI);
      pen.stroke();
    });
  }

  draw() {
    const {game, pen, canvas, scale} = this;
    if (!game || scale === 0)
      return;
    this.now = performance.now();
    this.flourishes = this.flourishes.filter(({start, length}) => this.now < start + length);
    const followed = game.followed().slice(0, this.showsWhole ? 1 : 2);
    const height = Math.ceil(canvas.height / followed.length);
    this.views = followed.map((point, index) => {
      const eased = this.glide(`camera ${index}`, point, 320);
      const shift = [canvas.width, height].map((room, axis) => {
        const [start, length] = [this.level.bounds[axis] * scale, this.level.bounds[axis + 2] * scale];
        const middle = length <= room ? start + length / 2
          : Math.max(start + room / 2, Math.min(eased[axis] * scale, start + length - room / 2));
        return Math.round(room / 2 - middle) + axis * index * height;
      });
      return {top: index * height, shift};
    });

    if (!this.isFurnished)
      this.scenery.furnish(game.fittings());
    this.isFurnished = true;
    for (const {top, shift} of this.views) {
      pen.save();
      if (top > 0) {
        pen.fillStyle = ink;
        pen.fillRect(0, top - 4, canvas.width, 4);
        pen.beginPath();
        pen.rect(0, top, canvas.width, height);
        pen.clip();
      }
      this.scenery.paint(pen, [0, top, canvas.width, height], shift);
      pen.setTransform(scale, 0, 0, scale, shift[0], shift[1]);
      game.paint(pen);
      for (const {start, length, paint} of this.flourishes) {
        pen.save();
        paint(pen, (this.now - start) / length);
        pen.restore();
      }
      pen.restore();
    }
    if (this.flourishes.length > 0)
      this.update();
  }

  /**
   * @param {PointerEvent} event
   * @returns {Point}
   */
  pointOf(event) {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top]
      .map(side => side * this.canvas.width / box.width);
    const {shift} = this.views.filter(view => view.top <= y).pop() || {shift: [0, 0]};
    return [(x - shift[0]) / this.scale, (y - shift[1]) / this.scale];
  }

  /** @param {Game} game A touch that travels is one swipe, and any other is a tap. */
  listenTo(game) {
    /** @type {PointerEvent | null} */
    let touch = null;
    this.canvas.addEventListener("pointerdown", event => touch = event.button === 0 ? event : null);
    this.canvas.addEventListener("pointermove", event => {
      if (event.pointerType === "mouse")
        return game.point(this.pointOf(event));
      if (!touch || touch.pointerId !== event.pointerId)
        return;
      const [across, down] = [event.clientX - touch.clientX, event.clientY - touch.clientY];
      if (Math.hypot(across, down) < shortestSwipe)
        return;
      touch = null;
      game.swipe(Math.abs(across) > Math.abs(down) ? (across > 0 ? 1 : 3) : (down > 0 ? 2 : 0));
    });
    this.canvas.addEventListener("pointerup", event => {
      if (touch && touch.pointerId === event.pointerId)
        game.tap(this.pointOf(event));
      touch = null;
    });
    // Or a quick swipe counts as a fling, and the browser spends the next tap on stopping it.
    this.canvas.addEventListener("touchmove", event => event.preventDefault(), {passive: false});
    this.canvas.addEventListener("pointerleave", event => event.pointerType === "mouse" && game.point(null));
  }
}
