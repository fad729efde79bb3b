import { expect, onTestFinished, test } from "vitest";
import { click, FakeModel, findButton, newHolder, press } from "../testing/page";
import { samples } from "../testing/samples";
import { keep } from "../ui/browser";
import widget from "./widget";

/** A notebook's table. With `sitting`, it is the same table in another kernel. */
function open(name, sitting = undefined) {
  const [first, ...later] = samples.tables[name];
  const save = sitting ? { ...first.save, id: sitting, writer: sitting } : first.save;
  const model = new FakeModel({ scene: first.scene, save, choices: samples.choices });
  const el = newHolder();
  const close = widget.render({ model, el });
  onTestFinished(close);
  const playOn = () => later.forEach((update) => void model.set(update));
  return { model, el, close, playOn, last: later.at(-1) };
}

test("play is kept as it arrives, and offered to the next table once the first has closed", () => {
  const before = open("playing");
  before.playOn();
  const { key, id, saved, writer, done } = before.last.save;
  expect(keep.get("saves")).toMatchObject([{ key, id, saved, writer, done }]);
  const { el, model } = open("playing", "again");
  expect(findButton(el, "Resume")).toBeUndefined();
  before.close();
  press(el, "Resume");
  expect(model.sent).toMatchObject([{ action: "resume", data: { saved, id } }]);
  press(el, "Forget it");
  expect([keep.get("saves"), findButton(el, "Resume")]).toEqual([[], undefined]);
});

test("a table that resumes by itself asks once", () => {
  const before = open("confirming");
  before.playOn();
  before.close();
  const { model } = open("confirming", "again");
  window.dispatchEvent(new Event("storage"));
  expect(model.sent).toMatchObject([{ action: "resume", data: { saved: before.last.save.saved } }]);
});

test("a table that another tab has passed sends no move until it catches up", () => {
  const { el, model } = open("playing");
  keep.set("saves", [{ ...model.get("save"), writer: "elsewhere", saved: "1.newer", at: 0 }]);
  click(el.querySelector("[data-legal=true]"));
  expect(el.querySelector(".he-words").textContent).toBe("Play has moved on in another tab.");
  press(el, "Catch up");
  expect(model.sent).toMatchObject([{ action: "resume", data: { saved: "1.newer" } }]);
});

test("a table whose kernel has gone offers its game to copy", () => {
  const { el, model, playOn, last } = open("playing");
  playOn();
  model.kernel.status = "dead";
  press(el, "Undo");
  expect(el.querySelector(".he-notice").textContent).toContain("Your play is kept in this browser");
  expect(el.querySelector('[aria-label="Your game"]').value).toBe(last.save.saved);
  expect(model.sent).toEqual([]);
});
