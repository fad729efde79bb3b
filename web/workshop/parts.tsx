// What the learner's and the leader's pages share.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../ui/browser";
import { Button } from "../ui/button";
import { useHeard } from "../ui/form_page";
import type { Link } from "../ui/link";

/** Words such as "Copied" are about the last thing done, so the next click or an error takes them away. */
export function useRemark(link: Link) {
  const [words, say] = useState("");
  useHeard(link, "error", () => say(""));
  useLayoutEffect(() => {
    const clear = () => say("");
    link.root.addEventListener("click", clear, true);
    return () => link.root.removeEventListener("click", clear, true);
  }, [link]);
  const remark = (
    <span class="hf-hint" role="status">
      {words}
    </span>
  );
  return [remark, say] as const;
}

/** A code, and a button that copies it. Where the browser won't, the code is selected instead. */
export function Copyable(props: { label: string; code: string; link: Link; children?: ComponentChildren }) {
  const text = useRef<HTMLElement>(null);
  const [remark, say] = useRemark(props.link);
  const copy = async () => {
    if (text.current) getSelection()?.selectAllChildren(text.current);
    const copied = (await copyText(props.code)) || document.execCommand("copy");
    say(copied ? "Copied. Paste it into your message." : "It is selected. Press Ctrl+C, or ⌘C, to copy it.");
  };
  return (
    <div class="hf-stack">
      <code ref={text} class="hw-code">
        {props.code}
      </code>
      <div class="he-row">
        <Button primary onPress={copy}>
          {props.label}
        </Button>
        {props.children}
        {remark}
      </div>
    </div>
  );
}
