"use strict";

/**
 * What a finished game tells the player.
 * @typedef {object} Ending
 * @property {string} title
 * @property {(string | false)[]} lines
 * @property {string[]} [pictures]
 * @property {number} [stars]
 * @property {boolean} isLoss
 * @property {Win} [win] If it counts as winning the level.
 * @property {SavedGame} [sequel] What there is to come back to.
 * @property {boolean} [canUndo]
 * @property {boolean} [isMidSeries]
 */

/**
 * @typedef {object} GameButton
 * @property {string} control
 * @property {Node} look
 * @property {string} [caption] Without one, only a screen reader says its name.
 * @property {boolean} [isHeld]
 */

/** What the play screen and its stage ask of any game. Controls go by the desktop's names. */
class Game {
  /**
   * @param {PlayScreen} screen
   * @param {number} smallestScale Below it the level scrolls instead of shrinking.
   */
  constructor(screen, smallestScale) {
    this.screen = screen;
    this.stage = screen.stage;
    this.smallestScale = smallestScale;
  }

  /** @returns {GameButton[][]} In rows. */
  buttons() { return []; }
  /** @returns {(Node | false)[]} */
  figures() { return []; }
  /**
   * For a button that stays down.
   * @param {string} _control
   * @returns {boolean | null}
   */
  isOn(_control) { return null; }
  /**
   * Whether a rule's picture is of something that this level does not have.
   * @param {string} _sprite
   */
  lacks(_sprite) { return false; }
  /** @returns {number[][]} The points that must stay in view. */
  followed() { return []; }
  /** @returns {Fitting[]} It is asked again after each refresh of the screen, or Stage.refurnish(). */
  fittings() { return []; }
  /** @param {CanvasRenderingContext2D} _pen All that goes over those. */
  paint(_pen) {}

  /** @returns {SavedGame} The same game, before its first move. */
  beginning() { return {run: "", seed: 0}; }
  /** @param {boolean} _isRunning */
  setRunning(_isRunning) {}
  /** Before each frame. */
  advance() {}
  /** @param {string} _control */
  press(_control) {}
  /** @param {string} _control */
  release(_control) {}
  /** @param {number} _way */
  swipe(_way) {}
  /** @param {Point} _point */
  tap(_point) {}
  /** @param {Point | null} _point Under the mouse. */
  point(_point) {}
}

/** @param {string} code */
function keyLabel(code) {
  /** @type {Record<string, string | undefined>} */
  const labels = {ArrowUp: "↑", ArrowRight: "→", ArrowDown: "↓", ArrowLeft: "←", Space: tr("Espacio")};
  return labels[code] || code.replace(/^(Key|Digit)/, "");
}

/** Hosts any game: its buttons and keys, its status line, its pause and its ending. */
class PlayScreen {
  /**
   * @param {number} index
   * @param {SavedGame} [fresh] How a game that is not resumed is to begin.
   */
  constructor(index, fresh) {
    const level = pack.levels[index];
    const saved = fresh ? undefined : progress.data.games[level.key];
    this.index = index;
    this.level = level;
    this.theme = level.game;
    this.diarist = new Diarist(level, saved !== undefined);
    this.stage = new Stage(level);
    this.status = element("p", {id: "status", role: "status", dir: "auto"});
    this.figureRow = element("div", {class: "figures"});
    this.card = element("div", {class: "ending panel", hidden: ""});
    this.pauseBox = element("dialog", {class: "panel", "aria-label": tr("Pausa")});
    /** @type {Map<string, HTMLElement>} */
    this.buttons = new Map();
    /** @type {(() => void) | null} */
    this.firstOffer = null;
    this.cardDelay = 0;
    this.figuresDelay = 0;
    /** @type {Game} */
    this.game = level.game === "snake" ? new Mission(this, level, saved || fresh)
      : level.game === "halloween" ? new Outing(this, level, saved) : new Race(this, level, saved || fresh);

    this.board = element("div",
      {class: "board", tabindex: "0", "data-first": "", role: "application", "aria-label": levelName(index)},
      this.stage.canvas, this.zoomButton());
    this.view = element("section", {class: `play ${level.game}`},
      element("header", {},
        iconButton("levels", tr("Ver los niveles"), () => this.toMenu()),
        element("h1", {dir: "auto"}, levelName(index)),
        iconButton("restart", tr("Reiniciar"), () => this.restart()),
        iconButton("pause", tr("Pausa"), () => this.pause())),
      this.figureRow, this.board, this.status,
      element("div", {class: "controls"}, ...this.game.buttons().map(row =>
        element("div", {dir: "ltr"}, ...row.map(each => this.buttonFor(each))))),
      this.card, this.pauseBox);
    this.pauseBox.addEventListener("close", () => this.view.isConnected && this.resume());
  }

