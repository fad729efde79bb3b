import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { click, findButton, newHolder, press } from "../testing/page";
import { samples, scenesOf } from "../testing/samples";
import { Frame } from "../ui/frame";
import { TableView } from "./table_view";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** A table with nothing behind it but a `send`. */
function open(name, options = {}) {
  const [first, ...later] = scenesOf(name);
  const root = new Frame(newHolder()).body;
  const send = vi.fn(() => true);
  const table = new TableView(root, first, { send, ...options });
  onTestFinished(() => table.close());
  const all = (selector) => [...root.querySelectorAll(selector)];
  const playOn = (scenes = later) => {
    for (const scene of scenes) table.show(scene);
    vi.runAllTimers();
  };
  return { table, root, send, first, later, all, playOn, words: () => all(".he-words")[0].textContent };
}

function choose(control, value) {
  control.value = value;
  control.dispatchEvent(new Event(control.tagName === "SELECT" ? "change" : "input", { bubbles: true }));
  return vi.advanceTimersByTimeAsync(0);
}

test("three cards are chosen and passed, and the focus goes on to the hand", () => {
  const { root, send, first, all, playOn, words } = open("passing");
  press(root, "Pass left");
  for (const card of all(".he-hand button").slice(0, 4)) click(card);
  expect(words()).toBe("You have chosen three. Click one of them to put it back.");
  expect(send).not.toHaveBeenCalled();
  press(root, "Pass left");
  expect(send.mock.calls).toEqual([["pass", { cards: first.hand.slice(0, 3), step: first.step }]]);
  playOn();
  expect(document.activeElement.parentElement.className).toBe("he-hand");
  expect(all("[role=log]")[0].textContent).toMatch(/East passed you \w+ of \w+/);
});

test("another seat's pass leaves a half-made choice alone", () => {
  const { first, all, playOn } = open("passing");
  click(all(".he-hand button")[0]);
  playOn([{ ...first, step: first.step + 1, event: { kind: "pass", seat: "N", cards: [] } }]);
  expect(all("[aria-pressed=true]")).toHaveLength(1);
  playOn([{ ...first, step: first.step + 2, event: { kind: "jump", seat: null, cards: [] } }]);
  expect(all("[aria-pressed=true]")).toHaveLength(0);
});

test("a second move waits for the answer to the first, unless the first never left", () => {
  const { table, send, all } = open("playing");
  const [card] = all("[data-legal=true]");
  send.mockReturnValueOnce(false);
  for (const _ of [1, 2, 3]) click(card);
  expect(send).toHaveBeenCalledTimes(2);
  table.answered();
  click(card);
  expect(send).toHaveBeenCalledTimes(3);
});

test("a click while the bots' cards are being shown hurries them, and plays nothing", () => {
  const { table, send, later, all } = open("playing");
  for (const scene of later) table.show(scene);
  const step = table.scene.step;
  click(all(".he-hand button")[0]);
  expect(table.scene.step).toBe(step + 1);
  expect(send).not.toHaveBeenCalled();
});

test.each([
  ["Right.", 1],
  ["Another question.", 0],
])("while cards are being shown, a panel's button works only if the panel stays: %s", (text, presses) => {
  const { table, root, send, first, later } = open("playing");
  const buttons = [{ label: "Do it again", live: true }];
  const saying = (scene, text) => ({ ...scene, panels: [{ slot: "exercise", title: "", above: true, text, buttons }] });
  table.draw(saying(first, "Right."));
  for (const scene of later) table.show(saying(scene, scene === later.at(-1) ? text : "Right."));
  expect(table.live).toBe(false);
  press(root, "Do it again");
  expect(send.mock.calls).toEqual(Array(presses).fill(["press", { label: "Do it again", step: later.at(-1).step }]));
});

