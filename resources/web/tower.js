"use strict";

const playerIds = ["mario", "luigi"];
const playerColors = ["#ff6b6b", "#b4f582"];
const countdownTicks = 3 * ticksPerSecond;
const ticksBetweenSaves = 2 * ticksPerSecond;
/** After a longer stall, the race slows down instead of leaping. */
const mostTicksInAFrame = 6;
const swingTicks = 45;
const strideTime = 1000 / 6;

class Race extends Game {
  /**
   * @param {PlayScreen} screen
   * @param {TowerLevel} level
   * @param {SavedGame | undefined} terms A game to go on with or, without its wins, only who is to race.
   */
  constructor(screen, level, terms) {
    super(screen, 0.27);
    this.level = level;
    const hasKeyboard = document.body.classList.contains("has-keys");
    this.isForTwo = terms ? Boolean(terms.isForTwo) : level.isForTwo && hasKeyboard;
    const {seed, wins = [0, 0], run} = terms && terms.wins ? terms : {seed: randomBelow(1e6), wins: undefined, run: ""};
    this.seed = seed;
    this.wins = wins;
    rules.ask("tower", level.plan, seed, wins, this.isForTwo ? 0 : level.bot, run);
    this.view = /** @type {RaceView} */ (rules.ask("view"));
    this.countdown = countdownTicks;
    /** @type {number | null} When the last tick was due, while it runs. */
    this.clock = null;
    /** @type {number[][]} For each player, the ways held: -1 for left and 1 for right, the latest last. */
    this.held = [[], []];
    /** @type {{door: number, enters: boolean} | null} Where Mario is going, after a tap or a swipe. */
    this.goal = null;
    /** @type {{floor: number, index: number, shutsAt: number}[]} The doors that are open. */
    this.swings = [];
    this.nextItem = element("span", {});
    this.clockFace = element("span", {class: "clock"});
  }

  /** @override */
  buttons() {
    return [[
      {control: "mario-left", look: icon("left"), isHeld: true},
      {control: "mario-right", look: icon("right"), isHeld: true},
      {control: "mario-enter", look: picture("door-leaf.png", 30), caption: tr("Entrar"), isHeld: true},
      {control: "mario-item", look: this.nextItem, caption: tr("Usar ítem"), isHeld: true},
      ...this.level.hasTricks
        ? [{control: "mario-trick", look: picture("trick.png", 30), caption: tr("Trampa"), isHeld: true}] : [],
    ], [
      {control: "rival", look: picture(this.isForTwo ? "bot.png" : `${this.level.figures[1]}-front.png`, 24),
        caption: this.isForTwo ? tr("Jugar contra el bot") : tr("Jugar de a dos")},
    ]];
  }

  /** Null where the rival is Luigi. */
  get character() {
    return this.level.character === null ? null : language.characters[this.level.character];
  }

  get players() {
    const [mario, luigi] = language.names.players;
    return [mario, this.character ? this.character.name : luigi];
  }

  /**
   * @param {number} floor
   * @param {number} index
   */
  cluesOf(floor, index) {
    return this.level.floors[floor].doors[index].clues[Number(this.view.floors[floor].isPulled)];
  }

  /** @override */
  figures() {
    const {players} = this;
    const {items, rivals} = language.names;
    fill(this.nextItem, picture(pack.pictures.items[this.view.racers[0].items[0]] || "item-random.png", 30));
    const [mario, luigi] = this.view.racers.map((racer, player) => element("span", {class: "racer"},
      picture(`${this.level.figures[player]}-front.png`),
      element("small", {}, players[player], player === 1 && !this.isForTwo && ` (${rivals[this.level.bot]})`),
      this.view.bestOf > 1 && figure("flag.png", racer.wins, `${players[player]}: ${racer.wins}`),
      ...racer.items.slice(0, 3).map(item => figure(pack.pictures.items[item], "", items[item]))));
    return [mario, this.clockFace, luigi];
  }

  /**
   * @param {number} floor
   * @param {number} cell
   */
  feetAt(floor, cell) {
    const [x, y] = this.level.floors[floor].feet;
    return [x + cell * this.level.cellWidth, y];
  }

  /** @param {number} player */
  chestOf(player) {
    const {floor, x} = this.view.racers[player];
    const [across, down] = this.feetAt(floor, x);
    return [across, down - 48];
  }

