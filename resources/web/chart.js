"use strict";

/**
 * @template {HTMLElement} Part
 * @param {Part} part
 * @param {Point} place
 * @param {Chart} chart
 */
function pinned(part, [x, y], {size}) {
  Object.assign(part.style, {left: `${100 * x / size[0]}%`, top: `${100 * y / size[1]}%`});
  return part;
}

/**
 * The picture, and on it the roads, as far as the player has got.
 * @param {Chart} chart
 * @param {Itinerary} itinerary
 */
function chartGround({picture: sprite, size, places, roads}, {stops}) {
  const mostPixels = 4096; // The widest canvas that every phone can hold.
  const scale = Math.min(1.1 * pixelRatio(), mostPixels / size[0]);
  const pen = newCanvas(Math.round(size[0] * scale), Math.round(size[1] * scale));
  if (sprite)
    pen.drawImage(rasterOf(sprite, pen.canvas.width, pen.canvas.height), 0, 0);
  pen.scale(scale, scale);
  pen.lineCap = "round";
  /** @type {[color: string, width: number][][]} Closed, open and passed. */
  const looks = [[["#fff6e6aa", 5]], [["#1d1430", 9], ["#fff6e6", 6]], [["#1d1430", 13], ["#ffcb3d", 8]]];
  for (const ends of roads) {
    const [from, to] = ends.map(level => stops[level]);
    const headway = from.isOpen && to.isOpen ? 1 + Number(from.isPassed) : 0;
    pen.setLineDash(headway < 2 ? [0.1, 11] : []);
    pen.beginPath();
    ends.forEach(level => pen.lineTo(...places[level]));
    for (const [strokeStyle, lineWidth] of looks[headway])
      Object.assign(pen, {strokeStyle, lineWidth}).stroke();
  }
  pen.canvas.setAttribute("aria-hidden", "true");
  return pen.canvas;
}

/** A campaign's map, which scrolls sideways. A tap goes to a level, and another plays it. */
class ChartView {
  /**
   * @param {Chart} chart
   * @param {Itinerary} itinerary
   */
  constructor(chart, itinerary) {
    this.chart = chart;
    this.itinerary = itinerary;
    this.current = -1;
    this.hero = element("span", {class: "hero"});
    this.caption = element("div", {class: "panel caption"});
    this.markers = pack.levels.map((_, index) => this.markerOf(index));
    const land = element("nav", {"aria-label": tr("Niveles")}, chartGround(chart, itinerary),
      ...chart.banners.map(({name, place}) => pinned(element("h2", {dir: "auto"}, own(name)), place, chart)),
      ...this.markers, this.hero);
    land.style.aspectRatio = chart.size.join(" / ");
    this.scroller = element("div", {class: "chart", dir: "ltr"}, land);
  }

  /** @param {number} index */
  markerOf(index) {
    const {isOptional, game} = pack.levels[index];
    const {isPassed, stars} = this.itinerary.stops[index];
    const trouble = whyClosed(index, this.itinerary);
    const isClosed = trouble !== "";
    const hasStars = isPassed && game !== "tower";
    const choose = () => !isClosed && this.current === index ? enterLevel(index) : this.goTo(index);
    const marker = button(`level-${index + 1}`, choose,
      isClosed ? picture("padlock.png", 18) : String(index + 1), hasStars && starRow(stars, 15));
    marker.addEventListener("focus", () => marker.matches(":focus-visible") && this.goTo(index));
    marker.className = ["marker", isOptional ? "branch" : "", isPassed ? "passed" : ""].join(" ");
    marker.setAttribute("aria-disabled", String(isClosed));
    marker.setAttribute("aria-label", [`${index + 1}. ${levelName(index)}`, isOptional && tr("Opcional"),
      hasStars ? tr("%n estrella(s)", stars)
        //: For screen readers: a level on the map that the player has won.
        : isPassed && tr("Ganado"), trouble].filter(Boolean).join(". "));
    return pinned(marker, this.chart.places[index], this.chart);
  }

  /** @param {number} index */
  goTo(index) {
    const trouble = whyClosed(index, this.itinerary);
    const notes = [remarksOn(index, this.itinerary), trouble || own(pack.levels[index].briefing)];
    const left = this.markers[index].offsetLeft - this.scroller.clientWidth / 2;
    this.scroller.scrollTo({left, behavior: this.current < 0 ? "auto" : "smooth"});
    this.current = index;
    fill(pinned(this.hero, this.chart.places[index], this.chart), picture(this.chart.heroes[index], 46));
    fill(this.caption,
      element("p", {dir: "auto"}, element("b", {}, `${index + 1}. ${levelName(index)}`),
        element("small", {}, notes.filter(Boolean).join(" · "))),
      !trouble && primary(button("play", () => enterLevel(index), tr("Jugar"))));
  }
}
