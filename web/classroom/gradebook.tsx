// The teacher's gradebook: codes go in, and a table comes out.

import { useState } from "preact/hooks";
import { Button } from "../ui/button";
import { formPage, type PageProps, useHeard } from "../ui/form_page";
import { DataTable, Field, Form, Submit, TextArea } from "../ui/forms";
import { Panel } from "../ui/panel";
import { UploadButton, UploadOptions, useUploads } from "../ui/uploads";
import { counted } from "../ui/words";

/** From `GradebookForm` in hearts_edu/classroom/gradebook_widget.py. */
type Traits = { state: { headings: string[]; rows: (string | number)[][]; remarks: string[] } };

function Gradebook({ state: { headings, rows, remarks }, terms, link }: PageProps<Traits>) {
  const [text, setText] = useState("");
  const uploads = useUploads(link, terms.uploads);
  useHeard(link, "pasted", () => setText(""));
  return (
    <div class="hf-stack">
      <Form class="hf-stack" onSend={() => uploads.sendText("upload", text)}>
        <Field label="Paste the codes" help="A list, a chat or some emails will do. Pasting more adds to what is here.">
          <TextArea rows={4} value={text} onValue={setText} />
        </Field>
        <div class="he-row">
          <Submit>Add these codes</Submit>
          <UploadButton uploads={uploads} multiple>
            Upload files
          </UploadButton>
          <UploadOptions uploads={uploads} />
        </div>
      </Form>
      {remarks.length > 0 && (
        <Panel tone="warn" heading="Have a look at these">
          {remarks.map((remark) => (
            <p>{remark}</p>
          ))}
        </Panel>
      )}
      <b role="status">{rows.length ? `Counted: ${counted(rows.length, "learner")}` : "No codes yet"}</b>
      {rows.length > 0 && <DataTable label="Gradebook" headings={headings} rows={rows.map((cells) => ({ cells }))} />}
      <div class="he-row">
        {rows.length > 0 && (
          <>
            <Button onPress={() => link.send("download", { byExercise: false })}>Download the gradebook (CSV)</Button>
            <Button onPress={() => link.send("download", { byExercise: true })}>Download every answer (CSV)</Button>
          </>
        )}
        {rows.length + remarks.length > 0 && <Button onPress={() => link.send("clear")}>Start another class</Button>}
      </div>
    </div>
  );
}

export default formPage(Gradebook);
