export type Seat = "N" | "E" | "S" | "W";
export type Names = Record<Seat, string>;
/** From `scene_data` in hearts_edu/explorer/drawing.py. */
export type Scene = { stage: string; count: number; heading: string; words: string; note?: string; passed: string[] };
/** From `line_data`. */
export type Line = { tricks: unknown[]; over: boolean };

export const SEAT_ORDER: Seat[];
export const TRICKS_KEY: string;
export function boardEl(scene: Scene, names: Names): HTMLElement;
export function tricksEl(line: Line, names: Names, go?: (count: number) => void): HTMLElement;