test("a card is confirmed before it is played, and the slow speed waits for a click after the trick", () => {
  const { root, send, first, all, playOn } = open("confirming");
  click(all(`[data-card="${first.legal[0]}"]`)[0]);
  expect(send).not.toHaveBeenCalled();
  click(all(".he-status button")[0]);
  expect(send).toHaveBeenCalledWith("play", { cards: [first.legal[0]], step: first.step });
  playOn();
  expect(all(".he-table")[0].dataset.awaits).toBe("click");
  press(root, "Next trick");
  vi.runAllTimers();
  expect(all(".he-table")[0].dataset.awaits).toBe("play");
});

test("a refusal is shown and spoken", () => {
  const { all, playOn, words } = open("refused");
  playOn();
  expect(words()).toMatch(/^You can't/);
  expect(all("[data-refusal]")).toHaveLength(1);
  expect(all("[role=log]")[0].textContent).toMatch(/^You can't/);
});

test("a panel keeps its focus and open details until its words change", () => {
  const { root, send, later, all, playOn } = open("teaching");
  playOn();
  const scene = later.at(-1);
  press(root, "Not yet");
  press(root, "Go on");
  expect(send.mock.calls).toEqual([["press", { label: "Go on", step: scene.step }]]);
  all("details")[0].open = true;
  playOn([{ ...scene, panels: [{ ...scene.panels[0], slot: "other", text: "First" }, ...scene.panels] }]);
  expect(all("details").map((each) => each.open)).toEqual([false, true]);
  expect(document.activeElement.closest(".he-panel").dataset.slot).toBe("note");
  playOn([{ ...scene, panels: [{ ...scene.panels[0], text: "New words" }] }]);
  expect(all("details")[0].open).toBe(false);
  expect(document.activeElement).toBe(findButton(root, "Go on"));
});

test("a whole deal ends in a result and a score sheet, with the last twelve lines in the log", () => {
  const { root, send, later, all, playOn } = open("game");
  playOn();
  expect(all(".he-table")[0].dataset.awaits).toBe("onward");
  expect(all("[role=log] > div")).toHaveLength(12);
  press(root, "Scores");
  expect(all(".he-sheet th[scope=row]").map((each) => each.textContent)).toEqual(["Before", "1 ▸", "Total"]);
  press(root, "Watch deal 1 again");
  expect(send).toHaveBeenCalledWith("replay", { deal: 0, step: later.at(-1).step });
});

test("a drawer takes the focus, keeps what is typed through play, and gives the focus back on Escape", async () => {
  const { table, root, all, playOn } = open("playing");
  press(root, "Share");
  expect(document.activeElement.getAttribute("aria-label")).toBe("Share");
  await choose(all("form input")[0], "half a code");
  playOn();
  table.showCode("CODE");
  await vi.advanceTimersByTimeAsync(0);
  expect(all("input").map((box) => box.value)).toEqual(["CODE", "half a code"]);
  expect(all("[role=status]")[0].textContent).toBe("Copy the code above.");
  document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  expect(all(".he-drawer")).toEqual([]);
  expect(document.activeElement).toBe(findButton(root, "Share"));
});

test("settings reach every table on the page, and outrank a table's own speed only at that table", async () => {
  const [one, two] = [open("playing"), open("playing")];
  press(one.root, "Settings");
  click(one.all("[type=checkbox]")[0]);
  await choose(one.all("select")[0], "slow");
  expect(two.all(".he-table[data-large]")).toHaveLength(1);
  expect([one.table.speed, two.table.speed]).toEqual(["slow", "fast"]);
  expect(localStorage.getItem("hearts-edu:1:prefs")).toBe('{"large":true,"speed":"slow"}');
});

test("a new game is offered only with choices, and is sent with its rules and opponents", async () => {
  expect(findButton(open("passing").root, "New game")).toBeUndefined();
  const { root, send, first, all } = open("passing", { choices: samples.choices });
  press(root, "New game");
  await choose(all("select")[0], "beginner");
  await choose(all("select")[1], "strict-queen");
  press(root, "Start the game");
  const rules = samples.choices.rules.presets["strict-queen"];
  expect(send.mock.calls).toEqual([["new_game", { rules, opponents: "beginner", step: first.step }]]);
  expect(all(".he-drawer")).toEqual([]);
});
