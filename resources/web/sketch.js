"use strict";

// Paints what the desktop's own painters have sketched.

const ink = "#1d1430";
const paper = "#fff6e6";
const typeface = "Quicksand, ui-rounded, system-ui, sans-serif";
const mostRasterPixels = 8e6;

/** @type {Map<string, HTMLImageElement>} */
const photos = new Map();
/** @type {Map<string, HTMLCanvasElement>} */
const rasters = new Map();
let rasterPixels = 0;

/** One that turns out to be damaged is left out. */
function loadPhotos() {
  return Promise.all(Object.entries(pack.sprites).map(([name, sprite]) => new Promise(resolve => {
    if (!sprite || typeof sprite.drawing !== "string")
      return resolve(null);
    const image = new Image();
    image.onload = () => resolve(photos.set(name, image));
    image.onerror = resolve;
    image.src = sprite.drawing;
  })));
}

/**
 * @param {number} width
 * @param {number} height
 * @param {CanvasRenderingContext2DSettings} [settings]
 */
function newCanvas(width, height, settings) {
  const canvas = Object.assign(document.createElement("canvas"), {width, height});
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", settings));
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Gradient} gradient
 */
function gradientOf(pen, {shape, stops}) {
  const gradient = shape.length === 4 ? pen.createLinearGradient(...shape) : pen.createRadialGradient(...shape);
  stops.forEach(stop => gradient.addColorStop(...stop));
  return gradient;
}

/**
 * Null while the pen is turned.
 * @param {CanvasRenderingContext2D} pen
 * @returns {Rect | null}
 */
function visibleRect(pen) {
  const {a: scale, b: turn, e: x, f: y} = pen.getTransform();
  return turn !== 0 ? null : [-x / scale, -y / scale, pen.canvas.width / scale, pen.canvas.height / scale];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sketch} sketch
 */
function paintSketch(pen, sketch) {
  /** @type {Rect | null} Only a long sketch is worth sifting. */
  let visible = null;
  pen.save();
  for (const stroke of sketch) {
    if (stroke[0] === "state") {
      pen.restore();
      pen.save();
      if (stroke[3])
        pen.clip(new Path2D(stroke[3]));
      pen.transform(...stroke[1]);
      pen.globalAlpha *= stroke[2];
      visible = sketch.length > 200 ? visibleRect(pen) : null;
    } else if (stroke[0] === "sprite") {
      const rect = /** @type {Rect} */ (stroke.slice(2));
      if (!visible || overlap(visible, rect))
        paintSprite(pen, stroke[1], rect);
    } else if (stroke[0] === "fill") {
      pen.fillStyle = typeof stroke[3] === "string" ? stroke[3] : gradientOf(pen, stroke[3]);
      pen.fill(new Path2D(stroke[1]), stroke[2]);
    } else if (stroke[0] === "outline") {
      [, , pen.strokeStyle, pen.lineWidth, pen.lineCap, pen.lineJoin] = stroke;
      pen.setLineDash(stroke[6]);
      pen.stroke(new Path2D(stroke[1]));
    } else {
      Object.assign(pen, {font: `bold ${stroke[5]}px ${typeface}`, fillStyle: stroke[6], textAlign: "center"});
      pen.fillText(stroke[1], stroke[2], stroke[3], stroke[4]);
    }
  }
  pen.restore();
}

/** @param {string} name */
function sizeOf(name) {
  const sprite = pack.sprites[name];
  return sprite ? sprite.size : [1, 1];
}

/**
 * At exactly this many pixels, and cached.
 * @param {string} name
 * @param {number} width
 * @param {number} height
 */
function rasterOf(name, width, height) {
  const key = `${name} ${width} ${height}`;
  const known = rasters.get(key);
  if (known)
    return known;
  const pen = newCanvas(width, height);
  const sprite = pack.sprites[name];
  const photo = photos.get(name);
  if (photo) {
    pen.imageSmoothingQuality = "high";
    pen.drawImage(photo, 0, 0, width, height);
  } else if (sprite && typeof sprite.drawing !== "string") {
    pen.scale(width / sprite.size[0], height / sprite.size[1]);
    paintSketch(pen, sprite.drawing);
  }
  if ((rasterPixels += width * height) > mostRasterPixels) {
    rasters.clear();
    rasterPixels = 0;
  }
  rasters.set(key, pen.canvas);
  return pen.canvas;
}

/**
 * An upright sprite lands on whole pixels and its size is rounded up, so that tiles leave no seams.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {Rect} rect
 */
