// What opens beside the felt: Python's panels, and the table's own drawers. `table` is a TableView.

import { button, cardEl, copyText, h, richText } from "../ui/common.js";
import { signed } from "./felt.js";
import { describeSave, resumeLabel } from "./saves.js";

function panelEl(panel, press) {
  // A table may scroll sideways, which the keyboard can do only with focus.
  const markup = (html) => Object.assign(h("div.he-markup", html.includes("<table") ? { tabindex: 0 } : {}), { innerHTML: html });
  const paragraphs = panel.text.split(/\n\s*\n/).filter(Boolean);
  return h("div.he-panel", { "data-tone": panel.tone, "data-slot": panel.slot },
    panel.title && h("div.he-title", {}, richText(panel.title)),
    paragraphs.map((text) => h("p", {}, richText(text))),
    panel.html && markup(panel.html),
    panel.buttons.length > 0 && h("div.he-row", {}, panel.buttons.map((each) => pythonButton(each, press))),
    panel.details && h("details", {}, h("summary", {}, panel.summary), markup(panel.details)));
}

function pythonButton({ label, primary, live }, press) {
  return button(richText(label), () => live && press(label), { "data-primary": primary, "aria-disabled": !live && "true" });
}

function field(label, control) {
  const box = control.type === "checkbox";
  return h("label.he-field", {}, box && control, h("span", {}, richText(label)), !box && control);
}

function select(options, value, onchange = () => {}) {
  const element = h("select", { onchange: () => onchange(element.value) },
    Object.entries(options).map(([key, label]) => h("option", { value: key }, label)));
  element.value = value;
  return element;
}

function lastTrickDrawer({ last, names }) {
  if (!last) return h("p", {}, "No trick has been taken yet.");
  return [
    h("div.he-last", {}, last.plays.map(([seat, code]) => h("div", {}, cardEl(code), h("small", {}, names[seat])))),
    h("p", {}, `${names[last.plays[0][0]]} led. ${names[last.taker]} took it.`),
  ];
}

function sheetDrawer({ sheet, names, totals, houseRules, hidden }, table) {
  const seats = Object.keys(names);
  const line = (label, cell) => h("tr", {}, h("th", { scope: "row" }, label), seats.map((seat) => h("td", {}, cell(seat))));
  const number = (n) => hidden.includes("replay") ? String(n + 1)
    : button(`${n + 1} ▸`, () => table.send("replay", { deal: n }), { "aria-label": `Watch deal ${n + 1} again` });
  return [
    h("table.he-sheet", {},
      h("tr", {}, h("th", { scope: "col" }, "Deal"), seats.map((seat) => h("th", { scope: "col" }, names[seat]))),
      sheet.from && line("Before", (seat) => signed(sheet.from[seat])),
      sheet.rows.map((row, n) =>
        line(number(n), (seat) => [signed(row.scores[seat]), row.shooter === seat && h("small", {}, "moon")])),
      totals[seats[0]][0] !== null &&
        line("Total", (seat) => [h("b", {}, signed(totals[seat][0])), h("small", {}, totals[seat][1])])),
    sheet.chart && h("div", {}, button("Chart the game", () => table.send("chart"))),
    h("p.he-small", {}, richText(houseRules)),
  ];
}

function settingsDrawer(_, table) {
  const { prefs } = table;
  const tick = (name) => h("input", { type: "checkbox", checked: Boolean(prefs[name]), onchange: (e) => table.prefer(name, e.target.checked) });
  const speeds = { slow: "Slow", normal: "Normal", fast: "Fast" };
  const displays = { beginner: "Beginner", advanced: "Advanced" };
  return [
    field("Speed", select(speeds, table.speed, (value) => table.prefer("speed", value))),
    !table.scene.hidden.includes("points") &&
      field("Display", select(displays, prefs.display ?? "beginner", (value) => table.prefer("display", value))),
    field("Large cards", tick("large")),
    field("Four-colour deck", tick("fourColours")),
    h("p.he-small", {}, "Slow waits for a click after each trick. Advanced hides the points until the deal is over."),
    h("p.he-small", {}, "Keyboard: Tab to your hand, arrow keys to pick a card, Enter to play it."),
  ];
}

