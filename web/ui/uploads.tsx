// The one way that files reach Python. The other end is hearts_edu/ui/uploads.py.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "./button";
import { type Choices, Menu } from "./forms";
import type { Link } from "./link";

/** `limit` is the most bytes that one upload may hold. */
export type UploadTerms = { limit: number; encodings: Choices<string> };
type Sender = Pick<Link, "send">;

// Jupyter closes a connection that is sent a message of over 10 MB.
const PIECE = 2_000_000;

const base64Of = (blob: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** Send the files in pieces, and return the list to send after them. Python words any refusal. */
async function sendPieces(link: Sender, files: File[], limit: number) {
  const listed = [];
  let room = limit;
  // By name, as game-2 comes before game-10: a club's ratings depend on the order of its games.
  for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))) {
    const about = { id: Math.random().toString(36).slice(2), name: file.name, size: file.size, unreadable: false };
    listed.push(about);
    if (file.size > room) continue;
    room -= file.size;
    try {
      for (let at = 0; at === 0 || at < file.size; at += PIECE) {
        link.send("piece", { id: about.id, piece: await base64Of(file.slice(at, at + PIECE)) });
      }
    } catch {
      about.unreadable = true;
    }
  }
  return listed;
}

/** A page's uploads, and the encoding chosen for them. Python gets `action`, with `data` and its `files`. */
export function useUploads(link: Sender, terms: UploadTerms) {
  const [encoding, setEncoding] = useState("");
  // One at a time, so that uploads reach Python in the order in which they were made.
  const queue = useRef(Promise.resolve());
  const send = (action: string, files: File[], data: object = {}) => {
    queue.current = queue.current.then(async () => {
      link.send(action, { encoding, ...data, files: await sendPieces(link, files, terms.limit) });
    });
  };
  const sendText = (action: string, text: string, name = "") =>
    send(action, [new File([text], name)], { encoding: "utf-8" });
  return { terms, encoding, setEncoding, send, sendText };
}

export type Uploads = ReturnType<typeof useUploads>;
type ButtonProps = { uploads: Uploads; multiple?: boolean; primary?: boolean; children: ComponentChildren };

/** A button that asks for files, and sends them as "upload". */
export function UploadButton({ uploads, multiple, ...button }: ButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  const picked = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) uploads.send("upload", [...input.files]);
    // Or the same file, corrected, would be no change.
    input.value = "";
  };
  return (
    <>
      <Button {...button} onPress={() => picker.current?.click()} />
      <input ref={picker} type="file" multiple={multiple} hidden onChange={picked} />
    </>
  );
}

/** The size limit and the choice of encoding, which stand beside every way to upload. */
export const UploadOptions = ({ uploads: { terms, encoding, setEncoding } }: { uploads: Uploads }) => (
  <span class="hf-upload hf-hint">
    Up to {terms.limit / 1_000_000} MB.
    {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the menu */}
    <label title="If letters come out wrong, choose how the file was saved, and upload it again.">
      Encoding <Menu choices={terms.encodings} value={encoding} onValue={setEncoding} />
    </label>
  </span>
);