  begin() {
    document.body.dataset.state = "playing";
    this.showFigures();
    this.stage.begin(this.game);
    this.game.setRunning(true);
    if (!pack.levels.some(({game, key}) => game === this.theme && progress.data.efforts[key]))
      this.status.append(element("small", {class: "advice"}, this.howToMove(), " ", tr("Las reglas están en el menú."), icon("pause")));
    if (!progress.isKept && !PlayScreen.hasWarned)
      this.status.append(storageNotice() || "");
    PlayScreen.hasWarned = !progress.isKept;
  }

  leave() {
    this.game.setRunning(false);
    this.stage.end();
    clearTimeout(this.cardDelay);
  }

  zoomButton() {
    const zoom = iconButton("zoom", tr("Ver todo el nivel"), () => {
      this.stage.prefersWhole = !this.stage.showsWhole;
      this.stage.reframe();
      this.board.focus();
    });
    this.stage.onFramed = hasCloseUp => {
      zoom.hidden = !hasCloseUp;
      zoom.setAttribute("aria-pressed", String(this.stage.showsWhole));
    };
    return zoom;
  }

  /** @param {GameButton} spec */
  buttonFor({control, look, caption, isHeld}) {
    const [key] = pack.keys[this.theme][control] || [];
    const made = button(control, () => null, look, caption ? element("span", {}, caption) : null,
      key && !key.startsWith("Arrow")
        ? element("kbd", {"aria-hidden": "true"}, key === "Space" ? "␣" : keyLabel(key)) : null);
    if (!caption)
      made.setAttribute("aria-label", language.games[this.theme].controls[control]);
    made.addEventListener("mousedown", event => event.preventDefault()); // The keyboard stays with the game.
    made.addEventListener("contextmenu", event => event.preventDefault());
    made.addEventListener("click", event => {
      if (isHeld && event.detail > 0)
        return;
      this.game.press(control);
      this.game.release(control);
    });
    if (isHeld) {
      made.addEventListener("pointerdown", event => {
        made.setPointerCapture(event.pointerId);
        this.game.press(control);
      });
      made.addEventListener("lostpointercapture", () => this.game.release(control));
    }
    this.buttons.set(control, made);
    return made;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    const isDown = event.type === "keydown";
    const keys = pack.keys[this.theme];
    // A letter goes by what is printed on its key, as its label says, unless the keyboard has another alphabet.
    const code = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const control = Object.keys(keys).find(each => keys[each].includes(code));
    const isForButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    // In a race Ctrl is one player's key. Elsewhere it makes a shortcut of any other.
    const isChord = event.altKey || event.metaKey || (event.ctrlKey && this.theme !== "tower");
    if (!isDown)
      return control ? this.game.release(control) : undefined;
    if (this.pauseBox.open)
      return control === "pause" && !event.repeat ? this.pauseBox.close() : undefined;
    if (isForButton || (isChord && control !== "undo"))
      return;

    if (event.key === "Enter" && this.firstOffer) {
      if (!event.repeat)
        this.firstOffer();
    } else if (event.key === "F2" || (control === "rematch" && this.firstOffer)) {
      this.restart();
    } else if (event.key === "Escape" || control === "pause") {
      if (!event.repeat)
        this.firstOffer ? this.toMenu() : this.pause();
    } else if (control === "tip") {
      this.say(own(this.level.tip) || tr("Este nivel no tiene consejo."));
    } else if (!control) {
      return;
    } else if (!event.repeat || this.theme !== "tower") {
      this.game.press(control);
    }
    event.preventDefault();
  }

  /** After any change in the game. */
  refresh() {
    this.stage.refurnish();
    // After the next frame, which has enough to do.
    clearTimeout(this.figuresDelay);
    this.figuresDelay = setTimeout(() => this.showFigures(), 25);
    for (const [control, each] of this.buttons)
      if (this.game.isOn(control) !== null && each.getAttribute("aria-pressed") !== String(this.game.isOn(control)))
        each.setAttribute("aria-pressed", String(this.game.isOn(control)));
  }

  showFigures() {
    const figures = this.game.figures().flatMap(figure => figure || []);
    const shown = [...this.figureRow.childNodes];
    if (shown.length !== figures.length)
      return fill(this.figureRow, ...figures);
    figures.forEach((figure, place) => shown[place].isEqualNode(figure) || shown[place].replaceWith(figure));
  }

  /** @param {string} words */
  say(words) {
    if (this.status.textContent !== words)
      fill(this.status, words);
  }

  /** @param {string} why */
  refuse(why) {
    speaker.play("refusal");
    fill(this.status, element("span", {class: "refusal"}, why));
  }

  /** @param {SavedGame} fresh */
  restart(fresh = this.game.beginning()) {
    this.game.setRunning(false);
    progress.change(data => delete data.games[this.level.key]);
    playLevel(this.index, fresh);
  }

