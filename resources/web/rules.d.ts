// What the rules answer, in model/rules/web. An enum comes as its number, unless a name is shown here.

/** A string goes as its length and letters, and a list as its numbers alone. */
type Argument = number | boolean | string | Wire;

interface Itinerary {
  stops: {
    isOpen: boolean,
    isWon: boolean,
    isPassed: boolean,
    stars: number,
    starsLacking: number,
    /** None, changed or added. */
    news: number,
    isChapterDone: boolean,
    onward: number | "ending" | null,
  }[];
  next: number | null;
  isEndingEarned: boolean;
  /** The outlines to keep, with this one's as it now stands. */
  editions: Wire;
}

interface TurnView {
  status: "playing" | "won" | "captured" | "lost";
  turn: number;
}

interface Hint {
  back: number;
  letter: string;
}

interface Way {
  letters: string;
  obstruction?: number | null;
  gain?: number;
}

interface Places {
  snake: Cell;
  metalGear: Cell | null;
  crates: Cell[];
  dogs: Cell[];
}

interface Beam {
  way: number | null;
  length: number;
}

interface Outlook {
  letter: string;
  to: Cell;
  refusal: string | null;
  isDeadly: boolean;
  places: Places;
}

interface MissionView extends TurnView {
  par: number | null;
  places: Places;
  isHidden: boolean;
  guards: {at: Cell, duty: number, way: number | null}[];
  /** A wall that has been blown up is a piece of floor. */
  things: {at: Cell, piece: string}[];
  fixtures: {prop: number, at: Cell, circuit: number, end: Cell, isTaken: boolean, isShut: boolean}[];
  cameras: {at: Cell, facing: number, now: Beam, next: Beam}[];
  charge: Cell | null;
  keys: number;
  keysLeft: number;
  /** Null on a map that has none. */
  c4: number | null;
  armor: number;
  isExitOpen: boolean;
  isExitReinforced: boolean;
  canPlant: boolean;
  mayBlast: boolean;
  danger: Cell[];
  scent: Cell[];
  dangerIfPlanting: Cell[];
  moves: Outlook[];
  watchers: {kind: "guard" | "metal-gear" | "dog" | "camera", at: Cell}[];
  grade: {par: number, stars: number, starsIfHinted: number, turnsForThreeStars: number, meetsSideGoal: boolean} | null;
}

interface MissionNews {
  kind: "push" | "duct" | "plant" | "key" | "c4" | "blast";
  at: Cell | null;
}

interface Dress {
  kid: number;
  costume: number;
}

interface Call {
  kind: "call";
  house: number;
  kid: number;
  visit: {resident: number, candy: number, chaos: number, greeting: number} | null;
}

type StreetNews = Call | {kind: "costume", dress: Dress} | {kind: "refusal", why: number};

interface HouseView {
  candy: number;
  chaos: number;
  isTidy: boolean;
  isAsleep: boolean;
  turn: number;
  seen: Dress[];
  /** For each kid, in each costume. Null where no one would open. */
  offers: (number | null)[][];
}

interface StreetView extends TurnView {
  stepsLeft: number;
  haul: number;
  best: number;
  isBestProved: boolean;
  stars: number;
  haulForNextStar: number | null;
  kids: {at: Cell, dress: Dress}[];
  houses: HouseView[];
  moves: {letter: string, news: StreetNews[]}[];
}

interface Racer {
  floor: number;
  x: number;
  facing: "left" | "right" | "back" | "front";
  door: number | null;
  isInside: boolean;
  isFrozen: boolean;
  isDazed: boolean;
  keys: number;
  /** The one at hand: a slam, a pull or a shove. */
  trick: number | null;
  slammed: [floor: number, door: number] | null;
  held: number;
  items: number[];
  ticksUnder: number[];
  revealed: number[];
  /** The doors entered on each floor. */
  tried: number[][];
  wins: number;
}

interface RaceView {
  tick: number;
  /** A player, or 2 for a draw. */
  outcome: number | null;
  champion: number | null;
  bestOf: number;
  floors: {isPulled: boolean, emptied: number[]}[];
  racers: Racer[];
}

interface RaceNews {
  kind: "arrived" | "entered" | "stepped" | "used" | "found" | "foundKey" | "tricked" | "refused";
  player: number;
  /** An item, a trick or a refusal. */
  what: number;
}
