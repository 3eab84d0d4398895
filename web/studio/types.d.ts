// What the studio's engine replies, from src/lab/studio/ and src/fronts/worker/studio.rs.

import type { Contents } from "../engine/worker.js";

/** A project's files at one moment. Each edit makes a new one. */
export type Snapshot = { folder: string; files: Contents };

export type Game = {
  name: string;
  title: string;
  variants: { id: string; title: string }[];
  /** The bots that its packs define. */
  bots: string[];
  isHall: boolean;
  isOfScenes: boolean;
};

/** A mistake is text that names its file and line, if it has one. */
export type Outline = {
  id: string;
  author: string | null;
  /** That of its first game, or else its name. */
  title: string | null;
  /** There are none unless the project loads. */
  games: Game[];
  errors: string[];
  notes: string[];
};

export type NewFiles = {
  id: string;
  /** A whole pack, rather than something to add to one. */
  isWhole: boolean;
  isAGame: boolean;
  notes: string[];
  files: Contents;
  /** The tabs of a workbook, if it is in doubt which has the questions. */
  tabs: string[];
  /** The checksum of the file that was unpacked. */
  checksum: string;
};

export type Walkthrough = {
  game: string;
  title: string;
  won: boolean;
  choices: string[];
  seed: number;
  inputs: string[];
};

export type Sheet = {
  file: string;
  questions: number;
  columns: { name: string; holds: string }[];
  first: { question: string; answers: string[]; wrong: string[] }[];
};

export type Checked = {
  errors: number;
  packs: { plays: number; endings: Walkthrough[]; sheets: Sheet[] }[];
  findings: { severity: "error" | "note"; at: string; message: string; source: string | null }[];
};

export type Tested = {
  passed: number;
  failed: number;
  pending: number;
  tests: {
    name: string;
    file: string;
    line: number | null;
    status: "passed" | "failed" | "pending";
    failure: { at: string; message: string } | null;
    output: string[];
  }[];
};

export type Mapped = { svg: string; stops: { id: string | null; name: string; at: string | null }[] };

type Trouble = { message: string; count: number; seed: number };

export type Balance = {
  heading: string;
  games: number;
  win_rate: number;
  interval: [number, number];
  mean_score: number;
  isScored: boolean;
  histogram: { from: number; to: number; games: number }[];
  causes: Record<string, number>;
  endings: Record<string, number>;
  /** The endings' titles, by their ids. */
  titles: Record<string, string>;
  entries: Record<string, { count: number; mean: Record<string, number> }>;
  faults: Trouble[];
  stalled: Trouble | null;
};

/** `ids` are what a save may hold. `gone` are those removed since the project was last shared. */
export type Sharing = { ids: string; gone: [kind: string, id: string][] };
