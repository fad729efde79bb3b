import type { Link } from "../ui/link";
import type { Scene, Speed } from "./scene";

/** What Python asks the browser to keep. It holds all four hands, so it is no part of a scene. */
export interface Save {
  key: string;
  former?: string | null;
  id: string;
  auto: boolean;
  writer: string;
  resumed: string | null;
  saved?: string;
  done?: boolean;
}

/** A save in the browser's storage. */
export interface KeptSave extends Required<Pick<Save, "key" | "id" | "writer" | "saved" | "done">> {
  heading: string;
  speed?: Speed;
  at: number;
}

export class Saves {
  constructor(link: Link, changed: () => void);
  current: Save | null;
  speed?: Speed;
  readonly newer: KeptSave | null;
  readonly waiting: KeptSave[];
  record(scene: Scene & { save: Save | null }): void;
  find(id: string): KeptSave | undefined;
  keepSpeed(speed: Speed): void;
  forget(id: string): void;
  close(): void;
}

export function describeSave(entry: KeptSave): string;
export function resumeLabel(entry: KeptSave): string;
