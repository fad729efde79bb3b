// The box of a panel that asks for something to be typed.

import { useState } from "preact/hooks";
import { Field, Form, Submit, TextBox } from "../ui/forms";

interface TypedAnswerProps {
  prompt: string;
  /** The words on the button that sends it. Enter sends it too. */
  label: string;
  onSend: (typed: string) => void;
}

export function TypedAnswer({ prompt, label, onSend }: TypedAnswerProps) {
  const [typed, setTyped] = useState("");
  return (
    <Form class="hf-stack he-typed" onSend={() => onSend(typed)}>
      <Field label={prompt}>
        {/* Marked as primary, so that the focus comes back to it when a new panel asks again. */}
        <TextBox value={typed} onValue={setTyped} enterkeyhint="send" data-primary="" />
      </Field>
      <div class="he-row">
        <Submit>{label}</Submit>
      </div>
    </Form>
  );
}
