// Stepping through one deal. Every scene is already here, so a step doesn't wait for the kernel.

import { button, fill, h, richText, setAttribute, spoken } from "../ui/common.js";
import { TRICKS_KEY, boardEl, tricksEl } from "./board.js";
import { adviceEl, aside, copier } from "./forms.js";

/** Returns the element, with `draw(step)`. `go(step)` asks for a step, and `send` reaches Python. */
function stepperEl(deal, go, send) {
  const { scenes, names } = deal;
  const last = scenes.length - 1;
  const stepOf = (count) => scenes.findIndex((scene) => scene.stage === "card" && scene.count === count);
  const trickEnds = scenes.flatMap((scene, place) => (scene.count % 4 === 0 || place === last ? [place] : []));
  const passed = scenes.some((scene) => scene.stage !== "pass" && scene.passed.length > 0);
  let step = 0;
  const moves = [
    ["Start", "Go to the start", () => 0],
    ["« Trick", "Previous trick", () => trickEnds.findLast((end) => end < step) ?? 0],
    ["‹ Card", "Previous card", () => Math.max(step - 1, 0)],
    ["Card ›", "Next card", () => Math.min(step + 1, last)],
    ["Trick »", "Next trick", () => trickEnds.find((end) => end > step) ?? last],
    ["End", "Go to the end", () => last],
  ];
  // Unlike other buttons, these count both halves of a double click.
  const buttons = moves.map(([text, name, target]) =>
    h("button.he-button", { type: "button", "aria-label": name, title: name, onclick: () => go(target()) }, text));
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Place in the deal",
    oninput: () => go(Number(slider.value)) });
  const board = h("div.hx-board", { tabindex: 0, role: "group", "aria-label": "The table. Arrow keys step through the deal." });
  const caption = h("div.hx-caption", { role: "status" });
  const branches = h("div.he-row");
  const coach = h("div", { role: "status" });
  const sharing = h("div.he-row");
  const tricks = tricksEl(deal.line, names, (count) => go(stepOf(count)));

  const onkeydown = (event) => {
    const move = ["Home", "ArrowUp", "ArrowLeft", "ArrowRight", "ArrowDown", "End"].indexOf(event.key);
    const sliding = event.target === slider && ["ArrowLeft", "ArrowRight"].includes(event.key);
    if (move < 0 || (!sliding && event.target.matches("input, select, textarea"))) return;
    event.preventDefault();
    go(moves[move][2]());
  };
  const element = h(
    "div.hx-stepper", { onkeydown },
    h("div.hx-stack", {}, board, h("div.hx-steps", {}, buttons), slider, caption, branches, coach),
    h("div.hx-stack", {}, tricks, aside(`${TRICKS_KEY} Click a card to go to it.${passed ? " Blue cards came in the pass." : ""}`),
      deal.review && h("div", {}, button(deal.review, () => send("review"))), sharing),
  );

  element.advise = (answer) => answer.step === step && fill(coach, adviceEl(answer.html));
  element.draw = (wanted) => {
    if (wanted !== step) fill(coach);
    step = Math.max(0, Math.min(wanted, last));
    const scene = scenes[step];
    fill(board, boardEl(scene, names));
    fill(caption, h("p", {}, h("b", {}, `${scene.heading}. `), richText(scene.words)),
      scene.note && h("p.hx-note", {}, richText(scene.note)));
    slider.value = step;
    slider.setAttribute("aria-valuetext", spoken(`${scene.heading}. ${scene.words}`));
    buttons.forEach((each, place) => setAttribute(each, "aria-disabled", moves[place][2]() === step && "true"));
    for (const cell of tricks.querySelectorAll("[data-count]")) {
      const count = Number(cell.dataset.count);
      setAttribute(cell, "data-when", count > scene.count ? "later" : count === scene.count && scene.stage === "card" && "now");
    }
    // From one seat, the later tricks would give the hidden hands away.
    setAttribute(tricks, "data-secret", deal.hide_later && step < last);
    fill(branches, scene.offers.map(([label, action, data], place) =>
      button(label, () => send(action, { step, ...data }), { "data-primary": place === 0 })));
    fill(sharing, deal.code && copier("Copy share code", () => deal.code),
      scene.code && scene.code !== deal.code && copier("Copy code up to here", () => scene.code),
      deal.text && copier("Copy as text", () => deal.text));
  };
  return element;
}

export { stepperEl };
