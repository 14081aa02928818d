"use strict";

const prop = {crate: 0, plate: 1, gate: 2, camera: 3, locker: 4, duct: 5, dog: 6};
const turnTime = 130;

/** @extends {TurnGame<MissionView>} */
class Mission extends TurnGame {
  /**
   * @param {PlayScreen} screen
   * @param {MapLevel} level
   * @param {SavedGame | undefined} saved
   */
  constructor(screen, level, saved) {
    // A game of another edition may have a deal that this one lacks, and so no known par.
    const deal = saved ? level.deals.find(([seed]) => seed >>> 0 === saved.seed) || [saved.seed, 0]
      : level.deals[randomBelow(level.deals.length)];
    super(screen, level, deal, saved, 21 / level.corner[2]);
    this.level = level;
    this.isPlanting = false;
    this.isStudying = false;
    /** @type {Outlook | undefined} */
    this.previewed = undefined;
    this.hinted = "";
  }

  /** @override */
  buttons() {
    const {controls} = language.games.snake;
    return this.rowsWith([
      {control: "study", look: icon("study"), caption: controls.study},
      ...this.level.hasMetalGear ? [{control: "plant", look: picture("c4.png", 24), caption: controls.plant}] : [],
      ...this.view.fixtures.some(each => each.prop === prop.locker)
        ? [{control: "wait", look: picture("locker.png", 24), caption: controls.wait}] : []]);
  }

  /** @override */
  figures() {
    const {turn, par, keys, keysLeft, c4, armor} = this.view;
    return [
      element("span", {}, tr("Turno %1", turn), par !== null && element("small", {}, tr("Par %1", par))),
      keys > 0 && figure(pack.pieces.L, `${keys - keysLeft}/${keys}`, tr("Llaves: %1 de %2", keys - keysLeft, keys)),
      c4 !== null && figure(pack.pieces.C, c4, tr("C4: %1", c4)),
      armor > 0 && figure(pack.pieces.M, armor, tr("Blindaje: %1", armor))];
  }

  /**
   * @override
   * @param {string} control
   */
  isOn(control) {
    return control === "plant" ? this.isPlanting : control === "study" ? this.isStudying : super.isOn(control);
  }

  /**
   * @override
   * @param {string} sprite
   */
  lacks(sprite) {
    const {keys, c4, places, cameras, fixtures} = this.view;
    const props = [...fixtures.map(each => each.prop), ...places.crates.map(() => prop.crate),
      ...places.dogs.map(() => prop.dog), ...cameras.map(() => prop.camera)];
    return [keys === 0 && pack.pieces.L, c4 === null && pack.pieces.C, !this.level.hasMetalGear && pack.pieces.M,
      ...pack.pictures.props.filter((_, kind) => !props.includes(kind))].includes(sprite);
  }

  /** @override */
  playerCell() {
    return this.view.places.snake;
  }

  /** @param {string} letter */
  outlookOf(letter) {
    return this.view.moves.find(move => move.letter === letter);
  }

  /** @param {string} letter */
  armed(letter) {
    return this.isPlanting ? letter.toUpperCase() : letter;
  }

  /**
   * @override
   * @param {number} way
   */
  step(way) {
    this.choose(this.armed(wayLetters[way]));
  }

  /** @param {string} letter While studying, a move is first only shown. */
  choose(letter) {
    const outlook = this.outlookOf(letter);
    if (!this.isStudying || !outlook || outlook.refusal || outlook === this.previewed) {
      this.take(letter);
      return;
    }
    this.previewed = outlook;
    this.screen.say(outlook.isDeadly ? tr("Te atraparían.") : tr("Repetí el paso para darlo."));
    this.stage.update();
  }

  /**
   * @override
   * @param {string} control
   */
  act(control) {
    if (control === "wait")
      return this.choose("w");
    if (control === "plant" && !this.view.canPlant)
      return this.screen.refuse(this.whyRefused("cannot-plant"));
    this.previewed = undefined;
    if (control === "plant") {
      this.isPlanting = !this.isPlanting;
      this.screen.say(this.isPlanting ? tr("C4 listo: va a quedar en esta celda cuando te muevas.") : this.introduction());
    } else if (control === "study") {
      this.isStudying = !this.isStudying;
      this.screen.say(!this.isStudying ? this.introduction() : this.view.c4 === null ? tr("Elegí un paso para verlo, y repetilo para darlo.")
        : tr("Elegí un paso para verlo, y repetilo para darlo. En lo celeste, un guardia oye el C4."));
    }
    this.screen.refresh();
  }

