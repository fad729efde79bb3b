// The leader's second step: result codes, typed scores and shows of hands, and who is counted.

import { button, h, richText, setAttribute } from "../ui/common.js";
import { MOST_BYTES, counted, field, folded, form, hint, readFile, submit, textBox } from "./forms.js";

const SCORES = "scores.csv";
const SHOWS = "shows-of-hands.csv";
const SEAT_NAMES = ["North", "East", "South", "West"];

function uploader(label, link, said) {
  const upload = async () => {
    const read = await Promise.allSettled([...picker.files].map(readFile));
    const files = read.flatMap(({ value }) => value ?? []);
    said.textContent = read.flatMap(({ reason }) => reason?.message ?? []).join(" ");
    files.forEach((file, place) => link.send("upload", { ...file, more: place < files.length - 1 }));
    picker.value = "";
  };
  const picker = h("input", { type: "file", multiple: true, hidden: true, onchange: upload });
  return [button(label, () => picker.click()), picker];
}

function screensPanel(link, said) {
  const pasted = h("textarea", { rows: 4, spellcheck: "false" });
  const add = () => {
    const tooBig = new Blob([pasted.value]).size > MOST_BYTES;
    said.textContent = tooBig ? "That is over 5 MB. Paste only the part with the codes." : "";
    if (!tooBig) link.send("paste", { text: pasted.value });
  };
  const el = form(add,
    field("Paste the chat", pasted, "All of it, talk included: the result codes are picked out. Pasting it again later does no harm."),
    h("div.he-row", {}, submit("Add these results"), uploader("Upload files", link, said)));
  return Object.assign(el, { clear: () => (pasted.value = "") });
}

/** Inputs over the pack's two forms and any uploaded sheets. They are built once and then updated, so that typing is never cut off. */
class CardsPanel {
  constructor(pack, link, said) {
    Object.assign(this, { pack, link, cells: [], tables: [] });
    this.grids = h("div.hw-grids");
    const another = () => {
      let number = 1;
      while (this.tables.includes(String(number))) number += 1;
      this.addTable(String(number));
    };
    const shows = pack.choices.map((choices, place) =>
      h("div.hw-show", {}, h("b", {}, `Deal ${place + 1}`), Object.entries(choices).map(([letter, cards]) =>
        h("label", {}, h("span", {}, `${letter} `, richText(cards)),
          this.cell(SHOWS, [String(place + 1), letter], 3, `Deal ${place + 1}, hands for ${letter}`)))));
    this.el = h("div.hw-stack", {},
      h("b", {}, "Scores"), hint("Type all four scores of a deal, as they were written down. Names are optional. Uploaded sheets show here too, to be corrected. Everything is saved as you go."),
      this.grids, h("div.he-row", {}, button("Add a table", another), uploader("Upload a sheet", link, said)),
      h("b", {}, "Shows of hands"), hint("Ask each deal's question from the handout, and type how many hands go up for each choice."), shows);
  }

  cell(form, key, column, label) {
    // On each key, since a box that still has the focus at a reload reports no change.
    const oninput = () => {
      input.unanswered = input.value.trim();
      this.link.send("type", { form, key, column, value: input.value });
    };
    const input = textBox({ "aria-label": label, maxlength: 30, oninput });
    this.cells.push({ form, key, column, input });
    return input;
  }

  addTable(table) {
    this.tables.push(table);
    const row = (deal, label) => h("tr", {}, h("th", { scope: "row" }, label),
      SEAT_NAMES.map((seat, place) => h("td", {}, this.cell(SCORES, [table, deal], place + 2, `Table ${table}, ${label}, ${seat}`))));
    this.grids.append(h("table.hw-grid", {},
      h("tr", {}, [`Table ${table}`, ...SEAT_NAMES].map((words) => h("th", { scope: "col" }, words))),
      row("names", "Names"), this.pack.choices.map((_, place) => row(String(place + 1), `Deal ${place + 1}`))));
  }

  update(forms, notes) {
    const used = (forms[SCORES] ?? []).filter((row) => row.slice(2).some(Boolean)).map(([table]) => table);
    for (const table of [...(this.tables.length || used.length ? [] : ["1", "2"]), ...used]) {
      if (!this.tables.includes(table)) this.addTable(table);
    }
    for (const { form, key, column, input } of this.cells) {
      const stored = forms[form]?.find((row) => row[0] === key[0] && row[1] === key[1].toLowerCase())?.[column] ?? "";
      if (input.unanswered === stored) input.unanswered = undefined;
      if (input !== document.activeElement && input.unanswered === undefined) input.value = stored;
      const place = form === SCORES ? `(table ${key[0]}, deal ${key[1]})` : `(deal ${key[0]}, choice ${key[1]})`;
      setAttribute(input, "aria-invalid", notes.some(([, words]) => words.includes(place)) && "true");
    }
  }
}

function filesEl({ added, removed }, link) {
  const act = (label, action, name) => button(label, () => link.send(action, { name }), { "aria-label": `${label} ${name}` });
  const row = (name, words, ...buttons) => h("div.he-row.hw-file", {}, h("span", {}, h("bdi", {}, name), " ", h("span.hw-hint", {}, words)), h("div.he-row", {}, buttons));
  return added.length + removed.length > 0 && [
    h("b", {}, "Files"),
    h("div.hw-files", {},
      added.map(([name, holds]) => row(name, holds, act("See", "see", name), act("Remove", "remove", name))),
      removed.map((name) => row(name, "removed, so not counted", act("Put back", "put_back", name)))),
  ];
}

function tallyEl({ people, leftOut, shows, notes }, deals, link) {
  const list = (kind) => notes.filter(([each]) => each === kind).map(([, words]) => h("li", {}, words));
  const [refused, check, repeated] = ["refused", "check", "repeated"].map(list);
  const warning = (tone, title, items) => items.length > 0 && h("div.he-panel", { "data-tone": tone }, h("div.he-title", {}, title), h("ul", { tabindex: 0 }, items));
  const toggle = (name, out) => button(out ? "×" : `Count ${name} again`, () => link.send("leave_out", { name, out }),
    out ? { "aria-label": `Leave out ${name}`, title: "Leave out" } : {});
  const parts = [people.length > 0 && counted(people.length, "player"), shows > 0 && `${counted(shows, "show")} of hands`].filter(Boolean);
  return [
    h("b", { role: "status" }, parts.length ? `Counted: ${parts.join(" and ")}` : "No results yet"),
    people.length > 0 && h("div.he-row", {}, people.map(([name, done]) =>
      h("span.hw-person", {}, h("bdi", {}, name), h("span.hw-hint", { title: "Deals finished" }, `${done}/${deals}`), toggle(name, true)))),
    leftOut.length > 0 && h("div.he-row", {}, "Left out:", leftOut.map((name) => toggle(name, false))),
    warning("bad", "Not counted", refused),
    warning("warn", "Counted, but have a look", check),
    repeated.length > 0 && folded(`${counted(repeated.length, "repeated code")}: each learner counts once`, h("ul", { tabindex: 0 }, repeated)),
  ];
}

export { CardsPanel, filesEl, screensPanel, tallyEl };
