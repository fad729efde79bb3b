import { expect, test, vi } from "vitest";
import { click } from "../testing/page";
import { keep } from "./browser";
import { Button } from "./button";
import { cardEl, richText } from "./common.js";
import { nodesOf } from "./dom";
import { Markup, Panel, Paragraphs } from "./panel";
import { spoken } from "./rich_text";

test("rich text colours cards and makes bold, and nothing else in it is markup", () => {
  const line = document.createElement("p");
  line.append(...richText("<i>Ann</i> **took 10♥**"));
  expect(line.innerHTML).toBe(
    '&lt;i&gt;Ann&lt;/i&gt; <b>took <span class="he-chip" data-suit="H" role="img" aria-label="Ten of hearts">10♥</span></b>',
  );
  expect(spoken("**Mind** Q♠ and 10♦.")).toBe("Mind queen of spades and ten of diamonds.");
});

test("a card's face is named, and its back is not", () => {
  const read = (card) => ["data-card", "role", "aria-label", "type"].map((name) => card.getAttribute(name));
  expect(read(cardEl("QS"))).toEqual(["QS", "img", "Queen of spades", null]);
  expect(read(cardEl("QS", "button"))).toEqual(["QS", null, "Queen of spades", "button"]);
  expect(read(cardEl(null))).toEqual([null, null, null, null]);
});

test("a double click counts once, and a greyed button not at all", () => {
  const pressed = vi.fn();
  const [live, greyed] = nodesOf([<Button onPress={pressed} />, <Button onPress={pressed} disabled />]);
  click(live, 1);
  click(live, 2);
  click(greyed);
  expect(pressed).toHaveBeenCalledOnce();
  expect(live.getAttributeNames()).toEqual(["type", "class"]);
  expect([greyed.getAttribute("aria-disabled"), greyed.disabled]).toEqual(["true", false]);
});

test("a panel has paragraphs, and the keyboard can reach a table in it", () => {
  const [panel] = nodesOf(
    <Panel heading="">
      <Paragraphs text={"One\n \nTwo"} />
      <Markup html="<table></table>" />
    </Panel>,
  );
  expect(panel.innerHTML).toBe('<p>One</p><p>Two</p><div class="he-markup" tabindex="0"><table></table></div>');
});

test("storage keeps the release's keys, and passes over a damaged value", () => {
  keep.set("prefs", { large: true });
  expect(localStorage.getItem("hearts-edu:1:prefs")).toBe('{"large":true}');
  localStorage.setItem("hearts-edu:1:saves", "[{");
  expect(keep.get("saves", [])).toEqual([]);
});
