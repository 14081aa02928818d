"use strict";

/** One cell each way, in the order of the rules' directions. */
const steps = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const wayControls = /** @type {const} */ (["up", "right", "down", "left"]);
const wayLetters = "urdl";
const paceOfWalking = 160;

/** @typedef {{at: Cell, text: string}} Sight */

/**
 * @param {number[]} a
 * @param {number[]} b
 */
function isSameCell(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

/**
 * @param {number[]} cell
 * @param {string} letter
 * @returns {Cell}
 */
function cellToward([x, y], letter) {
  const [across, up] = steps[wayLetters.indexOf(letter.toLowerCase())] || [0, 0];
  return [x + across, y + up];
}

/**
 * What both games of turns have: undo and redo, the tip and hints, walking to a cell, and looking around.
 * @template {TurnView} View
 */
class TurnGame extends Game {
  /**
   * @param {PlayScreen} screen
   * @param {MapLevel | StreetLevel} level
   * @param {Wire} deal A seed first, if its game has any.
   * @param {SavedGame | undefined} saved
   * @param {number} smallestScale
   */
  constructor(screen, level, deal, saved, smallestScale) {
    super(screen, smallestScale);
    this.grid = level;
    this.deal = deal;
    this.hints = (saved && saved.hints) || 0;
    this.undos = (saved && saved.undos) || 0;
    this.hasOfferedHint = false;
    /** The letters that were undone, the latest last. */
    this.undone = "";
    /** The rest of a walk. */
    this.ahead = "";
    this.pace = 0;
    /** @type {(() => void) | null} */
    this.stopHint = null;
    /** @type {Cell | null} The cursor, while the player is looking around. */
    this.looked = null;
    rules.ask(...this.opening(saved ? saved.run : ""));
    this.view = /** @type {View} */ (rules.ask("view"));
  }

  /**
   * Plays one input, shows what came of it, and says whether it was taken.
   * @param {string} _letter
   */
  play(_letter) { return false; }
  /** @param {number} way */
  step(way) { this.take(wayLetters[way]); }
  /** @param {string} _control One of its own. */
  act(_control) {}
  /**
   * Whether a walk may go on with a step.
   * @param {string} _letter
   */
  isSafe(_letter) { return true; }
  /** @param {Hint | null} _hint */
  showHint(_hint) {}
  /** @returns {Cell} */
  playerCell() { return [0, 0]; }
  /** @returns {Sight[]} */
  sights() { return []; }
  /** @param {string} _symbol */
  groundText(_symbol) { return ""; }
  introduction() { return ""; }
  summary() { return ""; }
  movesText() { return ""; }
  priceOfHint() { return ""; }
  /** @returns {Ending} */
  ending() { return {title: "", lines: [], isLoss: true}; }

  /** @param {string} run */
  opening(run) {
    return [this.grid.game, this.grid.plan, this.deal, run];
  }

  /** @returns {SavedGame} */
  saved() {
    return {run: String(rules.ask("run")), seed: this.deal[0] >>> 0, hints: this.hints, undos: this.undos};
  }

  /** @override */
  beginning() {
    return {run: "", seed: this.saved().seed};
  }

  isOver() {
    return this.view.status !== "playing";
  }

  /**
   * @param {number[]} cell
   * @returns {Rect}
   */
  rectOf([x, y]) {
    const [left, top, width, height] = this.grid.corner;
    return [left + x * width, top - y * height, width, height];
  }

  /** @param {number[]} cell */
  centreOf(cell) {
    return middleOf(this.rectOf(cell));
  }

  /**
   * @param {Point} point
   * @returns {Cell}
   */
  cellAt([x, y]) {
    const [left, top, width, height] = this.grid.corner;
    return [Math.floor((x - left) / width), -Math.floor((y - top) / height)];
  }

  /** @param {number[]} cell Empty outside the level. */
  symbolAt([x, y]) {
    return (this.grid.rows[y] || "")[x] || "";
  }

  /** @param {GameButton[]} more Its own. */
  rowsWith(more) {
    const {controls} = language.games[this.grid.game];
    return [
      [{control: "undo", look: icon("undo"), caption: controls.undo},
        {control: "redo", look: icon("redo"), caption: controls.redo},
        {control: "hint", look: picture("hint.png", 24), caption: controls.hint}, ...more],
      [3, 0, 2, 1].map(way => ({control: wayControls[way], look: icon(wayControls[way])})),
      ["look", "nearby", "moves"].map(control => ({control, look: icon("study"), caption: controls[control]})),
    ];
  }

  /**
   * @override
   * @returns {number[][]}
   */
  followed() {
    return [this.centreOf(this.looked || this.playerCell())];
  }

  /**
   * @override
   * @param {boolean} isRunning
   */
  setRunning(isRunning) {
    this.interrupt();
    if (!isRunning)
      return;
    this.screen.refresh();
    this.screen.say(own(this.grid.briefing) || this.introduction());
    announce(`${this.summary()} ${tr("Para recorrer el nivel de oído, usá «Mirar», «Qué hay cerca» y «Qué pasa con cada paso».")}`);
    if (this.isOver())
      this.screen.end(this.ending());
  }

  interrupt() {
    clearTimeout(this.pace);
    this.ahead = "";
    if (this.stopHint)
      this.stopHint();
    this.stopHint = null;
  }

  /**
   * @override
   * @param {string} control
   */
  press(control) {
    const way = wayControls.findIndex(each => each === control);
    if (way >= 0)
      return this.swipe(way);
    if (control === "nearby")
      return this.screen.say(this.nearbyText());
    if (control === "moves")
      return this.screen.say(this.isOver() ? this.summary() : this.movesText());
    if (control === "hint")
      return this.askForHint();
    this.interrupt();
    if (control === "look")
      this.lookAt(this.looked ? null : this.playerCell());
    else if (control === "undo")
      this.undo();
    else if (control === "redo" && (this.undone === "" || this.isOver()))
      this.screen.refuse(tr("No hay nada para rehacer."));
    else if (control === "redo")
      this.take(this.undone.slice(-1));
    else if (!this.isOver())
      this.act(control);
  }

  /**
   * @override
   * @param {number} way
   */
  swipe(way) {
    this.interrupt();
    if (this.looked)
      this.lookAt(cellToward(this.looked, wayLetters[way]));
    else if (!this.isOver())
      this.step(way);
  }

  /** @param {string} letter */
  take(letter) {
    this.looked = null;
    if (!this.play(letter))
      return false;
    this.undone = this.undone.endsWith(letter) ? this.undone.slice(0, -1) : "";
    this.noteChange();
    if (this.isOver()) {
      speaker.play(this.view.status === "won" ? "victory" : this.view.status === "lost" ? "mischief" : "capture");
      this.screen.end(this.ending());
    }
    return true;
  }

  /** @param {string} letters After the first, it stops short of any that is not safe. */
  walk(letters) {
    this.interrupt();
    if (!this.take(letters[0]) || this.isOver() || letters.length === 1)
      return;
    this.ahead = letters.slice(1);
    this.pace = setTimeout(() => this.isSafe(this.ahead[0]) ? this.walk(this.ahead) : this.interrupt(), paceOfWalking);
  }

  undo() {
    if (this.view.turn === 0)
      return this.screen.refuse(tr("No hay nada para deshacer."));
    if (this.isOver())
      this.screen.revive();
    this.undone += this.saved().run.slice(-1);
    this.undos += 1;
    this.looked = null;
    rules.ask("undo");
    this.catchUp();
    this.screen.diarist.noteHelp("undos", this.saved());
    this.screen.say(this.introduction());
    this.noteChange();
  }

  catchUp() {
    this.view = /** @type {View} */ (rules.ask("view"));
  }

  noteChange() {
    this.screen.diarist.noteMove(this.saved(), this.playerCell());
    this.screen.refresh();
    announce(this.summary());
  }

  askForHint() {
    if (this.stopHint || this.view.status === "won")
      return;
    this.interrupt();
    if (!this.hasOfferedHint && (this.grid.tip || this.hints === 0)) {
      this.hasOfferedHint = true;
      return this.screen.say([own(this.grid.tip), tr("Pedí otra pista y te digo el próximo paso."),
        this.hints === 0 ? this.priceOfHint() : ""].join(" ").trim());
    }
    this.screen.say(tr("Buscando una pista…"));
    this.stopHint = askAside([this.opening(this.saved().run), ["hint"]], hint => {
      this.stopHint = null;
      if (hint === undefined)
        return this.screen.refuse(tr("A este aparato no le alcanzó la memoria para buscar una pista."));
      if (hint) {
        this.hints += 1;
        this.screen.diarist.noteHelp("hints", this.saved());
      }
      this.showHint(/** @type {Hint | null} */ (hint));
      this.screen.refresh();
    });
  }

  /** @param {Cell | null} cell Null to go back to playing. */
  lookAt(cell) {
    if (cell && !this.symbolAt(cell))
      return this.screen.refuse(tr("Ahí se termina el nivel."));
    this.looked = cell;
    const texts = cell ? this.sights().filter(({at}) => isSameCell(at, cell)).map(({text}) => text) : [];
    this.screen.say(cell ? `(${cell}) ${texts.join(". ") || this.groundText(this.symbolAt(cell))}` : this.summary());
    this.screen.refresh();
  }

  nearbyText() {
    const mostTold = 8;
    const [x, y] = this.playerCell();
    /** @param {Sight} sight */
    const distanceTo = ({at}) => Math.abs(at[0] - x) + Math.abs(at[1] - y);
    /** @param {Sight} sight */
    const offsetOf = ({at}) => listOf(steps.flatMap(([across, up], way) => {
      const cells = (at[0] - x) * across + (at[1] - y) * up;
      return cells > 0 ? `${cells} ${language.names.ways[way]}` : [];
    }));
    const nearest = this.sights().filter(distanceTo).sort((a, b) => distanceTo(a) - distanceTo(b)).slice(0, mostTold);
    return nearest.map(sight => tr("%1: %2.", sight.text, offsetOf(sight))).join(" ");
  }

  /**
   * @override
   * @param {string} control
   * @returns {boolean | null}
   */
  isOn(control) {
    return control === "look" ? this.looked !== null : null;
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintCursor(pen) {
    if (!this.looked)
      return;
    Object.assign(pen, {strokeStyle: paper, lineWidth: 6});
    pen.setLineDash([]);
    pen.strokeRect(...this.rectOf(this.looked));
  }
}