  /** @override */
  followed() {
    const outcome = this.view.outcome;
    return (outcome !== null ? [outcome % 2] : this.isForTwo ? [0, 1] : [0]).map(player => this.chestOf(player));
  }

  /** @returns {SavedGame} */
  saved() {
    return {run: String(rules.ask("run")), seed: this.seed, wins: this.wins, isForTwo: this.isForTwo};
  }

  /** @override */
  beginning() {
    return {run: "", seed: 0, isForTwo: this.isForTwo};
  }

  save() {
    const {x, floor} = this.view.racers[0];
    this.screen.diarist.noteMove(this.saved(), [x, floor]);
  }

  /**
   * @override
   * @param {boolean} isRunning
   */
  setRunning(isRunning) {
    if (this.clock !== null && this.view.tick > 0)
      this.save();
    this.clock = isRunning && this.view.outcome === null ? performance.now() : null;
    this.held = [[], []];
    this.goal = null;
    if (!isRunning)
      return;
    this.countdown = countdownTicks;
    this.screen.refresh();
    /** @param {string} player */
    const keysOf = player => ["left", "right", "enter", "item", ...this.level.hasTricks ? ["trick"] : []]
      .map(action => keyLabel(pack.keys.tower[`${player}-${action}`][0])).join(" ");
    const habit = this.character ? tr("%1: «%2»", this.character.name, this.character.habit) : "";
    this.screen.say(this.isForTwo ? `Mario: ${keysOf("mario")} · ${this.players[1]}: ${keysOf("luigi")}`
      : `${own(this.level.briefing) || tr("Gana quien entra primero en la puerta dorada.")} ${habit}`.trim());
  }

  /**
   * A person who races alone may use either set of keys.
   * @param {string} control
   * @returns {[player: number, action: string]}
   */
  parse(control) {
    const [keys, action] = control.split("-");
    return [this.isForTwo ? playerIds.indexOf(keys) : 0, action];
  }

  /**
   * @param {number} player
   * @param {string} letter
   */
  send(player, letter) {
    if (this.clock === null || this.countdown > 0)
      return;
    rules.ask("play", player === 0 ? letter : letter.toUpperCase());
    this.view = /** @type {RaceView} */ (rules.ask("view"));
  }

  /**
   * @override
   * @param {string} control
   */
  press(control) {
    if (control === "rival")
      return this.screen.restart({...this.beginning(), isForTwo: !this.isForTwo});
    const [player, action] = this.parse(control);
    if (action === "left" || action === "right")
      this.held[player].push(action === "left" ? -1 : 1);
    if (action && player === 0 && action !== "item" && action !== "trick")
      this.goal = null;
    if (action && (action !== "trick" || this.level.hasTricks))
      this.send(player, action[0]);
  }

  /**
   * @override
   * @param {string} control
   */
  release(control) {
    const [player, action] = this.parse(control);
    if (action === "left" || action === "right")
      this.held[player] = this.held[player].filter(way => way !== (action === "left" ? -1 : 1));
  }

  /**
   * Sideways it goes to the next door, upward it enters, and downward it plays a trick or else an item.
   * @override
   * @param {number} way
   */
  swipe(way) {
    if (way % 2 === 0)
      return this.press(way === 0 ? "mario-enter" : this.view.racers[0].trick === null ? "mario-item" : "mario-trick");
    const {floor, x, door} = this.view.racers[0];
    const beyond = this.level.floors[floor].doors
      .flatMap(({middle}, index) => index !== door && (middle - x) * steps[way][0] > 0 ? index : []);
    this.headFor(way === 1 ? beyond[0] : beyond.pop(), false);
  }

  /**
   * @override
   * @param {Point} point
   */
  tap([x]) {
    const distances = this.level.floors[this.view.racers[0].floor].doors
      .map(({rect}) => Math.abs(middleOf(rect)[0] - x));
    this.headFor(distances.indexOf(Math.min(...distances)), true);
  }

  /**
   * @param {number | undefined} door
   * @param {boolean} enters
   */
  headFor(door, enters) {
    if (door !== undefined && !this.view.racers[0].isInside)
      this.goal = {door, enters};
  }