function paintSprite(pen, name, [x, y, width, height]) {
  const matrix = pen.getTransform();
  const scale = Math.hypot(matrix.c, matrix.d);
  const [left, top] = [matrix.a * x + matrix.e, matrix.d * y + matrix.f];
  const [across, down] = [width, height].map(side => Math.max(1, Math.ceil(side * scale - 0.01)));
  if (matrix.a !== matrix.d || matrix.b !== 0 || matrix.a < 0) {
    pen.drawImage(rasterOf(name, across, down), x, y, width, height);
  } else if (left < pen.canvas.width && top < pen.canvas.height && left + across > 0 && top + down > 0) {
    pen.resetTransform();
    pen.drawImage(rasterOf(name, across, down), Math.floor(left + 0.01), Math.floor(top + 0.01));
    pen.setTransform(matrix);
  }
}

/**
 * @typedef {object} Pose
 * @property {number} [scale]
 * @property {number} [degrees] Clockwise.
 * @property {number} [opacity]
 * @property {boolean} [stands] The point is at its feet, and not in its middle.
 */

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {number[]} point
 * @param {Pose} pose
 */
function paintAt(pen, name, [x, y], {scale = 1, degrees = 0, opacity = 1, stands = false} = {}) {
  const [width, height] = sizeOf(name).map(side => side * scale);
  pen.save();
  pen.globalAlpha *= opacity;
  pen.translate(x, y);
  pen.rotate(degrees * Math.PI / 180);
  paintSprite(pen, name, [-width / 2, stands ? 3 - height : -height / 2, width, height]);
  pen.restore();
}

/**
 * As large as fits, centred.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {Rect} box
 */
function paintFitted(pen, name, box) {
  const [width, height] = sizeOf(name);
  paintAt(pen, name, middleOf(box), {scale: Math.min(box[2] / width, box[3] / height)});
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number[][]} points
 * @param {string} color
 * @param {number} width
 * @param {{dashes?: number[], cap?: CanvasLineCap}} style
 */
function paintLine(pen, points, color, width, {dashes = [], cap = "round"} = {}) {
  Object.assign(pen, {strokeStyle: color, lineWidth: width, lineCap: cap, lineJoin: "round"});
  pen.setLineDash(dashes);
  pen.beginPath();
  points.forEach(([x, y]) => pen.lineTo(x, y));
  pen.stroke();
}

/**
 * A bar with round ends and a dark edge.
 * @param {CanvasRenderingContext2D} pen
 * @param {Rect} rect
 * @param {string} color
 */
function paintPlate(pen, [x, y, width, height], color) {
  const ends = [[x + height / 2, y + height / 2], [x + width - height / 2, y + height / 2]];
  paintLine(pen, ends, ink, height + 6);
  paintLine(pen, ends, color, height);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} words
 * @param {number[]} point Its middle, or where `align` says.
 * @param {{size?: number, color?: string, align?: CanvasTextAlign, plate?: string}} style
 */
function paintWords(pen, words, [x, y], {size = 32, color = paper, align = "center", plate = ""} = {}) {
  pen.save();
  Object.assign(pen, {font: `bold ${size}px ${typeface}`, textAlign: align, textBaseline: "middle"});
  if (plate) {
    // It stays in view.
    const width = pen.measureText(words).width + 1.4 * size;
    const {a: scale, e: shift} = pen.getTransform();
    x = Math.max(Math.min(x, (pen.canvas.width - shift) / scale - width / 2), width / 2 - shift / scale);
    paintPlate(pen, [x - width / 2, y - 0.8 * size, width, 1.6 * size], plate);
  }
  pen.fillStyle = color;
  pen.fillText(words, x, y);
  pen.restore();
}

/**
 * @param {Rect} rect
 * @returns {Point}
 */
function middleOf([x, y, width, height]) {
  return [x + width / 2, y + height / 2];
}

/**
 * @param {Rect} rect
 * @param {Point} point
 */
function contains([x, y, width, height], [pointX, pointY]) {
  return pointX >= x && pointX < x + width && pointY >= y && pointY < y + height;
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
function overlap(a, b) {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** @param {Level} level */
function backdropOf(level) {
  return level.backdrops[language.code] || level.backdrop;
}

/**
 * Paints a door's leaf, swung open by some share about a hinge at its left.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} hinge
 * @param {number} openness
 * @param {() => void} paint
 */
function swing(pen, hinge, openness, paint) {
  pen.save();
  pen.transform(1 - 0.88 * openness, 0, 0, 1, 0.88 * openness * hinge, 0);
  paint();
  pen.restore();
}
