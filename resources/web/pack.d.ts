// What the exporter, in app/web, prepares for a page.

type GameName = "snake" | "halloween" | "tower";
/** A value as model/rules/web/wire.h writes it. */
type Wire = number[];
type Point = [x: number, y: number];
/** As the rules count: y grows upward. */
type Cell = [x: number, y: number];
type Rect = [x: number, y: number, width: number, height: number];

type Stroke =
  | [kind: "state", matrix: [number, number, number, number, number, number], opacity: number, clip: string]
  | [kind: "sprite", name: string, x: number, y: number, width: number, height: number]
  | [kind: "fill", path: string, rule: CanvasFillRule, paint: string | Gradient]
  | [kind: "outline", path: string, color: string, width: number, cap: CanvasLineCap, join: CanvasLineJoin,
     dashes: number[]]
  | [kind: "text", words: string, middle: number, baseline: number, width: number, size: number, color: string];
type Sketch = Stroke[];

interface Gradient {
  shape: [number, number, number, number] | [number, number, number, number, number, number];
  stops: [place: number, color: string][];
}

/** A built-in drawing is a sketch, and a pack's own picture is an address that holds it. */
interface Sprite {
  size: Point;
  drawing: Sketch | string;
}

interface Scene {
  id: number;
  speeches: {speaker: string, words: string, portrait: string}[];
}

/** Its texts are as their author wrote them. */
interface AnyLevel {
  key: number;
  nameDigest: number;
  name: string;
  briefing: string;
  tip: string;
  /** The name of the chapter that it begins. */
  chapter: string | null;
  isOptional: boolean;
  story: Record<"before" | "after", Scene>;
  chapterStory: Record<"before" | "after", Scene>;
  /** The rest is there only if it is. */
  isPlayable: boolean;
  plan: Wire;
  bounds: Rect;
  backdrop: Sketch;
  /** Where signs read otherwise, by language. */
  backdrops: Record<string, Sketch | undefined>;
  opening: Sketch;
}

interface GridLevel extends AnyLevel {
  /** The place of the cell (0,0). */
  corner: Rect;
  /** A symbol for each cell, from the bottom row up. */
  rows: string[];
}

interface MapLevel extends GridLevel {
  game: "snake";
  /** Each is a seed and its par. */
  deals: Wire[];
  sideGoal: number | null;
  hasMetalGear: boolean;
  wires: {plate: Cell, looks: [dark: Sketch, lit: Sketch]}[];
  emblems: Sketch;
}

interface StreetLevel extends GridLevel {
  game: "halloween";
  steps: number;
  /** For each kid, from the middle of a cell. */
  feet: Point[];
  stakes: Record<"rota" | "stock" | "chaos", boolean>;
  houses: House[];
  rooms: {at: Cell, dresses: Dress[]}[];
}

interface House {
  doorstep: Cell;
  front: Rect;
  doorway: Rect;
  sign: Rect;
  /** Of the rows that it shows. */
  signTop: number;
  rota: number[];
  /** Awake and asleep, each tidy and not. */
  looks: Sketch[][];
  /** One for each turn of its rota, and the last for when it sleeps. */
  boards: Sketch[];
}

interface TowerLevel extends AnyLevel {
  game: "tower";
  /** Its bot, as a Rival. */
  bot: number;
  isBotFixed: boolean;
  isForTwo: boolean;
  hasTricks: boolean;
  character: number | null;
  /** How the names of each player's sprites begin. */
  figures: string[];
  cellWidth: number;
  /** A lever looks one way until it is pulled, and then another. */
  floors: {feet: Point, doors: Door[], lever: {cell: number, rect: Rect, looks: Sketch[]} | null}[];
}

interface Door {
  rect: Rect;
  /** The cell in its middle. */
  middle: number;
  /** Usual, and revealed. */
  leaves: Sketch[];
  key: Sketch;
  /** As it begins and, if a lever can change its floor, after that. */
  clues: Clues[];
}

interface Clues {
  /** The middle of the door that it leads to, where a race shows that. */
  to: Point | null;
  draught: [reach: number, side: number] | null;
  /** Before and after it has been entered. */
  torches: Sketch[];
  /** For each player. */
  chalks: Sketch[];
}

type Level = MapLevel | StreetLevel | TowerLevel;

interface GameNames {
  title: string;
  rules: {pictures: string[], text: string}[];
  controls: Record<string, string>;
}

interface Language {
  code: string;
  name: string;
  isRightToLeft: boolean;
  decimalPoint: string;
  /**
   * For each of `pack.words`; empty where it reads the same. A plural's `picks` has a digit for each count up to 199,
   * which chooses a form.
   */
  words: (string | {forms: string[], picks: string})[];
  /** For each of `pack.texts`; empty where it reads the same. */
  texts: string[];
  games: Record<GameName, GameNames>;
  pieces: Record<string, string>;
  /** Its lines are for after Mario's win, and after its own. */
  characters: {name: string, habit: string, lines: string[]}[];
  /** Each list follows the order of an enum of the rules. */
  names: Record<"ways" | "props" | "sideGoals" | "kids" | "costumes" | "residents" | "greetings" | "obstructions"
    | "players" | "rivals" | "items" | "itemEffects" | "effort", string[]>;
  /** By reach, and then by side. */
  draughts: string[][];
}

type Theme = Record<"deep" | "panel" | "raised" | "accent", string>;

/** A campaign's map. Its places and its heroes go by level. */
interface Chart {
  picture: string;
  size: Point;
  places: Point[];
  roads: [from: number, to: number][];
  banners: {name: string, place: Point}[];
  heroes: string[];
}

interface Pack {
  name: string;
  author: string;
  description: string;
  closing: string;
  /** It was exported as one level, and not as a pack. */
  isLoose: boolean;
  /** The digests of its name and author, and its edition. */
  identity: [number, number, number];
  outline: Wire;
  course: Wire;
  cover: string;
  closingPicture: string;
  chart: Chart | null;
  levels: Level[];
  /** The page's own, in Spanish. */
  words: string[];
  /** Its author's. */
  texts: string[];
  languages: Language[];
  themes: Record<GameName | "pack", Theme>;
  /** The codes of each control's keys. */
  keys: Record<GameName, Record<string, string[]>>;
  sprites: Record<string, Sprite | undefined>;
  /** By the number of each in the rules. */
  pictures: Record<"guards" | "props" | "residents" | "items", string[]> & {dresses: string[][]};
  pieces: Record<string, string>;
  /** Around the cell (0,0). */
  earshotOutline: Sketch;
  earshot: number;
  sampleRate: number;
  /** Where each lies among the samples. */
  sounds: Record<string, [start: number, length: number] | undefined>;
}

// Newer than this TypeScript's own declarations.
declare class CompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
