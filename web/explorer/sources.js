// The ways to get a deal into the explorer.

import { base64Of, button, h, keep, richText } from "../ui/common.js";
import { PASS_WAYS, aside, field, form, menu, textBox } from "./forms.js";

// Jupyter closes a connection that is sent a message of over 10 MB.
const PIECE = 2_000_000;

async function upload(file, limit, send) {
  if (!file) return;
  const about = { name: file.name, size: file.size };
  // Python words the refusal, and needs only the size for that.
  if (file.size > limit) return send("upload", { ...about, at: 0, piece: "" });
  try {
    for (let at = 0; at === 0 || at < file.size; at += PIECE) {
      send("upload", { ...about, at, piece: await base64Of(file.slice(at, at + PIECE)) });
    }
  } catch {
    send("unreadable", about);
  }
}

function sourcesEl(state, send) {
  const picker = h("input", { type: "file", hidden: true, onchange: async () => {
    await upload(picker.files[0], state.limit, send);
    picker.value = "";
  } });
  const examples = menu([["", "Pick an example…"], ...state.examples], "", { "aria-label": "Examples", onchange: () => {
    if (examples.value) send("example", { name: examples.value });
    examples.value = "";
  } });
  const opener = (label, panel) =>
    button(label, () => send("panel", { panel }), { "data-panel": panel, "aria-expanded": "false" });
  return h("div.he-row", {}, button("Upload a file", () => picker.click(), { "data-primary": true }), picker,
    opener("Paste", "paste"), examples, opener("Deal to order", "order"), opener("From one seat", "seat"));
}

function pastePanel(limit, send) {
  const hint = "Ann  Bo  Cy  Di\n4    13  9   0\n0    5   3   18";
  // What is typed here exists nowhere else, so the browser keeps it in case the kernel ends.
  const open = ({ text }) => {
    keep.set("pasted", text.length < 50_000 ? text : "");
    upload(new File([text], ""), limit, send);
  };
  return form("Open", open,
    field("Paste a share code, a deal, or rows from a spreadsheet. Or type a score sheet, with a row for each deal.",
      h("textarea", { name: "text", rows: 6, spellcheck: "false", placeholder: hint }, keep.get("pasted", ""))));
}

function orderPanel(state, send) {
  const wish = textBox("wish", state.wishes[0], { class: "hx-wide" });
  return form("Deal", (fields) => send("order", fields),
    field("Say what the hands should hold", wish),
    h("div.he-row", {}, "Or try:", state.wishes.slice(1).map((text) => button(text, () => (wish.value = text)))),
    h("div.he-row", {},
      field("Pass", menu(PASS_WAYS, "hold", { name: "passing" })),
      field("How many deals", textBox("count", 1, { size: 5, inputmode: "numeric" })),
      field("Seed", textBox("seed", 1, { size: 5, inputmode: "numeric" }))),
    h("label.hx-check", {}, h("input", { type: "checkbox", name: "played" }), "Have bots play them out"),
    aside("The same seed gives the same deals. Change it for others."));
}

/** What the reader couldn't settle alone: the ways to read a file, or the house rules that it needs. */
function questionEl(question, send) {
  return h("div.he-panel", { "data-tone": "warn", role: "alert" }, h("p", {}, richText(question.text)),
    h("div.he-row", {}, question.answers.map((label, answer) => button(label, () => send("answer", { answer }))),
      button("Cancel", () => send("answer", { answer: null }))));
}

export { orderPanel, pastePanel, questionEl, sourcesEl, upload };
