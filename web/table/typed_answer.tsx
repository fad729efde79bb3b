// The box of a panel that asks for something to be typed.

import { Field, Form, Submit, TextBox } from "../ui/forms";

export interface Draft {
  typed: string;
  onTyped: (typed: string) => void;
}

interface TypedAnswerProps extends Draft {
  prompt: string;
  /** The words on the button that sends it. Enter sends it too. */
  label: string;
  onSend: (typed: string) => void;
}

export function TypedAnswer({ typed, onTyped, prompt, label, onSend }: TypedAnswerProps) {
  return (
    <Form class="hf-stack he-typed" onSend={() => onSend(typed)}>
      <Field label={prompt}>
        {/* Marked as primary, so that the focus comes back to it when a new panel asks again. */}
        <TextBox value={typed} onValue={onTyped} enterkeyhint="send" data-primary="" />
      </Field>
      <div class="he-row">
        <Submit>{label}</Submit>
      </div>
    </Form>
  );
}
