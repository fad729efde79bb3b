// The leader's three steps: prepare, collect and debrief.

import { button, h, keep, refill } from "../ui/common.js";
import { connect, openPage } from "../ui/link.js";
import { CardsPanel, filesEl, screensPanel, tallyEl } from "./collect.js";
import { clearOldWords, hint, menu, primary, tick } from "./forms.js";
import { packCard, packForm } from "./prepare.js";

class LeaderView {
  constructor(model, el) {
    Object.assign(this, { model, link: connect(model, el), tabs: [] });
    const draw = () => this.draw();
    model.on("change:state", draw);
    this.link.on("close", () => model.off("change:state", draw));
    this.link.on("pasted", () => this.screens.clear());
    this.link.on("replaced", ({ text }) => this.said.append(` ${text}`));
    clearOldWords(this.link);
    this.link.on("tab", ({ title }, [page]) => this.fillTab(title, page));
    this.link.on("error", () => this.tabs.splice(0).forEach((tab) => tab?.close()));
    const last = keep.get("workshop:pack");
    this.draw();
    const { pack, packs } = model.get("state");
    if (!pack && packs.includes(last)) this.link.send("open", { name: last });
  }

  /** A browser opens a tab only during a click, so it is opened now and filled when the page comes. */
  inTab(action, data) {
    if (!this.link.lost) {
      const tab = window.open();
      if (tab) tab.document.body.textContent = "Getting the page ready…";
      this.tabs.push(tab);
    }
    this.link.send(action, data);
  }

  fillTab(title, page) {
    const tab = this.tabs.shift();
    if (tab) tab.location = URL.createObjectURL(new Blob([page], { type: "text/html" }));
    else openPage(this.link.frame, title, page);
  }

  draw() {
    const { pack, packs, tally, forms, files } = this.model.get("state");
    if (pack) keep.set("workshop:pack", pack.name);
    refill(this.link.root, [pack, packs], () => this.steps(pack, packs));
    if (!pack) return;
    refill(this.tally, tally, () => tallyEl(tally, pack.choices.length, this.link));
    refill(this.files, files, () => filesEl(files, this.link));
    this.cards.update(forms, tally.notes);
  }

  steps(pack, packs) {
    const { link } = this;
    const step = (title, ...parts) => h("section.hw-card", {}, h("h2", {}, title), parts);
    const open = (name) => (keep.set("workshop:pack", name), link.send("open", { name }));
    const chooser = menu([["", "A new pack"], ...packs.map((name) => [name, name])], { onchange: () => open(chooser.value) });
    chooser.value = pack?.name ?? "";
    const first = step("1. Prepare",
      packs.length > 0 && h("div.he-row", {}, h("label.he-row", {}, h("b", {}, "Pack"), chooser), pack && button("Make another", () => open(""))),
      pack ? packCard(pack, this) : packForm(this.model.get("choices"), packs, (fields) => link.send("make", fields)));
    if (!pack) return [first, step("2. Collect the results", hint("Make a pack first.")), step("3. Debrief", hint("Make a pack first."))];

    this.said = h("span.hw-hint", { role: "status" });
    this.screens = screensPanel(link, this.said);
    this.cards = new CardsPanel(pack, link, this.said);
    this.files = h("div.hw-stack");
    this.tally = h("div.hw-stack");
    const ways = [["Played on screens", this.screens], ["Played with real cards", this.cards.el]];
    const show = (chosen) => {
      keep.set("workshop:way", chosen);
      ways.forEach(([, panel], place) => {
        panel.hidden = place !== chosen;
        switches[place].setAttribute("aria-pressed", place === chosen);
      });
    };
    const switches = ways.map(([label], place) => button(label, () => show(place)));
    show(keep.get("workshop:way", 0));

    const hide = tick("Hide names. Learners see their own number under their table.", {
      checked: keep.get("workshop:hide", false), onchange: () => keep.set("workshop:hide", hide.box.checked) });
    const download = (label, name) => button(label, () => link.send("export", { name, hide: hide.box.checked }));
    return [
      first,
      step("2. Collect the results", h("div.he-row.hw-switches", {}, switches), ways.map(([, panel]) => panel), this.said, this.tally, this.files),
      step("3. Debrief", hide,
        h("div.he-row", {}, primary("Open the debrief", () => this.inTab("debrief", { hide: hide.box.checked })),
          h("span.hw-hint", {}, "It opens in a new tab, for the projector. Open it again when more results are in.")),
        h("div.he-row", {}, "Download:", download("The debrief (HTML)", "debrief.html"),
          download("Standings (CSV)", "standings.csv"), download("Decisions (CSV)", "decisions.csv"))),
    ];
  }
}

export default { render: ({ model, el }) => new LeaderView(model, el).link.close };