  toMenu() {
    leaveLevel(this.index, () => showMenu(this.index));
  }

  pause() {
    if (this.pauseBox.open || this.firstOffer)
      return;
    this.game.setRunning(false);
    const {rules: paragraphs, controls} = language.games[this.theme];
    fill(this.pauseBox,
      element("h2", {dir: "auto"}, levelName(this.index)),
      this.level.briefing && element("p", {dir: "auto"}, own(this.level.briefing)),
      element("div", {class: "buttons"},
        primary(button("resume", () => this.pauseBox.close(), tr("Seguir"))),
        button("again", () => this.restart(), tr("Reiniciar")),
        button("leave", () => this.toMenu(), tr("Ver los niveles")), soundSwitch()),
      storageNotice(),
      this.level.tip && element("details", {},
        element("summary", {}, tr("Consejo")), element("p", {dir: "auto"}, own(this.level.tip))),
      element("h2", {}, tr("Cómo se juega")),
      element("p", {}, this.howToMove()),
      ...paragraphs.filter(({pictures}) => !this.game.lacks(pictures[0])).map(({pictures, text}) => element(
        "p", {class: "rule"},
        element("span", {}, ...pictures.map(sprite => picture(sprite, 36))), text)),
      //: A heading over a list of keyboard keys and shortcuts.
      element("details", {}, element("summary", {}, tr("Teclas")),
        ...Object.entries(pack.keys[this.theme]).map(([control, [key]]) =>
          element("p", {class: "rule"}, element("kbd", {}, keyLabel(key)), controls[control]))));
    this.pauseBox.showModal();
  }

  howToMove() {
    return this.theme === "tower" ? tr("Tocá una puerta de tu piso para ir y entrar, o usá los botones.")
      : tr("Deslizá el dedo para dar un paso, o tocá adónde querés ir.");
  }

  resume() {
    this.board.focus();
    this.game.setRunning(true);
  }

  /** @param {Ending} ending */
  end(ending) {
    const {title, lines, pictures = [], stars, isLoss, win, canUndo, isMidSeries} = ending;
    this.diarist.noteEnding(ending);
    /** @type {[id: string, run: () => void, caption: string][]} */
    const offers = [isMidSeries ? ["next", () => playLevel(this.index), tr("Próxima carrera")]
      : ["again", () => this.restart(), tr("Intentar de nuevo")]];
    if (win)
      offers.unshift(this.wayOn());
    if (canUndo)
      offers.push(["takeBack", () => this.game.press("undo"), tr("Deshacer")]);
    const said = lines.flatMap(line => line || []);
    fill(this.card,
      element("div", {class: "trophies"},
        ...pictures.map(sprite => picture(sprite, 40)), stars !== undefined && starRow(stars, 40)),
      element("h2", {}, title),
      element("p", {}, said.join(" ")),
      element("div", {class: "buttons"},
        ...offers.map((offer, place) => place ? button(...offer) : primary(button(...offer)))));
    this.firstOffer = offers[0][1];
    document.body.dataset.state = isLoss ? "lost" : "won";
    announce([title, stars === undefined ? "" : tr("%n estrella(s)", stars), ...said].join(" "));
    // Long enough to see what happened, and for a finger that is still tapping to miss the buttons.
    this.cardDelay = setTimeout(() => {
      this.card.hidden = false;
      this.view.classList.add("ended");
      /** @type {HTMLElement} */ (this.card.querySelector("button")).focus();
    }, 650);
  }

  /** @returns {[id: string, run: () => void, caption: string]} */
  wayOn() {
    const {onward} = progress.itinerary().stops[this.index];
    if (pack.isLoose)
      return ["report", showReport, tr("Enviar mi progreso")];
    if (onward === null)
      return ["next", () => leaveLevel(this.index, () => showMenu(pack.chart ? undefined : this.index)), tr("Ver los niveles")];
    if (onward === "ending")
      return ["next", () => leaveLevel(this.index, showEnding), tr("Ver el final")];
    return ["next", () => leaveLevel(this.index, () => enterLevel(onward)), tr("Próximo nivel")];
  }

  /** The ending was undone, and the game goes on. */
  revive() {
    clearTimeout(this.cardDelay);
    this.firstOffer = null;
    this.card.hidden = true;
    this.view.classList.remove("ended");
    document.body.dataset.state = "playing";
    this.board.focus();
  }
}
PlayScreen.hasWarned = false;

/**
 * @param {number} index
 * @param {SavedGame} [fresh]
 */
function playLevel(index, fresh) {
  // The game on screen saves itself from the rules, so it must go before another begins there.
  show({view: element("div", {})});
  progress.catchUp();
  const screen = new PlayScreen(index, fresh);
  show(screen);
  noteAddress(index);
  screen.begin();
}