  /** Holds the keys that the players, or a tap, ask for. */
  steer() {
    const [mario] = this.view.racers;
    if (this.goal && this.goal.door === mario.door && !mario.isFrozen && !mario.isDazed) {
      if (this.goal.enters)
        this.send(0, "e");
      this.goal = null;
    }
    this.view.racers.slice(0, this.isForTwo ? 2 : 1).forEach((racer, player) => {
      const goal = player === 0 && this.goal && this.level.floors[racer.floor].doors[this.goal.door];
      const wanted = goal ? Math.sign(goal.middle - racer.x) : this.held[player].slice(-1)[0] || 0;
      if (wanted !== racer.held)
        this.send(player, "lsr"[wanted + 1]);
    });
  }

  /** @override */
  advance() {
    if (this.clock === null)
      return;
    const tickTime = 1000 / ticksPerSecond;
    this.clock = Math.max(this.clock, performance.now() - (mostTicksInAFrame + 0.5) * tickTime);
    while (this.clock !== null && this.clock + tickTime <= performance.now()) {
      this.clock += tickTime;
      this.tick();
    }
    if (this.clockFace.textContent !== clockText(this.view.tick))
      this.clockFace.textContent = clockText(this.view.tick);
    this.stage.update();
  }

  /** It changes whenever the figures or the doors do. */
  look() {
    const {floors, racers} = this.view;
    return JSON.stringify([this.swings, floors,
      racers.map(({items, revealed, wins, slammed}) => [items, revealed, wins, slammed])]);
  }

  tick() {
    if (this.countdown > 0) {
      if (this.countdown % ticksPerSecond === 0) {
        speaker.play("countdown");
        announce(String(this.countdown / ticksPerSecond));
      }
      if (--this.countdown === 0)
        speaker.play("go");
      return;
    }
    this.steer();
    const before = this.view;
    const look = this.look();
    const news = /** @type {RaceNews[]} */ (rules.ask("play", "1"));
    this.view = /** @type {RaceView} */ (rules.ask("view"));
    news.forEach(each => this.show(each, before.racers[each.player]));
    this.swings = this.swings.filter(({shutsAt}) => shutsAt > this.view.tick);
    if (this.look() !== look)
      this.screen.refresh();
    if (this.view.outcome !== null)
      this.finish(this.view.outcome);
    else if (this.view.tick % ticksBetweenSaves === 1)
      this.save();
  }

  /**
   * @param {RaceNews} news
   * @param {Racer} before
   */
  show({kind, player, what}, before) {
    const {players} = this;
    const {items} = language.names;
    const racer = this.view.racers[player];
    const {doors} = this.level.floors[racer.floor];
    const isPerson = player === 0 || this.isForTwo;
    const chest = this.chestOf(player);
    if ((kind === "arrived" || kind === "entered") && racer.door !== null)
      this.swings = [...this.swings.filter(({floor, index}) => floor !== racer.floor || index !== racer.door),
        {floor: racer.floor, index: racer.door, shutsAt: this.view.tick + swingTicks}];
    if (kind === "arrived") {
      speaker.play("teleport");
      this.stage.ripple(chest, playerColors[player]);
    } else if (kind === "entered" && racer.door !== null) {
      const {to, draught} = this.cluesOf(racer.floor, racer.door);
      speaker.play("door");
      if (to)
        this.stage.flourish(500, (pen, share) => paintLine(pen,
          [between(chest, to, Math.max(0, 1.4 * share - 0.4)), between(chest, to, share)], playerColors[player], 10));
      if (draught !== null && isPerson)
        this.screen.say(tr("%1: %2", players[player], language.draughts[draught[0]][draught[1]]));
    } else if (kind === "found" || kind === "used") {
      speaker.play(kind === "found" ? "pickup" : "use-item");
      this.stage.toss(pack.pictures.items[what], chest, [chest[0], chest[1] - 48], 800);
      this.screen.say(kind === "found" ? tr("%1 encontró un ítem: %2.", players[player], items[what])
        : `${tr("%1 usó un ítem: %2.", players[player], items[what])} ${isPerson ? language.names.itemEffects[what] : ""}`);
    } else if (kind === "foundKey") {
      speaker.play("pickup");
      this.screen.say(tr("%1 encontró una llave.", players[player]));
    } else if (kind === "tricked") {
      speaker.play(["slam", "lever", "shove"][what]);
      this.stage.toss(["trick.png", "cog.png", "shove.png"][what], chest, [chest[0], chest[1] - 96], 600);
      this.screen.say([tr("%1 dio un portazo.", players[player]),
        tr("%1 bajó una palanca: el piso de arriba cambió.", players[player]), tr("%1 dio un empujón.", players[player])][what]);
    } else if (kind === "stepped" && isPerson) {
      speaker.play("step");
    } else if (kind === "refused" && isPerson) {
      const name = players[player];
      this.screen.refuse([
        tr("%1 no está frente a una puerta.", name), tr("%1 no tiene ítems.", name),
        tr("%1 tiene que esperar a que termine su ítem anterior.", name), tr("%1 está congelado.", name),
        tr("%1 todavía está adentro de una puerta.", name), tr("%1 llegó al borde de la plataforma.", name),
        tr("%1 está viendo estrellas.", name), tr("%1 tiene que esperar: le dieron un portazo.", name),
        tr("%1 no tiene llave para ese candado.", name), tr("%1 no tiene ninguna trampa a mano.", name),
        tr("%1 tiene que esperar a que su rival se reponga.", name)][what]);
    }
    if (player === 0 && racer.door !== null && (kind === "arrived" || racer.door !== before.door))
      //: %1 is the racer's storey, out of %2; %3 is the door he is at, of that storey's %4.
      announce(tr("Piso %1 de %2, puerta %3 de %4.", racer.floor + 1, this.level.floors.length, racer.door + 1, doors.length));
  }

