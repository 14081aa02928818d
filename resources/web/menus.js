"use strict";

/** @param {() => void} run */
function onEscape(run) {
  return (/** @type {KeyboardEvent} */ event) => {
    if (event.type === "keydown" && event.key === "Escape")
      run();
  };
}

/**
 * Puts a level's number in the address, so that a reload comes back to it and Back leads to the menu.
 * @param {number | null} index
 */
function noteAddress(index) {
  const address = location.href.split("#")[0] + (index === null ? "" : `#${index + 1}`);
  try {
    history[index === null || location.hash ? "replaceState" : "pushState"](null, "", address);
  } catch (denied) {
    // A frame may have no address of its own.
  }
}

/** Each is painted as it comes into view. */
class Thumbnails {
  constructor() {
    /** @type {Map<Element, () => void>} */
    this.painters = new Map();
    this.watcher = new IntersectionObserver(sightings => sightings.forEach(({target, isIntersecting}) => {
      const paint = this.painters.get(target);
      if (!isIntersecting || !paint)
        return;
      this.watcher.unobserve(target);
      setTimeout(() => target.isConnected && paint());
    }), {rootMargin: "200px"});
  }

  /** @param {Level} level */
  of(level) {
    const canvas = element("canvas", {width: "8", height: "5", "aria-hidden": "true"});
    this.painters.set(canvas, () => {
      const [width, height] = [192, 120].map(side => Math.round(side * pixelRatio()));
      const scale = Math.min(width / level.bounds[2], height / level.bounds[3]);
      const [x, y] = middleOf(level.bounds);
      const pen = /** @type {CanvasRenderingContext2D} */ (Object.assign(canvas, {width, height}).getContext("2d"));
      pen.setTransform(scale, 0, 0, scale, width / 2 - x * scale, height / 2 - y * scale);
      paintSketch(pen, backdropOf(level));
      paintSketch(pen, level.opening);
    });
    if (level.isPlayable)
      this.watcher.observe(canvas);
    return canvas;
  }
}

/**
 * Empty if a level can be played now.
 * @param {number} index
 * @param {Itinerary} itinerary
 */
function whyClosed(index, {stops}) {
  const {isOpen, starsLacking} = stops[index];
  if (!pack.levels[index].isPlayable)
    return tr("Este nivel no se puede jugar.");
  return isOpen ? "" : starsLacking > 0 ? tr("Para abrir este capítulo te falta(n) %n estrella(s).", starsLacking)
    : tr("Se abre al ganar los niveles anteriores.");
}

/**
 * @param {number} index
 * @param {Itinerary} itinerary
 */
function remarksOn(index, {stops}) {
  const {isOptional, key} = pack.levels[index];
  return [isOptional && tr("Opcional"), [false, tr("Cambió"), tr("Nuevo")][stops[index].news],
    //: Marks a level that the player has begun and not finished.
    progress.data.games[key] && tr("Empezado")].filter(Boolean).join(" · ");
}

/**
 * @param {number} index
 * @param {Itinerary} itinerary
 * @param {Thumbnails} thumbnails
 */
function levelCard(index, itinerary, thumbnails) {
  const level = pack.levels[index];
  const stop = itinerary.stops[index];
  const trouble = whyClosed(index, itinerary);
  const note = element("small", {}, remarksOn(index, itinerary));
  const mark = trouble ? picture("padlock.png", 22) : level.game !== "tower" ? starRow(stop.stars, 18)
    : stop.isPassed && element("span", {role: "img", "aria-label": tr("Ganado")}, picture("trophy.png", 22));
  const explain = () => {
    fill(note, trouble);
    announce(trouble);
  };
  const card = button(`level-${index + 1}`, trouble ? explain : () => enterLevel(index), thumbnails.of(level),
    element("b", {dir: "auto"}, `${index + 1}. ${levelName(index)}`), element("span", {}, mark, note));
  card.className = "card";
  card.setAttribute("aria-disabled", String(trouble !== ""));
  return card;
}

