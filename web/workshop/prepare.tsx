// The leader's first step: the form for a new pack, and what a pack holds.

import { useMemo } from "preact/hooks";
import { Button } from "../ui/button";
import type { Terms } from "../ui/form_page";
import { Field, Fold, Form, Hint, Menu, Submit, TextArea, TextBox, Tick, useFields } from "../ui/forms";
import { HouseRules } from "../ui/house_rules";
import type { Link } from "../ui/link";
import { UploadOptions, useUploads } from "../ui/uploads";
import { counted } from "../ui/words";
import { Copyable } from "./parts";

export type PackChoices = {
  plans: Record<string, [title: string, minutes: number, audience: string]>;
  lessons: string[];
};
/** `choices` holds each deal's answers, by their letters. */
export type Pack = {
  name: string;
  folder: string;
  code: string;
  title: string;
  minutes: number;
  choices: Record<string, string>[];
};

const OPPONENTS = [
  ["", "Those that suit each deal"],
  ["beginner", "Beginner: easy"],
  ["steady", "Steady: sensible"],
  ["lowman", "Lowman: hunts low"],
  ["shooter", "Shooter: likes moons"],
  ["strong", "Strong: hard to beat"],
] as const;

const lengthOf = (minutes: number) => (minutes > 120 ? `${Math.round(minutes / 30) / 2} hours` : `${minutes} minutes`);

