// The club's forms. Each is built once, so that what has been typed survives a new state.

import { base64Of, button, fill, h, keep, richText } from "../ui/common.js";

const BOT = "Bot";
const BOT_CHOICES = { steady: "Steady", beginner: "Beginner", lowman: "Lowman", shooter: "Shooter", expert: "Expert" };
const FOUR = [0, 1, 2, 3];

const field = (label, input) => h("label.hc-field", {}, h("span", {}, label), input);
const aside = (...text) => h("p.hc-aside", {}, text);
const box = (value = "", more = {}) => h("input", { type: "text", value, autocomplete: "off", spellcheck: "false", ...more });
const submit = (label) => h("button.he-button", { type: "submit", "data-primary": true }, label);
const form = (done, ...children) => h("form.hc-form", { onsubmit: (event) => (event.preventDefault(), done()) }, children);
const values = (inputs) => inputs.map((input) => input.value);

function menu(options, value) {
  const select = h("select", {}, Object.entries(options).map(([key, text]) => h("option", { value: key }, text)));
  select.value = value in options ? value : Object.keys(options)[0];
  return select;
}

/** By the player's clock, since the kernel may be on the other side of the world. */
function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The browser remembers this form, since a table offers a cut-off game only to the same people. */
function playForm(send, list) {
  const last = keep.get("club:play", { names: [] });
  const names = FOUR.map((n) => box(last.names[n], { list, placeholder: n < 2 ? "Name" : "Empty: a bot" }));
  const bots = menu(BOT_CHOICES, last.bots);
  const preset = menu({ standard: "Standard", "strict-queen": "Strict queen" }, last.preset);
  const target = h("input", { type: "number", min: 1, max: 1000, value: last.target ?? 100 });
  const jack = h("input", { type: "checkbox", checked: Boolean(last.jack) });
  const start = (knockoutNames) => {
    const chosen = { names: values(names), bots: bots.value, preset: preset.value, target: target.value, jack: jack.checked };
    keep.set("club:play", chosen);
    send("play", { ...chosen, names: knockoutNames ?? chosen.names, knockout: Boolean(knockoutNames), date: today() });
  };
  const el = form(start,
    h("p", {}, "Two to four people take turns at this screen. Each hand stays hidden until its owner asks for it."),
    h("div.hc-four", {}, names.map((name, n) => field(`Player ${n + 1}`, name))),
    h("div.hc-line", {}, field("Bots", bots), field("House rules", preset), field("Play to", target),
      h("label.hc-check", {}, jack, h("span", {}, richText("J♦ scores −10")))),
    h("div.he-row", {}, submit("Deal the cards"), aside("The result is saved when the game ends.")));
  return { el, start };
}

function resultForm(send, list) {
  const names = FOUR.map(() => box("", { list }));
  const totals = FOUR.map(() => h("input", { type: "number", step: 1 }));
  const date = h("input", { type: "date", value: today() });
  const why = h("div");
  const el = form(() => send("add", { names: values(names), totals: values(totals), date: date.value }),
    why,
    h("p", {}, "Type each player's total at the end of the game. Leave a bot's name empty."),
    FOUR.map((n) => h("div.hc-pair", {}, field(`Name ${n + 1}`, names[n]), field(`Total ${n + 1}`, totals[n]))),
    h("div.hc-line", {}, field("Date", date), submit("Save the result")));
  const load = (draft) => {
    fill(why, draft && h("div.he-panel", { "data-tone": "warn" }, `${draft.why} To count it, check the form and save.`));
    for (const n of FOUR) [names[n].value, totals[n].value] = [draft?.names[n] ?? "", draft?.totals[n] ?? ""];
  };
  return { el, load };
}

function drawForm(send, everyone) {
  const people = h("textarea", { rows: 6, spellcheck: "false" });
  const advance = menu({ 2: "The best two", 1: "Only the best" }, "2");
  const name = box("", { placeholder: "Optional" });
  return form(() => send("draw", { people: people.value, advance: advance.value, name: name.value }),
    field("Who is playing? One name on each line", people),
    h("div", {}, button("Fill in everyone in the club", () => (people.value = everyone().join("\n")))),
    h("div.hc-line", {}, field("Who goes through from each table", advance), field("Name of the knockout", name)),
    h("div.he-row", {}, submit("Make the draw")),
    aside("The best on the ladder are kept apart. Bots fill short tables, and never go through."));
}

/** One table of a knockout: its result, or boxes for it. */
function tableCard(table, number, send, play) {
  const open = !table.through.length;
  const totals = table.names.map((name, n) =>
    open ? h("input", { type: "number", step: 1, value: table.totals[n], "aria-label": `${name}'s total` }) : h("span", {}, table.totals[n]));
  const seats = table.names.map((name, n) =>
    h("div.hc-seat", { "data-through": table.through.includes(name), "data-bot": name === BOT }, h("span", {}, name), totals[n]));
  const card = form(() => send("settle", { names: table.names, totals: values(totals), date: today() }),
    h("b", {}, `Table ${number}`), seats, aside(table.verdict),
    open && h("div.he-row", {}, submit("Save totals"), button("Play on this screen", () => play(table.names))));
  card.setAttribute("aria-label", `Table ${number}`);
  return card;
}

async function upload(chosen, limit, send) {
  const files = [];
  // By name, as game-2 comes before game-10: ratings depend on the order of the games.
  for (const file of [...chosen].sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    const fits = file.size <= limit;
    if (fits) limit -= file.size;
    files.push({ name: file.name, data: fits ? await base64Of(file).catch(() => "") : null });
  }
  if (files.length) send("upload", { files });
}

export { aside, drawForm, playForm, resultForm, tableCard, upload };
