// One picture of a table, as `hearts_edu/table/scene.py` makes it. scene.test.ts holds the two together.

import type { CardCode } from "../ui/art";
import type { RuleValues } from "../ui/house_rules";
import type { Tone } from "../ui/panel";

export type Seat = "N" | "E" | "S" | "W";
export type Speed = "slow" | "normal" | "fast";
export type Passing = "left" | "right" | "across" | "hold";
export type BySeat<Value> = Record<Seat, Value>;

/** What has just happened, for the felt to animate. */
export interface SceneEvent {
  kind: "deal" | "jump" | "pass" | "receive" | "play" | "take" | "finish" | "moon" | "uncover" | "refusal" | "still";
  seat: Seat | null;
  cards: CardCode[];
  /** It answers the viewer's own click, so it is shown without a pause. */
  asked?: boolean;
}

export interface SceneSeat {
  seat: Seat;
  name: string;
  about: string;
  count: number;
  /** Its cards, if they lie face up. */
  open: CardCode[] | null;
  turn: boolean;
  points: number | null;
  prizes: string[];
  total: number | null;
  place: "low" | "high" | null;
}

export interface Trick {
  plays: [Seat, CardCode][];
  taker: Seat | null;
}

export interface SceneButton {
  label: string;
  primary: boolean;
  live: boolean;
}

export interface ScenePanel {
  slot: string;
  title: string;
  text: string;
  tone: Tone;
  buttons: SceneButton[];
  html: string;
  details: string;
  summary: string;
  stays: boolean;
  above: boolean;
  /** The label of a box to type in, whose text the first button sends. Empty if there is none. */
  prompt: string;
}

export interface Result {
  headline: string;
  note: string;
  scores: BySeat<number>;
  moon: boolean;
  winners: Seat[];
  onward: "next_deal" | "again" | "new_game" | null;
}

export interface ScoreSheet {
  /** The totals before its first row, in a game that was joined part-way. */
  from: BySeat<number> | null;
  chart: boolean;
  rows: { passing: Passing | null; scores: BySeat<number>; shooter: Seat | null }[];
}

export interface Scene {
  /** Counts positions. A move carries it, so that one made on an old position is ignored. */
  step: number;
  /** Tells apart scenes that are otherwise alike, where only changes are sent. */
  serial?: number;
  event: SceneEvent;
  /** The event in words, for those who can't see it. */
  news: string;
  status: string;
  refusal: string;
  /** Shown if the next scene is slow to come. */
  thinking: string;
  /** Why the rest of the deal needn't be played, if finishing it at once is on offer. */
  finish: string;
  awaits: "pass" | "play" | "moon" | "uncover" | null;
  mover: string | null;
  heading: string;
  broken: boolean | null;
  /** Clockwise from the viewer's. */
  seats: SceneSeat[];
  hand: CardCode[];
  legal: CardCode[] | null;
  received: CardCode[];
  passTo: Seat | null;
  passFrom: Seat | null;
  passing: Passing | null;
  trick: Trick;
  last: Trick | null;
  marks: Record<CardCode | Seat, [tone: Tone, label: string]>;
  panels: ScenePanel[];
  tools: SceneButton[];
  result: Result | null;
  sheet: ScoreSheet;
  rules: RuleValues;
  houseRules: string;
  canUndo: boolean;
  /** Parts of the table that are switched off: `PARTS` in Python. */
  hidden: string[];
  /** A card is chosen and then confirmed. */
  confirm: boolean;
  /** A person has moved. */
  touched: boolean;
  /** The kind of every bot, or "" if they differ, or null if there are none. */
  opponents: string | null;
  speed: Speed | null;
}
