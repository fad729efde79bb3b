// A position from one seat, clicked in from a pack of cards or typed.

import { cloneElement } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formPage, keyOf, type PageProps, useHeard } from "../ui/form_page";
import { Field, Fold, Form, Menu, Submit, TextArea } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { RichText } from "../ui/rich_text";
import { SEAT_NAMES } from "../ui/words";
import { type Names, type Scene, SEAT_ORDER, type Seat } from "./board.js";
import { Advice, Board, Busy, Copier } from "./parts";
import { PASS_WAYS, type Settings, SettingsForm } from "./settings";

/** From hearts_edu/explorer/picker.py. */
type State = {
  seat: string;
  passing: string | null;
  settings: Settings;
  names: Names;
  touched: boolean;
  kept: object | null;
  prompt: string;
  leaders: Seat[];
  open: string[];
  chosen: string[];
  scene: Scene | null;
  advice: string;
  can_ask: boolean;
  text: string;
  can_watch: boolean;
};

function Setup({ state: { seat, passing }, link }: { state: State; link: Link }) {
  // Drawing again puts a refused choice back as it was.
  const [, drawAgain] = useState({});
  useHeard(link, "error", () => drawAgain({}));
  const choose = (changes: object) => link.send("setup", { seat, passing, ...changes });
  return (
    <div class="hf-line">
      <Field label="Your seat">
        <Menu
          choices={SEAT_ORDER.map((each) => [each, SEAT_NAMES[each]])}
          value={seat}
          onValue={(seat) => choose({ seat })}
        />
      </Field>
      <Field label="The pass">
        <Menu
          choices={[...PASS_WAYS, [null, "Skip it: I'll give my hand after the pass"]]}
          value={passing}
          onValue={(passing) => choose({ passing })}
        />
      </Field>
    </div>
  );
}

const Pack = ({ state, link }: { state: State; link: Link }) => (
  // biome-ignore lint/a11y/useSemanticElements: no group of fields
  <div class="hx-pack" role="group" aria-label="The pack">
    {[..."CDSH"].map((suit) => (
      <div>
        {[..."23456789TJQKA"].map((rank) =>
          cloneElement(Card({ code: rank + suit, tag: "button" }), {
            "aria-disabled": !state.open.includes(rank + suit) || undefined,
            "aria-pressed": state.chosen.includes(rank + suit),
            onClick: (event: MouseEvent) => event.detail !== 2 && link.send("cards", { text: rank + suit }),
          }),
        )}
      </div>
    ))}
  </div>
);

function Typing({ link }: { link: Link }) {
  const [text, setText] = useState("");
  useHeard(link, "typed", () => setText(""));
  const send = () => link.send("typed", { text });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    send();
  };
  return (
    <Form onSend={send}>
      <Field label="Or type the cards, or paste a whole position">
        <TextArea rows={1} placeholder="QS 10H 2C" value={text} onValue={setText} onKeyDown={onKeyDown} />
      </Field>
      <div>
        <Submit>Enter</Submit>
      </div>
    </Form>
  );
}

function PositionPicker({ state, terms, link }: PageProps<{ state: State }>) {
  useLayoutEffect(() => {
    // A real deal can outlast an idle kernel, so the browser keeps what has been entered.
    if (state.touched) link.kept = keep.set("seat", state.kept);
  }, [state]);
  const kept = !state.touched && keep.get<unknown>("seat");
  return (
    <div class="hx hf-stack">
      <Busy link={link} />
      {kept && (
        <Panel>
          This browser has the position that you last entered.{" "}
          <Button onPress={() => link.send("restore", { kept })}>Bring it back</Button>
        </Panel>
      )}
      <Setup state={state} link={link} />
      <Fold title="Totals and house rules">
        <SettingsForm
          key={keyOf(state.settings)}
          settings={state.settings}
          names={SEAT_NAMES}
          form={terms.rules}
          link={link}
        />
      </Fold>
      <Panel role="status">
        <RichText text={state.prompt} />{" "}
        {state.leaders.map((seat) => [
          <Button onPress={() => link.send("leader", { seat })}>{state.names[seat]}</Button>,
          " ",
        ])}
        {state.can_ask && (
          <Button primary onPress={() => link.send("coach")}>
            Ask the coach
          </Button>
        )}
      </Panel>
      {state.advice && <Advice html={state.advice} />}
      <Pack state={state} link={link} />
      <div class="he-row">
        <Button onPress={() => link.send("undo")}>Undo</Button>
        <Button onPress={() => link.send("clear")}>Start again</Button>
      </div>
      <Typing link={link} />
      {state.scene && (
        <>
          <div class="hx-board">
            <Board scene={state.scene} names={state.names} />
          </div>
          <div class="he-row">
            {state.can_watch && <Button onPress={() => link.send("watch")}>Watch it again</Button>}
            <Copier label="Copy as text" text={state.text} />
          </div>
        </>
      )}
    </div>
  );
}

export default formPage(PositionPicker);
