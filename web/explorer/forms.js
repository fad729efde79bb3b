// Small pieces of form that the explorer's widgets share.

import { button, copyText, fill, h, richText } from "../ui/common.js";
import { SEAT_ORDER } from "./board.js";

const field = (label, input) => h("label.hx-field", {}, h("span", {}, label), input);

/** A menu of [value, text] pairs. */
function menu(options, value, attributes = {}) {
  const select = h("select", attributes, options.map(([key, text]) => h("option", { value: key }, text)));
  select.value = value ?? "";
  return select;
}

const textBox = (name, value, attributes = {}) =>
  h("input", { type: "text", name, value: value ?? "", autocomplete: "off", spellcheck: "false", ...attributes });

/** A form whose button, or Enter, passes its named fields to `done`. */
function form(label, done, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    const fields = [...event.target.elements].filter((input) => input.name);
    done(Object.fromEntries(fields.map((input) => [input.name, input.type === "checkbox" ? input.checked : input.value])));
  };
  const submit = h("button.he-button", { type: "submit", "data-primary": true }, label);
  return h("form.hx-form", { onsubmit }, children, h("div", {}, submit));
}

const group = (title, ...children) => h("fieldset", {}, h("legend", {}, title), children);
const aside = (text) => h("p.hx-aside", {}, richText(text));

/** The coach's answer, which Python has already made safe. */
function adviceEl(html) {
  const panel = h("div.he-panel");
  panel.innerHTML = html;
  return panel;
}

/** A note that shows while Python is slow over a click, as with a big file or the coach's first answer. */
function busyEl(link) {
  const note = h("div.hx-busy", { role: "status" });
  let timer;
  link.on("heard", () => (timer ??= setTimeout(() => fill(note, "Working…"), 400)));
  link.on("done", () => {
    clearTimeout(timer);
    timer = null;
    fill(note);
  });
  return note;
}

/** Draw now and whenever the state changes. Returns what `render` must: the way to stop. */
function follow(model, link, draw) {
  model.on("change:state", draw);
  draw();
  return () => {
    model.off("change:state", draw);
    link.close();
  };
}

function rulesFields({ switches, choices, target }) {
  return group(
    "House rules",
    switches.map(([name, label, checked]) => h("label.hx-check", {}, h("input", { type: "checkbox", name, checked }), label)),
    h("div.he-row", {},
      choices.map(([name, label, options, value]) => field(label, menu(options, value, { name }))),
      field("The game ends at", textBox("target", target, { size: 4, inputmode: "numeric" }))),
  );
}

const totalsFields = (totals, names) =>
  group("Totals before this deal", h("div.he-row", {},
    SEAT_ORDER.map((seat) => field(names[seat], textBox(`total_${seat}`, totals?.[seat], { size: 4 })))));

const PASS_WAYS = [["left", "Left"], ["right", "Right"], ["across", "Across"], ["hold", "Hold: no pass"]];

/** A button that copies `text()`. It also shows the text, since not every browser lets a page copy. */
function copier(label, text) {
  const result = h("span.hx-copied", { role: "status" });
  const copy = async () => {
    const value = text();
    const box = h(value.includes("\n") ? "textarea" : "input", { type: "text", readonly: true, "aria-label": label, rows: 5 });
    box.value = value;
    const copied = await copyText(value);
    fill(result, box, copied ? "Copied." : "Copy it from this box.");
    if (!copied) box.select();
  };
  return [button(label, copy), result];
}

export { PASS_WAYS, adviceEl, aside, busyEl, copier, field, follow, form, group, menu, rulesFields, textBox, totalsFields };
