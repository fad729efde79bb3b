// A person's settings, which every table in their browser follows.

import { keep } from "../ui/browser";
import type { Speed } from "./scene";

export interface Prefs {
  speed?: Speed;
  display?: "beginner" | "advanced";
  large?: boolean;
  fourColours?: boolean;
  sounds?: boolean;
}

// The browser tells only other tabs of a change to its storage, so this page has an event of its own.
const CHANGED = "hearts-edu:prefs";

export const readPrefs = (otherwise: Prefs = {}) => keep.get("prefs", otherwise);

export function writePrefs(prefs: Prefs): void {
  keep.set("prefs", prefs);
  window.dispatchEvent(new Event(CHANGED));
}

/** Call `changed` when any table has kept a setting, or another tab anything. Returns the way to stop. */
export function watchStorage(changed: () => void): () => void {
  const events = [CHANGED, "storage"];
  for (const event of events) window.addEventListener(event, changed);
  return () => {
    for (const event of events) window.removeEventListener(event, changed);
  };
}
