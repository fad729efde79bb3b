import type { CardCode } from "../ui/art";
import type { Scene } from "./scene";

export class Hand {
  constructor(choose: (code: CardCode, event: MouseEvent) => void);
  el: HTMLElement;
  selected: Set<CardCode>;
  resizing: ResizeObserver;
  draw(scene: Scene, live: boolean): void;
}
