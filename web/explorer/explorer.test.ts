import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { control, fill, openWidget, pressButton } from "../testing/forms";
import explorer from "./explorer";
import seat from "./seat";

const options = { cwd: resolve(import.meta.dirname, "../.."), encoding: "utf8", maxBuffer: 2 ** 26 } as const;
const states = JSON.parse(execFileSync(".venv/bin/python", ["-m", "tests.explorer.browser_states"], options));

test("stepping needs no kernel, and the button keeps the focus through an update", () => {
  const { model, update } = openWidget(explorer, states.opening, { step: 1 });
  fill("Examples", states.opening.examples[0][0]);
  expect([control("Examples").value, model.sent.pop()?.action]).toEqual(["", "example"]);
  pressButton("Next card");
  expect([document.querySelectorAll(".hx-trick .he-card").length, model.sent]).toEqual([1, []]);
  update({ seat: "N" });
  expect(document.activeElement?.getAttribute("aria-label")).toBe("Next card");
});

test("settings that are typed outlast an update, and are sent with the house rules", () => {
  const { update, last } = openWidget(explorer, states.settings, { step: 0 });
  fill("Play to", "50");
  update({ seat: "N" });
  pressButton("Apply");
  expect(last()).toMatchObject({ action: "settings", data: { target: "50", moon: "add" } });
});

test("a refused choice of pass goes back as it was, and a card in the pack is sent", () => {
  const { model, last } = openWidget(seat, states.picker);
  fill("The pass", "");
  expect(last()?.data).toEqual({ seat: "S", passing: null });
  act(() => model.tell("error", { text: "No." }));
  expect(control("The pass").value).toBe("left");
  pressButton("Nine of clubs");
  expect(last()?.data).toEqual({ text: "9C" });
});
