import type { Scene, Speed } from "./scene";

type Pace = { play: number; take: number; fly: number };

export const PACES: Record<Speed, Pace>;

export class Pacer {
  constructor(draw: (scene: Scene | null) => void, pace: () => Pace);
  queue: Scene[];
  waiting: boolean;
  readonly idle: boolean;
  add(scene: Scene): void;
  pump(): void;
  hurry(): void;
  skip(): void;
  stop(): void;
}
