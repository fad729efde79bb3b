// What the three pages share: the frame, its notices, downloads, and hearing the line from a component.

import { type ComponentType, render } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { saveFile } from "../ui/browser";
import { Button } from "../ui/button";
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

/** Hear one kind of message while this component is on the page. */
export function useMessage<Content>(line: RoomLine, kind: string, handler: (content: Content) => void): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => line.on<Content>(kind, (content) => latest.current(content)), [line, kind]);
}

/** The newest message of a kind. */
export function useLatest<Content>(line: RoomLine, kind: string): Content | null {
  const [content, setContent] = useState<Content | null>(null);
  useMessage<Content>(line, kind, setContent);
  return content;
}

/** What lasts through a reload of this tab alone. Storage may be switched off. */
export const tab = {
  get(key: string): string | null {
    try {
      return sessionStorage.getItem(`hearts-edu:${location.pathname}:${key}`);
    } catch {
      return null;
    }
  },
  set(key: string, value: string): boolean {
    try {
      sessionStorage.setItem(`hearts-edu:${location.pathname}:${key}`, value);
      return true;
    } catch {
      return false;
    }
  },
};

/** The secret in the page's link. It leaves the address bar, which a whole class may be looking at. */
export function secretOfLink(): string {
  const given = location.hash.slice(1);
  if (given && tab.set("secret", given)) history.replaceState(null, "", location.pathname + location.search);
  // Pasting a link that differs only after the # loads no page.
  addEventListener("hashchange", () => location.reload());
  return given || tab.get("secret") || "";
}

export const roomOfLink = () => new URLSearchParams(location.search).get("room") ?? "";

export const putRoomInLink = (code: string | null) =>
  history.replaceState(null, "", `${location.pathname}${code ? `?room=${code}` : ""}${location.hash}`);

/** A button that asks again before it does something that can't be undone. */
export function SureButton(props: { label: string; sure: string; name?: string; onPress: () => void }) {
  const [asking, setAsking] = useState(false);
  const confirm = () => {
    setAsking(false);
    props.onPress();
  };
  // The first button stays the same element, so that it keeps the focus.
  return (
    <span class="he-row">
      <Button aria-label={asking ? undefined : props.name} onPress={() => setAsking(!asking)}>
        {asking ? "Cancel" : props.label}
      </Button>
      {asking && (
        <Button primary onPress={confirm}>
          {props.sure}
        </Button>
      )}
    </span>
  );
}
