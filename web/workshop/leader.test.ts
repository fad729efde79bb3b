import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { control, fill, openWidget, pressButton } from "../testing/forms";
import leader from "./leader";

const NORTH = "Table 1, Deal 1, North";
const STATE = {
  packs: ["Tuesday"],
  pack: { name: "Tuesday", code: "PACK1-X", minutes: 60, choices: [{ A: "Q♠" }] },
  tally: { people: [], leftOut: [], shows: 0, notes: [] },
  forms: {},
  files: { added: [], removed: [] },
};
const scored = (north: string, table = "1") => ({ forms: { "scores.csv": [[table, "1", north, "", "", ""]] } });

test("each key of the real-cards form is sent, and a late answer doesn't cut typing off", () => {
  const { model, update } = openWidget(leader, STATE);
  // Go live looks for a running server as the page opens.
  expect(model.sent.splice(0).map(({ data }) => data)).toEqual([{ step: "find" }]);
  fill(NORTH, "1");
  fill(NORTH, "13");
  expect(model.sent.map(({ data }) => data)).toEqual(
    ["1", "13"].map((value) => ({ form: "scores.csv", key: ["1", "1"], column: 2, value })),
  );
  update(scored("1"));
  expect([control(NORTH).value, document.activeElement]).toEqual(["13", control(NORTH)]);
  act(() => control(NORTH).blur());
  expect(control(NORTH).value).toBe("13");
  update(scored("13"));
  update(scored("5"));
  expect(control(NORTH).value).toBe("5");
});

test("a sheet's table appears and stays, and the pasted chat outlasts the update", () => {
  const { update } = openWidget(leader, STATE);
  fill("Paste the chat", "RESULT1-");
  update(scored("4", "7"));
  update({});
  pressButton("Add a table");
  const tables = [...document.querySelectorAll(".hw-grid tr:first-child th:first-child")].map((th) => th.textContent);
  expect(tables).toEqual(["Table 1", "Table 2", "Table 7", "Table 3"]);
  expect(control("Paste the chat").value).toBe("RESULT1-");
});