  /**
   * @override
   * @param {Point} point
   */
  tap(point) {
    const cell = this.cellAt(point);
    this.interrupt();
    if (this.isOver())
      return;
    if (isSameCell(cell, this.playerCell()))
      return this.view.isHidden ? this.act("wait") : this.view.canPlant ? this.act("plant") : undefined;
    const way = [...wayLetters].findIndex(letter => isSameCell(cellToward(this.playerCell(), letter), cell));
    if (way >= 0)
      return this.step(way);
    const {letters} = /** @type {Way} */ (rules.ask("way", cell, "u"));
    if (letters === "")
      this.screen.refuse(tr("No hay camino hasta ahí."));
    else if (this.isStudying || this.isPlanting)
      this.choose(this.armed(letters[0]));
    else if (this.isSafe(letters[0]))
      this.walk(letters);
  }

  /**
   * @override
   * @param {Point | null} point
   */
  point(point) {
    const {places, cameras} = this.view;
    // Only where the answer is not plain: a ghost at every step would be noise.
    if (this.isStudying || (!places.metalGear && places.crates.length + places.dogs.length + cameras.length === 0))
      return;
    this.previewed = this.view.moves.find(({letter, to, refusal}) =>
      point && !refusal && isSameCell(to, this.cellAt(point)) && wayLetters.includes(letter) !== this.isPlanting);
    this.stage.update();
  }

  /**
   * @override
   * @param {string} letter
   */
  isSafe(letter) {
    const outlook = this.outlookOf(letter);
    if (outlook && outlook.isDeadly)
      this.screen.refuse(tr("Snake se frena: un paso más y lo verían."));
    return outlook !== undefined && !outlook.isDeadly;
  }

  /** @override */
  catchUp() {
    super.catchUp();
    this.isPlanting = false;
    this.previewed = undefined;
    this.hinted = "";
  }

  /**
   * @override
   * @param {string} letter
   */
  play(letter) {
    const {refusal} = this.outlookOf(letter) || {refusal: null};
    if (refusal) {
      this.screen.refuse(this.whyRefused(refusal));
      return false;
    }
    const before = this.view;
    const news = /** @type {MissionNews[]} */ (rules.ask("play", letter));
    this.catchUp();
    const now = this.view;
    /** @param {(view: MissionView) => unknown} part */
    const hasChanged = part => String(part(before)) !== String(part(now));
    Object.entries({
      step: letter !== "w",
      locker: now.isHidden && letter !== "w",
      gate: hasChanged(view => view.fixtures.map(each => each.isShut)),
      sweep: hasChanged(view => view.cameras.map(each => each.now.way)),
      bark: hasChanged(view => view.places.dogs),
    }).forEach(([sound, isHeard]) => isHeard && speaker.play(sound));
    news.forEach(each => this.show(each));
    if (this.isOver())
      this.stage.ripple(this.centreOf(this.playerCell()), now.grade ? pack.themes.snake.accent : "#ff8a80");
    this.screen.say(this.introduction());
    return true;
  }

  /** @param {MissionNews} news */
  show({kind, at}) {
    const isFind = kind === "key" || kind === "c4";
    const [x, y] = this.centreOf(at || this.playerCell());
    speaker.play(isFind ? "pickup" : kind);
    if (isFind)
      this.stage.toss(kind === "key" ? pack.pieces.L : pack.pieces.C, [x, y], [x, y - 30], 450);
    else if (kind === "blast")
      this.stage.flourish(450, (pen, share) =>
        paintAt(pen, "blast.png", [x, y], {scale: 1.5, opacity: 1 - share ** 2}));
    else if (kind === "duct")
      this.stage.ripple([x, y], pack.themes.snake.accent);
  }

  /**
   * @override
   * @param {Hint | null} hint
   */
  showHint(hint) {
    if (!hint)
      return this.screen.refuse(tr("No se encontró una forma de ganar, ni desde el principio."));
    if (hint.back > 0)
      return this.screen.say(tr("Pista: deshacé %n turno(s).", hint.back));
    const way = language.names.ways[wayLetters.indexOf(hint.letter.toLowerCase())];
    this.hinted = hint.letter;
    this.screen.say(!way ? tr("Pista: esperá un turno.")
      : wayLetters.includes(hint.letter) ? tr("Pista: %1.", way) : tr("Pista: plantá C4 al moverte. Dirección: %1.", way));
  }

  /** @override */
  priceOfHint() {
    return tr("Te cuesta la tercera estrella.");
  }

