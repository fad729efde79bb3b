// The learner's progress code, with their name in it.

import { useState } from "preact/hooks";
import { formPage, type PageProps, useHeard } from "../ui/form_page";
import { Field, Form, Submit, TextBox } from "../ui/forms";
import { Copyable } from "../workshop/parts";

function HandIn({ link }: PageProps<object>) {
  const [name, setName] = useState("");
  const [code, setCode] = useState("");
  useHeard<{ code: string }>(link, "code", (made) => setCode(made.code));
  const rename = (typed: string) => {
    setName(typed);
    setCode("");
  };
  return (
    <div class="hf-stack">
      <Form class="hf-stack" onSend={() => link.send("make", { name })}>
        <Field label="Your name, as your teacher knows it">
          <TextBox value={name} onValue={rename} />
        </Field>
        <div class="he-row">
          <Submit>Make my code</Submit>
        </div>
      </Form>
      {code && <Copyable label="Copy it for my teacher" code={code} link={link} />}
    </div>
  );
}

export default formPage(HandIn);
