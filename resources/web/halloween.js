"use strict";

const kid = {rolo: 0, tito: 1, juanita: 2};
const costumeFromHome = 1;
const candyColor = "#ffb045";
const visitTime = 1800;

/** @param {Dress} dress */
function spriteOf({kid: who, costume}) {
  return pack.pictures.dresses[who][costume];
}

/** @param {Dress} dress */
function dressedName({kid: who, costume}) {
  const {kids, costumes} = language.names;
  return who === kid.rolo ? kids[who] : `${kids[who]} (${costumes[costume]})`;
}

/** @extends {TurnGame<StreetView>} */
class Outing extends TurnGame {
  /**
   * @param {PlayScreen} screen
   * @param {StreetLevel} level
   * @param {SavedGame | undefined} saved
   */
  constructor(screen, level, saved) {
    super(screen, level, [], saved, 0.28);
    this.level = level;
    this.walker = saved && /[A-Z]$/.test(saved.run) ? kid.rolo : kid.tito;
    this.marked = this.nearestHouse();
    /** @type {Way | null} The one on show. */
    this.way = null;
    /** @type {Call | null} The one whose door is open. */
    this.call = null;
    this.callTimer = 0;
    this.isAtHouse = false;
  }

  /** @override */
  buttons() {
    return this.rowsWith([
      {control: "next-house", look: picture("house-door.png", 24), caption: tr("Ver casa")},
      ...(this.level.stakes.rota ? [kid.rolo, kid.tito] : []).map(who => ({
        control: who === kid.rolo ? "rolo" : "tito", look: picture(pack.pictures.dresses[who][costumeFromHome], 26),
        caption: language.names.kids[who]}))]);
  }

  /** @override */
  figures() {
    const {stepsLeft, haul, best, houses, kids} = this.view;
    const offersTo = (/** @type {number} */ who) => houses[this.marked].offers[who].flatMap((offer, costume) => {
      const dress = {kid: who, costume};
      const isLent = this.level.rooms.some(({dresses}) =>
        dresses.some(each => each.kid === who && each.costume === costume));
      if (!isLent && costume !== costumeFromHome)
        return [];
      const made = figure(spriteOf(dress), offer === null ? "–" : offer, `${dressedName(dress)}: ${offer || 0}`);
      made.classList.toggle("worn", costume === kids[who].dress.costume);
      return made;
    });
    return [
      figure("midnight.png", stepsLeft, tr("%n paso(s) para las doce", stepsLeft)),
      //: %1 is the candy collected so far, and %2 the most that can be had on this street.
      figure("bag.png", `${haul}/${best}`, tr("Botín: %1. Meta: %2.", haul, best)),
      this.level.rooms.length > 0 && element("div", {class: "offers", role: "group", "aria-label": tr("La casa marcada daría:")},
        element("small", {"aria-hidden": "true"}, tr("La casa marcada daría:")),
        ...offersTo(kid.tito), ...offersTo(kid.juanita))];
  }

  /**
   * @override
   * @param {string} control
   */
  isOn(control) {
    return control === "rolo" || control === "tito" ? this.walker === kid[control] : super.isOn(control);
  }

  /** @override */
  playerCell() {
    return this.view.kids[this.walker].at;
  }

  /** @override */
  followed() {
    const [[x, y]] = super.followed();
    return [[this.isAtHouse ? middleOf(this.level.houses[this.marked].front)[0] : x, y - 200]];
  }

  nearestHouse() {
    const distances = this.level.houses.map(({doorstep}) => Math.abs(doorstep[0] - this.playerCell()[0]));
    return distances.indexOf(Math.min(...distances));
  }

  /** @param {string} letter Rolo's are capitals. */
  walked(letter) {
    return this.walker === kid.rolo ? letter.toUpperCase() : letter;
  }

  /** @param {string} letter */
  controlWalkerOf(letter) {
    this.walker = wayLetters.includes(letter) ? kid.tito : kid.rolo;
    this.marked = this.nearestHouse();
    this.isAtHouse = false;
    this.way = null;
  }

  /**
   * @override
   * @param {number} way
   */
  step(way) {
    this.take(this.walked(wayLetters[way]));
  }

