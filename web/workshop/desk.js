// The learner's form and result code. The browser keeps each seat, so that neither needs the kernel to last.

import { button, fill, h, keep, saveFile, setAttribute } from "../ui/common.js";
import { connect } from "../ui/link.js";
import { clearOldWords, copyable, counted, field, folded, form, hint, submit, textBox } from "./forms.js";

const SEATS_KEPT = 40;
const SAME_DAY_MS = 12 * 3600_000;

const keptSeats = () => keep.get("workshop:seats", []);
const belongsHere = (seat, preset) => !preset || preset === seat.code || preset === seat.preset;

function keepSeat(seat) {
  // An older tab must not put its shorter result in the place of a longer one.
  const kept = keptSeats().find((each) => each.ticket === seat.ticket && each.code === seat.code);
  if (kept?.done > seat.done) seat = { ...seat, result: kept.result, done: kept.done };
  const others = keptSeats().filter((each) => each.ticket !== seat.ticket);
  keep.set("workshop:current", seat.ticket);
  return keep.set("workshop:seats", [{ ...seat, at: Date.now() }, ...others].slice(0, SEATS_KEPT));
}

function joinForm(preset, join) {
  const name = textBox({ maxlength: 30, autocomplete: "nickname" });
  const code = textBox({ value: preset, placeholder: "PACK1-", autocapitalize: "characters" });
  const result = h("textarea", { rows: 3, spellcheck: "false", placeholder: "RESULT1-" });
  const codeField = field("Workshop code", code, "Your leader has it. Small letters work too.");
  const earlier = keptSeats().filter((seat) => belongsHere(seat, preset)).slice(0, 4);
  return h("div.hw-card.hw-narrow", {},
    form(() => join({ name: name.value, code: code.value, result: result.value }),
      field("Your name", name, "The room may see it. Add an initial if someone shares it."),
      preset ? folded("Join another workshop", codeField) : codeField,
      h("div", {}, submit("Join")),
      folded("Moved to another computer?", field("Your last result code", result, "Paste it here, and you go on from your last finished deal."))),
    earlier.length > 0 && h("div.hw-stack", {}, h("b", {}, "Played on this computer before"),
      earlier.map((seat) => h("div.he-row", {}, button(`Go on as ${seat.name}`, () => join(seat)),
        h("span.hw-hint", {}, `${seat.title} (${seat.code.slice(0, 14)}): ${seat.done} of ${seat.count} deals`)))));
}

function anotherWorkshop(seat, join) {
  const code = textBox({ placeholder: "PACK1-", autocapitalize: "characters" });
  const fold = folded("Join another workshop", form(() => join({ name: seat.name, code: code.value }),
    field("Workshop code", code, "This browser keeps your play in this one too."), h("div", {}, submit("Join"))));
  return Object.assign(fold, { open: seat.done === seat.count });
}

function resultCard(seat, link, join) {
  const newName = textBox({ value: seat.name, maxlength: 30, "aria-label": "Your name" });
  const renaming = h("div", { hidden: true }, form(() => link.send("rename", { name: newName.value }), h("div.he-row", {}, newName, submit("Save"))));
  const leave = () => (keep.set("workshop:current", null), link.send("leave"));
  const save = () => saveFile(seat.file, `Hearts workshop result\r\n${seat.result}\r\n`);
  return h("div.hw-card.hw-result", {},
    seat.result
      ? [
          h("h2", {}, `Your result code: ${seat.done} of ${counted(seat.count, "deal")}`),
          h("p", {}, "When your leader asks, copy this and send it, in the chat for example. It holds every deal that you have finished."),
          copyable("Copy result code", seat.result, button("Save as a file", save)),
        ]
      : h("p", {}, "When you have finished a deal, your result code appears here."),
    h("div.he-row", {},
      h("span.hw-hint", {}, "Playing as ", h("b", {}, h("bdi", {}, seat.name)), `. If names are hidden, you are ${seat.alias}.`),
      h("span.he-row", {}, button("Change name", () => ((renaming.hidden = false), newName.focus())), button("Not you?", leave))),
    renaming,
    anotherWorkshop(seat, join),
    !link.kept && hint("This browser can't keep your play, so copy your code after each deal."));
}

function render({ model, el }) {
  const link = connect(model, el);
  clearOldWords(link);
  const preset = model.get("preset");
  const join = ({ name, code, result }) => link.send("join", { name, code, result, kept: keptSeats() });
  const draw = () => {
    const seat = model.get("seat");
    link.kept = Boolean(seat) && keepSeat(seat);
    // The table above says so too, when the kernel has gone.
    setAttribute(link.frame, "data-seated", Boolean(seat));
    fill(link.root, seat ? resultCard(seat, link, join) : joinForm(preset, join));
  };
  model.on("change:seat", draw);
  link.on("close", () => model.off("change:seat", draw));
  draw();

  const last = keptSeats().find((seat) => seat.ticket === keep.get("workshop:current"));
  if (!model.get("seat") && last && Date.now() - last.at < SAME_DAY_MS && belongsHere(last, preset)) join(last);
  return link.close;
}

export default { render };
