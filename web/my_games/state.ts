// What the page is drawn from: hearts_edu/my_games/state.py.

import type { Choices } from "../ui/forms";
import type { Tone } from "../ui/panel";

export interface DealRow {
  number: number;
  key: string;
  game: string;
  /** In milliseconds since 1970. */
  when: number;
  company: string;
  score: number | null;
  lost: string | null;
  remarks: string;
  seat: string;
  /** Those that may have been the learner's, where the table didn't know. */
  seats: Choices<string> | null;
}

export interface State {
  deals: number;
  needed: number;
  /** The most that the browser keeps, in words. */
  inBrowser: string;
  tab: "skill" | "deals" | "keep";
  notices: [Tone, string][];
  review: { waiting: number; done: number };
  /** It changes with each answer to "review". */
  turn: number;
  isWarm: boolean;
  step: { kind: string; title: string; why: string; label: string; link: string } | null;
  puzzles: { all: number; solved: number };
  verdict: string;
  leftOut: string;
  counts: [label: string, figure: string][];
  numbers: { headings: string[]; rows: string[][]; caption: string } | null;
  rows: DealRow[];
  page: number;
  pages: number;
  /** About the deal that is in the explorer, if that is on show under the page. */
  opened: string | null;
  asking: { title: string; deals: number; seats: Choices<string>; remarks: string[] } | null;
  isErasing: boolean;
}
