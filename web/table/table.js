// One view of a table. It draws scenes and reports clicks; the rules are all in Python.

import { button, h, keep, refill, richText, setAttribute, spoken } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { DRAWERS, panelEl, pythonButton } from "./drawers.js";
import { Felt, cardText } from "./felt.js";
import { Hand } from "./hand.js";
import { PACES, Pacer } from "./motion.js";
import { Saves, describeSave, resumeLabel } from "./saves.js";

const THINKING_MS = 700;

/** Scroll as little as will do, but to the first line of something taller than the screen. */
const bringIntoView = (element) => element.scrollIntoView({ block: element.offsetHeight > innerHeight * 0.8 ? "start" : "nearest" });

class TableView {
  constructor(model, el) {
    this.model = model;
    this.link = connect(model, el);
    this.prefs = keep.get("prefs", {});
    this.drawer = null;
    this.sentAt = null; // the step of a move that the kernel hasn't finished with
    this.lastMove = null;
    this.offering = true;
    this.hand = new Hand((code, event) => this.choose(code, event));
    this.felt = new Felt(this.hand, (action) => this.onward(action));
    this.pacer = new Pacer((scene) => this.draw(scene), () => PACES[this.speed]);
    this.saves = new Saves(this.link, () => this.scene && (this.draw(null), this.resumeUnasked()));
    for (const name of ["offer", "above", "panels", "drawerEl", "ownTools", "addedTools"]) this[name] = h("div.he-part");
    this.voice = h("div.he-unseen", { role: "log", "aria-live": "polite", "aria-label": "Play so far" });
    this.side = h("div.he-side", {}, h("div.he-above", {}, this.offer, this.above), h("div.he-below", {}, this.panels, this.drawerEl));
    this.el = h("div.he-table", { role: "group", "aria-label": "Hearts table", onkeydown: (e) => this.key(e) },
      h("div.he-main", {}, this.felt.el, h("div.he-tools.he-row", {}, this.addedTools, this.ownTools)), this.side, this.voice);
    this.link.root.append(this.el);
    // Captured, so that the click which catches the felt up can't also play a card.
    this.felt.el.addEventListener("click", (event) => this.catchUp(event), true);

    const current = () => ({ ...model.get("scene"), save: model.get("save") });
    const arrive = () => (this.saves.record(current()), this.pacer.add(current()));
    const reprefer = () => ((this.prefs = keep.get("prefs", this.prefs)), this.draw(null));
    model.on("change:scene", arrive);
    window.addEventListener("hearts-edu:prefs", reprefer);
    window.addEventListener("storage", reprefer); // another tab has kept a setting or a move
    this.link.on("done", () => (this.sentAt = null));
    this.link.on("code", ({ code }) => this.gotCode?.(code));
    this.link.on("close", () => {
      model.off("change:scene", arrive);
      window.removeEventListener("hearts-edu:prefs", reprefer);
      window.removeEventListener("storage", reprefer);
      this.pacer.stop();
      this.saves.close();
      this.hand.resizing.disconnect();
      clearTimeout(this.thinking);
    });

    const first = current();
    this.saves.record(first);
    this.draw({ ...first, event: { kind: "still" } });
    this.resumeUnasked();
    if (first.thinking) this.link.send("shown");
  }

  resumeUnasked() {
    const [kept] = this.saves.waiting;
    if (!kept || !this.scene.save.auto || !this.offering || this.link.lost) return;
    this.offering = false;
    this.resume(kept);
  }

  /** Play from another tab that this one must take up before it moves. */
  get newer() {
    return this.saves.newer ?? (this.scene.save?.auto && this.offering ? this.saves.waiting[0] : null);
  }

  /** Whether play has moved on elsewhere. If so, the table shows that it has. */
  isBehind() {
    if (!this.newer) return false;
    this.draw(null);
    bringIntoView(this.offer.firstChild);
    return true;
  }

  get speed() {
    const speed = this.saves.speed ?? this.scene?.speed ?? this.prefs.speed;
    return speed in PACES ? speed : "normal";
  }

  get live() {
    return this.pacer.queue.every((scene) => scene.step === this.scene.step);
  }

  prefer(name, value) {
    if (name === "speed") this.saves.keepSpeed(value);
    this.prefs[name] = value;
    keep.set("prefs", this.prefs);
    window.dispatchEvent(new Event("hearts-edu:prefs"));
    this.pacer.pump();
  }

  /** Send a move on the position that is showing. A second one waits for the kernel's answer to the first. */
  move(action, data = {}) {
    if (!this.live) return this.pacer.hurry();
    if (this.isBehind() || (this.sentAt === this.scene.step && !this.link.lost)) return;
    this.lastMove = { action, step: this.scene.step };
    this.sentAt = this.scene.step;
    this.link.send(action, { ...data, step: this.scene.step });
  }

  /** Send a request that is about the newest position, however far behind the felt is. */
  send(action, data = {}) {
    if (action === "undo" && this.isBehind()) return;
    if (["undo", "new_game", "open", "resume"].includes(action)) this.pacer.skip();
    this.link.send(action, { ...data, step: this.model.get("scene").step });
  }