/** @param {Itinerary} itinerary */
function totalsRow({stops}) {
  const playable = pack.levels.filter(level => level.isPlayable);
  const mostStars = 3 * playable.filter(level => level.game !== "tower").length;
  const stars = stops.reduce((total, stop) => total + stop.stars, 0);
  return element("p", {class: "figures"},
    element("span", {}, picture("flag.png"), tr("Niveles: %1 de %2", stops.filter(stop => stop.isWon).length, playable.length)),
    //: %1 is the stars earned in a pack, and %2 the most that it offers.
    mostStars > 0 && element("span", {}, picture("star.png"), tr("Estrellas: %1 de %2", stars, mostStars)));
}

function soundSwitch() {
  const caption = () => progress.data.isMuted ? tr("Sonido: no") : tr("Sonido: sí");
  const made = button("sound", () => {
    progress.change(data => data.isMuted = !data.isMuted);
    speaker.wake();
    fill(made, caption());
  }, caption());
  return made;
}

function languageChoice() {
  const choice = element("select", {id: "language", "aria-label": tr("Idioma")},
    ...pack.languages.map(({code, name}) => element("option", {value: code, lang: code}, name)));
  choice.value = language.code;
  choice.addEventListener("change", () => {
    progress.change(data => data.language = choice.value);
    speak([choice.value]);
    showMenu();
    byId("language").focus();
  });
  return choice;
}

function storageNotice() {
  return !progress.isKept && element("p", {class: "notice", role: "note"},
    tr("Este navegador no deja guardar: tu progreso y la partida en curso se pierden al cerrar o recargar la página."));
}

/** @param {number} [current] The level to bring into view. */
function showMenu(current) {
  progress.catchUp();
  noteAddress(null);
  const itinerary = progress.itinerary();
  const {games, latest} = progress.data;
  const underWay = pack.levels.findIndex(({key}, at) => key === latest && games[key] && !whyClosed(at, itinerary));
  const next = underWay >= 0 ? underWay : itinerary.next;
  const wasChanged = games[latest] && pack.levels.every(level => level.key !== latest);
  const hasBegun = underWay >= 0 || itinerary.stops.some(stop => stop.isPassed);

  const thumbnails = new Thumbnails();
  const chart = pack.chart && new ChartView(pack.chart, itinerary);
  const cards = chart ? chart.markers : pack.levels.map((_, index) => levelCard(index, itinerary, thumbnails));
  const view = element("section", {class: chart ? "menu charted" : "menu"},
    element("header", {},
      !chart && poster(pack.cover, 280),
      element("div", {},
        element("h1", {dir: "auto"}, packName()),
        //: %1 is the name of a level pack's author.
        pack.author && element("p", {class: "muted"}, tr("De %1", pack.author)),
        pack.description && element("p", {dir: "auto"}, own(pack.description)),
        totalsRow(itinerary),
        element("div", {class: "buttons"},
          next !== null && primary(button("continue", () => enterLevel(next), hasBegun ? tr("Continuar") : tr("Empezar"))),
          itinerary.isEndingEarned && button("ending", showEnding, tr("Ver el final"))))),
    chart && chart.scroller,
    chart && chart.caption,
    element("div", {class: "buttons choices"},
      soundSwitch(), languageChoice(),
      triedLevels().length > 0 && button("report", showReport, tr("Enviar mi progreso"))),
    storageNotice(),
    wasChanged ? element("p", {class: "notice"}, tr("El nivel que estabas jugando cambió en esta edición, y empieza de nuevo.")) : null,
    !chart && element("nav", {"aria-label": tr("Niveles")}, ...pack.levels.flatMap(({chapter}, index) =>
      [chapter !== null && element("h2", {dir: "auto"}, own(chapter)), cards[index]])));
  show({view, onKey: event => moveAmong(cards, chart ? chart.current : 0, event),
    leave: () => thumbnails.watcher.disconnect()});
  if (chart)
    chart.goTo(current !== undefined ? current : next || 0);
  if (current !== undefined)
    cards[current].focus({preventScroll: chart !== null});
}