  /**
   * @override
   * @param {string} control
   */
  act(control) {
    if (control === "rolo" || control === "tito") {
      this.controlWalkerOf(control === "rolo" ? "U" : "u");
      announce(this.summary());
    } else {
      this.marked = (this.marked + Number(control === "next-house")) % this.level.houses.length;
      this.isAtHouse = true;
      this.screen.say(this.houseText(this.marked));
    }
    this.screen.refresh();
  }

  /**
   * A house stands for its doorstep, and the column beyond each end for the other end.
   * @param {Point} point
   * @returns {Cell | null}
   */
  cellUnder(point) {
    const house = this.level.houses.find(({front, sign}) => contains(front, point) || contains(sign, point));
    const [x, y] = this.cellAt(point);
    const width = this.level.rows[0].length;
    return house ? house.doorstep : x >= -1 && x <= width && this.symbolAt([0, y]) ? [(x + width) % width, y] : null;
  }

  /** @param {Cell | null} cell */
  wayTo(cell) {
    return !cell || this.isOver() || isSameCell(cell, this.playerCell()) ? null
      : /** @type {Way} */ (rules.ask("way", cell, this.walked("u")));
  }

  /**
   * @override
   * @param {Point | null} point
   */
  point(point) {
    this.way = this.ahead || !point ? null : this.wayTo(this.cellUnder(point));
    this.stage.update();
  }

  /**
   * A way of several steps is shown first, and walked at the second tap.
   * @override
   * @param {Point} point
   */
  tap(point) {
    this.interrupt();
    const cell = this.cellUnder(point);
    const way = this.wayTo(cell);
    if (!cell || !way)
      return;
    if (typeof way.obstruction === "number")
      return this.screen.refuse(language.names.obstructions[way.obstruction]);
    if (way.letters === "")
      return this.screen.refuse(tr("No hay camino hasta ahí."));
    if (way.letters.length === 1 || (this.way && this.way.letters === way.letters))
      return this.walk(way.letters);
    const house = this.level.houses.findIndex(({doorstep}) => isSameCell(doorstep, cell));
    this.marked = house < 0 ? this.marked : house;
    this.way = way;
    //: %1 sums up the walk to the tapped cell, such as "5 steps" or "5 steps: +8".
    this.screen.say(tr("%1. Tocá otra vez para ir.", this.captionOf(way)));
    this.screen.refresh();
  }

  /** @param {Way} way */
  captionOf({letters, gain}) {
    const cost = tr("%n paso(s)", letters.length);
    return letters.length > this.view.stepsLeft ? tr("%1: no llegás", cost) : gain ? `${cost}: +${gain}` : cost;
  }

  /** @override */
  undo() {
    const last = this.saved().run.slice(-1);
    this.walker = last === "" ? this.walker : wayLetters.includes(last) ? kid.tito : kid.rolo;
    super.undo();
  }

  /** @override */
  catchUp() {
    super.catchUp();
    this.controlWalkerOf(this.walked("u"));
    this.call = null;
  }

  /**
   * @override
   * @param {string} letter
   */
  play(letter) {
    this.controlWalkerOf(letter);
    const news = /** @type {StreetNews[]} */ (rules.ask("play", letter));
    const [first] = news;
    if (first && first.kind === "refusal") {
      this.screen.refuse(language.names.obstructions[first.why]);
      return false;
    }
    this.catchUp();
    speaker.play("step");
    this.screen.say(news.map(each => this.show(each)).join(" ") || this.introduction());
    return true;
  }

