// A position from one seat, clicked in from a pack of cards or typed.

import { button, cardEl, h, keep, refill, richText, setAttribute } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { boardEl } from "./board.js";
import { PASS_WAYS, adviceEl, busyEl, copier, field, follow, form, menu, rulesFields, totalsFields } from "./forms.js";

function render({ model, el }) {
  const link = connect(model, el);
  const { root, send } = link;
  const [resume, setup, settings, prompt, advice, result] = Array.from({ length: 6 }, () => h("div"));
  const pack = h("div.hx-pack", { role: "group", "aria-label": "The pack" }, [..."CDSH"].map((suit) =>
    h("div", {}, [..."23456789TJQKA"].map((rank) => {
      const card = cardEl(rank + suit, "button");
      card.addEventListener("click", (event) => event.detail !== 2 && send("cards", { text: rank + suit }));
      return card;
    }))));
  const typed = h("textarea", { name: "text", rows: 1, spellcheck: "false", placeholder: "QS 10H 2C",
    onkeydown: (event) => event.key === "Enter" && !event.shiftKey && (event.preventDefault(), typed.form.requestSubmit()) });
  link.on("typed", () => (typed.value = ""));
  const typing = form("Enter", (fields) => send("typed", fields), field("Or type the cards, or paste a whole position", typed));
  root.classList.add("hx", "hx-stack");
  root.append(busyEl(link), resume, setup, h("details", {}, h("summary", {}, "Totals and house rules"), settings), prompt, advice, pack,
    h("div.he-row", {}, button("Undo", () => send("undo")), button("Start again", () => send("clear"))), typing, result);

  function draw() {
    const state = model.get("state");
    // A real deal can outlast an idle kernel, so the browser keeps what has been entered.
    if (state.touched) link.kept = keep.set("seat", state.kept);
    refill(resume, !state.touched && keep.get("seat"), (kept) => h("div.he-panel", {},
      "This browser has the position that you last entered. ", button("Bring it back", () => send("restore", { kept }))));
    const { seat, passing, totals, rules, seats, refused } = state.setup;
    refill(setup, [seat, passing, refused], () =>
      h("form.he-row", { onchange: ({ currentTarget: { seat, passing } }) => send("setup", { seat: seat.value, passing: passing.value }) },
        field("Your seat", menu(seats, seat, { name: "seat" })),
        field("The pass", menu([...PASS_WAYS, ["", "Skip it: I'll give my hand after the pass"]], passing, { name: "passing" }))));
    // Drawn apart from the menus, so that a change there spares what is typed here and not yet applied.
    refill(settings, [totals, rules], () =>
      form("Apply", (fields) => send("settings", fields), totalsFields(totals, Object.fromEntries(seats)), rulesFields(rules)));
    refill(prompt, [state.prompt, state.leaders, state.can_ask], () => h("div.he-panel", { role: "status" }, richText(state.prompt), " ",
      state.leaders.map((seat) => [button(state.names[seat], () => send("leader", { seat })), " "]),
      state.can_ask && button("Ask the coach", () => send("coach"), { "data-primary": true })));
    refill(advice, state.advice, adviceEl);
    for (const card of pack.querySelectorAll("button")) {
      const code = card.dataset.card;
      setAttribute(card, "aria-disabled", !state.open.includes(code) && "true");
      card.setAttribute("aria-pressed", state.chosen.includes(code));
    }
    refill(result, state.scene && [state.scene, state.text], () => h("div.hx-stack", {},
      h("div.hx-board", {}, boardEl(state.scene, state.names)),
      h("div.he-row", {}, state.can_watch && button("Watch it again", () => send("watch")),
        copier("Copy as text", () => state.text))));
  }

  return follow(model, link, draw);
}

export default { render };