  /** @param {number} outcome */
  finish(outcome) {
    this.setRunning(false);
    const {champion, bestOf, racers, tick} = this.view;
    const {run, seed} = this.saved();
    const wins = racers.map(racer => racer.wins);
    const name = this.players[outcome];
    const isLoss = !name || (outcome === 1 && !this.isForTwo);
    const evadesBot = this.isForTwo && this.level.isBotFixed;
    const [x, y] = this.chestOf(outcome % 2);
    speaker.play(isLoss ? "capture" : "victory");
    for (let i = -4; i <= 4; ++i)
      this.stage.toss("star.png", [x, y], [x + 55 * i, y + 18 * i * i - 260], 900);
    this.screen.end({
      title: !name ? tr("¡Empate!") : bestOf > 1 && champion !== null ? tr("¡%1 es campeón!", name) : tr("¡Ganó %1!", name),
      pictures: [...name ? [`${this.level.figures[outcome]}-front.png`] : [],
        champion === null ? "flag.png" : "trophy.png"],
      lines: [
        name ? tr("Llegó a la puerta dorada en %1.", clockText(tick)) : tr("Entraron juntos en la puerta dorada, en %1.", clockText(tick)),
        bestOf > 1 && tr("Mario %1, %2 %3, al mejor de %4.", wins[0], this.players[1], wins[1], bestOf),
        this.character !== null && outcome < 2 && !this.isForTwo && tr("%1: «%2»", this.character.name, this.character.lines[outcome]),
        evadesBot && tr("Esta torre cuenta solo si le ganás a su bot.")],
      isLoss, isMidSeries: champion === null,
      ...champion === null ? {sequel: {run: "", seed: seed + 1, wins, isForTwo: this.isForTwo}}
        : !isLoss && !evadesBot && {win: {seed, run, length: tick}},
    });
  }

  /** @override */
  fittings() {
    const levers = this.level.floors.flatMap(({lever}, floor) => {
      const pulls = lever && Number(this.view.floors[floor - 1].isPulled);
      return !lever ? [] : /** @type {Fitting} */ ({
        rect: lever.rect, look: String(pulls), paint: pen => paintSketch(pen, lever.looks[pulls || 0])});
    });
    return this.level.floors.flatMap(({doors}, floor) => doors.map((door, index) => {
      const [x, y, width, height] = door.rect;
      const isSwinging = this.swings.some(each => each.floor === floor && each.index === index);
      const marks = this.marksOn(floor, index);
      return /** @type {Fitting} */ ({
        rect: [x - 12, y - 26, width + 24, height + 26], // With its torch.
        look: `${Object.values(marks)} ${isSwinging}`,
        paint: pen => {
          paintSketch(pen, this.cluesOf(floor, index).torches[Number(marks.tried.includes(true))]);
          if (!isSwinging)
            this.paintLeaf(pen, floor, index);
        }});
    })).concat(levers);
  }

