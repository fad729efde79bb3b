import type { CardCode } from "../ui/art";
import type { Hand } from "./hand.js";
import type { Result, Scene } from "./scene";

/** A button under a deal's result. */
export type Onward = NonNullable<Result["onward"]> | "hands" | "replay" | "chart";

export class Felt {
  constructor(hand: Hand, onward: (action: Onward) => void);
  el: HTMLElement;
  /** These two are left empty for the status line. */
  words: HTMLElement;
  actions: HTMLElement;
  draw(scene: Scene, how: { live: boolean; showPoints: boolean; flight: number }): void;
}

export function cardText(code: CardCode): string;
export function signed(number: number): string;
