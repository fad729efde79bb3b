// Progress on show. Python makes the markup, and escapes every piece of a user's text in it.

import { copyText, h, keep } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { openInLab } from "../ui/notebook_link";
import { refreshOnReturn } from "../ui/returning";

function render({ model, el }) {
  const link = connect(model, el);
  const sheet = link.root.appendChild(h("div.he-progress"));
  const say = (text) => (sheet.querySelector('[role="status"]').textContent = text);
  const box = () => sheet.querySelector('[name="code"]');
  const draw = () => {
    const typed = box()?.value;
    sheet.innerHTML = model.get("markup");
    if (typed) box().value = typed;
    for (const anchor of sheet.querySelectorAll("a")) openInLab(model, anchor);
  };

  sheet.addEventListener("click", async ({ target, detail }) => {
    if (target.dataset.action && detail < 2) link.send(target.dataset.action);
    if (!target.matches("[data-copy]")) return;
    const code = target.nextElementSibling;
    code.select();
    say((await copyText(code.value)) ? "Copied. Keep it in a note, or email it to yourself." : "Press Ctrl+C to copy it.");
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    say("");
    link.send("paste", { code: box().value });
  });
  link.on("acted", ({ action, text }) => {
    say(text);
    if (action === "paste") box().value = "";
    (action === "paste" ? box() : sheet.querySelector("[data-action]")).focus();
    // The browser tells only other pages, and Lab's notebooks all share this one.
    window.dispatchEvent(new StorageEvent("storage", { key: keep.prefix + model.get("mirror_key") }));
  });

  const stopRefreshing = refreshOnReturn(link, sheet);
  model.on("change:markup", draw);
  link.on("close", () => {
    stopRefreshing();
    model.off("change:markup", draw);
  });
  draw();
  return link.close;
}

export default { render };