  /**
   * @param {StreetNews} news
   * @returns {string} What to say of it.
   */
  show(news) {
    const {kids, costumes, residents, greetings} = language.names;
    if (news.kind === "costume") {
      speaker.play("costume");
      this.stage.ripple(this.centreOf(this.view.kids[news.dress.kid].at), paper);
      return tr("%1 se disfraza de %2.", kids[news.dress.kid], costumes[news.dress.costume]);
    }
    if (news.kind !== "call")
      return "";
    const {visit, house} = news;
    if (!visit)
      return this.view.houses[house].isAsleep ? tr("%1 llama, pero en esa casa ya duermen.", kids[news.kid])
        : tr("A %1 no le abren: «¡A vos ya te vi!»", kids[news.kid]);

    this.call = news;
    clearTimeout(this.callTimer);
    this.callTimer = setTimeout(() => {
      this.call = null;
      this.stage.update();
    }, visitTime);
    speaker.play("door");
    speaker.play(visit.candy > 0 ? "candy" : "mischief");
    const [x, y] = middleOf(this.level.houses[house].doorway);
    const bag = this.centreOf(this.level.houses[house].doorstep);
    for (let i = 0; i < visit.candy; ++i)
      this.stage.toss(`candy-${1 + i % 3}.png`, [x + i * 37 % 90 - 45, y], bag, 420 + 55 * i);
    for (let i = 0; i < visit.chaos; ++i)
      this.stage.toss("chaos.png", bag, [x + i * 83 % 300 - 200, y + i * 47 % 120 - 130], 380 + 70 * i);
    const parts = [residents[visit.resident], kids[news.kid], greetings[visit.greeting]];
    return visit.candy > 0 ? tr("%1 le da %n caramelo(s) a %2 y dice: «%3»", visit.candy, ...parts)
      : tr("%2 hace bullicio, y %1 dice: «%3»", ...parts);
  }

  /**
   * @override
   * @param {Hint | null} hint
   */
  showHint(hint) {
    if (!hint)
      return this.screen.refuse(tr("No se conoce un botín mejor."));
    if (hint.back > 0)
      return this.screen.say(tr("Pista: para el mejor botín, deshacé %n paso(s).", hint.back));
    this.controlWalkerOf(hint.letter);
    this.way = {letters: hint.letter};
    const name = language.names.kids[this.walker];
    this.screen.say([
      tr("Pista: llevá a %1 hacia arriba.", name), tr("Pista: llevá a %1 hacia la derecha.", name),
      tr("Pista: llevá a %1 hacia abajo.", name), tr("Pista: llevá a %1 hacia la izquierda.", name),
    ][wayLetters.indexOf(hint.letter.toLowerCase())]);
  }

  /** @override */
  priceOfHint() {
    return tr("Te cuesta la medalla.");
  }

  /** @override */
  ending() {
    const {haul, best, stars, haulForNextStar, isBestProved} = this.view;
    const saved = this.saved();
    const hasMedal = haulForNextStar === null && this.hints === 0;
    return {
      title: stars > 0 ? tr("¡%n caramelo(s)!", haul)
        //: The title of a night's ending. %n is the candy collected, too little for a star.
        : tr("No alcanzó: %n caramelo(s)", haul),
      stars, pictures: hasMedal ? ["medal.png"] : [], isLoss: stars === 0,
      canUndo: haul < best,
      ...stars > 0 ? {win: {seed: 0, run: saved.run, length: haul}} : {sequel: saved},
      //: %1 is the total candy that earns the next star, and %2 the most to be had.
      lines: haulForNextStar !== null ? [tr("La próxima estrella es con %1. Se puede llegar a %2.", haulForNextStar, best)] : [
        isBestProved ? tr("No hay botín mejor.") : tr("No se conoce un botín mejor."),
        hasMedal ? tr("¡Medalla por lograrlo sin pistas!") : tr("Sin pistas te llevás una medalla.")],
    };
  }

  /** @override */
  introduction() {
    return tr("Juntá todo lo que puedas antes de las doce. Cada casa abre una vez por chico y disfraz.");
  }

  /** @override */
  summary() {
    return tr("%1 está en (%2,%3). Queda(n) %n paso(s). Botín: %4.", this.view.stepsLeft,
      language.names.kids[this.walker], ...this.playerCell(), this.view.haul);
  }

  /** @override */
  movesText() {
    /** @param {StreetNews} news */
    const describe = news => {
      if (news.kind !== "call")
        return news.kind === "refusal" ? tr("no se puede") : dressedName(news.dress);
      const name = language.names.kids[news.kid];
      return !news.visit ? tr("a %1 no le abren", name)
        : news.kid === kid.rolo ? tr("%1 hace bullicio", name) : tr("%1 recibe %2", name, news.visit.candy);
    };
    return language.names.ways.map((name, way) => {
      const {news} = this.view.moves.filter(({letter}) => letter === this.walked(wayLetters[way]))[0];
      return tr("%1: %2.", name, listOf(news.map(describe)) || tr("libre"));
    }).join(" ");
  }

