// Asks for one review after another, so that a click waits for one deal at most.

import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/button";
import type { Link } from "../ui/link";
import { counted } from "../ui/words";
import type { State } from "./state";

const BETWEEN_MS = 150;
const WARMING_MS = 700;

export function Reviewing({ state, link }: { state: State; link: Link }) {
  const [isPaused, setPaused] = useState(false);
  const { waiting, done } = state.review;
  const isDue = waiting > 0 && !isPaused;
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(() => link.lost || link.send("review"), state.isWarm ? BETWEEN_MS : WARMING_MS);
    return () => clearTimeout(timer);
  }, [isDue, state.turn]);
  if (!waiting) return null;
  const doing = state.isWarm ? `The coach is reviewing your deals: ${waiting} to go.` : "The coach is getting ready.";
  return (
    <div class="he-row">
      <span>{isPaused ? `Still to be reviewed: ${counted(waiting, "deal")}.` : doing}</span>
      <progress aria-label="Reviewing" max={done + waiting} value={done} />
      <Button onPress={() => setPaused(!isPaused)}>{isPaused ? "Go on" : "Pause"}</Button>
    </div>
  );
}
