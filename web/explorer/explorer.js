// The explorer's top: where deals come from, which one is shown, and the tabs.

import { button, fill, h, refill, richText } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { SEAT_ORDER } from "./board.js";
import { PASS_WAYS, aside, busyEl, field, follow, form, group, menu, rulesFields, textBox, totalsFields } from "./forms.js";
import { orderPanel, pastePanel, questionEl, sourcesEl, upload } from "./sources.js";
import { stepperEl } from "./stepper.js";

function settingsEl(settings, names, send) {
  const passes = h("div", {},
    h("div.he-row", {}, SEAT_ORDER.map((seat) =>
      field(`${names[seat]} passed`, textBox(`pass_${seat}`, settings.passes?.[seat], { size: 10, placeholder: "AS KH 9C" })))),
    aside("This needs all four passes. If you know only your own, use **From one seat**."));
  const way = menu([["", "Not recorded"], ...PASS_WAYS], settings.passing, { name: "passing", onchange: () => showPasses() });
  const showPasses = () => (passes.hidden = !settings.passes || ["", "hold"].includes(way.value));
  showPasses();
  return form("Apply", (fields) => send("settings", fields),
    settings.deal && [totalsFields(settings.totals, names), group("The pass", field("Direction", way), passes)],
    rulesFields(settings.rules));
}

function pickerEl({ number, count, labels }, send) {
  const pick = (wanted) => send("pick", { number: wanted });
  const chooser = labels
    ? menu(labels.map((label, place) => [place + 1, label]), number, { "aria-label": "Deal" })
    : h("input", { type: "number", min: 1, max: count, value: number, "aria-label": "Deal" });
  chooser.addEventListener("change", () => pick(chooser.value));
  const neighbour = (text, label, wanted) => h("button.he-button", { type: "button", "aria-label": label,
    "aria-disabled": (wanted < 1 || wanted > count) && "true",
    onclick: () => wanted >= 1 && wanted <= count && pick(wanted) }, text);
  return h("span.hx-picker", {}, neighbour("‹", "Previous deal", number - 1), !labels && "Deal", chooser,
    !labels && `of ${count}`, neighbour("›", "Next deal", number + 1));
}

function branchEl(branch, send) {
  if (!branch.started) {
    return aside("Under **Step through**, go to any card and press **What if?** to take over from there.");
  }
  return h("div.hx-stack", {}, h("p", {}, richText(branch.words)),
    h("form.he-row", { onchange: ({ currentTarget: { seat, bot } }) => send("rebranch", { seat: seat.value, bot: bot.value }) },
      field("You play for", menu(branch.seats, branch.seat, { name: "seat" })),
      field("Opponents", menu(branch.bots.map((name) => [name, name]), branch.bot, { name: "bot" })),
      button("Start again", () => send("rebranch", { seat: branch.seat, bot: branch.bot })),
      button("Let a bot finish for me", () => send("finish"))));
}

function sheetEl({ heads, rows }) {
  const row = (cells, tag) => h("tr", {}, cells.map((cell) => h(tag, {}, cell)));
  return h("div.hx-scroll", { tabindex: 0, role: "group", "aria-label": "Score sheet" },
    h("table", {}, h("caption.hx-aside", {}, "Totals, with each deal's score in brackets. Low has the best total, and high the worst."),
      h("thead", {}, row(heads, "th")), h("tbody", {}, rows.map((cells) => row(cells, "td")))));
}

/** Rebuilding takes the focus away, so give it back to the control of the same name. */
function keepingFocus(root, change) {
  const nameOf = (element) => element.getAttribute("aria-label") ?? (element.name || element.textContent);
  const before = root.contains(document.activeElement) && document.activeElement;
  change();
  if (!before || before.isConnected) return;
  [...root.querySelectorAll(before.tagName)].find((each) => nameOf(each) === nameOf(before))?.focus({ preventScroll: true });
}

function render({ model, el }) {
  const link = connect(model, el);
  const { root, send } = link;
  const opening = model.get("state");
  const sources = sourcesEl(opening, send);
  const panels = { paste: pastePanel(opening.limit, send), order: orderPanel(opening, send) };
  const [question, heading, tabs, tools, settings, main, saving, saved] = Array.from({ length: 8 }, () => h("div"));
  const opened = h("div.hx-stack", {}, heading, tabs, tools, settings, main, saving, saved);
  root.classList.add("hx", "hx-stack");
  root.append(busyEl(link), sources, ...Object.values(panels), question, opened);

  root.addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
  root.addEventListener("drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    upload(event.dataTransfer.files[0], opening.limit, send);
  });

  const go = (step) => {
    model.set("step", step);
    if (!link.lost) model.save_changes();
  };
  link.on("coach", (answer) => main.firstChild?.advise?.(answer));
  link.on("saved", ({ remark }) => fill(saved, remark && h("div.he-panel", { role: "status" }, remark)));
  const drawStep = () => main.firstChild?.draw?.(model.get("step"));

  function draw() {
    const state = model.get("state");
    const stepping = state.tab === "step";
    for (const [name, panel] of Object.entries(panels)) panel.hidden = state.panel !== name;
    for (const each of sources.querySelectorAll("[data-panel]")) {
      each.setAttribute("aria-expanded", each.dataset.panel === state.panel);
    }
    fill(saved);
    opened.hidden = state.panel === "seat";
    refill(question, state.question, (asked) => questionEl(asked, send));
    refill(heading, [state.title, state.about, state.remarks], () => [
      h("p", {}, h("b.hx-name", {}, state.title), " ", h("span.hx-aside", {}, state.about)),
      state.remarks.map((text) => h("div.he-panel", { role: "status" }, richText(text))),
    ]);
    refill(tabs, [state.tabs, state.tab], () => state.tabs.length > 1 && h("div.hx-tabs", {}, state.tabs.map(([tab, label]) =>
      h("button", { type: "button", "aria-pressed": String(tab === state.tab), onclick: () => send("tab", { tab }) }, label))));
    refill(tools, state.tab !== "branch" && [stepping, state.picker, state.eyes, state.panel, state.settings], () => h("div.he-row", {},
      stepping && state.picker && pickerEl(state.picker, send),
      stepping && state.eyes && menu(state.eyes.options, state.eyes.seat,
        { "aria-label": "Show", onchange: (event) => send("eyes", { seat: event.target.value }) }),
      state.settings && button(state.settings.deal ? "Totals, pass and house rules" : "House rules",
        () => send("panel", { panel: "settings" }), { "aria-expanded": String(state.panel === "settings") })));
    refill(settings, state.panel === "settings" && state.settings, (data) => settingsEl(data, state.names, send));
    refill(main, state.main, (data) => ({
      step: () => stepperEl(data, go, send),
      branch: () => branchEl(data, send),
      game: () => sheetEl(data),
      many: () => aside(data.words),
    })[state.tab]());
    refill(saving, state.downloads, (downloads) => downloads.length > 0 && h("div.he-row", {}, h("b", {}, "Download"),
      downloads.map(([label, what]) => button(label, () => send("download", { what })))));
    drawStep();
  }

  model.on("change:step", drawStep);
  link.on("close", () => model.off("change:step", drawStep));
  return follow(model, link, () => keepingFocus(root, draw));
}

export default { render };