/** A leader is likely to have the course's Binder link, which opens a lesson. */
function toWorkshop(link: string): string {
  const course = link.trim().match(/^([^?#]*binder[^?#]*\/v2\/[^?#]+)(.*)/);
  return course && !course[2].includes("workshop")
    ? `${course[1]}?urlpath=voila/render/notebooks/workshop.ipynb`
    : link;
}

function blankForm(choices: PackChoices, packs: string[], terms: Terms) {
  let number = 1;
  while (packs.includes(`Workshop ${number}`)) number += 1;
  return {
    plan: Object.keys(choices.plans)[0],
    link: "",
    name: `Workshop ${number}`,
    seed: String(number),
    lessons: [] as number[],
    rules: terms.rules.presets.standard,
    lessonFiles: [] as File[],
    deals: "",
    files: [] as File[],
    opponents: "",
    advanced: false,
    code: "",
  };
}

export function PackForm({
  choices,
  packs,
  terms,
  link,
}: {
  choices: PackChoices;
  packs: string[];
  terms: Terms;
  link: Link;
}) {
  const { fields, bind, change } = useFields(() => blankForm(choices, packs, terms));
  const uploads = useUploads(link, terms.uploads);
  const group = useMemo(() => `plan-${Math.random()}`, []);
  const make = () =>
    uploads.send("make", [...fields.lessonFiles, ...fields.files], {
      ...fields,
      seed: Number(fields.seed),
      link: toWorkshop(fields.link),
    });
  const tickLesson = (number: number, ticked: boolean) => {
    const others = fields.lessons.filter((each) => each !== number);
    change({ lessons: ticked ? [...others, number].sort((a, b) => a - b) : others });
  };
  return (
    <Form class="hf-stack" onSend={make}>
      <div class="hw-columns" role="radiogroup" aria-label="Plan">
        {Object.entries(choices.plans).map(([plan, [title, minutes, audience]]) => (
          <label class="hw-plan">
            <input
              type="radio"
              name={group}
              value={plan}
              checked={plan === fields.plan}
              onChange={() => change({ plan })}
            />
            <span>
              <b>{title}</b>
              <span>{lengthOf(minutes)}</span>
              <span class="hf-hint">{audience}</span>
            </span>
          </label>
        ))}
      </div>
      <Field
        label="The link that learners will open"
        help="It is printed with a QR code. Leave it empty for real cards, or if learners have hearts-edu on their own laptops."
      >
        <TextBox
          placeholder="https://"
          inputMode="url"
          {...bind("link")}
          onChange={(event) => change({ link: toWorkshop(event.currentTarget.value) })}
        />
      </Field>
      <div class="hw-columns">
        <Field label="A name for this pack" help="Only you see it.">
          <TextBox maxLength={60} {...bind("name")} />
        </Field>
        <Field label="Deal set" help="Another number gives other deals.">
          <TextBox type="number" step={1} min={0} max={1e9} required {...bind("seed")} />
        </Field>
      </div>
      <Fold title="Your own choice of lessons">
        <Hint>These replace the plan's lessons. Each brings a deal, and takes about 20 minutes.</Hint>
        <div class="hw-columns">
          {choices.lessons.map((title, place) => (
            <Tick value={fields.lessons.includes(place + 1)} onValue={(ticked) => tickLesson(place + 1, ticked)}>
              {`${place + 1}. ${title}`}
            </Tick>
          ))}
        </div>
        <Field label="Lessons that you wrote (.yaml files)" help="They come after any that are ticked.">
          <input
            type="file"
            accept=".yaml,.yml"
            multiple
            onChange={(event) => change({ lessonFiles: [...(event.currentTarget.files ?? [])] })}
          />
        </Field>
      </Fold>
      <Fold title="House rules">
        <Hint>With nothing changed, the rules are the standard ones, or those saved with your own deals.</Hint>
        <HouseRules form={terms.rules} {...bind("rules")} />
      </Fold>
      <Fold title="Your own deals">
        <Hint>
          Up to 16, in place of the plan's deals. Learners sit South. They make the workshop code long, so send it in
          the chat.
        </Hint>
        <Field label="Share codes or typed deals">
          <TextArea rows={3} placeholder="DEAL1-" {...bind("deals")} />
        </Field>
        <Field label="Or a file of deals">
          <input type="file" onChange={(event) => change({ files: [...(event.currentTarget.files ?? [])] })} />
        </Field>
        <UploadOptions uploads={uploads} />
      </Fold>
      <Fold title="Opponents and display">
        <Field label="Opponents">
          <Menu choices={OPPONENTS} {...bind("opponents")} />
        </Field>
        <Tick {...bind("advanced")}>Advanced display: learners count the points themselves</Tick>
      </Fold>
      <Fold title="Lost a pack? Make it again from its code">
        <Field label="Workshop code" help="It replaces every choice above but the name and the link.">
          <TextBox placeholder="PACK1-" {...bind("code")} />
        </Field>
      </Fold>
      <div class="he-row">
        <Submit>Make the pack</Submit>
        <span class="hf-hint hw-busy">Asking the coach for the answers. The first time can take a minute.</span>
      </div>
    </Form>
  );
}

export function PackCard({ pack, link, openPaper }: { pack: Pack; link: Link; openPaper: (name: string) => void }) {
  const paper = (label: string, name: string, about: string) => (
    <div class="hw-paper">
      <Button onPress={() => openPaper(name)}>{label}</Button>
      <Hint>{about}</Hint>
    </div>
  );
  return (
    <>
      <p>
        <b>{pack.title}</b>: {lengthOf(pack.minutes)}, with {counted(pack.choices.length, "deal")}.
      </p>
      <div class="hw-columns">
        {paper(
          "Open the run sheet",
          "run-sheet.html",
          "Start here. What to say and when, and a last page that shows how to join.",
        )}
        {paper("Open the handout", "handout.html", "Print one for each learner.")}
        {paper("Open the key", "key.html", "The answers, for you only.")}
      </div>
      <b>Learners join with this workshop code</b>
      <Copyable label="Copy workshop code" code={pack.code} link={link} />
      <Fold title="The files">
        <Hint>
          They are in {pack.folder}. On Binder they are lost after ten idle minutes, but the workshop code brings the
          pack back.
        </Hint>
        <div class="he-row">
          <Button onPress={() => link.send("zip")}>Download everything</Button>
          <Button onPress={() => link.send("notebook")}>Download the learners' notebook</Button>
        </div>
      </Fold>
    </>
  );
}