  /** @override */
  ending() {
    const {grade, turn} = this.view;
    const saved = this.saved();
    if (!grade)
      return {title: tr("¡Te atraparon!"), lines: [this.summary()], pictures: ["alert.png"], isLoss: true, canUndo: true, sequel: saved};
    const stars = this.hints > 0 ? grade.starsIfHinted : grade.stars;
    const hasMedal = turn === grade.par && this.hints === 0;
    const goal = this.level.sideGoal === null ? "" : language.names.sideGoals[this.level.sideGoal];
    return {
      title: tr("¡Misión cumplida!"), stars, pictures: hasMedal ? ["medal.png"] : [], isLoss: false,
      win: {seed: saved.seed, run: saved.run, length: turn},
      lines: [
        tr("Tardaste %n turno(s). El par es %1.", turn, grade.par),
        stars < grade.stars ? tr("Sin pistas, serían tres estrellas.")
          : stars < 3 ? tr("Tres estrellas: hasta %1, sin pistas.", grade.turnsForThreeStars)
          : hasMedal ? tr("¡Medalla por igualar el par!") : tr("Igualalo y te llevás una medalla."),
        goal && (grade.meetsSideGoal ? tr("Extra logrado: %1.", goal) : tr("Te falta el extra: %1.", goal))],
    };
  }

  /** @override */
  introduction() {
    const {keysLeft, places, c4, charge, isExitReinforced, grade} = this.view;
    if (grade)
      return tr("Snake escapó.");
    if (keysLeft > 0)
      return tr("Agarrá %n llave(s) para abrir la salida.", keysLeft);
    if (places.metalGear)
      return c4 || charge ? tr("Plantá C4 y hacé que Metal Gear lo pise.") : tr("Conseguí C4 para vencer a Metal Gear.");
    if (isExitReinforced)
      return c4 ? tr("Volá la salida cuando no haya guardias cerca.") : tr("Conseguí C4 para volar la salida.");
    return tr("Llegá a la salida sin que te vean.");
  }

  /** @param {(outlook: Outlook) => boolean} isSo */
  waysWhere(isSo) {
    return listOf(language.names.ways.filter((_, way) => this.view.moves.some(move =>
      move.letter === this.armed(wayLetters[way]) && isSo(move))));
  }

  /** @override */
  summary() {
    const {turn, watchers, places, isHidden, grade} = this.view;
    const seer = watchers.find(({kind}) => kind !== "guard") || watchers[0];
    const deadly = this.waysWhere(move => move.isDeadly);
    if (seer)
      return {
        "metal-gear": tr("Metal Gear te alcanzó."), camera: tr("Te vio una cámara."),
        dog: tr("Te alcanzó un perro."), guard: tr("Te vio un guardia."),
      }[seer.kind];
    if (grade)
      return "";
    if (isHidden)
      return `${tr("Turno %1: Snake está escondido, y puede esperar.", turn)} ${deadly && tr("Peligro: %1.", deadly)}`;
    return deadly ? tr("Turno %1: Snake está en (%2,%3). Peligro: %4.", turn, ...places.snake, deadly)
      : tr("Turno %1: Snake está en (%2,%3), sin peligro a un paso.", turn, ...places.snake);
  }

  /** @override */
  movesText() {
    const safe = this.waysWhere(move => !move.refusal && !move.isDeadly);
    const deadly = this.waysWhere(move => move.isDeadly);
    const barred = this.waysWhere(move => move.refusal !== null);
    //: %1 lists the moves that are safe, such as "up, left and wait".
    return [safe ? tr("Sin peligro: %1.", safe) : tr("Ningún paso es seguro."), deadly && tr("Peligro: %1.", deadly),
      barred && tr("No se puede: %1.", barred)].join(" ");
  }

  /** @param {string} refusal */
  whyRefused(refusal) {
    const {keysLeft, places, charge} = this.view;
    /** @type {Record<string, string>} */
    const reasons = {
      edge: tr("No se puede salir del mapa."),
      wall: tr("Hay una pared."),
      enemy: tr("Ahí hay un enemigo."),
      locked: keysLeft > 0 ? tr("La salida no se abre mientras quede una llave en el mapa.") : tr("La salida no se abre mientras viva Metal Gear."),
      "no-c4": tr("Hace falta C4 para volar eso."),
      noise: tr("Un guardia oiría la explosión: está a %1 pasos o menos.", pack.earshot),
      gate: tr("La compuerta se abre mientras haya algo sobre cada placa con su símbolo."),
      crate: tr("El cajón necesita una celda libre del otro lado."),
      "cannot-wait": tr("Solo se puede esperar dentro de un casillero."),
      "cannot-plant": !places.metalGear ? tr("Solo se planta C4 contra Metal Gear.") : charge ? tr("Ya hay una carga plantada.") : tr("No tenés C4 para plantar."),
    };
    return reasons[refusal];
  }