function newGameDrawer({ rules, opponents }, table) {
  const { presets, switches, bots } = table.model.get("choices");
  const ticks = Object.fromEntries(Object.keys(switches).map((name) => [name, h("input", { type: "checkbox", checked: rules[name] })]));
  const queenRules = Object.keys(switches).filter((name) => presets["strict-queen"][name]);
  const matching = () => Object.keys(presets).find((name) => queenRules.every((rule) => presets[name][rule] === ticks[rule].checked));
  const preset = select({ standard: "Standard", "strict-queen": "Strict queen", "": "Your own" }, matching() ?? "", (name) => {
    for (const rule of name ? queenRules : []) ticks[rule].checked = presets[name][rule];
  });
  const rivals = select({ ...(!bots[opponents] && { "": "The same as now" }), ...bots }, bots[opponents] ? opponents : "");
  const moon = select({ add: "Adds 26 to the others", subtract: "Takes 26 off the shooter", choose: "The shooter chooses" }, rules.moon);
  const target = h("input", { type: "number", min: 1, max: 1000, required: true, value: rules.target });
  const advance = select({ 1: "One", 2: "Two advance" }, rules.advance);
  const start = (event) => {
    event.preventDefault();
    const chosen = Object.fromEntries(Object.entries(ticks).map(([name, tick]) => [name, tick.checked]));
    Object.assign(chosen, { moon: moon.value, target: Number(target.value), advance: Number(advance.value) });
    table.send("new_game", { rules: chosen, opponents: rivals.value });
    table.openDrawer(null);
  };
  const more = h("details", {}, h("summary", {}, "More house rules"),
    Object.entries(switches).map(([name, label]) => field(label, ticks[name])), field("A moon", moon), field("Winners", advance));
  return [
    h("form", { onsubmit: start, onchange: (e) => e.target !== preset && (preset.value = matching() ?? "") },
      opponents !== null && field("Opponents", rivals), field("House rules", preset), field("Play to", target), more,
      h("button.he-button", { type: "submit", "data-primary": true }, "Start the game")),
    [false, true].flatMap((done) => table.saves.waiting.filter((entry) => Boolean(entry.done) === done).slice(0, 3)).map((entry) =>
      h("p.he-small", {}, button(resumeLabel(entry), () => table.resume(entry)), " ", describeSave(entry))),
  ];
}

function shareDrawer({ finished }, table) {
  const code = h("input", { type: "text", readonly: true, hidden: true, "aria-label": "This deal's share code" });
  const note = h("p.he-small", { role: "status" }, "A share code holds this deal and its play so far.");
  table.gotCode = async (text) => {
    Object.assign(code, { value: text, hidden: false });
    code.select();
    note.textContent = (await copyText(text)) ? "Copied. Paste it into a message." : "Copy the code above.";
  };
  const pasted = h("input", { type: "text", required: true, placeholder: "Paste a code or a copied game", "aria-label": "Share code to open" });
  const open = (event) => (event.preventDefault(), table.send("open", { code: pasted.value }));
  return [
    h("div.he-row", {}, button("Copy share code", () => table.send("code")),
      button("Download game", () => table.send("download"), { title: "The finished deals, as a .hearts file", hidden: !finished })),
    code,
    note,
    h("form.he-row", { onsubmit: open }, pasted, h("button.he-button", { type: "submit" }, "Open")),
  ];
}

const namesIn = (scene) => Object.fromEntries(scene.seats.map((seat) => [seat.seat, seat.name]));

// Each drawer is rebuilt when the part of the scene that it `needs` changes.
const DRAWERS = {
  last_trick: { label: "Last trick", build: lastTrickDrawer, needs: (scene) => ({ last: scene.last, names: namesIn(scene) }) },
  sheet: {
    label: "Scores",
    build: sheetDrawer,
    needs: ({ sheet, houseRules, hidden, seats }) => ({
      sheet, houseRules, hidden, names: namesIn({ seats }),
      totals: Object.fromEntries(seats.map((seat) => [seat.seat, [seat.total, seat.place]])),
    }),
  },
  share: { label: "Share", build: shareDrawer, needs: (scene) => ({ finished: scene.sheet.rows.length > 0 }) },
  new_game: { label: "New game", build: newGameDrawer, needs: ({ rules, opponents }) => ({ rules, opponents }) },
  settings: { label: "Settings", build: settingsDrawer, needs: () => ({}) },
};

export { DRAWERS, panelEl, pythonButton };
