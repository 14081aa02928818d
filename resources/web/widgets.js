"use strict";

/** @typedef {Node | string | false | null} Child A string is always text, and never markup. */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {...Child} children
 */
function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {...Child} children
 */
function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap(child => child || []));
}

/**
 * @param {string} id
 * @param {() => void} run
 * @param {...Child} content
 */
function button(id, run, ...content) {
  const made = element("button", {type: "button", "data-do": id}, ...content);
  made.addEventListener("click", run);
  return made;
}

const iconPaths = {
  up: "M12 20V5M5 11l7-7 7 7",
  right: "M4 12h15M13 5l7 7-7 7",
  down: "M12 4v15M5 13l7 7 7-7",
  left: "M20 12H5M11 5l-7 7 7 7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 000 11h4",
  restart: "M19 14a7.5 7.5 0 11-2-7.5L20 9M20 3v6h-6",
  levels: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  pause: "M4 6h16M4 12h16M4 18h16",
  zoom: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  study: "M2 12q10-14 20 0q-10 14-20 0zM12 10a2 2 0 100 4 2 2 0 000-4",
};

/** @param {keyof iconPaths} name */
function icon(name) {
  const [svg, path] = ["svg", "path"].map(tag => document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", iconPaths[name]);
  svg.append(path);
  return svg;
}

/**
 * A button that shows only its icon.
 * @param {keyof iconPaths} name
 * @param {string} label
 * @param {() => void} run
 */
function iconButton(name, label, run) {
  const made = button(name, run, icon(name));
  made.className = "icon";
  made.title = label;
  made.setAttribute("aria-label", label);
  return made;
}

function pixelRatio() {
  return Math.min(2, devicePixelRatio);
}

/**
 * @param {string} sprite
 * @param {number} height The most that it is shown at, in CSS pixels.
 */
function poster(sprite, height) {
  const [width, tall] = sizeOf(sprite);
  const down = Math.ceil(height * pixelRatio());
  const pen = newCanvas(Math.max(1, Math.min(4 * down, Math.round(down * width / tall))), down);
  paintFitted(pen, sprite, [0, 0, pen.canvas.width, down]);
  pen.canvas.className = "poster";
  pen.canvas.style.setProperty("--height", `${height}px`);
  pen.canvas.setAttribute("aria-hidden", "true");
  return pen.canvas;
}

/** @type {Map<string, string>} */
const pictureAddresses = new Map();

/**
 * A small one, which is cheap to show many times.
 * @param {string} sprite
 * @param {number} height
 */
function picture(sprite, height = 28) {
  const key = `${sprite} ${height}`;
  const width = Math.max(1, Math.round(height * sizeOf(sprite)[0] / sizeOf(sprite)[1]));
  const [across, down] = [width, height].map(side => Math.ceil(side * pixelRatio()));
  const src = pictureAddresses.get(key) || rasterOf(sprite, across, down).toDataURL();
  pictureAddresses.set(key, src);
  return element("img", {src, alt: "", width: String(width), height: String(height)});
}

/**
 * @param {number} stars
 * @param {number} height
 */
function starRow(stars, height) {
  return element("span", {class: "stars", role: "img", "aria-label": tr("%n estrella(s)", stars)},
    ...[1, 2, 3].map(star => picture(star <= stars ? "star.png" : "star-empty.png", height)));
}

/**
 * A picture with a figure after it.
 * @param {string} sprite
 * @param {string | number} value
 * @param {string} spoken
 */
function figure(sprite, value, spoken) {
  return element("span", {role: "img", "aria-label": spoken, title: spoken}, picture(sprite), String(value));
}

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} words For a screen reader alone. */
function announce(words) {
  fill(byId("spoken"), element("span", {}, words));
}

/**
 * @typedef {object} PageScreen
 * @property {HTMLElement} view
 * @property {GameName | "pack"} [theme]
 * @property {(event: KeyboardEvent) => void} [onKey] For a press and for a release.
 * @property {() => void} [leave]
 */

/** @type {PageScreen | null} */
let shownScreen = null;

/** @param {PageScreen} screen Its element with `data-first` gets the keyboard. */
function show(screen) {
  if (shownScreen && shownScreen.leave)
    shownScreen.leave();
  shownScreen = screen;
  document.body.dataset.state = "menu";
  for (const [name, color] of Object.entries(pack.themes[screen.theme || "pack"]))
    document.documentElement.style.setProperty(`--${name}`, color);
  fill(byId("screen"), screen.view);
  scrollTo(0, 0);
  const first = screen.view.querySelector("[data-first]");
  if (first instanceof HTMLElement)
    first.focus({preventScroll: true});
}

/**
 * Makes a button the one that Enter takes.
 * @param {HTMLElement} chosen
 */
function primary(chosen) {
  chosen.classList.add("primary");
  chosen.setAttribute("data-first", "");
  return chosen;
}
