// What the page and the server say to each other. `../game/` is the other end.
//
//   POST api/visit        {}       gives Card[], and the cookie if the browser has none
//   POST api/games/NAME   Request  gives what Replies names for it
//
// Every URL is relative, so the page works under any path. Any status but 200 comes with a Refusal.

/** A terminal's colour by name, from "black" to "bright_white", or "#rrggbb". */
export type Color = string;

export interface Span {
  text: string;
  fg?: Color;
  bg?: Color;
  bold?: boolean;
  target?: string;
}

/** A line of a picture, for a font of fixed width. */
export type Line = Span[];

export interface Refusal {
  error: string;
}

/** A game, as the landing page shows it. */
export interface Card {
  name: string;
  title: string;
  form: "hall" | "board" | "story";
  intro?: string;
  banner?: string;
  /** The URL of its picture. */
  cover?: string;
  color?: Color;
}

/** Voices that sound together. A note is its MIDI pitch, or null for a rest, and its beats. */
export type Tune = {
  tempo: number;
  wave: "square" | "sine" | "triangle" | "saw" | "noise";
  volume: number;
  notes: [number | null, number][];
}[];

export type Gesture =
  | { kind: "click"; button: "left" | "right"; target: string }
  /** `dx` and `dy` are how far a scene's shape was dragged, in the scene's units. */
  | { kind: "drag"; from: string; to?: string; dx?: number; dy?: number }
  /** A character, or "up", "down", "left", "right", "enter" or "space". */
  | { kind: "key"; key: string };

/** Goes with every request. */
export interface Asker {
  /** The player's name; left out until they have given one. */
  name?: string;
  /** How many characters of a picture fit across and down. */
  columns?: number;
  rows?: number;
  /** The id of the last entry of the transcript that the page has. */
  seen?: number;
}

export type Request =
  /** Whether the asker's name will do. */
  | { ask: "name" }
  | { ask: "lobby" }
  | { ask: "variants" }
  | { ask: "scores" }
  | { ask: "delete"; save: string }
  /** `id` is any text unique to this game, so that a repeated request starts no second one. */
  | { ask: "start"; id: string; variant?: string }
  | { ask: "load"; id: string; save: string }
  /** The game as it stands, opened again if it was put away. */
  | { ask: "show" }
  /** Has one of `line` and `gesture`. Nothing is played unless `turn` is the current one. */
  | { ask: "play"; id: string; turn: string; line?: string; gesture?: Gesture };

export interface Replies {
  name: { name: string } | { objection: string };
  lobby: Lobby;
  variants: Variant[];
  scores: TopTen[];
  delete: Lobby;
  start: Table;
  load: Table;
  show: Table;
  play: Table;
}

export interface Lobby extends Card {
  rules: string;
  farewell?: string;
  music?: Tune;
  tutorial: { text: string; picture: Line[] }[];
  /** The game's own pages, such as a journal. */
  pages: { id: string; title: string; lines: Line[] }[];
  /** Whether there is more than one variant; and whether one can be typed. */
  hasVariants: boolean;
  takesCustom: boolean;
  achievements: { title: string; description: string; earned: boolean }[];
  hiddenAchievements: number;
  /** The names that have a save or a profile in this browser. */
  players: string[];
  /** The asker's own, newest first. Loading an unfinished one continues it. */
  saves: Save[];
}

export interface Save {
  name: string;
  unfinished: boolean;
  player: string;
  /** The variant's title. */
  variant: string;
  progress: string;
  /** Seconds since 1970. */
  time: number;
}

export interface Variant {
  id: string;
  title: string;
  /** Why it can't be started yet. */
  locked?: string;
  best?: number;
  preview: Line[];
}

export interface TopTen {
  /** As in a Table's `variant`. */
  variant: string;
  title: string;
  scores: { name: string; score: number; date: string; wentBack: boolean }[];
}

