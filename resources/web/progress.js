"use strict";

/**
 * All that a player has put into one level. Spots are counted under their "x,y".
 * @typedef {object} Effort
 * @property {number} tries
 * @property {number} seconds
 * @property {number} undos
 * @property {number} hints
 * @property {Record<string, number>} caught
 * @property {Record<string, number>} gaveUp
 * @property {string} left Where the latest try stands, until it ends.
 * @property {Win | null} best
 */

/**
 * @typedef {object} Win
 * @property {number} seed
 * @property {string} run
 * @property {number} length Turns, ticks or a haul.
 */

/**
 * A game under way.
 * @typedef {object} SavedGame
 * @property {string} run
 * @property {number} seed
 * @property {number} [hints]
 * @property {number} [undos]
 * @property {number[]} [wins]
 * @property {boolean} [isForTwo]
 */

/**
 * What the browser keeps of one pack. Levels go by their keys, which change only when their play does.
 * @typedef {object} Stored
 * @property {number} version
 * @property {number} player
 * @property {string} playerName
 * @property {string} language
 * @property {boolean} isMuted
 * @property {Wire} editions
 * @property {Record<string, number>} stars
 * @property {Record<string, Effort | undefined>} efforts
 * @property {Record<string, SavedGame | undefined>} games
 * @property {number} latest The key of the level last played.
 * @property {(number | string)[]} seen Scenes and endings.
 */

const storedVersion = 1;

/** @param {number} bound */
function randomBelow(bound) {
  return Math.floor(Math.random() * bound);
}

/**
 * The player's progress. Pages may share one storage, as those on a disk or on itch.io do, so a pack looks among
 * the slots under its name and author for the one that the rules say is its own.
 */
class Progress {
  constructor() {
    /** @type {Stored} */
    this.data = {
      version: storedVersion, player: 1 + randomBelow(2 ** 31 - 1), playerName: "", language: "", isMuted: false,
      editions: [0], stars: {}, efforts: {}, games: {}, latest: 0, seen: [],
    };
    const prefix = `puertas/${pack.identity[0]}/${pack.identity[1]}/`;
    this.slot = prefix + this.data.player;
    this.isKept = true;
    try {
      this.slot = Object.keys(localStorage).sort().find(slot => {
        const stored = slot.startsWith(prefix) && this.read(slot);
        return stored && rules.ask("isSamePack", pack.outline, stored.editions);
      }) || this.slot;
    } catch (denied) {
      this.isKept = false;
    }
    this.remember();
  }

  /**
   * Null for one that is missing, damaged or of a later version, which is then left alone.
   * @param {string} slot
   * @returns {Stored | null}
   */
  read(slot) {
    try {
      const stored = JSON.parse(localStorage.getItem(slot) || "");
      const isWhole = Object.entries(this.data)
        .every(([key, value]) => stored[key].constructor === value.constructor);
      return isWhole && stored.version === storedVersion ? stored : null;
    } catch (unreadable) {
      return null;
    }
  }

  /** With whatever another tab has written. */
  catchUp() {
    this.data = (this.isKept && this.read(this.slot)) || this.data;
  }

  /** @param {(data: Stored) => unknown} edit */
  change(edit) {
    this.catchUp();
    edit(this.data);
    try {
      localStorage.setItem(this.slot, JSON.stringify(this.data));
      this.isKept = true;
    } catch (deniedOrFull) {
      this.isKept = false;
    }
  }

  itinerary() {
    const records = Object.entries(this.data.stars);
    return /** @type {Itinerary} */ (rules.ask("itinerary", pack.course, pack.outline, this.data.editions,
      records.length, records.flat().map(Number), this.data.seen.includes(endingId())));
  }

  /** Notes what is open and earned by now, for it to count in any other edition. */
  remember() {
    this.change(data => data.editions = this.itinerary().editions);
  }

  /** @param {number | string} id */
  markSeen(id) {
    this.change(data => data.seen.includes(id) || data.seen.push(id));
  }

  /**
   * @param {Level} level
   * @param {(effort: Effort, data: Stored) => unknown} edit
   */
  changeEffort(level, edit) {
    this.change(data => edit(data.efforts[level.key] = data.efforts[level.key] ||
      {tries: 0, seconds: 0, undos: 0, hints: 0, caught: {}, gaveUp: {}, left: "", best: null}, data));
  }
}

function endingId() {
  return `ending ${pack.identity[2]}`;
}

/**
 * With one more at a spot, if there is a spot.
 * @param {Record<string, number>} heat
 * @param {string} spot
 */
function heated(heat, spot) {
  return spot ? {...heat, [spot]: (heat[spot] || 0) + 1} : heat;
}

/** @type {Progress} */
let progress; // eslint-disable-line prefer-const

const longestPause = 30;

/** Keeps one try at a level: the game under way, and what a report will say of it. */
class Diarist {
  /**
   * @param {Level} level
   * @param {boolean} isResumed
   */
  constructor(level, isResumed) {
    this.level = level;
    this.hasBegun = isResumed;
    this.wasWon = false;
    this.since = performance.now();
  }

  /**
   * @param {SavedGame} game
   * @param {Cell} spot
   */
  noteMove(game, spot) {
    const seconds = Math.min(longestPause, (performance.now() - this.since) / 1000);
    this.since = performance.now();
    progress.changeEffort(this.level, (effort, data) => {
      if (!this.hasBegun) {
        effort.gaveUp = heated(effort.gaveUp, effort.left);
        effort.tries += 1;
      }
      effort.seconds += seconds;
      effort.left = this.wasWon ? "" : String(spot);
      data.games[this.level.key] = game;
      data.latest = this.level.key;
    });
    this.hasBegun = true;
  }

  /**
   * @param {"undos" | "hints"} help
   * @param {SavedGame} game
   */
  noteHelp(help, game) {
    progress.changeEffort(this.level, (effort, data) => {
      effort[help] += 1;
      if (this.hasBegun)
        data.games[this.level.key] = game;
    });
  }

  /** @param {Ending} ending */
  noteEnding({isLoss, win, stars = 0, sequel}) {
    progress.changeEffort(this.level, (effort, data) => {
      effort.caught = heated(effort.caught, isLoss ? effort.left : "");
      effort.left = "";
      data.games[this.level.key] = sequel;
      if (!win)
        return;
      const sign = this.level.game === "halloween" ? 1 : -1;
      if (!effort.best || sign * win.length > sign * effort.best.length)
        effort.best = win;
      data.stars[this.level.key] = Math.max(stars, data.stars[this.level.key] || 0);
    });
    if (!win)
      return;
    this.wasWon = true;
    progress.remember();
  }
}
