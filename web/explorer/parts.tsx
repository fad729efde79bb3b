// What the explorer's three widgets share.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../ui/browser";
import { Button } from "../ui/button";
import { keyOf, useHeard } from "../ui/form_page";
import { Hint } from "../ui/forms";
import type { Link } from "../ui/link";
import { RichText } from "../ui/rich_text";
import { boardEl, type Names, type Scene } from "./board.js";

export const Aside = ({ text }: { text: string }) => (
  <Hint>
    <RichText text={text} />
  </Hint>
);

/** What board.js builds, again when `from` changes. Its cards are Preact's, which can't draw in mid-render. */
export function Drawn(props: { build: () => Element; from: unknown[]; mark?: (element: Element) => void }) {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(props.build()), [keyOf(props.from)]);
  useLayoutEffect(() => {
    if (holder.current?.firstElementChild) props.mark?.(holder.current.firstElementChild);
  });
  return <div ref={holder} />;
}

export const Board = ({ scene, names }: { scene: Scene; names: Names }) => (
  <Drawn build={() => boardEl(scene, names)} from={[scene, names]} />
);

/** The coach's answer, which Python has already made safe. */
export const Advice = ({ html }: { html: string }) => (
  <div class="he-panel" dangerouslySetInnerHTML={{ __html: html }} />
);

/** A note that shows while Python is slow over a click, as with a big file or the coach's first answer. */
export function Busy({ link }: { link: Link }) {
  const [slow, setSlow] = useState(false);
  const timer = useRef<number>();
  useHeard(link, "heard", () => {
    timer.current ??= window.setTimeout(() => setSlow(true), 400);
  });
  useHeard(link, "done", () => {
    clearTimeout(timer.current);
    timer.current = undefined;
    setSlow(false);
  });
  return (
    <div class="hx-busy" role="status">
      {slow && "Working…"}
    </div>
  );
}

/** A button that copies `text`. It also shows the text, since not every browser lets a page copy. */
export function Copier({ label, text }: { label: string; text: string }) {
  const [last, setLast] = useState<{ text: string; copied: boolean }>();
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (last && !last.copied) holder.current?.querySelector<HTMLInputElement>("[readonly]")?.select();
  }, [last]);
  const box = { readOnly: true, "aria-label": label, value: text };
  return (
    <>
      <Button onPress={async () => setLast({ text, copied: await copyText(text) })}>{label}</Button>
      <span ref={holder} class="hx-copied" role="status">
        {last?.text === text && [
          text.includes("\n") ? <textarea rows={5} {...box} /> : <input type="text" {...box} />,
          last.copied ? "Copied." : "Copy it from this box.",
        ]}
      </span>
    </>
  );
}