/** One game, in play or just over. With neither `prompt` nor `over`, the player is in its lobby. */
export interface Table {
  turn: string;
  /** The request was for another turn, and was not played. */
  stale?: boolean;
  /** The game could not be written to disk. */
  unsaved?: boolean;
  /** The last input was a key that the board has no use for. */
  unheeded?: boolean;
  /** The player has picked a save of another game, which is to be loaded there. */
  elsewhere?: { game: string; save: string };
  /** The top ten that it ranks in, and that variant's title. */
  variant: string;
  variantTitle: string;
  /** Entries with an id below this are no longer in the transcript. */
  first: number;
  /** The entries after `seen`. */
  entries: Entry[];
  /** What to loop from now on; null is silence. Left out if it has not changed since `seen`. */
  music?: Tune | null;
  status?: Status;
  /** While a board is in play, in a hall too, and when one has just ended. */
  board?: Board;
  prompt?: Prompt;
  over?: Over;
}

export type Entry = { id: number } & (
  | { kind: "text"; text: string; fg?: Color; bg?: Color; bold?: boolean; slow?: boolean }
  | {
      kind: "art";
      text: string;
      fg?: Color;
      bg?: Color;
      bold?: boolean;
      /** Shown first, for 80 ms each. */
      frames: string[];
      narrow?: string;
      alt?: string;
    }
  /** The host's words. A "page" is long, such as the rules. */
  | { kind: "notice"; tone: "plain" | "heading" | "page" | "good" | "bad" | "warning"; text: string }
  /** A change to a stat or an item. `good` is left out if it is neither good nor bad. */
  | { kind: "change"; text: string; good?: boolean }
  | { kind: "award"; title: string; description: string }
  /** What the player answered. A board's moves are left out. */
  | { kind: "answer"; question: string; text: string }
  | { kind: "refusal"; text: string }
  /** A hall's run. A course is one stat, at the start and after each step. */
  | {
      kind: "summary";
      courses: { name: string; values: number[]; first: string; last: string }[];
      remarks: string[];
    }
  /** What came before is a scene that has ended. */
  | { kind: "clear" }
  | { kind: "wait"; seconds: number }
  | { kind: "sound"; tune: Tune }
  /** The player has typed "/settings". */
  | { kind: "settings" }
);

export interface Status {
  stats: { name: string; text: string; danger: boolean }[];
  position: number;
  steps: number;
  /** Such as "You are 18 steps from the goal." */
  distance: string;
  /** What stands for the player, and for the far end. */
  marker: string;
  goal: string;
  landmarks: { position: number; glyph: string; label?: string }[];
  items: { name: string; kind: "item" | "perk" | "status"; description: string }[];
}

export interface Board {
  title: string;
  /** Tells apart the boards that follow one another in one turn of a hall or a story. */
  number: number;
  /** A board has either `lines` or `scene`. */
  lines?: Line[];
  scene?: Scene;
  /** The whole position in words; and what the last move changed. */
  description: string;
  change?: string;
  moves: number;
  seconds: number;
  takesGestures: boolean;
  /** Which of "/undo", "/redo", "/restart", "/hint" and "/next" would be taken now. */
  commands: string[];
}

export interface Scene {
  width: number;
  height: number;
  fill?: Color;
  /** Drawn in order. */
  shapes: Shape[];
}

export interface Shape {
  x: number;
  y: number;
  width: number;
  height: number;
  key?: string;
  fill?: Color;
  radius?: number;
  /** A URL. */
  image?: string;
  /** Centred, in `color`, and `size` high. */
  text?: string;
  color?: Color;
  size?: number;
  target?: string;
  drag?: boolean;
  label?: string;
}

export interface Prompt {
  kind: "hall" | "choose" | "ask" | "confirm" | "pause" | "board";
  text: string;
  /** The host asks it, not the game: "Are you sure?", or a save's name. */
  isHosts: boolean;
  /** `input` is the line to send, and is also its key. A board's moves are only for completion. */
  options: { input: string; label: string; disabled: boolean }[];
}

export interface Over {
  won: boolean;
  /** The player gave up or left. */
  quit: boolean;
  score?: number;
  ranked: boolean;
  /** The variants to start for "Again" and for "Next". */
  again?: string;
  next?: { id: string; title: string };
}
