// Where a table leads a person's eyes, ears and keyboard.

import { spoken } from "../ui/rich_text";
import type { Scene } from "./scene";

/** What a screen reader says when `scene` follows `before`. */
export function announcements(scene: Scene, before: Scene): string[] {
  const { news, status, result } = scene;
  const statusIsNew = scene.step !== before.step && status !== news && status !== before.status;
  const panels = scene.panels.filter(({ text }) => !before.panels.some((old) => old.text === text));
  const lines = [
    news,
    scene.broken && before.broken === false && "Hearts are broken.",
    scene.refusal || (statusIsNew && status),
    !before.finish && scene.finish && `${scene.finish} You can finish now.`,
    result && !before.result && `${result.headline} ${result.note}`,
    ...panels.map(({ title, text }) => `${title} ${text}`),
  ];
  return lines.flatMap((line) => (line ? [spoken(line)] : []));
}

/** Scroll as little as will do, but to the first line of something taller than the screen. */
export function bringIntoView(element: HTMLElement | null | undefined): void {
  element?.scrollIntoView({ block: element.offsetHeight > innerHeight * 0.8 ? "start" : "nearest" });
}

/** On a phone, the panel that answers a move, or a button that was `pressed`, may be off the screen. */
export function showAnswer(table: HTMLElement, scene: Scene, before: Scene, pressed: boolean): void {
  const fresh = scene.panels.filter(
    ({ title, text }) => !before.panels.some((old) => old.title === title && old.text === text),
  );
  const answer = fresh.find(({ above }) => above) ?? (pressed && fresh[0]);
  if (!answer) return;
  const { top, bottom } = table.getBoundingClientRect();
  if (bottom <= 0 || top >= innerHeight) return;
  bringIntoView(
    [...table.querySelectorAll<HTMLElement>("[data-slot]")].find((panel) => panel.dataset.slot === answer.slot),
  );
}

/** Focus whatever is to be done next. With nothing to do, the focus waits on the felt. */
export function focusNext(table: HTMLElement, felt: HTMLElement): void {
  const primary = table.querySelector<HTMLElement>(
    ".he-felt [data-primary]:not([aria-disabled]), .he-side .he-panel [data-primary]",
  );
  felt.tabIndex = -1;
  (primary ?? felt.querySelector<HTMLElement>('.he-hand [tabindex="0"]') ?? felt).focus({ preventScroll: true });
}
