// Filling in forms as a user does.

import { act } from "preact/test-utils";
import { onTestFinished } from "vitest";
import type { formPage, Terms } from "../ui/form_page";
import { FakeModel, newHolder, press } from "./page";
import { samples } from "./samples";

export const terms: Terms = {
  rules: samples.choices.rules,
  uploads: {
    limit: 5_000_000,
    encodings: [
      ["", "Automatic"],
      ["cp1251", "Cyrillic"],
    ],
  },
};

/** The control whose label starts with these words. */
export function control(label: string): HTMLInputElement {
  const found = [...document.querySelectorAll<HTMLInputElement>("input, select, textarea")].find((each) =>
    (each.getAttribute("aria-label") ?? each.labels?.[0]?.textContent)?.startsWith(label),
  );
  if (!found) throw new Error(`There is no ${label} in: ${document.body.textContent}`);
  return found;
}

export function fill(label: string, value: string): void {
  act(() => control(label).focus());
  act(() => {
    control(label).value = value;
    for (const kind of ["input", "change"]) control(label).dispatchEvent(new Event(kind, { bubbles: true }));
  });
}

export const pressButton = (name: string) => void act(() => press(document.body, name));

/** Draw a widget. `update` is Python changing its state, and `last` the latest request to Python. */
export function openWidget(page: ReturnType<typeof formPage>, state: object, more = {}) {
  const model = new FakeModel({ terms, state, ...more });
  const settable = { ...model, set: (name: string, value: unknown) => model.set({ [name]: value }), save_changes() {} };
  // Left open, its timer would outlive the test's document.
  act(() => onTestFinished(page.render({ model: settable as never, el: newHolder() })));
  const update = (changes: object) => void act(() => model.set({ state: { ...state, ...changes } }));
  return { model, update, last: () => model.sent.at(-1) };
}
