// The person's own cards: a row of named buttons, with one tab stop and arrow keys between them.

import { cardEl, h, setAttribute } from "../ui/common.js";

function applyMark(element, mark) {
  setAttribute(element, "data-mark", mark?.[0]);
  setAttribute(element, "data-label", mark?.[1] || null);
}

class Hand {
  constructor(choose) {
    this.choose = choose;
    this.buttons = new Map();
    this.selected = new Set();
    this.el = h("div.he-hand", { role: "group", "aria-label": "Your hand", onkeydown: (e) => this.key(e) });
    this.resizing = new ResizeObserver(() => requestAnimationFrame(() => this.layOut()));
    this.resizing.observe(this.el);
  }

  get cards() {
    return [...this.el.children];
  }

  draw(scene, live) {
    for (const [code, card] of this.buttons) {
      if (scene.hand.includes(code)) continue;
      // Keep the keyboard's place when its card leaves.
      if (card === document.activeElement) (card.nextSibling ?? card.previousSibling)?.focus({ preventScroll: true });
      card.remove();
      this.buttons.delete(code);
      this.selected.delete(code);
    }
    const selecting = scene.awaits === "pass" || (scene.awaits === "play" && scene.confirm);
    scene.hand.forEach((code, place) => {
      const card = this.buttons.get(code) ?? this.add(code, place);
      const legal = live && scene.legal ? scene.legal.includes(code) : null;
      const mark = scene.marks[code] ?? (scene.received.includes(code) ? ["new", "new"] : null);
      const notes = [mark?.[0] === "new" ? "passed to you" : mark?.[1], legal === false && "can't be played now"];
      setAttribute(card, "data-legal", legal === null ? null : String(legal));
      setAttribute(card, "aria-pressed", selecting ? String(this.selected.has(code)) : null);
      setAttribute(card, "aria-description", notes.filter(Boolean).join(", ") || null);
      applyMark(card, mark);
    });
    setAttribute(this.el, "data-live", live && ["pass", "play"].includes(scene.awaits));
    const focused = this.cards.find((card) => card === document.activeElement);
    this.makeStop(focused ?? this.el.querySelector('[data-legal="true"]') ?? this.el.firstChild);
    this.layOut();
  }

  add(code, place) {
    const card = cardEl(code, "button");
    card.addEventListener("click", (event) => this.choose(code, event));
    card.addEventListener("focus", () => this.makeStop(card));
    this.el.insertBefore(card, this.el.children[place] ?? null);
    this.buttons.set(code, card);
    return card;
  }

  makeStop(stop) {
    for (const card of this.cards) card.tabIndex = card === stop ? 0 : -1;
  }

  /** One row if every card's middle stays in reach, and otherwise two. */
  layOut() {
    const [room, cards] = [this.el.clientWidth, this.cards];
    const width = parseFloat(getComputedStyle(this.el).getPropertyValue("--he-card"));
    if (!room || !width) return;
    const cramped = (count) => (room - width) / Math.max(count - 1, 1) < width * 0.54;
    setAttribute(this.el, "data-rows", cramped(13) ? 2 : 1);
    const perRow = cramped(cards.length) ? Math.ceil(cards.length / 2) : cards.length;
    const step = Math.min(width * 0.84, (room - width) / Math.max(perRow - 1, 1));
    cards.forEach((card, place) => {
      const second = place >= perRow;
      const inRow = second ? cards.length - perRow : perRow;
      card.style.left = `${(room - width - step * (inRow - 1)) / 2 + step * (place % perRow)}px`;
      card.style.bottom = !second && perRow < cards.length ? `${width * 0.98}px` : "0px";
    });
  }

  key(event) {
    const cards = this.cards;
    const at = cards.indexOf(document.activeElement);
    const to = { ArrowLeft: at - 1, ArrowUp: at - 1, ArrowRight: at + 1, ArrowDown: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined || at < 0) return;
    event.preventDefault();
    event.stopPropagation();
    cards.at(to % cards.length).focus();
  }

  focus() {
    this.el.querySelector('[tabindex="0"]')?.focus({ preventScroll: true });
  }
}

export { Hand, applyMark };
