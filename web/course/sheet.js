// Progress on show. Python makes the markup, and escapes every piece of a user's text in it.

import { copyText, h, keep } from "../ui/common.js";
import { connect } from "../ui/link.js";

/** In Lab, have a link open its notebook as a tab, as a text cell's link does. Voilà follows it as it is. */
async function openInLab(model, anchor) {
  const { resolver, linkHandler } = model.widget_manager?.rendermime ?? {};
  if (!resolver || !linkHandler) return;
  linkHandler.handleLink(anchor, decodeURIComponent(await resolver.resolveUrl(anchor.getAttribute("href"))));
}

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
  const refresh = () => link.lost || link.send("refresh");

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

  // Other notebooks have kernels of their own, so look again whenever the learner comes back to this one.
  const sight = new IntersectionObserver(([entry]) => entry.isIntersecting && refresh());
  sight.observe(sheet);
  window.addEventListener("focus", refresh);
  model.on("change:markup", draw);
  link.on("close", () => {
    sight.disconnect();
    window.removeEventListener("focus", refresh);
    model.off("change:markup", draw);
  });
  draw();
  return link.close;
}

export default { render };
