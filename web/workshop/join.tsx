// The learner's form and result code. The browser keeps each seat, so that neither needs the kernel to last.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { keep, saveFile } from "../ui/browser";
import { Button } from "../ui/button";
import { formPage, keyOf, type PageProps } from "../ui/form_page";
import { Field, Fold, Form, Hint, Submit, TextArea, TextBox, useFields } from "../ui/forms";
import type { Link } from "../ui/link";
import { counted } from "../ui/words";
import { Copyable } from "./parts";

/** From `JoinForm` in hearts_edu/workshop/joining.py. */
type Seat = {
  name: string;
  code: string;
  preset: string;
  ticket: number;
  result: string;
  title: string;
  alias: string;
  done: number;
  count: number;
  file: string;
};
type Join = (who: { name: string; code: string; result?: string }) => void;

const SEATS_KEPT = 40;
const SAME_DAY_MS = 12 * 3600_000;

const keptSeats = () => keep.get<(Seat & { at: number })[]>("workshop:seats", []);
const belongsHere = (seat: Seat, preset: string) => !preset || preset === seat.code || preset === seat.preset;

function keepSeat(seat: Seat): boolean {
  // An older tab must not put its shorter result in the place of a longer one.
  const kept = keptSeats().find((each) => each.ticket === seat.ticket && each.code === seat.code);
  const { result, done } = kept && kept.done > seat.done ? kept : seat;
  const others = keptSeats().filter((each) => each.ticket !== seat.ticket);
  keep.set("workshop:current", seat.ticket);
  return keep.set("workshop:seats", [{ ...seat, result, done, at: Date.now() }, ...others].slice(0, SEATS_KEPT));
}

function JoinForm({ preset, join }: { preset: string; join: Join }) {
  const { fields, bind } = useFields({ name: "", code: preset, result: "" });
  const earlier = keptSeats().filter((seat) => belongsHere(seat, preset));
  const code = (
    <Field label="Workshop code" help="Your leader has it. Small letters work too.">
      <TextBox placeholder="PACK1-" autocapitalize="characters" {...bind("code")} />
    </Field>
  );
  return (
    <div class="hw-card hw-narrow">
      <Form class="hf-stack" onSend={() => join(fields)}>
        <Field label="Your name" help="The room may see it. Add an initial if someone shares it.">
          <TextBox maxLength={30} autocomplete="nickname" {...bind("name")} />
        </Field>
        {preset ? <Fold title="Join another workshop">{code}</Fold> : code}
        <div>
          <Submit>Join</Submit>
        </div>
        <Fold title="Moved to another computer?">
          <Field label="Your last result code" help="Paste it here, and you go on from your last finished deal.">
            <TextArea rows={3} placeholder="RESULT1-" {...bind("result")} />
          </Field>
        </Fold>
      </Form>
      {earlier.length > 0 && <b>Played on this computer before</b>}
      {earlier.slice(0, 4).map((seat) => (
        <div class="he-row">
          <Button onPress={() => join(seat)}>Go on as {seat.name}</Button>
          <span class="hf-hint">{`${seat.title} (${seat.code.slice(0, 14)}): ${seat.done} of ${seat.count} deals`}</span>
        </div>
      ))}
    </div>
  );
}

function Renaming({ old, link }: { old: string; link: Link }) {
  const [name, setName] = useState(old);
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => row.current?.querySelector("input")?.focus(), []);
  return (
    <Form class="hf-stack" onSend={() => link.send("rename", { name })}>
      <div ref={row} class="he-row">
        <TextBox maxLength={30} aria-label="Your name" value={name} onValue={setName} />
        <Submit>Save</Submit>
      </div>
    </Form>
  );
}

function ResultCard({ seat, link, join }: { seat: Seat; link: Link; join: Join }) {
  const [renaming, setRenaming] = useState(false);
  const [code, setCode] = useState("");
  const leave = () => {
    keep.set("workshop:current", null);
    link.send("leave");
  };
  return (
    <div class="hw-card hw-result">
      {seat.result ? (
        <>
          <h2>{`Your result code: ${seat.done} of ${counted(seat.count, "deal")}`}</h2>
          <p>
            When your leader asks, copy this and send it, in the chat for example. It holds every deal that you have
            finished.
          </p>
          <Copyable key={seat.result} label="Copy result code" code={seat.result} link={link}>
            <Button onPress={() => saveFile(seat.file, `Hearts workshop result\r\n${seat.result}\r\n`)}>
              Save as a file
            </Button>
          </Copyable>
        </>
      ) : (
        <p>When you have finished a deal, your result code appears here.</p>
      )}
      <div class="he-row">
        <span class="hf-hint">
          Playing as{" "}
          <b>
            <bdi>{seat.name}</bdi>
          </b>
          . If names are hidden, you are {seat.alias}.
        </span>
        <span class="he-row">
          <Button onPress={() => setRenaming(true)}>Change name</Button>
          <Button onPress={leave}>Not you?</Button>
        </span>
      </div>
      {renaming && <Renaming old={seat.name} link={link} />}
      <Fold title="Join another workshop" open={seat.done === seat.count}>
        <Form class="hf-stack" onSend={() => join({ name: seat.name, code })}>
          <Field label="Workshop code" help="This browser keeps your play in this one too.">
            <TextBox placeholder="PACK1-" autocapitalize="characters" value={code} onValue={setCode} />
          </Field>
          <div>
            <Submit>Join</Submit>
          </div>
        </Form>
      </Fold>
      {!link.kept && <Hint>This browser can't keep your play, so copy your code after each deal.</Hint>}
    </div>
  );
}

function JoinPage({ seat, preset, link }: PageProps<{ seat: Seat | null; preset: string }>) {
  const join: Join = ({ name, code, result }) => link.send("join", { name, code, result, kept: keptSeats() });
  link.kept = useMemo(() => Boolean(seat && keepSeat(seat)), [seat]);
  // The table above says so too, when the kernel has gone.
  link.frame.toggleAttribute("data-seated", Boolean(seat));
  useLayoutEffect(() => {
    const last = keptSeats().find((each) => each.ticket === keep.get<number>("workshop:current"));
    if (!seat && last && Date.now() - last.at < SAME_DAY_MS && belongsHere(last, preset)) join(last);
  }, []);
  if (!seat) return <JoinForm preset={preset} join={join} />;
  return <ResultCard key={keyOf(seat.code, seat.ticket, seat.name)} seat={seat} link={link} join={join} />;
}

export default formPage(JoinPage, "seat", "preset");
