// The leader's first step: the form for a new pack, and what a pack holds.

import { button, h, richText } from "../ui/common.js";
import { copyable, counted, field, folded, form, hint, menu, readFile, submit, textBox, tick } from "./forms.js";

const lengthOf = (minutes) => (minutes > 120 ? `${Math.round(minutes / 30) / 2} hours` : `${minutes} minutes`);

/** A leader is likely to have the course's Binder link, which opens a lesson. */
function toWorkshop(link) {
  const course = link.trim().match(/^([^?#]*binder[^?#]*\/v2\/[^?#]+)(.*)/);
  return course && !course[2].includes("workshop") ? `${course[1]}?urlpath=voila/render/notebooks/workshop.ipynb` : link;
}

function rulesFields({ switches, strict }) {
  const ticks = Object.fromEntries(Object.entries(switches).map(([name, words]) => [name, tick(richText(words))]));
  const moon = menu([["add", "Adds 26 to the others"], ["subtract", "Takes 26 off the shooter"], ["choose", "The shooter chooses"]]);
  const target = h("input", { type: "number", min: 1, max: 1000, value: 100 });
  const advance = menu([[1, "One"], [2, "Two advance"]]);
  const useStrict = () => strict.forEach((name) => (ticks[name].box.checked = true));
  return {
    el: folded("House rules", hint("With nothing ticked, the rules are the standard ones, or those saved with your own deals."), h("div", {}, Object.values(ticks)),
      h("div", {}, button("Tick the strict-queen rules", useStrict)),
      h("div.hw-columns", {}, field("A moon", moon), field("The game ends at", target), field("Winners", advance))),
    read: () => ({
      ...Object.fromEntries(Object.entries(ticks).map(([name, { box }]) => [name, box.checked])),
      moon: moon.value, target: Number(target.value), advance: Number(advance.value),
    }),
  };
}

function packForm(choices, packs, make) {
  const group = `plan-${Math.random()}`;
  const plans = Object.entries(choices.plans).map(([value, [title, minutes, audience]], place) =>
    h("label.hw-plan", {}, h("input", { type: "radio", name: group, value, checked: place === 0 }),
      h("span", {}, h("b", {}, title), h("span", {}, lengthOf(minutes)), h("span.hw-hint", {}, audience))));
  let number = 1;
  while (packs.includes(`Workshop ${number}`)) number += 1;
  const name = textBox({ value: `Workshop ${number}`, maxlength: 60 });
  const seed = h("input", { type: "number", step: 1, min: 0, max: 1e9, value: number, required: true });
  const address = textBox({ placeholder: "https://", inputmode: "url", onchange: () => (address.value = toWorkshop(address.value)) });
  const lessons = choices.lessons.map((title, place) => tick(`${place + 1}. ${title}`));
  const rules = rulesFields(choices);
  const deals = h("textarea", { rows: 3, spellcheck: "false", placeholder: "DEAL1-" });
  const file = h("input", { type: "file" });
  const opponents = menu([["", "Those that suit each deal"], ["beginner", "Beginner: easy"], ["steady", "Steady: sensible"],
    ["lowman", "Lowman: hunts low"], ["shooter", "Shooter: likes moons"]]);
  const advanced = tick("Advanced display: learners count the points themselves");
  const code = textBox({ placeholder: "PACK1-" });
  const said = h("span.hw-hint", { role: "status" });

  const send = async () => {
    try {
      make({
        name: name.value, seed: Number(seed.value), link: address.value, code: code.value,
        plan: plans.map((plan) => plan.firstChild).find((radio) => radio.checked).value,
        lessons: lessons.flatMap(({ box }, place) => (box.checked ? [place + 1] : [])),
        rules: rules.read(), deals: deals.value, file: file.files[0] ? await readFile(file.files[0]) : null,
        opponents: opponents.value, advanced: advanced.box.checked,
      });
      said.textContent = "";
    } catch (error) {
      said.textContent = error.message;
    }
  };
  return form(send,
    h("div.hw-columns", { role: "radiogroup", "aria-label": "Plan" }, plans),
    field("The link that learners will open", address,
      "It is printed with a QR code. Leave it empty for real cards, or if learners have hearts-edu on their own laptops."),
    h("div.hw-columns", {}, field("A name for this pack", name, "Only you see it."),
      field("Deal set", seed, "Another number gives other deals.")),
    folded("Your own choice of lessons", hint("These replace the plan's lessons. Each brings a deal, and takes about 20 minutes."), h("div.hw-columns", {}, lessons)),
    rules.el,
    folded("Your own deals", hint("Up to 16, in place of the plan's deals. Learners sit South. They make the workshop code long, so send it in the chat."),
      field("Share codes or typed deals", deals), field("Or a file of deals", file)),
    folded("Opponents and display", field("Opponents", opponents), advanced),
    folded("Lost a pack? Make it again from its code", field("Workshop code", code, "It replaces every choice above but the name and the link.")),
    h("div.he-row", {}, submit("Make the pack"), said, h("span.hw-hint.hw-busy", {}, "Asking the coach for the answers. The first time can take a minute.")));
}

function packCard(pack, view) {
  const paper = (label, name, about) => h("div.hw-paper", {}, button(label, () => view.inTab("paper", { name })), hint(about));
  return [
    h("p", {}, h("b", {}, pack.title), `: ${lengthOf(pack.minutes)}, with ${counted(pack.choices.length, "deal")}.`),
    h("div.hw-columns", {},
      paper("Open the run sheet", "run-sheet.html", "Start here. What to say and when, and a last page that shows how to join."),
      paper("Open the handout", "handout.html", "Print one for each learner."),
      paper("Open the key", "key.html", "The answers, for you only.")),
    h("b", {}, "Learners join with this workshop code"),
    copyable("Copy workshop code", pack.code),
    folded("The files", hint(`They are in ${pack.folder}. On Binder they are lost after ten idle minutes, but the workshop code brings the pack back.`),
      h("div.he-row", {}, button("Download everything", () => view.link.send("zip")),
        button("Download the learners' notebook", () => view.link.send("notebook")))),
  ];
}

export { packCard, packForm };
