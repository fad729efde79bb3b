// Small parts of forms, for the learner's and the leader's widgets.

import { button, copyText, fill, h } from "../ui/common.js";

// Jupyter closes a connection that is sent a message of over 10 MB.
const MOST_BYTES = 5_000_000;

const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const primary = (label, action) => button(label, action, { "data-primary": true });
const submit = (label) => h("button.he-button", { type: "submit", "data-primary": true }, label);
const textBox = (attributes = {}) => h("input", { type: "text", autocomplete: "off", spellcheck: "false", ...attributes });
const hint = (...words) => h("p.hw-hint", {}, words);
const folded = (summary, ...parts) => h("details.hw-fold", {}, h("summary", {}, summary), h("div.hw-stack", {}, parts));

function field(label, control, help) {
  return h("div", {}, h("label.hw-field", {}, h("b", {}, label), control), help && hint(help));
}

function tick(label, attributes = {}) {
  const box = h("input", { type: "checkbox", ...attributes });
  return Object.assign(h("label.hw-tick", {}, box, h("span", {}, label)), { box });
}

function menu(options, attributes = {}) {
  return h("select", attributes, options.map(([value, label]) => h("option", { value }, label)));
}

function form(onSubmit, ...parts) {
  return h("form.hw-stack", { onsubmit: (event) => (event.preventDefault(), onSubmit()) }, parts);
}

/** A code, and a button that copies it. Where the browser won't, the code is selected instead. */
function copyable(label, code, ...moreButtons) {
  const text = h("code.hw-code", {}, code);
  const said = h("span.hw-hint", { role: "status" });
  const copy = async () => {
    getSelection().selectAllChildren(text);
    const copied = (await copyText(code)) || document.execCommand("copy");
    said.textContent = copied ? "Copied. Paste it into your message." : "It is selected. Press Ctrl+C, or ⌘C, to copy it.";
  };
  return h("div.hw-stack", {}, text, h("div.he-row", {}, primary(label, copy), moreButtons, said));
}

/** Words such as "Copied" are about the last thing done, so the next click or an error takes them away. */
function clearOldWords(link) {
  const clear = () => link.root.querySelectorAll("span[role=status]").forEach((said) => fill(said));
  link.root.addEventListener("click", clear, true);
  link.on("error", clear);
}

function readFile(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MOST_BYTES) return reject(new Error(`${file.name} is over 5 MB, which is too big to send.`));
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, content: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} can't be read.`));
    reader.readAsDataURL(file);
  });
}

export { MOST_BYTES, clearOldWords, copyable, counted, field, folded, form, hint, menu, primary, readFile, submit, textBox, tick };
