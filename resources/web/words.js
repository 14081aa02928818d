"use strict";

/** @type {Pack} */
let pack; // eslint-disable-line prefer-const
/** @type {Language} */
let language;
/** @type {Map<string, string>} */
let translations;

/**
 * Takes the first of some languages that the page has, or else English.
 * @param {readonly string[]} wanted
 */
function speak(wanted) {
  /** @param {string} code */
  const baseOf = code => code.split("-")[0];
  const matches = [...wanted, "en"].flatMap(code => [
    ...pack.languages.filter(each => each.code.toLowerCase() === code.toLowerCase()),
    ...pack.languages.filter(each => baseOf(each.code) === baseOf(code))]);
  language = matches[0];
  translations = new Map(pack.texts.map((text, index) => [text, language.texts[index]]));
  document.documentElement.lang = language.code;
  document.documentElement.dir = language.isRightToLeft ? "rtl" : "ltr";
  document.title = packName();
}

/**
 * The page's own words, from Qt's catalogues. The exporter finds them by their call, so the source must be a
 * literal. If it has `%n`, the first value is that count.
 * @param {string} source
 * @param {...(string | number)} values
 */
function tr(source, ...values) {
  const word = language.words[pack.words.indexOf(source)] || source;
  const count = source.includes("%n") ? Number(values.shift()) : 0;
  const alike = count < 200 ? count : 100 + count % 100;
  const form = typeof word === "string" ? word : word.forms[Number(word.picks[alike])];
  return form.replace(/%L?([1-9](?!\d)|n)/g, (_, mark) => String(mark === "n" ? count : values[mark - 1]));
}

/** @param {string} text One of the pack's own. */
function own(text) {
  return translations.get(text) || text;
}

function packName() {
  return own(pack.name) || (pack.isLoose ? language.games[pack.levels[0].game].title : tr("Paquete sin nombre"));
}

/** @param {number} index */
function levelName(index) {
  return own(pack.levels[index].name) || (pack.isLoose ? packName() : tr("Nivel %1", index + 1));
}

/** @param {string[]} items */
function listOf(items) {
  return items.join(", ");
}

/** @param {number} seconds */
function durationText(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds) % 60).padStart(2, "0")}`;
}

const ticksPerSecond = 60;

/** @param {number} ticks */
function clockText(ticks) {
  return durationText(ticks / ticksPerSecond) + language.decimalPoint + Math.floor(ticks * 10 / ticksPerSecond) % 10;
}

/**
 * Turns, a haul or a time, as that game measures a win.
 * @param {GameName} game
 * @param {number} length
 */
function winText(game, length) {
  return game === "tower" ? clockText(length) : game === "snake" ? tr("%n turno(s)", length) : tr("%n caramelo(s)", length);
}
