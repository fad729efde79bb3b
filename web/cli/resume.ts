// The launcher's link ends in `?exercise=4` when the three before it are solved.

const PATIENCE_MS = 60_000;
const SETTLING_MS = 3000;
const OWN_MOVES = ["wheel", "pointerdown", "keydown"];

/** Bring that exercise to the top, and hold it there while the tables above it get their heights. */
export function scrollToExercise(): void {
  const address = new URL(location.href);
  const number = address.searchParams.get("exercise");
  if (!number) return;
  // A reload is not a return.
  address.searchParams.delete("exercise");
  history.replaceState(history.state, "", address);

  let deadline = Date.now() + PATIENCE_MS;
  let cell: Element | null | undefined;
  const watch = setInterval(() => {
    if (Date.now() > deadline) return stop();
    const titles = [...document.querySelectorAll(".he-title")];
    cell ??= titles.find((title) => title.textContent?.includes(`Exercise ${number} of`))?.closest(".jp-Cell");
    if (!cell) return;
    const before = cell.getBoundingClientRect().top;
    cell.scrollIntoView({ block: "start", behavior: "instant" });
    if (cell.getBoundingClientRect().top !== before) deadline = Date.now() + SETTLING_MS;
  }, 100);
  const stop = () => clearInterval(watch);
  for (const move of OWN_MOVES) addEventListener(move, () => cell && stop(), { passive: true });
}