  resume(entry) {
    const { saved, id, speed } = this.saves.find(entry.id) ?? entry;
    this.saves.speed = speed ?? this.saves.speed;
    this.send("resume", { saved, id });
    this.openDrawer(null);
  }

  catchUp(event) {
    if (this.live) return;
    event.stopPropagation();
    if (event.detail < 2 || (this.pacer.waiting && event.detail > 2)) this.pacer.hurry();
  }

  choose(code, event) {
    const { awaits, confirm, legal } = this.scene;
    const { selected } = this.hand;
    const repeat = event.detail > 1 && (code === this.lastChosen || (awaits === "play" && !confirm && this.chosenAt !== this.scene.step));
    [this.lastChosen, this.chosenAt] = [code, this.scene.step];
    if (repeat || !["pass", "play"].includes(awaits) || this.isBehind()) return;
    if (awaits === "play" && (!confirm || (legal && !legal.includes(code)))) return this.move("play", { cards: [code] });
    this.nudge = "";
    if (!selected.delete(code)) {
      if (awaits === "play") selected.clear();
      if (selected.size < 3) selected.add(code);
      else this.nudge = "You have chosen three. Click one of them to put it back.";
    }
    this.scene = { ...this.scene, refusal: "" };
    this.draw(null);
  }

  onward(action) {
    if (action === "new_game") this.openDrawer("new_game");
    else if (action === "replay") this.send("replay", { deal: this.scene.sheet.rows.length - 1 });
    else if (action === "chart") this.send("chart");
    else this.move(action);
  }

  key(event) {
    if (event.key !== "Escape" || !this.drawer) return;
    const opener = this.ownTools.querySelector('[aria-expanded="true"]');
    this.openDrawer(null);
    opener?.focus();
  }

  openDrawer(name) {
    this.drawer = name;
    this.draw(null);
    if (!name) return;
    this.drawerEl.firstChild.focus({ preventScroll: true });
    this.drawerEl.firstChild.scrollIntoView({ block: "nearest" });
  }

  /** Draw a new scene, or with null the same one again. */
  draw(fresh) {
    const hadFocus = this.el.contains(document.activeElement);
    const before = this.scene;
    const scene = (this.scene = fresh ?? before);
    const moved = scene.step !== before?.step;
    setAttribute(this.link.frame, "data-four-colours", Boolean(this.prefs.fourColours));
    setAttribute(this.el, "data-large", Boolean(this.prefs.large));
    const showPoints = this.prefs.display !== "advanced";
    this.felt.draw(scene, { live: this.live, showPoints, flight: fresh && PACES[this.speed].fly });
    if (moved) {
      this.nudge = "";
      this.hand.selected.clear();
      this.hand.draw(scene, this.live);
    }
    this.offering &&= !scene.touched;
    this.drawOffer(scene);
    this.drawStatus(scene);
    this.drawTools(scene);
    this.drawSide(scene);
    const awaits = this.pacer.waiting ? "click" : this.live ? (scene.result ? "onward" : scene.awaits) : null;
    setAttribute(this.el, "data-awaits", awaits);
    this.el.dataset.step = scene.step;
    if (fresh && before) (this.announce(scene, before), this.showAnswer(scene, before));
    this.keepFocus(hadFocus);
  }

  /** On a phone, the panel that answers a move or a button may be off the screen. */
  showAnswer(scene, before) {
    const { top, bottom } = this.el.getBoundingClientRect();
    if (!this.lastMove || bottom <= 0 || top >= innerHeight) return;
    const pressed = this.lastMove.action === "press" && this.lastMove.step === scene.step;
    const news = scene.panels.filter(({ title, text }) => !before.panels.some((old) => old.title === title && old.text === text));
    const panel = news.find(({ above }) => above) ?? (pressed && news[0]);
    if (panel) bringIntoView(this.side.querySelector(`[data-slot="${CSS.escape(panel.slot)}"]`));
  }

  /** A control that vanishes under the keyboard hands its focus to whatever is to be done next. */
  keepFocus(hadFocus) {
    const parked = document.activeElement === this.felt.el;
    if (!parked && (!hadFocus || this.el.contains(document.activeElement))) return;
    const next = this.el.querySelector(".he-felt [data-primary]:not([aria-disabled]), .he-part .he-panel [data-primary]");
    this.felt.el.tabIndex = -1;
    (next ?? this.hand.el.querySelector('[tabindex="0"]') ?? this.felt.el).focus({ preventScroll: true });
  }

