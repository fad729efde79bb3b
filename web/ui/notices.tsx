import { useRef, useState } from "preact/hooks";
import { copyText } from "./browser";
import { Button } from "./button";
import { RichText } from "./rich_text";

export const WAITING = "Waiting for the kernel. If another cell is running, your click counts once it has finished.";

export function ErrorNotice({ text, dismiss }: { text: string; dismiss: () => void }) {
  return (
    <>
      <RichText text={text} /> <Button onPress={dismiss}>Dismiss</Button>
    </>
  );
}

/** Storage belongs to one address, and Binder may give the next session another. */
function CarryOver({ saved }: { saved: string }) {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = async () => {
    box.current?.select();
    setCopied(await copyText(saved));
  };
  return (
    <details>
      <summary>Moving to a new Binder, or another computer?</summary>
      <div class="he-row">
        <Button onPress={copy}>{copied ? "Copied" : "Copy my game"}</Button>
        <input ref={box} type="text" readOnly value={saved} aria-label="Your game" />
        At the new table, paste it under Share.
      </div>
    </details>
  );
}

export function LostNotice({ kept, portable }: { kept: boolean; portable: string | null }) {
  const inApp = Boolean(document.body.dataset.voila);
  // With no kernel, Lab's plain Run All Cells runs only the first.
  const inLab = "To go on, open the Run menu and choose Restart Kernel and Run All Cells. ";
  return (
    <>
      <b>{"This has lost its kernel, the program that runs it. "}</b>
      {inApp ? "Reload the page to go on. " : inLab}
      {kept && "Your play is kept in this browser, and you can then resume it. "}
      {"On Binder, if that doesn't work, open your Binder link again. "}
      {inApp && <Button onPress={() => location.reload()}>Reload</Button>}
      {portable && <CarryOver saved={portable} />}
    </>
  );
}
