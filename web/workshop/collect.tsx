// The leader's second step: result codes, typed scores and shows of hands, and who is counted.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { useHeard } from "../ui/form_page";
import { Field, Fold, Form, Submit, TextArea } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel, type Tone } from "../ui/panel";
import { UploadButton, UploadOptions, type UploadTerms, useUploads } from "../ui/uploads";
import { counted } from "../ui/words";
import { useRemark } from "./parts";
import type { Pack } from "./prepare";
import { type Forms, RealCards } from "./real_cards";

type Tally = {
  people: [name: string, done: number][];
  leftOut: string[];
  shows: number;
  notes: [kind: string, words: string][];
};
type Files = { added: [name: string, holds: string][]; removed: string[] };
export type Collected = { pack: Pack; tally: Tally; forms: Forms; files: Files };

const WAYS = ["Played on screens", "Played with real cards"];

function FileList({ added, removed, link }: Files & { link: Link }) {
  if (!added.length && !removed.length) return null;
  const act = (label: string, action: string, name: string) => (
    <Button aria-label={`${label} ${name}`} onPress={() => link.send(action, { name })}>
      {label}
    </Button>
  );
  const row = (name: string, words: string, ...buttons: ComponentChildren[]) => (
    <div key={`${name} ${words}`} class="he-row hw-file">
      <span>
        <bdi>{name}</bdi> <span class="hf-hint">{words}</span>
      </span>
      <div class="he-row">{buttons}</div>
    </div>
  );
  return (
    <>
      <b>Files</b>
      <div class="hw-files">
        {added.map(([name, holds]) => row(name, holds, act("See", "see", name), act("Remove", "remove", name)))}
        {removed.map((name) => row(name, "removed, so not counted", act("Put back", "put_back", name)))}
      </div>
    </>
  );
}

const NoteList = ({ notes }: { notes: string[] }) => (
  // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what has the focus
  <ul tabIndex={0}>
    {notes.map((words) => (
      <li>{words}</li>
    ))}
  </ul>
);

function Counted({ people, leftOut, shows, notes, deals, link }: Tally & { deals: number; link: Link }) {
  const notesOf = (kind: string) => notes.filter(([each]) => each === kind).map(([, words]) => words);
  const warning = (kind: string, tone: Tone, heading: string) =>
    notesOf(kind).length > 0 && (
      <Panel tone={tone} heading={heading}>
        <NoteList notes={notesOf(kind)} />
      </Panel>
    );
  const repeated = notesOf("repeated");
  const parts = [
    people.length && counted(people.length, "player"),
    shows && `${counted(shows, "show")} of hands`,
  ].filter(Boolean);
  return (
    <>
      <b role="status">{parts.length ? `Counted: ${parts.join(" and ")}` : "No results yet"}</b>
      {people.length > 0 && (
        <div class="he-row">
          {people.map(([name, done]) => (
            <span key={name} class="hw-person">
              <bdi>{name}</bdi>
              <span class="hf-hint" title="Deals finished">{`${done}/${deals}`}</span>
              <Button
                aria-label={`Leave out ${name}`}
                title="Leave out"
                onPress={() => link.send("leave_out", { name, out: true })}
              >
                ×
              </Button>
            </span>
          ))}
        </div>
      )}
      {leftOut.length > 0 && (
        <div class="he-row">
          Left out:
          {leftOut.map((name) => (
            <Button
              key={name}
              onPress={() => link.send("leave_out", { name, out: false })}
            >{`Count ${name} again`}</Button>
          ))}
        </div>
      )}
      {warning("refused", "bad", "Not counted")}
      {warning("check", "warn", "Counted, but have a look")}
      {repeated.length > 0 && (
        <Fold title={`${counted(repeated.length, "repeated code")}: each learner counts once`}>
          <NoteList notes={repeated} />
        </Fold>
      )}
    </>
  );
}

export function Collect({ pack, tally, forms, files, terms, link }: Collected & { terms: UploadTerms; link: Link }) {
  const [way, setWay] = useState(() => keep.get("workshop:way", 0));
  const [chat, setChat] = useState("");
  const [remark, say] = useRemark(link);
  const uploads = useUploads(link, terms);
  useHeard(link, "pasted", () => setChat(""));
  useHeard<{ text: string }>(link, "remark", ({ text }) => say(text));
  const choose = (place: number) => {
    keep.set("workshop:way", place);
    setWay(place);
  };
  const paste = () => {
    if (new Blob([chat]).size <= terms.limit) link.send("paste", { text: chat });
    else say(`That is over ${terms.limit / 1_000_000} MB. Paste only the part with the codes.`);
  };
  const uploader = (label: string) => (
    <>
      <UploadButton uploads={uploads} multiple>
        {label}
      </UploadButton>
      <UploadOptions uploads={uploads} />
    </>
  );
  return (
    <>
      <div class="he-row hw-switches">
        {WAYS.map((label, place) => (
          <Button aria-pressed={place === way} onPress={() => choose(place)}>
            {label}
          </Button>
        ))}
      </div>
      <Form class="hf-stack" hidden={way !== 0} onSend={paste}>
        <Field
          label="Paste the chat"
          help="All of it, talk included: the result codes are picked out. Pasting it again later does no harm."
        >
          <TextArea rows={4} value={chat} onValue={setChat} />
        </Field>
        <div class="he-row">
          <Submit>Add these results</Submit>
          {uploader("Upload files")}
        </div>
      </Form>
      <div class="hf-stack" hidden={way !== 1}>
        <RealCards pack={pack} forms={forms} notes={tally.notes.map(([, words]) => words)} link={link}>
          {uploader("Upload a sheet")}
        </RealCards>
      </div>
      {remark}
      <Counted {...tally} deals={pack.choices.length} link={link} />
      <FileList {...files} link={link} />
    </>
  );
}