  drawStatus(scene) {
    const say = (words) => refill(this.felt.words, words, richText);
    say(this.newer ? "Play has moved on in another tab." : this.nudge || scene.refusal || scene.status);
    setAttribute(this.felt.words, "data-refusal", Boolean(this.nudge || scene.refusal));
    clearTimeout(this.thinking);
    if (scene.thinking) this.thinking = setTimeout(() => this.pacer.idle && say(scene.thinking), THINKING_MS);

    const chosen = scene.hand.filter((code) => this.hand.selected.has(code));
    const awaits = this.pacer.waiting ? "click" : this.live && scene.awaits;
    const primary = (label, action, ready = true) =>
      button(richText(label), () => ready && action(), { "data-primary": true, "aria-disabled": !ready && "true" });
    refill(this.felt.actions, [awaits, chosen, scene.mover, scene.passing], () => {
      if (awaits === "click") return primary("Next trick", () => this.pacer.hurry());
      if (awaits === "uncover") return primary(`I'm ${scene.mover}: show my cards`, () => this.move("uncover"));
      if (awaits === "pass") return primary(`Pass ${scene.passing}`, () => this.move("pass", { cards: chosen }), chosen.length === 3);
      if (awaits === "moon") {
        const choice = (label, word) => primary(label, () => this.move("moon", { choice: word }));
        return [choice("Add 26 to the others", "add"), choice("Take 26 off my total", "subtract")];
      }
      if (awaits !== "play" || !scene.confirm) return [];
      return primary(chosen.length ? `Play ${cardText(chosen[0])}` : "Play", () => this.move("play", { cards: chosen }), chosen.length > 0);
    });
  }

  drawTools(scene) {
    const press = (label) => this.move("press", { label });
    // Redrawn in place, so that a button keeps the focus while it is greyed out and back.
    refill(this.addedTools, scene.tools.map((tool) => tool.label), () =>
      scene.tools.map((tool) => pythonButton({ ...tool, live: true }, press)));
    scene.tools.forEach((tool, n) => setAttribute(this.addedTools.children[n], "aria-disabled", !(tool.live && this.live) && "true"));
    refill(this.ownTools, scene.hidden, () => [
      !scene.hidden.includes("undo") &&
        button("Undo", () => this.model.get("scene").canUndo && this.send("undo"), { "data-tool": "undo" }),
      Object.entries(DRAWERS).filter(([name]) => !scene.hidden.includes(name)).map(([name, { label }]) =>
        button(label, () => this.openDrawer(this.drawer === name ? null : name), { "data-tool": name })),
    ]);
    for (const tool of this.ownTools.children) {
      const name = tool.dataset.tool;
      if (name === "undo") setAttribute(tool, "aria-disabled", !scene.canUndo && "true");
      else tool.setAttribute("aria-expanded", this.drawer === name);
    }
  }

  drawSide(scene) {
    for (const [holder, above] of [[this.above, true], [this.panels, false]]) {
      const panels = scene.panels.filter((panel) => panel.above === above);
      while (holder.children.length > panels.length) holder.lastChild.remove();
      panels.forEach((panel, n) =>
        refill(holder.children[n] ?? holder.appendChild(h("div.he-part")), panel, () =>
          panelEl(panel, (label) => this.move("press", { label }))));
    }
    const drawer = DRAWERS[this.drawer];
    const needs = drawer?.needs(scene);
    refill(this.drawerEl, drawer && [this.drawer, needs], () =>
      h("div.he-panel.he-drawer", { role: "group", "aria-label": drawer.label, tabindex: -1 },
        h("div.he-title", {}, drawer.label, button("×", () => this.openDrawer(null), { "aria-label": "Close" })),
        drawer.build(needs, this)));
  }

  drawOffer(scene) {
    const { newer } = this;
    setAttribute(this.el, "data-behind", Boolean(newer));
    const resume = (entry, label) => button(label, () => this.resume(entry), { "data-primary": true });
    if (newer) {
      return refill(this.offer, newer.id, () =>
        h("div.he-panel", { "data-tone": "warn", role: "alert" },
          h("p", {}, h("b", {}, "Play has moved on in another tab. "), "Nothing is lost. Catch up to go on here, or close this tab."),
          h("div.he-row", {}, resume(newer, "Catch up"))));
    }
    // The newest save, and if that is finished, the newest that isn't.
    const waiting = this.offering && !scene.save?.auto ? this.saves.waiting : [];
    const offered = new Set([waiting[0], waiting.find(({ done }) => !done)].filter(Boolean));
    refill(this.offer, [...offered], (entries) => entries.map((entry) =>
      h("div.he-panel", { "data-tone": "good" },
        h("p", {}, h("b", {}, entry.done ? "Your last result is kept. " : "Go on where you left off? "), describeSave(entry)),
        h("div.he-row", {}, resume(entry, resumeLabel(entry)),
          button("Forget it", () => (this.saves.forget(entry.id), (this.offering = entries.length > 1), this.draw(null)))))));
  }

  announce(scene, before) {
    const old = before.panels.map((panel) => panel.text);
    const lines = [
      scene.news,
      scene.broken && before.broken === false && "Hearts are broken.",
      scene.refusal || (scene.step !== before.step && scene.status !== scene.news && scene.status !== before.status && scene.status),
      scene.result && !before.result && `${scene.result.headline} ${scene.result.note}`,
      ...scene.panels.filter((panel) => !old.includes(panel.text)).map((panel) => `${panel.title} ${panel.text}`),
    ];
    for (const line of lines.filter(Boolean)) this.voice.append(h("div", {}, spoken(line)));
    while (this.voice.children.length > 12) this.voice.firstChild.remove();
  }
}

export default { render: ({ model, el }) => new TableView(model, el).link.close };