  /** @param {number} index */
  houseText(index) {
    const {doorstep, rota} = this.level.houses[index];
    const {candy, chaos, turn, isAsleep, offers} = this.view.houses[index];
    if (isAsleep)
      return tr("La casa de (%1,%2) duerme.", ...doorstep);
    const residents = rota.map((_, place) => language.names.residents[rota[(turn + place) % rota.length]]);
    const offered = this.view.kids.map(({dress}, who) => {
      const offer = offers[who][dress.costume];
      const name = language.names.kids[who];
      return offer === null ? tr("A %1 ya le abrió.", name) : who === kid.rolo ? "" : tr("A %1 le daría %2.", name, offer);
    });
    return [tr("Casa de (%1,%2): %n caramelo(s) y %3 de caos. Turnos: %4.", candy, ...doorstep, chaos, listOf(residents)),
      ...offered].join(" ");
  }

  /**
   * @override
   * @param {string} symbol
   */
  groundText(symbol) {
    return symbol === "#" ? tr("Obstáculo") : tr("Vereda");
  }

  /** @override */
  sights() {
    return [
      ...this.view.kids.map(({at, dress}) => ({at, text: dressedName(dress)})),
      ...this.level.houses.map(({doorstep}, index) => ({at: doorstep, text: this.looked ? this.houseText(index) : tr("Puerta")})),
      //: A booth for changing costume. %1 lists what it offers, such as "Tito as Venom".
      ...this.level.rooms.map(({at, dresses}) => ({at, text: tr("Probador (%1)", listOf(dresses.map(dressedName)))}))];
  }

  /** @override */
  fittings() {
    const {houses, kids} = this.view;
    return [
      ...this.level.houses.map(({front, looks}, index) => {
        const [asleep, messy] = [houses[index].isAsleep, !houses[index].isTidy].map(Number);
        return /** @type {Fitting} */ (
          {rect: front, look: `${asleep} ${messy}`, paint: pen => paintSketch(pen, looks[asleep][messy])});
      }),
      ...this.level.houses.map((house, index) => /** @type {Fitting} */ ({
        rect: [house.sign[0] - 8, house.sign[1] - 4, house.sign[2] + 16, house.sign[3] + 70],
        look: JSON.stringify([houses[index], kids.map(({dress}) => dress)]),
        paint: pen => this.paintSign(pen, house, index)}))];
  }

