// Progress on show. Python makes the markup, and escapes every piece of a user's text in it.

const CHANGED = "hearts-edu:progress";

/** In Lab, have a link open its notebook as a tab. Voilà follows it as it is. */
function openInLab(anchor) {
  const here = location.pathname.match(/\/(?:lab|doc)\/(?:workspaces\/[^/]+\/)?tree(\/.*)/);
  if (!here) return;
  const path = decodeURIComponent(new URL(anchor.getAttribute("href"), location.origin + here[1]).pathname.slice(1));
  anchor.dataset.commandlinkerCommand = "docmanager:open";
  anchor.dataset.commandlinkerArgs = JSON.stringify({ path });
}

function render({ model, el }) {
  const link = connect(model, el);
  const sheet = link.root.appendChild(h("div.he-progress"));
  const say = (text) => (sheet.querySelector('[role="status"]').textContent = text);
  const draw = () => (sheet.innerHTML = model.get("markup"));
  const refresh = () => link.lost || link.send("refresh");

  sheet.addEventListener("click", async ({ target }) => {
    if (target.matches("a")) openInLab(target);
    if (!target.matches("[data-copy]")) return;
    const box = target.nextElementSibling;
    box.select();
    say((await copyText(box.value)) ? "Copied. Keep it in a note, or email it to yourself." : "Press Ctrl+C to copy it.");
  });
  sheet.addEventListener("submit", (event) => {
    event.preventDefault();
    link.send("paste", { code: event.target.elements.code.value });
  });
  link.on("pasted", ({ text }) => (say(text), window.dispatchEvent(new Event(CHANGED))));

  // Other notebooks have kernels of their own, so look again whenever the learner comes back to this one.
  const sight = new IntersectionObserver(([entry]) => entry.isIntersecting && refresh());
  sight.observe(sheet);
  for (const name of ["focus", CHANGED]) window.addEventListener(name, refresh);
  model.on("change:markup", draw);
  link.on("close", () => {
    sight.disconnect();
    for (const name of ["focus", CHANGED]) window.removeEventListener(name, refresh);
    model.off("change:markup", draw);
  });
  draw();
  return link.close;
}

export default { render };
