// The scenes in tests/ui/browser_samples.py.

import { inject } from "vitest";
import type { GameChoices } from "../table/new_game";
import type { Save } from "../table/saves.js";
import type { Scene } from "../table/scene";
import type { CardArt } from "../ui/art";

export interface Samples {
  art: CardArt;
  choices: GameChoices;
  tables: Record<string, { scene: Scene; save: Save | null }[]>;
}

export const samples: Samples = JSON.parse(inject("samples"));

export const scenesOf = (table: string) => samples.tables[table].map(({ scene }) => scene);