  /**
   * @override
   * @param {CanvasRenderingContext2D} pen
   */
  paint(pen) {
    const {houses, steps: nightSteps, feet, bounds} = this.level;
    const [lateness] = this.stage.glide("moon", [this.view.turn / nightSteps], 260);
    paintAt(pen, "midnight.png", [bounds[0] + bounds[2] - 94, 4]);
    paintFitted(pen, "moon.png", [bounds[0] + 28 + lateness * (bounds[2] - 188), -62, 132, 132]);
    houses.forEach(({doorway, sign: [left, , width], signTop: top}, index) => {
      this.paintDoor(pen, doorway, index);
      if (index === this.marked)
        paintLine(pen, [[left + 24, top - 10], [left + width - 24, top - 10]], pack.themes.halloween.accent, 10);
    });

    const places = this.view.kids.map(({at}, who) => {
      const [x, y] = this.centreOf(this.stage.glide(`kid ${who}`, at, turnTime, 1.5));
      return {who, x: x + feet[who][0], y: y + feet[who][1]};
    });
    const showsRolo = this.level.stakes.rota || this.walker === kid.rolo || /[A-Z]/.test(this.saved().run);
    for (const {who, x, y} of places.filter(each => showsRolo || each.who !== kid.rolo).sort((a, b) => a.y - b.y))
      paintAt(pen, spriteOf(this.view.kids[who].dress), [x, y], {scale: 0.85, stands: true});
    const {x, y} = places[this.walker];
    const isAtADoor = houses.some(({doorstep}) => isSameCell(doorstep, this.playerCell()));
    paintAt(pen, "pointer.png", isAtADoor ? [x + 62, y - 50] : [x, y - 112], {degrees: isAtADoor ? 90 : 0});

    if (this.way && this.way.letters)
      this.paintWay(pen, this.way);
    if (this.call && this.call.visit && this.call.visit.candy > 0) {
      const [left, top, width] = houses[this.call.house].doorway;
      paintWords(pen, `+${this.call.visit.candy}`, [left + width / 2, top - 40],
        {size: 40, color: ink, plate: candyColor});
    }
    this.paintCursor(pen);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Rect} doorway
   * @param {number} index
   */
  paintDoor(pen, doorway, index) {
    const visit = this.call && this.call.house === index && this.call.visit;
    const [openness] = this.stage.glide(`door ${index}`, [visit ? 1 : 0], 180);
    if (openness > 0)
      paintSprite(pen, "house-doorway.png", doorway);
    if (visit)
      paintSprite(pen, pack.pictures.residents[visit.resident], doorway);
    swing(pen, doorway[0], openness, () => paintSprite(pen, "house-door.png", doorway));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {House} house
   * @param {number} index
   */
  paintSign(pen, {sign, boards, rota}, index) {
    const {candy, chaos, isTidy, isAsleep, turn, offers, seen} = this.view.houses[index];
    const [left, top, width, height] = sign;
    paintSketch(pen, boards[isAsleep ? boards.length - 1 : turn]);
    /** @type {(column: number, row: number, sprite: string, words: string, color: string, caption?: string) => void} */
    const write = (column, row, sprite, words, color, caption = "") => {
      const [x, y] = [left + 14 + column * (width / 2 - 14), top + row * height / 3];
      paintFitted(pen, sprite, [x, y + 4, 46, 46]);
      paintWords(pen, caption, [x + 50, y + 14], {size: 19, color, align: "left"});
      paintWords(pen, words, [x + 50, y + (caption ? 39 : 27)], {size: caption ? 30 : 36, color, align: "left"});
    };
    const {stakes} = this.level;
    if (stakes.stock)
      write(0, 0, "candy-1.png", String(candy), paper, tr("Quedan"));
    if (stakes.chaos)
      write(Number(stakes.stock), 0, chaos < 0 ? "sparkle.png" : "chaos.png", String(chaos), isTidy ? paper : "#ff8a80", tr("Caos"));
    if (isAsleep)
      return;
    const faces = stakes.rota ? rota.length : 1;
    const besideFaces = [left + 16 + 46 * faces, top + height / 2];
    if (faces === 1)
      paintWords(pen, language.names.residents[rota[0]], besideFaces, {size: 30, align: "left"});
    else if (faces < 5)
      paintWords(pen, tr("Turnos"), besideFaces, {size: 22, align: "left"});
    [kid.juanita, kid.tito].forEach((who, column) => {
      const {dress} = this.view.kids[who];
      const offer = offers[who][dress.costume];
      write(column, 2, spriteOf(dress), offer === null ? "–" : `+${offer}`, candyColor);
    });
    if (seen.length === 0)
      return;
    const pitch = Math.min(42, 220 / seen.length);
    const start = left + (width - 72 - pitch * seen.length) / 2;
    paintPlate(pen, [start, top + height + 8, 72 + pitch * seen.length, 50], "#2b1c5a");
    ["seen.png", ...seen.map(spriteOf)].forEach((sprite, place) =>
      paintFitted(pen, sprite, [start + 12 + (place && 40 + pitch * (place - 1)), top + height + 11, 40, 44]));
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Way} way
   */
  paintWay(pen, way) {
    const width = this.level.rows[0].length;
    const color = way.letters.length > this.view.stepsLeft ? "#ff8a80" : paper;
    // Going round the block ends one line, and begins another.
    const lines = [[this.playerCell()]];
    for (const letter of way.letters) {
      const [x, y] = cellToward(lines[0][0], letter);
      lines[0].unshift([x, y]);
      if (x < 0 || x >= width)
        lines.unshift([[(x + width) % width, y], [x < 0 ? width : -1, y]]);
    }
    for (const line of lines) {
      paintLine(pen, line.map(cell => this.centreOf(cell)), ink, 16);
      paintLine(pen, line.map(cell => this.centreOf(cell)), color, 9);
    }
    const [x, y] = this.centreOf(lines[0][0]);
    paintAt(pen, "pointer.png", [x, y], {degrees: 180 + 90 * wayLetters.indexOf(way.letters.slice(-1).toLowerCase())});
    paintWords(pen, this.captionOf(way), [x, y - 66], {size: 34, color: ink, plate: paper});
  }
}