/**
 * The arrows go to the nearest card that way.
 * @param {HTMLElement[]} cards
 * @param {number} first Where they begin, if none has the focus.
 * @param {KeyboardEvent} event
 */
function moveAmong(cards, first, event) {
  const way = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"].indexOf(event.key);
  if (event.type !== "keydown" || way < 0 || event.altKey || event.target instanceof HTMLSelectElement)
    return;
  event.preventDefault();
  const from = cards.find(card => card === document.activeElement);
  if (!from)
    return cards[first].focus();
  const [across, up] = steps[way];
  /** @param {HTMLElement} card */
  const offsetOf = card => [card.offsetLeft - from.offsetLeft, from.offsetTop - card.offsetTop];
  const ahead = cards.filter(card => offsetOf(card)[0] * across + offsetOf(card)[1] * up > 0);
  (ahead.sort((a, b) => Math.hypot(...offsetOf(a)) - Math.hypot(...offsetOf(b)))[0] || from).focus();
}

/**
 * Tells those that have not been told. It goes straight on if there are none.
 * @param {Scene[]} all
 * @param {() => void} then
 */
function tellStory(all, then) {
  const scenes = all.filter(({id, speeches}) => speeches.length > 0 && !progress.data.seen.includes(id));
  const speeches = scenes.flatMap(scene => scene.speeches);
  const finish = () => {
    scenes.forEach(scene => progress.markSeen(scene.id));
    then();
  };
  /** @param {number} index */
  const tell = index => {
    if (index === speeches.length)
      return finish();
    const {speaker: who, words, portrait} = speeches[index];
    show({
      view: element("section", {class: "sheet story"},
        portrait && poster(portrait, 220),
        element("div", {class: "panel"},
          who && element("h1", {dir: "auto"}, own(who)),
          element("p", {dir: "auto"}, own(words)),
          element("div", {class: "buttons"},
            primary(button("next", () => tell(index + 1), tr("Siguiente"))),
            //: A button that skips the rest of a story dialogue.
            index + 1 < speeches.length && button("skip", finish, tr("Saltear"))))),
      onKey: onEscape(finish),
    });
    announce(`${own(who)} ${own(words)}`);
  };
  tell(0);
}

/** @param {number} index */
function enterLevel(index) {
  const {story, chapterStory} = pack.levels[index];
  tellStory([chapterStory.before, story.before], () => playLevel(index));
}

/**
 * Tells whatever scenes its win has earned.
 * @param {number} index
 * @param {() => void} then
 */
function leaveLevel(index, then) {
  const {story, chapterStory} = pack.levels[index];
  const {isWon, isChapterDone} = progress.itinerary().stops[index];
  tellStory(!isWon ? [] : isChapterDone ? [story.after, chapterStory.after] : [story.after], then);
}

function showEnding() {
  noteAddress(null);
  progress.markSeen(endingId());
  const itinerary = progress.itinerary();
  const isComplete = itinerary.next === null;
  const title = isComplete ? tr("¡Campaña completa!") : tr("Llegaste al final");
  show({
    view: element("section", {class: "sheet story"},
      poster(pack.closingPicture || (isComplete ? "trophy.png" : "flag.png"), pack.closingPicture ? 280 : 120),
      element("div", {class: "panel"},
        element("p", {class: "muted"}, title),
        element("h1", {dir: "auto", class: own(pack.closing).length > 80 ? "long" : ""},
          own(pack.closing) || packName()),
        totalsRow(itinerary),
        element("div", {class: "buttons"},
          primary(button("back", () => showMenu(), tr("Ver los niveles"))),
          button("report", showReport, tr("Enviar mi progreso"))))),
    onKey: onEscape(() => showMenu()),
  });
  announce(`${title} ${own(pack.closing)}`);
  speaker.play("victory");
}