  /**
   * @override
   * @param {string} symbol
   */
  groundText(symbol) {
    return language.pieces[symbol === "#" ? symbol : "."];
  }

  /** @override */
  sights() {
    const {places, guards, things, fixtures, cameras, charge, armor, danger} = this.view;
    const {ways, props} = language.names;
    /** @param {Beam} beam */
    const lookOf = ({way}) => way === null ? tr("apagada") : ways[way];
    /** @type {(cells: (Cell | null)[], text: string) => Sight[]} */
    const all = (cells, text) => cells.flatMap(at => at ? {at, text} : []);
    return [
      ...all([places.snake], language.pieces.S),
      ...guards.map(({at, way}) => ({at, text: way === null ? tr("Guardia quieto") : tr("Guardia (su próximo paso: %1)", ways[way])})),
      ...all([places.metalGear], tr("Metal Gear (blindaje: %1)", armor)),
      ...all(places.dogs, props[prop.dog]), ...all(places.crates, props[prop.crate]), ...all([charge], tr("C4 plantado")),
      ...things.flatMap(({at, piece}) => piece === "." ? [] : {at, text: language.pieces[piece]}),
      ...cameras.map(({at, now, next}) => ({at, text: tr("Cámara (ahora, %1; después, %2)", lookOf(now), lookOf(next))})),
      ...fixtures.map(({prop: kind, at, circuit, end, isShut}) => ({at, text:
        kind === prop.plate ? tr("Placa %1", circuit) : kind === prop.duct ? tr("Conducto a (%1,%2)", ...end)
          : kind !== prop.gate ? props[kind] : isShut ? tr("Compuerta %1, cerrada", circuit) : tr("Compuerta %1, abierta", circuit)})),
      ...all(this.looked ? danger : [], tr("Acá te verían"))];
  }

  /**
   * @override
   * @param {CanvasRenderingContext2D} pen
   */
  paint(pen) {
    const {places, things, fixtures, cameras, charge, isExitOpen, grade, watchers, isHidden} = this.view;
    /** @type {(sprite: string, cell: Cell) => void} */
    const lay = (sprite, cell) => paintSprite(pen, sprite, this.rectOf(cell));
    for (const {plate, looks} of this.level.wires)
      paintSketch(pen, looks[Number(fixtures.some(({at, isTaken}) => isTaken && isSameCell(at, plate)))]);
    for (const each of fixtures)
      if (each.prop === prop.gate)
        this.paintGate(pen, each.at, each.isShut);
      else if (each.prop !== prop.locker)
        lay(each.prop === prop.plate && each.isTaken ? "plate-down.png" : pack.pictures.props[each.prop], each.at);
    this.paintWarnings(pen);
    for (const {at, piece} of things)
      lay(piece === "." ? "rubble.png" : piece === "H" && !isExitOpen ? "exit-locked.png"
        : pack.pieces[piece === "P" && grade ? "H" : piece], at);
    if (charge)
      lay("c4-armed.png", charge);
    cameras.forEach(({at, facing, now}, index) => {
      const [across, up] = this.stage.glide(`lens ${index}`, steps[facing], 200);
      paintAt(pen, now.way === null ? "camera-off.png" : "camera.png", this.centreOf(at),
        {degrees: Math.atan2(across, up) * 180 / Math.PI});
    });

    this.paintMovers(pen);
    for (const each of fixtures)
      if (each.prop === prop.locker)
        lay(each.isTaken && isHidden ? "locker-taken.png" : "locker.png", each.at);
    paintSketch(pen, this.level.emblems);
    for (const {at} of watchers)
      paintAt(pen, "alert.png", this.centreOf([at[0] + 0.4, at[1] + 0.45]), {scale: 0.8});
    if (this.hinted) {
      const way = wayLetters.indexOf(this.hinted.toLowerCase());
      paintAt(pen, "pointer.png", this.centreOf(cellToward(places.snake, this.hinted)),
        {degrees: way < 0 ? 0 : 90 * way + 180});
    }
    this.paintCursor(pen);
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Cell} cell
   * @param {boolean} isShut
   */
  paintGate(pen, cell, isShut) {
    const [x, y, width, height] = this.rectOf(cell);
    const [slid] = this.stage.glide(`gate ${cell}`, [isShut ? 0 : width / 2], 200);
    paintSprite(pen, "gate-open.png", [x, y, width, height]);
    for (const side of [-1, 1]) {
      pen.save();
      pen.beginPath();
      pen.rect(side < 0 ? x : x + width / 2 + slid, y, width / 2 - slid, height);
      pen.clip();
      paintSprite(pen, "gate.png", [x + side * slid, y, width, height]);
      pen.restore();
    }
  }

