import { act } from "preact/test-utils";
import { expect, test, vi } from "vitest";
import stored from "../../tests/stored/club-play-2.json";
import { control, fill, openWidget, pressButton, terms } from "../testing/forms";
import { keep } from "../ui/browser";
import club from "./club";

const chart = { headings: [], rows: [], note: "" };
const EMPTY = {
  file: "club.csv",
  remarks: [],
  faults: [],
  seasons: [],
  people: [],
  ladder: chart,
  league: chart,
  knockouts: [],
  games: [],
  copy: "",
};

test("the choices that the first release kept are still chosen", () => {
  keep.set("club:play", {
    names: ["Ann", "Bo", "", ""],
    bots: "lowman",
    preset: "strict-queen",
    target: "50",
    jack: true,
  });
  const { last } = openWidget(club, EMPTY);
  pressButton("Deal the cards");
  const rules = { ...terms.rules.presets["strict-queen"], target: "50", jack_of_diamonds: true };
  expect(last()?.data).toMatchObject({ names: ["Ann", "Bo", "", ""], bots: "lowman", rules });
  expect(keep.get("club:play")).toMatchObject({ version: 2, rules });
});

test("the stored choices of version 2 are still chosen", () => {
  keep.set("club:play", stored);
  const { last } = openWidget(club, EMPTY);
  pressButton("Deal the cards");
  expect(last()?.data).toMatchObject({ names: stored.names, bots: stored.bots, rules: stored.rules });
});

test("a typed result outlasts updates, and is cleared only once it is accepted", () => {
  const { model, update } = openWidget(club, EMPTY);
  fill("Date", "2024-05-06");
  fill("Name 1", "Ann");
  update({ message: "Something else." });
  expect([control("Name 1").value, document.activeElement]).toEqual(["Ann", control("Name 1")]);
  act(() => model.tell("accepted", { action: "add" }));
  expect([control("Name 1").value, control("Date").value]).toEqual(["", "2024-05-06"]);
});

test("saving one table of a knockout spares what is typed at another", () => {
  const table = (name: string) => ({ names: [name], totals: [], through: [], verdict: "" });
  const knockouts = (...tables: object[]) => [{ name: "Cup", stages: [{ title: "Heats", tables }] }];
  const { update } = openWidget(club, { ...EMPTY, knockouts: knockouts(table("Ann"), table("Bo")) });
  fill("Bo's total", "44");
  update({ knockouts: knockouts({ ...table("Ann"), totals: [3], through: ["Ann"] }, table("Bo")) });
  expect(control("Bo's total").value).toBe("44");
});

test("the copy of a lost file outlasts a new result, and can be brought back", async () => {
  keep.set("club:copy:club.csv", "old");
  const { model, update, last } = openWidget(club, EMPTY);
  update({ copy: "new" });
  pressButton("Bring them back");
  await vi.waitFor(() => expect(last()?.action).toBe("upload"));
  expect(model.sent[0].data).toMatchObject({ piece: btoa("old") });
  update({ copy: "both", message: "Added." });
  act(() => model.tell("accepted", { action: "upload" }));
  expect([keep.get("club:lost:club.csv"), keep.get("club:copy:club.csv")]).toEqual(["", "both"]);
});
