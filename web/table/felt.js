// The felt: seats, the trick and the result. A scene's seats run clockwise from the one at the bottom.

import { ART } from "../ui/art";
import { button, cardEl, h, refill, richText, setAttribute } from "../ui/common.js";
import { applyMark } from "./hand.js";
import { flyIn, flyOut, shake } from "./motion.js";

const SIDES = ["bottom", "left", "top", "right"];
const cardText = (code) => code[0].replace("T", "10") + "♣♦♥♠"["CDHS".indexOf(code[1])];
const signed = (number) => String(number).replace("-", "−");

function plate(seat, showPoints) {
  const points = showPoints && seat.points !== null;
  return [
    h("div.he-who", {}, h("b", { title: seat.name }, seat.name), seat.about && h("small", {}, seat.about),
      seat.place && h("span.he-place", { "data-place": seat.place }, seat.place)),
    (points || seat.total !== null) &&
      h("div.he-facts", {},
        points && h("span.he-points", { "data-some": seat.points > 0 }, h("b", {}, String(seat.points)),
          seat.points === 1 ? " point" : " points"),
        points && seat.prizes.map(richText),
        seat.total !== null && h("span.he-total", {}, "total ", h("b", {}, signed(seat.total)))),
  ];
}

function fan({ count, open, marks }) {
  if (!open) return Array.from({ length: count }, () => cardEl(null));
  return open.map((code) => {
    const chip = richText(cardText(code)).flat().find((piece) => piece.dataset);
    applyMark(chip, marks[code]);
    return chip;
  });
}

function resultBox({ result, seats, hidden }, onward) {
  const totals = seats[0].total !== null;
  const row = (seat) =>
    h("tr", { "data-won": result.winners.includes(seat.seat) },
      h("th", { scope: "row" }, seat.name),
      h("td.he-score", {}, signed(result.scores[seat.seat])),
      totals && h("td", {}, signed(seat.total)));
  const head = (label) => h("th", { scope: "col" }, label);
  const labels = { next_deal: "Next deal", again: "Play it again", new_game: "New game" };
  return h("div.he-result", { "data-moon": result.moon, role: "group", "aria-label": "Result" },
    h("div.he-headline", {}, result.headline),
    result.note && h("p", {}, richText(result.note)),
    h("table", {}, h("tr", {}, head("Player"), head("Score"), totals && head("Total")), seats.map(row)),
    h("div.he-row", {},
      result.onward && button(labels[result.onward], () => onward(result.onward), { "data-primary": true }),
      result.winners.length > 0 && !hidden.includes("sheet") && button("Chart", () => onward("chart")),
      !hidden.includes("hands") && button("All four hands", () => onward("hands")),
      !hidden.includes("replay") && button("Watch again", () => onward("replay"))));
}

class Felt {
  constructor(hand, onward) {
    Object.assign(this, { hand, onward });
    this.seats = SIDES.map((side) => {
      const [plateEl, fanEl] = [h("div.he-plate"), h("div.he-fan")];
      const el = h("div.he-seat", { "data-side": side }, plateEl, side !== "bottom" && fanEl);
      return { el, plate: plateEl, fan: fanEl, slot: h("div.he-slot", { "data-side": side }) };
    });
    this.heading = h("div.he-heading");
    this.broken = h("div.he-broken");
    this.words = h("span.he-words");
    this.actions = h("span.he-row");
    this.arrow = h("div.he-arrow", { "aria-hidden": "true" });
    this.result = h("div.he-outcome");
    this.trick = h("div.he-trick", { role: "group", "aria-label": "The trick" }, this.arrow, this.seats.map((s) => s.slot));
    this.el = h("div.he-felt", {}, this.heading, this.broken, this.seats.map((seat) => seat.el), this.trick,
      this.result, hand.el, h("div.he-status", {}, this.words, this.actions));
  }

  /** Draw `scene`, and with `flight` (in ms) move the cards that its event moved. */
  draw(scene, { live, showPoints, flight }) {
    const { kind, seat, cards } = flight ? scene.event : {};
    const placeOf = (letter) => this.seats[scene.seats.findIndex((each) => each.seat === letter)];
    const boxOf = (letter) => placeOf(letter).plate.getBoundingClientRect();
    const held = this.hand.buttons;
    const from = kind === "play" && (held.get(cards[0])?.getBoundingClientRect() ?? boxOf(seat));
    if (kind === "take") {
      for (const card of this.trick.querySelectorAll(".he-card")) flyOut(card, this.el, boxOf(seat), flight);
    }
    if (["pass", "receive"].includes(kind) && seat === scene.seats[0].seat) {
      for (const code of this.hand.selected) flyOut(held.get(code), this.el, boxOf(scene.passTo), flight);
    }

    this.drawSeats(scene, showPoints);
    this.hand.draw(scene, live);
    this.heading.textContent = scene.heading;
    setAttribute(this.broken, "data-broken", scene.broken === null ? null : String(scene.broken));
    this.broken.textContent = scene.broken === null ? "" : scene.broken ? "Hearts broken" : "Hearts not broken";
    const passSide = scene.awaits === "pass" && SIDES[this.seats.indexOf(placeOf(scene.passTo))];
    setAttribute(this.arrow, "data-side", passSide);
    const { result, seats, hidden } = scene;
    refill(this.result, result && { result, seats, hidden }, (data) => resultBox(data, this.onward));

    if (kind === "play") flyIn(placeOf(seat).slot.firstChild, from, flight);
    if (kind === "refusal") cards.forEach((code) => shake(this.hand.buttons.get(code)));
    if (kind === "receive" || kind === "deal") {
      const source = kind === "deal" ? this.trick.getBoundingClientRect() : boxOf(scene.passFrom);
      const middle = new DOMRect(source.x + source.width / 2, source.y + source.height / 2 - 20, 0, 40);
      const arrivals = kind === "deal" ? scene.hand : scene.received;
      arrivals.forEach((code, n) => flyIn(this.hand.buttons.get(code), middle, flight * 1.3, 1 + (n * flight) / 10));
    }
  }

  drawSeats(scene, showPoints) {
    const played = Object.fromEntries(scene.trick.plays);
    scene.seats.forEach((seat, place) => {
      const at = this.seats[place];
      refill(at.plate, [seat, showPoints], () => plate(seat, showPoints));
      refill(at.fan, { count: seat.count, open: seat.open, marks: seat.open && scene.marks }, fan);
      setAttribute(at.fan, "data-open", Boolean(seat.open));
      setAttribute(at.plate, "data-turn", seat.turn);
      applyMark(at.plate, scene.marks[seat.seat]);
      const code = played[seat.seat];
      refill(at.slot, code, cardEl);
      if (!code) return;
      const card = at.slot.firstChild;
      const takes = scene.trick.taker === seat.seat;
      card.setAttribute("aria-label", `${seat.name}: ${ART.names[code]}`);
      const led = scene.trick.plays[0][0] === seat.seat;
      applyMark(card, scene.marks[code] ?? (takes ? ["takes", "takes it"] : led ? ["led", "led"] : null));
    });
  }
}

export { Felt, cardText, signed };
