// The card table and the list of tricks, drawn from what Python sends. Neither knows a rule.

import { cardEl, codeOf, h, richText, setAttribute } from "../ui/common.js";

const SEAT_ORDER = ["N", "E", "S", "W"];

function tinted(code, tint) {
  const card = cardEl(code);
  setAttribute(card, "data-tint", tint);
  return card;
}

function seatEl(seat, scene, names) {
  const { cards, hidden, lines, voids } = scene.seats[seat];
  const tint = (code) => scene.passed.includes(code) && (scene.stage === "pass" ? "chosen" : "received");
  const groups = [Array(hidden).fill(null), ...[..."CDSH"].map((suit) => cards.filter((code) => code[1] === suit))];
  return h(
    "div.hx-seat",
    { "data-seat": seat, role: "group", "aria-label": names[seat] === "You" ? "Your hand" : `${names[seat]}'s hand` },
    h("div.hx-plate", { "data-turn": scene.turn === seat }, h("b", {}, names[seat]),
      lines.map((line) => h("span", {}, line)), voids && h("span.hx-voids", {}, voids)),
    h("div.hx-hand", {}, groups.map((group) => group.length > 0 &&
      h("span.hx-suit", { "data-backs": !group[0], style: `--cards: ${group.length}` }, group.map((code) => tinted(code, tint(code)))))),
  );
}

function boardEl(scene, names) {
  const played = scene.trick.map(([seat, code]) => {
    const card = tinted(code, code === scene.top && "top");
    card.dataset.seat = seat;
    return card;
  });
  return h(
    "div.hx-felt", {},
    SEAT_ORDER.map((seat) => seatEl(seat, scene, names)),
    h("div.hx-trick", { role: "group", "aria-label": "The trick" }, played),
  );
}

/** A row a trick. With `go`, each card is a button that takes its count of cards played. */
function tricksEl(line, names, go) {
  const cell = (play) => {
    if (!play) return h("td");
    const marks = { "data-count": play.count, "data-led": play.led, "data-took": play.took, "data-new": play.new };
    const card = richText(play.text);
    const name = `Go to ${ART.names[codeOf(play.text)].toLowerCase()}`;
    const inside = go ? h("button", { type: "button", "aria-label": name, onclick: () => go(play.count) }, card) : card;
    return h("td", marks, inside);
  };
  const heads = (...first) => h("tr", {}, [...first, ...SEAT_ORDER.map((seat) => names[seat]), "Points"]
    .map((text) => h("th", { scope: "col", title: text }, text)));
  return h(
    "table.hx-tricks", {},
    h("thead", {}, heads("Trick")),
    h("tbody", {},
      line.tricks.map((trick, place) => h("tr", {}, h("th", { scope: "row" }, place + 1),
        SEAT_ORDER.map((seat) => cell(trick.plays[seat])), h("td", {}, trick.points || ""))),
      h("tr.hx-sum", {}, h("th", { scope: "row" }, line.over ? "Score" : "So far"),
        SEAT_ORDER.map((seat) => h("td", {}, line.scores[seat])), h("td"))),
  );
}

const TRICKS_KEY = "A dot marks the lead, and a ring the card that took the trick.";

export { SEAT_ORDER, TRICKS_KEY, boardEl, tricksEl };