  /** @param {CanvasRenderingContext2D} pen Danger marks, beams, and how far dogs smell and guards hear. */
  paintWarnings(pen) {
    const {danger, dangerIfPlanting, scent, guards, places, cameras, mayBlast, watchers, grade} = this.view;
    if (grade)
      return;
    scent.forEach(cell => paintSprite(pen, "scent.png", this.rectOf(cell)));
    // A guard says enough about its own cell, and is easier to see without red behind it.
    const guarded = new Set(guards.map(({at}) => String(at)));
    for (const cell of this.isPlanting ? dangerIfPlanting : danger)
      if (!guarded.has(String(cell)))
        paintSprite(pen, "danger.png", this.rectOf(cell));

    const {rows, corner} = this.level;
    pen.save();
    pen.beginPath();
    pen.rect(corner[0], corner[1] + corner[3], rows[0].length * corner[2], -rows.length * corner[3]);
    pen.clip();
    /** @param {{at: Cell}} guard */
    const surround = ({at: [x, y]}) => {
      pen.translate(x * corner[2], -y * corner[3]);
      paintSketch(pen, pack.earshotOutline);
      pen.translate(-x * corner[2], y * corner[3]);
    };
    if (mayBlast || (this.isStudying && this.view.c4 !== null))
      guards.forEach(surround);
    /** @type {(camera: Cell, beam: Beam) => number[][]} */
    const endsOf = ([x, y], {way, length}) => way === null || length === 0 ? []
      : [0.5, length + 0.5].map(cells => this.centreOf([x + steps[way][0] * cells, y + steps[way][1] * cells]));
    for (const {at, now, next} of cameras) {
      paintLine(pen, endsOf(at, now), "#ffd23f6e", 30, {cap: "butt"});
      paintLine(pen, endsOf(at, next), "#ffd23f", 5, {cap: "butt", dashes: [20, 10]});
    }
    for (const {at} of watchers)
      paintLine(pen, [this.centreOf(at), this.centreOf(places.snake)], "#ff3c3c96", corner[2], {cap: "square"});
    pen.restore();
  }

  /** @param {CanvasRenderingContext2D} pen */
  paintMovers(pen) {
    /** @type {(places: Places) => [sprite: string, cell: Cell | null][]} */
    const moversIn = ({crates, dogs, metalGear, snake}) => [
      ...crates.map(cell => /** @type {[string, Cell]} */ ([pack.pictures.props[prop.crate], cell])),
      ...dogs.map(cell => /** @type {[string, Cell]} */ ([pack.pictures.props[prop.dog], cell])),
      [pack.pieces.M, metalGear], [pack.pieces.S, snake]];
    /** @type {(key: string, cell: Cell) => number[]} */
    const glide = (key, cell) => this.stage.glide(key, cell, turnTime, 1.5);

    const guards = this.view.guards.map(({at, duty, way}, index) => {
      const [x, y] = glide(`guard ${index}`, at);
      paintAt(pen, pack.pictures.guards[duty], this.centreOf([x, y]));
      return {x, y, way};
    });
    const movers = moversIn(this.view.places);
    movers.forEach(([sprite, cell], index) =>
      cell && paintAt(pen, sprite, this.centreOf(glide(`mover ${index}`, cell))));
    for (const {x, y, way} of guards)
      if (way !== null)
        paintAt(pen, "step-arrow.png", this.centreOf([x + 0.68 * steps[way][0], y + 0.68 * steps[way][1]]),
          {degrees: 90 * way});
    const [x, y] = this.playerCell();
    if (this.isPlanting)
      paintAt(pen, "c4-armed.png", this.centreOf([x - 0.28, y - 0.25]), {scale: 0.7});
    if (this.previewed)
      moversIn(this.previewed.places).forEach(([sprite, cell], index) =>
        cell && String(cell) !== String(movers[index][1]) && paintAt(pen, sprite, this.centreOf(cell), {opacity: 0.6}));
  }
}
