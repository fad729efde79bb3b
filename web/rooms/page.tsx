// What the three pages share: the frame, its notices and downloads.

import { type ComponentType, render } from "preact";
import { saveFile } from "../ui/browser";
import { Frame } from "../ui/frame";
import { ErrorNotice } from "../ui/notices";
import { openPage } from "../ui/page_dialog";
import { RoomLine } from "./line";

// As in hearts_edu/rooms/coach_jobs.py.
const PLOTLY_MARK = "<script>/* plotly.js */</script>";
const LOST = "The connection is lost. Trying again… Play will go on from where it was.";

export type Dismissal = { why: "gone" | "replaced"; text: string };

async function withPlotly(html: string): Promise<string> {
  if (!html.includes(PLOTLY_MARK)) return html;
  const plotly = await (await fetch("static/plotly.js")).text();
  return html.replace(PLOTLY_MARK, () => `<script>${plotly}</script>`);
}

export function startPage(Page: ComponentType<{ line: RoomLine }>): void {
  const frame = new Frame(document.querySelector("main") ?? document.body);
  const line = new RoomLine();
  const clear = () => frame.show(null);
  const complain = ({ text }: { text: string }) => frame.show("error", <ErrorNotice text={text} dismiss={clear} />);
  for (const kind of ["welcome", "sent", "dismissed"]) line.on(kind, clear);
  line.on("lost", () => frame.show("lost", LOST));
  line.on("error", complain);
  line.on<{ text: string }>("working", ({ text }) => frame.show("waiting", text));
  line.on<{ name: string; data: string }>("download", ({ name, data }) =>
    saveFile(
      name,
      Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0)),
    ),
  );
  line.on<{ title: string; html: string }>("page", ({ title, html }) =>
    withPlotly(html).then(
      (whole) => {
        clear();
        openPage(frame.el, title, new TextEncoder().encode(whole));
      },
      () => complain({ text: "That page couldn't be fetched. Try again." }),
    ),
  );
  render(<Page line={line} />, frame.body);
}
