import { expect, test } from "vitest";
import { scenesOf } from "../testing/samples";
import { soundOf } from "./sounds";

const heard = (scenes) => scenes.slice(1).map((scene, n) => soundOf(scene, scenes[n]));

test("in a whole deal, hearts break once and a moon sounds last", () => {
  const sounds = heard(scenesOf("moon")).filter(Boolean);
  expect(sounds.filter((sound) => sound === "broken")).toHaveLength(1);
  expect(sounds.filter((sound) => sound === "queen")).toHaveLength(1);
  expect(sounds.at(-1)).toBe("moon");
});

test("an undo, a resumed game and a redraw are silent", () => {
  const scenes = scenesOf("moon");
  for (const kind of ["jump", "deal", "still"] as const) {
    expect(soundOf({ ...scenes.at(-1), event: { kind, seat: null, cards: [] } }, scenes[0])).toBeNull();
  }
});

test("a table that hides whether hearts are broken doesn't sound it", () => {
  expect(heard(scenesOf("moon").map((scene) => ({ ...scene, broken: null })))).not.toContain("broken");
});
