// The ways to get a deal into the explorer.

import { useState } from "preact/hooks";
import { keep } from "../ui/browser";
import { Button } from "../ui/button";
import { type Choices, Field, Form, Hint, Menu, Submit, TextArea, TextBox, Tick, useFields } from "../ui/forms";
import type { Link } from "../ui/link";
import { UploadButton, UploadOptions, type Uploads } from "../ui/uploads";
import { PASS_WAYS } from "./settings";

export type SourcesState = {
  examples: Choices<string>;
  wishes: string[];
  panel: string | null;
};

function PasteForm({ uploads, hidden }: { uploads: Uploads; hidden: boolean }) {
  const [text, setText] = useState(() => keep.get("pasted", ""));
  const open = () => {
    // What is typed here exists nowhere else, so the browser keeps it in case the kernel ends.
    keep.set("pasted", text.length < 50_000 ? text : "");
    uploads.sendText("upload", text);
  };
  const example = "Ann  Bo  Cy  Di\n4    13  9   0\n0    5   3   18";
  return (
    <Form onSend={open} hidden={hidden}>
      <Field label="Paste a share code, a deal, your own hand, or rows from a spreadsheet. Or type a score sheet, with a row for each deal.">
        <TextArea rows={6} placeholder={example} value={text} onValue={setText} />
      </Field>
      <div>
        <Submit>Open</Submit>
      </div>
    </Form>
  );
}

function OrderForm({ wishes: [wish, ...others], link, hidden }: { wishes: string[]; link: Link; hidden: boolean }) {
  const { fields, bind, change } = useFields({ wish, passing: "hold", count: "1", seed: "1", played: false });
  return (
    <Form onSend={() => link.send("order", fields)} hidden={hidden}>
      <Field label="Say what the hands should hold">
        <TextBox {...bind("wish")} />
      </Field>
      <div class="he-row">
        Or try:
        {others.map((text) => (
          <Button onPress={() => change({ wish: text })}>{text}</Button>
        ))}
      </div>
      <div class="he-row">
        <Field label="Pass">
          <Menu choices={PASS_WAYS} {...bind("passing")} />
        </Field>
        <Field label="How many deals">
          <TextBox size={5} inputMode="numeric" {...bind("count")} />
        </Field>
        <Field label="Seed">
          <TextBox size={5} inputMode="numeric" {...bind("seed")} />
        </Field>
      </div>
      <Tick {...bind("played")}>Have bots play them out</Tick>
      <Hint>The same seed gives the same deals. Change it for others.</Hint>
      <div>
        <Submit>Deal</Submit>
      </div>
    </Form>
  );
}

export function Sources({ state, link, uploads }: { state: SourcesState; link: Link; uploads: Uploads }) {
  // Drawing again puts the menu back at its prompt, even if Python's state stays the same.
  const [, drawAgain] = useState({});
  const openExample = (name: string) => {
    if (name) link.send("example", { name });
    drawAgain({});
  };
  const opener = (label: string, panel: string) => (
    <Button aria-expanded={state.panel === panel} onPress={() => link.send("panel", { panel })}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="he-row">
        <UploadButton uploads={uploads} primary>
          Upload a file
        </UploadButton>
        {opener("Paste", "paste")}
        <Menu
          aria-label="Examples"
          choices={[["", "Pick an example…"], ...state.examples]}
          value=""
          onValue={openExample}
        />
        {opener("Deal to order", "order")}
        {opener("From one seat", "seat")}
        <UploadOptions uploads={uploads} />
      </div>
      <PasteForm uploads={uploads} hidden={state.panel !== "paste"} />
      <OrderForm wishes={state.wishes} link={link} hidden={state.panel !== "order"} />
    </>
  );
}
