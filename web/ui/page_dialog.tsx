import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { saveFile } from "./browser";
import { Button } from "./button";

function PageDialog({ title, data, closed }: { title: string; data: BufferSource; closed: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const page = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    // On a short screen, shrink the page until a replay's controls are in sight.
    if (page.current) page.current.style.zoom = String(Math.min(1, Math.max(0.7, page.current.clientHeight / 700)));
  }, []);
  const name = `${title.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.html`;
  return (
    <dialog ref={dialog} class="he-page" aria-label={title} onClose={closed}>
      <div class="he-row">
        <b>{title}</b>
        <Button onPress={() => saveFile(name, data)}>Download</Button>
        <Button onPress={() => dialog.current?.close()} autofocus>
          Close
        </Button>
      </div>
      <iframe
        ref={page}
        title={title}
        sandbox="allow-scripts allow-downloads"
        srcdoc={new TextDecoder().decode(data)}
      />
    </dialog>
  );
}

/** Show a self-contained HTML page over everything else, with a button that saves it. */
export function openPage(frame: Element, title: string, data: BufferSource): void {
  const holder = frame.appendChild(document.createElement("div"));
  render(<PageDialog title={title} data={data} closed={() => holder.remove()} />, holder);
}
