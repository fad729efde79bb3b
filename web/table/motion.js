// The pace of play, and cards in flight. The kernel sends every scene at once; they wait their turn here.

import { h } from "../ui/common.js";

const PACES = {
  slow: { play: 900, take: Infinity, fly: 420 },
  normal: { play: 620, take: 1250, fly: 320 },
  fast: { play: 190, take: 520, fly: 170 },
};

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The transform that would put `element` on top of the rectangle `box`. */
function onto(element, box) {
  const own = element.getBoundingClientRect();
  const x = box.left + box.width / 2 - own.left - own.width / 2;
  const y = box.top + box.height / 2 - own.top - own.height / 2;
  return `translate(${x}px, ${y}px) scale(${Math.min(box.height / own.height, 1.15) || 1})`;
}

function flyIn(element, from, duration, delay = 0) {
  if (stillness.matches || !element) return;
  const frames = { transform: [onto(element, from), "none"], opacity: [delay ? 0 : 1, 1, 1] };
  element.animate(frames, { duration, delay, easing: "cubic-bezier(.2,.7,.3,1)", fill: "backwards" });
}

/** Send a picture of `card` to `to`, over `felt`. The card itself may be removed at once. */
function flyOut(card, felt, to, duration) {
  if (stillness.matches) return;
  const [box, cloth] = [card.getBoundingClientRect(), felt.getBoundingClientRect()];
  const ghost = h("span.he-card.he-ghost", { "aria-hidden": "true" }, card.firstChild.cloneNode(true));
  const [left, top] = [box.left - cloth.left - felt.clientLeft, box.top - cloth.top - felt.clientTop];
  ghost.style.cssText = `left:${left}px;top:${top}px;width:${card.offsetWidth}px`;
  felt.append(ghost);
  const frames = { transform: ["none", onto(ghost, to)], opacity: [1, 1, 0.9, 0] };
  const flight = ghost.animate(frames, { duration: duration * 1.4, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => ghost.remove();
}

function shake(element) {
  if (stillness.matches) return;
  element?.animate({ transform: [0, -5, 5, -3, 0].map((x) => `translateX(${x}px)`) }, 260);
}

/** Shows scenes in order, leaving each move on the felt for long enough to be followed. */
class Pacer {
  constructor(draw, pace) {
    Object.assign(this, { draw, pace, queue: [], timer: null, lastMove: null, movedAt: 0, hurried: false });
    this.waiting = false; // for a click, after a trick
  }

  get idle() {
    return this.queue.length === 0;
  }

  add(scene) {
    this.queue.push(scene);
    this.pump();
  }

  /** How long after the last move `scene` should appear. */
  gap(scene) {
    const { kind, asked } = scene.event;
    if (asked) return 0;
    const pace = this.pace();
    if (kind === "take") return pace.take;
    if (kind === "receive") return pace.fly * 1.5;
    if (kind === "play") return pace.play * (this.lastMove === "receive" ? 2.2 : 1);
    if (kind === "jump" || kind === "deal") return Math.min(pace.take, 2000);
    return 0;
  }

  pump() {
    clearTimeout(this.timer);
    while (this.queue.length) {
      const gap = this.hurried ? 0 : this.gap(this.queue[0]);
      const wait = this.movedAt + gap - performance.now();
      if (wait > 0) {
        if (gap < Infinity) this.timer = setTimeout(() => this.pump(), wait);
        else if (!this.waiting) ((this.waiting = true), this.draw(null));
        return;
      }
      const scene = this.queue.shift();
      if (!["still", "refusal"].includes(scene.event.kind)) {
        [this.lastMove, this.movedAt] = [scene.event.kind, performance.now()];
      }
      this.hurried = this.waiting = false;
      this.draw(scene);
    }
  }

  /** Show the next scene now. */
  hurry() {
    this.hurried = !this.idle;
    this.pump();
  }

  /** Go straight to the newest scene. */
  skip() {
    if (this.idle) return;
    this.queue = [{ ...this.queue.at(-1), event: { kind: "jump", asked: true } }];
    this.pump();
  }

  stop() {
    clearTimeout(this.timer);
    this.queue = [];
  }
}

export { PACES, Pacer, flyIn, flyOut, shake };
