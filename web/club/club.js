// The club's page. It draws the state that Python sends, and reports clicks.

import { button, fill, h, keep, refill } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { aside, drawForm, playForm, resultForm, tableCard, upload } from "./forms.js";

const TABS = { play: "Play", add: "Add a result", ladder: "Ladder", league: "League", knockout: "Knockout", games: "Games" };
const NO_GAMES = "There are no results yet. Play a game, add a result, or upload a file.";

const scrolling = (label, table) => h("div.hc-scroll", { tabindex: 0, role: "region", "aria-label": label }, table);
const headings = (labels) => h("thead", {}, h("tr", {}, labels.map((label) => h("th", { scope: "col" }, label))));

function chartEl(label, chart) {
  if (!chart.rows.length) return aside(NO_GAMES);
  const row = (cells) => h("tr", { "data-top": /^1=?$/.test(cells[0]) }, cells.map((cell) => h("td", {}, cell)));
  return [scrolling(label, h("table", {}, headings(chart.headings), h("tbody", {}, chart.rows.map(row)))), aside(chart.note)];
}

function gamesEl(games, send) {
  if (!games.length) return aside(NO_GAMES);
  const row = ({ number, game, date, event }) =>
    h("tr", {}, h("td", {}, number), h("td", {}, game, aside([date, event].filter(Boolean).join(", "))),
      h("td", {}, button("Take out", () => send("remove", { number, game }), { "aria-label": `Take out game ${number}` })));
  return scrolling("Games", h("table", {}, headings(["Game", "Final totals", "Mistyped?"]), h("tbody", {}, games.map(row))));
}

/** `cards` holds the tables last drawn, so that saving one doesn't wipe what is typed at another. */
function knockoutEl(knockout, cards, send, play) {
  const card = (table, n, stage) => {
    const key = JSON.stringify([knockout.name, stage, n, table]);
    if (!cards.has(key)) cards.set(key, tableCard(table, n + 1, send, play));
    return cards.get(key);
  };
  return [
    h("div.hc-heading", {}, knockout.name, knockout.champion && `: won by ${knockout.champion}`),
    knockout.stages.map(({ title, tables }) =>
      [h("div.he-title", {}, title), h("div.hc-tables", {}, tables.map((table, n) => card(table, n, title)))]).reverse(),
    !knockout.champion && h("div.he-row", {}, button("Call off the knockout", () => send("call_off")),
      aside("Games on this screen use the bots and house rules chosen under Play.")),
  ];
}

function render({ model, el }) {
  const link = connect(model, el);
  const { send } = link;
  const state = () => model.get("state");
  const known = h("datalist", { id: `hc-${Math.random().toString(36).slice(2)}` });
  const [play, result] = [playForm(send, known.id), resultForm(send, known.id)];
  const newKnockout = drawForm(send, () => state().people);
  const [notices, brackets, where] = [h("div.hc-stack", { role: "status" }), h("div.hc-stack"), aside()];
  const panels = Object.fromEntries(Object.entries(TABS).map(([name, label]) =>
    [name, h("div.hc-stack", { role: "group", "aria-label": `${label} page` })]));
  fill(panels.play, play.el);
  fill(panels.add, result.el);
  fill(panels.knockout, newKnockout, brackets);
  const cards = new Map();
  const [copyKey, lostKey] = ["copy", "lost"].map((what) => `club:${what}:${state().file}`);
  // When Binder has lost the file, its copy is set aside, so that the next result doesn't overwrite it.
  if (!state().copy && keep.get(copyKey) && !keep.get(lostKey) && keep.set(lostKey, keep.get(copyKey))) keep.set(copyKey, "");

  // The file may have been edited in a spreadsheet since the page was drawn.
  const tabs = Object.fromEntries(Object.entries(TABS).map(([name, label]) =>
    [name, h("button", { type: "button", onclick: () => (show(name), send("refresh")) }, label)]));
  function show(chosen) {
    for (const name in TABS) {
      panels[name].hidden = name !== chosen;
      tabs[name].setAttribute("aria-pressed", name === chosen);
    }
  }

  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: async () => {
    await upload(picker.files, state().limit, send);
    picker.value = "";
  } });
  const download = (label, suffix) => button(label, () => send("download", { suffix }));
  link.root.classList.add("hc", "hc-stack");
  fill(link.root, h("div.hc-tabs", {}, Object.values(tabs)), notices, Object.values(panels), known,
    h("div.he-row", {}, button("Upload files", () => picker.click()), picker,
      download("Download results", ".csv"), download("Download for Excel", ".xlsx"), where));

  function noticesEl([{ problem, remarks, message, canUndo, question }, hasLost]) {
    const panel = (tone, ...children) => h("div.he-panel", { "data-tone": tone }, children);
    const answer = (label, word) => button(label, () => send("answer", { answer: word }));
    return [
      problem && panel("bad", problem),
      remarks.map((remark) => panel("warn", remark)),
      message && panel("info", message.split("\n").map((line) => h("p", {}, line)), canUndo && button("Undo", () => send("undo"))),
      question && panel("warn", h("p", {}, question), h("div.he-row", {},
        answer("Use it in their place", "replace"), answer("Add its new games", "add"), answer("Cancel", "cancel"))),
      hasLost && panel("good", h("p", {}, "This browser has a copy of earlier results."), h("div.he-row", {},
        button("Bring them back", bringBack, { "data-primary": true }),
        button("Forget them", () => (keep.set(lostKey, ""), draw())))),
    ];
  }

  let restoring = false;
  function bringBack() {
    restoring = true;
    upload([new File([keep.get(lostKey)], "The browser's copy")], state().limit, send);
  }

  function draw() {
    const now = state();
    const { problem, remarks, message, canUndo, question } = now;
    if (now.copy) keep.set(copyKey, now.copy);
    if (now.copy === keep.get(lostKey)) keep.set(lostKey, "");
    refill(notices, [{ problem, remarks, message, canUndo, question }, Boolean(keep.get(lostKey))], noticesEl);
    refill(known, now.people, (people) => people.map((name) => h("option", { value: name })));
    for (const name of ["ladder", "league"]) refill(panels[name], now[name], (chart) => chartEl(TABS[name], chart));
    refill(panels.games, now.games, (games) => gamesEl(games, send));
    refill(brackets, now.knockouts, (all) => all.map((knockout) => knockoutEl(knockout, cards, send, play.start)));
    newKnockout.hidden = now.knockouts.some((knockout) => !knockout.champion);
    // Under a finished knockout, so that its winner is the first thing seen.
    panels.knockout.classList.toggle("hc-reversed", now.knockouts.length > 0);
    fill(where, `Results are kept in ${now.file}. On Binder, download them before you leave.`);
  }

  link.on("accepted", ({ action }) => {
    if (restoring && !state().question) {
      if (["upload", "answer"].includes(action) && state().message) (keep.set(lostKey, ""), draw());
      restoring = false;
    }
    if (action === "add") result.load(null);
    if (action === "upload" && state().draft) (result.load(state().draft), show("add"));
    if (action === "play") setTimeout(() => el.parentElement?.lastElementChild.scrollIntoView({ block: "nearest" }), 400);
    else if (action !== "refresh") notices.scrollIntoView({ block: "nearest" });
  });
  model.on("change:state", draw);
  link.on("close", () => model.off("change:state", draw));
  show("play");
  draw();
  return link.close;
}

export default { render };
