// Adding recorded games, carrying the history elsewhere, and erasing it.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { Field, Fold, Form, Group, Submit, TextArea } from "../ui/forms";
import type { Link } from "../ui/link";
import { Panel } from "../ui/panel";
import { UploadButton, UploadOptions, type Uploads } from "../ui/uploads";
import { counted } from "../ui/words";
import type { State } from "./state";

export function SeatQuestion({ asking, link }: { asking: NonNullable<State["asking"]>; link: Link }) {
  const answer = (seat: string | null) => link.send("seat", { title: asking.title, seat });
  return (
    <Panel tone="warn" heading="Which player were you?">
      <p>
        {asking.title} has {counted(asking.deals, "finished deal")}. {asking.remarks.join(" ")}
      </p>
      <div class="he-row">
        {asking.seats.map(([seat, name]) => (
          <Button onPress={() => answer(seat)}>{name}</Button>
        ))}
        <Button onPress={() => answer(null)}>Don't add it</Button>
      </div>
    </Panel>
  );
}

export function Adding({ uploads }: { uploads: Uploads }) {
  const [text, setText] = useState("");
  return (
    <Group title="Add games from elsewhere">
      <p>
        Upload a game that was recorded card by card, in any file that the explorer opens. Or upload the my-games.json
        that you downloaded on another computer.
      </p>
      <div class="he-row">
        <UploadButton uploads={uploads} multiple>
          Upload files
        </UploadButton>
        <UploadOptions uploads={uploads} />
      </div>
      <Fold title="Paste instead">
        <Form class="hf-stack" onSend={() => uploads.sendText("upload", text)}>
          <Field label="Share codes, or a game written out">
            <TextArea rows={3} value={text} onValue={setText} />
          </Field>
          <div class="he-row">
            <Submit>Add these deals</Submit>
          </div>
        </Form>
      </Fold>
    </Group>
  );
}

export function Keeping({ state, link }: { state: State; link: Link }) {
  return (
    <>
      <Group title="Take them with you">
        <p>
          Your games are kept on the computer that runs the course, and this browser has a copy of the newest:{" "}
          {state.inBrowser}. To move to another computer, download them here and upload the file there.
        </p>
        <Button onPress={() => link.send("carry")}>Download my games</Button>
      </Group>
      <Group title="Erase them">
        {state.isErasing ? (
          <>
            <p role="alert">
              Erase {counted(state.deals, "deal")}, and the puzzles that came from them? This can't be undone. Your
              lessons' results stay.
            </p>
            <div class="he-row">
              <Button onPress={() => link.send("spare")}>No, keep them</Button>
              <Button onPress={() => link.send("erase")}>Yes, erase them</Button>
            </div>
          </>
        ) : (
          <Button onPress={() => link.send("ask")}>Erase my games</Button>
        )}
      </Group>
    </>
  );
}