  /**
   * @param {number} floor
   * @param {number} index
   */
  marksOn(floor, index) {
    return {
      tried: this.view.racers.map(racer => racer.tried[floor].includes(index)),
      isRevealed: this.view.racers.some(racer => racer.floor === floor && racer.revealed.includes(index)),
      isEmptied: this.view.floors[floor].emptied.includes(index),
      isPulled: this.view.floors[floor].isPulled,
    };
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number} floor
   * @param {number} index
   */
  paintLeaf(pen, floor, index) {
    const {leaves, key} = this.level.floors[floor].doors[index];
    const {tried, isRevealed, isEmptied} = this.marksOn(floor, index);
    paintSketch(pen, leaves[Number(isRevealed)]);
    if (!isEmptied)
      paintSketch(pen, key);
    this.cluesOf(floor, index).chalks.forEach((chalk, player) => tried[player] && paintSketch(pen, chalk));
  }

  /**
   * @override
   * @param {CanvasRenderingContext2D} pen
   */
  paint(pen) {
    const {racers} = this.view;
    for (const {floor, index, shutsAt} of this.swings) {
      const openness = 1 - (1 - (shutsAt - this.view.tick) / swingTicks) ** 3;
      swing(pen, this.level.floors[floor].doors[index].rect[0] + 16, openness, () => this.paintLeaf(pen, floor, index));
    }
    for (const {slammed} of racers)
      if (slammed)
        paintAt(pen, "door-slammed.png", middleOf(this.level.floors[slammed[0]].doors[slammed[1]].rect));
    if (this.goal) {
      const [x, y] = middleOf(this.level.floors[racers[0].floor].doors[this.goal.door].rect);
      paintAt(pen, "pointer.png", [x, y - 30]);
    }
    [1, 0].forEach(player => this.paintRacer(pen, racers[player], player));
    if (this.countdown > 0 && this.clock !== null) {
      const [x, y] = this.chestOf(0);
      if (!this.isForTwo)
        //: A tag over the player's own racer during the countdown.
        paintWords(pen, tr("Vos"), [x, y - 92], {size: 36, color: ink, plate: playerColors[0]});
      paintWords(pen, String(Math.ceil(this.countdown / ticksPerSecond)), [x, y + 130],
        {size: 72, color: ink, plate: pack.themes.tower.accent});
    }
  }

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Racer} racer
   * @param {number} player
   */
  paintRacer(pen, {floor, x: cell, facing, isInside, isFrozen, isDazed, keys, trick, ticksUnder}, player) {
    const isOver = this.view.outcome !== null;
    const target = this.feetAt(floor, cell);
    const [glided, y] = this.stage.glide(`racer ${player}`, target, strideTime, 3.5 * this.level.cellWidth);
    const other = this.view.racers[1 - player];
    const lacking = other.floor === floor ? Math.max(0, 58 - Math.abs(cell - other.x) * this.level.cellWidth) : 0;
    const side = Math.sign(cell - other.x) || 2 * player - 1; // Racers in one place stand apart.
    const x = glided + this.stage.glide(`aside ${player}`, [side * lacking / 2], strideTime)[0];
    const [opacity] = this.stage.glide(`fade ${player}`, [isInside && !isOver ? 0 : 1], isInside ? 900 : 1);
    const isStriding = Math.abs(glided - target[0]) > this.level.cellWidth / 2 && ["left", "right"].includes(facing);
    pen.globalAlpha = 0.55 * opacity;
    pen.fillStyle = playerColors[player];
    pen.beginPath();
    pen.ellipse(x, y - 48, 46, 50, 0, 0, 2 * Math.PI);
    pen.fill();
    pen.globalAlpha = 1;
    const pose = isOver ? "front" : isStriding ? `${facing}-step` : facing;
    paintAt(pen, `${this.level.figures[player]}-${pose}.png`, [x, y], {opacity, stands: true});
    if (isFrozen)
      paintAt(pen, "ice-block.png", [x, y], {stands: true});
    if (isDazed)
      paintAt(pen, "dazed.png", [x, y - 100]);
    else if (trick !== null && !isOver && (player === 0 || this.isForTwo))
      paintAt(pen, "trick.png", [x, y - 112]);
    if (keys > 0)
      paintAt(pen, "tower-key.png", [x + 34, y - 24], {opacity});
    ticksUnder.flatMap((ticks, item) => ticks > 0 ? item : [])
      .forEach((item, place) => paintAt(pen, pack.pictures.items[item], [x + (place ? -44 : 44), y - 92]));
  }
}
